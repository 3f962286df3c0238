"""Makes and moves many Evennia objects in one query, where Evennia would take several for each.

Call these inside `all_or_nothing`. No hook of a typeclass is run.
"""

from collections.abc import Sequence

from django.db import connection
from django.db.models.signals import post_save
from evennia.objects.models import ObjectDB
from evennia.server.signals import SIGNAL_OBJECT_POST_CREATE

from ..things import Thing

_BATCH = 500  # ids in one query


def can_clone() -> bool:
    """Whether the database gives the ids of rows that are inserted together."""
    return connection.features.can_return_rows_from_bulk_insert


def clone(original: Thing, names: Sequence[str]) -> list[Thing]:
    """Makes objects with the typeclass and locks of another, which are nowhere yet."""
    kept = ("db_typeclass_path", "db_lock_storage", "db_cmdset_storage")
    columns = {column: getattr(original, column) for column in kept}
    made = ObjectDB.objects.bulk_create(type(original)(db_key=name, **columns) for name in names)
    for each in made:
        _announce(each, None)
        SIGNAL_OBJECT_POST_CREATE.send(sender=each)
    return made


def move(things: Sequence[Thing], room: Thing | None) -> None:
    """Puts objects in a room, or nowhere, and tells nobody."""
    for start in range(0, len(things), _BATCH):
        ids = [each.id for each in things[start : start + _BATCH]]
        ObjectDB.objects.filter(id__in=ids).update(db_location=room)
    for each in {each.db_location_id: each for each in things if each.db_location_id}.values():
        _announce(each, frozenset({"db_location"}))  # so that a rollback knows where they were
    for each in things:
        if old := each.db_location:
            old.contents_cache.remove(each)
        each.db_location = room
        if room:
            room.contents_cache.add(each)
        _announce(each, frozenset({"db_location"}))


def _announce(saved: Thing, columns: frozenset[str] | None) -> None:
    """Evennia's cache, the rollback and the play page all learn of a write by this signal."""
    about = {"created": False, "raw": False, "using": connection.alias, "update_fields": columns}
    post_save.send(type(saved), instance=saved, **about)
