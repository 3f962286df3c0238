"""Keeps Python's garbage collector from stopping the game.

A full collection goes through every object, which in a big game takes tenths of a second, and it
comes just when a heavy command has made the heap grow. So what survives one is frozen, and the next
has only newer objects to go through. Frozen objects are still freed when nothing refers to them.
Only those in a cycle wait for a thaw, which is put off until the game is quiet.
"""

import gc
import sys
import time
from typing import Any

from twisted.internet.task import LoopingCall

_OLDEST = 2  # the generation that a full collection is of
_FULL_AFTER = 1  # more collections of the middle generation than this, or about 17,000 new objects
_GROWTH = 1.25  # of the heap between two thaws, as Python has it between two full collections
_LOOK_EVERY = 10  # seconds
_QUIET = 0.05  # seconds of work since the last look
_PATIENCE = 360  # looks, after which a thaw is done however busy the game is


def start() -> None:
    """Begins freezing and thawing. Call it once all that the game starts with is loaded."""
    gc.set_threshold(*gc.get_threshold()[:2], _FULL_AFTER)
    gc.callbacks.append(freeze_survivors)
    LoopingCall(Thaw().if_due).start(_LOOK_EVERY, now=False)


def freeze_survivors(phase: str, about: dict[str, Any]) -> None:
    """Is called by Python before and after each collection."""
    if phase == "stop" and about["generation"] == _OLDEST:
        gc.freeze()


class Thaw:
    """Collects the frozen objects too, once the heap has grown."""

    def __init__(self) -> None:
        self._blocks, self._worked = sys.getallocatedblocks(), time.thread_time()
        self._put_off = 0

    def if_due(self) -> None:
        if sys.getallocatedblocks() > _GROWTH * self._blocks:
            self._put_off += 1
            if time.thread_time() - self._worked < _QUIET or self._put_off > _PATIENCE:
                gc.unfreeze()
                gc.collect()
                self._blocks, self._put_off = sys.getallocatedblocks(), 0
        self._worked = time.thread_time()
