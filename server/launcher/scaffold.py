"""Write a new game's folder: Evennia's own template, with our settings."""

import pprint
import re
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from .advice import hsr_stop
from .errors import LaunchError
from .folder import GameFolder

SETTINGS = '''\
"""This game's settings. Evennia's are listed at
https://www.evennia.com/docs/latest/Setup/Settings-Default.html

After changing a port or an interface, run hsr stop and hsr start. Otherwise hsr reload will do.
"""

from evennia.settings_default import *

import evennia_hsr.server.settings

# Telnet is on `port`, the web on the next and the websocket on the one after; the game keeps
# the ports up to `port` + 9. Unless it is `public`, only this machine can connect.
evennia_hsr.server.settings.standalone(globals(), port={port}, public={public})

SERVERNAME = {name!r}

# Your own settings go here.

from server.conf.secret_settings import *

evennia_hsr.server.settings.install(globals())
'''

SECRETS = '''\
"""Settings to keep out of version control."""

SECRET_KEY = {key!r}
'''

IGNORED = """
# evennia-hsr
server/hsr-errands.json
server/hsr.lock
server/backups/
*.db3-wal
*.db3-shm
"""


def write_game(folder: GameFolder, port: int, public: bool, database: str | None) -> None:
    secret_settings = SECRETS.format(key=secrets.token_urlsafe(48))
    if database:
        secret_settings += databases_setting(database)
    shutil.copytree(
        str(files("evennia") / "game_template"),
        folder.path,
        ignore=shutil.ignore_patterns("__pycache__"),
        copy_function=shutil.copyfile,
        dirs_exist_ok=True,
    )
    # The database, the logs and the secrets are all in here.
    (folder.path / "server").chmod(0o700)
    stock_ignores = folder.path / "gitignore"
    (folder.path / ".gitignore").write_text(stock_ignores.read_text() + IGNORED)
    stock_ignores.unlink()
    _secret_settings(folder).write_text(secret_settings, encoding="utf-8")
    settings = SETTINGS.format(port=port, public=public, name="Hero System Realms")
    folder.settings.write_text(settings, encoding="utf-8")


def apply_options(folder: GameFolder, port: int | None, public: bool, database: str | None) -> None:
    """Honour the options of `hsr init` for a game that exists, by editing its settings."""
    if database and databases_setting(database) not in _secret_settings(folder).read_text():
        raise LaunchError(
            "This game is on another database. --database is for a new game; to point this one "
            f"elsewhere, edit {_secret_settings(folder)}"
        )
    if not (port or public):
        return
    text = folder.settings.read_text(encoding="utf-8")
    if not (line := re.search(r"standalone\(globals\(\), port=(\d+), public=(True|False)\)", text)):
        raise LaunchError(f"This game sets its own ports and interfaces, in {folder.settings}")
    wanted = f"standalone(globals(), port={port or line[1]}, public={public or line[2]})"
    if wanted == line[0]:
        return
    if folder.pid("portal"):
        raise LaunchError(f"The game is running with other options. First: {hsr_stop(folder.path)}")
    folder.settings.write_text(text.replace(line[0], wanted), encoding="utf-8")


def add_database(folder: GameFolder, url: str) -> None:
    """In place of the one that `write_game` wrote."""
    kept = _secret_settings(folder).read_text(encoding="utf-8")
    kept = re.sub(r"\nDATABASES = \{'default'.*?\}\}\}\n", "", kept, flags=re.DOTALL)
    _secret_settings(folder).write_text(kept + databases_setting(url), encoding="utf-8")


def _secret_settings(folder: GameFolder) -> Path:
    return folder.settings.with_name("secret_settings.py")


@contextmanager
def undone_on_failure(folder: GameFolder) -> Iterator[None]:
    """Leave a folder that was new as it was found, so that the same command can be tried again."""
    existed = folder.path.exists()
    try:
        yield
    except BaseException:
        for entry in folder.path.iterdir() if folder.path.exists() else ():
            shutil.rmtree(entry) if entry.is_dir() else Path.unlink(entry)
        if not existed and folder.path.exists():
            folder.path.rmdir()
        raise


def databases_setting(url: str) -> str:
    return f"\nDATABASES = {pprint.pformat({'default': parse_database(url)}, sort_dicts=False)}\n"


def parse_database(url: str) -> dict[str, Any]:
    """Django's settings for a PostgreSQL URL."""
    usage = "--database takes a URL such as postgresql://user:password@localhost:5432/name."
    try:
        parts = urlsplit(url)
        port = parts.port
    except ValueError as error:
        raise LaunchError(
            f"{usage} Write a / ? # or @ in a password as %2F %3F %23 %40."
        ) from error
    name = unquote(parts.path.removeprefix("/"))
    if parts.scheme not in ("postgres", "postgresql") or not name:
        raise LaunchError(f"{usage} Leave it out for SQLite.")
    if not find_spec("psycopg"):
        raise LaunchError("PostgreSQL needs its driver: pip install 'psycopg[binary]'")
    query = dict(parse_qsl(parts.query))
    return {
        "ENGINE": "django.db.backends.postgresql",
        "NAME": name,
        "USER": query.pop("user", unquote(parts.username or "")),
        "PASSWORD": query.pop("password", unquote(parts.password or "")),
        "HOST": query.pop("host", unquote(parts.netloc.rpartition("@")[2].partition(":")[0]))
        if "[" not in parts.netloc
        else parts.hostname,
        "PORT": query.pop("port", port or ""),
        # The whole game waits with whoever waits for a lock.
        "OPTIONS": {"connect_timeout": 5, "options": "-c lock_timeout=1s", **query},
    }
