"""Who gets which TICKs, and in what order."""

from collections.abc import Iterable

from ..core.play import Play
from ..core.state import Go
from .events import DetectRolled, InitiativeRolled

# The kinds of go that are not one of a character's own TICKs.
DELAYED, NOW, LAST = "delayed", "now", "last"


def max_ticks(level: int) -> int:
    """Gives the most TICKs in a TURN: two at level 1, and one more every five levels."""
    return 2 + (max(level, 1) - 1) // 5


def ticks(initiative: int, level: int, interval: int) -> list[int]:
    """Lists the TICKs on which an initiative acts."""
    return list(range(initiative, 0, -interval)[: max_ticks(level)])


def roll(play: Play, who: int, below: int | None = None) -> list[Go]:
    """Rolls a character's initiative, and gives their goes. A late joiner's are all `below`."""
    stats = play.stats(who)
    agility, level = stats["AGILITY"], stats["LEVEL"]
    bonus = level if play.option("initiative") == "level" else None
    die = play.dice.roll(1, 10, "initiative")
    initiative = agility + (bonus or 0) + die.total
    own = ticks(initiative, level, int(play.option("interval")))
    still_allowed = max(0, max_ticks(level) - play.counter(who, "had"))
    left = tuple(own if below is None else (tick for tick in own if tick < below))[:still_allowed]
    play.emit(
        InitiativeRolled(play.who(who), initiative, left, die.loaded, die.total, agility, bonus)
    )
    play.count(who, rolled=1, ticks=len(left))
    return [Go(who, tick) for tick in left]


def detects(play: Play, who: int) -> bool:
    """Rolls Detect against an ambush, and says whether it was made."""
    die, need = play.dice.roll(1, 100, "detect"), play.stats(who)["DETECT"]
    play.emit(DetectRolled(play.who(who), die.total, die.total <= need, die.loaded, need))
    return die.total <= need


def in_order(play: Play, goes: Iterable[Go]) -> list[Go]:
    """Sorts goes: higher TICK first; then innate Agility, Level, and who joined first."""
    joined = {who: place for place, who in enumerate(play.schedule.combatants)}

    def rank(go: Go) -> tuple[int, ...]:
        if go.kind == NOW:
            return (0,)  # right after the current go, in the order asked
        innate = play.rules.sheets.innate(play.sheet(go.who))
        return (1, -go.tick, -innate["AGILITY"], -innate["LEVEL"], joined[go.who], bool(go.kind))

    return sorted(goes, key=rank)
