"""What a command stores, and that it stores all of it or none."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import DatabaseError, connection, transaction
from django.test.utils import CaptureQueriesContext
from evennia_hsr.game.core import intents as do
from evennia_hsr.world.models.history import SheetChangeRow
from evennia_hsr.world.models.play import EncounterRow, SheetRow
from evennia_hsr.world.storage import fast_sql, journal, packing, registry, sheets, tables

from tests.world.scene import HIT


def hurt(scene):
    scene.do(do.Hurt(targets=(scene.jerk,), words="STUN 1"))


def test_a_step_stores_only_what_changed(scene):
    scene.start(*scene.npc("thug", count=5))
    hurt(scene)
    entry = scene.entries.last()
    assert json.loads(packing.unpack(entry.step))["patches"] == [
        [["sheets", scene.jerk, "lost", "STUN"], None, 1, 0]
    ]
    assert [event["type"] for event in json.loads(entry.events)] == ["Adjusted"]


def test_events_are_deflated_on_disk_and_plain_ones_still_read(scene):
    scene.start()
    scene.strike(*HIT, 5, 4)
    entry = scene.entries.last()
    with connection.cursor() as cursor:
        cursor.execute("SELECT events FROM hsr_entry WHERE id = %s", [entry.id])
        assert len(cursor.fetchone()[0]) < len(entry.events) / 3
    assert json.loads(entry.events)[0]["dice"] == list(HIT)
    entry.save()  # as plain JSON, which is how earlier releases stored it
    assert scene.entries.last().events == entry.events


def test_what_is_cached_is_what_is_stored(scene):
    scene.start()
    scene.strike(*HIT, 5, 4)
    cached = scene.state
    tables.forget()
    sheets.forget()
    assert scene.ref.table.state() == cached


def test_a_failed_write_leaves_nothing_behind(scene, monkeypatch):
    def full(entries):
        raise DatabaseError("database or disk is full")

    def stored():
        models = (SheetRow, EncounterRow, SheetChangeRow)
        return [list(model.objects.filter(realm=scene.realm.id).values()) for model in models]

    scene.start()
    before = scene.state, stored()
    monkeypatch.setattr(fast_sql, "add_entries", full)
    with pytest.raises(DatabaseError):
        hurt(scene)
    assert (scene.state, stored()) == before


def test_a_command_is_saved_after_the_database_has_been_reconnected(scene):
    scene.start()
    hurt(scene)
    stored = scene.entries.count()
    connection.close()
    hurt(scene)
    assert scene.entries.count() == stored + 1


def test_a_write_is_in_the_transaction_of_its_own_thread(scene):
    def write_and_roll_back():
        with transaction.atomic():
            fast_sql.advance_encounter(encounter, "{}", 999, None)
            transaction.set_rollback(True)
        connection.close()

    scene.start()
    encounter = scene.ref.table.encounter_id
    with ThreadPoolExecutor(1) as other:
        other.submit(write_and_roll_back).result()
    assert EncounterRow.objects.get(id=encounter).commands == 1
    hurt(scene)
    assert EncounterRow.objects.get(id=encounter).commands == 2


def test_django_can_begin_to_log_a_fights_writes(scene):
    scene.start()
    with CaptureQueriesContext(connection) as logged:
        hurt(scene)
    assert sum("INSERT INTO hsr_entry" in query["sql"] for query in logged) == 1


def test_hidden_and_gone_are_columns(scene):
    row = SheetRow.objects.filter(character=scene.jerk).values_list("hidden", "gone")
    assert row.get() == (False, False)
    scene.do(do.Hide(targets=(scene.jerk,)))
    assert row.get() == (True, False)
    scene.do(do.Destroy(targets=(scene.jerk,)))
    assert row.get() == (True, True)


def test_patches_that_undo_cannot_reach_are_dropped_and_events_kept(scene):
    scene.start()
    for _ in range(journal.REACH + 24):
        hurt(scene)
    fight = scene.entries.filter(command__gt=0)
    assert fight.count() == journal.REACH + 25
    assert fight.filter(step__isnull=False).count() == journal.REACH


def test_a_fight_that_ends_as_it_starts_is_an_encounter_of_its_own(scene):
    registry.change(scene.realm, solo=True)
    scene.set(scene.jerk, "Agility 90, STR 100")
    scene.do(do.Automate(targets=(scene.jerk,)))
    scene.do(do.Start(sides=((scene.ada,), (scene.jerk,))), 1, 1, *HIT)
    assert list(EncounterRow.objects.filter(realm=scene.realm.id).values_list("running")) == [
        (False,)
    ]
