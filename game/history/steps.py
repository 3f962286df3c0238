"""Plays a command as steps: what was typed, then each automatic go, each with its patches."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import msgspec
from msgspec import Struct

from .. import pauses
from ..core.career import PAPERWORK
from ..core.event import Event, Who
from ..core.intents import Attack, Deed, Done, Intent, Next, TimeUp
from ..core.play import Play
from ..core.ruleset.outlook import next_move
from ..core.sheet import SMART
from ..core.state import Encounter
from ..kernel import played
from ..moves.orders import LeaveOrders
from ..reactions.intents import Resolve
from ..refusal import Refusal
from ..rolling.dice import Dice, Misloaded, Throw
from ..rulesets import rules_of
from ..tactics import deciding
from ..tactics.learning import Reasoned, take_in
from ..tactics.memory import Reason
from . import ordered
from .patches import Patch, Path, diff
from .pictures import Picture

_DEEDS_IN_A_GO = 6  # tactics that never use up the go must not hold the table for ever
_NO_PART_OF_A_FIGHT = (*PAPERWORK, "standing_answer")


class Step(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One intent: what was typed, or an automatic go that followed."""

    events: tuple[Event, ...]
    command: str = ""
    subject: Who | None = None
    patches: tuple[Patch, ...] = ()  # all that it changed in the state
    in_encounter: bool = False  # it changed an encounter, and so is for +undo to take back
    attack: Attack | None = None  # with its throws, for +overrule
    throws: tuple[Throw, ...] = ()
    occasion: tuple[str, dict[str, Any]] | None = None  # the intent in which it landed, if late
    rewinds: bool = False  # it took earlier steps back, for +overrule
    amid: bool = False  # it came between an attack's declaration and its roll
    answers: bool = False  # and was a part of that, so +undo takes them back as one
    picture: Picture | None = None  # Deprecated. Alone, it marks a step stored in format 1.


def between(before: Encounter, after: Encounter, events: Sequence[Event] = (), **told: Any) -> Step:
    """Makes the step that leads from one state to another."""
    patches = tuple(diff(before, after))
    in_encounter = (before.schedule.running or after.schedule.running) and any(
        _bears_on_fight(patch.path, after) for patch in patches
    )
    picture = Picture(before.schedule, patches=patches) if in_encounter else None
    return Step(
        events=tuple(events), patches=patches, in_encounter=in_encounter, picture=picture, **told
    )


def _bears_on_fight(path: Path, state: Encounter) -> bool:
    """Work on a draft is no part of a fight, so that it never comes between +undo and a blow."""
    if path[0] != "sheets":
        return True
    return state.fighting(int(path[1])) and not (path[2:] and path[2] in _NO_PART_OF_A_FIGHT)


def run(
    state: Encounter, intent: Intent, dice: Dice, ruled: Attack | None = None, patched: bool = True
) -> tuple[Encounter, list[Step]]:
    """Plays an intent and the automatic goes after it.

    Without `patched` a step has only its events, which is quicker where nothing will be undone.
    """
    state, step = _step(state, intent, dice, patched, ruled)
    dice.again.clear()
    state, more = carry_on(state, dice, patched)
    return state, [step, *more]


def carry_on(state: Encounter, dice: Dice, patched: bool = True) -> tuple[Encounter, list[Step]]:
    """Plays what needs no person: answered attacks, orders, automatic NPCs and the absent."""
    steps: list[Step] = []
    go_number, deeds = state.schedule.goes, 0
    while not (state.schedule.paused or state.schedule.asked):
        pauses.point()
        if state.schedule.incoming:
            state, step = _step(state, Resolve(), dice, patched)
            steps.append(step)
            continue
        if (who := state.schedule.up) is None or state.schedule.stalled:
            break
        deeds = deeds + 1 if state.schedule.goes == go_number else 1
        go_number = state.schedule.goes
        if state.orders_due:
            one = partial(_step, dice=dice, patched=patched)
            state, followed = ordered.follow(state, who, dice, one)
            steps += followed
            continue
        if state.sheets[who].auto or state.schedule.left_to_tactics:
            state, step = _automatic(state, who, dice, patched, may_act=deeds <= _DEEDS_IN_A_GO)
        elif who in state.scene.absent and state.scene.options["absent"] == "hold":
            state, step = _step(state, TimeUp(), dice, patched)
        else:
            break
        steps.append(step)
    return state, steps


def _ideas(play: Play, who: int) -> Iterator[tuple[Intent, Reason | None]]:
    """Yields what to try. Smart tactics cannot foresee every refusal, so plain ones come next."""
    if play.sheet(who).tactics == SMART or play.schedule.left_to_tactics:
        yield deciding.decide(play, who)
        yield deciding.by_plain_tactics(play, who)
        return
    try:
        yield next_move(play, who), None
    except Refusal:
        return


def _automatic(
    state: Encounter, who: int, dice: Dice, patched: bool, may_act: bool
) -> tuple[Encounter, Step]:
    play, loaded = Play(state, rules_of(state.scene), dice), dice.loaded
    for deed, reason in _ideas(play, who) if may_act else ():
        try:
            return _step(state, deed, dice, patched, reason=reason and Reasoned(who, reason))
        except Misloaded:
            raise  # the referee's slip, and no reason to pass
        except Refusal:
            dice.loaded = loaded
    return _step(state, Done(who=who), dice, patched)


def _step(
    state: Encounter,
    intent: Intent,
    dice: Dice,
    patched: bool,
    ruled: Attack | None = None,
    reason: Reasoned | None = None,
) -> tuple[Encounter, Step]:
    first = len(dice.thrown)
    play = played(state, intent, dice, ruled)
    if play.schedule.running:
        take_in(play, state)
        if reason:
            play.emit(reason)
    if not patched:
        return play.state, Step(events=tuple(play.events))
    if isinstance(intent, LeaveOrders):  # no part of the fight, or +undo would take them for a blow
        return play.state, Step(events=tuple(play.events))
    named, attack = intent.characters(), play.attack
    late = attack is not None and attack is not intent
    return play.state, between(
        state,
        play.state,
        play.events,
        command=intent.COMMAND,
        subject=Who.of(state, named[0]) if named else None,
        amid=bool(state.schedule.declared),
        answers=bool(state.schedule.declared) and isinstance(intent, Deed | Next | TimeUp),
        attack=attack,
        throws=tuple(dice.thrown[first:]) if attack else (),
        occasion=(str(intent.__struct_config__.tag), msgspec.to_builtins(intent)) if late else None,
    )
