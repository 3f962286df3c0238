"""Making, copying, destroying and restoring NPCs."""

import re
from collections.abc import Iterator, Sequence

from django.db import DatabaseError
from django.db.models import QuerySet
from evennia.utils import logger
from evennia.utils.create import create_object
from msgspec.structs import replace

from ...game import limits
from ...game.core.intents import Destroy, Restore
from ...game.core.sheet import Sheet
from ...game.moves.edits import read_stats
from ...game.refusal import Refusal
from ...game.tactics import tempers
from ...game.tactics.moves import SetTactics
from ...game.text import names, parsing
from .. import pacing
from ..access import concealment
from ..access.callers import Caller
from ..encounters import actions
from ..models.play import SheetRow
from ..models.realms import Realm
from ..storage import crowds, registry, sheets, tables
from ..storage.transactions import all_or_nothing
from ..things import Thing, thing
from . import lookup

TYPECLASS = "evennia_hsr.typeclasses.characters.HsrNPC"
IN_A_ROOM = 200
IN_A_REALM = 2_000
RESTORABLE = 200

_swept: set[int] = set()  # waiting to be deleted


@all_or_nothing()
def spawn(realm: Realm, room: Thing | None, blueprints: Sequence[Sheet]) -> list[Thing]:
    """Makes an NPC for each sheet, or none. Rights and names are the caller's to check."""
    called = [sheet.name for sheet in blueprints]
    singly = 1 if crowds.can_clone() else len(called)
    made = [create_object(TYPECLASS, key=name, nohome=True) for name in called[:singly]]
    for npc in made:
        concealment.lock(npc)
    if called[singly:]:
        made += crowds.clone(made[0], called[singly:])
    pairs = zip(made, blueprints, strict=True)
    sheets.save(realm, {npc.id: replace(sheet, npc=True) for npc, sheet in pairs})
    crowds.move(made, room)  # only now, when a hidden one is known to be so
    return made


def put_away(realm: Realm, doomed: Sequence[Thing]) -> None:
    """Destroys NPCs who are in no fight, unannounced. Call it in a transaction, then `sweep`."""
    sheets.save(realm, {n.id: replace(sheets.sheet_of(realm, n.id), gone=True) for n in doomed})
    crowds.move(doomed, None)


def _numbered(caller: Caller, stem: str, count: int) -> list[str]:
    """Goes on from the highest number that is here already, or stowed."""
    pattern = re.compile(rf"{re.escape(names.fold(stem))} ([0-9]+)")
    stowed = _rows(caller.realm).filter(character__db_location=None, gone=False)
    taken = [sheet.name for sheet in lookup.at_table(caller).values()]
    taken += stowed.values_list("character__db_key", flat=True)
    here = (pattern.fullmatch(names.fold(name)) for name in taken)
    last = max((int(found[1]) for found in here if found), default=0)
    return [f"{stem} {last + number}" for number in range(1, count + 1)]


def free_names(caller: Caller, name: str, count: int) -> list[str]:
    """Names `count` more of something: `Wolf`, then `Wolf 2`. Refuses if there is no room."""
    stem = name[: limits.NAME - 4].rstrip()
    taken = {names.fold(sheet.name) for sheet in lookup.at_table(caller).values()}
    series = (name, *(f"{stem} {number}" for number in range(2, len(taken) + count + 2)))
    wanted = [each for each in series if names.fold(each) not in taken][:count]
    _require_room(caller, wanted)
    return wanted


def _rows(realm: Realm) -> QuerySet:
    return SheetRow.objects.filter(realm=realm.id)


def require_space(realm: Realm, more: int) -> None:
    """Refuses if `more` sheets would take the realm past its limit."""
    stored = _rows(realm).filter(gone=False).count()
    limits.at_most(stored + more, IN_A_REALM, "sheets in a realm")


def _require_room(caller: Caller, wanted: Sequence[str]) -> None:
    here = [names.fold(sheet.name) for sheet in lookup.at_table(caller).values()]
    if name := next((name for name in wanted if names.fold(name) in here), None):
        raise Refusal(
            "rule",
            f"{name} is here already. Pick another name, or use +sheet/set or +build/rename.",
        )
    limits.at_most(len(here) + len(wanted), IN_A_ROOM, "characters in a room")
    require_space(caller.realm, len(wanted))


def add(caller: Caller, blueprint: Sheet, name: str, count: int | None = None) -> list[Thing]:
    """Makes one NPC of that name in the caller's room, or `count` numbered ones."""
    caller.require_referee("+npc")
    name = names.new_name(name)
    if count is not None and count < 1:
        raise Refusal("usage", "Make at least one. Try +npc/many 4 thug=DCV 4.")
    limits.at_most(count or 1, limits.COMBATANTS, "NPCs at a time")
    wanted = [name] if count is None else list(map(names.new_name, _numbered(caller, name, count)))
    _require_room(caller, wanted)
    return spawn(caller.realm, caller.room, [replace(blueprint, name=each) for each in wanted])


