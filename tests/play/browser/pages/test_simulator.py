"""The simulator's page, on a phone."""

import pytest

pytestmark = pytest.mark.once

PICK_UNLISTED = "(list, value) => list.add(new Option(value, value, true, true))"


def pick(tab, row, name):
    tab.page.get_by_label(row, exact=True).select_option(label=name)


def test_a_referee_charts_a_fight_stops_one_and_asks_how_many(realm, new_tab):
    ref = realm.referee
    ref.send("+npc ogre=STR 60, OCV 12, DCV 12, PD 30, END 500")
    ref.send("+npc rat=STR 5")
    ref.send("+map/new 8x6")
    tab = new_tab(width=360, height=740).sign_in("Ref", f"/hsr/realms/{realm.id}/simulator/")
    pick(tab, "Heroes, row 1", "rat")
    tab.press("Simulate")
    tab.says("Nobody is among the Foes")
    tab.page.get_by_label("How many: Heroes, row 1").fill("2")
    pick(tab, "Foes, row 1", "ogre")
    pick(tab, "Foes, row 2", "rat")
    pick(tab, "Foes' tactics", "Smart")
    tab.page.get_by_label("Map").select_option(index=1)
    tab.fill(Fights="10000")
    tab.press("Simulate")
    tab.says("of 10,000 fights")
    assert "You have a simulation running" in ref.send("+enc/simulate ogre vs rat")
    tab.shows(":focus", "Fighting")
    tab.page.keyboard.press("Tab")  # to Stop
    tab.page.keyboard.press("Enter")
    tab.says("stopped")
    tab.fill(Fights="5")
    tab.press("How many make it fair?")
    tab.says("Even 1 of ogre is too many")
    tab.shows("#outcomes tbody tr", r"Heroes win\s0% \(0% to 43.4%\)", r"Foes win\s100%")
    tab.shows(".fates tbody th", "rat 1", "rat 2", "ogre", "rat 3")
    assert tab.barriers() == []


def test_a_player_may_pick_only_sheets_that_they_may_read(realm, new_tab):
    realm.referee.send("+npc ogre=STR 60")
    realm.player("Ada").drop()
    page = f"/hsr/realms/{realm.id}/simulator/"
    ref = new_tab().sign_in("Ref", page)
    groups = ("In the realm", "Roster: foes")
    options = (ref.page.locator(f"[name=foes] [label='{group}'] option").last for group in groups)
    secrets = [option.get_attribute("value") for option in options]
    tab = new_tab().sign_in("Ada", page)
    assert "ogre" not in tab.page.content()
    for value in secrets:  # as from a page that was drawn while she was a referee
        pick(tab, "Heroes, row 1", "Paper Crane")
        tab.page.locator("[name=foes]").first.evaluate(PICK_UNLISTED, value)
        tab.press("Simulate")
        tab.says("no longer on the list")
