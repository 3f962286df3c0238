"""A power, as the rules read it from its words."""

import re
from fractions import Fraction
from functools import cached_property
from typing import Literal, NamedTuple, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from ...rolling.damage_dice import DamageDice
from ...text import names
from ..staples.staple import Lasts, Staple

S = TypeVar("S", bound=Staple)

Kind = Literal["damage", "entangle", "flash", "drain", "aid", "healing", "command", "effect"]
Against = Literal["physical", "energy", "mental"]
Framework = Literal["", "multipower", "elemental control", "pool"]

# Active Points in one die, before advantages.
_POINTS = {"entangle": 10, "flash": 5, "drain": 10, "aid": 10, "healing": 10}
_WORDY = re.compile(r"^all (?!combat$|attacks$)| (?:combat|attacks|arts|maneuvers|powers)$")


def kind_covered(text: str) -> str:
    """Gives the kind of attack that levels are `with`, such as "hth" for `Hand-To-Hand Combat`."""
    return _WORDY.sub("", names.fold(text)).replace("-", " ").replace("hand to hand", "hth")


class Source(NamedTuple):
    """How a power stands on its sheet, as far as its price follows from that."""

    name: str
    words: str
    old: bool = False  # it keeps the figures that it had before points were counted
    charged: bool = False  # it uses the charges of its whole or its framework


class Power(Struct, frozen=True, kw_only=True, dict=True):
    """docs/reference/power-words.md gives the word for each field."""

    staples: tuple[Staple, ...] = ()  # such as Flight or Regeneration, each with its own figures

    # What it does to a target.
    dice: DamageDice | None = None
    kind: Kind = "damage"
    subject: str = ""  # the sense flashed, the stat drained, the name of an effect
    killing: bool = False
    against: Against = "physical"
    ranged: bool = False
    no_range: bool = False  # its words say so, which is more than not saying `ranged`
    no_range_modifier: bool = False
    adds_str: bool = False
    str_minimum: int = 0
    toughness: int | None = None  # an Entangle's defense
    transparent: bool = False  # an Entangle that lets attacks through to its victim
    fade_turns: int = 1
    carries: str = ""
    special_effect: str = ""

    piercing: int = 0
    penetrating: int = 0
    nnd: bool = False
    only_defense: str = ""  # what stops an NND, or is all that counts against an AVAD
    does_body: bool = False
    stun_only: bool = False
    affects_desolid: bool = False
    affects_physical: bool = False  # while its owner is desolid
    stun_multiplier: int = 0
    knockback: int = 1  # times the BODY
    area: str = ""
    autofire: int = 1
    advantages: Fraction | None = None  # those that bear on damage

    # What it costs to use.
    end: int | None = None
    end_factor: Fraction = Fraction(1)
    draws_on: str | None = None  # the Endurance Reserve that pays it, or "" for any
    upkeep: int = 0
    constant: bool = False
    always_on: bool = False
    charges: int = 0
    boostable: bool = False
    clips: int = 0  # sets of its charges, counting the one that is loaded
    never_recovers: bool = False
    activation: int | None = None
    skill: str = ""
    skill_modifier: int | None = None
    length: Literal["", "zero", "half", "full"] = ""

    # What it gives its owner while it is on.
    stats: dict[str, int] = {}
    tireless: int = 0  # points of STR that cost no END
    no_figured: bool = False
    resistant: bool = False
    converts: bool = False  # Damage Resistance: it makes PD and ED resistant, and adds none
    defenses: dict[str, int] = {}  # "mental", "flash", "power", and "knockback" in metres
    locations: frozenset[int] = frozenset()  # all that its defenses cover, as totals of 3d6
    hardened: int = 0
    impenetrable: int = 0
    reduction: dict[str, int] = {}
    negation: dict[str, int] = {}
    vulnerable: dict[str, Fraction] = {}
    traits: frozenset[str] = frozenset()
    reflexes: int = 0

    # Training.
    levels: int = 0
    levels_for: Literal["", "OCV", "DCV", "range", "location"] = ""
    covers: tuple[str, ...] = ()
    extra_dc: int = 0
    martial: bool = False
    dc: int = 0
    velocity: int = 0  # one DC for each of this much
    elements: frozenset[str] = frozenset()

    # How it was bought.
    framework: Framework = ""
    reserve: int = 0
    control: int = 0
    slot_of: str = ""
    part_of: str = ""  # the compound power that it is switched with
    variable: bool = False
    active: int | None = None
    real: int | None = None
    equipment: bool = False
    focus: Literal["", "OAF", "OIF", "IAF", "IIF"] = ""
    starts_off: bool = False
    other_modifiers: tuple[tuple[str, Fraction], ...] = ()  # kept by name, with their values
    note: str = ""
    source: Source | None = None  # None until it is on a sheet

    def staple(self, kind: type[S]) -> S | None:
        """Gives its staple of that kind, if it has one."""
        return next((staple for staple in self.staples if isinstance(staple, kind)), None)

    def priced(self, as_of_old: bool) -> Self:
        """Gives this power of a sheet at its old figures, or at today's."""
        return replace(self, source=self.source and self.source._replace(old=as_of_old))

    def unrolled(self, alone: bool) -> str:
        """Gives the time of a use for which its staples need no roll to hit, or ""."""
        for staple in self.staples:
            if length := staple.unrolled(alone):
                return length
        return ""

    @cached_property
    def own_strength(self) -> int | None:
        """The STR with which it Grabs and throws, as Telekinesis does."""
        for staple in self.staples:
            if (strength := staple.own_strength()) is not None:
                return strength
        return None

    @property
    def most(self) -> int:
        """The Active Points of the biggest slot that this framework takes."""
        return self.control or self.reserve

    @cached_property
    def mental(self) -> bool:
        return self.against == "mental"

    @cached_property
    def helps(self) -> bool:
        """It does its target good, and so is no attack on a foe."""
        return self.kind in ("aid", "healing")

    @property
    def aimed(self) -> bool:
        """Its OCV and DCV are those of an attack, and not its owner's."""
        return self.dice is not None or self.martial

    @property
    def passive(self) -> bool:
        """It does something merely by being on."""
        gives = self.defenses or self.reduction or self.negation or self.reflexes
        for staple in self.staples:
            if staple.LASTS is Lasts.PERSISTENT or (staple.DEFENSIVE and self.constant):
                return True
        return bool(gives or (self.stats and not self.aimed))

    @cached_property
    def each_phase(self) -> bool:
        """Its END is due every Phase that it is on."""
        return not self.upkeep and (self.constant or (self.passive and not self.aimed))

    @cached_property
    def points_per_die(self) -> int:
        if self.killing:
            return 15
        if self.kind == "damage":
            return 10 if self.mental or self.nnd else 5
        return _POINTS.get(self.kind, 5)
