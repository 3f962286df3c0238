"""The Undo button on a realm's and a room's page."""

import re
from html import unescape

from evennia_hsr.world.realms import objects


def text(response):
    return unescape(response.content.decode())


def button(client, url):
    """The words on the button, and what pressing it sends."""
    [form] = re.findall(r'class="row undo">(.*?)</form>', text(client.get(url)), re.S)
    fields = dict(re.findall(r'name="(change|room)" value="(.*?)"', form))
    return re.findall(r'value="undo".*?>(.*?)<', form)[0], fields | {"do": "undo"}


def test_one_save_is_one_undo_however_often_it_is_sent(new_realm, people):
    realm, referee = new_realm(), people.referee
    name = realm.room.key
    referee.post(realm.room_url, {"do": "describe", "name": "Hall", "description": "Cold."})
    words, form = button(referee, realm.room_url)
    assert words == f"Undo renaming the room {name} to Hall and describing it"
    for answer in ("You undo renaming", "no longer your last change"):
        page = referee.post(realm.url, form, follow=True)
        assert answer in text(page) and page.redirect_chain == [(realm.room_url, 302)]
        assert (realm.room.key, objects.description_of(realm.room)) == (name, "")
    assert "no longer" in text(referee.post(realm.url, form | {"do": "forget"}, follow=True))
    assert button(referee, realm.url)[0] == "Undo building the room Vault"


def test_undoing_a_room_from_its_own_page_leads_to_the_map(new_realm, people):
    realm = new_realm()
    _, form = button(people.referee, f"{realm.url}rooms/{realm.room.exits[0].destination.id}/")
    for client in (people.player, people.nobody):
        assert client.post(realm.url, form).status_code == 403
    for _ in range(2):
        assert people.referee.post(realm.url, form).url == realm.url
    assert realm.room.exits == []
    assert "row undo" not in text(people.referee.get(realm.url))


def test_a_page_says_what_is_in_the_way_and_offers_a_way_on(new_realm, people):
    realm = new_realm()
    people.referee.post(realm.room_url, {"do": "thing", "name": "well"})
    objects.things_in(realm.room)[0].db.desc = "Deep."
    assert "the description of the thing well changed" in text(people.referee.get(realm.url))
    people.referee.post(realm.url, button(people.referee, realm.url)[1] | {"do": "forget"})
    assert button(people.referee, realm.url)[0] == "Undo building the room Vault"
    assert [each.key for each in objects.things_in(realm.room)] == ["well"]
