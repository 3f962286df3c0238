"""How HERO reads a sheet."""

from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from ...core.buying.bill import Bill, Price
from ...core.buying.catalogue import Catalogue
from ...core.buying.purchase import Modifier, Purchase
from ...core.ruleset.interfaces import Characteristics
from ...core.ruleset.workings import by_build
from ...core.sheet import BYSTANDER, UNASSIGNED, Sheet
from ...refusal import Refusal
from ...rolling.notation import Under
from ...text import names, parsing
from ..attacks import maneuvers
from ..attacks.profile import ready_blows
from ..costs import billing, pricer
from ..costs.catalogue import catalogue
from ..costs.modifier_values import modifier_value
from ..edition import Edition
from ..powers import parser, pricing, reserves
from ..powers.loadout import kit_of
from ..rounding import share
from ..staples.senses import enhanced
from ..wording import buying
from . import derived_stats, roll_levels
from .definitions import HeroDefinitions

_ROLLED = ("STR", "DEX", "CON", "INT", "EGO", "PRE", "BODY", "COM")
_NEVER_NEGATIVE = ("RPD", "RED", "END", "RUNNING", "SWIMMING", "LEAPING", "MOVE", "DETECT")


def characteristic_roll(value: int) -> int:
    """Gives a characteristic's roll: 9 and a fifth of it."""
    return 9 + share(max(0, value), 5)


def skill_roll(sheet: Sheet, name: str) -> int | None:
    """Gives the roll of a skill on the sheet, in any letter case, or None."""
    wanted = names.fold(name)
    return next((n for skill, n in sheet.skills.items() if names.fold(skill) == wanted), None)


def _by_subject(typed: str, skills: Collection[str]) -> str | None:
    """`Volcanoes` and `KS Volcanoes` are both `KS: Volcanoes`, if nothing else starts so."""
    if names.matches(typed, skills):
        return None
    found = names.matches(typed, skills, lambda skill: skill.replace(":", ""))
    found = found or names.matches(typed, skills, lambda skill: skill.partition(":")[2])
    return found[0] if len(found) == 1 else None


