"""Attacks on a map. The numbered cases are the worked ones of HERO's figures for maps."""

from random import Random

import pytest
from evennia_hsr.game import pauses
from evennia_hsr.game.board import intents as on_map
from evennia_hsr.game.board import painting
from evennia_hsr.game.board.attacks import aiming, moves
from evennia_hsr.game.board.cells import Place, metres_between, read_block, read_cell
from evennia_hsr.game.board.movement.moving import trip_to
from evennia_hsr.game.board.plan import MARKS, Door, Segment, Tile
from evennia_hsr.game.board.views import view_board
from evennia_hsr.game.core import intents as do
from evennia_hsr.game.core.buying.purchase import Purchase
from evennia_hsr.game.core.event import REFEREE, Viewer
from evennia_hsr.game.core.play import Play
from evennia_hsr.game.core.ruleset.movement import Way
from evennia_hsr.game.gear.intents import Give
from evennia_hsr.game.hero import events
from evennia_hsr.game.hero.attacks.combat_values import cover_modifier
from evennia_hsr.game.hero.edition import FIFTH, SIXTH
from evennia_hsr.game.hero.intents import Abort, Presence
from evennia_hsr.game.hero.mapped.events import AreaPlaced, Collided
from evennia_hsr.game.hero.mapped.flights import running_throw
from evennia_hsr.game.hero.mapped.swings import scatter_metres
from evennia_hsr.game.hero.staples.forms.summon import Conjure
from evennia_hsr.game.onehero.intents import Cast
from evennia_hsr.game.reactions.intents import Pass
from evennia_hsr.game.rolling.dice import Dice
from evennia_hsr.game.rulesets import RULE_SETS, rules_of
from evennia_hsr.game.scenery.intents import AttackThing
from evennia_hsr.world.narration import Reader, narrate
from msgspec.structs import replace

from tests.game.table import Table, sheet

ADA, JERK, BO, THUG = 1, 2, 3, 4
HIT, MISS_BY_3 = (3, 3, 3), (6, 6, 5)  # with OCV 8, the second is against DCV 3 at -2
FIELD = painting.new_plan(60, 12)


def walled(cells, tile=MARKS["#"], plan=FIELD):
    return painting.painted(plan, read_block(cells), tile)


def fight(cells, power="8d6, ranged", rules="hero6", plan=FIELD, others=None, ada=None, **options):
    """Ada is up. `cells` are those of Ada, jerk, Bo and thug, as far as they go."""
    strong = {"DEX": 30, "AGILITY": 90, "SPD": 4, "OCV": 8, "STR": 20, "END": 99}
    tough = {"STUN": 200, "BODY": 60, "CON": 99, "HP": 50} | (others or {})
    cast = [
        sheet("Ada", **strong | {"powers": {"Zap": power}} | (ada or {})),
        sheet("jerk", npc=True, **tough),
        sheet("Bo", **tough),
        sheet("thug", npc=True, **tough),
    ]
    table = Table(*cast[: len(cells.split())], rules=rules, **{"reactions": "off"} | options)
    table.do(on_map.LayMap(plan=plan))
    for who, cell in enumerate(cells.split(), 1):
        table.do(on_map.Put(targets=(who,), place=read_cell(cell).at()))
    table.start()
    return table


def attack(at=JERK, words="Zap", who=ADA, **more):
    words = tuple(filter(None, words.split(", ")))
    if isinstance(at, str):
        cells = tuple(cell.at() for part in at.split() for cell in read_block(part).cells())
        return do.Attack(who=who, targets=(), cells=cells, words=words, **more)
    return do.Attack(who=who, targets=(at,), words=words, **more)


def where(table, who):
    return table.state.board.places[who].name


def play_of(table):
    return Play(table.state, rules_of(table.state.scene), Dice(Random(0)))


def caught(table, at):
    return [who.name for who in moves.preview(play_of(table), attack(at), REFEREE).caught]


def heard(table, who):
    reader = Reader(Viewer(frozenset({who})), rules_of(table.state.scene).scheduler.terms)
    return narrate(table.events, reader)


