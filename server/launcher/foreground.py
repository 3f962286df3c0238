"""Stay with a running game, for systemd or a container: show its logs, and end when it ends."""

import os
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

from .. import processes
from . import control
from .errors import LaunchError
from .folder import GameFolder
from .sending import PATIENCE


class Log:
    """Follows a log from its present end, through Evennia's rotations."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.position = path.stat().st_size if path.exists() else 0

    def show_news(self) -> None:
        with suppress(FileNotFoundError), self.path.open("rb") as file:
            rotated = os.fstat(file.fileno()).st_size < self.position
            file.seek(0 if rotated else self.position)
            sys.stdout.buffer.write(file.read())
            sys.stdout.buffer.flush()
            self.position = file.tell()


def stop_on_sigterm() -> None:
    """Treat it as Ctrl-C, so that a start that is cut short also cleans up."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)


def attend(folder: GameFolder) -> None:
    """Returns if the game is stopped on purpose, and raises if it dies."""
    logs = [Log(folder.log(role)) for role in control.ROLES]
    try:
        with suppress(KeyboardInterrupt):
            _watch(folder, logs)
    finally:
        with folder.locked():
            control.stop(folder)
        for log in logs:
            log.show_news()


def _watch(folder: GameFolder, logs: list[Log]) -> None:
    server_seen = time.monotonic()
    while folder.pid("portal"):
        if folder.pid("server"):
            server_seen = time.monotonic()
        elif folder.crashed or time.monotonic() - server_seen > PATIENCE:  # Not just a reload.
            raise LaunchError(f"The server has died. See {folder.log('server')}")
        for log in logs:
            log.show_news()
        with suppress(ChildProcessError):  # As a container's first process, we inherit daemons.
            os.waitpid(-1, os.WNOHANG)
        time.sleep(0.2)
    if processes.pid_file(folder.path, "portal").exists():
        raise LaunchError(f"The portal has died. See {folder.log('portal')}")
