"""Commands that are played in slices, with the shortest slices that there can be."""

import gc
import threading
from collections import deque
from itertools import count
from types import SimpleNamespace

import pytest
from django.db import transaction
from evennia_hsr.game import pauses
from evennia_hsr.game.core import intents
from evennia_hsr.game.refusal import Refusal
from evennia_hsr.server import typed_lines
from evennia_hsr.server.web.characters import sheets as upload
from evennia_hsr.server.web.forms import once
from evennia_hsr.world import pacing
from evennia_hsr.world.characters import sheet_import
from evennia_hsr.world.encounters import actions, history
from evennia_hsr.world.storage import registry
from twisted.internet.defer import Deferred
from twisted.internet.task import Clock


@pytest.fixture(autouse=True)
def slices(monkeypatch):
    clock = Clock()
    clock.running = True
    fresh = {"_ready": deque(), "_booked": None, "_first_lines": {}}
    for name, value in {"_clock": clock, "SLICE": 0, **fresh}.items():
        monkeypatch.setattr(pacing, name, value)
    yield
    assert not pacing._queues


def outcome(job):
    found = []
    job.addBoth(found.append)
    pacing.finish()
    return found[0]


def test_a_table_is_had_in_order_and_other_tables_go_on(game_db):
    done = []

    def work(name, room, steps):
        pacing.take(("table", room))
        with pacing.unhurried():
            for _ in range(steps):
                pauses.point()
        done.append(name)

    for job in (("long", 1, 9), ("second", 1, 0), ("third", 1, 0), ("elsewhere", 2, 1)):
        pacing.start(lambda job=job: work(*job))
    pacing.finish()
    assert done == ["elsewhere", "long", "second", "third"]


def test_no_job_is_put_aside_unasked_or_in_a_transaction(game_db):
    def work():
        pauses.point()
        with pacing.unhurried(), transaction.atomic():
            pauses.point()
        return "whole"

    assert pacing.run(work) == "whole"


def test_a_job_that_fails_late_gives_up_its_table(game_db):
    def work():
        pacing.take(("table", 1))
        with pacing.unhurried():
            pauses.point()
        raise Refusal("rule", "No.")

    assert outcome(pacing.run(work)).value.message == "No."


def test_jobs_that_have_ended_are_not_kept(game_db):
    def jobs():
        return sum(type(each) is pacing._Job for each in gc.get_objects())

    before = jobs()
    for _ in range(50):
        pacing.later(pauses.point)
    pacing.finish()
    assert jobs() <= before + pacing._MOST_SPARES


def test_work_that_a_web_thread_leaves_is_done_on_the_games_thread(game_db):
    handed, done = [], []
    pacing._clock.callFromThread = lambda *call: handed.append(call)
    thread = threading.Thread(target=pacing.later, args=(lambda: done.append("panel"),))
    thread.start()
    thread.join()
    for call, work in handed:
        call(work)
    pacing.finish()
    assert done == ["panel"]


def test_chores_and_jobs_take_turns_and_a_stop_drops_only_the_chores(game_db):
    done = []

    def job():
        for number in pauses.between(range(4)):
            done.append(f"job {number}")

    pacing.spread(done.append(f"chore {number}") for number in range(9))
    pacing.later(job)
    for _ in range(4):
        pacing._next_slice()
    pacing.finish()
    assert done == ["chore 0", "job 0", "chore 1", "job 1", "job 2", "job 3"]


def test_a_chore_that_fails_holds_up_no_other(game_db):
    faults, ended = [], []
    pacing.spread(1 / number for number in (1, 0)).addErrback(faults.append)
    pacing.spread(iter(range(5))).addCallback(ended.append)
    pacing._clock.advance(0)
    assert ([fault.type for fault in faults], ended) == ([ZeroDivisionError], [None])


