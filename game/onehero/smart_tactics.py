"""Smart tactics under One Hero Engine: a Trait every turn, and each action where it does most."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil, exp, log

from msgspec import Struct

from ..board.attacks.reach import Reach
from ..core.event import Event
from ..core.intents import Attack, Deed
from ..tactics.briefing import Briefing, Opponent, Plan
from ..tactics.ground import Access, Ground
from ..tactics.learning import Notebook, usually
from ..tactics.memory import Motive, Reason
from ..tactics.smart import SmartTactics
from ..tactics.tempers import Temper
from . import powers, tables
from .attacks.attack import reach, target_number
from .attacks.damage import after_soak
from .events import Converted, D20Attacked, Invoked
from .intents import Cast, UseTrait
from .sheets import attack_step, hit_points, soak

_USUAL_AC = 11
_NATURAL = 0.05
_BEGUN = 1.3  # a foe who is already hurt counts for more, so that damage is not spread thin
_HP = range(1, 31)  # that a foe might have left
_CARE = {Temper.CAUTIOUS: 2.0, Temper.BERSERK: 0.0}
_AS_FAR_AS_SEEN = Reach(name="", metres=None)


@lru_cache(maxsize=1024)
def _spread(step: int, steps: str, conversion: str) -> dict[int, float]:
    """Gives the chance of each amount of damage from a Step."""
    spread = {0: 1.0}
    for sides in tables.step_dice(step, steps):
        after: dict[int, float] = {}
        for face in range(1, sides + 1):
            for hp, chance in spread.items():
                total = hp + tables.convert(face, conversion)
                after[total] = after.get(total, 0) + chance / sides
        spread = after
    return spread


@lru_cache(maxsize=4096)
def _mean(step: int, soaked: int, most: int, steps: str, conversion: str, least: str) -> float:
    amounts = _spread(step, steps, conversion).items()
    return sum(min(most, after_soak(hp, soaked, int(least))) * chance for hp, chance in amounts)


@lru_cache(maxsize=1024)
def _hit_points(step: int | None, boss: bool, dealt: int) -> float:
    """Guesses what is left to someone who still stands: the harmonic mean of what it might be.

    Those who hit hard tend to be tough, and so are those who have lasted.
    """
    usual, spread = (max(1, step**2 / 4.5), 0.7) if step else (4, 1.1)
    centre = log(usual * (3 if boss else 1))
    odds = {
        hp: exp(-((log(dealt + hp) - centre) ** 2) / 2 / spread**2) / (dealt + hp) for hp in _HP
    }
    return sum(odds.values()) / (sum(odds[hp] / hp for hp in _HP) or 1) or _HP[-1]


class _Mark(Struct):
    """A foe, as guessed at."""

    foe: Opponent
    armor_class: float
    left: float  # HP
    hurt: bool
    weight: float  # the damage that they do with an action
    motive: Motive | None


class _Option(Struct):
    worth: float
    deed: Deed
    reason: Reason
    move: Deed | None = None  # that must come first


class _Weighing:
    """One fighter's view of the fight. Worth is in HP of damage that its side is spared."""

    def __init__(self, briefing: Briefing) -> None:
        play = briefing.play
        self.briefing, self.stats = briefing, play.stats(briefing.who)
        self.tables = tuple(play.option(name) for name in ("steps", "conversion", "least"))
        self.ground = Ground.of(briefing)
        self.marks = [self._mark(foe) for foe in briefing.foes]
        self.usual = sum(mark.weight / mark.left for mark in self.marks) / len(self.marks)

    def _mark(self, foe: Opponent) -> _Mark:
        dossier, briefing, boss = foe.dossier, self.briefing, "boss" in foe.look.conditions
        armor_class = dossier.defense.nearest(_USUAL_AC + 2 * boss)
        step = dossier.size or 4 + 3 * boss
        dealt = sum(
            max(0, w.amount - soak(round(armor_class)) * bool(w.told)) for w in dossier.wounds
        )
        chance = 1 if dossier.bypasses else min(0.95, 0.5 + 0.05 * (dossier.skill or 2))
        weight, motive = max(0.1, chance * _mean(step, 0, 99, *self.tables)), None
        if dossier.target is not None and dossier.target == briefing.ward:
            weight, motive = 3 * weight, Motive.WARD
        elif dossier.target == briefing.who and briefing.temper is Temper.BERSERK:
            weight, motive = 3 * weight, Motive.GRUDGE
        weight *= _BEGUN if dealt else 1
        left = _hit_points(dossier.size, boss, dealt)
        return _Mark(foe, armor_class, left, 0 < left <= dealt, weight, motive)

    def harm(self, step: int, mark: _Mark, modifier: int | None = None) -> tuple[float, Reason]:
        """Weighs a Step against a foe. With no `modifier` there is no roll to hit."""
        play, most = self.briefing.play, ceil(mark.left) + 1
        damage = _mean(step, soak(round(mark.armor_class)), most, *self.tables)
        chance, expected = 1.0, damage
        if modifier is not None:
            need = target_number(play) or mark.armor_class
            if play.option("attacks") == "opposed":
                need = 11 + (mark.foe.dossier.skill or 2)
            chance = min(0.95, max(_NATURAL, (21 - need + self.stats["TO-HIT"] + modifier) / 20))
            whole = _mean(step, 0, most, *self.tables)
            expected = (chance - _NATURAL) * damage + _NATURAL * whole * 0.7  # a 1 hurts its maker
        dangerous = mark.foe.dossier.size and mark.weight / mark.left > 1.1 * self.usual
        motive = mark.motive or (
            Motive.FINISH if mark.hurt else Motive.THREAT if dangerous else Motive.BEST
        )
        reason = Reason((motive,), mark.foe.name, round(100 * chance), round(damage))
        return expected * mark.weight / mark.left / self.usual, reason

    def help(self, power: powers.Power, who: int) -> float:
        """Weighs healing or shielding one of its own side."""
        briefing, sheet = self.briefing, self.briefing.play.sheet(who)
        left, lost = hit_points(sheet), sheet.lost.get("HP", 0)
        if not {"dead", "fled"}.isdisjoint(sheet.conditions) or not (left or power.heal):
            return 0
        gain = min(power.heal, lost) + max(0, power.temp - sheet.temporary)
        aimed = sum(mark.foe.dossier.target == who for mark in self.marks)
        need = (0.2 + 0.6 * lost / max(1, left + lost)) * (1 if aimed or not left else 0.5)
        return gain * need * _CARE.get(briefing.temper, 1) * (2 if who == briefing.ward else 1)

    def _in_sight(self, other: int) -> bool:
        return self.ground is None or self.ground.reaches(_AS_FAR_AS_SEEN, other)

    def invocations(self, deed: type[Cast], kind: str) -> Iterator[_Option]:
        """Yields each use of each spell, or of each Trait."""
        briefing, who = self.briefing, self.briefing.who
        patience = 1 if deed is UseTrait else 0.6**briefing.dossier.idle
        for name, words in powers.at_hand(briefing.sheet).items():
            if not ((power := powers.parse(words)) and power.kind in (kind, "either")):
                continue
            for mark in (m for m in self.marks if power.step and self._in_sight(m.foe.id)):
                worth, reason = self.harm(power.step, mark)
                worth += self.help(power, who)
                yield _Option(worth, deed(who=who, name=name, target=mark.foe.id), reason)
            for friend in () if power.step else filter(self._in_sight, (who, *briefing.friends)):
                motive = Motive.HEAL if power.heal else Motive.SHIELD
                yield _Option(
                    self.help(power, friend) * patience,
                    deed(who=who, name=name, target=None if friend == who else friend),
                    Reason((motive,), briefing.play.sheet(friend).name),
                )

    def attacks(self) -> Iterator[_Option]:
        """Yields each weapon against each foe. On a tie a named one comes before the Strike."""
        play, who = self.briefing.play, self.briefing.who
        for name, power in reversed(powers.attacks(self.briefing.sheet).items()):
            for mark in self.marks:
                deed = Attack(who=who, targets=(mark.foe.id,), words=(name,))
                access = (
                    self.ground.access(reach(play, deed), mark.foe.id) if self.ground else Access()
                )
                if access is not None:
                    worth, reason = self.harm(attack_step(self.stats, power), mark, access.modifier)
                    yield _Option(worth / 2 if access.move else worth, deed, reason, access.move)


