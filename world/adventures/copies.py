"""A party's own copy of an adventure: making it, coming and going, and taking it down."""

import secrets
import time
from collections.abc import Callable, Iterator
from typing import Any

import msgspec
from django.conf import settings
from msgspec.structs import replace
from twisted.internet import threads
from twisted.internet.defer import Deferred

from ...game import limits
from ...game.adventures.prepared import PARTY
from ...game.adventures.progress import Progress
from ...game.files.merging.pieces import Settings, Stock
from ...game.files.merging.proposal import Proposal, compare
from ...game.files.realm_yaml import RealmPlan
from ...game.refusal import Refusal
from ...game.text import names, parsing
from ..access import blocks, realm_entry
from ..access.callers import Caller
from ..building import construction
from ..maps import upkeep
from ..models.campaign.adventures import Playthrough
from ..models.realms import ADVENTURE_PREFIX, Member, Realm
from ..notices import outbox
from ..output.messages import notice
from ..realms import lifecycle, members, objects, travel
from ..storage import adventures, codec, registry, tables
from ..storage.transactions import all_or_nothing
from ..things import Account, Thing, characters_of, room_of
from . import catalogue, clearing, director, playing, screens
from .catalogue import Card
from .party import Party

EACH = 3  # copies that one account may be playing
INVITATIONS = 10  # that may wait for one account
_DAY = 86_400
KEPT, KEPT_WHEN_ENDED, KEPT_WHEN_EMPTY = 90 * _DAY, 7 * _DAY, 600  # seconds after the last visit

_starting: set[int] = set()  # accounts whose copy is being worked out


def _progress(realm: Realm) -> Progress:
    return adventures.progress_of(realm.id) or Progress()


def _copies_of(account: Account) -> dict[Realm, str]:
    """Gives each copy that an account belongs or is invited to, with its adventure's name."""
    rows = Playthrough.objects.filter(realm__members__account=account.id, realm__archived=False)
    found = rows.order_by("id").values_list("realm", "adventure")
    return {registry.realm_by_id(realm_id): name for realm_id, name in found}


def _has_joined(account: Account, realm: Realm) -> bool:
    return account.id in _progress(realm).joined


def places(account: Account) -> list[screens.Place]:
    """Lists an account's copies and invitations."""
    found = []
    for realm, name in _copies_of(account).items():
        progress, rules = _progress(realm), registry.rules_of(realm).name
        card = Card(name=name, title=realm.title, about=realm.about, rules=rules)
        party = (row.account for row in members.roster(realm) if row.account != account)
        friends = [each.username for each in party if each.id in progress.joined]
        invited = account.id not in progress.joined
        found.append(screens.Place(card, progress.room, friends, invited, progress.ended))
    return found


def _require_space(account: Account) -> None:
    playing_now = [realm for realm in _copies_of(account) if _has_joined(account, realm)]
    if len([realm for realm in playing_now if not _progress(realm).ended]) >= EACH:
        problem = f"You are in {EACH} adventures, which is the limit."
        raise Refusal("limit", f"{problem} Give one up with +adventure/quit <name>.")


def start(caller: Caller, typed: str) -> Deferred[None] | None:
    """Takes the caller to their copy of an adventure, or a friend's, or else makes them one."""
    account = realm_entry.require_account(caller)
    listed = [*(place.card for place in places(account)), *catalogue.cards(account)]
    card = catalogue.find(list({card.name: card for card in listed}.values()), typed)
    mine = [realm for realm, name in _copies_of(account).items() if name == card.name]
    live = [realm for realm in mine if not _progress(realm).ended]
    if live:
        _enter(caller, max(live, key=lambda realm: _has_joined(account, realm)))
        return None
    card = catalogue.find(catalogue.cards(account), card.name)
    if account.id in _starting:
        raise Refusal("rule", "Your adventure is being made ready. It begins in a moment.")
    _require_space(account)
    if Playthrough.objects.count() >= settings.HSR_ADVENTURE_COPIES:
        raise Refusal("limit", "This game has no room for another party. Try later, or +solo.")
    _get_up(caller.character)
    read = catalogue.reader(card)
    caller.tell(notice(f"Setting the stage for {card.title}.", type="adventure_starting"))

    async def work() -> None:
        _starting.add(account.id)
        try:
            key = f"{ADVENTURE_PREFIX}{secrets.token_hex(5)}"
            proposal = await threads.deferToThread(_proposal, read, key)
            realm, building = _make(account, card, proposal)
        finally:
            _starting.discard(account.id)
        await building
        if tables.online(caller.character.id) and realm in _copies_of(account):
            _enter(caller, registry.realm_by_id(realm.id))
        for finished in mine:
            _give_up_place(account, finished)

    return Deferred.fromCoroutine(work())


