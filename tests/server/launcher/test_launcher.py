import json
import os
import socket
import subprocess
import sys

import pytest
from evennia_hsr.game.refusal import Refusal
from evennia_hsr.server.launcher.errors import LaunchError
from evennia_hsr.server.launcher.folder import GameFolder
from evennia_hsr.server.launcher.scaffold import apply_options, parse_database, write_game
from evennia_hsr.server.rpc import CARD

from tests.play.harness import run_hsr, scratch


@pytest.fixture
def unstarted(tmp_path):
    folder = GameFolder.at(tmp_path / "game")
    write_game(folder, scratch.free_ports(), False, None)
    return folder


@pytest.mark.parametrize("command", ["start", "init", "stop", "reload", "status"])
def test_a_folder_that_is_not_a_game_is_named_and_left_alone(command, tmp_path, refusal):
    (tmp_path / "thesis.txt").write_text("mine")
    assert f"{tmp_path} is not a game" in refusal(command, tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["thesis.txt"]


def test_a_missing_game_says_how_to_make_one(tmp_path, refusal):
    assert "hsr start" in refusal("stop", tmp_path / "nothing")


def test_init_refuses_a_game_that_exists(unstarted, refusal):
    assert "already a game" in refusal("init", unstarted.path)


@pytest.mark.parametrize("step", [0, 1, 2, 6])
def test_a_taken_port_is_named_before_anything_is_made(step, tmp_path, refusal):
    port = scratch.free_ports()
    with socket.create_server(("127.0.0.1", port + step)):
        said = refusal("start", tmp_path / "game", "--port", port)
    assert f"Port {port + step}" in said
    assert "already in use" in said
    assert not (tmp_path / "game").exists()


@pytest.mark.parametrize("url", ["mysql://me@localhost/hsr", "hsr.db", "postgres://h:port/x", "?"])
def test_a_bad_database_url_leaves_no_folder(url, tmp_path, refusal):
    assert "postgresql://user" in refusal("init", tmp_path / "game", "--database", url)
    assert not (tmp_path / "game").exists()


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("postgresql://me:p%40ss@DB.example:5433/hsr", ("hsr", "me", "p@ss", "DB.example", 5433)),
        ("postgres:///hsr", ("hsr", "", "", "", "")),
        ("postgres://me@/hsr?host=/run/postgresql", ("hsr", "me", "", "/run/postgresql", "")),
        ("postgres://%2Frun%2FPg/hsr", ("hsr", "", "", "/run/Pg", "")),
        ("postgres://[::1]:5433/hsr", ("hsr", "", "", "::1", 5433)),
    ],
)
def test_database_urls_read_as_libpq_reads_them(url, expected):
    pytest.importorskip("psycopg")
    database = parse_database(url)
    assert tuple(database[key] for key in ("NAME", "USER", "PASSWORD", "HOST", "PORT")) == expected


def test_an_unreachable_database_is_named_and_leaves_no_folder(tmp_path, refusal):
    pytest.importorskip("psycopg")
    url = f"postgresql://me:hunter2@127.0.0.1:{scratch.free_ports()}/hsr"
    said = refusal("init", tmp_path / "game", "--database", url)
    assert "The database cannot be used" in said
    assert "hunter2" not in said
    assert not (tmp_path / "game").exists()


def test_options_move_a_stopped_game(unstarted):
    apply_options(unstarted, 5000, False, None)
    apply_options(unstarted, None, True, None)
    assert "port=5000, public=True" in unstarted.settings.read_text()


def test_a_pid_that_is_now_another_programs_is_not_the_game(unstarted, refusal):
    (unstarted.path / "server" / "server.pid").write_text(str(os.getpid()))
    assert "stopped" in refusal("status", unstarted.path, status=3)


def test_a_public_game_will_not_start_with_debug_pages(unstarted, refusal):
    with unstarted.settings.open("a") as settings:
        settings.write("DEBUG = True\n")
    assert "DEBUG would show tracebacks" in refusal("start", unstarted.path, "--public")


