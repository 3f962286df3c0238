"""Effects that end, or land, as time passes."""

from msgspec.structs import replace

from ...core.duration import Duration, Unit
from ...core.effects import Effect
from ...core.play import Play
from ...core.sheet_events import LapseSet
from ...core.state import Go
from ...moves import noticing
from ...reactions import options
from ..attacks import attack
from ..edition import Edition
from ..events import Befell
from ..staples import hooks
from ..staples.staple import Staple
from .kinds import Faltering, Flash, Haymaker


def _expire(play: Play, who: int, effect: Effect, edition: Edition) -> None:
    if isinstance(effect, Haymaker):
        attack.land_haymaker(play, who, effect, edition)
        return
    play.swap_effect(who, effect, None)
    match effect:
        case Flash(sense="sight"):
            play.unmark(who, "blind")
        case Flash():
            play.emit(Befell(play.who(who), "sense returns", effect.sense))
        case Faltering() if {"stunned", "out"} & set(play.conditions(who)):
            with play.watching(who):
                play.emit(LapseSet(who, True))
                play.emit(Befell(play.who(who), "lapsed", private=True))
            hooks.call(Staple.switched, play, who)


def _timed(play: Play, *units: Unit) -> list[tuple[int, Effect, Duration]]:
    sheets = play.state.sheets
    return [
        (who, effect, effect.duration)
        for who in play.schedule.combatants
        for effect in sheets[who].effects
        if effect.duration and effect.duration.unit in units
    ]


def _still_on(play: Play, who: int, effect: Effect) -> bool:
    return any(effect is other for other in play.sheet(who).effects)


def segments_pass(play: Play, now: int, edition: Edition) -> None:
    """Ends or lands each effect that was due in a Segment before `now`."""
    if not play.state.any_effects():
        return
    while due := [timed for timed in _timed(play, Unit.CLOCK) if timed[2].count < now]:
        who, effect, _ = min(due, key=lambda timed: timed[2].count)
        _expire(play, who, effect, edition)
        noticing.tell(play)  # now, or its place would show whether a hidden go came next


def go_ends(play: Play, go: Go, edition: Edition) -> None:
    """Counts down the effects that are measured in goes.

    The goes of the hidden and the fallen are not counted, or the count would tell of them.
    """
    if not play.state.any_effects():
        return
    for who, effect, left in _timed(play, Unit.GOES, Unit.OWN_GOES):
        seen = not play.sheet(go.who).hidden and play.standing(go.who)
        if (go.who == who or (left.unit is Unit.GOES and seen)) and _still_on(play, who, effect):
            if left.count > 1:
                play.swap_effect(who, effect, replace(effect, duration=left.shorter()))
            elif isinstance(effect, Haymaker) and options.are_on(play.state.scene.options):
                # Its target may answer it, so it lands between this go and the next.
                play.swap_effect(who, effect, replace(effect, duration=Duration(left.unit, 0)))
            else:
                _expire(play, who, effect, edition)
