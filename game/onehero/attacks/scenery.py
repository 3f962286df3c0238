"""Attacks on things, by a house rule: AC 10, a Soak from its DEF, and its BODY for HP."""

from fractions import Fraction

from msgspec.structs import replace

from ...core.breakable import Breakable
from ...core.intents import Attack
from ...core.play import Play
from ...core.ruleset.interfaces import Odds
from ...core.ruleset.options import Ruling
from ...scenery import breaking
from ...scenery.events import as_target
from .. import morale, tables
from . import attack, damage, odds

AC, DEF_FOR_A_SOAK = 10, 4
RULING = Ruling(
    "Scenery",
    f"A thing has AC {AC}, 1 Soak for each full {DEF_FOR_A_SOAK} DEF, and its BODY for HP. "
    "It breaks outside an encounter too.",
    house=True,
)


def _declared(play: Play, intent: Attack) -> attack.Swing:
    return attack.declare(play, Attack(who=intent.who, targets=(intent.who,), words=intent.words))


def strike(play: Play, intent: Attack, thing: Breakable) -> Breakable:
    """Spends an action, rolls to hit a thing, and gives it as the damage leaves it."""
    swing, who, verdict = _declared(play, intent), intent.who, intent.verdict
    attack.require_able(play, who)
    if play.schedule.running:
        play.rules.scheduler.spend(play, who, "attack")
    attacked = attack.roll_d20(play, who, as_target(thing), swing)
    (die,) = attacked.dice
    hit = verdict.hit if verdict else attack.hits(die, swing.to_hit, AC)
    play.emit(replace(attacked, hit=hit, ac=AC, overruled=bool(verdict)))
    if not hit:
        if die == 1 and not verdict:
            damage.deal(play, damage.roll_step(play, who, "natural 1", swing.step))
            morale.check(play)
        return thing
    rolled = damage.roll_step(play, who, "hit", swing.step)
    soak = 0 if die == 20 else thing.defense // DEF_FOR_A_SOAK
    taken = damage.after_soak(rolled.hp, soak, int(play.option("least")))
    if verdict and verdict.taken is not None:
        taken = verdict.taken.get("HP", 0)
    return breaking.damage(
        play,
        thing,
        soak,
        taken,
        rolled=tables.dice_name(rolled.sides),
        dice=rolled.dice,
        loaded=rolled.loaded,
        body=rolled.hp,
    )


def odds_of(play: Play, intent: Attack, thing: Breakable) -> Odds:
    """Gives the chance of hitting a thing, and that one hit breaks it."""
    swing = _declared(play, intent)
    chance = Fraction(sum(attack.hits(die, swing.to_hit, AC) for die in range(1, 21)), 20)
    spread = odds.spread_of(play, swing.step, thing.defense // DEF_FOR_A_SOAK, chance)
    return breaking.odds(chance, f"to hit {thing.name} with {swing.name}", spread, thing)
