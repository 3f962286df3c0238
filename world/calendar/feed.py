"""An account's private iCalendar feed: the games of the realms that it belongs to now."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings

from ..access import membership
from ..lfg import times
from ..models.between_games.calendar import CalendarEvent, CalendarFeed
from ..output import links
from ..storage import registry
from ..things import Account
from . import agenda, dates, events


def address(account: Account, *, new: bool = False) -> str:
    """The feed's URL. A `new` one ends the old."""
    store = CalendarFeed.objects.update_or_create if new else CalendarFeed.objects.get_or_create
    row = store(account_id=account.id, defaults={"token": secrets.token_hex(20)})[0]
    return _url(row.token)


def known_address(account: Account) -> str:
    """The feed's URL, if the account has ever asked for one."""
    row = CalendarFeed.objects.filter(account=account.id).first()
    return _url(row.token) if row else ""


def _url(token: str) -> str:
    return links.page(f"calendar/{token}.ics")


@dataclass(frozen=True)
class Item:
    uid: str
    title: str
    where: str
    page: str
    starts: datetime
    hours: int
    changed: float
    revision: int = 0
    weekly: bool = False
    skipped: Sequence[datetime] = ()


def items(token: str) -> list[Item] | None:
    """What the feed with this token holds, or None if there is no such feed."""
    row = CalendarFeed.objects.filter(token=token, account__is_active=True).first()
    if row is None:
        return None
    realms = membership.realms_of(row.account)
    rows = CalendarEvent.objects.filter(realm__in=realms, cancelled=None).order_by("starts", "id")
    notices = (
        Item(
            uid=f"lfg-{posted.id}",
            title=f"{agenda.notice_title(posted)}: {posted.text}",
            where=posted.realm.title if posted.realm else "",
            page="calendar/",
            starts=datetime.fromtimestamp(posted.starts, UTC),
            hours=events.HOURS,
            changed=posted.starts,
        )
        for posted in agenda.dated_notices(row.account, realms)
    )
    return [*map(_item, rows), *notices]


def _item(event: CalendarEvent) -> Item:
    realm = registry.realm_by_id(event.realm_id)
    # Only a weekly game in a zone with a name can have its hour moved by summer time.
    named = event.weekly and "/" in event.zone and not event.zone.startswith("Etc/")
    first = (
        times.local(event.starts, event.zone)
        if named
        else datetime.fromtimestamp(event.starts, UTC)
    )
    return Item(
        uid=f"event-{event.id}",
        title=event.title,
        where=realm.title,
        page=f"realms/{realm.key}/calendar/",
        starts=first,
        hours=event.hours,
        changed=event.changed,
        revision=event.revision,
        weekly=event.weekly,
        skipped=[first + timedelta(weeks=week) for week in event.skipped],
    )


@lru_cache(maxsize=64)
def _zone_rules(zone: str, year: int) -> Any:
    from icalendar import Timezone

    return Timezone.from_tzid(
        zone, first_date=date(year - 1, 1, 1), last_date=date(year + 20, 1, 1)
    )


def write(found: Sequence[Item]) -> bytes:
    """The feed's text. It touches nothing of the game's, so a web thread may call it."""
    from icalendar import Calendar, Event

    feed, host = Calendar(), urlsplit(links.page("")).hostname
    feed.add("prodid", "-//evennia-hsr//calendar//EN")
    feed.add("version", "2.0")
    feed.add("x-wr-calname", settings.SERVERNAME)
    feed.add("x-published-ttl", "PT1H")
    zones: dict[str, int] = {}
    for item in found:
        if item.starts.tzinfo is not UTC:
            zones.setdefault(str(item.starts.tzinfo), item.starts.year)  # the earliest comes first
    for zone, year in zones.items():
        feed.add_component(_zone_rules(zone, year))
    for item in found:
        entry = Event()
        entry.add("uid", f"{item.uid}@{host}")
        entry.add("dtstamp", datetime.fromtimestamp(int(item.changed), UTC))
        entry.add("sequence", item.revision)
        entry.add("summary", item.title)
        entry.add("location", item.where)
        entry.add("url", links.page(item.page))
        entry.add("dtstart", item.starts)
        entry.add("dtend", item.starts + timedelta(seconds=item.hours * dates.HOUR))
        if item.weekly:
            entry.add("rrule", {"freq": "weekly"})
        for moment in item.skipped:
            entry.add("exdate", moment)
        feed.add_component(entry)
    return feed.to_ical()
