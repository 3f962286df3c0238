"""Active Points, real cost and END, none of which a .hdc file stores."""

import re
from fractions import Fraction
from math import ceil

from ..rounding import round_down
from . import catalog
from .item import Item
from .modifier_values import applying, value

_ABOUT_END = ("REDUCEDEND", "COSTSENDONLYTOACTIVATE")
# The advantages that bear on damage, and so thin out any damage classes that are added.
_ABOUT_DAMAGE = (
    *("AOE", "ARMORPIERCING", "AUTOFIRE", "AVAD", "AVLD", "BOECV", "CONTINUOUS", "CUMULATIVE"),
    *("DAMAGEOVERTIME", "DAMAGESHIELD", "DOESBODY", "DOESKB", "DOUBLEKB", "EXPLOSION", "NND"),
    *("INCREASEDSTUNMULTIPLIER", "MEGASCALE", "PENETRATING", "STICKY", "TIMELIMIT", "TRIGGER"),
    *("TRANSDIMENSIONAL", "UNCONTROLLED", "VARIABLEADVANTAGE", "VARIABLESFX"),
)
_NAKED = ("NAKEDMODIFIER", "DIFFERINGMODIFIER")  # only what the advantages add is bought
_DEFENSES = ("PDLEVELS", "EDLEVELS", "MDLEVELS", "FDLEVELS", "POWDLEVELS")
_BY_DEFENSE = ("ARMOR", "FORCEFIELD", "FORCEWALL", "DAMAGERESISTANCE")


class Points:
    def __init__(self, item: Item, edition: int, points_per_end: int = 10) -> None:
        self.item, self.edition, self.points_per_end = item, edition, points_per_end
        self.terms = catalog.terms(item.kind, item.option, edition)
        self.modifiers = applying(item, edition)
        self._values = [(modifier, self._worth(modifier)) for modifier in self.modifiers]

    def modifier(self, *kinds: str) -> Item | None:
        return next((modifier for modifier in self.modifiers if modifier.kind in kinds), None)

    def _worth(self, modifier: Item) -> Fraction:
        doubled = modifier.kind == "REDUCEDEND" and self.modifier("AUTOFIRE")
        return value(modifier, self.edition) * (2 if doubled else 1)

    @property
    def priced(self) -> bool:
        return bool(self.terms or not self.item.levels or self.item.tag in ("SKILL", "VPP"))

    @property
    def base(self) -> Fraction:
        item = self.item
        per_level = self.terms.per_level if self.terms else Fraction(2 * (item.tag == "SKILL"))
        levels = item.levels
        if item.kind in _BY_DEFENSE:
            levels = sum(item.whole(key) for key in _DEFENSES) or levels
        bought = per_level * levels
        if per_level.denominator > 1 and item.kind != "FORCEWALL":
            bought = Fraction(ceil(bought) if per_level.denominator == 2 else round_down(bought))
        inner = sum(Points(part, self.edition).base for part in item.parts)
        return item.number("BASECOST") + bought + self._extras() + _adders(item) + inner

    def _extras(self) -> Fraction | int:
        item = self.item
        if item.kind == "DUPLICATION":
            return item.number("POINTS") / 5 + 5 * (max(item.whole("NUMBER"), 1) - 1).bit_length()
        if item.kind != "FORCEWALL":
            return 0
        size = item.whole("LENGTHLEVELS") + item.whole("HEIGHTLEVELS")
        if self.edition == 5:
            return 2 * size
        return size + item.whole("BODYLEVELS") + 2 * item.number("WIDTHLEVELS")

    def without(self, *kinds: str) -> int:
        """The Active Points, but for these advantages."""
        advantages = sum(v for m, v in self._values if v > 0 and m.kind not in kinds)
        points = self.base * (advantages + (self.item.kind not in _NAKED))
        return max(1, round_down(points)) if points > 0 else 0

    @property
    def active(self) -> int:
        if self.item.kind == "COMPOUNDPOWER":
            return sum(Points(part, self.edition).active for part in self.item.parts)
        return self.without()

    @property
    def real(self) -> int:
        if self.item.kind == "COMPOUNDPOWER":
            return sum(Points(part, self.edition).real for part in self.item.parts)
        limitations = -sum(worth for _, worth in self._values if worth < 0)
        return max(min(1, self.active), round_down(Fraction(self.active) / (1 + limitations)))

    @property
    def damage_advantages(self) -> Fraction:
        return sum((v for m, v in self._values if v > 0 and m.kind in _ABOUT_DAMAGE), Fraction())

    @property
    def ways_of_harm(self) -> set[str]:
        return {modifier.kind for modifier in self.modifiers if modifier.kind in _ABOUT_DAMAGE}

    @property
    def end(self) -> int:
        item, reduced, costs = self.item, self.modifier("REDUCEDEND"), self.modifier("COSTSEND")
        by_nature = item.yes("END") if item.kind == "CUSTOMPOWER" else self._uses_end()
        if not (costs or (by_nature and not self.modifier("CHARGES"))):
            return 0
        points = self.without(*_ABOUT_END)
        if not points or (reduced and reduced.option == "ZERO"):
            return 0
        end = max(1, round_down(Fraction(points, self.points_per_end)))
        if reduced or (costs and costs.option == "HALFEND"):
            end = max(1, end // 2)
        more = self.modifier("INCREASEDEND")
        times = re.search("[0-9]{1,2}", f"{more.option} {more.detail}") if more else None
        return end * int(times[0]) if times else end

    def _uses_end(self) -> bool:
        return bool(self.terms and self.terms.uses_end)


def _adders(item: Item) -> Fraction:
    total = Fraction()
    for adder in item.adders:
        if adder.yes("SELECTED", True):  # one that is not is a heading for those inside it
            step = adder.number("LVLVAL")
            if step > 0:
                total += adder.number("LVLCOST") * ceil(adder.levels / step)
            else:
                total += adder.levels * catalog.ADDER_LEVELS.get(adder.kind, 0)
            total += adder.number("BASECOST")
        total += _adders(adder)
    return total