def damage(table):
    return [(hit.target.name, hit.rolled) for hit in table.told(events.DamageDealt)]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_blow_out_of_reach_names_the_move_and_close_makes_it(rules):
    table = fight("A1 E1", "step 3" if rules == "onehero" else "2d6", rules)
    before = table.state
    said = table.refuses(attack(words=""), "rule")
    assert "8 m to jerk" in said and "6 m, to D1" in said and "+attack jerk=close" in said
    table.do(attack(words="close"))
    assert where(table, ADA) == "D1"
    table.overrule("miss")
    assert where(table, ADA) == "D1" and table.state.sheets[JERK] == before.sheets[JERK]
    table.undo(2)
    assert table.state == before


@pytest.mark.parametrize("rules", RULE_SETS)
def test_close_is_all_or_nothing(rules):
    table = fight("A1 Z1", "step 3" if rules == "onehero" else "2d6", rules)
    assert "+move to jerk" in table.refuses(attack(words="close"), "rule")


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_wall_stops_a_shot_and_only_a_referee_gives_a_range(rules):
    power = "step 3, ranged" if rules == "onehero" else "8d6, ranged"
    table = fight("A1 E1", power, rules, walled("C1"))
    assert "brick wall at C1" in (said := table.refuses(attack(), "rule")) and "close" in said
    assert "Only a referee" in table.refuses(attack(words="Zap, range 4"), "rule")
    table.do(attack(words="Zap, range 4m", by_referee=True))
    assert "range " in str(heard(table, ADA))


@pytest.mark.parametrize(
    ("rules", "metres", "modifier"),
    [
        *(("hero6", m, n) for m, n in ((8, 0), (9, -2), (16, -2), (17, -4), (33, -6))),  # 15
        ("hero5", 9, 0),  # 16
    ],
)
def test_the_range_modifier_is_measured(rules, metres, modifier):
    assert RULE_SETS[rules].combat.range_modifier(metres) == modifier
    table = fight("A1 B1", rules=rules)
    table.do(on_map.Put(targets=(JERK,), place=Place(0, 0, metres)))
    assert aiming.aim(play_of(table), attack()).modifier(play_of(table)) == modifier


def test_case_17_brace_and_half_range_modifier():
    table = fight("A1 U1", "8d6, ranged, half range modifier")
    table.do(attack(words="Zap, Brace"))
    (rolled,) = table.told(events.AttackRolled)
    assert (rolled.metres, rolled.ocv.total) == (40, 8 - 2)


@pytest.mark.parametrize(
    ("rules", "power", "metres"),
    [
        ("hero6", "8d6, ranged", 400),  # 18
        ("hero6", "8d6, no range modifier", 400),
        ("hero5", "8d6, ranged, armor piercing", 600),
        ("hero6", "8d6, ranged, Increased Maximum Range (+1/4)", 800),
        ("hero6", "8d6, line of sight", None),
        ("hero6", "3d6, mental", None),
        ("hero6", "1d6 killing, +STR, Range Based On STR (+1/4)", 32),
        ("hero6", "8d6, no range", 0),
        ("hero6", "healing 2d6", 0),
    ],
)
def test_maximum_range(rules, power, metres):
    play = play_of(fight("A1 B1", power, rules))
    assert play.rules.combat.reach(play, attack()).metres == metres


def test_past_maximum_range_and_within_stretching():
    assert "reaches 50 m" in fight("A1 AB1", "1d6, ranged").refuses(attack(), "rule")
    table = fight("A1 F1", "END 1, note Stretching 8m")
    table.do(attack(words=""))
    assert table.told(events.AttackRolled)[0].ocv.total == 8


def test_cover_costs_ocv_and_the_odds_know_it():
    hidden = (10, 11, 24, 25, 50, 74, 75, 90, 91)
    assert list(map(cover_modifier, hidden)) == [0, -1, -1, -2, -2, -3, -4, -4, -8]
    table = fight("A1 G1", plan=walled("F1", MARKS["%"]))
    play = play_of(table)
    assert (
        moves.odds(play, attack()).chance == play.rules.combat.chance(play.state.scene, 4, 3).chance
    )
    table.do(attack())
    assert table.told(events.AttackRolled)[0].ocv.terms[1:] == (("cover", -2), ("range", -2))


