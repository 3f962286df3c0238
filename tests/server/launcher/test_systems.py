"""The launcher on other people's machines: no /proc, low limits, and a locked working folder."""

import os
import resource
import subprocess
import sys
from pathlib import Path

import pytest
from evennia_hsr.server import processes
from evennia_hsr.server.launcher import control
from evennia_hsr.server.launcher.folder import GameFolder

from tests.play.harness import PASSWORD, Game, require_program, scratch

pytestmark = pytest.mark.once


@pytest.fixture(params=["with /proc", "with ps"])
def either_system(request, monkeypatch, tmp_path):
    if request.param == "with ps":
        require_program("procps")
        monkeypatch.setattr(processes, "PROC", tmp_path / "no-proc")


@pytest.fixture
def sleeper():
    """Starts a process that sleeps, with these arguments and in this folder."""
    started = []

    def sleeper(folder, *arguments):
        command = [sys.executable, "-c", "import time; print(flush=True); time.sleep(300)"]
        started.append(subprocess.Popen([*command, *arguments], cwd=folder, stdout=subprocess.PIPE))
        started[-1].stdout.readline()
        return started[-1]

    yield sleeper
    for process in started:
        process.kill()
        process.communicate()


def folder_with_pid(path, pid):
    (path / "server").mkdir(parents=True, exist_ok=True)
    processes.pid_file(path, "server").write_text(str(pid))
    return GameFolder.at(path)


def test_stop_ends_only_this_games_own_process(either_system, sleeper, tmp_path):
    game = tmp_path / "our game"
    game.mkdir()
    ours = sleeper(game, f"--pidfile={processes.pid_file(game, 'server')}")
    stranger = sleeper(game, "server.pid")
    for folder in (
        folder_with_pid(game, stranger.pid),
        folder_with_pid(tmp_path / "copy", ours.pid),
    ):
        control.stop(folder)
        assert (ours.poll(), stranger.poll()) == (None, None)
        assert not processes.pid_file(folder.path, "server").exists()

    moved = folder_with_pid(game.rename(tmp_path / "moved"), ours.pid)
    assert moved.pid("server") == ours.pid
    assert not processes.has_ended(ours.pid)
    control.stop(moved)
    assert processes.has_ended(ours.pid)  # though we have yet to collect it
    assert ours.poll() is not None


def test_a_real_game_is_recognised(either_system, server):
    assert server.folder.pid("server") == server.errand("control.status")["pid"]
    assert server.folder.pid("portal")


def test_a_game_starts_from_a_locked_folder_and_under_a_low_limit(tmp_path, private_games):
    """As `sudo -u hsr hsr ...` from somebody's home would."""
    game, home = Game(tmp_path / "game", scratch.free_ports()), tmp_path / "home"
    private_games.append(game)
    home.mkdir()
    shell = ["sh", "-c", 'chmod 0 . && ulimit -Sn 256 && ulimit -Hn 1500 && exec "$@"', "sh"]
    if os.geteuid() == 0:  # who may read any folder, until it gives that up
        shell += [require_program("util-linux"), "--bounding-set=-dac_override,-dac_read_search"]

    def hsr(*arguments):
        command = [*shell, Path(sys.executable).with_name("hsr"), *map(str, arguments)]
        environment = os.environ | {"HSR_ADMIN_PASSWORD": PASSWORD}
        done = subprocess.run(
            command, cwd=home, env=environment, capture_output=True, text=True, timeout=600
        )
        home.chmod(0o700)
        assert done.returncode == 0, done.stderr
        return done.stdout + done.stderr

    assert "Made a game" in hsr("init", game.path, "--port", game.port)
    game.fit_for_tests('HSR_WEB_URL = "https://game.example.org/"')
    said = hsr("start", game.path)
    assert "Browser:     https://game.example.org/\n" in said
    assert "open only 1500 files" in said
    limit = "import resource; result = resource.getrlimit(resource.RLIMIT_NOFILE)[0]"
    assert game.python(limit) == 1500
    assert "https://game.example.org/" in hsr("status", game.path)


def test_the_launcher_runs_from_a_folder_that_has_been_deleted(tmp_path):
    hsr = Path(sys.executable).with_name("hsr")
    command = ["sh", "-c", 'rmdir "$PWD" && exec "$0" --help', hsr]
    assert "backup" in subprocess.check_output(command, cwd=tmp_path, text=True)


def test_a_usual_limit_on_open_files_is_raised_without_a_word():
    if 0 <= resource.getrlimit(resource.RLIMIT_NOFILE)[1] < 4096:
        pytest.skip("This system's hard limit is too low to show it.")
    script = (
        "import resource; from evennia_hsr.server.launcher import open_files\n"
        "resource.setrlimit(resource.RLIMIT_NOFILE, (1024, 4096))\n"
        "print(open_files.raise_limit(), *resource.getrlimit(resource.RLIMIT_NOFILE))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "None 4096 4096\n"
