"""An upload shows what it would change, and then changes that and no more."""

from itertools import islice

import pytest
import yaml
from django.core.files.uploadedfile import SimpleUploadedFile
from evennia_hsr.game.core.intents import Hide, SetStats, Start
from evennia_hsr.game.files.merging.matching import Rename
from evennia_hsr.game.files.merging.proposal import compare
from evennia_hsr.game.files.realm_yaml import read_realm
from evennia_hsr.server.web.realms import realm_files as file_page
from evennia_hsr.world import solo
from evennia_hsr.world.access import realm_entry
from evennia_hsr.world.access.callers import Caller
from evennia_hsr.world.building import apply_plan, builder, construction, realm_files, survey, undo
from evennia_hsr.world.characters import npcs, sheet_history
from evennia_hsr.world.encounters.actions import perform
from evennia_hsr.world.realms import lifecycle, objects
from evennia_hsr.world.storage.sheets import sheet_of, sheets_in
from twisted.internet import defer
from twisted.python.failure import Failure

from tests.server.web.browsing import Page
from tests.world.building.files import exported, finished

TOWN = """\
title: Town
access: invite
options: {rules: hero6, tohit: '1.2'}
start: Street
rooms:
  Street:
    description: Wet stone.
    exits:
      north; n: {to: Bank, description: A door.}
    things: {fountain: Dry.}
    npcs:
      - name: Dread
        description: Masked.
        stats: {STR: 30, PD: 8, STUN: 40}
        skills: {Stealth: 12-}
        powers: {Belt: multipower 60, Blast: '8d6, energy'}
        auto: yes
        hidden: yes
  Bank:
    exits: {south; s: Street}
"""


@pytest.fixture(autouse=True)
def no_reactor(monkeypatch):
    """Does at once what a server does in threads and slices."""

    def wait(call, *arguments):
        results = []
        defer.maybeDeferred(call, *arguments).addBoth(results.append)
        [result] = results
        return result.raiseException() if isinstance(result, Failure) else result

    monkeypatch.setattr(file_page, "in_game", wait)
    monkeypatch.setattr(realm_files.threads, "deferToThread", defer.maybeDeferred)
    monkeypatch.setattr(realm_files, "_gently", drain)
    monkeypatch.setattr(construction, "SLICE", 600)


async def drain(steps):
    return finished(steps)


class Site:
    """A realm, as its referee's browser reaches it."""

    def __init__(self, client, key):
        self.client, self.key = client, key

    @property
    def realm(self):
        return realm_entry.by_key(self.key)

    @property
    def caller(self):
        return Caller.visiting(self.client.account, self.realm)

    @property
    def dread(self):
        return survey.cast(self.realm)[0][0].id

    def text(self):
        return exported(self.realm)

    def data(self):
        return yaml.safe_load(self.text())

    def upload(self, text, **fields):
        text = text if "id: " in text else f"id: {self.key}\n{text}"
        page = Page(self.client, f"/hsr/realms/{self.key}/file/")
        return page.press("Upload", file=SimpleUploadedFile("a.yaml", text.encode()), **fields)

    def load(self, text, **fields):
        return confirm(self.upload(text, **fields))

    def upload_sheet(self, text, **fields):
        page = Page(self.client, f"/hsr/realms/{self.key}/upload/")
        return page.press("Preview", file=SimpleUploadedFile("a.yaml", text.encode()), **fields)


def confirm(page, **fields):
    return page.press("Make this change" if "1 change<" in page else "Make these changes", **fields)


@pytest.fixture
def empty(game_db, people):
    key = f"up{realm_entry.Realm.objects.count()}"
    objects.first_room(lifecycle.establish(key, "Town", people.referee.account))
    return Site(people.referee, key)


@pytest.fixture
def site(empty):
    assert "Updated Town" in empty.load(TOWN)
    return empty


def dread(*lines, top=""):
    keys = "".join(f"        {line}\n" for line in lines)
    return f"title: Town\n{top}\nrooms:\n  Street:\n    npcs:\n      - name: Dread\n{keys}"


