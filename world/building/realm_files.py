"""Imports and exports realm files while the game goes on.

YAML is read and written in a thread. Objects are visited on the reactor, a few at a time.
"""

from collections.abc import Generator, Iterator, Sequence
from importlib.resources import files
from typing import Any, TypeVar

from msgspec.structs import replace
from twisted.internet import threads
from twisted.internet.defer import Deferred

from ...game.files import realm_words, realm_yaml
from ...game.files.merging.matching import Rename
from ...game.files.merging.pieces import Settings, Stock
from ...game.files.merging.proposal import Comparison, Obstacle, compare
from ...game.files.node import Node
from ...game.files.realm_yaml import RealmPlan, read_realm, write_realm
from ...game.refusal import Refusal
from .. import pacing
from ..access import realm_entry
from ..access.callers import Caller
from ..encounters import actions
from ..maps import upkeep
from ..models.realms import Realm
from ..realms import lifecycle, objects
from ..storage import registry, tables
from ..storage.transactions import all_or_nothing
from ..things import Account
from . import apply_plan, builder, construction, import_history, survey
from .construction import Show
from .import_preview import Preview

T = TypeVar("T")

# Public since the first release.
require_idle, build_now = construction.require_idle, construction.build_now


async def _gently(steps: Generator[None, None, T]) -> T:
    """Runs steps that only read, and lets the game go on between them."""
    results: list[T] = []

    def run() -> Iterator[Any]:
        results.append((yield from steps))

    await pacing.spread(run())
    return results[0]


def export(caller: Caller) -> Deferred[str]:
    """Writes the caller's realm as YAML. It holds the hidden NPCs too, so it is for referees."""
    caller.require_referee("export")
    realm = registry.realm_by_id(caller.realm.id)
    realm_entry.refuse_in_commons(realm, "a realm file")

    async def work() -> str:
        with construction.holding(realm):
            plan = await _gently(survey.survey(realm, caller.account))
        return await threads.deferToThread(write_realm, plan)

    return Deferred.fromCoroutine(work())


def preview(
    caller: Caller, data: bytes, exact: bool = False, renames: Sequence[Rename] = ()
) -> Deferred[Preview]:
    """Says what a file would change in the caller's realm, whatever ID the file bears."""
    realm = realm_entry.run_by(caller, "import")
    realm_entry.refuse_in_commons(realm, "a realm file")

    async def work() -> Preview:
        document = await threads.deferToThread(realm_yaml.parse, data)
        stated = realm_yaml.stated_id(document)
        made_for = "" if stated == realm.key else stated
        return await _compared(realm, document, realm.key, exact, renames, made_for, caller.account)

    return Deferred.fromCoroutine(work())


def preview_for_host(
    data: bytes, key: str = "", exact: bool = False, renames: Sequence[Rename] = ()
) -> Deferred[Preview]:
    """Says what a file would do to the realm that has its ID, or else `key`, or would make."""

    async def work() -> Preview:
        document = await threads.deferToThread(realm_yaml.parse, data)
        realm = realm_entry.by_key(key or realm_yaml.stated_id(document))
        if realm is None or realm.key == registry.DEFAULT_REALM:
            return await _compared(
                None, document, key and realm_words.realm_id(key), exact, renames
            )
        realm = realm_entry.run_by(Caller.server(realm), "import")
        return await _compared(realm, document, realm.key, exact, renames)

    return Deferred.fromCoroutine(work())


async def _compared(
    realm: Realm | None,
    document: Node,
    key: str,
    exact: bool,
    renames: Sequence[Rename],
    made_for: str = "",
    reader: Account | None = None,
) -> Preview:
    stock, commands = None, objects.command_names()
    if realm:
        with construction.holding(realm):
            stock = await _gently(survey.stock(realm, reader))
        stock = replace(stock, most_rooms=builder.most_rooms(realm))

    def think() -> Comparison:
        beneath = stock.beneath() if stock and not exact else realm_yaml.Beneath()
        plan = replace(realm_yaml.plan_of(document, commands, key, beneath), made_for=made_for)
        if any(room.map and (room.map.walls or room.map.doors) for room in plan.rooms):
            upkeep.load_geometry()
        return compare(stock or Stock(Settings(title=plan.title)), plan, exact, renames)

    found = await threads.deferToThread(think)
    try:
        if realm:
            apply_plan.check(registry.realm_by_id(realm.id), found.proposal)
        else:
            lifecycle.require_free(found.proposal.key)
    except Refusal as refusal:
        found = replace(
            found, obstacles=(*found.obstacles, Obstacle(refusal.code, refusal.message))
        )
    return Preview(found, new_realm=realm is None)


def carry_out(caller: Caller | None, shown: Preview, show: Show | None = None) -> Deferred[str]:
    """Makes the changes of a preview that is fresh, for a referee or else the host.

    Fires with a summary.
    """
    for obstacle in shown.comparison.obstacles:
        raise Refusal(obstacle.code, obstacle.message)
    proposal = replace(shown.proposal, by=actions.author(caller)) if caller else shown.proposal
    with all_or_nothing():
        if caller:
            realm = realm_entry.run_by(caller, "import")
        elif shown.new_realm or not (realm := realm_entry.by_key(proposal.key)):
            lifecycle.require_free(proposal.key)
            realm = lifecycle.establish(proposal.key, proposal.after.title)
        undoable = import_history.fits(proposal)
        snapshot = import_history.Snapshot(caller, proposal) if caller and undoable else None
        building = construction.start(realm, proposal, show)

    def finish(_: object) -> str:
        if snapshot:
            snapshot.record()
        if values := shown.new_settings():
            lifecycle.announce(realm, values)
        for table in tables.running(realm):
            actions.nudge(table)
        return shown.outcome()

    return building.addCallback(finish)


def update(caller: Caller, data: bytes) -> Deferred[str]:
    """Imports a file into the caller's realm, whose ID it must bear. Fires with a summary."""

    def unless_foreign(shown: Preview) -> Deferred[str]:
        if other := shown.comparison.made_for:
            raise Refusal(
                "rule",
                f"The file is for the realm {other}, and this is {caller.realm.key}. "
                'To use it here, change its "id:" line.',
            )
        return carry_out(caller, shown)

    return preview(caller, data).addCallback(unless_foreign)


def load(
    data: bytes,
    key: str = "",
    show: Show | None = None,
    exact: bool = False,
    renames: Sequence[Rename] = (),
) -> Deferred[str]:
    """Imports a file with an admin's rights, for the launcher. Makes the realm if it is new."""

    async def work() -> str:
        shown = await preview_for_host(data, key, exact, renames)
        if obstacles := shown.comparison.obstacles:
            why = (*(obstacle.message for obstacle in obstacles), *shown.renames_to_type())
            raise Refusal(obstacles[0].code, "\n".join(why))
        return "\n".join((await carry_out(None, shown, show), *shown.remarks()))

    return Deferred.fromCoroutine(work())


def bundled(name: str) -> RealmPlan:
    """Reads one of the realm files that come with the plugin."""
    return read_realm((files("evennia_hsr.world.realms") / "bundled" / f"{name}.yaml").read_bytes())
