"""Undo and redo of a fight's commands, and overrule: an attack played again as ruled."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import Self

import msgspec
from msgspec.structs import astuple, replace

from .. import pauses
from ..core import mentions
from ..core.event import SPECTATOR, Audience, Event, Viewer, Who
from ..core.intents import End, Verdict
from ..core.play import Play
from ..core.ruleset.interfaces import Characteristics
from ..core.schedule_events import Stalled
from ..core.sheet import Sheet
from ..core.state import Encounter
from ..kernel import intent_called
from ..moves import flow
from ..moves.edits import read_amounts
from ..refusal import Refusal
from ..rolling.dice import Dice
from ..rulesets import rules_of
from ..text.names import some_of
from . import changes, clashes, conservation, ordered, pictures, places
from .patches import Conflict, Patch, revert
from .steps import Step, between, run


class Undone(Event, tag="Undone", frozen=True):
    """A command was taken back."""

    who: Who | None
    command: str | None
    seen: bool  # the table saw something of it
    in_the_open: bool = True  # they saw the command itself, and not only what it set off
    witnesses: tuple[int, ...] | None = None  # those who saw the command, though onlookers did not

    def audience(self) -> Audience:
        return "table" if self.seen else "owner"

    def named(self) -> set[int]:
        return super().named().union(self.witnesses or ())

    def seen_by(self, viewer: Viewer) -> Self | None:
        if self.witnesses:
            told = replace(self, witnesses=None)
            if not viewer.plays.isdisjoint(self.witnesses):
                told = replace(told, seen=True, in_the_open=True)
            return told.seen_by(viewer)
        secret = self.who and (not viewer.sees(self.who) or not self.in_the_open)
        if self.seen and secret and self.who and not viewer.knows(self.who.id):
            return replace(self, who=None, command=None)
        return super().seen_by(viewer)


class Redone(Undone, tag="Redone", frozen=True):
    """A command that was taken back stands again."""


class Overruled(Event, tag="Overruled", frozen=True):
    ANONYMOUS = ("attacker",)
    PRIVATE = {"referees": ("later",)}
    attacker: Who
    targets: tuple[Who, ...]
    hit: bool
    taken: dict[str, int] | None = None
    why: str = ""
    later: tuple[str, ...] | None = None  # the commands since, which go with it


class Objected(Event, tag="Objected", frozen=True):
    """A player asks the referee for an undo."""

    who: Who
    why: str = ""


def characters_in(steps: Iterable[Step]) -> list[int]:
    """Lists those whose sheets are needed to take these steps back, beyond today's combatants."""
    found: list[int | str] = []
    for step in steps:
        if step.picture and not step.patches:
            found += (*step.picture.sheets, *step.picture.schedule.combatants)
        for patch in step.patches:
            match patch.path:
                case ("sheets", who, *_) | ("schedule", "combatants", who, *_):
                    found.append(who)
                case ("schedule", "combatants"):
                    found += patch.before
    return list(dict.fromkeys(map(int, found)))


def _rewind(state: Encounter, steps: Sequence[Step]) -> Encounter:
    """Takes steps back, or refuses if that would overwrite what has been changed since."""
    now, sheets = state, rules_of(state.scene).sheets
    since = deque[Patch]()
    try:
        for step in reversed(steps):
            if step.picture and not step.patches:  # its patches depend on the state it led to
                state = revert(state, since, conservation.moves_gear)
                events = None if step.rewinds else step.events
                since = deque(pictures.as_patches(state, step.picture, events))
            else:
                since.extendleft(reversed(step.patches))
        pauses.point()
        patches = ordered.unless_superseded(state, list(since))
        state = revert(places.as_last_left(state, patches), patches, conservation.moves_gear)
        state = places.of_those_at_hand(state)
        conservation.require_no_remnants(now, state)
    except Conflict as conflict:
        raise _overwrites(changes.in_the_way(state, conflict.paths, sheets)) from None
    if (rules := state.schedule.rules) not in ("", state.scene.options["rules"]):
        raise Refusal("rule", f"That fight had other rules. Type +realm/set rules={rules} first.")
    for who, sheet in state.sheets.items():
        if sheet is not now.sheets[who]:
            _require_no_clash(now.sheets[who], sheet, sheets)
    for who in state.schedule.combatants:
        if state.sheets[who].gone:  # it was destroyed after it left the fight
            state = state.with_sheet(who, gone=False)
    return state


def _overwrites(later: str) -> Refusal:
    return Refusal(
        "rule",
        f"That would overwrite a later change to {later}. Nothing has changed. "
        "Take the later change back first: see +sheet/history and +sheet/revert.",
    )


def _require_no_clash(now: Sheet, wanted: Sheet, rules: Characteristics) -> None:
    if later := clashes.namesakes(now, wanted):
        raise _overwrites(f"{some_of(later)} on the sheet of {now.name}")
    clashes.require_room(now, wanted)
    if clashes.overfills(now, wanted, rules):
        raise Refusal(
            "rule",
            f"That would have more of {now.name}'s powers on than fit. Nothing has "
            f"changed. Take the later change back first: see +sheet/history {now.name}.",
        )


