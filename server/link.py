"""Both ends of the AMP link between Evennia's portal and its server."""

import time
import zlib
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from typing import Any

import evennia
from django.conf import settings
from evennia.server.amp_client import AMPClientFactory, AMPServerClientProtocol
from evennia.server.portal.amp import (
    PSYNC,
    AdminPortal2Server,
    AMPMultiConnectionProtocol,
    Compressed,
    MsgPortal2Server,
    MsgServer2Portal,
    dumps,
    loads,
)
from evennia.server.portal.amp_server import AMPServerProtocol
from evennia.utils import logger
from twisted.internet.error import ConnectionClosed
from twisted.protocols.amp import AMP, COMMAND, AmpBox

from . import restarts
from .database.shared_sync import SharedSync

_SHORT = 4_000  # bytes
_ONE_PIECE = {COMMAND, b"packed_data"}  # a short message that wants no answer, so no Deferred
_TAKES_SHARED = "hsr_takes_shared_output"
NOT_RUN = "The game is restarting, and missed that. Type it again in a moment."
NOT_SURE = "The game's disk has failed, so that may not be saved. Type +recap, and tell an admin."
CUT_SHORT = "The game is restarting, and did not finish all that you typed. Try again in a moment."
_LONGEST_HOLD = 0.02  # seconds for which a reply waits for other commands to share its sync


class Stored(Compressed):
    """Still zlib's format. Setting up to really compress costs more than a short text saves."""

    def toString(self, inObject: bytes) -> bytes:
        if len(inObject) > _SHORT:
            return super().toString(inObject)
        packer = zlib.compressobj(0, zlib.DEFLATED, 9, 1)
        return packer.compress(inObject) + packer.flush()


_STORED: Any = Stored()


class _OnePiece(AmpBox):
    """A short message. Its two values need none of the checks with which AMP writes any box."""

    # AmpBox's own looks for keys to encode.
    __init__ = dict.__init__  # pyright: ignore[reportAssignmentType]

    def serialize(self) -> bytes:
        """AMP puts two bytes of length before each key and value, and ends with an empty key."""
        name, data = self.values()  # which fails if anything has been added
        sized = (len(name).to_bytes(2), name, len(data).to_bytes(2), data)
        return b"\0\x08_command%b%b\0\x0bpacked_data%b%b\0\0" % sized


def _message(kind: Any, sessid: int | list[int], contents: dict[str, Any]) -> AmpBox:
    """Makes one of Evennia's messages, without asking for the empty answer that nothing reads."""
    if len(data := dumps((sessid, contents))) <= _SHORT:
        return _OnePiece({COMMAND: kind.commandName, b"packed_data": _STORED.toString(data)})
    box = AmpBox({COMMAND: kind.commandName})
    _STORED.toBox(b"packed_data", box, {"packed_data": data}, None)  # in several values
    return box


class Output(MsgServer2Portal):
    """What the server sends to a session."""

    commandName = MsgServer2Portal.commandName
    arguments = [(b"packed_data", _STORED)]
    requiresAnswer = False


class SharedOutput(Output):
    """What the server sends to several sessions alike."""

    commandName = b"HsrSharedOutput"


def _plain_line(sessid: int, text: str) -> AmpBox:
    return _message(Output, sessid, {"text": [[text], {}]})


class LinkEnd(AMPMultiConnectionProtocol):
    transport: Any
    factory: Any
    speaks_amp = False

    def connectionMade(self) -> None:
        # Nagle's algorithm would hold every reply for 40 ms.
        self.transport.setTcpNoDelay(True)
        super().connectionMade()

    def dataReceived(self, data: bytes) -> None:
        """Evennia asks of each read whether it starts like AMP; only the first has to."""
        self.speaks_amp = self.speaks_amp or data.startswith(b"\0")
        if self.speaks_amp:
            AMP.dataReceived(self, data)
        else:
            super().dataReceived(data)

    def send(self, box: AmpBox) -> None:
        """Sends a message that needs no answer, unless the link has just broken."""
        if self.transport is not None:
            self.sendBox(box)

    def errback(self, err: Any, info: str) -> None:
        """A message in flight when the other end stops is no fault of ours to log."""
        if not err.check(ConnectionClosed):
            super().errback(err, info)


