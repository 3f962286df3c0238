"""A private realm of one's own, with a fight ready in it."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from msgspec.structs import replace

from ...game import names
from ...game.event import Event, Viewer
from ...game.files.realm_yaml import RealmPlan
from ...game.intents import End, Start
from ...game.rulesets import RULE_SETS, RULES
from ...game.schedule_events import Decided
from .. import actions, audience, npcs, places, sending, sheets, tables
from ..callers import Caller
from ..messages import notice
from ..models.realms import Realm
from ..tables import Table
from ..things import Session, Thing
from . import charter, fabric, files, survey, travel, walls


def start() -> None:
    audience.told.connect(_told)


def _told(
    table: Table, events: Sequence[Event], listeners: Sequence[tuple[Session, Viewer]], **_: Any
) -> None:
    """Says what comes next, when a solo fight has ended by itself."""
    decided = any(isinstance(event, Decided) for event in events)
    if decided and not table.schedule.running and table.realm.solo:
        text = "Type +solo for another fight, +undo to reopen this one, or +realm/leave to go."
        for session, _viewer in listeners:
            sending.send(session, [notice(text)])


@cache
def plan_for(rules: str) -> RealmPlan:
    return files.bundled(f"solo-{rules}")


def begin(caller: Caller, rules: str = "") -> Realm:
    """Makes the account's solo realm or resets it, and starts the fight.

    With no `rules`, those that it was last played under.
    """
    account, hero = walls.require_account(caller), caller.character
    key = f"solo{account.id}"
    realm = walls.by_key(key)
    last = places.options_of(realm)["rules"] if realm else RULES.default
    plan = plan_for(names.find(rules, RULE_SETS, "rule set") if rules else last)
    if (table := tables.seat_of(hero.id)) and table.realm != realm:
        travel.get_up(hero)
    if realm is None:
        realm = charter.establish(key, plan.title, account, solo=True, access="invite")
    foes = _reset(realm, plan, hero)
    realm = places.realm_by_id(realm.id)
    room = fabric.first_room(realm)
    travel.go(hero, room)
    caller.tell(notice(plan.about, _ADVICE, type="solo", id=key, rules=plan.rules.name))
    sides = ((hero.id,), tuple(foe.id for foe in foes))
    actions.perform(Caller.playing(hero, caller.session), Start(sides=sides))
    return realm


_ADVICE = (
    "You are your own referee here. Try +attack jerk, +sheet, +enc and +undo. "
    "+realm/leave leads out."
)


def _reset(realm: Realm, plan: RealmPlan, hero: Thing) -> list[Thing]:
    """Returns the foes. Rooms that the player has built, and the NPCs in them, are kept."""
    files.require_idle(realm)
    for table in tables.running(realm):
        actions.perform(Caller.server(realm, table.room), End())
    npcs.sweep(realm)
    files.build_now(realm, plan)
    places.change(realm, tally={})
    room = fabric.first_room(realm)
    parts = {part.sheet.name: part.sheet for each in plan.rooms for part in each.npcs}
    foes: dict[str, Thing] = {}
    for npc, _ in survey.cast(realm):
        if npc.location == room and (npc.key not in parts or foes.setdefault(npc.key, npc) != npc):
            npc.delete()
    fresh = {foes[name].id: sheet for name, sheet in parts.items()}
    if plan.hero:
        fresh[hero.id] = replace(plan.hero, name=hero.key)
    sheets.save(realm, fresh)
    return [foes[name] for name in parts]
