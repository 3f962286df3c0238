"""How far and how fast a character can attack, and what moving in an attack costs.

There is no map, so a range or a velocity is whatever is typed. A player is held to their sheet.
"""

import re

from ...core.play import Play
from ...core.ruleset.movement import Mode, Way
from ...refusal import Refusal
from ..edition import Edition
from ..powers import movement, pricing
from ..staples.movement import modes, travel
from ..turns.pace import pace_of
from . import damage_classes
from .profile import Blow

ARMS_LENGTH = 2  # metres: the next hex
METRES_A_POINT = 10  # of a ranged attack
# A note such as "Range Based On STR" or "Increased Maximum Range" is the referee's to rule on.
_ABOUT_RANGE = re.compile(r"\b(?:range|reach|thrown|megascale)", re.I)
_ASK = "Only a referee may give more."


def _farthest(play: Play, who: int, blow: Blow, edition: Edition) -> int | None:
    """Gives the metres that an attack can cross, or None if the sheet sets no limit."""
    power = blow.power
    if power.no_range_modifier or _ABOUT_RANGE.search(power.note):
        return None
    if blow.source and power.dice is None and not power.no_range:
        return None
    # One whose words say neither that it has range nor that it has none gets the benefit of it.
    if power.ranged or (power.dice and not (power.adds_str or power.no_range)):
        dice = power.dice or blow.dice
        base = 5 * damage_classes.of_dice(dice, pricing.points_per_die(power, edition))
        active = pricing.active_points(power, edition) if edition.fifth else None
        return int(METRES_A_POINT * (active or base)) or None
    run_up = _metres_moved(blow, edition)
    return ARMS_LENGTH + movement.stretch(play.sheet(who), edition) + run_up


def _metres_moved(blow: Blow, edition: Edition) -> int:
    return max(0, blow.velocity) * edition.metres if blow.orders.maneuver.moves else 0


def _require_velocity(
    play: Play, who: int, targets: tuple[int, ...], blow: Blow, edition: Edition
) -> None:
    """Refuses a velocity past their fastest movement. A throw may use what its target last ran."""
    sheet, borrows = play.sheet(who), not blow.orders.maneuver.moves
    speeds = (mode.metres for mode in _with_velocity(play, who, edition))
    own = (
        mode.metres if (mode := blow.orders.mode) else max((_on_foot(play, who, edition), *speeds))
    )
    seen = (target for target in targets if borrows and play.state.perceives(who, target))
    theirs = (pace_of(play).last_run(play, target) for target in seen)
    if (blow.orders.velocity or 0) > max((own, *theirs)):
        # The target's figure is left out, since it may be the Running on a private sheet.
        other = ", or that of the target's last move" * borrows
        most = edition.distance(own)
        raise Refusal("rule", f"{sheet.name} has a velocity of {most} at most{other}. {_ASK}")


def _with_velocity(play: Play, who: int, edition: Edition) -> list[Mode]:
    return [mode for mode in modes.by_powers(play.sheet(who), edition) if mode.way.has_velocity]


def _on_foot(play: Play, who: int, edition: Edition) -> int:
    stats = play.stats(who)
    own = max(stats[mode] for mode in ("RUNNING", "SWIMMING", "LEAPING")) * edition.metres
    return max(own, pace_of(play).move_budget(play, who))


def require_possible(
    play: Play, who: int, targets: tuple[int, ...], blow: Blow, edition: Edition
) -> None:
    """Refuses a range or a velocity that the attacker's sheet does not give them."""
    orders, maneuver, name = blow.orders, blow.orders.maneuver, play.sheet(who).name
    if not (blow.velocity or maneuver.velocity or maneuver.haste or orders.range):
        return
    held = [c for c in ("entangled", "grabbed") if c in play.conditions(who)]
    if held and _metres_moved(blow, edition):
        raise Refusal(
            "rule", f"{name} is {held[0]}, and {maneuver.name} is a move. Try +maneuver Escape."
        )
    if maneuver.velocity or maneuver.haste:
        _require_velocity(play, who, targets, blow, edition)
    farthest = _farthest(play, who, blow, edition) if orders.range else None
    if farthest and orders.range and orders.range > farthest:
        most = edition.distance(farthest)
        raise Refusal("rule", f"{blow.name} reaches {most} at most. Get closer with +move. {_ASK}")


def move_in(play: Play, who: int, blow: Blow, edition: Edition) -> None:
    """Pays for the movement of a Move By or its kin.

    With no mode they go on foot if that is fast enough, and else by the first power that is.
    """
    if not (metres := blow.velocity and _metres_moved(blow, edition)):
        return
    mode = blow.orders.mode
    if mode is None and metres > _on_foot(play, who, edition):
        mode = next((m for m in _with_velocity(play, who, edition) if m.metres >= metres), None)
    mode = mode or Mode(Way.RUNNING, metres)
    travel.bring_up(play, who, mode, edition, keeping=blow.source)
    travel.arrive(play, who, mode, metres, edition)
    # A half move that came first is a part of this one.
    travel.pay(play, who, mode, metres, edition, more=False)
