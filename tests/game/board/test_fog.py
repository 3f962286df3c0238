"""Fog: two fights that differ only in where an unseen foe stands look the same to a player."""

from random import Random

import pytest
from evennia_hsr.game.board import intents as on_map
from evennia_hsr.game.board import painting
from evennia_hsr.game.board.cells import Cell, Place, read_block, read_cell
from evennia_hsr.game.board.geometry import sight
from evennia_hsr.game.board.plan import MARKS, Segment
from evennia_hsr.game.board.views import view_board
from evennia_hsr.game.board.whereabouts import known_to, places_for
from evennia_hsr.game.core import intents as do
from evennia_hsr.game.core.event import REFEREE, SPECTATOR, Viewer
from evennia_hsr.game.core.play import Play
from evennia_hsr.game.core.ruleset.choices import choices_of
from evennia_hsr.game.core.secrecy import view_state
from evennia_hsr.game.hero.intents import Perform
from evennia_hsr.game.history import steps
from evennia_hsr.game.onehero.intents import Cast
from evennia_hsr.game.refusal import Refusal
from evennia_hsr.game.rulesets import RULE_SETS, rules_of
from evennia_hsr.world.narration import Reader, narrate
from evennia_hsr.world.narration.maps.screen import map_message
from evennia_hsr.world.output.layout import render
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.game.table import Table, sheet
from tests.game.test_state_machine import SameDice

ADA, BO, THUG, JERK = 1, 2, 3, 4
HER = Viewer(frozenset({ADA}))
# A wall down column E with a gap in the last row, and a thin one across the east side.
PLAN = painting.new_plan(10, 6, [Segment(6000, 2000, 9000, 2000)])
PLAN = painting.painted(PLAN, read_block("E1:E5"), MARKS["#"])
EAST = st.builds(Cell, st.integers(5, 9), st.integers(0, 3))
ANYWHERE = st.builds(Cell, st.integers(0, 9), st.integers(0, 5))
POWERS = {
    "Dart": "2d6, ranged",
    "Bomb": "2d6, ranged, area 4m radius",
    "Blink": "teleport 20m",
}
SPELLS = {"Dart": "step 2, ranged", "Bomb": "spell, step 2"}


def scene(rules, jerk, fog="on", bo="B2"):
    own = {"powers": SPELLS if rules == "onehero" else POWERS, "SPD": 3, "STUN": 99, "HP": 99}
    cast = [sheet("Ada", DEX=30, AGILITY=90, **own), sheet("Bo", **own)]
    cast += [sheet("thug", npc=True, auto=True, **own), sheet("jerk", npc=True, **own)]
    table = Table(*cast, rules=rules, fog=fog)
    table.do(on_map.LayMap(plan=PLAN))
    for who, cell in enumerate((*map(read_cell, ("C2", bo, "A5")), jerk), 1):
        table.do(on_map.Put(targets=(who,), place=cell.at()))
    return table


def heard(table, events, viewer):
    messages = narrate(events, Reader(viewer, rules_of(table.state.scene).scheduler.terms))
    return [render(message, mode) for message in messages for mode in ("wide", "spoken", "json")]


def shown(table, intent, seed, viewer):
    """All that one command, and then the screens, give a viewer."""
    try:
        table.state, played = steps.run(table.state, intent, SameDice(seed))
        told = heard(table, [event for step in played for event in step.events], viewer)
    except Refusal as refusal:
        told = refusal.args if getattr(intent, "who", None) == ADA else []
    state = table.state
    choices = choices_of(Play(state, rules_of(state.scene), SameDice(0)), ADA)
    drawn = render(map_message(view_board(state, viewer, ADA)), "json")
    return told, view_state(state, viewer), drawn, choices


def deeds(who, cell):
    return [
        *[on_map.MoveTo(who=who, cell=cell)] * 3,
        on_map.MoveTo(who=who, towards=JERK),
        *(
            do.Attack(who=who, targets=(JERK,), words=words)
            for words in ((), ("Dart",), ("Bomb",), ("Move Through",), ("Dart", "close"))
        ),
        Cast(who=who, name="Bomb", target=JERK),
        do.Attack(who=who, targets=(THUG,), words=("Dart",)),
        *[do.Done(who=who)] * 3,
    ]


