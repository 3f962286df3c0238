"""Playing a matchup, and counting what came of it."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from random import Random

from msgspec import Struct, field

from ..core.event import Event
from ..core.intents import Next
from ..core.schedule_events import Decided, Ended
from ..core.state import Encounter
from ..history import steps
from ..kernel import played
from ..rolling.dice import Dice
from ..rulesets import rules_of
from .matchup import Matchup


class Tally(Struct):
    """Whole numbers only, so that tallies add up to the same in any order."""

    wins: dict[int, int] = field(default_factory=dict)  # by the side's place in the matchup
    lengths: dict[int, int] = field(default_factory=dict)  # by TURNs
    down: dict[int, int] = field(default_factory=dict)  # by combatant, when the fight ended
    dead: dict[int, int] = field(default_factory=dict)
    unfinished: int = 0

    @property
    def runs(self) -> int:
        return sum(self.lengths.values())

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            _added(self.wins, other.wins),
            _added(self.lengths, other.lengths),
            _added(self.down, other.down),
            _added(self.dead, other.dead),
            self.unfinished + other.unfinished,
        )


def _added(counts: dict[int, int], more: dict[int, int]) -> Counter[int]:
    total = Counter(counts)
    for key, count in more.items():
        total[key] += count
    return total


def fight_many(matchup: Matchup, seed: int, runs: Iterable[int]) -> Tally:
    """Plays these runs, and adds up their results."""
    return sum((fight(matchup, seed, run) for run in runs), Tally())


def fight(matchup: Matchup, seed: int, run: int) -> Tally:
    """Plays one run. It has dice of its own, so any process gives the same result."""
    first = max(1, matchup.state.schedule.turn)
    state, events = _play(matchup, Dice(Random(f"{seed}/{run}")), first + matchup.turns)
    sheets = rules_of(state.scene).sheets
    everyone = [who for side in matchup.sides for who in side.members]
    if state.schedule.running:
        standing = {who for who in everyone if sheets.standing(state.sheets[who])}
        winners, length = [], matchup.turns
    else:
        # The end of a fight lifts its effects, so the events say who stood, not the sheets.
        standing = {who.id for e in events if type(e) is Decided for who in e.standing}
        winners = [n for n, side in enumerate(matchup.sides) if standing.intersection(side.members)]
        last = next(e.turn for e in reversed(events) if type(e) is Ended)
        length = min(last - first + 1, matchup.turns)
    return Tally(
        wins=dict.fromkeys(winners, 1),
        lengths={length: 1},
        down={who: 1 for who in everyone if who not in standing},
        dead={who: 1 for who in everyone if "dead" in sheets.conditions(state.sheets[who])},
        unfinished=int(state.schedule.running),
    )


def _play(matchup: Matchup, dice: Dice, too_late: int) -> tuple[Encounter, list[Event]]:
    """The last state, and the events of its last stretch."""
    state, events = matchup.state, []
    for intent in (matchup.start, *matchup.hazards):
        if intent and (intent is matchup.start or state.schedule.running):
            play = played(state, intent, dice)
            state, events = play.state, play.events
    state, taken = steps.carry_on(state, dice, patched=False)
    # With no person in it a fight stalls at each new TURN, which is when we look at the limit.
    while state.schedule.running and state.schedule.turn < too_late:
        state, taken = steps.run(state, Next(), dice, patched=False)
    return state, [*events, *chain.from_iterable(step.events for step in taken)]
