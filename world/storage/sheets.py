"""Each character's sheet in each realm. The row is the truth; the cache follows its commits."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from django.db import transaction
from django.db.models import Q
from django.dispatch import receiver
from msgspec.structs import replace

from ...game.core.sheet import Sheet
from ...game.refusal import Refusal
from ..models.play import SheetRow
from ..models.realms import Realm
from ..things import Thing, thing
from . import fast_sql, registry, transactions
from .codec import decode_sheet

StoredSheet = tuple[int, str, str, int]  # a character, their name, and a sheet's data and format

_CACHED = 20_000
_cache: dict[tuple[int, int], Sheet] = {}
_saves = Counter[int]()  # by realm


def sheet_of(realm: Realm, who: int) -> Sheet:
    """Gives a character's sheet in a realm. It is blank until set, and has their present name."""
    character = thing(who)
    if character is None:
        raise Refusal("unknown", "That would need a character who has since been deleted for good.")
    name = str.__str__(character.db_key)  # Evennia's web forms leave a subclass that won't encode
    sheet = _cache.get((realm.id, who))
    if sheet is None:
        rows = SheetRow.objects.filter(realm=realm.id, character=who)
        stored = rows.values_list("data", "format").first()
        sheet = decode_sheet(*stored) if stored else Sheet(name=name, npc=_ownerless(character))
        sheet = registry.rules_of(realm).sheets.definitions.renewed(sheet)
        _remember(realm, {who: sheet})
    return sheet if sheet.name == name else replace(sheet, name=name)


def _ownerless(character: Thing) -> bool:
    """A player's character has its account, or is off the map, or is new and locked to one."""
    placed = character.db_account_id is None and character.location is not None
    return placed and "pid(" not in character.locks.get("puppet")


def sheets_in(realm: Realm, destroyed: bool = True) -> dict[int, Sheet]:
    """Every stored sheet of a realm, or all but the `destroyed`, oldest character first."""
    return {row[0]: decode_row(row) for row in rows_in(realm, Q() if destroyed else Q(gone=False))}


def rows_in(realm: Realm, which: Q) -> list[StoredSheet]:
    """Reads some of a realm's sheets in one query, oldest character first, and decodes none."""
    rows = SheetRow.objects.filter(which, realm=realm.id).order_by("character_id")
    return list(rows.values_list("character", "character__db_key", "data", "format"))


def decode_row(row: StoredSheet) -> Sheet:
    """Gives a stored sheet, with its character's present name."""
    _who, name, data, format = row
    return replace(decode_sheet(data, format), name=name)


def save(realm: Realm, sheets: Mapping[int, Sheet]) -> None:
    """Writes sheets. Only for new characters and for `journal`: any other change is an intent."""
    fast_sql.save_sheets(realm.id, sheets)
    _saves[realm.id] += 1
    if transactions.under_way():  # its next step must see them, and its failure empties the cache
        _remember(realm, sheets)
    else:
        transaction.on_commit(lambda: _remember(realm, sheets))


def stamp(realm: Realm) -> tuple[int, int]:
    """Gives a value that changes when a sheet of the realm is saved, or its character deleted."""
    return _saves[realm.id], SheetRow.objects.filter(realm=realm.id).count()


def _remember(realm: Realm, sheets: Mapping[int, Sheet]) -> None:
    if len(_cache) > _CACHED:
        _cache.clear()
    _cache.update({(realm.id, who): sheet for who, sheet in sheets.items()})


@lru_cache(maxsize=1024)
def keepers(realm_id: int) -> dict[int, int]:
    """Each NPC that is lent out, and the account that plays it."""
    lent = SheetRow.objects.filter(realm=realm_id, keeper__isnull=False)
    return dict(lent.values_list("character", "keeper"))


def lend(realm: Realm, who: int, account_id: int | None) -> None:
    """Sets the account that plays an NPC, or with None takes it back."""
    SheetRow.objects.filter(realm=realm.id, character=who).update(keeper=account_id)
    transaction.on_commit(keepers.cache_clear)


@receiver(transactions.rolled_back)
def forget(**_: object) -> None:
    """Empties the cache of sheets."""
    _cache.clear()
    keepers.cache_clear()
