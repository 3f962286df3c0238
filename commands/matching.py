"""Finding the command that a line means, quickly.

For each line, Evennia merges the session's, the account's and the character's commands, and then
tries every one. Left to itself that takes longer than the rules of an attack do.
"""

import re
import sys
from functools import cached_property, lru_cache
from typing import Any

from evennia.commands.cmdparser import cmdparser
from evennia.commands.cmdset import CmdSet
from evennia.commands.command import Command

from ..game.text.parsing import plain_quotes

_WORD_ENDS = re.compile(r"[\s/]")


@lru_cache(maxsize=1_024)
def _with_names(key: str, aliases: tuple[str, ...]) -> Command:
    return Command(key=key, aliases=list(aliases))


def _share_name_tables(command: Command) -> None:
    """Every character would hold 100 KB of its own. Evennia replaces them, and never edits them."""
    namesake = _with_names(command.key, tuple(command.aliases))
    for table in ("_matchset", "_keyaliases", "_noprefix_aliases"):
        if (shared := getattr(namesake, table, None)) and shared == getattr(command, table, None):
            setattr(command, table, shared)


class QuickToMerge(CmdSet):
    """Merges as any other does. Evennia's own compares every command with every other."""

    @cached_property
    def _names(self) -> frozenset[str]:
        return frozenset(self.get_all_cmd_keys_and_aliases())

    def __contains__(self, othercmd: Any) -> bool:
        names = (othercmd,) if isinstance(othercmd, str) else (othercmd.key, *othercmd.aliases)
        return not self._names.isdisjoint(names)

    def __radd__(self, other: CmdSet) -> Any:
        """Python asks this first when `other` is a plain set, as the result of a merge is."""
        if type(other) is not CmdSet:
            return NotImplemented
        quick = QuickToMerge.__new__(QuickToMerge)
        vars(quick).update(vars(other))
        return CmdSet.__add__(quick, self)

    def add(self, cmd: Any, allow_duplicates: bool = False) -> None:
        """Spares Evennia comparing all the commands with each other, which slows every login."""
        if isinstance(cmd, type) and issubclass(cmd, Command):
            cmd = cmd()
        if allow_duplicates or not isinstance(cmd, Command):
            super().add(cmd, allow_duplicates)
            vars(self).pop("_names", None)
            return
        _share_name_tables(cmd)
        others, replaces, self.commands = self.commands, cmd in self, []
        super().add(cmd)
        if replaces:
            self.commands = [*(other for other in others if other != cmd), cmd]
            del self._names
        else:
            self.commands = [*others, cmd]
            self._names = self._names.union((cmd.key, *cmd.aliases))

    def remove(self, cmd: Any) -> None:
        super().remove(cmd)
        vars(self).pop("_names", None)


def _first_word(text: str) -> str:
    return _WORD_ENDS.split(text, maxsplit=1)[0].lower()


# This also keeps each merged set alive. Evennia 5 would reuse one, but holds it only weakly.
@lru_cache(maxsize=2_048)
def _plus_commands(merged: CmdSet) -> dict[str, tuple[Any, ...]]:
    found: dict[str, tuple[Any, ...]] = {}
    for command in merged:
        for word in {_first_word(n) for n in (command.key, *command.aliases) if n[:1] == "+"}:
            found[sys.intern(word)] = (*found.get(word, ()), command)
    return found


def parse(line: str, merged: CmdSet, caller: Any, **more: Any) -> list[Any]:
    """For COMMAND_PARSER: Evennia's own, which first tries only the likely commands.

    Curly quotes open speech and name exits as straight ones do. A password keeps its own.
    """
    if (plain := plain_quotes(line)) != line and plain.startswith(("'", '"')):
        line = plain
    likely = _plus_commands(merged).get(_first_word(line))
    matches = cmdparser(line, likely, caller, **more) if likely else []
    matches = matches or cmdparser(line, merged, caller, **more)
    return matches or (cmdparser(plain, merged, caller, **more) if plain != line else [])


def is_at_ease(session: Any) -> bool:
    """Whether the session plays a character, with no prompt, menu or editor open."""
    owners = (session, session.account, session.puppet)
    return bool(session.puppet) and all(len(each.cmdset.cmdset_stack) <= 1 for each in owners)


def _is_nick(puppet: Any, line: str) -> bool:
    if not any(owner.nicks.all() for owner in (puppet, puppet.account) if owner):
        return False  # as for most players, and this is much the quicker question
    return puppet.nicks.nickreplace(line, categories="inputline", include_account=True) != line


def is_command(session: Any, line: str) -> bool:
    """Whether the line is a nick, or starts with a command, an exit or a name that is here."""
    puppet = session.puppet
    if _is_nick(puppet, line):
        return True
    near = puppet.location.contents if puppet.location else []
    owners = (session.account, puppet, *(each for each in near if not each.has_account))
    return any(cmdparser(line, each.cmdset.current, puppet) for each in owners)


def _nothing_interferes(session: Any, puppet: Any, room: Any) -> bool:
    """No prompt, menu or nearby object has brought commands of its own."""
    if not is_at_ease(session):
        return False
    things = (room, *room.contents_get(content_type="object"), *puppet.contents)
    return all(held.key == "_EMPTY_CMDSET" for each in things for held in each.cmdset.cmdset_stack)


def without_merging(session: Any, line: Any) -> tuple[str, str, Any] | None:
    """The name, the rest of the line and the command, or None if Evennia has to decide."""
    puppet = session.puppet
    if not (puppet and isinstance(line, str) and line.startswith("+") and "|" not in line):
        return None  # a bar may be a link, which Evennia strips
    if (room := puppet.location) is None or not _nothing_interferes(session, puppet, room):
        return None
    if _is_nick(puppet, line):
        return None
    likely = _plus_commands(puppet.cmdset.cmdset_stack[0]).get(_first_word(line))
    matches = cmdparser(line.strip(), likely, puppet) if likely else []
    return matches[0][:3] if len(matches) == 1 else None
