"""The screens of `+map` and `+range`. The sentences hold all that the picture does."""

from collections.abc import Mapping
from typing import Any

from ....game import pauses
from ....game.board import doors
from ....game.board.cells import METRES, UNIT, Block, Place
from ....game.board.geometry.terrain import terrain_of
from ....game.board.overlays import Overlay
from ....game.board.plan import FLOOR, MARKS, Plan
from ....game.board.views import BoardView, Figure, Sightline
from ....game.text.names import listing
from ...output import messages
from ...output.layout import WIDTHS
from ...output.messages import Detail, Drawing, Message
from . import drawing, features
from .words import bearing, between, tile_words

_TOLD = 8  # doors and labels, and as many other features, unless all are asked for


def map_message(view: BoardView, centre: Place | None = None, everything: bool = False) -> Message:
    """Makes the screen of `+map`, measured from `centre`, or else from the viewer's own figure."""
    plan, own = view.plan, view.own
    origin = centre or (own.place if own else None)
    middle = (origin or _among_figures(view)).cell
    windows = {mode: drawing.window_round(plan, middle, width) for mode, width in WIDTHS.items()}
    marks = drawing.tokens(view.figures)
    each = pauses.between(view.figures)
    lines = {f.id: Sightline.between(plan, origin, f.place) for f in each} if origin else {}
    figures = sorted(view.figures, key=lambda f: (f is not own, lines[f.id].metres if lines else 0))
    if own and origin == own.place:
        del lines[own.id]
    size = f"The map is {plan.width} by {plan.height} cells of 2 m, with A1 at the northwest."
    measured = [f"Distances are from {centre.name}."] if centre else []
    near = features.features(plan, windows["wide"])
    near.sort(key=lambda feature: feature.metres_from(middle.at()))
    pictures = {m: _picture(view, window, marks) for m, window in pauses.between(windows.items())}
    blocks: list[messages.Block] = [
        Drawing(pictures["wide"], pictures["narrow"], [size]),
        *measured,
        _legend(plan, figures, marks, lines),
        *(() if figures else ("Nobody is on the map. Try +map/put me=C4.",)),
        *map(_overlay, view.overlays),
        _features(plan, near, middle.at(), windows["wide"], everything),
    ]
    return Message("map", blocks, _fields(view, lines, windows["wide"]))


def _overlay(overlay: Overlay) -> str:
    if overlay.kind == "darkness":
        return f"There is darkness {overlay.where}."
    return f"{overlay.name}, a barrier, stands {overlay.where}."


