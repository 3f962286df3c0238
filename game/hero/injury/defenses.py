"""What stands between an attack's dice and a character."""

import re
from collections.abc import Collection
from fractions import Fraction

from msgspec import Struct

from ...core.ruleset.workings import by_build
from ...core.sheet import Sheet
from ...text import names
from ..attacks.hit_locations import Location
from ..edition import SIXTH, Edition
from ..powers import coverage
from ..powers.loadout import kit_of
from ..powers.power import Power
from ..rounding import halved, share
from ..sheet import derived_stats

_STAT = {"physical": "PD", "energy": "ED"}
_EXOTIC = re.compile(r"\b(mental|flash|power)(?: def|$)")
_RESISTANT = re.compile(r"resistant|r[pe]d$")
_FILLER = frozenset(
    ["a", "an", "the", "is", "are", "being", "having", "defense", "defence", "appropriate"]
)


class Guard(Struct, frozen=True, kw_only=True):
    """One character's defenses against one attack."""

    name: str = "PD"
    total: int = 0
    resistant: int = 0
    pierced: bool = False
    immune: bool = False  # they have what stops this NND
    impenetrable: bool = False
    reduction: int = 0  # per cent
    vulnerability: Fraction | int = 1
    takes_stun: bool = True


class _Threat(Struct, frozen=True):
    """All of an attack's `Power` that bears on the defenses against it."""

    meets: str
    against: str
    killing: bool
    special_effect: str
    piercing: int
    penetrating: int
    nnd: bool
    only_defense: str


def _layer(power: Power, kind: str) -> tuple[int, int]:
    """What one power gives against a kind of attack, and how much of that is resistant."""
    if kind in _STAT:
        gives = derived_stats.gives(power)
        return gives.get(_STAT[kind], 0), gives.get("R" + _STAT[kind], 0)
    amount = power.defenses.get(kind, 0)
    return amount, amount * power.resistant


def _exotic(defense: str) -> str | None:
    """Such as "flash", for `Sight Group Flash Defense`."""
    found = _EXOTIC.search(names.fold(defense))
    return found and found[1]


def is_on_sheets(defense: str) -> bool:
    """Whether an NND or AVAD names a defense that the rules count, and not just some power."""
    return bool(_exotic(defense) or _RESISTANT.match(names.fold(defense)))


def kind_met(attack: Power) -> str:
    """Gives the defense that an attack meets: physical, energy, mental, flash or power."""
    if attack.only_defense and not attack.nnd:
        return _exotic(attack.only_defense) or attack.against
    return {"flash": "flash", "drain": "power"}.get(attack.kind, attack.against)


@by_build
def are_sure(sheet: Sheet) -> bool:
    """Whether no defense of theirs depends on a roll, or on where a hit lands."""
    return not any(power.activation or power.locations for power in kit_of(sheet).running.values())


def chancy(sheet: Sheet, attack: Power, place: Location | None = None) -> dict[str, int]:
    """Gives the defenses against this attack that work only on a roll.

    Sectional armor's roll stands for where a hit lands, so it is not made once that is known.
    """
    kind = kind_met(attack)
    return {
        name: power.activation
        for name, power in kit_of(sheet).running.items()
        if power.activation and (any(_layer(power, kind)) or kind in power.reduction)
        if not (power.locations and place)
    }


def elsewhere(sheet: Sheet, attack: Power, place: Location | None) -> tuple[str, ...]:
    """The sectional armor that is not where this hit lands."""
    if kind_met(attack) not in _STAT:
        return ()
    return tuple(
        name
        for name, power in kit_of(sheet).running.items()
        if power.locations and (place or not power.activation)
        if not coverage.covers(power.locations, place)
    )


def _words(text: str) -> set[str]:
    spelled_out = re.sub(r"\bls\b", "life support", names.fold(text))
    return set(re.findall(r"\w+", spelled_out)) - _FILLER


def _answers(name: str, power: Power, wanted: str) -> bool:
    """An imported power has its kind and its adders in its note, whatever it is called."""
    words, has = _words(wanted), _words(f"{name} {power.note}")
    unqualified = not power.note and re.split(" ?[(:[]", wanted)[0] == names.fold(name)
    return bool(words) and (names.fold(name).startswith(wanted) or words <= has or unqualified)


