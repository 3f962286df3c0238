"""Who is coming to each date of a game."""

import time
from collections import defaultdict
from collections.abc import Sequence
from typing import Literal

from evennia.accounts.models import AccountDB

from ...game.refusal import Refusal
from ..access import membership
from ..access.callers import Caller
from ..lfg.clock import Clock
from ..models.between_games.calendar import Attendance
from ..storage import registry
from .dates import Sitting

Answer = Literal["yes", "maybe", "no"]
ANSWERS: tuple[Answer, ...] = ("yes", "maybe", "no")

_WORDS = {"yes": "are coming", "maybe": "may come", "no": "are not coming"}


def give(caller: Caller, sitting: Sitting, answer: Answer) -> str:
    """Records the caller's answer for one date, in place of any other."""
    event, when = sitting.event, Clock.of(caller.account).show(sitting.starts)
    membership.require_open(registry.realm_by_id(event.realm_id))
    if sitting.skipped:
        raise Refusal("rule", f"{event.title} is cancelled for {when}. See +event.")
    own = Attendance.objects.filter(event=event, account=caller.account.id)
    own.filter(starts__lt=time.time() - 2 * 86_400).delete()
    own.update_or_create(
        event=event,
        account_id=caller.account.id,
        starts=sitting.starts,
        defaults={"answer": answer},
    )
    return f"You {_WORDS[answer]} to {event.title} on {when}."


def given(sittings: Sequence[Sitting]) -> dict[Sitting, dict[int, tuple[str, Answer]]]:
    """For each date, the name and answer of each account, by its id. Those put out are left out."""
    found: dict[Sitting, dict[int, tuple[str, Answer]]] = defaultdict(dict)
    wanted = {(each.event.id, each.starts): each for each in sittings}
    rows = Attendance.objects.filter(event__in={each.event.id for each in sittings}).order_by("id")
    columns = ("event", "starts", "account", "account__username", "answer")
    for event, starts, account, name, answer in rows.values_list(*columns):
        if (sitting := wanted.get((event, starts))) and _still_in(account, sitting):
            found[sitting][account] = name, answer
    return found


def _still_in(account_id: int, sitting: Sitting) -> bool:
    realm = registry.realm_by_id(sitting.event.realm_id)
    if account_id in registry.member_ids(realm.id) or membership.is_commons(realm):
        return True
    return registry.is_admin(AccountDB.objects.filter(id=account_id).first())
