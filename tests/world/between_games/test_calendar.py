import time
from datetime import UTC, datetime

import pytest
from dateutil.rrule import rrulestr
from evennia_hsr.world import home
from evennia_hsr.world.calendar import events, feed, reminders, screens
from evennia_hsr.world.models.between_games.calendar import CalendarEvent
from evennia_hsr.world.notices import outbox, timers
from evennia_hsr.world.realms import members
from icalendar import Calendar
from twisted.internet.task import Clock


@pytest.fixture
def march(now, ref, ada):
    """New York's clocks go forward on 9 March 2031, and London's on the 30th."""
    now("2031-03-03T12:00Z")
    ref.does("+event/zone New York", "+event/add Sat 7pm, weekly, 3 hours=Game night")
    ada.does("+event/zone London")


def starts(typist):
    return [date["starts"] for date in typist("+event 1")["dates"]]


def in_feed(typist):
    token = typist("+event/feed")["url"].rpartition("/")[2].removesuffix(".ics")
    return Calendar.from_ical(feed.write(feed.items(token)))


def test_a_weekly_game_keeps_its_hosts_hour(march, ref, ada, now):
    assert starts(ref)[:2] == ["2031-03-08T19:00:00-05:00", "2031-03-15T19:00:00-04:00"]
    assert starts(ada)[:2] == ["2031-03-09T00:00:00+00:00", "2031-03-15T23:00:00+00:00"]
    now("2031-10-28T12:00Z")
    assert starts(ref)[:2] == ["2031-11-01T19:00:00-04:00", "2031-11-08T19:00:00-05:00"]


def test_an_answer_is_for_one_date_at_one_time(march, ref, ada, now):
    ada.does("+event/no", "+event/yes", "+event/maybe game=15 Mar")
    assert [(d["yes"], d["maybe"], d["no"]) for d in ref("+event 1")["dates"][:3]] == [
        ([ada.name], [], []),
        ([], [ada.name], []),
        ([], [], []),
    ]
    assert ada.code("+event/yes 1=14 Mar") == "rule"
    assert ada.code("+event/move 1=Sun 7pm") == ada.code("+event/cancel 1") == "denied"
    ref.does("+event/move 1=Sun 7pm")
    assert ada("+event 1")["answer"] is None
    assert "is now on Sun 9 Mar 23:00 GMT" in outbox.collect(ada.account)[-1].blocks[0]


def test_a_week_or_a_game_is_cancelled_and_restored(march, ref, ada):
    ref.does("+event/cancel 1=8 Mar", "+event/cancel 1=8 Mar")
    assert ada("+agenda")["next_game"]["starts"] == "2031-03-15T23:00:00+00:00"
    ref.does("+event/cancel 1")
    assert ada("+event")["events"] == in_feed(ada).walk("VEVENT") == []
    ref.does("+event/restore 1", "+event/restore 1=8 Mar")
    assert ada("+event")["events"][0]["starts"] == "2031-03-09T00:00:00+00:00"


def test_the_feed_expands_to_the_same_dates(march, ref, ada):
    title = "Dice, tea; \\n END:VEVENT <b>"
    ref.does(f"+event/rename 1={title}", "+event/cancel 1=22 Mar", "+lfg/game Sun 1pm=Join us")
    calendar = in_feed(ada)
    game, posted = calendar.walk("VEVENT")
    assert game["summary"] == title and "Join us" in posted["summary"]
    assert [zone["tzid"] for zone in calendar.walk("VTIMEZONE")] == ["America/New_York"]
    weeks = rrulestr(game["rrule"].to_ical().decode(), dtstart=game["dtstart"].dt)[:3]
    assert [f"{week.astimezone(UTC):%d %H}" for week in weeks] == ["09 00", "15 23", "22 23"]
    assert [each.dt for each in game["exdate"].dts] == [weeks[2]]
    assert [each["text"] for each in ada("+event")["notices"]] == ["Join us"]
    ada.does(f"+lfg/join {ada('+event')['notices'][0]['number']}")
    members.kick(ref.caller, [ada.account])
    assert in_feed(ada).walk("VEVENT") == [] and not (
        home.of(ada.account).game or home.of(ada.account).notice
    )
    ref.does(f"+lfg/cancel {ref('+event')['notices'][0]['number']}")


def test_a_new_address_ends_the_old(ada):
    old = ada("+event/feed")["url"]
    assert ada("+event/feed")["url"] == old != ada("+event/feed new")["url"]
    assert feed.items(old.rpartition("/")[2].removesuffix(".ics")) is None


def test_each_reminder_comes_once_even_across_a_restart(march, ref, ada, bo, now, monkeypatch):
    sent, clock = [], Clock()
    monkeypatch.setattr(timers, "_clock", clock)
    monkeypatch.setattr(timers, "_alarms", {})
    monkeypatch.setattr(outbox, "notify", lambda who, text, **_: sent.append((who.username, text)))
    bo.does("+event/no")
    CalendarEvent.objects.exclude(realm=ref.realm).delete()

    def restart_at(iso):
        sent.clear()
        now(iso)
        reminders.start()
        clock.advance(0)
        return dict(sent)

    assert restart_at("2031-03-07T23:59Z") == {}
    told = restart_at("2031-03-08T09:00Z")
    assert told.keys() == {ref.name, ada.name} and "Sun 9 Mar 00:00 GMT" in told[ada.name]
    assert restart_at("2031-03-08T09:01Z") == {}
    assert [bool(screens.coming_up(each.account)) for each in (ada, bo)] == [True, False]
    assert restart_at("2031-03-08T23:00Z").keys() == {ref.name, ada.name}
    assert restart_at("2031-03-12T00:00Z") == {}  # that game is over
    due = clock.getDelayedCalls()[0].getTime() + time.time()
    assert due == datetime.fromisoformat("2031-03-14T23:00Z").timestamp()


def test_limits_and_bad_input(march, ref, ada, monkeypatch):
    monkeypatch.setattr(events, "EACH_PLAYER", 1)
    ada.does("+event/add tomorrow 8pm=Side scene")
    bad = {
        "+event/add Fri 8pm=Another": "limit",
        "+event/add someday=Title": "usage",
        "+event/add 30 Mar 1:30am=In the gap": "usage",
        "+event/move 2=Fri 8pm, 0 hours": "usage",
        "+event/yes 9": "unknown",
    }
    assert {line: ada.code(line) for line in bad} == bad
    assert ref.code("+event/add Sat 7pm, weekly=Game night") == "rule"
