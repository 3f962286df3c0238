"""What others do while the clock's change to a realm's sheets is being worked out."""

from dataclasses import replace

import pytest
from evennia_hsr.game.core import intents
from evennia_hsr.game.refusal import Refusal
from evennia_hsr.world import pacing
from evennia_hsr.world.clock import history, moving
from evennia_hsr.world.encounters import actions
from evennia_hsr.world.realms import objects
from evennia_hsr.world.storage import registry, sheet_changes, sheets
from evennia_hsr.world.things import thing

from .test_pacing import outcome, slices  # noqa: F401

DAY = 86_400


@pytest.fixture
def ward(scene):
    """Ten patients, who have lost 5 STUN each."""
    patients = scene.npc("patient", count=10)
    scene.do(intents.Hurt(targets=tuple(patients), words="STUN 5"))
    return patients


def referee(scene):
    return replace(scene.ref, realm=registry.realm_by_id(scene.realm.id))


def half_way(work):
    job = pacing.run(work)
    for _ in range(5):
        pacing._next_slice()
    assert not job.called
    return job


def advancing(scene, **options):
    return half_way(lambda: moving.advance(referee(scene), DAY, **options))


def lost(scene, patients):
    sheets.forget()
    return [scene.sheet(who).lost.get("STUN", 0) for who in patients]


def fight_elsewhere(scene, one, other):
    yard = objects.make_room(scene.realm, "Yard")
    thing(one).location = thing(other).location = yard
    actions.perform(replace(scene.ref, room=yard), intents.Start(sides=((one,), (other,))))


def test_edits_and_new_wounds_come_before_it_and_outlast_its_undo(scene, ward):
    job = advancing(scene)
    assert lost(scene, ward) == [5] * 10
    scene.set(ward[0], "PRE 33")
    scene.do(intents.Hurt(targets=(ward[1], scene.ada), words="STUN 2"))
    assert outcome(job) is None
    assert lost(scene, [*ward, scene.ada]) == [0] * 11
    told = sheet_changes.newest(scene.realm, ward[0], 0, 9)
    assert [(each.number, each.cause.command) for each in told] == [
        (3, "+clock/advance"),
        (2, "+sheet/set"),
        (1, "+hurt"),
    ]
    history.take_back(referee(scene))
    assert lost(scene, [*ward, scene.ada]) == [5, 7, *[5] * 8, 2]
    assert scene.sheet(ward[0]).stats["PRE"] == 33


def test_it_ends_though_a_sheet_is_edited_between_all_its_slices(scene, ward):
    job = advancing(scene)
    for presence in range(11, 40):
        if not job.called:
            scene.set(ward[0], f"PRE {(last := presence)}")
            pacing._next_slice()
    assert job.called and lost(scene, ward) == [0] * 10
    assert scene.sheet(ward[0]).stats["PRE"] == last


def test_a_character_who_is_deleted_meanwhile_is_left_out(scene, ward):
    job = advancing(scene)
    assert thing(ward[0]).delete()
    assert outcome(job) is None
    assert lost(scene, ward[1:]) == [0] * 9


@pytest.mark.parametrize(("anyway", "left"), [(False, 5), (True, 0)])
def test_a_fight_that_begins_meanwhile_counts_as_one_that_began_before(scene, ward, anyway, left):
    job = advancing(scene, anyway=anyway)
    fight_elsewhere(scene, *ward[:2])
    assert anyway == (outcome(job) is None)
    assert lost(scene, ward) == [left] * 10
    assert bool(referee(scene).realm.clock) == anyway


@pytest.mark.parametrize("undoing", [False, True])
def test_it_is_refused_if_another_referee_has_set_the_clock(scene, ward, undoing):
    if undoing:
        moving.advance(referee(scene), DAY)
    job = half_way(lambda: history.take_back(referee(scene))) if undoing else advancing(scene)
    moving.set_to(referee(scene), "Day 2, 00:00")  # which for the undo is the time that it was
    assert "Another referee" in outcome(job).value.message
    assert lost(scene, ward) == [0 if undoing else 5] * 10


def test_its_undo_overwrites_no_wound_that_is_taken_meanwhile(scene, ward):
    moving.advance(referee(scene), DAY)
    job = half_way(lambda: history.take_back(referee(scene)))
    scene.do(intents.Hurt(targets=(ward[0],), words="STUN 2"))
    assert outcome(job).type is Refusal
    assert lost(scene, ward) == [2, *[0] * 9]
