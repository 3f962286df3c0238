"""Builds a realm's plan a slice at a time, and sees that an interrupted one is finished.

A large plan in one transaction would stop the game for minutes. So the plan is stored with its
first slice, and deleted with its last. If the server dies in between, the next start finishes it.
"""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

import msgspec
from django.db import DatabaseError, transaction
from evennia.accounts.models import AccountDB
from evennia.utils import logger
from twisted.internet import reactor
from twisted.internet.defer import Deferred

from ...game.files.merging.proposal import Proposal
from ...game.files.realm_yaml import RealmPlan
from ...game.refusal import Refusal
from .. import pacing
from ..models.building import UnfinishedImport
from ..models.realms import Realm
from ..notices import letters
from ..storage import codec, registry
from ..storage.transactions import all_or_nothing
from . import apply_plan

Show = Callable[[str], object]

SLICE = 0.007  # seconds into a transaction after which no more is begun
PAUSE = 0.005  # seconds between two, in which a web thread can have SQLite's write lock
RETRY = 15  # seconds, after the database has failed

_SHOWN_EVERY = 100  # objects
_clock: Any = reactor
_busy: set[int] = set()


def is_busy(realm: Realm) -> bool:
    """Whether the realm is being imported or exported."""
    return realm.id in _busy


def require_idle(realm: Realm) -> None:
    """Refuses while the realm is being imported or exported."""
    if realm.id in _busy:
        raise Refusal("rule", f"{realm.title} is being imported or exported. Try again shortly.")


@contextmanager
def holding(realm: Realm) -> Iterator[None]:
    """Keeps builders out of the realm while the block runs."""
    require_idle(realm)
    _busy.add(realm.id)
    try:
        yield
    finally:
        _busy.discard(realm.id)


def build_now(realm: Realm, plan: RealmPlan) -> None:
    """Builds a small plan in one transaction."""
    with holding(realm), all_or_nothing():
        for _ in apply_plan.construct(realm, plan):
            pass


def start(realm: Realm, plan: Proposal, show: Show | None = None) -> Deferred[Counter[str]]:
    """Begins to build a plan. Fires with how many of each kind were new.

    If this call raises, nothing has changed. Once it has committed, the plan will be finished.
    """
    require_idle(realm)
    work = _Construction(realm, plan, show)
    with all_or_nothing():
        UnfinishedImport.objects.update_or_create(
            realm_id=realm.id, defaults={"plan": codec.encode(plan)}
        )
        work.build_slice()
        transaction.on_commit(work.go_on)
    return work.done


def resume() -> None:
    """Goes on with each import that the last server left unfinished."""
    for row in UnfinishedImport.objects.all():
        try:
            plan = msgspec.json.decode(row.plan, type=Proposal)
        except msgspec.ValidationError as error:  # stored by another release
            logger.log_trace()
            _report_failure(row.realm_id, error)
            row.delete()
        else:
            _begin_again(row.realm_id, plan)


def _begin_again(realm_id: int, plan: Proposal) -> None:
    """Runs a plan from its start, which skips what is built. Nobody is waiting for the answer."""
    work = _Construction(registry.realm_by_id(realm_id), plan, None)
    work.done.addCallbacks(
        lambda _: _tell_referees(realm_id, "is finished."),
        lambda failure: _report_failure(realm_id, failure.value),
    )
    work.go_on()


def _report_failure(realm_id: int, error: Exception) -> None:
    if not isinstance(error, Delayed):
        why = error.message if isinstance(error, Refusal) else "An admin can see why in the log."
        _tell_referees(realm_id, f"could not be finished. {why} Import the file again.")


def _tell_referees(realm_id: int, outcome: str) -> None:
    text = f"The interrupted import into {registry.realm_by_id(realm_id).title} {outcome}"
    logger.log_info(text)
    with suppress(DatabaseError):
        for account in AccountDB.objects.filter(id__in=registry.referee_ids(realm_id)):
            letters.send(account, text)


class Delayed(Refusal):
    """The database failed part of the way through an import, which will be tried again."""

    def __init__(self) -> None:
        super().__init__(
            "limit",
            "The game could save only part of the import. It will finish the rest by itself, "
            "as soon as it can save again. Tell an admin.",
        )


class _Construction:
    """One run through a plan."""

    def __init__(self, realm: Realm, plan: Proposal, show: Show | None) -> None:
        self.realm, self.plan, self.show = realm, plan, show
        self.steps = apply_plan.construct(realm, plan)
        self.total, self.built, self.shown = apply_plan.size(plan), 0, 0
        self.made: Counter[str] | None = None  # known at the end
        self.done: Deferred[Counter[str]] = Deferred()

    def build_slice(self) -> None:
        """Builds one object, and more while there is time. Call it in a transaction."""
        deadline = time.monotonic() + SLICE
        while True:
            try:
                next(self.steps)
            except StopIteration as end:
                self._drop_plan()
                self.made = end.value
                return
            self.built += 1
            if time.monotonic() >= deadline:
                return

    def go_on(self) -> None:
        """After a commit, reports the end or books the next slice."""
        _busy.add(self.realm.id)
        if self.made is not None:
            pacing.alone(partial(self._report, self.made))
            return
        _clock.callLater(PAUSE, pacing.alone, self._next_slice)
        if self.show and self.built >= self.shown + _SHOWN_EVERY:
            self.shown = self.built - self.built % _SHOWN_EVERY
            self.show(f"Building {self.realm.key}: {self.shown:,} of {self.total:,}")

    def _report(self, made: Counter[str]) -> None:
        _busy.discard(self.realm.id)
        self.done.callback(made)

    def _next_slice(self) -> None:
        try:
            with all_or_nothing():
                self.build_slice()
        except DatabaseError as fault:
            logger.log_err(f"The import into {self.realm.key} will be tried again: {fault}")
            _clock.callLater(RETRY, self._retry)
            self.done.errback(Delayed())
        except Exception as error:
            self._give_up(error)
        else:
            self.go_on()

    def _retry(self) -> None:
        try:
            _begin_again(self.realm.id, self.plan)
        except DatabaseError:
            _clock.callLater(RETRY, self._retry)

    def _give_up(self, error: Exception) -> None:
        """Drops a plan that trying again would not mend."""
        if not isinstance(error, Refusal):
            logger.log_trace()
        _busy.discard(self.realm.id)
        with suppress(DatabaseError):
            self._drop_plan()
        self.done.errback(error)

    def _drop_plan(self) -> None:
        UnfinishedImport.objects.filter(realm=self.realm.id).delete()
