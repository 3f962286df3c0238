"""Narrates the course of an encounter under any rules: its start, turns, goes, undo and end."""

from ....game.core import schedule_events as events
from ....game.core.event import Who
from ....game.text.names import listing
from ...output.messages import Block, Detail, Heading, Message
from ..maps.events import in_a_prompt
from ..narrator import Reader, abridges, names_of, narrates, quoted, told
from ..passage import Clause
from ..sheet import harm_words
from .encounter import duration, moment

_FREE = {"prone": "dives", "drop": "drops something", "flinch": "flinches", "shout": "shouts"}
_OFFERED = 5  # attacks named in a prompt
_HINT = "+enc shows the order, and +why the sums behind a roll."
_UNPROMPTED = dict.fromkeys(("choices", "targets", "attacks", "bearings"))


@narrates(events.Started)
def _started(event: events.Started, reader: Reader) -> Message:
    idle = event.bystanders or ()
    who = names_of([each for each in event.combatants if each not in idle])
    hint = Detail(_HINT) if reader.prompting else None
    if event.sides:
        pairs = [p for p in zip(event.combatants, event.sides, strict=True) if p[0] not in idle]
        sides = ([w for w, side in pairs if side == each] for each in {s: 0 for _, s in pairs})
        who = " against ".join(map(names_of, sides)) or "no sides"
        if event.free_for_all:
            who = f"{names_of([w for w, _ in pairs])}, each for themself"
    if idle:
        who = f"{who or 'no sides'}, with {names_of(idle)} standing by"
    if event.ambush and not event.sides:  # a player's list may hold only the victims
        return told("started", event, f"An ambush begins. In the encounter: {who}.", hint)
    line = f"{'An ambush' if event.ambush else 'An encounter'} begins: {who}."
    return told("started", event, line, hint)


@narrates(events.Ended)
def _ended(event: events.Ended, reader: Reader) -> Message:
    return told("ended", event, f"The encounter ends in {reader.terms.turn} {event.turn}.")


@narrates(events.Joined)
def _joined(event: events.Joined, reader: Reader) -> Message:
    return told("joined", event, f"{event.who.name} joins the encounter.")


@narrates(events.Left)
def _left(event: events.Left, reader: Reader) -> Message:
    return told("left", event, f"{event.who.name} leaves the encounter.")


@narrates(events.TurnBegan)
def _turn(event: events.TurnBegan, reader: Reader) -> Message:
    return told("turn", event, Heading(f"{reader.terms.turn} {event.turn}"))


@narrates(events.Up)
def _up(event: events.Up, reader: Reader) -> Message | None:
    name, viewer = event.who.name, reader.viewer
    yours = event.who.id in viewer.plays
    driving = yours or bool(event.npc)
    if event.again and not driving:
        return None
    when = moment(reader.terms, event.tick, event.kind)
    line = f"{name} is still up." if event.again else f"{name} is up."
    line = f"{when}: {line}" if when and not event.again else line
    if not (driving and event.choices):
        return _prompt(event, reader, line, yours=False, **_UNPROMPTED)
    first = (*(event.targets or ()), "<name>")[0]
    # On a map, nobody can attack someone whose place they do not know.
    blind = bool(event.targets and event.bearings and not event.bearings.distances)
    usable = [choice for choice in event.choices if not (blind and choice == "+attack <name>")]
    choices = listing([choice.replace("<name>", first) for choice in usable], "or")
    call = f"Your {reader.terms.go}" if yours else "For them"
    if yours and event.npc and not viewer.referee:  # one that is lent to a player
        call = f"For them, after +as {name}="
    kit = Detail(f"Also +attack {first}{_either(event.attacks)}.") if event.attacks else None
    kit = Detail("No target is in sight.") if blind else kit
    where, fields = in_a_prompt(event.bearings) if event.bearings else (None, {})
    offer = Detail(f"{call}: {choices}.")
    return _prompt(event, reader, line, where, offer, kit, yours=True, bearings=None, **fields)


