"""What test runs on one machine share: blocks of ports, and a database migrated once."""

import fcntl
import getpass
import hashlib
import random
import shutil
import socket
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from importlib.metadata import version
from pathlib import Path

from evennia_hsr.server.launcher.folder import GameFolder
from evennia_hsr.server.launcher.scaffold import write_game

ROOT = Path(__file__).parents[3]
SCRATCH = Path(tempfile.gettempdir()) / f"evennia-hsr-tests-{getpass.getuser()}"
_held = []


def _lock_file(name):
    SCRATCH.mkdir(mode=0o700, exist_ok=True)
    return (SCRATCH / f"{name}.lock").open("w")


@contextmanager
def exclusively(name):
    with _lock_file(name) as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def free_ports():
    """The first of ten ports that no other test run will take while this one lives."""
    while True:
        first = random.SystemRandom().randrange(20000, 30000, 10)
        lock = _lock_file(f"port-{first}")
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            for port in range(first, first + 10):
                socket.create_server(("127.0.0.1", port)).close()
        except OSError:
            lock.close()
        else:
            _held.append(lock)
            return first


def schema_key():
    digest = hashlib.sha256(f"{version('evennia')} {version('django')}".encode())
    for migration in sorted(ROOT.glob("world/migrations/*.py")):
        digest.update(migration.name.encode() + migration.read_bytes())
    return digest.hexdigest()[:16]


def migrate_a_game(directory, database=None):
    folder = GameFolder.at(Path(directory))
    write_game(folder, 4000, False, database)
    script = (
        "import gc, django; gc.disable(); django.setup();"
        "from django.core.management import call_command;"
        "call_command('migrate', verbosity=0, skip_checks=True);"
        "django.db.connection.close()"
    )
    subprocess.run(
        [sys.executable, "-c", script], cwd=folder.path, env=folder.environment(), check=True
    )


def copy_migrated_database(game_path):
    """Give a game an SQLite database that has every table and no rows."""
    template = SCRATCH / f"{schema_key()}.db3"
    with exclusively(template.stem):
        if not template.exists():
            with tempfile.TemporaryDirectory(dir=SCRATCH) as directory:
                migrate_a_game(directory)
                Path(directory, "server", "evennia.db3").rename(template)
    shutil.copyfile(template, game_path / "server" / "evennia.db3")


def remove_our_tables(game_path):
    """Leave that database as a game without the plugin would have it."""
    with closing(sqlite3.connect(game_path / "server" / "evennia.db3")) as database, database:
        ours = "SELECT name FROM sqlite_master WHERE type = 'table' AND name LIKE 'hsr%'"
        for (table,) in database.execute(ours).fetchall():
            database.execute(f"DROP TABLE {table}")
        database.execute("DELETE FROM django_migrations WHERE app = 'hsr'")
