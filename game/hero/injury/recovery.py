"""Recoveries, the bands of a knockout, and dying."""

from ...board.attacks import aiming
from ...board.attacks.reach import Reach
from ...core.play import Play
from ...moves import joining, noticing
from ...refusal import Refusal
from ..effects.kinds import Recovering, Stance
from ..events import Maneuvered
from ..intents import Recover, Treat
from ..sheet import skill_rolls
from ..sheet.characteristics import skill_roll
from ..turns.pace import pace_of, take_time

# The lowest STUN at which someone who is out recovers each Phase, each Turn, and each minute.
EACH_PHASE, EACH_TURN, EACH_MINUTE = -10, -20, -30
_TURNS_IN_A_MINUTE = 5
_EVERYMAN = 8


def _gains(play: Play, who: int) -> dict[str, int]:
    """Someone who wakes has as much END as STUN."""
    full, now = play.stats(who), play.now(who)
    rec = max(0, full["REC"])
    stun = max(0, min(rec, full["STUN"] - now["STUN"]))
    if now["STUN"] <= 0 < now["STUN"] + stun:
        return {"STUN": stun, "END": min(full["END"], now["STUN"] + stun) - now["END"]}
    return {"STUN": stun, "END": max(0, min(rec, full["END"] - now["END"]))}


def take(play: Play, who: int) -> dict[str, int]:
    """Gives a character a Recovery, and says how much of each pool came back."""
    gains = _gains(play, who)
    if any(gains.values()):
        if gains["END"] < 0:  # it may fall on waking, which is no amount recovered
            with play.watching(who):
                play.move_pools(who, {"END": gains["END"]})
        play.adjust(who, {"STUN": gains["STUN"], "END": max(0, gains["END"])}, "recovered")
    return gains


def end_of_turn(play: Play, who: int) -> None:
    """Gives the post-Segment 12 Recovery, and takes BODY from the dying."""
    conditions = play.conditions(who)
    if "dead" in conditions or "fled" in conditions:
        return
    if "dying" in conditions and "stable" not in conditions:
        play.adjust(who, {"BODY": -1}, "hurt", "bleeding")
        if "dead" in play.conditions(who):
            return
    stun = play.now(who)["STUN"]
    deep = EACH_MINUTE <= stun < EACH_TURN
    turns = (play.counter(who, "turns out") + 1) % _TURNS_IN_A_MINUTE if deep else 0
    play.count(who, **{"turns out": turns})
    if stun >= EACH_TURN or (deep and not turns):
        take(play, who)


def phase_while_out(play: Play, who: int) -> None:
    """Gives a Recovery to someone barely out, but not in the Segment of the knockout."""
    fresh = play.counter(who, "fell at") == pace_of(play).moment(play)
    light = EACH_PHASE <= play.now(who)["STUN"] <= 0
    if light and not fresh and "dead" not in play.conditions(who):
        take(play, who)


def recover(play: Play, intent: Recover) -> None:
    """`+recover`: spends a full Phase on a Recovery."""
    who, name = intent.who, play.sheet(intent.who).name
    if play.schedule.running:
        take_time(play, who, "full")
    elif "dead" in play.conditions(who) or play.now(who)["STUN"] < EACH_MINUTE:
        raise Refusal("rule", f"{name} is past recovering alone. A referee can +heal {name}.")
    elif not any(_gains(play, who).values()):
        raise Refusal("rule", f"{name} has no STUN or END that a Recovery would bring back.")
    play.emit(Maneuvered(play.who(who), "Recovery"))
    gains = take(play, who)
    if play.schedule.running:
        play.put_effect(who, Stance(name="Recovery", half_dcv=True))
        until = pace_of(play).until_segment_ends(play)
        play.put_effect(who, Recovering(stun=gains["STUN"], end=gains["END"], duration=until))


def treat(play: Play, intent: Treat) -> None:
    """Rolls Paramedics, at -1 for each 2 BODY below 0, to stop the loss of BODY."""
    who, patient = intent.who, intent.patient
    if play.schedule.running:
        joining.require_fighting(play, patient)
    noticing.require_perceived(play, who, patient)
    conditions, name = play.conditions(patient), play.sheet(patient).name
    if "dying" not in conditions or "stable" in conditions:
        raise Refusal("rule", f"{name} is not bleeding to death, so needs no Paramedics.")
    aiming.require_near(play, who, patient, Reach(name="Paramedics"))
    take_time(play, who, "full")
    skill = skill_roll(play.sheet(who), "Paramedics") or skill_roll(play.sheet(who), "Paramedic")
    levels = play.rules.sheets.levels_with(play.sheet(who), "Paramedics") if skill else 0
    need = (skill or _EVERYMAN) + levels - (-play.now(patient)["BODY"]) // 2
    if skill_rolls.passes(play, who, "Paramedics", need, tell=who == patient):
        play.mark(patient, "stable")
