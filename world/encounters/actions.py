"""Carries out an intent from start to end: checks rights, plays it, saves it, tells the room."""

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import count

from django.db import DatabaseError, transaction
from django.dispatch import receiver
from evennia.utils import logger
from msgspec.structs import replace

from ...game.campaign.approval import Submit
from ...game.campaign.spending import Discard
from ...game.core.career import PAPERWORK
from ...game.core.event import SOMEONE
from ...game.core.intents import (
    Deed,
    Destroy,
    Edit,
    Intent,
    Leave,
    Publish,
    Restore,
    Roll,
    TimeUp,
    Timing,
)
from ...game.core.state import Encounter
from ...game.history import changes
from ...game.history.revert import Revert
from ...game.history.steps import Step, carry_on, run
from ...game.reactions.intents import React
from ...game.refusal import Refusal
from ...game.rolling.dice import Dice, Misloaded
from .. import pacing
from ..access import concealment
from ..access.callers import Caller
from ..notices import timers
from ..storage import journal, peacetime, registry, sheet_changes
from ..storage.sheets import sheet_of
from ..storage.tables import Table, online, running, seat_of, table_in
from ..storage.transactions import all_or_nothing, under_way
from . import audience

_RETRY = 5  # seconds, for a timer that met a locked database
_ATTEMPTS = 2  # at playing a command in slices


class _Rehearsed(Exception):
    """Stops a command at the intent that it was about to carry out."""


def rehearse(caller: Caller, command: Callable[[Caller], None]) -> Intent | None:
    """Gives the intent that a command would carry out, if any, without carrying it out."""
    try:
        command(dataclasses.replace(caller, rehearsing=True))
    except _Rehearsed as stopped:
        return stopped.args[0]
    return None


def perform(caller: Caller, intent: Intent) -> Encounter:
    """Carries out an intent, and returns the state afterwards. A Refusal has changed nothing."""
    check_rights(caller, intent)
    if caller.remark:
        intent = replace(intent, remark=caller.remark)
    if caller.rehearsing:
        raise _Rehearsed(intent)
    start = pacing.times_aside()

    def find() -> Table:
        if pacing.times_aside() != start:  # the sheet may have been approved, or a fight begun
            check_rights(caller, intent)
        return _table_for(caller, intent)

    table, before, after, steps, dice = work_out(
        find,
        lambda table: table.state(intent.characters()),
        lambda state, dice: run(state, intent, dice),
    )
    also = partial(_add_to_histories, table, caller, intent, steps[0])
    conclude(table, before, after, steps, dice, caller, also=also)
    return after


def work_out(
    find: Callable[[], Table],
    read: Callable[[Table], Encounter],
    play: Callable[[Encounter, Dice], tuple[Encounter, Sequence[Step]]],
) -> tuple[Table, Encounter, Encounter, Sequence[Step], Dice]:
    """Plays the rules at a table, in slices if that takes long. Nothing is saved or told yet.

    Other commands at the table wait. If something that cannot wait changes it meanwhile, the play
    is thrown away and made again, at last in one piece.
    """
    table, start = find(), pacing.times_aside()
    pacing.take(("table", table.room_id))
    if pacing.times_aside() != start:
        table = _find_again(table, find)
    for attempt in count(1):
        before, dice, loaded, start = read(table), table.dice(), table.loaded, pacing.times_aside()
        with pacing.unhurried(attempt <= _ATTEMPTS):
            after, steps = play(before, dice)
            pacing.fresh_slice()
        if pacing.times_aside() != start:
            played_at, table = table.room_id, _find_again(table, find)
            if (table.room_id, table.loaded) != (played_at, loaded) or _differ(before, read(table)):
                continue
        return table, before, after, steps, dice
    raise AssertionError


def _find_again(table: Table, find: Callable[[], Table]) -> Table:
    if table.room is None:
        raise Refusal("unknown", "The room was destroyed before that could be done.")
    return find()


def _differ(before: Encounter, now: Encounter) -> bool:
    """Whoever came or went meanwhile is taken to have done so just afterwards."""
    return now.scene.options != before.scene.options or replace(now, scene=before.scene) != before


def conclude(
    table: Table,
    before: Encounter,
    after: Encounter,
    steps: Sequence[Step],
    dice: Dice,
    caller: Caller | None = None,
    undone_by: Mapping[int, int] | None = None,
    also: journal.Also | None = None,
) -> None:
    """Commits the steps, then tells the room. Nobody hears of what was not saved."""

    def with_it(fight: tuple[int, int] | None) -> None:
        if also:
            also(fight)
        saved = {"before": before, "after": after, "steps": steps, "caller": caller}
        audience.saving.send(None, table=table, encounter_id=fight and fight[0], **saved)

    commit = partial(journal.commit, table, before, after, steps, dice.loaded, undone_by, with_it)
    if concealment.changes(before, after):
        with all_or_nothing():
            concealment.prepare(before, after)
            commit()
            concealment.follow(table, before, after)
    else:
        commit()

    def tell() -> None:
        wind_timer(table)
        audience.tell(table, before, after, [e for step in steps for e in step.events], caller)

    if under_way():  # as one step of an import
        transaction.on_commit(tell, robust=True)
    else:
        tell()


def _add_to_histories(
    table: Table, caller: Caller, intent: Intent, step: Step, fight: tuple[int, int] | None
) -> None:
    if not fight:
        peacetime.record(table, step)
    _add_to_sheet_histories(caller, intent, step, fight)


