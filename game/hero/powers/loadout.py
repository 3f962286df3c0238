"""A sheet's powers, read, and which of them are on."""

from fractions import Fraction
from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from ... import pauses
from ...core.ruleset.workings import by_build
from ...core.sheet import UNUSED, PowerState, Sheet
from ...refusal import Refusal
from ...text import names
from ..edition import SIXTH, Edition
from ..effects.kinds import Adjustment, Drain
from ..staples.staple import Staple
from . import pricing
from .parser import power_of
from .power import Power, Source

# All of a sheet that its kit follows from: words, old prices, states, whether powers have lapsed,
# and the half points that are added to each power.
Key: TypeAlias = tuple[
    tuple[tuple[str, str], ...],
    tuple[tuple[str, str], ...],
    tuple[tuple[str, PowerState], ...],
    bool,
    tuple[tuple[str, int], ...],
]


class Kit(Struct, frozen=True):
    powers: dict[str, Power]
    frameworks: dict[str, str]  # of each slot
    wholes: dict[str, str]  # of each part of a compound power
    running: dict[str, Power]  # those that are on, at the strength they are on at
    traits: frozenset[str]
    away: dict[str, tuple[str, bool]] = {}  # for want of which thing, and whether that is lost
    staples: tuple[tuple[str, Staple], ...] = ()  # of the powers that are on, with their names
    owned: tuple[tuple[str, Staple], ...] = ()  # those that are off too
    shares: dict[str, Fraction] = {}  # what Drains and Aids have made of each power's size
    conditions: tuple[str, ...] = ()  # those that they give, such as "desolid"

    def require_at_hand(self, name: str) -> None:
        """Refuses a power whose gear is stowed, whose Focus is lost, or that is drained away."""
        if name in self.shares and not self.shares[name]:
            raise Refusal("rule", f"{name} is drained to nothing. Use something else for now.")
        if name in self.away:
            thing, lost = self.away[name]
            if lost:
                raise Refusal("rule", f"{thing} is lost. To get it back, type +gear/take {thing}.")
            raise Refusal("rule", f"{thing} is stowed. First type +gear/wear {thing}.")

    def named(self, name: str) -> str | None:
        wanted = names.fold(name)
        return next((known for known in self.powers if names.fold(known) == wanted), None)

    def shares_reserve(self, name: str) -> bool:
        """Whether it is a slot that must find room in a Multipower or pool."""
        owner = self.frameworks.get(name)
        return owner is not None and self.powers[owner].framework != "elemental control"

    def parts(self, whole: str) -> list[Power]:
        return [self.powers[part] for part, name in self.wholes.items() if name == whole]

    def rolled_with(self, part: str) -> str | None:
        """The compound attack that makes this part's attack too, as its own dice or carried."""
        whole = self.wholes.get(part)
        if whole is None or self.powers[whole].dice is None:
            return None
        own, other = self.powers[part], self.powers[whole]
        alike = (own.kind, own.killing, own.against) == (other.kind, other.killing, other.against)
        carried = (self.named(power.carries) for power in (other, *self.parts(whole)))
        return whole if alike or part in carried else None

    def charged(self, name: str) -> str | None:
        """The power whose charges this one uses: itself, its whole, or its framework."""
        whole = self.wholes.get(name, name)
        for holder in (name, whole, self.frameworks.get(whole)):
            if holder and self.powers[holder].charges:
                return holder
        return None


def _scaled(power: Power, share: Fraction | int) -> Power:
    def scale(values: dict[str, int]) -> dict[str, int]:
        return {key: int(value * share) for key, value in values.items()}

    def shrunk(staple: Staple) -> Staple:
        return replace(staple, **scale({size: getattr(staple, size) for size in staple.SIZES}))

    return replace(
        power,
        staples=tuple(map(shrunk, power.staples)),
        stats=scale(power.stats),
        defenses=scale(power.defenses),
        negation=scale(power.negation),
        end=power.end and max(1, int(power.end * share)),
    )


