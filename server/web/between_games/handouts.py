"""The pages of handouts, and their pictures."""

from typing import Any

from django import forms
from django.http import HttpResponse
from django.urls import reverse

from ....game.refusal import Refusal
from ....world.access import membership
from ....world.access.callers import Caller
from ....world.models.between_games.notes import Handout
from ....world.notes import handouts, screens
from ....world.pictures import album
from ....world.things import Account
from ..forms import pictures
from ..pages import Request, in_game, signed_in_page
from ..realms.visits import Button, Deed, carry_out, deeds, visit
from .writing import Rewrite, hidden_number, member_visit, show_in, text_box, version

_TEXT = "With a picture, say here what it shows, for those who cannot see it."


class Write(Deed):
    do = "write"
    title = forms.CharField()
    picture = pictures.PictureUpload("Picture, if you like", required=False)
    text = text_box("Text", required=False, help_text=_TEXT)

    def act(self, caller: Caller, **values: Any) -> str:
        if old := handouts.titled(caller.realm, values["title"]):
            raise Refusal("rule", f"There is a handout called {old.title}. Pick another title.")
        handout = handouts.write(caller, **values)
        self.onward = f"/hsr/{handouts.page_of(caller.realm, handout)}"
        return f"{handout.title} is saved. No player has it until you give it."


def _shelves(caller: Caller) -> dict[str, Any]:
    everywhere = membership.is_commons(caller.realm)
    unread = set(handouts.unread(caller.account).values_list("handout", flat=True))
    shelves = []
    for realm in membership.realms_of(caller.account) if everywhere else [caller.realm]:
        there = Caller.visiting(caller.account, realm)
        found = handouts.listed(there)
        given = handouts.holders(found) if there.referee else {}
        entries = [(each, each.id in unread, given.get(each.id)) for each in found]
        shelves += [{"realm": realm, "entries": entries, "referee": there.referee}] * bool(found)
    deleted = handouts.listed(caller, deleted=True)
    return {"shelves": shelves, "deleted": deleted, "everywhere": everywhere}


@signed_in_page
def index(request: Request, key: str | None = None) -> HttpResponse:
    """Lists a realm's handouts, or all the visitor's."""
    caller = member_visit(request, key) if key else visit(request)
    if request.method == "POST":  # before any picture is read
        caller.require_referee("this form")
    offered = deeds(request, Write)
    return carry_out(request, caller, offered) or show_in(
        request, caller, "handouts", forms=offered, **in_game(_shelves, caller)
    )


class OnHandout(Deed):
    def handout(self, caller: Caller) -> Handout:
        return handouts.numbered(caller, self.subject)


class Edit(OnHandout, Rewrite):
    do = "edit"
    title = forms.CharField()
    picture = pictures.PictureUpload("New picture", required=False)
    text = text_box("Text", required=False, help_text=_TEXT)
    no_picture = forms.BooleanField(label="Take its picture away", required=False)

    def act(self, caller: Caller, seen: str = "", **values: Any) -> str:
        self.require_unchanged(handout := self.handout(caller))
        handouts.rewrite(caller, handout, **values)
        return f"{handout.title} is saved. {handouts.holders_sentence(handout)}"


class ForPlayer(OnHandout, Button):
    player = hidden_number(required=False)  # with none, everyone

    def players(self, caller: Caller) -> list[Account] | None:
        if (number := self.cleaned_data["player"]) is None:
            return None
        if not (found := [a for a in membership.members_of(caller.realm) if a.id == number]):
            raise Refusal("rule", "That player has left the realm since this page was drawn.")
        return found


class Give(ForPlayer):
    do = "give"

    def act(self, caller: Caller, **values: Any) -> str:
        handout = self.handout(caller)
        screens.hand_over(
            caller.realm, handout, handouts.give(caller, handout, self.players(caller))
        )
        return f"You show {handout.title}. {handouts.holders_sentence(handout)}"


class Take(ForPlayer):
    do = "take"

    def act(self, caller: Caller, **values: Any) -> str:
        return handouts.take_back(caller, self.handout(caller), self.players(caller))


class Delete(OnHandout, Button):
    do = "delete"

    def act(self, caller: Caller, **values: Any) -> str:
        self.onward = reverse("hsr:realm_handouts", args=[caller.realm.key])
        return f"{handouts.delete(caller, self.handout(caller))} It is kept for 30 days, below."


class Restore(OnHandout, Button):
    do = "restore"

    def act(self, caller: Caller, **values: Any) -> str:
        return handouts.restore(caller, self.handout(caller))


class Revert(OnHandout, Button):
    do = "revert"

    def act(self, caller: Caller, **values: Any) -> str:
        return handouts.revert(caller, self.handout(caller))


def _opened(caller: Caller, found: Handout) -> dict[str, Any]:
    handouts.mark_read(caller.account, found)
    shown: dict[str, Any] = {"handout": found, "picture": album.describe(found.picture_id)}
    if caller.referee:
        given, others = handouts.holders([found])[found.id], membership.members_of(caller.realm)
        shown["players"] = [
            (each.id, each.username, found.everyone or each.username in given)
            for each in others
            if each != caller.account
        ]
    return shown


@signed_in_page
def handout(request: Request, key: str, number: int) -> HttpResponse:
    caller = member_visit(request, key)
    found = in_game(handouts.numbered, caller, number)
    if request.method == "POST":
        caller.require_referee("this form")
    initial = {"edit": {"title": found.title, "text": found.text, "seen": version(found)}}
    kinds = (Edit, Give, Take, Delete, Restore, Revert)
    offered = deeds(request, *kinds, subject=number, initial=initial)
    if not found.picture_id:
        del offered["edit"].fields["no_picture"]
    return carry_out(request, caller, offered) or show_in(
        request, caller, "handout", forms=offered, **in_game(_opened, caller, found)
    )


@signed_in_page
def picture(request: Request, key: str, number: int) -> HttpResponse:
    found = in_game(handouts.numbered, member_visit(request, key), number)
    return pictures.serve(request, found.picture_id)
