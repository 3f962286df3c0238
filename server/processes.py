"""Evennia's two processes: how each is started, and whether it is running."""

import os
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Literal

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
        # This also fails for a dead process that its parent has yet to collect.
        return pid if Path(f"/proc/{pid}/cwd").samefile(game) and _is(pid, role) else None
    except PermissionError:
        return _someone_elses(game, role)
    except (OSError, ValueError):
        return None


def _is(pid: int, role: Role) -> bool:
    return f"{role}.pid".encode() in Path(f"/proc/{pid}/cmdline").read_bytes()


def _someone_elses(game: Path, role: Role) -> int | None:
    """Another user's process shows us its command line and no more."""
    try:
        pid = int(pid_file(game, role).read_text())
        return pid if _is(pid, role) else None
    except (OSError, ValueError):
        return None


def start_plugin_services(portal: Any) -> None:
    """Evennia's portal hook: tell it how to start the server again at a reload."""
    if os.name == "posix":
        portal.server_twistd_cmd = twistd_command(Path.cwd(), "server")
