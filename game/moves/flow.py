"""From one go to the next, and one TURN to the next, under any scheduler."""

from ..board import whereabouts
from ..core.event import Who
from ..core.intents import Act, Done, End, Free, Next, Pause, SetTimer, Stand, TimeUp
from ..core.play import Play
from ..core.ruleset.choices import on_go, prompt_lines
from ..core.ruleset.interfaces import Moves
from ..core.schedule_events import (
    Acted,
    Attended,
    ContestSeen,
    Decided,
    Ended,
    FreeActed,
    GoBegan,
    GoEnded,
    Passed,
    Paused,
    Stalled,
    TickShown,
    TimerSet,
    TurnBegan,
    Up,
    Won,
)
from ..core.sheet_events import OrdersSet
from ..reactions import declaring
from ..refusal import Refusal
from ..scenery import walls
from ..text.names import find
from . import marks, noticing, ongoing

FREE_ACTIONS = ("prone", "drop", "flinch", "shout")
LONGEST_TIMER = 30 * 24 * 3600


def advance(play: Play) -> None:
    """Goes on until someone is up who can act, or nothing more may happen by itself."""
    scheduler = play.rules.scheduler
    if play.schedule.running:
        scheduler.settle(play)
    while _still_on(play):
        if declaring.holds_up(play):
            return
        if declaring.bring_on_wound_up(play):
            continue
        go = play.schedule.go
        if go and play.takes_goes(go.who):
            return
        if go:
            end_go(play)
            continue
        noticing.tell(play)  # told any later, its place would show whether a hidden go came next
        if play.schedule.queue:
            _begin_go(play)
        else:
            scheduler.refill(play)
            if play.schedule.queue:
                continue
            if play.schedule.stalled:
                return
            scheduler.close_turn(play)
            for who in play.schedule.combatants:
                if play.sheet(who).bystander:  # who has no go in which to get over it
                    play.unmark(who, "stunned", "surprised", "unaware")
            if _still_on(play):
                open_turn(play)


def open_turn(play: Play, ambushers: tuple[int, ...] = ()) -> None:
    """Begins the next TURN, and stalls if nobody has played for a whole one."""
    idle = play.schedule.idle_turns
    play.emit(TurnBegan(play.schedule.turn + 1))
    play.rules.scheduler.open_turn(play, ambushers)
    # One idle TURN is no reason to stop when a person is about to act, as after an ambush.
    if idle > 1 or (idle and not any(_person(play, go.who) for go in play.schedule.queue)):
        play.emit(Stalled())


def _person(play: Play, who: int) -> bool:
    """Orders are a person's word, whoever carries them out."""
    sheet = play.sheet(who)
    present = not sheet.auto and who not in play.state.scene.absent
    return (present or bool(sheet.orders)) and play.standing(who)


def _begin_go(play: Play) -> None:
    go = play.schedule.queue[0]
    play.emit(GoBegan())
    acts = play.rules.scheduler.begin_go(play, go)
    noticing.tell(play)
    if not (acts and play.standing(go.who)):
        end_go(play)
        return
    show_tick(play)
    if _person(play, go.who):
        attend(play)
    if (not play.sheet(go.who).auto or play.schedule.stalled) and _still_on(play):
        announce(play)


def show_tick(play: Play) -> None:
    """Makes the current TICK known to the table, unless whoever is up is hidden."""
    go = play.schedule.go
    if go and not play.sheet(go.who).hidden and go.tick != play.schedule.shown_tick:
        play.emit(TickShown(go.tick))


def attend(play: Play) -> None:
    """Notes that a person has acted, so that automatic goes may run on."""
    if play.schedule.idle_turns or play.schedule.stalled:
        play.emit(Attended())


def worth_attacking(play: Play, who: int) -> list[int]:
    """Lists the foes that someone sees standing, then any whom they do not perceive."""
    foes = play.state.foes(who)
    unseen = [f for f in foes if not play.state.perceives(who, f)] if play.state.unseen else []
    return [foe for foe in foes if foe not in unseen and play.standing(foe)] + unseen


def announce(play: Play, again: bool = False) -> None:
    """Says who is up, with their choices and targets. One who has orders needs no prompt."""
    if play.schedule.incoming:  # then what is wanted is answers
        if not again:
            declaring.announce(play)
    elif (go := play.schedule.go) and not (play.state.orders_due or play.schedule.left_to_tactics):
        foes = worth_attacking(play, go.who)
        foes = whereabouts.handiest_first(play.state, go.who, foes) if play.state.board else foes
        targets = tuple(play.sheet(foe).name for foe in foes)
        choices = prompt_lines(on_go(play, go.who))
        sheet, who = play.sheet(go.who), Who.in_the_order(play.state, go.who)
        listed = play.rules.sheets.whole_attacks(sheet)[1:] if sheet.powers and not again else ()
        harmful = (attack for attack in listed if attack.get("kind") not in ("aid", "healing"))
        attacks = tuple(attack["name"] for attack in harmful) or None
        near = whereabouts.bearings(play, go.who, foes) if play.state.board else None
        play.emit(Up(who, go.tick, go.kind, again, sheet.npc, choices, targets, attacks, near))


def end_go(play: Play) -> None:
    """Ends the current go, if there is one."""
    if go := play.schedule.go:
        who = play.who(go.who)
        play.emit(GoEnded(who if who.hidden else None))
        if (orders := play.sheet(go.who).orders) and orders[-1].under_way:
            play.emit(OrdersSet(go.who, None))
        declaring.forget_last_answer(play, go.who)
        play.rules.combat.end_go(play, go)


