"""What a move costs, and what it leaves behind, under any scheduler."""

from collections.abc import Iterator

from ....core.intents import Move
from ....core.play import Play
from ....core.ruleset.choices import Choice
from ....core.ruleset.movement import Mode, Way
from ....core.ruleset.options import Ruling
from ....refusal import Refusal
from ...edition import Edition
from ...effects import grabs, haymakers
from ...effects.kinds import Aloft, Stance
from ...events import Befell
from ...powers import endurance, frameworks, pricing
from ...powers.loadout import kit_of
from ...rounding import share
from ...turns.pace import pace_of
from ..senses import darkness
from ..staple import Staple
from . import modes
from .powers import Movement

AIRBORNE = "airborne"
_MOVED_BY = "metres by "  # a counter, which ends in a power's name: how far in this go


def _holds(play: Play, who: int) -> list[str]:
    return [held for held in ("entangled", "grabbed") if held in play.sheet(who).conditions]


def require_free(play: Play, who: int, mode: Mode) -> None:
    """Refuses a move by someone who is held, unless it is a Teleportation."""
    if (held := _holds(play, who)) and mode.way is not Way.TELEPORTATION:
        raise Refusal("rule", f"{play.sheet(who).name} is {held[0]}. Try +maneuver Escape.")


def bring_up(play: Play, who: int, mode: Mode, edition: Edition, keeping: str = "") -> None:
    """Switches on the power that a move needs, or refuses. One charge lasts for the go."""
    if mode.power:
        if not play.counter(who, _MOVED_BY + mode.power):
            endurance.require_charges(play, who, mode.power, 1)
        frameworks.bring_up(play, who, mode.power, edition, keeping)


def set_off(play: Play, who: int, mode: Mode, edition: Edition) -> bool:
    """Readies a move, or refuses. False if its power fails a roll to activate."""
    bring_up(play, who, mode, edition)
    power = kit_of(play.sheet(who)).powers.get(mode.power)
    return power is None or endurance.activates(play, who, power, edition)


def _end_for(play: Play, who: int, mode: Mode, metres: int, edition: Edition) -> int:
    """Gives the END for as much of a power as moves them this far."""
    kit = kit_of(play.sheet(who), edition)
    power = kit.powers[mode.power]
    whole, active = pricing.end_cost(power, edition), pricing.active_points(power, edition)
    if not (whole and metres):
        return 0
    staple = power.staple(Movement)
    rate = (staple and staple.speed.metres(edition)) or mode.metres  # as it was bought
    if active and whole == pricing.end_for(active):
        return pricing.end_for(max(1, active * metres // rate))
    return max(1, share(whole * metres, rate))


def pay(play: Play, who: int, mode: Mode, metres: int, edition: Edition, more: bool = True) -> None:
    """Pays for a move, summed over the go. Without `more`, the metres count those made already."""
    pace = pace_of(play)
    metres = min(metres, mode.metres) if mode.flat_out else metres  # the extra speed is free
    if not mode.power:
        last = pace.last_run(play, who)
        pace.pay_for_run(play, who, last + metres if more else max(last, metres))
        return
    before = play.counter(who, _MOVED_BY + mode.power)
    total = before + metres if more else max(before, metres)
    play.count(who, **{_MOVED_BY + mode.power: total})
    if mode.way.has_velocity:
        pace.note_speed(play, who, total)
    owed = _end_for(play, who, mode, total, edition) - _end_for(play, who, mode, before, edition)
    endurance.pay(play, who, mode.power, max(0, owed), mode.power, uses=int(not before))


def _land(play: Play, who: int) -> None:
    play.drop_effects(who, Aloft)
    play.unmark(who, AIRBORNE)


def arrive(play: Play, who: int, mode: Mode, metres: int, edition: Edition) -> None:
    """Does all that follows from having moved, but for the paying."""
    haymakers.spoil(play, who)
    if mode.way is Way.TELEPORTATION:
        grabs.slip_free(play, who)
    elif mode.way.aloft:
        if Aloft(name=mode.name) not in play.sheet(who).effects:
            play.drop_effects(who, Aloft)
            play.put_effect(who, Aloft(name=mode.name))
        play.mark(who, AIRBORNE)
    elif play.sheet(who).effect(Aloft):
        _land(play, who)
    if mode.flat_out:
        play.put_effect(who, Stance(name="Noncombat Speed", half_dcv=True))
    darkness.walk_out(play, who, metres, edition)


class Travelling(Staple, frozen=True, kw_only=True):
    """Everyone can move, so no purchase is this. It brings the modes into play."""

    KINDS = ("TRAVELLING",)
    RULINGS = (
        Ruling(
            "Movement modes",
            "A half move is half of that mode's rate. A power costs END for as much of it as is "
            "used in the Phase. Noncombat speed takes the whole Phase and halves DCV, and a "
            "noncombat Teleportation the next Phase too. Teleportation and Tunneling give no "
            "velocity, and Teleportation leaves a Grab or an Entangle behind. Unverified.",
        ),
        Ruling(
            "Flying",
            "Whoever last moved by Flight or Gliding is airborne: Knockback rolls a die fewer, and "
            "a Move By or Move Through is at that speed. Hovering is free. They fall when Stunned "
            "or out. In OpenHero encounters a TURN's whole Move goes twice a mode's rate.",
            house=True,
        ),
    )

    @classmethod
    def go_begins(cls, play: Play, who: int, edition: Edition) -> None:
        play.forget(who, _MOVED_BY)

    @classmethod
    def switched(cls, play: Play, who: int, edition: Edition) -> None:
        if not (aloft := play.sheet(who).effect(Aloft)):
            return
        helpless = not play.standing(who) or "stunned" in play.sheet(who).conditions
        if helpless or aloft.name not in kit_of(play.sheet(who)).running:
            if AIRBORNE in play.sheet(who).conditions:
                play.emit(Befell(play.who(who), "falls"))
            _land(play, who)

    @classmethod
    def offers(cls, play: Play, who: int, edition: Edition) -> Iterator[Choice]:
        for mode in modes.by_powers(play.sheet(who), edition):
            free = mode.way is Way.TELEPORTATION or not _holds(play, who)
            if free and (metres := pace_of(play).can_move(play, who, mode)):
                yield Choice(Move, mode.name, f"1-{metres}")
