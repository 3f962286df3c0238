"""What the play page sends. Evennia takes each function here as an input."""

from collections import deque
from typing import Any

from ....game.refusal import Refusal
from ....world.output import receipts, sending
from ....world.output.messages import error
from ....world.things import Session

_REMEMBERED = 100  # lines
_PREVIEWED = 400  # characters


def hsr_line(
    session: Session, line: Any = "", *_: Any, id: Any = "", drawn_for: Any = None, **__: Any
) -> None:
    """Acknowledges a line, and runs it unless it has come before or its button is stale."""
    from ....world import pacing  # the portal loads this module too, and needs no rules
    from ...gmcp import send_object
    from . import stamps

    line, id = str(line), str(id)[:64]
    send_object(session, "hsr_taken", {"id": id})
    taken = session.ndb.hsr_lines = session.ndb.hsr_lines or deque(maxlen=_REMEMBERED)
    if id and id in taken:
        return
    taken.append(id)

    def in_turn() -> None:
        pacing.take(("session", session.sessid))
        if session.sessionhandler.get(session.sessid) is not session:
            return
        try:
            if drawn_for and isinstance(drawn_for, dict):
                if room := session.puppet and session.puppet.location:
                    pacing.take(("table", room.id))
                stamps.require_current(session, line, drawn_for)
        except Refusal as refusal:
            sending.send(session, [error(refusal)])
        else:
            session.data_in(text=[[line], {}])

    pacing.start(in_turn)


def hsr_preview(
    session: Session, kind: Any = "", text: Any = "", *_: Any, id: Any = 0, **__: Any
) -> None:
    """Answers what a line would do on the map. It changes nothing, and nobody else hears of it."""
    from ....world.access.callers import Caller
    from ...gmcp import send_object
    from ..live_map import previews

    if (character := session.puppet) and character.location and isinstance(id, int):
        caller = Caller.playing(character, session)
        answer = previews.preview(caller, str(kind), str(text)[:_PREVIEWED])
        send_object(session, "hsr_preview", answer | {"id": id})


def hsr_unread(session: Session, *shown: Any, **_: Any) -> None:
    """Answers what is unread, unless that is what the page's header has `shown`."""
    from ....world.notices import unread
    from ...gmcp import send_object

    found = unread.of(session.account) if session.account else []
    if tuple(map(str, found)) != shown:
        links = [{"text": str(each), "href": f"/hsr/{each.source.page}"} for each in found]
        send_object(session, "hsr_unread", {"links": links})


def hsr_received(session: Session, clock: Any = None, *_: Any, **__: Any) -> None:
    """Notes that the page has shown all that was sent up to `clock`."""
    if isinstance(clock, int | float):
        receipts.note(session, clock)
