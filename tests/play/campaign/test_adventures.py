"""Adventures over telnet: from the start to the ending, and all that can happen on the way."""

import pytest

HEROES = {
    "ledger": ("Kilnheart", "Bollard", "Paper Crane", "Earworm"),
    "bell": ("Oddny", "Wren", "Brother", "Ilse"),
}

_INSIDE = """
from evennia.objects.models import ObjectDB
from evennia_hsr.game.core.intents import Hurt
from evennia_hsr.world.access.callers import Caller
from evennia_hsr.world.adventures import clearing, director, playing
from evennia_hsr.world.adventures.party import Party
from evennia_hsr.world.encounters.actions import perform
from evennia_hsr.world.storage import registry, sheets, tables
from evennia_hsr.world.things import room_of, thing
hero = ObjectDB.objects.get(db_key={name!r})
realm = registry.realm_of(room_of(hero))
party = Party.of(realm)
"""

# The heroes' own commands, chosen by the tactics of automatic NPCs.
_FIGHT = """
from evennia_hsr.game.core.intents import Done
from evennia_hsr.game.core.ruleset.outlook import next_move
from evennia_hsr.game.core.play import Play
from evennia_hsr.game.reactions.intents import Pass
from evennia_hsr.game.refusal import Refusal
table = party.table
for _ in range(400):
    if not table.schedule.running or table.schedule.stalled:
        break
    who = (*table.schedule.asked, table.schedule.up)[0]
    play = Play(table.state(), registry.rules_of(realm), table.dice())
    caller = Caller.playing(thing(who))
    try:
        perform(caller, Pass(who=who) if table.schedule.asked else next_move(play, who))
    except Refusal:
        perform(caller, Done(who=who))
"""


def inside(server, code, name="Ada"):
    return server.python(_INSIDE.format(name=name) + code)


def settle(server, name="Ada"):
    """Takes the steps that are waiting for the game to be idle, and gives what it waits for."""
    steps = "while director.take_step(Party.of(realm)): pass\n"
    return inside(server, steps + "result = Party.of(realm).waiting_for().value", name)


@pytest.fixture
def seeded(server):
    seed = "import random\nfrom evennia_hsr.world.storage import tables\ntables._RANDOM = random.{}"
    server.python(seed.format("Random(7)"))
    yield
    server.python(seed.format("SystemRandom()"))


def gather(server, adventure, *names):
    """Gives a party in the first room, each with a hero."""
    first, *friends = party = [server.player(name) for name in names]
    first.ask(f"+adventure/start {adventure}", "Pick a hero to play")
    for friend, name in zip(friends, names[1:], strict=True):
        first.send(f"+adventure/invite {name}")
        assert f"+adventure/join {names[0]}" in friend.read()
        friend.send(f"+adventure/join {names[0]}")
    for player, hero in zip(party, HEROES[adventure], strict=False):
        player.send(f"+roster/take {hero}")
    return party


def into_the_street(server, *names):
    party = gather(server, "ledger", *names)
    assert settle(server) == "exit"  # nobody may leave while the story is being told
    party[0].send("street")
    assert settle(server) == "fight"
    return party


FIRST_FOE = "list(party.table.schedule.combatants)[1]"


def hurt(who, words):
    return f"perform(party.director, Hurt(targets=({who},), words={words!r}))\n"


def fighters(player):
    return [each["name"] for each in player.json("+enc")[0]["combatants"]]


def shown(player):
    return " ".join(player.seen.split())


