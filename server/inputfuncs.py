"""The standalone game's way in for a typed line. Evennia takes each function here as an input."""

from typing import Any

from evennia.commands.cmdhandler import cmdhandler
from evennia.server import inputfuncs

from ..commands import matching


def text(session: Any, *args: Any, **kwargs: Any) -> None:
    """A `+` command that can mean only one thing skips the merging of command sets."""
    found = matching.without_merging(session, args[0]) if args else None
    if found is None:
        inputfuncs.text(session, *args, **kwargs)
        return
    name, rest, command = found
    if getattr(command, "needs_no_handler", False):
        command.run_for(session.puppet, session, rest)
    else:
        kwargs.pop("options", None)
        chosen = {"cmdobj": command, "cmdobj_key": name}
        cmdhandler(session, rest, callertype="session", session=session, **chosen, **kwargs)
    session.update_session_counters()


def pasted_lines(session: Any, *lines: Any, **kwargs: Any) -> None:
    """Takes lines that reached the portal together."""
    from . import pastes  # the portal loads this module too, and has no use for the rules

    pastes.receive(session, [str(line) for line in lines])
