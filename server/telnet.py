"""The standalone game's telnet connections."""

from evennia.server.portal.telnet import TelnetProtocol


class Telnet(TelnetProtocol):
    def connectionMade(self) -> None:
        self.transport.setTcpNoDelay(True)  # type: ignore
        super().connectionMade()
