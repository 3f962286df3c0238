"""The `hsr` command.

Each module of `subcommands` adds its own, with `register(app)`. All are imported at every run,
so they import anything heavy inside the command that needs it. To fail with a message and exit
status 1, raise `LaunchError` or the game's `Refusal`.
"""

import io
import pkgutil
import sys
from importlib import import_module

import typer

from ...game.refusal import Refusal
from . import subcommands
from .errors import LaunchError


def build_app() -> typer.Typer:
    app = typer.Typer(
        help="Run a Hero System game on Evennia.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    names = [module.name for module in pkgutil.iter_modules(subcommands.__path__)]
    # `hsr --help` lists commands as they are registered, and a newcomer wants `start`.
    for name in sorted(names, key=lambda name: name != "hosting"):
        import_module(f"{subcommands.__name__}.{name}").register(app)
    return app


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # Names have accents, and a locale may not.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        build_app()(prog_name="hsr")
    except (LaunchError, Refusal, OSError) as error:
        print(f"hsr: {error.message if isinstance(error, Refusal) else error}", file=sys.stderr)
        sys.exit(1)
