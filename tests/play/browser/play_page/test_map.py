"""The live map: by mouse, keyboard and finger, and what a page is never sent."""

import json

import pytest
from playwright.sync_api import expect

from tests.play.browser.battle_map import BattleMap

pytestmark = pytest.mark.once

FIGHT = (
    *("+realm/set rules=hero6", "+map/new 14x8", "+map/wall E1:E8", "+map/door E4"),
    *("+sheet/set Ada=DEX 30, SPD 12", "+npc jerk=DEX 5", "+npc/hidden lurker=DEX 4"),
    *("+map/put Ada=B4", "+map/put jerk=H4", "+map/put lurker=C4"),
    *("+realm/set fog=on", "+power Ada/Bomb=2d6, ranged, area 2m radius"),
    "+enc/start Ada vs jerk, lurker",
)


def test_a_referee_paints_a_map_and_places_npcs_by_mouse(realm, new_tab):
    realm.referee.send("+npc/many 2 thug")
    tab = new_tab(color_scheme="dark").play("Ref")
    tab.press("Map…")
    tab.press("12 by 8")
    board = BattleMap(tab)
    board.tool("Edit map")
    board.click("A1")
    board.click("B1")
    board.has("thug 2", "B1")
    board.drag("A1", "E4")
    board.has("thug 1", "E4")
    board.tool("Room")
    board.drag("G6", "C2")
    board.tool("Door")
    tab.page.get_by_label("Door material").select_option("vault door")
    board.click("G4")
    board.tool("Label")
    tab.fill(Words_of_the_label="<b>Vault")
    board.drag("D3", "F5")
    board.tool("Rough")
    board.click("J7")
    tab.page.locator("#stage").focus()
    for key in ("Shift+ArrowRight", "Shift+ArrowDown", "Enter"):
        tab.page.keyboard.press(key)
    tab.sees("rough ground from J7 to K8")
    board.point("E4")
    board.says("thug 1 (STUN 20 of 20")
    board.says("<b>Vault")
    board.point("G4")
    board.says("shut vault door")
    board.point("C6")
    board.says("C6, brick wall")
    assert tab.barriers() == []

    tab.press("Undo")
    tab.sees("+undo")
    board.point("K8")
    expect(tab.page.locator("#map-says")).to_have_text("K8.")
    tab.reload()
    board.point("G4")
    board.says("shut vault door")
    tab.type("+map/off")
    expect(tab.page.locator("#map")).to_be_hidden()


def test_a_player_moves_by_mouse_and_keyboard_and_is_sent_no_secret(realm, new_tab):
    realm.player("Ada")
    for line in FIGHT:
        realm.referee.send(line)
    tab, sent = new_tab(), []
    tab.page.on(
        "websocket", lambda link: link.on("framesent", lambda f: sent.append(json.loads(f)))
    )
    board = BattleMap(tab.play("Ada"))
    board.tab.shows(".token", "Ada")  # jerk is behind the door
    board.tool("Attack")
    board.point("D4")  # beside the lurker
    board.says("4 m. It would catch nobody in sight.")
    board.tool("Move")
    board.point("G4")
    board.says("There is no way from B4 to G4")
    board.point("C4")  # where the lurker is
    board.says("C4. 2 m, a half move.")
    board.point("D8")  # 2 cells by 4 is 8.9 m
    board.says("9 m, a full move.")
    board.drag("B4", "D4")
    board.has("Ada", "D4")
    tab.sees("+move D4")
    board.click("E4")
    tab.press("Open the door")
    tab.sees("Ada opens the door at E4")
    board.has("jerk", "H4")

    board.click("M4")
    board.says("too far")
    board.click("M4")
    for key in ("Home", "ArrowRight", "ArrowRight", "Enter"):
        tab.page.keyboard.press(key)
    board.says("F4. 4 m, a half move.")
    assert tab.barriers() == []
    tab.page.keyboard.press("Enter")
    board.has("Ada", "F4")
    tab.settle()
    pressed = {args[0]: list(kw["drawn_for"]) for _, args, kw in sent if kw.get("drawn_for")}
    assert pressed == {"+move D4": ["go"], "+map/open E4": ["go"], "+move F4": ["go"]}

    whole, door = (json.loads(frame["changes"]) for frame in board.frames("hsr_plan"))
    assert len(whole["rows"]) == 8
    assert door == {"rows": {"3": "..../"}, "width": 14, "height": 8}
    assert "lurker" not in str(tab.frames)
    expect(board.token("jerk")).to_contain_text("jerk (foe, up now) at H4")
    expect(board.token("Ada")).to_contain_text("STUN 20 of 20")


def test_a_phone_pinches_and_taps(realm, new_tab):
    realm.player("Ada")
    for line in FIGHT:
        realm.referee.send(line)
    tab = new_tab(width=360, height=640, has_touch=True, is_mobile=True).play("Ada")
    board, screen = BattleMap(tab), tab.context.new_cdp_session(tab.page)
    (x, y), (beside, _) = board.centre("B4"), board.centre("C4")
    for kind, apart in (("touchStart", 20), ("touchMove", 25), ("touchMove", 30), ("touchEnd", 0)):
        fingers = [{"x": x, "y": y + side * apart, "id": side + 1} for side in (-1, 1) if apart]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    grown = board.centre("C4")[0] - board.centre("B4")[0]
    assert grown == pytest.approx(1.5 * (beside - x), rel=0.02)

    tab.page.touchscreen.tap(*board.centre("D3"))
    move = tab.page.get_by_role("button", name="Move to D3")
    expect(move).to_be_in_viewport(ratio=1)
    assert tab.barriers() == []
    move.tap()
    board.has("Ada", "D3")
    expect(tab.page.get_by_role("button", name="Done")).to_be_in_viewport(ratio=1)
    tab.press("Map")
    expect(tab.page.locator("#map")).to_be_hidden()


def test_a_barrier_and_a_darkness_are_laid_with_the_attack_tool(realm, new_tab):
    realm.player("Ada")
    powers = ("Ice=barrier, PD 5, BODY 3, length 6m", "Gloom=darkness to sight, 2m radius")
    for line in (*FIGHT, *(f"+power Ada/{power}" for power in powers)):
        realm.referee.send(line)
    tab = new_tab().play("Ada")
    board = BattleMap(tab)
    board.tool("Attack")
    tab.page.get_by_label("Attack with").select_option("Gloom")
    board.point("B7")
    board.says("6 m. It would catch nobody in sight.")
    tab.page.get_by_label("Attack with").select_option("Ice")
    board.click("D4")
    tab.press("Raise Ice at D3:D5")
    tab.sees("stands from D3 to D5.")
