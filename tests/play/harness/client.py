"""A blocking telnet client that knows when a reply is complete."""

import itertools
import json
import re
import socket
import struct
import time
from contextlib import suppress

PASSWORD = "correct-horse-9"
PATIENCE = 60

IAC, DONT, DO, WONT, WILL, SB, SE = (bytes([code]) for code in (255, 254, 253, 252, 251, 250, 240))
NAWS, GMCP = bytes([31]), bytes([201])
TELNET_COMMAND = re.compile(
    rb"\xff(?:\xfa(?P<sub>(?:[^\xff]|\xff\xff)*)\xff\xf0|(?P<verb>[\xfb-\xfe])(?P<option>.)"
    rb"|(?P<single>[^\xfa-\xfe]))",
    re.DOTALL,
)
COLOUR = re.compile(r"\x1b\[[0-9;]*m")
MARK = re.compile(r"Echo returns: [^\n]*?mark(\d+)x[^\n]*\n")


def hsr_objects(text):
    return [json.loads(line[5:]) for line in text.splitlines() if line.startswith("@hsr ")]


class Client:
    def __init__(self, port, width=None, gmcp=False):
        self.port, self.width, self.wants_gmcp = port, width, gmcp
        self.name = None
        self.seen = ""  # All text so far.
        self.raw = b""  # The same, as sent: colour and all.
        self.unread = ""  # What had arrived, unasked, before the last `send`.
        self.gmcp = []  # (package, data)
        self._marks = itertools.count()
        self._json = False
        self._open()

    def _open(self):
        self.socket = socket.create_connection(("127.0.0.1", self.port), PATIENCE)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._wire = self._text = b""
        self.connected = True
        self.greeting = self.expect("connect")

    def send(self, line):
        self.unread = self.read()
        self.write(line)
        return self.read()

    def write(self, line):
        """Type a line, and wait for nothing."""
        self.socket.sendall(line.encode() + b"\r\n")

    def read(self):
        # Evennia's `echo` input function passes through the portal and the server in order with
        # commands, and unlike one it disturbs no prompt or pager.
        mark = f"mark{next(self._marks)}x"
        self.socket.sendall(IAC + SB + GMCP + f'Echo "{mark}"'.encode() + IAC + SE)
        self._receive_until(lambda text: re.search(rf"{mark}[^\n]*\n", text), "the reply's end")
        return self._take()

    def expect(self, wanted, timeout=PATIENCE):
        """Wait for a string or a compiled pattern, and return all that has come."""
        pattern = re.compile(re.escape(wanted)) if isinstance(wanted, str) else wanted
        self._receive_until(pattern.search, repr(wanted), timeout)
        text = self.read()
        assert pattern.search(text), f"Disconnected before {wanted!r}, after:\n{text}"
        return text

    def has_heard(self, text, times=1, wait=0.1):
        """Whether the text has come since the last `read`. Needs no server at the other end."""
        with suppress(AssertionError):
            self._receive_until(lambda heard: heard.count(text) >= times, text, wait)
        return self._plain().count(text) >= times

    def ask(self, line, wanted):
        """`send`, for a command that answers later."""
        self.unread = self.read()
        self.write(line)
        return self.expect(wanted)

    def mode(self, mode):
        self._json = mode == "json"
        return self.send(f"+mode {mode}")

    def json(self, line):
        if not self._json:
            self.mode("json")
        return hsr_objects(self.send(line))

    def read_json(self):
        return hsr_objects(self.read())

    def sign_up(self, name, password=PASSWORD):
        self.ask(f"create {_quoted(name, password)}", "[Y]/N")
        reply = self.ask("y", re.compile(r"\S"))
        assert "was created" in reply, reply

    def log_in(self, name, password=PASSWORD):
        """Returns the first screen, which is also kept as `.welcome`."""
        self.name, self.password = name, password
        answered = re.compile("You become|incorrect|Too many")
        self.welcome = self.ask(f"connect {_quoted(name, password)}", answered)
        assert "You become" in self.welcome, self.welcome
        return self.welcome

    def drop(self):
        """Hang up, and wait until the portal has noticed."""
        if self.connected:
            self.connected = False
            try:
                self.socket.shutdown(socket.SHUT_WR)
                while self.socket.recv(65536):
                    pass
            except OSError:
                pass
        self.socket.close()

    def reconnect(self):
        self.drop()
        self._open()
        return self.log_in(self.name, self.password)

    def resize(self, width):
        self.width = width
        size = struct.pack(">HH", width, 1000).replace(IAC, IAC + IAC)
        self.socket.sendall(IAC + SB + NAWS + size + IAC + SE)

    def _plain(self):
        return COLOUR.sub("", self._text.decode(errors="replace")).replace("\r", "")

    def _take(self):
        text = MARK.sub("", self._plain())
        self.raw += re.sub(rb"Echo returns: [^\n]*\n", b"", self._text)
        self._text = b""
        self.seen += text
        return text

    def _receive_until(self, found, what, timeout=PATIENCE):
        deadline = time.monotonic() + timeout
        while self.connected and not found(self._plain()):
            try:
                self.socket.settimeout(max(deadline - time.monotonic(), 0.001))
                data = self.socket.recv(1 << 20)
            except TimeoutError:
                message = f"{self.name} waited in vain for {what}, and got:\n{self._plain()}"
                raise AssertionError(message) from None
            except ConnectionError:
                data = b""
            self.connected = bool(data)
            self._decode(data)

    def _decode(self, data):
        wire = self._wire + data
        while True:
            text, iac, rest = wire.partition(IAC)
            self._text += text
            wire = iac + rest
            if not (command := TELNET_COMMAND.match(wire)):
                break
            wire = wire[command.end() :]
            if command["verb"]:
                self._negotiate(command["verb"], command["option"])
            elif (command["sub"] or b"").startswith(GMCP):
                package, _, body = command["sub"][1:].decode().partition(" ")
                self.gmcp.append((package, json.loads(body) if body else None))
        self._wire = wire

    def _negotiate(self, verb, option):
        if verb == DO and option == NAWS and self.width:
            self.socket.sendall(IAC + WILL + NAWS)
            self.resize(self.width)
        elif verb == WILL and option == GMCP and self.wants_gmcp:
            self.socket.sendall(IAC + DO + GMCP)
        elif verb in (DO, WILL):
            self.socket.sendall(IAC + (WONT if verb == DO else DONT) + option)


def _quoted(name, password):
    return f'"{name}" "{password}"' if " " in name else f"{name} {password}"
