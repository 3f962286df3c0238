"""The days between games on a phone."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

pytestmark = pytest.mark.once


def test_a_picture_is_shown_in_play_and_each_page_fits_a_phone(realm, new_tab):
    ref, _, base = realm.referee, realm.player("Ada"), f"/hsr/realms/{realm.id}/"
    for line in (
        "+event/add Sat 7pm, weekly=Game night",
        f"+mail Ada=Saturday/{'W' * 80}",
        "+bbpost news/House rules=Be kind.",
    ):
        ref.send(line)
    playing = new_tab(width=360).play("Ada")
    tab = new_tab(width=360).sign_in("Ref", f"{base}handouts/")
    Image.radial_gradient("L").save(png := io.BytesIO(), "PNG")
    upload = {"name": "map.png", "mimeType": "image/png", "buffer": png.getvalue()}
    tab.page.get_by_label("Picture, if you like").set_input_files(upload)
    tab.fill(Title="The map")
    tab.press("Save the handout")
    tab.press("Give to everyone")
    expect(playing.stream.get_by_alt_text("The map")).to_have_js_property("naturalWidth", 256)
    assert tab.barriers() == []
    header = playing.page.locator("#unread a")
    expect(header).to_have_text(["1 handout", "1 message", "1 post"])
    playing.type("+handout The map", "Handout: The map")
    playing.type("+bbnew", "Be kind")
    expect(header).to_have_text(["1 message"])
    playing.type("+event 1", "Game night")
    playing.press("Yes")
    playing.sees("You are coming")

    tab.page.goto(f"{base}calendar/")
    tab.says("Yes: Ada")
    assert tab.barriers() == []
    playing.page.goto("/")
    playing.says("Hello, Ada")
    playing.follow("Mail")
    assert playing.barriers() == []
    playing.page.goto("/hsr/mail/1/")
    assert playing.barriers() == []
