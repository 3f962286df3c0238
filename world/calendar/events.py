"""Adds, moves and cancels the games on a realm's calendar, and tells its members."""

import re
import time
from collections.abc import Callable
from itertools import islice

from django.db import transaction
from django.db.models import Max

from ...game.refusal import Refusal
from ...game.text import names, prose
from ..access import blocks, membership, realm_entry
from ..access.callers import Caller
from ..lfg.clock import Clock
from ..models.between_games.calendar import CalendarEvent
from ..models.between_games.writing import RECOVERABLE
from ..models.realms import Realm
from ..notices import outbox
from ..notices.kinds import Kind
from ..storage import registry
from . import dates, reminders
from .dates import Sitting

HOURS = 4  # that a game lasts, unless its host says
MOST = 50  # games to come, in a realm
EACH_PLAYER = 5  # of those. A referee has no such limit
A_DAY = 50  # that one account adds


def label(event: CalendarEvent, here: Realm | None = None) -> str:
    """What someone in the realm `here` types to mean a game."""
    realm = registry.realm_by_id(event.realm_id)
    return str(event.number) if realm == here else f"{realm.key}:{event.number}"


def coming(realms: list[Realm], *, cancelled: bool = False) -> list[CalendarEvent]:
    """The games of these realms that have a date to come, the soonest first."""
    now = time.time()
    rows = CalendarEvent.objects.filter(realm__in=realms, cancelled__isnull=not cancelled)
    firsts = ((event, dates.next_played(event, now) or _first(event, now)) for event in rows)
    return [e for _, _, e in sorted((first.starts, e.id, e) for e, first in firsts if first)]


def _first(event: CalendarEvent, now: float) -> Sitting | None:
    return next(dates.sittings(event, now), None)


def realms_shown(caller: Caller) -> list[Realm]:
    """The caller's realm; or, outside any, all of theirs."""
    membership.reader(caller)
    return (
        membership.within_reach(caller) if membership.is_commons(caller.realm) else [caller.realm]
    )


def find(caller: Caller, typed: str, *, cancelled: bool = False) -> CalendarEvent:
    """Finds a game by its number, `realm:number` or title. With nothing typed, the next one."""
    realms, name = membership.split_realm(caller, typed)
    among = coming(realms_shown(caller) if name == typed else realms, cancelled=cancelled)
    if not name and among:
        return among[0]
    if re.fullmatch(r"#?[0-9]{1,9}", name):
        fits = [event for event in among if event.number == int(name.lstrip("#"))]
        fits = [event for event in fits if event.realm_id == caller.realm.id] or fits
    else:
        fits = names.matches(name, among, lambda event: event.title)
    if len(fits) > 1:
        offer = names.listing([label(event, caller.realm) for event in fits[:12]], "or")
        raise Refusal("ambiguous", f"That fits several games. Give the number: {offer}.")
    if not fits:
        which = f' "{name[: prose.TITLE]}"' * bool(name)
        what = "cancelled game" if cancelled else "game"
        raise Refusal("unknown", f"There is no {what}{which} on the calendar. See +event.")
    return fits[0]


def sitting_on(caller: Caller, event: CalendarEvent, day: str) -> Sitting:
    """Finds the date of a game that falls on a day such as `16 Jan`, by the caller's clock."""
    clock = Clock.of(caller.account)
    try:
        wanted = clock.read(f"{day} 23:59").date()
    except Refusal:
        raise Refusal(
            "usage", f'I cannot read "{day[:40]}" as a day to come. Try 16 Jan.'
        ) from None
    return _among(caller, event, lambda each: clock.at(each.starts).date() == wanted)


def sitting_at(caller: Caller, event: CalendarEvent, starts: int) -> Sitting:
    """Finds the date that a page showed. Refuses if the game has been moved since."""
    return _among(caller, event, lambda each: each.starts == starts)


def _among(caller: Caller, event: CalendarEvent, fits: Callable[[Sitting], bool]) -> Sitting:
    if found := next(filter(fits, islice(dates.sittings(event, time.time()), 60)), None):
        return found
    advice = f"See +event {label(event, caller.realm)}."
    raise Refusal("rule", f"{event.title} is not played then, or has been moved. {advice}")


def may_change(caller: Caller, event: CalendarEvent) -> bool:
    realm = registry.realm_by_id(event.realm_id)
    return event.host_id == caller.account.id or registry.is_referee(caller.account, realm)


def _require_host(caller: Caller, event: CalendarEvent) -> None:
    if not may_change(caller, event):
        raise Refusal("denied", f"{event.title} is not yours to change. Ask its host or a referee.")
    membership.require_open(registry.realm_by_id(event.realm_id))


def _require_space(caller: Caller, realm: Realm) -> None:
    there = coming([realm])
    if len(there) >= MOST:
        raise Refusal("limit", f"A calendar holds {MOST} games to come. Cancel one first.")
    own = sum(event.host_id == caller.account.id for event in there)
    if own >= EACH_PLAYER and not registry.is_referee(caller.account, realm):
        raise Refusal("limit", f"A player may have {EACH_PLAYER} games up. Cancel one first.")


