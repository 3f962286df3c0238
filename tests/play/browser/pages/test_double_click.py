"""A real double click on a form's button does its work once."""

import pytest

pytestmark = pytest.mark.once


def test_a_second_click_that_lands_on_the_next_page_is_dropped(realm, new_tab):
    for name in ("well", "cart", "bell"):
        realm.referee.send(f"+build/thing {name}=Old.")
    tab = new_tab().sign_in("Ref", f"/hsr/realms/{realm.id}/")
    tab.press("Undo building the thing bell")
    tab.page.get_by_role("button", name="Undo building the thing cart").hover()
    tab.page.evaluate("addEventListener('submit', () => sessionStorage.sent = 'yes')")
    tab.page.mouse.down(click_count=2)
    tab.page.mouse.up(click_count=2)
    assert tab.page.evaluate("sessionStorage.sent") is None
    tab.page.get_by_role("button", name="Undo building the thing cart").dblclick()
    tab.says("You undo building the thing cart")
    seen = realm.referee.send("look")
    assert "well" in seen and "cart" not in seen