class HeroSheets(Characteristics):
    pools = ("STUN", "BODY", "END")
    condition_names = (
        *("stunned", "prone", "grabbed", "entangled", "blind", "surprised", "unaware"),
        *("flat-footed", "airborne", "underwater", "stable", "out", "dead", "fled", "boss"),
        BYSTANDER,
    )
    usual_rolls = ("PER", "STR", "DEX", "CON", "INT", "EGO", "PRE")
    stats_example = "DEX 14, PD 8, STUN 30, Stealth 12-"
    power_example = "8d6, energy, ranged, END 4"

    def __init__(self, edition: Edition, billed: bool = True) -> None:
        """With `billed` off a power still has a price, but a sheet has no total."""
        self.edition, self._billed = edition, billed
        self.labels = derived_stats.labels(edition)

    @property
    def definitions(self) -> HeroDefinitions:
        return HeroDefinitions(self, self.edition)

    @property
    def catalogue(self) -> Catalogue:
        return catalogue(self.edition)

    def bill(self, sheet: Sheet, maxima: bool = False) -> Bill | None:
        return billing.bill(sheet, self.edition, maxima) if self._billed else None

    def estimate(self, sheet: Sheet) -> Bill:
        return billing.bill(sheet, self.edition)

    def worth(self, modifier: Modifier, beside: Sequence[Modifier] = ()) -> Fraction:
        return modifier_value(modifier, self.edition, beside)

    def price(self, purchase: Purchase) -> Price:
        return pricer.price(purchase, self.edition)

    def buy(
        self, sheet: Sheet, purchases: Mapping[str, Purchase | None]
    ) -> tuple[Sheet, dict[str, str]]:
        return buying.buy(sheet, purchases, self, self.edition)

    def innate(self, sheet: Sheet) -> dict[str, int]:
        return derived_stats.innate(sheet, self.edition)

    def full(self, sheet: Sheet) -> dict[str, int]:
        return derived_stats.full(sheet, self.edition)

    def figured_conditions(self, sheet: Sheet) -> tuple[str, ...]:
        full, lost = derived_stats.full(sheet, self.edition), sheet.lost
        stun, body = full["STUN"] - lost.get("STUN", 0), full["BODY"] - lost.get("BODY", 0)
        given = kit_of(sheet).conditions if sheet.powers else ()
        if stun > 0 and body > 0:
            return given
        traits = kit_of(sheet).traits
        machine = "automaton" in traits or "takes no stun" in traits
        if body <= (0 if machine else -self.innate(sheet)["BODY"]):
            return ("dead",)
        out = stun <= 0 and "takes no stun" not in traits
        return ("out",) * out + ("dying",) * (body <= 0) + given

    def check_stats(self, sheet: Sheet) -> None:
        stats = sheet.stats
        for stat, least in (*((s, 0) for s in _NEVER_NEGATIVE), ("BODY", 1), ("LEVEL", 1)):
            if stats.get(stat, least) < least:
                label = self.labels[stat]
                raise Refusal("usage", f"{label} cannot be below {least}. Try {label} {least}.")
        if not 0 <= stats.get("SPD", 0) <= 12:
            raise Refusal("usage", "SPD goes from 0 to 12. Try SPD 4.")
        for whole in ("PD", "ED"):
            if whole in stats and (part := stats.get("R" + whole, 0)) > max(0, stats[whole]):
                raise Refusal(
                    "usage",
                    f"r{whole} is the resistant part of {whole}, and cannot be more than it. "
                    f"Try {whole} {part}, r{whole} {part}.",
                )

    def read_power(self, sheet: Sheet, name: str, words: str) -> str:
        power = parser.read(words)
        if not power.martial and maneuvers.is_named(name):
            raise Refusal("usage", f"{name} is a maneuver. Give the power another name.")
        if power.martial and not maneuvers.has_figures(power) and not maneuvers.is_martial(name):
            raise Refusal(
                "usage", f"Give the figures of {name}. Try martial, OCV +1, DCV +0, DC 2, +STR."
            )
        if names.fold(name) in map(names.fold, (power.carries, power.slot_of, power.part_of)):
            raise Refusal("usage", f"{name} cannot carry or hold itself. Name another power.")
        return parsing.tidy(words)

    def attacks(self, sheet: Sheet) -> list[dict[str, Any]]:
        return [attack.copy() for attack in _attacks(sheet, self)]

    def fit_powers(self, before: Sheet, after: Sheet) -> Sheet:
        """Keeps reserves within their size, and forgets the assignment of levels that are gone."""
        sheet = reserves.refit(before, after, self.edition)
        trained = any(power.levels for power in kit_of(sheet).powers.values())
        return sheet if trained else replace(sheet, levels=UNASSIGNED)

    def switched_off(self, sheet: Sheet) -> Collection[str]:
        kit = kit_of(sheet)
        lasting = (
            name
            for name, p in kit.powers.items()
            if p.passive or p.upkeep or p.constant or p.starts_off or p.levels or name in kit.away
        )
        return [name for name in lasting if name not in kit.running]

    def check(self, sheet: Sheet, name: str, modifier: int) -> tuple[str, Under]:
        full = self.full(sheet)
        rolls = {stat: characteristic_roll(full[stat]) for stat in _ROLLED if stat in full}
        rolls["Perception"] = skill_roll(sheet, "Perception") or rolls["INT"]
        rolls["Perception"] += enhanced.keenness(kit_of(sheet).staples)
        rolls |= {s: n for s, n in sheet.skills.items() if names.fold(s) != "perception"}
        wanted = "Perception" if name.upper() == "PER" else name
        found = _by_subject(wanted, rolls) or names.find(
            wanted, rolls, "characteristic roll or skill"
        )
        return found, Under(rolls[found] + modifier + self.levels_with(sheet, found))

    def levels_with(self, sheet: Sheet, roll: str) -> int:
        return roll_levels.levels_with(sheet, roll, self.edition)

    def skill_names(self) -> Collection[str]:
        return [entry.name for entry in self.catalogue.entries.values() if "rolled" in entry.traits]


@by_build
def _attacks(sheet: Sheet, sheets: HeroSheets) -> list[dict[str, Any]]:
    kit, off, listed = kit_of(sheet), sheets.switched_off(sheet), []
    for blow in ready_blows(sheet, sheets.edition):
        power = blow.power
        attack: dict[str, Any] = {
            "name": blow.name,
            "damage": str(blow.dice),
            "killing": power.killing,
            "end": blow.end if blow.source else blow.end + blow.str_end,
            "kind": power.kind,
            "against": power.against,
            "ranged": power.ranged,
        }
        if blow.source:
            attack["active"] = pricing.active_points(power, sheets.edition)
            if power.adds_str:
                attack |= {"base": str(power.dice), "str_end": blow.str_end}
            if whole := kit.rolled_with(blow.source):
                attack["part_of"] = whole
            if holder := kit.charged(blow.source):
                spent = sheet.power_state(holder).spent
                attack["charges"] = max(0, kit.powers[holder].charges - spent)
            if blow.source in off:
                attack["off"] = True
        parts = (attack["end"], attack.get("str_end"))
        attack["cost"] = "+".join(str(end) for end in parts if end)  # its END, as printed
        listed.append(attack)
    return listed
