"""`+solo`: a private realm for one player, with a fight ready in it."""

from collections.abc import Container, Sequence
from functools import cache
from typing import Any

from msgspec.structs import replace

from ..game.core.event import Event, Viewer
from ..game.core.intents import End, Import, Start
from ..game.core.schedule_events import Decided
from ..game.core.sheet import Sheet
from ..game.files.realm_yaml import NpcPlan, RealmPlan
from ..game.history.patches import diff
from ..game.rosters.taking import TakeHero
from ..game.rulesets import RULE_SETS, RULES
from ..game.text import names
from .access import realm_entry
from .access.callers import Caller
from .building import construction, realm_files, room_maps, survey
from .characters import npcs
from .encounters import actions, audience
from .models.realms import Realm
from .output import sending
from .output.messages import notice
from .realms import lifecycle, objects, travel
from .storage import floors, registry, sheet_changes, sheets, tables
from .storage.tables import Table
from .storage.transactions import all_or_nothing
from .things import Session, Thing

_COMMAND = "+solo"


def start() -> None:
    """Begins listening for the end of a solo fight."""
    audience.told.connect(_told)


def _told(
    table: Table, events: Sequence[Event], listeners: Sequence[tuple[Session, Viewer]], **_: Any
) -> None:
    """Says what comes next, when a solo fight has ended by itself."""
    decided = not table.schedule.running and any(isinstance(event, Decided) for event in events)
    if decided and table.realm.solo and not table.realm.is_adventure:
        text = "Type +solo for another fight, +undo to reopen this one, or +realm/leave to go."
        for session, _viewer in listeners:
            sending.send(session, [notice(text)])


@cache
def plan_for(rules: str) -> RealmPlan:
    """The bundled realm file for solo play under this rule set."""
    return realm_files.bundled(f"solo-{rules}")


def begin(caller: Caller, rules: str = "") -> Realm:
    """Makes the account's solo realm or resets it, and starts the fight.

    With no `rules`, those that it was last played under.
    """
    account, hero = realm_entry.require_account(caller), caller.character
    key = f"solo{account.id}"
    realm = realm_entry.by_key(key)
    last = registry.options_of(realm)["rules"] if realm else RULES.default
    plan = plan_for(names.find(rules, RULE_SETS, "rule set") if rules else last)
    if (table := tables.seat_of(hero.id)) and table.realm != realm:
        travel.get_up(hero)
    if realm:
        _end_fights(realm)
    with all_or_nothing():
        realm = realm or lifecycle.establish(key, plan.title, account, solo=True, access="invite")
        foes = _reset(realm, plan, hero)
    realm = registry.realm_by_id(realm.id)
    npcs.sweep(realm)
    room = objects.first_room(realm)
    travel.go(hero, room)
    caller.tell(notice(plan.about, _ADVICE, type="solo", id=key, rules=plan.rules.name))
    sides = ((hero.id,), tuple(foe.id for foe in foes))
    actions.perform(Caller.playing(hero, caller.session), Start(sides=sides))
    return realm


_ADVICE = (
    "You are your own referee here. Try +attack jerk, +sheet, +enc and +undo. "
    "+realm/leave leads out."
)


def _end_fights(realm: Realm) -> None:
    construction.require_idle(realm)
    while fights := tables.running(realm):  # another may begin while one is being ended
        actions.perform(Caller.server(realm, fights[0].room), End())
    npcs.sweep(realm)


def _reset(realm: Realm, plan: RealmPlan, hero: Thing) -> list[Thing]:
    """Returns the foes. Rooms that the player has built, and the NPCs in them, are kept."""
    same_rules = registry.rules_of(realm) is plan.rules
    parts = {part.sheet.name: part.sheet for each in plan.rooms for part in each.npcs}
    _clear_out(realm, parts)  # first, as building reads every NPC that is left
    construction.build_now(realm, _scenery(plan))
    registry.change(realm, tally={}, options=plan.options)
    room, foes = objects.first_room(realm), _clear_out(realm, parts)
    fresh = {foes[name].id: sheet for name, sheet in parts.items()}
    if plan.hero:
        fresh[hero.id] = _hero_sheet(realm, hero, plan.hero, same_rules)
    sheets.save(realm, fresh)
    cells = {part.sheet.name: part.at for each in plan.rooms for part in each.npcs}
    for name, foe in foes.items():  # the fight places those who have no cell
        room_maps.stand(foe, cells[name])
    if hero.location == room:
        room_maps.stand(hero, None)
    if floor := floors.floor_of(room.id):  # those who are made anew have their gear again
        uploaded = same_rules and _has_own_hero(realm, hero)
        own = (p for p, item in floor.items() if item.dropped_by == hero.id and item.owner is None)
        floors.save(room.id, {place: floor[place] for place in own if uploaded})
    return [foes[name] for name in parts]


def _clear_out(realm: Realm, wanted: Container[str]) -> dict[str, Thing]:
    """Destroys the first room's NPCs, but for one of each wanted name. Returns those."""
    kept: dict[str, Thing] = {}
    room = registry.realm_by_id(realm.id).first_room_id
    here = (npc for npc, _ in survey.cast(realm) if npc.db_location_id == room)
    npcs.put_away(realm, [n for n in here if n.key not in wanted or kept.setdefault(n.key, n) != n])
    return kept


def _scenery(plan: RealmPlan) -> RealmPlan:
    """Leaves the foes' numbers out of a plan, as they are to be replaced and not merged."""

    def bare(npc: NpcPlan) -> NpcPlan:
        return replace(npc, sheet=Sheet(name=npc.sheet.name, npc=True))

    rooms = (replace(room, npcs=tuple(map(bare, room.npcs))) for room in plan.rooms)
    return replace(plan, rooms=tuple(rooms))


def _has_own_hero(realm: Realm, hero: Thing) -> bool:
    chosen = (Import.COMMAND, TakeHero.COMMAND)
    return sheet_changes.latest_of(realm, hero.id, (*chosen, _COMMAND)) in chosen


def _hero_sheet(realm: Realm, hero: Thing, ready_made: Sheet, same_rules: bool) -> Sheet:
    """Gives the ready-made hero, unless the player has uploaded or taken one under these rules."""
    ready_made = replace(ready_made, name=hero.key)
    if not _has_own_hero(realm, hero):
        return ready_made
    own = replace(sheets.sheet_of(realm, hero.id).unplayed(), conditions=())
    if same_rules:
        return own
    cause = sheet_changes.Cause(str.__str__(hero.key), _COMMAND)
    sheet_changes.record(realm, cause, {hero.id: diff(own, ready_made)})  # to be taken back
    return ready_made
