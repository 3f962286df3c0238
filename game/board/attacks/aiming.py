"""Whether an attack can be made from a place, at what modifier, and whom it would catch.

Nothing here changes the state or rolls a die, so tactics and previews may ask.
"""

from contextlib import suppress
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from ...core.breakable import Breakable
from ...core.event import Viewer
from ...core.intents import Attack
from ...core.play import Play
from ...refusal import Refusal
from ..cells import Place, metres_between
from ..geometry import sight
from ..geometry.areas import Area
from ..whereabouts import board_of, place_of
from . import closing, marks
from .marks import Mark
from .reach import Reach

_TRIED = 12  # of a sheet's attacks, in search of one that reaches


class Line(NamedTuple):
    """The way from an attacker to one mark."""

    metres: int
    hidden: int = 0  # the percentage of the target that is behind cover


class Shot(Struct, frozen=True):
    """An attack that the map allows."""

    reach: Reach
    start: Place
    marks: tuple[Mark, ...]
    area: Area | None = None

    @property
    def thing(self) -> Breakable | None:
        """The wall, door or Barrier that it is aimed at."""
        return self.marks[0].thing if self.marks else None

    def line(self, play: Play) -> Line:
        """Measures to its first mark."""
        if self.reach.typed_range is not None or not self.marks:
            return Line(self.reach.typed_range or 0)
        if self.area:
            return Line(metres_between(self.start, self.area.origin))
        if self.thing:
            return Line(metres_between(self.start, self.marks[0].place))
        return line_between(play, self.start, self.marks[0].place)

    def modifier(self, play: Play) -> int:
        """Gives what range and cover do to the roll against its first mark."""
        return self.reach.modifier(*self.line(play))


def line_between(play: Play, start: Place, end: Place) -> Line:
    """Measures from one place to someone at another. What goes round a wall meets no cover."""
    hidden = sight.hidden_percent(board_of(play.state).plan, start, end)
    return Line(metres_between(start, end), 0 if hidden == 100 else hidden)


def _require_trust(attack: Attack, reach: Reach) -> None:
    if reach.typed_range is not None and not attack.by_referee:
        raise Refusal("rule", "The map gives the range: leave it out. Only a referee may give one.")


def needed(reach: Reach, found: list[Mark]) -> list[Mark]:
    """Gives the marks that an attack must get to. Of an area's, the rest only point the way."""
    if reach.typed_range is not None:
        return []
    return found[:1] if reach.shape and reach.shape.kind != "any" else found


def aim(
    play: Play, attack: Attack, start: Place | None = None, reach: Reach | None = None
) -> Shot | None:
    """Works out an attack on the map, or refuses it. None if the map has no say in it.

    With `start` it is made from there, and a refusal saves the search for a move that would help.
    """
    board, who = play.state.board, attack.who
    if attack.cells:
        place_of(play.state, who, Viewer(frozenset({who})))
    if board is None or (own := start or board.places.get(who)) is None:
        return None
    if (reach := reach or play.rules.combat.reach(play, attack)) is None:
        if attack.cells:
            raise Refusal("usage", "That is not aimed at a cell. Leave the cell out.")
        return None
    found = marks.of_attack(play, attack, reach, own)
    if not (found or play.schedule.running):
        return None  # they are not on the map
    _require_trust(attack, reach)
    for mark in (wanted := needed(reach, found)):
        if why := marks.fault(board.plan, reach, own, mark):
            said = marks.in_words(board.plan, reach, own, mark, why)
            if start is None:
                said += " " + closing.advice(play, who, reach, wanted, _closing(attack, found))
                said += _another_attack(play, attack, own, mark) if why == "far" else ""
            raise Refusal("rule", said)
    if reach.shape and found and not found[0].thing:
        return Shot(reach, own, tuple(found), reach.shape.placed(own, _places(found)))
    return Shot(reach, own, tuple(found))


def _places(found: list[Mark] | tuple[Mark, ...]) -> tuple[Place, ...]:
    return tuple(mark.place for mark in found)


