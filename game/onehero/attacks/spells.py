"""Spells and Traits. They need no roll to hit, and what the sheet does not define is narration."""

from collections.abc import Iterator

from ... import limits
from ...board.attacks import aiming
from ...board.attacks.reach import Reach
from ...core.intents import Deed
from ...core.play import Play
from ...core.ruleset.choices import Pick
from ...core.sheet import Sheet
from ...moves.joining import require_fighting
from ...refusal import Refusal
from ...text import names
from .. import morale, powers
from ..events import Invoked
from ..intents import Cast, UseTrait
from ..powers import Power
from ..sheets import TEMP
from . import damage
from .attack import require_able, require_target

_COMMANDS = {"spell": "+cast", "trait": "+trait"}


def cast(play: Play, intent: Cast) -> None:
    """`+cast`: spends an action on a spell."""
    if play.schedule.running:
        play.rules.scheduler.spend(play, intent.who, "half")
    _invoke(play, intent, "spell")


def use_trait(play: Play, intent: UseTrait) -> None:
    """`+trait`: uses the turn's one Trait."""
    if play.schedule.running:
        if play.counter(intent.who, "trait"):
            raise Refusal("rule", "There is one Trait a turn, and it is used. Act, or type +done.")
        play.count(intent.who, trait=1)
    _invoke(play, intent, "trait")


def picks(sheet: Sheet, deed: type[Deed]) -> Iterator[Pick]:
    """Yields the sheet's spells for a `Cast`, or its Traits for a `UseTrait`."""
    kind = {Cast: "spell", UseTrait: "trait"}.get(deed)
    for name, words in powers.at_hand(sheet).items():
        if kind and (power := powers.parse(words)) and power.kind in (kind, "either"):
            figures = (
                power.step and f"Step {power.step}",
                power.heal and f"heals {power.heal} HP",
                power.temp and f"{power.temp} temporary HP",
            )
            target = "foe" if power.step else "friend" if power.heal or power.temp else ""
            yield Pick(name, ", ".join(each for each in figures if each), target=target)


def _find(sheet: Sheet, typed: str, kind: str) -> tuple[str, Power]:
    if not names.matches(typed, sheet.powers):
        limits.at_most(len(typed), limits.NAME, "characters in a name")
        return typed, Power(kind=kind, step=0)
    name = names.find(typed, sheet.powers, "power")
    powers.require_at_hand(sheet, name)
    if not (power := powers.parse(sheet.powers[name])):
        raise powers.dormant(sheet, name)
    if power.kind == "attack":
        raise Refusal("rule", f"{name} is an attack, not a {kind}. Try +attack <target>={name}.")
    if power.kind not in (kind, "either"):
        raise Refusal("rule", f"{name} is a {power.kind}. Try {_COMMANDS[power.kind]} {name}.")
    return name, power


def _invoke(play: Play, intent: Cast, kind: str) -> None:
    who, target = intent.who, intent.target
    require_able(play, who)
    name, power = _find(play.sheet(who), intent.name, kind)
    if target is not None and play.schedule.running:
        require_fighting(play, target)
    if power.step:
        if target is None:
            raise Refusal("usage", f"{name} needs a target. Try {intent.COMMAND} {name}=<target>.")
        require_target(play, who, target)
    if target is not None:
        aiming.require_near(play, who, target, Reach(name=name, metres=None))
    aimed_at = None if target in (None, who) else play.who(target)
    automated = bool(power.step or power.heal or power.temp)
    play.emit(Invoked(play.who(who), kind, name, aimed_at, automated))
    if power.step and target is not None:
        damage.deal(play, damage.roll_step(play, target, "effect", power.step, name))
    # One that both harms and helps, such as a draining touch, helps its user.
    helped = who if power.step or target is None else target
    topped_up = max(0, power.temp - play.sheet(helped).temporary)
    gains = ({"HP": power.heal} if power.heal else {}) | ({TEMP: topped_up} if power.temp else {})
    damage.heal(play, helped, gains, name)
    morale.check(play)
