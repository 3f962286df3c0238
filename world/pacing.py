"""Runs long work a slice at a time, so that other players are answered in between.

A command is a job: ordinary code, run on the game's thread in a greenlet. Inside `unhurried`, a job
that has used up its slice is put aside at the next `pauses.point()`, and goes on when the reactor
has had a turn. It is never put aside in a transaction. A job keeps what it `take`s until it ends,
and others that want the same wait in the order in which they came.

A chore is work that no command waits for, such as deleting NPCs. Jobs and chores share one queue,
and the reactor reads its input between any two slices, so a bystander waits for one at most.
"""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any, Literal, TypeAlias

from django.db import connection
from evennia.utils import logger
from greenlet import getcurrent, greenlet
from msgspec import Struct
from twisted.internet import reactor
from twisted.internet.defer import Deferred

from ..game import pauses

# A session by its sessid, or a table by its room's id.
Turn: TypeAlias = tuple[Literal["session", "table"], int]

SLICE = 0.01  # seconds

_clock: Any = reactor
_now = time.perf_counter


class _Job(greenlet):
    """Serves one piece of work after another, as a new greenlet costs a twentieth of an attack."""

    def __init__(self) -> None:
        super().__init__(self._serve)

    def take_on(self, work: Callable[[], Any]) -> None:
        self.work: Callable[[], Any] | None = work
        self.gr_context = None
        self.turns: list[Turn] = []  # those it has, and last any that it waits for
        self.slice_ends = 0.0
        self.may_pause = False
        self.times_aside = 0
        self.done: Deferred[Any] = Deferred()

    def _serve(self) -> None:
        while self.work and self.parent is not None:
            result = self.work()
            self.work = None
            self.parent.switch(result)

    @property
    def ended(self) -> bool:
        return self.work is None or self.dead  # a fault kills it

    def go_on(self) -> Any:
        self.parent, self.slice_ends = getcurrent(), _now() + SLICE
        try:
            return self.switch()
        finally:
            if self.ended:
                _give_up(self, self.turns[:])

    def retire(self) -> None:
        """Lets the greenlet end. Python never collects one that is waiting for more work."""
        if not self.dead:
            self.parent = getcurrent()
            self.switch()

    def step_aside(self) -> None:
        assert self.parent is not None
        self.times_aside += 1
        self.parent.switch()


_queues: dict[Turn, deque[_Job]] = {}  # the first of each has the turn
_ready: deque[_Job | Callable[[], object]] = deque()  # jobs, and slices of chores
_booked: Any = None
_first_lines: dict[int, float] = {}  # when each session began its lines of this turn of the reactor
_spares: list[_Job] = []
_MOST_SPARES = 4


def _job_for(work: Callable[[], Any]) -> _Job:
    job = _spares.pop() if _spares else _Job()
    job.take_on(work)
    return job


def _put_away(job: _Job) -> None:
    if job.dead or len(_spares) >= _MOST_SPARES:
        job.retire()
    else:
        _spares.append(job)


def _on_the_games_thread() -> bool:
    """A greenlet runs only on the thread that made it, and Django's admin pages use others."""
    return threading.current_thread() is threading.main_thread()


def _current() -> _Job | None:
    job = getcurrent()
    return job if isinstance(job, _Job) else None


def run(work: Callable[[], Any]) -> Any:
    """Does the work as a job. Gives its result, or a Deferred of it if it has had to wait.

    In a job already, in a transaction, on another thread or with no reactor, it is a plain call.
    """
    if _current() or not _clock.running or connection.in_atomic_block or not _on_the_games_thread():
        return work()
    job = _job_for(work)
    result = job.go_on()
    if not job.ended:
        return job.done
    _put_away(job)
    return result


def start(work: Callable[[], Any], failed: Callable[[], object] | None = None) -> None:
    """Does work that nobody waits for. A fault after its first slice is logged."""

    def report(failure: Any) -> None:
        logger.log_err(failure.getTraceback())
        if failed:
            failed()

    if isinstance(result := run(work), Deferred):
        result.addErrback(report)


def later(work: Callable[[], Any]) -> None:
    """Does `unhurried` work as a job of its own, once the present one is over or put aside."""
    if not _on_the_games_thread():
        _clock.callFromThread(later, work)
        return
    job = _job_for(work)
    job.may_pause = True
    job.done.addErrback(lambda failure: logger.log_err(failure.getTraceback()))
    _make_ready(job)


def alone(chore: Callable[[], object]) -> None:
    """Makes a call as a slice of its own, or with no reactor at once. A stop drops it."""
    if _clock.running:
        _make_ready(chore)
    else:
        chore()


def spread(steps: Iterator[object]) -> Deferred[None]:
    """Takes the steps of a chore a slice at a time, starting later. A stop drops the rest."""
    done: Deferred[None] = Deferred()

    def some() -> None:
        last_start = _now() + SLICE / 2  # as one step may take more than a slice
        try:
            more = any(_now() >= last_start for _ in steps)
        except Exception:
            done.errback()
            return
        if more:
            _make_ready(some)
        else:
            done.callback(None)

    _make_ready(some)
    return done


