"""Attacks on things, by a house rule: AC 10, a Soak from its DEF, and its BODY for HP."""

from fractions import Fraction

from ...core.breakable import Breakable
from ...core.intents import Attack
from ...core.play import Play
from ...core.ruleset.interfaces import Odds
from ...core.ruleset.options import Ruling
from ...scenery import breaking
from ...scenery.events import as_target
from .. import morale, tables
from ..events import D20Attacked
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
    throw = play.dice.roll(1, 20, "to-hit")
    hit = verdict.hit if verdict else attack.hits(throw.total, swing.to_hit, AC)
    play.emit(
        D20Attacked(
            play.who(who),
            as_target(thing),
            swing.name,
            throw.faces,
            throw.total + swing.to_hit,
            throw.loaded,
            swing.modifier,
            swing.damage_bonus,
            swing.ranged,
            hit=hit,
            ac=AC,
            overruled=bool(verdict),
        )
    )
    if not hit:
        if throw.total == 1 and not verdict:
            damage.deal(play, damage.roll_step(play, who, "natural 1", swing.step))
            morale.check(play)
        return thing
    rolled = damage.roll_step(play, who, "hit", swing.step)
    soak = 0 if throw.total == 20 else thing.defense // DEF_FOR_A_SOAK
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
