"""The base class of events, and the filter that hides from a viewer what they may not know."""

from collections.abc import Callable
from typing import Any, ClassVar, Literal, Self, get_args, get_origin

from msgspec import Struct
from msgspec.structs import fields, replace

from . import effects, mentions
from .ruleset.perception import Unseen, foggy, veiled_in
from .state import Encounter
from .tags import Tagged

# "owner" is the referees and whoever plays the event's first Who.
Audience = Literal["table", "owner", "referees", "nobody"]


class Who(Struct, frozen=True, array_like=True):
    """A character as they were at the time, so that revealing one does not reach back."""

    id: int
    name: str
    hidden: bool | Unseen = False  # True if no player knows of them at all

    @classmethod
    def of(cls, state: Encounter, who: int) -> Self:
        sheet = state.sheets[who]
        return cls(who, sheet.name, sheet.hidden or state.unseen.get(who, False))

    @classmethod
    def in_the_order(cls, state: Encounter, who: int) -> Self:
        """Names someone for telling whose go it is. Fog does not keep a player's from the table."""
        sheet = state.sheets[who]
        if sheet.npc or not (foggy(state) and state.schedule.running):
            return cls.of(state, who)
        return cls(who, sheet.name, sheet.hidden or veiled_in(state).get(who, False))

    @property
    def unseen(self) -> Unseen | None:
        """Who did not perceive them, if they were known to be there."""
        return self.hidden if isinstance(self.hidden, Unseen) else None

    def perceived_by(self, observer: int) -> Self:
        """Gives them as one more character perceives them. The hidden stay hidden."""
        return replace(self, hidden=self.unseen.but_for(observer)) if self.unseen else self


SOMEONE = Who(0, "Someone")


class Viewer(Struct, frozen=True):
    plays: frozenset[int] = frozenset()
    referee: bool = False

    def knows(self, who: int) -> bool:
        """Whether this character's private numbers are theirs to see."""
        return self.referee or who in self.plays

    def sees(self, who: Who) -> bool:
        """Whether this viewer perceives that character. All secrecy asks this one question."""
        if not who.hidden or self.knows(who.id):
            return True
        return who.hidden is not True and not who.hidden.hides_from(self.plays)

    def knows_of(self, who: Who) -> bool:
        """Whether this viewer knows that a character is there, perceived or not."""
        return who.hidden is not True or self.knows(who.id)

    def sees_all(self, value: object) -> bool:
        """Whether this viewer perceives every character named anywhere in a value."""
        if isinstance(value, Who):
            return self.sees(value)
        return all(map(self.sees, mentions.within(value, Who)))

    def knows_of_all(self, value: object) -> bool:
        """Whether this viewer knows of every character named anywhere in a value."""
        return all(map(self.knows_of, mentions.within(value, Who)))


SPECTATOR = Viewer()
REFEREE = Viewer(referee=True)


class EventKind(Tagged):
    """Refuses, at import, an event that `seen_by` could not filter."""

    kinds = {}

    @staticmethod
    def check(kind: Any) -> None:
        if kind.AUDIENCE == "nobody" and kind.audience is Event.audience:
            return
        types = {field.name: field.type for field in fields(kind)}
        naming = []
        for name, annotation in types.items():
            try:
                with effects.while_importing():
                    naming += [name] * mentions.may_hold(annotation, Who)
            except mentions.Opaque as opaque:
                raise TypeError(
                    f"{kind.__name__}.{name} could name someone hidden inside its {opaque}. "
                    "Give it a type made of structs, tuples, dicts and plain values."
                ) from None
        kind.NAMING = tuple(naming)
        kind.LISTS = frozenset(name for name in naming if _is_list(types[name]))
        single = {name for name in naming if types[name] in (Who, Who | None)}
        wrong = {*kind.ANONYMOUS, *kind.PRIVATE} - single - {"referees"}
        wrong |= {name for names in kind.PRIVATE.values() for name in names} - types.keys()
        wrong |= set(kind.KNOWN) - set(naming)
        if wrong and not kind.__dict__.get("ABSTRACT"):
            raise TypeError(
                f"{kind.__name__} declares secrecy for {', '.join(sorted(wrong))}, which is no "
                "field of the right type. ANONYMOUS and the keys of PRIVATE name Who fields."
            )


