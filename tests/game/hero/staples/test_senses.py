"""Invisibility, Darkness, senses and +find. Ada has OCV 8 and DCV 5; the jerk, 5 and 5."""

import pytest
from evennia_hsr.game.core import intents as do
from evennia_hsr.game.core.event import SPECTATOR, Viewer
from evennia_hsr.game.core.ruleset.choices import choices_of
from evennia_hsr.game.core.schedule_events import GoBegan
from evennia_hsr.game.core.secrecy import view_state
from evennia_hsr.game.gear.intents import Give
from evennia_hsr.game.hero import events
from evennia_hsr.game.hero.attacks import combat_values
from evennia_hsr.game.hero.intents import Perform, Presence, Switch, Treat
from evennia_hsr.game.hero.staples.senses.darkness import SetDarkness
from evennia_hsr.game.hero.staples.senses.finding import Find, Searched
from evennia_hsr.game.history.undo import Undone
from evennia_hsr.game.moves.noticing import PerceptionChanged
from evennia_hsr.game.reactions.intents import React
from evennia_hsr.world.storage import codec

from tests.game.hero.duel import ADA, HIT, JERK, MISS, THIRD, Duel, attack
from tests.game.table import sheet

BLAST = {"Blast": "2d6, ranged, END 0"}
GLOOM = {"Gloom": "darkness to sight, 4m radius, END 1"}
HERO = ("hero6", "hero5", "hsr")


def against(cloak="invisibility", senses="", *more, **options):
    """Ada is up, and the jerk has been invisible all along."""
    own = BLAST | ({"Sense": senses} if senses else {})
    jerk = {"powers": BLAST | {"Cloak": f"{cloak}, END 0, always on"}}
    return Duel({"powers": own}, jerk, *more, **options)


def values(duel):
    """Ada's OCV and DCV against the jerk: in hand-to-hand, then at range."""
    ocvs, state = [], duel.state
    for words in ("", "Blast"):
        duel.attack(words, *MISS)
        ocvs.append(duel.swing.ocv.total)
        duel.state = state
    dcvs = [combat_values.dcv(duel.play, ADA, kind, JERK).total for kind in ("hth", "ranged")]
    return ocvs[0], dcvs[0], ocvs[1], dcvs[1]


WHOLE, BLIND, LOCATED, FRINGE = (8, 5, 8, 5), (4, 3, 0, 3), (4, 4, 4, 5), (8, 4, 4, 5)


@pytest.mark.parametrize("rules", HERO)
@pytest.mark.parametrize(
    ("cloak", "senses", "wanted"),
    [
        ("invisibility", "", BLIND),
        ("invisibility to hearing", "", WHOLE),
        ("invisibility", "radar", WHOLE),
        ("invisibility to sight and radio", "radar", BLIND),
        ("invisibility", "active sonar", WHOLE),
        ("invisibility, sight, hearing", "active sonar", BLIND),
        ("invisibility", "infrared perception", BLIND),
        ("invisibility to normal sight", "infrared perception", WHOLE),
        ("invisibility", "targeting hearing", WHOLE),
        ("invisibility to sight and hearing", "spatial awareness", WHOLE),
    ],
)
def test_a_targeting_sense_that_is_not_covered_lifts_the_penalties(rules, cloak, senses, wanted):
    duel = against(cloak, senses, rules=rules)
    assert values(duel) == wanted
    assert duel.view(ADA).unseen == ("jerk",) * (wanted == BLIND)


@pytest.mark.parametrize("rules", HERO)
@pytest.mark.parametrize(
    ("cloak", "metres", "roll", "wanted"),
    [
        ("invisibility", None, (4, 4, 3), LOCATED),
        ("invisibility", None, (4, 4, 4), BLIND),
        ("invisibility to sight and hearing", None, HIT, BLIND),
        ("invisibility to sight and hearing", 2, HIT, FRINGE),
        ("invisibility to sight and hearing", 3, HIT, BLIND),
        ("invisibility, bright fringe", 16, HIT, FRINGE),
        ("invisibility, no fringe", 1, HIT, LOCATED),
    ],
)
def test_finding_takes_a_per_roll_of_11_or_less(rules, cloak, metres, roll, wanted):
    duel = against(cloak, rules=rules)
    duel.do(Find(who=ADA, metres=metres), *roll)
    assert duel.one(Searched).need == 11 and duel.up == "Ada"
    assert values(duel) == wanted
    duel.done()
    assert (duel.view(ADA).up == "jerk") == (wanted != BLIND)
    duel.until("Ada")
    assert values(duel) == BLIND, "it lasts until her next Phase"


