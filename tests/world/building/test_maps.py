"""Battle maps through realm imports, exports, +build/undo and a solo reset."""

import pytest
from evennia.utils.create import create_object
from evennia_hsr.game.board import intents
from evennia_hsr.game.board.cells import Block, Place
from evennia_hsr.game.core.intents import Start
from evennia_hsr.game.files.merging.proposal import compare
from evennia_hsr.game.files.realm_yaml import read_realm
from evennia_hsr.world import solo
from evennia_hsr.world.building import import_history, survey, undo
from evennia_hsr.world.building.import_preview import Preview
from evennia_hsr.world.encounters import actions
from evennia_hsr.world.realms import objects
from evennia_hsr.world.storage import boards

from tests.world.building.files import exported
from tests.world.building.test_building import load, npc

BANK = """\
id: {key}
title: Harbor
start: Bank
rooms:
  Bank:
    map:
      rows: |
        ..#..
        ..+..
      labels:
        D1:E2: Vault
    npcs:
      - name: guard
        at: E2
"""


@pytest.fixture
def text(town):
    load(town, text := BANK.format(key=town.key))
    return text


def previewed(realm, text, exact=False):
    return Preview(compare(survey.stock_now(realm), read_realm(text.encode()), exact))


def board(realm):
    return boards.board_in(objects.first_room(realm).id)


def test_a_map_and_its_npcs_go_in_and_come_out(town, text):
    assert list(board(town).places.values()) == [Place(4, 1)]
    assert text[text.index("    map:") :] in exported(town)
    assert previewed(town, exported(town), exact=True).lines() == []


def test_the_preview_names_each_change_to_a_map(town, text):
    edited = text.replace("..#..", ".%#..").replace("Vault", "Safe").replace("at: E2", "at: A1")
    said = "\n".join(previewed(town, edited).lines())
    assert all(words in said for words in ("the map at B1", "the label at D1:E2", "Safe", "A1"))
    bare = previewed(town, text[: text.index("    map:")], exact=True)
    assert "The import takes away the map of Bank." in bare.warnings()


def test_an_upload_that_redraws_a_map_is_undone(town, text, referee):
    me, before = referee.at(town), board(town).plan
    wider = text.replace("..#..", "..#...").replace("..+..", "..+...")
    snapshot = import_history.Snapshot(me, previewed(town, wider).proposal)
    load(town, wider)
    snapshot.record()
    assert (board(town).plan.width, list(board(town).places.values())) == (6, [Place(4, 1)])
    undo.undo(me)
    assert board(town).plan == before


def test_an_undo_destroys_no_map_that_was_painted_since(town, text, referee, refused):
    me = referee.at(town)
    more = text + "  Cellar:\n    map: {rows: '#..'}\n"
    snapshot = import_history.Snapshot(me, previewed(town, more).proposal)
    load(town, more)
    snapshot.record()
    cellar = me.server(town, objects.rooms_of(town)[-1])
    actions.perform(cellar, intents.SetLabel(block=Block(1, 0, 1, 0), text="Rats"))
    assert "the map of the room Cellar changed" in refused("rule", undo.undo, me)


def test_no_import_redraws_the_map_of_a_fight(town, text, referee, refused):
    me = referee.at(town)
    actions.perform(me, Start(sides=((npc(me, "thug").id,), (npc(me, "goon").id,))))
    assert "+enc/end" in refused("rule", load, town, text.replace("..#..", "....."))


def test_a_solo_reset_mends_the_map_and_puts_the_foes_back(town, text, referee):
    me, before = referee.at(town), board(town)
    actions.perform(me, intents.ClearCells(block=Block(2, 0, 2, 1)))
    actions.perform(me, intents.Put(targets=tuple(before.places), place=Place(2, 0)))
    hero = create_object(key="Hero", location=me.room, nohome=True)
    solo._reset(town, read_realm(text.encode()), hero)
    assert board(town) == before


@pytest.mark.parametrize(("old", "new"), [("at: E2", "at: A1"), ("..+..", "..+.#")])
def test_an_undo_puts_an_npc_back_on_its_cell(town, text, referee, old, new):
    me, before, edited = referee.at(town), board(town), text.replace(old, new)
    edited = edited if "A1" in new else edited.replace("        at: E2\n", "")
    snapshot = import_history.Snapshot(me, previewed(town, edited).proposal)
    load(town, edited)
    snapshot.record()
    assert board(town).places != before.places
    assert not undo.undo(me).already
    assert board(town) == before
