"""The calendar as messages, with each time by the reader's own clock."""

import time
from typing import Any

from ...game.text.names import some_of
from ..access import membership
from ..access.callers import Caller
from ..lfg import times
from ..lfg.clock import Clock
from ..models.between_games.calendar import CalendarEvent
from ..output.messages import Block, Detail, Heading, Message, notice
from ..things import Account
from . import agenda, events
from .agenda import Date, Entry

_SOON = 2 * 86_400


def _answers(date: Date) -> str:
    if date.sitting.skipped:
        return "Cancelled."
    said = [f"{answer.title()}: {some_of(who)}." for answer, who in date.names.items() if who]
    return " ".join(said + ["You have not answered."] * (date.own is None))


def _date_object(date: Date, clock: Clock) -> dict[str, Any]:
    head = {"starts": clock.iso(date.sitting.starts), "cancelled": date.sitting.skipped}
    return head | {"answer": date.own, **date.names}


def entry_object(entry: Entry, clock: Clock, date: Date | None = None) -> dict[str, Any]:
    event = entry.event
    return {
        "number": event.number,
        "realm": entry.realm.key,
        "title": event.title,
        "weekly": event.weekly,
        "hours": event.hours,
        **_date_object(date or entry.next, clock),
        "dates": [_date_object(each, clock) for each in entry.dates],
    }


def _head(caller: Caller, entry: Entry) -> str:
    elsewhere = f" ({entry.realm.title})" * (entry.realm != caller.realm)
    when = entry.next.when + ", weekly" * entry.event.weekly
    return f"{events.label(entry.event, caller.realm)}. {when}: {entry.event.title}{elsewhere}"


def calendar_message(caller: Caller, *, cancelled: bool = False) -> Message:
    """Makes the screen of `+event`."""
    realms, clock = events.realms_shown(caller), Clock.of(caller.account)
    everywhere = membership.is_commons(caller.realm)
    found = agenda.entries(caller.account, events.coming(realms, cancelled=cancelled))
    notices = (
        [] if cancelled else agenda.dated_notices(caller.account, None if everywhere else realms)
    )
    title = "Your calendar" if everywhere else f"Calendar of {caller.realm.title}"
    blocks: list[Block] = [Heading("Cancelled games" if cancelled else title)]
    for entry in found:
        blocks += [_head(caller, entry), *[Detail(_answers(entry.next))] * (not cancelled)]
        if off := [clock.day(d.sitting.starts) for d in entry.dates if d.sitting.skipped]:
            blocks.append(Detail(f"Cancelled for {some_of(off)}."))
    if not found:
        advice = " Add one: +event/add Sat 7pm, weekly=Game night" * (not everywhere)
        blocks.append("There are none." if cancelled else f"No game is planned.{advice}")
    elif not cancelled:
        blocks.append("Answer with +event/yes <number>, /maybe or /no.")
    if notices:
        blocks.append(Heading("From the +lfg board"))
    for posted in notices:
        head = f"+lfg {posted.id}. {clock.show(posted.starts)}: {agenda.notice_title(posted)}."
        blocks += [head, Detail(posted.text)]
    blocks.append(f"Times are for {clock}: see +event/zone.")
    fields = {
        "zone": clock.zone,
        "events": [entry_object(entry, clock) for entry in found],
        "notices": [
            {"number": n.id, "starts": clock.iso(n.starts), "text": n.text} for n in notices
        ],
    }
    return Message("events", blocks, fields)


def event_message(caller: Caller, event: CalendarEvent, *first: str) -> Message:
    """Shows a game's next dates and their answers, after any lines in `first`."""
    clock, blocks = Clock.of(caller.account), list[Block](first)
    [entry] = agenda.entries(caller.account, [event])
    kept = f" Its hour follows the clocks of {times.zone_name(event.zone)}." * event.weekly
    blocks += [_head(caller, entry), Detail(f"It lasts {event.hours} h.{kept}")]
    blocks += [Detail(f"{date.when}. {_answers(date)}") for date in entry.dates]
    return Message("event", blocks, entry_object(entry, clock))


def coming_up(account: Account) -> list[Message]:
    """Reminds someone who logs in of their games in the next two days."""
    now, lines = time.time(), []
    for entry, date in agenda.own_games(account):
        if date.sitting.starts < now + _SOON:
            ask = f" Answer: +event/yes {events.label(entry.event)}, or /no." * (not date.own)
            lines.append(
                f"Reminder: {entry.event.title} ({entry.realm.title}) is on {date.when}.{ask}"
            )
    return [notice(line, type="news") for line in lines[:5]]