@pytest.mark.once
@pytest.mark.parametrize("names", [("Ada",), ("Ada", "Bo", "Cy", "Di")], ids=["alone", "four"])
@pytest.mark.parametrize("adventure", HEROES)
def test_a_party_plays_it_to_the_end(server, seeded, adventure, names):
    party = gather(server, adventure, *names)
    party[0].send("+mode spoken")
    for turn in range(80):
        waiting = settle(server)
        if waiting == "end":
            break
        if waiting == "fight":
            inside(server, _FIGHT)
        else:
            line = "+adventure/choose 2" if waiting == "choice" else "+adventure/go"
            assert "Not now" not in party[turn % len(party)].send(line)
    for player in party:
        player.read()
        assert "The End" in player.seen
        assert "A referee" not in shown(player)
        earned = {"ledger": 1 + 1 + 1 + 1 + 3, "bell": 1 + 1 + 2}[adventure]
        assert player.json("+xp")[0]["earned"] == earned
    key = inside(server, "result = realm.key")
    count = (
        "from evennia.objects.models import ObjectDB\nresult = ObjectDB.objects.filter({}).count()"
    )
    rooms = inside(server, "result = [room.id for room in party.rooms.values()]")
    for player in party:
        player.send("+adventure/quit")
    server.python(
        "from evennia_hsr.world.adventures import clearing\n"
        "from evennia_hsr.world.access import realm_entry\n"
        f"while realm_entry.by_key({key!r}): clearing._clear_next()"
    )
    assert server.python(count.format(f"id__in={rooms}")) == 0
    assert server.python(count.format("db_key__in=['The Auditor', 'Marsh Wyrm']")) == 0
    assert "Crossroads" in party[0].send("look") or "Realms" in party[0].seen


@pytest.mark.once
def test_the_list_and_the_first_screens_lead_there(server):
    assert "+adventure" in server.connect().seen
    ada = server.player("Ada")
    assert "Type +adventure" in ada.seen
    [listed] = ada.json("+adventure")
    assert listed["type"] == "adventures"
    assert [entry["name"] for entry in listed["entries"]][:2] == ["ledger", "bell"]
    for line in ("+adventure/go", "+adventure/invite Ada", "+adventure/quit", "+adventure/join"):
        assert ada.json(line)[0]["code"] == "rule"


def test_nobody_is_referee_and_nobody_walks_past_a_fight(server, seeded):
    ada = server.player("Ada")
    ada.ask("+adventure/start past due", "Pick a hero to play")
    assert "Pick a hero" in ada.send("street")
    ada.send("+roster/take Bollard")
    settle(server)
    ada.send("street")
    ada.expect("The van blocks your line")
    assert "Not now" in ada.send("bridge")
    for line in ("+enc/end", "+enc/list", "+undo", "+sheet Collector 1", "+heal me", "+build"):
        assert ada.json(line)[0]["code"] == "denied", line
    key = inside(server, "result = realm.key")
    assert "private" in server.player("Eve").send(f"+realm/join {key}")


@pytest.mark.once
def test_a_defeat_offers_another_try_with_everyone_fresh(server, seeded):
    [ada] = into_the_street(server, "Ada")
    inside(server, hurt(FIRST_FOE, "STUN 5") + hurt("hero.id", "STUN 99"))
    ada.expect("+adventure/go")
    assert "lobster" in shown(ada)
    ada.send("+adventure/go")
    assert settle(server) == "fight"
    assert fighters(ada) == ["Ada", "Collector 1", "Collector 2"]
    lost = "result = [sheet.lost.get('STUN') for sheet in party.table.state().sheets.values()]"
    assert inside(server, lost) == [None] * 3
    assert ada.json("+adventure/go")[0]["code"] == "rule"  # a second press starts nothing


def test_friends_come_late_go_quiet_and_drop_out(server, seeded):
    [ada] = into_the_street(server, "Ada")
    bo = server.player("Bo")
    ada.send("+adventure/invite Bo")
    assert "is it paid for" in " ".join(bo.send("+adventure/start ledger").lower().split())
    bo.send("+roster/take Bollard")
    settle(server)
    assert "Bo" in fighters(ada)

    assert "a minute to act" in bo.send("+adventure/go")
    inside(server, "playing._last_played[realm.id] -= 2 * playing.PATIENCE")
    goes = "result = party.table.schedule.goes"
    before = inside(server, goes)
    reply = bo.send("+adventure/go")
    assert inside(server, goes) > before, reply

    bo.drop()
    ada.send("+adventure/retry")
    assert settle(server) == "retry"
    ada.send("+adventure/go")
    assert settle(server) == "fight"
    assert fighters(ada) == ["Ada", "Collector 1", "Collector 2"]  # scaled to who is here


