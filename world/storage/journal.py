"""Saves what a command did, in one transaction."""

import time
from collections.abc import Callable, Mapping, Sequence

from django.db import transaction

from ...game import limits
from ...game.core.event import Bookkeeping, Event
from ...game.core.schedule_events import GoEnded
from ...game.core.state import Encounter, Schedule
from ...game.history.steps import Step
from ...game.reactions import options as reaction_options
from ..models.history import UndoRow
from ..models.play import EncounterRow, Entry, LoadedDice, Seat
from ..models.realms import Realm
from . import boards, codec, fast_sql, floors, packing, registry, scenery, sheets
from .tables import Table, seats

# How many command numbers back the patches are kept. An undo takes a number too.
REACH = 2 * limits.UNDO
_PRUNE_EVERY = 25  # commands
_GRACE = 30  # seconds to answer an attack in, after a restart

# Saves more in a command's transaction. It gets the encounter's id and the command's number in
# it, or None if the command changed no encounter.
Also = Callable[[tuple[int, int] | None], None]


def commit(
    table: Table,
    before: Encounter,
    after: Encounter,
    steps: Sequence[Step],
    loaded: Sequence[int],
    undone_by: Mapping[int, int] | None = None,
    also: Also | None = None,
) -> None:
    """Saves a command's steps and the state that they lead to, then updates the caches.

    `undone_by` maps the entries that an undo, a redo or an overruling marks to their new marks.
    """
    realm, seated = table.realm, seats()
    changed = bool(undone_by) or any(step.in_encounter or step.picture for step in steps)
    fresh = changed and not before.schedule.running and not undone_by
    encounter_id = table.encounter_id if changed or before.schedule.running else None
    number = (1 if fresh else table.commands + 1) if changed else 0
    joined = after.schedule.combatants.keys() - before.schedule.combatants.keys()
    left = before.schedule.combatants.keys() - after.schedule.combatants.keys()
    edited = {w: s for w, s in after.sheets.items() if w in joined or s != before.sheets[w]}
    deadline = _deadline(table, after, restart=bool(undone_by))

    with transaction.atomic():
        if changed:
            encounter_id = _save_encounter(table, after.schedule, number, deadline, fresh)
        if left:
            Seat.objects.filter(character__in=left).delete()
        if joined:
            Seat.objects.bulk_create(
                Seat(character_id=w, encounter_id=encounter_id) for w in joined
            )
        if edited:
            sheets.save(realm, edited)
        if after.board is not before.board:
            boards.save(table.room_id, after.board)
        if after.floor != before.floor:
            floors.save(table.room_id, after.floor)
        if after.scenery is not before.scenery:
            scenery.save(table.room_id, after.scenery)
        if after.tally != before.tally:
            Realm.objects.filter(id=realm.id).update(tally=after.tally)
        if tuple(loaded) != table.loaded:
            LoadedDice.objects.filter(room=table.room_id).update(faces=list(loaded))
        for mark in set((undone_by or {}).values()):
            marked = [entry for entry, new in (undone_by or {}).items() if new == mark]
            fast_sql.mark_entries(marked, mark)
        fast_sql.add_entries(
            _entry(
                table, realm, encounter_id, number, step, kept=not undone_by or bool(step.command)
            )
            for step in steps
        )
        if also:
            also((encounter_id, number) if encounter_id and changed else None)
        if number and number % _PRUNE_EVERY == 0:
            _prune(encounter_id, number)

    if changed:
        table.encounter_id, table.commands = encounter_id, number
        table.schedule, table.deadline = after.schedule, deadline
    table.loaded, realm.tally = tuple(loaded), after.tally
    seated.update(dict.fromkeys(joined, table.room_id))
    for who in left:
        del seated[who]


