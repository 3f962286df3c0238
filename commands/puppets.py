"""Acting as another character."""

import re

from ..game.refusal import Refusal
from ..world import lookup
from ..world.callers import Caller
from ..world.things import thing
from .family import Family, switch
from .line import Line

_COMMAND = re.compile(r"\+?([a-z]*)(.*)", re.I | re.S)


class CmdAs(Family):
    """
    Give a command as another character, with that character's rights.

    Usage:
      +as <name>=<command>

    Example:
      +as jerk=+attack Ada
    """

    key = "+as"
    in_character = False

    @switch("", "+as jerk=+attack Ada", referee=True)
    def act_as(self, caller: Caller, line: Line) -> None:
        from .cmdset import families  # which imports this module

        name, command = line.both_sides()
        word, rest = _COMMAND.findall(command)[0]
        family = families().get(f"+{word.lower()}")
        if family is None or not family.in_character:
            raise Refusal(
                "denied", "+as runs game and speech commands only. Try +as jerk=+roll DEX."
            )
        family().answer(caller.driving(thing(lookup.one(caller, name))), rest)
