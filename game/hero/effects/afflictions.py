"""Attacks that do something other than damage: Entangle, Flash, Drain, Aid and Healing."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from ... import limits
from ...core.effects import Effect
from ...core.play import Play
from ...rolling.damage_dice import DamageDice
from ..edition import Edition
from ..events import Befell, EffectRolled
from ..injury import wounds
from ..injury.wounds import Thrown
from ..powers.power import Power
from ..staples import hooks
from ..staples.adjustment import targets
from ..staples.staple import Staple
from ..turns.pace import pace_of
from . import grabs
from .kinds import FADE, Adjustment, Aid, Drain, Flash


class Hit(Struct, frozen=True):
    """Such an attack, as it lands on one target."""

    play: Play
    target: int
    attack: Power
    dice: DamageDice
    faces: tuple[int, ...]
    loaded: bool
    edition: Edition

    @classmethod
    def of(cls, play: Play, target: int, attack: Power, thrown: Thrown, edition: Edition) -> Self:
        """Makes the hit of dice that have been thrown."""
        return cls(play, target, attack, thrown.dice, thrown.faces, thrown.loaded, edition)

    @property
    def live(self) -> bool:
        """Whether it changes the sheet. Outside an encounter only a Healing does."""
        return self.play.schedule.running or self.attack.kind == "healing"

    @property
    def total(self) -> int:
        return self.dice.total(self.faces)

    def defense(self) -> int:
        guard = wounds.guard_of(self.play, self.target, self.attack, self.edition)
        return self.total if guard.immune else guard.total

    def tell(self, total: int, **outcome: Any) -> None:
        self.play.emit(
            EffectRolled(
                target=self.play.who(self.target),
                kind=self.attack.kind,
                subject=outcome.pop("subject", self.attack.subject),
                rolled=str(self.dice),
                dice=self.faces,
                loaded=self.loaded,
                total=total,
                applied=self.live,
                **outcome,
            )
        )


def _entangle(hit: Hit) -> None:
    body = hit.dice.normal_body(hit.faces)
    defense = hit.dice.whole if hit.attack.toughness is None else hit.attack.toughness
    holding = body
    if body and hit.live:
        holding, defense = grabs.entangle(
            hit.play, hit.target, body, defense, hit.attack.transparent
        )
    hit.tell(body, amount=holding, defense=defense)
    if body and hit.live:
        hit.play.mark(hit.target, "entangled")


def _flash(hit: Hit) -> None:
    play, target, sense = hit.play, hit.target, hit.attack.subject.lower() or "sight"
    count = hit.dice.normal_body(hit.faces)
    if hit.edition.fifth and hit.dice.half and hit.faces[-1] in (4, 5):
        count -= 1  # there a half die counts only on a 6
    defense = hit.defense()
    segments = max(0, count - defense)
    hit.tell(count, subject=sense, amount=segments, defense=defense)
    if not (segments and hit.live):
        return
    duration = pace_of(play).for_segments(play, target, segments)
    for old in play.sheet(target).effects_of(Flash):
        if old.sense == sense and old.duration and old.duration.count > duration.count:
            duration = old.duration
    play.put_effect(target, Flash(name=f"Flash ({sense})", sense=sense, duration=duration))
    if sense == "sight":
        play.mark(target, "blind")


def _price(stat: str, edition: Edition) -> Fraction:
    return edition.costs[stat] * (2 if stat in edition.defensive else 1)


def _priced(effects: Iterable[Effect], edition: Edition) -> Iterator[Effect]:
    """Turns points into characteristics. What one Drain leaves over counts toward the next."""
    spare: dict[tuple[bool, str], Fraction] = {}
    for effect in effects:
        if isinstance(effect, Adjustment) and effect.stat in edition.costs:
            key = isinstance(effect, Drain), effect.stat
            points = spare.get(key, 0) + effect.points
            amount, spare[key] = divmod(points, _price(effect.stat, edition))
            change = -amount if isinstance(effect, Drain) else amount
            effect = replace(effect, stats={effect.stat: change})
        yield effect


def set_adjusted(play: Play, who: int, effects: Iterable[Effect], edition: Edition) -> None:
    """Replaces a character's effects, among which a Drain or an Aid has changed."""
    before = play.sheet(who).effects
    play.set_effects(who, _priced(effects, edition))
    if play.sheet(who).effects != before:
        hooks.call(Staple.switched, play, who)


