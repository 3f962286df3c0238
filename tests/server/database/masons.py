"""People who build without a pause, for the crash test, and what must be true after a kill."""

from itertools import count

BATCH = 5  # NPCs at a time
IMPORTED = 25  # rooms in a row, each with a thing and an NPC

# Inside the server: each object and realm since the given ones that lacks a part of itself.
_HALF_MADE = """
    from evennia_hsr.world.models.play import SheetRow
    from evennia_hsr.world.models.realms import Place, Realm

    result = [r.key for r in Realm.objects.filter(id__gt={realm}, first_room=None)]
    for found in evennia.ObjectDB.objects.filter(id__gt={thing}):
        kind = type(found).__name__
        if kind == "HsrNPC":
            row = SheetRow.objects.filter(character=found.id).first()
            whole = row and row.gone == (found.location is None)
        elif kind == "HsrRoom":
            whole = Place.objects.filter(room=found.id).exists()
        elif found.destination:
            whole = found.location in [way.destination for way in found.destination.exits]
        else:
            whole = found.location or "character" in found._content_types
        if not whole:
            result.append(f"{{kind}} {{found.key}}")
"""
_NEWEST = """
    from evennia_hsr.world.models.realms import Realm

    realm, thing = (table.objects.latest("id").id for table in (Realm, evennia.ObjectDB))
    result = {"realm": realm, "thing": thing}
"""
_CENSUS = """
    from evennia_hsr.world.models.realms import Realm
    from evennia_hsr.world.realms import objects

    rooms = objects.rooms_of(Realm.objects.get(key={key!r}))
    result = {{room.key: sorted(each.key for each in room.contents) for room in rooms}}
"""
_EXISTS = """
    from evennia_hsr.world.models.realms import Realm

    result = Realm.objects.filter(key={key!r}).exists()
"""
_IMPORTING = """
    from evennia_hsr.world.models.building import UnfinishedImport

    result = UnfinishedImport.objects.exists()
"""


def newest(game):
    return game.python(_NEWEST)


def half_made(game, since):
    return game.python(_HALF_MADE.format(**since))


def census(game, key):
    """The names of what is in each room of a realm."""
    return game.python(_CENSUS.format(key=key))


class Mason:
    """A referee who goes round and round the building commands, and starts `+solo` afresh."""

    # A line, words that only its reply has, and whether there is then a vault, a safe, thugs.
    ROUND = (
        ("+build/room Vault=down", "You build", (True, False, False)),
        ("+build/thing safe=Iron.", "You put", (True, True, False)),
        (f"+npc/many {BATCH} thug", "You make", (True, True, True)),
        ("+build/destroy/confirm Vault", "You destroy", (False, True, True)),
        ("+build/undo", "You undo destroying", (True, True, True)),
        ("+npc/destroy thug*", f"thug {BATCH} is destroyed", (True, True, False)),
        ("+build/undo", "You undo building the thing", (True, False, False)),
        ("+build/undo", "You undo building the room", (False, False, False)),
    )

    def __init__(self, game, name):
        self.game, self.realm, self.told = game, game.realm(referee=name), 0
        self.soloist = game.player(f"Lone{name}")

    def build(self, killed):
        client = self.realm.referee
        for step in count():
            line, reply, _ = self.ROUND[step % len(self.ROUND)]
            client.write(line)
            if step % 3 == 2:
                self.soloist.write("+solo")
            while not client.has_heard(reply, step // len(self.ROUND) + 1):
                if killed.is_set():
                    return
            self.told += 1

    def check(self):
        """The realm is as after the last command that was answered, or as after the next."""
        stages = (self.ROUND[step % len(self.ROUND)][2] for step in (self.told - 1, self.told))
        found = {
            room: sorted(name.split()[0] for name in names)
            for room, names in census(self.game, self.realm.id).items()
        }
        assert found in [self._holding(*stage) for stage in stages]
        for client in (self.realm.referee, self.soloist):
            client.drop()

    def _holding(self, vault, safe, thugs):
        here = [self.realm.referee.name, *["down"] * vault, *["safe"] * safe]
        rooms = {self.realm.title: sorted(here + ["thug"] * BATCH * thugs)}
        return rooms | ({"Vault": ["up"]} if vault else {})


class Import:
    """A new realm from a file that takes many transactions to build."""

    def __init__(self, game, key):
        self.game, self.key = game, key

    def begin(self):
        rooms = "".join(
            f"  R{n}: {{things: {{urn: Old.}}, npcs: [name: rat{n}], exits: {{"
            + ", ".join(f"{way}: R{to}" for way, to in self._exits(n).items())
            + "}}\n"
            for n in range(IMPORTED)
        )
        text = f"format: realm\nversion: 1\nid: {self.key}\ntitle: Row\nrooms:\n{rooms}"
        self.game.python(
            f"from evennia_hsr.world.building import realm_files; realm_files.load({text.encode()})"
        )

    @property
    def begun(self):
        return self.game.python(_EXISTS.format(key=self.key))

    @property
    def unfinished(self):
        return self.game.python(_IMPORTING)

    def check(self):
        wanted = {f"R{n}": sorted([*self._exits(n), "urn", f"rat{n}"]) for n in range(IMPORTED)}
        assert census(self.game, self.key) == wanted

    def _exits(self, n):
        return {way: to for way, to in (("east", n + 1), ("west", n - 1)) if 0 <= to < IMPORTED}
