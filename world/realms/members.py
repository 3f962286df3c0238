"""Inviting, kicking, and making referees. A role belongs to an account, whatever it plays."""

from django.db import transaction
from evennia.accounts.models import AccountDB
from evennia.objects.models import ObjectDB

from ...game import limits
from ...game.refusal import Refusal
from ...game.text import names, parsing
from ..access import realm_entry, whereabouts
from ..access.callers import Caller
from ..models.realms import Ban, Member, Realm
from ..notices import outbox, webhooks
from ..storage import registry, sheets, tables
from ..storage.transactions import all_or_nothing
from ..things import Account, Thing, characters_of, room_of
from . import travel

AT_A_TIME = 20
Whom = str | list[Account]  # one name or several, as typed, or the accounts themselves


def roster(realm: Realm) -> list[Member]:
    """The realm's members: referees first, then by name."""
    rows = Member.objects.filter(realm=realm.id).select_related("account")
    return sorted(rows, key=lambda row: (not row.referee, names.fold(row.account.username)))


def find_account(caller: Caller, name: str) -> Account:
    """Finds an account by its or its character's whole name, or by part of one in the realm."""
    if names.fold(name) == "me" and caller.account:
        return caller.account
    if account := AccountDB.objects.filter(username__iexact=name).first():
        return account
    near = {row.account.username: row.account for row in roster(caller.realm)}
    for session in whereabouts.sessions_in(caller.realm):
        near.setdefault(session.puppet.key, session.account)
    fits = names.matches(name, near)
    if not any(names.fold(fit) == names.fold(name) for fit in fits):
        namesakes = ObjectDB.objects.filter(db_key__iexact=name, db_attributes__db_key="creator_id")
        owners = set(filter(None, map(owner_of, namesakes[:AT_A_TIME])))
        if len(owners) > 1:
            raise Refusal("ambiguous", f"Several characters are called {name}. Name the account.")
        if owners:
            return owners.pop()
    return near[names.find(name, near, "player")]


def owner_of(character: Thing) -> Account | None:
    """Gives a character's account. A disconnected one has none, but Evennia notes who made it."""
    maker: Account = AccountDB.objects.filter(id=character.attributes.get("creator_id")).first()
    return maker if maker and character in characters_of(maker) else character.account


def _accounts(caller: Caller, who: Whom) -> list[Account]:
    if not isinstance(who, str):
        return who
    if not (listed := parsing.items(who)):
        raise Refusal("usage", "A name is missing. Type who to see who is connected.")
    limits.at_most(len(listed), AT_A_TIME, "names at a time")
    return list(dict.fromkeys(find_account(caller, name) for name in listed))


def _shared(caller: Caller, what: str) -> Realm:
    realm = realm_entry.run_by(caller, what)
    if realm.solo:
        raise Refusal("rule", "A solo realm is yours alone. For company, see +realm/request.")
    return realm


def admit(realm: Realm, accounts: list[Account], **role: bool) -> None:
    """Makes the accounts members, and lifts any ban on them. It checks no rights."""
    with transaction.atomic():
        for account in accounts:
            Ban.objects.filter(realm=realm.id, account=account.id).delete()
            Member.objects.update_or_create(realm_id=realm.id, account_id=account.id, defaults=role)
    registry.forget()


def invite(caller: Caller, who: Whom) -> list[Account]:
    """Makes players members, and tells them."""
    realm = _shared(caller, "+realm/invite")
    realm_entry.refuse_in_commons(realm, "+realm/invite")
    accounts = _accounts(caller, who)
    new = [account for account in accounts if not realm_entry.is_member(account, realm)]
    text = f"You are invited to {realm.title}. Type +realm/join {realm.key}."
    with all_or_nothing():
        admit(realm, new)
        for account in new:
            outbox.notify(account, text, realm=realm)
    return accounts


def appoint(caller: Caller, who: Whom) -> list[Account]:
    """Makes players referees. If the realm has no founder, the first named becomes it."""
    realm = _shared(caller, "+realm/referee")
    accounts = _accounts(caller, who)
    new = [account for account in accounts if account.id not in registry.referee_ids(realm.id)]
    text = f"You are now a referee of {realm.title} ({realm.key})."
    with all_or_nothing():
        admit(realm, new, referee=True)
        if realm.founder_id is None:
            registry.change(realm, founder=accounts[0].id)
        for account in new:
            if account != caller.account:
                outbox.notify(account, text, realm=realm)
    return accounts


