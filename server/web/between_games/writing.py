"""What the pages between games share: a box for long text, paging, and the guard on stale edits."""

from typing import Any

from django import forms
from django.http import HttpResponse

from ....game.refusal import Refusal
from ....world.access import membership
from ....world.access.callers import Caller
from ....world.models.between_games.writing import Writing
from ..forms import once
from ..pages import Request, in_game, show
from ..realms.visits import Deed, visit


def text_box(label: str, rows: int = 8, **options: Any) -> forms.CharField:
    return forms.CharField(label=label, widget=forms.Textarea({"rows": rows}), **options)


def hidden_number(**options: Any) -> forms.IntegerField:
    return forms.IntegerField(widget=forms.HiddenInput, min_value=0, max_value=2**40, **options)


def page_number(request: Request, default: int = 1) -> int:
    typed = request.GET.get("page", "")
    return int(typed) if typed.isascii() and typed.isdigit() and len(typed) < 5 else default


def version(row: Writing) -> str:
    return once.digest(row.title, row.text)


class Rewrite(Deed):
    """Base of the forms that replace a text, which must be the one that their page showed."""

    seen = forms.CharField(required=False, widget=forms.HiddenInput)

    def require_unchanged(self, row: Writing) -> None:
        if self.cleaned_data["seen"] not in ("", version(row)):
            data: Any = self.data.copy()  # pyright: ignore[reportAttributeAccessIssue]
            data["seen"] = version(row)
            self.data = data
            raise Refusal(
                "rule",
                "It has been changed since you opened it, and now reads as above. "
                "Save again to replace that with yours.",
            )


def member_visit(request: Request, key: str) -> Caller:
    """Gives the Caller of a request, and refuses anyone who does not belong to the realm."""
    caller = visit(request, key)
    in_game(membership.reader, caller)
    return caller


def show_own(request: Request, template: str, **context: Any) -> HttpResponse:
    """Draws one of the visitor's own pages, under the tabs of Home."""
    context |= {"frame": "hsr/between_games/own.html", "at_home": True}
    return show(request, f"between_games/{template}", **context)


def show_in(request: Request, caller: Caller, template: str, **context: Any) -> HttpResponse:
    """Draws a page under its realm's tabs. The game's own boards and calendar are under Home."""
    context |= {"realm": caller.realm, "referee": caller.referee, "member": True}
    if membership.is_commons(caller.realm):
        return show_own(request, template, **context)
    return show(request, f"between_games/{template}", frame="hsr/in_realm.html", **context)
