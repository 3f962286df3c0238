"""A session whose input can wait its turn."""

from collections import deque
from collections.abc import Callable
from typing import Any

from django.db import DatabaseError
from evennia.commands.cmdhandler import CMD_LOGINSTART
from evennia.utils import logger

from ..session import GuardedSession

MAX_HELD_LINES = 200


class Session(GuardedSession):
    """Clients send `connect` and the next command together, and mean them in that order."""

    logged_in: Any
    cmd_total: Any

    def __init__(self) -> None:
        super().__init__()
        self._holding = False
        self._held: deque[dict[str, Any]] = deque()
        self._afterwards: Callable[[], None] | None = None

    @property
    def holds_lines(self) -> bool:
        return any("text" in each or "pasted_lines" in each for each in self._held)

    def after_held_lines(self, call: Callable[[], None]) -> None:
        """Sets what to call once all that is held has been passed on."""
        self._afterwards = call

    def hold_input(self) -> None:
        self._holding = True

    def release_input(self) -> None:
        self._holding = False
        while self._held and not self._holding and self.is_open():
            super().data_in(**self._held.popleft())
        if (call := self._afterwards) and not self._holding and self.is_open():
            self._afterwards = None
            call()

    def at_disconnect(self, reason: Any = None) -> None:
        """Evennia would leave the connection open, and its character half gone."""
        try:
            super().at_disconnect(reason)
        except DatabaseError as error:
            logger.log_err(f"A disconnection could not be saved: {error}")
            self.logged_in = False

    def is_open(self) -> bool:
        handler: Any = self.sessionhandler
        return handler.get(self.sessid) is self

    def data_in(self, **kwargs: Any) -> None:
        if typed := kwargs.get("text"):
            # Evennia types this for the player after a delay, by when a quick client is logging
            # in, or has a question to answer. So it is typed here, before the first line.
            if not (self.cmd_total or self.logged_in):
                super().data_in(text=[[CMD_LOGINSTART], {}])
            if typed[0] == [CMD_LOGINSTART]:
                return
        if not self._holding:
            super().data_in(**kwargs)
        elif len(self._held) < MAX_HELD_LINES:
            self._held.append(kwargs)
        else:
            self.msg("Your password is still being checked. Type that again in a moment.")
