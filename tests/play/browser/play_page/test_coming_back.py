"""The play page through dead links and reloads: nothing is lost, and nothing happens twice."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.play.browser.relay import Relay
from tests.play.browser.tabs import Tab

FIGHT = ("+npc jerk=Agility 2", "+dice/load 1 1", "+enc/start Ada vs jerk")  # Ada is up


@pytest.fixture
def relay(server):
    with closing(Relay(server.port + 2)) as relay:
        yield relay


@pytest.mark.slow
@pytest.mark.once
def test_a_link_that_is_down_for_longer_than_the_grace(new_game, chromium):
    game = new_game(settings="HSR_PAGE_GRACE_SECONDS = 1")
    realm = game.realm()
    ref, ada = realm.referee, Tab(chromium, game)
    realm.player("Ada").drop()

    def outage(*lines):
        """Plays the lines while the game thinks that Ada is there, and gives her recap."""
        ada.settle()
        ada.stream.evaluate("story => story.replaceChildren()")
        relay.down = True
        relay.go_silent()
        for line in lines:
            ref.send(line)
        relay.hang_up_on("game")
        ref.expect("Ada has left")
        relay.down = False
        relay.hang_up_on("browser")
        ada.sees("While you were away")
        return ada.stream.inner_text()

    with closing(Relay(game.port + 2)) as relay, closing(ada.context):
        ada.connect_through(relay).play("Ada")
        for line in (*FIGHT, "+hurt Ada=STUN 2", "say Seen."):
            ref.send(line)
        recap = outage("+hurt Ada=STUN 7", "+emit A brick falls.", "whisper Ada=Duck!")
        assert all(each in recap for each in ("7 STUN", "A brick falls.", "Duck!"))
        assert not any(each in recap for each in ("Nothing has", "Seen.", " 2 STUN"))

        recap = outage("+hurt Ada=STUN 3", "+enc/end")
        assert "3 STUN" in recap and "7 STUN" not in recap

        ada.settle()
        relay.down = True
        relay.go_silent()
        ada.type("say Anyone?")
        relay.hang_up_on("game")
        ref.expect("Ada has left")
        relay.down = False
        relay.hang_up_on("browser")
        ada.sees("say Anyone? This may not have reached the game.")
        expect(ada.page.get_by_label("Command")).to_have_value("say Anyone?")
        assert "Anyone?" not in ref.seen

        ada.settle()
        game.kill()
        ada.type("say No server.", "The game is restarting, and missed that.")
        expect(ada.page.get_by_label("Command")).to_have_value("say No server.")


def test_another_client_gets_what_a_dead_page_has_missed(realm, new_tab, relay):
    ref, by_telnet = realm.referee, realm.player("Ada")
    by_telnet.drop()
    ada = new_tab().connect_through(relay).play("Ada")
    for line in FIGHT:
        ref.send(line)
    ada.settle()
    relay.go_silent()
    ref.send("+hurt Ada=STUN 7")
    for _ in range(9):  # more than a plain recap holds
        ref.send("say Ada?")
    by_telnet.reconnect()
    by_telnet.read()
    assert "7 STUN" in by_telnet.seen.partition("While you were away")[2]


@pytest.mark.once
@pytest.mark.parametrize("lost", ["browser", "game"], ids=["the line", "its answer"])
def test_a_line_sent_as_the_link_dies_is_run_once(realm, new_tab, relay, lost):
    ref = realm.referee
    realm.player("Ada").drop()
    ada = new_tab().connect_through(relay).play("Ada")
    ada.settle()
    relay.go_silent(lost)
    ada.type("say Once.")
    if lost == "game":
        ref.expect("Once.")
    expect(ada.stream.locator(".sending")).to_have_text("say Once.")
    relay.hang_up_on("browser")
    ada.sees('You say, "Once."')
    ada.settle()
    ref.read()
    assert ref.seen.count("Once.") == 1
    expect(ada.stream.locator(".sending, .unsure")).to_have_count(0)


def test_a_reload_keeps_the_story_the_line_and_the_go(realm, new_tab):
    ref = realm.referee
    realm.player("Ada").drop()
    ada = new_tab().play("Ada")
    page, line = ada.page, ada.page.get_by_label("Command")
    for each in ("+realm/set absent=hold", *FIGHT, "say Before."):
        ref.send(each)
    ada.type("+roll 3d6 # for luck", '"for luck"')
    story = ada.stream.inner_text()
    line.fill("pose draws a long")
    ref.read()

    page.reload()
    expect(page.locator("#table")).to_have_attribute("data-link", "open")
    assert ada.stream.inner_text() == story
    expect(line).to_have_value("pose draws a long")

    page.goto("/hsr/odds/")
    ref.send("say Meanwhile.")
    page.go_back()
    expect(ada.stream.locator(".speech")).to_have_text(
        ['Ref says, "Before."', 'Ref says, "Meanwhile."']
    )
    assert ref.json("+enc")[0]["up"] == "Ada" and "Ada has left" not in ref.seen.split("Before.")[1]
    ada.press("Done")
    ada.sees("jerk is up")

    line.fill("password old = new-secret")
    page.reload()
    ada.sees("Before.")
    expect(line).to_have_value("")
    ada.press("Sign out")
    ref.expect("Ada has left")
    page.wait_for_url("**/login/**")
    assert page.evaluate("sessionStorage.length") == 0
