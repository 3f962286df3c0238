import itertools
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest
from evennia_hsr.game.core.intents import Pause, Start
from evennia_hsr.game.core.sheet import Sheet
from evennia_hsr.game.core.state import Encounter, Scene
from evennia_hsr.game.history import steps
from evennia_hsr.game.refusal import Refusal
from evennia_hsr.game.rolling.dice import Dice
from evennia_hsr.game.rulesets import RULE_SETS, options_in_force
from evennia_hsr.game.simulator.encounter_yaml import read_encounter
from evennia_hsr.game.simulator.fights import fight, fight_many
from evennia_hsr.game.simulator.matchup import about_to_start, under_way
from evennia_hsr.game.simulator.report import chance, report
from evennia_hsr.world.simulator.workers import simulate

from tests.game.hero.duel import HIT, JERK, THIRD, Duel

ROOT = Path(__file__).parents[3]

# Any hit ends it, and Ada goes first in both Phases of a Turn.
DUEL = """
rules: hero6
sides:
  Ada: {name: Ada, stats: "DEX 20, OCV 3, DCV 5, STR 30, PD 0, STUN 1, END 9999"}
  Bo: {name: Bo, stats: "DEX 10, OCV 5, DCV 5, STR 30, PD 0, STUN 1, END 9999"}
"""


def encounter(text):
    return read_encounter(text.encode(), lambda n: (ROOT / "tests/fixtures/hdc" / n).read_bytes())


def played(text, runs, seed=1):
    matchup = encounter(text)
    return report(matchup, seed, fight_many(matchup, seed, range(runs)))


def at_most(number):
    return Fraction(sum(sum(d) <= number for d in itertools.product(range(1, 7), repeat=3)), 216)


def test_a_duel_comes_out_as_the_exact_solution():
    ada, bo = at_most(11 + 3 - 5), at_most(11 + 5 - 5)
    neither = (1 - ada) * (1 - bo)
    wins = ada / (1 - neither)
    # The first Turn has Segment 12 alone, and each later one has two Phases.
    turns = 1 + neither / (1 - neither**2)
    found = played(DUEL, 2000)
    first, second = found.sides
    assert first.wins.low < wins < first.wins.high
    assert first.wins.high - first.wins.low < 0.05
    assert found.turns.mean == pytest.approx(float(turns), abs=0.03)
    assert second.members[0].down == first.wins.chance
    assert (first.wins.count + second.wins.count, found.draws.count) == (2000, 0)


def test_a_tally_counts_0_for_what_never_happened():
    tally = fight_many(encounter(DUEL), 1, [0])
    assert sorted([tally.wins[0], tally.wins[1]]) == [0, 1] and tally.lengths[99] == 0


def test_the_interval_is_wilsons():
    # Newcombe (1998), Statistics in Medicine 17, table II.
    assert [round(x, 4) for x in (chance(81, 263).low, chance(81, 263).high)] == [0.2553, 0.3662]
    assert [round(x, 4) for x in (chance(0, 20).low, chance(0, 20).high)] == [0, 0.1611]


def test_a_seed_gives_one_report_on_any_number_of_cores():
    matchup = encounter(DUEL)
    here = report(matchup, 7, fight_many(matchup, 7, range(100)))
    assert report(matchup, 7, simulate(matchup, 100, 7, workers=2)) == here
    assert report(matchup, 7, simulate(matchup, 100, 7, workers=3, forking=True)) == here
    assert played(DUEL, 100, seed=8).sides != here.sides


@pytest.mark.parametrize("forking", [False, True])
def test_a_simulation_can_be_stopped(forking):
    duel = encounter(DUEL)
    tally = simulate(duel, 10**6, 1, workers=1, forking=forking, going_on=lambda done: not done)
    assert 0 < tally.runs < 10**6


