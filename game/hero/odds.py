"""Exact chances, and the mean damage of an attack."""

from fractions import Fraction
from functools import lru_cache

from ..damage_dice import DamageDice, body_of, half_die
from ..intents import Attack
from ..parts import Odds
from ..play import Play
from ..refusal import Refusal
from . import damage, defenses, values, wounds
from .attack import read_blow
from .blow import Blow
from .edition import Edition
from .tohit import ToHit

_MOST_DICE = 20  # past this, the table of every total against every BODY takes too long


@lru_cache(maxsize=64)
def _outcomes(whole: int, half: bool) -> list[tuple[int, int, Fraction]]:
    """Each total of the dice with its BODY as normal damage, and the chance of that pair."""
    import icepool  # slow to import, and few commands need it

    # One number holds both counts, since a total never reaches a thousand.
    die = icepool.Die([0]) + whole @ icepool.d6.map(lambda face: face + 1000 * body_of(face))
    if half:
        die += icepool.d6.map(lambda face: half_die(face) + 1000 * (face >= 4))
    return [(both % 1000, both // 1000, Fraction(n, die.denominator())) for both, n in die.items()]


def _mean_taken(
    play: Play, target: int, blow: Blow, dice: DamageDice, edition: Edition
) -> dict[str, Fraction]:
    power = blow.power
    guard = defenses.guard(play.sheet(target), power, edition)
    pulled = "pull" in blow.orders.maneuver.does
    at = damage.Circumstances(helpless=wounds.helpless(play, target), pulled=pulled)
    faces = range(1, 7) if power.killing else (1,)
    multipliers = [max(1, edition.stun_multiplier(f) + power.stun_multiplier) for f in faces]
    stun = body = Fraction()
    for total, normal_body, chance in _outcomes(dice.whole, dice.half):
        for multiplier in multipliers:
            harm = damage.harm(power, max(0, total + dice.pips), normal_body, multiplier)
            taken = damage.taken(harm, power, guard, edition, at)
            stun += chance * taken.stun / len(multipliers)
            body += chance * taken.body / len(multipliers)
    return {"STUN": stun, "BODY": body}


def of_attack(play: Play, attack: Attack, edition: Edition) -> Odds:
    who, tohit = attack.who, ToHit.of(play.state.scene)
    blow = read_blow(play, who, attack.words, edition)
    if blow.orders.maneuver.guards or not attack.targets:
        raise Refusal("usage", f"{blow.name} makes no roll to hit. Try +odds jerk=Strike.")
    power, target = blow.power, attack.targets[0]
    aimed_at = attack.targets[:1] if power.area else attack.targets
    chance = Fraction(1)
    for each in aimed_at:
        ocv = values.ocv(play, who, blow, each, len(aimed_at))
        dcv = values.area_dcv(blow) if power.area else values.dcv(play, each, blow.kind)
        wild = "wild" in blow.orders.maneuver.does
        chance *= Fraction(1, 216) if wild else tohit.chance(ocv.total, dcv.total)
    about = f"to hit with {blow.name}" if len(aimed_at) == 1 else "to hit with every swing"
    notes = ("The roll to activate it comes first.",) if power.activation or power.skill else ()
    dice = wounds.negated(play, target, power, blow.dice)
    plain = len(attack.targets) == blow.shots == 1 and play.option("locations") == "off"
    if not (plain and blow.lands and power.kind == "damage" and dice.count <= _MOST_DICE):
        return Odds(chance, about, notes=notes)
    mean = _mean_taken(play, target, blow, dice, edition)
    return Odds(chance, about, {pool: chance * amount for pool, amount in mean.items()}, notes)
