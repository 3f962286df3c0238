import io
import json
import os
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
from evennia_hsr.server.database import archive
from evennia_hsr.server.launcher import control
from PIL import Image

from tests.game.files.test_uvtt import export
from tests.play.harness import Game, postgres, run_hsr, scratch
from tests.server.duel import Duel

READ_THE_MAP = """
    from evennia_hsr.world.access import realm_entry
    from evennia_hsr.world.pictures import album
    from evennia_hsr.world.realms import objects
    from evennia_hsr.world.storage import boards
    plan = boards.board_in(objects.rooms_of(realm_entry.by_key({!r}))[-1].id).plan
    result = [list(map(list, plan.segments())), list(bytes(album.describe(plan.picture).data))]
"""


def read_the_map(game, key):
    walls, picture = game.python(READ_THE_MAP.format(key))
    return walls, Image.open(io.BytesIO(bytes(picture))).size


@pytest.mark.slow
def test_a_fight_plays_on_from_a_backup(server, realm, private_games, tmp_path, refusal):
    realm.referee.ask("+build/room Crypt", "Crypt")
    (tmp_path / "crypt.dd2vtt").write_bytes(export())
    laying = ("map", tmp_path / "crypt.dd2vtt", "--realm", realm.id, "--room", "crypt", "--into")
    assert "Crypt has a new map: 4 by 3 cells" in run_hsr(*laying, server.path).stdout
    duel, file = Duel.start(realm), tmp_path / "evening.zip"
    (server.path / "world" / "house_rules.py").write_text("# ours\n")
    duel.attack(2)
    before_the_last = duel.standing()
    duel.attack()
    at_the_backup = duel.standing()
    run_hsr("backup", server.path, file)
    assert file.stat().st_mode & 0o077 == 0
    assert "hsr stop" in refusal("restore", file, server.path)

    copy, options = Game(tmp_path / "copy", scratch.free_ports()), []
    private_games.append(copy)
    if server.database_url:
        assert "not empty" in refusal("restore", file, copy.path)
        options = ["--database", postgres.empty_database(os.environ["HSR_TEST_DATABASE"])]
    run_hsr("restore", file, copy.path, "--port", copy.port, *options)
    assert (copy.path / "world" / "house_rules.py").read_text() == "# ours\n"
    restored = duel.moved_to(copy.start())
    assert restored.standing() == at_the_backup
    assert read_the_map(copy, realm.id) == ([[2000, 0, 2000, 1000]], (40, 30))
    restored.attack(4)
    restored.check_schedule()
    assert duel.standing() == at_the_backup

    # Back again into the same folder, which keeps what it replaces.
    copy.stop()
    (tmp_path / "crypt.dd2vtt").write_bytes(export(line_of_sight=[]))
    assert "Crypt has a new map" in run_hsr(*laying, copy.path).stdout  # in a stopped game too
    assert "before-restoring" in run_hsr("restore", file, copy.path).stdout
    restored = duel.moved_to(copy.start())
    restored.order("+undo")
    assert restored.standing() == before_the_last


def tables_of(database):
    with closing(sqlite3.connect(database)) as connection:
        return {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}


@pytest.mark.once
def test_a_backup_comes_before_a_migration(new_game, tmp_path):
    game = new_game(start=False)
    scratch.remove_our_tables(game.path)
    control.prepare(game.folder, lambda step: None)
    [backup] = (game.path / "server" / "backups").iterdir()
    assert "hsr_entry" not in tables_of(archive.unpack_database(backup, tmp_path))
    assert "hsr_entry" in tables_of(game.path / "server" / "evennia.db3")
    # With no server, an errand runs in a process of its own.
    assert game.python("result = evennia.AccountDB.objects.get(id=1).key") == "admin"


@pytest.mark.once
def test_a_game_from_a_later_version_is_not_started(new_game, refusal):
    game = new_game(start=False)
    with closing(sqlite3.connect(game.path / "server" / "evennia.db3")) as database, database:
        database.execute(
            "INSERT INTO django_migrations VALUES (9999, 'hsr', '9999_x', '2099-01-01')"
        )
    assert "later evennia-hsr" in refusal("start", game.path)


def backup_bytes(folder, **manifest):
    with zipfile.ZipFile(folder / "made.zip", "w") as made:
        made.writestr(archive.MANIFEST, json.dumps({"format": 1, "database": "sqlite"} | manifest))
        made.writestr(archive.DATABASE, "all the rows")
    return (folder / "made.zip").read_bytes()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda folder: b"", "not made by hsr backup"),
        (lambda folder: backup_bytes(folder)[:-30], "damaged"),
        (lambda folder: backup_bytes(folder).replace(b"the rows", b"the r0ws"), "damaged"),
        (lambda folder: backup_bytes(folder, format=99), "later evennia-hsr"),
    ],
)
def test_a_bad_backup_is_refused_before_anything_is_made(spoil, cause, tmp_path, refusal):
    (tmp_path / "bad.zip").write_bytes(spoil(tmp_path))
    assert cause in refusal("restore", tmp_path / "bad.zip", tmp_path / "game")
    assert not (tmp_path / "game").exists()


def test_a_backup_replaces_no_other_file(new_game, tmp_path, refusal):
    game = new_game(start=False)
    Path(tmp_path, "notes.txt").write_text("mine")
    assert "not a backup" in refusal("backup", game.path, tmp_path / "notes.txt")
    assert "no folder" in refusal("backup", game.path, tmp_path / "nowhere" / "backup.zip")
    assert Path(tmp_path, "notes.txt").read_text() == "mine"