def from_words(realm: Realm, words: str, *, hidden: bool = False, auto: bool = False) -> Sheet:
    """Parses `DCV 10, STUN 30` into a sheet for a new NPC. `boss` and `smart` count too."""
    blank = Sheet(name="The NPC", npc=True, hidden=hidden, auto=auto)
    rules, items = registry.rules_of(realm).sheets, parsing.items(words)
    conditions = tuple(c for c in rules.condition_names if c in map(str.lower, items))
    manner = [item for item in items if tempers.is_word(item) and not item.endswith("-")]
    tactics, temper = tempers.read(", ".join(manner))
    blank = replace(blank, tactics=tactics, temper=temper)
    numbers = ", ".join(i for i in items if i.lower() not in conditions and i not in manner)
    stats, skills = read_stats(numbers, blank, rules)
    return replace(blank, stats=stats, skills=skills, conditions=conditions)


def tactics_meant(caller: Caller, words: str) -> str:
    """Checks typed tactics and a temper, and gives whoever is to be guarded their whole name."""
    tactics, temper = tempers.read(words)
    kind, _, ward = temper.partition(" ")
    if ward:
        temper = f"{kind} {sheets.sheet_of(caller.realm, lookup.one(caller, ward)).name}"
    return ", ".join(filter(None, (tactics, temper)))


def set_tactics(caller: Caller, targets: Sequence[int], words: str) -> None:
    """Gives NPCs tactics or a temper, such as `smart, cautious`."""
    caller.require_referee("+npc/tactics")
    actions.perform(caller, SetTactics(targets=tuple(targets), words=tactics_meant(caller, words)))


def copy(caller: Caller, original: int, name: str, count: int | None) -> list[Thing]:
    """Makes unhurt copies of a character, as NPCs. With no name, they are numbered after it."""
    caller.require_referee("+npc/copy")
    sheet = sheets.sheet_of(caller.realm, original)
    kept = tuple(condition for condition in sheet.conditions if condition == "boss")
    fresh = replace(sheet.unplayed().without_career(), conditions=kept, public=False)
    if not name:
        name, count = re.sub(r"\s*[0-9]+$", "", sheet.name) or sheet.name, count or 1
    return add(caller, fresh, name, count)


def destroy(caller: Caller, doomed: Sequence[int], loot: bool = False) -> None:
    """Destroys NPCs. Until `sweep` they are only put away, so an undo or `restore` works.

    With `loot` their equipment is left on the floor.
    """
    sweep_if_many(caller.realm)
    actions.perform(caller, Destroy(targets=tuple(doomed), loot=loot))


def sweep_if_many(realm: Realm) -> None:
    """Deletes the destroyed NPCs once there are too many to keep."""
    if len(_destroyed(realm)) >= RESTORABLE:
        sweep(realm)


def _destroyed(realm: Realm) -> dict[int, Sheet]:
    """Newest character first."""
    rows = _rows(realm).filter(gone=True).order_by("-character_id")
    found = ((w, sheets.sheet_of(realm, w)) for w in rows.values_list("character", flat=True))
    return {who: sheet for who, sheet in found if sheet.gone and who not in _swept}


def restore(caller: Caller, text: str) -> None:
    """Brings destroyed NPCs back, into the caller's room. Of two with one name, the newer."""
    caller.require_referee("+npc/restore")
    by_name: dict[str, int] = {}
    for who, sheet in _destroyed(caller.realm).items():
        by_name.setdefault(sheet.name, who)
    wanted = [
        name
        for word in parsing.items(text)
        for name in names.find_all(word, sorted(by_name), "destroyed NPC", str)
    ]
    _require_room(caller, wanted)
    actions.perform(caller, Restore(targets=tuple(by_name[name] for name in dict.fromkeys(wanted))))


def sweep(realm: Realm, fresh: tables.Table | None = None) -> None:
    """Deletes destroyed NPCs, unless a fight other than a `fresh` one might be undone to them."""
    if all(table is fresh for table in tables.running(realm)):
        doomed = list(_destroyed(realm))
        _swept.update(doomed)
        pacing.spread(_delete(realm, doomed))  # each takes longer than ten attacks


def _delete(realm: Realm, doomed: Sequence[int]) -> Iterator[None]:
    try:
        for who in doomed:
            if (npc := thing(who)) and sheets.sheet_of(realm, who).gone:
                with all_or_nothing():
                    npc.delete()
            yield
    except DatabaseError as fault:
        logger.log_err(f"Destroyed NPCs are left for the next sweep: {fault}")
    finally:
        _swept.difference_update(doomed)