def _another_attack(play: Play, attack: Attack, own: Place, mark: Mark) -> str:
    """Names an attack that reaches from here, for one who named none and so tried their fists."""
    if attack.words or attack.cells or len(attack.targets) != 1:
        return ""
    plan = board_of(play.state).plan
    for listed in play.rules.sheets.whole_attacks(play.sheet(attack.who))[1:_TRIED]:
        with suppress(Refusal):
            reach = play.rules.combat.reach(play, replace(attack, words=(listed["name"],)))
            harms = listed.get("kind") not in ("aid", "healing")
            if reach and harms and not (reach.shape or marks.fault(plan, reach, own, mark)):
                return f" From here, try +attack {mark.name}={listed['name']}."
    return ""


def _closing(attack: Attack, found: list[Mark]) -> str:
    named = (mark.place.cell.name if attack.cells else mark.name for mark in found)
    words = (*attack.words[:8], closing.WORD)
    if len(found) > 3 or any('"' in word or word.startswith("command") for word in attack.words):
        return f"add the word {closing.WORD}, straight after the ="
    return f"+attack {', '.join(named)}={', '.join(words)}"


def caught(play: Play, attack: Attack, shot: Shot, area: Area | None = None) -> list[int]:
    """Lists everyone in a shot's area, or in where it has strayed to: the unperceived too, last.

    So tell nobody of them but through `whereabouts.located`.
    """
    state, who, shape, area = play.state, attack.who, shot.reach.shape, area or shot.area
    if not (shape and area):
        return []
    board, fighters = board_of(state), state.schedule.combatants
    inside = [
        other
        for other, place in sorted((board.places | {who: shot.start}).items())
        if (other in fighters or not state.schedule.running) and area.catches(board.plan, place)
        if not state.sheets[other].gone and "fled" not in state.sheets[other].conditions
        if other != who or shot.reach.helps or not (shape.spares_maker or shape.from_maker)
    ]
    if not shape.selective:
        return sorted(inside, key=lambda other: not state.perceives(who, other))
    wanted = set(attack.targets)
    if len(wanted) < 2 and state.fighting(who):
        friends = {w for w, each in fighters.items() if each.side == fighters[who].side}
        wanted |= friends if shot.reach.helps else set(state.foes(who))
    return [other for other in inside if other in wanted and state.perceives(who, other)]


def threat(play: Play, attack: Attack) -> tuple[Attack, tuple[int, ...]]:
    """Gives whom an attack is coming at, with an area's aim fixed so that it follows no dive."""
    try:
        reach = play.rules.combat.reach(play, attack)
        start = board_of(play.state).places.get(attack.who)
        shot = aim(play, attack, start, reach) if reach and reach.shape else None
    except Refusal:
        return attack, attack.targets  # making it will refuse it
    if not (shot and shot.area):
        return attack, attack.targets
    return replace(attack, cells=_places(shot.marks)), tuple(caught(play, attack, shot))


def require_near(play: Play, who: int, other: int, reach: Reach) -> None:
    """Refuses a deed that is no attack, such as a gift or a spell, if it cannot get to someone."""
    board = play.state.board
    if board is None or who == other or who not in board.places or play.sheet(other).hidden:
        return
    for mark in marks.of_people(play, who, (other,)):
        if why := marks.fault(board.plan, reach, board.places[who], mark):
            said = marks.in_words(board.plan, reach, board.places[who], mark, why)
            raise Refusal("rule", f"{said} {closing.advice(play, who, reach, [mark])}")


def those_in_sight(play: Play, who: int, others: tuple[int, ...], name: str) -> tuple[int, ...]:
    """Keeps those whom a character perceives along a clear line. Refuses if that is nobody."""
    board, reach = play.state.board, Reach(name=name, metres=None)
    if board is None or (start := board.places.get(who)) is None:
        return others
    kept = tuple(
        other
        for other in others
        if play.sheet(other).hidden or play.state.perceives(who, other)
        if other not in board.places or sight.clear(board.plan, start, board.places[other])
    )
    if not kept:
        require_near(play, who, others[0], reach)
    return kept or others[:1]
