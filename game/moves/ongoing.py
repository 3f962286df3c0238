"""Boosts, ongoing effects and hazards: what lasts for some TURNs."""

import re
from typing import TypeVar

from msgspec.structs import replace

from .. import limits
from ..core import intents
from ..core.duration import WHOLE_FIGHT, Duration, Unit
from ..core.effects import Boost, Effect, Ongoing
from ..core.intents import Afflict, SetHazard
from ..core.play import Play
from ..core.ruleset.interfaces import Moves
from ..core.schedule_events import HazardChanged, HazardsSet
from ..core.sheet_events import EffectBegan, EffectEnded
from ..refusal import Refusal
from ..text import names, parsing
from . import marks
from .edits import is_flat, read_amounts, stat_key

E = TypeVar("E", bound=Effect)

_TURNS = re.compile(r"(?:for )?([0-9]+) ?(?:turns?|rounds?)", re.I)
_OFF = ("off", "end", "clear")


def _duration(words: str) -> tuple[list[str], Duration | None]:
    """Takes `3 turns` out of a list."""
    rest, turns = [], None
    for item in parsing.items(words):
        if found := _TURNS.fullmatch(item):
            turns = limits.whole_number(found[1])
        else:
            rest.append(item)
    if turns == 0:
        raise Refusal("usage", "It must last at least 1 turn. Leave the turns out for no end.")
    return rest, None if turns is None else Duration(Unit.TURNS, turns)


def _read_harm(play: Play, words: str, command: str) -> tuple[str, Ongoing | None]:
    """`Poison, STUN 2, 3 turns`, or `Poison, off` for None."""
    parts, duration = _duration(words)
    pools = play.rules.sheets.pools
    if len(parts) < 2:
        raise Refusal(
            "usage", f"Give a name and the harm. Try {command}Fire, {pools[0]} 2, 3 turns."
        )
    name, harm = names.new_name(parts[0]), ", ".join(parts[1:])
    if harm.lower() in _OFF:
        return name, None
    duration = duration or WHOLE_FIGHT
    if is_flat(harm):
        return name, Ongoing(name=name, harm=read_amounts(harm, pools), duration=duration)
    return name, Ongoing(name=name, dice=play.rules.combat.read_harm(harm), duration=duration)


def _without(effects: tuple[E, ...], name: str) -> tuple[E, ...]:
    return tuple(
        e for e in effects if not isinstance(e, Ongoing) or names.fold(e.name) != names.fold(name)
    )


def _begin(play: Play, who: int, kept: tuple[Effect, ...], effect: Boost | Ongoing) -> None:
    limits.at_most(len(kept) + 1, limits.EFFECTS, "effects on a character")
    play.emit(EffectBegan(play.who(who), effect.name, effect.kind, effect))
    play.set_effects(who, (*kept, effect))


def _end(play: Play, who: int, ending: list[E]) -> None:
    for effect in ending:
        play.emit(EffectEnded(play.who(who), effect.name, effect.kind))
    play.set_effects(who, (e for e in play.sheet(who).effects if e not in ending))


def _boost(play: Play, intent: intents.Boost) -> None:
    if intent.words is None:
        for who in intent.targets:
            if not (boosts := play.sheet(who).effects_of(Boost)):
                raise Refusal("rule", f"{play.sheet(who).name} has no boost to end.")
            _end(play, who, boosts)
        return
    parts, duration = _duration(intent.words)
    sheets = play.rules.sheets
    pairs = [parsing.pair(part, "DEX +5, 2 turns") for part in parts or [""]]
    stats = {stat_key(word, sheets): value for word, value, _ in pairs}
    name = ", ".join(f"{sheets.labels[key]} {value:+}" for key, value in stats.items())
    boost = Boost(name=name, stats=stats, duration=duration)
    for who in intent.targets:
        _begin(play, who, play.sheet(who).effects, boost)


def _afflict(play: Play, intent: Afflict) -> None:
    name, effect = _read_harm(play, intent.words, "+enc/effect Ada=")
    for who in intent.targets:
        sheet = play.sheet(who)
        if not play.state.fighting(who):
            raise Refusal("rule", f"{sheet.name} is not in the encounter. Try +enc/add first.")
        if effect:
            _begin(play, who, _without(sheet.effects, name), effect)
        else:
            ongoing = sheet.effects_of(Ongoing)
            _end(play, who, [names.find(name, ongoing, "effect", lambda e: e.name)])


def _set_hazard(play: Play, intent: SetHazard) -> None:
    name, effect = _read_harm(play, intent.words, "+enc/hazard ")
    hazards = play.schedule.hazards
    if effect is None:
        name = names.find(name, [hazard.name for hazard in hazards], "hazard")
    hazards = _without(hazards, name) + ((effect,) if effect else ())
    limits.at_most(len(hazards), limits.EFFECTS, "hazards")
    play.emit(HazardsSet(hazards))
    play.emit(HazardChanged(name, effect is not None, effect))


def _strike(play: Play, who: int, effect: Ongoing) -> None:
    if {"dead", "fled"} & set(play.conditions(who)):
        return
    if effect.dice:
        play.rules.combat.inflict(play, who, effect.name, effect.dice)
    else:
        play.rules.combat.hurt(play, who, effect.harm, effect.name)


def _shorter(effect: E) -> E:
    turns = effect.turns
    return effect if turns is None else replace(effect, duration=Duration(Unit.TURNS, turns - 1))


def _age(play: Play, who: int, ongoing: bool) -> None:
    effects = play.sheet(who).effects
    play.set_effects(
        who, (_shorter(e) if isinstance(e, Ongoing) == ongoing else e for e in effects)
    )
    _end(play, who, [effect for effect in play.sheet(who).effects if effect.turns == 0])


def suffer(play: Play, who: int) -> None:
    """Deals the harm of each ongoing effect on a character, once."""
    if effects := play.sheet(who).effects_of(Ongoing):
        for effect in effects:
            _strike(play, who, effect)
        _age(play, who, ongoing=True)


def hazards_strike(play: Play) -> None:
    """Rolls each hazard against each combatant, in joining order."""
    if not (hazards := play.schedule.hazards):
        return
    for hazard in hazards:
        for who in play.schedule.combatants:
            _strike(play, who, hazard)
    play.emit(HazardsSet(tuple(h for h in map(_shorter, hazards) if h.turns != 0)))
    for hazard in hazards:
        if hazard.turns == 1:
            play.emit(HazardChanged(hazard.name, began=False))


def wear_off(play: Play, who: int) -> None:
    """Takes a TURN off a character's boosts and other effects that count TURNs."""
    if play.sheet(who).effects:
        _age(play, who, ongoing=False)
    if play.sheet(who).marks:
        marks.wear_off(play, who, turns=1)


def after_upkeep(play: Play) -> None:
    """Plays the rest of what comes between TURNs: ongoing effects, hazards, then Recovery."""
    for who in play.schedule.combatants:
        suffer(play, who)
    hazards_strike(play)
    for who in play.schedule.combatants:
        play.rules.combat.recover(play, who)
        wear_off(play, who)


def expire_all(play: Play, who: int) -> None:
    """Ends every effect that has a duration, since nothing is counted outside an encounter."""
    if effects := play.sheet(who).effects:
        play.set_effects(who, (effect for effect in effects if effect.duration is None))


MOVES: Moves = {Afflict: _afflict, intents.Boost: _boost, SetHazard: _set_hazard}
