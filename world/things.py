"""Evennia's objects, as this package meets them."""

from operator import attrgetter
from typing import Any, TypeAlias

from evennia.objects.models import ObjectDB

# Evennia builds its classes at run time, so these names are for readers, not for the checker.
Thing: TypeAlias = Any
Account: TypeAlias = Any
Session: TypeAlias = Any


def thing(dbid: int) -> Thing | None:
    """From Evennia's cache if it is there."""
    return ObjectDB.get_cached_instance(dbid) or ObjectDB.objects.filter(id=dbid).first()


def characters_in(room: Thing) -> list[Thing]:
    """Lists the characters in a room, oldest first."""
    return sorted(room.contents_get(content_type="character"), key=attrgetter("id"))


def characters_of(account: Account) -> list[Thing]:
    """Lists an account's characters. Evennia's `account.characters` saves them at each reading."""
    return [character for character in account.db._playable_characters or () if character]


def room_of(character: Thing) -> Thing | None:
    """Evennia takes a disconnected character off the map, and remembers where they were."""
    return character.location or character.attributes.get("prelogout_location")
