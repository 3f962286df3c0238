"""What smart tactics choose, what they learn, and what they cannot know."""

from random import Random

import pytest
from evennia_hsr.game.board import painting
from evennia_hsr.game.board.cells import Place, metres_between
from evennia_hsr.game.board.intents import MoveTo
from evennia_hsr.game.board.plan import Board
from evennia_hsr.game.core import intents as do
from evennia_hsr.game.core.play import Play
from evennia_hsr.game.core.sheet import SMART, Sheet
from evennia_hsr.game.files.sheet_yaml import read_sheet, write_sheet
from evennia_hsr.game.hero.events import Aborted
from evennia_hsr.game.hero.intents import AssignLevels, Perform, Recover, Switch
from evennia_hsr.game.hero.smart import weighing
from evennia_hsr.game.onehero.intents import UseTrait
from evennia_hsr.game.refusal import Refusal
from evennia_hsr.game.rosters import stock
from evennia_hsr.game.rulesets import RULE_SETS, rules_of
from evennia_hsr.game.simulator.encounter_yaml import read_encounter
from evennia_hsr.game.tactics import deciding, tempers
from evennia_hsr.game.tactics.briefing import NO_DICE, brief
from evennia_hsr.game.tactics.memory import Bounds, Motive
from evennia_hsr.game.tactics.moves import Entrust
from msgspec.structs import replace

from tests.game.table import Table, sheet

JERK, ADA, BO, PAL = 1, 2, 3, 4
SUPER = {"OCV": 8, "DCV": 8, "PD": 22, "ED": 22, "CON": 25, "STUN": 50, "END": 60, "REC": 10}
BLAST = {"Blast": "12d6, ranged"}


def fight(*others, rules="hero6", options=(), **own):
    """The jerk is smart but waits for commands, and is up. Anyone after Bo is on his side."""
    fields = SUPER | {"DEX": 40, "SPD": 4, "powers": BLAST, "tactics": SMART} | own
    cast = (sheet("jerk", npc=True, **fields), *(others or [sheet("Ada", **SUPER)]))
    table = Table(*cast, rules=rules, **dict(options))
    everyone = tuple(table.state.sheets)
    table.do(do.Start(sides=((JERK, *everyone[3:]), everyone[1:3]), ambush=rules == "onehero"))
    return table


def pair(**bo):
    return sheet("Ada", powers=BLAST, **SUPER), sheet("Bo", **{"powers": BLAST} | SUPER | bo)


def play_of(table):
    return Play(table.state, rules_of(table.state.scene), NO_DICE)


def choice(table):
    return deciding.decide(play_of(table), table.state.schedule.up)


def until_up(table, who):
    while table.state.schedule.up != who:
        table.done()


@pytest.mark.parametrize("blast", ["12d6, ranged", "12d6, ranged, area 4 m radius"])
@pytest.mark.parametrize("lost", [{}, {"STUN": 45, "END": 55}])
def test_a_crowd_is_rated_by_a_few_with_the_same_result(blast, lost, monkeypatch):
    crowd = [sheet(f"thug {n}", **SUPER) for n in range(20)]
    crowd[15] = replace(crowd[15], conditions=("prone",))
    jerk = sheet("jerk", npc=True, **SUPER | {"DEX": 40, "powers": {"Blast": blast}})
    table = Table(replace(jerk, lost=lost), *crowd, rules="hero6")
    table.do(do.Start(sides=((JERK,), tuple(table.state.sheets)[1:])))
    quick = choice(table)
    monkeypatch.setattr(weighing, "_OF_A_CROWD", len(crowd))
    assert quick == choice(table)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_no_secret_of_a_foe_changes_the_first_choice(rules):
    chance = Random(1)
    names = [card.name for card in stock.cards(rules) if card.kind != "gear"]
    labels = [key for key in RULE_SETS[rules].sheets.labels if key not in ("RPD", "RED", "SPD")]
    for name in names[:8]:
        own = replace(stock.entry(rules, name).sheet, npc=True, tactics=SMART)
        own = replace(own, stats=own.stats | {"DEX": 99, "AGILITY": 99, "SPD": 4})
        chosen = set()
        for _ in range(3):
            stats = [{key: chance.randint(1, 30) for key in labels} for _ in "AB"]
            powers = [stock.entry(rules, chance.choice(names)).sheet.powers for _ in "AB"]
            foes = [
                Sheet(name=n, stats=s, powers=p)
                for n, s, p in zip("AB", stats, powers, strict=True)
            ]
            table = Table(own, foes[0], replace(foes[1], npc=True), rules=rules)
            table.do(do.Start(sides=((JERK,), (ADA, BO)), ambush=rules == "onehero"))
            chosen.add(choice(table))
        assert len(chosen) == 1, name


