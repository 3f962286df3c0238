"""`+map` and `+range`, and the reading of a `+move` that goes somewhere."""

import re

from ...game.board import intents, painting
from ...game.board.cells import Place, read_block, read_cell, split_height
from ...game.board.plan import COVER, ROUGH, Tile
from ...game.scenery import materials
from ...game.text import parsing
from ...world import pacing
from ...world.access.callers import Caller
from ...world.characters import lookup
from ...world.encounters.actions import perform
from ...world.maps import naming, screens
from ..family import Family, switch
from ..line import Line

_SIZE = re.compile(r"([0-9]+) ?(?:x|by|\u00d7| ) ?([0-9]+)", re.I)
_HIDES = (25, 50, 75, 90)  # percent


class CmdMap(Family):
    """
    See this room's battle map. Cells are 2 m squares, from A1 at the top left.

    Usage:
      +map [cell or name]           a picture round you, or round that
      +map/all [cell or name]       every wall and door there, in sentences
      +map/put me=<cell>[, up <m>]  outside a fight; =off takes you off
      +map/open [cell], +map/shut [cell]    a door in reach, on your go

    For referees. <cells> is one, such as E4, or a block, such as E1:E12:
      +map/new <width>x<height>, +map/off
      +map/wall <cells>[=<material>]        brick, unless you name another
      +map/door <cells>[=<material>]        in place of the wall, and shut
      +map/cover <cells>[=25, 50, 75 or 90]  the percent that it hides
      +map/rough <cells>                    costs double to enter
      +map/label <cells>=<words>            with no words, takes it off
      +map/clear <cells>
      +map/put <names>=<cell>[, up <m>]     several go round that cell

    A fight gives a cell to anyone who has none. In fog, a referee puts the
    first hero on the map, and players go only where a hero could walk.
    See also +move and +range.

    Example:
      +map/new 20x12
      +map/wall E1:E12
      +map/put Ada=C4
    """

    key = "+map"
    takes_remark = True

    @switch("", "+map")
    def show(self, caller: Caller, line: Line) -> None:
        with pacing.unhurried():
            caller.tell(screens.show_map(caller, line.text))

    @switch("all", "+map/all")
    def show_all(self, caller: Caller, line: Line) -> None:
        with pacing.unhurried():
            caller.tell(screens.show_map(caller, line.text, everything=True))

    @switch("new", "+map/new 20x12", referee=True)
    def new(self, caller: Caller, line: Line) -> None:
        if not (size := _SIZE.fullmatch(line.text)):
            raise line.wrong("Give the width and the height, in cells.")
        width, height = (parsing.number(side, line.example) for side in size.groups())
        perform(caller, intents.LayMap(plan=painting.new_plan(width, height)))

    @switch("off", "+map/off", referee=True)
    def off(self, caller: Caller, line: Line) -> None:
        line.nothing()
        perform(caller, intents.RemoveMap())

    @switch("wall", "+map/wall E1:E12=brick", referee=True)
    def wall(self, caller: Caller, line: Line) -> None:
        cells, material = line.sides()
        _paint(caller, cells, Tile("wall", materials.find(material or "wall", "wall").name))

    @switch("door", "+map/door E4=vault", referee=True)
    def door(self, caller: Caller, line: Line) -> None:
        cells, material = line.sides()
        _paint(caller, cells, Tile("door", materials.find(material or "door", "door").name))

    @switch("cover", "+map/cover G3:G5=50", referee=True)
    def cover(self, caller: Caller, line: Line) -> None:
        cells, typed = line.sides()
        hides = parsing.number(typed.removesuffix("%"), line.example) if typed else COVER.hides
        if hides not in _HIDES:
            raise line.wrong("Cover hides 25, 50, 75 or 90 percent.")
        _paint(caller, cells, Tile("cover", hides=hides))

    @switch("rough", "+map/rough A8:D12", referee=True)
    def rough(self, caller: Caller, line: Line) -> None:
        _paint(caller, line.required(), ROUGH)

    @switch("label", "+map/label F1:J6=Vault", referee=True)
    def label(self, caller: Caller, line: Line) -> None:
        cells, text = line.sides()
        perform(caller, intents.SetLabel(block=read_block(cells), text=text))

    @switch("clear", "+map/clear E4", referee=True)
    def clear(self, caller: Caller, line: Line) -> None:
        perform(caller, intents.ClearCells(block=read_block(line.required())))

    @switch("put", "+map/put Ada=C4")
    def put(self, caller: Caller, line: Line) -> None:
        named, where = line.both_sides() if "=" in line.text else ("me", line.required())
        place, targets = _place(where), naming.figures(caller, named)
        if caller.referee:
            perform(caller, intents.Put(targets=targets, place=place))
            return
        who, *others = targets
        if others or who not in caller.viewer.plays:
            caller.require_referee("+map/put on anyone else")
        perform(caller, intents.TakePlace(who=who, place=place))

    @switch("open", "+map/open E4")
    def open(self, caller: Caller, line: Line) -> None:
        _swing(caller, line, intents.OpenDoor)

    @switch("shut", "+map/shut E4")
    def shut(self, caller: Caller, line: Line) -> None:
        _swing(caller, line, intents.ShutDoor)


def _paint(caller: Caller, cells: str, tile: Tile) -> None:
    perform(caller, intents.Paint(block=read_block(cells), tile=tile))


def _place(typed: str) -> Place | None:
    if typed.lower() == "off":
        return None
    cell, up = split_height(typed)
    return read_cell(cell).at(up or 0)


def _swing(caller: Caller, line: Line, deed: type[intents.OpenDoor]) -> None:
    cell = None if line.text.lower() in ("", "door") else read_cell(line.text)
    if caller.referee and cell:
        perform(caller, intents.SetDoor(cell=cell, open=deed is intents.OpenDoor))
    else:
        perform(caller, deed(who=lookup.actor(caller), cell=cell))


class CmdRange(Family):
    """
    Measure on the map: how far, which way, what is between, and the modifier.

    Usage:
      +range <name or cell>
      +range <name or cell> to <name or cell>

    Where a word is both a name and a cell, such as R2, it is the name. Type
    cell R2 for the cell. A cell may have a height, as in C4, up 10.

    Example:
      +range A1 to D5
    """

    key = "+range"

    @switch("", "+range A1 to D5")
    def measure(self, caller: Caller, line: Line) -> None:
        text = re.sub("^(?:from|to) ", "", line.required(), flags=re.I)
        ends = (
            [text]
            if lookup.is_here(caller, text)
            else re.split(" to |=", text, maxsplit=1, flags=re.I)
        )
        caller.tell(screens.measure(caller, *("", *map(str.strip, ends))[-2:]))


def move_on_map(caller: Caller, line: Line) -> intents.MoveTo | None:
    """Reads `C7`, `to jerk` or `up 10`. Gives None for anything else, such as a distance."""
    where, _, how = line.text.partition("=")
    where, up = split_height(where)
    word = re.sub("^(?:to|towards?) ", "", where, flags=re.I)
    cell = naming.cell_meant(caller, word)
    a_name = word != where or (
        not word[:1].isdigit() and caller.table.board and lookup.is_here(caller, word)
    )
    if not (cell or a_name or (up is not None and not word)):
        return None
    who = lookup.actor(caller)
    towards = naming.figure(caller, word) if word and not cell else None
    return intents.MoveTo(
        who=who,
        cell=cell,
        towards=towards,
        up=up,
        by=tuple(parsing.items(how)),
        stay="stay" in line.flags,
    )
