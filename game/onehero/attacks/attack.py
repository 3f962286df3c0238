"""A d20 against a TN, an AC or the target's own roll."""

import re

from msgspec import Struct
from msgspec.structs import replace

from ... import limits
from ...board.attacks import aiming
from ...board.attacks.reach import Reach
from ...board.whereabouts import board_of
from ...core.event import Who
from ...core.intents import Attack
from ...core.play import Play
from ...core.ruleset.options import Ruling
from ...core.schedule_events import Counted
from ...core.sheet import Sheet
from ...refusal import Refusal
from ...text import names
from .. import morale, powers
from ..events import D20Attacked, TargetNumberSet
from ..intents import SetTargetNumber
from ..sheets import attack_step
from . import damage

_MODIFIER = re.compile(r"(?:to-?hit ?)?([+-] ?[0-9]+)(?: to[- ]?hit)?", re.I)
_BONUS = re.compile(r"(?:damage|steps?) ?([+-] ?[0-9]+)|([+-] ?[0-9]+) ?(?:damage|steps?)", re.I)
_AT_RANGE = re.compile(r"ranged|range ?[0-9]+ ?m?", re.I)
_HIGHEST_TN = 100
IN_COVER = -2
MAP_RULING = Ruling(
    "Range on a map",
    "A ranged attack, a spell or a Trait goes as far as is seen, and any other attack to the next "
    f"cell. A target who is half behind cover, or more, is at {IN_COVER} to hit with a shot. Fray "
    "reaches foes anywhere.",
    house=True,
)


class Swing(Struct, frozen=True, kw_only=True):
    """An attack as declared, before any die."""

    target: int
    name: str
    ranged: bool
    to_hit: int  # with the typed modifier
    step: int  # with the damage bonus
    modifier: int
    damage_bonus: int


def hits(die: int, to_hit: int, need: int) -> bool:
    """Whether a d20 hits. A 20 always does, and a 1 never."""
    return die == 20 or (die != 1 and die + to_hit >= need)


def to_beat(defense: int, by_a_hero: bool) -> int:
    """Gives the total that wins an opposed roll. Ties go to the hero."""
    return defense if by_a_hero else defense + 1


def target_number(play: Play) -> int | None:
    """Gives the encounter's TN, if the referee has set one."""
    return play.schedule.counters.get("TN")


def declare(play: Play, attack: Attack) -> Swing:
    """Reads an attack's target, weapon and modifiers from what was typed."""
    if len(attack.targets) != 1:
        raise Refusal("rule", "One action attacks one target. Name one, then attack again.")
    modifier = bonus = 0
    at_range, named = False, []
    for word in attack.words:
        if found := _MODIFIER.fullmatch(word):
            modifier += limits.whole_number(found[1])
        elif found := _BONUS.fullmatch(word):
            bonus += limits.whole_number(found[1] or found[2])
        elif _AT_RANGE.fullmatch(word):
            at_range = True
        else:
            named.append(word)
    name, power = _weapon(play.sheet(attack.who), named)
    power = replace(power, ranged=power.ranged or at_range)
    stats = play.stats(attack.who)
    if play.state.board and power.ranged and not _typed_range(attack):
        modifier += _for_cover(0, _hidden(play, attack.who, attack.targets[0]))
    return Swing(
        target=attack.targets[0],
        name=name,
        ranged=power.ranged,
        to_hit=stats["TO-HIT"] + modifier,
        step=attack_step(stats, power, bonus),
        modifier=modifier,
        damage_bonus=bonus,
    )


def _typed_range(attack: Attack) -> str:
    given = (word for word in attack.words if _AT_RANGE.fullmatch(word))
    return "".join(filter(str.isdigit, next((w for w in given if w.lower() != "ranged"), "")))


def _hidden(play: Play, who: int, target: int) -> int:
    places = board_of(play.state).places
    if who not in places or target not in places:
        return 0
    return aiming.line_between(play, places[who], places[target]).hidden


def _for_cover(metres: int, hidden: int) -> int:
    return IN_COVER if hidden >= 50 else 0


def reach(play: Play, attack: Attack) -> Reach:
    """Tells the map how far an attack goes: to the next cell, or if ranged as far as is seen."""
    swing = declare(play, replace(attack, targets=(attack.who,)))
    typed = limits.whole_number(given) if (given := _typed_range(attack)) else None
    if not swing.ranged:
        return Reach(name=swing.name)
    return Reach(name=swing.name, metres=None, typed_range=typed, modifier=_for_cover)


