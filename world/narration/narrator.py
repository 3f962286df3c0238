"""Turns events into messages, and holds the phrases that narrators share.

Every event has a narrator, which makes its message: its JSON, and a sentence that stands alone. One
that is part of a hit or of a list also has an abridger, which makes its `Clause`. People then read
the passage, on the first of its messages, and the rest have no blocks.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any, TypeVar

import msgspec

from ...game import pauses
from ...game.core.event import Event, Viewer, Who
from ...game.core.ruleset.interfaces import Terms
from ...game.core.schedule_events import Ended, GoEnded
from ...game.core.secrecy import view
from ...game.core.sheet_events import ConditionsChanged, EffectEnded
from ...game.text.names import listing, some_of
from ..output.layout import in_sentences
from ..output.messages import Block, Message
from .passage import LOADED, Clause, Passage

_NAMED = 20  # characters named in one sentence
_AT_A_STRETCH = 4  # events narrated between two pauses

E = TypeVar("E", bound=Event)
_PLAIN, _LISTS = (str, int), (tuple, list)


@dataclass(frozen=True)
class Reader:
    """Who an event is narrated for: what they may know, and their rule set's words for time."""

    viewer: Viewer
    terms: Terms
    prompting: bool = False  # it is happening now, so advice on what to type is of use
    words_only: bool = False  # nobody will read the JSON or the sums, so they may be left out


Narrator = Callable[[E, Reader], Message | None]
NARRATORS: dict[type[Event], Narrator[Any]] = {}
Abridger = Callable[[E, Reader], Clause | None]
_NEVER_SILENT: set[type[Event]] = set()  # whose narrators are declared to give a Message
_IN_ITS_PASSAGE = Message("", ())  # stands for a message that nobody would read
ABRIDGERS: dict[type[Event], Abridger[Any]] = {}


def narrates(kind: type[E]) -> Callable[[Narrator[E]], Narrator[E]]:
    """Registers a function as the narrator of one type of event.

    A narrator gets the event after `view`: what the reader may not know is None.
    """

    def register(narrator: Narrator[E]) -> Narrator[E]:
        NARRATORS[kind] = narrator
        if getattr(narrator, "__annotations__", {}).get("return") is Message:
            _NEVER_SILENT.add(kind)
        return narrator

    return register


def abridges(kind: type[E]) -> Callable[[Abridger[E]], Abridger[E]]:
    """Registers a function that makes one type of event a clause. It too gets it after `view`."""

    def register(abridger: Abridger[E]) -> Abridger[E]:
        ABRIDGERS[kind] = abridger
        return abridger

    return register


class Telling(msgspec.Struct):
    """Events that are told together, by their places among those given, and their messages."""

    passage: Passage | None = None
    positions: list[int] = []
    own_messages: list[Message] = []
    tidying: bool = False  # it only clears conditions or ends effects
    silent: bool = False

    @property
    def abridged(self) -> Passage | None:
        """Its passage, if people read that and not its own messages."""
        return self.passage if self.passage and self.passage.worthwhile else None

    def messages(self) -> list[Message]:
        first, *rest = self.own_messages
        if self.silent:
            return [_reworded(message, []) for message in self.own_messages]
        if not (passage := self.abridged):
            return self.own_messages
        lead = _reworded(first, passage.blocks(), passage.sums())
        return [lead, *(_reworded(message, []) for message in rest)]

    def words(self) -> list[Message]:
        """Gives what people read of `messages`."""
        if self.silent:
            return []
        if passage := self.abridged:
            return [Message("passage", passage.blocks())]
        return self.own_messages


def _reworded(message: Message, blocks: list[Block], sums: Sequence[Block] = ()) -> Message:
    """Gives people other blocks. The JSON keeps the message's own sentence."""
    own = {"text": in_sentences(message.blocks)}
    return Message(message.type, blocks, own | message.fields, sums or message.sums)


def _tidies(event: Event) -> bool:
    cleared = isinstance(event, ConditionsChanged) and not event.gained
    return cleared or isinstance(event, EffectEnded)


