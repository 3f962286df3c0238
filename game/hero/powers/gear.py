"""Which of a sheet's powers are gear, and how long HERO takes over handling it."""

import re
from collections.abc import Mapping
from functools import lru_cache

from ...core.gear import Ammunition, Belonging, Grip, Task
from ...core.play import Play
from ...core.ruleset.workings import by_build
from ...core.sheet import PowerState, Sheet
from ...gear.events import Reloaded
from ...gear.intents import Reload
from ...gear.moves import require_able
from ...gear.offers import Handling
from ...refusal import Refusal
from ...text import names
from ..sheet import derived_stats, skill_rolls
from ..sheet.characteristics import skill_roll
from ..turns.pace import pace_of, take_time
from . import coverage
from .loadout import Kit, kit_of
from .power import Power

_REFERENCE = re.compile(r"\b((?:in|part of|carrier|carries|with) )([^,]+)", re.I)


def _holders(kit: Kit) -> dict[str, str]:
    """Gives the power that each goes with: its framework, its whole, or its one carrier."""
    holders = kit.frameworks | kit.wholes
    carried = [(kit.named(p.carries), name) for name, p in kit.powers.items() if p.carries]
    for load, carrier in carried:
        alone = sum(other == load for other, _ in carried) == 1
        if load and alone and load not in holders and kit.powers[load].equipment:
            top = carrier
            while top in holders:
                top = holders[top]
            if top != load and kit.powers[top].equipment:
                holders[load] = carrier
    return holders


def _family(name: str, holders: Mapping[str, str]) -> list[str]:
    inside = (each for each, holder in holders.items() if holder == name)
    return [name, *(member for each in inside for member in _family(each, holders))]


def _ammunition(power: Power, state: PowerState) -> Ammunition:
    spare = (power.clips - 1) * power.charges - state.reloaded
    return Ammunition(
        left=max(0, power.charges - state.spent),
        full=power.charges,
        spare=max(0, spare) if power.clips else None,
        recovers=not power.never_recovers,
    )


def _grip(focus: str, powers: list[Power]) -> Grip:
    if focus:
        return "held" if focus[1] == "A" else "worn"
    if any(power.aimed for power in powers):
        return "held"
    return "worn" if any(power.passive for power in powers) else "carried"


def _belonging(sheet: Sheet, kit: Kit, family: list[str], equipment: bool) -> Belonging:
    name, powers = family[0], [kit.powers[member] for member in family]
    own, state = powers[0], sheet.power_state(name)
    focus = next((power.focus for power in powers if power.focus), "")
    armors = (p for p in powers if {"PD", "ED"} & derived_stats.gives(p).keys())
    armor = frozenset[int]().union(*(p.locations or coverage.WHOLE_BODY for p in armors))
    charged = next((member for member in family if kit.powers[member].charges), None)
    attacks = any(power.aimed and not power.helps for power in powers)
    off = own.starts_off if state.on is None else not state.on
    return Belonging(
        name=name,
        powers=tuple(family),
        equipment=equipment,
        grip=_grip(focus, powers),
        obvious=not focus.startswith("I"),
        weapon=attacks and not any(power.passive for power in powers),  # a shield is none
        armor=armor,
        covers=coverage.in_words(armor) if armor and armor != coverage.WHOLE_BODY else "",
        off=off and not (own.constant or own.upkeep or own.charges or name in kit.frameworks),
        stowed=state.stowed,
        lost=state.lost,
        ammunition=_ammunition(kit.powers[charged], sheet.power_state(charged))
        if charged
        else None,
    )


@lru_cache(maxsize=2048)
def _belongings(
    words: tuple[tuple[str, str], ...], states: tuple[tuple[str, PowerState], ...]
) -> dict[str, Belonging]:
    sheet = Sheet(name="", powers=dict(words), power_states=dict(states))
    kit, found = kit_of(sheet), {}
    holders = _holders(kit)
    waiting = [name for name in reversed(kit.powers) if name not in holders]
    while waiting:
        family = _family(name := waiting.pop(), holders)
        own, inside = kit.powers[name], [kit.powers[member] for member in family[1:]]
        # An imported shield is a Multipower whose slots alone have the word.
        marked = own.equipment or (bool(inside) and all(power.equipment for power in inside))
        if marked or own.focus:
            # A slot cannot leave the framework that it draws on, so it is only a Focus.
            found[name] = _belonging(sheet, kit, family, marked and name not in holders)
        elif own.framework:
            waiting += (each for each in reversed(family) if holders.get(each) == name)
    return found


