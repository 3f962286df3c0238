"""Finds and makes the Evennia objects of a realm. Nothing here checks rights or names."""

import re
from collections.abc import Sequence
from functools import cache

from django.conf import settings
from evennia.objects.models import ObjectDB
from evennia.utils.ansi import strip_ansi
from evennia.utils.create import create_object
from evennia.utils.utils import class_from_module

from ...game.files import realm_words
from ...game.released.commands import RESERVED
from ..models.realms import Place, Realm
from ..storage import registry
from ..storage.transactions import all_or_nothing
from ..things import Thing, thing

ROOM = "evennia_hsr.typeclasses.rooms.HsrRoom"
_SCENERY = ("scenery", "hsr")  # a tag and its category
_STAFF = "control:perm(Builder);edit:perm(Builder);delete:perm(Builder)"
_FOR_STAFF = re.compile(r"perm\((Builder|Admin|Developer)\)")


def hub() -> Thing:
    """Gives the room for those who are in no realm."""
    return registry.realm_of(None).first_room or thing(int(settings.DEFAULT_HOME.lstrip("#")))


def kind_of(found: Thing) -> str:
    """Says whether an object is a room, an exit, a thing or an NPC."""
    if found.destination:
        return "exit"
    if "character" in found._content_types:
        return "NPC"
    return "thing" if found.location else "room"


def rooms_of(realm: Realm) -> list[Thing]:
    """Lists a realm's rooms, oldest first."""
    placed = Place.objects.filter(realm=realm.id).values("room")
    return list(ObjectDB.objects.filter(id__in=placed).order_by("id"))


def exits_of(room: Thing) -> list[Thing]:
    """Lists a room's exits, oldest first."""
    return sorted(room.exits, key=lambda found: found.id)


def things_in(room: Thing) -> list[Thing]:
    """Lists a room's scenery. In a host game, other objects are its players' property."""
    plain = settings.BASE_OBJECT_TYPECLASS if settings.HSR_STANDALONE else None
    found = room.contents_get(content_type="object")
    ours = (each for each in found if each.typeclass_path == plain or each.tags.has(*_SCENERY))
    return sorted(ours, key=lambda each: each.id)


@cache
def command_names() -> frozenset[str]:
    """Gives the names that no exit may have, as it would hide a command from someone.

    A staff command such as `@tunnel` is not among them, since it still answers to its sign.
    Nor is a `+` command that is newer than some realm files.
    """
    paths = (settings.CMDSET_SESSION, settings.CMDSET_ACCOUNT, settings.CMDSET_CHARACTER)
    commands = (command for path in paths for command in class_from_module(path)().commands)
    return frozenset(
        name.lower().lstrip(settings.CMD_IGNORE_PREFIXES)
        for command in commands
        if command.key in RESERVED or not command.key.startswith("+")
        for name in (command.key, *command.aliases)
        if not (name.startswith("@") and _FOR_STAFF.search(command.locks))
    )


def place(room: Thing, realm: Realm) -> None:
    """Puts a room in a realm."""
    Place.objects.update_or_create(room_id=room.id, defaults={"realm_id": realm.id})
    room.ndb.hsr_unclaimed = None  # or a lock that names its digger would move it to their realm
    registry.forget()


@all_or_nothing()
def make_room(realm: Realm, name: str, text: str = "", *, typeclass: str = "") -> Thing:
    """Makes a room in a realm."""
    room = create_object(typeclass or ROOM, key=name, nohome=True, locks=_STAFF)
    place(room, realm)
    describe(room, text)
    return room


@all_or_nothing()
def make_exit(
    room: Thing, names: Sequence[str], to: Thing, text: str = "", *, typeclass: str = ""
) -> Thing:
    """Makes a one-way exit. `names` are its name and then its aliases."""
    made = create_object(
        typeclass or settings.BASE_EXIT_TYPECLASS,
        key=names[0],
        aliases=list(names[1:]),
        location=room,
        destination=to,
        nohome=True,
        locks=_STAFF,
    )
    describe(made, text)
    return made


@all_or_nothing()
def make_thing(room: Thing, name: str, text: str = "", *, typeclass: str = "") -> Thing:
    """Makes scenery, which can be looked at and not taken."""
    made = create_object(
        typeclass or settings.BASE_OBJECT_TYPECLASS,
        key=name,
        location=room,
        nohome=True,
        locks=f"{_STAFF};get:false()",
        tags=[_SCENERY],
    )
    made.get_numbered_name(1, None, key=name)  # or the first look stores aliases for all at once
    describe(made, text)
    return made


def names_of(way: Thing) -> tuple[str, ...]:
    """Gives an object's name and then its aliases."""
    return (way.key, *sorted(way.aliases.get(return_list=True)))


@all_or_nothing()
def name_exit(found: Thing, names: Sequence[str]) -> None:
    """Replaces an exit's name and aliases."""
    found.key = names[0]
    found.aliases.clear()
    found.aliases.batch_add(*names[1:])
    found.at_cmdset_get(force_init=True)


def describe(found: Thing, text: str) -> None:
    """Sets an object's description to plain text."""
    if (stored := storable(text, found)) != stored_description(found):
        found.attributes.add("desc", stored)


def storable(text: str, found: Thing | None = None) -> str:
    """Gives what to store for a description. If `found` says this already, its colours are kept."""
    if found and text == description_of(found):
        return stored_description(found)
    if settings.FUNCPARSER_PARSE_OUTGOING_MESSAGES_ENABLED:
        return re.sub(r"\$(?=\w*\()", "$ ", text)
    return text


def stored_description(found: Thing) -> str:
    """Gives a description as Evennia holds it, with any markup."""
    return str.__str__(str(found.attributes.get("desc") or ""))


def description_of(found: Thing) -> str:
    """Gives a description as plain text."""
    return realm_words.inert(strip_ansi(stored_description(found)))


def first_room(realm: Realm) -> Thing:
    """Gives the room where people arrive. If it is gone, the oldest takes over, or a new one."""
    realm = registry.realm_by_id(realm.id)
    if realm.key == registry.DEFAULT_REALM:
        return hub()
    if room := realm.first_room_id and thing(realm.first_room_id):
        return room
    rooms = rooms_of(realm)
    room = rooms[0] if rooms else make_room(realm, realm_words.nearest_name(realm.title))
    registry.change(realm, first_room=room.id)
    return room
