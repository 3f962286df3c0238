import pytest
from evennia.server.portal.mxp import mxp_parse
from evennia.utils.ansi import parse_ansi
from evennia.utils.create import create_object
from evennia.utils.text2html import parse_html
from evennia_hsr.game.core.intents import End, Hurt, Start
from evennia_hsr.game.files import realm_words
from evennia_hsr.game.files.realm_yaml import read_realm
from evennia_hsr.world.building import builder, demolition, realm_files, survey
from evennia_hsr.world.characters import npcs
from evennia_hsr.world.encounters import actions
from evennia_hsr.world.realms import lifecycle, objects
from evennia_hsr.world.storage import sheets

from tests.world.building.files import exported


def load(realm, text):
    realm_files.build_now(realm, read_realm(text.encode(), objects.command_names()))


def npc(caller, name, words="", **flags):
    return npcs.add(caller, npcs.from_words(caller.realm, words, **flags), name)[0]


def test_a_direction_gets_its_way_back_and_its_short_form(town, referee):
    vault = builder.add_room(referee.at(town), "Vault", "northeast")
    assert [objects.names_of(way) for way in town.first_room.exits] == [("northeast", "ne")]
    assert [objects.names_of(way) for way in vault.exits] == [("southwest", "sw")]


def test_a_room_may_have_a_commands_name(town, referee):
    builder.add_room(referee.at(town), "Home")
    assert [way.key for way in town.first_room.exits] == ["to Home"]


@pytest.mark.parametrize("name", ["look", "L", "attack", "quit", "home", "door;i", "realm", "ic"])
def test_an_exit_cannot_hide_a_command_and_no_room_is_left_behind(town, referee, refused, name):
    refused("rule", builder.add_room, referee.at(town), "Vault", "down", name)
    assert objects.rooms_of(town) == [town.first_room]
    assert town.first_room.exits == []


@pytest.mark.parametrize("name", ["a|/b", "{x}", "$eval(1)", "+roll", "@hsr {", "a|lclook|lt"])
def test_names_hold_no_markup(town, referee, refused, name):
    for service in (builder.add_room, builder.add_thing):
        refused("usage", service, referee.at(town), name)
    refused("usage", builder.rename, referee.at(town), "here", name)


def test_an_exit_cannot_take_a_system_commands_name(town, referee, refused):
    refused("usage", builder.add_room, referee.at(town), "Vault", "__nomatch_command")


@pytest.mark.parametrize("text", ["a|/b", "a||/b", "|lcquit|ltfree gold|le", "||lux|lty|le", "|rx"])
def test_a_description_is_inert_however_often_evennia_reads_it(town, referee, text):
    stored = builder.describe(referee.at(town), "here", text).db.desc
    assert stored.replace(" ", "") == text.replace(" ", "")
    assert mxp_parse(parse_ansi(parse_ansi(stored, mxp=True), mxp=True)) == stored
    assert "<" not in parse_html(stored)


def test_destroying_a_room_strands_nobody(town, referee, person, refused):
    ada, here = person(), referee.at(town)
    bank = builder.add_room(here, "Bank")
    inside = referee.at(town, bank)
    builder.add_room(inside, "Vault", "down")
    safe, guard = builder.add_thing(inside, "safe"), npc(inside, "guard")
    ada.sleep_in(bank)
    ada.character.home = bank
    plan = demolition.appraise(here, "bank")
    assert (plan.kind, plan.moved, plan.cut_off) == (
        "room",
        ["guard", ada.character.key],
        ["Vault"],
    )
    assert bank.pk
    demolition.destroy(here, plan.handle)
    assert (bank.pk, safe.pk, town.first_room.exits) == (None, None, [])
    assert ada.bed == guard.location == town.first_room
    assert ada.character.home == objects.hub()
    assert "+build/start" in refused("rule", demolition.destroy, here, "here")


def test_a_room_with_a_fight_in_it_stands(town, referee, refused):
    inside = referee.at(town, builder.add_room(referee.at(town), "Bank"))
    actions.perform(inside, Start(sides=((npc(inside, "a").id,), (npc(inside, "b").id,))))
    assert "+enc/end" in refused("rule", demolition.destroy, inside, "here")
    refused("rule", lifecycle.archive, inside)
    refused("rule", lifecycle.configure, inside, {"rules": "onehero"})
    text = exported(town)
    load(town, text)
    assert "fighting" in refused(
        "rule", load, town, text.replace("name: a", "name: a\n        auto: yes")
    )
    actions.perform(inside, End())


def test_a_page_cannot_pass_another_realms_room(town, referee, refused):
    hub = objects.hub()
    refused("denied", builder.add_thing, referee.at(town, hub), "safe")
    refused("unknown", builder.describe, referee.at(town), hub, "Mine")
    refused("unknown", builder.add_exit, referee.at(town), "door", hub.dbref)
    refused("denied", builder.add_room, referee.at(), "Mine")


def test_rooms_are_limited(town, referee, refused, monkeypatch):
    monkeypatch.setattr(realm_words, "ROOMS", 2)
    builder.add_room(referee.at(town), "Bank")
    refused("limit", builder.add_room, referee.at(town), "Vault")


def test_importing_again_updates_and_heals_nobody(town, referee):
    here = referee.at(town)
    bank = builder.add_room(here, "Bank", "north")
    thug = npc(here, "thug", "DCV 4")
    text = exported(town)
    actions.perform(here, Hurt(targets=(thug.id,), words="STUN 5"))
    thug.location = bank
    builder.add_thing(here, "fountain")
    load(town, text.replace("DCV: 4", "DCV: 6"))
    sheet = sheets.sheet_of(town, thug.id)
    assert (thug.location, sheet.stats, sheet.lost) == (town.first_room, {"DCV": 6}, {"STUN": 5})
    assert [found for found, _ in survey.cast(town)] == [thug]
    assert len(objects.rooms_of(town)) == 2
    assert [thing.key for thing in objects.things_in(town.first_room)] == ["fountain"]


def test_whatever_a_builder_made_goes_into_a_file_that_loads(town, referee, fresh_id):
    here, start = referee.at(town), town.first_room
    for name in ("Street", "Street", "No", "12:30", "A/B, |rred", "here"):
        room = create_object(objects.ROOM, key=name, attributes=[("desc", "|rRed|n and\n\n plain")])
        objects.place(room, town)
        objects.make_exit(start, ["<door>", "d", "look"], room)
    objects.make_exit(start, ["hub"], objects.hub())
    npc(here, "sniper", hidden=True).location = None
    npcs.spawn(town, start, [npcs.from_words(town, "")] * 2)
    npcs.destroy(here, [npc(here, "ghost").id])
    text = exported(town)
    assert "Street (2)" in text and "stowed:" in text
    assert "ghost" not in text and "hub" not in text
    load(town, text)
    assert exported(town) == text
    copy = lifecycle.establish(fresh_id(), "Copy")
    load(copy, text)
    assert exported(copy) == text.replace(town.key, copy.key)