def test_a_job_that_waits_for_an_outcome_holds_its_session_but_not_its_table(game_db):
    built, done = Deferred(), []

    def line(name, session):
        pacing.take(("session", session))
        pacing.take(("table", 1))
        if name == "slow":
            pacing.wait_for(built)
        done.append(name)

    for each in (("slow", 1), ("next", 1), ("other", 2)):
        pacing.start(lambda each=each: line(*each))
    pacing.finish()
    assert done == ["other"]
    built.callback(None)
    pacing.finish()
    assert done == ["other", "slow", "next"]


def test_lines_that_come_together_keep_their_order_and_let_others_in(game_db, monkeypatch):
    done, sessions = [], {}
    monkeypatch.setattr(typed_lines, "_next_in_line", lambda _: lambda _, line: done.append(line))
    monkeypatch.setattr(pacing, "_now", count().__next__)
    for sessid in (1, 2):
        sessions[sessid] = SimpleNamespace(sessid=sessid, logged_in=True, sessionhandler=sessions)
    for sessid, line in ((1, "first"), (1, "second"), (1, "third"), (2, "other")):
        typed_lines.text(sessions[sessid], line)
    pacing._clock.advance(0)
    typed_lines.text(sessions[1], "later")
    assert done == ["first", "other", "second", "third", "later"]


def hold(table):
    def work():
        pacing.take(("table", table.room_id))
        with pacing.unhurried():
            pauses.point()

    pacing.start(work)


def test_an_edit_that_has_waited_is_refused_if_a_fight_has_begun(scene):
    hold(scene.table)
    edit = intents.SetStats(targets=(scene.ada,), words="DEX 29")
    job = pacing.run(lambda: actions.perform(scene.player, edit))
    scene.start()
    assert "only a referee" in outcome(job).value.message
    assert scene.sheet(scene.ada).stats["DEX"] == 18


def test_a_command_that_has_waited_is_refused_if_its_room_has_gone(scene):
    hold(scene.table)
    edit = intents.SetStats(targets=(scene.ada,), words="DEX 29")
    job = pacing.run(lambda: actions.perform(scene.ref, edit))
    assert scene.ref.room.delete()
    assert "destroyed" in outcome(job).value.message


def test_an_upload_that_has_waited_does_not_replace_what_its_preview_did_not_show(scene):
    text = sheet_import.export(scene.ref, scene.jerk).encode()
    file, who = sheet_import.read_file(text, "", registry.rules_of(scene.realm)), str(scene.jerk)
    seen = once.digest(upload._preview(scene.ref, file, who))
    hold(scene.table)
    job = pacing.run(lambda: upload._apply_if_as_seen(scene.ref, file, who, seen))
    scene.set(scene.jerk, "PRE 33")
    assert outcome(job) is None
    assert scene.sheet(scene.jerk).stats["PRE"] == 33


@pytest.fixture
def ambush(scene):
    scene.start(*scene.npc("thug", "Agility 20", count=3, auto=True))
    return scene


def test_nothing_is_saved_until_every_automatic_go_is_played(ambush):
    stored = ambush.entries.count()
    job = pacing.run(lambda: actions.perform(ambush.player, intents.Done(who=ambush.ada)))
    counts = {ambush.entries.count()}
    while not job.called:
        pacing._next_slice()
        counts.add(ambush.entries.count())
    assert counts == {stored, ambush.entries.count()} and max(counts) >= stored + 4


def test_a_change_that_could_not_wait_is_not_overwritten(ambush):
    job = pacing.run(lambda: actions.perform(ambush.player, intents.Done(who=ambush.ada)))
    ambush.set(ambush.ada, "PRE 33")
    assert outcome(job).sheets[ambush.ada].stats["PRE"] == 33
    assert ambush.sheet(ambush.ada).stats["PRE"] == 33


def test_an_undo_is_refused_if_play_has_moved_on(ambush):
    ambush.do(intents.Done(who=ambush.ada))
    job = pacing.run(lambda: history.take_back(ambush.ref, 1))
    ambush.set(ambush.ada, "PRE 33")
    commands = ambush.table.commands
    assert "moved on" in outcome(job).value.message
    assert ambush.table.commands == commands
