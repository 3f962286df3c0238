"""The pages of a visitor's secret notes in a realm."""

from typing import Any

from django import forms
from django.http import HttpResponse
from django.urls import reverse

from ....game.refusal import Refusal
from ....world.access.callers import Caller
from ....world.models.between_games.notes import Note
from ....world.notes import notes
from ..pages import Request, in_game, signed_in_page
from ..realms.visits import Button, Deed, carry_out, deeds
from .writing import Rewrite, member_visit, show_in, text_box, version


class Write(Deed):
    do = "write"
    title = forms.CharField()
    on = forms.ChoiceField(required=False)
    text = text_box("Text")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.subjects = {str(each.id): each for each in self.subject}
        groups = [
            (heading, [(key, s.name) for key, s in self.subjects.items() if s.kind == kind])
            for kind, heading in (("room", "Rooms"), ("npc", "NPCs"))
        ]
        field: Any = self.fields["on"]
        field.choices = [("", "The realm"), *(group for group in groups if group[1])]
        if not self.subjects:
            del self.fields["on"]

    def act(self, caller: Caller, **values: Any) -> str:
        subject = self.subjects.get(values.get("on", ""), notes.REALM)
        if (old := notes.titled(caller, subject, values["title"])) and not old.deleted:
            raise Refusal("rule", f"There is a note called {old.label}. Pick another title.")
        note = notes.write(caller, subject, values["title"], values["text"])
        return f"Your note {note.label} is saved."


def notes_on_room(caller: Caller) -> dict[str, Any]:
    """For a room's page: the referee's notes on it and on those in it."""
    here = notes.subjects(caller, here=True)
    return {"notes": notes.on(caller, here), "note_on": here[0].id}


def _listing(caller: Caller) -> dict[str, Any]:
    return {"notes": notes.listed(caller), "deleted": notes.listed(caller, deleted=True)}


@signed_in_page
def index(request: Request, key: str) -> HttpResponse:
    caller = member_visit(request, key)
    initial = {"write": {"on": request.GET.get("on", "")}}
    offered = deeds(request, Write, subject=in_game(notes.subjects, caller), initial=initial)
    return carry_out(request, caller, offered) or show_in(
        request, caller, "notes", forms=offered, **in_game(_listing, caller)
    )


class OnNote(Deed):
    def note(self, caller: Caller) -> Note:
        return notes.numbered(caller, self.subject)


class Edit(OnNote, Rewrite):
    do = "edit"
    title = forms.CharField()
    text = text_box("Text", 12)

    def act(self, caller: Caller, **values: Any) -> str:
        self.require_unchanged(note := self.note(caller))
        return f"{notes.rewrite(caller, note, values['text'], values['title']).label} is saved."


class Delete(OnNote, Button):
    do = "delete"

    def act(self, caller: Caller, **values: Any) -> str:
        self.onward = reverse("hsr:notes", args=[caller.realm.key])
        return f"{notes.delete(caller, self.note(caller))} It is kept for 30 days, below."


class Restore(OnNote, Button):
    do = "restore"

    def act(self, caller: Caller, **values: Any) -> str:
        return notes.restore(caller, self.note(caller))


class Revert(OnNote, Button):
    do = "revert"

    def act(self, caller: Caller, **values: Any) -> str:
        return notes.revert(caller, self.note(caller))


class Share(OnNote, Button):
    do = "share"

    def act(self, caller: Caller, **values: Any) -> str:
        return notes.share(caller, self.note(caller))


@signed_in_page
def note(request: Request, key: str, number: int) -> HttpResponse:
    caller = member_visit(request, key)
    found = in_game(notes.numbered, caller, number)
    initial = {"edit": {"title": found.title, "text": found.text, "seen": version(found)}}
    offered = deeds(request, Edit, Delete, Restore, Revert, Share, subject=number, initial=initial)
    return carry_out(request, caller, offered) or show_in(
        request, caller, "note", note=found, forms=offered
    )
