"""Makes the changes of an import, one object at a time. Running it again finishes it."""

from collections import Counter, defaultdict
from collections.abc import Generator, Iterator

from msgspec.structs import asdict, replace

from ...game.core.sheet import Sheet
from ...game.files.fragments import floor_yaml
from ...game.files.merging.overlay import SHEET_FIELDS
from ...game.files.merging.pieces import Piece, pieces_of
from ...game.files.merging.proposal import Edit, Proposal, compare
from ...game.files.realm_yaml import NpcPlan, RealmPlan
from ...game.history.patches import diff
from ...game.refusal import Refusal
from ...game.rosters.entry import Entry
from ..access import concealment
from ..characters import npcs
from ..models.realms import Realm
from ..notes import filing
from ..realms import lifecycle, objects
from ..storage import adventures, floors, registry, rosters, sheet_changes, sheets, tables
from ..things import Thing, thing
from . import renaming, room_maps, survey
from .worksite import Worksite, change_scenery

Casting = list[tuple[str | None, NpcPlan, Thing | None]]  # deprecated

CAUSE = "a realm import"  # in a sheet's history


def propose(realm: Realm, plan: RealmPlan) -> Proposal:
    """Works out, with no pause, how to merge a small plan into a realm."""
    found = compare(survey.stock_now(realm), plan)
    for obstacle in found.obstacles:
        raise Refusal(obstacle.code, obstacle.message)
    return found.proposal


def check(realm: Realm, proposal: Proposal) -> None:
    """Refuses what a fight or the realm's size forbids."""
    lifecycle.require_settled(realm, proposal.after.options)
    grown = Counter[str]()
    for edit in proposal.edits:
        grown[edit.piece.kind] += bool(edit.after) - bool(edit.before)
        if table := _disturbed(edit):
            raise Refusal(
                "rule",
                f"The file would change {edit.piece.name}, and there is fighting in "
                f"{table.room.key}. Import it after +enc/end.",
            )
    made = (
        [npc for npc, _ in survey.cast(realm) if npc.id > proposal.newest] if grown["NPC"] else []
    )
    if (more := grown["NPC"] - len(made)) > 0:
        npcs.require_space(realm, more)


def _disturbed(edit: Edit) -> tables.Table | None:
    """Gives the fight that an edit would interfere with. A description never does."""
    old, new = edit.before, edit.after
    same = old and new and (new.gear, new.scenery, new.map) == (old.gear, old.scenery, old.map)
    if old and old.kind == "room" and not same and thing(old.id):
        table = tables.table_in(old.id)
        return table if table.schedule.running else None
    same = old and new and (new.sheet, new.room, new.at) == (old.sheet, old.room, old.at)
    if old and old.kind == "NPC" and not same:
        return tables.seat_of(old.id)
    return None


def size(plan: RealmPlan | Proposal) -> int:
    """Counts the times that `construct` pauses, at most."""
    if isinstance(plan, Proposal):
        listed = len(plan.roster_changes()) + len(plan.encounter_changes())
        return len(plan.edits) + listed + len(plan.papers)
    return len(list(pieces_of(plan))) + len(plan.roster) + len(plan.encounters) + len(plan.papers)


def construct(realm: Realm, plan: RealmPlan | Proposal) -> Generator[None, None, Counter[str]]:
    """Builds a plan, pausing after each object. Returns how many of each kind were new."""
    realm = registry.realm_by_id(realm.id)
    proposal = plan if isinstance(plan, Proposal) else propose(realm, plan)
    check(realm, proposal)
    before, after = asdict(proposal.before), asdict(proposal.after)
    columns = (key for key in after if key not in ("start", "roster", "encounters", "script"))
    if changed := {key: after[key] for key in columns if after[key] != before[key]}:
        registry.change(realm, **changed)
    yield from _revise_roster(realm, proposal.before.roster, proposal.after.roster)
    yield from _revise_adventure(realm, proposal)
    crew, made = _Crew(registry.realm_by_id(realm.id), proposal), Counter[str]()
    for edit in proposal.edits:
        crew.carry_out(edit)
        made[edit.piece.kind] += edit.before is None
        yield
    if proposal.papers:
        rooms, cast = survey.by_name(objects.rooms_of(realm)), survey.cast(realm)
        yield from filing.revise(realm, proposal.papers, rooms, [npc for npc, _ in cast])
    return +made


def _revise_roster(realm: Realm, old: dict[str, Entry], new: dict[str, Entry]) -> Iterator[None]:
    """Removals come first, to make room. What an interrupted run did is not done twice."""
    for key in old.keys() - new.keys():
        rosters.remove(realm, key)
        yield
    for key, entry in new.items():
        if entry != old.get(key):
            if entry != rosters.entry(realm, key):
                rosters.put(realm, entry)
            yield


def _revise_adventure(realm: Realm, proposal: Proposal) -> Iterator[None]:
    """Changes the prepared encounters and the script, in the same way."""
    for old, new in sorted(proposal.encounter_changes(), key=lambda sides: bool(sides[1])):
        if new and new != adventures.encounter(realm, new.name):
            adventures.put(realm, new)
        elif old and not new:
            adventures.remove(realm, old.name)
        yield
    if proposal.before.script != proposal.after.script:
        adventures.save_script(realm, proposal.after.script)