def test_what_a_file_does_not_name_stays_down_to_each_stat(site):
    wanted = site.data()
    wanted["options"]["knockback"] = "on"
    wanted["rooms"]["Street"]["npcs"][0]["stats"]["STUN"] = 50
    site.load(dread("stats: {STUN: 50}", top="options: {knockback: on}"))
    assert site.data() == wanted


def test_a_part_of_a_sheet_is_read_with_the_rest_of_it(site):
    site.load(dread("powers: {blast: '9d6', Smoke: '2d6, in Belt'}", "skills: {stealth: 14}"))
    sheet = sheet_of(site.realm, site.dread)
    assert (list(sheet.powers), sheet.skills) == (["Belt", "Blast", "Smoke"], {"Stealth": 14})
    assert "cannot be more than" in site.upload(dread("stats: {rPD: 9}"))


def test_a_file_with_no_rules_is_read_by_the_realms(empty):
    lifecycle.configure(empty.caller, {"rules": "onehero"})
    empty.load(dread("stats: {HP: 9}"))
    assert sheet_of(empty.realm, empty.dread).stats == {"HP": 9}


def test_a_file_can_say_that_something_is_off_or_empty(site):
    site.load(dread("auto: no", "description: ''"))
    [npc] = site.data()["rooms"]["Street"]["npcs"]
    assert ("auto" in npc, "description" in npc, npc["hidden"]) == (False, False, True)


def test_an_exact_import_makes_the_realm_match_the_file(site):
    npcs.add(site.caller, npcs.from_words(site.realm, "STR 5"), "rat")
    before, text = site.text(), dread("stats: {STUN: 50}")
    page = site.upload(text, exact="on")
    assert "destroys 1 room, 2 exits, 1 thing and 1 NPC" in page
    assert site.text() == before
    confirm(page)
    found = site.data()
    assert found["rooms"] == {"Street": {"npcs": [{"name": "Dread", "stats": {"STUN": 50}}]}}
    assert (found["options"], found["access"]) == ({"rules": "hsr"}, "invite")
    npcs.restore(site.caller, "rat")
    assert "would change nothing" in site.upload(site.text(), exact="on")


def test_an_earlier_download_shows_no_secret_without_a_word(site):
    earlier = site.text().replace("access: invite", "access: open")
    page = site.upload(earlier.replace("        hidden: yes\n", ""))
    assert "opens it to everyone" in page and "reveals" not in page
    page = page.press("Update the preview", exact="on")
    assert "reveals who is hidden: Dread" in page
    assert site.realm.private and sheet_of(site.realm, site.dread).hidden
    confirm(page)
    assert not site.realm.private and not sheet_of(site.realm, site.dread).hidden


def test_a_confirmation_knows_that_the_realm_has_changed(site):
    page = site.upload(site.text().replace("Wet stone", "Fog"))
    builder.describe(site.caller, "Bank", "Marble.")  # which the file would leave alone
    builder.describe(site.caller, "Street", "Sleet.")
    again = confirm(page)
    assert "The realm has changed since" in again and "<del>Sleet.</del>" in again
    assert "Sleet" in site.text()
    assert "Changed: 1 room" in confirm(again)
    assert "Changed: 1 room" in confirm(again)  # a double click
    assert "Fog" in site.text() and "Marble" in site.text()


def test_a_preview_is_not_confirmed_with_another_file_or_other_choices(site):
    first = site.upload(dread("stats: {STUN: 50}"))
    assert "Your choices have changed" in confirm(first, exact="on")
    site.upload(dread("stats: {STUN: 1}"))
    assert "out of date" in confirm(first)
    assert sheet_of(site.realm, site.dread).stats["STUN"] == 40


