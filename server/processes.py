"""Evennia's two processes: how each is started, and whether it is running."""

import os
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

Role = Literal["portal", "server"]

_APPLICATIONS = {"portal": "server/portal/portal.py", "server": "server/server.py"}


def pid_file(game: Path, role: Role) -> Path:
    return game / "server" / f"{role}.pid"


def twistd_command(game: Path, role: Role) -> list[str]:
    """What `evennia start` runs, but through this Python, so that PATH does not matter."""
    evennia = find_spec("evennia")
    assert evennia and evennia.origin
    return [
        sys.executable,
        "-c",
        "from twisted.scripts.twistd import run; run()",
        f"--python={Path(evennia.origin).parent / _APPLICATIONS[role]}",
        f"--logger=evennia.utils.logger.Get{role.title()}LogObserver",
        f"--pidfile={pid_file(game, role)}",
    ]


def running_pid(game: Path, role: Role) -> int | None:
    """The process's id if it is alive. A pid file outlives a crash, and its number is reused."""
    try:
        pid = int(pid_file(game, role).read_text())
        if not Path("/proc/self").exists():
            os.kill(pid, 0)
            return pid
        # A dead process that its parent has yet to collect has no command line.
        if f"{role}.pid".encode() not in Path(f"/proc/{pid}/cmdline").read_bytes():
            return None
        with suppress(PermissionError):  # Another user's process.
            if not Path(f"/proc/{pid}/cwd").samefile(game):  # A copy of a running game's folder.
                return None
    except (FileNotFoundError, ProcessLookupError, ValueError):
        return None
    return pid


def has_ended(pid: int) -> bool:
    """A process keeps its ports for a moment after it has given up its pid file."""
    try:
        if Path("/proc/self").exists():
            state = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0]
            return state == "Z" and len(os.listdir(f"/proc/{pid}/task")) == 1
        os.kill(pid, 0)
    except (FileNotFoundError, ProcessLookupError):
        return True
    return False
