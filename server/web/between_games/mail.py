"""The pages of mail, profiles and blocking."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.http import Http404, HttpResponse
from django.urls import reverse
from evennia.accounts.models import AccountDB

from ....game.refusal import Refusal
from ....world.access import blocks
from ....world.access.callers import Caller
from ....world.lfg.clock import Clock
from ....world.mail import mailbox, profiles, sending
from ....world.models.between_games.mail import Mail
from ....world.realms import addressees
from ....world.things import Account
from ..pages import Request, in_game, signed_in_page
from ..realms.visits import Button, Deed, carry_out, deeds, visit
from .writing import page_number, show_own, text_box

_FOLDERS: dict[str, mailbox.Folder] = {"inbox": "inbox", "sent": "sent", "trash": "trash"}


class Sending(Deed):
    def sent(self, send: Callable[[], Mail]) -> str:
        try:
            mail = send()
        except Refusal as refusal:  # a block is shown on the form, which keeps the text
            raise Refusal("rule", refusal.message) from refusal
        self.onward = reverse("hsr:mail")
        return sending.receipt(mail)


class Compose(Sending):
    do = "send"
    to = forms.CharField(help_text="Players' names, with commas between.", max_length=2_000)
    title = forms.CharField(label="Subject", required=False)
    text = text_box("Message", 10)

    def act(self, caller: Caller, **values: Any) -> str:
        to = addressees.several(caller, values["to"])
        return self.sent(lambda: sending.send(caller.account, to, values["title"], values["text"]))


class Reply(Sending):
    do = "reply"
    text = text_box("Your answer", 6)
    to_all = forms.BooleanField(label="Send it to everyone on this message", required=False)

    def act(self, caller: Caller, **values: Any) -> str:
        return self.sent(lambda: sending.reply(caller.account, self.subject, **values))


class Forward(Sending):
    do = "forward"
    to = forms.CharField(max_length=2_000)
    comment = text_box("Add a word, if you like", 2, required=False)

    def act(self, caller: Caller, **values: Any) -> str:
        to, comment = addressees.several(caller, values["to"]), values["comment"]
        return self.sent(lambda: sending.forward(caller.account, self.subject, to, comment))


class Tidy(Button):
    """Base of the buttons that act on ticked messages, or on the one that is open."""

    def chosen(self, caller: Caller, folder: mailbox.Folder) -> list[int]:
        data: Any = self.data
        if not (ticked := data.getlist("number")[: mailbox.PAGE]):
            raise Refusal("usage", "Tick a message first.")
        if self.subject:
            self.onward = reverse("hsr:mail")
        return mailbox.numbers(caller.account, ",".join(ticked), folder)


class Delete(Tidy):
    do = "delete"

    def act(self, caller: Caller, **values: Any) -> str:
        return mailbox.delete(caller.account, self.chosen(caller, "inbox"))


class Restore(Tidy):
    do = "restore"

    def act(self, caller: Caller, **values: Any) -> str:
        return mailbox.restore(caller.account, self.chosen(caller, "trash"))


class MarkUnread(Tidy):
    do = "unread"

    def act(self, caller: Caller, **values: Any) -> str:
        return mailbox.mark_unread(caller.account, self.chosen(caller, "inbox"))


def _listing(account: Account, folder: mailbox.Folder, page: int) -> dict[str, Any]:
    (found, more), clock = mailbox.page(account, folder, page), Clock.of(account)
    return {
        "copies": [(copy, clock.day(copy.mail.at)) for copy in found],
        "blocked": blocks.blocked_names(account),
        "earlier": max(page - 1, 0),
        "later": more and page + 1,
    }


@signed_in_page
def folder(request: Request) -> HttpResponse:
    caller, name = visit(request), _FOLDERS.get(request.GET.get("folder"), "inbox")
    return carry_out(request, caller, deeds(request, Delete, Restore, MarkUnread)) or show_own(
        request,
        "mailbox",
        folder=name,
        keep=f"folder={name}&",
        **in_game(_listing, caller.account, name, page_number(request)),
    )


@signed_in_page
def compose(request: Request) -> HttpResponse:
    offered = deeds(request, Compose, initial={"send": {"to": request.GET.get("to", "")}})
    return carry_out(request, visit(request), offered) or show_own(
        request, "compose", forms=offered
    )


def _opened(account: Account, number: int, sent: bool) -> dict[str, Any]:
    copy = mailbox.read(account, number, sent=sent)
    return {"copy": copy, "mail": copy.mail, "when": Clock.of(account).show(copy.mail.at)}


@signed_in_page
def message(request: Request, number: int, sent: bool = False) -> HttpResponse:
    caller = visit(request)
    kinds = () if sent else (Reply, Forward, Delete, Restore, MarkUnread)
    offered = deeds(request, *kinds, subject=number)
    if response := carry_out(request, caller, offered):
        return response
    opened = in_game(_opened, caller.account, number, sent)
    if offered and len(opened["mail"].to) < 2:
        del offered["reply"].fields["to_all"]
    return show_own(request, "message", forms=offered, **opened)


class Describe(Deed):
    do = "describe"
    lines = text_box(
        "Your profile",
        6,
        required=False,
        max_length=10_000,
        help_text='One thing a line, such as "Plays: weekends". Every player can read it.',
    )

    def act(self, caller: Caller, **values: Any) -> str:
        parts = (line.partition(":") for line in values["lines"].splitlines() if line.strip())
        lines = [(label, text) for label, _, text in parts]
        if bare := next((label for label, text in lines if not text.strip()), None):
            raise Refusal("usage", f'"{bare[:40]}" needs a label, a colon and then some words.')
        profiles.save(caller.account, lines)
        return "Your profile is saved."


class Block(Button):
    do = "block"

    def act(self, caller: Caller, **values: Any) -> str:
        return blocks.block(caller.account, self.subject)


class Unblock(Button):
    do = "unblock"

    def act(self, caller: Caller, **values: Any) -> str:
        return blocks.unblock(caller.account, self.subject)


def _account_called(name: str) -> Account:
    if not (account := AccountDB.objects.filter(username__iexact=name.replace("\0", " ")).first()):
        raise Http404
    return account


@signed_in_page
def profile(request: Request, name: str) -> HttpResponse:
    caller, account = visit(request), in_game(_account_called, name)
    own, card = account == caller.account, in_game(profiles.card, caller.account, account)
    initial = {"describe": {"lines": "\n".join(map(": ".join, card.lines))}}
    kinds = (Describe,) if own else (Block, Unblock)
    offered = deeds(request, *kinds, subject=account, initial=initial)
    blocked = in_game(blocks.has_blocked, caller.account, account)
    return carry_out(request, caller, offered) or show_own(
        request, "profile", card=card, own=own, blocked=blocked, forms=offered
    )
