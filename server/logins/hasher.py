"""Django's own password hash, which can be worked out ahead of time on another thread.

Evennia's account code has to run on the reactor, and hashes in the middle of it. So we do the same
sums first, elsewhere, and that code finds them done. Nothing here decides who may log in.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from django.contrib.auth.hashers import PBKDF2PasswordHasher, get_hasher

Sum = tuple[str, str, int]  # password, salt, iterations


@dataclass
class Homework:
    """The hashes that a command is about to need."""

    sums: dict[Sum, str] = field(default_factory=dict, repr=False)
    new_salt: str | None = None

    def will_check(self, password: str, stored: str) -> None:
        hasher = get_hasher()
        if isinstance(hasher, Hasher) and stored.startswith(f"{hasher.algorithm}$"):
            _algorithm, iterations, salt, _hash = stored.split("$", 3)
            self.sums[password, salt, int(iterations)] = ""

    def will_set(self, password: str) -> None:
        hasher = get_hasher()
        if isinstance(hasher, Hasher):
            self.new_salt = salt = hasher.salt()
            self.sums[password, salt, hasher.iterations] = ""

    def do(self) -> None:
        """The slow part, for a thread. hashlib lets go of the interpreter while it works."""
        self.sums = {each: PBKDF2PasswordHasher().encode(*each) for each in self.sums}

    @contextmanager
    def handed_in(self) -> Iterator[None]:
        token = _done.set(self)
        try:
            yield
        finally:
            _done.reset(token)


_done: ContextVar[Homework | None] = ContextVar("homework", default=None)


class Hasher(PBKDF2PasswordHasher):
    """The same algorithm, iterations and stored form as Django's default."""

    def salt(self) -> str:
        done = _done.get()
        if done and done.new_salt:
            salt, done.new_salt = done.new_salt, None
            return salt
        return super().salt()

    def encode(self, password: str, salt: str, iterations: int | None = None) -> str:
        done = _done.get()
        ready = done and done.sums.get((password, salt, iterations or self.iterations))
        return ready or super().encode(password, salt, iterations)
