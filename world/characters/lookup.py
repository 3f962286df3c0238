"""Turns typed names into character ids. Only those whom the caller can see are ever candidates."""

import re
from collections import Counter
from collections.abc import Callable

from ...game import limits
from ...game.core.secrecy import sees
from ...game.core.sheet import Sheet
from ...game.refusal import Refusal
from ...game.text import names, parsing
from ..access import perceiving, whereabouts
from ..access.callers import Caller
from ..storage import registry
from ..storage.sheets import sheet_of, sheets_in
from ..storage.tables import seat_of
from ..things import room_of, thing

_AND = re.compile("(?:^| )and ", re.I)


def at_table(caller: Caller) -> dict[int, Sheet]:
    """The sheets of those in the room or its encounter whom the caller knows of, oldest first.

    Someone unseen is known only by being in the fight.
    """
    table, realm, viewer = caller.table, caller.realm, caller.viewer
    found = {p.id: sheet_of(realm, p.id) for p in table.people()}
    onlookers = found.keys() - table.schedule.combatants.keys()
    unseen = perceiving.unperceived(realm, onlookers, viewer) if onlookers else ()
    return {w: sheet for w, sheet in found.items() if sees(sheet, w, viewer) and w not in unseen}


def _in_realm(caller: Caller) -> dict[int, Sheet]:
    """A referee can name anyone with a sheet here; a player, those whose sheet they may read."""
    viewer, realm = caller.viewer, caller.realm
    # A newcomer's sheet is not stored until something is set on it.
    blank = {s.puppet.id: sheet_of(realm, s.puppet.id) for s in whereabouts.sessions_in(realm)}
    return {
        who: sheet
        for who, sheet in (blank | sheets_in(realm)).items()
        if sees(sheet, who, viewer) and (viewer.knows(who) or sheet.public)
    }


def several(
    caller: Caller,
    text: str,
    *,
    afar: bool = False,
    me: int | None = None,
    starred: Callable[[int], bool] = lambda who: True,
    away: bool = False,
) -> tuple[int, ...]:
    """Finds the characters that a list such as `Ada, thug*` names, in the order named.

    With `afar`, a name that nobody here has is looked for in the whole realm. `starred` narrows
    what a `*` stands for to those the command makes sense for. With `away`, a referee may
    also give the whole name of a player's character who logged out in this room.
    """
    words = parsing.items(text)
    if not words:
        raise Refusal("usage", "A name is missing. Type look to see who is here.")
    limits.at_most(len(words), limits.COMBATANTS, "names in a list")
    here, found = at_table(caller), []
    words = [name for word in words for name in _joined_by_and(word, here)]
    for word in words:
        if names.fold(word) in ("me", "self") and (me or caller.character):
            found.append(me or caller.character.id)
            continue
        if away and caller.referee and (sleeper := _logged_out_here(caller, word, here)):
            found.append(sleeper)
            continue
        among = {w: s for w, s in here.items() if starred(w)} if word.endswith("*") else here
        try:
            found += _match(word, among)
        except Refusal as refusal:
            if not afar or refusal.code != "unknown":
                raise
            found += _match(word, _in_realm(caller) | here)
    limits.at_most(len(found), limits.COMBATANTS, "names in a list")
    return tuple(found)


def _logged_out_here(caller: Caller, word: str, here: dict[int, Sheet]) -> int | None:
    name = names.fold(word)
    if word.endswith("*") or any(names.fold(sheet.name) == name for sheet in here.values()):
        return None
    namesakes = whereabouts.logged_out(caller.realm, word)
    return next((each.id for each in namesakes if room_of(each) == caller.room), None)


def _joined_by_and(word: str, here: dict[int, Sheet]) -> list[str]:
    """`Ada and Bo` is two names, unless someone is called so."""
    parts = _AND.split(word)
    whole = len(parts) == 1 or names.matches(word, (sheet.name for sheet in here.values()))
    return [word] if whole else list(filter(None, parts))


def _match(word: str, among: dict[int, Sheet]) -> list[int]:
    return names.find_all(word, among, "character here", lambda who: among[who].name)


def handle(who: int, among: dict[int, Sheet]) -> str:
    """What to type to name this character: the name, or `Ada-2` where two share it."""
    name = among[who].name
    namesakes = names.matches(name, among, lambda other: among[other].name)
    return f"{name}-{namesakes.index(who) + 1}" if len(namesakes) > 1 else name


