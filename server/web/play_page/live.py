"""Keeps each play page's panel and each GMCP client's gauges up to date.

Whatever might change them marks the session. When the game is next idle its view is made again,
and only the parts that differ are sent: a frame with no news would give away a hidden NPC's go.
"""

import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

import evennia
from django.db import transaction
from django.db.models.signals import post_delete, post_save
from evennia.objects.models import ObjectDB
from evennia.server import signals
from evennia.utils import logger
from twisted.internet import reactor

from ....game import pauses
from ....game.board.plan import Plan
from ....game.core.event import Viewer
from ....game.core.secrecy import view_state
from ....game.core.state import Encounter
from ....game.rulesets import rules_of
from ....world import pacing
from ....world.access.callers import Caller
from ....world.encounters import audience
from ....world.models.realms import Member, Realm
from ....world.narration.fights.encounter import encounter_message
from ....world.output import receipts, sending
from ....world.output.messages import Message
from ....world.storage import boards, registry
from ....world.things import Session
from ... import gmcp
from ..live_map import plan_changes
from . import stream
from .updates import Moment, News, Panel

_reactor: Any = reactor
_SHOWN = frozenset({"db_location", "db_key", "db_lock_storage"})


@dataclass
class Watcher:
    """A play page or GMCP session, and what it was last sent."""

    session: Session
    shown: dict[str, Any] = field(default_factory=dict)  # of its gauges
    near: frozenset[int] = frozenset()  # the character, the room and what was in it
    plan: Plan | None = None  # of the room's map
    realm_id: int | None = None
    panel: Panel = field(default_factory=Panel)


_watchers: dict[int, Watcher] = {}
_stale: dict[int, Viewer | None] = {}  # by sessid, in the order marked; each if it is known
_refreshing = False


def at_server_start() -> None:
    """Connects to the signals after which a panel may have changed."""
    sending.draw_pages_with(stream.frames)
    sending.sent.connect(_sent)
    audience.told.connect(_told)
    boards.saved.connect(_map_saved)
    registry.changed.connect(_realm_changed)
    signals.SIGNAL_ACCOUNT_POST_LOGIN.connect(_switched)
    signals.SIGNAL_OBJECT_POST_PUPPET.connect(_switched)
    signals.SIGNAL_OBJECT_POST_UNPUPPET.connect(_switched)
    post_save.connect(_saved)
    post_delete.connect(_saved, Member)
    handler: Any = evennia.SESSION_HANDLER
    # Those who stayed through a reload are handed back just after this hook.
    _reactor.callLater(0, lambda: _mark(handler.values()))


def _mark(sessions: Iterable[Session]) -> None:
    for session in sessions:
        if sending.is_page(session) or gmcp.wanted(session):
            _mark_watcher(session)


def _mark_watcher(session: Session, viewer: Viewer | None = None) -> None:
    global _refreshing
    known = _watchers.get(session.sessid)
    if known is None or known.session is not session:
        _watchers[session.sessid] = Watcher(session)
    _stale[session.sessid] = viewer
    if not _refreshing:
        _refreshing = True
        pacing.later(_refresh)


def _sent(session: Session, messages: Sequence[Message], **_: Any) -> None:
    if not sending.is_page(session):
        if not gmcp.wanted(session):
            return
        gmcp.send_events(session, messages)
    _mark_watcher(session)


def _told(
    before: Encounter, after: Encounter, listeners: Sequence[tuple[Session, Viewer]], **_: Any
) -> None:
    running = before.schedule.running or after.schedule.running
    for session, viewer in listeners:
        by_gmcp = gmcp.wanted(session)
        if by_gmcp or sending.is_page(session):
            _mark_watcher(session, viewer)
        # In `+mode json` the encounter has gone out with the other messages.
        if running and by_gmcp and sending.mode_of(session) != "json":
            view = view_state(after, viewer)
            if view != view_state(before, viewer):
                terms = rules_of(after.scene).scheduler.terms
                gmcp.send_events(session, [encounter_message(view, terms)])