@pytest.mark.parametrize(
    ("old", "new", "offer"),
    [
        ("Dread", "Vex", "the NPC Dread in Street to Vex"),
        ("fountain", "well", "the thing fountain in Street to well"),
        ("north; n", "gate; n", "the exit north in Street to gate"),
        ("Bank", "Mint", "the room Bank to Mint"),
    ],
)
def test_a_rename_is_offered_and_makes_no_second_one(site, old, new, offer):
    text, before = site.text().replace(old, new), survey.stock_now(site.realm).pieces
    page = site.upload(text)
    assert f"Rename {offer}" in page
    [number] = [piece.id for piece in before if piece.name == old.partition(";")[0]]
    confirm(page.press("Update the preview", rename=f"#{number}={new}"))
    assert site.text() == text
    assert [p.id for p in survey.stock_now(site.realm).pieces] == [p.id for p in before]


def test_an_alias_that_would_mean_two_exits_is_refused(site):
    before = site.text()
    page = site.upload(before.replace("north; n", "gate; n"))
    assert '"n" would mean both north and gate' in page and 'value="confirm"' not in page
    page.press("Update the preview", do="confirm")
    assert site.text() == before


def test_an_alias_moves_between_exits_that_the_file_names(site):
    site.load("title: Town\nrooms:\n  Bank:\n  Street:\n    exits: {north: Bank, gate; n: Bank}")
    assert list(site.data()["rooms"]["Street"]["exits"]) == ["north", "gate; n"]


def test_what_an_import_does_to_a_sheet_can_be_taken_back(site):
    before = sheet_of(site.realm, site.dread)
    site.load(dread("stats: {STUN: 50}", "hidden: no", "conditions: [prone]"))
    [change] = sheet_history.page(site.caller, site.dread).changes
    assert (change.cause.by, change.cause.command) == (site.client.account.key, "a realm import")
    sheet_history.revert(site.caller, site.dread)
    assert sheet_of(site.realm, site.dread) == before


@pytest.mark.parametrize("exact", [{}, {"exact": "on"}])
def test_what_an_upload_builds_or_destroys_can_be_undone(site, exact):
    before = site.data()
    found = site.data()
    del found["rooms"]["Bank"]
    found["rooms"]["Street"] |= {
        "description": "Fog.",
        "exits": {"down": "Sewer", "north": "Sewer"},
        "things": {},
    }
    found["rooms"]["Sewer"], found["start"] = {"things": {"grate": "Rusty."}}, "Sewer"
    site.load(yaml.safe_dump(found), **exact)
    assert site.data() != before
    undo.undo(site.caller)
    assert site.data() == before


def test_a_file_for_a_realm_that_exists_needs_no_title_or_room(empty):
    wanted = empty.data() | {"genre": "pulp"}
    empty.load("genre: pulp")
    assert empty.data() == wanted


def test_an_import_that_is_run_again_from_any_step_ends_the_same(site):
    original = site.text()
    text = original.replace("Bank", "Mint").replace("fountain", "well").replace("Dread", "rat")
    text += "stowed: [{name: rat}, {name: rat}]\n"
    plan = read_realm(text.encode())
    for steps in range(7):
        site.load(original.replace("Wet", f"Wet {steps}"), exact="on")
        stock, renames = survey.stock_now(site.realm), [Rename("Bank", "Mint")]
        proposal = compare(stock, plan, exact=True, renames=renames).proposal
        list(islice(apply_plan.construct(site.realm, proposal), steps + 1))
        list(apply_plan.construct(site.realm, proposal))
        assert site.data() == yaml.safe_load(text)


def test_a_combatant_is_not_changed(site):
    [rat] = npcs.add(site.caller, npcs.from_words(site.realm, ""), "rat")
    perform(site.caller, Hide(targets=(site.dread,), on=False))
    page = site.upload(dread("stats: {STUN: 50}"))
    perform(site.caller, Start(sides=((rat.id,), (site.dread,))))
    assert "after +enc/end" in confirm(page)
    assert sheet_of(site.realm, site.dread).stats["STUN"] == 40


