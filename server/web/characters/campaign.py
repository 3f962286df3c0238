"""The referee's queue of sheets, and each sheet's page of points, approval and XP."""

from typing import Any

from django import forms
from django.http import Http404, HttpResponse

from ....game import limits
from ....game.campaign import experience
from ....game.campaign.approval import Return, Submit
from ....game.campaign.budget import reckon
from ....game.campaign.review import Status, status_of
from ....game.campaign.spending import Discard
from ....game.refusal import Refusal
from ....game.text.names import listing
from ....game.text.parsing import tidy
from ....world.access.callers import Caller
from ....world.campaign import ledger, reviews, screens
from ....world.characters import sheet_import
from ....world.encounters.actions import perform
from ....world.narration.characters.campaign import budget_words, charge_words, status_words
from ....world.storage import registry
from ....world.storage.sheets import sheet_of
from ..pages import Request, in_game, show, signed_in_page
from ..realms.visits import Button, Deed, Question, carry_out, deeds, referee_visit, visit
from .sheets import readable, standing_by

_LIMITS = ("campaign", "points", "complications", "maxactive")


class SubmitSheet(Button):
    do = "submit"

    def act(self, caller: Caller, **values: Any) -> str:
        sheet_import.require_member(caller)
        perform(caller, Submit(targets=(self.subject,)))
        return "It is submitted. You will be told when a referee answers."


class Spend(Deed):
    do = "spend"
    words = forms.CharField(
        label="What to buy",
        max_length=2 * limits.TEXT,
        help_text="The value that you want, as in DEX 20, Stealth 13- or Blast=13d6, energy",
    )

    def act(self, caller: Caller, **values: Any) -> str:
        sheet_import.require_member(caller)
        ledger.spend(caller, self.subject, values["words"])
        return "The draft is changed. Your sheet stays as it is until the draft is approved."


class DiscardDraft(Button):
    do = "discard"

    def question(self, caller: Caller, **values: Any) -> Question | None:
        found = reviews.read(caller, self.subject)
        lines = [f"It changes {listing([change.what for change in found.changes]) or 'nothing'}."]
        lines.append("The sheet stays as it is. Its history can bring the draft back.")
        return Question("Discard the draft?", lines, "Discard it") if found.draft else None

    def act(self, caller: Caller, **values: Any) -> str:
        sheet_import.require_member(caller)
        perform(caller, Discard(targets=(self.subject,)))
        return "The draft is discarded."


class ApproveSheet(Button):
    """It names what its page showed, so that it approves nothing else."""

    do = "approve"
    fingerprint = forms.CharField()

    def act(self, caller: Caller, **values: Any) -> str:
        caller.require_referee("this form")
        sheet = sheet_of(caller.realm, self.subject)
        if status_of(sheet) is Status.APPROVED:
            raise Refusal("rule", f"The sheet of {sheet.name} is approved, and has no draft now.")
        reviews.approve(caller, (self.subject,), values["fingerprint"])
        return f"The {'draft' if sheet.approved else 'sheet'} of {sheet.name} is approved."


class ReturnSheet(Deed):
    do = "return"
    why = forms.CharField(
        label="What to change", max_length=limits.TEXT, widget=forms.Textarea({"rows": 2})
    )

    def act(self, caller: Caller, **values: Any) -> str:
        perform(caller, Return(targets=(self.subject,), why=tidy(values["why"])))
        return "It is returned, and its player is told why."


class AwardOne(Deed):
    do = "award"
    points = forms.IntegerField(
        label="XP", min_value=-limits.NUMBER, max_value=limits.NUMBER, help_text="Below 0 corrects"
    )
    why = forms.CharField(label="What for", required=False, max_length=experience.REASON)

    def whom(self, values: dict[str, Any]) -> tuple[int, ...]:
        return (self.subject,)

    def act(self, caller: Caller, **values: Any) -> str:
        targets, points = self.whom(values), values["points"]
        ledger.award(caller, targets, points, values["why"])
        names = listing([sheet_of(caller.realm, who).name for who in targets])
        return f"{abs(points)} XP {'awarded to' if points > 0 else 'taken back from'} {names}."


class AwardSome(AwardOne):
    """Its subject is the realm's players, as pairs of an id and a name."""

    who = forms.TypedMultipleChoiceField(
        coerce=int,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": "Tick at least one character."},
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        field: Any = self.fields["who"]
        field.choices = self.subject

    def whom(self, values: dict[str, Any]) -> tuple[int, ...]:
        limits.at_most(len(values["who"]), limits.COMBATANTS, "characters in an award")
        return tuple(dict.fromkeys(values["who"]))


def _as_its_player(caller: Caller, who: int) -> Caller:
    if who not in readable(caller):
        raise Http404
    caller = standing_by(caller, who)
    reviews.own_sheet(caller, who)
    return caller


def _points(caller: Caller, who: int) -> dict[str, Any]:
    found, sheet = reviews.read(caller, who), sheet_of(caller.realm, who)
    cost, own = found.reckoning, who in caller.viewer.plays and not sheet.npc
    return {
        "review": found,
        "tag": screens.STATUS_TAGS[found.status],
        "standing": status_words(found.status, found.draft, found.returned),
        "changes_title": screens.CHANGES_TITLES[found.since],
        "cost": cost,
        "budget": cost and budget_words(cost),
        "charge": cost
        and (cost.charge or found.draft)
        and charge_words(cost.charge, cost.starting),
        "may_submit": own and not found.settled and found.status is not Status.SUBMITTED,
        "may_spend": own and cost and sheet.approved,
        "may_answer": caller.referee and not found.settled and not sheet.npc,
        "xp": {
            "Earned": experience.earned(sheet),
            "Spent": experience.spent(sheet),
            "Left": experience.unspent(sheet),
        },
        "ledger": ledger.rows(caller, sheet),
    }


@signed_in_page
def points(request: Request, key: str, who: int) -> HttpResponse:
    """A sheet's review and ledger, with its owner's forms and a referee's."""
    caller = in_game(_as_its_player, visit(request, key), who)
    kinds = (SubmitSheet, Spend, DiscardDraft, ApproveSheet, ReturnSheet, AwardOne)
    offered = deeds(request, *kinds, subject=who)
    return carry_out(request, caller, offered) or show(
        request,
        "points",
        realm=caller.realm,
        referee=caller.referee,
        who=who,
        forms=offered,
        **in_game(_points, caller, who),
    )


def _player(caller: Caller, who: int) -> dict[str, Any]:
    realm, sheet = caller.realm, sheet_of(caller.realm, who)
    status = status_of(sheet)
    return {
        "who": who,
        "name": sheet.name,
        "tag": screens.STATUS_TAGS[status],
        "waiting": status in reviews.WAITING,
        "cost": reckon(sheet, registry.rules_of(realm), registry.options_of(realm)),
        "xp": experience.unspent(sheet),
    }


@signed_in_page
def queue(request: Request, key: str) -> HttpResponse:
    """The players' sheets, with those that wait first, and the form that awards XP to several."""
    caller = referee_visit(request, key)
    players = in_game(reviews.players, caller)
    offered = deeds(request, AwardSome, subject=[(w, sheet.name) for w, sheet in players.items()])
    options = registry.options_of(caller.realm)
    return carry_out(request, caller, offered) or show(
        request,
        "approvals",
        realm=caller.realm,
        referee=True,
        forms=offered,
        limits=[(name, options[name]) for name in _LIMITS if name in options],
        players=[in_game(_player, caller, who) for who in players],  # the game goes on between
    )
