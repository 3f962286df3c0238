"""Words a hit and all its results, or a run of like events, as one short passage."""

import textwrap
from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from ...game.core.event import Who
from ...game.text.names import listing
from ..output.layout import WIDTHS
from ..output.messages import Block, Detail, Result

LOADED = " (loaded dice)"
PRACTICE = " (practice: no sheet changes)"
NO_LONGER = "no longer "

_WIDTH = WIDTHS["wide"]
# Each hit is worded for each reader, and mapping these takes a fraction of a generator's time.
_who, _does, _note, _aside, _hidden = map(attrgetter, ("who", "does", "note", "aside", "hidden"))
_loaded, _practice = attrgetter("loaded"), attrgetter("practice")


class Clause(Struct, frozen=True, kw_only=True):
    """What one event adds to a passage. Its phrases are made from the event as the reader saw it.

    An `opening` starts a passage, and so does the first `item` of a list. Any other clause joins
    the passage before it, within one go.
    """

    who: Who  # whom it is about; of an opening, who acts
    opening: str = ""  # "Ada hits jerk (3 3 4 hits DCV 7)"
    targets: tuple[Who, ...] = ()  # those whom the opening struck
    list_title: str = ""  # "Initiative"
    item: str = ""  # "Ada 35"
    rank: int = 0  # a list is in this order
    roll: str = ""  # what the dice came to: "21 STUN, 6 BODY"
    faces: str = ""  # "6d6 rolls 6 5 4 3 2 1"
    cause: str = ""  # " from Fire"
    verb: str = "takes"
    taken: Mapping[str, int] | None = None  # by pool
    now: Mapping[str, object] = {}  # what is left of each pool
    does: str = ""  # "stands up"
    states: tuple[str, ...] = ()  # what follows "is": "Stunned", "no longer prone"
    implies: frozenset[str] = frozenset()  # states that then go without saying
    note: str = ""  # a whole sentence
    aside: str = ""  # a sentence that is left to `+why` if it would make a third line
    sums: tuple[str, ...] = ()  # sentences that show how the numbers came about
    loaded: bool = False
    practice: bool = False  # it is outside a fight, and changes no sheet
    trailing: bool = False  # it makes sense only after an opening that names `who`


def _plain(clause: Clause) -> Clause:
    """Someone is the same person throughout a passage, whoever perceives them meanwhile."""
    if not (clause.who.hidden or any(map(_hidden, clause.targets))):
        return clause
    who, *targets = (Who(each.id, each.name) for each in (clause.who, *clause.targets))
    return replace(clause, who=who, targets=tuple(targets))


class Cut(IntEnum):
    """What a passage leaves to `+why` to stay within two lines. Each cut includes those before."""

    NOTHING = 0
    ASIDES = 1
    ROLLED = 2  # what was rolled, for a reader who is told what got through
    NOW = 3


_CUTS = tuple(Cut)  # an Enum is slow to go through