@pytest.mark.parametrize("head", ["id: harbor\n", ""])
def test_a_new_realm_keeps_its_title_and_no_empty_room(empty, head):
    first = empty.realm.first_room
    text = head + TOWN.replace("title: Town", "title: Harbor").replace("start: Street\n", "")
    assert "keeps its title, Town" in empty.load(text)
    found = empty.data()
    assert (found["title"], list(found["rooms"])) == ("Town", ["Street", "Bank"])
    assert (empty.realm.first_room, first.key) == (first, "Street")


def test_a_program_is_not_asked_unless_there_is_a_warning(site):
    def post(text):
        file = SimpleUploadedFile("a.yaml", f"id: {site.key}\n{text}".encode())
        return site.client.post(f"/hsr/realms/{site.key}/file/", {"do": "update", "file": file})

    assert post(dread("stats: {STUN: 50}")).status_code == 302
    assert sheet_of(site.realm, site.dread).stats["STUN"] == 50
    assert b"opens it to everyone" in post(dread(top="access: open")).content
    assert site.realm.private


def test_the_preview_says_what_will_not_be_applied(site):
    page = site.upload(dread("description: Badge #3 is his", top="hero: {stats: STR 5}"))
    assert '"#3 is his" is left out' in page and 'does not use "hero:"' in page


# Sheets


def test_a_sheets_preview_has_its_changes_and_what_is_not_applied(site):
    text = "name: Vex #2\nstats: {STR: 35}\npublic: yes\nhidden: no\nauto: yes\nconditions: [prone]"
    page = site.upload_sheet(text, who=site.dread)
    for said in ("<del>30</del>", "<ins>35</ins>", "<del>8d6, energy</del>", '"#2" is left out'):
        assert said in page
    keys = ("name", "public", "hidden", "auto", "conditions")
    assert [key for key in keys if f'"{key}:" is not applied' not in page] == ["auto"]
    perform(site.caller, SetStats(targets=(site.dread,), words="DEX 20"))
    again = page.press("Use this sheet")
    assert "has changed since" in again and "<del>20</del>" in again
    assert "Dread has this sheet now" in again.press("Use this sheet")
    assert sheet_of(site.realm, site.dread).stats == {"STR": 35}


def test_one_joins_before_uploading_a_sheet(empty, people):
    url, who = f"/hsr/realms/{empty.key}/upload/", people.outsider.account.characters.all()[0].id
    sent = people.outsider.post(url, {"who": who, "file": SimpleUploadedFile("a", b"name: A")})
    assert sent.status_code == 403 and f"+realm/join {empty.key}".encode() in sent.content
    assert sheets_in(empty.realm) == {}


# Solo realms


@pytest.fixture
def alone(game_db, people):
    account = people.player.account
    hero = account.characters.all()[0]
    hero.account, hero.location = account, objects.hub()

    def begin(rules=""):
        return solo.begin(Caller.playing(hero), rules)

    site = Site(people.player, begin("hero6").key)
    site.hero, site.begin = hero, begin
    return site


def test_a_solo_realm_takes_its_own_download(alone):
    alone.load(alone.text().replace("Bins", "Crates").replace("invite", "open"))
    assert "Crates" in alone.text() and alone.realm.access == "invite"
    rooms = "".join(f"  Room {number}:\n" for number in range(20))
    assert "the limit is 20" in alone.upload(f"title: Solo\nrooms:\n{rooms}")


@pytest.mark.parametrize("chosen", [{}, {"who": "npc"}])
def test_in_a_solo_realm_ones_own_name_is_ones_own_sheet_for_every_fight(alone, chosen):
    text = f"name: {alone.hero.key}\nstats: {{DEX: 31}}"
    alone.upload_sheet(text, **chosen).press("Use this sheet")
    assert [sheet.name for _, sheet in survey.cast(alone.realm)] == ["jerk", "crony"]
    alone.begin()
    assert sheet_of(alone.realm, alone.hero.id).stats == {"DEX": 31}
    alone.begin("onehero")
    assert sheet_of(alone.realm, alone.hero.id).stats["DEX"] != 31
