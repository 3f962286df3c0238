"""The base class of the staple powers: their words, their price, and their hooks into play.

To add one, subclass `Staple` in a module under this folder. `table.py` finds it.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from typing import TYPE_CHECKING, Any, ClassVar

from msgspec import Struct

if TYPE_CHECKING:
    from ...board.cells import Place
    from ...core.buying.purchase import Purchase
    from ...core.intents import Deed, Intent
    from ...core.play import Play
    from ...core.ruleset.choices import Choice, Pick
    from ...core.ruleset.options import Ruling
    from ...core.sheet import Sheet
    from ..attacks.maneuvers import Maneuver
    from ..attacks.profile import Blow
    from ..edition import Edition
    from ..injury.wounds import Thrown
    from ..powers.power import Power
    from ..wording.bought import Bought
    from ..wording.phrasing import Wording

# A pattern, and what it sets: fields of the staple, and any others of its `Power`.
Phrase = tuple[str, Callable[[re.Match[str]], dict[str, Any]]]


class Lasts(Enum):
    """How long a power works."""

    INSTANT = "instant"  # it is paid for at each use
    CONSTANT = "constant"  # it starts off, is switched in no time, and costs END each Phase
    PERSISTENT = "persistent"  # it starts on, like armor


class Use(Struct, frozen=True):
    """One character's power, at a moment of play."""

    play: Play
    who: int
    name: str
    power: Power
    edition: Edition


class Staple(Struct, frozen=True, kw_only=True):
    """What a power's words say of one staple. Each field needs a default."""

    KINDS: ClassVar[tuple[str, ...]] = ()  # in the catalogue; a class with none is only a base
    PHRASES: ClassVar[tuple[Phrase, ...]] = ()  # any of these makes a power this staple
    DETAILS: ClassVar[tuple[Phrase, ...]] = ()  # read only after that, and before other words
    LASTS: ClassVar[Lasts] = Lasts.INSTANT
    ROLLS: ClassVar[bool] = False  # the power's dice are its own, and `purchases` prices them
    SIZES: ClassVar[tuple[str, ...]] = ()  # the fields that a Drain or a part of a slot shrinks
    DEFENSIVE: ClassVar[bool] = False  # a constant one that its owner may abort to
    CONDITION: ClassVar[str] = ""  # which its owner has while it is on
    RULINGS: ClassVar[tuple[Ruling, ...]] = ()
    MOVES: ClassVar[Mapping[type[Intent], Callable[..., None]]] = {}  # each takes an `edition`

    # Words and points.

    @classmethod
    def plays(cls, item: Bought) -> bool:
        """Whether a purchase is this staple."""
        return item.kind in cls.KINDS

    @classmethod
    def word(cls, wording: Wording) -> None:
        """Says a purchase in its words. END, charges, a Focus and its place are added after."""
        raise NotImplementedError

    def purchases(self, power: Power, edition: Edition) -> Iterable[Purchase]:
        """Lists what its words buy. Modifiers that any power may have are added."""
        raise NotImplementedError

    def fault(self, power: Power) -> str:
        """Says what is wrong with its words, and how to put it right."""
        return ""

    def state(self, sheet: Sheet, name: str, edition: Edition) -> str:
        """Says how it stands, in a few words for `+sheet`."""
        return ""

    # Hooks of one power.

    def unrolled(self, alone: bool) -> str:
        """Gives the time of a use that needs no roll to hit, whatever its dice and its targets.

        That is "zero", "half" or "attack". `alone` says that it names nobody but its user.
        """
        return ""

    def maneuver(self, name: str, power: Power) -> Maneuver | None:
        """Gives the maneuver that using it amounts to, if that is no Strike."""
        return None

    def own_strength(self) -> int | None:
        """Gives the STR with which it Grabs and throws, if it has its own."""
        return None

    def require_usable(self, use: Use, targets: tuple[int, ...], blow: Blow) -> None:
        """Refuses a use of it, before any time is taken or any die rolled."""

    def aimed(self, use: Use) -> None:
        """It is about to be brought up and rolled to hit, in an encounter."""

    def landed(self, use: Use, place: Place) -> None:
        """Its area has come down at a place on the map, whoever is there."""

    def cells_built(self) -> int:
        """Gives how many cells of a map the wall that it raises can fill."""
        return 0

    def used(self, use: Use, targets: tuple[int, ...], blow: Blow) -> bool:
        """It is used with no roll to hit. True if that is all that the use does."""
        return False

    def hits(self, use: Use, target: int, blow: Blow, thrown: Thrown | None) -> bool:
        """It has hit, and its dice, if any, are thrown. True if that is all that the hit does."""
        return False

    def touched(self, use: Use, other: int, blow: Blow, attacking: bool) -> None:
        """It is on, and a hand-to-hand blow has landed between its owner and another."""

    def suffers(self, use: Use, attack: Power, body: int) -> None:
        """It is on, and its owner has taken damage of which this is the BODY before defenses."""

    def each_phase(self, use: Use) -> None:
        """It is on and paid for, as its owner's go begins."""

    def end_of_turn(self, use: Use) -> None:
        """It is on at the end of a Turn, before the Recovery."""

    # Hooks of the kind, called for every character. Each must leave early.

    @classmethod
    def go_begins(cls, play: Play, who: int, edition: Edition) -> None:
        """A go begins, even one that is lost to being Stunned."""

    @classmethod
    def turn_ends(cls, play: Play, who: int, edition: Edition) -> None:
        """A Turn ends."""

    @classmethod
    def switched(cls, play: Play, who: int, edition: Edition) -> None:
        """Which of their powers are on may have changed, or they have fallen or woken.

        It is skipped while they own no staple, and the table has no effect and no scenery.
        """

    @classmethod
    def leaves(cls, play: Play, who: int, edition: Edition) -> None:
        """They are about to leave the encounter, or it to end. It is skipped as `switched` is."""

    @classmethod
    def healed(cls, play: Play, who: int, edition: Edition) -> None:
        """A referee heals them all the way."""

    @classmethod
    def time_passes(cls, play: Play, who: int, start: int, end: int) -> None:
        """The realm's clock goes from one time to another, in seconds."""

    @classmethod
    def asides(cls, play: Play, who: int, edition: Edition) -> Iterable[Choice]:
        """Lists what it lets them do now, on their go or not, that no prompt needs."""
        return ()

    @classmethod
    def offers(cls, play: Play, who: int, edition: Edition) -> Iterable[Choice]:
        """Lists what it adds to their go, if they can still act."""
        return ()

    @classmethod
    def picks(cls, play: Play, who: int, kind: type[Deed], edition: Edition) -> Iterable[Pick]:
        """Lists the ways that it adds to fill in a choice."""
        return ()
