"""To-hit and damage, as the core asks for them."""

import re

from .. import limits
from ..board.attacks.reach import Reach
from ..core.breakable import Breakable
from ..core.intents import Attack, Deed
from ..core.play import Play
from ..core.ruleset.choices import Choice, Pick, aside, those_open
from ..core.ruleset.interfaces import Combat, Odds
from ..core.ruleset.options import Option, Ruling
from ..core.state import Encounter, Go, Scene
from ..refusal import Refusal
from ..text.spans import DAY
from . import intents, oracle, tables
from .attacks import attack, damage, fray, odds, scenery, spells
from .attacks.attack import reach as reach_of
from .events import Rested
from .scheduler import ask_for_a_twist

_STEP = re.compile(r"step ?([0-9]+)")
_HAZARD_DICE = 20


def _rest(play: Play, intent: intents.Rest) -> None:
    who, name = intent.who, play.sheet(intent.who).name
    if play.state.fighting(who):
        raise Refusal("rule", f"{name} is in an encounter. Rest once it has ended.")
    if "dead" in play.conditions(who):
        raise Refusal("rule", f"{name} is dead. Only a referee's +heal mends that.")
    with play.watching(who):
        play.move_pools(who, {"HP": play.sheet(who).lost.get("HP", 0)})
        play.emit(Rested(play.who(who), play.now(who)))


