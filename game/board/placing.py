"""Puts characters on cells: `relocate`, `+map/put`, and a cell for each fighter who has none."""

from collections.abc import Iterator, Mapping
from itertools import islice
from math import cos, pi, sin

from ..core.event import SPECTATOR
from ..core.play import Play
from ..core.ruleset.interfaces import Moves
from ..core.ruleset.perception import foggy, veiled_in
from ..refusal import Refusal
from .attacks import walls
from .cells import METRES, Cell, Place, metres_between
from .events import How, Relocated, Vacated
from .geometry import paths, sight
from .geometry.terrain import terrain_of
from .intents import Put, TakePlace
from .plan import Plan
from .whereabouts import board_of, known_to, located, places_for

_APART = 5  # cells, between the places where two sides start
_ROOMY = 30  # cells
_NEARBY = 250  # cells, among which a side's first place is chosen


def relocate(play: Play, who: int, to: Place | None, how: How = "moved") -> None:
    """Changes a character's place, and tells those who may know. Nothing else changes one.

    It checks and charges nothing. Whoever perceives them on arriving is told.
    """
    if board_of(play.state).places.get(who) == to:
        return
    moved = Relocated(play.who(who), to, how)
    (named,) = located(moved.apply(play.state) if to else play.state, who)
    play.emit(Relocated(named, to, how))


def share_a_place(one: Place, other: Place) -> bool:
    """Whether two are in one cell, and neither is above the other's head."""
    return one.x == other.x and one.y == other.y and abs(one.up - other.up) < METRES


def occupant(places: Mapping[int, Place], place: Place, but: int) -> int | None:
    """Finds who else is at a place."""
    return next((w for w, p in places.items() if w != but and share_a_place(p, place)), None)


def require_room(play: Play, who: int, place: Place) -> None:
    """Refuses a place that is off the map, in a wall, or taken by someone whom `who` perceives."""
    plan, name = board_of(play.state).plan, place.cell.name
    plan.require(place.cell)
    if plan.tile(place).kind == "door":
        raise Refusal("rule", f"{name} is a shut door. Try +map/open {name}.")
    if not terrain_of(plan).may_stand(place):
        raise Refusal("rule", f"{name} is inside a wall. Pick another cell from +map.")
    if wall := dict(walls.raised(play.state, place.up)).get(place.cell):
        raise Refusal("rule", f"{wall.name} fills {name}. Pick another cell.")
    if (other := occupant(known_to(play.state, who), place, who)) is not None:
        raise Refusal("rule", f"{play.sheet(other).name} is at {name}. Pick another cell.")


def _free_near(play: Play, who: int, place: Place, shunning: Cell | None = None) -> Place:
    """Gives the nearest place on the same side of the walls that `who` takes to be free."""
    plan = board_of(play.state).plan
    known = known_to(Relocated(play.who(who), place).apply(play.state), who)
    taken = {p.cell for w, p in known.items() if w != who and abs(p.up - place.up) < METRES}
    taken.update(cell for cell, _ in walls.raised(play.state))
    terrain = terrain_of(plan)
    for cells in (paths.spreading(plan, place.cell), _outwards(plan, place.cell)):
        for cell in cells:
            if cell not in taken and cell != shunning and terrain.may_stand(cell):
                return cell.at(place.up)
    return place  # every cell is taken, so they share


def put_beside(play: Play, who: int, other: int) -> None:
    """Gives a newcomer the nearest free cell to someone, if that one is on a map."""
    if play.state.board and (place := play.state.board.places.get(other)):
        relocate(play, who, _free_near(play, who, place.cell.at(), shunning=place.cell), "placed")


def _outwards(plan: Plan, centre: Cell) -> Iterator[Cell]:
    """Yields the cells where one can stand, in widening squares, through walls."""
    terrain = terrain_of(plan)
    filled, stride = terrain.filled, terrain.stride
    for ring in range(max(plan.width, plan.height)):
        left, right = centre.x - ring, centre.x + ring
        for y in range(max(0, centre.y - ring), min(plan.height, centre.y + ring + 1)):
            xs = range(left, right + 1) if abs(y - centre.y) == ring else (left, right)
            start = (y + 1) * stride + 1
            yield from (Cell(x, y) for x in xs if 0 <= x < plan.width and not filled[start + x])


def _put(play: Play, intent: Put) -> None:
    board_of(play.state)
    if intent.place is None:
        for who in intent.targets:
            _take_off(play, who)
        return
    # Those in the open go first, so that no gap among them shows where another is.
    first, *others = _open_ones_first(play, intent.targets)
    if board_of(play.state).places.get(first) == intent.place and not others:
        raise Refusal("rule", f"{play.sheet(first).name} is already at {intent.place.name}.")
    require_room(play, first, intent.place)
    relocate(play, first, intent.place, "put")
    for who in others:
        relocate(play, who, _free_near(play, who, intent.place), "put")


