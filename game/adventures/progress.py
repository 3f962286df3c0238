"""How far one party has come in its copy of an adventure."""

from collections.abc import Mapping
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from .script import Path, Reward, Script, Step


class Bout(StrEnum):
    """How the encounter of the present step stands."""

    DUE = "due"
    ON = "on"
    WON = "won"
    LOST = "lost"
    RETRY = "retry"  # the party has been told of its defeat, and may try again


class Progress(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """It is stored, so give a new field a default."""

    room: str = ""  # where the party is
    paths: dict[str, Path] = {}  # the next step of each scene that has begun
    opened: dict[str, tuple[str, ...]] = {}  # exits, by room
    bout: Bout = Bout.DUE
    allies: tuple[int, ...] = ()  # the NPCs on the party's side in that encounter
    story: str = ""  # what was last told, for whoever comes back
    ended: bool = False
    rewards: tuple[Reward, ...] = ()
    paid: dict[int, int] = {}  # by character, how many of those have given their XP
    equipped: dict[int, int] = {}  # and their powers, which go with a change of hero
    learned: dict[int, tuple[str, ...]] = {}  # lessons, by character
    joined: tuple[int, ...] = ()  # the accounts that have come. Other members are only invited
    last_out: int | None = None  # the account that quit it last, and left it empty

    @property
    def path(self) -> Path:
        return self.paths.get(self.room, (0,))

    def step(self, script: Script) -> Step | None:
        """Gives what is to happen next, or None if the scene is played out."""
        return None if self.ended else script.step_at(self.room, self.path)

    def past_step(self, script: Script, branch: str = "") -> "Progress":
        """Gives the progress once the present step is done."""
        paths = self.paths | {self.room: script.onward(self.room, self.path, branch)}
        return replace(self, paths=paths, bout=Bout.DUE, allies=())

    def is_open(self, script: Script, way: str) -> bool:
        """Whether an exit of the party's room may be taken, once the scene is played out."""
        return way not in script.gates(self.room) or way in self.opened.get(self.room, ())

    def with_rooms_renamed(self, rooms: Mapping[str, str]) -> "Progress":
        """Gives the same progress, in rooms that have new names."""
        paths = {rooms.get(room, room): path for room, path in self.paths.items()}
        opened = {rooms.get(room, room): ways for room, ways in self.opened.items()}
        return replace(self, room=rooms.get(self.room, self.room), paths=paths, opened=opened)

    def with_exits_renamed(self, room: str, exits: Mapping[str, str]) -> "Progress":
        """Gives the same progress, with a room's opened exits under their new names."""
        ways = tuple(exits.get(way, way) for way in self.opened.get(room, ()))
        return replace(self, opened=self.opened | {room: ways}) if ways else self
