"""The damage that a hero does to lesser foes just by being in the fight."""

from ...core.play import Play
from ...core.sheet_events import FoeChosen
from ...moves.joining import require_fighting
from ...refusal import Refusal
from .. import tables
from ..events import FrayChosen, FrayLanded, FrayRolled
from ..intents import ChooseFray
from . import damage

CHOICE = "fray"  # deprecated: the key of `chosen_foe` in a sheet's `counters`


def die(level: int) -> int:
    """Gives the sides of a hero's Fray die."""
    return 6 if level <= 5 else 8


def _within_reach(play: Play, who: int) -> list[int]:
    """In joining order. `foes` leaves out the hidden, so Fray never finds one."""
    highest = play.stats(who)["LEVEL"] - (play.option("fray") == "below")
    return [
        foe
        for foe in play.state.foes(who)
        if play.sheet(foe).npc
        and play.standing(foe)
        and "boss" not in play.sheet(foe).conditions
        and play.stats(foe)["HD"] <= highest
    ]


def strike(play: Play, who: int) -> None:
    """Rolls a hero's Fray die, and deals it to the lesser foes."""
    if play.sheet(who).npc or not (foes := _within_reach(play, who)):
        return
    sides = die(play.stats(who)["LEVEL"])
    throw = play.dice.roll(1, sides, "fray")
    left = tables.convert(throw.total, play.option("conversion"))
    play.emit(FrayRolled(play.who(who), sides, throw.faces, left, throw.loaded))
    chosen = play.sheet(who).chosen_foe
    foe = chosen if chosen in foes else foes[0]
    overflow = False
    while left and foe is not None:
        with play.watching(foe):
            excess = damage.lose(play, foe, left)
            play.emit(FrayLanded(play.who(foe), overflow, left - excess, play.now(foe)))
        place, armor = foes.index(foe), play.stats(foe)["AC"]
        foes = foes[place + 1 :] + foes[:place]
        foe = next((other for other in foes if play.stats(other)["AC"] <= armor), None)
        left, overflow = excess, True


def choose(play: Play, intent: ChooseFray) -> None:
    """`+fray`: chooses the foe that Fray strikes first.

    A foe of too many HD may be chosen: a refusal would tell their HD.
    """
    who, target = intent.who, intent.target
    if play.sheet(who).npc:
        raise Refusal("rule", f"Only heroes have Fray, and {play.sheet(who).name} is an NPC.")
    if target is not None:
        foe = play.sheet(target)
        if not foe.npc or "boss" in foe.conditions:
            what = "a boss" if foe.npc else "a hero"
            raise Refusal("rule", f"{foe.name} is {what}, whom Fray never reaches. Name another.")
        if play.state.fighting(who):
            require_fighting(play, target)
            if play.schedule.combatants[target].side == play.schedule.combatants[who].side:
                raise Refusal("rule", f"{foe.name} is an ally. Name a foe.")
    # On the sheet, because the first Fray comes before the first chance to type in a fight.
    play.emit(FoeChosen(who, target))
    play.emit(FrayChosen(play.who(who), None if target is None else play.who(target)))
