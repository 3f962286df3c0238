"""An adventure's script: for each room, the steps that follow on entering it. It is only data."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

YES, NO = "yes", "no"
MADE, MISSED = "made", "missed"
ANSWERS = (YES, "yes and", "yes but", NO, "no and", "no but")

# Where a step is in its scene: its number, then a branch and a number for each level within.
Path = tuple[int | str, ...]


class Lesson(Struct, frozen=True, omit_defaults=True):
    """Advice that each player gets once, when its cue first comes."""

    text: str
    typed: str = ""  # how it is done by typing
    tapped: str = ""  # and in the browser


class Say(Struct, tag="say", frozen=True):
    text: str


class Open(Struct, tag="open", frozen=True):
    """Opens an exit of the room, which is shut until then."""

    exit: str


class Reward(Struct, tag="reward", frozen=True, omit_defaults=True):
    """What each hero gets, those who come later too."""

    xp: int = 0
    powers: dict[str, str] = {}  # gear among them


class Fight(Struct, tag="encounter", frozen=True, omit_defaults=True):
    """A prepared encounter. The scene goes on when it is won."""

    encounter: str
    lost: str = ""
    lessons: dict[str, Lesson] = {}  # by cue


class Ending(Struct, tag="ending", frozen=True):
    text: str


class Fork(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A step with several outcomes. After its branch, the scene goes on below it."""

    OUTCOMES: ClassVar[tuple[str, ...]] = ()
    text: str
    branches: "dict[str, tuple[Step, ...]]" = {}

    def branch_for(self, outcome: str) -> str:
        """An answer such as `yes but` falls back on `yes`."""
        return outcome if outcome in self.branches else outcome.partition(" ")[0]

    def possible(self) -> "list[tuple[Step, ...]]":
        """Lists the steps of each outcome, with none for an outcome that has no branch."""
        outcomes = self.OUTCOMES or self.branches
        return [self.branches.get(self.branch_for(outcome), ()) for outcome in outcomes]


class Trial(Fork, tag="check", frozen=True, kw_only=True):
    """Each hero makes the roll in `text`, and one success is enough."""

    OUTCOMES = (MADE, MISSED)
    target: int | None = None


class Question(Fork, tag="oracle", frozen=True, kw_only=True):
    OUTCOMES = ANSWERS


class Decision(Fork, tag="choice", frozen=True, kw_only=True):
    """The players pick a branch by its name."""


Step = Say | Open | Reward | Fight | Ending | Trial | Question | Decision
Steps = tuple[Step, ...]


class Script(Struct, frozen=True, kw_only=True, omit_defaults=True):
    scenes: dict[str, Steps]  # by room
    length: str = ""  # such as "about an hour"
    lessons: dict[str, Lesson] = {}  # by cue, for any of its fights

    def step_at(self, room: str, path: Path) -> Step | None:
        """Gives None past the end of a scene or of a branch."""
        steps: Steps = self.scenes.get(room, ())
        step: Step | None = None
        for part in path:
            if isinstance(part, int):
                step = steps[part] if part < len(steps) else None
            else:
                steps = _branch(step, part)
        return step

    def onward(self, room: str, path: Path, branch: str = "") -> Path:
        """Gives the step after this one, by way of one of its branches if that is named."""
        path = (*path, branch, 0) if branch else _next(path)
        while len(path) > 1 and self.step_at(room, path) is None:
            path = _next(path[:-2])
        return path

    def gates(self, room: str) -> set[str]:
        """Names the exits of a room that are shut until a step opens them."""
        return {step.exit for step in walk(self.scenes.get(room, ())) if isinstance(step, Open)}

    def with_rooms_renamed(self, rooms: Mapping[str, str]) -> "Script":
        """Gives the script with each scene under its room's new name."""
        return replace(self, scenes={rooms.get(room, room): s for room, s in self.scenes.items()})

    def with_exits_renamed(self, room: str, exits: Mapping[str, str]) -> "Script":
        """Gives the script with a room's steps opening its exits by their new names."""
        return replace(self, scenes=self.scenes | {room: _opening(self.scenes[room], exits)})


def _opening(steps: Steps, exits: Mapping[str, str]) -> Steps:
    def renamed(step: Step) -> Step:
        if isinstance(step, Fork):
            branches = {name: _opening(each, exits) for name, each in step.branches.items()}
            return replace(step, branches=branches)
        return Open(exits.get(step.exit, step.exit)) if isinstance(step, Open) else step

    return tuple(map(renamed, steps))


def _branch(step: Step | None, name: str) -> Steps:
    return step.branches.get(name, ()) if isinstance(step, Fork) else ()


def _next(path: Path) -> Path:
    return (*path[:-1], int(path[-1]) + 1)


def walk(steps: Steps) -> Iterator[Step]:
    """Yields these steps, and those of all their branches."""
    for step in steps:
        yield step
        for branch in step.branches.values() if isinstance(step, Fork) else ():
            yield from walk(branch)
