"""A realm's roster: cards to pick a hero from, and a referee's forms for foes and gear."""

from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.http import HttpResponse
from django.urls import reverse

from ....game import limits
from ....game.gear import transfers
from ....game.refusal import Refusal
from ....game.rosters.entry import ABOUT, PLURALS, Card, is_blank
from ....game.text.names import some_of
from ....game.text.parsing import tidy
from ....world.access import realm_entry
from ....world.access.callers import Caller
from ....world.realms import objects, travel
from ....world.roster import keeping, listing, screens, using
from ....world.storage import registry, rosters
from ....world.storage.sheets import sheet_of
from ....world.storage.transactions import all_or_nothing
from ....world.things import Thing, characters_of, room_of, thing
from ..characters import sheets
from ..pages import Request, in_game, show, signed_in_page
from .visits import Button, Deed, Question, carry_out, deeds, visit

Choices = list[tuple[Any, str]]
_AT_A_GLANCE = ("OCV", "DCV", "PD", "ED", "STUN", "AC", "HP")
_NAME = 2 * limits.NAME  # characters in a form, so that the game's own refusal is the one seen


def _own_character(caller: Caller, who: int) -> Thing:
    for character in characters_of(caller.account):
        if character.id == who:
            return character
    raise Refusal("denied", "That is not your character.")


class TakeHero(Button):
    do = "take"
    name = forms.CharField(max_length=_NAME)
    who = forms.IntegerField()

    def question(self, caller: Caller, **values: Any) -> Question | None:
        who, hero = _own_character(caller, values["who"]), values["name"]
        using.require_may_take(sheets.standing_by(caller, who.id), who.id)
        if not using.is_worked_on(caller, who.id):
            return None
        lines = [f"All that is on the sheet of {who.key} gives way to {hero}, gear included."]
        lines.append("The sheet's history can bring it back.")
        return Question("Replace your sheet?", lines, "Replace it")

    def act(self, caller: Caller, **values: Any) -> str:
        character = _own_character(caller, values["who"])
        if refusal := realm_entry.objection(caller.account, caller.realm):
            raise refusal
        with all_or_nothing():
            hero = using.take(
                sheets.standing_by(caller, character.id), character.id, values["name"]
            )
            travel.enrol(caller.account, caller.realm)
        query = urlencode({"name": hero.card.name, "taken": character.id})
        self.onward = f"{reverse('hsr:roster_entry', args=[caller.realm.key])}?{query}"
        return f"{character.key} has the sheet of {hero.card.name}."


class GoAndPlay(Button):
    do = "play"
    who = forms.IntegerField()

    def act(self, caller: Caller, **values: Any) -> str:
        character = _own_character(caller, values["who"])
        if refusal := realm_entry.objection(caller.account, caller.realm):
            raise refusal
        if registry.realm_of(room_of(character)) != caller.realm:
            travel.get_up(character)
            move = travel.go if character.location else travel.put
            move(character, objects.first_room(caller.realm))
        self.onward = reverse("hsr:play")
        return ""