def tellings(events: Iterable[Event], reader: Reader) -> list[Telling]:
    """Groups what the reader may know of these events. No passage runs past a `GoEnded`."""
    found: list[Telling] = []
    passage = None  # the one that is open
    unworded: list[tuple[Telling, Event]] = []  # worded last, if no second clause joins them
    for position, whole in enumerate(events):
        if not position % _AT_A_STRETCH:
            pauses.point()
        # A break where a hidden go ended would give it away.
        if isinstance(whole, GoEnded) and (not whole.unseen or reader.viewer.sees(whole.unseen)):
            passage = None
        if not (event := view(whole, reader.viewer)):
            continue
        kind = type(event)
        put_off = reader.words_only and kind in _NEVER_SILENT
        if not (message := _IN_ITS_PASSAGE if put_off else NARRATORS[kind](event, reader)):
            continue
        abridger = ABRIDGERS.get(kind)
        clause = abridger(event, reader) if abridger else None
        if isinstance(event, Ended):  # nobody needs to hear that the fallen are no longer Stunned
            for telling in takewhile(lambda telling: telling.tidying, reversed(found)):
                telling.silent = True
        if not (clause and passage and passage.takes(clause)):
            passage = Passage(clause) if clause and not clause.trailing else None
            found.append(Telling(passage, tidying=True))
            if put_off and not passage:
                message = NARRATORS[kind](event, reader) or message
            elif put_off and not found[-1].abridged:
                unworded.append((found[-1], event))
        telling = found[-1]
        telling.positions.append(position)
        telling.own_messages.append(message)
        telling.tidying = telling.tidying and _tidies(event)
    for telling, event in pauses.between(unworded):
        if not telling.abridged and (message := NARRATORS[type(event)](event, reader)):
            telling.own_messages = [message]
    return found


def narrate(events: Iterable[Event], reader: Reader) -> list[Message]:
    """Turns events into messages for one reader, without what they may not know."""
    worded = Telling.words if reader.words_only else Telling.messages
    return [message for telling in tellings(events, reader) for message in worded(telling)]


def _for_json(value: Any) -> Any:
    if isinstance(value, _PLAIN):
        return value
    if isinstance(value, Who):
        return value.name
    if isinstance(value, _LISTS):
        return [item if type(item) in _PLAIN else _for_json(item) for item in value]
    return msgspec.to_builtins(value)


def told(type: str, event: Event, *blocks: Block | None, **fields: Any) -> Message:
    """Makes an event's Message. Its JSON has the event's fields and `fields`, less any None."""
    values = msgspec.structs.asdict(event) | fields
    known = {
        name: value if isinstance(value, _PLAIN) else _for_json(value)
        for name, value in values.items()
        if value is not None
    }
    return Message(type, [block for block in blocks if block], known)


def in_full(event: Event, reader: Reader) -> tuple[str, ...]:
    """An event's own sentences, to serve as the sums of its clause."""
    message = NARRATORS[type(event)](event, reader)
    return tuple(in_sentences(message.blocks).replace(LOADED, "").split("\n")) if message else ()


def faces(dice: Iterable[int]) -> str:
    """Writes dice as `6 6 3`."""
    return " ".join(map(str, dice))


def loaded_mark(loaded: bool) -> str:
    """Gives the words that mark a roll with loaded dice, or ""."""
    return LOADED if loaded else ""


def amounts(values: Mapping[str, int]) -> str:
    """Words amounts as "12 STUN and 3 BODY"."""
    return listing([f"{value} {pool}" for pool, value in values.items()])


def names_of(people: Iterable[Who]) -> str:
    """Lists characters for one sentence: the first few, and how many more."""
    return some_of([who.name for who in people], _NAMED)


def plural(count: int, noun: str) -> str:
    """Writes a count with its noun."""
    return f"{count} {noun}{'' if count == 1 else 's'}"


def quoted(text: str) -> str:
    """Puts a player's own words in quotes, so that they cannot pass for ours."""
    return '"' + text.replace('"', "'") + '"'