@pytest.mark.parametrize("rules", RULE_SETS)
def test_three_beat_one_in_every_rule_set(rules):
    sides = "sides:\n  Many: {name: a, count: 3, stats: STR 18}\n  One: {name: b, stats: STR 18}"
    many, one = played(f"rules: {rules}\n{sides}", 20).sides
    assert many.wins.low > one.wins.high
    assert [member.name for member in many.members] == ["a 1", "a 2", "a 3"]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_paused_fight_with_a_hidden_foe_is_played_to_its_end(rules):
    sheets = {1: Sheet(name="Ada", stats={"STR": 18})}
    sheets[2] = Sheet(name="jerk", stats={"STR": 18}, npc=True, hidden=True)
    state = Encounter(scene=Scene(options=options_in_force({"rules": rules})), sheets=sheets)
    for intent in (Start(sides=((1, 2),)), Pause()):
        state, _ = steps.run(state, intent, Dice(Random(1)))
    matchup = under_way(state)
    found = report(matchup, 1, fight_many(matchup, 1, range(10)))
    assert ([side.name for side in found.sides], found.unfinished) == (["Ada", "jerk"], 0)


def test_a_fight_that_nobody_can_win_is_a_draw_at_the_limit():
    found = played("turns: 3\nsides: {A: {name: a, stats: PD 99}, B: {name: b, stats: PD 99}}", 3)
    assert (found.draws.count, found.unfinished, found.turns.mean) == (3, 3, 3)


def test_a_hazard_that_fells_everyone_is_a_draw():
    sides = "sides: {A: {name: a, stats: PD 99}, B: {name: b, stats: PD 99}}"
    found = played(f"hazards: ['Gas, STUN 99']\n{sides}", 3)
    assert (found.draws.count, found.unfinished, found.sides[0].members[0].down) == (3, 0, 1)


def test_ambushers_strike_first():
    sure = "stats: 'OCV 30, STR 30, PD 0, STUN 1, Detect 0'"
    sides = f"sides: {{A: {{name: a, {sure}}}, B: {{name: b, {sure}}}}}"
    found = played(f"ambush: b\noptions: {{naturals: off}}\n{sides}", 20)
    assert [side.wins.count for side in found.sides] == [0, 20]


@pytest.mark.parametrize(
    ("edition", "first", "second"), [(6, "cinder", "basalt"), (5, "gale", "anvil")]
)
def test_hero_designer_files_fight_to_a_finish(edition, first, second):
    sides = f"{{A: {{file: {edition}e-{first}.hdc}}, B: {{file: {edition}e-{second}.hdc}}}}"
    found = played(f"rules: hero{edition}\nsides: {sides}", 10)
    assert (found.sides[0].members[0].name, found.unfinished) == (first.title(), 0)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("sides:\n  A: {name: a}", "Line 1: .* two sides"),
        ("sides:\n  A: {name: a}\n  B:", "Line 3: Nobody"),
        ("sides:\n  A: {name: a}\n  B: {name: A}", "Line 3: There are two called A"),
        ("sides:\n  A: {name: a, count: 60}\n  B: {name: b, count: 60}", "Line 3: .* 100"),
        ("sides:\n  A: {file: 6e-cinder.hdc, stats: DEX 9}", "Line 2: .* cannot go with"),
        (DUEL + "options: {nockback: on}", "Line 6: .* Did you mean knockback"),
        (DUEL + "ambush: Cy", "Line 6: There is no side"),
        (DUEL + "hazards: [Fire]", "Line 6: "),
    ],
)
def test_a_bad_encounter_file_names_its_line(text, says):
    with pytest.raises(Refusal, match=says):
        encounter(text)


def test_a_new_fight_leaves_behind_the_grab_of_someone_who_is_not_in_it():
    duel = Duel(None, None, Sheet(name="Cy"))
    duel.attack("Grab", *HIT)
    assert "grabbed" in duel.conditions(JERK)
    matchup = about_to_start(duel.state, Start(sides=((JERK,), (THIRD,))))
    assert not matchup.state.sheets[JERK].conditions
    assert fight(matchup, 1, 0).runs == 1
