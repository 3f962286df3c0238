"""A realm's own roster entries. One that is removed or replaced is kept, to be restored."""

import msgspec
from django.db import transaction
from django.db.models import QuerySet

from ...game import limits
from ...game.rosters.entry import MOST, Card, Entry
from ..models.campaign.roster import RosterRow
from ..models.realms import Realm
from . import codec

_cards = msgspec.json.Decoder(Card)


def _rows(realm: Realm, removed: bool) -> QuerySet:
    return RosterRow.objects.filter(realm=realm.id, removed=removed).order_by("id")


def _index(realm: Realm, removed: bool) -> dict[int, Card]:
    return {n: _cards.decode(card) for n, card in _rows(realm, removed).values_list("id", "card")}


def _row(realm: Realm, key: str, removed: bool) -> QuerySet:
    found = [number for number, card in _index(realm, removed).items() if card.key == key]
    return RosterRow.objects.filter(id__in=found)


def _decoded(rows: QuerySet) -> list[Entry]:
    stored = rows.values_list("card", "data", "format")
    return [Entry(_cards.decode(card), codec.decode_sheet(*sheet)) for card, *sheet in stored]


def cards(realm: Realm, removed: bool = False) -> list[Card]:
    """Lists those on the roster, or else those taken off it, oldest first."""
    return list(_index(realm, removed).values())


def entries(realm: Realm) -> list[Entry]:
    """Reads all that are on the roster."""
    return _decoded(_rows(realm, removed=False))


def entry(realm: Realm, key: str) -> Entry | None:
    """Reads the one of that folded name."""
    return next(iter(_decoded(_row(realm, key, removed=False))), None)


def _require_space(realm: Realm) -> None:
    count = _rows(realm, removed=False).count()
    limits.at_most(count, MOST, "entries of a realm's own on its roster")


@transaction.atomic
def put(realm: Realm, new: Entry) -> bool:
    """Adds an entry, and says whether it takes the place of another."""
    replaced = remove(realm, new.card.key)
    card, data = codec.encode(new.card), codec.encode(new.sheet)
    RosterRow.objects.create(realm_id=realm.id, card=card, data=data)
    _require_space(realm)
    return replaced


@transaction.atomic
def remove(realm: Realm, key: str) -> bool:
    """Takes an entry off the roster, and says whether it was there."""
    if not (row := _row(realm, key, removed=False)).exists():
        return False
    _row(realm, key, removed=True).delete()
    if oldest := list(_index(realm, removed=True))[: 1 - MOST]:
        RosterRow.objects.filter(id__in=oldest).delete()
    return bool(row.update(removed=True))


@transaction.atomic
def restore(realm: Realm, key: str) -> bool:
    """Swaps a removed entry with any that has its name now, and says whether there was one."""
    present, gone = _row(realm, key, removed=False), _row(realm, key, removed=True)
    swapped = present.update(removed=True)
    gone.update(removed=False)
    _require_space(realm)
    return bool(swapped)
