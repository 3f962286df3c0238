"""A database that is locked, full or gone: an error, no change, and play goes on afterwards."""

import sqlite3
import time
from contextlib import closing, contextmanager

import pytest

from tests.play.harness import PASSWORD, postgres
from tests.server.duel import Duel


@contextmanager
def locked(game):
    if game.database_url:
        with postgres.connect(game.database_url) as other, other.transaction():
            other.execute("LOCK TABLE hsr_entry, server_serverconfig IN EXCLUSIVE MODE")
            yield
    else:
        with closing(sqlite3.connect(game.path / "server/evennia.db3")) as other:
            other.execute("BEGIN IMMEDIATE")
            yield


@contextmanager
def full(game):
    if game.database_url:
        fill = """
            CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql
                AS 'BEGIN RAISE disk_full; END';
            CREATE TRIGGER no_room BEFORE INSERT ON hsr_entry EXECUTE FUNCTION no_room()"""
        empty = "DROP FUNCTION no_room CASCADE"
    else:  # SQLite takes a maximum below the present size to mean the present size.
        fill, empty = "PRAGMA max_page_count=1", "PRAGMA max_page_count=1000000000"
    run = "from django.db import connection; connection.cursor().execute({!r})".format
    game.python(run(fill))
    try:
        yield
    finally:
        game.python(run(empty))


@pytest.mark.parametrize("trouble", [locked, full])
def test_an_attack_that_cannot_be_saved_has_not_happened(trouble, server, realm):
    duel = Duel.start(realm)
    with trouble(server):
        for _ in range(100):  # A full file still has room in its last pages.
            standing = duel.standing()
            duel.pair()[1].read()
            replies = duel.try_attack()
            if replies[0]["type"] == "error":
                break
        assert [reply["type"] for reply in replies] == ["error"]
        assert "could not save" in replies[0]["message"]
        assert duel.pair()[1].read() == ""
        assert duel.standing() == standing
    duel.attack(2)
    duel.check_schedule()


def test_a_lock_holds_up_neither_reading_nor_evennias_upkeep(server, realm):
    ada = realm.player("Ada")
    with locked(server):
        assert realm.title in ada.send("+realm")
        server.python("evennia.EVENNIA_SERVER_SERVICE.server_maintenance()")


def test_no_account_is_half_made_or_half_logged_in_under_a_lock(server):
    client = server.connect()
    client.sign_up("Ada")
    with locked(server):
        client.send(f"create Bob {PASSWORD}")
        assert "cannot be written" in client.send("y")
        assert "cannot be written" in client.send(f"connect Ada {PASSWORD}")
    client.sign_up("Bob")
    assert "You become Ada" in client.log_in("Ada")


def test_play_resumes_after_postgresql_drops_the_connection(server, realm):
    if not server.database_url:
        pytest.skip("PostgreSQL only")
    duel = Duel.start(realm)
    with postgres.connect(server.database_url) as other:
        other.execute(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
            " WHERE datname = current_database() AND pid <> pg_backend_pid()"
        )
    deadline = time.monotonic() + 30
    while not duel.attacks:
        assert time.monotonic() < deadline
        duel.try_attack()
        time.sleep(0.2)
    duel.check_schedule()
    server.new_tracebacks()  # Evennia's own queries may have met the dead connection.


def test_quitting_under_a_lock_still_hangs_up(server, realm):
    ada = realm.player("Ada")
    with locked(server):
        ada.write("quit")
        while ada.socket.recv(4096):
            pass
    ada.drop()
    ada.reconnect()
    assert realm.title in ada.send("+realm")


def test_a_reload_is_refused_while_the_database_is_locked(server):
    with locked(server):
        done = server.hsr("reload", server.path, check=False)
    assert (done.returncode, "lock" in done.stderr) == (1, True)
