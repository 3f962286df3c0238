"""Picking a hero from cards, and a referee's forms beside them."""

import pytest

pytestmark = pytest.mark.once

COUNT_CLICKS = "addEventListener('click', (event) => event.isTrusted && window.clicked(), true)"


def counting(tab):
    clicks = []
    tab.page.expose_function("clicked", lambda: clicks.append(1))
    tab.page.add_init_script(COUNT_CLICKS)
    return clicks


def test_a_newcomer_is_ready_in_three_clicks_from_a_realms_page(server, realm, new_tab):
    realm.referee.send("+realm/set rules=hero6, campaign=superheroic")
    server.player("Ada").drop()  # she has never been to the realm
    tab = new_tab(width=360, height=740).sign_in("Ada")
    clicks = counting(tab)
    tab.page.goto(f"/hsr/realms/{realm.id}/")
    tab.follow("Pick a hero")
    tab.says("Kilnheart")
    assert tab.barriers() == []
    tab.press("Play Kilnheart")
    tab.press("Go and play")
    tab.shows("#vitals [data-pool=END]", "90/90")
    assert len(clicks) == 3
    assert "Fire Bolt" in realm.referee.send("+sheet Ada")


def test_a_blank_sheet_is_filled_in_two_clicks_on_the_play_page(realm, new_tab):
    realm.player("Ada").drop()
    tab = new_tab(width=360, height=740).play("Ada")
    tab.press("Pick a hero")
    tab.sees("Paper Crane")
    assert tab.barriers() == []
    tab.press("Play Paper Crane")
    tab.shows("#vitals [data-pool=END]", "45/45")
    tab.shows("[data-key='+roster heroes']")