def adjust(hit: Hit, kind: type[Adjustment], verb: str = "", **more: Any) -> None:
    """Drains or aids a characteristic, or else a power. `more` are fields of that kind."""
    play, target, edition = hit.play, hit.target, hit.edition
    stat, sheet = hit.attack.subject.upper(), play.sheet(target)
    defense = hit.defense() if issubclass(kind, Drain) else 0
    points, power = max(0, hit.total - defense), ""
    if stat not in edition.costs:
        stat, power = "", targets.aimed_at(sheet, hit.attack.subject, edition) or ""
    if not (stat or power):
        hit.tell(hit.total, amount=points, defense=defense, in_points=True)
        return
    if issubclass(kind, Aid):
        given = sum(a.points for a in sheet.effects_of(Aid) if (a.stat, a.power) == (stat, power))
        points = max(0, min(points, hit.dice.total((6,) * hit.dice.count) - given))
    halved = bool(power) and targets.is_defense(sheet, power, edition)
    new = kind(
        name=f"{verb or hit.attack.kind.title()} {stat or power}",
        stat=stat,
        points=points,
        power=power,
        halved=halved,
        fade_turns=hit.attack.fade_turns,
        **more,
    )
    if new.FADES and new.fade_turns > 1:  # it outlasts the fight, and fades by the realm's clock
        new = replace(new, duration=None)
    after = list(_priced((*sheet.effects, new), edition))
    amount = abs(after[-1].stats[stat]) if stat else points // (1 + halved)
    told = {"subject": stat} if stat else {"power": power}
    hit.tell(hit.total, amount=amount, defense=defense, verb=verb, **told)
    if points and hit.live and len(sheet.effects) < limits.EFFECTS:
        set_adjusted(play, target, after, edition)


def add(play: Play, who: int, aid: Aid, edition: Edition) -> int:
    """Joins an Aid's points to those of the same name, and gives what its characteristic gains."""
    sheet, before = play.sheet(who), play.stats(who)[aid.stat]
    old = next((each for each in sheet.effects_of(Aid) if each.name == aid.name), None)
    others = [effect for effect in sheet.effects if effect is not old]
    if len(others) < limits.EFFECTS:
        joined = replace(old, points=old.points + aid.points) if old else aid
        set_adjusted(play, who, (*others, joined), edition)
    return play.stats(who)[aid.stat] - before


def _heal(hit: Hit) -> None:
    pool = hit.attack.subject.upper()
    if pool not in hit.play.rules.sheets.pools:
        hit.tell(hit.total, amount=hit.total, in_points=True)
        return
    amount = int(hit.total / _price(pool, hit.edition))
    hit.tell(hit.total, subject=pool, amount=amount)
    hit.play.rules.combat.heal(hit.play, hit.target, {pool: amount}, "Healing")


_BY_KIND: dict[str, Callable[[Hit], None]] = {
    "entangle": _entangle,
    "flash": _flash,
    "drain": lambda hit: adjust(hit, Drain),
    "aid": lambda hit: adjust(hit, Aid),
    "healing": _heal,
    "effect": lambda hit: hit.tell(hit.total),
}


def afflict(play: Play, target: int, attack: Power, thrown: Thrown, edition: Edition) -> None:
    """Applies a hit that does something other than damage."""
    _BY_KIND[attack.kind](Hit.of(play, target, attack, thrown, edition))


def fade(play: Play, who: int, edition: Edition, turns: int = 1) -> None:
    """Wears off some of each Drain and Aid, at the end of a Turn or of many."""
    if not (effects := play.sheet(who).effects):
        return
    kept: list[Effect] = []
    for effect in effects:
        if (
            isinstance(effect, Adjustment)
            and effect.FADES
            and (effect.power or effect.stat in edition.costs)
        ):
            age, points = effect.age + turns, effect.points
            if fadings := age // effect.fade_turns - effect.age // effect.fade_turns:
                points -= FADE * fadings
                what = "fades" if points > 0 else "faded"
                play.emit(Befell(play.who(who), what, effect.name, private=True))
            if points <= 0:
                continue
            effect = replace(effect, age=age, points=points)
        kept.append(effect)
    set_adjusted(play, who, kept, edition)