def test_enhanced_perception_adds_to_the_roll():
    for words, need in (("+3", 14), ("+2 with hearing", 13), ("+2 with sight", 11)):
        duel = against(senses=f"enhanced perception {words}")
        duel.do(Find(who=ADA, target=JERK))
        assert duel.one(Searched).need == need


def test_a_search_costs_half_a_phase_or_the_one_try_of_a_tick():
    duel = against()
    duel.do(Find(who=ADA), *MISS)
    duel.do(Find(who=ADA), *MISS)
    assert duel.up == "jerk"
    duel = against(rules="hsr")
    duel.do(Find(who=ADA), *MISS)
    assert "one roll" in duel.refuses(Find(who=ADA), "rule")
    assert "nobody" in Duel().refuses(Find(who=ADA), "rule")


@pytest.mark.parametrize(
    ("senses", "wanted"), [("", BLIND), ("radar", WHOLE), ("nightvision", BLIND)]
)
def test_blindness_goes_through_the_same_senses_and_hides_no_story(senses, wanted):
    duel = Duel({"powers": BLAST | ({"Sense": senses} if senses else {})})
    duel.mark(ADA, "blind")
    assert values(duel) == wanted and not duel.view(ADA).unseen


def test_a_flash_to_radio_puts_out_radar():
    duel = against(senses="radar")
    duel.do(do.SetPower(targets=(JERK,), name="Jam", words="9d6, flash radio, END 0"))
    duel.done()
    duel.attack("Jam", *HIT, *[5] * 9, who=JERK)
    assert "You lose track of jerk." in duel.heard(ADA, "wide")
    assert values(duel) == BLIND


def test_what_the_unseen_do_is_not_told_but_for_their_blows():
    duel = against("invisibility", "", sheet("Bo", DEX=5, SPD=3))
    duel.done()
    assert "jerk" not in duel.heard(ADA) and duel.view(ADA).up is None
    duel.do(do.Move(who=JERK, metres=3))
    assert not duel.seen(ADA)
    duel.attack("Blast", *HIT, who=JERK)
    for viewer in (ADA, THIRD):
        assert "Someone hits Ada" in duel.heard(viewer, "wide")
        told = duel.heard(viewer).partition('{"type": "up"')[0]
        assert "jerk" not in told and "Blast" not in told


def test_only_its_maker_is_told_what_a_blind_blow_does():
    duel = against("invisibility", "", sheet("Bo", DEX=5, SPD=3))
    duel.hurt(JERK, "STUN 99")
    assert not duel.seen(ADA)
    duel.attack("", *HIT, 6, 6)
    assert "knocked out" in duel.heard(ADA, "wide")
    told = duel.heard(THIRD, "wide")
    assert "Ada hits jerk" in told and "knocked out" not in told and "STUN" not in told


def test_no_prompt_or_refusal_tells_how_the_unseen_are():
    answers = []
    for wounds in ("STUN 1", "STUN 110, BODY 31", "BODY 70"):
        duel = against("invisibility", "", sheet("thug", npc=True, DEX=5))
        duel.do(do.SetPower(targets=(ADA,), name="Salve", words="2d6, healing BODY"))
        duel.do(do.SetPower(targets=(ADA,), name="Pain", words="2d6, mental"))
        duel.hurt(JERK, wounds)
        deeds = (Treat(who=ADA, patient=JERK), attack("Salve"), attack("Pain"))
        refusals = [duel.refuses(deed, "rule") for deed in deeds]
        assert all("does not perceive jerk" in refusal for refusal in refusals)
        duel.do(do.Move(who=ADA, metres=1))
        answers.append((duel.heard(ADA), duel.view(ADA), choices_of(duel.play, ADA)))
    assert answers[0] == answers[1] == answers[2]


def test_switching_on_takes_no_time_and_being_stunned_ends_it():
    duel = Duel({"powers": {"Cloak": "invisibility"}, "CON": 1, "PD": 0}, {"STR": 10})
    duel.do(Switch(who=ADA, on=("Cloak",)))
    assert duel.now(ADA)["END"] == 48 and duel.movement(ADA) == 12
    assert "You lose track of Ada." in duel.heard(JERK, "wide")
    assert "Cloak" not in duel.heard(JERK)
    duel.done()
    duel.attack("", *HIT, 3, 3, who=JERK)
    assert "You perceive Ada." in duel.heard(JERK, "wide")