def test_gifts_healing_presence_and_spells_must_get_there():
    table = fight("A1 H1 E1", "healing 2d6", plan=walled("G1:G12"))
    table.do(do.SetPower(targets=(ADA,), name="Knife", words="1d6 killing, equipment"))
    assert "out of reach" in table.refuses(attack(BO), "rule")
    assert "+move D1" in table.refuses(Give(who=ADA, thing="Knife", to=BO), "rule")
    assert "no clear line" in table.refuses(Presence(who=ADA, targets=(JERK,)), "rule")
    table = fight("A1 H1", "spell, step 3", "onehero", walled("G1:G12"))
    assert "no clear line" in table.refuses(Cast(who=ADA, name="Zap", target=JERK), "rule")


@pytest.mark.parametrize(
    ("rules", "power", "at", "names"),
    [
        ("hero6", "area 4m radius, ranged", "F5", ["jerk", "Bo"]),
        ("hero6", "area 4m radius, ranged", "C5", ["Ada"]),
        ("hero6", "area 4m radius, ranged, selective", "G5", ["jerk"]),
        ("hero6", "area 12m radius, no range", "A5", ["jerk"]),
        ("hero6", "area 16m line, no range", "C5", ["jerk", "Bo"]),
        ("hero6", "area 8m line, ranged", "F5 F9", ["jerk", "thug"]),
        ("hero6", "area 16m cone, no range", "F7", ["jerk", "Bo", "thug"]),
        ("hero6", "area 2m surface, ranged", "H5", ["Bo"]),
        ("hero6", "area 2 any, ranged", "H5 F9", ["Bo", "thug"]),
        ("hero5", "area hex, ranged", "F5", ["jerk"]),
        ("hero5", 'area 2" radius, ranged', "F5", ["jerk"]),
        ("hero5", "area radius, ranged", "F5", ["jerk", "Bo"]),  # 40 points: 4", with the middle
    ],
)
def test_whom_each_shape_catches(rules, power, at, names):
    assert caught(fight("A5 F5 H5 F9", f"8d6, {power}", rules), at) == names


def test_a_wall_shelters_from_an_area():
    table = fight("A5 F5 H5", "8d6, area 8m radius, ranged", plan=walled("G1:G12"))
    table.do(attack("F4"), *HIT)
    assert damage(table) == [("jerk", "8d6")]


def test_case_19_scatter():
    assert [scatter_metres(3, metres, SIXTH) for metres in (20, 8)] == [6, 4]
    assert scatter_metres(9, 14, FIFTH) == 6
    table = fight("A5 I5 L5", "8d6, area 2m radius, ranged")
    table.do(attack(), *MISS_BY_3, 1)
    assert table.told(AreaPlaced)[0].landed.name == "L5" and damage(table) == [("Bo", "8d6")]


def test_cases_12_and_20_an_explosion_fades():
    table = fight("A5 M5 P5", "8d6, area 16m radius, explosion, ranged")
    table.do(attack(), *HIT)
    assert damage(table) == [("jerk", "8d6"), ("Bo", "5d6")]
    table = fight("A5 M5", "5d6, explosion, ranged")
    table.do(attack("K5"), *HIT, 1, 2, 3, 3, 1)
    assert table.told(events.DamageDealt)[0].stun == 4


def test_nonselective_rolls_against_each():
    table = fight("A5 F5 G5", "8d6, area 4m radius, ranged, nonselective")
    table.do(attack("F5"), *HIT, 6, 6, 6, *HIT)
    assert damage(table) == [("Bo", "8d6")]