def _take_off(play: Play, who: int) -> None:
    name = play.sheet(who).name
    if play.state.fighting(who):
        raise Refusal("rule", f"{name} is in the fight, and needs a cell. See +enc/remove.")
    if who not in board_of(play.state).places:
        raise Refusal("rule", f"{name} is not on the map. See +map for who is.")
    relocate(play, who, None, "put")


def _take_place(play: Play, intent: TakePlace) -> None:
    board_of(play.state)
    if play.schedule.running:
        raise Refusal("denied", "In a fight, only a referee may put anyone. Use +move on your go.")
    if foggy(play.state):
        _require_a_way(play, intent.who, intent.place)
    _put(play, Put(targets=(intent.who,), place=intent.place))


def _require_a_way(play: Play, who: int, place: Place | None) -> None:
    """Keeps a player from looking behind the map's walls by hopping over them."""
    board = board_of(play.state)
    if (start := board.places.get(who)) == place:
        return
    if place is None:
        raise Refusal("denied", "In fog, only a referee may take anyone off the map. Ask one.")
    require_room(play, who, place)
    start = start or _way_in(play, who, place)
    if start.cell != place.cell and paths.route(board.plan, start.cell, place.cell) is None:
        problem = f"In fog you need a way from {start.cell.name} to {place.cell.name}"
        raise Refusal("rule", f"{problem}, and there is none. Open a door, or ask a referee.")


def _way_in(play: Play, who: int, place: Place) -> Place:
    """Gives where a newcomer in fog walks from: the nearest hero whose place they know."""
    heroes = [at for other, at in known_to(play.state, who).items() if not play.sheet(other).npc]
    if not heroes:
        fix = f"Ask a referee to type +map/put {play.sheet(who).name}={place.cell.name}."
        raise Refusal("denied", f"In fog you come in where a hero is, and none is in sight. {fix}")
    return min(heroes, key=lambda at: metres_between(at, place))


def _open_ones_first(play: Play, characters: tuple[int, ...] | list[int]) -> list[int]:
    veiled = veiled_in(play.state)
    return sorted(characters, key=lambda who: (play.sheet(who).hidden, who in veiled))


def settle(play: Play) -> None:
    """Frees the cells of destroyed fighters, and gives one to each fighter who has none."""
    places = board_of(play.state).places
    for who in [who for who in play.schedule.departed if who in places and play.sheet(who).gone]:
        play.emit(Vacated(who))
    if unplaced := [who for who in play.schedule.combatants if who not in places]:
        for who in _open_ones_first(play, unplaced):
            relocate(play, who, _free_near(play, who, _muster_point(play, who, unplaced)), "placed")


def _muster_point(play: Play, who: int, newcomers: list[int]) -> Place:
    """Gives where a fighter's side is, or should gather. Only what all can know bears on it."""
    board, combatants, sheet = board_of(play.state), play.schedule.combatants, play.sheet
    plan, veiled, in_view = board.plan, veiled_in(play.state), places_for(play.state, SPECTATOR)

    def despite_fog(other: int) -> bool:
        """One who was placed by this same rule, or a player's teammate, whom they will then see."""
        team = combatants[other].side == combatants[who].side
        if sheet(other).hidden or (other in veiled and veiled[other].by_onlookers):
            return False
        return other in newcomers or (team and not (sheet(who).npc or sheet(other).npc))

    fighters = ((w, place) for w, place in board.places.items() if w in combatants)
    seen = {w: place for w, place in fighters if w in in_view or despite_fog(w)}
    for other, place in seen.items():
        if combatants[other].side == combatants[who].side:
            return place.cell.at()
    if not seen:
        west = Cell(max(0, (plan.width - _APART - 1) // 2), (plan.height - 1) // 2)
        return _roomy_cell(plan, west).at()
    # East of the first side, and then round it.
    first, sides = next(iter(seen.values())), len({combatants[other].side for other in seen})
    turn = (sides - 1) * 0.38 * pi
    x, y = first.x + _APART * cos(turn), first.y + _APART * sin(turn)
    nearby = sorted(
        islice(paths.spreading(plan, first.cell), _NEARBY),
        key=lambda cell: (cell.x - x) ** 2 + (cell.y - y) ** 2,
    )
    apart = [cell for cell in nearby if not sight.adjacent(cell, first)]
    facing = (cell for cell in apart if sight.clear(plan, first, cell))
    return next(facing, (apart or nearby)[0]).at()


def _roomy_cell(plan: Plan, near: Cell) -> Cell:
    """Finds a cell that is not in a closet or a pillar, if one is close by."""
    candidates = list(islice(_outwards(plan, near), 50))
    if not candidates:
        raise Refusal("rule", "The map has no floor to fight on. Try +map/clear, or +map/off.")

    def room(cell: Cell) -> int:
        return len(list(islice(paths.spreading(plan, cell), _ROOMY)))

    roomy = (cell for cell in candidates if room(cell) == _ROOMY)
    return next(roomy, None) or max(candidates, key=room)


MOVES: Moves = {Put: _put, TakePlace: _take_place}