def test_a_grab_finds_the_grabber():
    duel = against()
    duel.done()
    duel.attack("Grab", *HIT, who=JERK)
    assert not duel.view(ADA).unseen
    ada = view_state(duel.state, SPECTATOR).combatants[0]
    assert "grabbed" in ada.conditions and not ada.effects


def test_an_undo_is_told_to_those_who_saw_it_done():
    duel = against("invisibility", "radar", sheet("Bo", DEX=5, SPD=3))
    duel.done()
    duel.do(do.Move(who=JERK, metres=3))
    (undone,) = (event for event in duel.undo() if isinstance(event, Undone))
    assert undone.seen_by(Viewer(frozenset({ADA}))).who.name == "jerk"
    assert undone.seen_by(Viewer(frozenset({THIRD}))) is None


def test_a_witness_of_an_undone_deed_is_not_narrated_to_as_an_onlooker():
    duel = against("invisibility", "", sheet("Bo", DEX=5, SPD=3, powers={"Dish": "radar"}))
    duel.do(Presence(who=ADA, targets=(JERK,)))
    (undone,) = (event for event in duel.undo() if isinstance(event, Undone))
    assert undone.seen_by(Viewer(frozenset({THIRD}))).who.name == "Ada"
    assert THIRD in undone.named()


@pytest.mark.parametrize("power", ["invisibility", "desolidification"])
@pytest.mark.parametrize(("more", "lasts"), [("END 2", False), ("END 0", True)])
@pytest.mark.parametrize("segments_later", [False, True])
def test_the_end_of_a_fight_does_not_veil_one_who_is_out(power, more, lasts, segments_later):
    duel = Duel({"powers": {"Veil": f"{power}, {more}"}})
    duel.do(Switch(who=ADA, on=("Veil",)))
    duel.hurt(ADA, "STUN 60")
    if segments_later:
        duel.done()
    duel.do(do.End())
    assert bool(duel.conditions(ADA) & {"invisible", "desolid"}) == lasts


def test_with_nobody_unseen_a_name_is_stored_as_it_always_was():
    duel = Duel(jerk={"powers": {"Cloak": "invisibility"}})
    duel.attack("", *MISS)
    assert '"attacker":[1,"Ada",false]' in codec.encode(duel.events)


def in_the_dark(words=GLOOM["Gloom"], rules="hero6"):
    return Duel({"powers": {"Gloom": words}}, {}, sheet("Bo", DEX=5, SPD=3), rules=rules)


def unseen(duel):
    return [duel.view(who).unseen for who in (ADA, JERK, THIRD)]


@pytest.mark.parametrize("rules", HERO)
def test_darkness_holds_those_named_until_they_move_its_radius(rules):
    duel = in_the_dark(rules=rules)
    duel.attack("Gloom", *HIT)
    assert duel.one(events.AreaAttacked).ocv.total == 8, "it is not about her as she throws it"
    assert unseen(duel) == [("jerk",), ("Ada", "Bo"), ("jerk",)]
    while duel.up != "jerk":
        duel.done()
    duel.do(do.Move(who=JERK, metres=3))
    assert unseen(duel)[0] == ("jerk",)
    duel.do(do.Move(who=JERK, metres=4))
    assert unseen(duel) == [(), (), ()]


def test_darkness_with_no_target_goes_about_with_its_maker():
    duel = in_the_dark("darkness, 4m, personal immunity")
    duel.do(Perform(who=ADA, words=("Gloom",)))
    assert unseen(duel) == [(), ("Ada",), ("Ada",)]
    duel.do(SetDarkness(targets=(THIRD,)))
    assert unseen(duel) == [(), ("Ada", "Bo"), ("Ada", "jerk")]
    assert "already" in duel.refuses(SetDarkness(targets=(THIRD,)), "rule")
    duel.do(do.Move(who=ADA, metres=4))
    assert unseen(duel) == [(), ("Ada",), ("Ada",)]