def test_a_briefing_holds_nobody_hidden_and_no_number_of_a_foe():
    table = fight(*pair(hidden=True), sheet("pal", npc=True, hidden=True, STUN=77))
    table.do(do.Hurt(targets=(ADA,), words="STUN 13"))
    known = brief(play_of(table), JERK, ()).play.state
    assert known.sheets == {JERK: table.state.sheets[JERK], ADA: Sheet(name="Ada")}
    assert list(known.schedule.combatants) == [JERK, ADA]


@pytest.mark.parametrize("tactics", [deciding.decide, deciding.by_plain_tactics])
def test_a_hidden_foe_in_the_way_changes_no_choice_on_a_map(tactics):
    chosen = set()
    for lurks_at in (Place(1, 2), Place(3, 2), Place(9, 0)):
        table = fight(*pair(hidden=True), powers={}, STR=50)
        places = {JERK: Place(0, 2), ADA: Place(4, 2), BO: lurks_at}
        table.state = replace(table.state, board=Board(painting.new_plan(10, 5), places))
        chosen.add(tactics(play_of(table), JERK))
    assert len(chosen) == 1 and isinstance(chosen.pop().deed, MoveTo)


def test_nothing_is_remembered_unless_someone_is_smart():
    table = fight(tactics="")
    table.do(do.Attack(who=JERK, targets=(ADA,), words=("Blast",)), 3, 3, 3)
    assert table.state.schedule.memories == {}


def test_a_side_remembers_rolls_but_not_what_got_through_and_undo_forgets():
    memories = []
    for defense in (20, 30):
        table = fight(sheet("Ada", **SUPER | {"PD": defense}))
        table.do(do.Attack(who=JERK, targets=(ADA,), words=("Blast",)), 3, 3, 3, *[3] * 12)
        memories.append(table.state.schedule.memories)
    ada = memories[0][0][ADA]
    assert memories[0] == memories[1]
    assert ada.defense == Bounds(None, 11 + 8 - 9) and [w.amount for w in ada.wounds] == [36]
    table.undo()
    assert table.state.schedule.memories == {}


@pytest.mark.parametrize("lurker", [(), (sheet("Bo", hidden=True, DEX=1),)])
def test_a_blow_that_ends_a_turn_is_remembered_as_of_that_turn(lurker):
    table = fight(sheet("Ada", **SUPER | {"DEX": 50}), *lurker)
    until_up(table, JERK)
    table.do(do.Attack(who=JERK, targets=(ADA,), words=("Blast",)), 3, 3, 3, *[3] * 12)
    assert table.state.schedule.turn == (1 if lurker else 2)
    assert [wound.turn for wound in table.state.schedule.memories[0][ADA].wounds] == [1]


def test_a_hidden_attacker_leaves_no_dossier():
    table = fight(*pair(hidden=True))
    until_up(table, BO)
    table.do(do.Attack(who=BO, targets=(JERK,), words=("Blast",)), 3, 3, 3)
    assert table.state.schedule.memories == {}


@pytest.mark.parametrize(
    ("rolls", "bounds"),
    [
        ([(9, True), (5, False), (7, True)], (6, 7)),
        ([(9, False), (6, True)], (None, 6)),
        ([(4, True), (8, False)], (9, None)),
    ],
)
def test_bounds_narrow_and_give_way_to_news(rolls, bounds):
    known = Bounds()
    for reached, hit in rolls:
        known = known.after(reached, hit)
    assert known == Bounds(*bounds)


def test_it_turns_on_whoever_it_has_seen_hurt():
    table = fight(*pair())
    assert choice(table).deed.targets[0] == ADA
    table.do(do.Attack(who=JERK, targets=(BO,), words=("Blast",)), 3, 3, 3, *[4] * 11, 2)
    until_up(table, JERK)
    assert choice(table).deed.targets[0] == BO


