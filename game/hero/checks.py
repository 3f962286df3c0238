"""A 3d6 roll that a rule calls for: a skill, a characteristic, an activation."""

from ..play import Play
from ..rolls import Rolled, rolls_under


def passes(play: Play, who: int, what: str, need: int, why: str = "", tell: bool = True) -> bool:
    """With `tell` off even the roller does not learn the number, which is from another's sheet."""
    throw = play.dice.roll(3, 6, f"{what} {who}")
    success = rolls_under(throw.total, need, play.option("naturals") == "on")
    shown = need if tell else None
    play.emit(
        Rolled(
            play.who(who),
            what,
            throw.faces,
            throw.total,
            throw.loaded,
            why,
            need=shown,
            success=success,
        )
    )
    return success
