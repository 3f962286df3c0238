"""The play page, against someone invisible."""

import json

import pytest


@pytest.mark.once
def test_a_player_finds_and_flies_by_buttons(realm, new_tab):
    realm.player("Ada")
    ada = new_tab().play("Ada")
    for line in (
        "+realm/set rules=hero6",
        "+power Ada/Wings=flight 20m",
        "+npc ghost=DEX 20",
        "+sheet/public ghost",
        "+power ghost/Cloak=invisibility, always on",
        "+enc/start Ada vs ghost",
        "+condition ghost=prone",
        "+done",
        "+dice/load 3 3 3",
    ):
        realm.referee.send(line)
    ada.shows("#panel", "not perceived")
    ada.settle()
    assert '"prone"' not in json.dumps(ada.frames)
    ada.press("Find…")
    ada.page.locator("button", has_text="a PER roll").click()
    ada.sees("finds ghost by hearing")
    ada.shows("#panel", "prone")
    ada.press("Wings…")
    ada.page.keyboard.type("8\n")
    ada.sees("Ada moves 8 m by Flight")
