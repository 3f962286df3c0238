"""What the rules remember of a sheet never outlives the fields that it came from."""

import pytest
from evennia_hsr.game.core.effects import Boost
from evennia_hsr.game.core.ruleset.workings import by_build
from evennia_hsr.game.core.sheet import Levels, PowerState, Sheet
from evennia_hsr.game.rulesets import RULE_SETS


@pytest.mark.parametrize(
    ("changes", "same_build"),
    [
        ({"lost": {"STUN": 3}}, True),
        ({"conditions": ("prone",)}, True),
        ({"stats": {"STR": 11}}, False),
        ({"powers": {"Zap": "2d6"}}, False),
        ({"old_prices": {"Zap": "1d6"}}, False),
        ({"power_states": {"Zap": PowerState(on=False)}}, False),
        ({"lapsed": True}, False),
        ({"levels": Levels(attack=1)}, False),
        ({"effects": (Boost(name="STR +5", stats={"STR": 5}),)}, False),
        ({"counters": {"lapsed": 1}}, False),
        ({"lost": {"STUN": 3}, "lapsed": True}, False),
    ],
)
def test_work_is_done_again_just_when_the_build_changes(changes, same_build):
    work, sheet = by_build(lambda sheet: object()), Sheet(name="Ada", powers={"Zap": "1d6"})
    assert (work(sheet) is work(sheet.with_fields(changes))) == same_build


def test_a_wound_keeps_the_build_but_not_the_conditions():
    rules, sheet = RULE_SETS["hero6"].sheets, Sheet(name="Ada", stats={"STUN": 20})
    assert rules.conditions(sheet) == ()
    assert rules.conditions(sheet.with_fields({"lost": {"STUN": 20}})) == ("out",)