def wait_for(outcome: Deferred[Any]) -> None:
    """Puts the job aside until that comes. It keeps its session's turn, but not its table."""
    if (job := _current()) is None or connection.in_atomic_block:
        return

    def wake(result: Any) -> Any:
        _make_ready(job)
        return result

    _leave_tables(job)
    outcome.addBoth(wake)
    job.step_aside()


def is_taken(turn: Turn) -> bool:
    """Whether another job has that turn."""
    return turn in _queues and _queues[turn][0] is not getcurrent()


def has_had_a_slice(sessid: int) -> bool:
    """Whether lines that a session sent together have used up a slice. Ask it before each."""
    if not _first_lines:
        _clock.callLater(0, _first_lines.clear)
    now = _now()
    return now - _first_lines.setdefault(sessid, now) > SLICE


def take(turn: Turn) -> None:
    """Waits for a turn, and keeps it until the job ends.

    Whoever cannot wait goes on without it: code that is in no job or is in a transaction, and a job
    that has a table already, as two of those could wait for each other.
    """
    job = _current()
    if job is None or turn in job.turns:
        return
    taken = turn in _queues
    if taken and (connection.in_atomic_block or any(kind == "table" for kind, _ in job.turns)):
        return
    job.turns.append(turn)
    _queues.setdefault(turn, deque()).append(job)
    if taken:
        job.step_aside()


@contextmanager
def only_reading() -> Iterator[None]:
    """Is `unhurried`, and lets play go on at the job's table, where it is to change nothing."""
    if job := _current():
        _leave_tables(job)
    with unhurried():
        yield


def _leave_tables(job: _Job) -> None:
    _give_up(job, [turn for turn in job.turns if turn[0] == "table"])


def _give_up(job: _Job, turns: list[Turn]) -> None:
    for turn in turns:
        job.turns.remove(turn)
        (queue := _queues[turn]).remove(job)
        if queue:
            _make_ready(queue[0])
        else:
            del _queues[turn]


def unhurried(may_pause: bool = True) -> AbstractContextManager[None]:
    """Lets the job be put aside in this block. What it read before may then be out of date."""
    job = _current()
    return nullcontext() if job is None else _Pace(job, may_pause, job.may_pause)


class _Pace(Struct):
    """Every command enters two of these, and a `@contextmanager` is slower."""

    job: _Job
    inside: bool
    outside: bool

    def __enter__(self) -> None:
        self.job.may_pause = self.inside

    def __exit__(self, *_: object) -> None:
        self.job.may_pause = self.outside


def times_aside() -> int:
    """Counts how often the job has been put aside. While that is the same, nothing else has run."""
    return job.times_aside if (job := _current()) else 0


def fresh_slice() -> None:
    """Is a point that gives a slice of its own to what cannot be cut, such as a big commit.

    A job that is still early in its first slice is too small to need one.
    """
    if job := _current():
        _pause(early=SLICE * (0.9 if job.times_aside else 0.3))


def give_way() -> None:
    """Puts the job aside now, if it may be, however little of its slice it has used."""
    _pause(early=SLICE)


def _pause(early: float = 0) -> None:
    if not isinstance(job := getcurrent(), _Job):
        return
    if job.may_pause and _now() + early >= job.slice_ends and not connection.in_atomic_block:
        _make_ready(job)
        job.step_aside()


def _make_ready(work: _Job | Callable[[], object]) -> None:
    _ready.append(work)
    _book()


def _book() -> None:
    global _booked
    if _ready and not (_booked and _booked.active()):
        _booked = _clock.callLater(0, _book_after_input)


def _book_after_input() -> None:
    """A call that a command books runs before any more input is read. One booked from it, after."""
    global _booked
    _booked = _clock.callLater(0, _next_slice)


def _next_slice() -> None:
    """Runs one slice, so that a turn of the reactor is short however many are waiting."""
    if not _ready:
        return
    try:
        if isinstance(work := _ready.popleft(), _Job):
            _resume(work)
        else:
            work()
    finally:
        _book()


def _resume(job: _Job) -> None:
    try:
        result = job.go_on()
    except Exception:
        job.done.errback()
    else:
        if job.ended:
            done = job.done
            _put_away(job)
            if isinstance(result, Deferred):
                result.chainDeferred(done)
            else:
                done.callback(result)


def finish() -> None:
    """Runs every job to its end, as the server stops."""
    while _ready:
        if isinstance(work := _ready.popleft(), _Job):
            _resume(work)


def busy_sessions() -> list[int]:
    """Lists the sessions that have a command under way, and perhaps lines waiting behind it."""
    return [number for kind, number in _queues if kind == "session"]


pauses.use(_pause)
