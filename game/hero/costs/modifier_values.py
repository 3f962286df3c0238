"""What each advantage and limitation is worth, and which of them a purchase has."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from ...core.buying.catalogue import Entry
from ...core.buying.purchase import Adder, Modifier, Purchase
from ..edition import Edition
from .catalogue import catalogue

QUARTER = Fraction(1, 4)

# In quarters, by the most that each step covers. Past the last, each doubling is one more.
_CHARGES = {1: -8, 2: -6, 3: -5, 4: -4, 6: -3, 8: -2, 12: -1, 16: 0, 32: 1, 64: 2, 125: 3}
_ACTIVATION = {
    5: {8: -8, 9: -6, 10: -5, 11: -4, 13: -3, 14: -2, 15: -1},
    6: {7: -6, 8: -5, 9: -4, 10: -3, 11: -2, 12: -1, 13: 0, 14: 1},
}
_STR_MINIMUM = {5: {5: -1, 14: -2, 17: -3, 18: -4}, 6: {3: 0, 8: -1, 13: -2, 18: -3, 19: -4}}
_INCREASED_END = {1: 0, 2: -2, 3: -4, 4: -6, 5: -8, 6: -10, 7: -12, 9: -14, 10: -16}
# The size that +1/4 buys in 6th edition.
_SMALLEST_AREA = {"RADIUS": 4, "CONE": 8, "LINE": 16, "SURFACE": 2, "ANY": 2}
# The inches in which an Explosion loses a DC, before any more are bought.
EXPLOSION_FADES = {"NORMAL": 1, "CONE": 2, "LINE": 3}
_LASTING = ("CONTINUING", "RECOVERABLE", "BOOSTABLE")


def doublings(amount: int, of: int = 1) -> int:
    """Counts how often `of` must be doubled to reach the amount."""
    return (max(amount - 1, 0) // of).bit_length()


def _band(quarters: dict[int, int], amount: int) -> Fraction:
    return QUARTER * quarters[next((most for most in quarters if amount <= most), max(quarters))]


def _own(modifier: Modifier, entry: Entry, edition: Edition) -> Fraction:
    levels = modifier.levels
    match modifier.kind:
        case "CHARGES":
            return _band(_CHARGES, levels) + QUARTER * doublings(levels, 125)
        case "ACTIVATIONROLL":
            return _band(_ACTIVATION[edition.number], levels)
        case "STRMINIMUM":
            return _band(_STR_MINIMUM[edition.number], levels)
        case "INCREASEDEND":
            return _band(_INCREASED_END, levels)
        case "AUTOFIRE":
            return QUARTER if levels <= 3 else 2 * QUARTER * (1 + doublings(levels, 5))
        case "EXPLOSION":
            return QUARTER * (2 + max(0, levels - EXPLOSION_FADES.get(modifier.option, 1)))
        case "AOE" if not edition.fifth:
            return QUARTER * (1 + doublings(levels, _SMALLEST_AREA.get(modifier.option, 4)))
    return entry.cost_with(modifier.option).of(levels)


def _clips(clips: Adder, charges: Fraction) -> Fraction:
    """Each doubling takes 1/4 off a limitation. Once there is none left, it takes two."""
    steps = doublings(clips.levels)
    free = min(steps, max(0, int(-charges / QUARTER)))
    return QUARTER * (free + (steps - free + 1) // 2)


def bounded(modifier: Modifier, own: Fraction, total: Fraction, edition: Edition) -> Fraction:
    """Rounds a modifier with its adders to a quarter, and keeps it on its own side of 0."""
    total = Fraction(int(abs(total) * 4 + Fraction(1, 2)), 4 if total > 0 else -4)
    entry = catalogue(edition).modifiers.get(modifier.kind)
    if modifier.kind == "CHARGES":  # the one that may be either
        return total if any(map(modifier.adder, _LASTING)) else min(total, Fraction(1))
    if modifier.kind == "REQUIRESASKILLROLL" and edition.fifth:
        return min(total, Fraction())
    if own < 0 or (entry and "limits" in entry.traits):
        return min(total, -QUARTER)
    return max(total, QUARTER) if own > 0 else total


def multiplied(total: Fraction, by: Fraction) -> Fraction:
    """Applies a modifier's own modifier, such as a Side Effect that always occurs."""
    return total * (1 + by) if by > 0 else total / (1 - by)


def modifier_value(
    modifier: Modifier, edition: Edition, beside: Sequence[Modifier] = ()
) -> Fraction:
    """Gives its worth: above 0 for an advantage, below for a limitation.

    `beside` are the power's other modifiers, since Autofire doubles Reduced Endurance.
    """
    doubled = modifier.kind == "REDUCEDEND" and any(m.kind == "AUTOFIRE" for m in beside)
    return _value(modifier, edition, doubled)


@lru_cache(maxsize=2048)
def _value(modifier: Modifier, edition: Edition, doubled: bool) -> Fraction:
    if modifier.value is not None:
        return Fraction(modifier.value).limit_denominator(100)
    if (entry := catalogue(edition).modifiers.get(modifier.kind)) is None:
        return Fraction()
    total = own = _own(modifier, entry, edition)
    known = [(a, entry.adders[a.kind]) for a in modifier.adders if a.kind in entry.adders]
    for adder, listed in sorted(known, key=lambda pair: "times" in pair[1].traits):
        worth = listed.cost_with(adder.option).of(adder.levels)
        if "times" in listed.traits:
            total = multiplied(total, worth)
        else:
            total += _clips(adder, own) if adder.kind == "CLIPS" else worth
    return bounded(modifier, own, total, edition) * (2 if doubled else 1)


def applying(purchase: Purchase, holders: Sequence[Purchase], edition: Edition) -> list[Modifier]:
    """Lists its own modifiers, and those that its holders hand down, the nearest first."""
    found = list(purchase.modifiers)
    for holder in holders:
        have = set(map(_identity, found))
        found += [
            modifier
            for modifier in holder.modifiers
            if _identity(modifier) not in have
            and not modifier.private
            # A pool's advantages and rolls are about changing it, and not about its powers.
            and not (holder.kind == "VPP" and _about_the_pool(modifier, edition))
        ]
    return found


def _identity(modifier: Modifier) -> tuple[str, str]:
    """A power has one Focus, but may have any number of conditions."""
    return modifier.kind, modifier.text * (modifier.kind in ("", "LIMITEDPOWER"))


def _about_the_pool(modifier: Modifier, edition: Edition) -> bool:
    return modifier.kind == "REQUIRESASKILLROLL" or modifier_value(modifier, edition) > 0
