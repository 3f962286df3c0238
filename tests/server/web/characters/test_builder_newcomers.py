"""The builder, for someone who has never been to the realm."""

from evennia_hsr.world.access import realm_entry
from evennia_hsr.world.models.realms import Ban
from evennia_hsr.world.storage import registry
from evennia_hsr.world.storage.sheets import sheet_of

from tests.server.web.browsing import Page


def arrive(made, client):
    who = client.account.characters.all()[0].id
    return who, Page(client, f"{made.url}sheets/{who}/build/")


def joined(made, client):
    return realm_entry.is_member(client.account, registry.realm_by_id(made.id))


def test_the_first_save_joins_an_open_realm(new_realm, people):
    made = new_realm(rules="hero6", campaign="heroic")
    who, page = arrive(made, people.outsider)
    page.press("Save characteristics", DEX=18, preview=1)
    assert not joined(made, people.outsider)
    page = page.press("Save characteristics", DEX=18)
    assert sheet_of(registry.realm_by_id(made.id), who).stats["DEX"] == 18
    assert joined(made, people.outsider)
    assert "It is submitted" in page.press("Submit")


def test_someone_who_is_banned_neither_saves_nor_joins(new_realm, people):
    made = new_realm(rules="hero6")
    who, stale = arrive(made, people.outsider)
    Ban.objects.create(realm_id=made.id, account_id=people.outsider.account.id)
    registry.forget()
    stale.press("Save characteristics", DEX=18)
    assert not sheet_of(registry.realm_by_id(made.id), who).stats
    assert not joined(made, people.outsider)
    assert "Save characteristics" not in arrive(made, people.outsider)[1]
