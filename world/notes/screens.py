"""Notes and handouts as messages."""

from collections.abc import Sequence
from typing import Any

from ...game.text import names
from ..access import membership
from ..access.callers import Caller
from ..models.between_games.notes import Handout, Note
from ..models.realms import Realm
from ..output import links, sending
from ..output.messages import Block, Detail, Grid, Heading, Link, Message
from ..output.quoting import quoted
from ..things import Account
from . import handouts

_IN_FULL = 5  # notes on one screen; more are only listed


def _note_object(note: Note) -> dict[str, Any]:
    on = {note.about_kind: note.about_name} if note.about_kind else {}
    return {"title": note.title, **on, "shared": note.account_id is None}


def _note_blocks(note: Note) -> list[Block]:
    shared = " (all referees)" * (note.account_id is None)
    return [Heading(f"Secret note: {note.label}{shared}"), *quoted(note.text)]


def note_message(note: Note) -> Message:
    return Message("note", _note_blocks(note), _note_object(note) | {"body": note.text})


def notes_message(found: Sequence[Note], heading: str, if_none: str, full: bool = False) -> Message:
    """Lists notes. With `full`, a few are shown whole."""
    blocks: list[Block] = [if_none]
    if full and 0 < len(found) <= _IN_FULL:
        blocks = [block for note in found for block in _note_blocks(note)]
    elif found:
        rows = [(n.title, n.about_name, "all referees" * (not n.account_id)) for n in found]
        sentences = [f"{n.label}{', for all referees' * (not n.account_id)}." for n in found]
        blocks = [Heading(heading), Grid(("Title", "On", "For"), rows, sentences)]
    return Message("notes", blocks, {"notes": list(map(_note_object, found))})


def handout_message(realm: Realm, handout: Handout, *first: str, referee: bool = False) -> Message:
    """Shows a handout. Only a referee is told who else has it."""
    blocks: list[Block] = [*first, Heading(f"Handout: {handout.title}"), *quoted(handout.text)]
    fields: dict[str, Any] = {"title": handout.title, "body": handout.text, "realm": realm.key}
    if handout.picture_id:
        page = handouts.page_of(realm, handout)
        blocks += ["It has a picture:", Link(links.page(page))]
        fields["picture"] = f"/hsr/{page}picture/?v={handout.picture_id}"
    if referee:
        blocks.append(Detail(handouts.holders_sentence(handout)))
        fields["given_to"] = handouts.holders([handout])[handout.id]
    return Message("handout", blocks, fields)


def hand_over(realm: Realm, handout: Handout, to: Sequence[Account]) -> None:
    """Shows a handout that has just been given to those who are connected. It stays unread."""
    shown = handout_message(realm, handout, f"You are given a handout in {realm.title}.")
    for account in to:
        sending.send_to(account, [shown])


def handouts_message(caller: Caller, *, deleted: bool = False) -> Message:
    """Lists the handouts of the caller's realm, and says which other realms have unread ones."""
    found = handouts.listed(caller, deleted=deleted)
    unread = dict(handouts.unread(caller.account).values_list("handout", "handout__realm"))
    given = handouts.holders(found) if caller.referee else {}
    rows, sentences, entries = [], [], []
    for each in found:
        marks = ["unread"] * (each.id in unread) + ["picture"] * bool(each.picture_id)
        who = (names.some_of(given[each.id]) or "nobody") if given else ""
        rows.append((each.title, ", ".join(marks), who))
        sentences.append(", ".join([each.title, *marks, *[f"given to {who}"] * bool(who)]) + ".")
        entries.append(
            {"title": each.title, "unread": each.id in unread, "picture": bool(each.picture_id)}
            | ({"given_to": given[each.id]} if given else {})
        )
    blocks: list[Block] = [
        Heading("Deleted handouts" if deleted else f"Handouts in {caller.realm.title}"),
        Grid(("Title", "", "Given to"), rows, sentences),
    ]
    if not found:
        advice = " Write one: +handout Letter=Meet me at dawn." * (caller.referee and not deleted)
        blocks = [f"You have no {'deleted ' * deleted}handouts here.{advice}"]
    for realm in membership.realms_of(caller.account):
        if realm != caller.realm and realm.id in unread.values():
            blocks.append(f"You have unread handouts in {realm.title}: +handout {realm.key}:")
    return Message("handouts", blocks, {"handouts": entries})
