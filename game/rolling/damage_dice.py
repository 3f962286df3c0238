"""Normal and killing damage dice, and how their faces are counted."""

from collections.abc import Sequence

from msgspec import Struct


class DamageDice(Struct, frozen=True):
    """A number of damage dice, such as 2.5d6+1: whole d6, a half die, and pips."""

    whole: int
    half: bool = False
    pips: int = 0

    @property
    def count(self) -> int:
        """How many d6 are drawn. The half die is the last."""
        return self.whole + self.half

    def __str__(self) -> str:
        return f"{self.whole}{'.5' if self.half else ''}d6{f'{self.pips:+}' if self.pips else ''}"

    def total(self, faces: Sequence[int]) -> int:
        """The STUN of normal damage, or the BODY of killing damage."""
        half = half_die(faces[-1]) if self.half else 0
        return max(0, sum(faces[: self.whole]) + half + self.pips)

    def normal_body(self, faces: Sequence[int]) -> int:
        """The BODY of normal damage. A half die adds 1 on a face of 4 or more."""
        whole, half = faces[: self.whole], self.half and faces[-1] >= 4
        return len(whole) - whole.count(1) + whole.count(6) + half


def half_die(face: int) -> int:
    """Gives what a d6 face counts for as a half die: 1 to 3."""
    return (face + 1) // 2


def body_of(face: int) -> int:
    """Gives the BODY of one die of normal damage: 0 for a 1, 2 for a 6, and otherwise 1."""
    return {1: 0, 6: 2}.get(face, 1)
