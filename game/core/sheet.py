"""A character's numbers in one realm, whatever its rules."""

from collections.abc import Callable, Collection
from functools import lru_cache
from operator import attrgetter
from typing import Any, Self, TypeVar

from msgspec import Struct, json
from msgspec.structs import asdict, astuple, force_setattr, replace

from . import effects as kinds
from .buying.purchase import Purchase
from .career import NO_DRAFT, UNSUBMITTED, Draft, Submission, XpEntry
from .effects import format1

E = TypeVar("E", bound=kinds.Effect)


class PowerState(Struct, frozen=True, omit_defaults=True):
    """What play has done to one power."""

    on: bool | None = None  # None until it is first switched
    points: int = 0  # those that it holds of a framework's reserve
    spent: int = 0  # charges
    reloaded: int = 0  # charges that have been taken from its spare clips
    stowed: bool = False  # it is gear that is not worn, or not to hand
    lost: bool = False  # its Focus lies somewhere, or someone else has it
    drawn: int = 0  # points that are gone from it, if it is a store of some pool

    @property
    def away(self) -> bool:
        """Whether the power is out of use for want of the thing that gives it."""
        return self.stowed or self.lost


class Focus(Struct, frozen=True):
    """The thing through which another character's power works."""

    name: str
    owner: int


class Levels(Struct, frozen=True, omit_defaults=True):
    """What a character's skill levels are assigned to."""

    attack: int = 0
    defense: int = 0
    damage: int = 0  # in classes of damage, not in levels


class Mark(Struct, frozen=True, omit_defaults=True):
    """A referee's reminder. It has `turns` of a fight left, or `seconds` of the realm's clock."""

    text: str
    secret: bool = False  # even from the character's own player
    turns: int | None = None
    seconds: int | None = None


class Orders(Struct, frozen=True, omit_defaults=True):
    """Commands that wait for a go, as typed. The first that is legal then is carried out."""

    lines: tuple[str, ...]
    by_referee: bool = False
    not_in: int | None = None  # the go in which they were left, if it was their own
    under_way: bool = False  # they are the rest of an order that was begun in this go


BYSTANDER = "bystander"  # the condition of one who takes no goes
SMART = "smart"  # the tactics that weigh their choices


class Build(Struct, frozen=True, omit_defaults=True):
    """What a character is made of, apart from their wounds, their career and their flags."""

    stats: dict[str, int] = {}
    skills: dict[str, int] = {}
    powers: dict[str, str] = {}
    purchases: dict[str, Purchase] = {}
    old_prices: dict[str, str] = {}
    power_states: dict[str, PowerState] = {}

    @classmethod
    def of(cls, sheet: "Sheet") -> Self:
        """Gives a sheet's build."""
        return cls(*(getattr(sheet, field) for field in cls.__struct_fields__))

    @property
    def names(self) -> set[str]:
        """Those of its powers and purchases."""
        return {*self.powers, *self.purchases}

    def without(self, names: Collection[str]) -> Self:
        """Gives it less these powers and purchases."""
        named = (dict(i for i in part.items() if i[0] not in names) for part in astuple(self)[2:])
        return type(self)(self.stats, self.skills, *named)

    def plus(self, more: "Build") -> Self:
        """Gives it with another's powers and purchases too."""
        named = (
            own | other for own, other in zip(astuple(self)[2:], astuple(more)[2:], strict=True)
        )
        return type(self)(self.stats, self.skills, *named)

    def on(self, sheet: "Sheet") -> "Sheet":
        """Gives a sheet with this build."""
        return replace(sheet, **asdict(self))


class Form(Struct, frozen=True):
    """Says that a sheet's build is borrowed for now, and keeps its `own`."""

    WHOLE = True  # in a patch

    name: str
    own: Build
    lent: tuple[str, ...]  # the powers and purchases that came with it. The rest is gear


UNUSED = PowerState()
UNASSIGNED = Levels()

# The fields that play changes, and that no file holds.
PLAY_FIELDS = (
    *("lost", "effects", "power_states", "lapsed", "levels", "teamwork", "temporary"),
    *("chosen_foe", "foci", "other_counters", "marks", "orders", "mending"),
)
# Those that the stats and the powers in play follow from.
_BUILD = frozenset({"stats", "powers", "old_prices", "power_states", "lapsed", "levels", "effects"})
_build_of = attrgetter(*_BUILD)


@lru_cache(maxsize=2048)
def _workings_of(build: bytes) -> dict[Any, Any]:
    return {}


class _Once:
    """As `functools.cached_property`, whose lock in Python 3.11 costs more than this work."""

    def __init__(self, make: Callable[[Any], dict[Any, Any]]) -> None:
        self._make = make

    def __get__(self, sheet: Any, kind: object = None) -> Any:
        if sheet is None:
            return self
        made = vars(sheet)[self._make.__name__] = self._make(sheet)
        return made


