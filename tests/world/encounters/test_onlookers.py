"""Onlookers share one narration, and each still gets just what they would have had alone."""

from random import Random
from types import SimpleNamespace

import pytest
from evennia_hsr.game.core.event import REFEREE, SPECTATOR, Viewer
from evennia_hsr.game.core.intents import End, Hurt
from evennia_hsr.game.kernel import played
from evennia_hsr.game.rolling.dice import Dice
from evennia_hsr.game.rulesets import RULE_SETS, rules_of
from evennia_hsr.world.encounters import audience
from evennia_hsr.world.narration import Reader, narrate

from tests.game.table import Table, sheet
from tests.game.test_passages import EIGHT_DICE, HERO_RULES, attack, raid


@pytest.mark.parametrize("rules", HERO_RULES)
def test_each_listener_gets_their_own_view(rules, monkeypatch):
    table = raid(rules, sheet("lurker", npc=True, hidden=True), sheet("Cy"), sheet("Di"))
    before = table.state
    attack(table, "Bomb", (2, 3, 6), 3, 3, 3, *EIGHT_DICE)
    viewers = [REFEREE, SPECTATOR, *(Viewer(frozenset({who})) for who in table.state.sheets)]
    got = {}

    def send_all(sessions, messages):
        got.update(dict.fromkeys(sessions, messages))

    sending = SimpleNamespace(mode_of=lambda session: "wide", send_all=send_all)
    monkeypatch.setattr(audience, "_reads_words_only", lambda session: False)
    monkeypatch.setattr(audience, "sending", sending)
    monkeypatch.setattr(audience, "hearers", lambda *_: list(enumerate(viewers)))
    monkeypatch.setattr(audience, "told", SimpleNamespace(send=lambda *_, **__: None))

    audience.tell(None, before, table.state, table.events)

    terms = rules_of(table.state.scene).scheduler.terms
    alone = [narrate(table.events, Reader(viewer, terms, prompting=True)) for viewer in viewers]
    assert got == dict(enumerate(alone))
    assert got[1] != got[2]


@pytest.mark.parametrize("rules", HERO_RULES)
def test_leaving_out_the_json_changes_no_word(rules):
    table = raid(rules, sheet("lurker", npc=True, hidden=True), sheet("Cy"), sheet("Di"))
    events = list(table.events)
    attack(table, "Bomb", (2, 3, 6), 3, 3, 3, *EIGHT_DICE)
    events += table.events
    events += played(table.state, End(), Dice(Random(0))).events
    assert_same_words(table, events)


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("seed", range(3))
def test_nor_does_it_over_several_turns(rules, seed):
    people = (sheet("Ada"), sheet("thug", npc=True), sheet("lurker", npc=True, hidden=True))
    table = Table(*people, rules=rules, seed=seed)
    events = list(table.start())
    pool = rules_of(table.state.scene).sheets.pools[0]
    events += table.do(Hurt(targets=(1,), words=f"{pool} 1"))  # a passage of one clause
    for _ in range(12):
        events += table.done()
    assert_same_words(table, events)


def assert_same_words(table, events):
    terms = rules_of(table.state.scene).scheduler.terms
    for viewer in (REFEREE, SPECTATOR, *(Viewer(frozenset({who})) for who in table.state.sheets)):
        whole, words = (narrate(events, Reader(viewer, terms, True, on)) for on in (False, True))
        assert [m.blocks for m in words if m.blocks] == [m.blocks for m in whole if m.blocks] != []
