"""Answering an attack on a phone."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.once


def test_an_attack_is_answered_with_one_tap_and_a_stale_tap_does_nothing(realm, new_tab):
    ref = realm.referee
    realm.players("Ada", "Bo")
    tab = new_tab(width=360, height=640).play("Ada")
    for line in (
        *("+realm/set rules=hero6", "+realm/set reactions=on", "+realm/set reactwait=10m"),
        *("+npc jerk=DEX 30, SPD 3", "+enc/start jerk vs Ada, Bo", "+attack Ada"),
    ):
        ref.send(line)
    banner = tab.page.locator("#incoming")
    expect(banner).to_contain_text("jerk is about to attack Ada.")
    expect(banner.get_by_role("timer")).to_contain_text("left")
    answers = banner.get_by_role("button")
    expect(answers).to_have_text(["Dodge", "Block", "Dive For Cover", "Other defense…", "Pass"])
    for answer in answers.all():
        expect(answer).to_be_in_viewport(ratio=1)
    assert tab.barriers() == []

    stale = banner.get_by_role("button", name="Block").element_handle()
    ref.send("+undo")
    expect(banner).to_have_count(0)
    ref.send("+attack Ada=Grab")
    expect(banner).to_contain_text("with Grab")
    stale.evaluate("button => button.click()")
    tab.sees("Play has moved on")
    tab.reload()  # the old button has drawn its old neighbours again
    expect(banner).to_contain_text("with Grab")
    tab.press("Dodge")
    tab.sees("Ada aborts")
    expect(banner).to_have_count(0)
