"""The link between portal and server, with Evennia's own classes for comparison."""

import json
import subprocess
import sys

import pytest
from evennia_hsr.server.launcher.folder import GameFolder
from evennia_hsr.server.launcher.scaffold import write_game

from tests.play.harness import hsr_objects, scratch
from tests.server.duel import Duel

# In a process of its own, as the two ends need a game's settings.
SPLIT_EVERYWHERE = """
import json, types, django
django.setup()
from evennia.server.portal.amp_server import AMPServerProtocol
from evennia_hsr.server import link
from twisted.internet.testing import StringTransport
from twisted.protocols.amp import AmpBox

boxes = [AmpBox({b"_answer": b"1", b"text": b"\\0\\0" + b"x" * 300}), AmpBox({b"_answer": b"2"})]
wire = b"".join(box.serialize() for box in boxes)

def survives(end_class, pieces):
    end, received = end_class(), []
    end.transport = StringTransport()
    end.ampBoxReceived = received.append
    for piece in pieces:
        end.dataReceived(piece)
    return received == boxes and not end.transport.disconnecting

splits = [[wire[:cut], wire[cut:]] for cut in range(1, len(wire))]
splits.append([bytes([byte]) for byte in wire])
ends = (link.PortalEnd, link.ServerEnd, AMPServerProtocol)
lost = {end.__name__: sum(not survives(end, pieces) for pieces in splits) for end in ends}
print(json.dumps(lost))
"""

# Joins a server's end to a portal's, sends two sessions one line, and notes what each is handed.
TO_TWO = """
from unittest import mock
import evennia
from evennia.server.amp_client import AMPServerClientProtocol
from evennia.server.portal.amp import DUMMYSESSION, PSYNC
from evennia.server.sessionhandler import ServerSessionHandler

def handed(server_class, portal_class):
    server, portal, got = server_class(), portal_class(), []
    for end in (server, portal):
        end.factory, wire = mock.Mock(broadcasts=[]), StringTransport()
        wire.setTcpNoDelay = wire.doWrite = lambda *_: None
        with mock.patch.object(AMPServerClientProtocol, "send_AdminServer2Portal"):
            end.makeConnection(wire)

    def exchange():
        for sender, receiver in ((portal, server), (server, portal)):
            if data := sender.transport.value():
                sender.transport.clear()
                receiver.dataReceived(data)

    evennia.EVENNIA_SERVER_SERVICE = mock.Mock(amp_protocol=server)
    evennia.SERVER_SESSION_HANDLER = mock.Mock()
    evennia.SESSION_HANDLER = handler = ServerSessionHandler()
    evennia.PORTAL_SESSION_HANDLER = types.SimpleNamespace(
        get=lambda sessid, _=None: sessid, data_out=lambda to, text: got.append([to, *text[0]])
    )
    sessions = [types.SimpleNamespace(sessid=sessid) for sessid in (1, 2)]
    for session in sessions:
        session.data_out = lambda to=session, **output: handler.data_out(to, **output)
    portal.factory.server_connection = portal
    portal.send_AdminPortal2Server(DUMMYSESSION, PSYNC)
    exchange()
    link.send_to_all(sessions, {"text": "Hello.", "options": {"raw": True}})
    exchange()
    return "hung up" if portal.transport.disconnecting else got

pairs = {
    "ours": (link.ServerEnd, link.PortalEnd),
    "an earlier release's portal": (link.ServerEnd, AMPServerProtocol),
    "a game's own server service": (AMPServerClientProtocol, link.PortalEnd),
}
print(json.dumps({name: handed(*ends) for name, ends in pairs.items()}))
"""

# Writes messages of each length up to and past a short one's, as we do and as Twisted would.
AS_TWISTED_WRITES = """
sizes = [*range(0, 4_100), 70_000]
made = [link._message(link.Output, 1, {"text": "x" * size}) for size in sizes]
unlike = [size for size, box in zip(sizes, made) if box.serialize() != AmpBox(box).serialize()]
print(json.dumps({"unlike": unlike, "kinds": len(set(map(type, made)))}))
"""


@pytest.fixture(scope="module")
def findings(tmp_path_factory):
    folder = GameFolder.at(tmp_path_factory.mktemp("link"))
    write_game(folder, 4000, False, None)
    scratch.copy_migrated_database(folder.path)
    script = SPLIT_EVERYWHERE + TO_TWO + AS_TWISTED_WRITES
    said = subprocess.check_output(
        [sys.executable, "-c", script], cwd=folder.path, env=folder.environment()
    )
    return [json.loads(line) for line in said.splitlines() if line.startswith(b"{")]


@pytest.mark.parametrize(
    "ends", ["ours", "an earlier release's portal", "a game's own server service"]
)
def test_output_for_many_reaches_each_whatever_is_at_the_ends(findings, ends):
    assert findings[1][ends] == [[1, "Hello."], [2, "Hello."]]


def test_a_message_is_written_as_twisted_would_write_it(findings):
    assert findings[2] == {"unlike": [], "kinds": 2}


def test_a_message_may_be_split_at_any_byte(findings):
    lost = findings[0]
    assert (lost["PortalEnd"], lost["ServerEnd"]) == (0, 0)
    assert lost["AMPServerProtocol"] > 0, "Evennia has mended this: drop LinkEnd.dataReceived."


