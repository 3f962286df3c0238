"""What it costs in OCV and DCV not to perceive a foe with a targeting sense."""

from msgspec import Struct

from ....core.state import Encounter
from . import perceiving
from .perceiving import Perceived


class Penalty(Struct, frozen=True):
    """What is done to one combat value."""

    why: str = ""
    amount: int = 0
    half: bool = False
    zero: bool = False


NONE = Penalty()


def _in_full_view(state: Encounter, who: int, foe: int | None) -> bool:
    """Whether it is the usual case: they face a foe, with their sight, and nobody is unseen."""
    impaired = "blind" in state.sheets[who].conditions or perceiving.unseen(state)
    return not impaired and foe is not None and foe != who


def _perceived(state: Encounter, who: int, foe: int | None) -> tuple[Perceived, str]:
    """With no foe but themself, it is how they perceive a spot or a thing."""
    sheet = state.sheets[who]
    blind = "blind" in sheet.conditions and not perceiving.faculties(sheet).target()
    if foe is not None and foe != who:
        level = perceiving.how(state, who, foe)
    else:
        dark = perceiving.veils(state).dark(who, who)
        lost = blind or (dark and not perceiving.faculties(sheet).target(dark))
        level = Perceived.NOT if lost else Perceived.TARGETED
    if level is Perceived.NOT:
        return level, "blind" if blind else "foe not perceived"
    return level, "only a fringe seen" if level is Perceived.BY_FRINGE else "foe only located"


def to_ocv(state: Encounter, who: int, target: int | None, ranged: bool) -> Penalty:
    """Half in hand-to-hand and 0 at range; half for both once the target is found."""
    if _in_full_view(state, who, target):
        return NONE
    level, why = _perceived(state, who, target)
    if level is Perceived.TARGETED or (level is Perceived.BY_FRINGE and not ranged):
        return NONE
    return Penalty(why, half=True, zero=ranged and level is Perceived.NOT)


def to_dcv(state: Encounter, who: int, attacker: int | None, ranged: bool) -> Penalty:
    """Half; once the attacker is found, -1 in hand-to-hand and nothing at range."""
    if _in_full_view(state, who, attacker):
        return NONE
    level, why = _perceived(state, who, attacker)
    if level is Perceived.NOT:
        return Penalty(why, half=True)
    return NONE if ranged or level is Perceived.TARGETED else Penalty(why, amount=-1)
