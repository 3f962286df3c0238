"""An adventure's scenes, gates, encounters and parties follow a renamed room or exit."""

import pytest
from evennia_hsr.game.adventures.progress import Progress
from evennia_hsr.game.files.merging.matching import Rename
from evennia_hsr.game.files.realm_yaml import read_realm
from evennia_hsr.world.building import builder, demolition, undo
from evennia_hsr.world.models.campaign.adventures import Playthrough
from evennia_hsr.world.storage import adventures

from tests.world.building.files import exported, imported

FILE = """
title: Town
rooms:
  Town:
    exits: {gate: Vault, down: Cellar}
  Vault:
    exits: {gate: Town}
  Cellar:
    exits: {up: Town}
encounters:
  Rats:
    room: Vault
    cast: [{name: rat}]
adventure:
  scenes:
    Town:
      - choice: Try the lock?
        options:
          Pick the lock: [open: gate]
          Leave it: [It stays shut.]
    Cellar: [It is damp.]
    Vault: [encounter: Rats, ending: All is quiet.]
"""


@pytest.fixture
def me(town, referee):
    imported(town, FILE)
    return referee.at(town)


def adventure(text):
    plan = read_realm(text.encode(), key="town")
    return plan.script, [each.room for each in plan.encounters]


@pytest.mark.parametrize(("old", "new"), [("Vault", "Crypt"), ("gate", "hatch")])
def test_the_adventure_follows_a_rename_and_its_undo(town, me, old, new):
    builder.rename(me, old, new)
    assert adventure(exported(town)) == adventure(FILE.replace(old, new))
    undo.undo(me)
    assert adventure(exported(town)) == adventure(FILE)


@pytest.mark.parametrize(
    "text", ["{title: Town, rooms: {Crypt: {}}}", FILE.replace("Vault", "Crypt")]
)
def test_it_follows_a_rename_by_an_import_with_or_without_a_script(town, me, text):
    imported(town, text, renames=[Rename.read("Vault=Crypt")])
    assert adventure(exported(town)) == adventure(FILE.replace("Vault", "Crypt"))


def test_taking_the_name_of_a_destroyed_room_loses_neither_scene(town, me):
    scenes = adventures.script_of(town.id).scenes
    demolition.destroy(me, "Cellar")
    builder.rename(me, "Vault", "Cellar")
    assert adventures.script_of(town.id).scenes["Cellar"] == scenes["Vault"]
    undo.undo(me)
    assert adventures.script_of(town.id).scenes == scenes


def test_a_party_keeps_its_place_and_the_gates_that_it_opened(town, me):
    Playthrough.objects.create(realm_id=town.id, adventure="town", progress="{}", expires=0)
    was = Progress(room="Town", paths={"Town": (1,)}, opened={"Town": ("gate",)})
    adventures.save_progress(town, was)
    builder.rename(me, "gate", "hatch")
    builder.rename(me, "Town", "Square")
    now = adventures.progress_of(town.id)
    Playthrough.objects.filter(realm=town.id).delete()
    assert now == Progress(room="Square", paths={"Square": (1,)}, opened={"Square": ("hatch",)})
