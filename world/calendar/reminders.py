"""Reminds players of a game a day before it, an hour before, and as it starts.

The next moment is stored with the game, and moves on in the transaction that sends the notices.
"""

import time

from django.db import DatabaseError, transaction
from evennia.accounts.models import AccountDB
from evennia.utils import logger

from ..access import membership
from ..lfg.clock import Clock
from ..models.between_games.calendar import CalendarEvent
from ..notices import outbox, timers
from ..notices.kinds import Kind
from ..storage import registry
from . import answers, dates
from .dates import HOUR, Sitting

LEADS = (24 * HOUR, HOUR, 0)
_LATE = 600  # seconds after the start, past which a reminder that was missed is dropped
_RETRY = 60


def start() -> None:
    """Sets each game's alarm. One that came due while the server was down rings at once."""
    for event in CalendarEvent.objects.exclude(remind_at=None):
        wind(event)


def topic(event: CalendarEvent) -> str:
    return f"event:{event.id}:soon"


def next_due(event: CalendarEvent, after: float) -> float | None:
    """When the first reminder after a moment is due."""
    sitting = dates.next_played(event, after, unstarted=True)
    return sitting and next(
        sitting.starts - lead for lead in LEADS if sitting.starts - lead > after
    )


def wind(event: CalendarEvent) -> None:
    timers.ring_at(("event", event.id), event.remind_at, _ring)


def _ring(key: tuple[str, int]) -> None:
    try:
        with transaction.atomic():
            if event := CalendarEvent.objects.filter(id=key[1]).exclude(remind_at=None).first():
                _remind(event, time.time())
    except DatabaseError as fault:
        logger.log_err(f"A reminder of a game will be tried again: {fault}")
        timers.ring_in(key, _RETRY, _ring)


def _remind(event: CalendarEvent, now: float) -> None:
    if now >= event.remind_at:
        outbox.withdraw(topic(event))
        sitting = dates.next_played(event, max(now - _LATE, event.remind_at - 1), unstarted=True)
        if sitting and sitting.starts - now <= LEADS[0]:
            _send(sitting, sitting.starts - now)
        event.remind_at = next_due(event, now)
        event.save(update_fields=["remind_at"])
    transaction.on_commit(lambda: wind(event))


def _send(sitting: Sitting, left: float) -> None:
    """Tells all who have not said no. At the start, only those who are connected."""
    event, realm = sitting.event, registry.realm_by_id(sitting.event.realm_id)
    said = {account: answer for account, (_, answer) in answers.given([sitting])[sitting].items()}
    keen = [account for account, answer in said.items() if answer != "no"][: membership.CROWD]
    everyone = {*membership.audience(realm), *AccountDB.objects.filter(id__in=keen)}
    for account in () if realm.archived else everyone:
        if said.get(account.id) == "no" or (left <= 0 and not account.sessions.count()):
            continue
        when = "starts now" if left <= 0 else f"is on {Clock.of(account).show(sitting.starts)}"
        ask = f" Answer: +event/yes {realm.key}:{event.number}, or /no."
        outbox.notify(
            account,
            f"Reminder: {event.title} ({realm.title}) {when}."
            + ask * (account.id not in said and left > 0),
            realm=realm,
            kind=Kind.EVENTS,
            topic=topic(event),
            subject=f"Reminder: {event.title}",
            page=f"realms/{realm.key}/calendar/",
            keep=False,  # logging in says what is coming up, as things then stand
        )
