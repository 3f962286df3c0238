"""The exact chance of a hit, and the damage to expect."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from ...core.intents import Attack
from ...core.play import Play
from ...core.ruleset.interfaces import Odds
from ...core.state import Scene
from .. import tables
from .attack import declare, hits, target_number, to_beat
from .damage import after_soak

_D20 = range(1, 21)
_NATURAL = Fraction(1, 20)


def _chance(to_hit: int, needs: Sequence[int]) -> Fraction:
    """Each of `needs` is as likely as the next."""
    return Fraction(sum(hits(die, to_hit, n) for die in _D20 for n in needs), 20 * len(needs))


def _opposed(to_hit: int, by_a_hero: bool) -> list[int]:
    return [to_beat(die + to_hit, by_a_hero) for die in _D20]


def of_numbers(scene: Scene, to_hit: int, defense: int) -> Odds:
    """Gives the chance that a To-Hit beats a defense."""
    if scene.options["attacks"] == "opposed":
        about = f"for a hero with To-Hit {to_hit:+} to beat To-Hit {defense:+}"
        return Odds(_chance(to_hit, _opposed(defense, by_a_hero=True)), about)
    return Odds(_chance(to_hit, [defense]), f"for To-Hit {to_hit:+} to hit AC {defense}")


def _converted(play: Play, step: int) -> Any:
    import icepool  # slow to import, and few commands need it

    converted = icepool.Die([0])
    for sides in tables.step_dice(step, play.option("steps")):
        faces = range(1, sides + 1)
        converted += icepool.Die([tables.convert(f, play.option("conversion")) for f in faces])
    return converted


def spread_of(play: Play, step: int, soak: int, chance: Fraction) -> dict[int, Fraction]:
    """Gives the chance of each amount from one hit, for an attack with that `chance` to hit."""
    converted, least = _converted(play, step), int(play.option("least"))
    natural = _NATURAL / chance  # the share of hits that pass Soak
    spread: dict[int, Fraction] = defaultdict(Fraction)
    for hp, ways in converted.items():
        likelihood = Fraction(ways, converted.denominator())
        spread[after_soak(hp, 0, least)] += likelihood * natural
        spread[after_soak(hp, soak, least)] += likelihood * (1 - natural)
    return {hp: share for hp, share in sorted(spread.items()) if share}


def of_attack(play: Play, attack: Attack) -> Odds:
    """Gives the chance that an attack hits, and the damage to expect."""
    swing, attacker = declare(play, attack), play.sheet(attack.who)
    theirs, target = play.stats(swing.target), play.sheet(swing.target).name
    if play.option("attacks") == "opposed":
        needs = _opposed(theirs["TO-HIT"], by_a_hero=not attacker.npc)
    else:
        needs = [target_number(play) or theirs["AC"]]
    chance = _chance(swing.to_hit, needs)

    converted = _converted(play, swing.step)
    least, soak = int(play.option("least")), theirs["SOAK"]
    spread = spread_of(play, swing.step, soak, chance)
    expected = chance * sum(hp * share for hp, share in spread.items())

    notes = [f"A natural 1 costs {attacker.name} {float(converted.mean()):.1f} HP on average."]
    if converted.max_outcome() and not after_soak(converted.max_outcome(), soak, least):
        stopped = f"Soak {soak} stops all of Step {swing.step}"
        notes.insert(0, f"{stopped}: only a natural 20 can hurt {target}.")
    about = f"to hit {target} with {swing.name}"
    left = play.now(swing.target)["HP"] + play.sheet(swing.target).temporary
    fells = sum((share for hp, share in spread.items() if hp >= left), Fraction())
    results = {"out": fells} if play.standing(swing.target) else {}
    return Odds(chance, about, {"HP": expected}, tuple(notes), {"HP": spread}, results)
