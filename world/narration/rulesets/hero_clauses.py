"""Abridges HERO's attacks and their results to the clauses of a passage."""

from msgspec.structs import replace

from ....game.hero import events
from ....game.text.names import listing
from ..conditions import condition_word
from ..narrator import Reader, abridges, faces, in_full, plural
from ..passage import NO_LONGER, Clause
from .hero_attacks import (
    circumstances,
    damage_dice,
    damage_taken,
    drift_words,
    effect_words,
    swing_sums,
)

_HOW = {
    "natural": "a natural {roll}",
    "overruled": "as the referee ruled",
    "covered": "the target was covered",
    "dived": "but the target has dived clear",
    "fled": "but the target has fled",
    "deflected": "but it is deflected",
    "blocked": "but it is blocked",
}


def _roll(event: events.Swing) -> str:
    """Words the roll to hit, in the terms of the realm's version."""
    dice, roll = faces(event.dice), sum(event.dice)
    if event.total is not None:
        text = f"rolls {dice} for {event.total}"
    elif event.hits_dcv is not None:
        text = f"{dice} hits {'DMCV' if event.mental else 'DCV'} {event.hits_dcv}"
    else:
        text = f"{'' if event.need is None else f'needs {event.need}-, '}rolls {dice} for {roll}"
    return ", ".join(filter(None, (text, _HOW.get(event.how, "").format(roll=roll))))


def swing_clause(event: events.Swing, whom: str, with_sums: bool = True) -> Clause:
    verb = {True: "hits", False: "misses", None: "attacks"}[event.hit]
    times = f", {event.hits} times" if event.hits > 1 else ""
    using = f" with {event.name}" if event.name not in ("", "Strike") else ""
    typed = circumstances(event)
    how = "; ".join(filter(None, (", ".join(typed), _roll(event))))
    return Clause(
        who=event.attacker,
        opening=f"{event.attacker.name} {verb} {whom}{using}{times} ({how})",
        sums=tuple(filter(None, [swing_sums(event)])) if with_sums else (),
        practice=event.practice,
        loaded=event.loaded,
    )


@abridges(events.AttackRolled)
def _attack(event: events.AttackRolled, reader: Reader) -> Clause:
    clause = swing_clause(event, event.target.name, with_sums=not reader.words_only)
    return replace(clause, targets=(event.target,))


@abridges(events.AreaAttacked)
def _area(event: events.AreaAttacked, reader: Reader) -> Clause:
    named = f"the area around {listing([target.name for target in event.targets])}"
    if not event.hit:
        return replace(swing_clause(event, named), note=drift_words(event))
    several = len(event.targets) > 1  # each has a line below
    return replace(swing_clause(event, "the area" if several else named), targets=event.targets)


@abridges(events.Parried)
def _parried(event: events.Parried, reader: Reader) -> Clause:
    outcome = "success" if event.success else "failure"
    return Clause(
        who=event.who,
        opening=f"{event.who.name} rolls {faces(event.dice)} for {event.name}: {outcome}",
        sums=in_full(event, reader)[1:],
        loaded=event.loaded,
    )


@abridges(events.DamageDealt)
def _damage(event: events.DamageDealt, reader: Reader) -> Clause:
    where = f" to the {event.location}" if event.location else ""
    known = event.stun_taken is not None
    spot = f"The location roll is {faces(event.location_dice)}." if event.location_dice else ""
    rolls = f"{event.rolled}{'k' * event.killing} rolls {faces(event.dice)}"
    sums = () if reader.words_only else (spot, f"{damage_dice(event)}.", damage_taken(event))
    return Clause(
        who=event.target,
        roll=f"{event.stun} STUN, {event.body} BODY{where}",
        faces=rolls + ("" if event.multiplier is None else f" (STUN x{event.multiplier})"),
        cause=f" from {event.cause}" if event.cause else "",
        verb="takes" if event.applied else "would take",
        taken={"STUN": event.stun_taken or 0, "BODY": event.body_taken or 0} if known else None,
        now=event.now or {},
        sums=tuple(filter(None, sums)),
        loaded=event.loaded,
    )


@abridges(events.EffectRolled)
def _effect(event: events.EffectRolled, reader: Reader) -> Clause:
    what, public, private = effect_words(event)
    rolls = f"{event.rolled} rolls {faces(event.dice)}"
    # How far a mental power reaches differs from one mind to the next.
    amount, comma, reach = public.partition(", which ")
    return Clause(
        who=event.target,
        roll=f"{what} {amount}",
        faces=rolls,
        note=" ".join(
            f"{sentence}."
            for sentence in (
                comma and f"For {event.target.name}, that {reach}",
                event.amount is not None and private,
            )
            if sentence
        ),
        sums=(f"{rolls} for {amount}.",),
        loaded=event.loaded,
        trailing=True,
    )


@abridges(events.KnockedBack)
def _knockback(event: events.KnockedBack, reader: Reader) -> Clause:
    moved = "knocked down" if event.metres == 0 else f"knocked back {event.distance}"
    flown = event.on_a_map and event.metres
    return Clause(
        who=event.target,
        does=f"is {moved}" if flown else "",  # so that it comes before what they hit
        states=() if event.metres is None or flown else (moved,),
        implies=frozenset(() if event.metres is None else ("prone",)),
        sums=(" ".join(in_full(event, reader)),),
        loaded=event.loaded,
        trailing=True,
    )


@abridges(events.Contested)
def _contested(event: events.Contested, reader: Reader) -> Clause:
    won = event.body > event.other_body
    return Clause(
        who=event.who,
        does=f"{'wins' if won else 'loses'} STR against STR, {event.body} to {event.other_body}",
        sums=in_full(event, reader),
        loaded=event.loaded,
        trailing=True,
    )


@abridges(events.Burned)
def _burned(event: events.Burned, reader: Reader) -> Clause:
    now = f" (now {event.now['STUN']})" if event.now else ""
    return Clause(
        who=event.who,
        does=f"burns {event.stun} STUN{now} for want of END",
        sums=in_full(event, reader),
        loaded=event.loaded,
        trailing=True,
    )


@abridges(events.Exerted)
def _exerted(event: events.Exerted, reader: Reader) -> Clause:
    left = [f"{event.left} END"] if event.end else []
    left += [] if event.charges is None else [plural(event.charges, "charge")]
    return Clause(
        who=event.who,
        aside=f"{event.who.name} has {listing(left)} left.",
        sums=() if reader.words_only else in_full(event, reader),
        trailing=True,
    )


@abridges(events.Befell)
def _befell(event: events.Befell, reader: Reader) -> Clause:
    who, [sentence] = event.who, in_full(event, reader)
    rest = sentence.removeprefix(f"{who.name} ").removesuffix(".")
    if not sentence.startswith(f"{who.name} ") or {":", ","} & set(rest):
        return Clause(who=who, note=sentence)
    if rest.startswith("is "):
        return Clause(who=who, states=(rest.removeprefix("is "),))
    over = [NO_LONGER + condition_word("stunned")] * (event.what == "recovers from Stunned")
    return Clause(who=who, does=rest, implies=frozenset(over))


@abridges(events.HaymakerSpoiled)
def _spoiled(event: events.HaymakerSpoiled, reader: Reader) -> Clause:
    return Clause(who=event.who, note=" ".join(in_full(event, reader)), trailing=True)