@lru_cache(maxsize=2048)
def kit_for(key: Key, edition: Edition) -> Kit:
    """Reads the powers of any sheet that has this key."""
    words, old, stated, lapsed, adjusted = key
    states = dict(stated)
    powers = {name: power_of(text) for name, text in pauses.between(words)}
    owners = {names.fold(name): name for name, power in powers.items() if power.framework}
    frameworks = {
        name: owners[names.fold(power.slot_of)]
        for name, power in powers.items()
        if names.fold(power.slot_of) in owners
    }
    entire = {names.fold(n): n for n, p in powers.items() if not (p.part_of or p.framework)}
    parts = ((name, entire.get(names.fold(power.part_of))) for name, power in powers.items())
    kit = Kit(powers, frameworks, {part: whole for part, whole in parts if whole}, {}, frozenset())
    kept = set(old)
    for name, text in words:
        source = Source(name, text, (name, text) in kept, kit.charged(name) is not None)
        powers[name] = replace(powers[name], source=source)
    for name in powers if any(state.away for state in states.values()) else ():
        whole = kit.wholes.get(name, name)
        for holder in filter(None, (name, whole, frameworks.get(whole))):
            gear = (powers[each].focus or powers[each].equipment for each in (name, holder))
            if (state := states.get(holder, UNUSED)).away and (any(gear) or name != holder):
                kit.away[name] = holder, state.lost

    for name, halves in adjusted:
        if name in powers and (size := pricing.active_points(powers[name], edition)):
            kit.shares[name] = kit.shares.get(name, 1) + Fraction(halves, 2 * size)
    kit.shares.update({name: Fraction() for name, share in kit.shares.items() if share < 0})

    def strength(name: str) -> Fraction | int:
        """0 if it is off, and less than 1 for a variable slot that has part of its points."""
        power, state = powers[name], states.get(name, UNUSED)
        if name in kit.away:
            return 0
        if kit.shares_reserve(name):
            if not (power.variable and state.points):
                return int(state.points > 0)
            size = pricing.active_points(power, edition) or powers[frameworks[name]].reserve
            return min(1, Fraction(state.points, size))
        on = not (power.starts_off or power.constant) if state.on is None else state.on
        on = on or power.always_on
        if on and power.part_of:
            return strength(kit.wholes[name]) if name in kit.wholes else 0
        return int(on)

    def dropped(power: Power) -> bool:
        costly = power.end or (power.staples and pricing.end_cost(power, edition))
        return bool(power.each_phase and costly and not power.always_on)

    for name, power in powers.items():
        share = strength(name) * kit.shares.get(name, 1)
        if share and not (lapsed and dropped(power)):
            kit.running[name] = power if share == 1 or power.aimed else _scaled(power, share)
    staples = tuple((name, s) for name, power in kit.running.items() for s in power.staples)
    return replace(
        kit,
        traits=frozenset().union(*(p.traits for p in kit.running.values())),
        staples=staples,
        owned=tuple((name, s) for name, power in powers.items() for s in power.staples),
        conditions=tuple(dict.fromkeys(s.CONDITION for _, s in staples if s.CONDITION)),
    )


def _adjusted(sheet: Sheet) -> tuple[tuple[str, int], ...]:
    return tuple(
        (e.power, e.points * (1 if e.halved else 2) * (-1 if isinstance(e, Drain) else 1))
        for e in sheet.effects
        if isinstance(e, Adjustment) and e.power
    )


def key_of(sheet: Sheet) -> Key:
    """Gives what a cache needs to tell one sheet's powers from another's."""
    return (
        tuple(sheet.powers.items()),
        tuple(sheet.old_prices.items()),
        tuple(sheet.power_states.items()),
        sheet.lapsed,
        _adjusted(sheet) if sheet.effects and sheet.powers else (),
    )


@by_build
def kit_of(sheet: Sheet, edition: Edition = SIXTH) -> Kit:
    """Reads a sheet's powers. The edition bears only on a variable slot or a drained power."""
    return kit_for(key_of(sheet), edition)
