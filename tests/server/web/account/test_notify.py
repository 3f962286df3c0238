"""The notices page, the header's count, and an email's stop link."""

import pytest
from django.core import mail
from django.test import Client
from evennia_hsr.world.notices import contacts, courier, outbox, webhooks
from evennia_hsr.world.notices.kinds import Kind
from evennia_hsr.world.storage import registry

from tests.server.web.browsing import Page


@pytest.fixture
def ada(game_db, people, settings):
    settings.EMAIL_BACKEND = "django.core.mail.backends.locmem.EmailBackend"
    account, page = people.player.account, Page(people.player, "/hsr/notify/")
    page = page.press("Send a code", address=f"{account.username}@example.org")
    courier.deliver_due()
    assert "not the code" in page.press("Confirm", code="WRONG")
    assert "is confirmed" in page.press("Confirm", code=contacts.of(account).code)
    assert mail.outbox[-1].to == [contacts.of(account).confirmed]
    return account


def test_the_header_counts_notices_until_they_are_cleared(game_db, people):
    account = people.outsider.account
    outbox.notify(account, "<b>First</b>")
    assert 'href="/hsr/notify/">1 notice<' in Page(people.outsider, "/hsr/logs/")
    assert b"&lt;b&gt;First" in people.outsider.get("/hsr/notify/").content
    page = Page(people.outsider, "/hsr/notify/")
    outbox.notify(account, "Second")
    page = page.press("Clear these")
    assert "First" not in page and "Second" in page
    assert "1 notice<" in page
    assert "notice<" not in page.press("Clear these")  # other tests leave posts for everyone


def test_choices_are_kept(ada, people):
    Page(people.player, "/hsr/notify/").press("Save", mail=[], pages="on")
    wanted = {kind for kind in Kind if contacts.wants(ada, kind)}
    assert wanted == {Kind.GOES, Kind.EVENTS, Kind.PAGES}


def test_opening_the_stop_link_stops_nothing_but_its_button_does(ada, people):
    link = "/hsr/" + contacts.stop_link(ada).partition("/hsr/")[2]
    stranger = Client(enforce_csrf_checks=True)
    page = Page(stranger, link)
    assert stranger.post(link.replace(f"/{ada.id}/", "/1/")).status_code == 400
    assert stranger.get(f"/hsr/notify/stop/{'9' * 30}/é/").status_code == 400
    assert contacts.wants(ada, Kind.GOES)
    assert "Emails are stopped" in page.press("Stop all emails")
    assert not contacts.wants(ada, Kind.GOES)
    Page(people.player, "/hsr/notify/").press("Start them again")
    assert contacts.wants(ada, Kind.GOES)
    stranger.post(link, {"List-Unsubscribe": "One-Click"})
    assert not contacts.wants(ada, Kind.GOES)


def test_only_a_referee_sets_a_webhook_and_nobody_is_shown_it(people, new_realm, settings):
    settings.HSR_WEBHOOK_HOSTS = ["chat.example"]  # nothing is sent here, as no courier runs
    realm, url = registry.realm_by_id(new_realm().id), "https://chat.example/s3cret"
    people.player.post("/hsr/notify/", {"do": "hook", "realm": realm.key, "url": url})
    assert not webhooks.is_set(realm)
    page = Page(people.referee, "/hsr/notify/").press("Post there", realm=realm.key, url=url)
    for each in (page, Page(people.player, "/hsr/notify/")):
        assert "to a chat at chat.example" in each and "s3cret" not in each
    page.press("Stop posting")
    assert not webhooks.is_set(realm) and not webhooks.letters_of(realm.id)
