"""One attack worked out from a sheet: its dice, its END and its STR."""

from fractions import Fraction
from functools import cached_property
from math import floor

from msgspec import Struct
from msgspec.structs import replace

from ... import limits, pauses
from ...core.ruleset.workings import by_build
from ...core.sheet import Sheet
from ...refusal import Refusal
from ...rolling.damage_dice import DamageDice
from ...text import names
from ..edition import Edition
from ..powers import pricing
from ..powers.loadout import kit_of
from ..powers.power import Power
from ..sheet import derived_stats, skill_levels
from . import damage_classes, maneuvers
from .damage_classes import Classes
from .declaration import Orders
from .maneuvers import STRIKE, Maneuver

_BARE = Power(adds_str=True)
MOST_PUSH, MOST_BOOST = 10, 4
_BY_STRENGTH = frozenset({"grab", "held", "lets go", "target falls", "disarm", "shove"})


class Measured(Struct, frozen=True):
    """What a map says of one roll to hit."""

    metres: int
    hidden: int = 0  # the percentage of the target that is behind cover
    half_range: bool = False  # it has Half Range Modifier
    ranged: bool = True


class Blow(Struct, frozen=True, kw_only=True, dict=True):
    orders: Orders
    power: Power  # the one named, or else what the maneuver or bare STR amounts to
    dice: DamageDice
    made_of: tuple[tuple[str, str], ...]  # where its damage classes came from
    end: int  # for each use, without STR
    str_end: int
    strength: int  # for a contest
    velocity: int  # in the edition's unit
    tags: frozenset[str]  # what a skill level may name to cover it
    level_ocv: int
    too_heavy: int = 0  # OCV lost to a STR Minimum
    follow_up: "Blow | None" = None  # lands with no roll of its own, if this Grab hits
    measured: Measured | None = None

    @cached_property
    def source(self) -> str:
        return self.orders.source

    @cached_property
    def name(self) -> str:
        maneuver, follow_up = self.orders.maneuver, self.orders.follow_up
        how = f"{maneuver.name} and {follow_up.name}" if follow_up else maneuver.name
        if self.source and maneuver is not STRIKE and how != self.source:
            return f"{self.source} ({how})"
        return self.source or how

    @cached_property
    def kind(self) -> str:
        return _kind(self.power)

    @cached_property
    def shots(self) -> int:
        """Autofire counts only where each shot could hit: not in a Cover, say, or a Healing."""
        maneuver = self.orders.maneuver
        helps = self.power.helps or "escape" in maneuver.does
        return (self.orders.shots or self.power.autofire) if maneuver.strikes and not helps else 1

    @property
    def harming(self) -> "Blow":
        """The part of it that has the dice: a Grab's follow-up, or else itself."""
        return self.follow_up or self

    @cached_property
    def lands(self) -> bool:
        """Whether a hit rolls its dice."""
        return self.orders.maneuver.strikes and bool(self.dice.count or self.dice.pips)

    @cached_property
    def damage(self) -> str | None:
        """The dice that a hit rolls, as they are told."""
        return f"{self.dice}{'k' * self.power.killing}" if self.lands else None

    @cached_property
    def weight(self) -> float:
        """Its damage classes, for ranking it among others."""
        return float(damage_classes.of_dice(self.dice, self.power.points_per_die))


def _kind(power: Power) -> str:
    return "mental" if power.mental else "ranged" if power.ranged else "hth"


def _is_telekinetic(maneuver: Maneuver, power: Power) -> bool:
    """Whether a power has STR of its own, and the maneuver needs nothing more."""
    plain = not (maneuver.martial or maneuver.moves) and maneuver.does <= _BY_STRENGTH
    return power.own_strength is not None and plain and bool(maneuver.does)


