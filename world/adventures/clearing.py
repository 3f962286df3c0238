"""Takes down the copies whose time is up, an object at a time."""

import time

from django.db import DatabaseError, transaction
from evennia.utils import logger

from ...game.core.intents import End
from .. import pacing
from ..access.callers import Caller
from ..building import construction, room_maps
from ..encounters import actions
from ..models.campaign.adventures import Playthrough
from ..models.play import Entry, SheetRow
from ..models.realms import Realm
from ..notices import timers
from ..realms import objects, travel
from ..storage import adventures, registry, sheets, tables
from ..storage.transactions import all_or_nothing
from ..things import Thing, thing
from . import director
from .party import Party

_KEY = ("adventures to clear", 0)
_LATER = 86_400  # seconds, for a copy that is in use when its time is up
_RETRY = 60
_ENTRIES = 200  # deleted at a time


def keep_until(realm: Realm, deadline: float) -> None:
    """Sets when a copy is taken down."""
    Playthrough.objects.filter(realm=realm.id).update(expires=deadline)
    transaction.on_commit(wind)


def wind() -> None:
    """Sets the alarm for the copy whose time is up first."""
    first = Playthrough.objects.order_by("expires").values_list("expires", flat=True).first()
    timers.ring_at(_KEY, None if first is None else max(first, 1), _ring)


def _ring(_: object) -> None:
    pacing.alone(_clear_next)


def _clear_next() -> None:
    try:
        due = Playthrough.objects.filter(expires__lte=time.time() + 1).order_by("expires", "id")
        if realm_id := due.values_list("realm", flat=True).first():
            _clear_a_little(registry.realm_by_id(realm_id))
        wind()
    except DatabaseError as fault:
        logger.log_err(f"A finished adventure is left for later: {fault}")
        timers.ring_in(_KEY, _RETRY, _ring)


def _clear_a_little(realm: Realm) -> None:
    """Takes one step, chosen from what is left, so that a restart goes on where it stopped."""
    party = Party.of(realm)
    if construction.is_busy(realm) or (party and party.present()):
        keep_until(realm, time.time() + (_LATER if party else _RETRY))
    elif fights := tables.running(realm):
        actions.perform(Caller.server(realm, fights[0].room), End())
    elif not realm.archived:
        director.forget(realm)
        for character in travel.players_in(objects.rooms_of(realm)):
            travel.put(character, objects.hub())
        registry.change(realm, archived=True)
    elif found := _next_object(realm):
        with all_or_nothing():
            if objects.kind_of(found) == "room":
                room_maps.change_plan(found, room_maps.plan_in(found), None)
            if not found.delete():  # a host game's hook will not let it go
                keep_until(realm, time.time() + _LATER)
    else:
        _delete_rows(realm)


def _next_object(realm: Realm) -> Thing | None:
    """NPCs go first, then what is in each room, and the rooms last."""
    cast = SheetRow.objects.filter(realm=realm.id).order_by("-character_id")
    for who in cast.values_list("character", flat=True):
        if sheets.sheet_of(realm, who).npc:
            return thing(who)
    rooms = objects.rooms_of(realm)
    parts = (each for room in rooms for each in (*objects.exits_of(room), *objects.things_in(room)))
    return next(parts, None) or next(iter(rooms), None)


def _delete_rows(realm: Realm) -> None:
    """A copy in which somebody kept a log stays, as an archived realm with no rooms."""
    kept: bool = realm.logs.exists()  # pyright: ignore[reportAttributeAccessIssue]
    entries = Entry.objects.filter(realm=realm.id).values_list("id", flat=True)
    if not kept and (some := list(entries[:_ENTRIES])):
        Entry.objects.filter(id__in=some).delete()
        return
    with all_or_nothing():
        Playthrough.objects.filter(realm=realm.id).delete()
        if not kept:
            Realm.objects.filter(id=realm.id).delete()
    for cache in (registry, adventures, sheets):
        cache.forget()