def _require_removable(caller: Caller, realm: Realm, accounts: list[Account]) -> None:
    """A realm keeps its founder and a referee, unless an admin says otherwise."""
    if registry.is_admin(caller.account):
        return
    for account in accounts:
        if account.id == realm.founder_id and account != caller.account:
            raise Refusal(
                "denied", f"{account.username} founded this realm. Only an admin may do that."
            )
    referees = registry.referee_ids(realm.id)
    if referees and referees <= {account.id for account in accounts}:
        raise Refusal(
            "rule", "The realm would have no referee. Name one with +realm/referee, or archive it."
        )


def _pass_on(realm: Realm) -> None:
    """A founder who is no longer a referee gives way to the longest-standing member who is."""
    registry.forget()
    if realm.founder_id not in registry.referee_ids(realm.id):
        referees = Member.objects.filter(realm=realm.id, referee=True).order_by("id")
        registry.change(realm, founder=referees.values_list("account", flat=True).first())


def demote(caller: Caller, who: Whom) -> list[Account]:
    """Makes referees players again, and takes back their puppets."""
    realm = _shared(caller, "+realm/demote")
    accounts = _accounts(caller, who)
    for account in accounts:
        if account.id not in registry.referee_ids(realm.id):
            raise Refusal("rule", f"{account.username} is not one of the referees. See +realm.")
    _require_removable(caller, realm, accounts)
    text = f"You are no longer a referee of {realm.title}."
    with all_or_nothing():
        admit(realm, accounts, referee=False)
        for account in accounts:
            _take_puppets(realm, account)
            if account != caller.account:
                outbox.notify(account, text, realm=realm)
        _pass_on(realm)
    return accounts


def kickable(caller: Caller, who: Whom) -> list[Account]:
    """The accounts that are meant. Refuses unless the caller may put them all out."""
    realm = _shared(caller, "+realm/kick")
    realm_entry.refuse_in_commons(realm, "+realm/kick")
    accounts = _accounts(caller, who)
    for account in accounts:
        if account == caller.account:
            raise Refusal("rule", "To give up your own place here, type +realm/quit.")
        if registry.is_admin(account):
            raise Refusal("denied", f"{account.username} is an admin, and may go anywhere.")
    _require_removable(caller, realm, accounts)
    return accounts


def kick(caller: Caller, who: Whom) -> list[Account]:
    """Bans players from the realm until they are invited again. Their sheets are kept."""
    accounts, realm = kickable(caller, who), registry.realm_by_id(caller.realm.id)
    for account in accounts:
        _remove(realm, account, ban=True)
    return accounts


def quit_realm(caller: Caller, key: str = "") -> Realm:
    """Gives up the caller's own membership, or turns down an invitation."""
    account = realm_entry.require_account(caller)
    realm = realm_entry.find(account, key or caller.realm.key)
    if realm.solo or not realm_entry.is_member(account, realm):
        raise Refusal("rule", f"You have no place in {realm.title} to give up. See +realm/list.")
    for character in characters_of(account):
        if (table := tables.seat_of(character.id)) and table.realm == realm:
            raise Refusal("rule", f"{character.key} is in an encounter. Type +enc/leave first.")
    _require_removable(caller, realm, [account])
    _remove(realm, account, ban=False)
    return realm


def _take_puppets(realm: Realm, account: Account) -> None:
    """A keeper knows a puppet's sheet and hears through it, and a referee keeps hidden ones."""
    for npc, keeper in sheets.keepers(realm.id).items():
        if keeper == account.id:
            sheets.lend(realm, npc, None)


def _remove(realm: Realm, account: Account, *, ban: bool) -> None:
    with all_or_nothing():
        outbox.shut_out(account, realm)
        if ban and realm_entry.is_member(account, realm):
            outbox.notify(account, f"A referee has put you out of {realm.title}.")
        Member.objects.filter(realm=realm.id, account=account.id).delete()
        if ban:
            Ban.objects.get_or_create(realm_id=realm.id, account_id=account.id)
        _take_puppets(realm, account)
        _pass_on(realm)
        webhooks.take_from(account, realm)
    for character in {*characters_of(account), *account.get_all_puppets()}:
        if (table := tables.seat_of(character.id)) and table.realm == realm:
            travel.unseat(character)
        if registry.realm_of(room_of(character)) == realm:
            travel.expel(character)
