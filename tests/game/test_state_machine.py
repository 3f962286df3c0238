"""Random commands, legal and not, under every rule set.

Two fights are played side by side. They differ only in what Ada may not know: the second has a
hidden combatant as well, and other private facts on the NPCs' sheets.

A rule set adds its own commands in `tests/game/<folder>/moves.py`:
    RULES                     the rule sets that they are for
    fields(rules)             keywords for `sheet`, given to every combatant; dicts are merged
    intents(rules, who, foe)  a list of intents to choose from
"""

from collections import Counter
from copy import deepcopy
from importlib import import_module
from pathlib import Path
from random import Random

import msgspec
import pytest
from evennia_hsr.game.adventures.moves import RunPrepared
from evennia_hsr.game.adventures.prepared import Entrant
from evennia_hsr.game.board.cells import Place
from evennia_hsr.game.board.intents import LayMap
from evennia_hsr.game.board.views import view_board
from evennia_hsr.game.core import intents as do
from evennia_hsr.game.core.event import REFEREE, Viewer
from evennia_hsr.game.core.play import Play
from evennia_hsr.game.core.ruleset.choices import choices_of
from evennia_hsr.game.history import steps, undo
from evennia_hsr.game.kernel import decide, evolve
from evennia_hsr.game.moves.bystanders import AddBystanders
from evennia_hsr.game.moves.marks import SetMark
from evennia_hsr.game.openhero.events import Moved
from evennia_hsr.game.refusal import Refusal
from evennia_hsr.game.rolling.checks import Check
from evennia_hsr.game.rolling.dice import Dice
from evennia_hsr.game.rulesets import RULE_SETS
from evennia_hsr.game.scenery.intents import AttackThing
from evennia_hsr.game.tactics.moves import Entrust, SetTactics
from evennia_hsr.world.narration import Reader, narrate
from evennia_hsr.world.narration.fights.encounter import encounter_message
from evennia_hsr.world.output import layout
from evennia_hsr.world.storage import codec
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from tests.game.board.moves import PLAN
from tests.game.gear.moves import GEAR
from tests.game.table import Table, sheet

ADA, BO, JERK, THUG, SNIPER = 1, 2, 3, 4, 5
VISIBLE = st.sampled_from((ADA, BO, JERK, THUG))
LINE_UPS = st.sampled_from(
    (
        *[((JERK, THUG), (ADA, BO))] * 2,
        ((JERK,), (ADA,)),
        ((THUG,), (BO, ADA)),
        ((JERK, BO), (ADA, THUG)),
    )
)
SEED = st.integers(0, 10_000)
PICK = st.integers(0, 999)
MOVES = [
    import_module(f"tests.game.{path.parent.name}.moves")
    for path in sorted(Path(__file__).parent.glob("*/moves.py"))
]
# Attacks and other actions: how many in one TICK, and in one TURN at Level 6 or SPD 3.
ALLOWED = {"hsr": (1, 3), "hero6": (2, 6), "hero5": (2, 6), "onehero": (2, 2)}

# Shows whether one object has been changed, far quicker than `repr`. Equal ones may differ in it.
snapshot = msgspec.msgpack.Encoder(enc_hook=repr).encode


class SameDice(Dice):
    """Within a command, like throws show like faces, so a hidden roll shifts no other."""

    def __init__(self, seed):
        super().__init__(Random())
        self.seed = seed

    def roll(self, count, sides, purpose):
        self._random.seed(f"{self.seed} {purpose}")
        return super().roll(count, sides, purpose)


