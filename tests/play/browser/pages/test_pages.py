"""Building, uploading and publishing in a browser, each checked from telnet."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.once

MARKUP = "<img src=x onerror=alert(1)>"


def file(name, text):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": text.encode()}


def test_ask_for_a_realm_build_a_room_and_walk_into_it(server, new_tab):
    dee = server.player("Dee")
    tab = new_tab().sign_in("Dee")
    tab.fill(Title="The Far Marches", ID="not an ID")
    tab.press("Send the request")
    tab.says("letters and digits, such as")
    tab.fill(ID="marches")  # the title was kept
    tab.press("Send the request")
    admin = new_tab().sign_in("admin")
    admin.press("Approve")
    dee.expect("is approved")

    tab.page.goto("/hsr/realms/marches/")
    tab.follow("The Far Marches")
    tab.fill(New_room="Watchtower", Exit_there="up")
    tab.press("Build the room")
    tab.says("You build Watchtower")
    tab.fill(Description=f"Wind and crows. {MARKUP}")
    tab.press("Save")
    tab.page.get_by_text("Make an NPC").click()
    tab.fill(tab.page.locator("details[open]"), Name="lookout", Stats="DCV 6")
    tab.press("Make it")
    tab.says("You make lookout")
    dee.send("+realm/join marches")
    seen = dee.send("up")
    assert f"Wind and crows. {MARKUP}" in seen and "lookout" in seen and "down" in seen

    tab.follow("YAML")
    with tab.page.expect_download() as saved:
        tab.follow("Download marches.yaml")
    text = Path(saved.value.path()).read_text().replace("Wind and crows", "Rain")
    tab.page.get_by_label("Realm file").set_input_files(file("marches.yaml", text))
    tab.press("Upload")
    tab.says("Change the room Watchtower")
    assert "Rain." not in dee.send("look")
    tab.press("Make this change")
    tab.says("Updated The Far Marches")
    assert "Rain." in dee.send("look")


def test_upload_a_sheet(realm, server, new_tab):
    ada = realm.player("Ada")
    [link] = ada.json("+sheet/import")
    assert link["url"] == f"http://localhost:{server.port + 1}/hsr/realms/{realm.id}/upload/"
    tab = new_tab().sign_in("Ada", f"/hsr/realms/{realm.id}/upload/")
    chooser = tab.page.get_by_label("Sheet file")
    chooser.set_input_files(file("ada.hdc", "<CHARACTER"))
    tab.press("Preview")
    expect(tab.page.get_by_role("alert")).to_contain_text("line 1")

    sheet = f"format: sheet\nversion: 1\nname: Ada\nstats:\n  DEX: 23\nwarnings:\n- {MARKUP}\n"
    chooser.set_input_files(file("ada.yaml", sheet))
    tab.press("Preview")
    tab.says(MARKUP)
    assert ada.json("+sheet")[0]["stats"]["DEX"] == 10
    tab.press("Use this sheet")
    tab.says("Ada has this sheet now")
    assert ada.json("+sheet")[0]["stats"]["DEX"] == 23


def test_edit_and_publish_a_log(realm, new_tab):
    ref, ada = realm.referee, realm.player("Ada")
    ref.send("+cambot/on")
    for line in ("say Teh door is open.", "say Strike this.", f":{MARKUP}", "+ooc Pizza?"):
        ada.send(line)
    ada.send("+roll 3d6 # listening")
    ref.send("+roll/secret 3d6 # an ambush")
    tab = new_tab().sign_in("Ref", "/hsr/logs/")
    tab.follow(realm.title)
    tab.follow("Edit")
    tab.page.get_by_role("checkbox", name="Line 2").check()
    tab.press("Cut ticked")
    tab.press("Edit line 1")
    tab.fill(Words="The door is open.", Heading_above_this_line="Midnight")
    tab.press("Save the line")
    tab.fill(Title="The Bank Job")
    tab.press("Change the title")
    tab.press("Publish")
    tab.says("Anyone may read it")

    stranger = new_tab()
    stranger.page.goto("/hsr/logs/")
    stranger.follow("The Bank Job")
    story = stranger.page.get_by_role("article")
    expect(story.get_by_role("heading")).to_have_text("Midnight")
    expect(story.locator("> p")).to_have_text(
        ['Ada says, "The door is open." (edited)', f"Ada {MARKUP}"]
    )
    expect(story.get_by_text("listening")).to_be_hidden()
    stranger.follow("Show the mechanics")
    expect(story.get_by_text("listening")).to_be_visible()
    with stranger.page.expect_download() as saved:
        stranger.follow("Download text")
    for text in (Path(saved.value.path()).read_text(), stranger.page.content()):
        assert "The door is open" in text
        assert not [
            secret for secret in ("ambush", "Pizza", "Strike this", "Teh") if secret in text
        ]
