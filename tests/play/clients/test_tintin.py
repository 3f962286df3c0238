"""The real TinTin++, with the manual's script, from signing up to a solo fight."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import termios
import time

import pytest

from tests.play.harness import PASSWORD, require_program
from tests.play.harness.client import PATIENCE
from tests.play.harness.scratch import ROOT

CURSOR_CODES = re.compile(r"\x1b(?:\[[0-9;?>]*[a-zA-Z]|[78=>])")


class Terminal:
    def __init__(self, keyboard):
        self.keyboard, self.screen = keyboard, b""

    def type(self, line, wanted):
        self.screen = b""
        os.write(self.keyboard, f"{line}\r".encode())
        self.shows(wanted)

    def shows(self, wanted):
        deadline = time.monotonic() + PATIENCE
        while not re.search(wanted, seen := CURSOR_CODES.sub("", self.screen.decode("latin-1"))):
            assert time.monotonic() < deadline, f"No {wanted!r} in:\n{seen}"
            if select.select([self.keyboard], [], [], 1)[0]:
                self.screen += os.read(self.keyboard, 65536)


@pytest.fixture
def tintin(server, tmp_path):
    program = require_program("tintin++")
    manual = (ROOT / "docs/reference/json.md").read_text().partition("## TinTin++")[2]
    script = tmp_path / "hsr.tin"
    script.write_text(f"{manual.split('```')[1].strip()}\n#session hsr 127.0.0.1 {server.port}\n")
    keyboard, terminal = pty.openpty()
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", 50, 100, 0, 0))
    client = subprocess.Popen(
        [program, "-G", script],
        env={"HOME": str(tmp_path), "TERM": "xterm-256color", "LANG": "C.UTF-8"},
        start_new_session=True,
        **dict.fromkeys(("stdin", "stdout", "stderr"), terminal),
    )
    yield Terminal(keyboard)
    client.kill()
    client.wait()
    os.close(keyboard)
    os.close(terminal)


@pytest.mark.once
def test_from_signing_up_to_a_solo_fight(tintin):
    tintin.shows("Welcome to")
    tintin.type(f"create Ada {PASSWORD}", r"\[Y\]/N")
    tintin.type("y", "was created")
    tintin.type(f"connect Ada {PASSWORD}", "You become Ada")
    tintin.shows("Ada: 20 of 20")  # the script's gauge, from Char.Vitals
    tintin.type("say I <3 D&D", 'You say, "I <3 D&D"')
    tintin.type("+solo", r"\+attack")
    tintin.type("+attack jerk", r"Ada (attacks|hits|misses)[^\n]* jerk")
