"""Our commands' base class. Each switch is one small method; the docstring is the help page."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from django.db import DatabaseError
from evennia.commands.command import Command
from evennia.utils import logger

from ..game import limits
from ..game.refusal import Refusal
from ..game.text import names
from ..game.text.parsing import tidy
from ..world import pacing
from ..world.access.callers import Caller
from ..world.help_pages import CATEGORY
from ..world.output.messages import error
from ..world.things import Session, Thing
from .line import Line

_SWITCHES = re.compile(r"((?:/[^\s/]*)*)(.*)", re.S)
_REMARK = re.compile(r"(?<!\S)#(?![0-9])")  # not the # of a name, as in Potion #9 or C# Minor
_HOOKS = ("at_pre_cmd", "parse", "func", "at_post_cmd")
_FAULT = "That command met a fault in the game. Tell an admin, who can see it in the log."


@dataclass(frozen=True)
class Switch:
    name: str
    example: str
    referee: bool
    flags: tuple[str, ...]
    run: Callable[[Any, Caller, Line], None]
    yields: bool = False


def switch(
    name: str,
    example: str,
    *,
    referee: bool = False,
    flags: tuple[str, ...] = (),
    yields: bool = False,
) -> Callable[[Callable[[Any, Caller, Line], None]], Switch]:
    """The name "" is the bare command. `flags` are switches that may be added to this one.

    A new switch `yields`: a prefix that an older one had alone stays the older one's.
    """
    return lambda run: Switch(name, example, referee, flags, run, yields)


class Family(Command):
    locks = "cmd:all()"
    help_category = CATEGORY
    arg_regex = re.compile(r"[\s/]|$")

    # Whether it makes sense under `+as`, where there is no account.
    in_character: ClassVar[bool] = True
    # Whether a `# why` may end it. `perform` shows that with whatever the command does.
    takes_remark: ClassVar[bool] = False
    switches_by_name: ClassVar[dict[str, Switch]] = {}

    # Set where the game has a command of this name without the plus, which `@emit` must find.
    needs_its_plus = False

    # Whether `run_for` is all that Evennia's command handler would do with it.
    needs_no_handler: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        hooked = any(getattr(cls, hook) is not getattr(Family, hook) for hook in _HOOKS)
        cls.needs_no_handler = cls.__module__.startswith(f"{__package__}.") and not hooked
        members = (member for base in reversed(cls.__mro__) for member in vars(base).values())
        cls.switches_by_name = {m.name: m for m in members if isinstance(m, Switch)}

    def match(self, cmdname: str, include_prefixes: bool = True) -> Any:
        if self.needs_its_plus and not include_prefixes:
            return None, None
        return super().match(cmdname, include_prefixes)

    def access(self, srcobj: Any, access_type: str = "cmd", *args: Any, **kwargs: Any) -> bool:
        """Spares Evennia compiling the usual lock, which it does afresh for each line."""
        command: Any = self
        unlocked = command.lockhandler.get(access_type) == "cmd:all()"
        if unlocked and access_type == "cmd":
            return True
        return super().access(srcobj, access_type, *args, **kwargs)  # Evennia 6 adds `session`

    def func(self) -> None:
        command: Any = self
        self._start(command.caller, command.session, command.args)

    def run_for(self, character: Thing, session: Session, rest: str) -> None:
        """Runs it without Evennia's command handler, and reports a fault as that would."""
        try:
            self._start(character, session, rest)
        except Exception:
            logger.log_trace(f"{self.key} met a fault.")
            character.msg(_FAULT, session=session)

    def _start(self, character: Thing, session: Session, rest: str) -> None:
        """Answers a character's line, after their earlier ones and any at their table."""

        def in_turn() -> None:
            if session:
                pacing.take(("session", session.sessid))
            if room := character.location:
                pacing.take(("table", room.id))
            if character.location or not room:  # or they have gone while they waited
                self.answer(Caller.playing(character, session), rest)

        pacing.start(in_turn, failed=lambda: character.msg(_FAULT, session=session))

    def answer(self, caller: Caller, rest: str) -> None:
        """Runs what follows the command's name, and tells the caller of any refusal."""
        try:
            self.dispatch(caller, rest)
        except Refusal as refusal:
            caller.tell(error(refusal))
        except DatabaseError as fault:
            logger.log_err(f"{self.key} could not be saved: {fault}")
            problem = "The game could not save that, so it has not happened."
            caller.tell(error(Refusal("limit", f"{problem} Try again, or tell an admin.")))

    def dispatch(self, caller: Caller, rest: str) -> None:
        limits.at_most(len(rest), 2 * limits.TEXT, "characters in a command")
        typed, text = _SWITCHES.findall(rest.strip() if rest.strip()[:1] == "/" else rest)[0]
        chosen, flags = self._choose([word for word in typed.split("/") if word])
        if chosen.referee:
            caller.require_referee(f"{self.key}/{chosen.name}".rstrip("/"))
        # Copying a caller is slow, so it is done only to give them a remark or to clear one.
        if self.takes_remark and ("#" in text or caller.remark):
            text, *remark = _REMARK.split(text, maxsplit=1)
            caller = replace(caller, remark=tidy("".join(remark)))
        chosen.run(self, caller, Line(tidy(text), flags, chosen.example, text.strip()))

    def _choose(self, words: list[str]) -> tuple[Switch, frozenset[str]]:
        switches = self.switches_by_name
        if not words and "" in switches:
            return switches[""], frozenset()
        known = sorted({*switches, *(f for s in switches.values() for f in s.flags)} - {""})
        given = {self._spell(word, known) for word in words}
        # A switch that is named comes before the bare command with a flag of that name.
        for name in sorted(switches, key=lambda name: (not name, -len(switches[name].flags))):
            if (not name or name in given) and given - {name} <= set(switches[name].flags):
                return switches[name], frozenset(given - {name})
        offer = names.listing([f"/{name}" for name in switches if name], "or")
        problem = "Those switches do not go together" if given else f"Add {offer}"
        raise Refusal("usage", f"{problem}. See help {self.key}.")

    def _spell(self, word: str, known: list[str]) -> str:
        newer = [name for name, each in self.switches_by_name.items() if each.yields]
        found = names.by_seniority(word, known, newer)
        if len(found) == 1:
            return found[0]
        offer = names.listing([f"/{name}" for name in found or known], "or")
        problem = f"/{word[:20]} is too short" if found else f"{self.key} has no /{word[:20]}"
        raise Refusal("usage", f"{problem}. {f'Try {offer}' if offer else 'It takes no switch'}.")