def _among_figures(view: BoardView) -> Place:
    """Gives the place of the figure that is nearest to the middle of them all."""
    places = [figure.place for figure in view.figures]
    if not places:
        return Place(view.plan.width // 2, view.plan.height // 2)
    x, y = (sum(place[axis] for place in places) / len(places) for axis in (0, 1))
    return min(places, key=lambda place: abs(place.x - x) + abs(place.y - y))


def _picture(view: BoardView, window: Block, marks: Mapping[int, str]) -> messages.Picture:
    lines, used = drawing.draw(view.plan, window, view.figures, marks, view.overlays)
    notes = [f"Key: {key}."] if (key := drawing.key(used)) else []
    if window != view.plan.bounds:
        part = f"This is {window.name} of {view.plan.bounds.name}."
        notes.append(f"{part} +map <cell> shows more.")
    return messages.Picture(lines, notes)


def _states(figure: Figure) -> list[str]:
    return [*figure.conditions, *["hidden"] * figure.hidden]


def _legend(
    plan: Plan, figures: list[Figure], marks: Mapping[int, str], lines: Mapping[int, Sightline]
) -> Drawing:
    entries = [f"{marks[f.id]:2} {_entry(f, lines.get(f.id))}" for f in figures]
    picture = messages.Picture((), entries)
    return Drawing(picture, picture, [_sentence(plan, f, lines.get(f.id)) for f in figures])


def _entry(figure: Figure, line: Sightline | None) -> str:
    relation = "you" if figure.relation == "self" else figure.relation
    about = ", ".join(filter(None, (relation, *_states(figure))))
    where = [figure.place.name, *((bearing(line), between(line)) if line else ())]
    return f"{figure.name}{f' ({about})' if about else ''}: {', '.join(where)}"


def _sentence(plan: Plan, figure: Figure, line: Sightline | None) -> str:
    place, tile = figure.place, plan.tile(figure.place)
    role = {"self": " (you)", "friend": ", a friend,", "foe": ", a foe,"}.get(figure.relation, "")
    parts = [f"{figure.name}{role} is at {place.name}"]
    parts += (f'in "{text}"' for block, text in plan.labels.values() if block.holds(place))
    if tile != FLOOR and not place.up:
        parts.append(f"{'on' if tile.kind == 'rough' else 'in'} {tile_words(tile)}")
    parts += (bearing(line), between(line)) if line else ()
    states = listing(_states(figure))
    return ", ".join(parts) + (f", and is {states}." if states else ".")


def _features(
    plan: Plan, near: list[features.Feature], place: Place, window: Block, everything: bool
) -> Drawing:
    """A picture's reader needs only its labels' words, and the names of its doors."""
    landmarks, others = ([f for f in near if f.landmark is kind] for kind in (True, False))
    told = near if everything else [*landmarks[:_TOLD], *others[:_TOLD]]
    sentences = [features.surroundings(plan, place), *(f.sentence(place) for f in told)]
    more = [f"+map/all tells of {len(near) - len(told)} more."] * (len(told) < len(near))
    part = f"That covers {window.first.name} to {window.last.name}. For more, type +map and a cell."
    notes = sentences
    if not everything:
        named = "; ".join(feature.words for feature in landmarks[:_TOLD])
        notes = [f"Near: {named}{'; and see +map/all' * (len(landmarks) > _TOLD)}."] * bool(named)
    picture = messages.Picture((), notes)
    return Drawing(picture, picture, [*sentences, *more, *[part] * (window != plan.bounds)])


def _fields(view: BoardView, lines: Mapping[int, Sightline], window: Block) -> dict[str, Any]:
    plan, figures = view.plan, view.figures
    tiles = MARKS | plan.legend
    return {
        "width": plan.width,
        "height": plan.height,
        "at": {figure.name: figure.place.cell.name for figure in figures},
        "up": {figure.name: figure.place.up for figure in figures if figure.place.up},
        "metres": {f.name: lines[f.id].metres for f in figures if f.id in lines},
        "clear": {f.name: not lines[f.id].obstacle for f in figures if f.id in lines},
        "rows": [plan.row(y) for y in range(plan.height)],
        "legend": {
            m: {"kind": t.kind, "material": t.material, "hides": t.hides} for m, t in tiles.items()
        },
        "labels": {name: label.text for name, label in plan.labels.items()},
        "overlays": [
            {"kind": o.kind, "name": o.name, "cells": [c.name for c in o.cells(plan, window)]}
            for o in view.overlays
        ],
        "window": window.name,
        "doors": {d.cell.name: "open" if d.open else "shut" for d in doors.doorways(plan, window)},
        "walls": _segments(plan, window),
    }


def _segments(plan: Plan, window: Block) -> list[list[float]]:
    if (layer := terrain_of(plan).walls) is None:
        return []
    near = (layer.segments.all[number] for number in layer.segments.near(window))
    return [[value * METRES / UNIT for value in segment] for segment in near]


def range_message(
    start: tuple[str, Place], end: tuple[str, Place], line: Sightline, modifier: int
) -> Message:
    """Makes the answer to `+range`. Each end is a name, which may be empty, and a place."""
    one, other = (f"{name} ({p.name})" if name else p.name for name, p in (start, end))
    text = f"From {one} to {other}: {bearing(line)}, {between(line)}."
    fields = {"from": start[1].cell.name, "to": end[1].cell.name, "metres": line.metres}
    fields |= {"clear": not line.obstacle, "modifier": modifier, "direction": line.way}
    fields |= {"reach": line.in_reach, "cover": line.hidden}
    penalty = [Detail(f"Range modifier {modifier}.")] if modifier else []
    return Message("range", [text, *penalty], fields)
