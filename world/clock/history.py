"""Takes back a change to a realm's clock, with all that it did to sheets, and puts it back."""

from collections.abc import Sequence

import msgspec
from django.db.models import Q, QuerySet

from ...game.clock import dates
from ...game.clock.passing import ClockMoved
from ...game.core.sheet import Sheet
from ...game.history import changes, patches
from ...game.history.patches import Conflict, Patch
from ...game.refusal import Refusal
from ...game.text.names import some_of
from ..access.callers import Caller
from ..encounters import history
from ..models.campaign.clock import ClockChange
from ..models.history import UndoRow
from ..models.play import Entry
from ..models.scenery import PeacetimeStep
from ..storage import registry
from . import moving
from .reworking import moved_on, rework

_PATCHES = msgspec.json.Decoder(list[Patch])
_NAMED = 200  # sheets; it is quicker to read all of a realm's than to name more in a query


def _changes(caller: Caller, undone: bool) -> QuerySet:
    """Selects the changes that stand, or those taken back, with the next to be turned first."""
    found = ClockChange.objects.filter(realm=caller.realm.id, undone=undone)
    return found.order_by("id" if undone else "-id")


def newer_than_the_fight(caller: Caller) -> int:
    """Counts the changes that `+undo` meets here before any other command."""
    return _made_here_lately(caller, undone=False) if caller.realm.clock else 0


def _made_here_lately(caller: Caller, undone: bool) -> int:
    table, rooms = caller.table, list(_changes(caller, undone).values_list("room", "at"))
    if not rooms or rooms[0][0] != table.room_id:
        return 0
    fought = Entry.objects.filter(
        encounter=table.encounter_id or 0, command__gt=0, undone_by=0, step__isnull=False
    )
    latest = fought.order_by("-command").values_list("at", flat=True).first()
    built = PeacetimeStep.objects.filter(room=table.room_id, undo=False, undone_by=0)
    latest = max(filter(None, (latest, *built.values_list("at", flat=True))), default=None)
    newer = [room == table.room_id and (latest is None or at > latest) for room, at in rooms]
    return [*newer, False].index(False)


def is_next_to_redo(caller: Caller) -> bool:
    """Whether `+redo` is for the clock: no older command here waits to be put back."""
    if not _made_here_lately(caller, undone=True):
        return False
    table, at = caller.table, _changes(caller, undone=True).values_list("at", flat=True)[0]
    scenery = PeacetimeStep.objects.filter(room=table.room_id, undone_by__gt=0, at__lt=at)
    if history.may_redo(table) and scenery.exists():
        return False
    undos = UndoRow.objects.filter(encounter=table.encounter_id or 0, good_at=table.commands)
    entries = undos.order_by("-id").values_list("marks", flat=True).first() or ()
    return not Entry.objects.filter(id__in=list(entries), at__lt=at).exists()


def take_back(caller: Caller, count: int = 1) -> None:
    """Undoes the realm's last `count` changes to its clock, wherever they were typed."""
    caller.require_referee("+clock/undo")
    if not (rows := list(_changes(caller, undone=False)[:count])):
        raise Refusal("rule", "There is no change of the clock to take back. See +clock.")
    _turn(caller, rows, back=True)


def put_back(caller: Caller) -> None:
    """Redoes the change that was last taken back, exactly as it was."""
    caller.require_referee("+clock/redo")
    if not (rows := list(_changes(caller, undone=True)[:1])):
        raise Refusal("rule", "There is nothing to put back. +clock/redo follows a +clock/undo.")
    _turn(caller, rows, back=False)


def _is_a_count(patch: Patch) -> bool:
    """A new wound that happens to equal what was healed is a later change, and no undoing."""
    return patch.path[0] in ("lost", "power_states")


def _turn(caller: Caller, rows: Sequence[ClockChange], back: bool) -> None:
    realm, clock = caller.realm, caller.realm.clock
    stored: list[dict[int, msgspec.Raw]] = []
    for row in rows:
        if clock != (row.after if back else row.before):
            raise Refusal("rule", "A realm file has set the clock since. Use +clock/set.")
        clock = row.before if back else row.after
        stored.append(msgspec.json.decode(row.patches, type=dict[int, msgspec.Raw]))
    rules, ids = registry.rules_of(realm).sheets, [row.id for row in rows]

    def turned(who: int, sheet: Sheet) -> Sheet:
        wanted: list[Patch] = []
        for own in (_PATCHES.decode(each[who]) for each in stored if who in each):
            wanted += [patch.inverse() for patch in reversed(own)] if back else own
        if not wanted:
            return sheet
        try:
            after = patches.apply(sheet, wanted, _is_a_count)
        except Conflict as conflict:
            later = some_of(list(dict.fromkeys(changes.label(p, rules) for p in conflict.paths)))
            raise Refusal(
                "rule",
                f"That would overwrite a later change to {later} on the sheet of {sheet.name}. "
                f"Nothing has changed. Take the later change back first: +sheet/history "
                f"{sheet.name}. To correct only the time, use +clock/set.",
            ) from None
        return after if rules.powers_fit(after) else rules.refit(sheet, after)

    def require_same_changes() -> None:
        if ids != list(_changes(caller, undone=not back).values_list("id", flat=True)[: len(ids)]):
            raise moved_on()

    touched = set[int]().union(*stored)
    which = Q(character__in=touched) if len(touched) <= _NAMED else Q()
    changed = rework(caller, which, turned, require_same_changes)
    moment = dates.read(clock) if clock else dates.START
    event = ClockMoved("undone" if back else "redone", str(moment), moment.written)

    def mark() -> None:
        ClockChange.objects.filter(id__in=ids).update(undone=back)

    moving.save(caller, clock, event, changed, "+clock/undo" if back else "+clock/redo", mark)
