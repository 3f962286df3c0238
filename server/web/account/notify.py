"""The page for notices, email and webhooks, and the page that an email's stop link opens."""

from typing import Any

from django import forms
from django.conf import settings
from django.db import transaction
from django.http import HttpResponse
from django.views.decorators.csrf import csrf_exempt
from evennia.accounts.models import AccountDB

from ....game.refusal import Refusal
from ....world.access import realm_entry
from ....world.access.callers import Caller
from ....world.notices import confirming, contacts, outbox, webhooks
from ....world.notices.kinds import CHOICES
from ....world.play_by_post import screens
from ....world.storage import registry
from ..pages import Request, in_game, page, show, signed_in_page
from ..realms.visits import Button, Deed, carry_out, deeds, visit


class Read(Button):
    do = "read"
    through = forms.IntegerField(min_value=0, max_value=2**62)  # the last one that the page showed

    def act(self, caller: Caller, **values: Any) -> str:
        outbox.waiting(caller.account).filter(id__lte=values["through"]).delete()
        return "Those notices are cleared."


class GiveAddress(Deed):
    do = "email"
    address = forms.EmailField(
        label="Email address",
        widget=forms.EmailInput({"autocomplete": "email"}),
    )

    def act(self, caller: Caller, **values: Any) -> str:
        return f"Look for an email at {confirming.ask(caller.account, values['address'])}."


class Confirm(Deed):
    do = "confirm"
    code = forms.CharField(max_length=40, widget=forms.TextInput({"autocomplete": "one-time-code"}))

    def act(self, caller: Caller, **values: Any) -> str:
        return f"Your address {confirming.confirm(caller.account, values['code'])} is confirmed."


class Choose(Deed):
    do = "choose"

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for kind, about in CHOICES.items():
            self.fields[kind.value] = forms.BooleanField(label=about, required=False)

    def act(self, caller: Caller, **values: Any) -> str:
        contacts.choose(caller.account, {kind: values[kind] for kind in CHOICES})
        return "Your choices are saved."


class Stop(Button):
    do = "off"

    def act(self, caller: Caller, **values: Any) -> str:
        contacts.switch(caller.account, on=False)
        return "Emails are stopped."


class Resume(Button):
    do = "on"

    def act(self, caller: Caller, **values: Any) -> str:
        contacts.switch(caller.account, on=True)
        return "Emails are on."


def _referee_in(caller: Caller, key: str) -> Caller:
    return Caller.visiting(caller.account, realm_entry.find(caller.account, key))


class SetHook(Button):
    do = "hook"
    realm = forms.CharField()
    url = forms.CharField(error_messages={"required": "Give the webhook's URL."})

    def act(self, caller: Caller, **values: Any) -> str:
        where = webhooks.set_for(_referee_in(caller, values["realm"]), values["url"])
        return f"A first post is on its way to {where.site}."


class ClearHook(Button):
    do = "unhook"
    realm = forms.CharField()

    def act(self, caller: Caller, **values: Any) -> str:
        webhooks.clear_for(_referee_in(caller, values["realm"]))
        return "The webhook is taken away."


def _standing(caller: Caller) -> dict[str, Any]:
    account = caller.account
    contact = contacts.of(account)
    known = realm_entry.known_realms(account) if settings.HSR_WEBHOOK_HOSTS else []
    hooks = []
    for realm in known:
        referee = registry.is_referee(account, realm) and not realm.archived
        if realm_entry.is_member(account, realm) and (state := screens.hook_state(realm, referee)):
            hooks.append((realm, state, referee, webhooks.is_set(realm)))
    return {
        "letters": outbox.readable(account),
        "by_email": contacts.email_is_on(),
        "state": screens.email_state(account),
        "confirmed": bool(contact.confirmed),
        "pending": confirming.awaited(contact),
        "off": contact.off,
        "wishes": {kind.value: contacts.chosen(contact, kind) for kind in CHOICES},
        "hooks": hooks,
        "hosts": settings.HSR_WEBHOOK_HOSTS,
    }


@signed_in_page
def notify(request: Request) -> HttpResponse:
    caller = visit(request)
    shown = in_game(_standing, caller)
    address = shown["pending"] or ("" if shown["confirmed"] else caller.account.email)
    initial = {"choose": shown["wishes"], "email": {"address": address}}
    kinds = (Read, GiveAddress, Confirm, Choose, Stop, Resume, SetHook, ClearHook)
    offered = deeds(request, *kinds, initial=initial)
    return carry_out(request, caller, offered) or show(request, "notify", forms=offered, **shown)


def _stop(number: int, token: str, now: bool) -> tuple[str, bool]:
    account = AccountDB.objects.filter(id=number).first()
    if not (account and contacts.may_stop(account, token)):
        advice = "If emails still come, use the link in the latest."
        raise Refusal("usage", f"That link is not whole, or is for an old address. {advice}")
    if now:
        with transaction.atomic():
            contacts.switch(account, on=False)
    return account.username, contacts.of(account).off


@page
@csrf_exempt  # The link is the proof. A mail program's own button posts to it (RFC 8058).
def stop(request: Request, number: int, token: str) -> HttpResponse:
    """Only a POST stops anything, as scanners open every link in an email."""
    name, stopped = in_game(_stop, number, token, request.method == "POST")
    return show(request, "notify_stop", name=name, stopped=stopped)
