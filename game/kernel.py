"""The kernel: `decide` what an intent brings about, and `evolve` the state by each event."""

from .adventures import moves as adventures
from .board import doors, editing, placing
from .board.attacks import moves as mapped_attacks
from .board.movement import falling, moving
from .builder import revising
from .campaign import approval, experience, spending
from .core.event import Event, Viewer, Who
from .core.intents import Attack, Deed, Edit, Free, Intent, IntentKind, Timing
from .core.play import Play
from .core.ruleset.interfaces import Moves
from .core.state import Encounter
from .gear import moves as gear
from .history import revert
from .moves import (
    bystanders,
    defining,
    edits,
    flow,
    forms,
    joining,
    marks,
    noticing,
    ongoing,
    orders,
    remarks,
    settling,
)
from .reactions import declaring, resolving
from .refusal import Refusal
from .rolling import checks, rolls
from .rolling.dice import Dice
from .rosters import taking
from .rulesets import rules_of
from .scenery import moves as scenery
from .scenery.intents import AttackThing
from .tactics import moves as tactics

_CORE: Moves = {
    **adventures.MOVES,
    **approval.MOVES,
    **bystanders.MOVES,
    **checks.MOVES,
    **defining.MOVES,
    **doors.MOVES,
    **editing.MOVES,
    **edits.MOVES,
    **experience.MOVES,
    **flow.MOVES,
    **marks.MOVES,
    **moving.MOVES,
    **ongoing.MOVES,
    **placing.MOVES,
    **orders.MOVES,
    **resolving.MOVES,
    **revert.MOVES,
    **revising.MOVES,
    **rolls.MOVES,
    **joining.MOVES,
    **gear.MOVES,  # after `flow` and `joining`, as it extends `+free drop` and `+npc/destroy`
    **scenery.MOVES,
    **settling.MOVES,
    **spending.MOVES,
    **tactics.MOVES,
    **taking.MOVES,
}
_AT_PEACE = (Timing.OWN_GO_OR_PEACE, Timing.ANY_GO_OR_PEACE)
_OUT_OF_TURN = (Timing.ANY_GO, Timing.ANY_GO_OR_PEACE)


def decide(state: Encounter, intent: Intent, dice: Dice) -> list[Event]:
    """Gives the events that an intent brings about, up to the next decision, or refuses."""
    return played(state, intent, dice).events


def evolve(state: Encounter, event: Event) -> Encounter:
    """Gives the state after one event."""
    return event.apply(state)


def intent_called(state: Encounter, name: str) -> type[Intent]:
    """Gives the kind of intent that is stored under this tag."""
    return IntentKind.kinds[name]


def played(state: Encounter, intent: Intent, dice: Dice, ruled: Attack | None = None) -> Play:
    """Carries out an intent, and gives its events together with the state that they lead to."""
    rules = rules_of(state.scene)
    running = state.schedule.running
    if isinstance(intent, Attack) and running and state.schedule.up != intent.who:
        intent = rules.reactions.out_of_turn(state, intent)
    kind = type(intent)
    move = rules.combat.moves.get(kind) or rules.scheduler.moves.get(kind) or _CORE.get(kind)
    move = move or rules.reactions.moves.get(kind)
    if move is None:
        raise Refusal(
            "rule",
            f"{intent.COMMAND} is not part of this realm's rules, {rules.title}. See +rules.",
        )
    if isinstance(intent, Edit) and intent.drafted:
        move = spending.on_draft(move)
    play = Play(state, rules, dice)
    play.attack, play.ruled = intent if isinstance(intent, Attack) else None, ruled
    if running and isinstance(intent, Deed):
        move = declaring.around(play, intent, move)
    if state.board and isinstance(intent, Attack | AttackThing):
        move = mapped_attacks.around(move)
    on_own_go = _check_timing(play, intent)
    if isinstance(intent, Attack) and state.schedule.running:
        for target in intent.targets:
            joining.require_fighting(play, target)
    play.noticed = noticing.watched(state, isinstance(intent, Deed))
    if play.noticed and isinstance(intent, Deed):
        with play.contact(intent.who, intent.characters()):
            move(play, intent)
    else:
        move(play, intent)
    for who in intent.targets if isinstance(intent, Edit) else ():
        forms.require_own_form(state.sheets[who], play.sheet(who))
    remarks.tell(play, intent)
    if play.state.board:
        placing.settle(play)
        falling.settle(play, state)
    noticing.tell(play)
    deed = intent if on_own_go else play.delayed_deed
    go_number = (play if play.delayed_deed else state).schedule.goes
    prompt = isinstance(deed, Deed) and _after_deed(play, deed, go_number)
    settled = play.state
    flow.advance(play)
    while play.state.board and falling.settle(play, settled):  # for want of END, or by a hazard
        settled = play.state
        flow.advance(play)
    noticing.tell(play)
    if prompt and play.schedule.goes == go_number:  # last, after any news of the fight's end
        flow.announce(play, again=True)
    return play


def _after_deed(play: Play, deed: Deed, go_number: int) -> bool:
    """Ends the go if it is spent. True if a person may have more of it to play."""
    by_a_person = not play.sheet(deed.who).auto
    if by_a_person and play.schedule.running:
        flow.attend(play)
    if play.schedule.up != deed.who or play.schedule.goes != go_number:
        return False
    if play.spent and not deed.stay:
        flow.end_go(play)
        return False
    return by_a_person


def _check_timing(play: Play, intent: Intent) -> bool:
    """Refuses what comes at the wrong time. True for a deed of whoever is up."""
    timing, schedule = intent.TIMING, play.schedule
    if timing is Timing.ALWAYS or (not schedule.running and timing in _AT_PEACE):
        return False
    if not schedule.running:
        raise Refusal("rule", "There is no encounter here. A referee begins one with +enc/start.")
    if timing is Timing.ENCOUNTER or not isinstance(intent, Deed):
        return False
    if schedule.paused:
        raise Refusal("rule", "The encounter is paused until a referee types +enc/resume.")
    joining.require_fighting(play, intent.who)
    if play.sheet(intent.who).bystander and not isinstance(intent, Free):
        name = play.sheet(intent.who).name
        raise Refusal(
            "rule",
            f"{name} is a bystander, and takes no goes. "
            f"A referee can +condition/clear {name}=bystander.",
        )
    if timing in _OUT_OF_TURN:
        return False
    if schedule.up != intent.who:
        whose = "Wait to be told that you are up"
        asker = Viewer(frozenset({intent.who}))
        if schedule.up is not None and asker.sees(Who.in_the_order(play.state, schedule.up)):
            whose = f"{play.sheet(schedule.up).name} is up"
        name, go = play.sheet(intent.who).name, play.rules.scheduler.terms.go
        raise Refusal("not_your_go", f"It is not {name}'s {go}. {whose}; +enc shows the order.")
    return True