class PortalEnd(LinkEnd, AMPServerProtocol):
    def start_server(self, server_twistd_cmd: list[str]) -> None:
        """Evennia would start it as the old one hangs up, while that still has its ports."""
        start = partial(super().start_server, server_twistd_cmd)
        restarts.replace_server(self.factory.portal.server_process_id, start)

    def send_AdminPortal2Server(self, session: Any, operation: str = "", **kwargs: Any) -> Any:
        """Tells a new server that it may share output. An earlier release's would hang up on it."""
        if operation == PSYNC:
            kwargs[_TAKES_SHARED] = True
        return super().send_AdminPortal2Server(session, operation, **kwargs)

    @SharedOutput.responder
    def pass_to_each(self, packed_data: bytes) -> dict[str, Any]:
        handler: Any = evennia.PORTAL_SESSION_HANDLER
        try:
            sessids, output = loads(packed_data)
            for session in map(handler.get, sessids):
                if session:
                    handler.data_out(session, **output)
        except Exception:  # AMP would drop the link
            logger.log_trace()
        return {}

    def send_MsgPortal2Server(self, session: Any, **kwargs: Any) -> Any:
        """With no server there, Evennia drops a player's line without a word."""
        typed = kwargs.get("text") or kwargs.get("pasted_lines") or kwargs.get("hsr_line")
        if server := self.factory.server_connection:
            return server.send(_message(MsgPortal2Server, session.sessid, kwargs))
        if not typed:
            return super().send_MsgPortal2Server(session, **kwargs)
        answer = partial(session.sessionhandler.data_out, session)  # a websocket's own does nothing
        if "hsr_line" in kwargs:  # the play page puts the line back in its input
            answer(hsr_missed=[[{"id": typed[1].get("id")}], {}])
        if "".join(map(str, typed[0])).strip() not in ("", "idle", settings.IDLE_COMMAND):
            answer(text=[[NOT_RUN], {}])
        return None


class ServerEnd(LinkEnd, AMPServerClientProtocol):
    """Lines that arrive together share a sync of the database, and their replies wait for it."""

    _sharing: SharedSync | None = None
    _held: list[tuple[AmpBox, Sequence[int]]]  # each with the sessions that it is output for
    _held_since = 0.0
    portal_takes_shared_output = False
    server_receive_msgportal2server: Any
    server_receive_adminportal2server: Any

    @AdminPortal2Server.responder
    def take_admin_message(self, packed_data: bytes) -> Any:
        if not self.portal_takes_shared_output:
            self.portal_takes_shared_output = _TAKES_SHARED in loads(packed_data)[1]
        return self.server_receive_adminportal2server(packed_data)

    def send_MsgServer2Portal(self, session: Any, **kwargs: Any) -> Any:
        self._send_output(_message(Output, session.sessid, kwargs), (session.sessid,))

    def send_shared(self, sessids: list[int], output: dict[str, Any]) -> None:
        self._send_output(_message(SharedOutput, sessids, output), sessids)

    def _send_output(self, box: AmpBox, sessids: Sequence[int]) -> None:
        if self._sharing:
            self._held.append((box, sessids))
        else:
            self.send(box)

    def sendBox(self, box: AmpBox) -> None:
        if self._sharing:
            self._held.append((box, ()))
        else:
            super().sendBox(box)

    def dataReceived(self, data: bytes) -> None:
        if data.count(MsgPortal2Server.commandName) > 1:
            with self.sharing_a_sync():
                super().dataReceived(data)
        else:
            super().dataReceived(data)

    @contextmanager
    def sharing_a_sync(self) -> Iterator[None]:
        """Has the block's commits wait for the disk once, and all output wait for that."""
        if self._sharing:
            yield
            return
        self._sharing, self._held, self._held_since = SharedSync.begin(), [], time.monotonic()
        try:
            yield
        finally:
            if sharing := self._sharing:
                self._release(sharing)
                self._sharing = None
                sharing.end()

    def ampBoxReceived(self, box: Any) -> None:
        """Replies leave early. Twisted would hold them until all that it read has run."""
        if box.keys() == _ONE_PIECE and box[COMMAND] == MsgPortal2Server.commandName:
            try:
                self.server_receive_msgportal2server(zlib.decompress(box[b"packed_data"]))
            except Exception:  # the link must stay up
                logger.log_trace()
        else:
            super().ampBoxReceived(box)
        if self._sharing:
            if time.monotonic() - self._held_since > _LONGEST_HOLD:
                self._release(self._sharing)
        elif COMMAND in box and not self.transport.disconnecting:
            self.transport.doWrite()

    def _release(self, sharing: SharedSync) -> None:
        held, self._held = self._held, []
        boxes = [box for box, _ in held]
        try:
            sharing.sync()
        except OSError as fault:
            logger.log_err(f"The database could not be synced to disk: {fault}")
            untold = dict.fromkeys(sessid for _, sessids in held for sessid in sessids)
            boxes = [_plain_line(sessid, NOT_SURE) for sessid in untold]
            boxes += (box for box, sessids in held if not sessids)
        if boxes and self.transport is not None:
            self.transport.write(b"".join([box.serialize() for box in boxes]))
            if not self.transport.disconnecting:
                self.transport.doWrite()
        self._held_since = time.monotonic()