def _add_to_sheet_histories(
    caller: Caller, intent: Intent, step: Step, fight: tuple[int, int] | None
) -> None:
    """Records each edit, and all that changes a sheet outside a fight. Blows are in the recap."""
    edit = isinstance(intent, Edit) and intent.TIMING is Timing.ALWAYS
    if (fight and not edit) or isinstance(intent, Destroy | Restore):
        return
    cause = sheet_changes.Cause(
        author(caller),
        "+spend" if isinstance(intent, Edit) and intent.drafted else intent.COMMAND,
        owners_may_revert=edit and not intent.REFEREE,
        reverts=intent.number if isinstance(intent, Revert) else None,
    )
    patches = {who: changes.of_sheet(step.patches, who) for who in intent.characters()}
    sheet_changes.record(caller.realm, cause, patches, fight)


def author(caller: Caller) -> str:
    """Names who gave a command, as any player may read it in a history."""
    while caller.driver:
        caller = caller.driver
    if caller.character:
        sheet = sheet_of(caller.realm, caller.character.id)
        return SOMEONE.name if sheet.hidden else sheet.name
    return caller.account.key if caller.account else "the host"


def check_rights(caller: Caller, intent: Intent) -> None:
    """Refuses an intent that the caller has no right to."""
    if caller.referee:
        return
    if intent.REFEREE:
        caller.require_referee(intent.COMMAND)
    if isinstance(intent, Deed) and intent.who not in caller.viewer.plays:
        raise Refusal("denied", "You can act only for your own character.")
    if isinstance(intent, React):  # which is no change to what the character can do
        if not caller.viewer.plays.issuperset(intent.targets):
            raise Refusal("denied", "You can set a standing answer only for your own character.")
        return
    for who in intent.targets if isinstance(intent, Edit) else ():
        sheet = sheet_of(caller.realm, who)
        if who not in caller.viewer.plays or sheet.npc:
            raise Refusal(
                "denied", f"Only a referee may change the sheet of {sheet.name}. Ask one."
            )
        if _leaves_play_alone(intent):
            continue
        if sheet.approved:
            priced = registry.rules_of(caller.realm).campaigns.priced
            hint = " To ask for a change, see help +spend." * priced
            raise Refusal(
                "denied", f"Your sheet is approved, so only a referee may change it now.{hint}"
            )
        if seat_of(who):
            raise Refusal("denied", "In an encounter, only a referee may change your sheet.")


def _leaves_play_alone(intent: Intent) -> bool:
    """Whether an owner may make this edit to an approved sheet, and in an encounter."""
    if isinstance(intent, Revert):
        return all(patch.path[0] in PAPERWORK for patch in intent.patches)
    drafted = isinstance(intent, Edit) and intent.drafted
    return drafted or isinstance(intent, Publish | Submit | Discard)


def _table_for(caller: Caller, intent: Intent) -> Table:
    """The caller's room, unless the intent can follow a combatant to their own encounter."""
    table, named = caller.table, intent.characters()
    if isinstance(intent, Roll):
        return table
    if isinstance(intent, Leave):
        return seat_of(intent.who) or table
    if isinstance(intent, Edit) and intent.TIMING is Timing.ALWAYS:
        seats = (seat for seat in map(seat_of, named) if seat and seat.realm == caller.realm)
        table = next(seats, table)
        # A fight in another realm has no hold on this realm's sheet.
        named = [who for who in named if (seat := seat_of(who)) and seat.realm == caller.realm]
    require_free(table, named)
    return table


def require_free(table: Table, characters: Sequence[int]) -> None:
    """Refuses if one of these characters is fighting at another table."""
    for who in characters:
        if (seat := seat_of(who)) and seat is not table:
            name = sheet_of(table.realm, who).name
            where = f"in {seat.room.key}" if seat.realm == table.realm else "in another realm"
            raise Refusal(
                "rule", f"{name} is in an encounter {where}, and must go back or +enc/leave first."
            )


def wind_timer(table: Table) -> None:
    """Sets the table's alarm for when the go or the wait for answers runs out, or clears it."""
    deadline = None if table.schedule.paused else table.deadline
    timers.set_alarm(table.room_id, deadline, _time_up)


@receiver(timers.set_back)
def _move_deadlines(**_: object) -> None:
    for table in running():
        if (left := timers.time_left(table.room_id)) is not None and table.deadline:
            journal.move_deadline(table, left)
            wind_timer(table)


def _time_up(room_id: int) -> None:
    pacing.start(partial(_run_out_of_time, room_id))


def _run_out_of_time(room_id: int) -> None:
    waits = pacing.is_taken(("table", room_id))
    pacing.take(("table", room_id))
    table = table_in(room_id)
    if waits:  # for a command, which may have ended the go
        wind_timer(table)
        return
    try:
        perform(Caller.server(table.realm, table.room), TimeUp())
    except Misloaded:
        # Nobody typed this, so nobody could be told to load the dice again.
        journal.load_dice(table, ())
        _run_out_of_time(room_id)
    except DatabaseError:
        logger.log_trace("A timer could not save its fight, and will try again.")
        timers.set_alarm_in(room_id, _RETRY, _time_up)


def nudge(table: Table) -> None:
    """Plays any goes that have become automatic, as when a player leaves or `absent` is set."""
    pacing.start(partial(_carry_on_in, table.room_id))


def _carry_on_in(room_id: int) -> None:
    pacing.take(("table", room_id))
    table = table_in(room_id)  # after a delay, a rollback may have replaced it
    if table.schedule.running and any(online(person.id) for person in table.people()):
        try:
            table, before, after, steps, dice = work_out(
                partial(table_in, room_id), Table.state, carry_on
            )
        except Misloaded:
            return  # the next command meets the same die, and is told
        if steps:
            conclude(table, before, after, steps, dice)
