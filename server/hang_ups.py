"""Lets the lines that a player has typed run, though they hang up before their turn comes."""

import time
from functools import partial
from typing import Any

from evennia.server.sessionhandler import ServerSessionHandler


class Sessions(ServerSessionHandler):
    def portal_disconnect(self, session: Any) -> None:
        """Takes its place behind the session's lines, as if it were the last of them."""
        from ..world import pacing  # Evennia makes this handler before our models can be loaded
        from ..world.output import receipts

        turn: pacing.Turn = ("session", session.sessid)
        disconnect = partial(super().portal_disconnect, session)

        def in_turn() -> None:
            pacing.take(turn)
            if self.get(session.sessid) is session:
                disconnect()

        logging_in = getattr(session, "holds_lines", False)
        if not (logging_in or pacing.is_taken(turn)):
            disconnect()
            return
        if receipts.received_until(session) is None:  # so that their recap has what those do
            receipts.note(session, time.time())
        if logging_in:
            session.after_held_lines(partial(self.portal_disconnect, session))
        else:
            pacing.start(in_turn)