def test_it_turns_on_whoever_hits_hard():
    weak = sheet("Ada", powers={"Blast": "7d6, ranged"}, **SUPER)
    table = fight(weak, pair()[1], STUN=500, CON=99)
    table.done()
    for who in (ADA, BO):
        table.do(do.Attack(who=who, targets=(JERK,), words=("Blast",)), 3, 3, 3)
    until_up(table, JERK)
    assert choice(table).deed.targets[0] == BO


def test_it_changes_attacks_when_one_is_shrugged_off():
    powers = {"Slug": "12d6, ranged", "Beam": "11d6, energy, ranged"}
    table = fight(sheet("Ada", **SUPER | {"PD": 70}), powers=powers)
    assert choice(table).deed.words[0] == "Slug"
    table.do(do.Attack(who=JERK, targets=(ADA,), words=("Slug",)), 3, 3, 3, *[5] * 12)
    until_up(table, JERK)
    assert choice(table).deed.words[0] == "Beam"


@pytest.mark.parametrize(
    ("power", "motive"),
    [
        ("12d6, flash", Motive.DISABLE),
        ("9d6, entangle", Motive.DISABLE),
        ("12d6, drain OCV, ranged", Motive.WEAKEN),
        ("11d6, ranged, area 8 m radius", Motive.AREA),
    ],
)
def test_it_uses_what_does_more_than_a_blow(power, motive):
    powers = {"Blast": "10d6, ranged", "Trick": power}
    deed, reason = choice(fight(*pair(), powers=powers, PD=10, ED=10))
    assert deed.words[0] == "Trick" and motive in reason.motives


def test_it_pushes_with_end_to_spare_and_recovers_with_none():
    assert "push 10" in choice(fight(END=200)).deed.words
    assert "push 10" not in choice(fight(END=8)).deed.words
    assert choice(fight(lost={"END": 60, "STUN": 30})).deed == Recover(who=JERK)


def test_it_switches_on_its_defenses_and_assigns_its_levels():
    powers = BLAST | {"Field": "rPD 10, constant, 1 END", "Aim": "levels 2"}
    table = fight(powers=powers)
    assert choice(table).deed == Switch(who=JERK, on=("Field",))
    table.do(choice(table).deed)
    assert isinstance(choice(table).deed, AssignLevels)
    table.do(choice(table).deed)
    assert isinstance(choice(table).deed, do.Attack)


def test_it_breaks_an_entangle_with_its_best_power():
    table = fight(sheet("Ada", powers={"Web": "5d6, entangle"}, **SUPER))
    table.done()
    table.do(do.Attack(who=ADA, targets=(JERK,), words=("Web",)), 3, 3, 3, *[3] * 5)
    until_up(table, JERK)
    assert choice(table).deed == Perform(who=JERK, words=("Blast", "Escape"))


@pytest.mark.parametrize(
    ("fields", "aborts"),
    [
        ({"temper": "cautious"}, True),
        ({"temper": "berserk"}, False),
        ({"temper": "cautious", "standing_answer": "never"}, False),
        ({"tactics": ""}, False),
    ],
)
def test_whether_it_aborts(fields, aborts):
    ada = sheet("Ada", powers=BLAST, **SUPER | {"DEX": 50})
    table = fight(ada, options={"reactions": "on"}, auto=True, lost={"STUN": 40}, **fields)
    events = table.do(do.Attack(who=ADA, targets=(JERK,), words=("Blast",)))
    assert any(isinstance(event, Aborted) for event in events) == aborts


@pytest.mark.parametrize("radius", [2, 16])
@pytest.mark.parametrize(("dex", "dives"), [(30, True), (0, False)])  # 12- and 6-, for 6 m
def test_it_dives_from_an_area_by_its_own_dex_and_not_by_the_secret_radius(radius, dex, dives):
    ada = sheet("Ada", powers={"Bomb": f"12d6, ranged, area {radius} m radius"}, DEX=50, OCV=8)
    own = {"auto": True, "lost": {"STUN": 40}, "temper": "cautious", "DEX": dex}
    table = fight(ada, options={"reactions": "on"}, **own)
    events = table.do(do.Attack(who=ADA, targets=(JERK,), words=("Bomb",)))
    assert any(isinstance(event, Aborted) for event in events) == dives


