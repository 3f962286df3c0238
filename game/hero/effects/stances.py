"""Maneuvers that last until the next go, and the rolls that Block and its kin call for."""

from typing import Literal

from msgspec.structs import replace

from ...board.cells import metres_between
from ...board.placing import relocate
from ...board.whereabouts import board_of
from ...core.play import Play
from ..attacks import combat_values
from ..attacks.maneuvers import Maneuver
from ..attacks.profile import Blow
from ..attacks.tohit import ToHit
from ..events import Dived, Parried, Value
from ..mapped import dives
from ..sheet import skill_rolls
from ..sheet.characteristics import characteristic_roll
from ..staples import hooks
from ..turns.pace import pace_of
from . import haymakers
from .kinds import Stance


def _stance_of(maneuver: Maneuver) -> Stance:
    return Stance(name=maneuver.name, dcv=maneuver.dcv, half_dcv=maneuver.half_dcv)


def take(play: Play, who: int, maneuver: Maneuver) -> None:
    """Leaves a maneuver's DCV on the character."""
    if maneuver.dcv or maneuver.half_dcv:
        play.put_effect(who, _stance_of(maneuver))


def guard(play: Play, who: int, blow: Blow) -> None:
    """Takes up a Dodge, Block, Deflection, Brace, Dive For Cover or Roll With A Punch."""
    orders, maneuver = blow.orders, blow.orders.maneuver
    stance = replace(
        _stance_of(maneuver),
        blocking="block" in maneuver.does,
        rolling="roll" in maneuver.does,
        braced="brace" in maneuver.does,
        deflecting="deflect" in maneuver.does,
        for_others="for others" in maneuver.does,
        physical_only="physical only" in maneuver.does,
    )
    if stance.blocking or stance.rolling or stance.deflecting:
        stance = replace(
            stance,
            parry_ocv=maneuver.ocv,
            parry_levels=blow.level_ocv,
            parry_modifier=orders.modifier,
        )
    if "dive" in maneuver.does:
        _dive(play, who, blow)
    if stance != Stance(name=stance.name):  # one that changes nothing is not kept
        play.put_effect(who, stance)


def _dive(play: Play, who: int, blow: Blow) -> None:
    """Rolls DEX to get the distance. Only as an answer does it take them out of an attack."""
    orders, metres = blow.orders, blow.orders.range or max(2, dives.way_out(play))
    if end := dives.landing(play, who, blow, hooks.edition_of(play)):
        metres = metres_between(board_of(play.state).places[who], end)
    need = characteristic_roll(play.stats(who)["DEX"]) - (metres + 1) // 2 + orders.modifier
    if skill_rolls.passes(play, who, "DEX", need, f"for {blow.name}"):
        play.emit(Dived(play.who(who), metres, on_a_map=bool(end)))
        if end:
            relocate(play, who, end)
        haymakers.spoil(play, who)
    play.mark(who, "prone")


def _is_able(play: Play, who: int) -> bool:
    return play.standing(who) and "stunned" not in play.sheet(who).conditions


def parry_value(play: Play, who: int, stance: Stance) -> Value:
    """Gives the OCV of the next Block, Deflection or Roll With A Punch."""
    terms = [
        (stance.name, stance.parry_ocv),
        ("levels", stance.parry_levels),
        ("modifier", stance.parry_modifier),
        ("earlier blocks", -2 * stance.blocks_made),
    ]
    return combat_values.offense(play, who, terms)


def _roll(play: Play, who: int, stance: Stance, element: str, against: int) -> bool:
    ocv, throw = parry_value(play, who, stance), play.dice.roll(3, 6, f"{element} {who}")
    success = ToHit.of(play.state.scene).hits(ocv.total, against, throw.total)
    play.emit(Parried(play.who(who), stance.name, throw.faces, throw.loaded, success, ocv))
    return success


def can_deflect(blow: Blow, physical_only: bool) -> bool:
    """Whether a Deflection is of any use against this attack."""
    power = blow.power
    missile = blow.kind == "ranged" and power.kind == "damage" and blow.lands
    elusive = power.area or power.nnd or power.own_strength is not None
    return missile and not elusive and (power.against == "physical" or not physical_only)


def deflectors(play: Play, attacker: int, target: int, blow: Blow) -> list[tuple[int, Stance]]:
    """Lists who is ready to deflect an attack, its target first. Each must perceive its maker."""
    state, sides = play.state, play.schedule.combatants
    if not (blow.kind == "ranged" and target in sides and state.any_effects()):
        return []
    ready = [
        (who, effect)
        for who in sides
        for effect in state.sheets[who].effects
        if isinstance(effect, Stance) and effect.deflecting
        if who == target or (effect.for_others and sides[who].side == sides[target].side)
        if who != attacker and _is_able(play, who) and can_deflect(blow, effect.physical_only)
        if state.perceives(who, attacker) and state.perceives(target, who)
    ]
    return sorted(ready, key=lambda pair: pair[0] != target)


def deflects(play: Play, attacker: int, target: int, blow: Blow, against: int) -> bool:
    """Rolls each ready Deflection until one works. Like a Block, one that fails is over."""
    for who, stance in deflectors(play, attacker, target, blow):
        success = _roll(play, who, stance, "deflect", against)
        made = stance.blocks_made + 1 if success else 0
        play.swap_effect(who, stance, replace(stance, deflecting=success, blocks_made=made))
        if success:
            return True
    return False


def parries(
    play: Play, who: int, element: Literal["block", "roll"], attacker: int, against: int
) -> bool:
    """Rolls a Block or a Roll With A Punch against the attacker's OCV, if one is ready.

    Each Block after the first is at -2, and one that fails ends them.
    """
    if not (stances := play.sheet(who).effects_of(Stance)):
        return False
    block = element == "block"
    stance = next((s for s in stances if (s.blocking if block else s.rolling)), None)
    if not (stance and _is_able(play, who)):
        return False
    success = _roll(play, who, stance, element, against)
    if not block:
        after = replace(stance, rolling=False)
    elif success:
        after = replace(stance, blocks_made=stance.blocks_made + 1)
        pace_of(play).put_ahead(play, who, attacker)
    else:
        after = replace(stance, blocking=False, blocks_made=0)
    play.swap_effect(who, stance, after)
    return success
