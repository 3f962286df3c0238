"""The dice roller. Every die in the game comes from here, whether random or loaded."""

from collections.abc import Iterable
from random import Random

from msgspec import Struct

from .. import limits
from ..refusal import Refusal


class Throw(Struct, frozen=True, array_like=True):
    """The faces of one roll, what it was for, and whether any of them was loaded."""

    purpose: str
    sides: int
    faces: tuple[int, ...]
    loaded: bool

    @property
    def total(self) -> int:
        return sum(self.faces)


class Misloaded(Refusal):
    """A loaded face is too high for its die."""


class Dice:
    """Rolls dice and records each throw. The `loaded` faces come first, then random ones.

    `again` holds the throws of an attack that is being overruled. They come back by purpose,
    so the damage dice of a hit that is made a miss never turn into someone's initiative.
    """

    def __init__(self, random: Random, loaded: Iterable[int] = ()) -> None:
        self._random = random
        self.loaded = list(loaded)
        self.again: list[Throw] = []
        self.thrown: list[Throw] = []

    def roll(self, count: int, sides: int, purpose: str) -> Throw:
        limits.at_most(count, limits.DICE, "dice in a roll")
        throw = self._repeat(count, sides, purpose) if self.again else None
        throw = throw or self._fresh(count, sides, purpose)
        self.thrown.append(throw)
        return throw

    def _repeat(self, count: int, sides: int, purpose: str) -> Throw | None:
        for index, throw in enumerate(self.again):
            if (throw.purpose, throw.sides, len(throw.faces)) == (purpose, sides, count):
                return self.again.pop(index)
        return None

    def _fresh(self, count: int, sides: int, purpose: str) -> Throw:
        faces, self.loaded = self.loaded[:count], self.loaded[count:]
        if faces and max(faces) > sides:
            raise Misloaded(
                "rule",
                f"A loaded die shows {max(faces)}, which a d{sides} cannot. "
                "The referee can +dice/load again, or +dice/clear.",
            )
        loaded = bool(faces)
        if sides < 1:
            raise ValueError("A die has at least one side.")
        draw, bits = self._random.getrandbits, sides.bit_length()
        while len(faces) < count:  # as `randrange` does it, with two calls fewer for each die
            if (face := draw(bits) + 1) <= sides:
                faces.append(face)
        return Throw(purpose, sides, tuple(faces), loaded)
