"""The adventures that can be started: those that are bundled, and the realms on offer."""

from collections.abc import Callable
from functools import cache, partial
from importlib.resources import files

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from twisted.internet import threads
from twisted.internet.defer import Deferred

from ...game import limits
from ...game.files import realm_yaml
from ...game.files.realm_yaml import RealmPlan
from ...game.refusal import Refusal
from ...game.text import names
from ..access import realm_entry
from ..access.callers import Caller
from ..building import realm_files
from ..models.campaign.adventures import OfferRow
from ..storage import adventures, codec, registry
from ..things import Account

ROOMS, NPCS = 50, 100  # in a realm that is offered


class Card(Struct, frozen=True, kw_only=True):
    """What a list shows of an adventure."""

    name: str  # what is typed
    title: str
    about: str = ""
    length: str = ""
    rules: str
    realm: int | None = None  # the one that offers it

    @classmethod
    def of(cls, plan: RealmPlan, realm: int | None = None) -> "Card":
        length = plan.script.length if plan.script else ""
        told = {"title": plan.title, "about": plan.about, "length": length}
        return cls(name=plan.key, rules=plan.rules.name, realm=realm, **told)


# Listing them must not wait for their files to be read. A test holds these to the files.
BUNDLED = (
    Card(
        name="ledger",
        title="Past Due",
        about="Superheroes, in five fights on a map. A lender has come to collect on a whole "
        "waterfront. It teaches the rules as you need them, so start here.",
        length="about an hour",
        rules="hero6",
    ),
    Card(
        name="bell",
        title="The Drowned Bell",
        about="Fantasy. Someone has stolen the bell that keeps a marsh asleep. You ask the "
        "Oracle what lies ahead, so no two nights go the same way.",
        length="about 15 minutes",
        rules="onehero",
    ),
)


@cache
def bundled(name: str) -> RealmPlan:
    """Reads an adventure that comes with the plugin. It takes too long for the game's thread."""
    file = files("evennia_hsr.world.adventures") / "bundled" / f"{name}.yaml"
    return realm_yaml.read_realm(file.read_bytes())


def cards(account: Account | None) -> list[Card]:
    """Lists what an account may start. A private realm's offer is for its members."""
    rows = OfferRow.objects.filter(realm__archived=False).values_list("realm", "card")
    offered = [
        msgspec.json.decode(card, type=Card)
        for realm_id, card in rows
        if realm_entry.objection(account, registry.realm_by_id(realm_id)) is None
    ]
    return [*BUNDLED, *sorted(offered, key=lambda card: names.fold(card.title))]


def find(among: list[Card], typed: str) -> Card:
    """Finds an adventure by its name, or else its title."""
    titled = names.matches(typed, among, lambda card: card.title)
    if len(titled) == 1 and not names.matches(typed, among, lambda card: card.name):
        return titled[0]
    return names.find(typed, among, "adventure", lambda card: card.name)


def reader(card: Card) -> Callable[[], RealmPlan]:
    """Gives a function that reads the adventure's file, to be called in a thread."""
    if card.realm is None:
        return partial(bundled, card.name)
    return partial(realm_yaml.read_realm, OfferRow.objects.get(realm=card.realm).file.encode())


def is_offered(caller: Caller) -> bool:
    """Whether the caller's realm is on offer."""
    return OfferRow.objects.filter(realm=caller.realm.id).exists()


def offer(caller: Caller) -> Deferred[Card]:
    """Offers the caller's realm as it stands. Later changes are in no copy until it is again."""
    realm = realm_entry.run_by(caller, "+adventure/offer")
    realm_entry.refuse_in_commons(realm, "+adventure/offer")
    if realm.solo:
        raise Refusal("rule", "A solo realm is yours alone. Ask for one with +realm/request.")
    if adventures.script_of(realm.id) is None:
        raise Refusal(
            "rule",
            f'{realm.title} has no adventure to offer. Add an "adventure:" to its realm file, '
            "on the YAML tab of its web page. See help +adventure.",
        )
    if any(card.name == realm.key for card in BUNDLED):
        raise Refusal("rule", f"An adventure of the game's own is called {realm.key} already.")

    async def work() -> Card:
        text = await realm_files.export(caller)
        plan, text = await threads.deferToThread(_checked, text)
        card = Card.of(plan, realm.id)
        stored = {"card": codec.encode(card), "file": text}
        OfferRow.objects.update_or_create(realm_id=realm.id, defaults=stored)
        return card

    return Deferred.fromCoroutine(work())


def _checked(text: str) -> tuple[RealmPlan, str]:
    """Refuses a realm that no party could finish. The referees' papers are left out."""
    try:
        plan = replace(realm_yaml.read_realm(text.encode()), papers=())
    except Refusal as refusal:
        where = "It cannot be played as it stands. In its file, from the YAML tab of its web page:"
        raise Refusal(refusal.code, f"{where} {refusal.message}") from None
    limits.at_most(len(plan.rooms), ROOMS, "rooms in an adventure")
    cast = len(plan.stowed) + sum(len(room.npcs) for room in plan.rooms)
    limits.at_most(cast, NPCS, "NPCs in an adventure, besides those of its encounters")
    return plan, realm_yaml.write_realm(plan)


def withdraw(caller: Caller) -> None:
    """Takes the caller's realm off the list. Copies that are under way go on."""
    caller.require_referee("+adventure/withdraw")
    if not OfferRow.objects.filter(realm=caller.realm.id).delete()[0]:
        raise Refusal("rule", f"{caller.realm.title} is not on offer. See +adventure.")