@pytest.mark.parametrize("rules", RULE_SETS)
@settings(derandomize=True, database=None, deadline=None, max_examples=8)
@given(starts=st.tuples(EAST, EAST), seed=st.integers(0, 999))
def test_two_fights_that_differ_in_where_an_unseen_foe_stands_look_alike(rules, starts, seed):
    random, viewer = Random(seed), (HER, SPECTATOR)[seed % 4 == 3]
    tables = [scene(rules, cell) for cell in starts]
    intents = [do.Start(sides=((ADA, BO), (THUG, JERK)))] * 2
    for number in range(12):
        one, other = (shown(t, i, number, viewer) for t, i in zip(tables, intents, strict=True))
        boards = [table.state.board for table in tables]
        if any(sight.clear(PLAN, b.places[w], b.places[JERK]) for b in boards for w in (ADA, BO)):
            return  # he has been seen
        assert one == other
        if (up := tables[0].state.schedule.up) == JERK:  # he does one thing here and another there
            cells = (Cell(random.randint(5, 9), random.randint(0, 3)) for _ in tables)
            for table, cell in zip(tables, cells, strict=True):
                shown(table, on_map.MoveTo(who=JERK, cell=cell, stay=True), 0, viewer)
            if any(table.state.schedule.up != JERK for table in tables):
                return
            intents = [do.Done(who=JERK)] * 2
        else:
            cell = Cell(random.randint(0, 9), random.randint(0, 5))
            intents = [random.choice(deeds(up, cell))] * 2


@settings(derandomize=True, database=None, deadline=None, max_examples=15)
@given(st.lists(st.tuples(st.integers(1, 4), ANYWHERE), max_size=8))
def test_each_knows_just_the_places_with_a_clear_line_and_a_log_those_that_all_do(puts):
    table = scene("hero6", Cell(7, 1))
    for who, cell in puts:
        shown(table, on_map.Put(targets=(who,), place=cell.at()), 0, REFEREE)
        places = table.state.board.places
        clear = {
            eyes: {w for w, p in places.items() if not sight.obstacle(PLAN, own, p)}
            for eyes, own in places.items()
        }
        assert {eyes: set(known_to(table.state, eyes)) for eyes in places} == clear
        assert set(places_for(table.state, SPECTATOR)) == clear[ADA] & clear[BO]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_move_out_of_sight_tells_neither_where_nor_how_far(rules):
    table = scene(rules, read_cell("D5"))
    table.do(do.Start(sides=((JERK,), (ADA, BO)), ambush=True))
    while table.state.schedule.up != JERK:
        table.done()
    events = table.do(on_map.MoveTo(who=JERK, cell=read_cell("F6")))
    assert heard(table, events, HER)[0] == "Out of sight: jerk."
    assert len(heard(table, events, HER)) == 3
    assert "Ada does not see jerk. Bo does not see jerk." in heard(table, events, REFEREE)
    assert table.view(ADA).unseen == ("jerk",)
    table.undo()
    assert table.view(ADA).unseen == ()


def test_at_peace_a_step_round_the_corner_says_who_is_there():
    table = scene("hero6", read_cell("H6"))
    assert "In sight: jerk." in heard(table, table.do(on_map.MoveTo(who=ADA, cell=Cell(3, 5))), HER)


@pytest.mark.parametrize(("fog", "known"), [("on", False), ("off", True)])
def test_the_option(fog, known):
    assert (JERK in places_for(scene("hsr", Cell(7, 1), fog).state, HER)) == known


