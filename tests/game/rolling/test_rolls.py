from fractions import Fraction
from itertools import product
from random import Random

import pytest
from evennia_hsr.game.core.intents import Roll
from evennia_hsr.game.core.play import Play
from evennia_hsr.game.refusal import Refusal
from evennia_hsr.game.rolling import notation, rolls
from evennia_hsr.game.rolling.dice import Dice
from evennia_hsr.game.rulesets import rules_of
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.game.table import Table, sheet


@pytest.fixture
def table():
    return Table(sheet("Ada", DEX=18, skills={"Stealth": 12}), sheet("Bo"))


@pytest.mark.parametrize(
    ("dice", "faces", "expected"),
    [
        ("3d6+8", (6, 6, 3), {"total": 23}),
        ("2d6-1d4-1", (3, 4, 2), {"total": 4}),
        ("d%", (100,), {"total": 100}),
        ("4d6kh3", (1, 5, 6, 2), {"total": 13}),
        ("2d20kl1", (17, 4), {"total": 4}),
        ("12-", (4, 4, 4), {"success": True}),
        ("12-", (4, 4, 5), {"success": False}),
        ("2-", (1, 1, 1), {"success": True}),
        ("19-", (6, 6, 6), {"success": False}),
        ("DEX", (5, 4, 4), {"success": True, "need": 13}),
        ("stealth-2", (4, 4, 3), {"success": False, "need": 10}),
        ("3d6n", (1, 5, 6), {"stun": 12, "body": 3}),
        ("2.5d6n", (2, 2, 3), {"stun": 6, "body": 2}),
        ("2.5d6n", (2, 2, 4), {"stun": 6, "body": 3}),
        ("24d6n", (6,) * 24, {"stun": 144, "body": 48}),
        ("2d6+1k", (3, 4, 5), {"body": 8, "stun": 24}),
        ("1.5d6k", (3, 5, 2), {"body": 6, "stun": 6}),
    ],
)
def test_a_roll(table, dice, faces, expected):
    [rolled] = table.do(Roll(who=1, dice=dice), *faces)
    assert {field: getattr(rolled, field) for field in expected} == expected
    assert rolled.loaded


def test_a_secret_roll_and_a_skills_number_stay_with_the_roller(table):
    table.do(Roll(who=1, dice="3d6", secret=True))
    assert (len(table.seen(1)), table.seen(2)) == (1, [])
    table.do(Roll(who=1, dice="Stealth"))
    assert (table.seen(1)[0].need, table.seen(2)[0].need) == (12, None)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("3D6 + 2", "3d6+2"),
        ("d20", "1d20"),
        ("2\u00bdd6n", "2.5d6n"),
        ("2 1/2d6n", "2.5d6n"),
        ("1/2d6k", "0.5d6k"),
        ("12d6 n", "12d6n"),
        ("3d6\u20142", "3d6-2"),
        ("12\u2013", "12-"),
        ("2d6k+1", "2d6+1k"),
    ],
)
def test_as_people_type(typed, clean):
    assert notation.parse(typed) == notation.parse(clean)
    assert str(notation.parse(typed)) == clean


@pytest.mark.parametrize(
    ("dice", "code"),
    [
        *((text, "usage") for text in ("", "3d", "d0", "0d6", "7", "2.5d6", "2d8n", "4d6kh5")),
        *((text, "limit") for text in ("201d6", "d1001", "150d6+51d4", "9" * 150 + "d6")),
    ],
)
def test_bad_dice(dice, code):
    with pytest.raises(Refusal) as refused:
        notation.parse(dice)
    assert refused.value.code == code


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text("0123456789dDnkhl%+-./ \u00bd\u00b2\u0663x", max_size=12))
def test_any_text_is_a_roll_or_a_refusal(text):
    try:
        tree = notation.parse(text)
    except Refusal as refusal:
        assert refusal.code in ("usage", "limit")
    else:
        assert isinstance(tree, notation.Named) or notation.parse(str(tree)) == tree


@pytest.mark.parametrize("number", range(1, 21))
def test_odds_against_plain_enumeration(table, number):
    totals = [sum(faces) for faces in product(range(1, 7), repeat=3)]
    good = sum(total == 3 or (total <= number and total != 18) for total in totals)
    play = Play(table.state, rules_of(table.state.scene), Dice(Random(0)))
    assert rolls.odds(play, 1, f"{number}-").chance == Fraction(good, 216)


def test_loaded_faces_come_first_and_only_once():
    dice = Dice(Random(0), [6, 6])
    first, second = dice.roll(3, 6, "roll"), dice.roll(3, 6, "roll")
    assert (first.faces[:2], first.loaded, second.loaded) == ((6, 6), True, False)


@pytest.mark.parametrize("sides", [1, 2, 6, 8, 10, 100])
def test_a_seed_gives_the_faces_that_pythons_own_dice_would(sides):
    random = Random(5)
    expected = tuple(random.randint(1, sides) for _ in range(50))
    assert Dice(Random(5)).roll(50, sides, "test").faces == expected
