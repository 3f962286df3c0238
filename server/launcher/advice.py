"""Commands to suggest, in a form that can be pasted into the shell."""

import shlex
import shutil
import sys
from pathlib import Path


def _command(verb: str, directory: Path) -> str:
    program = "hsr" if shutil.which("hsr") else sys.argv[0]  # After `make run` it is not on PATH.
    return shlex.join([program, verb, str(directory)])


def hsr_start(directory: Path) -> str:
    return _command("start", directory)


def hsr_stop(directory: Path) -> str:
    return _command("stop", directory)
