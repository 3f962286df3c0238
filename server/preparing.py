"""Get a game ready to start: its tables, its first objects and its web files.

The launcher runs this in the game's folder, and reads a line of JSON for each thing that
happens: a `step` to show, a generated `password`, an `error`, and last the `addresses`.
"""

import gc
import json
import os
import secrets
import sys
import time
from collections.abc import Callable
from contextlib import redirect_stdout
from importlib import import_module
from importlib.util import find_spec
from typing import Any

import django
import evennia
from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from .addresses import addresses

SETTINGS_LINE = "import evennia_hsr.server.settings; evennia_hsr.server.settings.install(globals())"

Report = Callable[..., None]


class NotReady(Exception):
    pass


def report(**news: Any) -> None:
    print(json.dumps(news), file=sys.__stdout__, flush=True)


def prepare(running: bool) -> None:
    if not getattr(settings, "HSR_INSTALLED", False):
        raise NotReady(
            "This Evennia game does not have the plugin switched on. "
            f"Make this the last line of server/conf/settings.py:\n{SETTINGS_LINE}"
        )
    django.setup()
    migrate(running)
    if not running:
        set_up(report)
    call_command("collectstatic", interactive=False, verbosity=0)
    report(addresses=addresses())


def migrate(running: bool) -> None:
    executor = MigrationExecutor(connection)
    plan = executor.migration_plan(executor.loader.graph.leaf_nodes())
    if not plan:
        return
    if running:
        raise NotReady("This version changes the database. Run hsr stop, then hsr start.")
    report(step=f"Building the database ({len(plan)} migrations)")
    call_command("migrate", interactive=False, verbosity=0, skip_checks=True)


def set_up(report: Report) -> None:
    """Evennia's first-start steps, done here so that the first start needs no restart."""
    from evennia.server.models import ServerConfig

    config: Any = ServerConfig.objects
    first = not config.conf("last_initial_setup_step")
    unfounded = settings.HSR_STANDALONE and not config.conf("hsr_founded")
    if not (first or unfounded):
        return
    evennia._init()
    if first:
        create_admin(report)
    if first and settings.INITIAL_SETUP_MODULE == "evennia.server.initial_setup":
        from evennia.server import initial_setup

        initial_setup.create_objects()
        initial_setup.at_initial_setup()
        config.conf("server_epoch", time.time())
        config.conf("last_initial_setup_step", "done")
    if unfounded and find_spec("evennia_hsr.world.founding"):
        report(step="Founding the hub and the demo realm")
        import_module("evennia_hsr.world.founding").found_game()
        config.conf("hsr_founded", True)


def create_admin(report: Report) -> None:
    from evennia.accounts.models import AccountDB

    accounts: Any = AccountDB.objects
    if accounts.exists():
        return
    report(step="Creating the account admin")
    chosen = os.environ.get("HSR_ADMIN_PASSWORD")
    password = chosen or secrets.token_urlsafe(12)
    accounts.create_superuser("admin", "", password)
    if not chosen:
        report(password=password)


def main() -> None:
    gc.disable()  # Migrating makes millions of objects; collecting them is a third of its time.
    try:
        with redirect_stdout(sys.stderr):
            prepare(running="--running" in sys.argv)
    except NotReady as error:
        report(error=str(error))
    except DatabaseError as error:
        report(error=f"The database cannot be used: {str(error).strip()}")


if __name__ == "__main__":
    main()