def _is_list(annotation: Any) -> bool:
    origin, members = get_origin(annotation), get_args(annotation)
    if type(None) in members and len(members) == 2 and origin not in (tuple, dict):
        return any(map(_is_list, members))
    return origin in (list, set, frozenset, dict) or (origin is tuple and ... in members)


def _seen_members(members: Any, may_know: Callable[[object], bool]) -> Any:
    if isinstance(members, dict):
        return dict(filter(may_know, members.items()))
    return type(members)(filter(may_know, members))


class Event(
    Struct, metaclass=EventKind, tag="Event", frozen=True, kw_only=True, omit_defaults=True
):
    """A fact, with its dice and outcome. It is stored under its `tag`, which must never change.

    Secrecy is declared, not coded. Name characters only by `Who`, never in a string. An event that
    names someone whom the viewer does not perceive is withheld, unless that field is ANONYMOUS;
    from a list, only the members that name them are left out. PRIVATE maps a `Who` field to the
    fields that only its player and the referees get (the key "referees" is for referees alone);
    for others they are None. A KNOWN field may name someone whom the viewer knows of but does not
    perceive, so it must tell nothing of what they do or where they are.
    """

    AUDIENCE: ClassVar[Audience] = "table"
    ANONYMOUS: ClassVar[tuple[str, ...]] = ()
    KNOWN: ClassVar[tuple[str, ...]] = ()
    PRIVATE: ClassVar[dict[str, tuple[str, ...]]] = {}
    ABSTRACT: ClassVar[bool] = False  # only its subclasses are emitted
    # Worked out by EventKind: the fields that can name a character, and which of them are lists.
    NAMING: ClassVar[tuple[str, ...]] = ()
    LISTS: ClassVar[frozenset[str]] = frozenset()

    def apply(self, state: Encounter) -> Encounter:
        """The state after this event. No rules and no dice: only what the event holds."""
        return state

    def audience(self) -> Audience:
        return self.AUDIENCE

    def named(self) -> set[int]:
        """Gives the id of everyone that it names, hidden or not, or whose senses bear on it."""
        found: set[int] = set()
        for who in mentions.within([getattr(self, field) for field in self.NAMING], Who):
            found.add(who.id)
            if who.hidden and (unseen := who.unseen):
                found.update(unseen.by, unseen.but_seen_by)
        return found

    def seen_by(self, viewer: Viewer) -> Self | None:
        """Gives this event without what the viewer may not know, or None if they learn nothing."""
        audience = self.audience()
        if audience == "nobody" or (audience == "referees" and not viewer.referee):
            return None
        if viewer.referee:
            return self
        if audience == "owner":
            owner = self._first_named()
            if not (owner and viewer.knows(owner.id)):
                return None
        changes: dict[str, Any] = {}
        for whose, private in self.PRIVATE.items():
            if whose == "referees" or ((who := getattr(self, whose)) and not viewer.knows(who.id)):
                changes.update(dict.fromkeys(private))
        for field in self.NAMING:
            if not (value := getattr(self, field)) or field in changes or viewer.sees_all(value):
                continue
            known = field in self.KNOWN
            if known and viewer.knows_of_all(value):
                continue
            may_know = viewer.knows_of_all if known else viewer.sees_all
            if field in self.ANONYMOUS:
                changes[field] = SOMEONE
            elif field in self.LISTS and (members := _seen_members(value, may_know)):
                changes[field] = members
            else:
                return None
        return replace(self, **changes) if changes else self

    def _first_named(self) -> Who | None:
        for field in self.NAMING:
            if isinstance(who := getattr(self, field), Who):
                return who
        return None


class Bookkeeping(Event, tag="Bookkeeping", frozen=True):
    """A change of state that nobody is told of."""

    AUDIENCE = "nobody"
