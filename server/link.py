"""The AMP link between Evennia's portal and its server."""

from evennia.server.portal.amp_server import AMPServerProtocol


class PortalEnd(AMPServerProtocol):
    def connectionMade(self) -> None:
        self.transport.setTcpNoDelay(True)  # type: ignore
        super().connectionMade()
