"""Who has blocked whom. A blocked player's mail and pages are refused, and their posts hidden."""

from ...game import limits
from ...game.refusal import Refusal
from ...game.text import names
from ..models.between_games.mail import Blocking
from ..storage import registry
from ..things import Account

MOST = 200


def has_blocked(account: Account, sender: Account) -> bool:
    """Whether `account` will hear nothing from `sender`."""
    return Blocking.objects.filter(account=account.id, blocked=sender.id).exists()


def blocked_ids(account: Account) -> set[int]:
    """The accounts that this one has blocked."""
    return set(Blocking.objects.filter(account=account.id).values_list("blocked", flat=True))


def blocker_ids(sender: Account) -> set[int]:
    """The accounts that have blocked this one."""
    return set(Blocking.objects.filter(blocked=sender.id).values_list("account", flat=True))


def blocked_names(account: Account) -> list[str]:
    rows = Blocking.objects.filter(account=account.id)
    return sorted(rows.values_list("blocked__username", flat=True), key=names.fold)


def block(account: Account, other: Account) -> str:
    """Blocks another account, which is not told. Returns what to tell the blocker."""
    if other == account:
        raise Refusal("rule", "You cannot block yourself. Name someone else.")
    if registry.is_admin(other):
        raise Refusal("rule", f"{other.username} is an admin, who must be able to reach everyone.")
    limits.at_most(len(blocked_ids(account) | {other.id}), MOST, "blocked players")
    Blocking.objects.get_or_create(account_id=account.id, blocked_id=other.id)
    return f"You block {other.username}: you get none of their mail, pages or posts."


def unblock(account: Account, other: Account) -> str:
    Blocking.objects.filter(account=account.id, blocked=other.id).delete()
    return f"You do not block {other.username} now."
