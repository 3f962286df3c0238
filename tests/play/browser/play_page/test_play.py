"""The play page, at a table with telnet players."""

import json
import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.play.browser.relay import Relay
from tests.play.harness import PASSWORD

MARKUP = "<img src=x onerror=alert(1)>"


def meter(tab, name):
    return tab.page.get_by_role("meter", name=name)


def bar(label):
    return f"#panel [role=meter][aria-label='{label}']"


@pytest.mark.parametrize(
    "browser",
    ["new_tab", pytest.param("new_firefox", marks=[pytest.mark.once, pytest.mark.slow])],
    ids=["chromium", "firefox"],
)
def test_a_fight_between_two_browsers_and_telnet(realm, request, browser):
    new_tab = request.getfixturevalue(browser)
    _, bo = realm.players("Ada", "Bo")
    ada, ref = new_tab().play("Ada"), new_tab().play("Ref")
    for line in (
        "+sheet/set Ada=OCV 8, Agility 12",
        "+power Ada/Bolt=3d6, energy, ranged, END 4",
        "+npc jerk=DCV 5, ED 2, STUN 30, CON 20, Agility 2",
        "+npc/hidden sniper=Agility 1",
        "+dice/load 1 1 1 1",  # one go each: Ada 14, Bo 12, jerk 4, sniper 3
        "+enc/start Ada, Bo vs jerk, sniper",
        "+dice/load 3 3 3 6 5 4",
    ):
        realm.referee.send(line)
    ada.shows("#timeline li", "14Ada is up", "12Bo", "4jerk")
    ada.shows("title", "^You are up!")
    ref.shows("#timeline", r"sniper \(hidden\)")

    ada.press("Bolt")
    ada.sees("+attack jerk=Bolt")
    ada.shows(bar("END of Ada"), "^16 of 20$", attribute="aria-valuetext")
    ref.shows(bar("STUN of jerk"), f"^{30 - (15 - 2)}$", attribute="aria-valuenow")
    ada.shows(bar("STUN of jerk"))
    ada.shows("[data-of=damage] .die", "6", "5", "4", attribute="data-pips")
    ada.shows("title", "^(?!.*up!)")
    assert "Ada hits jerk" in bo.read()

    ref.press("Undo")
    ref.shows(bar("STUN of jerk"), "^30$", attribute="aria-valuenow")
    ref.press("Pause")
    ada.shows("#timeline", "Paused")
    ref.press("Resume")
    ref.sees("goes on")
    ada.press("Done")
    bo.expect("Bo is up")
    realm.referee.send("+dice/load 6 6 6")
    bo.send("+attack jerk")
    ada.sees("Bo misses jerk")
    ref.shows("title", "^jerk is up!")
    ref.press("Next")
    ref.shows("title", "^sniper is up!")

    ada.settle()
    before = len(ada.frames)
    for line in ("+move 5", "+hurt sniper=STUN 3", "+npc/hidden lurker", "+enc/add lurker"):
        realm.referee.send(line)
    ada.settle()
    assert [name for name, *_ in ada.frames[before:]] == ["hsr_taken", "text"] * 2  # `settle`'s

    realm.referee.send("+dice/load 6 6 6")
    ref.press("Strike")
    ada.sees("Someone misses Ada")
    ada.settle()
    assert not re.search("sniper|lurker", json.dumps(ada.frames))
    realm.referee.send("+enc/reveal sniper")
    ada.shows("#panel", "sniper")

    bo.read()
    ada.reload()
    ada.shows("#table", "open", attribute="data-link")
    ada.sees("Someone misses Ada")
    ada.type("say Still here.", 'You say, "Still here."')
    assert bo.read().strip() == 'Ada says, "Still here."'  # and she never left


def test_a_newcomer_plays_each_kind_of_rules_by_keyboard(new_tab):
    tab = new_tab()
    page, keys = tab.page, tab.page.keyboard
    page.goto("/")
    tab.follow("Make an account")
    page.get_by_label("Name").focus()
    keys.type("Cyd")
    for _ in range(2):
        keys.press("Tab")
        keys.type(PASSWORD)
    keys.press("Enter")
    expect(page.get_by_role("button", name="Play alone")).to_be_visible()
    line = page.get_by_label("Command")
    expect(line).to_be_focused()

    for rules, pool in (("hsr", "STUN"), ("hero6", "STUN"), ("onehero", "HP")):
        keys.type("+sol")
        keys.press("Tab")
        keys.type(f" {rules}\n")
        expect(meter(tab, f"{pool} of Cyd")).to_be_visible()
        expect(page).to_have_title(re.compile("^You are up!"))
        tab.settle()
        attacks = tab.stream.locator("[data-type=attack]", has_text=re.compile("Cyd (hits|misses)"))
        made = attacks.count()
        for _ in range(20):
            keys.press("Shift+Tab")
            if page.evaluate("document.activeElement.dataset.key") == "attack Strike":
                break
        keys.press("Enter")
        expect(attacks).to_have_count(made + 1)
        tab.type("+enc/end")
        expect(page.locator("#timeline")).to_be_hidden()

    tab.type("help", "Hero System")
    tab.stream.get_by_role("link", name="+odds", exact=True).click()
    tab.sees("exact chance")
    line.focus()
    keys.type("look je")
    keys.press("Tab")
    expect(line).to_have_value("look jerk")
    keys.press("ArrowUp")
    expect(line).to_have_value("help")
    keys.press("ArrowDown")
    expect(line).to_have_value("look jerk")
    keys.press("Escape")
    keys.press("Tab")
    expect(page.get_by_role("button", name="Send")).to_be_focused()
    tab.press("Sign out")
    page.goto("/hsr/play/")
    expect(page).to_have_url(re.compile("/hsr/login/"))


