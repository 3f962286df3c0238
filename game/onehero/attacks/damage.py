"""From damage dice to HP, and back by healing."""

from collections.abc import Mapping

from msgspec.structs import replace

from ...core.play import Play
from ...core.sheet_events import Adjusted, TemporarySet
from .. import tables
from ..events import Converted, TempHpGained
from ..sheets import TEMP, hit_points


def after_soak(converted: int, soak: int, least: int) -> int:
    """Gives the damage that gets past Soak."""
    return max(least, converted - soak)


def lose(play: Play, who: int, amount: int) -> int:
    """Takes off temporary HP, then HP down to 0, and gives the damage that is left over."""
    sheet = play.sheet(who)
    temporary = sheet.temporary
    from_temporary = min(amount, temporary)
    from_hp = min(amount - from_temporary, hit_points(sheet))
    if from_temporary:
        play.emit(TemporarySet(who, temporary - from_temporary))
    play.move_pools(who, {"HP": -from_hp})
    return amount - from_temporary - from_hp


def roll(play: Play, who: int, how: str, sides: tuple[int, ...], cause: str = "") -> Converted:
    """Rolls damage dice and works out what they would do to a character."""
    throws = [play.dice.roll(1, die, "damage") for die in sides]
    faces = tuple(throw.total for throw in throws)
    converted = sum(tables.convert(face, play.option("conversion")) for face in faces)
    soak = 0 if how.startswith("natural") else play.stats(who)["SOAK"]
    least = 0 if how == "natural 1" else int(play.option("least"))
    loaded = any(throw.loaded for throw in throws)
    return Converted(
        play.who(who),
        how,
        sides,
        faces,
        converted,
        loaded,
        cause=cause,
        soak=soak,
        hp_taken=after_soak(converted, soak, least),
    )


def roll_step(play: Play, who: int, how: str, step: int, cause: str = "") -> Converted:
    """Rolls the damage dice of one Step."""
    sides = tables.step_dice(step, play.option("steps"))
    return replace(roll(play, who, how, sides, cause), step=step)


def deal(play: Play, rolled: Converted) -> None:
    """Applies rolled damage in an encounter. Outside one it is only reported."""
    if play.schedule.running:
        suffer(play, rolled)
    else:
        play.emit(replace(rolled, applied=False))


def suffer(play: Play, rolled: Converted) -> None:
    """Takes rolled damage off its target's HP."""
    who = rolled.target.id
    with play.watching(who):
        lose(play, who, rolled.hp_taken or 0)
        play.emit(replace(rolled, now=play.now(who)))


def hurt(play: Play, who: int, amount: int, cause: str) -> None:
    """Takes a flat amount off a character's HP."""
    with play.watching(who):
        lose(play, who, amount)
        play.emit(Adjusted(play.who(who), "hurt", cause, {"HP": amount}, play.now(who)))


def heal(play: Play, who: int, amounts: Mapping[str, int], cause: str) -> None:
    """Restores HP, or gives temporary HP."""
    if "HP" in amounts:
        full, before = play.stats(who)["HP"], hit_points(play.sheet(who))
        gain = max(0, min(amounts["HP"], full - before))
        with play.watching(who):
            if gain:  # more may be lost than there is, if the full value has since been lowered
                lost = play.sheet(who).lost.get("HP", 0)
                play.move_pools(who, {"HP": lost - (full - before - gain)})
            healed = {"HP": gain} if gain else {}
            play.emit(Adjusted(play.who(who), "healed", cause, healed, play.now(who)))
    if TEMP in amounts:
        play.emit(TemporarySet(who, play.sheet(who).temporary + amounts[TEMP]))
        play.emit(TempHpGained(play.who(who), cause, play.now(who)))
