"""Each sheet's history: who changed what and when, as patches that can be taken back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

import msgspec
from django.db.models import Exists, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce

from ...game.history.patches import Patch
from ..models.history import SheetChangeRow
from ..models.play import Entry
from ..models.realms import Realm
from . import codec, fast_sql


@dataclass(frozen=True)
class Cause:
    """Who made a change to sheets, and by what command."""

    by: str
    command: str
    owners_may_revert: bool = False
    reverts: int | None = None  # the number of the change that this one takes back


@dataclass(frozen=True)
class SheetChange:
    number: int
    at: datetime
    cause: Cause
    patches: tuple[Patch, ...]
    in_a_fight: bool
    taken_back: bool  # by +undo or +sheet/revert


def record(
    realm: Realm,
    cause: Cause,
    patches: Mapping[int, Sequence[Patch]],
    fight: tuple[int, int] | None = None,
) -> None:
    """Adds a change to the history of each sheet. Call it in the transaction that saves them.

    `fight` is the encounter and the number of the command in it, where +undo can take it back.
    """
    # A revert that found nothing left to do still marks its change as taken back.
    if not (patches := {who: own for who, own in patches.items() if own or cause.reverts}):
        return
    by, revertible = str.__str__(cause.by), bool(cause.owners_may_revert)
    shared = fast_sql.NewCause(by, cause.command, revertible, cause.reverts, *(fight or (None, 0)))
    encoded = {who: codec.encode(own) for who, own in patches.items()}
    fast_sql.add_sheet_changes(realm.id, shared, encoded)


def _rows(realm: Realm, who: int) -> QuerySet:
    """Whether a change stands is worked out here, so undo and redo need not keep it up."""
    entries = Entry.objects.filter(encounter=OuterRef("encounter"), command=OuterRef("command"))
    undone_by = Coalesce(Subquery(entries.order_by("id").values("undone_by")[:1]), 0)
    rows = SheetChangeRow.objects.filter(realm=realm.id, character=who).annotate(undone=undone_by)
    reverted = Exists(rows.filter(reverts=OuterRef("number"), undone=0))
    return rows.annotate(reverted=reverted).order_by("-number")


def _read(rows: QuerySet) -> list[SheetChange]:
    return [
        SheetChange(
            row.number,
            row.at,
            Cause(row.by, row.cause, row.owners_may_revert, row.reverts),
            msgspec.json.decode(row.patches, type=tuple[Patch, ...]),
            in_a_fight=bool(row.command),
            taken_back=bool(row.undone or row.reverted),
        )
        for row in rows
    ]


def newest(realm: Realm, who: int, skip: int, count: int) -> list[SheetChange]:
    """Gives a page of a sheet's history, newest first."""
    return _read(_rows(realm, who)[skip : skip + count])


def numbered(realm: Realm, who: int, number: int) -> SheetChange | None:
    return next(iter(_read(_rows(realm, who).filter(number=number))), None)


def latest_revertible(realm: Realm, who: int) -> SheetChange | None:
    """Gives the latest change made outside a fight that still stands."""
    standing = _rows(realm, who).filter(command=0, reverts=None, reverted=False)
    return next(iter(_read(standing[:1])), None)


def latest_of(realm: Realm, who: int, commands: Sequence[str]) -> str | None:
    """Says which of these commands made the latest change that still stands."""
    standing = _rows(realm, who).filter(cause__in=commands, undone=0, reverted=False)
    return standing.values_list("cause", flat=True).first()