def _switched(sender: Any, session: Session = None, **_: Any) -> None:
    _mark(filter(None, [session]))
    if isinstance(sender, ObjectDB):
        _mark_near({sender.pk})


def _saved(instance: Any, update_fields: frozenset[str] | None = None, **_: Any) -> None:
    """Evennia has no signal for a move or a new name. Django's may come from any thread."""
    if not _watchers:
        return
    if isinstance(instance, ObjectDB) and (update_fields is None or update_fields & _SHOWN):
        moved: Any = instance
        _reactor.callFromThread(_mark_near, {moved.pk, moved.db_location_id})
    elif isinstance(instance, Realm | Member):
        transaction.on_commit(lambda: _reactor.callFromThread(_mark_near, None))


def _map_saved(room_id: int, **_: Any) -> None:
    """Building changes a map without telling the room."""
    if _watchers:
        _mark_near({room_id})


def _realm_changed(realm_id: int, **_: Any) -> None:
    """Whoever changes a setting is told by one session only, and an import tells nobody."""
    if _watchers:
        transaction.on_commit(lambda: _reactor.callFromThread(_mark_realm, realm_id))


def _mark_realm(realm_id: int) -> None:
    _mark([w.session for w in _watchers.values() if w.realm_id == realm_id])


def _mark_near(things: set[int] | None) -> None:
    watchers = list(_watchers.values())
    _mark(w.session for w in watchers if things is None or not w.near.isdisjoint(things))


class _Round:
    """The pages that are brought up to date while nothing else runs."""

    def __init__(self) -> None:
        self._moments: dict[int, Moment] = {}  # by room
        self._unsent: dict[int, tuple[News, list[Session]]] = {}  # by the identity of the news

    def update(self, watcher: Watcher, viewer: Viewer | None) -> None:
        session, moment = watcher.session, self._moment_for(watcher.session)
        if moment:
            watcher.near, watcher.realm_id = moment.tableau.near, moment.realm.id
        else:
            watcher.near = frozenset([session.puppet.id] if session.puppet else [])
        if (plan := moment and moment.plan) is not watcher.plan:
            plan_changes.send(session, watcher.plan, plan)
            watcher.plan = plan
        if news := watcher.panel.news(session, moment, viewer):
            self._unsent.setdefault(id(news), (news, []))[1].append(session)

    def _moment_for(self, session: Session) -> Moment | None:
        if (character := session.puppet) is None or (room := character.db_location_id) is None:
            return None
        if room not in self._moments:
            self._moments[room] = Moment(Caller.playing(character, session))
        return self._moments[room]

    def send(self) -> None:
        for news, sessions in self._unsent.values():
            try:
                sending.write(sessions, {"hsr_panel": ((news | receipts.stamp(),), {})})
            except Exception:
                logger.log_trace()
                for session in sessions:  # whose next panel is then sent whole
                    _watchers[session.sessid].panel = Panel()


def _refresh() -> None:
    global _refreshing
    while _stale:
        with pacing.unhurried(False):  # a panel is of one moment
            _refresh_some()
        pauses.point()
    _refreshing = False


def _refresh_some() -> None:
    """Does a slice of the work."""
    handler: Any = evennia.SESSION_HANDLER
    pages, until = _Round(), time.perf_counter() + pacing.SLICE
    while _stale:
        viewer = _stale.pop(sessid := next(iter(_stale)))
        watcher = _watchers[sessid]
        try:
            if handler.get(sessid) is not watcher.session or not watcher.session.logged_in:
                del _watchers[sessid]
            elif sending.is_page(watcher.session):
                pages.update(watcher, viewer)
            else:
                _update_gauges(watcher)
        except Exception:  # one broken character must not freeze everyone's panel
            logger.log_trace()
        if time.perf_counter() >= until:
            break
    pages.send()


def _update_gauges(watcher: Watcher) -> None:
    if character := watcher.session.puppet:
        watcher.near, now = frozenset({character.id}), gmcp.vitals(character)
        if now != watcher.shown:
            gmcp.send_object(watcher.session, "char_vitals", now)
            watcher.shown = now
