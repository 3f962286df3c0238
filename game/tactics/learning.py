"""Keeps each smart side's memory. It is given events only as a player of that side is told them."""

from collections.abc import Mapping
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from ..core.event import Bookkeeping, Event, Viewer, Who
from ..core.play import Play
from ..core.schedule_events import TurnBegan
from ..core.sheet import BYSTANDER, SMART, Sheet
from ..core.state import Encounter
from .briefing import Look
from .memory import REMEMBERED, STRANGER, Dossier, Reason, Wound


class Learned(Bookkeeping, tag="Learned", frozen=True):
    """Sets some of a side's dossiers."""

    side: int
    dossiers: dict[int, Dossier]

    def apply(self, state: Encounter) -> Encounter:
        memories = state.schedule.memories
        memory = memories.get(self.side, {}) | self.dossiers
        return state.with_schedule(memories=memories | {self.side: memory})


class Reasoned(Bookkeeping, tag="Reasoned", frozen=True):
    """Keeps why smart tactics made their latest choice, for `+npc/why`."""

    who: int
    reason: Reason

    def apply(self, state: Encounter) -> Encounter:
        return state.with_schedule(reasons=state.schedule.reasons | {self.who: self.reason})


class Notebook(Struct):
    """A side's memory while a rule set adds to it."""

    turn: int
    ours: Mapping[int, Sheet]
    looks: Mapping[int, Look]  # of the events' targets, as they were beforehand
    before: Mapping[int, Dossier]
    changed: dict[int, Dossier] = {}

    def of(self, who: int) -> Dossier:
        """Gives what is known of someone."""
        return self.changed.get(who) or self.before.get(who, STRANGER)

    def note(self, who: int, **facts: object) -> None:
        """Notes facts of someone. Nothing is kept of an attacker who was not perceived."""
        if who and (after := replace(self.of(who), **facts)) != self.of(who):
            self.changed[who] = after

    def wound(self, who: int, kind: str, amount: int = 0, told: bool | None = None) -> None:
        """Notes dice that have landed on someone of another side."""
        if who not in self.ours:
            wounds = (*self.of(who).wounds, Wound(self.turn, kind, amount, told))
            self.note(who, wounds=wounds[-REMEMBERED:])

    def it_told(self, who: int) -> None:
        """Notes that the dice which have just landed on someone had their effect."""
        wounds = self.of(who).wounds
        if who in self.changed and wounds and wounds[-1].told is False:
            self.note(who, wounds=(*wounds[:-1], replace(wounds[-1], told=True)))


def usually(old: int | None, new: float) -> int:
    """Gives a running average in which the latest counts for half."""
    return round(new if old is None else (old + new) / 2)


_is_among = cache(issubclass)  # which is slow for classes with a metaclass, as events are


def take_in(play: Play, before: Encounter) -> None:
    """Lets each side that has someone smart on it learn from the events of one intent."""
    state, smart = play.state, play.rules.smart
    if not (thinkers := [who for who, sheet in state.sheets.items() if sheet.tactics == SMART]):
        return
    # Each is dated as it happened: where the intent ends may depend on someone hidden.
    turn, by_turn = before.schedule.turn, dict[int, list[Event]]()
    for event in play.events:
        if type(event) is TurnBegan:
            turn = event.turn
        elif _is_among(type(event), smart.learns_from):
            by_turn.setdefault(turn, []).append(event)
    for turn, events in by_turn.items():
        _learn(play, before, thinkers, turn, events)


def _learn(
    play: Play, before: Encounter, thinkers: list[int], turn: int, events: list[Event]
) -> None:
    state, combatants = play.state, play.schedule.combatants
    for side in dict.fromkeys(combatants[who].side for who in thinkers if who in combatants):
        ours = {
            who: sheet
            for who, combatant in combatants.items()
            if combatant.side == side
            if not ((sheet := state.sheets[who]).hidden or BYSTANDER in sheet.conditions)
        }
        viewer = Viewer(frozenset(ours))
        seen = [each for event in events if (each := event.seen_by(viewer))]
        targets = (getattr(event, "target", None) for event in seen)
        looks = {
            who.id: Look.of(before, play.rules, who.id)
            for who in targets
            if isinstance(who, Who) and who.id not in ours
            if viewer.sees(who) and before.fighting(who.id)
        }
        notebook = Notebook(turn, ours, looks, state.schedule.memories.get(side, {}))
        play.rules.smart.learn(notebook, seen)
        if notebook.changed:
            play.emit(Learned(side, notebook.changed))
