from itertools import product

import pytest
from evennia_hsr.game.onehero import oracle, sheets, tables
from evennia_hsr.game.onehero.attacks import fray
from evennia_hsr.game.refusal import Refusal
from evennia_hsr.game.rulesets import find_option
from evennia_hsr.world.narration.rulesets.onehero_oracle import TWISTS

STEPS = "d4 d6 d8 d10 d12 d12+d4 d12+d6 d12+d8 d12+d10 2d12 2d12+d4 2d12+d6"
# A row for each Chance die, and a column for each Risk die.
ORACLE = """
    yes,but  no,but   no,but   no       no       no
    yes,but  yes,but  no,but   no       no       no
    yes,but  yes,but  yes,but  no       no       no
    yes      yes      yes      yes,but  no,and   no,and
    yes      yes      yes      yes,and  yes,but  no,and
    yes      yes      yes      yes,and  yes,and  yes,but
"""


@pytest.mark.parametrize(("step", "dice"), list(enumerate(STEPS.split(), 1)))
def test_steps(step, dice):
    assert tables.dice_name(tables.step_dice(step)) == dice


def test_every_face_converts():
    assert [tables.convert(face) for face in range(1, 13)] == [0, 1, 1, 1, 1, 2, 2, 2, 2, 4, 4, 4]


def test_soak_for_ac_5_to_20():
    assert [sheets.soak(ac) for ac in range(5, 21)] == [0] * 7 + [1, 1, 2, 2, 3, 3, 4, 4, 5]


def test_modifiers_round_down():
    assert [sheets.modifier(s) for s in (3, 8, 9, 10, 11, 12, 18)] == [-4, -1, -1, 0, 0, 1, 4]


def test_the_fray_die_grows_at_level_6():
    assert [fray.die(level) for level in (1, 5, 6, 10, 11)] == [6, 6, 8, 8, 8]


def test_all_36_oracle_rolls():
    answers = [oracle.answer(*dice) for dice in product(range(1, 7), repeat=2)]
    assert answers == [cell.replace(",", ", ") for cell in ORACLE.split()]


def test_each_face_of_the_twist_die_has_its_own_twist():
    assert len(set(TWISTS)) == oracle.TWISTS


def test_a_realm_may_replace_the_steps():
    table = find_option("steps").read("1D6, d8 ,2d6, d12 + d4")
    assert table == "d6 d8 2d6 d12+d4"
    assert [tables.step_dice(step, table) for step in (3, 5)] == [(6, 6), (12, 4, 6)]


@pytest.mark.parametrize("typed", ["1-3:1 4+:3", "1 - 3 = 1, 4+ = 3", "1-3 -> 1, 4+ -> 3"])
def test_a_realm_may_replace_the_conversion(typed):
    table = find_option("conversion").read(typed)
    assert [tables.convert(face, table) for face in (1, 3, 4, 100)] == [1, 1, 3, 3]


@pytest.mark.parametrize(
    ("option", "typed", "why"),
    [
        ("steps", "", "2 to 20 Steps"),
        ("steps", "d4 six", 'Step 2, "six"'),
        ("steps", "d4 d0", "Step 2"),
        ("steps", "0d4 d6", "Step 1"),
        ("steps", "d4 9999d6", "Step 2"),
        ("conversion", "banana", "cannot read"),
        ("conversion", "1:0 3+:1", "from 2"),
        ("conversion", "1-5:0 5+:1", "from 6"),
        ("conversion", "1:0 2-1:1 2+:1", "upward"),
        ("conversion", "1-5:1", "from 6 up"),
        ("conversion", "1+:1 2:2", "must be the last"),
        ("conversion", "1+:21", "20 at most"),
    ],
)
def test_a_malformed_table_is_refused(option, typed, why):
    with pytest.raises(Refusal, match=why):
        find_option(option).read(typed)
