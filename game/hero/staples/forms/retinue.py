"""Characters that a power brings to the table, and sends away again.

The world makes each as a destroyed NPC. The rules restore it, so an undo destroys it again.
"""

from collections.abc import Iterator
from typing import ClassVar

from msgspec.structs import replace

from ....board import placing
from ....core.effects import Effect
from ....core.event import Bookkeeping, Event, Who
from ....core.intents import Add, Deed, Remove, Timing
from ....core.play import Play
from ....core.ruleset.choices import Choice, has_time
from ....core.ruleset.interfaces import Length
from ....core.sheet import Sheet
from ....core.state import Encounter
from ....gear import transfers
from ....moves import joining
from ....refusal import Refusal
from ...edition import Edition
from ...powers.loadout import kit_of
from .. import hooks
from ..maintained import Maintained
from .second_sheet import SecondSheet, exert


class CallUp(Deed, tag="CallUp", frozen=True, kw_only=True):
    """Brings in the `new`. `others` are those that the power has brought before, and who exist."""

    TIMING = Timing.OWN_GO_OR_PEACE
    power: str = ""
    new: tuple[int, ...] = ()
    others: tuple[int, ...] = ()

    def characters(self) -> tuple[int, ...]:
        return (self.who, *self.new)


class Bound(Effect, tag="bound", frozen=True, kw_only=True):
    """Its bearer is here by its holder's power, which it is named for."""

    holder: int
    how: str  # "Summon" or "Duplication"
    brought: tuple[str, ...] = ()  # the gear that came with them, and goes with them


class Retinue(Effect, tag="retinue", frozen=True, kw_only=True):
    """Those whom its bearer's power of that name has brought, wherever they are now."""

    members: tuple[int, ...]


class PresenceSet(Bookkeeping, tag="PresenceSet", frozen=True):
    """Brings a character into being, or ends that."""

    who: int
    here: bool

    def apply(self, state: Encounter) -> Encounter:
        return state.with_sheet(self.who, gone=not self.here)


class CalledUp(Event, tag="CalledUp", frozen=True, kw_only=True):
    """Beings appear, or with `sent_away` vanish."""

    ANONYMOUS = ("who",)
    who: Who
    beings: tuple[Who, ...]
    how: str
    sent_away: bool = False


def members(sheet: Sheet, power: str) -> tuple[int, ...]:
    """Lists those whom one power has brought. Some may have been destroyed since."""
    return next((e.members for e in sheet.effects_of(Retinue) if e.name == power), ())


def is_vouched_for(sheet: Sheet, power: str) -> bool:
    """Whether a referee wrote or approved this power. Gear may have come from anyone."""
    bond = sheet.effect(Bound)
    a_players_copy = bond is not None and bond.how == "Duplication"
    trusted = sheet.approved or (sheet.npc and not a_players_copy)
    return trusted and not kit_of(sheet.in_own_form()).powers[power].equipment


class Calling(SecondSheet, Maintained, frozen=True, kw_only=True):
    """A power that brings other characters."""

    LENGTH: ClassVar[Length]  # of a use

    @classmethod
    def call_up(cls, play: Play, intent: CallUp, edition: Edition) -> bool:
        """Pays for the power, and if it works brings them in on their caller's side."""
        who = intent.who
        name, power = cls.named(play.sheet(who), intent.power)
        for being in intent.new[:1]:
            power.require_fit(play.sheet(being), play.rules.sheets, name)
        if not intent.new or len(intent.new) + len(intent.others) > power.most:
            raise Refusal(
                "rule",
                f"{name} keeps {power.most} at a time, and has {len(intent.others)} now. "
                "Ask for fewer, or first +dismiss one.",
            )
        if not exert(play, who, name, cls.LENGTH, edition):
            return False
        everyone = (*intent.others, *intent.new)
        play.put_effect(who, Retinue(name=name, members=everyone, duration=None))
        for being in intent.new:
            gear = tuple(
                item.name for item in transfers.items_of(play.sheet(being), play.rules.gear)
            )
            play.emit(PresenceSet(being, here=True))
            bond = Bound(name=name, holder=who, how=cls.WHAT, brought=gear, duration=None)
            play.put_effect(being, bond)
        beings = tuple(map(play.who, intent.new))
        play.emit(CalledUp(who=play.who(who), beings=beings, how=cls.WHAT))
        for being in intent.new:
            placing.put_beside(play, being, who)
        if play.schedule.running:
            joining.MOVES[Add](play, Add(targets=intent.new, ally=who))
        return True

    @classmethod
    def offered(cls, play: Play, who: int) -> Iterator[Choice]:
        """Gives its choice, which is prompted while the power has room for more."""
        sheet = play.sheet(who)
        if (owned := hooks.owned(sheet, cls)) and has_time(play, who, cls.LENGTH):
            room = any(len(members(sheet, name)) < power.most for name, power in owned.items())
            yield Choice(cls.DEED, blank="power", prompted=room)

    @classmethod
    def kept(cls, play: Play, who: int) -> Iterator[tuple[int, str]]:
        for being in (m for e in play.sheet(who).effects_of(Retinue) for m in e.members):
            sheet = play.state.sheets.get(being)
            if sheet and not sheet.gone and (bond := sheet.effect(Bound)) and bond.how == cls.WHAT:
                yield being, bond.name

    @classmethod
    def dismiss(cls, play: Play, who: int, target: int, edition: Edition) -> None:
        cls._send_away(play, who, target, play.who(who), cls.WHAT)

    @classmethod
    def dispel(cls, play: Play, who: int, target: int, edition: Edition) -> None:
        cls._send_away(play, who, target, play.who(target), "Dispel")  # which names no summoner

    @classmethod
    def _send_away(cls, play: Play, who: int, target: int, by: Who, how: str) -> None:
        """Whatever they have picked up is left on the floor."""
        bond = play.sheet(target).effect(Bound)
        assert bond
        told = CalledUp(who=by, beings=(play.who(target),), how=how, sent_away=True)
        for thing in play.rules.gear.belongings(play.sheet(target)).values():
            if thing.equipment and thing.name not in bond.brought:
                transfers.move(play, thing, target, None, "left")
        for place in play.sheet(target).foci:
            transfers.move(play, place, target, None, "left")
        play.emit(told)
        if play.state.fighting(target):
            joining.MOVES[Remove](play, Remove(targets=(target,)))
        play.emit(PresenceSet(target, here=False))
        for retinue in play.sheet(who).effects_of(Retinue):
            rest = tuple(member for member in retinue.members if member != target)
            play.swap_effect(who, retinue, replace(retinue, members=rest) if rest else None)

    def state(self, sheet: Sheet, name: str, edition: Edition) -> str:
        return f"{count} of {self.most} called" if (count := len(members(sheet, name))) else ""