def test_fog_neither_stacks_a_crowd_nor_sets_sides_together():
    table = Table(*(sheet(name, npc=True) for name in "abcd"), rules="hero6", fog="on")
    table.do(on_map.LayMap(plan=painting.new_plan(20, 12)))
    table.do(do.Start(sides=((1, 2), (3, 4))))
    places = table.state.board.places
    assert len(set(places.values())) == 4 and places[3].x - places[1].x == 5
    table.do(on_map.Put(targets=(1, 2, 3, 4), place=Place(0, 0)))
    assert len(set(table.state.board.places.values())) == 4


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_table_knows_when_it_waits_for_a_player_who_is_out_of_sight(rules):
    table = scene(rules, Cell(7, 1), bo="J1")
    events = table.do(do.Start(sides=((ADA, BO), (JERK,))))
    while table.state.schedule.up != BO:
        events = table.do(do.Next())
    for viewer in (HER, SPECTATOR):
        told = " ".join(heard(table, events, viewer))
        assert "Bo is up" in told and "J1" not in told
        assert view_state(table.state, viewer).up == "Bo"
    assert "Bo is up" in table.refuses(do.Done(who=ADA), "not_your_go")


@pytest.mark.parametrize(("hidden", "called"), [(True, "Ice"), (False, "Barrier")])
def test_a_hidden_foe_who_cannot_see_a_barrier_raised_does_not_change_its_name(hidden, called):
    ada = sheet("Ada", DEX=30, powers={"Ice": "barrier, DEF 3, BODY 2"})
    cast = (ada, sheet("thug", npc=True), sheet("sniper", npc=True, hidden=hidden))
    table = Table(*cast, rules="hero6", fog="on")
    table.do(on_map.LayMap(plan=PLAN))
    for who, cell in enumerate(("B2", "B5", "H1"), 1):
        table.do(on_map.Put(targets=(who,), place=read_cell(cell).at()))
    table.do(do.Start(sides=((1,), (2, 3))))
    table.do(Perform(who=1, words=("Ice",)))
    assert [wall.name for wall in table.state.scenery.values()] == [called]


def test_a_player_in_fog_puts_themselves_only_where_they_could_walk():
    table = scene("hero6", read_cell("H5"))
    table.do(on_map.Paint(block=read_block("E6"), tile=MARKS["+"]))
    beyond = on_map.TakePlace(who=ADA, place=read_cell("G5").at())
    assert "a way from C2 to G5" in table.refuses(beyond, "rule")
    table.refuses(on_map.TakePlace(who=ADA, place=None), "denied")  # to come back on beyond it
    table.do(on_map.TakePlace(who=ADA, place=read_cell("D6").at()))
    table.do(on_map.OpenDoor(who=ADA))
    table.do(beyond)
    assert JERK in places_for(table.state, HER)


def coming_in(cell):
    return on_map.TakePlace(who=ADA, place=read_cell(cell).at())


def shut_out(*absent):
    """The wall has a shut door, with Bo west of it and jerk east. Those named have no cell."""
    table = scene("hero6", read_cell("H5"))
    table.do(on_map.Paint(block=read_block("E6"), tile=MARKS["+"]))
    table.do(on_map.Put(targets=absent, place=None))
    return table


def test_a_newcomer_in_fog_comes_in_on_the_side_of_a_hero():
    table = shut_out(ADA)
    for cell in ("G5", "H5"):  # an empty cell and the foe's get the same answer
        assert f"a way from B2 to {cell}" in table.refuses(coming_in(cell), "rule")
    table.do(coming_in("D6"))
    assert table.state.board.places[ADA] == read_cell("D6").at()


@pytest.mark.parametrize("cell", ["C2", "A5", "H5"])
def test_in_fog_a_referee_places_the_first_hero(cell):
    table = shut_out(ADA, BO)
    assert f"+map/put Ada={cell}" in table.refuses(coming_in(cell), "denied")


def test_a_newcomer_in_fog_cannot_feel_for_a_hidden_hero():
    table = shut_out(ADA)
    table.do(do.Hide(targets=(BO,)))
    for cell in ("C2", "G5"):
        assert "none is in sight" in table.refuses(coming_in(cell), "denied")


def test_without_fog_a_player_puts_themselves_anywhere():
    table = scene("hero6", read_cell("H5"), fog="off")
    table.do(on_map.Paint(block=read_block("E6"), tile=MARKS["+"]))
    for place in (read_cell("G5").at(), None):
        table.do(on_map.TakePlace(who=ADA, place=place))
        assert table.state.board.places.get(ADA) == place
