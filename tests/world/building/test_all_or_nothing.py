"""The database fails at each write of each kind of building in turn."""

from contextlib import contextmanager
from itertools import count

import pytest
from django.db import DatabaseError, OperationalError, connection
from evennia.objects.models import ObjectDB
from evennia.typeclasses.attributes import Attribute
from evennia_hsr.game.files.realm_yaml import read_realm
from evennia_hsr.game.refusal import Refusal
from evennia_hsr.world.building import apply_plan, builder, construction, demolition, undo
from evennia_hsr.world.characters import npcs
from evennia_hsr.world.models.building import BuildChange, UnfinishedImport
from evennia_hsr.world.models.play import SheetRow
from evennia_hsr.world.models.realms import Member, Place, Realm, RealmRequest
from evennia_hsr.world.notices import letters
from evennia_hsr.world.realms import lifecycle, objects, requests
from evennia_hsr.world.storage import registry, sheets
from evennia_hsr.world.storage.transactions import all_or_nothing
from twisted.internet.task import Clock

from tests.world.building.files import exported
from tests.world.building.test_building import npc
from tests.world.building.test_undo import inside, picture

TABLES = (ObjectDB, Attribute, Realm, Member, Place, SheetRow, BuildChange, UnfinishedImport)


@contextmanager
def full_after(writes):
    """A disk that takes so many more writes."""
    done = count()

    def execute(run, sql, *rest):
        if sql.startswith(("INSERT", "UPDATE", "DELETE")) and next(done) >= writes:
            raise OperationalError("database or disk is full")
        return run(sql, *rest)

    with connection.execute_wrapper(execute):
        yield


def everything(realm):
    """What a player would find in memory, and how many rows there are."""
    rooms = objects.rooms_of(realm)
    commands = [
        sorted(command.key for command in way.cmdset.current or ())
        for room in rooms
        for way in objects.exits_of(room)
        if not way.at_cmdset_get()
    ]
    cast = {who: sheets.sheet_of(realm, who) for who in sheets.sheets_in(realm)}
    return picture(realm), commands, cast, [table.objects.count() for table in TABLES]


@pytest.fixture
def me(town, referee):
    """A referee whose realm has a bank, with a safe and a guard in it."""
    caller = referee.at(town)
    builder.add_room(caller, "Bank", "north")
    builder.add_room(caller, "Lair", alone=True)
    builder.describe(caller, "here", "Wet stone.")
    npc(caller, "beggar")
    npc(inside(caller, "Bank"), "guard", hidden=True)
    builder.add_thing(inside(caller, "Bank"), "safe", "Iron.")
    return caller


CHANGES = {
    "room": lambda me: builder.add_room(me, "Vault", "down"),
    "first description": lambda me: builder.describe(me, "Bank", "Marble."),
    "second description": lambda me: builder.edit(me, "here", name="Street", text="Fog."),
    "rename an exit": lambda me: builder.rename(me, "north", "gate;g"),
    "link": lambda me: builder.link(me, "north", "Lair"),
    "start": lambda me: builder.set_start(me, "Bank"),
    "destroy": lambda me: demolition.destroy(me, "Bank"),
    "undo": undo.undo,
    "npcs": lambda me: npcs.add(me, npcs.from_words(me.realm, "", hidden=True), "thug", 2),
    "destroy an npc": lambda me: npcs.destroy(me, [builder.find(me, "beggar").id]),
}


def fail_at_each_write(change, look, stride=1):
    before = look()
    for writes in count(0, stride):
        try:
            with full_after(writes):
                change()
        except DatabaseError:
            assert look() == before, f"after {writes} writes"
        else:
            assert writes and look() != before
            return


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_that_cannot_be_saved_has_not_happened(change, town, me):
    stride = 3 if change in ("room", "destroy", "npcs") else 1
    fail_at_each_write(lambda: CHANGES[change](me), lambda: everything(town), stride)


