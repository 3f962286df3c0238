"""What using a power costs: END, STUN for want of END, charges and activation rolls."""

from msgspec.structs import replace

from ... import limits
from ...core.play import Play
from ...core.ruleset.workings import by_build
from ...core.sheet import Sheet
from ...core.sheet_events import LapseSet
from ...refusal import Refusal
from ...text import names
from ..edition import Edition
from ..events import Burned, Exerted, Switched
from ..sheet import skill_rolls
from ..staples import hooks
from ..staples.body import endurance_reserve
from ..staples.staple import Staple
from . import pricing
from .loadout import kit_of
from .power import Power

_UNTRAINED = 8  # the roll of someone who lacks the skill
# Counters, each of which ends in the name of a constant power: what it has cost in this Phase.
_END_PAID, _CHARGES_PAID = "END paid for ", "charges paid for "


def charges_left(play: Play, who: int, name: str) -> int | None:
    """Gives the charges that a power has left, or None if it uses none."""
    sheet = play.sheet(who)
    if not name or (holder := kit_of(sheet).charged(name)) is None:
        return None
    return max(0, kit_of(sheet).powers[holder].charges - sheet.power_state(holder).spent)


def _own_end(play: Play, who: int, name: str) -> int:
    return pricing.end_cost(kit_of(play.sheet(who)).powers[name], hooks.edition_of(play))


def available(play: Play, who: int, name: str) -> int:
    """Gives the END that there is for a power: its reserve's, or else its owner's."""
    reserves = endurance_reserve.behind(play.sheet(who), name)
    return max(0, play.now(who)["END"]) if reserves is None else sum(reserves.values())


def require_charges(play: Play, who: int, name: str, uses: int) -> None:
    """Refuses a use of more charges than are left, or of more END than its reserve has."""
    if (reserves := endurance_reserve.behind(play.sheet(who), name)) is not None:
        due = _own_end(play, who, name) * uses - play.counter(who, _END_PAID + name)
        if due > (stored := sum(reserves.values())):
            raise Refusal(
                "rule",
                f"{name} takes {due} END from a reserve that has {stored}. "
                "Use something else until it has recovered.",
            )
    left = charges_left(play, who, name)
    if left is not None and left < uses - play.counter(who, _CHARGES_PAID + name):
        holder = kit_of(play.sheet(who)).charged(name) or name
        clips = play.rules.gear.ammunition(play.sheet(who))[holder]
        refill = "ask the referee for a +heal" if clips.recovers else "find more"
        raise Refusal(
            "rule",
            f"That takes {uses} of {name}'s charges, and it has {left} left. "
            f"Use something else, or {f'+gear/reload {name}' if clips.reloadable else refill}.",
        )


def reload(play: Play, who: int) -> None:
    """Brings back every spent charge and clip, but for those that never recover."""
    sheet = play.sheet(who)
    gone = [name for name, power in kit_of(sheet).powers.items() if power.never_recovers]
    states = (item for item in sheet.power_states.items() if item[0] not in gone)
    play.set_power_states(who, {name: replace(s, spent=0, reloaded=0) for name, s in states})


def end_lapse(play: Play, who: int) -> None:
    """Brings back the powers that dropped while their owner was Stunned or out."""
    if play.sheet(who).lapsed:
        play.emit(LapseSet(who, False))


def _still_owed(play: Play, who: int, name: str, end: int, uses: int) -> tuple[int, int]:
    """Notes what a constant power costs this Phase, and gives the END and charges not yet paid."""
    constant = kit_of(play.sheet(who)).powers[name].each_phase
    if not (play.state.fighting(who) and (constant or play.counter(who, _END_PAID + name))):
        return end, uses
    costs = {_END_PAID + name: end, _CHARGES_PAID + name: uses}
    owed = {key: max(0, cost - play.counter(who, key)) for key, cost in costs.items()}
    play.count(who, **{key: play.counter(who, key) + more for key, more in owed.items()})
    return owed[_END_PAID + name], owed[_CHARGES_PAID + name]


def new_phase(play: Play, who: int) -> None:
    """Forgets what constant powers cost in the last Phase."""
    play.forget(who, (_END_PAID, _CHARGES_PAID))


