"""`+map` and `+range`, for one caller."""

from msgspec.structs import replace

from ...game.board import whereabouts
from ...game.board.cells import Place, split_height
from ...game.board.views import BoardView, Sightline, view_board
from ...game.core.state import Encounter
from ...game.refusal import Refusal
from ...game.rulesets import rules_of
from ..access.callers import Caller
from ..characters import lookup
from ..narration.maps.screen import map_message, range_message
from ..output.messages import Message
from . import naming


def _eyes(caller: Caller) -> int:
    """Whom the caller plays just now. For a referee that may be the NPC that is up."""
    return lookup.played_now(caller) if caller.referee else caller.character.id


def view_for(caller: Caller) -> BoardView:
    """Gives the map as the caller may know it, with namesakes told apart as commands do."""
    if caller.character is None:
        view = view_board(caller.table.state(), caller.viewer)
    else:
        view = view_board(caller.table.state([caller.character.id]), caller.viewer, _eyes(caller))
    if len({figure.name for figure in view.figures}) == len(view.figures):
        return view
    here = lookup.at_table(caller)
    named = (
        replace(f, name=lookup.handle(f.id, here)) if f.id in here else f for f in view.figures
    )
    return replace(view, figures=tuple(named))


def _spot(caller: Caller, text: str) -> tuple[str, Place]:
    """Finds a cell, or a character's place with their name."""
    word, up = split_height(text)
    if cell := naming.cell_meant(caller, word):
        whereabouts.board_of(caller.table.state()).plan.require(cell)
        return "", cell.at(up or 0)
    return _of_character(caller, naming.figure(caller, text))


def _of_character(caller: Caller, who: int) -> tuple[str, Place]:
    state = _state(caller, who)
    return state.sheets[who].name, whereabouts.place_of(state, who, caller.viewer)


def _state(caller: Caller, *named: int) -> Encounter:
    return caller.table.state([caller.character.id, *named])


def show_map(caller: Caller, around: str = "", everything: bool = False) -> Message:
    """Shows the map round the caller, or round a cell or a character that they name."""
    view = view_for(caller)
    return map_message(view, _spot(caller, around)[1] if around else None, everything)


def measure(caller: Caller, start: str, end: str) -> Message:
    """Tells what lies between two places. With no `start`, from whom the caller plays."""
    state = _state(caller)
    plan, eyes = whereabouts.board_of(state).plan, _eyes(caller)
    far = _spot(caller, end)
    if not start and eyes not in whereabouts.board_of(state).places:
        fix = f"+map/put me=C4, or +range A1 to {far[1].cell.name}"
        raise Refusal("rule", f"You are not on the map. Try {fix}.")
    near = _spot(caller, start) if start else _of_character(caller, eyes)
    line = Sightline.between(plan, near[1], far[1])
    return range_message(near, far, line, rules_of(state.scene).combat.range_modifier(line.metres))
