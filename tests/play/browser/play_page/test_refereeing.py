"""The play page's buttons for checks, the clock, marks and orders."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.once


def test_a_referee_calls_for_a_check_and_moves_the_clock(realm, new_tab):
    realm.player("Ada")
    for line in ("+hurt Ada=BODY 3", "+mark Ada=on fire", "+mark/secret Ada=cursed"):
        realm.referee.send(line)
    ada, ref = new_tab().play("Ada"), new_tab(width=390, height=760).play("Ref")
    ada.shows("#realm-time", "Day 1, 00:00")
    ada.shows("#sheet", "on fire")
    expect(ref.page.locator("#panel")).to_contain_text("cursed (secret)")
    ref.press("Check…")
    ref.fill(What_to_roll="PER-2")
    ref.press("Call for it")
    ada.sees("Ada rolls Perception-2")
    ref.press("Time…")
    ref.fill(How_long="15 days")
    ref.press("Advance")
    ada.shows("#realm-time", "Day 16, 00:00")
    ada.sees("regains 2 BODY")
    assert ref.barriers() == []
    ref.press("Undo")
    ada.shows("#realm-time", "Day 1, 00:00")
    assert "cursed" not in str(ada.frames)
    expect(ada.page.get_by_role("button", name="Time…")).to_have_count(0)


def test_orders_and_marks_by_buttons(realm, new_tab):
    realm.player("Ada")
    for line in ("+realm/set rules=hero6", "+npc boss=DEX 30", "+npc/many 2 thug=DEX 20"):
        realm.referee.send(line)
    realm.referee.send("+sheet/set Ada=STUN 90, CON 90")
    realm.referee.send("+enc/start Ada vs boss, thug*")
    ada, ref = new_tab(width=360, height=740).play("Ada"), new_tab().play("Ref")
    ada.press("Orders…")
    ada.page.get_by_label("Whom to attack next").select_option("thug 2")
    ada.press("Attack with Strike")
    ada.sees("Orders for the next Phase of Ada")
    assert ada.barriers() == []
    ref.press("Mark…")
    ref.fill(What_to_remember="on fire, 2 turns")
    ref.press("Mark openly")
    ada.shows("#sheet", "on fire")
    ref.press("Group order…")
    ref.press("Attack")
    ref.sees("Orders for thug 1 and thug 2")
    ref.press("Next")
    ref.sees("thug 2 follows orders")
    ada.sees('Ada follows orders: "+attack thug 2=Strike"')