def pay(play: Play, who: int, cause: str, end: int, source: str = "", uses: int = 1) -> None:
    """Spends END and charges.

    Short of END, they take 1d6 STUN for each 2 that are lacking. `source` names a power.
    """
    if source:
        times = max(1, uses)
        end, uses = _still_owed(play, who, source, end, uses)
        if reserves := endurance_reserve.behind(play.sheet(who), source):
            own = min(end, _own_end(play, who, source) * times)
            end += endurance_reserve.draw(play, who, cause, own, reserves) - own
    holder = kit_of(play.sheet(who)).charged(source) if source and uses else None
    if holder:
        play.change_power(who, holder, spent=play.sheet(who).power_state(holder).spent + uses)
    have = play.now(who)["END"]
    paid = min(end, max(0, have))
    if paid or holder:
        play.move_pools(who, {"END": -paid})
        play.emit(Exerted(play.who(who), cause, paid, have - paid, charges_left(play, who, source)))
    if end > paid and "takes no stun" not in kit_of(play.sheet(who)).traits:
        throw = play.dice.roll(min(limits.DICE, (end - paid + 1) // 2), 6, f"burn {who}")
        with play.watching(who):
            play.move_pools(who, {"STUN": -throw.total})
            play.emit(Burned(play.who(who), throw.faces, throw.loaded, throw.total, play.now(who)))


def sustain(play: Play, who: int, name: str, end: int) -> bool:
    """Pays for a power that goes on working this Phase, if it can. Using it is then paid for."""
    if end > available(play, who, name):
        return False
    pay(play, who, f"keeping up {name}", end, name, uses=0)
    play.count(who, **{_END_PAID + name: end})
    return True


def skill_works(play: Play, who: int, power: Power, active: int) -> bool:
    """Rolls a power's required skill, if it has one, and says whether it works."""
    if not power.skill:
        return True
    modifier = -(active // 10) if power.skill_modifier is None else power.skill_modifier
    try:
        skill, roll = play.rules.sheets.check(play.sheet(who), power.skill, modifier)
        need = getattr(roll, "number", _UNTRAINED)
    except Refusal:
        skill, need = power.skill, _UNTRAINED + modifier
    return skill_rolls.passes(play, who, skill, need, "to use a power")


def activates(play: Play, who: int, power: Power, edition: Edition) -> bool:
    """Makes a power's activation and skill rolls, and says whether it works."""
    if power.activation and not skill_rolls.passes(play, who, "activation", power.activation):
        return False
    return not power.skill or skill_works(
        play, who, power, pricing.active_points(power, edition) or 0
    )


def _keep_up(play: Play, who: int, dues: dict[str, int], cause: str) -> None:
    """Pays for each in turn. One that cannot be paid for stops."""
    have, paid, stopped = play.now(who)["END"], {}, []
    for name, due in dues.items():
        if (reserves := endurance_reserve.behind(play.sheet(who), name)) is not None:
            if due <= sum(reserves.values()):
                endurance_reserve.draw(play, who, f"{cause} {name}", due, reserves)
                _still_owed(play, who, name, due, 0)
            else:
                stopped.append(name)
        elif due <= have - sum(paid.values()):
            paid[name] = due
            _still_owed(play, who, name, due, 0)
        else:
            stopped.append(name)
    if paid:
        pay(play, who, f"{cause} {names.listing(list(paid))}", sum(paid.values()))
    if stopped:
        with play.watching(who):
            for name in stopped:
                play.change_power(who, name, on=False, points=0)
            play.emit(Switched(play.who(who), off=tuple(stopped), why="for want of END"))
        hooks.call(Staple.switched, play, who)


def upkeep(play: Play, who: int) -> None:
    """Pays the upkeep of each power that is on."""
    if dues := _due_each_turn(play.sheet(who)):
        _keep_up(play, who, dues, "the upkeep of")


@by_build
def _due_each_turn(sheet: Sheet) -> dict[str, int]:
    return {name: power.upkeep for name, power in kit_of(sheet).running.items() if power.upkeep}


def each_phase(play: Play, who: int, edition: Edition) -> None:
    """Powers that dropped while their owner was Stunned come back, and all are paid for."""
    if play.sheet(who).lapsed:
        with play.watching(who):
            end_lapse(play, who)
    if dues := _due_each_phase(play.sheet(who), edition):
        _keep_up(play, who, dues, "keeping up")


@by_build
def _due_each_phase(sheet: Sheet, edition: Edition) -> dict[str, int]:
    running = kit_of(sheet, edition).running.items()
    dues = {name: pricing.end_cost(power, edition) for name, power in running if power.each_phase}
    return {name: due for name, due in dues.items() if due}
