"""Reads Evennia's objects into a blueprint, and makes them match another. It checks no rights."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import msgspec
from evennia.objects.models import ObjectDB

from ...game.files.fragments import scenery_yaml
from ...game.gear.transfers import with_items
from ...game.refusal import Refusal
from ..models.building import Rebuilt
from ..models.realms import Realm
from ..realms import objects, travel
from ..storage import floors, registry, scenery
from ..storage.transactions import all_or_nothing
from ..things import Thing, thing
from . import renaming, room_maps
from .blueprint import (
    Attribute,
    Blueprint,
    Exit,
    Key,
    Named,
    Npc,
    Part,
    Room,
    RoomMap,
    Scenery,
    Setup,
)


class Worksite:
    """One realm's objects, under the keys that blueprints give them. Make one for each command."""

    def __init__(self, realm: Realm) -> None:
        self.realm = realm
        rebuilt = Rebuilt.objects.filter(realm=realm.id).values_list("first_id", "current")
        self._ids: dict[Key, int] = dict(rebuilt)
        self._keys = {current: key for key, current in self._ids.items()}

    def key_of(self, found: Thing) -> Key:
        """Gives an object's key, which stays the same when an undo rebuilds it."""
        return self._keys.get(found.id) or found.id

    def find(self, key: Key) -> Thing | None:
        """Gives the object that has this key, if it exists."""
        return thing(self._ids.get(key, key))

    def read(self, found: Iterable[Thing | None] = ()) -> Blueprint:
        """Describes these objects as they are now, leaving out any that have left the realm."""
        parts = {self.key_of(each): self._part(each) for each in found if each and self._ours(each)}
        return Blueprint(dict(sorted(parts.items())), self.key_of(objects.first_room(self.realm)))

    def _ours(self, found: Thing) -> bool:
        if found.location is None and objects.kind_of(found) == "NPC":
            return True
        ends = filter(None, (found.location or found, found.destination))
        return any(registry.realm_of(room) == self.realm for room in ends)

    def _part(self, found: Thing) -> Part:
        kind, (name, *aliases) = objects.kind_of(found), map(str.__str__, objects.names_of(found))
        text = objects.stored_description(found)
        if kind == "NPC":
            return Npc(name=name, description=text)
        named = Named(name=name, aliases=tuple(aliases), description=text, setup=_setup_of(found))
        shared = msgspec.structs.asdict(named)
        if kind == "room":
            breakable = scenery_yaml.written(scenery.scenery_of(found.id))
            plan = room_maps.plan_in(found)
            return Room(**shared, scenery=breakable, map=RoomMap(plan) if plan else None)
        inside = self.key_of(found.location)
        if kind == "exit":
            return Exit(**shared, room=inside, to=self.key_of(found.destination))
        return Scenery(**shared, room=inside)

    @contextmanager
    def building(self, before: Blueprint, after: Blueprint) -> Iterator[Blueprint]:
        """Makes the objects match `after`, and yields them as they then are.

        It is one transaction with the block, which saves the history.
        """
        with all_or_nothing():
            self._build(before, after)
            yield self.read(map(self.find, before.parts.keys() | after.parts.keys()))

    def _build(self, before: Blueprint, after: Blueprint) -> None:
        for key in sorted(after.parts, key=lambda key: not isinstance(after.parts[key], Room)):
            if key not in before.parts:
                self._make(key, after.parts[key])
            elif before.parts[key] != after.parts[key]:
                self._alter(self.find(key), before.parts[key], after.parts[key])
        if after.start != before.start:
            registry.change(self.realm, first_room=self._ids.get(after.start, after.start))
        doomed = before.without(after.parts).parts
        for key in sorted(doomed, key=lambda key: isinstance(doomed[key], Room)):
            self._remove(self.find(key), doomed[key])

    def _make(self, key: Key, part: Part) -> None:
        typeclass = part.setup.typeclass if part.setup else ""
        match part:
            case Room():
                made = objects.make_room(self.realm, part.name, typeclass=typeclass)
                change_scenery(made, {}, part.scenery)
                room_maps.change_plan(made, None, part.plan)
            case Exit():
                room, to = self.find(part.room), self.find(part.to)
                made = objects.make_exit(room, [part.name], to, typeclass=typeclass)
            case Scenery():
                made = objects.make_thing(self.find(part.room), part.name, typeclass=typeclass)
            case Npc():
                raise TypeError("An NPC is made with its sheet.")
        self._ids[key] = made.id
        if key > 0:
            self._keys[made.id] = key
            Rebuilt.objects.create(realm_id=self.realm.id, first_id=key, current_id=made.id)
        if part.setup:
            _set_up(made, part.setup)
        if part.description:
            made.attributes.add("desc", part.description)
        made.aliases.batch_add(*part.aliases)
        if isinstance(part, Exit):
            made.at_cmdset_get(force_init=True)  # its command holds a copy of its names and locks

    def _alter(self, found: Thing, old: Part, new: Part) -> None:
        if old.description != new.description:
            found.attributes.add("desc", new.description)
        if isinstance(old, Room) and isinstance(new, Room):
            change_scenery(found, old.scenery, new.scenery)
            room_maps.change_plan(found, old.plan, new.plan)
        if isinstance(old, Exit) and isinstance(new, Exit):
            if (old.name, old.aliases, old.to) != (new.name, new.aliases, new.to):
                found.destination = self.find(new.to)
                renaming.rename(self.realm, found, new.name, new.aliases)
        elif old.name != new.name:
            renaming.rename(self.realm, found, new.name)

    def _remove(self, found: Thing, part: Part) -> None:
        if isinstance(part, Room):
            _evacuate(found, objects.first_room(self.realm))
            room_maps.change_plan(found, part.plan, None)
        if not found.delete():
            raise Refusal("rule", f"The game will not let {part.name} be destroyed. Ask an admin.")