def test_the_running_server_uses_our_end_and_sends_at_once(server):
    code = """
        end = evennia.EVENNIA_SERVER_SERVICE.amp_protocol
        result = [type(end).__name__, end.transport.getTcpNoDelay()]
    """
    assert server.python(code) == ["ServerEnd", True]


# Hands the server several lines in one read, and notes each commit, sync and write to the portal.
TOGETHER = """
    from unittest import mock
    from django.db import connection
    from evennia.server.portal.amp import MsgPortal2Server
    from evennia_hsr.server import link
    from evennia_hsr.server.database import shared_sync

    end, result = evennia.EVENNIA_SERVER_SERVICE.amp_protocol, []
    sessions = {{s.puppet.key: s.sessid for s in evennia.SESSION_HANDLER.values() if s.puppet}}
    data = b""
    for name, line in {lines!r}:
        box = link._message(MsgPortal2Server, sessions[name], {{"text": [[line], {{}}]}})
        data += box.serialize()

    def sync(path, real=shared_sync._sync_file):
        result.append("sync")
        if {failing}:
            raise OSError("no disk")
        real(path)

    def write(data, real=end.transport.write):
        result.append("tell")
        real(data)

    connection.connection.set_trace_callback(lambda sql: sql == "COMMIT" and result.append(sql))
    with (
        mock.patch.object(shared_sync, "_sync_file", sync),
        mock.patch.object(end.transport, "write", write),
        mock.patch.object(link, "_LONGEST_HOLD", 60),
        mock.patch("evennia_hsr.world.pacing.SLICE", 60),
    ):
        end.dataReceived(data)
    connection.connection.set_trace_callback(None)
    shared_sync.SharedSync.failed = False
    result.append(connection.connection.execute("PRAGMA synchronous").fetchone()[0])
"""
FULL = 2


def test_lines_that_arrive_together_share_a_sync_and_are_told_after_it(server, realm):
    if server.database_url:
        pytest.skip("SQLite only")
    duel = Duel.start(realm)
    ada, bob = duel.fighters

    def together(*lines, failing=False):
        bob.read()
        return server.python(TOGETHER.format(lines=lines, failing=failing))

    hers, his = ("Ada", "+attack Bob"), ("Bob", "+attack Ada")
    assert together(hers, hers, his) == ["COMMIT"] * 3 + ["sync", "tell", FULL]
    attackers = [each["attacker"] for each in hsr_objects(bob.read()) if each["type"] == "attack"]
    assert attackers == ["Ada", "Ada", "Bob"]
    alone = together(his)
    assert (alone[0], alone[-1], "sync" in alone) == ("COMMIT", FULL, False)
    assert together(("Ada", "+enc"), ("Bob", "+enc")) == ["tell", FULL]
    together(hers, hers, failing=True)
    heard = bob.read()
    assert "may not be saved" in heard and "attack" not in heard


def test_output_for_many_is_one_message_and_outlives_a_session_that_has_gone(server, realm):
    ada, bob, cy = realm.players("Ada", "Bob", "Cy")
    code = """
        from types import SimpleNamespace
        from unittest import mock
        from evennia_hsr.world.output import sending

        end = evennia.EVENNIA_SERVER_SERVICE.amp_protocol
        named = {s.puppet.key: s for s in evennia.SESSION_HANDLER.values() if s.puppet}
        sessions = [SimpleNamespace(sessid=10**9), named["Ada"], named["Bob"]]
        with mock.patch.object(end, "send", wraps=end.send) as send:
            sending.write(sessions, {"text": "For |rtwo|n. " + "word " * 1000 + "Over."})
        result = send.call_count
    """
    assert server.python(code) == 1
    for reader in (ada, bob):
        heard = reader.read()
        assert heard.count("For |rtwo|n.") == 1 and "Over." in heard
    assert "two" not in cy.read()


def test_a_games_own_session_class_sees_all_output(server):
    code = """
        from django.test import override_settings
        from evennia_hsr.server import link

        with override_settings(SERVER_SESSION_CLASS="server.conf.serversession.ServerSession"):
            result = [link.may_share_output()]
        result.append(link.may_share_output())
    """
    assert server.python(code) == [False, True]


def test_a_fault_in_a_command_that_skips_evennias_handler_is_logged_and_told(server, realm):
    ada = realm.player("Ada")
    code = """
        from unittest import mock
        from evennia_hsr.commands import family

        (session,) = (s for s in evennia.SESSION_HANDLER.values() if str(s.puppet) == "Ada")
        with (
            mock.patch.object(family.Family, "dispatch", side_effect=KeyError),
            mock.patch.object(family, "logger") as logger,
        ):
            session.data_in(text=[["+roll 3d6"], {}])
        result = logger.log_trace.call_count
    """
    assert server.python(code) == 1
    assert "met a fault" in ada.read()
    assert "3d6" in ada.send("+roll 3d6")


def test_a_fault_in_taking_a_line_is_logged_and_leaves_the_link_up(server):
    code = """
        from unittest import mock
        from evennia.server.portal.amp import MsgPortal2Server
        from evennia.utils import logger
        from evennia_hsr.server import link

        end = evennia.EVENNIA_SERVER_SERVICE.amp_protocol
        with (
            mock.patch.object(end, "data_in", side_effect=KeyError),
            mock.patch.object(logger, "log_trace") as log,
        ):
            end.dataReceived(link._message(MsgPortal2Server, 1, {}).serialize())
        result = [log.called, bool(end.transport.disconnecting)]
    """
    assert server.python(code) == [True, False]
