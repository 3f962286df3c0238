"""The log editor drops nothing, and publishes only what the referee has been shown."""

import re
from types import SimpleNamespace

import pytest
from evennia_hsr.game.core.event import Who
from evennia_hsr.world.cambots import recording
from evennia_hsr.world.models.logs import Log
from evennia_hsr.world.narration.spoken import Spoke

from tests.server.web.browsing import Page, text


@pytest.fixture
def log(new_realm, people):
    """A log of three lines that is still recording."""
    realm = new_realm()
    row = recording.begin(realm.room)
    url = f"/hsr/logs/{row.id}/"

    def say(*lines, channel="room"):
        for words in lines:
            recording.record(realm.room, Spoke(Who(0, "Ada"), "emit", words, channel))

    say("Oen.", "Two.", "Three.")
    return SimpleNamespace(
        say=say,
        url=url,
        edit=lambda query="": Page(people.referee, f"{url}edit/{query}"),
        public=lambda: text(people.nobody.get(f"{url[:-1]}.txt")).split("\n\n"),
        row=lambda: Log.objects.get(id=row.id),
    )


def ticks(page):
    return page.sends("Cut ticked")[1].get("lines", [])


def test_a_typed_title_and_correction_are_published(log):
    log.edit("?line=1").press("Publish", title="The Bank Job", words="One.", heading="Dawn")
    title, *lines = log.public()
    assert title.startswith("The Bank Job")
    assert lines == ["== Dawn ==", "One.", "Two.", "Three.\n"]


def test_ticks_outlast_editing_and_a_correction_outlasts_a_cut(log):
    page = log.edit().press("Edit", lines=["2", "3"])
    assert ticks(page) == ["2", "3"] and page.url.endswith("#line-1")
    page = page.press("Cut ticked", words="One.")
    assert "Cut 2 lines. Line 1 is saved." in page and ticks(page) == []
    page.press("Publish")
    assert log.public()[1:] == ["One.\n"]


def test_a_correction_outlasts_restoring_its_own_line(log):
    log.edit().press("Cut ticked", lines="1")
    log.edit("?line=1").press("Restore ticked", lines="1", words="One.").press("Publish")
    assert log.public()[1] == "One."


def test_a_refusal_keeps_all_that_was_typed_and_ticked(log):
    typed = {"title": "Mine", "words": "One.", "lines": ["2"]}
    for button, fault, reason in (
        ("Publish", {}, "Ticked, but not cut: 2."),
        ("Cut ticked", {"heading": "x" * 101}, "The limit is"),
        ("Cut ticked", {"lines": []}, "Tick the lines first."),
    ):
        page = log.edit("?line=1").press(button, **typed | fault)
        values = page.sends(button)[1]
        assert reason in page and (values["title"], values["words"]) == (["Mine"], ["One."])
        assert ticks(page) == (typed | fault)["lines"]
    assert not log.row().published and not log.row().revisions.exists()


def test_discard_drops_the_open_line_and_nothing_else(log):
    page = log.edit("?line=1").press("Discard", words="No.", title="Kept", lines="3")
    assert "No." not in page and (log.row().title, ticks(page)) == ("Kept", ["3"])


def test_the_place_and_the_ticks_outlast_paging_and_a_preview(log, people):
    log.say(*map(str, range(4, 204)))
    page = log.edit().press("Next page", lines=["2", "3"])
    assert "Ticked on other pages: 2-3" in page
    preview = page.press("Preview", lines=[*ticks(page), "202"])
    [back] = re.findall(r'href="([^"]*/edit/[^"]*)"', preview.text)
    page = Page(people.referee, back).press("Cut ticked")
    assert "Cut 3 lines." in page and page.url.endswith("?page=2#line-202")


def test_another_referees_correction_is_not_overwritten(log):
    mine = log.edit("?line=1")
    log.edit("?line=1").press("Save the line", words="One.", title="Theirs")
    assert "Theirs is: One." in mine.press("Save the line", words="Uno.")
    mine.press("Cut ticked", lines="2")
    assert (log.row().title, log.row().revisions.exclude(words="").get().words) == (
        "Theirs",
        "One.",
    )


def test_lines_recorded_since_the_page_was_drawn_are_shown_first(log):
    page = log.edit()
    log.say("Pizza?", channel="ooc")
    log.say("My address is")
    page = page.press("Publish", title="Kept")
    assert "not published yet" in page and page.url.endswith("#line-5")
    assert page.text.count(">new<") == 1 and "My address is" in page
    assert (log.row().published, log.row().recording, log.row().title) == (None, False, "Kept")
    page.press("Cut ticked", lines="5").press("Publish")
    assert log.public()[-1] == "Three.\n"


def test_table_talk_does_not_hold_up_publishing(log):
    page = log.edit()
    log.say("Pizza?", channel="ooc")
    assert "Anyone may read it" in page.press("Publish")


def test_a_heading_goes_with_its_line(log, people):
    log.say("Psst.", channel="ooc")
    log.say("Five.")
    for line, heading in ((2, "Ada plots to betray Bo"), (4, "Aside")):
        log.edit(f"?line={line}").press("Save the line", heading=heading)
    page = log.edit().press("Cut ticked", lines="2")
    assert 'A heading goes with its line: "Ada plots to betray Bo".' in page
    assert page.text.count("not published, like its line") == 2
    assert "betray" not in Page(people.player, log.url)
    page.press("Publish")
    assert log.public()[1:] == ["Oen.", "Three.", "Five.\n"]


def test_forms_are_taken_as_the_first_release_sent_them(log, people):
    for form in (
        {"do": "retitle", "title": "Old"},
        {"do": "revise", "line": 1, "heading": "", "words": "One."},
        {"do": "cut", "lines": [2, 3]},
        {"do": "restore", "lines": [3]},
        {"do": "publish"},
    ):
        assert people.referee.post(f"{log.url}edit/", form).status_code == 302
    assert log.row().title == "Old" and log.public()[1:] == ["One.", "Three.\n"]


@pytest.mark.parametrize("odd", ["\0", "²", "9" * 5000, "-1", "1-99999", "77"])
def test_no_input_is_a_server_error(log, people, odd):
    names = ("line", "lines", "ticked", "new", "seen", "open", "turn", "words", "editing", "realm")
    for name in names:
        for url in (f"{log.url}edit/", log.url, "/hsr/logs/"):
            assert people.referee.get(url, {name: odd}).status_code in (200, 404)
        sent = people.referee.post(f"{log.url}edit/", {"do": "revise", "heading": "x", name: odd})
        assert sent.status_code in (200, 302)
