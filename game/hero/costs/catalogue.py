"""Everything that points can buy, in either edition, and how to find it by name."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import TypeVar

from msgspec.structs import replace

from ...core.buying.catalogue import Catalogue, Choice, Entry
from ...core.buying.purchase import Adder, Section
from ..edition import Edition
from .tables import background, modifiers, powers, skills
from .tables.about import ABOUT, ABOUT_MODIFIERS
from .tables.notation import entries

_Named = TypeVar("_Named", Entry, Choice)

FRAMEWORKS = ("MULTIPOWER", "ELEMENTAL_CONTROL", "VPP")
# What stands in for a kind that the catalogue lacks.
CUSTOM: dict[Section, str] = {
    "skills": "CUSTOMSKILL",
    "perks": "CUSTOMPERK",
    "talents": "CUSTOMTALENT",
    "complications": "GENERICDISADVANTAGE",
}
_TABLES: tuple[tuple[Section, str], ...] = (
    ("characteristics", powers.CHARACTERISTICS),
    ("skills", skills.SKILLS),
    ("perks", background.PERKS),
    ("talents", background.TALENTS),
    ("martial arts", skills.MARTIAL_ARTS),
    ("powers", powers.ATTACKS + powers.DEFENSES + powers.MOVEMENT + powers.SENSES + powers.OTHERS),
    ("complications", background.COMPLICATIONS),
)


@cache
def catalogue(edition: Edition) -> Catalogue:
    """Gives the edition's catalogue, which is shared and must not be changed."""
    number = edition.number
    shared = {"powers": entries(powers.EVERY_POWER, number)}
    shared["characteristics"] = shared["powers"] | entries(powers.EVERY_CHARACTERISTIC, number)
    return Catalogue(
        {
            kind: replace(
                entry, adders=entry.adders | shared.get(section, {}), about=ABOUT.get(kind, "")
            )
            for section, table in _TABLES
            for kind, entry in entries(table, number, section).items()
        },
        {
            kind: replace(entry, about=ABOUT_MODIFIERS.get(kind, ""))
            for kind, entry in entries(modifiers.ADVANTAGES + modifiers.LIMITATIONS, number).items()
        },
    )


def entry_of(kind: str, edition: Edition) -> Entry:
    """Gives a kind's entry, or that of a custom power if there is none."""
    listed = catalogue(edition).entries
    return listed.get(kind) or listed["CUSTOMPOWER"]


_UNCOMPARED = re.compile(r"[^\w+%/>]|_")


@lru_cache(maxsize=2048)
def plain(name: str) -> str:
    """Gives a name as it is compared: no case, spaces or punctuation."""
    return _UNCOMPARED.sub("", name.lower())


def _by_name(listed: Iterable[_Named]) -> dict[str, _Named]:
    """A printed name wins over another's other name, and the edition's own over the rest."""
    ranked = sorted(listed, key=lambda each: not getattr(each, "offered", True))[::-1]
    others = {plain(name): each for each in ranked for name in each.other_names}
    return others | {plain(each.name): each for each in ranked}


@cache
def _names(edition: Edition) -> tuple[dict[str, Entry], dict[str, Entry]]:
    listed = catalogue(edition)
    return _by_name(listed.entries.values()), _by_name(listed.modifiers.values())


def entry_named(text: str, edition: Edition) -> Entry | None:
    """Finds what is bought under that name or one of its other names."""
    return _names(edition)[0].get(plain(text))


def modifier_named(text: str, edition: Edition) -> Entry | None:
    """Finds the advantage or limitation of that name."""
    return _names(edition)[1].get(plain(text))


@cache
def _inner_names(entry: Entry) -> tuple[dict[str, Choice], dict[str, Entry]]:
    return _by_name(entry.options.values()), _by_name(entry.adders.values())


def option_named(text: str, entry: Entry) -> Choice | None:
    """Finds the entry's option of that name."""
    return _inner_names(entry)[0].get(plain(text))


def adder_named(text: str, entry: Entry) -> Entry | None:
    """Finds the entry's adder of that name."""
    return _inner_names(entry)[1].get(plain(text))


@cache
def maneuver_figures(option: str, edition: Edition) -> tuple[Adder, ...]:
    """Gives the adders of a standard martial maneuver, and none for a custom one."""
    for name, (_, figures) in skills.MANEUVERS.items():
        if skills.maneuver_key(name) == option:
            pairs = (figure.partition(" ") for figure in figures.split(", "))
            return tuple(
                Adder(kind, int(n or 0) // (edition.metres if kind == "VELOCITY" else 1))
                for kind, _, n in pairs
            )
    return ()
