"""The pages of the boards: their list, a board, and a post with its replies."""

from typing import Any

from django import forms
from django.http import HttpResponse
from django.urls import reverse

from ....game.text import prose
from ....world.access import membership
from ....world.access.callers import Caller
from ....world.boards import boards, posting, reading
from ....world.boards.boards import Board
from ....world.lfg.clock import Clock
from ....world.models.between_games.boards import Post
from ..pages import Request, in_game, signed_in_page
from ..realms.visits import Button, Deed, carry_out, deeds, visit
from .writing import Rewrite, hidden_number, member_visit, page_number, show_in, text_box, version


def _url(board: Board, number: int = 0) -> str:
    return f"/hsr/{board.page}" + f"{number}/" * bool(number)


class Create(Deed):
    do = "create"
    name = forms.CharField(help_text="One word, such as rumours.")

    def act(self, caller: Caller, **values: Any) -> str:
        return f"The board {boards.create(caller, values['name']).name} is ready."


class CatchUp(Button):
    do = "catchup"

    def act(self, caller: Caller, **values: Any) -> str:
        return reading.catch_up(caller, self.subject)


def _summaries(caller: Caller) -> list[reading.Summary]:
    everywhere = membership.is_commons(caller.realm)
    return [s for s in reading.summaries(caller) if everywhere or s.board.realm == caller.realm]


@signed_in_page
def index(request: Request, key: str | None = None) -> HttpResponse:
    """Lists a realm's boards, or all the visitor's."""
    caller = member_visit(request, key) if key else visit(request)
    offered = deeds(request, Create, CatchUp)
    if response := carry_out(request, caller, offered):
        return response
    found = in_game(_summaries, caller)
    catch_up = not key and any(each.unread for each in found)
    return show_in(request, caller, "boards", summaries=found, catch_up=catch_up, forms=offered)


class Write(Deed):
    do = "post"
    title = forms.CharField(label="Subject")
    text = text_box("Text")

    def act(self, caller: Caller, **values: Any) -> str:
        made = posting.post(caller, self.subject, values["title"], values["text"])
        self.onward = _url(self.subject, made.number)
        return f"You post {made.title}."


class Lock(Button):
    do = "lock"
    locked = forms.BooleanField(required=False)

    def act(self, caller: Caller, **values: Any) -> str:
        return boards.lock(caller, self.subject, values["locked"])


class DeleteBoard(Button):
    do = "delete"

    def act(self, caller: Caller, **values: Any) -> str:
        said = boards.delete(caller, self.subject)
        self.onward = reverse("hsr:realm_boards", args=[caller.realm.key])
        return said


class Restore(Button):
    do = "restore"
    number = hidden_number()
    reply = hidden_number(required=False)

    def act(self, caller: Caller, **values: Any) -> str:
        return posting.restore(caller, self.subject, values["number"], values["reply"] or 0)


def _listing(caller: Caller, board: Board, page: int) -> dict[str, Any]:
    (found, more), clock = reading.listing(caller, board, page), Clock.of(caller.account)
    removed = posting.restorable(caller, board)[: reading.POSTS_A_PAGE]
    return {
        "posts": [(post, clock.day(post.at)) for post in found],
        "any_unread": not all(vars(post)["seen"] for post in found),
        "removed": [(post, post.title or prose.opening(post.text)) for post in removed],
        "earlier": max(page - 1, 0),
        "later": more and page + 1,
    }


@signed_in_page
def board(request: Request, key: str, name: str) -> HttpResponse:
    caller = member_visit(request, key)
    found = in_game(boards.named, caller, name)
    offered = deeds(request, Write, CatchUp, Lock, DeleteBoard, Restore, subject=found)
    if response := carry_out(request, caller, offered):
        return response
    listing = in_game(_listing, caller, found, page_number(request))
    return show_in(request, caller, "board", board=found, forms=offered, **listing)


class Reply(Deed):
    do = "reply"
    text = text_box("Your reply", 4)

    def act(self, caller: Caller, **values: Any) -> str:
        found, number = self.subject
        made = posting.reply(caller, found, number, values["text"])
        self.onward = f"{_url(found, number)}#reply-{made.number}"
        return "You reply."


class OnPost(Deed):
    """Base of the forms that act on the page's post, or on one of its replies."""

    reply = hidden_number(required=False)

    def target(self, caller: Caller) -> tuple[Board, Post]:
        found, number = self.subject
        return found, reading.find(caller, found, number, self.cleaned_data["reply"] or 0)


class Edit(OnPost, Rewrite):
    do = "edit"
    text = text_box("Text")

    def act(self, caller: Caller, **values: Any) -> str:
        found, post = self.target(caller)
        self.require_unchanged(post)
        return posting.edit(caller, found, post, values["text"])


class Revert(OnPost, Button):
    do = "revert"

    def act(self, caller: Caller, **values: Any) -> str:
        return posting.edit(caller, *self.target(caller), None)


class Remove(OnPost, Button):
    do = "remove"

    def act(self, caller: Caller, **values: Any) -> str:
        said = posting.remove(caller, *self.target(caller))
        self.onward = "" if values["reply"] else _url(self.subject[0])
        return f"{said} It can be restored from the board's page."


def _thread(caller: Caller, found: Board, number: int, page: int) -> dict[str, Any]:
    thread, clock = reading.open_thread(caller, found, number, page), Clock.of(caller.account)
    entries = [
        {
            "post": post,
            "reply": post.number if post.parent_id else 0,
            "when": clock.show(post.at),
            "own": post.author_id == caller.account.id,
            "new": post.parent_id and thread.read_to is not None and post.number > thread.read_to,
        }
        for post in (thread.post, *thread.replies)
    ]
    upcoming = reading.next_unread(caller)
    return {
        "post": thread.post,
        "entries": entries,
        "next_unread": upcoming and _url(*upcoming),
        "earlier": thread.page - 1,
        "later": thread.page < thread.pages and thread.page + 1,
    }


@signed_in_page
def post(request: Request, key: str, name: str, number: int) -> HttpResponse:
    caller = member_visit(request, key)
    found = in_game(boards.named, caller, name)
    offered = deeds(request, Reply, Edit, Revert, Remove, subject=(found, number))
    if response := carry_out(request, caller, offered):
        return response
    thread = in_game(_thread, caller, found, number, page_number(request, 0))
    for entry in (each for each in thread["entries"] if each["own"]):
        written, reply = entry["post"], entry["reply"]
        initial = {"text": written.text, "reply": reply, "seen": version(written)}
        resent = offered["edit"].is_bound and request.POST.get("reply") == str(reply)
        entry["form"] = offered["edit"] if resent else Edit(initial=initial)
        entry["form"].auto_id = f"edit-{reply}-%s"
    return show_in(request, caller, "post", board=found, forms=offered, **thread)
