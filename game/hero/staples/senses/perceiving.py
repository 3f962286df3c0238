"""How well one character perceives another, through Invisibility, Darkness and Flash."""

from collections.abc import Mapping
from enum import IntEnum
from functools import lru_cache

from msgspec import Struct

from ....board.cells import Place
from ....core.duration import UNTIL_NEXT_GO, Duration
from ....core.effects import Effect
from ....core.ruleset.perception import Unseen
from ....core.ruleset.workings import by_build
from ....core.sheet import Sheet
from ....core.state import Encounter
from ...effects.kinds import Flash, Grab
from ...powers.loadout import kit_of
from ..staple import Staple
from . import enhanced, groups
from .darkness import Darkness, Field, fields_of
from .groups import Band, Sense
from .invisibility import Invisibility


class Perceived(IntEnum):
    NOT = 0
    LOCATED = 1  # by a sense that is not targeting, or by touch
    BY_FRINGE = 2
    TARGETED = 3


class Located(Effect, tag="located", frozen=True, kw_only=True):
    """Its bearer has found someone whom they cannot target."""

    name: str = "Located"
    duration: Duration | None = UNTIL_NEXT_GO
    target: int
    by_fringe: bool = False

    @property
    def source(self) -> int:
        return self.target


class Faculties(Struct, frozen=True):
    """A character's senses, and the groups of them that a Flash has taken."""

    senses: tuple[Sense, ...]
    flashed: frozenset[Band]

    def working(self, covered: frozenset[Band] = frozenset()) -> list[Sense]:
        return [sense for sense in self.senses if sense.gets_through(covered | self.flashed)]

    def target(self, covered: frozenset[Band] = frozenset()) -> bool:
        """Whether they can fight at full strength with these senses covered."""
        return any(sense.targeting for sense in self.working(covered))

    def follow(self, covered: frozenset[Band]) -> bool:
        """Whether they are told what is done. A Flash alone hides nothing of the story."""
        exact = (sense for sense in self.senses if sense.targeting)
        return all(sense.gets_through(covered) for sense in exact) or self.target(covered)


@lru_cache(maxsize=1024)
def _faculties(staples: tuple[Staple, ...], flashed: frozenset[Band]) -> Faculties:
    return Faculties(enhanced.senses_given(staples), flashed)


def faculties(sheet: Sheet) -> Faculties:
    """Gives a character's senses as they are now. Being blind is the loss of the Sight Group."""
    return _faculties_of(sheet, "blind" in sheet.conditions)


@by_build
def _faculties_of(sheet: Sheet, blind: bool) -> Faculties:
    kinds = (enhanced.EnhancedSense, enhanced.TargetingSense, enhanced.EnhancedPerception)
    staples = tuple(staple for _, staple in kit_of(sheet).staples if isinstance(staple, kinds))
    flashed = groups.read(" ".join(flash.sense for flash in sheet.effects_of(Flash)))
    return _faculties(staples, flashed | groups.SIGHT if blind else flashed - groups.SIGHT)


def _invisibility(sheet: Sheet) -> list[Invisibility]:
    return [staple for _, staple in kit_of(sheet).staples if isinstance(staple, Invisibility)]


class Veils(Struct, frozen=True):
    """Every Invisibility and Darkness that is on at a table."""

    invisible: dict[int, frozenset[Band]] = {}
    fields: tuple[Field, ...] = ()
    places: dict[int, Place] = {}  # on a map, where a field may lie between two who are outside it

    def dark(self, observer: int, *inside: int) -> frozenset[Band]:
        """Gives the senses that an observer loses to the Darkness about any of these."""
        covered: frozenset[Band] = frozenset()
        for field in self.fields:
            immune = field.darkness.immune and field.maker == observer
            if not immune and (not field.inside.isdisjoint(inside) or self._parts(field, inside)):
                covered |= field.darkness.covers
        return covered

    def _parts(self, field: Field, pair: tuple[int, ...]) -> bool:
        ends = [self.places[who] for who in pair if who in self.places]
        return len(ends) == 2 and field.sphere is not None and field.sphere.meets(*ends)

    def between(self, observer: int, who: int) -> frozenset[Band]:
        """Gives the senses by which an observer cannot perceive a character."""
        return self.invisible.get(who, frozenset()) | self.dark(observer, observer, who)


_NO_VEILS = Veils()
_ONLOOKER = 0  # no character has this id
_ORDINARY = _faculties((), frozenset())


class _Reading(Struct, frozen=True):
    """What one sheet brings to the question, kept for as long as that is the sheet."""

    sheet: Sheet
    senses: Faculties
    invisible_to: frozenset[Band]
    darkens: bool
    owns_a_veil: bool  # on or not


class _Answer(Struct, frozen=True):
    """Who is veiled from whom, for these very sheets on this very map."""

    sheets: object = None
    board: object = None
    veils: Veils = _NO_VEILS
    unseen: Mapping[int, Unseen] = {}


# Every event asks who is unseen, so answers are remembered, each beside what it was made from.
_without_veils: dict[int, dict[str, str]] = {}  # the powers of those who own neither power
_readings: dict[int, _Reading] = {}
_latest = _Answer()


