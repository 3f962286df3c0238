"""The roster's pages."""

from evennia_hsr.game.core.intents import Approve, SetStats
from evennia_hsr.world.access.callers import Caller
from evennia_hsr.world.encounters.actions import perform
from evennia_hsr.world.storage import registry
from evennia_hsr.world.storage.sheets import sheet_of, sheets_in

from tests.server.web.browsing import Page


def test_a_sheet_that_was_worked_on_is_replaced_only_after_a_question(new_realm, people):
    made = new_realm(rules="hero6")
    realm, url = registry.realm_by_id(made.id), f"{made.url}roster/"
    who = people.player.account.characters.all()[0].id
    perform(Caller.server(realm), SetStats(targets=(who,), words="STR 11"))
    asked = Page(people.player, url).press("Play Bollard")
    assert "Replace your sheet?" in asked and sheet_of(realm, who).stats["STR"] == 11
    assert "Go and play" in asked.press("Replace it") and sheet_of(realm, who).stats["STR"] == 60
    stale = Page(people.player, url)
    assert "has the sheet of Earworm" in stale.press("Play Earworm")  # nothing of theirs is lost
    perform(Caller.server(realm), Approve(targets=(who,)))
    assert "Play Bollard" not in Page(people.player, url)
    assert stale.press("Play Bollard").status == 403
    assert "Wrong Note" in sheet_of(realm, who).powers


def test_a_referee_uses_and_adds_what_players_do_not_see(new_realm, people):
    made = new_realm(rules="hero6")
    realm, url = registry.realm_by_id(made.id), f"{made.url}roster/"
    who = people.player.account.characters.all()[0].id
    perform(Caller.server(realm), SetStats(targets=(who,), words="STR 11"))
    page = Page(people.referee, url)
    for _ in range(2):
        page.press("Bring them in", foe="Doorman", count=2, hidden="on")
        page.press("Hand it out", gear="Dagger", to=who)
    npcs = {w: s for w, s in sheets_in(realm).items() if s.name.startswith("Doorman")}
    assert [sheet.hidden for sheet in npcs.values()] == [True, True]
    assert list(sheet_of(realm, who).powers) == ["Dagger"]

    add = {"source": min(npcs), "name": "<b>Mole", "about": "<i>Sells us out."}
    page = Page(people.referee, url).press("Add it to the roster", **add)
    assert "Sells us out" in page and b"<b>Mole" not in people.referee.get(url).content
    assert "Mole" not in Page(people.player, url)
    for name, status in (("<b>Mole", 404), ("Doorman", 403), ("Dagger", 200), ("", 404)):
        assert people.player.get(f"{url}entry/", {"name": name}).status_code == status
    assert "Sells us out" not in (page := page.press("Remove"))
    assert "Sells us out" in page.press("Restore")