def _best(options: list[_Option]) -> Plan | None:
    ranked = sorted((each for each in options if each.worth > 0), key=lambda each: -each.worth)
    if not ranked:
        return None
    best, *rest = ranked
    if best.move:
        return Plan(best.move, Reason((Motive.APPROACH,), best.reason.about), best.deed)
    return Plan(best.deed, best.reason, rival=rest[0].deed if rest else None)


class OneHeroSmart(SmartTactics):
    """The Trait comes first, since the last action ends the turn."""

    learns_from = (D20Attacked, Converted, Invoked)

    def plan(self, briefing: Briefing) -> Plan | None:
        weighing = _Weighing(briefing)
        if briefing.may(UseTrait) and (plan := _best([*weighing.invocations(UseTrait, "trait")])):
            return plan
        if not briefing.may(Attack):
            return None
        plan = _best([*weighing.invocations(Cast, "spell"), *weighing.attacks()])
        return plan or (weighing.ground and weighing.ground.stand_guard())

    def learn(self, notebook: Notebook, events: Sequence[Event]) -> None:
        by, rolled = 0, False
        for event in events:
            if isinstance(event, D20Attacked):
                by, rolled, target = event.attacker.id, True, event.target.id
                _note_attack(notebook, by, target, skill=event.total - event.dice[0])
                by_armor = event.tn is None and event.defense is None and not event.overruled
                if by_armor and target in notebook.looks and 1 < event.dice[0] < 20:
                    bounds = notebook.of(target).defense.after(event.total, bool(event.hit))
                    notebook.note(target, defense=bounds)
            elif isinstance(event, Invoked):
                by, rolled = event.who.id, False
                if by in notebook.ours and event.kind == "spell":
                    notebook.note(by, idle=notebook.of(by).idle + 1)
            elif isinstance(event, Converted):
                target = event.target.id
                notebook.wound(target, event.how, event.hp, not event.how.startswith("natural"))
                if by and by != target and event.step:
                    size = usually(notebook.of(by).size, event.step)
                    _note_attack(notebook, by, target, size=size, bypasses=not rolled)


def _note_attack(notebook: Notebook, by: int, target: int, **facts: object) -> None:
    if by in notebook.ours:
        notebook.note(by, idle=0)
    else:
        notebook.note(by, target=target, **facts)
