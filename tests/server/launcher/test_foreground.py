"""`hsr start --foreground`, as systemd would run it."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.play.harness import PASSWORD

pytestmark = [pytest.mark.slow, pytest.mark.once]


@pytest.fixture
def service(new_game):
    game = new_game(start=False)
    with subprocess.Popen(
        [Path(sys.executable).with_name("hsr"), "start", game.path, "--foreground"],
        env=os.environ | {"HSR_ADMIN_PASSWORD": PASSWORD},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        try:
            assert any("Stop it with" in line for line in process.stdout)
            yield game, process
        finally:
            process.kill()


def test_it_outlasts_a_reload_and_stops_the_game_on_sigterm(service):
    game, process = service
    ada = game.player("Ada")
    game.hsr("reload", game.path)
    assert "back" in ada.send("say back")
    assert process.poll() is None
    process.terminate()
    assert "successfully reloaded" in process.communicate(timeout=120)[0]
    assert process.returncode == 0
    assert "shutting down" in ada.expect("shutting down")
    assert not (game.folder.pid("portal") or game.folder.pid("server"))


def test_it_exits_with_an_error_when_the_server_dies(service):
    game, process = service
    game.kill()
    assert "The server has died" in process.communicate(timeout=120)[0]
    assert process.returncode == 1
    assert not game.folder.pid("portal")