def test_it_waits_between_visits_and_through_a_crash(server, seeded):
    [ada] = into_the_street(server, "Ada")
    ada.drop()
    settle(server)
    assert inside(server, "result = party.table.schedule.paused")
    ada.reconnect()
    assert "Past Due: Herring Street" in ada.seen
    settle(server)
    assert not inside(server, "result = party.table.schedule.paused")

    # The last blow is saved, and the server dies before the story has gone on.
    win = """
director.wake = lambda *given: None
perform(party.director, Hurt(targets=tuple(party.table.schedule.combatants)[1:], words='STUN 99'))
"""
    inside(server, win)
    server.kill()
    server.start()
    ada.reconnect()
    assert settle(server) == "exit"
    assert ada.json("+xp")[0]["earned"] == 1

    ada.mode("wide")
    assert "will wait" in ada.send("+adventure/leave")
    assert "You have reached Herring Street" in " ".join(ada.send("+adventure").split())
    assert "type bridge" in " ".join(ada.send("+adventure/start ledger").split())
    assert "mistake" in ada.send("+adventure/quit")
    assert "Herring Street" in ada.send("+adventure/join")


@pytest.mark.once
def test_a_party_is_four_at_most(server):
    ada, *_ = gather(server, "bell", "Ada", "Bo")
    for name in ("Cy", "Di", "Eve"):
        server.player(name)
    assert "4 at most" in ada.send("+adventure/invite Cy, Di, Eve")
    assert "You invite Cy and Di" in ada.send("+adventure/invite Cy, Di")
    assert "only they can" in " ".join(ada.send("+adventure/uninvite Bo").split())
    ada.send("+adventure/uninvite Di")
    assert "You invite Eve" in ada.send("+adventure/invite Eve")


OWN = """
id: {id}
title: The Cellar
options: {{rules: onehero}}
rooms:
  Stairs:
    exits: {{down: Cellar, gate: Vault}}
  Cellar:
    exits: {{up: Stairs}}
  Vault:
    exits: {{gate: Stairs}}
notes:
  - {{title: Plot, text: The butler did it.}}
encounters:
  Rats:
    cast:
      - {{name: rat, stats: "HD 5, HP 9"}}
      - {{name: lurker, hidden: yes, stats: "HD 5, HP 9, STR 3"}}
adventure:
  scenes:
    Stairs:
      - choice: Try the gate?
        options:
          Pick the lock: [open: gate]
          Leave it: [It stays shut.]
    Cellar:
      - encounter: Rats
      - ending: All is quiet.
"""


def test_a_referee_offers_their_realm_and_its_secrets_hold(server, realm, seeded, tmp_path):
    ref = realm.referee
    assert "no adventure to offer" in " ".join(ref.send("+adventure/offer").split())
    (file := tmp_path / "own.yaml").write_text(OWN.format(id=realm.id))
    server.hsr("realm", "import", server.path, file, "--exact")
    ref.send("+adventure/offer")
    ref.expect("on offer to everyone")
    ada = server.player("Ada")
    ada.ask(f"+adventure/start {realm.id}", "Pick a hero to play")
    ada.send("+roster/take Oddny")
    ada.send("+adventure/choose leave")
    settle(server)
    assert "That way is shut" in ada.send("gate")
    ada.send("down")
    assert settle(server) == "fight"
    for line in ("+enc", "look", "+note", "+adventure"):
        ada.send(line)
    assert "lurker" not in ada.seen and "butler" not in ada.seen

    inside(server, hurt(FIRST_FOE, "99"))
    assert settle(server) == "fight"
    assert "lurker" in fighters(ada)  # or the fight could never end

    ref.send("+adventure/withdraw")
    [listed] = server.player("Cy").json("+adventure")
    assert realm.id not in [entry["name"] for entry in listed["entries"]]
