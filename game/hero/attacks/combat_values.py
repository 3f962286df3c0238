"""OCV and DCV at the moment of an attack: add everything, then halve once."""

from collections.abc import Iterable
from operator import itemgetter

from ...core.play import Play
from ..effects import grabs
from ..effects.kinds import Aim, Awe, Stance
from ..events import Value
from ..rounding import halved
from ..sheet import skill_levels
from ..staples.senses import penalties
from . import damage_classes
from .hit_locations import AIMS
from .profile import Blow

Terms = Iterable[tuple[str, int]]
AREA_DCV = 3
GRABBED_OCV = -3

_COVER = ((10, 0), (24, -1), (50, -2), (74, -3), (90, -4))
_HALF_DCV = ("stunned", "prone", "grabbed", "surprised", "unaware")
_amount = itemgetter(1)  # of a term


def range_modifier(metres: int) -> int:
    """Gives the OCV modifier for range: nothing up to 8 m, and -2 for each doubling."""
    return -2 * (max(0, metres - 1) // 8).bit_length()


def cover_modifier(hidden: int) -> int:
    """Gives the OCV modifier for a target of whom that percentage is hidden."""
    return next((modifier for most, modifier in _COVER if hidden <= most), -8)


def _value(base: tuple[str, int], terms: Terms, half: list[str], zero: list[str]) -> Value:
    counted = (base, *filter(_amount, terms))
    total = sum(map(_amount, counted))
    if zero:
        return Value(0, counted, zeroed=zero[0])
    if half:
        return Value(halved(total), counted, halved=half[0])
    return Value(total, counted)


def _among(conditions: tuple[str, ...], *wanted: str) -> list[str]:
    return [condition for condition in conditions if condition in wanted] if conditions else []


def range_terms(play: Play, who: int, blow: Blow) -> Terms:
    """Yields what distance and cover do to OCV, and what offsets that."""
    sheet, orders, measured = play.sheet(who), blow.orders, blow.measured
    metres = measured.metres if measured and measured.ranged else orders.range
    if measured and measured.hidden:
        yield "cover", cover_modifier(measured.hidden)
    if metres is None or blow.power.no_range_modifier:
        return
    penalty = range_modifier(metres)
    yield "range", penalty
    braced = orders.brace or any(stance.braced for stance in sheet.effects_of(Stance))
    offset = min(-penalty, 2 * braced)
    yield "Brace", offset
    levels = skill_levels.against_penalty(sheet, "range", blow.tags)
    yield "range levels", (levels := min(-penalty - offset, levels))
    if measured and measured.half_range:
        yield "Half Range Modifier", -((penalty + offset + levels) // 2)


def _attack_terms(play: Play, who: int, blow: Blow, target: int, swings: int) -> Terms:
    sheet, orders, maneuver = play.sheet(who), blow.orders, blow.orders.maneuver
    haste = blow.velocity // maneuver.haste if maneuver.haste else 0
    if "pull" in maneuver.does:
        haste = max(1, int(damage_classes.of_dice(blow.dice, blow.power.points_per_die)) // 5)
    yield maneuver.name, maneuver.ocv - haste
    if blow.power.dice:
        yield blow.source, blow.power.stats.get("OCV", 0) + blow.power.stats.get("OMCV", 0)
    for stance in sheet.effects_of(Stance):
        yield stance.name, stance.ocv * (stance.name != maneuver.name)
    yield "levels", blow.level_ocv
    yield "STR Minimum", -blow.too_heavy
    yield "multiple attack", 0 if orders.combined else -2 * (swings - 1)
    if blow.measured or orders.range is not None:
        yield from range_terms(play, who, blow)
    if (aiming := sheet.effect(Aim)) and aiming.target == target:
        yield "Set", int(blow.kind == "ranged")
    if orders.aim:
        penalty = AIMS[orders.aim].ocv
        yield orders.aim, penalty
        levels = skill_levels.against_penalty(sheet, "location", blow.tags)
        yield "location levels", min(-penalty, levels)
    yield "modifier", orders.modifier


def offense(play: Play, who: int, terms: Terms, kind: str = "hth", foe: int | None = None) -> Value:
    """Adds these modifiers to a character's OCV or OMCV, and halves it for conditions."""
    stat, conditions = "OMCV" if kind == "mental" else "OCV", play.conditions(who)
    half, zero = [], []
    if kind != "mental":
        half = ["entangled"] * ("entangled" in conditions)
        unseen = penalties.to_ocv(play.state, who, foe, kind == "ranged")
        if unseen.why:
            half, zero = half + [unseen.why] * unseen.half, [unseen.why] * unseen.zero
        if "grabbed" in conditions:
            terms = (*terms, ("grabbed", GRABBED_OCV))
    return _value((stat, play.stats(who)[stat]), terms, half, zero)


def ocv(play: Play, who: int, blow: Blow, target: int, swings: int = 1) -> Value:
    """Gives an attacker's OCV for one attack on one target."""
    return offense(play, who, _attack_terms(play, who, blow, target, swings), blow.kind, target)


def dcv(play: Play, who: int, kind: str = "hth", attacker: int | None = None) -> Value:
    """Gives a character's DCV, or DMCV, against this kind of attack."""
    sheet, conditions = play.sheet(who), play.conditions(who)
    terms = [("levels", skill_levels.in_defense(sheet, kind))]
    zero = _among(conditions, "out", "dead")
    if kind == "mental":
        return _value(("DMCV", play.stats(who)["DMCV"]), terms, _among(conditions, "stunned"), zero)
    half = _among(conditions, *_HALF_DCV) + ["grabbing"] * bool(grabs.in_arms(play, who))
    zero += _among(conditions, "entangled")
    unseen = penalties.to_dcv(play.state, who, attacker, kind == "ranged")
    if unseen.why:
        terms.append((unseen.why, unseen.amount))
        half += [unseen.why] * unseen.half
    for effect in sheet.effects:
        stance = effect.stance if isinstance(effect, Awe) else effect
        if isinstance(stance, Stance):
            terms.append((stance.name, stance.dcv))
            half += [stance.name] * stance.half_dcv
            zero += [stance.name] * stance.zero_dcv
    if "flat-footed" in conditions:
        terms.append(("flat-footed", -int(play.state.scene.options.get("flatfooted", 0))))
    return _value(("DCV", play.stats(who)["DCV"]), terms, half, zero)


def area_dcv(blow: Blow) -> Value:
    """Gives the DCV of a spot: 3, or 0 if it is right beside the attacker."""
    metres = blow.measured.metres if blow.measured else blow.orders.range
    adjacent = not blow.power.ranged if metres is None else metres <= 2 + bool(blow.measured)
    total = 0 if adjacent else AREA_DCV
    return Value(total, (("DCV of the spot", total),))