def _proposal(read: Callable[[], RealmPlan], key: str) -> Proposal:
    plan = read()
    if any(room.map for room in plan.rooms):
        upkeep.load_geometry()
    # With no referee to skip them, the fight must not wait for those who are away.
    plan = replace(plan, key=key, access="invite", options=plan.options | {"absent": "hold"})
    plan = replace(plan, unsaid=plan.unsaid - {"access"})
    found = compare(Stock(Settings(title=plan.title, access="invite")), plan)
    for obstacle in found.obstacles:
        raise Refusal(obstacle.code, obstacle.message)
    return found.proposal


def _make(account: Account, card: Card, proposal: Proposal) -> tuple[Realm, Deferred[Any]]:
    progress = Progress(room=proposal.after.start, joined=(account.id,))
    with all_or_nothing():
        realm = lifecycle.establish(proposal.key, card.title, solo=True, access="invite")
        members.admit(realm, [account])
        stored = {"adventure": card.name, "progress": codec.encode(progress)}
        Playthrough.objects.create(realm_id=realm.id, expires=time.time() + KEPT, **stored)
        adventures.forget()
        for empty in _left_by(account):
            clearing.keep_until(empty, 0)
        return realm, construction.start(realm, proposal)


def _left_by(account: Account) -> Iterator[Realm]:
    """Yields the copy that an account has just left empty, if it is still there."""
    rows = Playthrough.objects.filter(realm__members=None, realm__archived=False)
    for realm_id, stored in rows.values_list("realm", "progress"):
        if msgspec.json.decode(stored, type=Progress).last_out == account.id:
            yield registry.realm_by_id(realm_id)


def join(caller: Caller, typed: str) -> None:
    """Takes up an invitation, by a friend's name or the adventure's. Or takes back a `quit`."""
    account = realm_entry.require_account(caller)
    copies = _copies_of(account)
    invited = [realm for realm in copies if not _has_joined(account, realm)]
    if typed:
        called = {
            row.account.username: realm
            for realm in (*copies, *invited)
            for row in members.roster(realm)
            if row.account != account
        }
        called |= {copies[realm]: realm for realm in (*copies, *invited)}
        _enter(caller, called[names.find(typed, called, "friend or adventure of yours")])
    elif realm := next(reversed(invited), None) or next(_left_by(account), None):
        _enter(caller, realm)
    else:
        raise Refusal("rule", "Nobody has invited you. Type +adventure to start one of your own.")


def _get_up(character: Thing) -> None:
    """Readies a character to travel. Anyone may walk out of an adventure's fight."""
    table = tables.seat_of(character.id)
    if table and table.realm.is_adventure:
        travel.unseat(character)
    else:
        travel.get_up(character)


def _enter(caller: Caller, realm: Realm) -> None:
    account, character = caller.account, caller.character
    if construction.is_busy(realm):
        raise Refusal("rule", f"{realm.title} is being made ready. Try again in a moment.")
    if (party := Party.of(realm)) is None:
        _give_up_place(account, realm)
        raise Refusal("rule", f"That copy of {realm.title} could not be built. Start it again.")
    if not _has_joined(account, realm) or not realm_entry.is_member(account, realm):
        _require_space(account)
    if tables.seat_of(character.id) is not party.table:
        _get_up(character)
    joined = tuple(dict.fromkeys((*party.progress.joined, account.id)))
    begun = bool(party.progress.paths) or len(joined) > 1
    with all_or_nothing():
        members.admit(realm, [account])
        adventures.save_progress(realm, replace(party.progress, joined=joined, last_out=None))
        outbox.withdraw(_topic(realm, account))
    if character.location != party.room:
        travel.put(character, party.room)
    visited(realm, character, tell=begun)


def visited(realm: Realm, character: Thing, tell: bool = True) -> None:
    """Keeps a copy for longer, tells a player who has come where things stand, and goes on."""
    realm = registry.realm_by_id(realm.id)
    if (party := Party.of(realm)) and party.includes(character):
        renew(realm)
        if tell:
            director.tell_status(party, character.id)
        director.wake(realm)


def renew(realm: Realm) -> None:
    """Counts the time that a copy is kept from now, unless its party has quit it."""
    if (progress := _progress(realm)).joined and not realm.archived:
        clearing.keep_until(realm, time.time() + (KEPT_WHEN_ENDED if progress.ended else KEPT))


