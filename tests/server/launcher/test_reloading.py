"""A reload whose old server is slow to go, or whose new one cannot start."""

import socket
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from evennia_hsr.server.processes import has_ended

pytestmark = pytest.mark.slow

# After "Server Shut Down", it has one of its ports until the file `go` appears.
LINGER = """
import atexit, contextlib, pathlib, socket, time

def linger(port={port}):
    with contextlib.suppress(OSError):  # It may not have let go of it yet.
        held = socket.create_server(("127.0.0.1", port))
    pathlib.Path("lingering").touch()
    for _ in range(1200):
        if pathlib.Path("go").exists():
            break
        time.sleep(0.05)

atexit.register(linger)
"""


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_the_new_server_waits_for_the_old_and_a_failed_start_can_be_retried(new_game):
    game = new_game()
    ada, old = game.player("Ada"), game.folder.pid("server")
    game.python(LINGER.format(port=game.port + 5))
    with ThreadPoolExecutor() as pool:
        reloading = pool.submit(game.reload)
        wait_for((game.path / "lingering").exists)
        ada.write("say anyone?")
        # A portal that was starting a server could not answer.
        assert ada.has_heard("missed that", wait=60)
        assert not (has_ended(old) or game.folder.crashed)
        (game.path / "go").touch()
        reloading.result()
    assert "back" in ada.send("say back")
    assert game.new_tracebacks() == ""

    settings = game.folder.settings.read_text()
    with socket.create_server(("127.0.0.1", game.port + 9)):
        game.add_settings(f"WEBSERVER_PORTS = [({game.port + 1}, {game.port + 9})]")
        failed = game.hsr("reload", game.path, check=False)
    assert "Address already in use" in failed.stderr
    assert game.folder.crashed
    game.folder.settings.write_text(settings)
    game.hsr("reload", game.path)
    assert "again" in ada.send("say again")
    game.new_tracebacks()


# Has `+adventure/start` wait for a copy that is not ready before the server goes.
NEVER_READY = """
from evennia_hsr.world.adventures import copies
from twisted.internet.defer import Deferred

def start(caller, typed):
    caller.character.msg("Under way.")
    return Deferred()

copies.start = start
"""


def test_only_a_player_whose_lines_a_reload_cuts_short_is_told(new_game):
    game = new_game()
    ada, bo = game.player("Ada"), game.player("Bo")
    game.python(NEVER_READY)
    ada.write("+adventure/start ledger")
    assert ada.has_heard("Under way.", wait=60)
    ada.write("say ready")
    game.reload()
    assert ada.expect("did not finish").count("did not finish") == 1
    heard = bo.read()
    assert "did not finish" not in heard and "ready" not in heard
    assert "again" in ada.send("say again")
    assert game.new_tracebacks() == ""