def test_a_destroyed_room_comes_back_whole_or_not_at_all(town, me):
    demolition.destroy(me, "Bank")
    fail_at_each_write(lambda: undo.undo(me), lambda: everything(town), stride=4)
    assert [way.destination.key for way in me.room.exits] == ["Bank"]


def test_a_realm_is_made_with_its_room_or_not_at_all(town, admin, fresh_id):
    key = fresh_id()
    fail_at_each_write(lambda: lifecycle.create(admin.at(), key, "New"), lambda: everything(town))


def test_a_request_waits_until_its_realm_is_whole(town, admin, referee, fresh_id):
    key = requests.ask(referee.at(), fresh_id(), "New").key

    def look():
        return everything(town), RealmRequest.objects.get(key=key).status

    fail_at_each_write(lambda: requests.approve(admin.at(), key), look)


def test_an_error_that_a_hook_swallows_still_takes_all_back(town, me):
    before = everything(town)
    with pytest.raises(DatabaseError), all_or_nothing():
        me.room.key = "Renamed"
        with full_after(0), pytest.raises(DatabaseError):
            me.room.tags.add("wet")
    assert everything(town) == before


def test_an_object_that_refuses_to_go_keeps_its_neighbours_their_numbers(town, me, monkeypatch):
    bank, before = builder.find(me, "Bank"), everything(town)
    numbers = sorted(each.id for each in bank.contents)
    monkeypatch.setattr(bank, "at_object_delete", lambda: False)
    with pytest.raises(Refusal):
        demolition.destroy(me, "Bank")
    assert (everything(town), sorted(each.id for each in bank.contents)) == (before, numbers)


# Imports


@pytest.fixture
def clock(monkeypatch):
    """Each object is a slice of its own, and the test says when the next is built."""
    monkeypatch.setattr(construction, "SLICE", 0)
    monkeypatch.setattr(construction, "PAUSE", 0)
    monkeypatch.setattr(construction, "_clock", Clock())
    return construction._clock


def next_slice(clock):
    call = clock.calls.pop(0)
    call.func(*call.args)


@pytest.fixture
def copying(town, me, referee, fresh_id):
    """Makes an empty realm, and gives the plan and the file of the town under its ID."""
    text = exported(town)

    def copying():
        realm = lifecycle.establish(fresh_id(), "Town", referee.account)
        own = text.replace(town.key, realm.key)
        return realm, apply_plan.propose(realm, read_realm(own.encode())), own

    return copying


def test_an_import_that_is_cut_off_at_any_step_is_finished_at_the_next_start(
    copying, clock, referee
):
    for slices in count():
        realm, plan, text = copying()
        done = construction.start(realm, plan)
        for _ in range(slices):
            next_slice(clock)
        if done.called:
            break
        clock.calls.clear()  # the server dies
        construction.resume()
        with pytest.raises(Refusal, match="being imported"):
            construction.require_idle(realm)
        clock.advance(0)
        assert exported(realm) == text
        [letter] = letters.collect(referee.account)
        assert "The interrupted import into Town is finished." in str(letter)
    assert slices >= 8  # three rooms, two exits, a thing and two NPCs
    assert not UnfinishedImport.objects.exists()


def test_an_import_that_fills_the_disk_says_so_and_finishes_when_there_is_room(copying, clock):
    realm, plan, text = copying()
    with full_after(1), pytest.raises(DatabaseError):
        construction.start(realm, plan)
    assert (objects.rooms_of(realm), clock.calls) == ([], [])

    failures = []
    construction.start(realm, plan).addErrback(failures.append)
    with full_after(12):
        clock.advance(0)
        clock.advance(construction.RETRY)
    assert "will finish the rest by itself" in failures[0].value.message
    clock.advance(construction.RETRY)
    assert exported(realm) == text
    construction.require_idle(registry.realm_by_id(realm.id))
