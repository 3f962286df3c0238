"""Backups that are killed, and dumps from a pg_dump that is newer than the server."""

import os
import signal
import subprocess
import sys
import zipfile

import pytest
from evennia_hsr.server.database import archive, drafts
from evennia_hsr.server.database.postgres import for_any_version

from tests.play.harness import postgres, run_hsr

DYING = """
import os, zipfile
if os.environ.get("DIE_OF"):
    zipfile.ZipFile.write = lambda *_: os.kill(os.getpid(), int(os.environ["DIE_OF"]))
"""


def test_a_killed_backup_spoils_nothing_and_is_cleared_away(new_game, tmp_path):
    game, file = new_game(start=False, settings=DYING), tmp_path / "nightly.zip"
    (tmp_path / ".hsr-settings").write_text("mine")
    run_hsr("backup", game.path, file)
    good, before = file.read_bytes(), set(tmp_path.iterdir())

    def die_of(blow):
        dying = os.environ | {"DIE_OF": str(int(blow))}
        assert run_hsr("backup", game.path, file, env=dying, check=False).returncode == 1
        assert file.read_bytes() == good
        return set(tmp_path.iterdir()) - before

    left = die_of(signal.SIGKILL)
    assert left
    assert all(draft.stat().st_mode & 0o077 == 0 for draft in left)
    assert die_of(signal.SIGTERM) == set()  # neither its own drafts nor the earlier ones


def test_a_draft_that_another_game_is_writing_is_left_alone(tmp_path):
    another = (
        "import pathlib, sys; from evennia_hsr.server.database import drafts\n"
        "with drafts.folder_in(pathlib.Path(sys.argv[1])): pass"
    )
    with drafts.folder_in(tmp_path) as ours:
        os.utime(ours, (0, 0))
        subprocess.run([sys.executable, "-c", another, tmp_path], check=True)
        assert list(tmp_path.iterdir()) == [ours]
    assert list(tmp_path.iterdir()) == []


def test_no_draft_goes_into_a_backup(tmp_path):
    (tmp_path / "notes.txt").write_text("ours")
    with drafts.folder_in(tmp_path) as folder:
        (folder / "database").write_text("rows")
        archive.write(tmp_path / "backup.zip", tmp_path, "sqlite", folder / "database", [])
    with zipfile.ZipFile(tmp_path / "backup.zip") as backup:
        assert backup.namelist() == [archive.MANIFEST, archive.DATABASE, "game/notes.txt"]


def test_only_the_heading_of_a_dump_is_fitted_to_the_server():
    dump = [
        (b"\\restrict K3y\n", False),
        (b"SET lock_timeout = 0;\n", True),
        (b"SET transaction_timeout = 0;\n", False),
        (b"-- Name: notes; Type: TABLE; Schema: public; Owner: -\n", True),
        (b"COPY public.notes (text) FROM stdin;\n", True),
        (b"SET transaction_timeout = 0;\n", True),
        (b"\\restrict a row that starts with a carriage return\n", True),
        (b"\\.\n", True),
        (b"\\unrestrict K3y\n", False),
    ]
    fitted = for_any_version((line for line, _ in dump), {"lock_timeout"})
    assert list(fitted) == [line for line, kept in dump if kept]


def test_a_dump_with_settings_that_the_server_lacks_restores(new_game, tmp_path):
    if not os.environ.get("HSR_TEST_DATABASE"):
        pytest.skip("PostgreSQL only")
    game = new_game(start=False)
    with postgres.connect(game.database_url) as database:
        database.execute("CREATE TABLE notes AS SELECT 'as backed up' AS text")
        run_hsr("backup", game.path, tmp_path / "made.zip")
        database.execute("UPDATE notes SET text = 'changed since'")
        dump = archive.unpack_database(tmp_path / "made.zip", tmp_path)
        newer = b"SET transaction_timeout = 0;\nSET not_invented_yet = 0;\nSET lock_timeout"
        assert b"SET lock_timeout" in dump.read_bytes()
        dump.write_bytes(dump.read_bytes().replace(b"SET lock_timeout", newer))
        archive.write(tmp_path / "newer.zip", game.path, "postgresql", dump, [])
        run_hsr("restore", tmp_path / "newer.zip", game.path)
        assert database.execute("SELECT text FROM notes").fetchall() == [("as backed up",)]