@by_build
def _belongings_of(sheet: Sheet) -> Mapping[str, Belonging]:
    return _belongings(tuple(sheet.powers.items()), tuple(sheet.power_states.items()))


@by_build
def _ammunition_of(sheet: Sheet) -> Mapping[str, Ammunition]:
    powers = kit_of(sheet).powers.items()
    return {name: _ammunition(p, sheet.power_state(name)) for name, p in powers if p.charges}


class HeroGear(Handling):
    def belongings(self, sheet: Sheet) -> Mapping[str, Belonging]:
        return _belongings_of(sheet) if sheet.powers else {}

    def ammunition(self, sheet: Sheet) -> Mapping[str, Ammunition]:
        return _ammunition_of(sheet)

    def reworded(self, words: str, renamed: Mapping[str, str]) -> str:
        new = {names.fold(old): name for old, name in renamed.items()}
        return _REFERENCE.sub(lambda m: m[1] + new.get(names.fold(m[2]), m[2]), words)

    def take_time(self, play: Play, who: int, task: Task) -> None:
        if task == "draw":
            take_time(play, who, "zero")  # no roll is made when there is no time even for that
            if _fast_draw(play, who, "to draw in no time"):
                return
        super().take_time(play, who, task)


def _fast_draw(play: Play, who: int, purpose: str) -> bool:
    need = skill_roll(play.sheet(who), "Fast Draw")
    return need is not None and skill_rolls.passes(play, who, "Fast Draw", need, purpose)


def _to_reload(play: Play, who: int, typed: str) -> tuple[str, Ammunition]:
    sheet, gear = play.sheet(who), play.rules.gear
    kit, charges = kit_of(sheet), gear.ammunition(sheet)
    if typed:
        name = names.find(typed, kit.powers, "power")
        thing = gear.belongings(sheet).get(name)
        inside = (member for member in (thing.powers if thing else ()) if member in charges)
        name = kit.charged(name) or next(inside, name)
    elif len(low := [n for n, c in charges.items() if c.reloadable and n not in kit.away]) == 1:
        name = low[0]
    else:
        hint = f"Try +gear/reload {low[0]}." if low else "Nothing needs it: see +gear."
        raise Refusal("usage", f"Say what to reload. {hint}")
    kit.require_at_hand(name)
    clips = charges.get(name)
    if clips is None or clips.spare is None:
        raise Refusal("rule", f"{name} has no clips to reload from. See help +gear.")
    if clips.left == clips.full:
        raise Refusal("rule", f"{name} is full, with {clips.full} charges.")
    if not clips.spare:
        raise Refusal("rule", f"{name} has no clip left. A referee can +gear/restock {sheet.name}.")
    return name, clips


def reload(play: Play, intent: Reload) -> None:
    """Fills a power from its spare clips. It takes a full Phase, or half with a Fast Draw roll."""
    who, pace = intent.who, pace_of(play)
    name, clips = _to_reload(play, who, intent.thing)
    require_able(play, who)
    skilled = skill_roll(play.sheet(who), "Fast Draw") is not None
    if play.schedule.running and pace.by_the_book and skilled:
        whole_phase = pace.has_full_phase(play, who)
        take_time(play, who, "half")
        if not _fast_draw(play, who, "to reload in half a Phase"):
            if not whole_phase:
                return
            take_time(play, who, "half")
    else:
        take_time(play, who, "full")
    state, more = play.sheet(who).power_state(name), clips.reloadable
    spent = clips.full - clips.left - more
    play.change_power(who, name, spent=spent, reloaded=state.reloaded + more)
    play.emit(Reloaded(play.who(who), name, clips.left + more, (clips.spare or 0) - more))
