"""The pages for changing a password or an email address, and for resetting a lost password."""

from typing import Any

from django import forms
from django.contrib import auth, messages
from django.http import HttpResponse
from django.shortcuts import redirect
from evennia.utils.ansi import strip_ansi

from ....game.refusal import Refusal
from ....world.things import Account
from ...logins import recovery, requirements, sign_out
from ...logins.hasher import Homework
from ..pages import Request, account_of, in_game, page, show, signed_in_page
from .accounts import NAME_BOX, NewPasswordForm, address_of, email_field, password_field


class ForgotForm(forms.Form):
    email = forms.CharField(label="Email address, or name", max_length=254, widget=NAME_BOX)


class AccountForm(NewPasswordForm):
    current = password_field("Current password", "current-password")
    email = email_field("Email")
    field_order = ["current", "email"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if recovery.email_is_on():
            self.fields["password"].required = self.fields["again"].required = False
            self.fields["password"].help_text += " Leave it empty to keep yours."
        else:
            del self.fields["email"]


def _posted(request: Request) -> Any:
    return request.POST if request.method == "POST" else None


def _set_password(account: Account, password: str) -> None:
    """An account is saved on the game's thread, which finds the slow hash already done in this."""
    homework = Homework()
    homework.will_set(password)
    homework.do()

    def save() -> None:
        before = account.password
        try:
            with homework.handed_in():
                account.set_password(password)
            account.save(update_fields=["password"])
        except Exception:
            account.password, account._password = before, None  # Evennia caches the account.
            raise

    in_game(save)


def _set_email(account: Account, email: str) -> None:
    before, account.email = account.email, email
    try:
        account.save(update_fields=["email"])
    except Exception:
        account.email = before  # Evennia caches the account.
        raise


@signed_in_page
def account(request: Request) -> HttpResponse:
    mine: Account = account_of(request)
    form = AccountForm(_posted(request), owner=mine.username, initial={"email": mine.email})
    if form.is_valid():
        values, accounts = form.cleaned_data, requirements.account_class()
        known, problems = accounts.authenticate(
            username=mine.username, password=values["current"], ip=address_of(request)
        )
        if known:
            if values.get("email", mine.email) != mine.email:
                in_game(_set_email, mine, values["email"])
                messages.success(request, f"Your email address is {mine.email or 'removed'}.")
            if values["password"]:
                _set_password(mine, values["password"])
                auth.update_session_auth_hash(request, mine)
                messages.success(request, "Your password is changed. Other pages are signed out.")
            return redirect("hsr:account")
        form.add_error("current", " ".join(strip_ansi(str(each)) for each in problems))
    return show(request, "account", form=form)


@page
def forgot(request: Request) -> HttpResponse:
    form = ForgotForm(_posted(request))
    if form.is_valid():
        try:
            recovery.send_link(form.cleaned_data["email"], address_of(request))
        except Refusal as refusal:
            form.add_error(None, refusal.message)
        else:
            messages.success(request, recovery.SENT)
            return redirect("hsr:forgot")
    by_email, otherwise = recovery.email_is_on(), recovery.ask_an_admin()
    return show(request, "forgot", form=form, by_email=by_email, otherwise=otherwise)


@page
def reset(request: Request, number: int, token: str) -> HttpResponse:
    if not (owner := recovery.account_for(number, token)):
        messages.error(request, "That link has been used, or is too old. Ask for another.")
        return redirect("hsr:forgot")
    form = NewPasswordForm(_posted(request), owner=owner.username)
    if form.is_valid():
        _set_password(owner, form.cleaned_data["password"])
        in_game(sign_out.everywhere, owner)
        messages.success(request, f"The password of {owner.username} is changed. Sign in with it.")
        return redirect("hsr:login")
    return show(request, "reset", form=form, name=owner.username)
