"""The heroes' turns, then the enemy's: two actions and a Trait each."""

from collections.abc import Iterable

from ..core.intents import Act, Attack, Done, Move, Stand
from ..core.play import Play
from ..core.ruleset.choices import Choice, those_open
from ..core.ruleset.interfaces import Length, Scheduler, Terms
from ..core.ruleset.movement import Mode
from ..core.ruleset.options import Option, Ruling
from ..core.schedule_events import Counted, Passed
from ..core.sheet_events import FoeChosen
from ..core.state import Encounter, Go
from ..moves import ongoing
from ..refusal import Refusal
from . import morale, oracle, powers
from .attacks import fray
from .events import Repositioned, SideRolled
from .intents import Cast, UseTrait
from .sheets import modifier

ACTIONS = 2
MOVE = 10  # metres, on a map
_LAST_PLACE = 1_000  # of a side that was not there at the start


def _move(play: Play, intent: Move) -> None:
    if intent.by:
        raise Refusal("usage", "These rules have no movement modes. Type +move.")
    play.rules.scheduler.spend(play, intent.who, "half")
    play.emit(Repositioned(play.who(intent.who)))


def _side(play: Play, who: int) -> int:
    return play.schedule.combatants[who].side


def _fighters(play: Play) -> list[int]:
    return [who for who in play.schedule.combatants if not play.sheet(who).bystander]


def _heroes_sides(play: Play) -> set[int]:
    return {_side(play, who) for who in _fighters(play) if not play.sheet(who).npc}


def _roll_for_side(play: Play, side: int) -> int:
    members = [who for who in _fighters(play) if _side(play, who) == side]
    # A hidden member's DEX would show in the total.
    seen = [who for who in members if not play.sheet(who).hidden] or members
    throw = play.dice.roll(1, 20, "first")
    total = throw.total + max(modifier(play.stats(who)["DEX"]) for who in seen)
    play.emit(SideRolled(tuple(map(play.who, seen)), total, throw.loaded, throw.total))
    return total


def _decide_who_is_first(play: Play, ambushers: tuple[int, ...]) -> None:
    """Once, for the whole fight."""
    sides = list(dict.fromkeys(_side(play, who) for who in _fighters(play)))
    heroes, ambushing = _heroes_sides(play), {_side(play, who) for who in ambushers}
    rolling = play.option("first") == "roll" and not ambushers
    totals = {side: _roll_for_side(play, side) if rolling else 0 for side in sides}
    sides.sort(key=lambda side: (side not in ambushing, -totals[side], side not in heroes))
    play.emit(Counted(None, {f"place {side}": place for place, side in enumerate(sides, 1)}))


def _place(play: Play, who: int) -> int:
    side = _side(play, who)
    return play.schedule.counters.get(f"place {side}", _LAST_PLACE + side)


def _in_order(play: Play, goes: Iterable[Go]) -> list[Go]:
    return sorted(goes, key=lambda go: _place(play, go.who))


def ask_for_a_twist(play: Play, go: Go) -> None:
    """Asks the Oracle, after the last hero's turn, whether a twist replaces the enemy's."""
    if play.option("twists") == "off":
        return
    heroes = _heroes_sides(play)
    if _side(play, go.who) not in heroes or any(_side(play, g.who) in heroes for g in play.waiting):
        return
    seen = (w for w in _fighters(play) if play.standing(w) and not play.sheet(w).hidden)
    both_sides_stand = len({_side(play, who) in heroes for who in seen}) == 2
    if both_sides_stand and oracle.consult(play, None, ""):
        # Where the enemy goes first, theirs is the start of the next round.
        play.emit(Counted(None, {"twisted": play.schedule.turn + (not play.waiting)}))


