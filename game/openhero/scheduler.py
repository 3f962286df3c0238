"""OpenHero's TURN, from initiative to Recovery."""

from functools import lru_cache

from ..core.intents import Act, Attack, Delay, Done, Move, MoveByPower, Now, Stand
from ..core.play import Play
from ..core.ruleset.choices import Choice, aside, those_open
from ..core.ruleset.interfaces import Length, RuleSet, Scheduler, Terms
from ..core.ruleset.movement import Mode
from ..core.ruleset.options import Option, Ruling, between
from ..core.schedule_events import Counted
from ..core.state import Encounter, Go
from ..moves import ongoing
from ..refusal import Refusal, passes
from . import held_actions, initiative, movement

# Kept until the TURN ends, so that leaving and coming back buys no TICK and no movement.
_REMEMBERED = ("had", "moved", "surprised")


@lru_cache(maxsize=256)
def _offers(
    conditions: tuple[str, ...], fresh: bool, metres: int, can_rise: bool, last: bool
) -> tuple[Choice, ...]:
    free = not any(condition in conditions for condition in movement.HELD_FAST)
    return those_open(
        (Choice(Attack, blank="name"), fresh and "stunned" not in conditions),
        (Choice(Stand), can_rise),
        (Choice(Move, blank=f"1-{metres}"), metres and free),
        (Choice(Act, blank="text"), fresh),
        (Choice(Delay), fresh and not last),
        (Choice(Done), True),
    )


class OpenHero(Scheduler):
    terms = Terms(turn="TURN", tick="TICK", go="go")
    moves = {
        Delay: held_actions.delay,
        Move: movement.move,
        MoveByPower: movement.move_by_power,
        Now: held_actions.now,
    }
    options = (
        Option("initiative", ("level", "plain"), "Whether Level is added to initiative."),
        Option("interval", ("15",), "TICKs from one go to the next.", between("interval", 1, 100)),
        Option("flatfooted", ("0",), "DCV lost while flat-footed.", between("flatfooted", 0, 20)),
    )
    rulings = (
        Ruling(
            "Initiative",
            "Agility + Level + d10, each TURN. The text's prose leaves Level out.",
            "initiative",
        ),
        Ruling(
            "Later TICKs",
            "You act on your initiative, then every interval lower while above 0: at most twice, "
            "and once more for every five Levels.",
            "interval",
            house=True,
        ),
        Ruling(
            "Flat-footed",
            "With no movement left you cannot move until the TURN ends.",
            "flatfooted",
        ),
        Ruling("Delays", "A delayed action is lost when your own next TICK arrives.", house=True),
        Ruling("Standing up", "It costs a quarter of your Move.", house=True),
        Ruling("Recovery", "Between TURNs, everyone adds REC to STUN and END.", house=True),
        Ruling(
            "Stunned and out",
            "Recovering takes your next TICK. Knocked out, you have none until STUN is above 0.",
            house=True,
        ),
    )

    def open_turn(self, play: Play, ambushers: tuple[int, ...]) -> None:
        if remembered := play.schedule.counters:
            play.emit(Counted(None, dict.fromkeys(remembered, 0)))
        standing = [who for who in play.schedule.combatants if play.takes_goes(who)]
        for who in play.schedule.combatants:
            ambushed = bool(ambushers) and who not in ambushers and not play.sheet(who).bystander
            surprised = ambushed and not (who in standing and initiative.detects(play, who))
            play.count(who, surprised=int(surprised), rolled=0, ticks=0, had=0, moved=0)
        acting = [who for who in standing if not play.counter(who, "surprised")]
        goes = [go for who in acting for go in initiative.roll(play, who)]
        play.set_waiting(initiative.in_order(play, goes))

    def close_turn(self, play: Play) -> None:
        for who in play.schedule.combatants:
            play.unmark(who, movement.FLAT_FOOTED)
            play.rules.combat.upkeep(play, who)
        ongoing.after_upkeep(play)

    def join(self, play: Play, who: int) -> None:
        remembered = play.schedule.counters
        play.count(who, **{name: remembered.get(f"{name} {who}", 0) for name in _REMEMBERED})
        self._roll_late(play, who)

    def _roll_late(self, play: Play, who: int) -> None:
        if (
            play.takes_goes(who)
            and not play.counter(who, "surprised")
            and (queue := play.schedule.queue)
        ):
            goes = initiative.roll(play, who, below=self._known_tick(play, who, queue[0]))
            play.set_waiting(initiative.in_order(play, (*play.waiting, *goes)))

    def _known_tick(self, play: Play, who: int, current: Go) -> int | None:
        """The TICK of someone hidden must not show in what a joiner gets."""
        if play.sheet(who).hidden or not play.sheet(current.who).hidden:
            return current.tick
        seen = (other for other in play.schedule.combatants if not play.sheet(other).hidden)
        return play.schedule.shown_tick if any(play.counter(w, "had") for w in seen) else None

    def settle(self, play: Play) -> None:
        """One who was down at the start of the TURN, and is up again, joins it late."""
        for who, combatant in play.schedule.combatants.items():
            if "rolled" not in combatant.counters:
                self._roll_late(play, who)

    def refill(self, play: Play) -> None:
        held_actions.last_goes(play)

    def begin_go(self, play: Play, go: Go) -> bool:
        play.count(go.who, acted=0)
        if not go.kind:
            play.count(go.who, had=play.counter(go.who, "had") + 1)
            held_actions.lose(play, go.who)
        elif "stunned" in play.conditions(go.who):
            return False  # recovering takes a TICK of their own, and a delayed action is none
        return play.standing(go.who) and (bool(go.kind) or play.rules.combat.begin_go(play, go))

    def spend(self, play: Play, who: int, length: Length) -> None:
        if play.counter(who, "acted"):
            raise Refusal("rule", "There is one action a TICK, and it is spent. +move, or +done.")
        play.count(who, acted=1)
        play.spent = True

    def stand_up(self, play: Play, who: int) -> None:
        movement.stand_up(play, who)

    def hold(self, play: Play, go: Go) -> None:
        held_actions.hold(play, go)

    def leave(self, play: Play, who: int) -> None:
        play.emit(Counted(None, {f"{name} {who}": play.counter(who, name) for name in _REMEMBERED}))
        play.unmark(who, movement.FLAT_FOOTED)

    def offers(self, play: Play, who: int) -> tuple[Choice, ...]:
        conditions, go = play.sheet(who).conditions, play.schedule.go
        metres = movement.left(play.state, play.rules, who)
        can_rise = "prone" in conditions and metres > 0 and metres >= movement.to_stand(play, who)
        last = go is not None and go.kind == initiative.LAST
        return _offers(conditions, not play.counter(who, "acted"), metres, can_rise, last)

    def interruptions(self, play: Play, who: int) -> tuple[Choice, ...]:
        return those_open((Choice(Now), passes(held_actions.require_held, play, who)))

    def asides(self, play: Play, who: int) -> tuple[Choice, ...]:
        may_move = play.schedule.up == who and movement.left(play.state, play.rules, who)
        return those_open((aside(MoveByPower, "power"), may_move and play.sheet(who).powers))

    def movement(self, state: Encounter, rules: RuleSet, who: int) -> int:
        return movement.left(state, rules, who)

    def can_move(self, play: Play, who: int, mode: Mode) -> int:
        return movement.can_move(play, who, mode)

    def marks(self, state: Encounter, who: int) -> tuple[str, ...]:
        holding, surprised = state.counter(who, "holding"), state.counter(who, "surprised")
        return ("holding",) * bool(holding) + ("surprised",) * bool(surprised)
