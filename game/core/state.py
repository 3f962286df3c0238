"""How things stand: the schedule of an encounter and the sheets at the table."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import force_setattr, replace

from ..board.plan import Board
from ..tactics.memory import Dossier, Reason
from .breakable import Breakable
from .effects import Ongoing, format1
from .gear import Item
from .intents import Attack
from .ruleset.perception import Unseen, unseen_in
from .sheet import Sheet


class Go(Struct, frozen=True, array_like=True):
    who: int
    tick: int
    kind: str = ""  # a scheduler's mark for a go that is not the ordinary one, such as "last"


class Combatant(Struct, frozen=True, omit_defaults=True):
    side: int
    counters: dict[str, int] = {}  # a rule set's own, for the length of the encounter


class Declaration(Struct, frozen=True, omit_defaults=True):
    """An attack that is announced, and not yet rolled."""

    attack: Attack
    name: str = ""  # of its power or maneuver
    asked: tuple[int, ...] = ()  # the targets who have yet to answer
    answered: tuple[int, ...] = ()
    clear: tuple[int, ...] = ()  # the targets who have got out of its way
    first: tuple[int, ...] = ()  # those whose held actions are still to come before it
    interrupted: bool = False  # a held action has been let in
    set_aside: Go | None = None  # the attacker's go, while it is interrupted
    wound_up: bool = False  # it was made earlier, and lands between goes


class Schedule(Struct, frozen=True, kw_only=True, omit_defaults=True):
    running: bool = False
    rules: str = ""  # whose counters and kinds of go these are
    combatants: dict[int, Combatant] = {}  # in joining order
    departed: tuple[int, ...] = ()  # those who have left, or been removed
    turn: int = 0
    queue: tuple[Go, ...] = ()  # the goes left in this TURN, the current one first
    begun: bool = False  # whether the first of the queue is up
    goes: int = 0  # how many have begun, so that a timer can tell one from the next
    shown_tick: int | None = None  # the last TICK of anyone who was not hidden
    hazards: tuple[Ongoing, ...] = ()
    counters: dict[str, int] = {}  # a rule set's own, such as the TN
    timer: int = 0  # seconds for a go, or 0 for no limit
    paused: bool = False
    free_for_all: bool = False
    decided: bool = False  # the referee has been told that one side is left
    contested: bool = False  # two sides are standing, of those who are not hidden
    idle_turns: int = 0  # TURNs begun since a person last had a go
    stalled: bool = False  # nothing automatic happens until the referee says so
    declared: tuple[Declaration, ...] = ()  # each after the first is part of an interrupt
    memories: dict[int, dict[int, Dossier]] = {}  # of each side that has someone smart on it
    reasons: dict[int, Reason] = {}  # for the latest deed that smart tactics chose for each
    entrusted: int | None = None  # the number of a go that the referee has left to smart tactics

    def __post_init__(self) -> None:
        """Turns deprecated, untyped hazards into today's."""
        if self.hazards and not all(isinstance(hazard, Ongoing) for hazard in self.hazards):
            force_setattr(self, "hazards", format1().all_typed(self.hazards))

    @property
    def go(self) -> Go | None:
        return self.queue[0] if self.begun else None

    @property
    def up(self) -> int | None:
        return self.queue[0].who if self.begun else None

    @property
    def left_to_tactics(self) -> bool:
        """Whether the referee has left the present go to smart tactics."""
        return self.begun and self.entrusted == self.goes

    @property
    def incoming(self) -> Declaration | None:
        """The declared attack that holds up play. There is none during a held action's go."""
        if not self.declared or (self.begun and self.declared[-1].interrupted):
            return None
        return self.declared[-1]

    @property
    def asked(self) -> tuple[int, ...]:
        """Those whose answers are awaited."""
        return self.declared[-1].asked if self.declared else ()


class Scene(Struct, frozen=True, kw_only=True):
    """What the world tells the rules at each command. It is never stored or undone."""

    options: dict[str, str]  # every option in force, defaults included
    absent: frozenset[int] = frozenset()
    refereed: bool = False  # a referee is in the room
    solo: bool = False  # the encounter ends when one side is left
    # Gives the deed that a line of someone's orders is, by a referee's word or not; or refuses.
    read_order: Callable[[int, str, bool], Any] | None = None


class Encounter(Struct, frozen=True, kw_only=True):
    """Outside a fight the schedule is not running, and the sheets are those a command names."""

    scene: Scene
    schedule: Schedule = Schedule()
    sheets: dict[int, Sheet] = {}
    tally: dict[str, int] = {}  # the realm's own counters, such as Twist points
    floor: dict[int, Item] = {}  # what lies in the room, in the order dropped
    board: Board | None = None  # the room's map. Everyone on it has a sheet here
    scenery: dict[str, Breakable] = {}  # what there is to break in the room, by name

    def fighting(self, who: int) -> bool:
        return self.schedule.running and who in self.schedule.combatants

    @property
    def orders_due(self) -> bool:
        """Whether whoever is up has orders to carry out in this go."""
        if self.scene.read_order is None or (up := self.schedule.up) is None:
            return False
        orders = self.sheets[up].orders
        return bool(orders) and orders[-1].not_in != self.schedule.goes

    def counter(self, who: int, name: str) -> int:
        combatant = self.schedule.combatants.get(who)
        return combatant.counters.get(name, 0) if combatant else 0

    @property
    def unseen(self) -> Mapping[int, Unseen]:
        """Each character in a fight whom someone does not perceive, though they are not hidden."""
        return unseen_in(self) if self.schedule.running else {}

    def knows_of(self, observer: int, who: int) -> bool:
        """Whether one character knows that another is there. `Viewer.knows_of` is for a reader."""
        return observer == who or not self.sheets[who].hidden

    def perceives(self, observer: int, who: int) -> bool:
        """Whether one character can follow what another does. `Viewer.sees` is for a reader."""
        if observer == who or self.sheets[who].hidden:
            return observer == who
        unseen = self.unseen.get(who)
        return not (unseen and unseen.hides_from((observer,)))

    def in_plain_view(self, who: int) -> bool:
        """Whether all perceive a character. The hidden do not count, which would give them away."""
        if unseen := self.unseen.get(who):
            missing = (other for other in unseen.by if other in self.sheets)
            if unseen.by_onlookers or not all(self.sheets[other].hidden for other in missing):
                return False
        return not self.sheets[who].hidden

    def foes(self, who: int) -> list[int]:
        """Those of other sides that `who` knows of, in joining order."""
        combatants, sheets = self.schedule.combatants, self.sheets
        side = combatants[who].side
        return [
            other
            for other, combatant in combatants.items()
            if combatant.side != side and not (sheets[other].hidden or sheets[other].bystander)
        ]

    def any_effects(self) -> bool:
        """Whether anyone at the table has an effect. Most searches for one can stop at this."""
        for sheet in self.sheets.values():  # noqa: SIM110 (a generator costs three times as much)
            if sheet.effects:
                return True
        return False

    def with_schedule(self, **changes: object) -> "Encounter":
        return replace(self, schedule=replace(self.schedule, **changes))

    def with_sheet(self, who: int, **changes: object) -> "Encounter":
        return replace(self, sheets=self.sheets | {who: self.sheets[who].with_fields(changes)})

    def with_sheets(self, sheets: dict[int, Sheet]) -> "Encounter":
        return replace(self, sheets=self.sheets | sheets)


def counted(counters: dict[str, int], values: dict[str, int]) -> dict[str, int]:
    """Gives the counters with these values set. One at 0 is not kept."""
    merged = counters | values
    return merged if all(merged.values()) else {n: value for n, value in merged.items() if value}
