"""Keeps a player's lines in order. Evennia takes each function here as an input."""

from collections.abc import Callable
from functools import cache
from typing import Any

from django.conf import settings
from evennia.utils.utils import callables_from_module


@cache
def _next_in_line(name: str) -> Callable[..., Any]:
    """Finds the input function that Evennia would use without this module."""
    others = (path for path in reversed(settings.INPUT_FUNC_MODULES) if path != __name__)
    return next(found[name] for found in map(callables_from_module, others) if name in found)


def _pass_on(name: str, session: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
    from ..world import pacing  # the portal loads this module too, and has no use for it

    waits = pacing.is_taken(("session", session.sessid))
    # Not before a login, which must itself hold up the lines that follow it.
    gives_way = not waits and session.logged_in and pacing.has_had_a_slice(session.sessid)

    def in_turn() -> None:
        pacing.take(("session", session.sessid))
        if gives_way:
            with pacing.unhurried():
                pacing.give_way()
        if session.sessionhandler.get(session.sessid) is session:
            _next_in_line(name)(session, *args, **kwargs)

    if waits or gives_way:
        pacing.start(in_turn)
    else:
        _next_in_line(name)(session, *args, **kwargs)


def text(session: Any, *args: Any, **kwargs: Any) -> None:
    """Passes a line on, once the session's earlier commands have finished.

    Of a long script, the lines after the first slice take turns with other players'.
    """
    _pass_on("text", session, args, kwargs)


def echo(session: Any, *args: Any, **kwargs: Any) -> None:
    """Waits as a line does, since clients send an echo to find where a reply ends."""
    _pass_on("echo", session, args, kwargs)
