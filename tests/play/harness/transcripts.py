"""Plays the manual's `transcript` blocks on a real server.

    ```transcript
    Ref> +dice/load 6 6 3
    Ada> +roll 3d6+8
    Ada rolls 3d6+8 and gets 6 6 3 ... 23.
    Bo sees:
    Ada rolls 3d6+8
    Bo does not see:
    a secret
    (the server reloads)
    ```

`Name>` types a line. `Ref` is the referee, `admin` is the admin (who starts outside the realm),
and everyone else named is a player. All start in the first room of a new realm. The lines below
must appear, in order, in what the typist saw; `Bo sees:` turns to what Bo saw of the same command.
Spacing and line breaks do not matter, other output may come between lines, and `...` skips text.
An error reply is not noticed unless lines are expected, so show at least a little of each reply.

Other steps: `(Bo disconnects)`, `(Bo reconnects)`; `(Bo signs up)` makes a newcomer who is in no
realm. A block that opens with ```transcript continued carries on from the one before it.
"""

import re
from dataclasses import dataclass, field

BLOCK = re.compile(r"^ *```transcript( continued)? *\n(.*?)^ *```", re.MULTILINE | re.DOTALL)
NAME = r"(?P<who>[A-Za-z][\w-]*)"
STEPS = {
    "types": re.compile(rf"{NAME}>(?: (?P<line>.*))?"),
    "sees": re.compile(rf"{NAME} sees:"),
    "misses": re.compile(rf"{NAME} does not see:"),
    "disconnects": re.compile(rf"\({NAME} disconnects\)"),
    "reconnects": re.compile(rf"\({NAME} reconnects\)"),
    "signs up": re.compile(rf"\({NAME} signs up\)"),
    "reloads": re.compile(r"\(the server reloads\)"),
}


@dataclass
class Step:
    place: str
    kind: str
    who: str | None = None
    line: str | None = None
    expected: list[str] = field(default_factory=list)


def parse(text, page):
    """A page's transcripts, each a list of steps."""
    transcripts = []
    for block in BLOCK.finditer(text):
        if not (block[1] and transcripts):
            transcripts.append([])
        steps = transcripts[-1]
        first = text.count("\n", 0, block.start(2)) + 1
        for number, line in enumerate(map(str.strip, block[2].splitlines()), first):
            for kind, pattern in STEPS.items():
                if match := pattern.fullmatch(line):
                    steps.append(Step(f"{page}:{number}", kind, **match.groupdict()))
                    break
            else:
                if line:
                    assert steps, f"{page}:{number}: a transcript starts with a line like Ada> look"
                    steps[-1].expected.append(line)
    return transcripts


def first_missing(expected, seen):
    """The first of these lines that is not in `seen` after the one before it."""
    position = 0
    for line in expected:
        for piece in filter(None, map(str.strip, line.split("..."))):
            words = r"\s+".join(map(re.escape, piece.split()))
            # "a result of 2" must not pass for "a result of 23".
            before = r"(?<!\w)" if piece[0].isalnum() else ""
            after = r"(?!\w)" if piece[-1].isalnum() else ""
            if not (match := re.compile(before + words + after).search(seen, position)):
                return line
            position = match.end()
    return None


def play(steps, realm):
    game = realm.game
    newcomers = {step.who for step in steps if step.kind == "signs up"}
    names = dict.fromkeys(step.who for step in steps if step.who and step.who not in newcomers)
    people = {name: game.admin if name == "admin" else realm.player(name) for name in names}
    seen = {}
    for step in steps:
        if step.kind not in ("sees", "misses"):
            for person in people.values():
                if person.connected:
                    person.read()
            seen = {step.who: _act(step, game, people)}
        elif step.who not in seen:
            seen[step.who] = people[step.who].read()
        _check(step, seen[step.who])


def _act(step, game, people):
    match step.kind:
        case "types":
            return people[step.who].send(step.line or "")
        case "reconnects":
            return people[step.who].reconnect()
        case "signs up":
            people[step.who] = game.player(step.who)
            return people[step.who].welcome
        case "disconnects":
            people[step.who].drop()
        case "reloads":
            game.reload()
    return ""


def _check(step, seen):
    if step.kind == "misses":
        for line in step.expected:
            assert first_missing([line], seen), f"{step.place}: {step.who} saw {line!r} in:\n{seen}"
        return
    unknown = re.search(r"^Command '.*' is not available", seen, re.MULTILINE)
    assert step.expected or not unknown, f"{step.place}: {seen}"
    missing = first_missing(step.expected, seen)
    assert not missing, f"{step.place}: {step.who} did not see {missing!r} in:\n{seen}"
