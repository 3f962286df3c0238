from dataclasses import replace

import pytest
from django.db import OperationalError
from evennia.objects.objects import DefaultRoom
from evennia.utils.create import create_object
from evennia_hsr.game.core.intents import End, Start
from evennia_hsr.game.files import realm_words
from evennia_hsr.world.access.callers import Caller
from evennia_hsr.world.building import builder, demolition, history, undo
from evennia_hsr.world.encounters import actions
from evennia_hsr.world.models.building import BuildChange
from evennia_hsr.world.realms import lifecycle, objects
from evennia_hsr.world.storage import sheets

from tests.world.building.files import exported
from tests.world.building.test_building import load, npc


@pytest.fixture
def me(town, referee):
    return referee.at(town)


@pytest.fixture
def other(town, admin):
    return admin.at(town)


def inside(caller, name):
    return replace(caller, room=builder.find_room(caller, name))


def picture(realm):
    """What is built, by name, so that neither ids nor their order count."""

    def facts(each):
        to = each.destination and each.destination.key
        return objects.names_of(each), each.db.desc or "", str(each.locks), to or ""

    rooms = objects.rooms_of(realm)
    built = sorted((facts(room), sorted(map(facts, room.contents))) for room in rooms)
    return built, objects.first_room(realm).key


@pytest.fixture
def blocked(town, me, refused):
    def blocked():
        before, top = picture(town), history.latest(me)
        message = refused("rule", undo.undo, me)
        assert (picture(town), history.latest(me)) == (before, top)
        assert undo.offer(me).obstacle in message
        return message

    return blocked


def test_every_kind_of_change_is_undone_in_turn(town, me, refused):
    npc(me, "guard")
    steps = {
        "building the room Bank": lambda: builder.add_room(me, "Bank", "north"),
        "building the room Lair": lambda: builder.add_room(me, "Lair", alone=True),
        "building the exit pit": lambda: builder.add_exit(
            inside(me, "Bank"), "pit;p", "Lair", "up"
        ),
        "building the thing safe": lambda: builder.add_thing(inside(me, "Bank"), "safe", "Iron."),
        "describing the room Bank": lambda: builder.describe(me, "Bank", "Marble."),
        "renaming the exit north to door": lambda: builder.rename(me, "north", "door;d;way"),
        "renaming the exit door to door;d": lambda: builder.rename(me, "door", "door;d"),
        "renaming the NPC guard to Al": lambda: builder.rename(me, "guard", "Al"),
        "describing the NPC Al": lambda: builder.describe(me, "Al", "Bored."),
        "renaming the room Bank to Mint and describing it": lambda: builder.edit(
            me, "Bank", name="Mint", text="Gold."
        ),
        "making Lair the start room": lambda: builder.set_start(me, "Lair"),
        "making Town the start room": lambda: builder.set_start(me, "Town"),
        "destroying the thing safe": lambda: demolition.destroy(inside(me, "Mint"), "safe"),
        "destroying the exit door": lambda: demolition.destroy(me, "door"),
        "destroying the room Lair": lambda: demolition.destroy(me, "Lair"),
        "destroying the room Mint": lambda: demolition.destroy(me, "Mint"),
    }
    pictures = []
    for step in steps.values():
        pictures.append(picture(town))
        step()
    for words in reversed(steps):
        assert undo.undo(me).sentences() == [f"You undo {words}."]
        assert picture(town) == pictures.pop()
    assert "no building to undo" in refused("rule", undo.undo, me)


def test_a_destroyed_room_comes_back_with_a_builders_work(town, me, admin):
    builder.add_room(me, "Bank", "north;n;in")
    bank, [way] = builder.find_room(me, "Bank"), me.room.exits
    builder.add_thing(inside(me, "Bank"), "safe", "Iron.")
    bank.db.desc = "|rRed|n marble."
    bank.locks.add(f"control:id({admin.character.id})")
    admin.character.location = objects.first_room(lifecycle.establish(f"x{town.key}", "Away"))
    bank.tags.add("indoors", "weather")
    way.locks.add("traverse:perm(Admin)")
    way.db.err_traverse, way.db.keys, way.db.maker = "Shut.", ["brass", 2], admin.character
    before = picture(town)
    for _ in range(2):
        demolition.destroy(me, "Bank")
        undo.undo(me)
        assert picture(town) == before
    bank, [way] = builder.find_room(me, "Bank"), me.room.exits
    assert bank.tags.has("indoors", "weather")
    assert (way.db.err_traverse, way.db.keys, way.db.maker) == ("Shut.", ["brass", 2], None)
    [command] = [each for each in way.cmdset.current.commands if each.key == "north"]
    assert sorted(command.aliases) == ["in", "n"] and "traverse:perm(Admin)" in command.locks


