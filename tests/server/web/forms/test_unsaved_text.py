"""A form that cannot be taken hands back what was typed in it."""

from django.test import Client
from evennia_hsr.world.models.realms import Member
from evennia_hsr.world.storage import registry

from tests.server.web.browsing import Page

TEXT = "Marble floors, and an hour's work."


def test_after_a_sign_out_elsewhere(new_realm, people):
    browser = Client()
    browser.force_login(people.referee.account)
    page = Page(browser, new_realm().room_url)
    browser.logout()
    answer = page.press("Save", description=TEXT)
    assert answer.status == 403 and "signed out" in answer and TEXT in answer
    assert browser.post(page.url, {"do": "describe", "description": TEXT}).status_code == 302


def test_after_being_made_a_player(new_realm, people):
    realm = new_realm()
    page = Page(people.referee, realm.room_url)
    Member.objects.filter(realm=realm.id).update(referee=False)
    registry.forget()
    answer = page.press("Save", description=TEXT)
    assert answer.status == 403 and TEXT in answer