def _topic(realm: Realm, account: Account) -> str:
    return f"adventure:{realm.id}:{account.id}"


def invite(caller: Caller, typed: str) -> list[Account]:
    """Gives friends a place in the caller's copy, and tells them."""
    party, host = playing.party_of(caller), caller.account
    realm, listed = party.realm, parsing.items(typed)
    limits.at_most(len(listed), PARTY - 1, "friends in a party")
    friends = list(dict.fromkeys(members.find_account(caller, name) for name in listed))
    for friend in friends:
        if realm_entry.is_member(friend, realm):
            raise Refusal("rule", f"{friend.username} has a place already. See +adventure.")
        waiting = [each for each in _copies_of(friend) if not _has_joined(friend, each)]
        if blocks.has_blocked(friend, host) or len(waiting) >= INVITATIONS:
            raise Refusal("denied", f"{friend.username} is not taking invitations from you.")
    if len(registry.member_ids(realm.id)) + len(friends) > PARTY:
        problem = f"A party is {PARTY} at most, counting those invited."
        raise Refusal("limit", f"{problem} +adventure/uninvite <name> frees a place.")
    text = (
        f"{host.username} invites you to play {realm.title}. Type +adventure/join {host.username}."
    )
    with all_or_nothing():
        members.admit(realm, friends)
        for friend in friends:
            outbox.notify(friend, text, realm=realm, topic=_topic(realm, friend))
    return friends


def uninvite(caller: Caller, typed: str) -> Account:
    """Frees the place of someone who was invited, or who is away."""
    party = playing.party_of(caller)
    others = [row.account for row in members.roster(party.realm) if row.account != caller.account]
    friend = names.find(typed, others, "friend in the party", lambda each: each.username)
    if any(character.db_account_id == friend.id for character in party.present()):
        raise Refusal("rule", f"{friend.username} is playing, and only they can +adventure/quit.")
    if _has_joined(friend, party.realm):
        text = f"{caller.account.username} has given your place in {party.realm.title} up."
        outbox.notify(friend, f"{text} Your hero is kept, if they invite you again.")
    _give_up_place(friend, party.realm)
    return friend


def leave(caller: Caller) -> Realm:
    """Takes the caller to the hub. Their place is kept."""
    party = playing.party_of(caller)
    travel.expel(caller.character)
    renew(party.realm)
    director.wake(party.realm)
    return party.realm


def quit_copy(caller: Caller, typed: str) -> tuple[Realm, bool]:
    """Gives up the caller's place, or an invitation. Also says whether `join` can take it back."""
    account = realm_entry.require_account(caller)
    copies = _copies_of(account)
    if not copies:
        raise Refusal("rule", "You are in no adventure. Type +adventure to find one.")
    if typed:
        name = catalogue.find(
            list({p.card.name: p.card for p in places(account)}.values()), typed
        ).name
        copies = {realm: each for realm, each in copies.items() if each == name}
    elif caller.realm not in copies and len(copies) > 1:
        raise Refusal("ambiguous", f"Say which: {names.listing(sorted({*copies.values()}), 'or')}.")
    # Of two by one name, an invitation is the lesser loss.
    realm = (
        caller.realm
        if caller.realm in copies
        else min(copies, key=lambda r: _has_joined(account, r))
    )
    return realm, _give_up_place(account, realm)


def _give_up_place(account: Account, realm: Realm) -> bool:
    """Says whether that leaves an unfinished copy empty, which is kept for a few minutes."""
    for character in {*characters_of(account), *account.get_all_puppets()}:
        if (table := tables.seat_of(character.id)) and table.realm == realm:
            travel.unseat(character)
        if registry.realm_of(room_of(character)) == realm:
            travel.put(character, objects.hub())
    progress = _progress(realm)
    joined = tuple(each for each in progress.joined if each != account.id)
    regrettable = not joined and not progress.ended and Party.of(realm) is not None
    with all_or_nothing():
        leaving = Member.objects.filter(realm=realm.id)
        for row in leaving.filter(account=account.id) if joined else leaving:
            outbox.shut_out(row.account, realm)
            row.delete()
        registry.forget()
        last_out = account.id if regrettable else None
        adventures.save_progress(realm, replace(progress, joined=joined, last_out=last_out))
        if not joined:
            clearing.keep_until(realm, time.time() + KEPT_WHEN_EMPTY * regrettable)
    director.wake(realm)
    return regrettable


def every_copy() -> list[Realm]:
    """Lists the copies in the game."""
    return list(map(registry.realm_by_id, Playthrough.objects.values_list("realm", flat=True)))
