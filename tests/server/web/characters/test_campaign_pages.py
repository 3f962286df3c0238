"""The pages of approval and XP."""

from types import SimpleNamespace

import pytest
from evennia_hsr.game.core.intents import Approve, Publish, SetStats
from evennia_hsr.world.access.callers import Caller
from evennia_hsr.world.encounters.actions import perform
from evennia_hsr.world.storage import registry
from evennia_hsr.world.storage.sheets import sheet_of

from tests.server.web.browsing import Page


@pytest.fixture
def new_table(new_realm, people):
    def new_table(rules):
        made = new_realm(rules=rules)
        who = people.player.account.characters.all()[0].id

        def realm():
            return registry.realm_by_id(made.id)

        def do(kind, **fields):
            perform(Caller.server(realm()), kind(targets=(who,), **fields))

        do(SetStats, words="DEX 18")
        url = f"{made.url}sheets/{who}/points/"
        return SimpleNamespace(
            url=url, home=made.url, who=who, do=do, sheet=lambda: sheet_of(realm(), who)
        )

    return new_table


def test_a_sheet_is_submitted_returned_and_approved_as_it_was_seen(new_table, people):
    table = new_table("hsr")
    assert "It is submitted" in Page(people.player, table.url).press("Submit for approval")
    assert "tag gold" in Page(people.referee, f"{table.home}approvals/")
    Page(people.referee, table.url).press("Return", why="<b>Too quick</b>")
    seen = people.player.get(table.url).content.decode()
    assert "&lt;b&gt;Too quick" in seen and ">Approve<" not in seen
    stale = Page(people.referee, table.url)
    table.do(SetStats, words="STR 60")
    again = stale.press("Approve")
    assert "has changed since you reviewed it" in again and not table.sheet().approved
    assert "is approved" in again.press("Approve") and table.sheet().approved


def test_an_award_sent_twice_is_given_once(new_table, people):
    table = new_table("onehero")
    page = Page(people.referee, f"{table.home}approvals/")
    assert "Tick at least one" in page.press("Award", points=3)
    for _ in range(2):
        assert "3 XP awarded" in page.press("Award", who=table.who, points=3, why="the heist")
    assert [entry.earned for entry in table.sheet().xp] == [3]
    assert "the heist" in Page(people.player, table.url)


def test_only_the_owner_and_the_referees_get_the_page_and_their_own_forms(new_table, people):
    table = new_table("hsr")
    assert people.outsider.get(table.url).status_code == 404
    table.do(Publish)
    assert people.outsider.get(table.url).status_code == 403
    assert people.player.get(f"{table.home}approvals/").status_code == 403
    before = table.sheet()
    for form in (
        {"do": "approve", "fingerprint": "x"},
        {"do": "award", "points": 5},
        {"do": "return", "why": "no"},
    ):
        assert people.player.post(table.url, form).status_code == 403
    assert table.sheet() == before


def test_xp_is_spent_on_a_draft(new_table, people):
    table = new_table("hero6")
    table.do(Approve)
    Page(people.referee, table.url).press("Award", points=4)
    page = Page(people.player, table.url).press("Add to the draft", words="DEX 21")
    assert "2 over its budget" in page and "Submit for approval" not in page
    page = page.press("Discard the draft\u2026").press("Discard it")
    page.press("Add to the draft", words="DEX 20").press("Submit for approval")
    assert table.sheet().stats == {"DEX": 18}
    assert "Spent: DEX" in Page(people.referee, table.url).press("Approve")
    assert table.sheet().stats == {"DEX": 20}