class _Crew:
    """Carries out the edits of one proposal. What an interrupted run did is not done twice."""

    def __init__(self, realm: Realm, proposal: Proposal) -> None:
        self.realm, self.proposal = realm, proposal
        self.rooms = {name: thing(number) for name, number in proposal.rooms.items()}
        self.made_before: dict[tuple[str, str], list[Thing]] = defaultdict(list)
        for found in (*objects.rooms_of(realm), *(npc for npc, _ in survey.cast(realm))):
            if found.id > proposal.newest:
                self.made_before[objects.kind_of(found), found.key].append(found)
        self._mark_start()

    def carry_out(self, edit: Edit) -> None:
        old, new = edit.before, edit.after
        found = thing(old.id) if old else self._made_already(edit.piece)
        if old is None:
            found = found or self._make(edit.piece)
            if edit.piece.kind == "room":
                self.rooms[edit.piece.name] = found
                self._mark_start()
                self._lay_out(found, floor_yaml.NOTHING, edit.piece.gear)
                change_scenery(found, {}, edit.piece.scenery)
                room_maps.change_plan(found, None, edit.piece.map)
            elif edit.piece.at:
                room_maps.stand(found, edit.piece.at)
        elif found is None or _disturbed(edit):  # destroyed, or in a fight, since the import began
            return
        elif new:
            self._alter(found, old, new)
        else:
            self._remove(found, old)

    def _mark_start(self) -> None:
        room = self.rooms.get(self.proposal.after.start)
        if room and room.id != registry.realm_by_id(self.realm.id).first_room_id:
            registry.change(self.realm, first_room=room.id)

    def _room(self, name: str) -> Thing | None:
        """Gives the room that will have this name, or None for no name."""
        if name and not ((room := self.rooms.get(name)) and room.pk):
            raise Refusal("rule", f"The room {name} was destroyed during the import.")
        return self.rooms.get(name)

    def _made_already(self, piece: Piece) -> Thing | None:
        if piece.kind in ("room", "NPC"):
            found = self.made_before[piece.kind, piece.name]
            return found.pop(0) if found else None
        listed = objects.exits_of if piece.kind == "exit" else objects.things_in
        return next(
            (each for each in listed(self._room(piece.room)) if each.key == piece.name), None
        )

    def _make(self, piece: Piece) -> Thing:
        room, text = self._room(piece.room), piece.description
        if piece.sheet:
            [npc] = npcs.spawn(self.realm, room, [piece.sheet])
            objects.describe(npc, text)
            return npc
        if piece.kind == "room":
            return objects.make_room(self.realm, piece.name, text)
        if piece.kind == "exit":
            return objects.make_exit(room, (piece.name, *piece.aliases), self._room(piece.to), text)
        return objects.make_thing(room, piece.name, text)

    def _alter(self, found: Thing, old: Piece, new: Piece) -> None:
        name = found.key if new.name == old.name else new.name
        if new.to != old.to:
            found.destination = self._room(new.to)
        if (new.name, new.aliases, new.to) != (old.name, old.aliases, old.to):
            renaming.rename(self.realm, found, name, new.aliases)
        if new.description != old.description:
            objects.describe(found, new.description)
        if old.sheet and new.sheet:
            self._recast(found, old.sheet, new.sheet)
        if new.room != old.room:
            found.location = self._room(new.room)
        self._lay_out(found, old.gear, new.gear)
        change_scenery(found, old.scenery, new.scenery)
        room_maps.change_plan(found, old.map, new.map)
        if (new.room, new.at) != (old.room, old.at):
            room_maps.stand(found, new.at)

    def _lay_out(self, room: Thing, old: Sheet, new: Sheet) -> None:
        """Changes the equipment on a floor."""
        if old != new:
            floor, rules = floors.floor_of(room.id), registry.rules_of(self.realm).gear
            floors.save(room.id, floor_yaml.rearranged(floor, old, new, rules))

    def _recast(self, npc: Thing, old: Sheet, new: Sheet) -> None:
        """Changes a sheet, as one step in its history. A file holds no wounds, so they stay."""
        now = sheets.sheet_of(self.realm, npc.id)
        changed = {f: getattr(new, f) for f in SHEET_FIELDS if getattr(new, f) != getattr(old, f)}
        if (sheet := replace(now, **changed)) != now:
            sheet = registry.rules_of(self.realm).sheets.refit(now, sheet)
            concealment.lock(npc)
            sheets.save(self.realm, {npc.id: sheet})
            cause = sheet_changes.Cause(self.proposal.by, CAUSE)
            sheet_changes.record(self.realm, cause, {npc.id: diff(now, sheet)})

    def _remove(self, found: Thing, piece: Piece) -> None:
        if piece.kind == "NPC":  # only put away, so that +npc/restore works
            concealment.lock(found)
            gone = replace(sheets.sheet_of(self.realm, found.id), gone=True)
            sheets.save(self.realm, {found.id: gone})
            found.location = None
        else:
            self._lay_out(found, piece.gear, floor_yaml.NOTHING)
            site = Worksite(self.realm)
            before = site.read([found])
            with site.building(before, before.without(before.parts)):
                pass
