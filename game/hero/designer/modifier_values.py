"""What each advantage and limitation is worth, and which of them an item has."""

from fractions import Fraction

from .item import Item

_QUARTER = Fraction(1, 4)
# In quarters a level, for 5th and 6th edition. The rest have their whole value in the file.
_QUARTERS = {
    "ARMORPIERCING": (2, 1),
    "PENETRATING": (2, 2),
    "EXPANDEDEFFECT": (2, 2),
    "DECREASEDSTUNMULTIPLIER": (-1, -1),
    **dict.fromkeys(
        (
            *("HARDENED", "IMPENETRABLE", "DIFFICULTTODISPEL", "INCREASEDSTUNMULTIPLIER"),
            *("MEGASCALE", "CUMULATIVE", "INCREASEDMAXRANGE", "DOUBLEAREA", "MOBILE"),
            "DELAYEDEFFECT",
        ),
        (1, 1),
    ),
}
# The size that +1/4 buys in 6th edition.
_SMALLEST_AREA = {"RADIUS": 4, "CONE": 8, "LINE": 16, "SURFACE": 2, "ANY": 2}
_ALWAYS_LIMITING = ("REQUIRESASKILLROLL", "ACTIVATIONROLL", "FUELDEPENDENT")
_UNPRICED_LEVELS = ("AOE", "EXPLOSION", "MODIFIER", "CHARGES", "LIMITEDPOWER")


def applying(item: Item, edition: int) -> list[Item]:
    """Its own modifiers, and those that its lists and frameworks hand down."""
    found = list(item.modifiers)
    for holder in item.holders():
        have = {(m.kind, m.alias) for m in found}
        found += [
            modifier
            for modifier in holder.modifiers
            if (modifier.kind, modifier.alias) not in have
            and not modifier.yes("PRIVATE")
            # A pool's advantages and rolls are about changing it, and not about its powers.
            and not (holder.tag == "VPP" and _about_the_pool(modifier, edition))
        ]
    return found


def _about_the_pool(modifier: Item, edition: int) -> bool:
    return modifier.kind == "REQUIRESASKILLROLL" or value(modifier, edition) > 0


def priced(modifier: Item) -> bool:
    """False if it has levels whose worth neither the file nor our table gives."""
    known = modifier.kind in _QUARTERS or modifier.kind in _UNPRICED_LEVELS
    return known or not modifier.levels or modifier.number("LVLVAL") > 0


def value(modifier: Item, edition: int) -> Fraction:
    """Above 0 for an advantage, below for a limitation."""
    base = _own(modifier, edition)
    total = base + sum(_own(adder, edition) for adder in modifier.adders)
    for inner in modifier.modifiers:  # such as a Side Effect that always occurs: twice as much
        worth = value(inner, edition)
        total = total * (1 + worth) if worth > 0 else total / (1 - worth)
    total = Fraction(round(total * 4), 4)
    if modifier.kind == "CHARGES":  # the one that may be either
        lasting = modifier.adder("CONTINUING") or modifier.adder("RECOVERABLE")
        return total if lasting or modifier.adder("BOOSTABLE") else min(total, Fraction(1))
    if base < 0 or modifier.kind in _ALWAYS_LIMITING:
        return min(total, -_QUARTER)
    return max(total, _QUARTER) if base > 0 else total


def _own(item: Item, edition: int) -> Fraction:
    base, levels = item.number("BASECOST"), item.levels
    if item.kind == "AOE" and edition == 6:
        doublings = (max(levels, 1) - 1) // _SMALLEST_AREA.get(item.option, 4)
        return base + _QUARTER * (1 + doublings.bit_length())
    if item.kind == "EXPLOSION" and item.tag == "MODIFIER":
        return base + _QUARTER * max(0, levels - 1)
    if item.kind == "CLIPS":  # its levels count clips, and the file has their worth
        return base
    if (step := item.number("LVLVAL")) > 0:
        return base + item.number("LVLCOST") * -(-levels // step)
    return base + _QUARTER * levels * _QUARTERS.get(item.kind, (0, 0))[edition - 5]