@pytest.mark.parametrize(
    "ending",
    [do.Hurt(targets=(ADA,), words="STUN 50"), do.Remove(targets=(ADA,)), do.End()],
    ids=("out", "removed", "ended"),
)
def test_a_thrown_darkness_ends_for_good_with_its_maker(ending):
    duel = in_the_dark()
    duel.attack("Gloom", *HIT, targets=(JERK, ADA))
    assert unseen(duel)[2] == ("Ada", "jerk")
    duel.do(ending)
    for _ in range(2 * duel.state.schedule.running):
        duel.done()
    assert unseen(duel) == [(), (), ()] and not duel.state.sheets[JERK].effects
    assert duel.state.sheets[ADA].power_state("Gloom").on is False


def test_a_darkness_that_misses_holds_nobody_until_the_referee_says():
    duel = in_the_dark()
    assert "No Darkness" in duel.refuses(SetDarkness(targets=(JERK,)), "rule")
    duel.attack("Gloom", *MISS)
    assert unseen(duel) == [(), (), ()]
    duel.do(SetDarkness(targets=(THIRD,), field="glo"))
    assert unseen(duel)[0] == ("Bo",)
    duel.do(SetDarkness(targets=(THIRD,), inside=False))
    assert unseen(duel) == [(), (), ()]


def test_an_automatic_npc_prefers_whom_it_sees_and_else_searches():
    cloaked = {"powers": {"Cloak": "invisibility, END 0, always on"}}
    duel = Duel(cloaked, {"auto": True}, sheet("Bo", DEX=5, SPD=3))
    duel.done()
    assert duel.swing.target.name == "Bo"
    duel = Duel(cloaked, {"auto": True})
    duel.done(*MISS, *MISS)
    assert not duel.one(Searched).found and duel.swing.ocv.total == 3


def test_an_automatic_npc_turns_invisible():
    duel = Duel({}, {"auto": True, "powers": {"Cloak": "invisibility"}})
    duel.done()
    assert duel.view(ADA).unseen == ("jerk",) and duel.swing.dcv.total == 3


def test_only_those_who_perceive_an_attack_are_asked_even_if_unseen_themselves():
    duel = against(reactions="on")
    duel.until("jerk")
    duel.done()
    duel.do(React(targets=(JERK,), answer="ask"))
    duel.attack()
    assert duel.state.schedule.asked == (JERK,) and "incoming" in duel.heard(ADA)
    for unseeing in (against(reactions="on"), Duel({"conditions": ("blind",)}, reactions="on")):
        unseeing.do(do.Delay(who=ADA))
        unseeing.attack("", *MISS, who=JERK)
        assert not unseeing.state.schedule.asked and unseeing.swing.dcv.total == 3


@pytest.mark.parametrize("words", ("invisibility", "darkness", "desolidification"))
def test_using_one_outside_an_encounter_switches_it_on(words):
    duel = Duel({"powers": {"It": words}}, start=False)
    duel.do(Perform(who=ADA, words=("It",)))
    assert duel.state.sheets[ADA].power_state("It").on


def test_naming_oneself_first_in_an_area_is_no_cure_for_blindness():
    duel = Duel({"powers": {"Bomb": "2d6, ranged, area"}, "conditions": ("blind",)})
    duel.attack("Bomb", *MISS, targets=(ADA, JERK))
    assert duel.one(events.AreaAttacked).ocv.total == 0


@pytest.mark.parametrize("words", ["Blast", "Bomb"])
def test_it_takes_an_attack_to_learn_that_an_unseen_foe_has_fled(words):
    duel = against("invisibility", "", sheet("thug", npc=True, DEX=5))
    duel.do(do.SetPower(targets=(ADA,), name="Bomb", words="2d6, ranged, area"))
    duel.do(do.SetPower(targets=(ADA,), name="Knife", words="1d6k, equipment"))
    giving = Give(who=ADA, to=JERK, thing="Knife")
    refusal = duel.refuses(giving, "rule")
    duel.mark(JERK, "fled")
    assert duel.refuses(giving, "rule") == refusal
    duel.attack(words, *HIT)
    assert duel.state.sheets[JERK].lost == {} and duel.up == "thug"


def test_a_lapsed_invisibility_is_noticed_before_the_next_go_whoever_has_it():
    """Told any later, its place in the story would show that someone hidden had had a go."""
    duel = Duel({}, {"powers": {"Cloak": "invisibility"}}, rules="hsr", start=False)
    duel.do(Perform(who=JERK, words=("Cloak",)))
    duel.start()
    duel.until("Ada")
    duel.mark(JERK, "stunned")
    kinds = [type(event) for event in duel.do(do.Act(who=ADA, text="waits"))]
    assert kinds.index(PerceptionChanged) < kinds.index(GoBegan)
