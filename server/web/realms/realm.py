"""Serves a realm's own page: what anyone may know of it, and for referees the map and Undo."""

from typing import Any

from django import forms
from django.http import HttpResponse
from django.urls import reverse

from ....world import logs
from ....world.access import membership
from ....world.access.callers import Caller
from ....world.building import undo
from ....world.realms import members, objects
from ....world.roster.using import needs_a_hero
from ....world.storage import registry
from ....world.things import characters_of, thing
from ..characters import sheets
from ..pages import Request, in_game, page, show
from . import room_map
from .visits import Button, carry_out, deeds, visit

_LATEST_LOGS = 6


class _OnLastChange(Button):
    """Sent to the realm's page from a room's too, since an undo may take that room away."""

    change = forms.IntegerField()  # so that a second click, or a stale page, reaches no other
    room = forms.IntegerField(required=False, min_value=1, max_value=2**31 - 1)

    def act(self, caller: Caller, **values: Any) -> str:
        try:
            return self.settle(caller, values["change"])
        finally:
            room = values["room"] and thing(values["room"])
            if room and room in objects.rooms_of(caller.realm):
                self.onward = reverse("hsr:room", args=[caller.realm.key, room.id])

    def settle(self, caller: Caller, number: int) -> str:
        raise NotImplementedError


class Undo(_OnLastChange):
    do = "undo"

    def settle(self, caller: Caller, number: int) -> str:
        return " ".join(undo.undo(caller, number).sentences())


class Forget(_OnLastChange):
    do = "forget"

    def settle(self, caller: Caller, number: int) -> str:
        return f"You let {undo.forget(caller, number)} stand. It can no longer be undone."


def _plan(caller: Caller) -> tuple[dict[int, str], list[room_map.Exit], int]:
    """Oldest first, whichever room's page asks, so that every page draws the same map."""
    first = objects.first_room(caller.realm)
    rooms = sorted({first, *objects.rooms_of(caller.realm)}, key=lambda room: room.id)
    ways = sorted((way for room in rooms for way in room.exits), key=lambda way: way.id)
    exits = [(way.db_location_id, way.key, way.db_destination_id) for way in ways]
    return {room.id: room.key for room in rooms}, exits, first.id


def drawn_map(caller: Caller) -> room_map.Drawing:
    """Lays out the realm's rooms and exits for the page."""
    return room_map.draw(*in_game(_plan, caller))


def _overview(caller: Caller) -> dict[str, Any]:
    own = characters_of(caller.account) if caller.account else []
    return {
        "newcomer": own and all(needs_a_hero(caller, each.id) for each in own),
        "member": caller.account and membership.belongs(caller.account, caller.realm),
        "rules": registry.rules_of(caller.realm).title,
        "roster": members.roster(caller.realm) if caller.account else [],
        "sheets": list(sheets.readable(caller).items()) if caller.account else [],
        "undo": undo.offer(caller),
        "logs": list(logs.readable(caller)[:_LATEST_LOGS]),
    }


@page
def realm(request: Request, key: str) -> HttpResponse:
    """Shows a realm, and takes the Undo button of all its building pages."""
    caller = visit(request, key)
    return carry_out(request, caller, deeds(request, Undo, Forget)) or show(
        request,
        "realm",
        realm=caller.realm,
        referee=caller.referee,
        map=caller.referee and drawn_map(caller),
        **in_game(_overview, caller),
    )
