"""Questions that change nothing: a sheet, and the odds."""

import re

from ..game import limits, rolls
from ..game.intents import Attack
from ..game.parts import Odds
from ..game.play import Play
from ..game.refusal import Refusal
from ..game.rulesets import rules_of
from ..game.secrecy import may_read
from ..game.sheet import Sheet
from . import tables
from .callers import Caller
from .sheets import sheet_of

_VERSUS = re.compile(r"(-?[0-9]+) ?(?:vs?\.?|versus|against) ?(-?[0-9]+)", re.I)


def readable_sheet(caller: Caller, who: int) -> Sheet:
    sheet = sheet_of(caller.realm, who)
    if not may_read(sheet, who, caller.viewer):
        raise Refusal(
            "denied",
            f"The sheet of {sheet.name} is private, until its owner or a referee types "
            f"+sheet/public {sheet.name}.",
        )
    return sheet


def _play(table: tables.Table, *named: int) -> Play:
    state = table.state(named)
    return Play(state, rules_of(state.scene), table.dice())


def odds_of_numbers(caller: Caller, text: str) -> Odds | None:
    """For `8 vs 10`. None if the text is not of that form."""
    if not (found := _VERSUS.fullmatch(text)):
        return None
    play = _play(caller.table)
    return play.rules.combat.chance(play.state.scene, *map(limits.whole_number, found.groups()))


def odds_of_roll(caller: Caller, text: str) -> Odds:
    return rolls.odds(_play(caller.table, caller.character.id), caller.character.id, text)


def odds_of_attack(caller: Caller, attack: Attack) -> Odds:
    for who in attack.characters():
        readable_sheet(caller, who)
    play = _play(caller.table, *attack.characters())
    return play.rules.combat.odds(play, attack)