@pytest.mark.parametrize("veil", ["hidden", "invisible", "fog"])
def test_where_an_unperceived_foe_stands_is_never_told(veil):
    def told(cell):
        options = {"fog": "on"} if veil == "fog" else {}
        plan, power = walled("D1:D4"), "8d6, area 8m radius, ranged"
        table = fight(f"A5 F6 A12 {cell}", power, plan=plan, reactions="on", **options)
        if veil == "hidden":
            table.do(do.Hide(targets=(THUG,)))
        elif veil == "invisible":
            table.do(do.SetPower(targets=(THUG,), name="Fade", words="invisibility, always on"))
        refused = table.refuses(attack(THUG, "Zap, close"), "rule")
        seen = moves.preview(play_of(table), attack("F5"), Viewer(frozenset({ADA}))).caught
        table.do(attack("F5"), *HIT, *[1] * 8)
        said = heard(table, ADA)
        return (refused, [who.name for who in seen], said), len(damage(table))

    (inside, two), (outside, one) = told("F2"), told("M1")
    assert inside == outside and (two, one) == (2, 1)


@pytest.mark.parametrize(
    ("words", "dice", "cell", "hurt"),
    [
        ("dive to I5", (1, 1, 1), "I5", False),
        ("dive, G5", (1, 1, 1), "G5", True),
        ("dive to I5", (6, 6, 6), "F5", True),
        ("dive", (1, 1, 1), None, False),
    ],
)
def test_a_dive_escapes_an_area_only_by_leaving_it(words, dice, cell, hurt):
    table = fight("A5 Z1 F5", "8d6, area 4m radius, ranged", reactions="on")
    table.do(attack(BO))
    assert "dives 6 m at most" in table.refuses(Abort(who=BO, words=("dive to M5",)), "rule")
    table.do(Abort(who=BO, words=tuple(words.split(", "))), *dice, *HIT)
    assert bool(damage(table)) == hurt and cell in (None, where(table, BO))


def test_all_who_are_caught_are_asked_and_a_dive_spoils_a_blow():
    table = fight("A5 F6 F5", "8d6, area 4m radius, ranged", reactions="on")
    table.do(attack("G5"))
    assert BO in table.state.schedule.asked
    table.do(Pass(who=BO), *HIT)
    assert damage(table) == [("jerk", "8d6"), ("Bo", "8d6")]
    table = fight("A5 Z1 B5", reactions="on")
    table.do(attack(BO, ""))
    table.do(Abort(who=BO, words=("dive to D5",)), 1, 1, 1, *HIT)
    assert table.told(events.AttackRolled)[0].how == "dived"


@pytest.mark.parametrize(
    ("plan", "cells", "end", "hurt"),
    [
        (FIELD, "A1 B1", "I1", [("jerk", "3d6")]),  # 21
        (walled("D1", MARKS["+"]), "A1 B1", "D1", [("jerk", "5d6")]),  # 21
        (walled("D1"), "A1 B1", "C1", [("jerk", "7d6")]),
        (FIELD, "A1 B1 E1", "D1", [("jerk", "7d6"), ("Bo", "7d6")]),
        (painting.new_plan(4, 1), "A1 B1", "D1", [("jerk", "3d6")]),
    ],
)
def test_knockback_moves_its_target(plan, cells, end, hurt):
    table = fight(cells, "12d6, ranged", plan=plan, knockback="on")
    before = table.state
    table.do(attack(), *HIT, *[3] * 12, 2, 3)
    assert table.told(events.KnockedBack)[0].metres == 14
    assert (where(table, JERK), damage(table)[1:]) == (end, hurt)
    assert (table.state.board.plan != plan) == any(c.through for c in table.told(Collided))
    table.undo()
    assert table.state == before


def test_throws_and_shoves():
    assert [running_throw(n) for n in (5, 10, 15, 20, 30, 60)] == [8, 16, 24, 32, 48, 96]
    table = fight("A5 B5")
    assert "throws someone 8 m" in table.refuses(attack(words="Grab, Throw to B12"), "rule")
    table.do(attack(words="Grab, Throw to B2"), *HIT)
    assert where(table, JERK) == "B2" and "grabbed" not in table.conditions(JERK)
    table = fight("A5 B5")
    table.do(attack(words="Shove"), *HIT)
    assert where(table, JERK) == "D5" and not damage(table)