def change_scenery(room: Thing, old: dict[str, str], new: dict[str, str]) -> None:
    """Makes the changes to a room's scenery that turn one list of it into another."""
    if old != new:
        scenery.save(room.id, scenery_yaml.rearranged(scenery.scenery_of(room.id), old, new))


def _evacuate(room: Thing, refuge: Thing) -> None:
    # Players first, so that they hear nothing of what the others do before it is saved.
    for each in sorted(room.contents, key=lambda each: not each.db_account_id):
        if each.pk and not each.destination:
            travel.carry(each, refuge)
    if lying := floors.floor_of(room.id):
        floors.save(refuge.id, with_items(floors.floor_of(refuge.id), lying.values()))
        floors.save(room.id, {})
    for sleeper in travel.sleepers({room.id}):
        travel.put(sleeper, refuge)
    residents: list[Thing] = list(ObjectDB.objects.filter(db_home=room))
    for homeless in residents:
        homeless.home = objects.hub()


def _setup_of(found: Thing) -> Setup:
    tags = sorted(found.tags.all(return_key_and_category=True), key=repr)
    attributes = sorted(_attributes_of(found), key=lambda each: (each.key, each.category or ""))
    return Setup(found.typeclass_path, str(found.locks), tuple(tags), tuple(attributes))


def _attributes_of(found: Thing) -> Iterator[Attribute]:
    """Yields those that come back from JSON as they went in. We store no pickles."""
    for each in found.attributes.all():
        if (each.key, each.category) == ("desc", None):
            continue
        value = each.value.deserialize() if hasattr(each.value, "deserialize") else each.value
        try:
            plain = msgspec.json.decode(msgspec.json.encode(value))
        except (TypeError, ValueError):
            continue
        if plain == value:
            yield Attribute(each.key, plain, each.category, each.lock_storage)


def _set_up(made: Thing, setup: Setup) -> None:
    made.locks.replace(setup.locks)
    made.tags.batch_add(*setup.tags)
    made.attributes.batch_add(*map(msgspec.structs.astuple, setup.attributes))
