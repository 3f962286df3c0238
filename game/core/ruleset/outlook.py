"""What an automatic NPC has to go by: its own sheet, its choices, and what anyone can see."""

from collections.abc import Iterator
from functools import cached_property
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from ...board import whereabouts
from ...board.attacks import aiming
from ...board.cells import Distance, metres_between
from ...board.geometry import sight
from ...board.movement import approach
from ...board.plan import Board
from ...refusal import Refusal, passes
from ...rolling.dice import Dice
from ..intents import Attack, Deed, Done, Intent
from ..play import Play
from ..state import Encounter, Schedule
from .choices import Choice, on_go
from .interfaces import DOWN

_FOES_TRIED = 2  # for a way to them: each costs a search of the map


class Foe(Struct, frozen=True):
    """An opponent, with no number from their sheet."""

    id: int
    conditions: tuple[str, ...]  # none are known of one who is not perceived
    perceived: bool = True

    @property
    def standing(self) -> bool:
        return DOWN.isdisjoint(self.conditions)


class Outlook:
    """The filtered view that tactics get in place of the state."""

    def __init__(self, play: Play, who: int) -> None:
        self._play, board = play, play.state.board
        self.who = who
        self.sheet = play.sheet(who)
        # The map, if there is one, with only the places that it knows.
        self.board = board and Board(board.plan, whereabouts.known_to(play.state, who))
        # A map may take some of these away. Without one, they spare most goes the whole list.
        self._usual = () if board else play.rules.scheduler.offers(play, who)

    @cached_property
    def choices(self) -> tuple[Choice, ...]:
        """All that it may do on this go."""
        return on_go(self._play, self.who)

    def may(self, kind: type[Deed], words: str | None = None) -> bool:
        """Whether that kind of deed is among its choices."""
        for choice in self._usual:
            if choice.kind is kind and words in (None, choice.words):
                return True
        return any(c.kind is kind and words in (None, c.words) for c in self.choices)

    def foes(self) -> Iterator[Foe]:
        """Yields the opponents that it knows of: those it perceives first, in joining order."""
        play, who = self._play, self.who
        foes = play.state.foes(who)
        unseen = [f for f in foes if not play.state.perceives(who, f)] if play.state.unseen else ()
        for foe in foes:
            if foe not in unseen:
                yield Foe(foe, play.conditions(foe))
        for foe in unseen:
            yield Foe(foe, (), perceived=False)

    def walled_off(self, foe: Foe) -> bool:
        """Whether a Barrier or the like stands between it and a foe that it perceives."""
        if not (things := self._play.state.scenery.values()):
            return False
        return any(thing.raised and thing.raised.parts(self.who, foe.id) for thing in things)

    def friends(self) -> list[int]:
        """Lists the others whom it perceives and would not hurt: its side, and bystanders."""
        state, foes = self._play.state, self._play.state.foes(self.who)
        others = (who for who in state.schedule.combatants if who != self.who and who not in foes)
        return [who for who in others if state.perceives(self.who, who)]

    def distance(self, other: int) -> Distance | None:
        """Measures to someone whose place on the map it knows."""
        if not (self.board and (place := self.board.places.get(other))):
            return None
        plan, own = self.board.plan, self.board.places[self.who]
        clear, near = sight.clear(plan, own, place), sight.in_reach(plan, own, place)
        return Distance(self._play.sheet(other).name, metres_between(own, place), clear, near)

    def nearest(self) -> list[Foe]:
        """Lists the standing foes on its map: those with a clear line first, then by distance."""
        found = ((foe, self.distance(foe.id)) for foe in self.foes() if foe.standing)
        ranks = {foe: (not far.clear, far.metres) for foe, far in found if far}
        return sorted(ranks, key=ranks.__getitem__)

    def allows(self, deed: Deed) -> bool:
        """Whether the rules would take an attack or the like, as a player learns by trying it."""
        play = self._play
        trial = Play(play.state, play.rules, Dice(Random(0)))
        own = self.board and self.board.places[self.who]
        if isinstance(deed, Attack) and own and not passes(aiming.aim, play, deed, own):
            return False  # which is the quick way to most refusals
        return passes(play.rules.combat.moves[type(deed)], trial, deed)

    def caught_by(self, attack: Attack) -> list[int]:
        """Lists those on its map whom an area attack would catch, itself among them."""
        play, places = self._play, self.board.places if self.board else {}
        try:
            shot = aiming.aim(play, attack, places.get(self.who))
        except Refusal:
            return []
        return [who for who in aiming.caught(play, attack, shot) if who in places] if shot else []

    def step_in(self, foe: Foe) -> Deed | None:
        """Gives a move that brings a foe on its map into reach, and leaves time to attack."""
        return self._if_open(approach.step_in(self._play, self.who, foe.id))

    def advance(self) -> Deed:
        """Gives the next move or door towards one of the nearest foes, or in search of any."""
        play, who, foes = self._play, self.who, self.nearest()
        deeds = (approach.close_in(play, who, foe.id) for foe in foes[:_FOES_TRIED])
        deed = next(filter(None, deeds), None) if foes else approach.search(play, who)
        return self._if_open(deed) or Done(who=who)

    def _if_open(self, deed: Deed | None) -> Deed | None:
        return deed if deed and self.may(type(deed)) else None

    def dropped(self) -> list[str]:
        """Names the things on the floor that are its own, or that it was the last to hold."""
        floor = self._play.state.floor.values()
        return [item.name for item in floor if item.was_with(self.who)] if floor else []

    def alone(self) -> Play:
        """Gives a play in which only this character is, to ask the rules what they could do."""
        play, who, whole = self._play, self.who, self._play.schedule
        own_go = bool(whole.queue) and whole.queue[0].who == who
        schedule = Schedule(
            running=whole.running,
            rules=whole.rules,
            combatants={who: whole.combatants[who]},
            turn=whole.turn,
            queue=whole.queue[:1] if own_go else (),
            begun=own_go and whole.begun,
        )
        scene = play.state.scene
        scene = replace(scene, absent=frozenset()) if scene.absent else scene
        state = Encounter(scene=scene, schedule=schedule, sheets={who: self.sheet})
        return Play(state, play.rules, play.dice)


def next_move(play: Play, who: int) -> Intent:
    """Asks the rule set's tactics what an automatic NPC does. It passes if that is no choice."""
    if play.rules.tactics is None:
        return play.rules.combat.tactics(play, who)
    outlook = Outlook(play, who)
    deed = play.rules.tactics(outlook)
    return deed if outlook.may(type(deed)) else Done(who=who)
