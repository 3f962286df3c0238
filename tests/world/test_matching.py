"""Our quicker merging and matching give what Evennia's own do."""

from itertools import product

import pytest
from evennia.commands.cmdparser import cmdparser
from evennia.commands.cmdset import CmdSet
from evennia.commands.command import Command
from evennia_hsr.commands.cmdset import CharacterCmdSet
from evennia_hsr.commands.matching import QuickToMerge, parse
from evennia_hsr.world.things import thing

MERGES = ("Union", "Intersect", "Replace", "Remove")


def filled(kind, label, *commands, **options):
    made = kind()
    vars(made).update(options)
    for key, *aliases in map(str.split, commands):
        made.add(Command(key=key, aliases=aliases, label=label))
    return made


@pytest.mark.parametrize(("priority", "mergetype"), list(product((-1, 0, 1), MERGES)))
def test_merging(priority, mergetype):
    def merged(kind):
        plain = filled(CmdSet, "plain", "look l", "get", "quit", mergetype=mergetype)
        other = filled(kind, "other", "leer l", "get", "say", priority=priority, no_objs=True)
        return [
            (sorted((c.key, c.label) for c in both), both.priority, both.no_objs)
            for both in (plain + other, other + plain)
        ]

    assert merged(QuickToMerge) == merged(CmdSet)


def test_a_set_knows_of_later_changes():
    quick = filled(QuickToMerge, "", "get")
    assert "drop" not in quick
    quick.add(Command(key="drop"))
    assert "drop" in quick
    quick.remove("drop")
    assert "drop" not in quick


def test_matching(game_db):
    admin = thing(1)
    commands = CharacterCmdSet(admin)
    commands.add(Command(key="+attack all"))
    lines = ("+attack jerk", "+ATTACK/stay jerk", "+attack all", "attack", "+encounter", "+en")
    for line in (*lines, "+look", "look", "+", "+roll3d6", "+sheet-1"):
        assert parse(line, commands, admin) == cmdparser(line, commands, admin), line


def test_renaming_one_characters_command_leaves_the_others_alone():
    mine, theirs = (filled(QuickToMerge, "", "look l").commands[0] for _ in "ab")
    mine.set_aliases(["peer"])
    assert (mine == "peer", mine == "l") == (True, False)
    assert (theirs == "peer", theirs == "l") == (False, True)


def test_adding_replaces_a_namesake():
    quick = filled(QuickToMerge, "old", "look l", "get")
    quick.add(Command(key="leer", aliases=["l"]))
    assert sorted(command.key for command in quick) == ["get", "leer"]
