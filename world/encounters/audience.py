"""Sends committed events to everyone at a table, filtered for what each may know."""

from collections.abc import Iterable, Sequence

import evennia
from django.dispatch import Signal

from ...game import pauses
from ...game.core.event import Event, Viewer
from ...game.core.play import Play
from ...game.core.ruleset.interfaces import Terms
from ...game.core.schedule_events import GoEnded
from ...game.core.secrecy import view_state
from ...game.core.state import Encounter
from ...game.rulesets import rules_of
from ...game.tactics.briefing import NO_DICE
from ...game.tactics.deciding import suggestion
from .. import pacing
from ..access import realm_entry
from ..access.callers import Caller, viewer_of
from ..narration import Reader, narrate
from ..narration.fights.encounter import encounter_message
from ..narration.fights.tactics import with_suggestion
from ..output import sending
from ..output.messages import Message
from ..storage.sheets import keepers
from ..storage.tables import Table
from ..things import Account, Session, Thing, thing

# Sent after each commit with `table`, `before`, `after` (Encounters), `events` (unfiltered) and
# `listeners` (pairs of a session at the table and its Viewer).
told = Signal()
# Sent inside each command's transaction, for what must be stored with it, such as a notice. It has
# `table` (as it was), `before`, `after`, `steps`, `caller` and `encounter_id` (if it changed one).
saving = Signal()


def listeners(table: Table, others: Iterable[Thing] = ()) -> list[tuple[Session, Viewer]]:
    """The session and Viewer of everyone at the table, of its NPCs' keepers, and of `others`."""
    realm, people = table.realm, {each.id: each for each in (*table.people(), *others)}.values()
    sessions = [s for person in people if person.db_sessid for s in person.sessions.all()]
    if lent := keepers(realm.id):
        for keeper in {lent[person.id] for person in people if person.id in lent}:
            sessions += (s for s in evennia.SESSION_HANDLER.values() if s.uid == keeper)
    # By id: Evennia takes two sessions from one address to be equal.
    distinct = {session.sessid: session for session in sessions}.values()
    let_in = (s for s in distinct if may_follow(table, s.account, s.puppet))
    return [(s, viewer_of(realm, s.account, s.puppet)) for s in let_in]


def hearers(table: Table, after: Encounter, caller: Caller | None) -> list[tuple[Session, Viewer]]:
    """The listeners who are told of a command."""
    while caller and caller.driver:
        caller = caller.driver
    # Whoever has just left, or had their sheet changed from afar, hears of it too.
    seated = table.schedule.combatants
    others = [*(thing(w) for w in after.sheets if w not in seated), caller and caller.character]
    return listeners(table, filter(None, others))


def may_follow(table: Table, account: Account | None, character: Thing | None) -> bool:
    """Says whether a player may hear of a table. An undo can seat one who has been put out."""
    present = character is not None and character.db_location_id == table.room_id
    return present or realm_entry.objection(account, table.realm) is None


def _reads_words_only(session: Session) -> bool:
    """Whether a session has no use for JSON, by its mode, GMCP or the play page, nor for sums."""
    if session.protocol_flags.get("OOB") or sending.is_page(session) or not session.uid:
        return False
    return sending.chosen_mode(session.uid) != "json" and not sending.wants_sums(session.uid)


def _narrations(
    events: Sequence[Event], viewers: set[Viewer], terms: Terms, words_only: bool
) -> dict[Viewer, list[Message]]:
    """Narrates to each viewer. Onlookers, who play nobody that is named, share one narration."""
    parts = {viewer: viewer for viewer in viewers}
    if len(viewers) > 2:  # fewer seldom both look on
        named = set[int]().union(*(event.named() for event in events))
        parts = {viewer: Viewer(viewer.plays & named, viewer.referee) for viewer in viewers}
    readers = (Reader(p, terms, prompting=True, words_only=words_only) for p in set(parts.values()))
    made = {reader.viewer: narrate(events, reader) for reader in readers}
    return {viewer: made[part] for viewer, part in parts.items()}


def _suggest(narrated: dict[Viewer, list[Message]], after: Encounter) -> None:
    """Adds a suggestion to each referee's prompt for the NPC who is up. It is never stored."""
    if (up := after.schedule.up) is None or not after.sheets[up].npc:
        return
    prompts = [
        (viewer, at)
        for viewer, messages in narrated.items()
        if viewer.referee
        for at in [at for at, message in enumerate(messages) if message.type == "up"][-1:]
        if messages[at].fields.get("who") == after.sheets[up].name
    ]
    if prompts and (reason := suggestion(Play(after, rules_of(after.scene), NO_DICE))):
        for viewer, at in prompts:
            narrated[viewer] = messages = list(narrated[viewer])  # which others may share
            messages[at] = with_suggestion(messages[at], reason)


def tell(
    table: Table,
    before: Encounter,
    after: Encounter,
    events: Sequence[Event],
    caller: Caller | None = None,
) -> None:
    """Narrates committed events to each listener, then sends the `told` signal."""
    hearing = hearers(table, after, caller)
    terms = rules_of(after.scene).scheduler.terms
    audible = [e for e in events if isinstance(e, GoEnded) or e.audience() != "nobody"]
    words_only = all(_reads_words_only(session) for session, _viewer in hearing)
    with pacing.unhurried():
        narrated = _narrations(audible, {viewer for _, viewer in hearing}, terms, words_only)
        _suggest(narrated, after)
        running = before.schedule.running or after.schedule.running
        alike: dict[int, tuple[list[Session], list[Message]]] = {}  # by the narration's identity
        for session, viewer in hearing:
            messages = narrated[viewer]
            if running and sending.mode_of(session) == "json":
                pauses.point()
                view = view_state(after, viewer)
                if view != view_state(before, viewer):
                    messages = [*messages, encounter_message(view, terms)]
            if messages:
                alike.setdefault(id(messages), ([], messages))[0].append(session)
        for sessions, messages in alike.values():
            sending.send_all(sessions, messages)
    told.send(None, table=table, before=before, after=after, events=events, listeners=hearing)
