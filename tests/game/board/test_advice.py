"""What someone is told to try when their attack falls short."""

import pytest
from evennia_hsr.game.core import intents as do

from tests.game.board.test_attacks import ADA, JERK, fight


@pytest.mark.parametrize(
    ("power", "offered"),
    [("8d6, ranged", True), ("8d6, no range", False), ("8d6, ranged, area 4m radius", False)],
)
def test_a_punch_from_afar_is_told_of_an_attack_that_reaches(power, offered):
    said = fight("A1 K1", power).refuses(do.Attack(who=ADA, targets=(JERK,)), "rule")
    assert ("From here, try +attack jerk=Zap." in said) == offered
