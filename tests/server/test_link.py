"""The link between portal and server, with Evennia's own classes for comparison."""

import json
import subprocess
import sys

from evennia_hsr.server.launcher.folder import GameFolder
from evennia_hsr.server.launcher.scaffold import write_game

from tests.play.harness import scratch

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


def test_a_message_may_be_split_at_any_byte(tmp_path):
    folder = GameFolder.at(tmp_path)
    write_game(folder, 4000, False, None)
    scratch.copy_migrated_database(folder.path)
    said = subprocess.check_output(
        [sys.executable, "-c", SPLIT_EVERYWHERE], cwd=folder.path, env=folder.environment()
    )
    lost = json.loads(said.splitlines()[-1])
    assert (lost["PortalEnd"], lost["ServerEnd"]) == (0, 0)
    assert lost["AMPServerProtocol"] > 0, "Evennia has mended this: drop LinkEnd.dataReceived."


def test_the_running_server_uses_our_end_and_sends_at_once(server):
    code = """
        end = evennia.EVENNIA_SERVER_SERVICE.amp_protocol
        result = [type(end).__name__, end.transport.getTcpNoDelay()]
    """
    assert server.python(code) == ["ServerEnd", True]
