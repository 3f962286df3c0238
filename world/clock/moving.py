"""Sets and advances a realm's clock, and saves that together with every sheet that it changes."""

from collections.abc import Callable
from functools import reduce
from operator import or_

from django.db import transaction
from django.db.models import Q

from ...game.clock import dates, passing
from ...game.clock.dates import Moment
from ...game.clock.passing import ClockMoved
from ...game.core.sheet import Sheet
from ...game.core.state import Scene
from ...game.moves.settling import Settle
from ...game.refusal import Refusal
from ..access.callers import Caller
from ..encounters import actions
from ..models.campaign.clock import ClockChange
from ..models.play import FORMAT
from ..models.realms import Realm
from ..storage import codec, journal, registry, sheet_changes, sheets, tables
from . import news
from .reworking import Changed, rework

KEPT = 20  # changes that can be taken back
_AGEING = ("lost", "effects", "marks", "power_states")  # a sheet without these has nothing to age


def now_in(realm: Realm) -> Moment:
    """Gives the time in a realm. It is Day 1, 00:00 until a referee moves it."""
    return dates.read(realm.clock) if realm.clock else dates.START


def set_to(caller: Caller, text: str, why: str = "") -> None:
    """Says what time it is. No time passes, so no sheet changes."""
    caller.require_referee("+clock/set")
    moment = dates.read(text, now_in(caller.realm))
    _move(caller, moment, ClockMoved("set", str(moment), moment.written, why=why), {})


def advance(caller: Caller, seconds: int, why: str = "", anyway: bool = False) -> None:
    """Lets time pass for every sheet in the realm."""
    caller.require_referee("+clock/advance")
    realm, table = caller.realm, caller.table

    def require_peace() -> None:
        fights = () if anyway else tables.running(realm)
        if others := [each for each in fights if each.room_id != table.room_id]:
            raise Refusal(
                "rule",
                f"There is a fight in {others[0].room.key}, and time would heal those in it. "
                "End it first, or type +clock/advance/anyway.",
            )

    require_peace()
    start = now_in(realm)
    end, scene, dice = start.later(seconds), Scene(options=registry.options_of(realm)), table.dice()

    def aged(who: int, sheet: Sheet) -> Sheet:
        return passing.after_time(sheet, who, scene, dice, start.seconds, end.seconds)

    changed = rework(caller, _ageing(), aged, require_peace)
    _move(caller, end, ClockMoved("advanced", str(end), end.written, seconds, why), changed)


def _ageing() -> Q:
    """Selects only the sheets that time might change, which in a big realm are few."""
    played = reduce(or_, (Q(data__contains=f'"{field}":') for field in _AGEING))
    return played | Q(format__lt=FORMAT)


def _move(caller: Caller, moment: Moment, event: ClockMoved, changed: Changed) -> None:
    realm = caller.realm

    def keep() -> None:
        earlier = ClockChange.objects.filter(realm=realm.id)
        old = earlier.filter(undone=False).order_by("-id").values_list("id", flat=True)[KEPT - 1 :]
        earlier.filter(Q(undone=True) | Q(id__in=list(old))).delete()
        ClockChange.objects.create(
            realm_id=realm.id,
            room=caller.table.room_id,
            before=realm.clock,
            after=moment.written,
            patches=codec.encode({who: each.patches for who, each in changed.items()}),
        )

    save(caller, moment.written, event, changed, "+clock/advance", keep)


def save(
    caller: Caller,
    clock: str,
    event: ClockMoved,
    changed: Changed,
    command: str,
    also: Callable[[], None],
) -> None:
    """Commits a new time and the changed sheets, tells of them, and lets any fight take note."""
    realm = caller.realm
    seats = (tables.seat_of(who) for who in changed)
    fights = {seat.room_id: seat for seat in seats if seat and seat.realm == realm}
    with transaction.atomic():
        also()
        Realm.objects.filter(id=realm.id).update(clock=clock)
        sheets.save(realm, {who: each.after for who, each in changed.items()})
        told = {who: each.for_its_history for who, each in changed.items()}
        sheet_changes.record(realm, sheet_changes.Cause(actions.author(caller), command), told)
        for table in (fights | {caller.table.room_id: caller.table}).values():
            journal.record(table, [event])
        transaction.on_commit(registry.forget)
        news.tell(caller, event, changed)
    for table in fights.values():
        actions.perform(Caller.server(table.realm, table.room), Settle())