class WithChoices(Deed):
    """Its subject has the choices of each list on the page, by the field's name."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name in self.fields.keys() & self.subject.keys():
            field: Any = self.fields[name]
            field.choices = self.subject[name]


class BringFoes(WithChoices):
    do = "foes"
    foe = forms.ChoiceField()
    count = forms.IntegerField(label="How many", required=False, help_text="To number them")
    called = forms.CharField(label="Called", required=False, help_text="If not by that name")
    room = forms.TypedChoiceField(coerce=int, label="In")
    hidden = forms.BooleanField(label="Hidden from players", required=False)
    auto = forms.BooleanField(label="Fights by itself", required=False)

    def act(self, caller: Caller, **values: Any) -> str:
        if (room := thing(values["room"])) is None:
            raise Refusal("unknown", "That room is gone. Choose another.")
        flags = {flag: values[flag] for flag in ("hidden", "auto")}
        caller, foe = replace(caller, room=room), values["foe"]
        made = using.make_npcs(caller, foe, values["called"], values["count"], **flags)
        return f"You make {some_of([npc.key for npc in made])}, in {room.key}."


class HandOutGear(WithChoices):
    do = "gear"
    gear = forms.ChoiceField()
    to = forms.TypedChoiceField(coerce=int)

    def act(self, caller: Caller, **values: Any) -> str:
        who = values["to"]
        gear = using.add_gear(sheets.standing_by(caller, who), (who,), values["gear"])
        return f"{sheet_of(caller.realm, who).name} has a new {gear.card.name}."


class AddEntry(WithChoices):
    do = "add"
    source = forms.ChoiceField(label="A copy of")
    name = forms.CharField(required=False, max_length=_NAME, help_text="If not its own")
    about = forms.CharField(label="Who it is, and how it plays", required=False, max_length=ABOUT)
    offered = forms.BooleanField(label="Offer it to players as a hero", required=False)

    def act(self, caller: Caller, **values: Any) -> str:
        holder, _, item = values["source"].partition("/")
        who, name, about = int(holder), values["name"], tidy(values["about"])
        if not item:
            kind = "hero" if values["offered"] else None
            return keeping.add_character(sheets.standing_by(caller, who), who, name, about, kind)
        if values["offered"]:
            raise Refusal("usage", f"{item} is gear, and cannot be offered as a hero.")
        return keeping.add_gear(caller, who, item, name, about)


class RemoveEntry(Button):
    do = "remove"
    name = forms.CharField(max_length=_NAME)

    def act(self, caller: Caller, **values: Any) -> str:
        return keeping.remove(caller, values["name"])


class RestoreEntry(RemoveEntry):
    do = "restore"

    def act(self, caller: Caller, **values: Any) -> str:
        return keeping.restore(caller, values["name"])


def _rooms(caller: Caller) -> Choices:
    rooms = (objects.first_room(caller.realm), *objects.rooms_of(caller.realm))
    return [(room.id, room.key) for room in dict.fromkeys(rooms)]


def _choices(caller: Caller, listed: list[Card]) -> dict[str, Choices]:
    """What a referee's lists hold."""
    gear, cast = registry.rules_of(caller.realm).gear, in_game(sheets.readable, caller)
    things = ((w, s, item) for w, s in cast.items() for item in transfers.items_of(s, gear))
    return {
        "foe": [(c.name, c.name) for kind in ("foe", "hero") for c in listed if c.kind == kind],
        "gear": [(card.name, card.name) for card in listed if card.kind == "gear"],
        "room": in_game(_rooms, caller),
        "to": [(who, sheet.name) for who, sheet in cast.items()],
        "source": [
            *((str(who), sheet.name) for who, sheet in cast.items() if not is_blank(sheet)),
            *((f"{who}/{item.name}", f"{sheet.name}: {item.name}") for who, sheet, item in things),
        ],
    }


def _takers(caller: Caller) -> dict[str, Any]:
    """The visitor's characters that may take a hero, and whether approval bars the others."""
    own = {each.id: sheet_of(caller.realm, each.id) for each in characters_of(caller.account)}
    free = [(who, sheet.name) for who, sheet in own.items() if caller.referee or not sheet.approved]
    return {"takers": free, "locked": own and not free}


def _shown(caller: Caller, card: Card) -> dict[str, Any]:
    campaign = registry.options_of(caller.realm).get("campaign", "")
    shown: dict[str, Any] = {"card": card, "marks": screens.marks(card, campaign)}
    if card.kind == "hero":
        rules, sheet = registry.rules_of(caller.realm).sheets, listing.opened(caller, card).sheet
        stats = rules.full(sheet)
        shown["stats"] = [(stat, stats[stat]) for stat in _AT_A_GLANCE if stat in stats]
    return shown


@signed_in_page
def cards(request: Request, key: str) -> HttpResponse:
    """Shows the heroes as cards, and to a referee all the rest. Sheets are read in this thread."""
    caller = visit(request, key)
    listed = in_game(listing.cards, caller)
    offered = deeds(request, TakeHero)
    if caller.referee:
        kinds = (BringFoes, HandOutGear, AddEntry, RemoveEntry, RestoreEntry)
        offered |= deeds(request, *kinds, subject=_choices(caller, listed))
    if done := carry_out(request, caller, offered):
        return done
    shown = [_shown(caller, card) for card in listed if caller.referee or card.kind == "hero"]
    return show(
        request,
        "roster",
        realm=caller.realm,
        referee=caller.referee,
        forms=offered,
        own=in_game(rosters.cards, caller.realm) if caller.referee else (),
        removed=in_game(rosters.cards, caller.realm, removed=True) if caller.referee else (),
        **{plural: [s for s in shown if s["card"].kind == k] for k, plural in PLURALS.items()},
        **in_game(_takers, caller),
    )


@signed_in_page
def entry(request: Request, key: str) -> HttpResponse:
    """Shows one entry whole. After a hero is taken, it leads on to the play page."""
    caller = visit(request, key)
    if done := carry_out(request, caller, deeds(request, TakeHero, GoAndPlay)):
        return done
    found = listing.opened(caller, in_game(listing.find, caller, request.GET.get("name", "")))
    sheet, takers = screens.as_played(found), in_game(_takers, caller)
    is_gear = found.card.kind == "gear"
    return show(
        request,
        "roster_entry",
        realm=caller.realm,
        card=found.card,
        words=list(sheet.powers.items()),
        sheet=not is_gear and sheets.laid_out(sheet, registry.rules_of(caller.realm)),
        standing=() if is_gear else screens.standing(caller, sheet),
        taken=next((w for w, _ in takers["takers"] if str(w) == request.GET.get("taken")), None),
        **takers,
    )
