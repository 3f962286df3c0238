"""A log's entries as lines, for one reader."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime

from msgspec import structs

from ...game.event import REFEREE, SPECTATOR, Event, Viewer, Who
from ...game.rulesets import RULE_SETS
from ...game.schedule_events import Up
from ...game.undo import Objected, Undone
from .. import codec, layout
from ..callers import Caller
from ..messages import Message
from ..models.play import Entry
from ..models.voice import Log, Revision
from ..narration import Reader, narrate
from ..speech.forgery import marked
from ..speech.spoken import Spoke, as_typed, sentence
from . import shelf

_BATCH = 500  # entries read at a time, so that the first page of a long log is quick
_UNREVISED = Revision()


@dataclass(frozen=True)
class Line:
    """All of it is plain text, for the reader to escape."""

    kind: str  # say, pose, emit, ooc, pemit, mindlink, or a message's type: roll, attack, ...
    speaker: str  # empty for narration, and for what nobody did
    text: str  # may hold line breaks
    at: datetime
    speech: bool  # a person's words, as against mechanics
    heading: str = ""  # a title that goes above this line
    undone: bool = False
    edited: bool = False
    # The rest are filled only for a referee's draft.
    number: int | None = None
    cut: bool = False
    public: bool = True  # it is, or will be, in the published form
    words: str = ""  # of speech: what `edit` replaces, with %r for a line break
    original: str = ""  # of an edited line


@dataclass(frozen=True)
class Recorded:
    """One event, where it is stored, and what has been done to it since."""

    entry: int
    position: int
    event: Event
    at: datetime
    undone: bool
    revision: Revision

    @property
    def revised(self) -> Event:
        words = self.revision.words
        return structs.replace(self.event, text=words) if words else self.event

    @property
    def fit_to_publish(self) -> bool:
        event = self.event
        aside = isinstance(event, Spoke) and event.channel != "room"
        return not (
            aside or self.undone or self.revision.cut or isinstance(event, Undone | Objected)
        )


def _recorded(log: Log) -> Iterator[Recorded]:
    revisions = {(r.entry, r.position): r for r in Revision.objects.filter(log=log.id)}
    entries = Entry.objects.filter(room=log.room, realm=log.realm.id).order_by("id")
    if not log.recording:
        entries = entries.filter(id__lte=log.last_entry)
    rows = entries.values_list("id", "events", "at", "undone_by")
    decode, after = codec.events_decoder().decode, log.after_entry
    while batch := list(rows.filter(id__gt=after)[:_BATCH]):
        for entry, events, at, undone_by in batch:
            for position, event in enumerate(decode(events)):
                if not isinstance(event, Up):  # a prompt, not something that happened
                    revision = revisions.get((entry, position), _UNREVISED)
                    yield Recorded(entry, position, event, at, bool(undone_by), revision)
        after = batch[-1][0]


def _reader(log: Log, viewer: Viewer) -> Reader:
    return Reader(viewer, RULE_SETS[log.rules].scheduler.terms)


def _told(event: Event, reader: Reader) -> Message | None:
    return next((message for message in narrate([event], reader) if message.blocks), None)


def _speech(event: Spoke) -> str:
    return "\n".join(map(marked, sentence(event).split("\n")))


def _line(recorded: Recorded, reader: Reader) -> Line | None:
    seen = recorded.revised.seen_by(reader.viewer)
    if isinstance(seen, Spoke):
        kind, text = seen.kind, _speech(seen)
        speaker = "" if seen.form == "emit" else seen.who.name
    elif seen and (message := _told(recorded.event, reader)):
        kind, text = message.type, layout.as_object(message)["text"]
        speaker = next(
            (field.name for field in structs.astuple(seen) if isinstance(field, Who)), ""
        )
    else:
        return None
    edited = bool(recorded.revision.words)
    speech = isinstance(seen, Spoke)
    return Line(kind, speaker, text, recorded.at, speech, undone=recorded.undone, edited=edited)


def _lines(log: Log, viewer: Viewer, *, publishing: bool) -> Iterator[Line]:
    reader, heading = _reader(log, viewer), ""
    for recorded in _recorded(log):
        # A heading over a line that is left out goes over the next one.
        heading = recorded.revision.heading or heading
        wanted = recorded.fit_to_publish if publishing else not recorded.revision.cut
        if wanted and (line := _line(recorded, reader)):
            yield replace(line, heading=heading) if heading else line
            heading = ""


def numbered(log: Log) -> Iterator[tuple[int, Recorded, Line]]:
    """Everything, as a referee saw it. A line keeps its number whatever is cut or undone."""
    reader, number = _reader(log, REFEREE), 0
    for recorded in _recorded(log):
        if line := _line(recorded, reader):
            number += 1
            yield number, recorded, line


def _draft(log: Log) -> Iterator[Line]:
    spectator = _reader(log, SPECTATOR)
    for number, recorded, line in numbered(log):
        event, revision = recorded.event, recorded.revision
        spoken = isinstance(event, Spoke)
        yield replace(
            line,
            number=number,
            heading=revision.heading,
            cut=revision.cut,
            public=recorded.fit_to_publish and _told(event, spectator) is not None,
            words=as_typed(revision.words or event.text) if spoken else "",
            original=_speech(event) if spoken and line.edited else "",
        )


def draft(caller: Caller, log: Log) -> Iterator[Line]:
    """For its referees: every line, numbered, with cut and secret ones marked."""
    shelf.require_editor(caller, log)
    return _draft(log)


def read(caller: Caller, log: Log, *, preview: bool = False) -> Iterator[Line]:
    """The published form if there is one, or for a `preview`; else what the caller could see."""
    if log.published:
        return _lines(log, SPECTATOR, publishing=True)
    viewer = shelf.viewer_for(caller, log)
    return _lines(log, SPECTATOR if preview else viewer, publishing=preview)
