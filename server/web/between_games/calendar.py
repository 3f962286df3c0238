"""The calendar's page, and its private feed."""

import time
from typing import Any

from django import forms
from django.http import Http404, HttpResponse

from ....world.access import membership
from ....world.access.callers import Caller
from ....world.calendar import agenda, answers, events, feed
from ....world.calendar.dates import Sitting
from ....world.lfg import board, times
from ....world.lfg.clock import Clock
from ....world.models.between_games.calendar import CalendarEvent
from ..pages import Request, in_game, page, signed_in_page
from ..realms.visits import Button, Deed, Question, carry_out, deeds, visit
from .writing import hidden_number, member_visit, show_in

_WHEN = "Such as Sat 7pm, or 9 Jan 19:30."


class Add(Deed):
    do = "add"
    title = forms.CharField()
    when = forms.CharField(help_text=_WHEN, max_length=100)
    hours = forms.IntegerField(label="Hours that it lasts", required=False, initial=events.HOURS)
    weekly = forms.BooleanField(label="Every week", required=False)

    def act(self, caller: Caller, **values: Any) -> str:
        event = events.add(caller, **values)
        return f"{event.title} is on the calendar: {Clock.of(caller.account).show(event.starts)}."


class OnGame(Deed):
    """Base of the forms that act on a game, or on the date of it that their page showed."""

    game = forms.CharField(widget=forms.HiddenInput, max_length=100)
    starts = hidden_number(required=False)

    def event(self, caller: Caller, cancelled: bool = False) -> CalendarEvent:
        return events.find(caller, self.cleaned_data["game"], cancelled=cancelled)

    def sitting(self, caller: Caller) -> Sitting:
        return events.sitting_at(caller, self.event(caller), self.cleaned_data["starts"])


class Answer(OnGame, Button):
    do = "answer"
    answer = forms.ChoiceField(choices=[(each, each) for each in answers.ANSWERS])

    def act(self, caller: Caller, **values: Any) -> str:
        return answers.give(caller, self.sitting(caller), values["answer"])


class Change(OnGame):
    do = "change"
    title = forms.CharField()
    when = forms.CharField(label="Move it to", required=False, help_text=_WHEN, max_length=100)
    hours = forms.IntegerField(label="Hours that it lasts")
    weekly = forms.BooleanField(label="Every week", required=False)

    def act(self, caller: Caller, **values: Any) -> str:
        wanted = {name: values[name] for name in ("title", "when", "hours", "weekly")}
        return f"{events.change(caller, self.event(caller), **wanted).title} is changed."


class Cancel(OnGame, Button):
    do = "cancel"

    def act(self, caller: Caller, **values: Any) -> str:
        sitting = self.sitting(caller) if values["starts"] else None
        return events.call_off(caller, self.event(caller), sitting)


class Restore(OnGame, Button):
    do = "restore"

    def act(self, caller: Caller, **values: Any) -> str:
        sitting = self.sitting(caller) if values["starts"] else None
        return events.call_off(caller, self.event(caller, not sitting), sitting, off=False)


class Zone(Deed):
    do = "zone"
    zone = forms.CharField(label="A large city on your time", max_length=100)

    def act(self, caller: Caller, **values: Any) -> str:
        clock = Clock(board.choose_zone(caller, values["zone"]))
        return f"Your time zone is {clock}, where it is {times.show(clock.at(time.time()))}."


class Feed(Button):
    do = "feed"
    new = forms.BooleanField(required=False)

    def question(self, caller: Caller, **values: Any) -> Question | None:
        lines = ["The old address stops working, in every app that has it."]
        return Question("Make a new address?", lines, "Make a new one") if values["new"] else None

    def act(self, caller: Caller, **values: Any) -> str:
        feed.address(caller.account, new=values["new"])
        return "Your private address is below, under Subscribe."


def _calendar(caller: Caller) -> dict[str, Any]:
    account, realms = caller.account, events.realms_shown(caller)
    clock, everywhere = Clock.of(account), membership.is_commons(caller.realm)
    notices = agenda.dated_notices(account, None if everywhere else realms)
    cancelled = events.coming(realms, cancelled=True)
    return {
        "games": [
            {"entry": entry, "label": events.label(entry.event)}
            | {"host": events.may_change(caller, entry.event)}
            for entry in agenda.entries(account, events.coming(realms))
        ],
        "cancelled": [(e, events.label(e)) for e in cancelled if events.may_change(caller, e)],
        "notices": [(n, clock.show(n.starts), agenda.notice_title(n)) for n in notices],
        "own_realms": realms[1:],
        "everywhere": everywhere,
        "clock": str(clock),
        "feed": feed.known_address(account),
    }


@signed_in_page
def calendar(request: Request, key: str | None = None) -> HttpResponse:
    """Shows a realm's games, or all the visitor's."""
    caller = member_visit(request, key) if key else visit(request)
    offered = deeds(request, Add, Answer, Change, Cancel, Restore, Zone, Feed)
    if response := carry_out(request, caller, offered):
        return response
    shown = in_game(_calendar, caller)
    for game in (each for each in shown["games"] if each["host"]):
        event, label = game["entry"].event, game["label"]
        initial = {
            "game": label,
            "title": event.title,
            "hours": event.hours,
            "weekly": event.weekly,
        }
        resent = offered["change"].is_bound and request.POST.get("game") == label
        game["form"] = offered["change"] if resent else Change(initial=initial)
        game["form"].auto_id = f"change-{event.id}-%s"
    return show_in(request, caller, "calendar", forms=offered, **shown)


@page
def private_feed(request: Request, token: str) -> HttpResponse:
    """The address is all the right that a calendar app has."""
    if (items := in_game(feed.items, token)) is None:
        raise Http404
    return HttpResponse(feed.write(items), content_type="text/calendar; charset=utf-8")
