"""How things stand for one player: all that the play page shows beside its text."""

from functools import cache
from typing import Any

from msgspec.structs import asdict

from ....game.board.whereabouts import handiest_first
from ....game.core.intents import Attack
from ....game.core.play import Play
from ....game.core.ruleset.choices import Choice, choices_of, picks_for, prompt_lines
from ....game.core.ruleset.interfaces import RuleSet
from ....game.core.secrecy import sheet_object
from ....game.core.sheet import Sheet
from ....game.core.state import Encounter
from ....game.gear.listing import counted
from ....game.rulesets import RULE_SETS
from ....game.tactics.deciding import suggestion
from ....world.access.callers import Caller
from ....world.adventures import screens as adventure
from ....world.characters import lookup
from ....world.clock import moving
from ....world.narration.fights.encounter import incoming_words
from ....world.narration.fights.tactics import reason_object
from ....world.roster.using import needs_a_hero
from ....world.storage import adventures, registry
from ....world.storage.sheets import sheet_of
from ....world.things import Session, characters_of
from ..live_map import tokens
from . import refereeing
from .sights import Sight, sight_of, unseen
from .stamps import stamps

_ATTACK = Choice(Attack, blank="name")
_EVENNIA = ("look", "say", "pose", "help", "who", "page", "home", "quit")


def panel(session: Session) -> dict[str, Any]:
    """Makes a session's panel afresh, sharing nothing with any other."""
    character = session.puppet
    if character is None or character.location is None:
        return {"characters": [own.key for own in characters_of(session.account)]}
    caller = Caller.playing(character, session)
    sheet, rules = sheet_of(caller.realm, character.id), registry.rules_of(caller.realm)
    return made(caller, sight_of(caller), sheet_object(sheet, rules))


def made(caller: Caller, sight: Sight, own_sheet: dict[str, Any]) -> dict[str, Any]:
    """Built only from the two views, so it is the same before and after a hidden deed."""
    own, state, up = caller.character.id, sight.state, sight.up
    return of_the_table(caller, sight) | {
        "sheet": own_sheet | {"id": own},
        "needs_a_hero": needs_a_hero(caller, own),
        "people": list(sight.people.values()),
        "actor": _actor(caller, registry.rules_of(caller.realm), sight),
        "map": tokens.on_the_map(caller, acting(caller), up, sight.here) if state.board else None,
    }


def of_the_table(caller: Caller, sight: Sight) -> dict[str, Any]:
    """Gives the parts of a panel that are not about the caller's own character."""
    realm, rules = caller.realm, registry.rules_of(caller.realm)
    state, view, here = sight.state, sight.view, sight.here
    room: Any = caller.room
    return {
        "realm": {"id": realm.key, "title": realm.title, "rules": rules.name},
        "between_realms": realm.key == registry.DEFAULT_REALM,
        "room": room.key,
        "exits": sight.exits,
        "floor": counted(item.name for item in state.floor.values()),
        "referee": caller.referee,
        "encounter": sight.encounter,
        "deadline": caller.table.deadline if view.timed else None,
        "incoming": incoming_words(view.incoming) if view.incoming else None,
        "clock": str(moving.now_in(realm)),
        "checks": refereeing.checks(caller, rules, here) if caller.referee else None,
        "may_undo": caller.referee and refereeing.may_undo(caller),
        "may_redo": caller.referee and refereeing.may_redo(caller),
        "may_start": caller.referee and _may_start(caller, rules, here),
        "solo": realm.solo and caller.referee,
        "adventure": adventure.panel(caller) if realm.is_adventure else None,
        "prepared": [each.name for each in adventures.summaries(realm)] if caller.referee else None,
        "rule_sets": [{"name": name, "title": each.title} for name, each in RULE_SETS.items()],
        "stamps": stamps(caller, view),
        "commands": _commands(caller.referee),
    }


def _may_start(caller: Caller, rules: RuleSet, here: dict[int, Sheet]) -> bool:
    """Whether a bare `+enc/start` would find two who can fight."""
    if caller.table.schedule.running:
        return False
    ready = [who for who in lookup.everyone_ready(caller) if who in here]
    standing = [who for who in ready if rules.sheets.standing(here[who])]
    return len(standing) > 1 and (caller.character.id in standing or not caller.realm.solo)


