"""What an automatic NPC does. It goes by its own sheet, and by what anyone can see."""

from functools import cache
from operator import attrgetter

from ..core.intents import Attack, Deed, Done, Stand
from ..core.play import Play
from ..core.ruleset.outlook import Foe, Outlook
from ..core.ruleset.workings import by_build
from ..core.sheet import UNASSIGNED, Sheet
from ..gear.intents import Reload, Take
from ..refusal import passes
from .attacks.profile import Blow, ready_blows
from .edition import Edition
from .intents import AssignLevels, Perform, Recover, Switch
from .powers import endurance, frameworks
from .powers.loadout import kit_of
from .powers.power import Power
from .sheet import skill_levels
from .staples import hooks
from .staples.adjustment.dispel import Dispelled
from .staples.body.desolidification import DESOLID, Desolidification, can_touch, is_desolid
from .staples.defenses.damage_shield import DamageShield
from .staples.mental.mind_control import is_overborne
from .staples.senses.finding import Find
from .staples.senses.invisibility import Invisibility
from .turns.pace import pace_of

_weight = attrgetter("weight")


@by_build
def _damaging(sheet: Sheet, edition: Edition) -> tuple[list[Blow], bool]:
    """Lists the blows that do damage by themselves, and says whether all are always `_usable`."""
    kit, carried = kit_of(sheet), _carried(sheet)
    blows = [
        blow
        for blow in ready_blows(sheet, edition)
        if blow.power.kind == "damage" and blow.source not in carried
        if not (blow.source and blow.power.carries) or kit.named(blow.power.carries)
    ]
    limited = any(p.framework or p.charges or p.draws_on is not None for p in kit.powers.values())
    return blows, not (limited or kit.shares or any(map(_is_slow, blows)))


def _is_slow(blow: Blow) -> bool:
    return "full" in (blow.power.length, blow.orders.maneuver.length)


def _usable(play: Play, who: int, blow: Blow, edition: Edition) -> bool:
    if blow.source:
        if not passes(frameworks.require_room, play, who, blow.source, edition):
            return False
        if not passes(endurance.require_charges, play, who, blow.source, 1):
            return False
    return not _is_slow(blow) or pace_of(play).has_full_phase(play, who)


def _guards(power: Power) -> bool:
    """Whether it is worth having on. Someone desolid could hit nobody."""
    return (power.passive and not power.staple(Desolidification)) or bool(
        power.staple(Invisibility) or power.staple(DamageShield)
    )


def _quarry(outlook: Outlook, turn: int) -> Foe | None:
    """The first foe seen standing, within reach if any is. Else each of the unseen, in turn."""
    if not outlook.board:
        for foe in outlook.foes():  # the usual case, without asking after the rest
            easy = foe.perceived and foe.standing and DESOLID not in foe.conditions
            if easy and not outlook.walled_off(foe):
                return foe
    foes = [foe for foe in outlook.foes() if foe.standing]
    if outlook.board and (near := outlook.nearest()):
        return next((foe for foe in near if DESOLID not in foe.conditions), near[0])
    if seen := [foe for foe in foes if foe.perceived]:
        return min(seen, key=lambda foe: (DESOLID in foe.conditions, outlook.walled_off(foe)))
    return foes[turn % len(foes)] if foes else None


def _able_to_hurt(blows: list[Blow], sheet: Sheet, foe: Foe) -> list[Blow]:
    """Leaves out what the rules would refuse, and if anything is left, what would pass through."""
    if foe.perceived and not (DESOLID in foe.conditions or is_desolid(sheet)):
        return blows
    allowed = [b for b in blows if can_touch(sheet, b.power, not b.source)]
    allowed = [b for b in allowed if foe.perceived or not b.power.mental]
    telling = [b for b in allowed if b.power.mental or b.power.affects_desolid]
    return telling if telling and DESOLID in foe.conditions else allowed


@by_build
def _unraised(sheet: Sheet) -> tuple[str, ...]:
    """Defenses that wait to be switched on, but for those that they have switched off."""
    kit, dispelled = kit_of(sheet), [mark.name for mark in sheet.effects_of(Dispelled)]
    return tuple(
        name
        for name, power in kit.powers.items()
        if name in dispelled or (power.constant and sheet.power_state(name).on is None)
        if _guards(power)
        if not (power.charges or power.starts_off or power.slot_of or power.part_of)
        if name not in kit.away
    )


def _carried(sheet: Sheet) -> list[str | None]:
    kit = kit_of(sheet)
    return [kit.named(power.carries) for power in kit.powers.values() if power.carries]