class OneHeroCombat(Combat):
    moves = {
        Attack: attack.attack,
        intents.AskOracle: oracle.ask,
        intents.Cast: spells.cast,
        intents.ChooseFray: fray.choose,
        intents.Rest: _rest,
        intents.SetTargetNumber: attack.set_target_number,
        intents.UseTrait: spells.use_trait,
    }
    options = (
        Option("attacks", ("target", "opposed"), "Whether the target of an attack rolls too."),
        Option("steps", (tables.STEPS,), "The dice of each Step.", tables.read_steps),
        Option("conversion", (tables.CONVERSION,), "Each face's damage.", tables.read_conversion),
        Option("least", ("0", "1"), "The least damage of a hit."),
        Option("fray", ("at-most", "below"), "The HD that Fray reaches, beside the hero's Level."),
    )
    rulings = (
        Ruling(
            "Modifiers and HP",
            "A modifier is (score - 10) / 2, rounded down. Unless set, a hero has 10 HP, and a "
            "foe has 1 HD and as many HP as HD.",
            house=True,
        ),
        Ruling(
            "Attacks and defense",
            "With target, d20 + To-Hit must reach the encounter's TN (+enc/tn), else the target's "
            "AC. With opposed, both roll and ties go to the hero; only the attacker's natural "
            "rolls count.",
            "attacks",
        ),
        Ruling(
            "Damage Steps",
            "The text's table is missing. Past the last Step listed, its dice are kept and one "
            f"more cycles from Step 1, up to Step {tables.TOP_STEP}. An attack is Step 2 unless "
            "set, plus the STR modifier, or DEX at range, and at least Step 1.",
            "steps",
            house=True,
        ),
        Ruling(
            "Damage conversion",
            "The text says only that a 6 does 2. Each die is converted on its own.",
            "conversion",
            house=True,
        ),
        Ruling(
            "Soak",
            "It is never below 0, and comes off the converted sum, down to the least damage. "
            "With 0, low Steps hurt AC 14 only on a natural 20.",
            "least",
        ),
        Ruling(
            "Gear",
            "Dropping what is in hand is free, and any other handling is one action. What is worn "
            "adds its AC. Charges are not counted.",
            house=True,
        ),
        scenery.RULING,
        Ruling("Natural rolls", "A natural 20 always hits, and a natural 1 always misses."),
        Ruling(
            "Fray",
            "It is free, for heroes only, converted, and not soaked. It reaches foes whose HD is "
            "at most (or below) the hero's Level, and never a boss. It lands on the foe chosen "
            "with +fray, else the first. Excess moves on to the next whose AC is no higher.",
            "fray",
            house=True,
        ),
        Ruling(
            "Spells and Traits",
            "One deals a Step with no roll to hit, heals, or gives temporary HP, as its +power "
            "says. Any other is narration.",
            house=True,
        ),
        Ruling(
            "Morale",
            "Foes that have it roll 2d6 at their side's first loss, and when half are down. "
            "Above their Morale, they flee.",
            house=True,
        ),
        Ruling("The clock", "As it passes midnight, all but the dead regain their HP.", house=True),
        Ruling(
            "Checks",
            "A check is d20 + the modifier, to reach the referee's number, or else the TN, or "
            "else 10. In a contest the higher total wins; a tie goes to a hero against an NPC, "
            "and otherwise to the second named.",
            house=True,
        ),
        Ruling(
            "Defeat and recovery",
            "Temporary HP go first. At 0 HP you are out. After a fight, +rest restores HP.",
            house=True,
        ),
        Ruling(
            "The Oracle",
            "A Chance d6 against a Risk d6: higher Chance is yes. Both 1 to 3 add but; both 4 to "
            "6 add and. A tie is yes, but, and a Twist point. The third brings a twist.",
        ),
    )

    map_rulings = (attack.MAP_RULING,)

    def time_passes(self, play: Play, who: int, start: int, end: int) -> None:
        if end // DAY > start // DAY and "dead" not in play.conditions(who):
            play.move_pools(who, {"HP": play.sheet(who).lost.get("HP", 0)})

    def chance(self, scene: Scene, attack: int, defense: int) -> Odds:
        return odds.of_numbers(scene, attack, defense)

    def odds(self, play: Play, attack: Attack) -> Odds:
        return odds.of_attack(play, attack)

    def reach(self, play: Play, attack: Attack) -> Reach:
        return reach_of(play, attack)

    def picks(self, play: Play, who: int, kind: type[Deed]) -> tuple[Pick, ...]:
        return tuple(spells.picks(play.sheet(who), kind))

    def strike_thing(self, play: Play, attack: Attack, thing: Breakable) -> Breakable:
        return scenery.strike(play, attack, thing)

    def thing_odds(self, play: Play, attack: Attack, thing: Breakable) -> Odds:
        return scenery.odds_of(play, attack, thing)

    def facts(self, state: Encounter) -> dict[str, int]:
        opposed = state.scene.options["attacks"] == "opposed"
        facts = {
            "TN": None if opposed else state.schedule.counters.get("TN"),
            "Twist points": state.tally.get(oracle.POINTS),
        }
        return {label: value for label, value in facts.items() if value}

    def asides(self, play: Play, who: int) -> tuple[Choice, ...]:
        return those_open(
            (aside(intents.ChooseFray, "name"), not play.sheet(who).npc),
            (aside(intents.AskOracle, "question"), True),
        )

    def read_harm(self, words: str) -> str:
        text = words.lower().removesuffix("energy").removesuffix("physical").strip(" ,")
        found = _STEP.fullmatch(text)
        if found and 1 <= (step := limits.whole_number(found[1])) <= tables.TOP_STEP:
            return f"Step {step}"
        if dice := tables.read_dice(text, _HAZARD_DICE):
            return tables.dice_name(dice)
        raise Refusal(
            "usage",
            f"Give a Step up to {tables.TOP_STEP}, up to {_HAZARD_DICE} dice, or a flat amount: "
            "step 3, 2d6 or HP 1.",
        )

    def inflict(self, play: Play, who: int, cause: str, words: str) -> None:
        if found := _STEP.fullmatch(words.lower()):
            damage.suffer(play, damage.roll_step(play, who, "effect", int(found[1]), cause))
        elif dice := tables.read_dice(words, _HAZARD_DICE):
            damage.suffer(play, damage.roll(play, who, "effect", dice, cause))

    def hurt(self, play: Play, who: int, amounts: dict[str, int], cause: str = "") -> None:
        damage.hurt(play, who, amounts.get("HP", 0), cause)

    def heal(self, play: Play, who: int, amounts: dict[str, int] | None, cause: str = "") -> None:
        damage.heal(play, who, amounts or {"HP": play.stats(who)["HP"]}, cause)
        if amounts is None:
            play.unmark(who, "fled")

    def end_go(self, play: Play, go: Go) -> None:
        ask_for_a_twist(play, go)
