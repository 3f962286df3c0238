"""The portal's end of the link in the contrib's game."""

from evennia.server.portal.amp_server import AMPServerProtocol
from twisted.protocols.amp import AMP


class PortalEnd(AMPServerProtocol):
    """Evennia's own hangs up on a message that is split at some bytes, which ends a busy run."""

    def dataReceived(self, data: bytes) -> None:
        AMP.dataReceived(self, data)
