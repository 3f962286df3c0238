"""Signing in, up and out, through the game's own account class, with its throttles and bans."""

from collections.abc import Callable
from typing import Any

import evennia
from django import forms
from django.conf import settings
from django.contrib import auth
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST
from evennia.utils.ansi import strip_ansi
from evennia.utils.utils import class_from_module

from ...game.refusal import Refusal
from ...world.things import Account
from ..logins.hasher import Homework
from .pages import Request, in_game, page, show

Outcome = tuple[Account | None, list[str]]
_NAME = forms.TextInput({"autocomplete": "username", "autocapitalize": "none"})


def _password(label: str, autocomplete: str) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": autocomplete})
    return forms.CharField(label=label, max_length=200, strip=False, widget=widget)


class SignInForm(forms.Form):
    name = forms.CharField(max_length=150, widget=_NAME)
    password = _password("Password", "current-password")


class SignUpForm(SignInForm):
    name = forms.CharField(
        max_length=150,
        help_text="At least 3 characters. Your first character gets this name too.",
        widget=_NAME,
    )
    password = _password("Password", "new-password")
    again = _password("Password, again", "new-password")

    def clean_name(self) -> str:
        name = self.cleaned_data["name"]
        valid, problems = _accounts().validate_username(name)
        if not valid:
            raise forms.ValidationError([strip_ansi(str(problem)) for problem in problems])
        return name

    def clean_again(self) -> None:
        if self.cleaned_data.get("password") != self.cleaned_data["again"]:
            raise forms.ValidationError("The two passwords differ. Type them both again.")


def _accounts() -> Any:
    return class_from_module(settings.BASE_ACCOUNT_TYPECLASS)


def _enter(
    request: Request, kind: type[SignInForm], template: str, attempt: Callable[..., Outcome]
) -> HttpResponse:
    form = kind(request.POST if request.method == "POST" else None)
    onward = request.GET.get("next", "")
    if not (onward.startswith("/") and url_has_allowed_host_and_scheme(onward, None)):
        onward = ""
    if form.is_valid():
        name, password = form.cleaned_data["name"], form.cleaned_data["password"]
        ip = getattr(request, "origin_ip", request.META["REMOTE_ADDR"])
        account, problems = attempt(username=name, password=password, ip=ip)
        if account:
            auth.login(request, account, settings.AUTHENTICATION_BACKENDS[0])
            # Evennia's websocket trusts this, which may still name whoever was signed in before.
            request.session["webclient_authenticated_uid"] = account.id
            return redirect(onward or "hsr:play")
        for problem in problems:
            form.add_error(None, strip_ansi(str(problem)))
    open_door = settings.NEW_ACCOUNT_REGISTRATION_ENABLED
    return show(request, template, form=form, onward=onward, open_door=open_door)


@page
def sign_in(request: Request) -> HttpResponse:
    # In this thread, so that hashing the password does not hold up play.
    return _enter(request, SignInForm, "login", _accounts().authenticate)


def _create(username: str, password: str, ip: str) -> Outcome:
    """An account is made on the game's thread, which finds the slow hash already done in this."""
    from evennia.accounts.accounts import CREATION_THROTTLE  # not while Django checks the URLs

    homework = Homework()
    if not CREATION_THROTTLE.check(ip):
        homework.will_set(password)
        homework.do()

    def create() -> Outcome:
        with homework.handed_in():
            return _accounts().create(username=username, password=password, ip=ip)

    return in_game(create)


@page
def sign_up(request: Request) -> HttpResponse:
    if not settings.NEW_ACCOUNT_REGISTRATION_ENABLED:
        raise Refusal("denied", "This game takes no new accounts here. Ask an admin for one.")
    return _enter(request, SignUpForm, "signup", _create)


def _disconnect(browser: str) -> None:
    handler: Any = evennia.SESSION_HANDLER
    for session in handler.sessions_from_csessid(browser):
        handler.disconnect(session, "You have signed out.")


@page
@require_POST
def sign_out(request: Request) -> HttpResponse:
    browser = request.session.session_key
    auth.logout(request)
    in_game(_disconnect, browser)
    return redirect("hsr:login")
