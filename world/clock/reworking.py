"""Works out what the clock does to a realm's sheets, in slices, while play in the realm goes on."""

from collections.abc import Callable, Mapping
from itertools import count
from typing import NamedTuple

from django.db.models import Q

from ...game import pauses
from ...game.clock.passing import Difference, difference
from ...game.core.sheet import Sheet
from ...game.core.state import Scene
from ...game.history import changes
from ...game.history.patches import Patch, diff
from ...game.refusal import Refusal
from .. import pacing
from ..access.callers import Caller
from ..storage import registry, sheets

_ATTEMPTS = 2  # in slices


class Reworked(NamedTuple):
    """What the clock does to one sheet."""

    before: Sheet
    after: Sheet
    patches: list[Patch]
    for_its_history: tuple[Patch, ...]
    news: Difference | None  # for its player. An NPC's is worked out only if someone is shown it


Changed = Mapping[int, Reworked]


def rework(
    caller: Caller, which: Q, change: Callable[[int, Sheet], Sheet], check: Callable[[], None]
) -> Changed:
    """Gives those of `which` sheets that `change` changes. Save them with no pause in between.

    Sheets that others change during a pause are read and worked out again, so it is as if the whole
    command came after theirs. `check` refuses if it could not have.
    """
    realm = registry.realm_by_id(caller.realm.id)
    scene = Scene(options=registry.options_of(realm))
    done: dict[sheets.StoredSheet, Reworked | None] = {}
    for attempt in count(1):
        start, stamp, rows = pacing.times_aside(), sheets.stamp(realm), sheets.rows_in(realm, which)
        with pacing.unhurried(attempt <= _ATTEMPTS):
            for row in pauses.between([row for row in rows if row not in done]):
                done[row] = _reworked(row, change, scene)
            changed = {row[0]: found for row in rows if (found := done[row])}
            if attempt == 1:
                pacing.fresh_slice()
        if pacing.times_aside() == start:
            return changed
        now = registry.realm_by_id(realm.id)
        if (now.clock, now.options) != (realm.clock, realm.options) or not caller.table.room:
            raise moved_on()
        check()
        if sheets.stamp(realm) == stamp:
            return changed
    raise AssertionError


def moved_on() -> Refusal:
    """Refuses a change of the clock that another referee's has come in the middle of."""
    return Refusal(
        "rule", "Another referee changed the realm meanwhile, so that was not done. See +clock."
    )


def _reworked(
    row: sheets.StoredSheet, change: Callable[[int, Sheet], Sheet], scene: Scene
) -> Reworked | None:
    who, before = row[0], sheets.decode_row(row)
    if (after := change(who, before)) == before:
        return None
    patches, news = diff(before, after), None if after.npc else difference(before, after, scene)
    return Reworked(before, after, patches, changes.for_a_history(patches), news)