class Fight(RuleBasedStateMachine):
    rules_name = ""
    options = {}

    @initialize(sides=LINE_UPS, seed=SEED, ambush=st.booleans(), sniper=st.integers(1, 40))
    def begin(self, sides, seed, ambush, sniper):
        name = self.rules_name
        self.rule_set = RULE_SETS[name]
        self.moves = [module for module in MOVES if name in module.RULES]
        fields = {}
        for key, value in (item for module in self.moves for item in module.fields(name).items()):
            fields[key] = fields[key] | value if key in fields else value

        def make(who, **own):
            return sheet(who, **{"SPD": 3, "STR": 20, "CON": 14, "HP": 12} | fields | own)

        def cast(**secrets):
            return [
                make("Ada", AGILITY=20, LEVEL=6, DEX=18),
                make("Bo", AGILITY=30),
                make("jerk", npc=True, AGILITY=19, DEX=14, **secrets),
                make("thug", npc=True, auto=True, tactics="smart" * (sniper % 4 > 1), **secrets),
            ]

        hidden = make("sniper", npc=True, hidden=True, AGILITY=sniper, DEX=sniper)
        options = {"fog": "on" if sniper % 4 == 1 else "off"} | self.options
        self.plain = Table(*cast(), rules=name, **options)
        self.twin = Table(*cast(COM=18, PRIVATE=1), hidden, rules=name, **options)
        for table in (self.plain, self.twin) if sniper % 2 else ():
            table.do(LayMap(plan=PLAN))
        self.alike = True
        self.powers = {n: words for n, words in fields["powers"].items() if n not in GEAR}
        self.powers = self.powers or {"Sword": "step 3"}
        self.start(sides, ambush, seed)

    def start(self, sides, ambush, seed):
        self.actions = []
        for table in (self.plain, self.twin):
            table.commands.clear()
        starts = [((*sides[0], *more), sides[1]) for more in ((), (SNIPER,))]
        self.both(*(do.Start(sides=sides, ambush=ambush) for sides in starts), seed=seed)

    def play(self, table, intent, seed):
        """The steps of one command, or its Refusal."""
        before, copy = table.state, snapshot(table.state)
        try:
            table.state, played = steps.run(before, intent, SameDice(seed))
        except Refusal as refusal:
            played = refusal
        assert snapshot(before) == copy, "a command changed the state that it was given"
        if not isinstance(played, Refusal):
            self.check_stored(before, played, table.state)
        return played

    def check_stored(self, state, played, after):
        """What is stored replays to the same state, undoes to the one before, and redoes."""
        decode = codec.events_decoder().decode
        stored = [
            codec.decode_step(codec.encode_step(step), decode(codec.encode(step.events)))
            for step in played
        ]
        if any(step.in_encounter for step in played):
            back, undone = undo.undo(after, [stored], Dice(Random()))
            assert repr(back) == repr(state), "the order of keys is joining order"
            undone = codec.decode_step(codec.encode_step(undone), undone.events)
            assert repr(undo.redo(back, undone, Dice(Random()))[0]) == repr(after)
        if not stored[0].rewinds:
            for event in (event for step in stored for event in step.events):
                state = evolve(state, event)
            assert state == after

    def heard(self, played, viewer):
        reader = Reader(viewer, self.rule_set.scheduler.terms)
        return narrate([event for step in played for event in step.events], reader)

    def both(self, intent, twins=None, *, seed):
        before = self.plain.state
        plain = self.play(self.plain, intent, seed)
        if not isinstance(plain, Refusal) and any(step.in_encounter for step in plain):
            self.plain.commands.append(plain)
            self.actions.append(self.tally(before, plain))
            self.check_limits()
            self.check_screens(plain)
            self.check_choices()
            self.check_offered(before, intent)
        if self.alike:
            self.compare(plain, self.play_twin(twins or intent, seed))

    def play_twin(self, intent, seed):
        """The hidden one moves, holds or passes, as part of the same command."""
        played, random = self.play(self.twin, intent, seed), Random(seed)
        if isinstance(played, Refusal):
            return played
        while self.twin.state.schedule.up == SNIPER and not self.twin.state.schedule.paused:
            view = self.twin.view(ADA)
            assert view.up is None and "sniper" not in repr(view)
            if len(played) > 60:  # nobody else can act, and the plain fight has stalled
                break
            quiet = (do.Move(who=SNIPER, metres=2), do.Delay(who=SNIPER), do.Done(who=SNIPER))
            more = self.play(self.twin, random.choice(quiet), seed)
            played += [] if isinstance(more, Refusal) else more
        if any(step.in_encounter for step in played):
            self.twin.commands.append(played)
        return played

    def compare(self, plain, twin):
        schedule = self.twin.state.schedule
        if self.plain.state.schedule.stalled or schedule.stalled or schedule.up == SNIPER:
            self.alike = False  # a referee at work keeps a fight going, and a pause is a wait
        elif isinstance(plain, Refusal):
            assert isinstance(twin, Refusal) and twin.args == plain.args
        else:
            ada = Viewer(frozenset({ADA}))
            assert self.heard(twin, ada) == self.heard(plain, ada)
            assert self.twin.view(ADA) == self.plain.view(ADA)
            if self.plain.state.board:
                maps = [view_board(table.state, ada, ADA) for table in (self.plain, self.twin)]
                assert maps[0] == maps[1]
            assert self.choices(self.twin, ADA) == self.choices(self.plain, ADA)

    def choices(self, table, who):
        return choices_of(Play(table.state, self.rule_set, Dice(Random())), who)

    def check_choices(self):
        """What is offered whole is never refused, and no power has a state that cannot be."""
        state = self.plain.state
        for who in state.schedule.combatants:
            assert self.rule_set.sheets.powers_fit(state.sheets[who])
            for choice in self.choices(self.plain, who):
                if not choice.blank:
                    words = {"words": (choice.words,)} if choice.words else {}
                    words = {"kind": choice.words} if choice.kind is do.Free else words
                    words |= {"anyway": True} if choice.switch else {}
                    decide(state, choice.kind(who=who, **words), Dice(Random(0)))

    @invariant()
    def no_thing_is_made_or_lost(self):
        state = self.plain.state
        words = [w for sheet in state.sheets.values() for w in sheet.powers.values()]
        words += [w for item in state.floor.values() for w in item.powers.values()]
        assert sum("equipment" in w for w in words) == 2 * len(state.sheets)
        assert sum("part of Carbine" in w for w in words) == len(state.sheets)
        loose = [
            *state.floor.values(),
            *(f for s in state.sheets.values() for f in s.foci.values()),
        ]
        lost = [who for who, sheet in state.sheets.items() if sheet.power_state("Wand").lost]
        assert sorted(thing.owner for thing in loose if thing.owner) == lost

    def check_offered(self, state, intent):
        """What the rules took from someone on their feet was among their choices."""
        play = Play(state, self.rule_set, Dice(Random()))
        if isinstance(intent, do.Deed) and state.fighting(intent.who) and not state.schedule.paused:
            offered = {choice.kind for choice in choices_of(play, intent.who)}
            if isinstance(intent, do.Attack) and state.schedule.up != intent.who:
                intent = self.rule_set.reactions.out_of_turn(state, intent)
            unmade = isinstance(intent, AttackThing) and intent.thing not in state.scenery
            kind = do.Attack if unmade else type(intent)  # no choice lists what is yet to be made
            assert kind in offered or not play.standing(intent.who)

    def tally(self, state, played):
        tally = Counter()
        for step in played:
            turn, go = state.schedule.turn, state.schedule.go
            # A Haymaker may land as someone else's go ends.
            own_attack = go and step.attack and step.attack.who == go.who
            if go and (own_attack or step.command == "+act") and step.command != "+fire":
                tally["in a TICK", turn, go.who, go.tick] += 1
                tally["in a TURN", turn, go.who] += 1
            for event in step.events:
                if isinstance(event, Moved):
                    tally["metres", state.schedule.turn, event.who.id] += event.metres
                state = evolve(state, event)
        return tally

    def check_limits(self):
        tick, turn = ALLOWED[self.rules_name]
        for key, count in sum(self.actions, Counter()).items():
            cap = 2 if self.rules_name == "hsr" and key[2] != ADA else turn
            assert count <= {"in a TICK": tick, "in a TURN": cap, "metres": 24}[key[0]], key

    def check_screens(self, played):
        view = encounter_message(self.plain.view(), self.rule_set.scheduler.terms)
        for message in (*self.heard(played, REFEREE), view):
            for mode, width in layout.WIDTHS.items():
                assert max(map(len, layout.render(message, mode).split("\n"))) <= width
            assert layout.render(message, "spoken").isascii()
            assert msgspec.json.decode(layout.render(message, "json").removeprefix("@hsr "))

    def deeds(self, who, foe):
        return [
            *[do.Attack(who=who, targets=(foe,))] * 4,
            do.Attack(who=who, targets=(foe,), stay=True),
            do.Attack(who=who, targets=(foe, THUG)),
            do.Act(who=who, text="waves"),
            do.Act(who=who, text="waves", stay=True),
            do.Done(who=who),
            do.Stand(who=who),
            do.Now(who=who),
            do.Free(who=who, kind="prone"),
            *(do.Move(who=who, metres=metres) for metres in (None, 5, 12, 24)),
            *(do.Delay(who=who, tick=tick) for tick in (None, None, 3, 10, 20)),
            *(i for module in self.moves for i in module.intents(self.rules_name, who, foe)),
        ]

    @rule(picks=st.lists(st.tuples(PICK, VISIBLE), min_size=1, max_size=4), seed=SEED)
    def whoever_is_up_acts(self, picks, seed):
        for number, (pick, foe) in enumerate(picks):
            deeds = self.deeds(self.plain.state.schedule.up or ADA, foe)
            self.both(deeds[pick % len(deeds)], seed=seed + number)

    @rule(pick=PICK, who=VISIBLE, foe=VISIBLE, seed=SEED)
    def anyone_acts(self, pick, who, foe, seed):
        deeds = self.deeds(who, foe)
        self.both(deeds[pick % len(deeds)], seed=seed)

    @rule(who=VISIBLE, seed=SEED)
    def someone_steps_in(self, who, seed):
        self.both(do.Now(who=who), seed=seed)

    @rule(pick=PICK, who=VISIBLE, seed=SEED)
    def the_referee_acts(self, pick, who, seed):
        pool, one = self.rule_set.sheets.pools[0], (who,)
        orders = [
            [do.Hurt(targets=one, words=f"{pool} 9")],
            [do.Heal(targets=one)],
            [do.SetConditions(targets=one, words="stunned")],
            [do.Boost(targets=one, words="DEX +6, 2 turns")],
            [do.Afflict(targets=one, words=f"Poison, {pool} 2, 2 turns")],
            [do.SetHazard(words=f"Smoke, {pool} 1, 2 turns")],
            [do.Remove(targets=one)],
            [do.Remove(targets=one), do.Add(targets=one)],
            [do.Add(targets=one)],
            [do.Pause(), do.Done(who=who), do.Pause(on=False)],
            [SetMark(targets=one, words="on fire, 2 turns", secret=bool(seed % 2))],
            [
                AddBystanders(targets=one),
                do.SetConditions(targets=one, words="bystander", on=False),
            ],
            [Check(who=who, dice="DEX", blind=bool(seed % 2))],
            [Entrust()],
            [SetTactics(targets=(THUG,), words=("cautious", "berserk", "guard jerk")[seed % 3])],
            [do.Next()],
            [do.TimeUp()],
        ]
        for intent in orders[pick % len(orders)]:
            self.both(intent, seed=seed)

    @rule(words=st.sampled_from(("hit", "miss", "{} 7")), seed=SEED)
    def an_overruling_can_be_undone(self, words, seed):
        played = [step for command in self.plain.commands for step in command]
        if attacks := [index for index, step in enumerate(played) if step.attack]:
            state = self.plain.state
            verdict = undo.read_verdict(state, words.format(self.rule_set.sheets.pools[0]))
            try:
                since = played[attacks[-1] :]
                after, again = undo.overrule(state, since, verdict, "", SameDice(seed))
            except Refusal as refusal:
                assert "later change" in refusal.message
                return
            self.check_stored(state, again, after)

    @rule(pick=PICK, who=VISIBLE, seed=SEED)
    def a_power_is_changed_or_removed(self, pick, who, seed):
        names = list(self.powers)
        name, another = names[pick % len(names)], self.powers[names[seed % len(names)]]
        for words in ([None], [None, self.powers[name]], [another])[pick % 3]:
            self.both(do.SetPower(targets=(who,), name=name, words=words), seed=seed)

    @rule(sides=LINE_UPS, ambush=st.booleans(), seed=SEED, chance=st.integers(0, 2))
    def another_fight_starts(self, sides, ambush, seed, chance):
        if not chance:
            self.both(do.End(), seed=seed)
            self.start(sides, ambush, seed)

    @rule(who=VISIBLE, count=st.integers(1, 3), seed=SEED)
    def an_edit_after_the_fight_survives_undo(self, who, count, seed):
        table = deepcopy(self.plain)
        table.do(do.SetStats(targets=(who,), words="INT 20"))
        table.do(do.End())
        table.do(do.SetStats(targets=(who,), words="Later 12-"))
        table.undo(min(count, len(table.commands) - 1))
        assert table.state.sheets[who].skills["Later"] == 12 and table.state.schedule.running

    @rule(count=st.integers(1, 3), redo=st.booleans())
    def the_referee_undoes(self, count, redo):
        if len(self.plain.commands) <= count:
            return
        for table in (self.plain, self.twin)[: 1 + self.alike]:
            before = table.state
            try:
                table.undo(count)
            except Refusal as refusal:  # someone was changed while they were out of the fight
                assert "later change" in refusal.message and table.state == before
                self.alike = self.alike and table is self.plain
                return
            if redo:
                table.redo()
                assert table.state == before
        if not redo:
            del self.actions[-count:]
        assert not self.alike or self.twin.view(ADA) == self.plain.view(ADA)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_random_fights(rules):
    run_state_machine_as_test(
        type("Fight", (Fight,), {"rules_name": rules}),
        settings=settings(
            derandomize=True,
            database=None,
            deadline=None,
            max_examples=10,
            stateful_step_count=30,
            suppress_health_check=list(HealthCheck),
        ),
    )


@pytest.mark.parametrize("ambush", ["", "foes"])
@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_prepared_encounter_is_stored_whole_and_names_nobody_hidden(rules, ambush):
    foes = [sheet("jerk", npc=True), sheet("sniper", npc=True, hidden=True)]
    table, fight = Table(sheet("Ada"), sheet("Bo"), *foes, rules=rules), Fight()
    table.do(LayMap(plan=PLAN))
    fight.rule_set = RULE_SETS[rules]
    entrants = tuple(Entrant(foe, "foes", Place(6, 1)) for foe in foes)
    run = RunPrepared(targets=(3, 4), entrants=entrants, players=(ADA, BO), ambush=ambush)
    told = repr(fight.heard(fight.play(table, run, 1), Viewer(frozenset({ADA}))))
    assert "jerk" in told and "sniper" not in told
