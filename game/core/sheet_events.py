"""What can happen to a sheet."""

from typing import Self

from msgspec import Struct
from msgspec.structs import asdict, replace

from . import effects as kinds
from .buying.definitions import Understanding
from .buying.purchase import Purchase
from .effects import Boost, Ongoing
from .event import Audience, Bookkeeping, Event, Who
from .sheet import UNASSIGNED, Levels, Orders, PowerState, Sheet
from .state import Encounter, counted


class StatsSet(Event, tag="StatsSet", frozen=True):
    AUDIENCE = "owner"
    who: Who
    stats: dict[str, int] = {}
    skills: dict[str, int] = {}
    unset: tuple[str, ...] = ()
    labels: dict[str, str] = {}  # the printed name of each stat whose key is not that

    def apply(self, state: Encounter) -> Encounter:
        sheet = state.sheets[self.who.id]
        return state.with_sheet(
            self.who.id,
            stats={k: v for k, v in (sheet.stats | self.stats).items() if k not in self.unset},
            skills={k: v for k, v in (sheet.skills | self.skills).items() if k not in self.unset},
        )


class Rewrite(Struct, frozen=True, omit_defaults=True):
    """Changes to what a sheet has bought, by name. None takes something away."""

    stats: dict[str, int | None] = {}
    skills: dict[str, int | None] = {}
    powers: dict[str, str | None] = {}
    purchases: dict[str, Purchase | None] = {}
    old_prices: dict[str, str | None] = {}

    @classmethod
    def between(cls, before: Sheet, after: Sheet) -> Self:
        """Gives the changes that turn one sheet into another."""
        sides = ((getattr(before, f), getattr(after, f)) for f in cls.__struct_fields__)
        return cls(*({k: b.get(k) for k in a | b if a.get(k) != b.get(k)} for a, b in sides))

    def applied_to(self, sheet: Sheet) -> Sheet:
        """Gives a sheet with these changes. What is replaced keeps its place."""
        changed = {f: getattr(sheet, f) | new for f, new in asdict(self).items() if new}
        kept = {f: {k: v for k, v in d.items() if v is not None} for f, d in changed.items()}
        return replace(sheet, **kept)


class PowerSet(Event, tag="PowerSet", frozen=True):
    """A power, a perk or a complication was defined or removed."""

    AUDIENCE = "owner"
    who: Who
    name: str
    words: str | None = None  # as typed. None removes it
    rewrite: Rewrite | None = None  # all that it changes. Without one, only its words change
    understood: Understanding | None = None
    billed: bool = False  # the rules count its points towards a total

    def apply(self, state: Encounter) -> Encounter:
        if self.rewrite:
            sheet = self.rewrite.applied_to(state.sheets[self.who.id])
            return state.with_sheets({self.who.id: sheet})
        powers = state.sheets[self.who.id].powers | {self.name: self.words}
        return state.with_sheet(self.who.id, powers={k: v for k, v in powers.items() if v})


class Imported(Event, tag="Imported", frozen=True):
    """New numbers from a file. Wounds, conditions and spent charges stay."""

    AUDIENCE = "owner"
    FIELDS = ("stats", "skills", "powers", "purchases", "old_prices", "edition", "warnings")
    who: Who
    sheet: Sheet

    def apply(self, state: Encounter) -> Encounter:
        return state.with_sheet(self.who.id, **{f: getattr(self.sheet, f) for f in self.FIELDS})


class Flagged(Event, tag="Flagged", frozen=True):
    """One of a sheet's yes-or-no fields was set."""

    who: Who
    flag: str
    on: bool

    def audience(self) -> Audience:
        told_to_all = self.flag == "public" or (self.flag, self.on) == ("hidden", False)
        return "table" if told_to_all else "owner"

    def apply(self, state: Encounter) -> Encounter:
        return state.with_sheet(self.who.id, **{self.flag: self.on})


class PoolsMoved(Bookkeeping, tag="PoolsMoved", frozen=True):
    """Gains, and losses below 0. The event that tells of the cause comes beside this one."""

    who: int
    amounts: dict[str, int]

    def apply(self, state: Encounter) -> Encounter:
        sheet, after = state.sheets[self.who], {}
        for pool, amount in self.amounts.items():
            after[pool] = sheet.lost.get(pool, 0) - amount
        lost = counted(sheet.lost, after)
        if sheet.mending:  # time spent on a wound that is gone does nothing for the next
            mending = {pool: time for pool, time in sheet.mending.items() if pool in lost}
            return state.with_sheet(self.who, lost=lost, mending=mending)
        return state.with_sheet(self.who, lost=lost)


