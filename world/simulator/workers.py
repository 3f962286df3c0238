"""The processes that play a simulation's fights. Neither they nor this module load Evennia.

A worker is a new process, which reads its share of the runs on stdin, or a fork, which has it
already. It writes a tally to a pipe every so often. If whoever started it is gone, that write fails
and the worker ends.
"""

import gc
import os
import signal
import subprocess
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import ExitStack, suppress
from queue import Empty, SimpleQueue
from typing import IO

import msgspec

from ...game.refusal import Refusal
from ...game.simulator.fights import Tally, fight
from ...game.simulator.matchup import Matchup

_PULSE = 0.2  # seconds between tallies
_RUNS_TO_A_WORKER = 50  # for fewer, starting one costs more than it saves
_LOWEST_PRIORITY = 19
_FORKS_ARE_SAFE = sys.platform == "linux"  # the libraries of macOS have threads of their own
_BETWEEN_COLLECTIONS = 50_000  # objects; a fight leaves few cycles behind


class _Share(msgspec.Struct):
    matchup: Matchup
    seed: int
    runs: tuple[int, int, int]  # the arguments of a range


class _Word(msgspec.Struct):
    """One line from a worker."""

    tally: Tally = msgspec.field(default_factory=Tally)
    refusal: str = ""
    fault: str = ""  # a traceback
    ended: bool = False


class _Worker(msgspec.Struct):
    output: IO[bytes]
    end: Callable[[], None]
    brief: Callable[[], None]  # gives it its share, and may block until it has read that


def cores() -> int:
    """Gives the number of cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def simulate(
    matchup: Matchup,
    runs: int,
    seed: int,
    *,
    workers: int | None = None,
    background: bool = False,
    forking: bool = False,
    going_on: Callable[[int], bool] = lambda done: True,
) -> Tally:
    """Plays the runs in worker processes, and adds up their tallies.

    Blocks until all are played, or until `going_on`, told how many are, says no. `forking` saves
    the workers half a second of importing the rules. It is only for a process with one thread.
    """
    count = workers or max(1, min(cores(), runs // _RUNS_TO_A_WORKER))
    words: SimpleQueue[_Word] = SimpleQueue()
    total = Tally()
    with ExitStack() as listening, ExitStack() as started:
        team: list[_Worker] = []
        for first in range(count):
            share = _Share(matchup, seed, (first, runs, count))
            team.append(_forked(share) if forking and _FORKS_ARE_SAFE else _new(share, background))
            started.callback(team[-1].end)
        for worker in team:  # only now, as no thread may be running at a fork
            listener = threading.Thread(target=_listen, args=(worker, words), daemon=True)
            listener.start()
            listening.callback(listener.join)
        while count and going_on(total.runs):
            with suppress(Empty):
                word = words.get(timeout=_PULSE)
                if word.refusal:
                    raise Refusal("rule", word.refusal)
                if word.fault:
                    raise RuntimeError(f"A simulated fight failed:\n{word.fault}")
                total, count = total + word.tally, count - word.ended
    if not count and total.runs < runs:
        raise Refusal("rule", "A process of the simulation ended early. Run it again.")
    return total


def _new(share: _Share, background: bool) -> _Worker:
    worker = subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL if background else None,
        process_group=0,  # Ctrl-C is for whoever started it
    )
    if background:
        with suppress(AttributeError, OSError):  # each system has what it has
            os.setpriority(os.PRIO_PROCESS, worker.pid, _LOWEST_PRIORITY)
            os.sched_setscheduler(worker.pid, os.SCHED_IDLE, os.sched_param(0))

    def brief() -> None:
        assert worker.stdin
        with worker.stdin:
            worker.stdin.write(msgspec.json.encode(share))

    def end() -> None:
        worker.kill()
        worker.wait()

    assert worker.stdout
    return _Worker(worker.stdout, end, brief)


def _forked(share: _Share) -> _Worker:
    reading, writing = os.pipe()
    if not (pid := os.fork()):
        try:
            os.setpgid(0, 0)  # Ctrl-C is for whoever started it
            os.close(reading)
            _work(share, os.fdopen(writing, "wb"))
        finally:
            os._exit(0)  # it must never go back into its parent's code
    os.close(writing)

    def end() -> None:
        os.kill(pid, signal.SIGKILL)
        os.waitpid(pid, 0)

    return _Worker(os.fdopen(reading, "rb"), end, brief=lambda: None)


def _listen(worker: _Worker, words: SimpleQueue[_Word]) -> None:
    try:
        with suppress(OSError, msgspec.DecodeError), worker.output:  # it was ended in mid-word
            worker.brief()
            for line in worker.output:
                words.put(msgspec.json.decode(line, type=_Word))
    finally:
        words.put(_Word(ended=True))


def _work(share: _Share, output: IO[bytes]) -> None:
    def say(word: _Word) -> None:
        output.write(msgspec.json.encode(word) + b"\n")
        output.flush()

    gc.freeze()  # or each full collection goes through all that is imported
    gc.set_threshold(_BETWEEN_COLLECTIONS)
    tally, told = Tally(), time.monotonic()
    try:
        for run in range(*share.runs):
            tally += fight(share.matchup, share.seed, run)
            if time.monotonic() - told > _PULSE:
                say(_Word(tally))
                tally, told = Tally(), time.monotonic()
    except Refusal as refusal:
        say(_Word(refusal=refusal.message))
    except Exception:
        say(_Word(fault=traceback.format_exc()))
    say(_Word(tally))


if __name__ == "__main__":
    with suppress(BrokenPipeError):
        _work(msgspec.json.decode(sys.stdin.buffer.read(), type=_Share), sys.stdout.buffer)