def acting(caller: Caller) -> int:
    """Whom the buttons are for: one they play who is asked or is up, or else the viewer."""
    return _asked(caller) or _driven(caller) or caller.character.id


def _asked(caller: Caller) -> int | None:
    kept = (who for who in caller.table.schedule.asked if who in caller.viewer.plays)
    return lookup.asked(caller) or next(kept, None)


def _driven(caller: Caller) -> int | None:
    """Whoever is up, if the caller plays them."""
    schedule = caller.table.schedule
    if schedule.up is None or schedule.incoming:
        return None
    for_referee = caller.referee and sheet_of(caller.realm, schedule.up).npc
    return schedule.up if for_referee or schedule.up in caller.viewer.plays else None


def _actor(caller: Caller, rules: RuleSet, sight: Sight) -> dict[str, Any]:
    state, here, handles = sight.state, sight.here, sight.handles
    own, incoming = caller.character.id, state.schedule.incoming
    who, asked, driving = acting(caller), _asked(caller), _driven(caller)
    sheet, running = sheet_of(caller.realm, who), state.schedule.running
    foes = state.foes(who) if state.fighting(who) else []
    fighters = state.schedule.combatants
    others = [other for other in here if other in fighters] if running else here
    targets = [other for other in dict.fromkeys([*foes, *others]) if other in here and other != who]
    patients = [who, *(other for other in targets if other not in foes), *foes]
    play = Play(state if running else caller.table.state([who, *here]), rules, caller.table.dice())
    choices = choices_of(play, who) if running else rules.gear.offers(play, who)
    missed = [t for t in targets if unseen(caller, state, t)] if state.unseen else []
    standing = {t: handles[t] for t in (*(t for t in targets if t in sight.standing), *missed)}
    handiest = handiest_first(state, who, list(standing)) if state.board else standing
    plain = who == own or (caller.referee and not (asked or state.fighting(own)))
    wanted = rules.reactions.choices(play, who, incoming.attack) if incoming and asked else ()
    return {
        "name": sheet.name,
        "up": bool(driving),
        "prefix": "" if plain else f"+as {handles.get(who, sheet.name)}=",
        "attacks": rules.sheets.whole_attacks(sheet),
        "targets": [*standing.values(), *unbroken(state)],
        "foes": [standing[other] for other in handiest if other in foes],
        "patients": [handles[p] for p in patients if p in here],
        "may_abort": any(kind.COMMAND == "+abort" for kind in rules.scheduler.moves),
        "choices": list(prompt_lines(choices)) if driving else [],
        "offers": [_button(play, who, choice) for choice in choices if choice not in wanted],
        "answers": [_button(play, who, choice) for choice in choices if choice in wanted],
        "suggestion": reason_object(suggestion(play)) if driving and caller.referee else None,
        "maneuvers": _picks(play, who, _ATTACK) if driving or not running else [],
    }


def unbroken(state: Encounter) -> list[str]:
    """Names the scenery that may be attacked."""
    return [name for name, thing in state.scenery.items() if not thing.broken]


def _button(play: Play, who: int, choice: Choice) -> dict[str, Any]:
    picks = [] if choice.kind is Attack else _picks(play, who, choice)
    return {
        "command": choice.command,
        "label": choice.label,
        "blank": choice.blank,
        "usual": choice.prompted,
        "aside": choice.aside,
        "picks": picks,
    }


def _picks(play: Play, who: int, choice: Choice) -> list[dict[str, Any]]:
    return [
        asdict(pick) | {"command": pick.command(choice)} for pick in picks_for(play, who, choice)
    ]


@cache
def _commands(referee: bool) -> list[str]:
    """For completion."""
    from ....commands.cmdset import families  # Django checks the URLs before Evennia has commands

    ours = (
        f"{key}/{name}".rstrip("/")
        for key, family in families().items()
        for name, switch in family.switches_by_name.items()
        if referee or not switch.referee
    )
    return sorted({*ours, *_EVENNIA})
