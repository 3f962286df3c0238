"""Delaying an action to a lower TICK, or holding it."""

from ..core.intents import Delay, Now
from ..core.play import Play
from ..core.schedule_events import Passed
from ..core.state import Go
from ..moves import flow
from ..refusal import Refusal
from .events import Delayed, DelayLost, SteppedIn
from .initiative import DELAYED, LAST, NOW, in_order


def _next_own_tick(play: Play, who: int) -> int | None:
    return next((go.tick for go in play.waiting if go.who == who and not go.kind), None)


def delay(play: Play, intent: Delay) -> None:
    """`+delay`: moves the go to a lower TICK, or holds the action."""
    go, who, tick = play.schedule.queue[0], intent.who, intent.tick
    if go.kind == LAST:
        raise Refusal("rule", "A last go cannot be delayed again. Act now, or type +done.")
    if play.counter(who, "acted"):
        raise Refusal(
            "rule", "The action of this TICK is spent: nothing is left to delay. Type +done."
        )
    if tick is None:
        play.count(who, holding=1)
        play.emit(Delayed(play.who(who)))
    elif not 0 < tick < go.tick:
        lower = f"a TICK from {go.tick - 1} down to 1, or " if go.tick > 1 else ""
        raise Refusal("rule", f"It is TICK {go.tick}. Give {lower}no TICK to hold the action.")
    else:
        own = _next_own_tick(play, who)
        play.set_waiting(in_order(play, (*play.waiting, Go(who, tick, DELAYED))))
        play.emit(Delayed(play.who(who), tick, lost_at=own if own and own >= tick else None))
    flow.end_go(play)


def hold(play: Play, go: Go) -> None:
    """Holds the action of someone whose time ran out, or passes if there is none to hold."""
    if go.kind == LAST or play.counter(go.who, "acted"):
        play.emit(Passed(play.who(go.who), "time"))
    else:
        play.count(go.who, holding=1)
        play.emit(Delayed(play.who(go.who), forced=True))


def _delayed(play: Play, who: int) -> list[Go]:
    return [go for go in play.waiting if go.who == who and go.kind == DELAYED]


def require_held(play: Play, who: int) -> int:
    """Gives the TICK on which their held action would go, or refuses."""
    name = play.sheet(who).name
    if not (play.counter(who, "holding") or _delayed(play, who)):
        raise Refusal("rule", f"{name} is holding no action. Type +delay on your go to hold one.")
    if not play.standing(who) or "stunned" in play.conditions(who):
        raise Refusal("rule", f"{name} is in no state to use a held action.")
    current = play.schedule.go
    # The TICK of someone hidden must not show through the go of someone who is not.
    tick = current.tick if current and play.sheet(who).hidden else play.schedule.shown_tick or 0
    if tick == _next_own_tick(play, who):
        raise Refusal("rule", f"{name} has a go of their own on this TICK, and may act only once.")
    return tick


def now(play: Play, intent: Now) -> None:
    """`+now`: puts a held or delayed action right after the current go."""
    who = intent.who
    tick, delayed = require_held(play, who), _delayed(play, who)
    play.count(who, holding=0)
    others = (go for go in play.waiting if go not in delayed)
    play.set_waiting(in_order(play, (*others, Go(who, tick, NOW))))
    play.emit(SteppedIn(play.who(who)))


def lose(play: Play, who: int) -> None:
    """Drops a character's held or delayed action, as their own next TICK has come."""
    put_off = [go for go in play.waiting if go.kind and go.who == who]
    if put_off or play.counter(who, "holding"):
        play.count(who, holding=0)
        play.set_waiting(go for go in play.waiting if go not in put_off)
        play.emit(DelayLost(play.who(who)))


def last_goes(play: Play) -> None:
    """Gives everyone who still holds an action a last go at the end of the TURN."""
    holders = [who for who in play.schedule.combatants if play.counter(who, "holding")]
    for who in holders:
        play.count(who, holding=0)
    play.set_waiting(in_order(play, (Go(who, 0, LAST) for who in holders)))
