"""The play page's buttons: none is dead, none acts twice, and all fit a phone."""

import json
import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.play.browser.relay import Relay

pytestmark = pytest.mark.once


def button(tab, name):
    return tab.page.locator("#controls").get_by_role("button", name=re.compile(f"^{name}"))


def typed(tab):
    tab.settle()
    return [line for line in tab.stream.locator(".typed").all_inner_texts() if line[0] == "+"]


def fight(realm, *lines, sides="Ada, Bo vs jerk"):
    """Ada goes first."""
    for line in ("+sheet/set Ada=Agility 30, DEX 20", "+npc jerk=Agility 2", *lines):
        realm.referee.send(line)
    realm.referee.send("+dice/load 1 1 1")
    realm.referee.send(f"+enc/start {sides}")


def test_a_newcomers_fight_ends_in_buttons_that_work(server, new_tab):
    server.player("Cyd").drop()
    tab = new_tab().play("Cyd")
    timeline = tab.page.locator("#timeline")
    button(tab, "Play alone").dblclick()
    expect(timeline).to_be_visible()
    tab.type("+hurt jerk, crony=STUN 60", "Cyd wins")
    expect(button(tab, "Start a fight")).to_have_count(0)
    tab.press("Undo")
    expect(timeline).to_be_visible()
    tab.press("End the fight")
    tab.press("Fight again")
    expect(timeline).to_be_visible()
    tab.press("End the fight")
    tab.press("Undo")  # one click takes it back
    tab.press("End the fight")
    button(tab, "Change rules").click()
    button(tab, "One Hero Engine").click()
    expect(tab.page.get_by_role("meter", name="HP of Cyd")).to_be_visible()
    tab.press("End the fight")
    tab.press("Leave")
    expect(button(tab, "Play alone")).to_be_visible()
    assert typed(tab).count("+solo") == 2
    expect(tab.stream.locator("[data-type=error]")).to_have_count(0)


def test_a_double_click_acts_once(realm, new_tab):
    realm.players("Ada", "Bo")
    ref = new_tab().play("Ref")
    fight(realm, sides="jerk vs Ada, Bo")
    for name in ("Next", "Next", "Undo"):
        ref.settle()
        # Slowly enough for the second click to land on a new button.
        button(ref, name).dblclick(delay=80)
    assert typed(ref) == ["+enc/next", "+enc/next", "+undo"]


@pytest.mark.parametrize(
    ("name", "line"), [("Next", "+enc/next"), ("Undo", "+undo"), ("Strike", "+attack")]
)
def test_the_server_refuses_a_button_whose_go_has_passed(realm, server, new_tab, name, line):
    ada, _ = realm.players("Ada", "Bo")
    with closing(Relay(server.port + 2)) as relay:
        tab = new_tab().connect_through(relay).play("Ada" if name == "Strike" else "Ref")
        fight(realm)
        tab.settle()
        relay.go_silent("game")
        ada.send("+done")  # and she is up again, on a later TICK
        state = realm.referee.send("+enc")
        assert "Ada is up" in state
        button(tab, name).click()
        relay.hang_up_on("browser")
        tab.sees(f'Play has moved on since that button was drawn, so "{line}')
        assert realm.referee.send("+enc") == state


def test_a_line_is_run_once_however_often_it_comes_and_plain_text_still_works(
    realm, server, new_tab
):
    tab = new_tab().sign_in("Ref")
    key = tab.page.request.get("/hsr/play/ticket/").json()["key"]
    frames = [["hsr_line", ["say Twice?"], {"id": "a"}]] * 2
    frames += [["hsr_line", [], {"drawn_for": 3}], ["hsr_received", ["soon"], {}]]
    frames.append(["text", ["say Over."], {}])
    tab.page.evaluate(
        """([url, frames]) => {
            const socket = (window.socket = new WebSocket(url));
            socket.onmessage = ({data}) =>
                data.includes("You become") && frames.forEach((frame) => socket.send(frame));
        }""",
        [f"ws://127.0.0.1:{server.port + 2}?{key}&{'a' * 16}.0&hsr", list(map(json.dumps, frames))],
    )
    realm.referee.expect("Over.")
    assert realm.referee.seen.count("Twice?") == 1


def test_no_friend_is_chosen_as_a_target(realm, new_tab):
    realm.players("Ada", "Bo")
    ada = new_tab().play("Ada")
    aimed = ada.page.locator("#controls [aria-pressed=true]")
    button(ada, "Attack…").click()
    expect(button(ada, "Strike")).to_be_disabled()
    fight(realm, "+sheet/set Ada=Level 10")
    expect(aimed).to_have_text("jerk")
    ada.press("Bo")
    realm.referee.send("+dice/load 6 6 6")
    button(ada, "Strike").click()
    ada.sees("+attack Bo=Strike")
    expect(aimed).to_have_text("jerk")
    realm.referee.send("+hurt jerk=STUN 60")
    expect(aimed).to_have_count(0)
    expect(button(ada, "Strike")).to_be_disabled()


def test_maneuvers_spells_and_traits_are_listed_with_their_figures(realm, new_tab):
    ref, _ = realm.referee, realm.players("Ada", "Bo")
    ada = new_tab().play("Ada")
    fight(realm, "+realm/set rules=hero6")
    button(ada, "Maneuver…").click()
    expect(button(ada, "Martial Dodge")).to_contain_text("OCV +0, DCV +5")
    ada.page.get_by_label("Attack maneuver").select_option(label="Grab: OCV -1, DCV -2; grabs")
    ref.send("+dice/load 1 1 1")
    button(ada, "Strike").click()
    ada.sees("+attack jerk=Strike, Grab")
    expect(ada.page.locator("#panel")).to_contain_text("grabbed")

    for line in (
        "+enc/end",
        "+realm/set rules=onehero",
        "+sheet/set jerk=HP 50, HD 9",
        "+power Ada/Bolt=spell, step 3",
        "+power Ada/Second Wind=trait, heal 2",
        "+enc/start Ada, Bo vs jerk",
    ):
        ref.send(line)
    button(ada, "Trait…").click()
    button(ada, "Second Wind heals 2 HP").click()
    ada.sees("+trait Second Wind=Ada")
    ada.settle()
    button(ada, "Cast…").click()
    button(ada, "Bolt Step 3").click()
    assert typed(ada)[-1] == "+cast Bolt=jerk"
    expect(ada.stream.locator("[data-type=error]")).to_have_count(0)


def test_on_a_phone_buttons_wrap_and_the_bars_are_in_view(server, new_tab):
    server.player("Cyd").drop()
    tab = new_tab(width=360, height=640).play("Cyd")

    def misfits():
        buttons = tab.page.locator("#table :is(button, select):visible").all()
        boxes = {each.inner_text(): each.bounding_box() for each in buttons}
        cut_off = [n for n, box in boxes.items() if not 0 <= box["x"] <= 360 - box["width"]]
        return cut_off + [n for n, box in boxes.items() if min(box["height"], box["width"]) < 44]

    tab.type("+solo hero6")
    for name in ("Strike", "Blast", "Done"):
        expect(button(tab, name)).to_be_in_viewport(ratio=1)
    expect(tab.page.get_by_role("meter", name="STUN of Cyd")).to_be_in_viewport(ratio=1)
    assert misfits() == [] and tab.stream.bounding_box()["height"] > 640 / 4
    tab.press("More")
    assert misfits() == []
    tab.press("End the fight")
    expect(button(tab, "Fight again")).to_be_in_viewport(ratio=1)
    assert misfits() == []