def _stops_nnd(sheet: Sheet, stats: dict[str, int], defense: str) -> bool:
    running = kit_of(sheet).running

    def stops(wanted: str) -> bool:
        if kind := _exotic(wanted):
            return any(power.defenses.get(kind) for power in running.values())
        if _RESISTANT.match(wanted):
            parts = [part for part in ("RPD", "RED") if wanted.upper().endswith(part[1:])]
            return any(stats[part] for part in parts or ("RPD", "RED"))
        return any(_answers(n, power, wanted) for n, power in running.items() if not power.aimed)

    return any(map(stops, filter(None, re.split(" or |; ", names.fold(defense)))))


def negation(sheet: Sheet, attack: Power, edition: Edition = SIXTH) -> int:
    """Gives the damage classes that Damage Negation takes off this attack."""
    return _negation(sheet, attack.against, edition) if sheet.powers else 0


@by_build
def _negation(sheet: Sheet, against: str, edition: Edition) -> int:
    return sum(p.negation.get(against, 0) for p in kit_of(sheet, edition).running.values())


def knockback_resistance(sheet: Sheet, edition: Edition = SIXTH) -> int:
    """Gives a character's Knockback Resistance."""
    return sum(p.defenses.get("knockback", 0) for p in kit_of(sheet, edition).running.values())


def guard(sheet: Sheet, attack: Power, edition: Edition, failed: Collection[str] = ()) -> Guard:
    """Adds up the defenses against an attack. `failed` names those that did not activate."""
    threat = _Threat(
        kind_met(attack),
        attack.against,
        attack.killing,
        attack.special_effect,
        attack.piercing,
        attack.penetrating,
        attack.nnd,
        attack.only_defense,
    )
    return _guard(sheet, threat, edition, failed) if failed else _whole(sheet, threat, edition)


@by_build
def _whole(sheet: Sheet, attack: _Threat, edition: Edition) -> Guard:
    return _guard(sheet, attack, edition, ())


def _guard(sheet: Sheet, attack: _Threat, edition: Edition, failed: Collection[str]) -> Guard:
    kit, stats, kind = kit_of(sheet, edition), derived_stats.full(sheet, edition), attack.meets
    working = [power for name, power in kit.running.items() if name not in failed]
    layers = [(power, *_layer(power, kind)) for power in working]
    if kind in _STAT:
        lost = [_layer(kit.running[name], kind) for name in failed]
        total = max(0, stats[_STAT[kind]] - sum(whole for whole, _ in lost))
        resistant = max(0, stats["R" + _STAT[kind]] - sum(part for _, part in lost))
    else:
        total, resistant = sum(layer[1] for layer in layers), sum(layer[2] for layer in layers)
        if total and kind == "mental" and edition.fifth:
            total += share(max(0, stats["EGO"]), 5)
    if attack.only_defense and kind in _STAT:
        total = resistant
    elif attack.only_defense:
        resistant = total

    layers = [layer for layer in layers if layer[1] or layer[2]]
    hard = [layer for layer in layers if layer[0].hardened >= attack.piercing]
    before = total
    if attack.piercing:
        firm = min(total, sum(max(whole, part) for _, whole, part in hard))
        firm_part = min(resistant, sum(part for _, _, part in hard))
        total = firm + halved(total - firm)
        resistant = firm_part + halved(resistant - firm_part)
    proof = (p.hardened if edition.fifth else p.impenetrable for p, _, _ in layers)
    reducing = (p for p in working if p.resistant or not attack.killing)
    marks = (names.fold(attack.special_effect), attack.against)
    weaknesses = (p.vulnerable.get(mark, 1) for p in working for mark in marks)
    return Guard(
        name=_STAT.get(kind) or f"{kind.title()} Defense",
        total=0 if attack.nnd else total,
        resistant=0 if attack.nnd else min(resistant, total),
        pierced=total < before,
        immune=attack.nnd and _stops_nnd(sheet, stats, attack.only_defense),
        impenetrable=max(proof, default=0) >= max(1, attack.penetrating),
        reduction=max((p.reduction.get(attack.against, 0) for p in reducing), default=0),
        vulnerability=max(weaknesses, default=1),
        takes_stun="takes no stun" not in kit.traits,
    )