def test_colours_come_back_with_a_description(me):
    me.room.db.desc = "|rRed|n brick."
    builder.describe(me, "here", "Grey.")
    undo.undo(me)
    assert me.room.db.desc == "|rRed|n brick."


def test_a_rebuilt_room_keeps_its_typeclass_and_its_twins_name(town, me):
    twin = create_object(DefaultRoom, key="Town")
    objects.place(twin, town)
    demolition.destroy(me, twin)
    undo.undo(me)
    assert [(room.key, type(room) is DefaultRoom) for room in objects.rooms_of(town)] == [
        ("Town", False),
        ("Town", True),
    ]


def test_anothers_history_follows_a_room_to_its_new_id(town, me, other, blocked):
    builder.add_room(me, "Bank")
    builder.describe(me, "Bank", "Marble.")
    demolition.destroy(other, "Bank")
    assert "destroyed" in blocked()
    undo.undo(other)
    undo.undo(me)
    assert objects.description_of(builder.find_room(me, "Bank")) == ""
    undo.undo(me)
    assert objects.rooms_of(town) == [me.room]


def test_unmaking_a_room_moves_people_and_waits_for_a_fight(town, me, person, blocked):
    bank, ada = builder.add_room(me, "Bank"), person()
    there = inside(me, "Bank")
    a, b = npc(there, "a"), npc(there, "b")
    ada.sleep_in(bank)
    actions.perform(there, Start(sides=((a.id,), (b.id,))))
    assert "+enc/end" in blocked()
    actions.perform(there, End())
    assert undo.undo(me).moved == ["a", "b", ada.character.key]
    assert ada.bed == a.location == me.room


LATER = {
    "the thing safe": lambda other: builder.add_thing(inside(other, "Bank"), "safe"),
    "the exit chute": lambda other: builder.add_exit(other, "chute", "Bank"),
    "description of the room Bank": lambda other: builder.describe(other, "Bank", "Marble."),
    "name and aliases of the exit door": lambda other: builder.rename(other, "north", "door"),
    "locks or settings of the exit north": lambda other: other.room.exits[0].locks.add("x:all()"),
    "People arrive in Bank": lambda other: builder.set_start(other, "Bank"),
}


@pytest.mark.parametrize("words", LATER)
def test_unmaking_a_room_takes_no_later_work_with_it(me, other, blocked, words):
    builder.add_room(me, "Bank", "north")
    LATER[words](other)
    assert words in blocked()


def test_an_import_is_not_overwritten_and_forgetting_gets_past_it(town, me, blocked):
    builder.rename(me, "here", "Square")
    builder.describe(me, "here", "Cobbles.")
    load(town, exported(town).replace("Cobbles.", "Tarmac."))
    assert "description of the room Square" in blocked()
    assert str(undo.forget(me)) == "describing the room Square"
    undo.undo(me)
    assert (me.room.key, me.room.db.desc) == ("Town", "Tarmac.")


@pytest.mark.parametrize(
    ("mine", "theirs", "name"),
    [
        (
            lambda c: builder.rename(c, "Bank", "Mint"),
            lambda c: builder.add_room(c, "bank"),
            "Bank",
        ),
        (lambda c: demolition.destroy(c, "Bank"), lambda c: builder.add_room(c, "A", "x;n"), "n"),
        (lambda c: demolition.destroy(c, "well"), lambda c: builder.add_thing(c, "Well"), "well"),
        (lambda c: builder.rename(c, "guard", "Al"), lambda c: npc(c, "guard"), "guard"),
    ],
)
def test_an_undo_makes_no_name_clash(me, other, blocked, mine, theirs, name):
    builder.add_room(me, "Bank", "north")
    builder.add_thing(me, "well")
    npc(me, "guard")
    mine(me)
    theirs(other)
    assert f"The name {name} now belongs to" in blocked()


def test_an_npcs_sheet_follows_its_name_back(town, me):
    guard = npc(me, "guard")
    builder.rename(me, "guard", "Al")
    undo.undo(me)
    assert sheets.sheet_of(town, guard.id).name == "guard"


def test_a_room_comes_back_without_the_exits_to_a_lost_neighbour(me, other):
    builder.add_room(me, "Bank", "north")
    builder.add_room(inside(me, "Bank"), "Vault", "down")
    demolition.destroy(me, "Bank")
    demolition.destroy(other, "Vault")
    assert undo.undo(me).left_out == ["down", "up"]
    assert [way.key for way in builder.find_room(me, "Bank").exits] == ["south"]
    assert undo.undo(me).sentences() == ["Nothing was left to undo of building the room Vault."]


