"""Every page, with a game in progress. HSR_SCREENSHOTS names a folder to keep pictures in."""

import os

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.once

PICTURES = os.environ.get("HSR_SCREENSHOTS")
LOOKS = [(1280, "light"), (360, "dark")] + [(1280, "dark"), (360, "light")] * bool(PICTURES)

SET_UP = """
+realm/set genre=Street-level heroes
+realm/set about=Rain, neon, and a bank with a hole in it.
+build/rename here=First Harbor Bank
+build/desc here=Marble floors, brass rails, and an alarm that nobody has thought to switch off.
+build/room The Vault=down, up
+build/room Dock Street=west
+build/room Loading Bay=back door, inside
+build/exit chute=The Vault
+build/thing counter=Old mahogany.
+sheet/set Ada=OCV 8, DCV 7, Agility 20, Level 6, STUN 36, END 40, BODY 12, PD 12, Stealth 13-
+power Ada/Arc Bolt=8d6, energy, ranged, END 4
+power Ada/Force Field=PD 6, ED 6
+sheet/set Bo=STR 30, OCV 6, DCV 5, Agility 14, STUN 45
+npc Lugnut=STR 30, OCV 7, DCV 6, STUN 44, BODY 14, ED 8, Agility 24
+npc/many 2 thug=DCV 4, Agility 6
+npc/hidden sniper=OCV 7, Agility 10
+cambot/on
+emit The vault door lies in the lobby. Something very large is coming up the stairs.
+dice/load 9 4 8 3 5 2
+enc/start Ada, Bo vs Lugnut, thug*, sniper
"""

# The controls that are under 44 pixels high, or off the side of the screen.
HARD_TO_TAP = """[...document.querySelectorAll(
    "button, .button, summary, select, nav a, input:not([type=checkbox], [type=radio])"
)].filter(each => {
    const box = each.getBoundingClientRect();
    return each.checkVisibility() && (box.height < 43.9 || box.left < 0 || box.right > innerWidth);
}).map(each => each.outerHTML.slice(0, 100))"""


def inspect(tab, name):
    for width, scheme in LOOKS:
        tab.page.set_viewport_size({"width": width, "height": 800})
        tab.page.emulate_media(color_scheme=scheme)
        if PICTURES:
            tab.page.screenshot(path=f"{PICTURES}/{name}-{width}-{scheme}.png", full_page=True)
        if (width, scheme) in LOOKS[:2]:
            assert tab.barriers() == [], f"{name}, {width} wide, {scheme}"
        if width == 360 and not tab.stream.count():
            assert tab.page.evaluate(HARD_TO_TAP) == [], name


def visit(tab, *paths):
    for path in paths:
        tab.page.goto(path)
        inspect(tab, "-".join(word for word in path.split("/")[2:] if word.isalpha()))


def test_every_page_is_accessible(new_realm, server, new_tab, tmp_path):
    realm = new_realm(title="Harbor Nights")
    ref, (ada, bo) = realm.referee, realm.players("Ada", "Bo")
    player, referee = new_tab(), new_tab()
    visit(player, "/hsr/login/", "/hsr/signup/", "/hsr/odds/")
    player.play("Ada")
    referee.play("Ref")
    for line in SET_UP.strip().splitlines():
        ref.send(line)
    ada.send("say Put the money down, Lugnut. It doesn't suit you.")
    ref.send("+dice/load 2 4 3 5 6 2 4 1 3 6 5")
    player.page.get_by_role("button", name="Arc Bolt").click()
    player.sees("STUN")
    ref.send("+as Lugnut=say That tickled.")
    bo.send(":shoulders through the revolving door, and takes most of it with him.")
    expect(player.page.locator("#desk")).to_have_class("up")
    inspect(player, "play")
    inspect(referee, "referee")
    player.press("Sheet and table")
    inspect(player, "panel")

    home = f"/hsr/realms/{realm.id}/"
    bo.send("+realm/request tour=The Far Marches")
    visit(player, "/hsr/realms/", f"{home}upload/")
    sheet = tmp_path / "ada.yaml"
    sheet.write_text(
        "format: sheet\nversion: 1\nname: Ada\nstats: {DEX: 23}\nwarnings: [A note.]\n"
    )
    player.page.get_by_label("Sheet file").set_input_files(sheet)
    player.press("Preview")
    inspect(player, "preview")
    visit(referee, f"{home}members/", f"{home}options/", f"{home}file/")
    referee.page.goto(home)
    inspect(referee, "home")
    referee.page.set_viewport_size({"width": 320, "height": 800})
    assert referee.page.locator(".masthead").evaluate("bar => bar.scrollWidth") == 320
    referee.follow("Ada")
    inspect(referee, "sheet")
    referee.follow("History")
    inspect(referee, "history")
    referee.page.goto(f"{home}members/")
    referee.page.get_by_role("button", name="Put out").first.click()
    inspect(referee, "question")
    referee.page.goto(home)
    referee.page.get_by_label("First Harbor Bank").click()
    inspect(referee, "room")
    referee.follow("Edit down")
    inspect(referee, "exit")
    referee.press("Undo building the thing counter")
    referee.says("You undo building the thing counter.")
    server.admin.send(f"+realm/join {realm.id}")
    server.admin.send("+build/desc chute=Low and wet.")
    server.admin.send("+realm/leave")
    referee.page.reload()
    referee.says("the description of the exit chute changed")
    inspect(referee, "undo")
    visit(referee, "/hsr/logs/")
    referee.page.get_by_role("main").get_by_role("link").first.click()
    inspect(referee, "log")
    referee.follow("Edit")
    referee.page.get_by_role("checkbox", name="Line 3", exact=True).check()
    referee.press("Edit line 1")
    inspect(referee, "editor")
    referee.press("Publish")
    inspect(referee, "ticked")
    inspect(new_tab().sign_in("admin"), "queue")
    bo.send("+realm/withdraw tour")
