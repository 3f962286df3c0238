"""SIGKILL at random moments in busy fights and building. `make crash-test` does it 100 times."""

import os
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from evennia_hsr.server.processes import has_ended

from tests.play.harness import hsr_objects
from tests.server.database import masons
from tests.server.duel import Duel

pytestmark = pytest.mark.slow

KILLS = int(os.environ.get("HSR_KILLS", 3))
FIGHTS = 4
DAMAGE = '"type": "damage"'
TIMER = 3


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def goes_left(duel):
    """The timer's own messages may come along with the reply."""
    return len(next(each for each in duel.order("+enc") if each["type"] == "encounter")["queue"])


class Bout:
    """One duel, from one start of the server to the next."""

    def __init__(self, duel):
        self.duel = duel
        for fighter in duel.fighters:
            duel.order(f"+heal {fighter.name}")
        self.before, self.attacks_before = duel.now(), duel.attacks
        for client in (duel.referee, *duel.fighters):
            client.read()

    @property
    def is_busy(self):
        return self.duel.attacks >= self.attacks_before + 2

    def fight(self, killed):
        """Each attack is typed as soon as the referee has seen the one before."""
        duel = self.duel
        for count in range(1, 120):
            attacker, target = duel.pair()
            attacker.write(f"+attack {target.name}")
            while not duel.referee.has_heard(DAMAGE, count):
                if killed.is_set():
                    return
            duel.attacks += 1

    def check(self):
        """Returns how many attacks were told, and whether one more was saved untold."""
        duel = self.duel
        heard = [hsr_objects(client.read()) for client in (duel.referee, *duel.fighters)]
        blows = [[each for each in objects if each["type"] == "damage"] for objects in heard]
        told = max(blows, key=len)  # The kill may have come between two viewers.
        now = duel.now()
        lost = {
            stat: {name: self.before[name][stat] - now[name][stat] for name in now}
            for stat in ("STUN", "END")
        }
        saved = sum(lost["END"].values())
        assert saved - len(told) in (0, 1), "An attack that was told is lost, or one was doubled."

        for blow in told:
            lost["STUN"][blow["target"]] -= blow["stun"]
        duel.attacks = self.attacks_before + len(told)
        if saved > len(told):  # Its END is spent, so its damage and its go must be there too.
            assert 2 <= lost["STUN"].pop(duel.pair()[1].name) <= 12
            duel.attacks += 1
        assert not any(lost["STUN"].values())
        duel.check_schedule()
        return len(told), saved > len(told)


def test_nothing_told_is_lost_and_nothing_is_half_done(server):
    duels = [
        Duel.start(server.realm(referee=f"Ref{n}"), (f"Ada{n}", f"Bob{n}")) for n in range(FIGHTS)
    ]
    timed = Duel.start(server.realm(referee="Keeper"), ("Cyd", "Dee"))
    chance, results = random.Random(8), []
    built = 0
    for kill in range(KILLS):
        since = masons.newest(server)
        mason, upload = masons.Mason(server, f"Mason{kill}"), masons.Import(server, f"row{kill}")
        bouts, killed = [Bout(duel) for duel in duels], threading.Event()
        timed.order("+enc/end")
        timed.order("+enc/start Cyd vs Dee")
        timed.order(f"+enc/timer {TIMER}s")
        with ThreadPoolExecutor(FIGHTS + 1) as threads:
            fights = [threads.submit(bout.fight, killed) for bout in bouts]
            fights.append(threads.submit(mason.build, killed))
            try:
                wait_until(lambda bouts=bouts: all(bout.is_busy for bout in bouts))
                wait_until(lambda mason=mason, kill=kill: mason.told > 3 * kill % len(mason.ROUND))
                upload.begin()
                wait_until(lambda upload=upload: upload.begun)
                time.sleep(chance.uniform(0, 0.3))
                server.kill()
            finally:
                killed.set()
            for fight in fights:
                fight.result()
        server.start()

        # Nobody logs in again: all are still connected, and in character.
        results += [bout.check() for bout in bouts]
        wait_until(lambda: goes_left(timed) != 4)  # The timer has rung.
        mason.check()
        wait_until(lambda upload=upload: not upload.unfinished)
        upload.check()
        assert masons.half_made(server, since) == []
        built += mason.told

    told, untold = map(sum, zip(*results, strict=True))
    print(f"{KILLS} kills: {told} attacks told and kept, {untold} more saved whole but not told")
    resumed = server.folder.log("server").read_text().count("import into Row is finished")
    print(f"{built} building commands told and kept, {resumed} imports finished at the next start")


def test_a_kill_halfway_through_many_npcs_leaves_none(server, realm):
    since = masons.newest(server)
    server.python("""
        import os
        from django.db.models.signals import post_save

        def die(instance, **_):
            if getattr(instance, "db_key", "") == "thug 50":
                os.kill(os.getpid(), 9)

        post_save.connect(die, weak=False)
    """)
    pid = server.folder.pid("server")
    realm.referee.write("+npc/many 100 thug")
    wait_until(lambda: has_ended(pid))
    server.start()
    assert masons.newest(server) == since
    assert "thug 1," in realm.referee.send("+npc/many 3 thug")


def test_a_crash_keeps_what_followed_a_backup_and_who_is_out_of_character(server, tmp_path):
    duel, cyd = Duel.start(server.realm()), server.player("Cyd")
    server.hsr("backup", server.path, tmp_path / "backup.zip")  # Opens and closes the database.
    duel.attack(3)
    server.python("evennia.search_account('Cyd')[0].unpuppet_all()")
    standing = duel.standing()
    server.kill()
    assert "server is down" in server.hsr("status", server.path, check=False).stdout
    cyd.write("look")
    assert cyd.has_heard("Type it again", wait=30)
    server.hsr("start", server.path)
    assert duel.standing() == standing
    assert "You become Cyd" in cyd.send("ic Cyd")
