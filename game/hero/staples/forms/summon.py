"""Summon: calling beings from the roster, whom their summoner then plays."""

from collections.abc import Iterator

from ....core.buying.purchase import Adder, Purchase
from ....core.intents import Deed
from ....core.play import Play
from ....core.ruleset.choices import Choice, Pick
from ....core.ruleset.options import Ruling
from ...costs.modifier_values import doublings
from ...edition import Edition
from ...powers.power import Power
from ...wording.phrasing import Wording
from .retinue import Calling, CallUp
from .second_sheet import phrase, subject


class Conjure(CallUp, tag="Conjure", frozen=True, kw_only=True):
    """Uses a Summon."""

    COMMAND = "+conjure"


def _conjure(play: Play, intent: Conjure, edition: Edition) -> None:
    if Summon.call_up(play, intent, edition) and play.schedule.running:
        for being in intent.new:
            play.mark(being, "stunned")


class Summon(Calling, frozen=True, kw_only=True):
    """`summon Wolf, 100 points, up to 4`."""

    WHAT = "Summon"
    DEED = Conjure
    LENGTH = "full"
    KINDS = ("SUMMON",)
    PHRASES = (phrase("summon"),)
    MOVES = {**Calling.MOVES, Conjure: _conjure}
    RULINGS = (
        Ruling(
            "Summon",
            "It takes a full Phase, and what comes arrives Stunned (unverified). It obeys with no "
            "EGO contest, until a referee takes it back with +puppet/take.",
            house=True,
        ),
    )

    @classmethod
    def word(cls, wording: Wording) -> None:
        most = 2 ** min(wording.amount("INCREASETOTAL"), 5)
        wording.say(f"summon {subject(wording)}".strip(), f"{wording.item.levels} points")
        wording.say(f"up to {most}" * (most > 1))

    def purchases(self, power: Power, edition: Edition) -> Iterator[Purchase]:
        adders = (Adder("INCREASETOTAL", doublings(self.most)),) * (self.most > 1)
        yield Purchase(kind="SUMMON", levels=self.points, subject=self.called, adders=adders)

    @classmethod
    def offers(cls, play: Play, who: int, edition: Edition) -> Iterator[Choice]:
        return cls.offered(play, who)

    @classmethod
    def picks(cls, play: Play, who: int, kind: type[Deed], edition: Edition) -> Iterator[Pick]:
        return cls.listed(play, who, kind)
