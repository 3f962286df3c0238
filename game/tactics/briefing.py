"""All that smart tactics know. Nothing in a briefing leads back to the real state of the fight.

In its `play` the hidden and the unseen are absent, and everyone of another side is a stand-in with
a name, the conditions that anyone can see, and no numbers.
"""

from collections.abc import Mapping
from functools import lru_cache
from random import Random

from msgspec import Struct

from ..board import whereabouts
from ..board.plan import Board
from ..core.breakable import Breakable
from ..core.intents import Deed
from ..core.play import Play
from ..core.ruleset.choices import Choice
from ..core.ruleset.interfaces import DOWN, RuleSet
from ..core.sheet import BYSTANDER, Sheet
from ..core.state import Combatant, Encounter, Scene, Schedule
from ..rolling.dice import Dice
from ..text.names import fold
from . import tempers
from .memory import STRANGER, Dossier, Reason
from .tempers import Temper

NO_DICE = Dice(Random(0))  # tactics roll nothing


class Look(Struct, frozen=True):
    """How someone looks to anyone who perceives them."""

    conditions: tuple[str, ...] = ()
    signs: tuple[str, ...] = ()  # the names of their maneuvers, and of what has hold of them

    @classmethod
    def of(cls, state: Encounter, rules: RuleSet, who: int) -> "Look":
        """Gives what `+enc` shows a stranger, less any effect that names a third character."""
        sheet = state.sheets[who]
        signs = rules.scheduler.marks(state, who)
        if sheet.effects:
            signs += tuple(e.name for e in sheet.effects if e.IN_SIGHT and e.source is None)
        return cls(rules.sheets.conditions(sheet), signs)


class Opponent(Struct, frozen=True):
    """A foe who is seen standing."""

    id: int
    name: str
    look: Look
    dossier: Dossier
    walled_off: bool = False


class Briefing(Struct, frozen=True, kw_only=True):
    """What one character has to go by."""

    who: int
    play: Play
    choices: tuple[Choice, ...]
    foes: tuple[Opponent, ...]
    friends: tuple[int, ...]  # the rest of their side whom they perceive, down or not
    dossier: Dossier  # their own
    dropped: tuple[str, ...]  # things on the floor that are theirs

    @property
    def sheet(self) -> Sheet:
        return self.play.state.sheets[self.who]

    @property
    def temper(self) -> Temper:
        return Temper.of(self.sheet)

    @property
    def ward(self) -> int | None:
        """Whom they guard, if that one is in sight."""
        if not (name := tempers.ward_of(self.sheet)):
            return None
        sheets = self.play.state.sheets.items()
        return next((w for w, s in sheets if w != self.who and fold(s.name) == fold(name)), None)

    def may(self, kind: type[Deed], words: str | None = None) -> bool:
        """Whether that kind of deed is among their choices."""
        return any(c.kind is kind and words in (None, c.words) for c in self.choices)


class Plan(Struct, frozen=True):
    """What smart tactics would do next."""

    deed: Deed
    reason: Reason
    then: Deed | None = None  # what it prepares for
    rival: Deed | None = None  # the next best


@lru_cache(maxsize=1024)
def _stand_in(name: str, conditions: tuple[str, ...]) -> Sheet:
    return Sheet(name=name, conditions=conditions)


def brief(play: Play, who: int, choices: tuple[Choice, ...]) -> Briefing:
    """Gathers what a combatant and their side know."""
    state, real = play.state, play.schedule
    side = real.combatants[who].side
    memory: Mapping[int, Dossier] = real.memories.get(side, {})
    walls = {
        name: Breakable(name=name, defense=0, body=1, raised=thing.raised)
        for name, thing in state.scenery.items()
        if thing.raised and not thing.broken
    }
    barriers = [wall.raised for wall in walls.values() if wall.raised]
    unseen, outsider = state.unseen, Combatant(side + 1)
    sheets, combatants, foes, friends = {}, {}, [], []
    for other, combatant in real.combatants.items():
        sheet = state.sheets[other]
        if other == who:
            sheets[other], combatants[other] = sheet, combatant
            continue
        if sheet.hidden or (other in unseen and not state.perceives(who, other)):
            continue
        if combatant.side == side and BYSTANDER not in sheet.conditions:
            sheets[other], combatants[other] = sheet, combatant
            friends.append(other)
            continue
        look = Look.of(state, play.rules, other)
        sheets[other], combatants[other] = _stand_in(sheet.name, look.conditions), outsider
        if DOWN.isdisjoint(look.conditions) and not sheet.bystander:
            walled = bool(barriers) and any(each.parts(who, other) for each in barriers)
            foes.append(Opponent(other, sheet.name, look, memory.get(other, STRANGER), walled))
    board = None
    if state.board:
        places = whereabouts.known_to(state, who).items()
        board = Board(state.board.plan, {w: place for w, place in places if w in sheets})
    schedule = Schedule(
        running=True,
        rules=real.rules,
        combatants=combatants,
        turn=real.turn,
        queue=real.queue[:1] if real.up == who else (),
        begun=real.up == who,
        goes=real.goes,
        counters=play.rules.combat.facts(state),  # those that the whole table knows
    )
    scene = Scene(options=state.scene.options)
    known = Encounter(scene=scene, schedule=schedule, sheets=sheets, board=board, scenery=walls)
    return Briefing(
        who=who,
        play=Play(known, play.rules, NO_DICE),
        choices=choices,
        foes=tuple(foes),
        friends=tuple(friends),
        dossier=memory.get(who, STRANGER),
        dropped=tuple(item.name for item in state.floor.values() if item.was_with(who)),
    )
