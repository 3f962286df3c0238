"""Errands: remote procedure calls from the `hsr` launcher into a game.

The running server caches our tables, so it must be their only writer. To add an errand, add a
module to this package:

    # server/rpc/realms.py
    @errand
    def export(realm_id: str) -> dict[str, str]: ...

    # server/launcher/subcommands/realm.py
    from ..sending import send_errand
    send_errand(GameFolder.existing(directory), "realms.export", realm_id="demo")

It runs on the server's reactor or, if the game is stopped, in a process with Evennia set up.
Arguments and result are JSON. Long work returns a Deferred (`deferToThread`). A `Refusal` is
raised again in the launcher, which prints its message. What `show.get()` gives tells the launcher
how far the work has come.
"""

from collections.abc import Callable
from contextvars import ContextVar
from typing import Any, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])

# Where the running server leaves its port and secret, for its own user alone to read.
CARD = "server/hsr-errands.json"
MAX_REQUEST_BYTES = 32 * 1024 * 1024

ERRANDS: dict[str, Callable[..., Any]] = {}
show: ContextVar[Callable[[str], object]] = ContextVar("show")


def errand(function: Function) -> Function:
    """Registers a function for the launcher to call, as `module.function`."""
    ERRANDS[f"{function.__module__}.{function.__name__}"] = function
    return function
