"""What a viewer sees of those at a table. Players who all see the same share the work of it."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any
from weakref import WeakValueDictionary

from ....game.core.event import SPECTATOR, Who
from ....game.core.ruleset.perception import unseen_in
from ....game.core.secrecy import EncounterView, marks_seen, may_read, view_state
from ....game.core.sheet import Sheet
from ....game.core.state import Encounter
from ....game.rulesets import rules_of
from ....world.access.callers import Caller
from ....world.characters import lookup
from ....world.narration.fights.encounter import encounter_fields
from ....world.narration.fights.marks import mark_notes
from ....world.storage.sheets import sheet_of
from ....world.storage.tables import seat_of
from ....world.things import thing

# The view locks whose answer is the same for everyone, while nobody is unseen.
_PLAIN_LOCKS = frozenset({"", "view:all()", "view:hsr_seen() and all()"})


@dataclass(frozen=True)
class Sight:
    """A table as one viewer sees it. Its parts are shared, and must not be changed."""

    state: Encounter
    view: EncounterView
    encounter: dict[str, Any]
    here: dict[int, Sheet]
    handles: dict[int, str]
    people: dict[int, dict[str, Any]]
    exits: list[str]
    standing: frozenset[int]  # of those here who are perceived

    @property
    def up(self) -> int | None:
        """Whom the viewer knows to be up."""
        return self.state.schedule.up if self.view.up else None


def sight_of(caller: Caller) -> Sight:
    """Works out what the caller sees. One with no character sees all that no lock hides."""
    state = caller.table.state()
    view, rules = view_state(state, caller.viewer), rules_of(state.scene)
    here = {
        who: sheet
        for who, sheet in lookup.at_table(caller).items()
        if state.fighting(who) or _noticed(caller, thing(who))
    }
    seen = (who for who in here if not unseen(caller, state, who))
    room: Any = caller.room
    return Sight(
        state=state,
        view=view,
        encounter=encounter_fields(view, rules.scheduler.terms),
        here=here,
        handles=lookup.handles(here),
        people={who: _person(caller, state, who, sheet) for who, sheet in here.items()},
        exits=[way.key for way in room.exits if _noticed(caller, way)],
        standing=frozenset(who for who in seen if rules.sheets.standing(here[who])),
    )


def _noticed(caller: Caller, found: Any) -> bool:
    """A host game may hide things by locks of its own."""
    return caller.character is None or found.access(caller.character, "view", default=True)


def unseen(caller: Caller, state: Encounter, who: int) -> bool:
    """Whether someone is known to be in the fight, but not perceived by the caller."""
    return who in state.unseen and not caller.viewer.sees(Who.of(state, who))


def _person(caller: Caller, state: Encounter, who: int, sheet: Sheet) -> dict[str, Any]:
    if unseen(caller, state, who):
        return {"name": sheet.name, "conditions": [], "unseen": True, "fighting": True}
    rules = rules_of(state.scene)
    person = {
        "name": sheet.name,
        "conditions": list(rules.sheets.conditions(sheet)),
        "hidden": sheet.hidden,
        "you": caller.character is not None and who == caller.character.id,
        "fighting": state.fighting(who),
        "reminders": [
            mark.text + mark_notes(mark, rules.scheduler.terms)
            for mark in marks_seen(sheet, caller.viewer)
        ],
    }
    if may_read(sheet, who, caller.viewer):
        stats = rules.sheets.full(sheet)
        person |= {"id": who, "now": rules.sheets.now(sheet), "stats": stats}
    return person


@dataclass
class Tableau:
    """All that a player's panel follows from, at one table and one moment."""

    state: Encounter
    sheets: dict[int, Sheet]  # of everyone there
    things: list[tuple[int, str, str]]  # the id, name and locks of each
    setting: tuple[object, ...]
    onlooker: Caller = field(compare=False)

    @cached_property
    def near(self) -> frozenset[int]:
        """The ids of the room and of what is in it."""
        return frozenset([self.onlooker.table.room_id, *(each for each, _, _ in self.things)])

    @cached_property
    def is_plain(self) -> bool:
        """Whether a player sees just what an onlooker does, and their own numbers."""
        at_peace = Encounter(scene=self.state.scene, sheets=self.sheets)
        locks = (each.locks.get("view") for each in self.onlooker.table.room.contents)
        return (
            not (self.onlooker.realm.is_adventure or self.state.unseen or unseen_in(at_peace))
            and all(self.state.fighting(who) or not seat_of(who) for who in self.sheets)
            and _PLAIN_LOCKS.issuperset(locks)
        )

    @cached_property
    def common(self) -> Sight:
        """What someone with no character would see."""
        return sight_of(self.onlooker)

    def serves(self, caller: Caller) -> bool:
        """Whether this caller's panel follows from it alone."""
        own = caller.character.id
        if caller.referee or caller.viewer.plays != {own} or not self.is_plain:
            return False
        return own in self.common.here

    def sight_for(self, caller: Caller) -> Sight:
        """Gives the same as `sight_of`, for a caller whom it `serves`."""
        own, state, sight = caller.character.id, self.state, self.common
        people = sight.people | {own: _person(caller, state, own, self.sheets[own])}
        if not (state.fighting(own) or state.scenery):
            return replace(sight, people=people)
        view = view_state(state, caller.viewer)
        encounter = encounter_fields(view, rules_of(state.scene).scheduler.terms)
        return replace(sight, people=people, view=view, encounter=encounter)


_latest: WeakValueDictionary[int, Tableau] = WeakValueDictionary()  # by room


def tableau_at(caller: Caller) -> Tableau:
    """Reads the caller's table. While nothing there has changed, it gives the same object."""
    table, realm = caller.table, caller.realm
    sheets = {person.id: sheet_of(realm, person.id) for person in table.people()}
    now = Tableau(
        state=table.state(),
        sheets=sheets,
        things=[(each.id, each.db_key, each.db_lock_storage) for each in table.room.contents],
        setting=(
            *(realm.key, realm.title, realm.clock, table.room.key),
            *(table.encounter_id, table.deadline, [bool(seat_of(who)) for who in sheets]),
        ),
        onlooker=Caller(realm, table.room, SPECTATOR),
    )
    if (last := _latest.get(table.room_id)) and last == now:
        return last
    _latest[table.room_id] = now
    return now
