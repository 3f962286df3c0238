"""An adventure on a phone, by taps alone, and a referee's page of prepared encounters."""

import pytest
from playwright.sync_api import expect

from tests.play.browser.battle_map import BattleMap
from tests.play.harness import PASSWORD

pytestmark = pytest.mark.once


def tap(tab, key):
    found = tab.page.locator(f'#controls [data-key="{key}"]').first
    if not found.is_visible():
        tab.page.locator("#controls [data-key=more]").tap()
    found.tap()


def sign_up(new_tab):
    tab = new_tab(width=360, height=740, has_touch=True)
    tab.page.goto("/hsr/")
    tab.follow("Start with an adventure")
    for field in tab.page.locator("input[type=password]").all():
        field.fill(PASSWORD)
    tab.fill(Name="Ada")
    tab.press("Sign up and play")
    tab.press("Play an adventure")
    return tab


def test_a_newcomer_taps_from_the_front_page_into_the_first_fight(server, new_tab):
    tab = sign_up(new_tab)
    tab.sees("The Drowned Bell")
    assert tab.barriers() == []
    tab.press("Play Past Due")
    expect(tab.page.get_by_role("button", name="Play Bollard")).to_be_in_viewport()
    tab.press("Play Bollard")
    tab.press("On to Herring Street")
    tab.sees("Tap a cell on the map")
    assert tab.barriers() == []
    tab.press("Show the map")
    board = BattleMap(tab)
    board.click("E3")  # where the lesson sends those who type
    tab.press("Move to E3")
    board.has("Ada", "E3")
    expect(tab.page.locator("#vitals [data-pool=STUN]")).to_be_visible()
    expect(tab.page.locator("#stream [data-type=relocated]").last).to_be_in_viewport()
    board.click("J3")
    expect(tab.page.get_by_role("button", name="Attack with Hurled Anchor")).to_be_visible()
    tap(tab, "party")
    tab.press("Give up this fight")
    tab.press("Try again")
    tab.shows("#controls [aria-label=Attack]", "Strike")


def test_a_referee_saves_and_runs_an_encounter(realm, new_tab):
    realm.referee.send("+npc thug=DCV 4")
    ada = realm.player("Ada")
    tab = new_tab(width=360, height=740).sign_in("Ref", f"/hsr/realms/{realm.id}/encounters/")
    tab.fill(Name="Raid", Opening_line="Nobody move!")
    tab.press("Save")
    tab.says("You save Raid: thug.")
    assert tab.barriers() == []
    tab.press("Remove Raid")
    tab.press("Restore Raid")
    tab.press("Run Raid")
    tab.says("Raid begins in")
    assert "Nobody move!" in ada.read()