THIN = painting.new_plan(8, 1, [Segment(2000, 0, 2000, 1000)])
THIN_DOOR = painting.new_plan(
    8, 1, doors=[Door(Segment(2000, 0, 2000, 1000), material="brick wall")]
)


@pytest.mark.parametrize("plan", [walled("C1"), THIN, THIN_DOOR])
def test_a_wall_keeps_its_damage_and_breaks_open(plan):
    table = fight("A1 E1", "7d6, ranged", plan=plan)
    table.do(attack("C1"), *HIT, *[3] * 7)
    assert table.state.scenery["brick wall at C1"].left == 1
    while table.state.schedule.up != ADA:
        table.done()
    table.do(AttackThing(who=ADA, thing="brick wall at C1", words=("Zap",)), *HIT, *[3] * 7)
    assert not table.state.scenery and aiming.aim(play_of(table), attack())
    table.undo()
    assert table.state.board.plan == plan


def test_one_hero_breaks_a_door_and_an_empty_cell_is_refused():
    table = fight("A1 E1", "step 9", "onehero", walled("B1", Tile("door", "window")))
    assert "perceives nobody at A2" in table.refuses(attack("A2"), "rule")
    table.do(attack("B1"), 20, 6)
    assert not table.state.board.plan.rows


def test_a_barrier_fills_cells():
    blaster = {"powers": {"Zap": "4d6, ranged"}}
    wall = "barrier, PD 9, ED 9, BODY 5, length 6m"
    table = fight("A2 E2", wall, plan=painting.new_plan(8, 3), others=blaster)
    assert "long enough for 3" in table.refuses(attack("A1:D1"), "rule")
    table.do(attack("C1:C3"))
    assert view_board(table.state, REFEREE).overlays[0].where == "from C1 to C3"
    while table.state.schedule.up != JERK:
        table.done()
    assert "no way" in table.refuses(on_map.MoveTo(who=JERK, cell=read_cell("B2")), "rule")
    table.do(attack(ADA, who=JERK), 1, 1, 1)
    assert not damage(table)
    table = fight("A2 E2", wall)
    table.do(attack(ADA))
    assert view_board(table.state, REFEREE).overlays[0].where == "from B1 to B3"


def test_darkness_lies_on_the_map():
    table = fight("A5 F5 K5", "darkness to sight, 4m radius")
    table.do(attack("F5"), *HIT)
    assert not table.state.perceives(ADA, JERK) and not table.state.perceives(ADA, BO)
    table.do(on_map.Put(targets=(JERK,), place=read_cell("F12").at()))
    assert table.state.perceives(ADA, JERK)
    assert view_board(table.state, REFEREE).overlays[0].where == "for 4 m round F5"


def test_who_is_in_the_dark_is_not_mixed_up_with_what_was_asked_during_a_pause(monkeypatch):
    table = fight("A5 F5 K5", "darkness to sight, 4m radius")
    table.do(attack("F5"), *HIT)
    inside = table.state.with_sheet(BO, powers={"Unread until now": "1d6"})  # reading it pauses
    outside = replace(inside, board=inside.board.with_place(JERK, read_cell("F12").at()))
    meanwhile = [outside]
    monkeypatch.setattr(pauses, "_pause", lambda: meanwhile and meanwhile.pop().unseen)
    assert not inside.perceives(ADA, JERK) and not meanwhile
    assert outside.perceives(ADA, JERK)


def test_the_summoned_appear_beside_their_caller():
    table = fight("K5 Z5 A1", "summon Wolf, 200 points")
    table.state = table.state.with_sheets({THUG: sheet("Wolf", npc=True, gone=True)})
    table.do(Conjure(who=ADA, new=(THUG,)))
    places = table.state.board.places
    assert metres_between(places[ADA], places[THUG]) in (2, 3)