def _reading(who: int, sheet: Sheet) -> _Reading:
    if (known := _readings.get(who)) is None or known.sheet is not sheet:
        covers = frozenset[Band]().union(*(each.covers for each in _invisibility(sheet)))
        kit = kit_of(sheet)
        darkens = any(isinstance(staple, Darkness) for _, staple in kit.staples)
        owns = any(isinstance(staple, Invisibility | Darkness) for _, staple in kit.owned)
        known = _readings[who] = _Reading(sheet, faculties(sheet), covers, darkens, owns)
    return known


def _veils(state: Encounter) -> Veils:
    invisible: dict[int, frozenset[Band]] = {}
    fields: list[Field] = []
    for who, sheet in state.sheets.items():
        if not sheet.powers or _without_veils.get(who) is sheet.powers:
            continue
        reading = _reading(who, sheet)
        if reading.invisible_to:
            invisible[who] = reading.invisible_to
        if reading.darkens:
            fields += fields_of(state, who)
        if not reading.owns_a_veil:
            _without_veils[who] = sheet.powers
    places = state.board.places if state.board and any(f.sphere for f in fields) else {}
    return Veils(invisible, tuple(fields), places) if invisible or fields else _NO_VEILS


def _worked_out(state: Encounter) -> _Answer:
    global _latest
    if _latest.sheets is not state.sheets or _latest.board is not state.board:
        found = _veils(state)
        unseen = _unseen(state, found) if found.invisible or found.fields else {}
        _latest = _Answer(state.sheets, state.board, found, unseen)
    return _latest


def _in_touch(sheets: Mapping[int, Sheet]) -> dict[int, set[int]]:
    """Gives, for each character, those who have found them, or are in a Grab with them."""
    touch: dict[int, set[int]] = {}
    for who, sheet in sheets.items():
        for effect in sheet.effects:
            if isinstance(effect, Located):
                touch.setdefault(effect.target, set()).add(who)
            elif isinstance(effect, Grab) and "grabbed" in sheet.conditions:
                touch.setdefault(effect.holder, set()).add(who)
                touch.setdefault(who, set()).add(effect.holder)
    return touch


def _unseen(state: Encounter, found: Veils) -> dict[int, Unseen]:
    """Observers who are alike are asked once, and so are those observed: a crowd costs little."""
    sheets, touch = state.sheets, _in_touch(state.sheets)
    place = {
        who: (found.places.get(who), *(who in field.inside for field in found.fields))
        for who in sheets
    }
    makers = {field.maker for field in found.fields}
    crowds: dict[object, tuple[Faculties, list[int]]] = {}
    for who, sheet in sheets.items():
        senses = _reading(who, sheet).senses
        key = id(senses), who if who in makers else place[who]
        crowds.setdefault(key, (senses, []))[1].append(who)

    def missed_by(missing: set[int], onlookers: bool) -> Unseen:
        seeing = tuple(other for other in sheets if other not in missing)
        return Unseen(() if onlookers else tuple(sorted(missing)), seeing, onlookers)

    known: dict[object, tuple[set[int], Unseen]] = {}
    unseen = {}
    for who in sheets:
        if (alike := (found.invisible.get(who), place[who])) not in known:
            missing = {
                observer
                for senses, crowd in crowds.values()
                if not senses.follow(found.between(crowd[0], who))
                for observer in crowd
            }
            onlookers = not _ORDINARY.follow(found.between(_ONLOOKER, who))
            known[alike] = missing, missed_by(missing, onlookers)
        missing, answer = known[alike]
        if who in touch:
            answer = missed_by(missing := missing - touch[who], answer.by_onlookers)
        if answer.by_onlookers or len(missing) > (who in missing):
            unseen[who] = answer
    return unseen


def unseen(state: Encounter) -> Mapping[int, Unseen]:
    """Gives each character whose deeds someone is not told of."""
    same = _latest.sheets is state.sheets and _latest.board is state.board
    return (_latest if same else _worked_out(state)).unseen  # the usual answer takes no call


def veils(state: Encounter) -> Veils:
    return _worked_out(state).veils


def how(state: Encounter, observer: int, who: int) -> Perceived:
    """Says how well an observer perceives a character. Being hidden by a referee has no bearing."""
    sheet, answer = state.sheets[observer], _worked_out(state)
    if observer == who or not (answer.unseen or "blind" in sheet.conditions):
        return Perceived.TARGETED
    if faculties(sheet).target(answer.veils.between(observer, who)):
        return Perceived.TARGETED
    if any(each.target == who and each.by_fringe for each in sheet.effects_of(Located)):
        return Perceived.BY_FRINGE
    return Perceived(observer in _in_touch(state.sheets).get(who, ()))


def targets(state: Encounter, observer: int, who: int) -> bool:
    """Whether an observer knows where a character is, well enough to answer their attack."""
    return state.knows_of(observer, who) and how(state, observer, who) > Perceived.NOT


def fringe(sheet: Sheet) -> int:
    """Gives the metres within which a character's Invisibility shows."""
    return min((each.fringe for each in _invisibility(sheet)), default=0)