class ServerEndFactory(AMPClientFactory):
    """Evennia's factory reads AMP_CLIENT_PROTOCOL_CLASS, and then builds its own class."""

    protocol: Any

    def buildProtocol(self, addr: Any) -> Any:
        self.resetDelay()
        end = self.server.amp_protocol = self.protocol()
        end.factory = self
        return end


def _our_end() -> ServerEnd | None:
    """Gives the server's end, unless the game has a link or a server service of its own."""
    game: Any = evennia
    end = getattr(game.EVENNIA_SERVER_SERVICE, "amp_protocol", None)
    return end if isinstance(end, ServerEnd) else None


def one_sync() -> AbstractContextManager[None]:
    """Is `sharing_a_sync`, where the link is ours."""
    return end.sharing_a_sync() if (end := _our_end()) else nullcontext()


def say_last(sessids: Sequence[int], text: str) -> None:
    """Sends a line at once, as a server that is stopping has no later turn in which to write."""
    if sessids and (end := _our_end()) and end.transport is not None:
        for sessid in sessids:
            end.send(_plain_line(sessid, text))
        end.transport.doWrite()


def may_share_output() -> bool:
    """Whether output may skip each session's `data_out`. A game's own classes must see it all."""
    ends = (settings.AMP_SERVER_PROTOCOL_CLASS, settings.AMP_CLIENT_PROTOCOL_CLASS)
    passed = (settings.SERVER_SESSION_CLASS, settings.SERVER_SESSION_HANDLER_CLASS)
    return all(path.startswith(f"{__name__}.") for path in ends) and all(
        path.startswith(("evennia.server.", f"{__package__}.")) for path in passed
    )


def send_to_all(sessions: Sequence[Any], output: dict[str, Any]) -> None:
    """Cleans and packs raw output once for the portal to hand to each session, if it can."""
    if not ((end := _our_end()) and end.portal_takes_shared_output):
        for session in sessions:
            session.data_out(**output)
        return
    handler: Any = evennia.SESSION_HANDLER
    match output:
        case {"text": (str(text), about), "options": options} if len(output) == 2:
            cleaned = {"text": [[text], about | {"options": options}]}  # all that Evennia would do
        case _:
            cleaned = handler.clean_senddata(sessions[0], output)
    if len(sessions) == 1:
        end.send_MsgServer2Portal(sessions[0], **cleaned)
    else:
        end.send_shared([session.sessid for session in sessions], cleaned)
