"""Requests, members and archiving: each button reaches what its page showed, and no other."""

import itertools
import re

import pytest
from evennia_hsr.game.refusal import Refusal
from evennia_hsr.game.rulesets import RULE_SETS
from evennia_hsr.world.access.callers import Caller
from evennia_hsr.world.models.realms import Letter, RealmRequest
from evennia_hsr.world.realms import members, requests
from evennia_hsr.world.storage import registry
from evennia_hsr.world.storage.sheets import sheet_of

from tests.server.web.browsing import Page

REALMS = "/hsr/realms/"
MORE = "\N{HORIZONTAL ELLIPSIS}"
_numbers = itertools.count()


def caller(client):
    return Caller.visiting(client.account, registry.realm_of(None))


@pytest.fixture
def gotham(game_db, people):
    """The ID of a waiting request. A second has that ID and a 2."""
    RealmRequest.objects.all().delete()
    key = f"gotham{next(_numbers)}x"
    for each in (key, f"{key}2"):
        requests.ask(caller(people.player), each, each.title())
    return key


def statuses():
    return list(RealmRequest.objects.order_by("id").values_list("status", flat=True))


def test_a_request_approved_from_two_pages_answers_no_other(gotham, people):
    first, second = Page(people.admin, REALMS), Page(people.admin, REALMS)
    assert "is approved" in first.press("Approve") and "is approved" in first.press("Approve")
    assert f"That is no longer waiting: {gotham} was approved." in second.press("Approve")
    people.admin.post(REALMS, {"do": "approve", "key": gotham})
    people.admin.post(REALMS, {"do": "approve", "key": "goth"})
    with pytest.raises(Refusal, match="no longer waiting"):
        requests.approve(caller(people.admin), gotham.upper())  # as the command does
    assert statuses() == ["approved", "waiting"]
    requests.approve(caller(people.admin), "goth")
    assert statuses() == ["approved", "approved"]


def test_denying_a_withdrawn_request_answers_no_other(gotham, people):
    page = Page(people.admin, REALMS)
    Page(people.player, REALMS).press(f"Withdraw{MORE}").press("Withdraw it")
    assert f"{gotham} was withdrawn" in page.press("Deny", why="No.")
    assert statuses() == ["withdrawn", "waiting"]


def test_a_request_that_changed_is_read_again_first(gotham, people):
    page = Page(people.admin, REALMS)
    requests.ask(caller(people.player), gotham, "Something Else")
    page = page.press("Approve")
    assert "has changed" in page and statuses() == ["waiting", "waiting"]
    assert "Something Else is approved" in page.press("Approve")


def test_the_asker_is_told_of_a_denial_on_the_page_and_in_the_game(gotham, people):
    Page(people.admin, REALMS).press("Deny", why="Too like another.")
    assert "was denied: Too like another." in Page(people.player, REALMS)
    assert "Too like another." not in Page(people.outsider, REALMS)
    assert Letter.objects.filter(account=people.player.account.id, text__contains="Too like")
    requests.ask(caller(people.player), gotham, "Second Try")
    assert "Too like another." not in Page(people.player, REALMS)


def test_putting_out_is_asked_first_and_again_if_things_change(new_realm, people):
    realm, player = new_realm(), people.player.account
    roster = Page(people.referee, f"{realm.url}members/")
    asked = roster.press(f"Put out{MORE}")
    assert player.id in registry.member_ids(realm.id)
    members.admit(registry.realm_by_id(realm.id), [player], referee=True)
    asked = asked.press(f"Put {player.username} out")
    assert "has changed since you were asked" in asked and "is a referee here" in asked
    assert f"Put out: {player.username}" in asked.press(f"Put {player.username} out")
    assert "no longer a member" in roster.press("Make a referee")
    assert player.id not in registry.member_ids(realm.id)


def test_giving_up_ones_own_role_is_asked_first(new_realm, people):
    realm = new_realm()
    roster = Page(people.referee, f"{realm.url}members/").press("Make a referee")
    asked = roster.press("Make a player", nth=1)  # the referees are in order of name
    assert people.referee.account.id in registry.referee_ids(realm.id)
    asked.press("Make me a player")
    assert registry.referee_ids(realm.id) == {people.player.account.id}


def test_archiving_is_asked_first(new_realm, people):
    realm = new_realm()
    asked = Page(people.referee, f"{realm.url}options/").press(f"Archive this realm{MORE}")
    assert not registry.realm_by_id(realm.id).archived
    assert "is archived. All" in asked.press("Archive it")
    assert registry.realm_by_id(realm.id).archived
    asked.press("Archive it").press("Open it again")
    people.referee.post(f"{realm.url}options/", {"do": "archive"})  # a program is not asked
    assert registry.realm_by_id(realm.id).archived


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_examples_beside_the_npc_forms_work(new_realm, people, rules):
    realm = new_realm(rules=rules)
    page = Page(people.referee, realm.room_url)

    def example(field):
        return re.findall(rf'id="{field}_helptext">Such as (.*?)<', page.text)[0]

    assert "You make ogre" in page.press("Make it", name="ogre", stats=example("npc-stats"))
    assert "has those values" in page.press("Set them", words=example("stats-words"))
    assert "has Dart" in page.press("Give it", name="Dart", words=example("power-words"))
    sheet = sheet_of(registry.realm_by_id(realm.id), realm.spy.id)
    assert sheet.stats and "Dart" in [a["name"] for a in RULE_SETS[rules].sheets.attacks(sheet)]