def _save_encounter(
    table: Table, schedule: Schedule, number: int, deadline: float | None, fresh: bool
) -> int | None:
    encoded = codec.encode(schedule)
    if not fresh:
        fast_sql.advance_encounter(table.encounter_id, encoded, number, deadline)
        if schedule.running != table.schedule.running:
            EncounterRow.objects.filter(id=table.encounter_id).update(running=schedule.running)
        return table.encounter_id
    if table.encounter_id:  # the last fight here can no longer be reopened
        old = Entry.objects.filter(encounter=table.encounter_id, step__isnull=False)
        old.update(step=None)
        UndoRow.objects.filter(encounter=table.encounter_id).delete()
    return EncounterRow.objects.create(
        realm_id=table.realm.id,
        room_id=table.room_id,
        running=schedule.running,
        schedule=encoded,
        commands=number,
        deadline=deadline,
    ).id


def _entry(
    table: Table, realm: Realm, encounter_id: int | None, number: int, step: Step, kept: bool = True
) -> fast_sql.NewEntry:
    """Makes a step's row. An undo's own step is not `kept`: no undo takes back an undo."""
    undoable = kept and number and (step.patches or step.picture or step.rewinds or step.attack)
    # The patches hold what bookkeeping did. Narration needs only to know where a go ends.
    events = [e for e in step.events if isinstance(e, GoEnded) or not isinstance(e, Bookkeeping)]
    return fast_sql.NewEntry(
        realm_id=realm.id,
        room=table.room_id,
        encounter_id=encounter_id,
        command=number if undoable or step.command else 0,
        events=codec.encode(events),
        step=packing.pack(codec.encode_step(step)) if undoable else None,
    )


def _prune(encounter_id: int | None, number: int) -> None:
    fast_sql.drop_steps(encounter_id, max(1, number - REACH - _PRUNE_EVERY), number - REACH)


def _timed(schedule: Schedule) -> tuple[object, ...]:
    """Tells what is being timed, a go or a wait for answers, from any other."""
    if schedule.asked:
        return schedule.goes, len(schedule.declared), schedule.declared[-1].attack
    return schedule.goes, schedule.timer


def allow_for_downtime(table: Table) -> None:
    """Leaves time to answer a waiting attack, as nobody could while the server was down.

    If the clock was set back meanwhile, no more than the whole of a timer is left.
    """
    if not table.deadline or table.schedule.paused:
        return
    whole = table.schedule.timer
    if table.schedule.asked:
        whole = reaction_options.wait_in(registry.options_of(table.realm))
        table.deadline = max(table.deadline, time.time() + min(_GRACE, whole))
    table.deadline = min(table.deadline, time.time() + whole)


def move_deadline(table: Table, seconds_left: float) -> None:
    """Gives a running timer its deadline by a clock that has been set."""
    table.deadline = time.time() + seconds_left
    EncounterRow.objects.filter(id=table.encounter_id).update(deadline=table.deadline)


def _deadline(table: Table, after: Encounter, restart: bool) -> float | None:
    """When the wait for answers, or else the go, runs out. While paused, the seconds left."""
    old, schedule = table.schedule, after.schedule
    if schedule.asked:
        left = float(reaction_options.wait_in(after.scene.options))
    elif schedule.timer and schedule.up is not None and not schedule.stalled:
        left = float(schedule.timer)
    else:
        return None
    same_go = _timed(old) == _timed(schedule) and not restart
    if same_go and table.deadline is not None:
        if old.paused == schedule.paused:
            return table.deadline
        left = table.deadline if old.paused else min(left, max(0.0, table.deadline - time.time()))
    return left if schedule.paused else time.time() + left


def record(table: Table, events: Sequence[Event]) -> Entry:
    """Stores events that change no state, such as speech for a log."""
    encounter_id = table.encounter_id if table.schedule.running else None
    entry = _entry(table, table.realm, encounter_id, 0, Step(events=tuple(events)))
    return Entry.objects.create(**entry._asdict())


def load_dice(table: Table, faces: Sequence[int]) -> None:
    """Stores the faces that the next dice at this table will show."""
    LoadedDice.objects.update_or_create(room_id=table.room_id, defaults={"faces": list(faces)})
    table.loaded = tuple(faces)
