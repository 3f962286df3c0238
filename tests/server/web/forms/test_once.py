"""Every form is safe to send twice, and does not overwrite what its page never showed."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from pathlib import Path

import pytest
from django.db import connection
from django.test import Client
from django.urls import get_resolver
from django.utils import timezone
from evennia.accounts.accounts import DefaultAccount
from evennia_hsr.server.web.forms import once
from evennia_hsr.server.web.realms import npc_forms
from evennia_hsr.world.models.forms import Receipt
from evennia_hsr.world.storage import registry
from evennia_hsr.world.storage.sheets import sheets_in

from tests.play.harness import PASSWORD
from tests.server.web.browsing import Page

TEMPLATES = Path(__file__).parents[4] / "world" / "templates"


def npcs(realm):
    return sorted(sheet.name for sheet in sheets_in(registry.realm_by_id(realm.id)).values())


@pytest.mark.once
def test_every_post_form_carries_the_token():
    forms = [
        (path.name, form)
        for path in TEMPLATES.rglob("*.html")
        for form in re.findall(r"<form\b.*?</form>", path.read_text(), re.S)
        if re.search(r"method=.?post", form, re.I)
    ]
    assert len(forms) > 10
    assert [name for name, form in forms if "{{ once }}" not in form] == []


@pytest.mark.once
def test_every_view_checks_the_token(game_db):
    views = [each.callback for each in get_resolver().namespace_dict["hsr"][1].url_patterns]
    plain = [view.__name__ for view in views if not getattr(view, "answers_once", False)]
    assert plain == []


def test_a_double_click_does_it_once_and_says_it_once(new_realm, people):
    realm = new_realm()
    page = Page(people.referee, realm.room_url)
    url, values = page.sends("Make it")
    people.referee.post(url, values | {"name": "thug", "count": "2"})  # its page is never fetched
    second = page.press("Make it", name="thug", count="2")
    assert second.text.count("You make") == 1 and "sent that form before" not in second
    assert len(npcs(realm)) == 3
    page.press("Make it", name="boss")  # other values are another wish
    second.press("Make it", name="thug", count="2")  # and so are the same from a new page
    assert len(npcs(realm)) == 6


def test_the_second_click_waits_for_the_first(new_realm, people, monkeypatch):
    url, values = Page(people.referee, new_realm().room_url).sends("Make it")
    arrivals, both_here, acts, digest = [], threading.Event(), [], once.digest

    def arrive(*sent):
        arrivals.append(sent)
        if len(arrivals) == 2:
            both_here.set()
        return digest(*sent)

    def act(self, caller, **values):
        acts.append(both_here.wait(30))
        return "Made."

    def click(client):
        try:
            return client.post(url, values | {"name": "thug"}).status_code
        finally:
            connection.close()

    monkeypatch.setattr(once, "digest", arrive)
    monkeypatch.setattr(npc_forms.MakeNpc, "act", act)
    twin = Client()
    twin.force_login(people.referee.account)
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(click, [people.referee, twin])) == [302, 302]
    assert acts == [True]


def test_a_form_sent_again_much_later_says_so(new_realm, people):
    realm = new_realm()
    page = Page(people.referee, realm.room_url)
    page.press("Reveal").press("Hide")
    Receipt.objects.update(at=timezone.now() - timedelta(hours=1))
    assert "not done again" in page.press("Reveal")
    assert all(sheet.hidden for sheet in sheets_in(registry.realm_by_id(realm.id)).values())


def test_a_refused_form_may_be_sent_again(new_realm, people):
    realm, form = new_realm(), {"who": "Latecomer"}
    page = Page(people.referee, f"{realm.url}members/")
    assert "Nothing was changed" in page.press("Invite", **form)
    DefaultAccount.create(username="Latecomer", password=PASSWORD)
    assert "Invited: Latecomer" in page.press("Invite", **form)


def test_a_program_that_sends_no_token_is_obeyed_each_time(new_realm, people):
    realm = new_realm()
    for _ in range(2):
        people.referee.post(realm.room_url, {"do": "npc", "name": "thug", "count": "2"})
    assert len(npcs(realm)) == 5


def test_a_double_click_on_sign_up_signs_in(game_db):
    url, values = Page(Client(), "/hsr/signup/").sends("Sign up and play")
    values |= {"name": "Twice", "password": PASSWORD, "again": PASSWORD}
    for client in (Client(), Client()):  # the first answer's cookies never arrive
        assert client.post(url, values).url == "/hsr/play/"
        assert client.get("/hsr/play/").status_code == 200
    Receipt.objects.update(at=timezone.now() - timedelta(hours=1))
    assert Client().post(url, values).status_code == 200  # the name is taken


def test_a_password_changed_twice_over_leaves_its_owner_signed_in(game_db):
    account = DefaultAccount.create(username="Changer", password=PASSWORD)[0]
    client = Client()
    client.force_login(account)
    page, new = Page(client, "/hsr/account/"), "quite another 7"
    for _ in range(2):
        assert "password is changed" in page.press(
            "Save", current=PASSWORD, password=new, again=new
        )
    assert client.get("/hsr/play/").status_code == 200


def test_two_referees_change_the_options(new_realm, people):
    realm = new_realm()
    mine, theirs = (Page(each, f"{realm.url}options/") for each in (people.referee, people.admin))
    theirs.press("Save", genre="pulp", title="Theirs")
    clash = mine.press("Save", title="Ours", about="Fog.")
    assert "Theirs is: Theirs" in clash and 'value="Ours"' in clash and "Fog." in clash
    assert registry.realm_by_id(realm.id).about == ""
    clash.press("Save")
    row = registry.realm_by_id(realm.id)
    assert (row.title, row.genre, row.about) == ("Ours", "pulp", "Fog.")


def test_a_sign_in_sent_again_after_a_new_password_is_refused(game_db):
    account = DefaultAccount.create(username="Robbed", password=PASSWORD)[0]
    url, values = Page(Client(), "/hsr/login/").sends("Sign in")
    values |= {"name": "Robbed", "password": PASSWORD}
    assert Client().post(url, values).status_code == 302
    account.set_password("quite another 7")
    account.save()
    again = Client()
    again.post(url, values)
    assert again.get("/hsr/play/ticket/").json() == {}
