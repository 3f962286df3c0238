"""How many powers in real files are left to the referee. It skips without those files."""

from collections import Counter
from pathlib import Path

import pytest
from evennia_hsr.game.hero.powers.parser import power_of
from evennia_hsr.game.hero.wording import any_power
from evennia_hsr.game.hero.wording.bought import joined

from tests.game.hero.designer.test_real_files import FILES
from tests.game.hero.real_files import reading_of

MANUAL = Path(__file__).parents[4] / "docs/rules/powers.md"
COUNTED = {"attack", "defense", "movement", "mental"}


def is_left(words):
    """Its words give it nothing to do, or dice whose result the referee applies."""
    power = power_of(words)
    rolls = power.dice and power.kind != "effect"
    return not (power.staples or rolls or power.passive or power.traits)


@pytest.mark.skipif(not FILES, reason="no sample files")
def test_at_most_one_power_in_ten_is_left_to_the_referee_and_the_manual_lists_its_kind():
    total, left = 0, Counter()
    for path in (path for path in FILES if "everything" not in path.name):
        reading = reading_of(path)
        sheet = reading.sheet
        for name, item in joined(sheet.purchases, reading.rules.sheets.edition).items():
            if item.entry.traits & COUNTED and any_power.is_power(item):
                total += 1
                # An attack that leads a compound power has its words under the whole's name.
                if is_left(sheet.powers.get(name) or sheet.powers[item.purchase.holder]):
                    left[item.entry.name] += 1
    assert total > 250 and 10 * left.total() <= total, (total, left)
    listed = " ".join(MANUAL.read_text().partition("## Left to the referee")[2].split())
    assert not [kind for kind in left if kind not in listed], left
