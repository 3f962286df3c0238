"""The errand behind `hsr prune`."""

from collections.abc import Iterator
from typing import Any

from django.db import DatabaseError
from twisted.internet.defer import Deferred

from ...game.refusal import Refusal
from ...world import pacing, pruning
from ...world.models.realms import Realm
from . import errand


@errand
def prune(days: int, remove: bool) -> Deferred[Any]:
    """Gives the id, the steps and their bytes, for each realm that has or had any to remove."""
    haul = pruning.Haul()

    def batches() -> Iterator[None]:
        try:
            yield from pruning.prune(days, haul, remove)
        except DatabaseError as fault:
            done = f"{haul.steps.total() * remove:,} steps were removed"
            raise Refusal("limit", f"The database failed: {fault}. {done}. Try again.") from fault

    def by_realm(_: object) -> list[tuple[str, int, int]]:
        keys = dict(Realm.objects.values_list("id", "key"))
        return sorted((keys[r], n, haul.bytes[r]) for r, n in haul.steps.items() if r in keys)

    return pacing.spread(batches()).addCallback(by_realm)
