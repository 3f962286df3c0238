"""How an automatic NPC gets about: towards a foe, through doors, or in search of anyone.

It goes by the floor plan and the places that it knows, as a player would.
"""

from functools import lru_cache
from random import Random

from msgspec.structs import replace

from ... import pauses
from ...core.intents import Deed
from ...core.play import Play
from ...core.ruleset.movement import Mode, Way
from ...refusal import Refusal
from .. import doors
from ..cells import METRES, Cell, Place
from ..geometry import paths, sight
from ..geometry.terrain import Terrain, terrain_of
from ..geometry.trails import trails_to
from ..intents import MoveTo, OpenDoor
from ..placing import occupant
from ..plan import MARKS, Plan
from ..whereabouts import board_of, known_to
from . import moving

_CELLS_A_TURN = 12  # that a search is reckoned to cover, before it turns somewhere else
_PLANNED = 24  # cells of a long way that are worked out at one time


def _usual_mode(play: Play, who: int, rise: int) -> tuple[Mode, tuple[str, ...]]:
    """Gives the mode with the words for it: Flight if it is faster or needed, else the first."""
    modes = play.rules.combat.modes(play, who)
    flights = (mode for mode in modes if mode.way is Way.FLIGHT)
    flight = max(flights, key=lambda mode: mode.metres, default=None)
    aloft = board_of(play.state).places[who].up
    if flight and (aloft or abs(rise) > METRES or flight.metres > modes[0].metres):
        return flight, (flight.name,)
    return moving.mode_for(play, who, ())


@lru_cache(maxsize=8)
def _with_doors_open(terrain: Terrain) -> Plan:
    plan = terrain.plan
    shut = [mark for mark, tile in (MARKS | plan.legend).items() if tile.kind == "door"]
    table = str.maketrans(dict.fromkeys(shut, "/"))
    rows = {y: row.translate(table) for y, row in plan.rows.items()}
    return plan if rows == plan.rows and not terrain.doors else replace(plan, rows=rows, doors={})


def _head_for(play: Play, who: int, goal: Cell, ends: list[Cell], rise: int = 0) -> Deed | None:
    """Makes for any of `ends`, at `goal`, as if every door were open. It opens each as it comes."""
    plan, known = board_of(play.state).plan, known_to(play.state, who)
    here, (mode, by) = known[who], _usual_mode(play, who, rise)
    going = moving.going_of(play, who, mode.way, here.up)
    if not sight.clear(opened := _with_doors_open(terrain_of(plan)), here, goal):
        if not (trail := trails_to(terrain_of(opened), goal).start_from(here.cell, _PLANNED)):
            return None
        ends = ends if trail[-1] == goal else trail[-2:]
    try:
        whole = paths.nearest(opened, here.cell, ends, going)
    except Refusal:  # too far round to work out
        return None
    if whole is None or not whole.cells:
        return None
    most, terrain = play.rules.scheduler.can_move(play, who, mode), terrain_of(plan)
    free, last = [], here.cell
    for cell in whole.cells[: most // METRES + 1]:
        if not (terrain.may_stand(cell) and sight.clear(plan, last, cell)):
            shut = (door for door in doors.within_reach(plan, here) if not door.open)
            if door := next((door for door in shut if sight.adjacent(door.cell, cell)), None):
                return OpenDoor(who=who, cell=door.cell)
            break
        free.append(last := cell)
    for route in paths.part_way(plan, here.cell, whole._replace(cells=tuple(free)), most, going):
        if occupant(known, route.cells[-1].at(here.up), who) is None:
            return MoveTo(who=who, cell=route.cells[-1], by=by)
    return None


def step_in(play: Play, who: int, foe: int) -> MoveTo | None:
    """Gives a move that brings a foe into reach and leaves time to attack, if there is one."""
    known = known_to(play.state, who)
    mode, by = _usual_mode(play, who, known[foe].up - known[who].up)
    most = play.rules.scheduler.can_move(play, who, mode)
    if max(abs(known[foe].x - known[who].x), abs(known[foe].y - known[who].y)) > most // METRES + 1:
        return None
    trial, plan = play.trial(), board_of(play.state).plan
    try:
        trip = moving.trip_towards(play, who, foe, most, mode.way)
        play.rules.scheduler.spend(trial, who, "half")
    except Refusal:
        return None
    leaves_time = not trial.spent and trip.metres <= play.rules.scheduler.can_move(trial, who, mode)
    if sight.in_reach(plan, trip.end, known[foe]) and (leaves_time or _is_free(play, who, mode)):
        return MoveTo(who=who, towards=foe, by=by)
    return None


def _is_free(play: Play, who: int, mode: Mode) -> bool:
    """Whether these rules keep movement apart from the action."""
    trial, scheduler = play.trial(), play.rules.scheduler
    scheduler.spend(trial, who, "attack")
    return scheduler.can_move(trial, who, mode) == scheduler.can_move(play, who, mode)


def close_in(play: Play, who: int, foe: int) -> Deed | None:
    """Gives the next move or door on the way to a foe whose place is known, if there is a way."""
    plan, known = board_of(play.state).plan, known_to(play.state, who)
    here, goal = known[who], known[foe]
    if sight.in_reach(plan, here, goal):
        return None
    rise = goal.up - here.up
    mode, by = _usual_mode(play, who, rise)
    if abs(rise) > METRES and mode.way.aloft and sight.clear(plan, here, goal):
        can_move = play.rules.scheduler.can_move(play, who, mode)
        return MoveTo(who=who, towards=foe, by=by) if can_move >= METRES else None
    opened = _with_doors_open(terrain_of(plan))
    beside = [c for c in goal.cell.neighbours() if plan.holds(c) and sight.clear(opened, c, goal)]
    free = [cell for cell in beside if occupant(known, cell.at(here.up), who) is None]
    deed = _head_for(play, who, goal.cell, free or beside, rise)
    return deed or _door_between(plan, who, here, goal)


def _door_between(plan: Plan, who: int, here: Place, goal: Place) -> Deed | None:
    """One who is next to their foe may have a thin door in the way."""
    shut = (door for door in doors.within_reach(plan, here) if not door.open)
    door = next(shut, None) if sight.adjacent(here, goal) else None
    return door and OpenDoor(who=who, cell=door.cell)


@lru_cache(maxsize=8)
def _regions(terrain: Terrain) -> dict[Cell, list[Cell]]:
    """Gives, for each cell asked of so far, all that can be walked to from it."""
    return {}


def search(play: Play, who: int) -> Deed | None:
    """Makes for its side's spot, which changes every few TURNs and owes nothing to any foe."""
    board = board_of(play.state)
    plan, here = _with_doors_open(terrain_of(board.plan)), board.places[who].cell
    regions = _regions(terrain_of(plan))
    if here not in regions:
        columns: list[list[Cell]] = [[] for _ in range(plan.width)]  # to be sorted one at a time
        for cell in pauses.between(paths.spreading(plan, here)):
            columns[cell.x].append(cell)
        region = [cell for column in pauses.between(columns) for cell in sorted(column)]
        regions.update(dict.fromkeys(region, region))
    leg = play.schedule.turn // (1 + (plan.width + plan.height) // (2 * _CELLS_A_TURN))
    goal = Random(f"{play.schedule.combatants[who].side} {leg}").choice(regions[here])
    return _head_for(play, who, goal, [goal])
