"""The sheet that a visitor is building, and what its pages say of its points."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import msgspec
from django.http import Http404
from django.urls import reverse
from django.utils.text import slugify

from ....game.builder.outline import lines_of
from ....game.builder.revising import Revise
from ....game.builder.trials import Trial, tried
from ....game.campaign import drafts
from ....game.campaign.budget import limit
from ....game.core.buying.bill import Line
from ....game.core.intents import Edit
from ....game.core.ruleset.interfaces import RuleSet
from ....game.core.sheet import Sheet
from ....game.refusal import Refusal
from ....world.access import realm_entry
from ....world.access.callers import Caller
from ....world.characters import editing
from ....world.encounters import actions
from ....world.realms import travel
from ....world.storage import registry
from ....world.storage.sheets import sheet_of
from ....world.storage.transactions import all_or_nothing
from ..characters.sheets import readable, standing_by
from ..forms import once


@dataclass(frozen=True)
class Workbench:
    """One reading of a sheet. It is made on the game's thread, and priced on the page's own."""

    caller: Caller
    who: int
    stored: Sheet
    rules: RuleSet
    options: dict[str, str]
    drafting: bool
    locked: str  # why the visitor may not change it just now

    @cached_property
    def sheet(self) -> Sheet:
        """The sheet that edits start from."""
        return drafts.proposed(self.stored) if self.drafting else self.stored

    @cached_property
    def lines(self) -> dict[str, Line]:
        return lines_of(self.sheet, self.rules.sheets)

    def url(self, at: str = "") -> str:
        """The builder's first page, open at one section, where any message is then shown."""
        home = reverse("hsr:builder", args=[self.caller.realm.key, self.who])
        return f"{home}?at={slugify(at)}#{slugify(at)}" if at else home

    def trial(self, edit: Edit | None = None) -> Trial:
        return tried(self.stored, self.options, self.drafting, edit)

    def seen(self, key: str) -> str:
        """Names what is under a key, so that a later request can tell that it has changed."""
        sheet = self.sheet
        under = (sheet.powers.get(key), sheet.purchases.get(key), sheet.skills.get(key))
        return once.digest(msgspec.to_builtins(under))[:16]

    def words_for(self, key: str) -> str:
        """Says what is under a key."""
        if key in self.lines and not self.is_typed(key):
            return self.lines[key].printed
        return self.sheet.powers.get(key) or f"{self.sheet.skills.get(key)}-"

    def has(self, key: str) -> bool:
        return key in self.lines or key in self.sheet.powers or key in self.sheet.skills

    def is_typed(self, key: str) -> bool:
        """Whether it is a power that has only its words."""
        bought = self.rules.sheets.catalogue and key in self.sheet.purchases
        return key in self.sheet.powers and not bought

    def may_hold(self, key: str) -> bool:
        """Whether more can be put in this holder. A typed power's parts are all in its words."""
        return not (self.is_typed(key) and self.lines[key].purchase.kind == "COMPOUNDPOWER")

    def now(self) -> "Workbench":
        """Reads the sheet again, on the game's thread."""
        return _read(self.caller, self.who)

    def save(self, edit: Edit, done: str) -> str:
        """Carries out an edit, and finishes the sentence that says so. A newcomer joins by it."""
        _require_entry(self.caller)
        with all_or_nothing():
            editing.edit(self.caller, edit)
            travel.enrol(self.caller.account, self.caller.realm)
        return f"{done} in the draft." if self.drafting else f"{done}."

    def tally(self, trial: Trial) -> dict[str, Any]:
        """Gives the figures that stay in view."""
        cost = trial.cost
        return {
            "cost": cost,
            "over": -cost.left if cost and cost.left and cost.left < 0 else 0,
            "counted": None if self.stored.npc else limit(self.options, "complications"),
        }


def _require_entry(caller: Caller) -> None:
    if refusal := realm_entry.objection(caller.account, caller.realm):
        raise refusal


def _read(caller: Caller, who: int) -> Workbench:
    realm, drafting, locked = caller.realm, editing.to_draft(caller, who), ""
    try:
        _require_entry(caller)
        actions.check_rights(caller, Revise(targets=(who,), drafted=drafting))
    except Refusal as refusal:
        locked = refusal.message
    rules, options = registry.rules_of(realm), dict(registry.options_of(realm))
    return Workbench(caller, who, sheet_of(realm, who), rules, options, drafting, locked)


def workbench(caller: Caller, who: int) -> Workbench:
    """Opens a sheet for its owner or a referee. To make it public is not to show its making."""
    if (sheet := readable(caller).get(who)) is None:
        raise Http404
    caller = standing_by(caller, who)
    if not caller.viewer.knows(who):
        raise Refusal("denied", f"Only its owner and the referees may build {sheet.name}.")
    return _read(caller, who)
