"""`+mark`: a referee's reminders on a character, for whatever the rules do not automate."""

import re

from msgspec.structs import replace

from .. import limits
from ..core.event import Audience, Bookkeeping, Event, Who
from ..core.intents import Edit
from ..core.play import Play
from ..core.ruleset.interfaces import Moves
from ..core.sheet import Mark
from ..core.state import Encounter
from ..refusal import Refusal
from ..text import names, spans

MOST = 20  # on one character
LONGEST = 120
_TURNS = re.compile(r"([0-9]+) ?(?:turns?|rounds?)", re.I)


class SetMark(Edit, tag="SetMark", frozen=True, kw_only=True):
    COMMAND = "+mark"
    REFEREE = True
    words: str
    secret: bool = False


class ClearMarks(Edit, tag="ClearMarks", frozen=True, kw_only=True):
    COMMAND = "+mark/clear"
    REFEREE = True
    words: str = ""  # with none, it clears them all


class MarksSet(Bookkeeping, tag="MarksSet", frozen=True):
    who: int
    marks: tuple[Mark, ...]

    def apply(self, state: Encounter) -> Encounter:
        return state.with_sheet(self.who, marks=self.marks)


class Marked(Event, tag="Marked", frozen=True):
    """A mark was put on someone, or has ended."""

    who: Who
    mark: Mark
    on: bool = True

    def audience(self) -> Audience:
        return "referees" if self.mark.secret else "table"


def read(words: str, secret: bool = False) -> Mark:
    """Reads `on fire, 2 turns` or `cursed, 3 days`. Any other ending is part of the text."""
    text, comma, last = words.rpartition(",")
    last = last.strip().lower().removeprefix("for ")
    if comma and (found := _TURNS.fullmatch(last)):
        mark = Mark(text.strip(), secret, turns=limits.whole_number(found[1]))
    elif comma and spans.is_span(last):
        mark = Mark(text.strip(), secret, seconds=spans.read(last))
    else:
        mark = Mark(words, secret)
    if not mark.text:
        raise Refusal("usage", "Say what to remember. Try +mark Ada=on fire, 2 turns.")
    if mark.turns == 0:
        raise Refusal("usage", "It must last at least 1 turn. Leave the turns out for no end.")
    limits.at_most(len(mark.text), LONGEST, "characters in a mark")
    return mark


def _set(play: Play, intent: SetMark) -> None:
    mark = read(intent.words, intent.secret)
    same = mark.text.casefold(), mark.secret
    for who in intent.targets:
        kept = [old for old in play.sheet(who).marks if (old.text.casefold(), old.secret) != same]
        limits.at_most(len(kept) + 1, MOST, "marks on a character")
        play.emit(MarksSet(who, (*kept, mark)))
        play.emit(Marked(play.who(who), mark))


def _end(play: Play, who: int, ending: list[Mark], told: bool = True) -> None:
    if ending:
        play.emit(MarksSet(who, tuple(m for m in play.sheet(who).marks if m not in ending)))
    for mark in ending if told else ():
        play.emit(Marked(play.who(who), mark, on=False))


def _clear(play: Play, intent: ClearMarks) -> None:
    """Of a group, those who have no such mark are passed over."""
    everyones = [mark for who in intent.targets for mark in play.sheet(who).marks]
    if not everyones:
        name = play.sheet(intent.targets[0]).name
        raise Refusal("rule", f"{name} has no mark to clear. +mark lists them all.")
    texts = {mark.text.casefold(): mark.text for mark in everyones}
    wanted = intent.words.casefold()
    if wanted and wanted not in texts:
        wanted = names.find(intent.words, texts.values(), "mark").casefold()
    for who in intent.targets:
        _end(play, who, [m for m in play.sheet(who).marks if wanted in ("", m.text.casefold())])


def _shorter(mark: Mark, turns: int, seconds: int) -> Mark:
    if mark.turns:
        return replace(mark, turns=max(0, mark.turns - turns))
    return replace(mark, seconds=max(0, mark.seconds - seconds)) if mark.seconds else mark


def wear_off(play: Play, who: int, turns: int, seconds: int = 0) -> None:
    """Takes TURNs, and time by the realm's clock, off a character's marks."""
    marks = play.sheet(who).marks
    if (after := tuple(_shorter(mark, turns, seconds) for mark in marks)) != marks:
        play.emit(MarksSet(who, after))
        _end(play, who, [mark for mark in after if 0 in (mark.turns, mark.seconds)])


def leave_fight(play: Play, who: int) -> None:
    """Ends the marks that count TURNs, since none are counted outside an encounter."""
    if marks := play.sheet(who).marks:
        _end(play, who, [mark for mark in marks if mark.turns], told=False)


MOVES: Moves = {ClearMarks: _clear, SetMark: _set}
