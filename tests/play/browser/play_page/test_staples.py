"""The play page, for someone who commands minds and splits in two."""

import pytest


@pytest.mark.once
def test_a_player_duplicates_commands_and_plays_the_copy_by_buttons(realm, new_tab):
    realm.player("Ada")
    ada = new_tab().play("Ada")
    for line in (
        "+realm/set rules=hero6",
        "+power Ada/Twin=duplication 100 points",
        "+power Ada/Obey=6d6, mind control",
        "+npc jerk=DEX 5",
        "+enc/start Ada vs jerk",
        "+dice/load 1 1 1 6 6 6 6 6 6 6 6 6",
    ):
        realm.referee.send(line)
    ada.press("Duplicate…")
    ada.page.locator("button", has_text="duplication 100 points").click()
    ada.sees("Ada splits off Ada 2")
    ada.settle()
    ada.page.get_by_label("Modifiers").fill('"Kneel"')
    ada.page.locator('button[data-key="attack Obey"]').click()
    ada.sees("Kneel")
    realm.referee.send("+enc/next")
    realm.referee.send("+enc/next")
    ada.sees("Ada 2 is up")
    ada.press("Done")
    ada.sees("Ada 2 is done")
