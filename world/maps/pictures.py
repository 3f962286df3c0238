"""Keeps maps' pictures, says who may see one, and discards each once nothing can bring it back."""

import re
from collections.abc import Iterator

from django.db import DatabaseError
from evennia.utils import logger

from .. import pacing
from ..access import realm_entry
from ..access.callers import Caller
from ..models.building import BuildChange, Rebuilt, UnfinishedImport
from ..models.maps import MapPart, MapPicture
from ..models.play import Entry
from ..models.realms import Realm
from ..notices import timers
from ..pictures import album
from ..pictures.encoding import Encoded
from ..storage import boards, packing, peacetime, registry, tables
from ..things import Thing, thing

_SWEEP_EVERY = 3_600  # seconds
_FIELD = '"picture"'
# `Plan.picture` in stored JSON: as a field, or as the two sides of a patch.
_MENTION = re.compile(rf"{_FIELD}(?::([0-9]+)|\],(?:([0-9]+)|null),([0-9]+)?)")


def keep(realm: Realm, room: Thing, picture: Encoded) -> int:
    """Stores a picture for a room's map. It outlasts the room, for +build/undo."""
    picture_id = album.keep(realm, picture)
    MapPicture.objects.create(picture_id=picture_id, room=room.id)
    return picture_id


def shown_in(caller: Caller, room_id: int) -> int | None:
    """Gives the picture of a room's map, if the caller may enter its realm."""
    board = boards.board_in(room_id)
    if not (board and (room := thing(room_id)) and registry.realm_of(room) == caller.realm):
        return None
    return None if realm_entry.objection(caller.account, caller.realm) else board.plan.picture


def sweep(realm: Realm) -> None:
    """Discards the realm's map pictures that no map shows, and that no undo could bring back."""
    kept = dict(MapPicture.objects.filter(picture__realm=realm.id).values_list("picture", "room"))
    unused = set(kept)
    for stored in _holders(realm, set(kept.values())) if kept else ():
        unused -= {int(number) for found in _MENTION.findall(stored) for number in found if number}
        if not unused:
            return
    album.discard(*unused)


def _holders(realm: Realm, rooms: set[int]) -> Iterator[str]:
    """Yields all the stored JSON from which a plan could come, the likeliest first."""
    rooms |= set(Rebuilt.objects.filter(realm=realm.id).values_list("current", flat=True))
    yield from MapPart.objects.filter(room__in=rooms, part="plan").values_list("data", flat=True)
    built = BuildChange.objects.filter(realm=realm.id, data__contains=_FIELD)
    yield from built.values_list("data", flat=True)
    yield from UnfinishedImport.objects.filter(realm=realm.id).values_list("plan", flat=True)
    for table in (tables.table_in(room) for room in rooms if thing(room)):
        yield from peacetime.in_reach(table).values_list("step", flat=True)
        if table.encounter_id:
            steps = Entry.objects.filter(encounter=table.encounter_id, step__isnull=False)
            yield from map(packing.unpack, steps.values_list("step", flat=True))


def start() -> None:
    """Sweeps every realm each hour."""
    timers.ring_in(("map pictures",), _SWEEP_EVERY, _sweep_all)


def _sweep_all(_: object) -> None:
    def each() -> Iterator[None]:
        try:
            for realm_id in set(MapPicture.objects.values_list("picture__realm", flat=True)):
                if realm := Realm.objects.filter(id=realm_id).first():
                    yield sweep(realm)
        except DatabaseError as fault:
            logger.log_err(f"Old map pictures are left for the next sweep: {fault}")

    start()
    pacing.spread(each())
