"""Reads a realm as it stands: into the plan that a file holds, or the stock that one meets."""

import re
from collections import defaultdict
from collections.abc import Generator, Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from ...game import limits
from ...game.core.sheet import Sheet
from ...game.files import realm_words
from ...game.files.fragments import floor_yaml, scenery_yaml
from ...game.files.merging.pieces import Kind, Piece, Settings, Stock
from ...game.files.realm_yaml import ExitPlan, NpcPlan, RealmPlan, RoomPlan
from ...game.text import names
from ..models.realms import Realm
from ..notes import filing
from ..realms import objects
from ..storage import adventures, floors, registry, rosters, scenery, sheets
from ..things import Account, Thing, thing
from . import room_maps


def by_name(found: Iterable[Thing]) -> dict[str, Thing]:
    """Indexes objects by their names in a file. A Builder's second Street is `Street (2)`."""
    named: dict[str, Thing] = {}
    taken: set[str] = set()
    for each in found:
        key = re.sub(r"^[\W_]+", "", each.key) if each.destination else each.key
        name = stem = realm_words.nearest_name(key)
        number = 1
        while names.fold(name) in taken:
            number += 1
            name = f"{stem[: limits.NAME - 6].rstrip()} ({number})"
        taken.add(names.fold(name))
        named[name] = each
    return named


def cast(realm: Realm) -> list[tuple[Thing, Sheet]]:
    """Lists the realm's NPCs with their sheets, oldest first."""
    stored = sheets.sheets_in(realm, destroyed=False)
    found = ((thing(who), sheet) for who, sheet in stored.items() if sheet.npc)
    return [(npc, sheet) for npc, sheet in found if npc]


def survey(realm: Realm, reader: Account | None = None) -> Generator[None, None, RealmPlan]:
    """Reads a realm into a plan, pausing after each room and NPC so that the game can go on.

    For a `reader`, it leaves out the other referees' own notes.
    """
    start = objects.first_room(realm)
    rooms = by_name(objects.rooms_of(realm))
    name_of = {room.id: name for name, room in rooms.items()}
    npcs: dict[str | None, list[NpcPlan]] = defaultdict(list)
    for npc, sheet in (everyone := cast(realm)):
        if npc.pk:
            npcs[name_of.get(npc.db_location_id)].append(
                NpcPlan(sheet, objects.description_of(npc), at=room_maps.place_of(npc))
            )
        yield
    plans = []
    for name, room in rooms.items():
        things = by_name(objects.things_in(room))
        described = {key: objects.description_of(each) for key, each in things.items()}
        text = objects.description_of(room)
        ways, cast_here = _exits(room, name_of), tuple(npcs[name])
        plan = RoomPlan(name, text, ways, described, cast_here, gear=_gear_in(room))
        plans.append(replace(plan, scenery=scenery_in(room), map=room_maps.plan_in(room)))
        yield
    return RealmPlan(
        key=realm.key,
        title=realm.title,
        genre=realm.genre,
        about=realm.about,
        access=realm.access,
        clock=realm.clock,
        options=realm.options,
        start=name_of.get(start.id) or plans[0].name,
        rooms=tuple(plans),
        stowed=tuple(npcs[None]),
        roster=tuple(rosters.entries(realm)),
        encounters=tuple(adventures.encounters(realm)),
        script=adventures.script_of(realm.id),
        papers=filing.papers(realm, reader, rooms, [npc for npc, _ in everyone]),
    )


def scenery_in(room: Thing) -> dict[str, str]:
    """Gives a room's scenery as a file holds it."""
    return scenery_yaml.written(scenery.scenery_of(room.id)) if room.pk else {}


def _gear_in(room: Thing) -> Sheet:
    floor = floors.floor_of(room.id) if room.pk else None
    if not floor:
        return floor_yaml.NOTHING
    return floor_yaml.heap(floor, registry.rules_of(registry.realm_of(room)).gear)


def _exits(room: Thing, name_of: dict[int, str]) -> tuple[ExitPlan, ...]:
    """Those that stay within the realm, with the aliases that a file can hold."""
    ways = by_name(objects.exits_of(room))
    taken, plans = {*map(names.fold, ways)}, []
    for name, way in ways.items():
        aliases = [
            alias
            for alias in objects.names_of(way)[1:]
            if alias[:1].isalnum() and alias == realm_words.nearest_name(alias)
            if names.fold(alias) not in taken and alias not in objects.command_names()
        ][: realm_words.ALIASES]
        taken.update(map(names.fold, aliases))
        if to := name_of.get(way.db_destination_id):
            plans.append(ExitPlan((name, *aliases), to, objects.description_of(way)))
    return tuple(plans)


def stock(realm: Realm, reader: Account | None = None) -> Generator[None, None, Stock]:
    """Lists all that an import could change, pausing after each room and NPC. It makes no room."""
    rooms = by_name(objects.rooms_of(realm))
    name_of = {room.id: name for name, room in rooms.items()}
    pieces: list[Piece] = []
    for name, room in rooms.items():
        if room.pk:
            pieces += _room_pieces(name, room, name_of)
        yield
    for npc, sheet in (everyone := cast(realm)):
        if npc.pk:
            where = name_of.get(npc.db_location_id, "")
            piece = _piece("NPC", sheet.name, npc, room=where, sheet=sheet.unplayed())
            pieces.append(replace(piece, at=room_maps.place_of(npc)))
        yield
    realm = registry.realm_by_id(realm.id)
    settings = Settings(
        title=realm.title,
        genre=realm.genre,
        about=realm.about,
        access=realm.access,
        clock=realm.clock,
        options=realm.options,
        start=name_of.get(realm.first_room_id) or next(iter(rooms), ""),
        roster={entry.card.key: entry for entry in rosters.entries(realm)},
        encounters={each.key: each for each in adventures.encounters(realm)},
        script=adventures.script_of(realm.id),
    )
    papers = filing.papers(realm, reader, rooms, [npc for npc, _ in everyone])
    return Stock(settings, tuple(pieces), realm.solo, papers=papers)


def stock_now(realm: Realm) -> Stock:
    """Lists a small realm's stock with no pause."""
    steps = stock(realm)
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return end.value


def _room_pieces(name: str, room: Thing, name_of: dict[int, str]) -> Iterator[Piece]:
    plan = room_maps.plan_in(room)
    yield _piece("room", name, room, gear=_gear_in(room), scenery=scenery_in(room), map=plan)
    for called, way in by_name(objects.exits_of(room)).items():
        aliases = tuple(map(str.__str__, objects.names_of(way)[1:]))
        to = name_of.get(way.db_destination_id, "")
        yield _piece("exit", called, way, room=name, aliases=aliases, to=to)
    for called, found in by_name(objects.things_in(room)).items():
        yield _piece("thing", called, found, room=name)


def _piece(kind: Kind, name: str, found: Thing, **rest: Any) -> Piece:
    text = objects.description_of(found)
    return Piece(kind=kind, name=name, id=found.id, description=text, **rest)
