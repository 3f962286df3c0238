"""Locks hidden, unseen and destroyed characters against Evennia's look and search."""

import re
from typing import Any

from ...game.core.ruleset.perception import veiled_in
from ...game.core.secrecy import sees
from ...game.core.state import Encounter
from ..models.play import SheetRow
from ..storage import crowds, registry
from ..storage.sheets import sheet_of
from ..storage.tables import Table
from ..things import Thing, thing
from . import perceiving
from .callers import viewer_of

_CHECK = "hsr_seen()"


def visible(character: Thing, looker: Any) -> bool:
    """Whether `looker` may see the character. The lock function `hsr_seen()` asks this."""
    realm = registry.realm_of(character.location)
    viewer = viewer_of(realm, getattr(looker, "account", None), looker)
    if not sees(sheet_of(realm, character.id), character.id, viewer):
        return False
    if not hasattr(looker, "db_location"):
        return True  # an account, choosing whom to play or to page, has no eyes to cheat
    return not perceiving.unperceived(realm, (character.id,), viewer)


def lock(character: Thing) -> None:
    """Adds `hsr_seen()` to the character's view and search locks.

    The locks ask the sheet each time, so one that is left on does no harm.
    """
    for access in ("view", "search"):
        old = character.locks.get(access).partition(":")[2] or "all()"
        if _CHECK not in old:
            # Locks have no brackets, so the check goes in front of each alternative.
            either = (f"{_CHECK} and {part}" for part in old.replace(" OR ", " or ").split(" or "))
            character.locks.add(f"{access}:{' or '.join(either)}")


def _unlock(character: Thing) -> None:
    """Without the plugin, Evennia could read none of a character's locks that had ours."""
    for access in ("view", "search"):
        if _CHECK in (lock := character.locks.get(access)):
            character.locks.add(re.sub(rf"{re.escape(_CHECK)} and ", "", lock, flags=re.I))


def changes(before: Encounter, after: Encounter) -> bool:
    """Whether anyone is concealed, revealed, destroyed or restored, which alters their object."""
    earlier = before.sheets
    pairs = [(was, now) for who, now in after.sheets.items() if (was := earlier[who]) is not now]
    if any((was.hidden, was.gone) != (now.hidden, now.gone) for was, now in pairs):
        return True
    if not (veiled_in(after) or veiled_in(before)):  # as in most fights
        return False
    return bool(_unlocked(after) or _in_sight_again(before, after))


def _unlocked(state: Encounter) -> list[Thing]:
    """Those whom someone does not perceive, and who have no lock yet."""
    unseen = filter(None, map(thing, veiled_in(state)))
    return [each for each in unseen if _CHECK not in each.locks.get("view")]


def _in_sight_again(before: Encounter, after: Encounter) -> set[int]:
    return veiled_in(before).keys() - veiled_in(after).keys()


def prepare(before: Encounter, after: Encounter) -> None:
    """Locks those who are about to be hidden, unseen or destroyed."""
    for who, sheet in after.sheets.items():
        was = before.sheets[who]
        if (sheet.hidden and not was.hidden) or (sheet.gone and not was.gone):
            lock(thing(who))
    for character in _unlocked(after):
        lock(character)


def follow(table: Table, before: Encounter, after: Encounter) -> None:
    """Moves destroyed NPCs off the map and restored ones back, and unlocks the revealed.

    Call it after their sheets are written.
    """
    in_sight = _in_sight_again(before, after)
    moved = {w: s.gone for w, s in after.sheets.items() if s.gone != before.sheets[w].gone}
    for gone in set(moved.values()):
        npcs = [npc for who in moved if moved[who] == gone and (npc := thing(who))]
        crowds.move(npcs, None if gone else table.room)
    for who, sheet in after.sheets.items():
        revealed = before.sheets[who].hidden or who in in_sight
        if not revealed or sheet.hidden or sheet.gone or who in veiled_in(after):
            continue
        if not _hidden_anywhere(who):
            _unlock(thing(who))


def _hidden_anywhere(who: int) -> bool:
    """A player's character has a sheet in each realm."""
    return SheetRow.objects.filter(character=who, hidden=True).exists()
