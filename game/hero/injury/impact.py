"""What a hit does."""

from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from ...board.cells import Place
from ...core.play import Play
from ...gear import hands
from ...rolling.damage_dice import DamageDice
from ..attacks import hit_locations, teamwork
from ..attacks.profile import Blow
from ..edition import Edition
from ..effects import afflictions, grabs, haymakers
from ..effects.kinds import Cover
from ..events import Befell
from ..mapped import flights
from ..mapped.explosions import Explosion
from ..powers.power import Power
from ..rounding import round_down
from ..staples import hooks
from ..staples.body import desolidification
from ..staples.staple import Use
from . import knockback, things, wounds
from .damage import Circumstances, Harm
from .obstacles import Obstacles
from .wounds import Thrown


class Impact(Struct, kw_only=True):
    play: Play
    edition: Edition
    who: int
    blow: Blow
    purpose: str  # tells this hit's throws from any other's, for +overrule
    ruled: dict[str, int] | None = None
    rolled_with: bool = False
    carried: bool = False
    cause: str = "the carried attack"  # of what is `carried`
    obstacles: Obstacles | None = None  # only where there may be any
    explosion: Explosion | None = None  # on a map
    origin: Place | None = None  # of an area on a map
    thrown: dict[DamageDice, Thrown] = {}  # an area's dice are rolled once for everyone

    def strike(self, target: int) -> None:
        solid_only = desolidification.passes_through(self.blow.power, self.play.sheet(target))
        if solid_only and target != self.who and self.ruled is None:
            self.play.emit(desolidification.PassedThrough(self.play.who(target)))
            return
        if self._is_walled_off(target):
            return
        if self.blow.lands or self.ruled is not None:
            self._roll_dice(target)
            if self.obstacles and self.obstacles.stopped(target):
                return
        elif self.blow.source and self.blow.power.dice is None and self._reaches(target):
            if not self._staple_hits(target, None):
                self.play.emit(Befell(self.play.who(target), "for the referee"))
        elif self.blow.too_heavy and self.blow.orders.maneuver.strikes:
            self.play.emit(Befell(self.play.who(self.who), "too heavy"))
        if self.blow.orders.maneuver.does:
            self._follow_through(target)
        if self.blow.kind == "hth" and not (self.carried or self.blow.follow_up):
            self._touch(target)

    def _is_walled_off(self, target: int) -> bool:
        """Stops at a raised wall whatever could not break it."""
        play, blow = self.play, self.blow
        possible = play.state.scenery or "entangled" in play.sheet(target).conditions
        if possible and self.obstacles is None and self.ruled is None:
            self.obstacles = Obstacles(play, self.who, blow.power, play.state, self.origin)
        if not (self.obstacles and (walls := self.obstacles.in_the_way(target))):
            return False
        by_a_hold = not blow.orders.maneuver.does.isdisjoint({"held", "lets go"})
        if blow.lands and things.can_harm(blow.power) and not by_a_hold:
            return False
        self.obstacles.shelter(target, walls[0])
        return True

    def _touch(self, target: int) -> None:
        """Sets off the Damage Shields of both."""
        play, who, blow = self.play, self.who, self.blow
        harmless = blow.power.helps or "cover" in blow.orders.maneuver.does
        if play.schedule.running and target != who and not harmless:
            for owner, other in ((target, who), (who, target)):
                for staple, use in hooks.uses(play, owner, self.edition):
                    staple.touched(use, other, blow, attacking=owner == who)

    def _reaches(self, target: int) -> bool:
        """A power that is used on oneself does nothing more, unless it fills an area."""
        return target != self.who or bool(self.blow.power.area and self.blow.power.staples)

    def _staple_hits(self, target: int, thrown: Thrown | None) -> bool:
        blow = self.blow
        for staple in blow.power.staples:
            use = Use(self.play, self.who, blow.source, blow.power, self.edition)
            if staple.hits(use, target, blow, thrown):
                return True
        return False

    def _location(self, target: int) -> tuple[hit_locations.Location | None, tuple[int, ...]]:
        if self.carried or not wounds.has_location(self.play, target, self.blow.power):
            return None, ()
        return hit_locations.struck(self.blow.orders.aim, self.play.dice, self.purpose)

    def _roll_dice(self, target: int) -> None:
        play, power, maneuver = self.play, self.blow.power, self.blow.orders.maneuver
        first = len(play.dice.thrown)
        location, faces = self._location(target)
        dice = self.blow.dice if self.blow.lands else DamageDice(0)
        if power.kind in ("damage", "drain"):
            dice = wounds.negated(play, target, power, dice, self.edition)
        if (thrown := self.thrown.get(dice)) is None:
            thrown = wounds.throw(play, power, dice, self.edition, self.purpose, location)
            if location and any(throw.loaded for throw in play.dice.thrown[first:]):
                thrown = replace(thrown, loaded=True)
            self.thrown[dice] = thrown
        if self.explosion:
            thrown = self.explosion.faded(target, thrown, power)
        if power.staples and self.ruled is None and self._staple_hits(target, thrown):
            return
        if power.kind != "damage" and self.ruled is None:
            afflictions.afflict(play, target, power, thrown, self.edition)
            return
        lost = self.obstacles.lost_on_the_way(target, thrown) if self.obstacles else 0
        if lost is None:
            self.rebound(thrown, stopped_dead=True)
            return
        at = Circumstances(
            lost_on_the_way=lost,
            location=location,
            helpless=wounds.helpless(play, target),
            pulled="pull" in maneuver.does,
            rolled_with=self.rolled_with,
        )
        wounds.suffer(
            play,
            target,
            power,
            thrown,
            self.edition,
            at,
            cause=self.cause if self.carried else "",
            location_dice=faces,
            ruled=self.ruled,
            together=teamwork.coordinated(play, self.who),
        )
        more_dice = maneuver.martial - self.rolled_with
        held_fast = self.carried or ("held" in maneuver.does and "lets go" not in maneuver.does)
        board = play.state.board
        source = self.explosion.centre if self.explosion else board and board.places.get(self.who)
        flung = board and "lets go" in maneuver.does  # the Throw itself moves them
        moved = not (held_fast or flung) and knockback.knock_back(
            play,
            target,
            power,
            thrown.harm.body - lost,
            more_dice,
            self.edition,
            self.purpose,
            source,
        )
        if maneuver.does:
            self.rebound(thrown, stopped_dead=play.option("knockback") == "on" and not moved)

    def rebound(self, thrown: Thrown, stopped_dead: bool) -> None:
        """Gives whoever makes a Move By or a Move Through their share of its damage."""
        does = self.blow.orders.maneuver.does
        if "move by" in does:
            self._recoil(thrown, Fraction(1, 3))
        elif "move through" in does:
            self._recoil(thrown, Fraction(1) if stopped_dead else Fraction(1, 2))

    def _recoil(self, thrown: Thrown, share: Fraction) -> None:
        """Bare-handed, the attacker takes a share of what was rolled. A weapon takes it instead."""
        if self.blow.power.killing or self.blow.power.equipment:
            return
        harm = Harm(round_down(thrown.harm.stun * share), round_down(thrown.harm.body * share))
        felt = Thrown(thrown.dice, (), thrown.loaded, harm)
        cause = f"the {self.blow.orders.maneuver.name}"
        wounds.suffer(
            self.play, self.who, Power(), felt, self.edition, Circumstances(), cause=cause
        )

    def _follow_through(self, target: int) -> None:
        play, who, blow = self.play, self.who, self.blow
        does = blow.orders.maneuver.does
        resisted = play.stats(target)["STR"]
        won = "disarm" in does and grabs.contest(
            play, "disarm", who, blow.strength, target, resisted
        )
        if won and not (play.schedule.running and hands.disarm(play, target)):
            play.emit(Befell(play.who(target), "disarmed"))
        if "shove" in does:
            distance = self.edition.distance(max(0, blow.strength) // 5)
            play.emit(Befell(play.who(target), "shoved", distance))
        if not play.schedule.running:
            return
        if "lets go" in does or ("shove" in does and blow.strength >= 5):
            haymakers.spoil(play, target, thrown=True)
        if "grab" in does:
            remote = blow.source if blow.power.own_strength is not None else ""
            grabs.grab(play, who, target, blow.strength, remote)
        if "lets go" in does and grabs.holder(play, target) == who:
            grabs.end_grab(play, target)
        if (board := play.state.board) and "lets go" in does:
            flights.throw(play, who, target, blow, self.edition, self.purpose)
        elif board and "shove" in does:
            flight = flights.Flight(play, target, flights.Force.SHOVE, self.edition, self.purpose)
            flight.away_from(board.places.get(who), max(0, blow.strength) // 5)
        if "target falls" in does:
            play.mark(target, "prone")
        if "you fall" in does:
            play.mark(who, "prone")
        if "cover" in does:
            play.put_effect(who, Cover(target=target, power=blow.source))
            play.emit(Befell(play.who(target), "covered"))
