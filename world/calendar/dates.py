"""The dates on which a game is played. A weekly one keeps its hour on its host's clocks."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from itertools import count

from ..lfg import times
from ..models.between_games.calendar import CalendarEvent

HOUR = 3_600
WEEK = 7 * 24 * HOUR


@dataclass(frozen=True)
class Sitting:
    """One date of a game."""

    event: CalendarEvent
    week: int  # counted from 0
    starts: int  # Unix time

    @property
    def ends(self) -> int:
        return self.starts + self.event.hours * HOUR

    @property
    def skipped(self) -> bool:
        return self.week in self.event.skipped


def in_week(event: CalendarEvent, week: int) -> Sitting:
    """Adding weeks to a local time keeps its hour, across summer time too."""
    moment = times.local(event.starts, event.zone) + timedelta(weeks=week)
    return Sitting(event, week, int(moment.timestamp() if week else event.starts))


def sittings(event: CalendarEvent, since: float) -> Iterator[Sitting]:
    """Each date that has not ended by `since`, skipped or not. A weekly game's have no end."""
    weeks = count(max(0, int((since - event.starts) // WEEK) - 1)) if event.weekly else [0]
    return (each for week in weeks if (each := in_week(event, week)).ends > since)


def next_played(event: CalendarEvent, since: float, *, unstarted: bool = False) -> Sitting | None:
    """The next date that is on. It may be under way, unless it must be `unstarted`."""
    played = (each for each in sittings(event, since) if not each.skipped)
    if event.cancelled:
        return None
    return next((each for each in played if each.starts > since or not unstarted), None)