class MendingSet(Bookkeeping, tag="MendingSet", frozen=True):
    """Sets the healing by time that is carried over."""

    who: int
    mending: dict[str, int]

    def apply(self, state: Encounter) -> Encounter:
        return state.with_sheet(self.who, mending=self.mending)


class OrdersSet(Bookkeeping, tag="OrdersSet", frozen=True):
    """Sets or clears what a character will do on their go."""

    who: int
    orders: Orders | None

    def apply(self, state: Encounter) -> Encounter:
        return state.with_sheet(self.who, orders=(self.orders,) if self.orders else ())


class Adjusted(Event, tag="Adjusted", frozen=True):
    """Tells of pools that moved with no attack: a referee's word, a poison, a Recovery."""

    PRIVATE = {"who": ("amounts", "now")}
    who: Who
    how: str  # "hurt", "healed" or "recovered"
    cause: str = ""
    amounts: dict[str, int] | None = None
    now: dict[str, int] | None = None

    def audience(self) -> Audience:
        # That someone has something to recover is itself a fact of their sheet.
        return "owner" if self.how == "recovered" else "table"


class ConditionsChanged(Event, tag="ConditionsChanged", frozen=True):
    who: Who
    gained: tuple[str, ...] = ()
    cleared: tuple[str, ...] = ()
    figured: bool = False  # it follows from the sheet's numbers, so nothing is stored

    def apply(self, state: Encounter) -> Encounter:
        if self.figured:
            return state
        kept = state.sheets[self.who.id].conditions
        if self.cleared:
            kept = [condition for condition in kept if condition not in self.cleared]
        return state.with_sheet(self.who.id, conditions=(*kept, *self.gained))


class EffectsChanged(Bookkeeping, tag="EffectsChanged", frozen=True):
    """Replaces all of a sheet's effects."""

    who: int
    effects: "tuple[kinds.AnyEffect, ...]"

    def apply(self, state: Encounter) -> Encounter:
        return state.with_sheet(self.who, effects=self.effects)


class EffectBegan(Event, tag="EffectBegan", frozen=True):
    PRIVATE = {"who": ("effect",)}
    who: Who
    name: str
    kind: str
    effect: Boost | Ongoing | None = None  # these name nobody, so they give nobody away

    def audience(self) -> Audience:
        return "table" if self.kind == "ongoing" else "owner"


class EffectEnded(EffectBegan, tag="EffectEnded", frozen=True):
    pass


class PowerStatesSet(Bookkeeping, tag="PowerStatesSet", frozen=True):
    """Sets the state of the powers that it names."""

    who: int
    states: dict[str, PowerState]

    def apply(self, state: Encounter) -> Encounter:
        sheet = state.sheets[self.who].with_power_states(self.states)
        return replace(state, sheets=state.sheets | {self.who: sheet})


class LapseSet(Bookkeeping, tag="LapseSet", frozen=True):
    """Powers that cost effort drop, or come back."""

    who: int
    lapsed: bool

    def apply(self, state: Encounter) -> Encounter:
        return state.with_sheet(self.who, lapsed=self.lapsed)


class LevelsAssigned(Bookkeeping, tag="LevelsAssigned", frozen=True):
    """Sets what skill levels are assigned to."""

    who: int
    levels: Levels

    def apply(self, state: Encounter) -> Encounter:
        levels = UNASSIGNED if self.levels == UNASSIGNED else self.levels  # that one is not stored
        return state.with_sheet(self.who, levels=levels)


class TeamworkSet(Bookkeeping, tag="TeamworkSet", frozen=True):
    """Sets the roll that training gives with each of some others."""

    who: int
    rolls: dict[int, int]

    def apply(self, state: Encounter) -> Encounter:
        return state.with_sheet(self.who, teamwork=state.sheets[self.who].teamwork | self.rolls)


class TemporarySet(Bookkeeping, tag="TemporarySet", frozen=True):
    """Sets a sheet's temporary points."""

    who: int
    points: int

    def apply(self, state: Encounter) -> Encounter:
        return state.with_sheet(self.who, temporary=self.points)


class FoeChosen(Bookkeeping, tag="FoeChosen", frozen=True):
    """Sets or clears a sheet's chosen foe."""

    who: int
    foe: int | None

    def apply(self, state: Encounter) -> Encounter:
        return state.with_sheet(self.who, chosen_foe=self.foe)


class Tallied(Bookkeeping, tag="Tallied", frozen=True):
    values: dict[str, int]

    def apply(self, state: Encounter) -> Encounter:
        return replace(state, tally=counted(state.tally, self.values))
