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

from ....game.refusal import Refusal
from ....world.things import Account
from ...logins import recovery, requirements
from ...logins.hasher import Homework
from ..between_games.home import landing
from ..pages import Request, in_game, page, show

Outcome = tuple[Account | None, list[str]]
NAME_BOX = forms.TextInput({"autocomplete": "username", "autocapitalize": "none"})


def password_field(label: str, autocomplete: str) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": autocomplete})
    return forms.CharField(label=label, max_length=200, strip=False, widget=widget)


def email_field(label: str) -> forms.EmailField:
    widget = forms.EmailInput({"autocomplete": "email"})
    hint = "Only for resetting a lost password."
    return forms.EmailField(label=label, required=False, help_text=hint, widget=widget)


def address_of(request: Request) -> str:
    return getattr(request, "origin_ip", request.META["REMOTE_ADDR"])


class SignInForm(forms.Form):
    name = forms.CharField(max_length=150, widget=NAME_BOX)
    password = password_field("Password", "current-password")


class NewPasswordForm(forms.Form):
    """States the rules for a password, and takes one twice."""

    password = password_field("New password", "new-password")
    again = password_field("New password, again", "new-password")

    def __init__(self, *args: Any, owner: str = "", **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.owner = owner
        self.fields["password"].help_text = requirements.for_a_password()

    def clean_password(self) -> str:
        password, name = self.cleaned_data["password"], self.cleaned_data.get("name", self.owner)
        if password and (problems := requirements.password_problems(password, name)):
            raise forms.ValidationError(" ".join(problems))
        return password

    def clean_again(self) -> None:
        if self.data.get("password", "") != self.cleaned_data["again"]:
            raise forms.ValidationError("The two passwords differ. Type them both again.")


class SignUpForm(NewPasswordForm, SignInForm):
    password = password_field("Password", "new-password")
    again = password_field("Password, again", "new-password")
    email = email_field("Email, if you like")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["name"].help_text = f"{requirements.for_a_name()} Your character gets it too."
        if not recovery.email_is_on():
            del self.fields["email"]

    def clean_name(self) -> str:
        if problems := requirements.name_problems(name := self.cleaned_data["name"]):
            raise forms.ValidationError(" ".join(problems))
        return name


def _enter(
    request: Request, kind: type[SignInForm], template: str, attempt: Callable[..., Outcome]
) -> HttpResponse:
    form = kind(request.POST if request.method == "POST" else None)
    onward = request.GET.get("next", "")
    if not (onward.startswith("/") and url_has_allowed_host_and_scheme(onward, None)):
        onward = ""
    if form.is_valid():
        name, password = form.cleaned_data["name"], form.cleaned_data["password"]
        more = {"email": email} if (email := form.cleaned_data.get("email")) else {}
        account, problems = attempt(
            username=name, password=password, ip=address_of(request), **more
        )
        if account:
            if request.user.is_authenticated and request.user.pk != account.pk:
                in_game(_disconnect, request.session.session_key)
            auth.login(request, account, settings.AUTHENTICATION_BACKENDS[0])
            # Evennia's websocket trusts this, which may still name whoever was signed in before.
            request.session["webclient_authenticated_uid"] = account.id
            # A newcomer came to play, whatever waits unread on the game's boards.
            return redirect(onward or ("hsr:play" if kind is SignUpForm else landing(account)))
        for problem in problems:
            form.add_error(None, strip_ansi(str(problem)))
    open_door = settings.NEW_ACCOUNT_REGISTRATION_ENABLED
    return show(request, template, form=form, onward=onward, open_door=open_door)


@page
def sign_in(request: Request) -> HttpResponse:
    # In this thread, so that hashing the password does not hold up play.
    return _enter(request, SignInForm, "login", requirements.account_class().authenticate)


def _create(username: str, password: str, ip: str, email: str = "") -> Outcome:
    """An account is made on the game's thread, which finds the slow hash already done in this."""
    from evennia.accounts.accounts import CREATION_THROTTLE  # not while Django checks the URLs

    homework = Homework()
    if not CREATION_THROTTLE.check(ip):
        homework.will_set(password)
        homework.do()

    def create() -> Outcome:
        with homework.handed_in():
            accounts = requirements.account_class()
            return accounts.create(username=username, password=password, ip=ip, email=email)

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