class HeroesThenEnemies(Scheduler):
    terms = Terms(turn="Round", tick="", go="turn")
    moves = {Move: _move}
    options = (
        Option("first", ("heroes", "roll"), "Which side acts first."),
        Option("twists", ("off", "on"), "Whether a twist can replace the enemy turn."),
    )
    rulings = (
        Ruling(
            "Who acts first",
            "The heroes; or with roll, the side with the higher d20 + best DEX modifier, ties to "
            "the heroes. Ambushers always do. It holds for the whole fight. Within a side, it is "
            "joining order.",
            "first",
            house=True,
        ),
        Ruling(
            "Actions and movement",
            "A turn is Fray, ongoing effects, then 2 actions and up to 1 Trait. To attack, cast, "
            "interact, stand up or move is one action. On a map, a move is 10 m.",
        ),
        Ruling(
            "Enemy turn or twist",
            "With twists on, the Oracle is asked after the heroes' turns, and a twist replaces "
            "the enemy turn.",
            "twists",
        ),
        Ruling(
            "The end of a fight",
            "When one side is left, the referee is told and ends it. A solo fight ends by itself.",
            house=True,
        ),
    )

    def open_turn(self, play: Play, ambushers: tuple[int, ...]) -> None:
        """Those who are down keep their place, in case they are healed before it comes."""
        if play.schedule.turn == 1:
            _decide_who_is_first(play, ambushers)
            for who in play.schedule.combatants:
                morale.muster(play, who)
        play.set_waiting(_in_order(play, (Go(who, 0) for who in play.schedule.combatants)))

    def close_turn(self, play: Play) -> None:
        ongoing.hazards_strike(play)
        for who in play.schedule.combatants:
            if play.sheet(who).bystander:  # who has no turn for it to begin
                ongoing.suffer(play, who)
            ongoing.wear_off(play, who)
        morale.check(play)

    def join(self, play: Play, who: int) -> None:
        morale.muster(play, who)
        queue = play.schedule.queue
        spent = play.schedule.counters.get(f"had {who}") == play.schedule.turn
        if queue and not spent and _place(play, who) >= _place(play, queue[0].who):
            play.set_waiting(_in_order(play, (*play.waiting, Go(who, 0))))

    def settle(self, play: Play) -> None:
        morale.check(play)

    def begin_go(self, play: Play, go: Go) -> bool:
        who, before = go.who, len(play.events)
        if play.standing(who):
            fray.strike(play, who)
        ongoing.suffer(play, who)
        if len(play.events) > before:
            morale.check(play)
        play.count(who, actions=0, trait=0)
        twisted = play.schedule.counters.get("twisted") == play.schedule.turn
        return not twisted or _side(play, who) in _heroes_sides(play)

    def spend(self, play: Play, who: int, length: Length) -> None:
        taken = play.counter(who, "actions") + 1
        if taken > ACTIONS:
            rest = "Type +done" if play.counter(who, "trait") else "Use a +trait, or type +done"
            raise Refusal("rule", f"There are two actions a turn, and both are spent. {rest}.")
        play.count(who, actions=taken)
        play.spent = taken == ACTIONS

    def can_move(self, play: Play, who: int, mode: Mode) -> int:
        return MOVE if play.counter(who, "actions") < ACTIONS else 0

    def stand_up(self, play: Play, who: int) -> None:
        self.spend(play, who, "half")

    def hold(self, play: Play, go: Go) -> None:
        play.emit(Passed(play.who(go.who), "time"))

    def leave(self, play: Play, who: int) -> None:
        if all(go.who != who for go in play.waiting):  # coming back buys no second turn
            play.emit(Counted(None, {f"had {who}": play.schedule.turn}))
        if play.sheet(who).chosen_foe is not None:
            play.emit(FoeChosen(who, None))

    def offers(self, play: Play, who: int) -> tuple[Choice, ...]:
        sheet, may_act = play.sheet(who), play.counter(who, "actions") < ACTIONS
        kinds = {p.kind for p in map(powers.parse, powers.at_hand(sheet).values()) if p}
        return those_open(
            (Choice(Attack, blank="name"), may_act),
            (Choice(Cast, blank="spell"), may_act and kinds & {"spell", "either"}),
            (Choice(Stand), may_act and "prone" in sheet.conditions),
            (Choice(Move), may_act),
            (Choice(Act, blank="text"), may_act),
            (Choice(UseTrait, blank="trait"), not play.counter(who, "trait")),
            (Choice(Done), True),
        )

    def marks(self, state: Encounter, who: int) -> tuple[str, ...]:
        taken = state.counter(who, "actions") if state.schedule.up == who else 0
        return ((), ("down to one action",), ("done with both actions",))[taken]