def _hours(hours: int) -> int:
    if not 1 <= hours <= 24:
        raise Refusal("usage", "A game lasts from 1 to 24 hours.")
    return hours


@transaction.atomic
def add(
    caller: Caller, title: str, when: str, weekly: bool = False, hours: int | None = None
) -> CalendarEvent:
    """Puts a game on the calendar of the caller's realm, at a time by the caller's clock."""
    account, realm, now = membership.reader(caller), caller.realm, time.time()
    membership.require_open(realm)
    if not caller.referee:
        realm_entry.refuse_in_commons(realm, "+event/add")
    title, clock = prose.subject(title), Clock.of(account)
    starts, rows = clock.read(when).timestamp(), CalendarEvent.objects.filter(realm=realm.id)
    if same := rows.filter(title=title, starts=starts, weekly=weekly, cancelled=None).first():
        raise Refusal("rule", f"That is on the calendar already. See +event {same.number}.")
    _require_space(caller, realm)
    if CalendarEvent.objects.filter(host=account.id, made__gt=now - 86_400).count() >= A_DAY:
        raise Refusal("limit", f"The limit is {A_DAY} new games a day. Try again tomorrow.")
    last = rows.aggregate(last=Max("number"))["last"] or 0
    rows.filter(cancelled__lt=now - RECOVERABLE).delete()
    rows.filter(weekly=False, starts__lt=now - 3 * RECOVERABLE).delete()
    event = CalendarEvent(
        realm=realm,
        number=last + 1,
        title=title,
        host_id=account.id,
        starts=starts,
        hours=_hours(HOURS if hours is None else hours),
        zone=clock.zone,
        weekly=weekly,
        made=now,
    )
    _save(event)
    again = ", and then weekly" * weekly
    _tell(
        caller, event, starts, f"is on {{when}}{again}. Answer: +event/yes {label(event)}, or /no."
    )
    return event


@transaction.atomic
def change(
    caller: Caller,
    event: CalendarEvent,
    *,
    title: str = "",
    when: str = "",
    weekly: bool | None = None,
    hours: int | None = None,
) -> CalendarEvent:
    """Renames or moves a game. At a new time, everyone is asked afresh."""
    _require_host(caller, event)
    upcoming = _first(event, time.time())
    event.title = prose.subject(title) if title else event.title
    event.hours = event.hours if hours is None else _hours(hours)
    repeats = event.weekly if weekly is None else weekly
    if not when and repeats == event.weekly:
        _save(event)
        return event
    if when:
        clock = Clock.of(caller.account)
        event.starts, event.zone = clock.read(when).timestamp(), clock.zone
    elif upcoming := dates.next_played(event, time.time()) or upcoming:
        event.starts = upcoming.starts
    event.weekly, event.skipped = repeats, []
    _save(event)
    again = ", and then weekly" if repeats else ", once"
    _tell(caller, event, event.starts, f"is now on {{when}}{again}. See +event {label(event)}.")
    return event


@transaction.atomic
def call_off(
    caller: Caller, event: CalendarEvent, sitting: Sitting | None, off: bool = True
) -> str:
    """Cancels a game, or one week of it; or, without `off`, puts that back on."""
    _require_host(caller, event)
    state = "cancelled" if off else "back on"
    if sitting and event.weekly:
        if sitting.skipped != off:
            weeks = set(event.skipped) ^ {sitting.week}
            event.skipped = sorted(weeks)
            _save(event)
            _tell(caller, event, sitting.starts, f"is {state} for {{when}}.", f":{sitting.week}")
        return f"{event.title} is {state} for {Clock.of(caller.account).show(sitting.starts)}."
    if not off:
        _require_space(caller, registry.realm_by_id(event.realm_id))
    event.cancelled = time.time() if off else None
    _save(event)
    first = _first(event, time.time())
    onward = "from {when} on" if event.weekly else "for {when}"
    _tell(caller, event, first.starts if first else event.starts, f"is {state}, {onward}.")
    return f"{event.title} is {state}."


def _save(event: CalendarEvent) -> None:
    event.changed, event.revision = time.time(), event.revision + 1
    event.remind_at = reminders.next_due(event, time.time())
    event.save()
    outbox.withdraw(reminders.topic(event))
    transaction.on_commit(lambda: reminders.wind(event))


def _tell(caller: Caller, event: CalendarEvent, starts: float, news: str, part: str = "") -> None:
    """Tells the other members, each with `{when}` by their own clock."""
    realm = registry.realm_by_id(event.realm_id)
    deaf = {caller.account.id}
    if not registry.is_referee(caller.account, realm):
        deaf |= blocks.blocker_ids(caller.account)
    for account in membership.audience(realm):
        if account.id not in deaf:
            words = news.replace("{when}", Clock.of(account).show(starts))
            outbox.notify(
                account,
                f"{event.title} ({realm.title}) {words}",
                realm=realm,
                kind=Kind.EVENTS,
                topic=f"event:{event.id}{part}",
                subject=f"{realm.title}: {event.title}",
                page=f"realms/{realm.key}/calendar/",
                keep=not membership.is_commons(realm),  # its hearers may be hundreds
            )
