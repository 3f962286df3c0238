"""The builder's pages, without JavaScript. Costs are worked out by hand from the rules."""

import re
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import quote

import pytest
from evennia_hsr.game.builder import offers
from evennia_hsr.game.campaign.drafts import proposed
from evennia_hsr.game.core.buying.purchase import SECTIONS
from evennia_hsr.game.core.intents import Approve, Import, Publish, SetPower, SetStats
from evennia_hsr.game.files.sheets import read_any_sheet
from evennia_hsr.world.access.callers import Caller
from evennia_hsr.world.encounters.actions import perform
from evennia_hsr.world.storage import registry
from evennia_hsr.world.storage.sheets import sheet_of
from msgspec.structs import replace

from tests.server.web.browsing import Page

FILES = sorted((Path(__file__).parents[3] / "fixtures/hdc").glob("*.hdc"))


@pytest.fixture
def new_bench(new_realm, people):
    def new_bench(rules="hero6", **options):
        made = new_realm(rules=rules, **options)
        who = people.player.account.characters.all()[0].id
        url = f"{made.url}sheets/{who}/build/"

        def realm():
            return registry.realm_by_id(made.id)

        def sheet():
            return sheet_of(realm(), who)

        return SimpleNamespace(
            made=made,
            who=who,
            url=url,
            sheet=sheet,
            rules=registry.rules_of(realm()),
            do=lambda kind, **fields: perform(
                Caller.server(realm()), kind(targets=(who,), **fields)
            ),
            page=lambda path="": Page(people.player, url + path),
            edit=lambda key: Page(people.player, f"{url}edit/?of={quote(key, safe='')}"),
            line=lambda key: registry.rules_of(realm()).sheets.bill(sheet()).line(key),
        )

    return new_bench


def tally(page):
    """The figures at the foot of the page, as words."""
    found = re.search(r'id="tally".*?>(.*?)</p>', page.text, re.S)[1]
    return " ".join(re.sub("<.*?>", " ", found).split())


def remove(page, key):
    which = re.search(rf'name="which" value="([0-9a-f]+ {re.escape(key)})"', page.text)[1]
    return page.press(f"Remove {key}", which=which)


def test_a_power_is_priced_before_it_is_saved_and_saved_once(new_bench):
    bench = new_bench(campaign="superheroic")
    page = bench.page("powers/ENERGYBLAST/").press("Add", 0, **{"add-m": "ARMORPIERCING"})
    page = page.press("Save", levels=12, name="Arc Bolt", preview=1, **{"add-m": "FOCUS"})
    # 60 x 1 1/4 = 75, and half of that for an OAF. With no complications the budget is 400 - 75.
    assert tally(page) == "37 points 75 Active 7 END 288 left of 325"
    assert not bench.sheet().powers
    for _ in range(2):
        assert "Arc Bolt is added, at 37 points" in page.press("Save")
    assert list(bench.sheet().powers) == ["Arc Bolt"]
    history = Page(page.client, bench.url.replace("build/", "history/"))
    assert history.text.count("the builder") == 1


def test_skills_and_figured_characteristics_follow(new_bench):
    bench = new_bench("hero5")
    bench.page("skills/STEALTH/").press("Save", levels=1)
    assert "has Stealth already" in bench.page("skills/STEALTH/").press("Save")
    bench.page().press("Save characteristics", DEX=20, STR=20, PD=8)
    sheet = bench.sheet()
    assert sheet.skills == {"Stealth": 14} and bench.rules.sheets.innate(sheet)["REC"] == 6
    assert [bench.line(stat).points for stat in ("DEX", "STR", "PD")] == [30, 10, 4]
    assert "SPD goes from 0 to 12" in bench.page().press("Save characteristics", SPD=13)


def test_a_standard_maneuver_keeps_its_figures(new_bench):
    bench = new_bench()
    bench.page("martial-arts/MANEUVER/?option=MARTIAL_STRIKE").press("Save")
    bench.edit("Martial Strike").press("Save", name="Jab")
    assert bench.line("Jab").points == 4 and "DCV +2, DC 2" in bench.sheet().powers["Jab"]


def test_slots_stay_with_a_framework_that_is_renamed(new_bench):
    bench = new_bench()
    bench.page("powers/MULTIPOWER/").press("Save", levels=60)
    page = bench.page("powers/ENERGYBLAST/?into=Multipower")
    assert "takes up to 60" in page.press("Save", levels=30, preview=1)
    page.press("Save", levels=12)
    bench.do(SetPower, name="Typed", words="4d6, in Multipower")
    bench.edit("Multipower").press("Save", name="Storm")
    assert [bench.line(name).points for name in ("Storm", "Blast", "Typed")] == [60, 6, 2]
    remove(bench.page(), "Storm").press("Remove it")
    assert bench.line("Storm") is None and bench.line("Blast").points == 60


def test_a_stale_page_overwrites_nothing_unseen(new_bench):
    bench = new_bench()
    bench.page("powers/FLIGHT/").press("Save")
    editor, overview = bench.edit("Flight"), bench.page()
    bench.edit("Flight").press("Save", levels=30)
    bench.do(SetStats, words="STR 15, DEX 14")
    assert "so it is not removed" in remove(overview, "Flight")
    warned = editor.press("Save", levels=40)
    assert "changed while your page was open" in warned and bench.line("Flight").points == 30
    warned.press("Save")
    assert bench.line("Flight").points == 40
    assert "Theirs is: 15" in overview.press("Save characteristics", STR=20)
    overview.press("Save characteristics", CON=20)
    assert bench.sheet().stats == {"STR": 15, "DEX": 14, "CON": 20}


