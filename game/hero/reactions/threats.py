"""What its targets can tell of an attack that is coming, and when a Haymaker is."""

from ...core.duration import Unit
from ...core.intents import Attack
from ...core.play import Play
from ...core.schedule_events import Counted, TickShown
from ..attacks import attack as attacks
from ..attacks import several_powers
from ..attacks.profile import Blow
from ..edition import Edition
from ..effects import expiry
from ..effects.kinds import Cover, Haymaker
from ..turns import phases


def blow_of(play: Play, attack: Attack, edition: Edition) -> Blow:
    """Works out what an attack is made with, or refuses."""
    return attacks.read_blow(play, attack.who, attack.words, edition)


def several_swings(play: Play, attack: Attack, edition: Edition) -> list[tuple[int, Blow]]:
    """Gives the target and the blow of each swing, if they are made with several powers."""
    first = blow_of(play, attack, edition)
    each, blows = several_powers.swings_of(play, attack, first, edition)
    return list(zip(each.targets, blows, strict=True)) if blows else []


def is_sudden(play: Play, attack: Attack, edition: Edition) -> bool:
    """A Haymaker is answered as it lands, and a Cover was answered when it was made."""
    blow = blow_of(play, attack, edition)
    cover = play.sheet(attack.who).effect(Cover)
    covered = cover and (attack.targets, blow.source) == ((cover.target,), cover.power)
    covered = covered and not several_swings(play, attack, edition)
    winds_up = "haymaker" in blow.orders.maneuver.does
    return not (covered or winds_up or attacks.needs_no_roll(attack, blow))


def _is_due(play: Play, who: int, haymaker: Haymaker) -> bool:
    left, queue = haymaker.duration, play.schedule.queue
    if left and left.unit is Unit.CLOCK:
        return left.count < phases.time_of(play.schedule.turn, queue[0].tick if queue else 13)
    own_go_is_next = bool(queue) and queue[0].who == who and not queue[0].kind
    return own_go_is_next or not (left and left.count)


def due_haymaker(play: Play, edition: Edition) -> Attack | None:
    """Gives the first Haymaker that lands before the next go, and moves the clock on to it."""
    if not play.state.any_effects():
        return None
    wound_up = ((who, play.sheet(who).effect(Haymaker)) for who in play.schedule.combatants)
    due = [(who, each) for who, each in wound_up if each and _is_due(play, who, each)]
    if not due:
        return None
    who, haymaker = min(due, key=lambda pair: pair[1].duration.count if pair[1].duration else 0)
    left = haymaker.duration
    if left and left.unit is Unit.CLOCK and left.count > phases.clock(play):
        expiry.segments_pass(play, left.count, edition)
        play.emit(Counted(None, {"clock": left.count}))
        if not play.sheet(who).hidden:
            play.emit(Counted(None, {"shown": left.count}))
            play.emit(TickShown(phases.segment_of(left.count)))
    targets = (haymaker.target,) * play.state.fighting(haymaker.target)
    return Attack(who=who, targets=targets, words=haymaker.declared, verdict=haymaker.verdict)
