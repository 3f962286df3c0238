"""What the forms do, and what they say to bad input."""

import re
from html import unescape
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from evennia.accounts import accounts
from evennia_hsr.game.core.intents import Approve
from evennia_hsr.world.access.callers import Caller
from evennia_hsr.world.encounters.actions import perform
from evennia_hsr.world.realms import objects
from evennia_hsr.world.storage import registry
from evennia_hsr.world.storage.sheets import sheet_of, sheets_in

from tests.play.harness import PASSWORD

HDC = Path(__file__).parents[3] / "fixtures" / "hdc" / "6e-cinder.hdc"


def post(client, url, **form):
    return unescape(client.post(url, form, follow=True).content.decode())


def preview(client, realm, who):
    file = SimpleUploadedFile(HDC.name, HDC.read_bytes())
    page = post(client, f"{realm.url}upload/", who=who, file=file)
    return re.findall(r'name="previewed" value="(.*?)"', page)[0]


def test_a_referee_uploads_an_npc(new_realm, people):
    realm = new_realm()
    sealed = preview(people.referee, realm, "npc")
    assert len(sheets_in(registry.realm_by_id(realm.id))) == 1
    assert "is a new NPC" in post(people.referee, f"{realm.url}upload/", previewed=sealed)
    assert [s.edition for s in sheets_in(registry.realm_by_id(realm.id)).values()] == [None, 6]
    assert "out of date" in post(people.player, f"{realm.url}upload/", previewed=sealed)


def test_an_approved_sheet_is_not_its_owners_to_replace(new_realm, people):
    realm, who = new_realm(), people.player.account.characters.all()[0].id
    row, sealed = registry.realm_by_id(realm.id), preview(people.player, realm, who)
    perform(Caller.server(row), Approve(targets=(who,)))
    assert "is approved" in post(people.player, f"{realm.url}upload/", previewed=sealed)
    assert sheet_of(row, who).edition is None


@pytest.mark.parametrize(("page", "megabytes"), [("upload/", 16), ("file/", 4)])
def test_uploads_have_a_limit(new_realm, people, page, megabytes):
    file = SimpleUploadedFile("big.yaml", b" " * (megabytes * 10**6 + 1))
    said = post(people.referee, new_realm().url + page, do="update", who="npc", file=file)
    assert f"limit of {megabytes} MB" in said


def test_npcs_are_set_armed_revealed_and_destroyed(new_realm, people):
    realm = new_realm()
    row, spy = registry.realm_by_id(realm.id), realm.spy.id

    def send(do, **form):
        return post(people.referee, realm.room_url, do=do, npc=spy, **form)

    assert 'value="DEX lots"' in send("stats", words="DEX lots")  # kept, to be corrected
    send("stats", words="DEX 18")
    send("power", name="Dart", words="1d6k, ranged")
    send("hide", hidden="True")
    send("automate", auto="False")
    sheet = sheet_of(row, spy)
    assert (sheet.stats, list(sheet.powers)) == ({"DEX": 18}, ["Dart"])
    assert sheet.auto and not sheet.hidden
    assert "spy is destroyed" in send("destroy_npc")
    assert [sheet.gone for sheet in sheets_in(row).values()] == [True]


def test_a_room_is_renamed_and_destroyed(new_realm, people):
    realm = new_realm()
    vault = realm.room.exits[0].destination
    url = f"{realm.url}rooms/{vault.id}/"
    said = post(people.referee, url, do="describe", name="Crypt", description="x" * 5000)
    assert "The limit is" in said and vault.key == "Vault"
    post(people.referee, url, do="describe", name="Crypt", description="Cold.\r\nDark.")
    assert (vault.key, objects.description_of(vault)) == ("Crypt", "Cold.\nDark.")
    assert "You destroy the room Crypt" in post(people.referee, f"{url}{vault.id}/", do="destroy")
    assert realm.room.exits == []


def test_options_change_only_what_was_changed_on_the_page(new_realm, people):
    realm = new_realm(rules="hero6")
    was = {"title": "Old", "rules": "hsr", "tohit": "1.1"}
    form = was | {f"initial-{name}": value for name, value in was.items()} | {"tohit": "1.2"}
    assert "two points of OCV" in post(
        people.referee, f"{realm.url}options/", do="configure", **form
    )
    assert registry.realm_by_id(realm.id).options == {"rules": "hero6", "tohit": "1.2"}


def test_members_are_invited_promoted_and_put_out(new_realm, people):
    realm, name = new_realm(access="invite"), people.outsider.account.username
    for do, status in (("invite", 403), ("appoint", 200), ("demote", 403), ("kick", 404)):
        assert name in post(people.referee, f"{realm.url}members/", do=do, who=name)
        assert people.outsider.get(f"{realm.url}members/").status_code == status


@pytest.mark.parametrize("odd", ["", "\0", "²", "9" * 5000, "{x}|/$pad(", "💥, =/"])
def test_no_input_is_a_server_error(new_realm, people, odd):
    realm = new_realm()
    fields = ["name", "key", "title", "who", "words", "stats", "npc", "to", "count", "there"]
    fields += ["description", "text", "why", "previewed", "power", "attacker", "target", "page"]
    form = dict.fromkeys(fields, odd)
    for url, deeds in (
        ("/hsr/realms/", ("ask", "withdraw", odd)),
        (realm.room_url, ("describe", "room", "exit", "thing", "npc", "stats")),
        (f"{realm.url}members/", ("invite",)),
        (f"{realm.url}options/", ("configure",)),
        (f"{realm.url}upload/", ("",)),
    ):
        for do in deeds:
            assert people.referee.post(url, form | {"do": do}).status_code in (200, 302, 400)
    for url in ("/hsr/odds/", "/hsr/logs/"):
        assert people.nobody.get(url, form).status_code == 200


@pytest.mark.parametrize(
    ("throttle", "url", "first", "second", "refusal"),
    [
        ("LOGIN_THROTTLE", "/hsr/login/", "wrong", PASSWORD, "Too many login failures"),
        ("CREATION_THROTTLE", "/hsr/signup/", PASSWORD, PASSWORD, "too many accounts"),
    ],
)
def test_evennias_throttles_hold(
    game_db, people, monkeypatch, throttle, url, first, second, refusal
):
    monkeypatch.setattr(accounts, throttle, accounts.Throttle(name=url, limit=1, timeout=60))
    names = [people.player.account.username] * 2 if "login" in url else ["Newcomer", "Another"]
    post(Client(), url, name=names[0], password=first, again=first)
    assert refusal in post(Client(), url, name=names[1], password=second, again=second)


def test_sign_up_can_be_closed_and_sign_in_stays_on_this_site(game_db, people, settings):
    form = {"name": people.player.account.username, "password": PASSWORD}
    usual = Client().post("/hsr/login/", form).url  # home, if other tests have left posts unread
    assert usual in ("/hsr/play/", "/hsr/home/")
    assert Client().post("/hsr/login/?next=//127.0.0.1:1/", form).url == usual
    settings.NEW_ACCOUNT_REGISTRATION_ENABLED = False
    assert Client().post("/hsr/signup/", form).status_code == 403