@pytest.mark.parametrize(("temper", "target"), [("guarding pal", BO), ("berserk", ADA)])
def test_a_temper_picks_the_target(temper, target):
    table = fight(*pair(), sheet("pal", npc=True, **SUPER), temper=temper)
    table.done()
    for who, victim in ((ADA, JERK), (BO, PAL)):
        until_up(table, who)
        table.do(do.Attack(who=who, targets=(victim,), words=("Blast",)), 6, 6, 5)
    until_up(table, JERK)
    assert choice(table).deed.targets[0] == target


def test_one_hero_uses_a_trait_and_then_both_actions():
    powers = {"Snare": "trait, step 3", "Bow": "ranged, step 3"}
    table = fight(sheet("Ada", HP=90), rules="onehero", powers=powers, HD=9, DEX=14)
    assert choice(table).deed == UseTrait(who=JERK, name="Snare", target=ADA)
    table.do(Entrust())
    assert [step.command for step in table.commands[-1]] == ["+npc/go", "+trait", *["+attack"] * 2]
    assert table.state.schedule.up == ADA
    table.refuses(Entrust(), "not_your_go")


def on_a_map(table, **places):
    ids = {sheet.name: who for who, sheet in table.state.sheets.items()}
    board = Board(painting.new_plan(30, 12), {ids[n]: Place(*at) for n, at in places.items()})
    table.state = replace(table.state, board=board)
    return table


def test_an_area_is_aimed_past_a_foe_to_spare_a_friend():
    table = fight(*pair(), sheet("pal", npc=True), powers={"Bomb": "12d6, ranged, area 6 m radius"})
    on_a_map(table, jerk=(8, 5), pal=(11, 5), Ada=(12, 5), Bo=(13, 5))
    deed, reason = choice(table)
    assert Motive.AREA in reason.motives
    table.do(deed, 2, 2, 2, *[4] * 14)
    assert [who for who, s in table.state.sheets.items() if "STUN" in s.lost] == [ADA, BO]


def test_a_shooter_steps_out_of_reach_and_a_brawler_steps_in():
    table = on_a_map(fight(), jerk=(5, 5), Ada=(6, 5))
    deed, reason = choice(table)
    assert reason.motives == (Motive.KEEP_OFF,) and metres_between(deed.cell.at(), Place(6, 5)) > 4
    table.do(deed)
    assert isinstance(choice(table).deed, do.Attack)
    table = on_a_map(fight(powers={}, STR=60), jerk=(3, 5), Ada=(6, 5))
    assert choice(table).deed == MoveTo(who=JERK, towards=ADA)


def test_a_guard_stays_by_its_ward():
    table = fight(*pair(), sheet("pal", npc=True), powers={}, temper="guarding pal")
    on_a_map(table, jerk=(8, 5), pal=(2, 5), Ada=(25, 5), Bo=(25, 6))
    assert choice(table).deed.cell.x < 8


@pytest.mark.parametrize(
    ("words", "read"),
    [
        ("Smart", (SMART, "")),
        ("cautious", (SMART, "cautious")),
        ("smart, guard Big Boss", (SMART, "guarding Big Boss")),
        ("plain, steady", ("plain", "steady")),
        *((words, None) for words in ("plain, berserk", "guarding", "berserk, cautious", "sly")),
    ],
)
def test_the_words_for_tactics(words, read):
    if read:
        assert tempers.read(words) == read
    else:
        pytest.raises(Refusal, tempers.read, words)


def test_tactics_in_files():
    thug = sheet("thug", tactics=SMART, temper="guarding Big Boss")
    text = write_sheet(thug, RULE_SETS["hero6"]).encode()
    assert read_sheet(text)[0] == thug
    encounter = b"""format: encounter
version: 2
sides:
  A: [{name: Ada, tactics: smart}]
  B: [{file: thug.yaml, temper: berserk}, {name: jerk}]
"""
    sheets = read_encounter(encounter, lambda _: text).state.sheets.values()
    assert [(s.tactics, s.temper) for s in sheets] == [(SMART, ""), (SMART, "berserk"), ("", "")]
