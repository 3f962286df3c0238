"""The standard and martial maneuvers."""

from functools import cache, lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from ...core.ruleset.interfaces import Length
from ...core.ruleset.workings import by_build
from ...core.sheet import Sheet
from ...text import names
from ..edition import FIFTH, SIXTH, Edition
from ..powers.loadout import kit_of
from ..powers.parser import power_of
from ..powers.power import Power

# A maneuver with one of these is made with no target and no roll to hit.
_GUARDS = frozenset({"block", "deflect", "dodge", "brace", "dive", "roll"})


class Maneuver(Struct, frozen=True):
    name: str
    ocv: int = 0
    dcv: int = 0
    does: frozenset[str] = frozenset()
    strikes: bool = True  # it does the damage of STR, or of the power that it is made with
    dc: int = 0
    own: Power | None = None  # its own kind of damage, as for a Nerve Strike
    velocity: int = 0  # one DC for each of this much
    haste: int = 0  # -1 OCV for each of this much velocity
    strength: int = 0  # added in a contest
    reach: Literal["hth", "ranged", "any"] = "hth"
    length: Length | Literal["zero"] = "attack"
    half_dcv: bool = False
    martial: bool = False

    @property
    def guards(self) -> bool:
        return not _GUARDS.isdisjoint(self.does)

    @property
    def moves(self) -> bool:
        """Whether its velocity is its maker's own. A throw uses the target's."""
        return bool(self.velocity or self.haste) and not (
            self.martial and "target falls" in self.does
        )

    def may_follow(self, other: "Maneuver") -> bool:
        """Whether this is a Squeeze, Slam or Throw, and the other a Grab that only holds."""
        needs_a_hold = not self.does.isdisjoint({"held", "lets go"})
        return needs_a_hold and "grab" in other.does and not other.strikes


STRIKE = Maneuver("Strike", reach="any")
_NND = Power(nnd=True)


def _does(*elements: str) -> frozenset[str]:
    return frozenset(elements)


@cache
def standard(edition: Edition) -> dict[str, Maneuver]:
    """Gives the maneuvers that everyone has, by name."""
    by, through = (5, 3) if edition.fifth else (10, 6)
    both = (
        STRIKE,
        Maneuver("Block", does=_does("block"), strikes=False),
        Maneuver("Dodge", 0, 3, _does("dodge"), strikes=False),
        Maneuver("Brace", does=_does("brace"), strikes=False, length="zero", half_dcv=True),
        Maneuver("Set", does=_does("set"), strikes=False, length="full", reach="any"),
        Maneuver("Disarm", -2, 0, _does("disarm"), strikes=False),
        Maneuver("Grab", -1, -2, _does("grab"), strikes=False),
        Maneuver("Grab By", -3, -4, _does("grab"), strikes=False, velocity=by),
        Maneuver("Squeeze", does=_does("held")),
        Maneuver("Escape", does=_does("escape"), reach="any"),
        Maneuver("Release", does=_does("release"), strikes=False, length="zero"),
        Maneuver("Haymaker", 0, -5, _does("haymaker"), dc=4, reach="any"),
        Maneuver("Move By", -2, -2, _does("move by"), velocity=by),
        Maneuver("Move Through", 0, -3, _does("move through"), velocity=through, haste=by),
        Maneuver("Club Weapon", does=_does("club")),
        Maneuver("Cover", -2, 0, _does("cover"), strikes=False, reach="any"),
        Maneuver("Dive For Cover", does=_does("dive"), strikes=False),
        Maneuver("Hipshot", -1, 0, _does("early"), reach="any"),
        Maneuver("Pull A Punch", does=_does("pull"), reach="any"),
        Maneuver("Roll With A Punch", -2, -2, _does("roll"), strikes=False),
        Maneuver("Snap Shot", -1, length="full", reach="ranged"),
        Maneuver("Suppression Fire", -2, reach="ranged"),
    )
    fifth = (
        Maneuver("Throw", does=_does("held", "target falls", "lets go")),
        Maneuver("Sweep", length="full", half_dcv=True),
        Maneuver("Rapid Fire", length="full", half_dcv=True, reach="ranged"),
        Maneuver("Hurry", -2, -2, _does("early"), reach="any"),
        Maneuver("Blazing Away", does=_does("wild"), reach="ranged"),
    )
    sixth = (
        Maneuver("Throw", does=_does("target falls", "lets go")),
        Maneuver("Slam", does=_does("held", "target falls")),
        Maneuver("Multiple Attack", length="full", half_dcv=True, reach="any"),
        Maneuver("Choke", -2, -2, _does("grab"), dc=2, own=_NND),
        Maneuver("Shove", -1, -1, _does("shove"), strikes=False),
        Maneuver("Trip", -1, -2, _does("target falls"), strikes=False),
        Maneuver("Strafe", 0, -2, haste=6, reach="ranged"),
    )
    return {m.name: m for m in (*both, *(fifth if edition.fifth else sixth))}


