"""Writes and finds secret notes. A note is its writer's alone, or shared among the referees."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from django.db import transaction
from django.db.models import Q, QuerySet
from evennia.objects.models import ObjectDB

from ...game.files.fragments.papers_yaml import MOST
from ...game.refusal import Refusal
from ...game.text import names, prose
from ..access import membership
from ..access.callers import Caller
from ..characters import lookup
from ..models.between_games.notes import Note
from ..models.building import Rebuilt
from ..models.realms import Realm
from ..realms import objects
from ..storage import sheets
from . import recovery


class Subject(NamedTuple):
    """The room or NPC that a note is on."""

    kind: Literal["room", "npc", ""] = ""
    id: int | None = None
    name: str = ""


REALM = Subject()


def first_ids(realm: Realm) -> dict[int, int]:
    """The id that each room once had, of those that an undo has rebuilt."""
    return dict(Rebuilt.objects.filter(realm=realm.id).values_list("current", "first_id"))


def subjects(caller: Caller, *, here: bool = False) -> list[Subject]:
    """What the caller may put a note on: the nearest first. A player has only what is in sight."""
    room = caller.room if caller.character or caller.referee else None
    cast = lookup.at_table(caller) if room else {}
    rooms = [room] if room else []
    if caller.referee and not here:
        cast = cast | {w: s for w, s in sheets.sheets_in(caller.realm).items() if not s.gone}
        rooms += objects.rooms_of(caller.realm)
    first = first_ids(caller.realm)
    found = [Subject("room", first.get(each.id, each.id), str.__str__(each.key)) for each in rooms]
    found += [Subject("npc", who, sheet.name) for who, sheet in cast.items() if sheet.npc]
    return list(dict.fromkeys(found))


def split(caller: Caller, typed: str) -> tuple[Subject, str]:
    """Reads `guard/Title` or `here/Title`. If nothing is called so, all of it is a title."""
    name, slash, title = map(str.strip, typed.partition("/"))
    if not (slash and title):
        return REALM, typed
    near = subjects(caller, here=True)
    if names.fold(name) == "here" and near:
        return near[0], title
    among = subjects(caller)
    fits = names.matches(name, among, lambda subject: subject.name)
    if not fits or (len(name) < 3 and names.fold(fits[0].name) != names.fold(name)):
        return REALM, typed
    fits = [subject for subject in fits if subject in near] or fits
    return names.find(name, fits, "room or NPC", lambda subject: subject.name), title


def _rows(caller: Caller) -> QuerySet:
    own = Q(account=membership.reader(caller).id)
    return Note.objects.filter(own | Q(account=None) if caller.referee else own, realm=caller.realm)


def follow_renames(realm: Realm, notes: Iterable[Note]) -> None:
    """Gives each note today's name of what it is on. A player keeps the name that they knew."""
    current = {first: now for now, first in first_ids(realm).items()}
    on = [(note, current.get(note.about, note.about)) for note in notes if note.about]
    called = dict(ObjectDB.objects.filter(id__in={i for _, i in on}).values_list("id", "db_key"))
    for note, found in on:
        note.about_name = called.get(found, note.about_name)


def listed(caller: Caller, *, deleted: bool = False) -> list[Note]:
    """The notes that the caller may read, by label. Their text is read when asked for."""
    found = list(_rows(caller).filter(deleted__isnull=not deleted).defer("text", "earlier"))
    if caller.referee:
        follow_renames(caller.realm, found)
    return sorted(found, key=lambda note: (bool(note.about_kind), names.fold(note.label), note.id))


def on(caller: Caller, things: Iterable[Subject]) -> list[Note]:
    """The caller's notes on any of these rooms and NPCs."""
    ids = {subject.id for subject in things}
    return [note for note in listed(caller) if note.about in ids]


def find(caller: Caller, typed: str, *, deleted: bool = False) -> Note:
    """Finds a note by its label or its title."""
    among = listed(caller, deleted=deleted)
    whole = [note for note in among if names.fold(note.label) == names.fold(typed)]
    subject, title = (REALM, typed) if whole else split(caller, typed)
    narrowed = [note for note in among if subject.id in (None, note.about)]
    fits = whole or names.matches(title, narrowed, lambda note: note.title)
    if len(fits) > 1 and not whole:
        labels = [note.label for note in fits]
        if len(set(labels)) > 1:
            raise Refusal(
                "ambiguous", f'That could be {names.some_of(labels)}. Try "{labels[-1]}".'
            )
    if len(fits) == 1:
        return fits[0]
    return names.find(typed, fits or among, "deleted note" if deleted else "note", _label)


def _label(note: Note) -> str:
    return note.label


def numbered(caller: Caller, number: int) -> Note:
    """Finds a note by its id, deleted or not."""
    if not (note := _rows(caller).filter(id=number).first()):
        raise Refusal("unknown", "There is no such note. See +note.")
    if caller.referee:
        follow_renames(caller.realm, [note])
    return note


def titled(caller: Caller, subject: Subject, title: str) -> Note | None:
    """The note with just this title on this subject: one that is not deleted, if there is one."""
    rows = _rows(caller).filter(about=subject.id, about_kind=subject.kind).defer("text", "earlier")
    same = (note for note in rows if names.fold(note.title) == names.fold(title))
    return min(same, key=lambda note: (bool(note.deleted), not note.account_id), default=None)


def write(caller: Caller, subject: Subject, title: str, text: str) -> Note:
    """Writes a note, or rewrites the one that has this title."""
    account, title = membership.reader(caller), prose.title(title)
    note = titled(caller, subject, title)
    if note is None or (note.deleted and note.account_id is None):
        note = Note(realm=caller.realm, account_id=account.id, title=title)
    note.about_kind, note.about, note.about_name = subject
    return rewrite(caller, note, text)


def rewrite(caller: Caller, note: Note, text: str, title: str = "") -> Note:
    """Changes a note's text, and its title if one is given. A deleted note comes back."""
    membership.require_open(caller.realm)
    text = prose.required(text, "a note")
    if title:
        note.title = prose.title(title)
    if note.deleted or not note.pk:
        _require_space(caller.realm, note.account_id)
    other = titled(caller, Subject(note.about_kind, note.about), note.title)
    if other and other != note and not other.deleted and other.account_id == note.account_id:
        raise Refusal("rule", f"There is a note called {note.label} already. Pick another title.")
    note.rewrite(text)
    note.deleted = None
    note.save()
    return note


def _require_space(realm: Realm, account_id: int | None) -> None:
    if (
        Note.objects.filter(realm=realm.id, account=account_id, deleted=None).count()
        >= MOST["note"]
    ):
        raise Refusal("limit", f"The limit is {MOST['note']} notes in a realm. Delete some.")


def share(caller: Caller, note: Note) -> str:
    """Gives a note to all the realm's referees."""
    caller.require_referee("+note/share")
    if note.account_id:
        _require_space(caller.realm, None)
    note.account_id = None
    rewrite(caller, note, note.text)
    return f"Every referee of {caller.realm.title} can read and change {note.label}."


@transaction.atomic
def delete(caller: Caller, note: Note) -> str:
    membership.require_open(caller.realm)
    recovery.delete(note)
    owners = Note.objects.filter(realm=caller.realm.id, account=note.account_id)
    recovery.past_recovery(owners).delete()
    return f"You delete the note {note.label}."


def restore(caller: Caller, note: Note) -> str:
    return f"The note {rewrite(caller, note, note.text).label} is back."


def revert(caller: Caller, note: Note) -> str:
    """Swaps a note's text with the one before it."""
    return f"{rewrite(caller, note, recovery.earlier_text(note)).label} has its earlier text again."
