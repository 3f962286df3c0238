"""A room's pages, left open while the room changes, or used while the disk is full."""

import pytest
from django.test import Client
from evennia_hsr.world.access.callers import Caller
from evennia_hsr.world.building import builder, demolition
from evennia_hsr.world.realms import objects
from evennia_hsr.world.storage import registry

from tests.server.web.browsing import Page
from tests.world.building.test_all_or_nothing import full_after


@pytest.fixture
def realm(new_realm, people):
    """With `.other`, who builds by command, and an exit `.way` to the Vault."""
    realm = new_realm()
    realm.other = Caller.visiting(people.admin.account, registry.realm_by_id(realm.id), realm.room)
    realm.well = builder.add_thing(realm.other, "well")
    realm.lair, realm.attic = (builder.add_room(realm.other, n, alone=True) for n in "LA")
    [realm.way] = realm.room.exits
    realm.page = lambda part: Page(people.referee, f"{realm.room_url}{part.id}/")
    return realm


@pytest.mark.parametrize("what", ["room", "way", "well", "spy"])
def test_two_descriptions_are_both_shown_until_one_is_chosen(realm, people, what):
    part = getattr(realm, what)
    page = Page(people.referee, realm.room_url) if what == "room" else realm.page(part)
    builder.describe(realm.other, part, "Their <words>.\nTwo lines.")
    page = page.press("Save", description="My words.")
    assert "My words." in page and "Their <words>.\nTwo lines." in page
    assert objects.description_of(part) == "Their <words>.\nTwo lines."
    assert "is saved" in page.press("Save")
    assert objects.description_of(part) == "My words."


def test_a_field_that_was_left_alone_keeps_what_someone_else_put_there(realm):
    page = realm.page(realm.way)
    builder.edit(realm.other, realm.way, name="gate;g", to=realm.lair)
    page.press("Save", description="Iron.")
    assert (objects.names_of(realm.way), realm.way.destination) == (("gate", "g"), realm.lair)
    assert objects.description_of(realm.way) == "Iron."


def test_text_for_something_destroyed_meanwhile_is_handed_back(realm, people):
    page = realm.page(realm.well)
    url, values = page.sends("Save")
    demolition.destroy(realm.other, "well")
    answer = people.referee.post(url, values | {"description": "Deep and <cold>."})
    assert (answer.status_code, b"Deep and &lt;cold&gt;." in answer.content) == (404, True)
    assert people.player.post(url, values).status_code == 403


def test_an_exits_page_says_where_it_leads_and_points_it_elsewhere(realm):
    page, vault = realm.page(realm.way), realm.way.destination
    assert f'to <a href="{realm.url}rooms/{vault.id}/">Vault</a>.' in page
    assert "lead back here" in page.press("Save", to=realm.room.id)
    saved = page.press("Save", to=realm.lair.id)
    assert "It leads to L." in saved and realm.way.destination == realm.lair
    assert "Theirs is: L" in page.press("Save", to=realm.attic.id)
    saved.press("Undo pointing the exit Vault at L")
    assert realm.way.destination == vault


def test_an_exit_cannot_be_pointed_into_another_realm(realm, new_realm):
    elsewhere = new_realm().room
    realm.page(realm.way).press("Save", to=elsewhere.id)
    assert realm.way.destination.key == "Vault"


def test_pages_read_on_a_full_disk_and_a_save_says_that_it_failed(realm, people):
    with full_after(0):
        assert Client().get("/hsr/realms/").status_code == 200
        page = Page(people.referee, realm.room_url)
        assert page.status == 200
        page = page.press("Save", description="Fog.")
        assert "it has not happened" in page and "Fog." in page
    assert objects.description_of(realm.room) == ""
    assert "is saved" in page.press("Save")
