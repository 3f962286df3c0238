"""Rolling to hit: one target after another, or an area at once."""

from itertools import filterfalse
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from ... import pauses
from ...board.cells import Place
from ...core.intents import Attack, Verdict
from ...core.play import Play
from ...rolling.dice import Throw
from ..edition import Edition
from ..effects import stances
from ..effects.kinds import Cover
from ..events import AreaAttacked, AttackRolled, Befell, Value
from ..injury.impact import Impact
from ..mapped.explosions import Explosion
from . import combat_values
from .profile import Blow
from .tohit import ToHit


class Swings(Struct, kw_only=True):
    play: Play
    edition: Edition
    attack: Attack
    blow: Blow
    carried: tuple[Blow, ...] = ()
    made: int = 0
    single: bool = (
        False  # it makes only the swing after those `made`, as the rest have other powers
    )
    over: bool = False  # a swing has missed, or the attacker can make no more
    throw: Throw | None = None  # the one roll of a Combined Attack
    carried_home: int = 0  # how many times the carried attack landed
    explosion: Explosion | None = None  # on a map
    origin: Place | None = None  # of an area on a map

    def make(self) -> None:
        """The first miss ends a multiple attack."""
        with self.play.contact(self.attack.who, self.attack.targets):
            self._make()

    def _make(self) -> None:
        if self.blow.power.area:
            self._area()
            return
        play, who = self.play, self.attack.who
        for target in self.attack.targets[self.made : self.made + 1 if self.single else None]:
            hit = None if play.sheet(target).gone else self._single(target)  # as if banished
            self.made += 1
            shaken = play.schedule.running and "stunned" in play.sheet(who).conditions
            self.over = hit is False or shaken or not play.standing(who)
            if self.over:
                break

    @property
    def _verdict(self) -> Verdict | None:
        verdict = self.attack.verdict
        if self.made and verdict and self.blow.orders.combined:
            return replace(verdict, taken=None)
        return None if self.made else verdict

    @property
    def _purpose(self) -> str:
        return f"{self.attack.who}.{self.made}"

    def _is_clear(self, target: int) -> bool:
        """Whether they answered this attack by getting out of its way."""
        declared = self.play.schedule.incoming
        return bool(
            declared and declared.attack.who == self.attack.who and target in declared.clear
        )

    def _has_fled(self, target: int) -> bool:
        return self.play.schedule.running and "fled" in self.play.sheet(target).conditions

    def _declared(self) -> tuple[str, ...]:
        orders, distance = self.blow.orders, self.edition.distance
        words = (
            orders.range is not None and f"range {distance(orders.range)}",
            orders.velocity is not None and f"velocity {distance(orders.velocity)}",
            orders.mode and orders.mode.label,
            orders.aim and f"aimed: {orders.aim}",
            orders.push and f"pushed {orders.push}",
            orders.boost and f"boosted {orders.boost}",
            orders.combined and "combined",
            self.blow.shots > 1 and f"{self.blow.shots} shots",
            orders.brace and "braced",
        )
        return tuple(filter(None, words))  # pyright: ignore[reportReturnType]

    def _roll(self, ocv: Value, dcv: Value, told: bool, sure: bool = False) -> dict[str, Any]:
        """The fields of the event. Unless the table may be `told`, they omit the result."""
        play, blow, harming, verdict = self.play, self.blow, self.blow.harming, self._verdict
        tohit = ToHit.of(play.state.scene)
        throw = self.throw or play.dice.roll(3, 6, f"to-hit {self._purpose}")
        self.throw = throw if blow.orders.combined else None
        roll = sum(throw.faces)
        fields: dict[str, Any] = {
            "attacker": play.who(self.attack.who),
            "dice": throw.faces,
            "loaded": throw.loaded,
            "name": blow.name,
            "mental": blow.power.mental,
            "modifier": blow.orders.modifier,
            "declared": self._declared(),
            "ocv": ocv,
            "dcv": dcv,
            "damage": harming.damage,
            "made_of": harming.made_of,
            "practice": not play.schedule.running,
        }
        if (shot := blow.measured) and shot.ranged:
            fields |= {"metres": shot.metres, "cover": shot.hidden or None}
        numbers = tohit.told(ocv.total, dcv.total, roll)
        if told or "need" not in numbers:
            fields |= numbers
        if not told:
            return fields
        hit, how = tohit.hits(ocv.total, dcv.total, roll), "natural" * tohit.natural(roll)
        if "wild" in blow.orders.maneuver.does:
            hit = roll == tohit.best
        if verdict:
            hit, how = verdict.hit, "overruled"
        elif sure:
            hit, how = True, "covered"
        fields["hit"], fields["how"], fields["hits"] = hit, how, 1
        if hit and blow.shots > 1:
            spare = max(0, tohit.margin(ocv.total, dcv.total, roll))
            fields["hits"] = min(blow.shots, 1 + spare // 2)
        return fields

    def _foiled(self, target: int, ocv: int) -> str:
        """Says how a target escapes a roll that would hit, if they do."""
        play, who, blow = self.play, self.attack.who, self.blow
        if play.schedule.declared and self._is_clear(target):
            return "dived"
        if self._has_fled(target):
            return "fled"
        if blow.kind == "hth":
            return "blocked" * stances.parries(play, target, "block", who, ocv)
        return "deflected" * stances.deflects(play, who, target, blow, ocv)

    def _single(self, target: int) -> bool | None:
        play, who, blow = self.play, self.attack.who, self.blow
        told = play.schedule.running or play.state.scene.refereed or target in self.attack.may_know
        cover = play.sheet(who).effect(Cover)
        covered = cover is not None and (cover.target, cover.power) == (target, blow.source)
        ocv = combat_values.ocv(play, who, blow, target, len(self.attack.targets))
        dcv = combat_values.dcv(play, target, blow.kind, who)
        fields = self._roll(ocv, dcv, told, sure=covered and not self.made)
        avoidable = fields.get("hit") and not self._verdict
        if avoidable and (how := self._foiled(target, ocv.total)):
            fields |= {"hit": False, "how": how, "hits": 1}
        play.emit(AttackRolled(target=play.who(target), **fields))
        if hit := fields.get("hit"):
            parriable = bool(avoidable) and blow.kind == "hth"
            rolled = parriable and stances.parries(play, target, "roll", who, ocv.total)
            self._land([target], fields["hits"], rolled)
        return hit

    def _area(self) -> None:
        play, blow = self.play, self.blow
        targets = list(dict.fromkeys(self.attack.targets))
        ocv, dcv = (
            combat_values.ocv(play, self.attack.who, blow, targets[0]),
            combat_values.area_dcv(blow),
        )
        fields = self._roll(ocv, dcv, told=True)
        drift = ""
        if not fields["hit"]:
            margin = ToHit.of(play.state.scene).margin(ocv.total, dcv.total, sum(fields["dice"]))
            metres = 2 * max(1, -margin)
            if blow.orders.range is not None:
                metres = min(metres, blow.orders.range // 2)
            drift = self.edition.distance(metres)
        play.emit(AreaAttacked(targets=tuple(map(play.who, targets)), drift=drift, **fields))
        if fields["hit"]:
            for target in filter(self._is_clear, targets):
                play.emit(Befell(play.who(target), "dived clear"))
            self._land([t for t in targets if not self._is_clear(t)], fields["hits"])
        self.made += 1

    def _land(self, targets: list[int], hits: int, rolled_with: bool = False) -> None:
        play, verdict, purpose = self.play, self._verdict, self._purpose
        if not (play.schedule.running or play.state.scene.refereed):
            targets = [target for target in targets if target in self.attack.may_know]
        if not verdict:
            targets = list(filterfalse(self._has_fled, targets))
        ruled = verdict.taken if verdict else None
        if self.blow.follow_up:
            for target in targets:
                self._impact(self.blow, purpose).strike(target)
        for shot in range(hits if ruled is None else 1):
            impact = self._impact(self.blow.harming, f"{purpose}.{shot}")
            impact.ruled, impact.rolled_with = ruled, rolled_with
            for target in targets:
                impact.strike(target)
                pauses.point()
        if self.carried and targets and ruled is None:
            for carried in self.carried:
                impact = self._impact(carried, f"{purpose} carried {carried.source}")
                impact.carried = True
                for target in targets:
                    impact.strike(target)
            self.carried_home += 1

    def _impact(self, blow: Blow, purpose: str) -> Impact:
        return Impact(
            play=self.play,
            edition=self.edition,
            who=self.attack.who,
            blow=blow,
            purpose=purpose,
            explosion=self.explosion,
            origin=self.origin,
        )