def test_a_game_without_the_plugin_is_told_the_line(unstarted, refusal):
    unstarted.settings.write_text("from evennia.settings_default import *\n")
    assert "settings.install(globals())" in refusal("start", unstarted.path)


@pytest.mark.once
def test_the_launcher_starts_without_loading_the_server():
    script = "import sys, evennia_hsr.server.launcher as l; l.build_app(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"django", "twisted", "evennia"} & set(loaded)


def test_status_and_a_second_start_say_where_to_connect(server):
    for command in ("status", "start"):
        said = run_hsr(command, server.path).stdout
        assert f"telnet localhost {server.port}" in said
        assert f"http://localhost:{server.port + 1}/" in said


def test_a_running_game_keeps_its_port(server, refusal):
    assert "hsr stop" in refusal("start", server.path, "--port", server.port + 10)
    assert f"port={server.port}," in server.folder.settings.read_text()


def test_a_game_listens_on_loopback_and_within_its_ten_ports(server):
    for _role, _purpose, interface, port in server.errand("control.status")["listeners"]:
        assert interface == "127.0.0.1"
        assert server.port <= port <= server.port + 9


def test_a_reload_with_broken_settings_leaves_the_game_running(server):
    before, pid = server.folder.settings.read_text(), server.folder.pid("server")
    try:
        server.add_settings("SERVERNAME = = 1")
        done = run_hsr("reload", server.path, check=False)
    finally:
        server.folder.settings.write_text(before)
    assert done.returncode == 1
    assert "SyntaxError" in done.stderr
    assert server.folder.pid("server") == pid


def test_an_errand_brings_back_a_result_a_refusal_or_a_fault(server):
    assert server.python("result = {'pid': __import__('os').getpid()}") == {
        "pid": server.folder.pid("server")
    }
    with pytest.raises(Refusal, match="No such realm") as refused:
        server.python(f"from {Refusal.__module__} import *; raise Refusal('rule', 'No such realm')")
    assert refused.value.code == "rule"
    with pytest.raises(LaunchError, match="ZeroDivisionError"):
        server.python("1 / 0")
    assert "ZeroDivisionError" in server.new_tracebacks()


@pytest.mark.parametrize("name", ["control._sessions", "nothing.here", "desk.close_desk", ""])
def test_only_marked_functions_are_errands(server, name):
    with pytest.raises(Refusal, match="no errand"):
        server.errand(name)


def test_an_errand_needs_the_secret_that_only_the_owner_can_read(server):
    card = server.path / CARD
    assert card.stat().st_mode & 0o077 == 0
    with socket.create_connection(("127.0.0.1", json.loads(card.read_text())["port"])) as desk:
        desk.sendall(b"0" * 64 + b'\n{"name": "control.status", "arguments": {}}\n')
        assert desk.recv(100) == b""


@pytest.mark.once
def test_a_game_that_has_lost_its_database_is_not_made_anew(unstarted, tmp_path, refusal):
    unstarted.log("server").parent.mkdir(exist_ok=True)
    unstarted.log("server").write_text("It has run.")
    for command in (["start"], ["backup", tmp_path / "backup.zip"]):
        assert "hsr restore" in refusal(command[0], unstarted.path, *command[1:])


def test_a_taken_port_does_not_replace_one_that_works(unstarted, refusal):
    settings, port = unstarted.settings.read_text(), scratch.free_ports()
    with socket.create_server(("127.0.0.1", port)):
        assert "already in use" in refusal("start", unstarted.path, "--port", port)
    assert unstarted.settings.read_text() == settings


def test_a_pid_file_that_is_still_empty_is_no_sign_of_a_crash(unstarted):
    pid_file = unstarted.path / "server" / "server.pid"
    pid_file.touch()
    assert not unstarted.crashed
    pid_file.write_text(str(os.getpid()))  # alive, but no server
    assert unstarted.crashed
