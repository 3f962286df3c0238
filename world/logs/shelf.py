"""Which logs there are, and who may read and edit each."""

from typing import Any

from django.db.models import Q

from ...game.core.event import Viewer
from ...game.refusal import Refusal
from ..access.callers import Caller
from ..models.logs import Log, LogReader
from ..models.realms import Member, Realm
from ..storage import registry
from ..things import Account, characters_of

_LARGEST_ID = 2**31


def _open_to(account: Account | None) -> Q:
    """The condition on a log that lets an account read it unpublished: see `log_readers`."""
    if account is None:
        return Q(id__in=[])
    member = Member.objects.filter(account=account.id)
    there = Q(id__in=LogReader.objects.filter(account=account.id).values("log"))
    still_in = Q(realm__in=member.values("realm")) | Q(realm__key=registry.DEFAULT_REALM)
    return Q(realm__in=member.filter(referee=True).values("realm")) | (there & still_in)


def _account(caller: Caller) -> Account | None:
    """Under `+as`, that of whoever typed it."""
    return _account(caller.driver) if caller.driver else caller.account


def _may_read_unpublished(caller: Caller, log: Log) -> bool:
    open_logs = Log.objects.filter(_open_to(_account(caller)))
    return may_edit(caller, log) or open_logs.filter(id=log.id).exists()


def _newest_first(*conditions: Q, **columns: object) -> Any:
    return Log.objects.filter(*conditions, **columns).select_related("realm").order_by("-id")


def _referees(caller: Caller, realm: Realm) -> bool:
    if caller.realm.id == realm.id:
        return caller.referee
    return registry.is_referee(caller.account, realm)


def may_edit(caller: Caller, log: Log) -> bool:
    """Whether the caller referees the log's realm."""
    return _referees(caller, log.realm)


def require_editor(caller: Caller, log: Log) -> None:
    """Refuses anyone who may not edit the log."""
    if not may_edit(caller, log):
        raise Refusal("denied", f"Only a referee of its realm may do that to log {log.id}.")


def viewer_for(caller: Caller, log: Log) -> Viewer:
    """The Viewer as which the caller reads an unpublished log. Refuses an outsider.

    Being lent an NPC today does not open its past, so only one's own characters count.
    """
    if not _may_read_unpublished(caller, log):
        raise _no_such_log(log.id)
    own = [caller.character, *(characters_of(caller.account) if caller.account else ())]
    return Viewer(frozenset(each.id for each in own if each), may_edit(caller, log))


def start_for(caller: Caller, log: Log) -> int:
    """The entry after which the caller's reading starts: a latecomer's is where they came in."""
    if log.published or may_edit(caller, log) or not (account := _account(caller)):
        return log.after_entry
    reader = LogReader.objects.filter(log=log.id, account=account.id).first()
    return max(log.after_entry, reader.after_entry if reader else 0)


def came_late(caller: Caller, log: Log) -> bool:
    """Whether the caller is not shown the start of the log."""
    return start_for(caller, log) > log.after_entry


def published() -> Any:
    """A query for every realm's published logs, newest first. Anyone may read them."""
    return _newest_first(published__isnull=False)


def unpublished(account: Account | None) -> Any:
    """A query for the unpublished logs that the account may read, in any realm, newest first."""
    return _newest_first(Q() if registry.is_admin(account) else _open_to(account), published=None)


def readable(caller: Caller) -> Any:
    """A query for the logs of the caller's realm that they may read, newest first."""
    some = Q(published__isnull=False) | _open_to(_account(caller))
    return _newest_first(Q() if caller.referee else some, realm=caller.realm.id)


def find(caller: Caller, number: int) -> Log:
    """Finds a log by number. One that the caller may not read is refused as if it did not exist."""
    logs = Log.objects.select_related("realm")
    log = logs.filter(id=number).first() if 0 < number < _LARGEST_ID else None
    if log is None or not (log.published or _may_read_unpublished(caller, log)):
        raise _no_such_log(number)
    return log


def latest(caller: Caller) -> Log:
    """The newest log of the caller's room that they may read."""
    if log := readable(caller).filter(room=caller.table.room_id).first():
        return log
    raise Refusal("unknown", "This room has no log for you to read. Try +log/list, or +cambot/on.")


def _no_such_log(number: int) -> Refusal:
    return Refusal("unknown", f"There is no log {number} for you to read. Try +log/list.")