def _check(orders: Orders, power: Power, sheet: Sheet, edition: Edition) -> None:
    maneuver, name = orders.maneuver, orders.source or orders.maneuver.name
    fault = ""
    if power.framework:
        fault = f"{name} is a framework. Name one of its slots: +framework lists them."
    elif maneuver.reach == "ranged" and not power.ranged:
        fault = f"{maneuver.name} needs a ranged attack. Name the power too."
    elif orders.source and (
        (maneuver.guards and "deflect" not in maneuver.does)
        or (maneuver.own and not maneuver.own.killing)
        or (maneuver.reach == "hth" and power.ranged and not _is_telekinetic(maneuver, power))
    ):
        fault = f"{maneuver.name} cannot be made with {name}. Choose one of them."
    elif "club" in maneuver.does and not power.killing:
        fault = "Club Weapon needs a killing attack. Name the weapon too."
    elif orders.shots is not None and not 1 <= orders.shots <= power.autofire:
        fault = f"{name} fires from 1 to {power.autofire} shots. Try shots {power.autofire}."
    elif orders.boost and not power.boostable:
        fault = f"{name} has no boostable charges. Leave out the boost."
    elif orders.boost > MOST_BOOST or orders.push > MOST_PUSH:
        fault = f"The most is push {MOST_PUSH}, or boost {MOST_BOOST}. Use less."
    elif orders.push and orders.source and not _own_end(orders.source, sheet, edition):
        fault = f"{name} costs no END, so it cannot be pushed. Leave out the push."
    elif (orders.command or orders.level is not None) and power.kind != "command":
        fault = "A command and a level of effect are for Mind Control and the like. See help +mind."
    elif orders.aim and (power.area or power.mental):
        fault = f"{name} cannot be aimed at a part of the body. Leave out {orders.aim}."
    if fault:
        raise Refusal("rule", fault)


def _own_end(name: str, sheet: Sheet, edition: Edition) -> int:
    kit = kit_of(sheet)
    power = kit.powers[name]
    return 0 if power.end is None and kit.charged(name) else pricing.end_cost(power, edition)


def _slot_share(name: str, sheet: Sheet, edition: Edition) -> Classes:
    """A variable slot works at the points that it has been given."""
    name = kit_of(sheet).wholes.get(name, name)
    power, given = kit_of(sheet).powers[name], sheet.power_state(name).points
    size = power.variable and given and pricing.active_points(power, edition)
    return min(1, Fraction(given, size)) if size else 1


def _thin(added: Classes, by: Fraction | int) -> Classes:
    """Advantages spread what is added to a power more thinly."""
    return added if by == 1 else Fraction(added) / by


