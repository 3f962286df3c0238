"""Prepared encounters, scripts, and each party's progress. The cache follows the commits."""

from collections.abc import Mapping
from functools import lru_cache

import msgspec
from django.db import transaction
from django.db.models import QuerySet
from django.dispatch import receiver
from msgspec.structs import replace

from ...game import limits
from ...game.adventures.prepared import MOST, Prepared, Summary
from ...game.adventures.progress import Progress
from ...game.adventures.script import Script
from ...game.text.names import fold
from ..models.campaign.adventures import Playthrough, PreparedRow, ScriptRow
from ..models.realms import Realm
from . import codec, transactions


def _rows(realm: Realm, removed: bool) -> QuerySet:
    return PreparedRow.objects.filter(realm=realm.id, removed=removed).order_by("id")


def _row(realm: Realm, name: str, removed: bool) -> QuerySet:
    named = _rows(realm, removed).values_list("id", "name")
    return PreparedRow.objects.filter(id__in=[n for n, each in named if fold(each) == fold(name)])


def _decoded(rows: QuerySet) -> list[Prepared]:
    stored = rows.values_list("data", flat=True)
    return [msgspec.json.decode(data, type=Prepared) for data in stored]


@lru_cache(maxsize=256)
def _summaries(realm_id: int, removed: bool) -> tuple[Summary, ...]:
    rows = PreparedRow.objects.filter(realm=realm_id, removed=removed)
    found = (msgspec.json.decode(s, type=Summary) for s in rows.values_list("summary", flat=True))
    return tuple(sorted(found, key=lambda summary: fold(summary.name)))


def summaries(realm: Realm, removed: bool = False) -> tuple[Summary, ...]:
    """Lists a realm's prepared encounters by name, or else those that can be restored."""
    return _summaries(realm.id, removed)


def encounters(realm: Realm) -> list[Prepared]:
    """Reads all of a realm's prepared encounters, oldest first."""
    return _decoded(_rows(realm, removed=False))


def encounter(realm: Realm, name: str) -> Prepared | None:
    """Reads the prepared encounter of that name."""
    return next(iter(_decoded(_row(realm, name, removed=False))), None)


def _require_space(realm: Realm) -> None:
    limits.at_most(_rows(realm, removed=False).count(), MOST, "prepared encounters in a realm")


@transaction.atomic
def put(realm: Realm, new: Prepared) -> bool:
    """Stores a prepared encounter, and says whether it takes the place of another."""
    replaced = remove(realm, new.name)
    summary, data = codec.encode(new.summary()), codec.encode(new)
    PreparedRow.objects.create(realm_id=realm.id, name=new.name, summary=summary, data=data)
    _require_space(realm)
    return replaced


@transaction.atomic
def remove(realm: Realm, name: str) -> bool:
    """Puts a prepared encounter away, and says whether there was one."""
    _changing()
    if not (row := _row(realm, name, removed=False)).exists():
        return False
    _row(realm, name, removed=True).delete()
    if oldest := list(_rows(realm, removed=True).values_list("id", flat=True))[: 1 - MOST]:
        PreparedRow.objects.filter(id__in=oldest).delete()
    return bool(row.update(removed=True))


@transaction.atomic
def restore(realm: Realm, name: str) -> bool:
    """Swaps a removed encounter with any that has its name now, and says whether there was one."""
    _changing()
    present, gone = _row(realm, name, removed=False), _row(realm, name, removed=True)
    swapped = present.update(removed=True)
    gone.update(removed=False)
    _require_space(realm)
    return bool(swapped)


def rename_rooms(realm: Realm, rooms: Mapping[str, str]) -> None:
    """Gives prepared encounters, removed ones too, the new names of the rooms they are for."""
    for removed in (False, True):
        for summary in summaries(realm, removed):
            if summary.room in rooms:
                row = _row(realm, summary.name, removed)
                new = replace(_decoded(row)[0], room=rooms[summary.room])
                row.update(summary=codec.encode(new.summary()), data=codec.encode(new))
    _changing()


def _changing() -> None:
    _summaries.cache_clear()
    transaction.on_commit(_summaries.cache_clear)


@lru_cache(maxsize=256)
def script_of(realm_id: int) -> Script | None:
    """Gives a realm's script, if it has one."""
    data = ScriptRow.objects.filter(realm=realm_id).values_list("data", flat=True).first()
    return msgspec.json.decode(data, type=Script) if data else None


def save_script(realm: Realm, script: Script | None) -> None:
    """Sets a realm's script, or with None takes it away. Call it in `all_or_nothing`."""
    if script is None:
        ScriptRow.objects.filter(realm=realm.id).delete()
    else:
        defaults = {"data": codec.encode(script)}
        ScriptRow.objects.update_or_create(realm_id=realm.id, defaults=defaults)
    script_of.cache_clear()


@lru_cache(maxsize=1024)
def progress_of(realm_id: int) -> Progress | None:
    """Gives the progress of a copy's party, or None if the realm is no copy."""
    data = Playthrough.objects.filter(realm=realm_id).values_list("progress", flat=True).first()
    return msgspec.json.decode(data, type=Progress) if data else None


def save_progress(realm: Realm, progress: Progress) -> None:
    """Stores a party's progress."""
    Playthrough.objects.filter(realm=realm.id).update(progress=codec.encode(progress))
    progress_of.cache_clear()


@receiver(transactions.rolled_back)
def forget(**_: object) -> None:
    """Empties the caches."""
    for cached in (_summaries, script_of, progress_of):
        cached.cache_clear()