class Passage:
    """Clauses that are told together."""

    def __init__(self, first: Clause) -> None:
        self.first = _plain(first)
        self.clauses = [self.first]

    def takes(self, clause: Clause) -> bool:
        """Adds the clause if it belongs here."""
        first, clause = self.first, _plain(clause)
        if clause.opening:
            belongs = False
        elif clause.item:
            belongs = clause.list_title == first.list_title
        elif clause.trailing:
            belongs = bool(first.opening) and clause.who in (first.who, *first.targets)
        elif first.item:
            belongs = not clause.roll and clause.who in map(_who, self.clauses)
        else:
            belongs = bool(first.opening) or (clause.who == first.who and not clause.roll)
        if belongs:
            self.clauses.append(clause)
        return belongs

    @property
    def worthwhile(self) -> bool:
        """False for one clause that its event's own sentence tells as well."""
        return len(self.clauses) > 1 or bool(self.first.opening or self.first.roll)

    def names(self, who: int) -> bool:
        """Whether the character with this id has a part in it."""
        return any(person.id == who for person in self._people())

    def blocks(self) -> list[Block]:
        if self.first.item:
            return self._list()
        if len(self.first.targets) > 1:
            return self._area()
        tried: list[list[str]] = []
        for cut in _CUTS:
            if cut is Cut.ASIDES and not self._asides():
                continue
            tried.append(self._sentences(cut))
            if fitting := _in_two_lines(tried[-1]):
                return fitting
        return [" ".join(tried[0])]

    def sums(self) -> list[Block]:
        """The working. Dice that were rolled once for several targets are given once."""
        lines: list[str] = []
        owners: dict[str, Who] = {}
        for clause in self.clauses:
            lines += (s for s in clause.sums if owners.setdefault(s, clause.who) == clause.who)
        shown = self._shared_rolls() if len(self.first.targets) > 1 else ()  # as `_area` does
        dice = tuple(f"{clause.faces.partition(' (')[0]} for " for clause in shown)
        return [Detail(line) for line in lines if not line.startswith(dice)]

    def _sentences(self, cut: Cut) -> list[str]:
        shared = self._shared_rolls()
        told = shared if cut < Cut.ROLLED else [c for c in shared if c.taken is None]
        rolls = "; ".join([clause.roll + self._cause(clause) for clause in told]) if told else ""
        head = [f"{self.first.opening}{f': {rolls}' if rolls else ''}."] * bool(self.first.opening)
        rows = [self._row(who, cut < Cut.NOW, bool(shared)) for who in self._befallen()]
        extras = (*(self._asides() if cut < Cut.ASIDES else ()), self._mark().strip())
        return list(filter(None, (*head, *rows, *extras)))

    def _area(self) -> list[Block]:
        shared, targets = self._shared_rolls(), self.first.targets
        dice = [f"{c.faces} for {c.roll}{c.cause}." for c in shared]
        rows = []
        for who in self._people():
            row = self._row(who, True, bool(shared))
            row = row if len(row) <= _WIDTH - 2 else self._row(who, False, bool(shared))
            rows.append(row or (f"{who.name} is hit." if who in targets else ""))
        lines = filter(None, (*dice, *rows, " ".join(self._asides())))
        return [f"{self.first.opening}.{self._mark()}", *map(Result, lines)]

    def _list(self) -> list[Block]:
        items = [c.item for c in sorted(self.clauses, key=lambda clause: clause.rank) if c.item]
        comma = "; " if any("," in item.partition("(")[0] for item in items) else ", "
        rows = " ".join(filter(None, (self._row(who, True, False) for who in self._befallen())))
        line = f"{self.first.list_title}: {comma.join(items)}.{self._mark()}"
        return [line, *([Result(rows)] if rows else [])]

    def _cause(self, clause: Clause) -> str:
        """Leaves out a cause that the opening has named, as it does a spell."""
        named = clause.cause.removeprefix(" from ")
        return "" if f'"{named}"' in self.first.opening else clause.cause

    def _mark(self) -> str:
        loaded = any(map(_loaded, self.clauses))
        return PRACTICE * any(map(_practice, self.clauses)) + LOADED * loaded

    def _asides(self) -> list[str]:
        return list(filter(None, map(_aside, self.clauses)))[-1:]

    def _people(self) -> Iterable[Who]:
        """The targets, then anyone else that something befell."""
        return dict.fromkeys((*self.first.targets, *map(_who, self.clauses)))

    def _befallen(self) -> list[Who]:
        """Those of the people who have something to be told of them."""
        told = {c.who for c in self.clauses if _befalls(c)}
        return [who for who in self._people() if who in told] if told else []

    def _shared_rolls(self) -> list[Clause]:
        """The rolls that all who were struck had alike, which are therefore told once."""
        if not (rolled := [clause for clause in self.clauses if clause.roll]):
            return []
        each = ([clause for clause in rolled if clause.who == who] for who in self.first.targets)
        if len(struck := [rolls for rolls in each if rolls]) == 1:
            return struck[0]
        kinds = {tuple((c.faces, c.roll) for c in rolls) for rolls in struck}
        return struck[0] if len(kinds) == 1 else []

    def _row(self, who: Who, now: bool, rolls_told: bool) -> str:
        """All that befell one character, in a sentence and any notes."""
        own = [clause for clause in self.clauses if clause.who == who]
        if not any(map(_befalls, own)):
            return ""
        harm = _harm(own, now, rolls_told and who in self.first.targets)
        states = listing(_states(own))
        phrases = [p for p in (harm, *map(_does, own), states and f"is {states}") if p]
        joint = ", and " if any(" and " in phrase for phrase in phrases) else " and "
        told = joint.join(filter(None, (", ".join(phrases[:-1]), *phrases[-1:])))
        return " ".join(filter(None, (told and f"{who.name} {told}.", *map(_note, own))))


def _befalls(clause: Clause) -> bool:
    anything = clause.roll or clause.does or clause.states or clause.note
    return bool(anything) or clause.taken is not None


def _in_two_lines(sentences: Sequence[str]) -> list[Block]:
    if len(whole := " ".join(sentences)) <= _WIDTH:
        return [whole]
    for count in range(1, len(sentences)):
        first, second = " ".join(sentences[:count]), " ".join(sentences[count:])
        if len(first) <= _WIDTH and len(second) <= _WIDTH - 2:
            return [first, Result(second)]
    wrapped = textwrap.wrap(whole, _WIDTH, subsequent_indent="  ", break_on_hyphens=False)
    return [whole] if len(wrapped) <= 2 else []


def _harm(clauses: Sequence[Clause], now: bool, rolls_told: bool) -> str:
    """What got through, for a reader who may know. For any other, what was rolled."""
    known = [clause for clause in clauses if clause.taken is not None]
    if not known:
        rolls = "; ".join(c.roll + c.cause for c in clauses if c.roll and not rolls_told)
        return rolls and f"is hit for {rolls}"
    total: dict[str, int] = {}
    for clause in known:
        for pool, amount in (clause.taken or {}).items():
            total[pool] = total.get(pool, 0) + amount
    left = known[-1].now if now else {}
    amounts = [
        f"{amount} {pool}" + (f" (now {left[pool]})" if pool in left else "")
        for pool, amount in total.items()
        if amount
    ]
    causes = {clause.cause for clause in known}
    cause = causes.pop() if len(causes) == 1 and not rolls_told else ""
    return f"{known[0].verb} {', '.join(amounts) or f'no {next(iter(total))}'}{cause}"


def _states(clauses: Sequence[Clause]) -> list[str]:
    """The states worth telling: not those implied by another, or that came and went."""
    states: list[str] = []
    for state in (state for clause in clauses for state in clause.states):
        if state.startswith(NO_LONGER) and state.removeprefix(NO_LONGER) in states:
            states.remove(state.removeprefix(NO_LONGER))
        elif state not in states:
            states.append(state)
    if not states:
        return states
    implied = {state for clause in clauses for state in clause.implies}
    telling = (state for state in states if state not in implied)
    return sorted(telling, key=lambda state: state.startswith(NO_LONGER))