def _undone(steps: Sequence[Step]) -> Undone:
    audible = [e for step in steps for e in step.events if e.audience() != "nobody"]
    seen = (event.seen_by(SPECTATOR) is not None for event in audible)
    in_the_open = next(seen, False)
    if audible and all(event.audience() == "referees" for event in audible):
        return Undone(None, steps[0].command, seen=False)  # a secret even from its subject
    undone = Undone(steps[0].subject, steps[0].command, in_the_open or any(seen), in_the_open)
    if in_the_open or not audible:
        return undone
    return replace(undone, witnesses=_witnesses(audible[0]) or None)


def _witnesses(event: Event) -> tuple[int, ...]:
    """Lists those who were told of something unseen, by senses that an onlooker lacks."""
    named = mentions.within([getattr(event, field) for field in event.NAMING], Who)
    keen = {other for who in named if who.unseen for other in who.unseen.but_seen_by}
    return tuple(who for who in sorted(keen) if event.seen_by(Viewer(frozenset({who}))))


def _joined(commands: Sequence[Sequence[Step]]) -> list[list[Step]]:
    """Joins each answer to the command that declared its attack."""
    joined: list[list[Step]] = []
    for steps in commands:
        declaring = next((each for each in reversed(joined) if not each[0].amid), None)
        if steps[0].answers and declaring:
            declaring += steps
        else:
            joined.append(list(steps))
    return joined


def _announced(before: Encounter, play: Play, told: Sequence[Undone]) -> tuple[Encounter, Step]:
    """Says who is up now, unless that would show that something secret was taken back."""
    up = play.schedule.up
    noticed = any(each.seen or each.witnesses for each in told)
    if (noticed and play.schedule.asked) or (up is not None and (play.sheet(up).hidden or noticed)):
        flow.announce(play)
    return play.state, between(before, play.state, (*told, *play.events))


def undo(
    state: Encounter, commands: Sequence[Sequence[Step]], dice: Dice, halt: bool = False
) -> tuple[Encounter, Step]:
    """Takes back the latest commands, given oldest first. `redo` takes the step that this gives.

    With `halt` the oldest is only automatic goes, which must not just happen again.
    """
    back = _rewind(state, [step for steps in commands for step in steps])
    play = Play(back, rules_of(back.scene), dice)
    if halt:
        play.emit(Stalled(undone=True))
    ordered.keep_for_next_go(play)
    return _announced(state, play, [*pauses.between(map(_undone, reversed(_joined(commands))))])


def redo(state: Encounter, undone: Step, dice: Dice) -> tuple[Encounter, Step]:
    """Puts back all that an undo took, as it was. No die is rolled."""
    again = _rewind(state, [undone])
    told = [Redone(*astuple(e)) for e in reversed(undone.events) if type(e) is Undone]
    return _announced(state, Play(again, rules_of(again.scene), dice), told)


def read_verdict(state: Encounter, words: str) -> Verdict:
    """Reads the outcome that a referee typed: hit, miss, or the damage taken."""
    if words.lower() in ("hit", "miss"):
        return Verdict(hit=words.lower() == "hit")
    pools = rules_of(state.scene).sheets.pools
    if not any(letter.isdigit() for letter in words):
        raise Refusal("usage", f"Give the outcome: +overrule hit, miss, or {pools[0]} 5.")
    return Verdict(hit=True, taken=read_amounts(words, pools))


def overrule(
    state: Encounter, since: Sequence[Step], verdict: Verdict, why: str, dice: Dice
) -> tuple[Encounter, list[Step]]:
    """Takes back an attack and all since, and plays it again with its dice and the verdict.

    `since` is that attack and every step after it. Going back is a step of its own, so that
    the overruling can be undone or overruled in turn.
    """
    attack = since[0].attack
    assert attack is not None
    later = tuple(step.command for step in since[1:] if step.command)
    if End.COMMAND in later:
        raise Refusal("rule", "That attack's fight has been ended. To reopen it, type +undo.")
    before = _rewind(state, since)
    attacker, *targets = (Who.of(before, who) for who in attack.characters())
    struck = tuple(target.perceived_by(attacker.id) for target in targets)
    told = Overruled(attacker, struck, verdict.hit, verdict.taken, why, later or None)
    back = between(state, before, (told,), command="+overrule", rewinds=True)
    dice.again = list(since[0].throws)
    attack = replace(attack, verdict=verdict)
    if occasion := since[0].occasion:  # it landed late: whatever set it off is played again too
        kind, fields = occasion
        intent = msgspec.convert(fields, intent_called(before, kind))
        after, steps = run(before, intent, dice, ruled=attack)
    else:
        after, steps = run(before, attack, dice)
    return after, [back, *steps]
