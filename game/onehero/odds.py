"""The exact chance of a hit, and the damage to expect."""

from collections.abc import Sequence
from fractions import Fraction

from ..intents import Attack
from ..parts import Odds
from ..play import Play
from ..state import Scene
from . import tables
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
    if scene.options["attacks"] == "opposed":
        about = f"for a hero with To-Hit {to_hit:+} to beat To-Hit {defense:+}"
        return Odds(_chance(to_hit, _opposed(defense, by_a_hero=True)), about)
    return Odds(_chance(to_hit, [defense]), f"for To-Hit {to_hit:+} to hit AC {defense}")


def of_attack(play: Play, attack: Attack) -> Odds:
    import icepool  # slow to import, and few commands need it

    swing, attacker = declare(play, attack), play.sheet(attack.who)
    theirs, target = play.stats(swing.target), play.sheet(swing.target).name
    if play.option("attacks") == "opposed":
        needs = _opposed(theirs["TO-HIT"], by_a_hero=not attacker.npc)
    else:
        needs = [target_number(play) or theirs["AC"]]
    chance = _chance(swing.to_hit, needs)

    converted = icepool.Die([0])
    for sides in tables.step_dice(swing.step, play.option("steps")):
        faces = range(1, sides + 1)
        converted += icepool.Die([tables.convert(f, play.option("conversion")) for f in faces])

    def mean(soak: int, least: int = int(play.option("least"))) -> Fraction:
        total = sum(after_soak(hp, soak, least) * ways for hp, ways in converted.items())
        return Fraction(total, converted.denominator())

    soaked = mean(theirs["SOAK"])
    notes = [f"A natural 1 costs {attacker.name} {float(mean(0, 0)):.1f} HP on average."]
    if mean(0) and not soaked:
        stopped = f"Soak {theirs['SOAK']} stops all of Step {swing.step}"
        notes.insert(0, f"{stopped}: only a natural 20 can hurt {target}.")
    expected = (chance - _NATURAL) * soaked + _NATURAL * mean(0)
    about = f"for {attacker.name} to hit {target} with {swing.name}"
    return Odds(chance, about, {"HP": expected}, tuple(notes))