def is_here(caller: Caller, text: str) -> bool:
    """Whether the text names anyone at the table whom the caller can see."""
    return bool(names.matches(text, (sheet.name for sheet in at_table(caller).values())))


def distinct(caller: Caller, text: str) -> tuple[int, ...]:
    """Finds the named characters anywhere in the realm, each once, for a change to sheets."""
    return tuple(dict.fromkeys(several(caller, text, afar=True)))


def one(caller: Caller, text: str, *, afar: bool = False) -> int:
    """Finds the id of the one character that the text names, or refuses."""
    found = list(several(caller, text, afar=afar))
    if len(found) > 1:
        fits = names.some_of([sheet_of(caller.realm, who).name for who in found])
        raise Refusal("ambiguous", f"That names {fits}. Name only one.")
    return found[0]


def actor(caller: Caller) -> int:
    """Who a fighting command is for: the caller, or for a referee the NPC that is up."""
    schedule, own = caller.table.schedule, caller.character.id
    if not caller.referee or not schedule.running or own in schedule.combatants:
        return own
    if schedule.up is None:
        raise Refusal("not_your_go", "Nobody is up. Type +enc/next to go on.")
    sheet = sheet_of(caller.realm, schedule.up)
    if not (sheet.npc or schedule.paused):
        raise Refusal(
            "not_your_go",
            f"{sheet.name} is up, not an NPC. Wait, or type +enc/next, or +as <name>=<command>.",
        )
    return schedule.up


def asked(caller: Caller) -> int | None:
    """Whom the caller answers an attack for: their character, or for a referee the next NPC."""
    waiting = caller.table.schedule.asked
    if caller.character.id in waiting:
        return caller.character.id
    npcs = (who for who in waiting if caller.referee and sheet_of(caller.realm, who).npc)
    return next(npcs, None)


def answerer(caller: Caller) -> int:
    """Who a command that can answer an attack is for: whoever is `asked`, or else the `actor`."""
    return asked(caller) or actor(caller)


def played_now(caller: Caller) -> int:
    """Who the caller plays now: as `actor` while an NPC is up, or else their own character."""
    up = caller.table.schedule.up
    npc_is_up = up is not None and sheet_of(caller.realm, up).npc
    return actor(caller) if npc_is_up else caller.character.id


def natural_actor(caller: Caller) -> int:
    """Who a question is about: as `actor`, but where that would refuse, whoever is up."""
    try:
        return actor(caller)
    except Refusal:
        return caller.table.schedule.up or caller.character.id


def targets(caller: Caller, attacker: int, text: str) -> tuple[int, ...]:
    """Finds an attack's targets.

    Here `thug*` leaves out the attacker, and those who are seen to be down or not in the fight.
    """
    schedule, rules = caller.table.schedule, registry.rules_of(caller.realm)

    def fair_game(who: int) -> bool:
        in_reach = who in schedule.combatants or not schedule.running
        standing = rules.sheets.standing(sheet_of(caller.realm, who))
        unseen = not standing and perceiving.lost_in_a_fight(caller.realm, who, caller.viewer)
        return in_reach and who != attacker and (standing or unseen)

    return several(caller, text, me=attacker, starred=fair_game)


def readable(caller: Caller, characters: tuple[int, ...]) -> tuple[int, ...]:
    """Those of the characters whose sheets the caller may read."""
    realm, viewer = caller.realm, caller.viewer
    return tuple(w for w in characters if perceiving.may_read(realm, sheet_of(realm, w), w, viewer))


def everyone_ready(caller: Caller) -> tuple[int, ...]:
    """Who a bare `+enc/start` takes in: all who are here and in no fight.

    Referees are left out while other players are present.
    """
    here = {who: sheet for who, sheet in at_table(caller).items() if not seat_of(who)}
    accounts = {who: person.account for who in here if (person := thing(who))}
    referees = {who for who in here if registry.is_referee(accounts[who], caller.realm)}
    others = any(not sheet.npc and who not in referees for who, sheet in here.items())
    return tuple(who for who in here if not (others and who in referees))


def handles(among: dict[int, Sheet]) -> dict[int, str]:
    """Gives the `handle` of each, which is quick where names differ."""
    counts = Counter(names.fold(sheet.name) for sheet in among.values())
    return {
        who: sheet.name if counts[names.fold(sheet.name)] == 1 else handle(who, among)
        for who, sheet in among.items()
    }
