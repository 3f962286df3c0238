"""Printing a purchase and reading the line back gives the same purchase."""

from pathlib import Path

import pytest
from evennia_hsr.game.core.buying.purchase import Adder, Given, Modifier, Purchase
from evennia_hsr.game.hero.costs.canonical import canonical
from evennia_hsr.game.hero.costs.catalogue import catalogue
from evennia_hsr.game.hero.costs.skills import resting_stats
from evennia_hsr.game.hero.edition import FIFTH, SIXTH
from evennia_hsr.game.hero.printed import print_line, read_line
from evennia_hsr.game.refusal import Refusal
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.game.hero.real_files import reading_of

pytestmark = pytest.mark.once

FILES = sorted((Path(__file__).parents[5] / "shared").glob("hdc*/*.hdc"))
EDITIONS = pytest.mark.parametrize("edition", [FIFTH, SIXTH], ids=["5e", "6e"])
SEEDED = settings(
    max_examples=150, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)

# Words that mean something to the grammar, which a player may use all the same.
TRAPS = (
    *("fire", "the Old Guard", "OAF", "plus", "a plus Flight 5m", "Radius", "Full Phase", "8-"),
    *("5 points", "x, y; z", "(-1/2)", "a (b", 'say "when"', '6"', "Name: x", "Common", "DEX"),
    *("2d6", "60 Active Points", "all slots", "with Sight Group", "\u00bd caf\u00e9", "end.", "+2"),
    *("Ranged attacks only", "Defense", "\u706b", "private", "Area 51", "Locations 3-5", "to"),
)
WORDS = st.sampled_from(TRAPS)
MAYBE = st.just("") | WORDS
LEVELS = st.integers(0, 40)
POINTS = st.sampled_from([None, None, 0, 1.5, 7, -3])
FREE = st.none()
FEW = st.integers(0, 3)
VALUE = st.integers(-10, 10).map(lambda quarters: quarters / 4)
ANY_VALUE = st.none() | VALUE
FIGURES = st.just(Given()) | st.builds(Given, POINTS, POINTS, POINTS, st.none() | st.integers(0, 5))


def assert_same(purchase, edition):
    line = print_line(purchase, edition)
    assert read_line(line, edition).purchase.unplaced() == purchase.unplaced(), line


def one_of(draw, things):
    """As `sampled_from`, but with no new strategy, which costs more to build than to draw from."""
    return things[draw(st.integers(0, len(things) - 1))]


def option(draw, entry):
    return one_of(draw, ["", *entry.options])


def adder(draw, entry, costs):
    if (kind := one_of(draw, [*entry.adders, None])) is None:
        return Adder("", draw(st.integers(0, 2)), "", draw(WORDS), draw(costs))
    levels, chosen = draw(st.integers(0, 5)), option(draw, entry.adders[kind])
    return Adder(kind, levels, chosen, draw(MAYBE), draw(costs))


def adders(draw, entry, costs):
    return tuple(adder(draw, entry, costs) for _ in range(draw(FEW)))


def modifier(draw, edition):
    if draw(st.integers(0, 5)) == 5:
        return Modifier(text=draw(WORDS), value=draw(VALUE), private=draw(st.booleans()))
    entry = one_of(draw, [*catalogue(edition).modifiers.values()])
    return Modifier(
        entry.kind,
        draw(LEVELS),
        option(draw, entry),
        draw(MAYBE),
        draw(ANY_VALUE),
        adders(draw, entry, FREE),
        draw(st.booleans()),
    )


@st.composite
def purchases(draw, edition):
    entry = one_of(draw, [*catalogue(edition).entries.values()])
    purchase = Purchase(
        kind=entry.kind,
        levels=draw(LEVELS) if entry.unit else 0,
        option=option(draw, entry),
        subject=draw(MAYBE),
        text=draw(MAYBE),
        adders=adders(draw, entry, POINTS),
        modifiers=tuple(modifier(draw, edition) for _ in range(draw(FEW))),
        quantity=one_of(draw, [1, 1, 4]),
        special_effect=draw(MAYBE),
        given=draw(FIGURES),
    )
    return canonical(canonical(purchase, edition), edition)


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_every_purchase_of_a_real_file_reads_back(path):
    reading = reading_of(path)
    bought, edition = reading.sheet.purchases, FIFTH if reading.sheet.edition == 5 else SIXTH
    stats = resting_stats(reading.sheet, edition)
    for line in reading.rules.sheets.bill(reading.sheet).lines:
        read = read_line(line.printed, edition, stats=stats)
        assert read.purchase.unplaced() == line.purchase.unplaced(), line.printed
        whole = line.purchase.kind in ("COMPOUNDPOWER", "ENDURANCERESERVE")
        parts = [p.unplaced() for p in bought.values() if whole and p.holder == line.key]
        assert [part.purchase.unplaced() for part in read.parts] == parts, line.printed


@EDITIONS
def test_every_entry_option_and_adder_of_the_catalogue_reads_back(edition):
    listed = catalogue(edition)
    for kind, entry in listed.entries.items():
        plain = Purchase(kind=kind, levels=3 * bool(entry.unit))
        for option in entry.options or [""]:
            assert_same(canonical(replace(plain, option=option), edition), edition)
        for adder in entry.adders.values():
            for option in adder.options or [""]:
                added = Purchase(
                    kind=kind, levels=plain.levels, adders=(Adder(adder.kind, 2, option),)
                )
                assert_same(canonical(added, edition), edition)
    for kind, entry in listed.modifiers.items():
        forms = [Modifier(kind, 4, option) for option in entry.options] + [Modifier(kind, 1)]
        for adder in entry.adders.values():
            chosen = (Adder(adder.kind, 2, option) for option in adder.options or [""])
            forms += [Modifier(kind, 8, adders=(each,)) for each in chosen]
        for form in forms:
            blast = Purchase(kind="ENERGYBLAST", levels=8, modifiers=(form,))
            assert_same(canonical(blast, edition), edition)
        perk = Purchase(kind="FAVOR", subject="a judge", modifiers=(Modifier(kind, 1),))
        assert_same(canonical(perk, edition), edition)


@EDITIONS
@SEEDED
@given(st.data())
def test_any_purchase_reads_back(edition, data):
    assert_same(data.draw(purchases(edition)), edition)


@SEEDED
@given(st.lists(st.sampled_from([*TRAPS, *"(),;:", "Blast", "Multipower", "KS", "1)"]), max_size=9))
def test_any_jumble_is_read_or_refused(words):
    try:
        read = read_line(" ".join(words), SIXTH)
    except Refusal as refusal:
        assert refusal.message.endswith((".", "?"))
    else:
        assert_same(read.purchase, SIXTH)
