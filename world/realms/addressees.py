"""Finds the accounts that mail or a handout is for, whether they are connected or not."""

from collections.abc import Sequence

from evennia.accounts.models import AccountDB
from evennia.objects.models import ObjectDB

from ...game import limits, pauses
from ...game.refusal import Refusal
from ...game.text import names, parsing
from .. import pacing
from ..access import blocks, membership, realm_entry
from ..access.callers import Caller
from ..models.realms import Member, Realm
from ..things import Account, characters_of
from .members import owner_of

MOST = 30


def _by_whole_name(name: str) -> Account | None:
    """An account's name, or its character's. No NPC has an owner, so none can be guessed at."""
    if account := AccountDB.objects.filter(username__iexact=name).first():
        return account
    namesakes = ObjectDB.objects.filter(db_key__iexact=name, db_attributes__db_key="creator_id")
    owners = {o for each in namesakes[:MOST] if (o := owner_of(each)) and each in characters_of(o)}
    if len(owners) > 1:
        raise Refusal("ambiguous", f"Several characters are called {name}. Name the account.")
    return next(iter(owners), None)


def one(caller: Caller, typed: str, realms: Sequence[Realm] = ()) -> Account:
    """Finds anyone by a whole name, or a member of `realms` (or the caller's) by part of one."""
    account, name = realm_entry.require_account(caller), parsing.tidy(typed)
    if not name:
        raise Refusal("usage", "A name is missing. Give a player's.")
    if names.fold(name) == "me":
        return account
    if found := _by_whole_name(name):
        return found
    rows = Member.objects.filter(realm__in=realms or membership.within_reach(caller))
    near = dict(rows.order_by("account").values_list("account__username", "account"))
    if not names.matches(name, near) and not near.keys() - {account.username}:
        raise Refusal(
            "unknown", f'There is no player called "{name[: limits.NAME]}". Give a whole name.'
        )
    return AccountDB.objects.get(id=near[names.find(name, near, "player")])


def several(caller: Caller, typed: str, realms: Sequence[Realm] = ()) -> list[Account]:
    """Finds those that a list names, with commas or a MUSH's spaces. `all` is the realm.

    Other commands may run meanwhile, so call it before reading what is to be changed.
    """
    if not (words := parsing.items(parsing.tidy(typed))):
        raise Refusal("usage", "A name is missing. Give a player's.")
    limits.at_most(len(words), MOST, "names at a time")
    with pacing.unhurried():
        named = [a for word in pauses.between(words) for a in _named(caller, word, realms)]
        pacing.fresh_slice()
    found = list(dict.fromkeys(named))
    limits.at_most(len(found), MOST, "names at a time")
    return found


def _named(caller: Caller, word: str, realms: Sequence[Realm]) -> list[Account]:
    if names.fold(word) == "all":
        realm_entry.refuse_in_commons(caller.realm, '"all"')
        account = membership.reader(caller)
        deaf = {account.id, *blocks.blocker_ids(account)}
        if others := [each for each in membership.members_of(caller.realm) if each.id not in deaf]:
            return others
        raise Refusal("rule", f"{caller.realm.title} has nobody else to write to. Name a player.")
    try:
        return [one(caller, word, realms)]
    except Refusal:
        spaced = [_by_whole_name(part) for part in pauses.between(word.split()[: MOST + 1])]
        if not all(spaced):
            raise
        return spaced
