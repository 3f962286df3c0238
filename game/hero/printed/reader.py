"""Reads a printed line: `6u 1) Bolt: Blast 8d6, Armor Piercing (+1/4); OAF (-1)`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from difflib import get_close_matches
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from ... import limits
from ...core.buying.catalogue import Entry
from ...core.buying.purchase import Modifier, Purchase, Section
from ...files.naming import unique_name, usable_name
from ...refusal import Refusal
from ...text.names import fold
from ..costs.canonical import canonical
from ..costs.catalogue import catalogue, entry_named, option_named
from ..costs.pricer import Pricing, figure
from ..edition import Edition
from . import columns, heads, modifiers
from .columns import Totals
from .completion import completed, fitted
from .extras import value_words
from .gathering import Gathered
from .idioms import Owner
from .phrases import value_in
from .printer import title
from .syntax import Atom, Clause, Word, kind_of, parse, respelled, written

PARTS = 40
FAR_GUESS = "The nearest that the rules have is"
_NAKED = re.compile(r"(?i)for (?:up to [0-9]+ Active Points|[0-9]+ (?:STR|PD|ED)\b)")
# 6th edition's way to print what 5th edition calls Damage Resistance, at the same cost.
_RESISTANT = re.compile(r"(?i)(?:^|(?<=: ))Resistant \(\+1/2\) for ([0-9]+ [PE]D(?:/[0-9]+ ED)?)")
_VALUED = re.compile(r"[(;,] ?[+-] ?[0-9 /.\u00bc-\u00be]+\)|[0-9] Active Points", re.I)


class Printed(Struct, frozen=True, kw_only=True):
    """What a line says."""

    purchase: Purchase
    name: str = ""  # the player's, if the line gives one
    title: str = ""  # what it is called without one
    parts: "tuple[Printed, ...]" = ()
    slot: bool = False  # it is numbered or priced as a member of the framework or list above it
    points: float | None = None  # in its cost column
    notes: tuple[str, ...] = ()

    def purchases(self, name: str, taken: Sequence[str] = ()) -> dict[str, Purchase]:
        """Gives it and its parts by name. No part has a name that is `taken`."""
        found, used = {name: self.purchase}, {*map(fold, taken), fold(name)}
        for part in self.parts:
            wanted = usable_name(part.name or f"{name} {part.title}", "Part", slashes=True)
            used.add(fold(key := unique_name(wanted, used)))
            found[key] = replace(part.purchase, holder=name, section=self.purchase.section)
        return found


def starts_as_printed(text: str, edition: Edition) -> bool:
    """Whether text looks like a printed line. It is cheap, and builds no grammar."""
    text = columns.without_lead(respelled(text[: limits.TEXT]))[1]
    if _VALUED.search(text) or re.match(r"\+[0-9]+ (?:with|overall|HTH)|.*Phase, ", text, re.I):
        return True
    listed = catalogue(edition).entries
    for part in (*text.split(":", 1), text.replace("(", "")):
        words = re.split(r"[;(]|,(?!.* Flash)", part)[0].split()
        spans = (words[start:end] for end in range(1, 13) for start in range(min(end, 8)))
        if any(entry_named(" ".join(span), edition) for span in spans):
            return True
        if option_named(" ".join(words), listed["MANEUVER"]):
            return True
    return False


def read_line(
    text: str,
    edition: Edition,
    *,
    stats: Mapping[str, int] | None = None,
    holders: Sequence[Purchase] = (),
) -> Printed:
    """Reads one line, or refuses and names the word that is in the way.

    A skill's printed roll is reckoned from `stats`. `holders` are the framework that it goes in.
    """
    return read_row(text, Owner(edition, stats or {}), None, holders)


def read_row(
    text: str, owner: Owner, section: Section | None, holders: Sequence[Purchase] = ()
) -> Printed:
    """Reads a line that stands under a heading."""
    limits.at_most(len(text), 4 * limits.TEXT, "characters in a printed line")
    lead, text = columns.without_lead(respelled(text))
    text = _RESISTANT.sub(r"Damage Resistance (\1)", text)
    in_table = lead.points is not None and section in (None, "powers", "equipment")
    clauses = parse(re.sub(r"(?<=[a-z0-9)])\.$", "", text))
    bare = columns.without_end(clauses, in_table=False)
    if in_table and (shorter := columns.without_end(clauses, in_table=True)) != bare:
        with suppress(Refusal):  # else the number is its size, as in `10 Mental Defense 10`
            return _read(lead, *shorter, owner, section, holders)
    return _read(lead, *bare, owner, section, holders)


def _read(
    lead: columns.Lead,
    end: int | None,
    clauses: list[Clause],
    owner: Owner,
    section: Section | None,
    holders: Sequence[Purchase],
) -> Printed:
    pluses = sum(atom.text.lower() == "plus" for clause in clauses for atom in clause.atoms)
    limits.at_most(pluses + 1, PARTS, "parts in a compound power")
    groups = _at_each_plus(clauses, owner)
    holders = holders if lead.slot or not lead.points else ()
    if len(groups) == 1:
        points = None if lead.slot else lead.points
        read = _Part(owner, section, holders).read(groups[0], points, end)
    else:
        read = _compound([_Part(owner, section, holders).read(group) for group in groups])
    purchase = replace(read.purchase, variable=lead.variable)
    return replace(read, purchase=purchase, slot=lead.slot, points=lead.points)


def _at_each_plus(clauses: Sequence[Clause], owner: Owner) -> list[list[Clause]]:
    groups: list[list[Clause]] = [[]]
    for index, clause in enumerate(clauses):
        start, atoms = 0, clause.atoms
        for at, atom in enumerate(atoms):
            if atom.text.lower() != "plus":
                continue
            rest = [Clause(atoms[at + 1 :]), *clauses[index + 1 :]]
            named = any(kind_of(atom) == "COLON" for atom in rest[0].atoms)
            closed = not at or kind_of(atoms[at - 1]) in ("BRACKET", "DICE", "DISTANCE")
            if closed or named or heads.find_head(rest, owner, None):
                groups[-1] += [Clause(atoms[start:at], clause.mark)] * (at > start)
                groups.append([])
                start = at + 1
        groups[-1] += [Clause(atoms[start:], clause.mark)] * (start < len(atoms))
    return groups


def _compound(parts: list[Printed]) -> Printed:
    """Makes one of several. The first is the whole, if it is a kind that has parts."""
    first, kinds = parts[0], {part.purchase.kind for part in parts[1:]}
    notes = tuple(dict.fromkeys(note for part in parts for note in part.notes))
    if first.purchase.kind == "COMPOUNDPOWER" or (
        first.purchase.kind == "ENDURANCERESERVE" and kinds == {"ENDURANCERESERVEREC"}
    ):
        return replace(first, parts=tuple(parts[1:]), notes=notes)
    section = "equipment" if first.purchase.section == "equipment" else "powers"
    return Printed(
        purchase=Purchase(kind="COMPOUNDPOWER", section=section),
        name=first.name,
        title=first.title,
        parts=(replace(first, name=""), *parts[1:]),
        notes=notes,
    )


def _names(listed: Iterator[Entry] | Sequence[Entry]) -> dict[str, str]:
    return {name.lower(): name for entry in listed for name in (*entry.other_names, entry.name)}


def _nearest(text: str, names: Mapping[str, str], cutoff: float) -> str:
    """Gives the name that is most like the text, or like its first few words."""
    words, known = text.lower()[: limits.NAME].split(), tuple(names)
    for count in (len(words), 3, 2, 1):
        if close := _closest(" ".join(words[:count]), known, max(cutoff, 0.7)):
            return names[close]
    return names.get(_closest(" ".join(words), known, cutoff), "")


@lru_cache(maxsize=256)  # a search takes milliseconds, and lines often start alike
def _closest(text: str, names: tuple[str, ...], cutoff: float) -> str:
    return "".join(get_close_matches(text, names, 1, cutoff))


def _hint(text: str, nearest: str) -> str:
    close = _nearest(text, {nearest.lower(): nearest}, 0.6)
    return f"Did you mean {nearest}?" if close else f"{FAR_GUESS} {nearest}."


def _leading_words(atoms: Sequence[Atom]) -> str:
    words = [atom for atom in atoms if kind_of(atom) == "WORD"]
    return written(words or atoms)[: limits.NAME]


def _after_each_value(clauses: Sequence[Clause]) -> list[Clause]:
    """Parts modifiers that have no comma between them."""
    parted = []
    for clause in clauses:
        start, atoms = 0, clause.atoms
        for at, atom in enumerate(atoms, 1):
            if at == len(atoms) or value_in(atom) is not None:
                parted.append(Clause(atoms[start:at], "," if start else clause.mark))
                start = at
    return parted


class _Part:
    """Reads one purchase."""

    def __init__(self, owner: Owner, section: Section | None, holders: Sequence[Purchase]) -> None:
        self.owner, self.edition = owner, owner.edition
        self.section: Section | None = section
        self.holders = holders
        self.notes: list[str] = []

    def read(
        self, clauses: Sequence[Clause], points: float | None = None, end: int | None = None
    ) -> Printed:
        totals, clauses = columns.without_totals(clauses)
        totals.end = totals.end if end is None else end
        name, head, rest = self._named(_after_each_value(clauses))
        read = Gathered(head.entry, self.owner, option=head.option)
        after, run_on = self._own_words(head.after)
        read.head(head.before)
        read.head(after)
        self._rest(read, [Clause(run_on)] * bool(run_on) + rest)
        self._rest(read, read.nested[:])
        self._near_misses(read)
        section = "powers" if head.entry.section == "characteristics" else head.entry.section
        if self.section == "equipment" or (self.section == "powers" and read.modifiers):
            section = self.section
        purchase = replace(completed(read, points is not None, self.notes), section=section)
        if points is not None:
            purchase = fitted(purchase, read, points)
        purchase = canonical(purchase, self.edition)
        self._compare(purchase, totals)
        return Printed(
            purchase=purchase,
            name=name or head.name,
            title=title(purchase, self.edition),
            notes=tuple(self.notes),
        )

    def _head(self, clauses: Sequence[Clause]) -> tuple[heads.Head, list[Clause]] | None:
        head = heads.find_head(clauses, self.owner, self.section)
        if not any(map(self._is_naked, clauses[1:])):
            return head and (head, list(clauses[head.clauses :]))
        if head and "naked" in head.entry.traits:
            first = head.after[kind_of(head.after[0]) == "COLON" :] if head.after else ()
            clauses = [Clause(first)] * bool(first) + list(clauses[1:])
        # Hero Designer puts a naked advantage first, and what it is for after.
        for at, clause in enumerate(clauses):
            if self._is_naked(clause):
                entry = catalogue(self.edition).entries["NAKEDMODIFIER"]
                return heads.Head(entry, (), clause.atoms), [*clauses[:at], *clauses[at + 1 :]]
        return None

    def _is_naked(self, clause: Clause) -> bool:
        return kind_of(clause.atoms[0]) == "WORD" and bool(_NAKED.match(written(clause.atoms)))

    def _named(self, clauses: list[Clause]) -> tuple[str, heads.Head, list[Clause]]:
        """Tells a player's `Name:` from a colon that belongs to the purchase."""
        whole, unread = self._head(clauses), clauses
        places = (
            (i, j) for i, c in enumerate(clauses) for j, a in enumerate(c.atoms) if a.text == ":"
        )
        if place := next(places, None):
            index, at = place
            atoms = clauses[index].atoms
            before = [*(clause.atoms for clause in clauses[:index]), atoms[:at]]
            rest = [Clause(atoms[at + 1 :])] * (at + 1 < len(atoms)) + clauses[index + 1 :]
            if not (whole and self._owns_colon(whole[0], index, atoms[at:])):
                if named := self._head(rest):
                    return ", ".join(map(written, before)), *named
                # "Flight Ring: Flihgt 20m" is no Flight.
                own = whole[0].after[: at - len(atoms)] if whole else ()
                if not whole or (own and all(kind_of(atom) == "WORD" for atom in own)):
                    whole, unread = None, rest
        if whole:
            return "", *whole
        if not unread:
            raise Refusal("usage", "A power is missing. Give one, as in Blast 8d6.")
        word = _leading_words(unread[0].atoms)
        near = _nearest(word, _names(list(catalogue(self.edition).entries.values())), 0)
        raise Refusal("unknown", f'No power or skill is called "{word}". {_hint(word, near)}')

    def _owns_colon(self, head: heads.Head, index: int, from_colon: tuple[Atom, ...]) -> bool:
        if index or head.entry.kind == "MANEUVER" or len(head.after) < len(from_colon):
            return True
        own = head.after[: -len(from_colon)]
        if own:  # `Blast 8d6 vs: ED`, but not `Flight Ring: Flight 20m`
            return "naked" in head.entry.traits and own[0].text == "for"
        return heads.takes_colon(head.entry) and not head.before

    def _own_words(self, atoms: tuple[Atom, ...]) -> tuple[tuple[Atom, ...], tuple[Atom, ...]]:
        """Parts a first modifier that has no comma before it."""
        if not atoms or value_in(atoms[-1]) is None:
            return atoms, ()
        start = len(atoms) - 1
        while start and kind_of(atoms[start - 1]) in ("WORD", "NUMBER"):
            start -= 1
        return atoms[:start], atoms[start:]

    def _rest(self, read: Gathered, clauses: list[Clause]) -> None:
        """Takes the adders and modifiers that follow the name."""
        at, shared, unshared = 0, False, []
        while at < len(clauses):
            atoms, marked = self._without_all_slots(clauses[at].atoms, read.entry)
            if marked:  # so those before it, that were not, are the reserve's alone
                for index in unshared:
                    read.modifiers[index] = replace(read.modifiers[index], private=True)
            shared = marked or (shared and clauses[at].mark != ";")
            if not atoms:
                at += 1
                continue
            clauses[at] = Clause(atoms, clauses[at].mark)
            count = len(read.modifiers)
            at += self._take(read, clauses[at:])
            unshared += range(count, len(read.modifiers)) if not shared else ()

    def _without_all_slots(
        self, atoms: tuple[Atom, ...], entry: Entry
    ) -> tuple[tuple[Atom, ...], bool]:
        words = [atom.text.lower() for atom in atoms[:3]]
        if "holder" not in entry.traits or words[0] != "all":
            return atoms, False
        if words[1:2] in (["slots"], ["powers"]):
            return atoms[2 + (words[2:] == [":"]) :], True
        known = modifiers.name_in([atom.text for atom in atoms[1:]], self.edition)
        return (atoms[1:], True) if known else (atoms, False)

    def _take(self, read: Gathered, clauses: Sequence[Clause]) -> int:
        """Takes one adder or modifier, and gives how many clauses it was."""
        atoms, count = clauses[0].atoms, 1
        while count < min(len(clauses), 6) and modifiers.continues(
            atoms, clauses[count].atoms, self.owner
        ):
            atoms, count = atoms + clauses[count].atoms, count + 1
        valued = value_in(atoms[-1]) is not None
        if count == 1 and not valued and (taken := read.exactly(clauses)):
            return taken
        is_power = read.entry.section in ("powers", "characteristics")
        modifier = modifiers.read_modifier(atoms, self.owner)
        if modifier and (valued or is_power or modifier.kind == "FOCUS"):
            self._modify(read, modifier)
            return count
        if not valued and (taken := read.known(clauses)):
            return taken
        if not valued and not is_power and (heads.takes_colon(read.entry) or read.entry.asks):
            self._more_words(read, atoms)
            return count
        return self._with_commas(read, clauses)

    def _more_words(self, read: Gathered, atoms: tuple[Atom, ...]) -> None:
        """Takes the rest of a subject that has a comma in it."""
        subject, text = read.subject, read.text
        read.subject, read.text = subject + "," * bool(subject), text + "," * bool(text)
        read.head(atoms)
        read.subject, read.text = read.subject.removesuffix(","), read.text.removesuffix(",")

    def _with_commas(self, read: Gathered, clauses: Sequence[Clause]) -> int:
        """Takes `Only in rain, snow or fog (-1/2)` as one, or else refuses."""
        first, names = _leading_words(clauses[0].atoms), self._known_names(read.entry)
        atoms = clauses[0].atoms
        if value_in(atoms[-1]) is not None:
            raise Refusal("usage", f"{atoms[-1].text[:30]} has no name. Put its name before it.")
        for count, clause in enumerate(clauses[1:6], 2):
            if clause.mark != "," or _nearest(first, names, 0.8):
                break
            atoms += (Word("WORD", ",", spaced=False), *clause.atoms)
            if alone := modifiers.read_modifier(clause.atoms, self.owner):
                whole = modifiers.read_modifier(atoms, self.owner)
                if alone.kind or not whole:
                    break
                self._modify(read, whole)
                return count
        near = _nearest(first, names, 0)
        if near.lower() == first.lower() or modifiers.name_in(first.split(), self.edition):
            first = written(clauses[0].atoms)[: limits.NAME]
        raise Refusal(
            "unknown",
            f'I cannot read "{first}" on {read.entry.name}. {_hint(first, near)} To keep a '
            f'modifier of your own, give its value: "{first} (-1/2)".',
        )

    def _known_names(self, entry: Entry) -> dict[str, str]:
        listed = catalogue(self.edition).modifiers
        options = (*entry.options.values(), *listed["FOCUS"].options.values())
        names = _names([*listed.values(), *entry.adders.values()])
        return names | {option.name.lower(): option.name for option in options}

    def _modify(self, read: Gathered, modifier: Modifier) -> None:
        read.modifiers.append(modifier)
        if modifier.kind or len(self.notes) > 20:
            return
        note = f'"{modifier.text}" is kept by name, at {value_words(modifier.value or 0)}.'
        names = _names(list(catalogue(self.edition).modifiers.values()))
        close = get_close_matches(modifier.text.lower()[: limits.NAME], names, 1, 0.85)
        self.notes.append(note + "".join(f" Did you mean {names[name]}?" for name in close))

    def _near_misses(self, read: Gathered) -> None:
        """Points out words in a bracket that look like a slip for something with a cost."""
        for text in read.text.split("; ")[:3] if read.text and read.entry.adders else ():
            names = _names(list(read.entry.adders.values()))
            close = get_close_matches(text.lower()[: limits.NAME], names, 1, 0.85)
            for name in set(close) - {text.lower()}:
                self.notes.append(f'"{text}" is kept as words only. Did you mean {names[name]}?')

    def _compare(self, purchase: Purchase, totals: Totals) -> None:
        ours = Pricing(purchase, self.edition, self.holders)
        for printed, worked, words in (
            (totals.active, ours.active, "{} Active Points"),
            (totals.real, ours.real, "a real cost of {}"),
            # STR and Running pay their END in play, with what they add to.
            (None if "stat" in ours.entry.traits else totals.end, ours.end, "{} END"),
        ):
            if printed is not None and abs(printed - worked) >= 1:
                self.notes.append(
                    f"The line says {words.format(printed)}, and it works out to "
                    f"{figure(worked)}, which is used."
                )
