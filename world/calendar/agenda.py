"""What one reader sees of a calendar: each game's next dates, and the dated notices of `+lfg`."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from django.db.models import Q

from ..access import membership
from ..lfg.clock import Clock
from ..models.between_games.calendar import CalendarEvent
from ..models.lfg import Notice
from ..models.realms import Ban, Realm
from ..storage import registry
from ..things import Account
from . import answers, dates, events
from .answers import ANSWERS, Answer
from .dates import Sitting

WEEKS = 4  # of a weekly game that are shown


@dataclass(frozen=True)
class Date:
    sitting: Sitting
    when: str  # by the reader's clock
    own: Answer | None
    names: dict[Answer, list[str]]


@dataclass(frozen=True)
class Entry:
    event: CalendarEvent
    realm: Realm
    dates: list[Date]

    @property
    def next(self) -> Date:
        """The first date that is on."""
        return next((each for each in self.dates if not each.sitting.skipped), self.dates[0])


def entries(account: Account, found: Sequence[CalendarEvent]) -> list[Entry]:
    """These games with their next dates and answers."""
    now, clock = time.time(), Clock.of(account)
    shown = {event: list(islice(dates.sittings(event, now), WEEKS)) for event in found}
    for event, sittings in shown.items():
        if (played := dates.next_played(event, now)) and played not in sittings:
            sittings.append(played)
    said = answers.given([each for sittings in shown.values() for each in sittings])

    def date(sitting: Sitting) -> Date:
        given = said[sitting]
        named: dict[Answer, list[str]] = {
            answer: [n for n, a in given.values() if a == answer] for answer in ANSWERS
        }
        own = given[account.id][1] if account.id in given else None
        return Date(sitting, clock.show(sitting.starts), own, named)

    return [
        Entry(event, registry.realm_by_id(event.realm_id), list(map(date, sittings)))
        for event, sittings in shown.items()
        if sittings
    ]


def own_games(account: Account) -> list[tuple[Entry, Date]]:
    """The account's next date of each game that it has not declined, the soonest first."""
    found = []
    for entry in entries(account, events.coming(membership.realms_of(account))):
        on = (date for date in entry.dates if not date.sitting.skipped and date.own != "no")
        if date := next(on, None):
            found.append((entry, date))
    return sorted(found, key=lambda pair: pair[1].sitting.starts)


def dated_notices(account: Account, realms: Sequence[Realm] | None) -> list[Notice]:
    """Those of these realms and those that the account is on; or with None, all on the board."""
    rows = Notice.objects.filter(expires__gt=time.time()).exclude(starts=None)
    if realms is not None:
        own = Q(account=account.id) | Q(signups__account=account.id)
        rows = rows.filter(own | Q(realm__in=realms)).distinct()
    rows = rows.exclude(realm__in=Ban.objects.filter(account=account.id).values("realm"))
    return list(rows.select_related("account", "realm").order_by("starts", "id"))


def notice_title(posted: Notice) -> str:
    who = posted.account.username
    return f"{who} runs {posted.realm.title}" if posted.realm else f"{who} wants a game"
