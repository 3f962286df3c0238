"""Gear on the play page and on the web sheet."""

import pytest

from tests.play.browser.play_page.test_buttons import button, fight

pytestmark = pytest.mark.once


def test_gear_is_handled_by_buttons_on_a_phone(realm, new_tab):
    ada, _ = realm.players("Ada", "Bo")
    ada.send("+power me/Rifle=2d6k, ranged, charges 1, clips 2, equipment")
    ada.send("+power me/Helmet=rPD 6, locations 3-5, equipment")
    ada.send("+power me/Rope=equipment")
    ada.drop()
    tab = new_tab(width=360, height=740).play("Ada")
    tab.shows("#gear li", "Rifle.*1 of 1 charges, 1 spare", "Helmet.*worn.*head", "Rope")
    button(tab, "Give").click()
    tab.page.get_by_label("To whom").select_option("Bo")
    button(tab, "Rope").click()
    tab.sees("Ada gives Rope to Bo.")
    button(tab, "Drop").click()
    button(tab, "Rifle").click()
    tab.shows("#floor .tag", "Rifle")
    fight(realm)
    button(tab, "Take").click()
    button(tab, "Rifle").click()
    tab.sees("Ada takes Rifle from the floor.")
    assert tab.barriers() == []
    tab.page.goto(tab.page.locator("[data-key=print]").get_attribute("href"))
    tab.says("Covers 3-5 (head)")
