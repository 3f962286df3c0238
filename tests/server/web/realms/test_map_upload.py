"""Uploading a battle map, who gets its picture, and how long that is kept."""

import io
from dataclasses import replace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from evennia_hsr.game.board import intents, painting
from evennia_hsr.game.board.cells import Block, Place
from evennia_hsr.game.board.plan import MARKS
from evennia_hsr.game.core.intents import End, Start
from evennia_hsr.game.refusal import Refusal
from evennia_hsr.world.access.callers import Caller
from evennia_hsr.world.building import demolition, undo
from evennia_hsr.world.characters import npcs
from evennia_hsr.world.encounters import history
from evennia_hsr.world.encounters.actions import perform
from evennia_hsr.world.maps import importing, pictures, reading
from evennia_hsr.world.models.pictures import Picture
from evennia_hsr.world.storage import boards, registry
from PIL import Image

from tests.game.files.test_uvtt import export, png
from tests.server.web.browsing import Page


@pytest.fixture
def realm(new_realm, people):
    made = new_realm(access="invite")
    made.page, made.picture = f"{made.room_url}map/", f"{made.room_url}map.webp"
    made.caller = Caller.visiting(people.referee.account, registry.realm_by_id(made.id), made.room)
    return made


@pytest.fixture
def send(realm, people, monkeypatch):
    def send(data, name="map.dd2vtt", size="", apart=False):
        if not apart:  # a process costs most of a second
            monkeypatch.setattr(reading, "read", reading.read_here)
        file = SimpleUploadedFile(name, data)
        return Page(people.referee, realm.page).press("Preview", file=file, size=size)

    return send


def lay(caller, colour):
    importing.carry_out(caller, reading.read_here(png(colour), "4x3"))
    return caller.table.board.plan.picture


def kept(realm):
    pictures.sweep(realm.caller.realm)
    return set(Picture.objects.filter(realm=realm.id).values_list("id", flat=True))


def test_a_file_is_previewed_laid_once_and_undone(realm, people, send):
    preview = send(export(), apart=True)
    assert "would have a map of 4 by 3 cells, 1 wall segment, 1 door, a picture" in preview
    assert boards.board_in(realm.room.id) is None and not kept(realm)
    waiting = f"{realm.page}?picture={preview.sends('Use this map')[1]['file'][0]}"
    assert people.referee.get(waiting)["Content-Type"] == "image/webp"
    assert people.player.get(waiting).status_code == 403
    for _ in range(2):
        done = preview.press("Use this map")
        assert "has a new map" in done and len(kept(realm)) == 1
    assert "has that map already" in send(export())
    assert "The room has no map" in done.press("Undo the new map")
    history.redo(realm.caller)
    assert people.referee.get(realm.picture).status_code == 200


def test_the_picture_is_for_those_who_may_enter(realm, new_realm, people):
    assert people.player.get(realm.picture).status_code == 404
    lay(realm.caller, "red")
    assert Image.open(io.BytesIO(people.player.get(realm.picture).content)).format == "WEBP"
    assert people.outsider.get(realm.picture).status_code == 404
    assert people.nobody.get(realm.picture).status_code == 302
    through_another = f"{new_realm().url}rooms/{realm.room.id}/map.webp"
    assert people.outsider.get(through_another).status_code == 404
    assert people.player.get(realm.page).status_code == 403


def test_a_plain_picture_needs_a_size_or_a_map_to_go_under(realm, send):
    assert "needs its size in cells" in send(png(), "inn.png")
    assert "8 by 6 cells" in send(png(), "inn [8x6].png")
    assert "stretched to fit" in send(png(), "inn.png", size="6x8")
    plan = painting.painted(painting.new_plan(4, 3), Block(0, 0, 3, 0), MARKS["#"])
    perform(realm.caller, intents.LayMap(plan=plan))
    perform(realm.caller, intents.Put(targets=(realm.spy.id,), place=Place(1, 1)))
    assert "The picture is under the map" in send(png(), "inn.png").press("Use this map")
    board = boards.board_in(realm.room.id)
    assert (board.plan.row(0), board.places) == ("####", {realm.spy.id: Place(1, 1)})
    assert kept(realm) == {board.plan.picture}


def test_a_preview_that_is_stale_is_shown_again(realm, send):
    preview = send(export())
    perform(realm.caller, intents.LayMap(plan=painting.new_plan(9, 9)))
    again = preview.press("Use this map")
    assert "nothing was done" in again and "replaces the one that is there: 9 by 9" in again
    assert "has a new map" in again.press("Use this map")


def test_a_bad_file_leaves_the_old_map(realm, send):
    picture, before = lay(realm.caller, "red"), boards.board_in(realm.room.id)
    assert "cut short" in send(export()[:-50], apart=True)
    assert "picture in the file is damaged" in send(export(image="AAAA"))
    assert "200 cells" in send(png(), "inn.png", size="201x9")
    assert (boards.board_in(realm.room.id), kept(realm)) == (before, {picture})


def test_a_file_past_a_limit_is_refused_unread():
    with pytest.raises(Refusal, match="64 MB"):
        reading.read(bytes(64_000_001))
    Image.new("1", (10_001, 10_000)).save(huge := io.BytesIO(), "PNG", compress_level=1)
    with pytest.raises(Refusal, match="100 million pixels"):
        reading.read_here(huge.getvalue(), "20x20")


def test_a_picture_is_kept_for_as_long_as_an_undo_could_want_it(realm):
    caller = realm.caller
    red, green = lay(caller, "red"), lay(caller, "green")
    history.take_back(caller, 1)
    assert kept(realm) == {red, green}
    blue = lay(caller, "blue")  # so green can no longer be redone
    assert kept(realm) == {red, blue}
    [thug] = npcs.add(caller, npcs.from_words(caller.realm, ""), "thug")
    [goon] = npcs.add(caller, npcs.from_words(caller.realm, ""), "goon")
    fight = Start(sides=((thug.id,), (goon.id,)))
    perform(caller, fight)
    assert kept(realm) == {blue}
    perform(caller, intents.RemoveMap())
    perform(caller, End())
    assert kept(realm) == {blue}
    perform(caller, fight)
    assert kept(realm) == set()


def test_a_destroyed_room_comes_back_with_its_map_and_picture(realm):
    vault = replace(realm.caller, room=realm.room.exits[0].destination)
    importing.carry_out(vault, reading.read_here(export()))
    plan = vault.table.board.plan
    demolition.destroy(realm.caller, "Vault")
    assert kept(realm) == {plan.picture}
    undo.undo(realm.caller)
    assert boards.board_in(realm.room.exits[0].destination.id).plan == plan
    assert kept(realm) == {plan.picture}
    demolition.destroy(realm.caller, "Vault")
    undo.forget(realm.caller)
    assert kept(realm) == set()
