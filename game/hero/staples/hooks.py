"""Where the rules call the staple powers."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec.structs import replace

from ...core.play import Play
from ...core.sheet import Sheet
from ..edition import Edition
from ..powers.loadout import kit_of
from . import table
from .staple import Staple, Use

S = TypeVar("S", bound=Staple)

_ENDINGS = (Staple.switched, Staple.leaves)


def edition_of(play: Play) -> Edition:
    """Gives the edition that is being played."""
    return vars(play.rules.combat)["edition"]


def running(sheet: Sheet, kind: type[S]) -> dict[str, S]:
    """Gives a character's staples of one kind that are on, by the power's name."""
    return {name: staple for name, staple in kit_of(sheet).staples if isinstance(staple, kind)}


def owned(sheet: Sheet, kind: type[S]) -> dict[str, S]:
    """Gives them whether they are on or not."""
    if not sheet.powers:
        return {}
    return {name: staple for name, staple in kit_of(sheet).owned if isinstance(staple, kind)}


def uses(play: Play, who: int, edition: Edition) -> list[tuple[Staple, Use]]:
    """Lists each staple that a character has on."""
    sheet = play.state.sheets[who]
    if not (sheet.powers and (kit := kit_of(sheet, edition)).staples):
        return []
    return [(each, Use(play, who, name, kit.running[name], edition)) for name, each in kit.staples]


def drop_if_out(play: Play, who: int, kind: type[Staple]) -> None:
    """Switches off what someone who is out cannot keep up, which a fight's end would bring back."""
    sheet = play.sheet(who)
    if (own := owned(sheet, kind)) and not {"out", "dead"}.isdisjoint(play.conditions(who)):
        awake, out = (kit_of(replace(sheet, lapsed=lapsed)).running for lapsed in (False, True))
        with play.watching(who):
            for name in (name for name in own if name in awake and name not in out):
                play.change_power(who, name, on=False, points=0)


def call(hook: Callable[[Play, int, Edition], Any], play: Play, who: int) -> None:
    """Calls one hook of every kind, as in `call(Staple.switched, play, who)`."""
    if hook in _ENDINGS and not _anything_to_end(play, who):
        return
    edition = edition_of(play)
    for override in table.hooks(hook):
        override(play, who, edition)


def _anything_to_end(play: Play, who: int) -> bool:
    """What those hooks end or start is an effect, a wall, or a staple of their own."""
    state, sheet = play.state, play.sheet(who)
    return bool(state.scenery or (sheet.powers and kit_of(sheet).owned)) or state.any_effects()
