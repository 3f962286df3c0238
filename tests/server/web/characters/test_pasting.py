"""A pasted stat block and a prefab go through the upload's preview."""

import re
from html import unescape

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from evennia_hsr.game.core.intents import SetStats
from evennia_hsr.world.access.callers import Caller
from evennia_hsr.world.encounters.actions import perform
from evennia_hsr.world.storage import registry
from evennia_hsr.world.storage.sheets import sheet_of, sheets_in

from tests.game.hero.printed.blocks import BOOK, PREFAB


@pytest.fixture
def site(new_realm, people):
    realm, who = new_realm(), people.player.account.characters.all()[0].id
    return f"{realm.url}upload/", registry.realm_by_id(realm.id), who


def post(client, url, **form):
    return unescape(client.post(url, form, follow=True).content.decode())


def confirm(client, url, page):
    return post(client, url, previewed=re.findall(r'name="previewed" value="(.*?)"', page)[0])


def test_a_pasted_block_lists_what_is_not_read_and_makes_an_npc(site, people):
    url, realm, _ = site
    text = BOOK.replace("Updraft: Flight", "Updraft: <script>Flihgt").replace("\n", "\r\n")
    answer = people.referee.post(url, {"who": "npc", "text": text}).content.decode()
    assert 'Line 32 is not read: "20 Updraft: <script>Flihgt 20m 2"' in unescape(answer)
    assert "<script>Flihgt" not in answer
    assert "CINDERWREN" not in [sheet.name for sheet in sheets_in(realm).values()]
    assert "is a new NPC" in confirm(people.referee, url, answer)
    (npc,) = (sheet for sheet in sheets_in(realm).values() if sheet.name == "CINDERWREN")
    assert (npc.stats["OCV"], npc.skills["Stealth"], "Flame Bolt" in npc.powers) == (7, 14, True)


def test_a_prefab_adds_to_the_sheet_as_it_is_when_confirmed(site, people):
    url, realm, who = site
    perform(Caller.server(realm), SetStats(targets=(who,), words="DEX 20"))
    page = post(people.player, url, who=who, file=SimpleUploadedFile("a.hdp", PREFAB.encode()))
    assert "This would add to the sheet of" in page
    perform(Caller.server(realm), SetStats(targets=(who,), words="STR 15"))
    assert "has that added" in confirm(people.player, url, page)
    sheet = sheet_of(realm, who)
    assert (sheet.stats, sheet.skills) == ({"DEX": 20, "STR": 15}, {"Stealth": 14})
    assert [*sheet.powers] == ["Bolt"]


def test_a_refused_paste_is_handed_back(site, people):
    url, _, who = site
    page = post(people.referee, url, who="npc", text="Bolt: Blast 8d6")
    assert "makes no NPC" in page
    assert "Bolt: Blast 8d6</textarea>" in page
    assert "Choose a file, or paste" in post(people.player, url, who=who, text=" ")
    file = SimpleUploadedFile("a.txt", b"STR 20")
    assert "Give only one" in post(people.player, url, who=who, text="STR 15", file=file)
