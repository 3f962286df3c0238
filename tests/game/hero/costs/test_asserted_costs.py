"""The figures that Foundry's HERO system asserts. Its files are not ours, so these may skip."""

import json
from pathlib import Path

import pytest

from tests.game.hero.real_files import reading_of

SHARED = Path(__file__).parents[5] / "shared"
SECTIONS = {"characteristics": "characteristics", "martialart": "martial arts"}
FIELDS = {"active": "active", "real": "real", "character_points": "points"}

# By file, id and figure: ours, and why it differs.
DIFFERENT = {
    ("5e-items.hdc", "5149", "active"): (
        37,
        "Foundry leaves a 5th edition pool's control cost out of its Active Points, so that they "
        "are less than its real cost. It counts it in 6th edition, and we do in both.",
    ),
    ("6e-items.hdc", "6123", "real"): (
        7,
        "The file's limitations add up to -4 1/2, and 38 / 5.5 is 6.9. Foundry's 8 needs one of "
        "them to be worth less than the file says.",
    ),
}


def figures(path, asserted):
    """Yields each figure's place, what is asserted, and what we make it."""
    reading = reading_of(path)
    bill = reading.rules.sheets.bill(reading.sheet)
    yield ("total",), asserted["total"], bill.total
    for section, points in asserted.get("sections", {}).items():
        yield (section,), points, bill.subtotals[SECTIONS.get(section, f"{section}s")]
    wholes = {line.key for line in bill.lines if line.purchase.kind == "COMPOUNDPOWER"}
    counted = (line for line in bill.lines if line.purchase.holder not in wholes)
    active = sum(line.active for line in counted if line.section != "complications")
    yield ("active total",), asserted.get("active_total"), active
    for item in asserted["items"]:
        lines = [line for line in bill.lines if line.purchase.id == item["id"]]
        (line,) = [each for each in lines if each.name.startswith(item["name"][:50])] or lines
        for theirs, ours in FIELDS.items():
            yield (item["id"], theirs), item.get(theirs), getattr(line, ours)


@pytest.mark.skipif(not (SHARED / "hdc").is_dir(), reason="the sample files are not ours to ship")
def test_every_asserted_figure_matches_but_for_those_listed():
    compared = [
        ((name, *place), wanted, ours)
        for folder in (SHARED / "hdc", SHARED / "hdc-items")
        for name, asserted in json.loads((folder / "costs.json").read_text()).items()
        if asserted["items"] or asserted["total"] is not None
        for place, wanted, ours in figures(folder / name, asserted)
        if wanted is not None
    ]
    different = {place: ours for place, wanted, ours in compared if ours != wanted}
    assert different == {place: ours for place, (ours, _) in DIFFERENT.items()}
    assert len(DIFFERENT) * 30 <= len(compared)
