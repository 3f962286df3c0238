"""Whether to abort: what the best defense would save, against the go that it costs."""

from collections.abc import Iterator

from ...tactics.briefing import Briefing, Plan
from ...tactics.memory import Motive, Reason
from ...tactics.tempers import Temper
from ..attacks import combat_values
from ..edition import Edition
from ..effects.kinds import Haymaker
from ..intents import Abort
from ..sheet import skill_levels
from ..sheet.characteristics import characteristic_roll
from ..staples import hooks
from ..staples.defenses.deflection import Deflection
from ..staples.mental import mind_control
from .chances import three_dice
from .weighing import Mark, Scales

_HAYMAKER = 14  # STUN, from its four damage classes
_RADIUS = 6  # metres that a dive off a map is guessed to need: the true figure is the attacker's
_REFINING = 1.4  # what a push, a Haymaker or more swings are reckoned to make of a plain go


def _defenses(scales: Scales, mark: Mark, chance: float) -> Iterator[tuple[str, float, float]]:
    """Yields each defense on offer, the chance to be hit in spite of it, and the DCV it leaves."""
    briefing, repertoire, aim, ocv = scales.briefing, scales.repertoire, scales.aim, mark.guess.ocv
    levels = skill_levels.in_defense(briefing.sheet, "hth")
    if briefing.may(Abort, "dodge"):
        dcv = scales.dcv(levels + repertoire.dodge.dcv)
        yield repertoire.dodge.name, aim(ocv - dcv), dcv
    elif briefing.may(Abort, "dive") and not briefing.play.state.board:
        fails = 1 - three_dice(characteristic_roll(scales.stats["DEX"]) - _RADIUS // 2)
        yield "Dive For Cover", chance * fails, scales.dcv(levels, halved=True)
    if briefing.may(Abort, "block"):
        block, dcv = repertoire.block, scales.dcv(levels + repertoire.block.dcv)
        yield block.name, aim(ocv - dcv) * (1 - aim(scales.stats["OCV"] + block.ocv - ocv)), dcv
    for name in hooks.owned(briefing.sheet, Deflection):
        if briefing.may(Abort, name):
            dcv = scales.dcv(levels)
            yield name, aim(ocv - dcv) * (1 - aim(scales.stats["OCV"] - ocv)), dcv


def answer(briefing: Briefing, attacker: int, name: str, edition: Edition) -> Plan | None:
    """Chooses an abort, if one is worth its Phase."""
    sheet, who = briefing.sheet, briefing.who
    known = any(foe.id == attacker for foe in briefing.foes)
    bent_on_it = briefing.temper is Temper.BERSERK or sheet.effect(Haymaker)
    if bent_on_it or not (known and briefing.may(Abort)) or mind_control.is_overborne(sheet):
        return None
    scales = Scales(briefing, edition, attacker)
    mark = next(mark for mark in scales.marks if mark.foe.id == attacker)
    force = mark.guess.force + _HAYMAKER * ("Haymaker" in name)
    taken, stuns = scales.hit_by(force, mark.foe.dossier.bypasses)
    dcv = combat_values.dcv(briefing.play, who).total
    aimed = briefing.may(Abort, "dodge")
    chance = scales.aim(mark.guess.ocv - (dcv if aimed else combat_values.AREA_DCV))
    if not (defenses := list(_defenses(scales, mark, chance))):
        return None
    go = max((scales.gain(each, mark) for each in scales.repertoire.attacks), default=0)
    scales.settle_care(max(go, 0.02), 0)
    loss = scales.care * min(1, taken / scales.felt)

    def worth(defense: tuple[str, float, float]) -> float:
        _, still, after = defense
        return (chance - still) * loss + scales.danger(dcv) - scales.danger(after)

    best = max(defenses, key=worth)
    if worth(best) * scales.patience <= _REFINING * go * (1 - chance * stuns):
        return None
    reason = Reason((Motive.DEFEND,), mark.foe.name, round(100 * chance), round(taken))
    return Plan(Abort(who=who, words=(best[0],)), reason)