def _prompt(event: events.Up, reader: Reader, *blocks: Block | None, **fields: object) -> Message:
    if reader.words_only:  # of the JSON, a referee's suggestion still needs to know who is up
        return Message("up", list(filter(None, blocks)), {"who": event.who.name})
    return told("up", event, *blocks, **fields)


def _either(attacks: tuple[str, ...]) -> str:
    more = ["others on the +sheet"] if len(attacks) > _OFFERED else []
    return listing([*(f"={name}" for name in attacks[:_OFFERED]), *more], "or")


@narrates(events.Passed)
def _passed(event: events.Passed, reader: Reader) -> Message:
    name, go = event.who.name, reader.terms.go
    lines = {
        "done": f"{name} is done.",
        "skipped": f"The referee ends the {go} of {name}.",
        "time": f"Time is up for {name}.",
    }
    return told("passed", event, lines[event.why])


@narrates(events.Acted)
def _acted(event: events.Acted, reader: Reader) -> Message:
    return told(
        "act", event, f"{event.who.name} acts: {quoted(event.text)}", text=None, what=event.text
    )


@narrates(events.FreeActed)
def _free(event: events.FreeActed, reader: Reader) -> Message:
    line = f"{event.who.name} {_FREE[event.kind]}{f': {quoted(event.text)}' if event.text else '.'}"
    return told("free", event, line, text=None, what=event.text)


@abridges(events.FreeActed)
def _free_clause(event: events.FreeActed, reader: Reader) -> Clause | None:
    return None if event.text else Clause(who=event.who, does=_FREE[event.kind])


@narrates(events.Stalled)
def _stalled(event: events.Stalled, reader: Reader) -> Message:
    terms = reader.terms
    line = f"No person had a {terms.go} last {terms.turn}, so automatic play stops."
    line = "Automatic play waits, at the start of the fight." if event.undone else line
    return told("stalled", event, f"{line} Type +enc/next to go on.")


def _victory(standing: tuple[Who, ...]) -> str:
    wins = "wins" if len(standing) == 1 else "win"
    return f"{names_of(standing)} {wins} the fight" if standing else "Nobody wins the fight"


def _how_to_end(event: events.Decided | events.Won, reader: Reader) -> Detail | None:
    open_yet = reader.prompting and reader.viewer.referee and not event.final
    return Detail("+enc/end ends it.") if open_yet else None


@narrates(events.Decided)
def _decided(event: events.Decided, reader: Reader) -> Message:
    line = f"{_victory(event.standing)}: {'no foe' if event.standing else 'none'} is left standing."
    return told("decided", event, line, _how_to_end(event, reader), announced=None)


@narrates(events.Won)
def _won(event: events.Won, reader: Reader) -> Message:
    beaten = "no foe" if event.standing else "none"
    line = f"{_victory(event.standing)}: {beaten} in sight is left standing."
    unseen = event.unseen or ()
    secret = Detail(f"So the players are told. Hidden, and still up: {names_of(unseen)}.")
    return told(
        "decided",
        event,
        line,
        secret if unseen else None,
        None if event.opposed else _how_to_end(event, reader),
        decided=not event.opposed,
        standing=(*event.standing, *unseen),
        unseen=None,
        opposed=None,
    )


@narrates(events.Paused)
def _paused(event: events.Paused, reader: Reader) -> Message:
    return told("paused", event, f"The encounter {'is paused' if event.paused else 'goes on'}.")


@narrates(events.TimerSet)
def _timer(event: events.TimerSet, reader: Reader) -> Message:
    if not event.seconds:
        return told("timer", event, "The timer is off.")
    return told("timer", event, f"Each {reader.terms.go} now has {duration(event.seconds)}.")


@narrates(events.HazardChanged)
def _hazard(event: events.HazardChanged, reader: Reader) -> Message:
    line = f"A hazard {'threatens everyone' if event.began else 'has ended'}: {event.name}."
    harm = Detail(harm_words(event.effect, reader)) if event.effect else None
    return told("hazard", event, line, harm, effect=None)
