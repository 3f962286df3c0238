"""Files saved by Hero Designer itself. They are not ours to ship, so these skip without them."""

import json
from pathlib import Path

import pytest
from evennia_hsr.game.core.secrecy import sheet_object
from evennia_hsr.game.files.sheet_yaml import read_sheet, write_sheet
from evennia_hsr.game.hero.powers.parser import power_of

from tests.game.hero.real_files import reading_of

SAMPLES = Path(__file__).parents[5] / "shared" / "hdc"
FILES = sorted(SAMPLES.glob("*.hdc"))
EXPECTED = json.loads((SAMPLES / "expected.json").read_text()) if FILES else {}


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_real_file_imports_with_the_expected_numbers_and_exports(path):
    reading = reading_of(path)
    shown, expected = sheet_object(reading.sheet, reading.rules), EXPECTED.get(path.name, {})
    assert shown["edition"] == int(path.name[0])
    assert shown["name"] == (expected.get("name") or shown["name"])
    assert shown["stats"].items() >= expected.get("characteristics", {}).items()
    attacks = {attack["name"]: attack for attack in shown["attacks"]}
    for wanted in expected.get("attacks", ()):
        found = attacks[wanted["name"]]
        if not wanted["with_str"]:
            found = found | {"damage": found.get("base", found["damage"])}
        assert found.items() >= {k: v for k, v in wanted.items() if k != "with_str"}.items()
    for name, points in expected.get("active_points", {}).items():
        # One figure is left unrounded, at 4.5, and a half rounds in the character's favour.
        assert power_of(shown["powers"][name]).active == int(points)
    assert not [warning for warning in shown["warnings"] if "refused" in warning]
    sheet = reading.under(reading.rules)
    written = write_sheet(sheet, reading.rules)
    assert read_sheet(written.encode()) == (sheet, reading.rules)
    assert "plays as" not in written
