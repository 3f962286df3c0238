"""Duplication: copies of a character, whom their player then plays."""

from collections.abc import Iterator

from msgspec.structs import replace

from .... import limits
from ....core.buying.purchase import Adder, Purchase
from ....core.gear import GearRules
from ....core.intents import Deed
from ....core.play import Play
from ....core.ruleset.choices import Choice, Pick
from ....core.ruleset.options import Ruling
from ....core.sheet import Build, Sheet
from ....refusal import Refusal
from ...edition import Edition
from ...powers.power import Power
from ...turns.pace import take_time
from ...wording.phrasing import Wording
from .. import hooks
from .multiform import gear_names
from .retinue import Bound, Calling, CallUp
from .second_sheet import phrase


class Duplicate(CallUp, tag="Duplicate", frozen=True, kw_only=True):
    """Uses Duplication."""

    COMMAND = "+duplicate"


def copy_of(sheet: Sheet, rules: GearRules) -> Sheet:
    """Gives a duplicate: as hurt and as spent, with no equipment and no Duplication."""
    lost = {name for name, state in sheet.power_states.items() if state.lost}
    left_out = gear_names(sheet, rules) | hooks.owned(sheet, Duplication).keys() | lost
    blank = Sheet(name=sheet.name, lost=sheet.lost, levels=sheet.levels, edition=sheet.edition)
    vouched = sheet.approved or (sheet.npc and not sheet.effect(Bound))
    return Build.of(sheet).without(left_out).on(replace(blank, approved=vouched))


def _duplicate(play: Play, intent: Duplicate, edition: Edition) -> None:
    Duplication.call_up(play, intent, edition)


class Duplication(Calling, frozen=True, kw_only=True):
    """`duplication 400 points, up to 2`."""

    WHAT = "Duplication"
    DEED = Duplicate
    LENGTH = "half"
    DISPELLABLE = False
    KINDS = ("DUPLICATION",)
    PHRASES = (phrase("duplication"),)
    MOVES = {**Calling.MOVES, Duplicate: _duplicate}
    RULINGS = (
        Ruling(
            "Duplication",
            "It takes a half Phase. A duplicate starts as hurt as its original, with no equipment. "
            "Recombining takes a half Phase each, and averages what the two have lost. A dead "
            "duplicate cannot recombine. Unverified.",
        ),
    )

    @classmethod
    def word(cls, wording: Wording) -> None:
        most = min(wording.amount("NUMBER"), limits.COMBATANTS)
        wording.say(f"duplication {wording.item.levels} points", f"up to {most}" * (most > 1))

    def purchases(self, power: Power, edition: Edition) -> Iterator[Purchase]:
        adders = (Adder("NUMBER", self.most),) * (self.most > 1)
        yield Purchase(kind="DUPLICATION", levels=self.points, adders=adders)

    @classmethod
    def dismiss(cls, play: Play, who: int, target: int, edition: Edition) -> None:
        mine, theirs = play.sheet(who).lost, play.sheet(target).lost
        if "dead" in play.conditions(target):
            name = play.sheet(target).name
            raise Refusal(
                "rule", f"{name} is dead, and cannot recombine. A referee can +heal {name}."
            )
        if not play.spent:  # several that rejoin at once take no more than the Phase
            take_time(play, who, "half")
        super().dismiss(play, who, target, edition)
        gaps = {pool: mine.get(pool, 0) - theirs.get(pool, 0) for pool in play.rules.sheets.pools}
        changes = {pool: -(-gap // 2) for pool, gap in gaps.items()}
        for how, sign in (("healed", 1), ("hurt", -1)):
            if moved := {pool: n for pool, n in changes.items() if n * sign > 0}:
                play.adjust(who, moved, how, "recombining")

    @classmethod
    def offers(cls, play: Play, who: int, edition: Edition) -> Iterator[Choice]:
        return cls.offered(play, who)

    @classmethod
    def picks(cls, play: Play, who: int, kind: type[Deed], edition: Edition) -> Iterator[Pick]:
        return cls.listed(play, who, kind)
