"""The page of a sheet's history, with a button to take back each change."""

from typing import Any

from django import forms
from django.http import Http404, HttpResponse

from ....world.access import realm_entry
from ....world.access.callers import Caller
from ....world.characters import history_screen, sheet_history
from ....world.narration.history import change_words
from ..pages import Request, in_game, show, signed_in_page
from ..realms.visits import Button, carry_out, deeds, visit
from .sheets import readable, standing_by


class RevertChange(Button):
    """It names its change, so that a second click takes back no other."""

    do = "revert"
    number = forms.IntegerField(min_value=1, max_value=2**31 - 1)

    def act(self, caller: Caller, **values: Any) -> str:
        if refusal := realm_entry.objection(caller.account, caller.realm):
            raise refusal
        change = sheet_history.revert(caller, self.subject, values["number"])
        return f"Change {change.number} ({change.cause.command}) is taken back."


def _as_its_player(caller: Caller, who: int) -> Caller:
    if who not in readable(caller):
        raise Http404
    return standing_by(caller, who)


def _page(caller: Caller, who: int, number: int) -> dict[str, Any]:
    page = sheet_history.page(caller, who, number)
    rows = history_screen.rows(caller, page)
    return {
        "name": page.name,
        "rows": [(row, [change_words(each, brief=False) for each in row.what]) for row in rows],
        "earlier": number - 1,
        "later": page.more and number + 1,
    }


@signed_in_page
def history(request: Request, key: str, who: int) -> HttpResponse:
    caller = in_game(_as_its_player, visit(request, key), who)
    if done := carry_out(request, caller, deeds(request, RevertChange, subject=who)):
        return done
    number = request.GET.get("page", "1")
    if not (number.isascii() and number.isdigit() and len(number) < 7):
        raise Http404
    page = in_game(_page, caller, who, int(number))
    return show(request, "sheet_history", realm=caller.realm, who=who, **page)