_MARTIAL = {
    "Basic Strike": "OCV +1, DC 2, +STR",
    "Martial Strike": "DCV +2, DC 2, +STR",
    "Fast Strike": "OCV +2, DC 2, +STR",
    "Offensive Strike": "OCV -2, DCV +1, DC 4, +STR",
    "Defensive Strike": "OCV +1, DCV +3, +STR",
    "Sacrifice Strike": "OCV +1, DCV -2, DC 4, +STR",
    "Killing Strike": "OCV -2, DC 2, killing, +STR",
    "Nerve Strike": "OCV -1, DCV +1, DC 4, NND",
    "Choke Hold": "OCV -2, DC 4, NND, grab",
    "Legsweep": "OCV +2, DCV -1, DC 1, +STR, target falls",
    "Martial Throw": "DCV +1, +STR, velocity/{v}, target falls",
    "Sacrifice Throw": "OCV +2, DCV +1, +STR, target falls, you fall",
    "Martial Block": "OCV +2, DCV +2, block",
    "Martial Dodge": "DCV +5, dodge",
    "Martial Disarm": "OCV -1, DCV +1, disarm, STR +10",
    "Martial Grab": "OCV -1, DCV -1, grab, STR +10",
    "Martial Escape": "escape, STR +15",
}


def has_figures(power: Power) -> bool:
    """Whether a martial maneuver's words give figures of its own."""
    return bool(power.stats or power.dc or power.adds_str or power.elements)


def is_martial(name: str) -> bool:
    """Whether this is the name of one of the book's martial maneuvers."""
    return name.title() in _MARTIAL


def is_named(name: str) -> bool:
    """Whether any maneuver of either edition has this name."""
    from_either = (m for edition in (FIFTH, SIXTH) for m in standard(edition))
    return is_martial(name) or names.fold(name) in map(names.fold, from_either)


@lru_cache(maxsize=2048)
def _martial(name: str, words: str, edition: Edition) -> Maneuver:
    power = power_of(words)
    if not has_figures(power) and is_martial(name):
        power = power_of(_MARTIAL[name.title()].format(v=10 // edition.metres))
    own = power.killing or power.nnd or power.kind != "damage"
    return Maneuver(
        name,
        power.stats.get("OCV", 0),
        power.stats.get("DCV", 0),
        power.elements,
        strikes=power.adds_str or power.dc > 0 or (power.ranged and not power.elements),
        dc=power.dc,
        own=replace(power, stats={}, dice=None, framework="") if own else None,
        velocity=power.velocity,
        strength=power.stats.get("STR", 0),
        reach="ranged" if power.ranged else "hth",
        length="full" if power.length == "full" else "attack",
        martial=True,
    )


@by_build
def learned(sheet: Sheet, edition: Edition) -> dict[str, Maneuver]:
    """Gives the martial maneuvers that a sheet lists."""
    powers = kit_of(sheet).powers
    return {n: _martial(n, sheet.powers[n], edition) for n, p in powers.items() if p.martial}


def known(sheet: Sheet, edition: Edition) -> dict[str, Maneuver]:
    """Gives every maneuver that a character may use.

    A sheet that was typed in, lists no martial arts and is not yet approved has the book's.
    """
    return _known(sheet, edition, not (sheet.edition or sheet.approved))


@by_build
def _known(sheet: Sheet, edition: Edition, on_trust: bool) -> dict[str, Maneuver]:
    martial = learned(sheet, edition)
    if on_trust and not martial:
        martial = {name: _martial(name, "", edition) for name in _MARTIAL}
    replaced = set(map(names.fold, martial))
    return {n: m for n, m in standard(edition).items() if names.fold(n) not in replaced} | martial
