"""The Active Points and END that a power plays by, and what thins out its added damage."""

import re
from fractions import Fraction

from ...core.buying.bill import Price
from ..costs.pricer import end_for
from ..edition import Edition
from ..from_words import one_power
from ..rounding import round_down
from .power import Power

_HALF, _QUARTER = Fraction(1, 2), Fraction(1, 4)
# By the points in a die: those in a half die, and in a pip.
_PARTS = {5: (3, 2), 6: (3, 2), 10: (5, 3), 15: (10, 5)}


def _area(area: str, edition: Edition) -> Fraction:
    if area == "explosion" or "hex" in area:
        return _HALF
    if edition.fifth:
        return Fraction(1)
    size = re.search("[0-9]+", area)
    smallest = 16 if "line" in area else 8 if "cone" in area else 4
    doublings = (max(0, int(size[0]) - 1) // smallest).bit_length() if size else 1
    return _QUARTER * (1 + doublings)


def advantages(power: Power, edition: Edition) -> Fraction:
    """Adds up the advantages that bear on damage. Reduced Endurance is not one."""
    if power.advantages is not None:
        return power.advantages
    parts = (
        power.piercing and power.piercing * edition.piercing,
        power.penetrating and power.penetrating * _HALF,
        power.stun_multiplier > 0 and power.stun_multiplier * _QUARTER,
        _area(power.area, edition) if power.area else 0,
        0 if power.autofire == 1 else _QUARTER if power.autofire <= 3 else _HALF,
        0 if power.knockback < 2 else 3 * _QUARTER if edition.fifth else _HALF,
        bool(power.only_defense and not power.nnd),
        power.does_body,
    )
    worth = Fraction(sum(filter(None, parts)))  # even adding 0 to a Fraction is slow
    # NND is itself +1, which is already in the price of its dice.
    return worth / 2 if power.nnd and not power.mental else worth


def points_per_die(power: Power, edition: Edition) -> int:
    """Gives the cost of one die of a power."""
    return 6 if power.kind == "aid" and not edition.fifth else power.points_per_die


def _is_old(power: Power) -> bool:
    return bool(power.source and power.source.old)


def _price(power: Power, edition: Edition) -> Price:
    if power.source is None:
        return one_power.of_power(power, edition).price(edition)
    return one_power.price_of_words(power.source.name, power.source.words, edition)


def active_points(power: Power, edition: Edition) -> int | None:
    """Gives a power's Active Points, or None for one that has no price."""
    if power.active is not None:
        return power.active
    if _is_old(power):
        return _old_active_points(power, edition)
    points = round_down(Fraction(_price(power, edition).active))
    return max(1, points) if points or power.dice else None


def slot_size(power: Power, framework: Power, edition: Edition) -> int:
    """Gives what a slot takes of a reserve: its Active Points, or in a pool its real cost.

    One that has no price takes all of it.
    """
    real = None
    if framework.framework == "pool":
        real = power.real or (not _is_old(power) and int(_price(power, edition).real))
    return max(1, real or active_points(power, edition) or framework.reserve)


def end_cost(power: Power, edition: Edition) -> int:
    """Gives the END of one use of a power, without any STR."""
    if power.end is not None:
        return power.end
    if _is_old(power):
        return _old_end_cost(power, edition)
    if power.source and power.source.charged and not power.dice:
        return 0
    return _price(power, edition).end


def _old_active_points(power: Power, edition: Edition) -> int | None:
    """Before points were counted only dice had a price, and only advantages to damage raised it."""
    if power.dice is None:
        return None
    die, dice = points_per_die(power, edition), power.dice
    half, pip = _PARTS[die]
    base = dice.whole * die + dice.half * half + dice.pips * pip
    return max(1, round_down(base * (1 + advantages(power, edition))))


def _old_end_cost(power: Power, edition: Edition) -> int:
    if power.charges or power.dice is None:
        return 0
    return max(1, round_down(end_for(active_points(power, edition) or 1) * power.end_factor))