def _weapon(sheet: Sheet, named: list[str]) -> tuple[str, powers.Power]:
    attacks = powers.attacks(sheet)
    found = [names.find(word, {**attacks, **sheet.powers}, "attack") for word in named]
    if len(found) > 1:
        raise Refusal("usage", f"An attack uses one power. Choose {names.listing(found, 'or')}.")
    name = found[0] if found else next(iter(attacks))
    if name in attacks:
        return name, attacks[name]
    powers.require_at_hand(sheet, name)
    if not (power := powers.parse(sheet.powers[name])):
        raise powers.dormant(sheet, name)
    command = "+trait" if power.kind == "trait" else "+cast"
    raise Refusal("rule", f"{name} is not an attack. Try {command} {name}=<target>.")


def require_able(play: Play, who: int) -> None:
    """Refuses a character who is down."""
    if not play.standing(who):
        raise Refusal("rule", f"{play.sheet(who).name} is down, and cannot act. Try +rest.")


def require_target(play: Play, who: int, target: int) -> None:
    """Refuses an attack on oneself, or on someone who is down."""
    if target == who:
        raise Refusal("rule", "That would harm its own user. Name someone else.")
    if play.schedule.running and not play.standing(target):
        name = play.sheet(target).name
        raise Refusal("rule", f"{name} is already out of the fight. +enc shows who is left.")


def attack(play: Play, intent: Attack) -> None:
    """`+attack`: spends an action, rolls to hit, and deals the damage."""
    swing, who, verdict = declare(play, intent), intent.who, intent.verdict
    require_able(play, who)
    require_target(play, who, swing.target)
    shot = aiming.aim(play, intent)
    if play.schedule.running:
        play.rules.scheduler.spend(play, who, "attack")
    rolled = _roll_to_hit(play, intent, swing)
    if shot and shot.reach.typed_range is not None:
        rolled = replace(rolled, range=shot.reach.typed_range)
    if verdict:
        rolled = replace(rolled, hit=verdict.hit, overruled=True)
    play.emit(rolled)
    if rolled.hit:
        how = "natural 20" if rolled.dice == (20,) else "hit"
        harm = damage.roll_step(play, swing.target, how, swing.step)
        if verdict and verdict.taken is not None:
            harm = replace(harm, soak=None, hp_taken=verdict.taken.get("HP", 0))
        damage.deal(play, harm)
    elif rolled.hit is False and rolled.dice == (1,) and not verdict:
        damage.deal(play, damage.roll_step(play, who, "natural 1", swing.step))
    morale.check(play)


def roll_d20(play: Play, who: int, target: Who, swing: Swing) -> D20Attacked:
    """Rolls to hit, and gives the event that is yet to be judged a hit or a miss."""
    throw = play.dice.roll(1, 20, "to-hit")
    return D20Attacked(
        play.who(who),
        target,
        swing.name,
        throw.faces,
        throw.total + swing.to_hit,
        throw.loaded,
        swing.modifier,
        swing.damage_bonus,
        swing.ranged,
    )


def _roll_to_hit(play: Play, intent: Attack, swing: Swing) -> D20Attacked:
    rolled = roll_d20(play, intent.who, play.who(swing.target), swing)
    rolled = replace(rolled, practice=not play.schedule.running)
    if not (play.schedule.running or play.state.scene.refereed or swing.target in intent.may_know):
        return rolled  # else idle attacks would find out anyone's AC
    theirs = play.stats(swing.target)
    if play.option("attacks") == "opposed":
        against = play.dice.roll(1, 20, "defense")
        defense, loaded = against.total + theirs["TO-HIT"], rolled.loaded or against.loaded
        rolled = replace(rolled, defense=defense, defense_die=against.total, loaded=loaded)
        need = to_beat(defense, by_a_hero=not play.sheet(intent.who).npc)
    elif need := target_number(play):
        rolled = replace(rolled, tn=need)
    else:
        need = theirs["AC"]
        rolled = replace(rolled, ac=need)
    return replace(rolled, hit=hits(rolled.dice[0], swing.to_hit, need))


def set_target_number(play: Play, intent: SetTargetNumber) -> None:
    """`+enc/tn`: sets or clears the number that attacks must reach."""
    if intent.number is not None and not 1 <= intent.number <= _HIGHEST_TN:
        raise Refusal("usage", f"A TN goes from 1 to {_HIGHEST_TN}. Try +enc/tn 12, or off.")
    if intent.number and play.option("attacks") == "opposed":
        raise Refusal("rule", "Opposed attacks use no TN. First +realm/set attacks=target.")
    play.emit(Counted(None, {"TN": intent.number or 0}))
    play.emit(TargetNumberSet(intent.number))
