"""What a character may do with gear now: the choices, and the things that fill them in."""

from collections.abc import Iterator

from ..core.gear import GearRules
from ..core.intents import Deed
from ..core.play import Play
from ..core.ruleset.choices import Choice, Pick, has_time
from ..refusal import passes
from . import hands, listing, transfers
from .intents import Drop, GearDeed, Give, Reload, Stow, Take, Wear
from .moves import require_able

_KINDS = (Reload, Take, Wear, Stow, Give, Drop)


class Handling(GearRules):
    """Offers the deeds that there is a thing for. A rule set adds how it reads a sheet."""

    def offers(self, play: Play, who: int) -> tuple[Choice, ...]:
        sheet = play.sheet(who)
        equipped = sheet.foci or self.belongings(sheet) or self.ammunition(sheet)
        possible = _KINDS if equipped else (Take,)
        kinds = [kind for kind in possible if next(_picks(play, who, kind), None)]
        if not kinds:
            return ()
        if not _has_time(play, who):
            kinds = [kind for kind in kinds if kind is Drop and play.standing(who)]
        return tuple(Choice(k, blank="thing", prompted=_is_urgent(play, who, k)) for k in kinds)

    def picks(self, play: Play, who: int, kind: type[Deed]) -> tuple[Pick, ...]:
        return tuple(dict.fromkeys(_picks(play, who, kind))) if issubclass(kind, GearDeed) else ()


def _has_time(play: Play, who: int) -> bool:
    if not passes(require_able, play, who):
        return False
    if not play.schedule.running:
        return True
    return play.schedule.up == who and has_time(play, who, "half")


def _is_urgent(play: Play, who: int, kind: type[Deed]) -> bool:
    """A prompt has room to say that a weapon is empty, or is on the floor."""
    if kind is Reload:
        clips = play.rules.gear.ammunition(play.sheet(who)).values()
        return any(each.reloadable and not each.left for each in clips)
    return kind is Take and any(item.was_with(who) for item in play.state.floor.values())


def _picks(play: Play, who: int, kind: type[Deed]) -> Iterator[Pick]:
    sheet, gear = play.sheet(who), play.rules.gear
    if kind is Take:
        yield from () if sheet.hidden else _to_take(play, who)
    elif not (sheet.powers or sheet.foci):
        return
    elif kind is Reload:
        for name, clips in gear.ammunition(sheet).items():
            if clips.reloadable and not sheet.power_state(name).away:
                yield Pick(name, listing.charges(clips))
    elif kind in (Wear, Stow):
        for thing in gear.belongings(sheet).values():
            if not thing.lost and thing.ready == (kind is Stow):
                yield Pick(thing.name)
    elif not sheet.hidden:
        waiting = play.schedule.running and play.schedule.up != who
        for name, thing in transfers.possessions(sheet, gear):
            if not (waiting and not isinstance(thing, int) and thing.status == "worn"):
                yield Pick(name, target="other" if kind is Give else "")


def _to_take(play: Play, who: int) -> Iterator[Pick]:
    yield from (Pick(item.name, "on the floor") for item in play.state.floor.values())
    for other, sheet in play.state.sheets.items():
        hurt = other != who and sheet.powers and (sheet.lost or sheet.conditions)  # quick to ask
        if hurt and play.state.perceives(who, other) and hands.is_fallen(sheet, play.rules):
            spoils = () if sheet.gone else hands.spoils(sheet, play.rules)
            yield from (Pick(f"{name} from {sheet.name}") for name, _ in spoils)
