"""Rolling damage, taking it, and being Stunned by it."""

from msgspec import Struct

from ...core.play import Play
from ...core.ruleset.workings import by_build
from ...core.sheet import Sheet
from ...rolling.damage_dice import DamageDice
from ..attacks import damage_classes
from ..attacks.hit_locations import Location
from ..edition import SIXTH, Edition
from ..effects import grabs
from ..effects.kinds import Faltering, Recovering
from ..events import Befell, DamageDealt
from ..powers import pricing
from ..powers.loadout import kit_of
from ..powers.power import Power
from ..sheet import skill_rolls
from ..staples import hooks
from ..staples.staple import Staple
from ..turns.pace import pace_of
from . import damage, defenses
from .damage import Circumstances, Harm, Taken


class Thrown(Struct, frozen=True):
    """Damage dice as they fell."""

    dice: DamageDice
    faces: tuple[int, ...]
    loaded: bool
    harm: Harm
    multiplier: int | None = None


def negated(
    play: Play, target: int, attack: Power, dice: DamageDice, edition: Edition = SIXTH
) -> DamageDice:
    """Gives the dice that are left after the target's Damage Negation."""
    lost = defenses.negation(play.sheet(target), attack, edition)
    return damage_classes.shifted(dice, -lost, attack.points_per_die) if lost else dice


def throw(
    play: Play,
    attack: Power,
    dice: DamageDice,
    edition: Edition,
    purpose: str,
    location: Location | None = None,
) -> Thrown:
    """Rolls an attack's damage, and a killing attack's STUN multiplier."""
    thrown = play.dice.roll(dice.count, 6, f"damage {purpose}")
    multiplier, loaded = None, thrown.loaded
    if attack.killing:
        if location:
            multiplier = location.stun_multiplier
        else:
            die = play.dice.roll(1, 6, f"multiplier {purpose}")
            multiplier, loaded = edition.stun_multiplier(die.total), loaded or die.loaded
        multiplier = max(1, multiplier + attack.stun_multiplier)
    faces = thrown.faces
    harm = damage.harm(attack, dice.total(faces), dice.normal_body(faces), multiplier or 1)
    return Thrown(dice, faces, loaded, harm, multiplier)


def guard_of(
    play: Play, target: int, attack: Power, edition: Edition, place: Location | None = None
) -> defenses.Guard:
    """Rolls for the defenses that need it, and adds up those that work."""
    sheet = play.sheet(target)
    if defenses.are_sure(sheet):
        return defenses.guard(sheet, attack, edition)
    failed = [
        name
        for name, need in defenses.chancy(sheet, attack, place).items()
        if not skill_rolls.passes(play, target, "activation", need, "for a defense", power=name)
    ]
    failed += defenses.elsewhere(sheet, attack, place)
    return defenses.guard(sheet, attack, edition, failed)


def helpless(play: Play, who: int) -> str:
    """Gives the condition for which a character takes double STUN, or ""."""
    conditions = play.conditions(who)
    return "out" if "out" in conditions else "unaware" if "unaware" in conditions else ""


def has_location(play: Play, target: int, attack: Power) -> bool:
    """Whether a hit by this attack lands on one part of this target."""
    if play.option("locations") != "on":
        return False
    general = attack.kind != "damage" or attack.area or attack.mental or attack.nnd
    return not (general or "no hit locations" in kit_of(play.sheet(target)).traits)


def can_be_stunned(play: Play, who: int) -> bool:
    return kit_of(play.sheet(who)).traits.isdisjoint({"cannot be stunned", "takes no stun"})


def suffer(
    play: Play,
    target: int,
    attack: Power,
    thrown: Thrown,
    edition: Edition,
    at: Circumstances,
    *,
    cause: str = "",
    location_dice: tuple[int, ...] = (),
    ruled: dict[str, int] | None = None,
    together: bool = False,
    in_earnest: bool = False,
) -> None:
    """Takes rolled damage off a target, past their defenses, and Stuns them if it is enough.

    `ruled` is the referee's word on what is taken. `together` marks a coordinated attack.

    Outside an encounter it is only reported, unless it is `in_earnest`.
    """
    guard = guard_of(play, target, attack, edition, at.location)
    taken = damage.taken(thrown.harm, attack, guard, edition, at)
    if ruled is not None:
        taken = Taken(ruled.get("STUN", 0), ruled.get("BODY", 0), ("as the referee ruled",))
    live = in_earnest or play.schedule.running
    with play.watching(target):
        if live:
            end = (ruled or {}).get("END", 0)
            play.move_pools(target, {"STUN": -taken.stun, "BODY": -taken.body, "END": -end})
        play.emit(
            DamageDealt(
                target=play.who(target),
                rolled=str(thrown.dice),
                dice=thrown.faces,
                loaded=thrown.loaded,
                stun=thrown.harm.stun,
                body=thrown.harm.body,
                killing=attack.killing,
                multiplier=thrown.multiplier,
                location=at.location.name if at.location else "",
                location_dice=location_dice,
                cause=cause,
                applied=live,
                stun_taken=taken.stun,
                body_taken=taken.body,
                steps=taken.steps,
                now=play.now(target) if live else None,
            )
        )
    if live:
        _shock(play, target, taken, together)
        for staple, use in hooks.uses(play, target, edition):
            staple.suffers(use, attack, max(0, thrown.harm.body - at.lost_on_the_way))


def _shock(play: Play, who: int, taken: Taken, together: bool) -> None:
    if "unaware" in play.sheet(who).conditions:
        play.unmark(who, "unaware")
        play.mark(who, "surprised")
    if taken.body:
        play.unmark(who, "stable")
    if taken.stun and (breather := play.sheet(who).effect(Recovering)):
        play.drop_effects(who, Recovering)
        gains = {"STUN": -breather.stun, "END": -breather.end}
        play.emit(Befell(play.who(who), "recovery lost"))
        play.adjust(who, gains, "hurt", "the lost Recovery")
    stun, con = taken.stun, play.stats(who)["CON"]
    if together:
        moment = pace_of(play).moment(play)
        if play.counter(who, "beset at") == moment:
            stun += play.counter(who, "beset for")
        play.count(who, **{"beset at": moment, "beset for": stun})
    # Outside a fight, the moment that it takes to recover has passed before anyone acts.
    if stun <= max(0, con) or "dead" in play.conditions(who) or not play.state.fighting(who):
        return
    if can_be_stunned(play, who):
        if taken.stun <= con and "stunned" not in play.sheet(who).conditions:
            play.emit(Befell(play.who(who), "beset"))
        play.mark(who, "stunned")
        falter(play, who)


def falter(play: Play, who: int) -> None:
    """Makes someone Stunned or out let go, and drop costly powers at the end of the Segment."""
    grabs.let_go(play, who)
    hooks.call(Staple.switched, play, who)
    sheet = play.sheet(who)
    costly = sheet.powers and _keeps_up_at_a_cost(sheet, hooks.edition_of(play))
    if costly and play.state.fighting(who) and not sheet.effect(Faltering):
        play.put_effect(who, Faltering(duration=pace_of(play).until_segment_ends(play)))


@by_build
def _keeps_up_at_a_cost(sheet: Sheet, edition: Edition) -> bool:
    kept_up = (power for power in kit_of(sheet).running.values() if power.each_phase)
    return any(p.end or (p.staples and pricing.end_cost(p, edition)) for p in kept_up)