def test_nothing_comes_back_to_a_room_that_is_gone(me, other, blocked):
    builder.add_room(other, "Bank", "north")
    demolition.destroy(me, "north")
    builder.set_start(other, "Bank")
    builder.set_start(me, "Town")
    demolition.destroy(other, "Bank")
    assert "used to arrive" in blocked()
    undo.forget(me)
    assert "A room that it needs" in blocked()


@pytest.mark.parametrize(("limit", "target"), [("ROOMS", "Bank"), ("EXITS", "up"), ("THINGS", "a")])
def test_an_undo_passes_no_limit(me, blocked, monkeypatch, limit, target):
    builder.add_room(me, "Bank", "north")
    builder.add_exit(me, "up", "Bank")
    builder.add_thing(me, "a")
    builder.add_thing(me, "c")
    demolition.destroy(me, target)
    monkeypatch.setattr(realm_words, limit, 1)
    assert f"only 1 {limit.lower()}" in blocked()
    monkeypatch.setattr(realm_words, limit, 2)
    assert undo.undo(me).label.name == target


def test_an_undo_reaches_no_room_that_has_left_the_realm(me, fresh_id, refused):
    bank = builder.add_room(me, "Bank", alone=True)
    builder.describe(me, bank, "Marble.")
    builder.add_thing(inside(me, "Bank"), "safe")
    demolition.destroy(inside(me, "Bank"), "safe")
    objects.place(bank, lifecycle.establish(fresh_id(), "Away"))
    assert "gone from the realm" in refused("rule", undo.undo, me)
    undo.forget(me)
    undo.forget(me)
    assert "left the realm" in refused("rule", undo.undo, me)
    assert bank.db.desc == "Marble."


def test_each_referee_has_fifty_changes_in_each_realm(me, other, referee, fresh_id, refused):
    builder.add_thing(other, "well")
    for number in range(52):
        builder.describe(me, "here", f"Take {number}.")
    builder.describe(me, "here", "Take 51.")  # no change, so no step
    away = lifecycle.establish(fresh_id(), "Away", referee.account)
    assert undo.offer(referee.at(away, objects.first_room(away))) is None
    for _ in range(50):
        undo.undo(me)
    assert "50" in refused("rule", undo.undo, me)
    assert me.room.db.desc == "Take 1."
    assert str(undo.offer(other).label) == "building the thing well"


def test_the_server_builds_with_no_history(town):
    builder.add_room(Caller.server(town), "Bank")
    assert not BuildChange.objects.filter(realm=town.id).exists()


def test_a_change_that_cannot_be_saved_is_put_back(town, me, monkeypatch):
    builder.add_room(me, "Bank", "north")
    before = picture(town)

    def full(*_):
        raise OperationalError("database or disk is full")

    monkeypatch.setattr(history, "_store", full)
    for change in (builder.add_room, demolition.destroy):
        with pytest.raises(OperationalError):
            change(me, "Bank" if change is demolition.destroy else "Vault")
        assert picture(town) == before
    undo.undo(me)
    assert objects.rooms_of(town) == [me.room]


STORED = """{"label": {"action": "destroy", "kind": "room", "name": "Bank"}, "version": 1,
"namesakes": [], "patches": [
[["parts", 900003], {"type": "thing", "name": "safe", "room": 900001}, null, 2],
[["parts", 900002], {"type": "exit", "name": "up", "aliases": ["u"], "room": HERE, "to": 900001,
  "setup": {"typeclass": "evennia.objects.objects.DefaultExit", "locks": "traverse:false()",
  "tags": [["iron", null]], "attributes": [["err_traverse", "Shut.", null, ""]]}}, null, 1],
[["parts", 900001], {"type": "room", "name": "Bank", "description": "|rRed"}, null, 0]]}"""


def test_the_first_stored_format_is_still_read(town, me):
    data = STORED.replace("HERE", str(me.room.id))
    BuildChange.objects.create(realm_id=town.id, account_id=me.account.id, data=data)
    undo.undo(me)
    [way] = me.room.exits
    assert (objects.names_of(way), str(way.locks)) == (("up", "u"), "traverse:false()")
    assert (way.db.err_traverse, way.tags.all()) == ("Shut.", ["iron"])
    assert (way.destination.db.desc, way.destination.contents[0].key) == ("|rRed", "safe")
