"""A referee gives an NPC its tactics, and plays its suggestion with one tap."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.once


def test_a_suggestion_is_one_tap_on_a_phone(realm, new_tab):
    ref = realm.referee
    realm.player("Ada")
    tab = new_tab(width=360, height=640).play(ref.name)
    for line in (
        *("+realm/set rules=hero6", "+npc jerk=DEX 30, STR 20", "+power jerk/Brawler=levels 2"),
        *("+sheet/set Ada=STUN 90, BODY 90, CON 40", "+enc/start jerk vs Ada"),
    ):
        ref.send(line)
    row = tab.page.get_by_role("group", name="Suggested")
    suggested = row.get_by_role("button", name="then +attack Ada")
    expect(suggested).to_be_in_viewport(ratio=1)
    assert tab.barriers() == []
    tab.press("More")
    tab.press("Why?")
    tab.sees("Its guess")
    suggested.click()
    tab.sees("Ada is up")
    expect(row).to_have_count(0)