def _short_of_minimum(power: Power, strength: int) -> int:
    """The OCV and the damage classes that a heavy weapon costs: 1 for each 5 STR short, or part."""
    return max(0, -((max(0, strength) - power.str_minimum) // 5))


def _damage(
    orders: Orders,
    power: Power,
    sheet: Sheet,
    edition: Edition,
    strength: int,
    extras: dict[str, int],
) -> tuple[DamageDice, dict[str, Classes]]:
    """`extras` are the classes from levels and velocity. The result says what gave how many."""
    maneuver, per_die = orders.maneuver, pricing.points_per_die(power, edition)
    advantages = pricing.advantages(power, edition) if orders.source else 0
    thinned = 1 + advantages if advantages else 1
    muscle = damage_classes.of_strength(strength) if power.adds_str else 0
    if power.str_minimum and power.adds_str:
        muscle = max(0, strength - power.str_minimum) // 5
    if "move by" in maneuver.does:
        muscle = Fraction(floor(muscle), 2)
    trained = _extra_classes(sheet, power.ranged) if maneuver.martial else 0
    styled = maneuver.dc
    if edition.fifth and power.killing:
        trained, styled = trained // 2, styled if maneuver.own else styled // 2

    base: dict[str, Classes] = {}
    if power.dice:
        share = _slot_share(orders.source, sheet, edition)
        share *= kit_of(sheet, edition).shares.get(orders.source, 1)
        whole = damage_classes.of_dice(power.dice, per_die)
        base[orders.source] = whole if share == 1 else whole * share
        base["push"] = 0 if power.adds_str else _thin(orders.push // 5, thinned)
    added: dict[str, Classes] = {
        "STR": _thin(muscle, thinned),
        maneuver.name: styled,
        "extra DCs": trained,
        "boost": orders.boost,
        **extras,
    }
    if not edition.fifth:
        added |= {why: _thin(n, thinned) for why, n in added.items() if why != "STR"}
    else:
        unarmed = not (power.killing or power.str_minimum or power.ranged) and power.adds_str
        own = (maneuver.name, "extra DCs") if maneuver.own and not power.dice else ()
        for why in own or (("STR", "extra DCs") if unarmed else ()):
            base[why] = added.pop(why)
        exempt = 0 if power.killing else added["velocity"]
        added["doubling limit"] = min(0, sum(base.values()) + exempt - sum(added.values()))

    added["STR Minimum"] = -_short_of_minimum(power, strength)
    parts = {why: n for why, n in (*base.items(), *added.items()) if n}
    total = sum(parts.values())
    if (
        power.dice
        and total == damage_classes.of_dice(power.dice, per_die)
        and "club" not in maneuver.does
    ):
        return power.dice, parts
    if "club" in maneuver.does:
        return damage_classes.to_dice(total, 5), parts
    return damage_classes.to_dice(total, per_die, power.dice.pips if power.dice else 0), parts


def _extra_classes(sheet: Sheet, ranged: bool) -> int:
    return sum(p.extra_dc for p in kit_of(sheet).running.values() if p.ranged == ranged)


def work_out(orders: Orders, sheet: Sheet, edition: Edition) -> Blow:
    """Works out the dice, END and STR of a declared attack."""
    if orders == Orders(source=orders.source):
        return _unmodified(sheet, orders.source, edition)
    return _work_out(orders, sheet, edition)


@by_build
def _unmodified(sheet: Sheet, source: str, edition: Edition) -> Blow:
    return _work_out(Orders(source=source), sheet, edition)


def _work_out(orders: Orders, sheet: Sheet, edition: Edition) -> Blow:
    kit, maneuver, stats = kit_of(sheet), orders.maneuver, derived_stats.full(sheet, edition)
    power = kit.powers[orders.source] if orders.source else maneuver.own or _BARE
    for staple in power.staples if maneuver is STRIKE else ():
        if own := staple.maneuver(orders.source, power):
            orders, maneuver = replace(orders, maneuver=own), own
    _check(orders, power, sheet, edition)

    owner = kit.frameworks.get(orders.source, "")
    named = (orders.source or maneuver.name, owner, "" if maneuver is STRIKE else maneuver.name)
    tags = frozenset((_kind(power), "martial" * maneuver.martial, *map(names.fold, named)))
    level_ocv, level_dc = skill_levels.in_attack(sheet, tags)
    velocity = stats["RUNNING"] if orders.velocity is None else orders.velocity // edition.metres
    if orders.velocity is None and not maneuver.moves:
        velocity = 0  # a throw uses the target's, which only the table knows
    momentum = velocity // maneuver.velocity if maneuver.velocity else 0
    strength = stats["STR"] + (orders.push if power.adds_str else 0)
    if (remote := power.own_strength) is not None:  # pushed, it has 2 STR for each 3 points
        adjusted = kit_of(sheet, edition).shares.get(orders.source, 1)
        strength = floor(remote * adjusted * _slot_share(orders.source, sheet, edition))
        strength += orders.push * 2 // 3
    extras = {"levels": level_dc, "velocity": momentum}
    dice, parts = _damage(orders, power, sheet, edition, strength, extras)
    if orders.source and power.dice is None:
        dice, parts = DamageDice(0), {}

    uses_str = power.adds_str and not maneuver.guards and maneuver.does.isdisjoint({"set", "cover"})
    tiring = stats["STR"] - sum(running.tireless for running in kit.running.values())
    str_end = pricing.end_for(tiring, 5 if "heroic str" in kit.traits else 10) * uses_str
    if orders.source:
        whole = _own_end(orders.source, sheet, edition)
        end = whole and max(1, floor(whole * _slot_share(orders.source, sheet, edition)))
    else:
        end = int(not (uses_str or maneuver.martial or maneuver.length == "zero"))
    trained = _extra_classes(sheet, ranged=False) if maneuver.martial else 0
    then = orders.follow_up and replace(orders, maneuver=orders.follow_up, follow_up=None)
    return Blow(
        orders=orders,
        power=replace(power, killing=False) if "club" in maneuver.does else power,
        dice=dice,
        made_of=tuple((why, f"{float(n):+.3g}") for why, n in parts.items()),
        end=end,
        str_end=str_end,
        strength=strength + maneuver.strength + 5 * (trained + momentum),
        velocity=velocity,
        tags=tags,
        level_ocv=level_ocv,
        too_heavy=_short_of_minimum(power, strength),
        follow_up=then and work_out(then, sheet, edition),
    )


def within_limits(blow: Blow) -> Blow:
    """Refuses too many dice. It comes before the roll, so that it never tells of a hit."""
    limits.at_most(blow.harming.dice.count, limits.DICE, "dice in a roll")
    return blow


@by_build
def ready_blows(sheet: Sheet, edition: Edition) -> tuple[Blow, ...]:
    """Lists a Strike, each power that has dice, and each martial maneuver that does damage."""
    kit, orders = kit_of(sheet), [Orders()]
    for name, power in kit.powers.items():
        aimed = power.dice and not (power.staples and power.unrolled(alone=False))
        if aimed and not (power.martial or power.framework or name in kit.away):
            orders.append(Orders(source=name))
    for maneuver in maneuvers.learned(sheet, edition).values():
        if maneuver.strikes and maneuver.reach != "ranged":
            orders.append(Orders(maneuver=maneuver))
    return tuple(work_out(each, sheet, edition) for each in pauses.between(orders))
