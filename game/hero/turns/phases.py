"""Who has a Phase in which Segment, and in what order."""

from collections.abc import Iterable

from ...core.play import Play
from ...core.ruleset.interfaces import Characteristics
from ...core.ruleset.workings import by_build
from ...core.sheet import Sheet
from ...core.state import Go
from ..powers.loadout import kit_of

CHART = (
    (),
    (7,),
    (6, 12),
    (4, 8, 12),
    (3, 6, 9, 12),
    (3, 5, 8, 10, 12),
    (2, 4, 6, 8, 10, 12),
    (2, 4, 6, 7, 9, 11, 12),
    (2, 3, 5, 6, 8, 9, 11, 12),
    (2, 3, 4, 6, 7, 8, 10, 11, 12),
    (2, 3, 4, 5, 6, 8, 9, 10, 11, 12),
    (2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12),
    (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12),
)
# The kinds of go that are not a character's own Phase.
DELAYED, NOW = "delayed", "now"

# A combatant's counters. A time is a count of Segments, in which the first Segment 12 is 12.
HALVES = "halves"  # of the present Phase, used
ACTED = "acted"  # the present Phase is spent
HOLDING = "holding"  # halves held
HELD_UNTIL = "held until"  # the time that they named for it, if any
RUN = "run"  # metres, in their latest Phase
LAST_ACTED = "last acted"
SPENT_UNTIL = "spent until"  # they have no Phase up to this time
ABORTED = "aborted"  # the time of the Phase that was given up
HASTE = "haste"  # DEX added for the order of their next Phase
AHEAD_OF = "ahead of "  # ends in the other's id


def time_of(turn: int, segment: int) -> int:
    """Numbers a Segment from the start of the fight."""
    return 12 * (turn - 1) + segment


def segment_of(time: int) -> int:
    """Gives the Segment, 1 to 12, of such a number."""
    return (time - 1) % 12 + 1


def clock(play: Play) -> int:
    """Gives the current Segment, numbered from the start of the fight."""
    return play.schedule.counters.get("clock", 0)


def clock_for(play: Play, who: int) -> int:
    """Gives the time as `who` knows it, which stands still while someone hidden is up."""
    up = play.schedule.up
    in_the_dark = up is not None and play.sheet(up).hidden and not play.sheet(who).hidden
    return play.schedule.counters.get("shown", 0) if in_the_dark else clock(play)


@by_build
def _quickness(sheet: Sheet, sheets: Characteristics) -> tuple[int, int]:
    """Gives SPD, and the DEX that sets the order."""
    stats, running = sheets.full(sheet), kit_of(sheet).running.values()
    return max(0, min(12, stats["SPD"])), stats["DEX"] + sum(p.reflexes for p in running)


def _speed(play: Play, who: int) -> int:
    return _quickness(play.sheet(who), play.rules.sheets)[0]


def _reflexes(play: Play, who: int) -> int:
    return _quickness(play.sheet(who), play.rules.sheets)[1] + play.counter(who, HASTE)


def _next_at(speed: int, time: int) -> int | None:
    return next((t for t in range(time + 1, time + 13) if segment_of(t) in CHART[speed]), None)


def next_phase(play: Play, who: int) -> int | None:
    """Gives the time of a character's next Phase, or None at SPD 0."""
    own = next((go for go in play.waiting if go.who == who and not go.kind), None)
    if own:
        return time_of(play.schedule.turn, own.tick)
    end = max(time_of(play.schedule.turn, 12), play.counter(who, SPENT_UNTIL))
    return _next_at(_speed(play, who), end)


def after(play: Play, who: int, time: int) -> list[Go]:
    """Lists a character's Phases in this Turn that are later than `time`."""
    time, turn = max(time, play.counter(who, SPENT_UNTIL)), play.schedule.turn
    return [Go(who, s) for s in CHART[_speed(play, who)] if time_of(turn, s) > time]


def give_up(play: Play, who: int, time: int) -> None:
    """Takes away a character's Phase at that time."""
    play.count(who, **{SPENT_UNTIL: time})
    turn = play.schedule.turn
    play.set_waiting(
        go for go in play.waiting if go.who != who or go.kind or time_of(turn, go.tick) > time
    )


def take_note(play: Play, who: int) -> None:
    """Remembers what the queue was made from."""
    play.count(who, speed=_speed(play, who), reflexes=_reflexes(play, who))


def _move_ahead(goes: list[Go], who: int, other: int) -> None:
    own, theirs = (next((g for g in goes if g.who == w and not g.kind), None) for w in (who, other))
    if own and theirs and own.tick == theirs.tick and goes.index(theirs) < goes.index(own):
        goes.remove(own)
        goes.insert(goes.index(theirs), own)


def in_order(play: Play, goes: Iterable[Go]) -> list[Go]:
    """Sorts goes by Segment, DEX and joining order. A Block, or awe, may put one ahead."""
    combatants = play.schedule.combatants
    joined = {who: place for place, who in enumerate(combatants)}

    def rank(go: Go) -> tuple[int, ...]:
        if go.kind == NOW:
            return (0,)  # right after the current go, in the order asked
        return (1, go.tick, -play.counter(go.who, "reflexes"), joined[go.who])

    ordered = sorted(goes, key=rank)
    for who, combatant in combatants.items():
        for key in combatant.counters:
            if key.startswith(AHEAD_OF):
                _move_ahead(ordered, who, int(key.removeprefix(AHEAD_OF)))
    return ordered


def reorder(play: Play) -> None:
    """Sorts the waiting goes again."""
    play.set_waiting(in_order(play, play.waiting))


def forget_precedence(play: Play, who: int) -> None:
    """Forgets whom a character was ahead of or behind, as a Phase of theirs has come."""
    ahead = f"{AHEAD_OF}{who}"
    for other, combatant in play.schedule.combatants.items():
        if other == who:
            play.forget(who, AHEAD_OF)
        elif ahead in combatant.counters:
            play.count(other, **{ahead: 0})


def follow_changes(play: Play) -> None:
    """Moves the Phases of anyone whose SPD or DEX has changed.

    After a change of SPD they wait until both the old and the new would have had a Phase.
    """
    sheets, rules = play.state.sheets, play.rules.sheets
    for who, combatant in play.schedule.combatants.items():
        counters, (new, dex) = combatant.counters, _quickness(sheets[who], rules)
        old = counters.get("speed", 0)
        if old == new and counters.get("reflexes", 0) == dex + counters.get(HASTE, 0):
            continue
        goes = list(play.waiting)
        if old != new:
            now = clock(play)
            due = next_phase(play, who) == now  # one in this very Segment is not yet used
            both = max(_next_at(speed, now - due) or 0 for speed in (old, new))
            play.count(who, **{SPENT_UNTIL: max(both - 1, play.counter(who, SPENT_UNTIL))})
            goes = [go for go in goes if go.who != who or go.kind] + after(play, who, now - due)
        take_note(play, who)
        play.set_waiting(in_order(play, goes))
