"""Scenery on the play page."""

import pytest

from tests.play.browser.play_page.test_buttons import button

pytestmark = pytest.mark.once


def test_a_thing_is_listed_and_attacked_by_buttons(realm, new_tab):
    realm.player("Ada").drop()
    realm.referee.send("+scenery/add window, safe")
    realm.referee.send("+dice/load 3 3 3 6 6")
    tab = new_tab(width=360, height=740).play("Ada")
    button(tab, "Attack").click()
    button(tab, "window").click()
    tab.page.locator("[data-key='attack Strike']").click()
    tab.shows("#scenery li", "window.*broken", "safe")
    assert tab.barriers() == []
