"""What stands on the map, for one player's page. It starts from the view that `+map` draws."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from django.urls import reverse

from ....game.board.cells import METRES
from ....game.board.overlays import Overlay
from ....game.board.plan import Plan
from ....game.board.views import BoardView, Figure
from ....game.core.intents import Attack
from ....game.core.play import Play
from ....game.core.secrecy import may_read
from ....game.core.sheet import Sheet
from ....game.core.state import Encounter
from ....game.refusal import Refusal
from ....game.rulesets import rules_of
from ....game.scenery.materials import MATERIALS
from ....world.access.callers import Caller
from ....world.characters import lookup
from ....world.maps import screens

_TRACED = 16  # metres
_MATERIALS = {
    use: [material.name for material in MATERIALS.values() if material.use == use]
    for use in ("wall", "door")
}


def on_the_map(
    caller: Caller, actor: int, up: int | None, here: dict[int, Sheet]
) -> dict[str, Any]:
    """`actor` is whom the page's buttons are for, and `up` whom the viewer knows to be up."""
    state = caller.table.state([actor])
    play = Play(state, rules_of(state.scene), caller.table.dice())
    view, place = screens.view_for(caller), (caller.realm.key, caller.table.room_id)
    return _drawn(caller, play, view, actor, up) | {
        "modes": _modes(play, actor, view),
        "placed": dict(_placed_powers(play, actor)),
        "materials": _MATERIALS if caller.referee else None,
        "people": [lookup.handle(who, here) for who in here] if caller.referee else None,
        "upload": reverse("hsr:map_upload", args=place) if caller.referee else None,
    }


def for_onlookers(caller: Caller, up: int | None) -> dict[str, Any]:
    """Gives the parts that are drawn on the plan, for a caller with no character."""
    state = caller.table.state()
    play = Play(state, rules_of(state.scene), caller.table.dice())
    return _drawn(caller, play, screens.view_for(caller), None, up)


def _drawn(
    caller: Caller, play: Play, view: BoardView, actor: int | None, up: int | None
) -> dict[str, Any]:
    picture, place = view.plan.picture, (caller.realm.key, caller.table.room_id)
    return {
        "room": caller.table.room_id,
        "picture": picture and f"{reverse('hsr:map_picture', args=place)}?v={picture}",
        "tokens": [
            _token(caller, play, figure) | {"actor": figure.id == actor, "up": figure.id == up}
            for figure in view.figures
        ],
        "fields": [_field(view.plan, overlay) for overlay in view.overlays],
    }


def _modes(play: Play, who: int, view: BoardView) -> list[str]:
    """The first is what a plain `+move` uses: for someone in the air, their flight."""
    modes = play.rules.combat.modes(play, who)
    aloft = any(figure.id == who and figure.place.up for figure in view.figures)
    return [mode.name for mode in sorted(modes, key=lambda mode: aloft and not mode.way.aloft)]


def _placed_powers(play: Play, who: int) -> Iterator[tuple[str, int]]:
    """Yields each power that is laid on cells and has no dice, with the cells of a wall's run."""
    sheet = play.sheet(who)
    attacks = {attack["name"] for attack in play.rules.sheets.whole_attacks(sheet)}
    for name in (name for name in sheet.powers if name not in attacks):
        with suppress(Refusal):  # it is not something to aim
            reach = play.rules.combat.reach(play, Attack(who=who, targets=(), words=(name,)))
            if reach and (reach.builds or reach.shape):
                yield name, reach.builds


def _field(plan: Plan, overlay: Overlay) -> dict[str, Any]:
    """A vast Darkness is sent as a circle, since each of its cells would cost a line of sight."""
    field, sphere = {"kind": overlay.kind, "name": overlay.name}, overlay.sphere
    if sphere and sphere.metres > _TRACED:
        return field | {"circle": [sphere.origin.x, sphere.origin.y, sphere.metres / METRES]}
    return field | {"cells": [[cell.x, cell.y] for cell in overlay.cells(plan)]}


def _token(caller: Caller, play: Play, figure: Figure) -> dict[str, Any]:
    sheet, sheets = play.sheet(figure.id), play.rules.sheets
    token = {
        "name": figure.name,
        "x": figure.place.x,
        "y": figure.place.y,
        "height": figure.place.up,
        "side": _side(caller, play.state, figure),
        "you": caller.character is not None and figure.id == caller.character.id,
        "down": not figure.standing,
        "hidden": figure.hidden,
        "conditions": list(figure.conditions),
    }
    if may_read(sheet, figure.id, caller.viewer):
        now, full = sheets.now(sheet), sheets.full(sheet)
        pools = (pool for pool in sheets.pools if pool != "END" and pool in now and pool in full)
        token["health"] = [[pool, now[pool], full[pool]] for pool in pools]
    return token


def _side(caller: Caller, state: Encounter, figure: Figure) -> str:
    """A referee sees sides as the players do, so that colours do not swap at each NPC's go."""
    sheet, fighters = state.sheets[figure.id], state.schedule.combatants
    if sheet.bystander:
        return ""
    if not caller.referee and figure.relation:
        return "foe" if figure.relation == "foe" else "friend"
    if figure.id not in fighters:
        return "" if sheet.npc else "friend"
    side = fighters[figure.id].side
    known = (who for who in fighters if caller.referee or who in caller.viewer.plays)
    ours = {fighters[who].side for who in known if not state.sheets[who].npc}
    if not ours and caller.referee:  # NPCs against NPCs
        ours = {min(fighter.side for fighter in fighters.values())}
    return "friend" if side in ours else "foe" if ours else ""
