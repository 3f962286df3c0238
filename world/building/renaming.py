"""Renames a room, exit or thing, and has the realm's adventure follow.

Scripts, a party's progress and prepared encounters know rooms and exits by their names in a file.
"""

from collections.abc import Collection, Sequence

from ..models.realms import Realm
from ..realms import objects
from ..storage import adventures
from ..storage.transactions import all_or_nothing
from ..things import Thing
from . import survey


@all_or_nothing()
def rename(realm: Realm, found: Thing, name: str, aliases: Sequence[str] = ()) -> None:
    """Gives an object a new name. An exit's aliases are replaced too."""
    kind = objects.kind_of(found)
    if kind == "exit":
        _rename_exit(realm, found, (name, *aliases))
    elif kind == "room":
        _rename_room(realm, found, name)
    else:
        found.key = name


def _rename_room(realm: Realm, room: Thing, name: str) -> None:
    before = survey.by_name(objects.rooms_of(realm))
    room.key = name
    moved = _new_names(before)
    adventures.rename_rooms(realm, moved)
    if script := adventures.script_of(realm.id):
        moved = _losing_none(moved, script.scenes)
        adventures.save_script(realm, script.with_rooms_renamed(moved))
        if progress := adventures.progress_of(realm.id):
            adventures.save_progress(realm, progress.with_rooms_renamed(moved))


def _rename_exit(realm: Realm, way: Thing, names: Sequence[str]) -> None:
    before = survey.by_name(objects.exits_of(way.location))
    objects.name_exit(way, names)
    if not (moved := _new_names(before)) or not (script := adventures.script_of(realm.id)):
        return
    rooms = survey.by_name(objects.rooms_of(realm))
    room = next((name for name, each in rooms.items() if each == way.location), "")
    if gates := script.gates(room):
        moved = _losing_none(moved, gates)
        adventures.save_script(realm, script.with_exits_renamed(room, moved))
        if progress := adventures.progress_of(realm.id):
            adventures.save_progress(realm, progress.with_exits_renamed(room, moved))


def _new_names(before: dict[str, Thing]) -> dict[str, str]:
    """Gives the new name for each old one that has changed. A namesake may lose its `(2)`."""
    pairs = zip(before, survey.by_name(before.values()), strict=True)
    return {old: new for old, new in pairs if old != new}


def _losing_none(moved: dict[str, str], scripted: Collection[str]) -> dict[str, str]:
    """If a destroyed room or exit still has the new name in the script, the two swap names."""
    freed = (old for old in moved if old not in moved.values())
    taken = (new for old, new in moved.items() if old in scripted and new in scripted)
    return moved | dict(zip((new for new in taken if new not in moved), freed, strict=False))
