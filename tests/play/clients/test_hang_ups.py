"""A script that is piped to the game runs to its end, though its sender hangs up at once."""

import pytest

from tests.play.harness.client import PASSWORD

_SLICE = "from evennia_hsr.world import pacing\npacing.SLICE = {}"
# The tests' own hash is so quick that it needs no thread.
_SLOW_HASH = """
    from unittest import mock
    from evennia_hsr.server.logins.hasher import Homework

    def will_set(homework, password):
        homework.sums[password, "salt", 300_000] = ""

    mock.patch.object(Homework, "will_set", will_set).start()
"""
_QUICK_HASH = "from unittest import mock\nmock.patch.stopall()"


def test_lines_that_wait_behind_a_login_and_a_long_command_outlive_the_connection(realm, server):
    ada = realm.player("Ada")
    ada.drop()
    realm.referee.expect("has left the game")
    script = [f"connect Ada {PASSWORD}", *(f"+roll {dice}d6" for dice in (2, 3, 4)), "say Over."]
    piped = server.connect()
    server.python(_SLICE.format(0))
    try:
        piped.write("\r\n".join(script))
        piped.drop()
        heard = realm.referee.expect("has left the game")
    finally:
        server.python(_SLICE.format(0.01))
    told = [heard.index(each) for each in ("2d6", "3d6", "4d6", "Over.", "has left the game")]
    assert told == sorted(told)


def test_the_next_line_waits_for_an_adventure_to_be_made_ready(server):
    ada = server.player("Ada")
    ada.write("+adventure/start ledger\r\n+adventure/leave")
    ada.expect("will wait for you")


@pytest.mark.parametrize("ending", [["quit"], []])
def test_a_new_password_is_saved_before_the_script_ends(realm, server, ending):
    ada = realm.player("Ada")
    ada.drop()
    realm.referee.expect("has left the game")
    new = f"new-{PASSWORD}"
    piped = server.connect()
    server.python(_SLOW_HASH)
    try:
        piped.write("\r\n".join([f"connect Ada {PASSWORD}", f"password {PASSWORD}={new}", *ending]))
        piped.drop()
        realm.referee.expect("has left the game")
    finally:
        server.python(_QUICK_HASH)
    server.connect().log_in("Ada", new)