@pytest.mark.once
def test_the_panel_follows_the_room_and_markup_stays_text(realm, new_tab):
    ref, (_, bo) = realm.referee, realm.players("Ada", "Bo")
    ada = new_tab().play("Ada")
    panel = ada.page.locator("#panel")
    ref.send(f'+build/desc here={MARKUP} http://127.0.0.1/"onmouseover="alert(1)')
    ref.send("+npc <b>jerk")
    expect(panel).to_contain_text("<b>jerk")
    bo.send(f":{MARKUP}")
    ada.sees(f"Bo {MARKUP}")
    ada.type(f"+roll 3d6 # {MARKUP}", f'Why: "{MARKUP}"')
    ada.type("look", f"{MARKUP} http")
    assert ada.page.locator("main").locator("img, [onmouseover], [onerror]").count() == 0

    ref.send("+build/room Vault=down, up")
    ada.press("down")
    expect(ada.page.get_by_role("heading", level=1)).to_contain_text("Vault")
    expect(panel).not_to_contain_text("Bo")
    bo.send("down")
    expect(panel).to_contain_text("Bo")
    bo.drop()
    expect(panel).not_to_contain_text("Bo")
    ref.send("+realm/set rules=onehero")
    expect(meter(ada, "HP of Ada")).to_be_visible()
    ref.send("+realm/referee Ada")
    ada.type("+npc/many 2 rat")
    expect(ada.page.get_by_role("button", name="Start a fight")).to_be_visible()
    ada.page.set_viewport_size({"width": 360, "height": 640})
    expect(panel).to_be_hidden()
    ada.settle()
    ada.type("option", re.compile(r"SCREENWIDTH\W+[345]\d\b"))
    ada.type("quit")
    ada.press("Connect again")
    expect(ada.page.locator("#table")).to_have_attribute("data-link", "open")
    ada.type("+roll 1d6 # back", '"back"')


@pytest.mark.parametrize("game_notices", [False, True])
def test_a_dropped_page_misses_nothing(realm, server, new_tab, game_notices):
    ref, ada = realm.referee, new_tab()
    realm.player("Ada").drop()
    with closing(Relay(server.port + 2)) as relay:
        ada.connect_through(relay).play("Ada")
        ref.send("say Before.")
        ada.sees("Before.")
        relay.go_silent()
        if game_notices:
            relay.hang_up_on("game")
        ref.send("say Meanwhile.")
        ref.send("+hurt Ada=STUN 7")
        relay.hang_up_on("browser")
        expect(meter(ada, "STUN of Ada")).to_have_attribute("aria-valuenow", "13")
        ada.type("say After.", "After.")
        said = ["Before.", "Meanwhile.", "After."]
        expect(ada.stream.locator(".speech")).to_have_text([re.compile(each) for each in said])
        assert ref.read().strip() == 'Ada says, "After."'  # and never left the room
        ada.press("Sign out")
        ref.expect("Ada has left")
        ada.page.wait_for_url("**/login/**")


def test_evennias_own_client_still_gets_text(realm, server, new_tab):
    """Its page loads libraries from other hosts, so only its websocket is opened here."""
    tab = new_tab().sign_in("Ref")
    key = tab.page.request.get("/hsr/play/ticket/").json()["key"]
    frames = tab.page.evaluate(
        """url => new Promise(done => {
            const socket = new WebSocket(url), frames = [];
            socket.onmessage = ({data}) => {
                frames.push(JSON.parse(data));
                if (data.includes("You become")) socket.send('["text", ["+roll 3d6"], {}]');
                if (data.includes("rolls 3d6")) socket.send('["text", ["say Over."], {}]');
                if (data.includes("Over.")) done(frames);
            };
            setTimeout(() => done(frames), 20000);
        })""",
        f"ws://127.0.0.1:{server.port + 2}?{key}&page&chrome",
    )
    assert "Over." in frames[-1][1][0]
    assert {name for name, *_ in frames} == {"logged_in", "text"}


def test_healing_is_offered_for_oneself_and_not_for_the_foe(realm, new_tab):
    realm.player("Ada")
    ada = new_tab().play("Ada")
    for line in (
        "+power Ada/Mend=2d6, healing STUN",
        "+npc jerk=Agility 2",
        "+hurt Ada=STUN 10",
        "+dice/load 1 1 2 2",
        "+enc/start Ada vs jerk",
    ):
        realm.referee.send(line)
    expect(ada.page.get_by_role("group", name="Attack")).not_to_contain_text("Mend")
    ada.page.get_by_role("group", name="Help").get_by_role("button", name="Mend").click()
    ada.sees("+attack Ada=Mend")
    expect(meter(ada, "STUN of Ada")).to_have_attribute("aria-valuenow", str(20 - 10 + 2 + 2))
