"""Which realm a room is in, and who referees it. Every command asks, so the answers are cached."""

from functools import cache, lru_cache
from itertools import takewhile

from django.conf import settings
from django.dispatch import Signal, receiver

from ...game.core.ruleset.interfaces import RuleSet
from ...game.rulesets import RULE_SETS, options_in_force
from ..models.realms import Member, Place, Realm
from ..things import Account, Thing
from . import transactions

DEFAULT_REALM = "default"

# Sent by `change` with `realm_id`, perhaps inside a transaction.
changed = Signal()


@cache
def realm_by_id(realm_id: int) -> Realm:
    """The one cached instance of this realm. Change it only after the change is committed."""
    return Realm.objects.get(id=realm_id)


@cache
def _default_realm_id() -> int:
    return Realm.objects.get_or_create(key=DEFAULT_REALM, defaults={"title": "The Commons"})[0].id


@lru_cache(maxsize=20_000)
def _realm_id(room_id: int) -> int:
    placed = Place.objects.filter(room=room_id).values_list("realm", flat=True).first()
    return placed or _default_realm_id()


def realm_of(room: Thing | None) -> Realm:
    """The realm that a room is in. For None, or a room in no realm, the default realm."""
    return realm_by_id(_realm_id(room.id) if room else _default_realm_id())


@cache
def referee_ids(realm_id: int) -> frozenset[int]:
    """Gives the ids of the accounts that referee a realm."""
    members = Member.objects.filter(realm=realm_id, referee=True)
    return frozenset(members.values_list("account", flat=True))


@cache
def member_ids(realm_id: int) -> frozenset[int]:
    """The accounts that have joined or been invited, referees among them."""
    return frozenset(Member.objects.filter(realm=realm_id).values_list("account", flat=True))


def is_admin(account: Account | None) -> bool:
    """Whether an account has Evennia's Admin permission."""
    if account is None:
        return False
    # Evennia's own check is slow, and each command asks it of all who hear.
    lowly = not account.is_superuser and _below_admin().issuperset(account.permissions.all())
    return not lowly and account.check_permstring("Admin")


@cache
def _below_admin() -> frozenset[str]:
    ranks = (rank.lower() for rank in settings.PERMISSION_HIERARCHY)
    return frozenset(takewhile(lambda rank: rank != "admin", ranks))


def is_referee(account: Account | None, realm: Realm) -> bool:
    """Whether the account referees the realm. An admin does, but for an adventure they play."""
    if account is not None and realm.is_adventure and account.id in member_ids(realm.id):
        return False
    return account is not None and (account.id in referee_ids(realm.id) or is_admin(account))


def options_of(realm: Realm) -> dict[str, str]:
    """The realm's options in force, with defaults filled in. They are shared: never change them."""
    return _in_force(tuple(realm.options.items()))


@lru_cache(maxsize=1024)
def _in_force(chosen: tuple[tuple[str, str], ...]) -> dict[str, str]:
    return options_in_force(dict(chosen))


def rules_of(realm: Realm) -> RuleSet:
    """Gives the rule set that a realm plays."""
    return RULE_SETS[options_of(realm)["rules"]]


def change(realm: Realm, **columns: object) -> None:
    """Saves these columns of the realm. The instance passed in is stale afterwards."""
    Realm.objects.filter(id=realm.id).update(**columns)
    forget()
    changed.send(None, realm_id=realm.id)


@receiver(transactions.rolled_back)
def forget(**_: object) -> None:
    """Clears the caches. Call it after any change to a Realm, Member or Place."""
    for cached in (realm_by_id, _default_realm_id, _realm_id, referee_ids, member_ids):
        cached.cache_clear()