def test_an_owner_builds_on_the_draft_and_submits_it(new_bench, people):
    bench = new_bench(campaign="heroic")
    bench.do(Approve)
    page = bench.page("talents/LIGHTSLEEP/").press("Save")
    assert "in the draft" in page and not bench.sheet().purchases
    assert list(proposed(bench.sheet()).purchases) == ["Lightsleep"]
    assert "It is submitted" in page.press("Submit")
    Page(people.referee, bench.url).press("Save characteristics", STR=13)
    assert bench.sheet().stats == {"STR": 13} and bench.sheet().draft.names == ["Lightsleep"]


def test_a_pasted_line_and_typed_words_are_added_and_edited(new_bench):
    bench = new_bench("hsr")
    page = bench.page().press("Add it", words="Zap: Blast 8d6; OAF (-1)")
    assert "Zap is added, at 20 points" in page and "no budget" in page
    assert "has zap already" in page.press("Add it", name="zap", words="2d6")
    assert "Blast" in page.press("Add it", name="Oops", words="Blsat 8d6").text
    page.press("Add it", name="Jolt", words="6d6, energy, ranged")
    bench.edit("Jolt").press("Save", words="7d6, energy, ranged")
    assert list(bench.sheet().powers) == ["Zap", "Jolt"]
    Page(page.client, f"{bench.url}edit/?of=Jolt&catalogue").press("Save", levels=9)
    assert bench.sheet().powers["Jolt"].startswith("9d6")


def test_one_hero_has_a_plain_form(new_bench):
    bench = new_bench("onehero")
    page = bench.page().press("Save characteristics", STR=16)
    page = page.press("Add it", name="Bow", words="step 3, ranged")
    assert "point" not in tally(page) and bench.page("powers/").status == 404
    bench.edit("Bow").press("Save", words="step 4, ranged")
    assert (bench.sheet().stats, bench.sheet().powers) == ({"STR": 16}, {"Bow": "ranged, step 4"})
    remove(bench.page(), "Bow").press("Save characteristics", STR="")
    assert not bench.sheet().powers and not bench.sheet().stats


def test_only_its_owner_and_the_referees_build_a_sheet_or_see_its_secrets(new_bench, people):
    bench = new_bench()
    bench.page("complications/HUNTED/").press("Save", subject="<b>The Syndicate</b>")
    assert people.outsider.get(bench.url).status_code == 404
    bench.do(Publish)
    before, printed = bench.sheet(), bench.url.removesuffix("build/")
    for path in ("", "powers/", "powers/FLIGHT/", "edit/?of=x"):
        assert people.outsider.post(bench.url + path, {"do": "buy"}).status_code == 403
    assert "&lt;b&gt;The Syndicate" in people.player.get(printed).content.decode()
    assert "Syndicate" not in Page(people.outsider, printed) and bench.sheet() == before
    spy = f"{bench.made.url}sheets/{bench.made.spy.id}/build/"
    assert people.player.get(spy).status_code == 404
    assert "is added" in Page(people.referee, f"{spy}equipment/RKA/").press("Save")


@pytest.mark.parametrize(
    "typed",
    [
        {"levels": "many"},
        {"levels": 10**9},
        {"levels": -3},
        {"name": "a=b"},
        {"option": "NONE"},
        {"real": "nan"},
        {"m0-kind": "", "m0-figure": "inf"},
    ],
)
def test_bad_input_changes_nothing(new_bench, typed):
    bench = new_bench()
    page = bench.page("powers/ENERGYBLAST/").press("Save", **typed)
    assert page.status == 200 and "Nothing was changed" in page and not bench.sheet().powers


@pytest.mark.once
@pytest.mark.parametrize("rules", ["hero5", "hero6"])
def test_all_that_is_offered_can_be_bought_as_it_starts(new_bench, rules):
    from evennia_hsr.game.builder.revising import Revise
    from evennia_hsr.game.builder.trials import tried
    from evennia_hsr.game.rulesets import options_in_force

    bench, options = new_bench(rules), options_in_force({"rules": rules})
    catalogue, sheet = bench.rules.sheets.catalogue, bench.sheet()
    for section in SECTIONS:
        for offer in (o for shelf in offers.shelves(catalogue, section).values() for o in shelf):
            entry = catalogue.entries[offer.kind]
            first = replace(offers.first_purchase(catalogue, entry, offer.option), section=section)
            edit = Revise(targets=(1,), name=offers.usual_name(entry, first, ()), purchase=first)
            line = tried(sheet, options, False, edit).line(bench.rules.sheets)
            assert line and line.purchase.kind == offer.kind, offer


@pytest.mark.once
@pytest.mark.parametrize("file", FILES[1:3], ids=lambda file: file.stem)
def test_saving_an_imported_purchase_untouched_changes_nothing(new_bench, file):
    bench = new_bench(f"hero{file.stem[0]}")
    bench.do(Import, sheet=read_any_sheet(file.read_bytes()).sheet)
    before = bench.sheet()
    keys = [key for key, p in before.purchases.items() if p.modifiers or p.adders]
    assert keys
    for key in keys:
        assert "is saved" in bench.edit(key).press("Save"), key
    assert bench.sheet() == before