def with_a_barrier(cells, power, wall="barrier, PD 30, ED 30, BODY 5, length 6m"):
    """Ada has put it from C1 to C3, and jerk is up."""
    table = fight(cells, wall, others={"powers": {"Zap": power, "Wings": "flight 40m"}})
    table.do(attack("C1:C3"))
    while table.state.schedule.up != JERK:
        table.done()
    return table


@pytest.mark.parametrize(
    ("jerk", "at", "hurt"), [("D9", "B4", True), ("B9", "D2", False), ("F2", "B2", False)]
)
def test_a_barrier_shelters_from_where_an_area_goes_off(jerk, at, hurt):
    table = with_a_barrier(f"B2 {jerk}", "4d6, ranged, area 4m radius")
    table.do(attack(at, who=JERK), 1, 1, 1)
    assert (("Ada", "4d6") in damage(table)) == hurt


@pytest.mark.parametrize(("height", "over"), [(2, True), (20, False)])
def test_a_shot_and_a_flier_go_over_a_low_barrier(height, over):
    wall = f"barrier, PD 30, ED 30, BODY 5, length 6m, height {height}m"
    table = with_a_barrier("A2 E2", "4d6, ranged", wall)
    table.do(on_map.Put(targets=(JERK,), place=Place(4, 1, 10)))
    assert trip_to(play_of(table), JERK, Place(1, 1, 10), Way.FLIGHT).route.straight == over
    table.do(attack(ADA, who=JERK), 1, 1, 1)
    assert bool(damage(table)) == over


@pytest.mark.parametrize("at", [JERK, "C1"])
def test_an_area_goes_off_on_a_cell_that_has_a_door_along_its_far_side(at):
    table = fight("G1 C1 D1", "4d6, ranged, area 2m radius", plan=THIN_DOOR, reactions="on")
    table.do(attack(at))
    table.do(Pass(who=BO), *HIT)
    assert damage(table) == [("jerk", "4d6"), ("Bo", "4d6")]


def test_shrinking_adds_to_knockback_but_not_to_its_damage():
    small = {
        "powers": {"Small": "DCV +4"},
        "purchases": {"Small": Purchase(kind="SHRINKING", levels=2)},
    }
    table = fight("A1 B1", "12d6, ranged", knockback="on", others=small)
    table.do(attack(), 1, 1, 1, *[3] * 12, 2, 3)
    assert (where(table, JERK), damage(table)[1:]) == ("O1", [("jerk", "3d6")])  # 14 m and 12 m


@pytest.mark.parametrize("power", ["4d6, ranged", "4d6, ranged, area 2m radius"])
def test_a_friends_shot_tells_nothing_of_where_its_unseen_target_is(power):
    def told(cell):
        table = fight(f"A12 {cell} A1", power, plan=walled("B1:B9"), fog="on")
        table.do(attack(), 3, 3, 4)
        return [message for message in heard(table, BO) if message.type == "attack"]

    assert told("D12") == told("Z12") != []


def test_a_fliers_prompt_gives_the_metres_of_their_flight():
    table = fight("A1 Z1", "flight 40m")
    table.do(on_map.MoveTo(who=ADA, up=2, by=("Zap",)))
    assert "with 20 m to move" in str(heard(table, ADA))
    table.do(on_map.Put(targets=(ADA,), place=Place(22, 0, 6)))
    assert "Try +move to jerk." in table.refuses(attack(words=""), "rule")


@pytest.mark.parametrize(("cell", "shown"), [("K2", 0), ("K12", 1)])
def test_a_darkness_behind_a_wall_does_not_show_where_its_maker_is(cell, shown):
    gloom = {"powers": {"Gloom": "darkness to sight, 4m radius, always on"}}
    table = fight(f"A12 {cell}", plan=walled("C1:C11"), others=gloom, fog="on")
    assert len(view_board(table.state, REFEREE).overlays) == 1
    assert len(view_board(table.state, Viewer(frozenset({ADA}))).overlays) == shown


def test_the_prompt_suggests_a_foe_with_a_clear_line():
    assert "+attack thug," in str(heard(fight("A1 C1 L12 A9", plan=walled("B1")), ADA))
