"""Players' connections to the standalone game's portal."""

import socket
from typing import Any

from django.conf import settings
from evennia.server.portal.telnet import TelnetProtocol
from evennia.server.portal.webclient import WebSocketClient
from twisted.internet import reactor

_MOST_EARLY = 20  # lines kept for a connection that is still queueing
_RETRY = 0.05  # seconds


def tune(transport: Any) -> None:
    """Send at once, and hang up on a client that has stopped taking its output.

    The portal would otherwise keep that output, and the character would seem to be present.
    """
    transport.setTcpNoDelay(True)
    if hasattr(socket, "TCP_USER_TIMEOUT"):  # Linux
        tcp = getattr(transport, "transport", transport)  # Beneath TLS
        patience = int(settings.HSR_STALLED_CLIENT_SECONDS * 1000)
        tcp.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, patience)


class Telnet(TelnetProtocol):
    sessionhandler: Any
    transport: Any

    def connectionMade(self) -> None:
        self._early: list[dict[str, Any]] = []
        tune(self.transport)
        super().connectionMade()

    def dataReceived(self, data: bytes) -> None:
        """Evennia 5 tells the server of a new window size before it has read it."""
        flags: Any = self.protocol_flags
        width = flags["SCREENWIDTH"][0] if "SCREENWIDTH" in flags else None
        super().dataReceived(data)
        if width is not None and flags["SCREENWIDTH"][0] != width:
            self.sessionhandler.sync(self)

    def data_in(self, **kwargs: Any) -> None:
        """Evennia drops what a client sends while it queues to connect, such as its login."""
        if getattr(self, "server_connected", False) and not self._early:
            super().data_in(**kwargs)
        elif len(self._early) < _MOST_EARLY:
            self._early.append(kwargs)
            if len(self._early) == 1:
                self._pass_on()

    def _pass_on(self) -> None:
        if getattr(self, "server_connected", False):
            early, self._early = self._early, []
            for kwargs in early:
                super().data_in(**kwargs)
        elif self.transport.connected:
            clock: Any = reactor
            clock.callLater(_RETRY, self._pass_on)

    def applicationDataReceived(self, data: bytes) -> None:
        super().applicationDataReceived(data)
        if settings.MAX_CHAR_LIMIT > 0:
            # Evennia measures a line when it ends. Keep just enough for it to be refused then.
            self.line_buffer = self.line_buffer[: settings.MAX_CHAR_LIMIT + 1]


class WebSocket(WebSocketClient):
    def onOpen(self) -> None:
        tune(self.transport)
        super().onOpen()
