"""`+undo`, `+redo` and `+overrule`: finds the stored steps, and marks which of them stand."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from django.db.models import QuerySet
from msgspec.structs import replace

from ...game import limits, pauses
from ...game.adventures.moves import RunPrepared
from ...game.core.event import Who
from ...game.core.state import Encounter
from ...game.history import places, undo
from ...game.history.steps import Step
from ...game.refusal import Refusal
from .. import pacing
from ..access.callers import Caller
from ..models.history import UndoRow
from ..models.play import Entry
from ..storage import codec, journal, peacetime
from ..storage.sheets import sheet_of
from ..storage.tables import Table, table_in
from . import actions

_NO_ENCOUNTER = "There has been no encounter here, so there is nothing to take back."
_FIRST_COMMAND = 1  # the start of the encounter


@dataclass
class _Stored:
    id: int
    step: Step


def _entries(table: Table) -> QuerySet:
    """Selects the entries of the latest encounter here that undo can still reach."""
    if table.encounter_id is None:
        raise Refusal("rule", _NO_ENCOUNTER)
    oldest = max(0, table.commands - journal.REACH)
    return Entry.objects.filter(
        encounter=table.encounter_id, command__gt=oldest, step__isnull=False
    )


def _command_before(
    table: Table, number: int, revived: Sequence[int] = ()
) -> tuple[int, list[_Stored]]:
    """Reads the latest command below that number that stands, and no other. 0 if there is none.

    `revived` are overrulings that are being taken back, so that what they replaced stands again.
    """
    pauses.point()
    standing = _entries(table).filter(undone_by__in=(0, *revived))
    latest = standing.filter(command__lt=number).order_by("-command").values("command")[:1]
    rows = sorted(standing.filter(command=latest).values_list("id", "command", "step", "events"))
    decode = codec.events_decoder().decode
    steps = [_Stored(row, codec.decode_step(step, decode(told))) for row, _, step, told in rows]
    return (rows[0][1] if rows else 0), steps


def _state_for(table: Table, steps: Sequence[Step]) -> Encounter:
    """Gives the state with the sheet of everyone whom going back would touch."""
    touched = undo.characters_in(pauses.between(steps))
    placed = places.characters_in(patch for step in pauses.between(steps) for patch in step.patches)
    actions.require_free(table, touched)
    return table.state([*touched, *filter(table.holds, placed)])


@contextmanager
def _looking_back(table: Table) -> Iterator[Callable[[Encounter], Table]]:
    """Wraps the long part of an undo, which is done in slices while commands at the table wait.

    It gives a check of the state that was read, which refuses if that has changed even so.
    """
    commands, loaded, start = table.commands, table.loaded, pacing.times_aside()

    def still_at(before: Encounter) -> Table:
        if pacing.times_aside() == start:
            return table
        now = table_in(table.room_id)
        same = now.room and (now.commands, now.loaded) == (commands, loaded)
        if not same or replace(now.state(before.sheets), scene=before.scene) != before:
            raise Refusal("rule", "Play moved on meanwhile, so nothing was taken back. See +recap.")
        return now

    with pacing.unhurried():
        yield still_at
        pacing.fresh_slice()


def take_back(caller: Caller, count: int) -> None:
    """Undoes the last `count` commands that changed the encounter here."""
    caller.require_referee("+undo")
    if count < 1:
        raise Refusal("usage", "Say how many commands to take back, 1 or more. Try +undo 2.")
    limits.at_most(count, limits.UNDO, "commands to undo")
    table = caller.table
    if since := peacetime.latest(table, count):
        _take_back_in_peace(caller, since, count)
        return
    number = latest = table.commands + 1
    commands: list[list[Step]] = []
    overrulings: list[int] = []
    marks: dict[int, int] = {}
    old_marks: dict[int, int] = {}
    halt = False
    whole, amid = 0, False  # an attack and its answers count as one command
    with _looking_back(table) as still_at:
        while whole < count:
            reached, (latest, stored) = latest, _command_before(table, latest, overrulings)
            # The start stays, but not the automatic goes it set off. A prepared one goes whole.
            halt = latest == _FIRST_COMMAND and stored[0].step.command != RunPrepared.COMMAND
            if halt:
                stored = stored[1:]
            if not stored and amid and whole + 1 == count:
                break  # so many have answered that the attack itself is out of reach
            if not stored:
                at_start = _FIRST_COMMAND in (reached, latest) or table.commands <= journal.REACH
                raise _too_far(whole + amid, at_start)
            first = stored[0].step
            amid = latest != _FIRST_COMMAND and (first.answers or (amid and first.amid))
            whole += not amid
            commands.insert(0, [each.step for each in stored])
            marks |= {each.id: number for each in stored}
            if stored[0].step.rewinds:
                overrulings.append(latest)
                for entry in _entries(table).filter(undone_by=latest).values_list("id", flat=True):
                    marks[entry], old_marks[entry] = 0, latest
        before, dice = (
            _state_for(table, [step for steps in commands for step in steps]),
            table.dice(),
        )
        after, step = undo.undo(before, commands, dice, halt=halt)
    table = still_at(before)
    keep = partial(_keep_for_redo, step, dict.fromkeys(marks, 0) | old_marks)
    actions.conclude(table, before, after, [step], dice, caller, marks, keep)


def _take_back_in_peace(caller: Caller, since: dict[int, Step], count: int) -> None:
    """Undoes changes that were made to the room since its last fight."""
    if len(since) < count:
        raise Refusal(
            "rule",
            "That is more than has changed here outside a fight. "
            f"The most you can take back at once is +undo {len(since)}.",
        )
    table, steps = caller.table, [*reversed(since.values())]
    before, dice = _state_for(table, steps), table.dice()
    after, step = undo.undo(before, [[each] for each in steps], dice)

    def keep(_: tuple[int, int] | None) -> None:
        peacetime.mark_undone(table, list(since), step)

    actions.conclude(table, before, after, [step], dice, caller, also=keep)


def _redo_in_peace(caller: Caller, row: int, undone: Step) -> None:
    table = caller.table
    before, dice = _state_for(table, [undone]), table.dice()
    after, step = undo.redo(before, undone, dice)
    actions.conclude(
        table, before, after, [step], dice, caller, also=lambda _: peacetime.mark_redone(table, row)
    )


def _keep_for_redo(step: Step, marks: dict[int, int], fight: tuple[int, int] | None) -> None:
    assert fight is not None
    encounter_id, number = fight
    _carry_undos(encounter_id, number)
    UndoRow.objects.create(
        encounter_id=encounter_id,
        good_at=number,
        events=codec.encode(step.events),
        step=codec.encode_step(step),
        marks=marks,
    )


def _carry_undos(encounter_id: int, number: int) -> None:
    """Keeps the undos that were good until this command good, and drops those that were not."""
    undos = UndoRow.objects.filter(encounter=encounter_id)
    if not undos.filter(good_at=number - 1).update(good_at=number):
        undos.delete()


def _next_to_redo(table: Table) -> UndoRow | None:
    undos = UndoRow.objects.filter(encounter=table.encounter_id, good_at=table.commands)
    return undos.order_by("-id").first()


def may_undo(table: Table) -> bool:
    """Says whether there may be something to take back."""
    return table.encounter_id is not None or bool(peacetime.latest(table))


def may_redo(table: Table) -> bool:
    """Says whether there is an undo to put back."""
    return _next_to_redo(table) is not None or bool(peacetime.latest(table, undo=True))


def redo(caller: Caller) -> None:
    """Puts back what the last undo took, unless the encounter has changed since."""
    caller.require_referee("+redo")
    table = caller.table
    if in_peace := peacetime.latest(table, undo=True):
        _redo_in_peace(caller, *in_peace.popitem())
        return
    if (row := _next_to_redo(table)) is None:
        raise Refusal(
            "rule",
            "There is nothing to put back. +redo follows an +undo, "
            "until anything else changes the encounter.",
        )
    undone = codec.decode_step(row.step, codec.events_decoder().decode(row.events))
    before, dice = _state_for(table, [undone]), table.dice()
    after, step = undo.redo(before, undone, dice)

    def used(fight: tuple[int, int] | None) -> None:
        assert fight is not None
        row.delete()
        _carry_undos(*fight)

    marks = {int(entry): mark for entry, mark in row.marks.items()}
    actions.conclude(table, before, after, [step], dice, caller, marks, used)


def _too_far(possible: int, at_start: bool) -> Refusal:
    why = "Undo stops at the start of the encounter" if at_start else "Older commands are not kept"
    if possible:
        return Refusal("rule", f"{why}. The most you can take back is +undo {possible}.")
    return Refusal("rule", f"{why}, so there is nothing to take back.")


def _newest_first(table: Table) -> Iterator[_Stored]:
    number = table.commands + 1
    while number:
        number, stored = _command_before(table, number)
        yield from reversed(stored)


def overrule(caller: Caller, outcome: str, why: str, attacker: int | None = None) -> None:
    """Plays the last attack again with another outcome, or the last by `attacker`."""
    caller.require_referee("+overrule")
    table = caller.table
    verdict = undo.read_verdict(table.state(), outcome)
    since: list[_Stored] = []
    with _looking_back(table) as still_at:
        for stored in _newest_first(table):
            since.insert(0, stored)
            if (attack := stored.step.attack) and attacker in (None, attack.who):
                break
        else:
            whose = "" if attacker is None else f" by {sheet_of(caller.realm, attacker).name}"
            raise Refusal(
                "rule", f"There is no recent attack{whose} to overrule. Try +hurt or +heal."
            )
        # What an earlier overruling took back does not stand, so its going back is left out too.
        steps = [stored.step for stored in since if not stored.step.rewinds]
        before, dice = _state_for(table, steps), table.dice()
        after, replayed = undo.overrule(before, steps, verdict, why, dice)
    table = still_at(before)
    marks = {stored.id: table.commands + 1 for stored in since}
    actions.conclude(table, before, after, replayed, dice, caller, marks)


def object_to(caller: Caller, why: str) -> None:
    """Tells the table that a player asks for an undo."""
    table, who = caller.table, caller.character.id
    if table.encounter_id is None:
        raise Refusal("rule", _NO_ENCOUNTER)
    state = table.state([who])
    step = Step(events=(undo.Objected(Who.of(state, who), why),))
    actions.conclude(table, state, state, [step], table.dice(), caller)
