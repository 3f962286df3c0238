"""Referees' notes and handouts, as a realm file holds them. Players' notes are in no file."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from django.db.models import Q
from evennia.accounts.models import AccountDB
from msgspec.structs import replace

from ...game.files.fragments.papers_yaml import Paper
from ...game.files.merging.papers import PaperEdit
from ...game.text import prose
from ...game.text.names import fold
from ..models.between_games.notes import Handout, Note, Showing
from ..models.realms import Realm
from ..storage import registry
from ..things import Account, Thing
from . import handouts, notes, recovery

Rooms = Mapping[str, Thing]  # by their names in a file
Cast = Sequence[Thing]


def papers(realm: Realm, reader: Account | None, rooms: Rooms, cast: Cast) -> tuple[Paper, ...]:
    """The handouts, the shared notes and the reader's own. The host gets every referee's."""
    rows = Note.objects.filter(realm=realm.id, deleted=None).defer("earlier").order_by("id")
    found = rows.filter(_filed(realm, reader))
    first = notes.first_ids(realm)
    room_names = {room.id: name for name, room in rooms.items()}
    counts = Counter(fold(npc.key) for npc in cast)
    on = {first.get(number, number): (name, "") for number, name in room_names.items()}
    for npc in cast:
        where = room_names.get(npc.db_location_id, "") if counts[fold(npc.key)] > 1 else ""
        on[npc.id] = (where, str.__str__(npc.key))
    written = []
    for row in found:
        last_known = ("", row.about_name) if row.about_kind == "npc" else (row.about_name, "")
        written.append(Paper("note", row.title, row.text, *on.get(row.about, last_known), row.id))
    shown = Handout.objects.filter(realm=realm.id, deleted=None).defer("earlier").order_by("id")
    given = set(Showing.objects.filter(handout__realm=realm.id).values_list("handout", flat=True))
    written += (
        Paper("handout", each.title, each.text, id=each.id, given=each.everyone or each.id in given)
        for each in shown
    )
    return tuple(_told_apart(written))


def _filed(realm: Realm, reader: Account | None) -> Q:
    shared = Q(account=None)
    if reader:
        return shared | Q(account=reader.id)
    others = Note.objects.filter(realm=realm.id).exclude(account=None).order_by("account")
    writers = AccountDB.objects.filter(id__in=others.values("account"))
    return shared | Q(account__in=[a.pk for a in writers if registry.is_referee(a, realm)])


def _told_apart(found: Sequence[Paper]) -> Iterator[Paper]:
    """Numbers the notes of two referees who chose one title."""
    taken = set()
    for paper in found:
        stem, number = paper.title[: prose.TITLE - 7], 1
        while paper.key in taken:
            number += 1
            paper = replace(paper, title=f"{stem} ({number})")
        taken.add(paper.key)
        yield paper


def revise(realm: Realm, edits: Sequence[PaperEdit], rooms: Rooms, cast: Cast) -> Iterator[None]:
    """Makes an import's changes, pausing after each. What is done already is not done twice."""
    first, by_name = notes.first_ids(realm), {fold(name): room for name, room in rooms.items()}
    for edit in edits:
        paper = edit.paper
        table = Note if paper.kind == "note" else Handout
        row = table.objects.filter(realm=realm.id, id=paper.id).first()
        if edit.before is None and paper.kind == "note":
            kind, found, name = _subject(paper, by_name, cast)
            about = found and first.get(found.id, found.id)
            place = {"about_kind": kind, "about": about, "about_name": name}
            same = {"realm": realm, "account": None, "title": paper.title, "deleted": None, **place}
            if not Note.objects.filter(**same).exists():
                Note.objects.create(text=paper.text, **same)
        elif edit.before is None:
            if not handouts.titled(realm, paper.title):
                Handout.objects.create(realm=realm, title=paper.title, text=paper.text)
        elif row and edit.after is None:
            recovery.delete(row)
        elif isinstance(row, Handout):
            handouts.change(row, paper.text, row.picture_id)
        elif row:
            row.rewrite(paper.text)
            row.save()
        yield


def _subject(paper: Paper, rooms: Rooms, cast: Cast) -> tuple[str, Thing | None, str]:
    room = rooms.get(fold(paper.room))
    if not paper.npc:
        return "room" * bool(paper.room), room, paper.room
    named = [npc for npc in cast if fold(npc.key) == fold(paper.npc)]
    there = [npc for npc in named if npc.db_location_id == (room and room.id)]
    return "npc", next(iter(there or named), None), paper.npc
