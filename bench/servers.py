"""The games that are compared, each in a folder of its own and on loopback only."""

import asyncio
import os
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from evennia_hsr.server import processes
from evennia_hsr.server.launcher.folder import GameFolder
from evennia_hsr.server.launcher.scaffold import write_game

from tests.play.harness import scratch
from tests.play.harness.game import UNTHROTTLED

from .clients import Client
from .populate import name_of

Kind = Literal["stock", "turnbattle", "plugin", "standalone"]

_STOCK = """
from evennia.settings_default import *
from server.conf.secret_settings import *
TELNET_PORTS, WEBSERVER_PORTS = [{port}], [({port} + 1, {port} + 5)]
WEBSOCKET_CLIENT_PORT, AMP_PORT = {port} + 2, {port} + 6
TELNET_INTERFACES = WEBSERVER_INTERFACES = ["127.0.0.1"]
WEBSOCKET_CLIENT_INTERFACE = AMP_HOST = "127.0.0.1"
"""
_ADDED = {
    "stock": "",
    "turnbattle": 'AMP_SERVER_PROTOCOL_CLASS = "bench.stock_link.PortalEnd"\n'
    'CMDSET_CHARACTER = "bench.turnbattle.CharacterCmdSet"\n'
    'BASE_CHARACTER_TYPECLASS = "bench.turnbattle.Fighter"\n',
    "plugin": "import evennia_hsr.server.settings\n"
    "evennia_hsr.server.settings.install(globals())\n",
}
_REAL_HASH = "\n".join(line for line in UNTHROTTLED.splitlines() if "HASHERS" not in line)
_AT_ONCE = 20  # logins


@dataclass
class Server:
    kind: Kind
    folder: GameFolder
    port: int
    pids: dict[str, int] = field(default_factory=dict)
    clients: list[Client] = field(default_factory=list)

    def cpu(self, role: str = "server") -> float:
        """Seconds so far, in all its threads."""
        fields = Path(f"/proc/{self.pids[role]}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def memory(self) -> float:
        """Resident megabytes, of the portal and the server together."""
        pages = (Path(f"/proc/{pid}/statm").read_text().split()[1] for pid in self.pids.values())
        return sum(map(int, pages)) * os.sysconf("SC_PAGE_SIZE") / 2**20

    async def log_in(self, name: str) -> Client:
        self.clients.append(client := await Client.connect(self.port, name))
        await client.log_in()
        return client

    async def players(self, count: int, start: int = 0) -> list[Client]:
        found: list[Client] = []
        for first in range(start, start + count, _AT_ONCE):
            names = map(name_of, range(first, min(first + _AT_ONCE, start + count)))
            found += await asyncio.gather(*map(self.log_in, names))
        return found


def _write(kind: Kind, folder: GameFolder, port: int, real_hash: bool) -> None:
    write_game(folder, port, False, None)
    scratch.copy_migrated_database(folder.path)
    ours = kind == "standalone"
    settings = folder.settings.read_text() if ours else _STOCK.format(port=port) + _ADDED[kind]
    limits = _REAL_HASH if real_hash else UNTHROTTLED
    folder.settings.write_text(f"{settings}{limits}\nDELAY_CMD_LOGINSTART = 0.01\n")
    if not ours:  # the migrated copy is in our journal mode
        with closing(sqlite3.connect(folder.path / "server" / "evennia.db3")) as database:
            database.execute("PRAGMA journal_mode=DELETE")


@asynccontextmanager
async def serving(
    kind: Kind, players: int, table_size: int = 2, real_hash: bool = False
) -> AsyncIterator[Server]:
    with ExitStack() as stack:
        directory = stack.enter_context(tempfile.TemporaryDirectory(prefix="hsr-bench-"))
        server = Server(kind, GameFolder.at(Path(directory)), scratch.free_ports())
        folder = server.folder
        _write(kind, folder, server.port, real_hash)
        environment = folder.environment()
        environment["PYTHONPATH"] += f"{os.pathsep}{scratch.ROOT}"
        sizes = (str(players), "0" if kind == "standalone" else str(table_size))
        populate = [sys.executable, "-m", "bench.populate", *sizes]
        subprocess.run(
            populate, cwd=folder.path, env=environment, stdout=subprocess.DEVNULL, check=True
        )
        for role in ("portal", "server"):
            command = [*processes.twistd_command(folder.path, role), "--nodaemon"]
            child = stack.enter_context(subprocess.Popen(command, cwd=folder.path, env=environment))
            stack.callback(child.kill)
            server.pids[role] = child.pid
        try:
            (await Client.connect(server.port, "nobody")).close()
            yield server
        finally:
            for client in server.clients:
                client.close()
            log = folder.log("server").read_text() if folder.log("server").exists() else ""
            if "Traceback" in log:
                raise RuntimeError(f"The server logged:\n{log[log.index('Traceback') :][:4000]}")
