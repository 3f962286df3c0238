"""The writes that a fight makes again and again, as SQL that SQLite and PostgreSQL both take.

Building them through the ORM costs more than the rules, the narration and the commit together.
All else goes through the models. A column added to one of these tables must be added here too.
The parameters of a single row are named, since Django puts those into SQLite's style much faster.
"""

import threading
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.backends.utils import CursorWrapper
from django.utils import timezone

from ...game.core.sheet import Sheet
from ..models import packed_events
from ..models.history import SheetChangeRow
from ..models.maps import MapPart
from ..models.play import FORMAT, EncounterRow, Entry, SheetRow
from . import codec

_FEW = 8  # rows, which are quicker to write one by one
_TOGETHER = 160  # rows in one statement, as an old SQLite takes at most 999 values
_kept = threading.local()  # a `cursor`, and what it was `made_for`

_ADD_SHEET_CHANGES = f"""
    INSERT INTO {SheetChangeRow._meta.db_table} (realm_id, at, "by", cause, owners_may_revert,
        reverts, encounter_id, command, format, character_id, patches, number)
    SELECT %s, %s, %s, %s, %s, %s, %s, %s, {FORMAT}, column1, column2, (
        SELECT COALESCE(MAX(number), 0) + 1 FROM {SheetChangeRow._meta.db_table}
        WHERE realm_id = %s AND character_id = column1
    ) FROM (VALUES {{}}) AS given
"""
_PUT_SHEETS = f"""
    INSERT INTO {SheetRow._meta.db_table} (realm_id, character_id, data, hidden, gone, format)
    VALUES {{}}
    ON CONFLICT (realm_id, character_id) DO UPDATE
    SET data = excluded.data, hidden = excluded.hidden, gone = excluded.gone, format = {FORMAT}
"""
_PUT_SHEET = _PUT_SHEETS.format(f"(%(realm)s, %(who)s, %(data)s, %(hidden)s, %(gone)s, {FORMAT})")
_ADVANCE_ENCOUNTER = f"""
    UPDATE {EncounterRow._meta.db_table}
    SET schedule = %(schedule)s, commands = %(commands)s, deadline = %(deadline)s WHERE id = %(id)s
"""
_ADD_ENTRY = f"""
    INSERT INTO {Entry._meta.db_table}
        (realm_id, room, encounter_id, command, events, step, at, undone_by, format)
    VALUES (%(realm_id)s, %(room)s, %(encounter_id)s, %(command)s, %(events)s, %(step)s, %(at)s,
        0, {FORMAT})
"""
_MARK_ENTRIES = f"""
    UPDATE {Entry._meta.db_table} SET undone_by = %s WHERE id IN (VALUES {{}})
"""
_PUT_MAP_PART = f"""
    INSERT INTO {MapPart._meta.db_table} (room_id, part, data, format)
    VALUES (%(room)s, %(part)s, %(data)s, {FORMAT})
    ON CONFLICT (room_id, part) DO UPDATE SET data = excluded.data, format = {FORMAT}
"""
_DROP_STEPS = f"""
    UPDATE {Entry._meta.db_table} SET step = NULL
    WHERE encounter_id = %(id)s AND command BETWEEN %(first)s AND %(last)s
"""


class NewEntry(NamedTuple):
    realm_id: int
    room: int
    encounter_id: int | None
    command: int
    events: str
    step: str | None


class NewCause(NamedTuple):
    by: str
    cause: str
    owners_may_revert: bool
    reverts: int | None
    encounter_id: int | None
    command: int


def _cursor() -> CursorWrapper:
    """Gives the cursor for these writes. Django takes longer to make one than to use it.

    It is left open, so give it no statement that returns rows: unread, they would hold a lock.
    """
    database = connections[DEFAULT_DB_ALIAS]
    if not database.in_atomic_block:  # then Django has yet to check the connection, or to open it
        return database.cursor()
    made_for = database.connection, database.queries_logged
    if getattr(_kept, "made_for", None) != made_for:
        _kept.cursor, _kept.made_for = database.cursor(), made_for
    return _kept.cursor


def _execute(statement: str, rows: Sequence[Mapping[str, Any]]) -> None:
    cursor = _cursor()
    if len(rows) > _FEW:
        cursor.executemany(statement, rows)
        return
    for row in rows:
        cursor.execute(statement, row)


def _execute_together(statement: str, rows: Sequence[Sequence[Any]], *shared: Any) -> None:
    """Puts many rows in each statement, at its `{}`. That takes a third of the time."""
    cursor = _cursor()
    for start in range(0, len(rows), _TOGETHER):
        some = rows[start : start + _TOGETHER]
        blanks = ",".join([f"({','.join(['%s'] * len(some[0]))})"] * len(some))
        cursor.execute(statement.format(blanks), [*shared, *chain.from_iterable(some)])


def save_sheets(realm_id: int, sheets: Mapping[int, Sheet]) -> None:
    """Writes each character's sheet, new or not."""
    if len(sheets) > _FEW:
        many = [(realm_id, w, codec.encode(s), s.hidden, s.gone, FORMAT) for w, s in sheets.items()]
        _execute_together(_PUT_SHEETS, many)
        return
    rows = [
        {"realm": realm_id, "who": who, "data": codec.encode(s), "hidden": s.hidden, "gone": s.gone}
        for who, s in sheets.items()
    ]
    _execute(_PUT_SHEET, rows)


def add_sheet_changes(realm_id: int, cause: NewCause, patches: Mapping[int, str]) -> None:
    """Writes one command's change to each of some sheets, with the next number in its history."""
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    _execute_together(_ADD_SHEET_CHANGES, list(patches.items()), realm_id, now, *cause, realm_id)


def save_map(room_id: int, parts: Mapping[str, str]) -> None:
    """Writes some parts of a room's map, new or not."""
    _execute(_PUT_MAP_PART, [{"room": room_id, "part": p, "data": d} for p, d in parts.items()])


def advance_encounter(
    encounter_id: int | None, schedule: str, commands: int, deadline: float | None
) -> None:
    """Writes an encounter's new schedule."""
    row = {"schedule": schedule, "commands": commands, "deadline": deadline, "id": encounter_id}
    _execute(_ADVANCE_ENCOUNTER, [row])


def add_entries(entries: Iterable[NewEntry]) -> None:
    """Writes the steps of a command."""
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    rows = [e._asdict() | {"at": now, "events": packed_events.pack(e.events)} for e in entries]
    _execute(_ADD_ENTRY, rows)


def mark_entries(ids: Iterable[int], undone_by: int) -> None:
    """Notes which command took these steps back, or with 0 that they stand."""
    _execute_together(_MARK_ENTRIES, [(each,) for each in ids], undone_by)


def drop_steps(encounter_id: int | None, first: int, last: int) -> None:
    """Drops what undo needs from these commands of an encounter. Their events stay."""
    _execute(_DROP_STEPS, [{"id": encounter_id, "first": first, "last": last}])