def _two_sides(play: Play, *, in_sight: bool = False) -> bool:
    """Whether two sides have someone standing. With `in_sight`, the hidden do not count."""
    first, sheets = None, play.state.sheets
    for who, combatant in play.schedule.combatants.items():
        if combatant.side == first or (in_sight and sheets[who].hidden):
            continue
        if play.takes_goes(who):
            if first is not None:
                return True
            first = combatant.side
    return False


def note_contest(play: Play) -> None:
    """Records whether the table can see two sides standing, and tells nobody."""
    if (contested := _two_sides(play, in_sight=True)) != play.schedule.contested:
        play.emit(ContestSeen(contested))


def _still_on(play: Play) -> bool:
    """Notices when one side is left, which ends a solo fight."""
    schedule = play.schedule
    if not schedule.running:
        return False
    if schedule.contested and not schedule.decided and _two_sides(play, in_sight=True):
        return True  # as it was
    note_contest(play)
    won = schedule.contested and not play.schedule.contested
    decided = not (play.schedule.contested or _two_sides(play))
    if not won and decided == schedule.decided:
        return True
    standing = tuple(play.who(who) for who in schedule.combatants if play.takes_goes(who))
    solo = play.state.scene.solo
    if won:
        seen = tuple(who for who in standing if who.hidden is not True)
        unseen = tuple(who for who in standing if who.hidden is True)
        play.emit(Won(seen, solo and decided, unseen, opposed=not decided))
    if decided != schedule.decided:
        play.emit(Decided(decided, standing if decided else (), solo, announced=won))
        if decided and solo:
            end(play, End())
    return play.schedule.running


def stand_down(play: Play, who: int) -> None:
    """Clears a character of all that lasts only while they are in the fight."""
    play.rules.scheduler.leave(play, who)
    play.rules.combat.leave(play, who)
    walls.leave(play, who)
    ongoing.expire_all(play, who)
    marks.leave_fight(play, who)
    if play.sheet(who).orders:
        play.emit(OrdersSet(who, None))
    if play.standing(who):  # or the next fight would find them still lying there
        play.unmark(who, "prone")


def end(play: Play, _: End) -> None:
    """Ends the encounter."""
    for who in play.schedule.combatants:
        stand_down(play, who)
    play.emit(Ended(play.schedule.turn))


def _unpaused(play: Play) -> None:
    if play.schedule.paused:
        raise Refusal("rule", "The encounter is paused. Type +enc/resume first.")


def _next(play: Play, _: Next) -> None:
    _unpaused(play)
    if play.schedule.incoming:
        declaring.pass_for_all(play, by_referee=True)
        return
    up, stalled = play.schedule.up, play.schedule.stalled
    if stalled:
        play.emit(Attended(idle_turns=1))
    if up is not None and not (stalled and (play.sheet(up).auto or play.state.orders_due)):
        play.emit(Passed(play.who(up), "skipped"))
        end_go(play)


def _time_up(play: Play, _: TimeUp) -> None:
    _unpaused(play)
    if play.schedule.incoming:
        declaring.pass_for_all(play, by_referee=False)
    elif go := play.schedule.go:
        play.rules.scheduler.hold(play, go)
        if play.schedule.go is go:
            end_go(play)


def _pause(play: Play, intent: Pause) -> None:
    if play.schedule.paused == intent.on:
        state = "already paused. Type +enc/resume to go on" if intent.on else "not paused"
        raise Refusal("rule", f"The encounter is {state}.")
    play.emit(Paused(intent.on))
    up = play.schedule.up
    if not intent.on and (play.schedule.asked or (up is not None and not play.sheet(up).auto)):
        announce(play)


def _set_timer(play: Play, intent: SetTimer) -> None:
    if not 0 <= intent.seconds <= LONGEST_TIMER:
        raise Refusal("limit", "A timer runs for 30 days at most. Try +enc/timer 5m.")
    play.emit(TimerSet(intent.seconds))


def _done(play: Play, intent: Done) -> None:
    play.emit(Passed(play.who(intent.who), "done"))
    end_go(play)


def _act(play: Play, intent: Act) -> None:
    play.rules.scheduler.spend(play, intent.who, "half")
    play.emit(Acted(play.who(intent.who), intent.text))


def _stand(play: Play, intent: Stand) -> None:
    sheet = play.sheet(intent.who)
    if "prone" not in sheet.conditions:
        raise Refusal("rule", f"{sheet.name} is not prone, so there is no need to stand.")
    if not play.standing(intent.who):
        raise Refusal("rule", f"{sheet.name} is down, and cannot stand. A referee can +heal.")
    if play.schedule.running:
        play.rules.scheduler.stand_up(play, intent.who)
    play.unmark(intent.who, "prone")


def _free(play: Play, intent: Free) -> None:
    kind, sheet = find(intent.kind, FREE_ACTIONS, "free action"), play.sheet(intent.who)
    if not play.standing(intent.who):
        raise Refusal("rule", f"{sheet.name} is down, and can take no action.")
    if kind == "prone" and "prone" in sheet.conditions:
        raise Refusal("rule", f"{sheet.name} is already prone. Type +stand on your go to get up.")
    play.emit(FreeActed(play.who(intent.who), kind, intent.text))
    if kind == "prone":
        play.mark(intent.who, "prone")


MOVES: Moves = {
    Act: _act,
    Done: _done,
    End: end,
    Free: _free,
    Next: _next,
    Pause: _pause,
    SetTimer: _set_timer,
    Stand: _stand,
    TimeUp: _time_up,
}