class Sheet(Struct, frozen=True, kw_only=True, omit_defaults=True, dict=True):
    """One character. Only what was set is stored, so a change of rules loses nothing.

    A pool (STUN, HP) is its full value less what is `lost`. A power is kept as the words that
    `+power` takes, which the rule set in force reads.
    """

    name: str
    stats: dict[str, int] = {}
    skills: dict[str, int] = {}
    powers: dict[str, str] = {}
    purchases: dict[str, Purchase] = {}  # by name; a power's is its key in `powers`
    # The powers that keep their figures from before points were counted, each with the words that
    # it had then. Other words end that.
    old_prices: dict[str, str] = {}
    lost: dict[str, int] = {}
    conditions: tuple[str, ...] = ()
    effects: "tuple[kinds.AnyEffect, ...]" = ()
    counters: dict[str, int] | None = None  # deprecated: a view of the seven fields below
    power_states: dict[str, PowerState] = {}  # by the power's name; none is UNUSED
    lapsed: bool = False  # powers that cost effort have dropped, until their owner can act
    levels: Levels = UNASSIGNED
    teamwork: dict[int, int] = {}  # the roll that training gives with each other character
    temporary: int = 0  # points that are lost before the pool's own
    chosen_foe: int | None = None  # for damage that needs no attack
    other_counters: dict[str, int] = {}  # deprecated: those that another program has set
    foci: dict[int, Focus] = {}  # those of others that they carry, in the order taken
    marks: tuple[Mark, ...] = ()
    # Only the last count. An undo may put older ones back, and must not overwrite newer ones.
    orders: tuple[Orders, ...] = ()
    mending: dict[str, int] = {}  # by pool, the time healed that is not yet a whole point
    standing_answer: str = ""  # to an attack that they see coming, once it has been set
    form: Form | None = None
    edition: int | None = None
    warnings: tuple[str, ...] = ()
    npc: bool = False
    auto: bool = False
    tactics: str = ""  # "smart" or "plain", once they have been set
    temper: str = ""  # of smart tactics, such as "cautious" or "guarding Ada"
    hidden: bool = False
    public: bool = False
    approved: bool = False
    submission: Submission = UNSUBMITTED
    draft: Draft = NO_DRAFT
    xp: tuple[XpEntry, ...] = ()  # the ledger, oldest first
    gone: bool = False  # destroyed in a fight, and kept while undo might bring it back

    def __post_init__(self) -> None:
        """Turns the deprecated `counters` and untyped effects into today's."""
        if (counters := _given_counters(self)) is not None:
            _COUNTERS.__set__(self, None)
            for field, value in format1().fields_of(counters).items():
                force_setattr(self, field, value)
        for effect in self.effects:
            if not isinstance(effect, kinds.Effect):
                force_setattr(self, "effects", format1().all_typed(self.effects))
                break

    @_Once
    def workings(self) -> dict[Any, Any]:
        """What the rules have worked out from this very sheet. It is never stored or compared."""
        return {}

    @_Once
    def build_workings(self) -> dict[Any, Any]:
        """The same, but shared by all sheets that agree in `_BUILD`, so it outlasts a wound."""
        return _workings_of(json.encode(_build_of(self)))

    def with_fields(self, changes: dict[str, Any]) -> Self:
        """As `replace`, but what is known of its build is handed on if that stays the same."""
        after, known = replace(self, **changes), vars(self).get("build_workings")
        if known and _BUILD.isdisjoint(changes) and "counters" not in changes:
            kept: Any = vars(after)
            kept["workings"], kept["build_workings"] = {}, known
        return after

    @property
    def bystander(self) -> bool:
        """Whether they take no goes, and count for no side."""
        return BYSTANDER in self.conditions

    def power_state(self, name: str) -> PowerState:
        """Gives the state of the power of that name."""
        return self.power_states.get(name, UNUSED)

    def effect(self, kind: type[E]) -> E | None:
        """Gives the oldest effect of this kind, if there is one."""
        for effect in self.effects:
            if isinstance(effect, kind):
                return effect
        return None

    def effects_of(self, kind: type[E]) -> list[E]:
        """Lists the effects of this kind, oldest first."""
        return [e for e in self.effects if isinstance(e, kind)] if self.effects else []

    def with_power_states(self, states: dict[str, PowerState]) -> Self:
        """Gives this sheet with those powers in those states."""
        merged = self.power_states | states
        return replace(self, power_states={n: s for n, s in merged.items() if s != UNUSED})

    def with_play_of(self, other: "Sheet") -> Self:
        """Gives this sheet with the wounds, effects and spent charges of another."""
        return replace(self, **{field: getattr(other, field) for field in PLAY_FIELDS})

    def in_own_form(self) -> Self:
        """Gives this sheet with its own build, and the gear that it has now."""
        if self.form is None:
            return self
        own = self.form.own
        build = own.plus(Build.of(self).without({*self.form.lent, *own.names}))
        return replace(self, form=None, **asdict(build))

    def unplayed(self) -> Self:
        """Gives this sheet without wounds, effects or spent charges."""
        return self.in_own_form().with_play_of(Sheet(name=self.name))

    def without_career(self) -> Self:
        """Gives this sheet without its XP, draft or submission, which no copy of it gets."""
        return replace(self, submission=UNSUBMITTED, draft=NO_DRAFT, xp=())


# `counters` is a field so that it can be given, and a property so that it can be read.
_COUNTERS = vars(Sheet)["counters"]
_given_counters = _COUNTERS.__get__
Sheet.counters = property(lambda sheet: format1().counters_of(sheet))  # pyright: ignore