@by_build
def _idle_levels(sheet: Sheet) -> int:
    """Counts the skill levels that could go on OCV, while none are assigned."""
    owned = skill_levels.owned(sheet, "", "OCV")
    return skill_levels.total(owned) if sheet.levels == UNASSIGNED else 0


def _worth_reloading(play: Play, who: int, best: Blow, edition: Edition) -> str | None:
    """An empty weapon that has a clip left, and is better than the best that can be used."""
    sheet = play.sheet(who)
    if not sheet.power_states:  # so no charge has been spent
        return None
    charges, kit = play.rules.gear.ammunition(sheet), kit_of(sheet)
    for blow in ready_blows(sheet, edition) if pace_of(play).has_full_phase(play, who) else ():
        clips = charges.get(kit.charged(blow.source) or "") if blow.source else None
        if clips and clips.reloadable and not clips.left and blow.weight > best.weight:
            return blow.source if blow.power.kind == "damage" else None
    return None


def plain(outlook: Outlook, edition: Edition) -> Deed:
    """Gets free, gets up, and hits the first foe standing as hard as END allows."""
    who, sheet, play = outlook.who, outlook.sheet, outlook.alone()
    foe = _quarry(outlook, play.schedule.turn)
    if foe is None or not outlook.may(Attack) or (sheet.effects and is_overborne(sheet)):
        return Done(who=who)
    held = "entangled" in sheet.conditions or "grabbed" in sheet.conditions
    if held and outlook.may(Perform, "Escape"):
        return Perform(who=who, words=("Escape",))
    if "prone" in sheet.conditions and outlook.may(Stand) and pace_of(play).can_stand(play, who):
        return Stand(who=who)
    if (dropped := outlook.dropped()) and outlook.may(Take):
        return Take(who=who, thing=dropped[0])
    if levels := _idle_levels(sheet):
        return AssignLevels(who=who, words=f"{levels} OCV")
    if shields := _unraised(sheet):
        return Switch(who=who, on=shields)
    if not foe.perceived and (search := _search(outlook, play, foe)):
        return search
    blows, all_usable = _damaging(sheet, edition)
    if not all_usable:
        blows = [blow for blow in blows if _usable(play, who, blow, edition)]
    if not (blows := _able_to_hurt(blows, sheet, foe)):
        return Switch(who=who, off=tuple(hooks.running(sheet, Desolidification)))
    full = play.stats(who)
    end = full["END"] - sheet.lost.get("END", 0)
    affordable = [b for b in blows if b.end * b.shots + b.str_end <= max(0, end)]
    if not affordable and end < full["END"] and full["REC"] > 0 and outlook.may(Recover):
        return Recover(who=who)
    best = max(affordable, key=_weight) if affordable else blows[0]
    if (empty := _worth_reloading(play, who, best, edition)) and outlook.may(Reload):
        return Reload(who=who, thing=empty)
    if outlook.board:
        ranked = sorted(affordable or blows[:1], key=_weight, reverse=True)
        return _on_a_map(outlook, foe, [(b, _attack(who, foe, b, blows[0])) for b in ranked])
    return _attack(who, foe, best, blows[0])


def _attack(who: int, foe: Foe, blow: Blow, first: Blow) -> Attack:
    named = blow.source or blow is not first
    return Attack(who=who, targets=(foe.id,), words=(blow.name,) if named else ())


def _search(outlook: Outlook, play: Play, foe: Foe) -> Deed | None:
    """Looks for a foe who is not perceived. With no map and no time for that, it strikes blind."""
    who = outlook.who
    fresh = pace_of(play).has_full_phase(play, who)
    if outlook.board:
        searchable = any(choice.kind is Find and choice.prompted for choice in outlook.choices)
        return Find(who=who) if fresh and searchable else outlook.advance()
    return Find(who=who, target=foe.id) if fresh and outlook.may(Find) else None


def _on_a_map(outlook: Outlook, foe: Foe, ranked: list[tuple[Blow, Attack]]) -> Deed:
    """Uses the best attack that reaches, if need be after a half move. Else it closes in."""
    far = outlook.distance(foe.id)
    step_in = cache(lambda: None if far and far.in_reach else outlook.step_in(foe))
    for blow, attack in ranked:
        if blow.power.area and {outlook.who, *outlook.friends()} & {*outlook.caught_by(attack)}:
            continue
        if far and far.clear and outlook.allows(attack):
            return attack
        if not blow.power.ranged and (move := step_in()):
            return move
    return outlook.advance()
