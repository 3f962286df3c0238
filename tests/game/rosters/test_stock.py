"""The roster that comes with the plugin: each entry reads, is legal, and can fight."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest
from evennia_hsr.game.campaign.budget import reckon
from evennia_hsr.game.core.intents import Attack, Start
from evennia_hsr.game.core.sheet import Sheet
from evennia_hsr.game.core.state import Encounter, Scene
from evennia_hsr.game.kernel import decide
from evennia_hsr.game.rolling.dice import Dice
from evennia_hsr.game.rosters import stock
from evennia_hsr.game.rosters.entry import fitting
from evennia_hsr.game.rulesets import RULE_SETS, options_in_force
from evennia_hsr.game.simulator.fights import fight_many
from evennia_hsr.game.simulator.matchup import about_to_start
from msgspec.structs import replace

pytestmark = pytest.mark.once

BUDGETS = {
    ("hero6", "superheroic"): 400,
    ("hero6", "heroic"): 175,
    ("hero5", "superheroic"): 350,
    ("hero5", "heroic"): 150,
}
CAMPAIGNS = [*BUDGETS, ("hsr", "superheroic"), ("hsr", "heroic"), ("onehero", "none")]


def options(rules, campaign, **more):
    return options_in_force({"rules": rules, "campaign": campaign, **more})


def listed(rules, campaign, kind, **more):
    cards = fitting(stock.cards(rules), RULE_SETS[rules], options(rules, campaign, **more))
    return [stock.entry(rules, card.name) for card in cards if card.kind == kind]


def duel(rules, campaign, first, second, runs):
    """Gives how often each wins. The second is the NPC."""
    sheets = {1: replace(first, name="A"), 2: replace(second, name="B", npc=True)}
    state = Encounter(scene=Scene(options=options(rules, campaign)), sheets=sheets)
    seed = sum(f"{first.name}{second.name * 2}".encode())  # so that no two duels share their luck
    wins = fight_many(about_to_start(state, Start(sides=((1,), (2,)))), seed, range(runs)).wins
    return wins.get(0, 0), wins.get(1, 0)


@pytest.mark.parametrize(("rules", "campaign"), CAMPAIGNS)
def test_each_campaign_has_enough(rules, campaign):
    counts = [len(listed(rules, campaign, kind)) for kind in ("hero", "foe", "gear")]
    least = (6, 20, 30) if (rules, campaign) in BUDGETS else (3, 4, 8)
    assert all(map(int.__ge__, counts, least)), counts


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_entry_reads_with_no_doubt(rules):
    for card in stock.cards(rules):
        sheet = stock.entry(rules, card.name).sheet
        assert card.about.endswith(".") and card.about.isascii(), card.name
        assert (sheet.warnings, sheet.old_prices) == ((), {}), card.name
        if bill := RULE_SETS[rules].sheets.bill(sheet):
            unknown = [line.name for line in bill.lines if line.purchase.kind.startswith("CUSTOM")]
            assert (bill.faults, unknown) == ([], []), card.name


@pytest.mark.parametrize(("rules", "campaign"), BUDGETS)
def test_heroes_are_legal_and_spend_their_points(rules, campaign):
    budget = BUDGETS[rules, campaign]
    for hero in listed(rules, campaign, "hero"):
        cost = reckon(hero.sheet, RULE_SETS[rules], options(rules, campaign))
        assert (cost.budget, cost.breaches, cost.notes) == (budget, (), ()), hero.card.name
        assert 0.9 * budget <= cost.total <= budget, hero.card.name


def test_listing_reads_no_sheet():
    asked = stock.entry.cache_info()
    assert stock.cards("hero6") and stock.entry.cache_info() == asked


def test_a_smaller_budget_lists_only_the_heroes_that_it_can_pay_for():
    def campaigns(campaign, **more):
        return {hero.card.campaign for hero in listed("hero6", campaign, "hero", **more)}

    assert campaigns("none") == {"heroic", "superheroic"}
    assert campaigns("superheroic", points="500") == {"superheroic"}
    assert campaigns("superheroic", points="300") == campaigns("none", points="175") == {"heroic"}
    assert campaigns("heroic", points="100") == set()


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_foe_can_fell_someone_feeble(rules):
    frayed = "HP" in RULE_SETS[rules].sheets.pools  # where the feeblest hero kills small foes
    feeble = Sheet(name="", stats={"HP": 1, "DEX": 1} if frayed else {"STR": 0, "STUN": 5})
    for foe in listed(rules, "none", "foe"):
        sheet = replace(foe.sheet, stats=foe.sheet.stats | {"HP": 99}) if frayed else foe.sheet
        assert duel(rules, "none", feeble, sheet, 2)[1], foe.card.name


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_attack_can_be_made_and_all_other_gear_protects(rules):
    sheets, bare = RULE_SETS[rules].sheets, Sheet(name="Dummy", npc=True)
    for card in stock.cards(rules):
        sheet = stock.entry(rules, card.name).sheet
        attacks = [a["name"] for a in sheets.whole_attacks(sheet) if a["name"] in sheet.powers]
        state = Encounter(scene=Scene(options=options(rules, "none")), sheets={1: sheet, 2: bare})
        for name in attacks:
            assert decide(state, Attack(who=1, targets=(2,), words=(name,)), Dice(Random(1)))
        if card.kind == "gear" and not attacks:
            armor = RULE_SETS[rules].gear.belongings(sheet)[card.name].armor
            assert armor or sheets.full(sheet) != sheets.full(Sheet(name="")), card.name


@pytest.mark.parametrize(("rules", "campaign"), CAMPAIGNS)
def test_no_hero_of_a_campaign_outclasses_the_rest(rules, campaign):
    """In duels with all the others, each wins between an eighth and seven eighths."""
    heroes, won, fought = listed(rules, campaign, "hero"), Counter(), Counter()
    for pair in combinations(heroes, 2):
        for first, second in (pair, pair[::-1]):
            wins = duel(rules, campaign, first.sheet, second.sheet, 4)
            for hero, count in zip((first, second), wins, strict=True):
                won[hero.card.name] += count
                fought[hero.card.name] += sum(wins)
    assert all(1 / 8 <= won[name] / fought[name] <= 7 / 8 for name in fought), (won, fought)
