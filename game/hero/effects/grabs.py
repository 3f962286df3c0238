"""Grabs and Entangles, and contests of STR."""

from msgspec.structs import replace

from ... import limits
from ...core.play import Play
from ...refusal import Refusal
from ...rolling.damage_dice import DamageDice
from ..attacks import damage_classes
from ..attacks.profile import Blow
from ..events import Contested, EntangleStruck
from .kinds import Entangle, Grab


def _strength_dice(strength: int) -> DamageDice:
    return damage_classes.to_dice(min(damage_classes.of_strength(strength), limits.DICE), 5)


def contest(play: Play, what: str, who: int, strength: int, other: int, resisted: int) -> bool:
    """Rolls STR against STR, by the BODY of the dice, and says if it is won. A tie is not."""
    dice, against = _strength_dice(strength), _strength_dice(resisted)
    mine = play.dice.roll(dice.count, 6, f"{what} {who}")
    theirs = play.dice.roll(against.count, 6, f"{what} {other}")
    body, other_body = dice.normal_body(mine.faces), against.normal_body(theirs.faces)
    loaded = mine.loaded or theirs.loaded
    sides = play.who(who), play.who(other)
    play.emit(Contested(*sides, what, mine.faces, theirs.faces, body, other_body, loaded))
    return body > other_body


def holder(play: Play, who: int) -> int | None:
    """Gives who has Grabbed this character, if anyone."""
    sheet = play.sheet(who)
    grab = sheet.effect(Grab)
    return grab.holder if grab and "grabbed" in sheet.conditions else None


def held_by(play: Play, who: int) -> list[int]:
    """Lists those whom this character has Grabbed."""
    sheets, combatants = play.state.sheets, play.schedule.combatants
    return [w for w in combatants if "grabbed" in sheets[w].conditions and holder(play, w) == who]


def held_with(play: Play, victim: int) -> str:
    """Names the power that has Grabbed this character, or gives "" for arms."""
    hold = play.sheet(victim).effect(Grab)
    return hold.power if hold else ""


def in_arms(play: Play, who: int) -> list[int]:
    """Lists those whom this character holds bodily."""
    held = held_by(play, who)
    return held and [victim for victim in held if not held_with(play, victim)]


def locked_with(play: Play, who: int) -> list[int]:
    """Lists those who hold this character bodily, or whom they hold so."""
    other = None if held_with(play, who) else holder(play, who)
    return list(dict.fromkeys((*in_arms(play, who), *([] if other is None else [other]))))


def grab(play: Play, who: int, target: int, strength: int, power: str = "") -> None:
    """Puts a target in a character's Grab."""
    play.put_effect(target, Grab(holder=who, strength=strength, power=power))
    play.mark(target, "grabbed")


def end_grab(play: Play, who: int) -> None:
    """Frees a character from the Grab that holds them."""
    play.drop_effects(who, Grab)
    play.unmark(who, "grabbed")


def end_entangle(play: Play, who: int) -> None:
    """Frees a character from their Entangle."""
    play.drop_effects(who, Entangle)
    play.unmark(who, "entangled")


def let_go(play: Play, who: int) -> None:
    """Frees everyone whom this character has Grabbed."""
    for victim in held_by(play, who):
        end_grab(play, victim)


def slip_free(play: Play, who: int) -> None:
    """Ends every hold that a character has or is in, as they turn desolid or Teleport."""
    let_go(play, who)
    end_grab(play, who)
    end_entangle(play, who)


def entangle(
    play: Play, target: int, body: int, defense: int, transparent: bool = False
) -> tuple[int, int]:
    """Entangles a target, and gives the BODY and defense that now hold them.

    A second Entangle makes one with the first: the better of them, and 1 BODY more.
    """
    sheet = play.sheet(target)
    if (old := sheet.effect(Entangle)) and "entangled" in sheet.conditions:
        body, defense = max(body, old.body) + 1, max(defense, old.defense)
    play.put_effect(target, Entangle(body=body, defense=defense, transparent=transparent))
    return body, defense


def require_held(play: Play, who: int, victim: int, blow: Blow) -> None:
    """Refuses an escape from a hold that is not there."""
    sheet = play.sheet(victim)
    if not ("entangled" in sheet.conditions or (who == victim and "grabbed" in sheet.conditions)):
        held = "grabbed or entangled" if who == victim else "entangled"
        raise Refusal("rule", f"{sheet.name} is not {held}, so there is nothing to escape.")
    if blow.source and (blow.power.kind != "damage" or blow.power.mental or blow.power.nnd):
        raise Refusal("rule", f"{blow.source} does no BODY. Escape by STR, or another power.")


def escape(play: Play, who: int, victim: int, blow: Blow) -> None:
    """Tries to break an Entangle by damage, with no roll to hit, or else a Grab by STR."""
    sheet = play.sheet(victim)
    if "entangled" in sheet.conditions:
        _break_entangle(play, who, victim, blow)
        return
    hold, other = sheet.effect(Grab), holder(play, who)
    if (
        hold is None
        or other is None
        or contest(play, "escape", who, blow.strength, other, hold.strength)
    ):
        end_grab(play, who)


def _break_entangle(play: Play, who: int, victim: int, blow: Blow) -> None:
    # One that the referee set has no figures.
    web = play.sheet(victim).effect(Entangle) or Entangle(body=1, defense=0)
    dice = blow.dice if blow.source else _strength_dice(blow.strength)
    throw = play.dice.roll(dice.count, 6, f"escape {who}")
    body = dice.total(throw.faces) if blow.power.killing else dice.normal_body(throw.faces)
    left = max(0, web.body - max(0, body - web.defense))
    sides = play.who(who), play.who(victim)
    play.emit(EntangleStruck(*sides, str(dice), throw.faces, throw.loaded, body, left))
    if left:
        play.put_effect(victim, replace(web, body=left))
    else:
        end_entangle(play, victim)
