"""Sharing one worker between requests, so that heavy work gives way to ordinary work.

gevent switches between requests only when one waits. So a timer ticks with the worker's CPU time, and a
request that keeps being found at work is paused while others have something to do. One that goes on must
take the worker's one slot for heavy work, which bounds memory. Callers take that slot in turn.

Pausing only where work is paid for would not do: exact odds pay at once for steps of up to 200 ms.
A tick pauses only code that does no I/O: the packages in `_PAUSABLE`. What they share between requests,
such as a cache, must stand being interrupted, as it would under threads. No result depends on any of this.

Code that holds a trail's lease runs inside `HoldingLease`, where it is never queued or dropped.
"""

import atexit
import ctypes
import gc
import logging
import signal
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from functools import cache
from time import monotonic, thread_time
from types import FrameType
from typing import Self, TypeVar

import gevent
from gevent import monkey
from gevent.event import Event

from dicetrail.core.errors import Refusal
from dicetrail.core.work import Budget, large_step_hooks

T = TypeVar("T")
MAX_WAITING, MAX_WAITING_OF_CALLER = 96, 64
_TICK_SECONDS = 0.004
# The CPU time after which a request needs the slot, and after which its memory is worth giving back.
_HEAVY_SECONDS, _LARGE_SECONDS = 0.01, 0.04
# Many lesser calls leave as much behind as one large one.
_RETURN_EVERY_SECONDS = 0.2
_FRAMES_OF_A_PAUSE = 200
_MOST_HELD_IN_STEP = 2**14
# Half of the lease. After that, its holder stops for nobody.
_LEASE_SHARED_SECONDS = 1.5
# Every layer below this module. A game's own package is paused as part of the `records` that runs it.
PURE_PACKAGES = ("core", "systems", "wire", "records", "campaigns", "asks", "audit", "trails")
_PAUSABLE = tuple(f"dicetrail.{name}." for name in (*PURE_PACKAGES, "api.graphql"))
# Our other code, and the libraries that hold locks or run the event loop.
_UNPAUSABLE = ("dicetrail.", "gevent", "importlib", "logging", "prometheus_client")


class Dropped(BaseException):
    """Ends a request that has stored nothing. It is no `Exception`, so that the rules cannot record it."""

    def __init__(self, refusal: Refusal) -> None:
        self.refusal = refusal


class _NeedsTrial(Exception):
    """Raised before a die is drawn, for a call that might turn out heavy while the slot is taken."""


class _ProvedHeavy(BaseException):
    pass


class Task:
    """The work of one request, inside a `with` block. `check` may refuse it as it takes the slot."""

    def __init__(self) -> None:
        self.caller = ""
        self.check: Callable[[], None] = lambda: None
        self.droppable = True
        self.stored_bytes = 0
        # CPU time as the ticks found it: in all, and in this `with` block.
        self.seconds = self._stretch = 0.0
        self._turns_seen = 0
        self._seen = self._untried = self._on_trial = False

    def __enter__(self) -> Self:
        _start_ticking()
        _just_begun[self] = monotonic() + 2 * _TICK_SECONDS
        self._seen, self._stretch = False, 0.0
        self._outer = _current.set(self)
        return self

    def __exit__(self, *_: object) -> None:
        _current.reset(self._outer)
        _just_begun.pop(self, None)
        self.leave_slot()

    def take_slot(self) -> None:
        """Wait for the slot. A request that knows itself to be heavy does this before it starts."""
        _just_begun.pop(self, None)
        if _slot.holder is self:
            return
        if _lease_taken.get() is not None:
            _slot.holder = _slot.holder or self
            return
        if self._on_trial:
            # What the trial has built is dropped first, so that a long queue holds little memory.
            raise _ProvedHeavy
        try:
            if self.droppable:
                _slot.check_room(self.caller)
            _slot.wait(self)
            if self.droppable:
                self.check()
        except Refusal as refusal:
            raise Dropped(refusal) from None

    def note_stored(self, size: int) -> None:
        self.stored_bytes += size
        self.droppable = False

    def leave_slot(self) -> None:
        if _slot.holder is self:
            _slot.since_return += self._stretch
            if self._stretch >= _LARGE_SECONDS or _slot.since_return >= _RETURN_EVERY_SECONDS:
                _slot.since_return = 0.0
                _return_memory()
            _slot.pass_on()

    def append(self, append: Callable[[], T], trial: Callable[[], object]) -> T:
        """Run `append`, which takes a trail's lease, so that any wait for the slot comes before the lease.

        While the slot is taken, `trial` first runs the same call with dice that count for nothing.
        """
        self._untried, self._turns_seen = True, _slot.turns
        try:
            with suppress(_NeedsTrial):
                self._require_trial()
                return append()
            self._untried = False
            if self._proves_heavy(trial):
                self.take_slot()
            return append()
        finally:
            self._untried = False

    def _proves_heavy(self, trial: Callable[[], object]) -> bool:
        self._on_trial = True
        try:
            # Whatever is wrong with the call, the real one will say.
            with suppress(Exception):
                trial()
        except _ProvedHeavy:
            return True
        finally:
            self._on_trial = False
        return False

    def _require_trial(self) -> None:
        # A call that has waited for its trail behind a heavy one may be the next of many like it.
        crowded = _slot.holder is not None or _slot.turns != self._turns_seen
        if self._untried and crowded and _slot.holder is not self:
            raise _NeedsTrial

    def _pause(self) -> None:
        leased = _lease_taken.get()
        _just_begun.pop(self, None)
        # Of many heavy calls sent together, the later ones wait before they have built much.
        if self._stretch >= _HEAVY_SECONDS or leased is not None or _slot.has_waiting(self.caller):
            self.take_slot()
        if self._stretch >= _LARGE_SECONDS and _slot.holder is self:
            # A full collection would go over all that this call has built, and cannot be paused.
            gc.set_threshold(*_GC_THRESHOLDS[:2], 2**30)
        if leased is None or monotonic() - leased < _LEASE_SHARED_SECONDS:
            # Under full load the worker is never idle, and heavy work still has to end.
            with gevent.Timeout(_TICK_SECONDS, False):
                gevent.idle()
                # A roll waits for Redis two or three times, and would lose a tick to this call at each.
                while _just_begun and monotonic() < next(reversed(_just_begun.values())):
                    gevent.sleep(0.001)


class _Slot:
    """The right to do heavy work, and a queue for it of each caller."""

    def __init__(self) -> None:
        self.holder: Task | None = None
        self.turns = 0
        # The CPU time of its holders since memory was last given back.
        self.since_return = 0.0
        self._queues: dict[str, deque[tuple[Task, Event]]] = {}

    def has_waiting(self, caller: str) -> bool:
        return caller in self._queues

    def check_room(self, caller: str) -> None:
        waiting = sum(map(len, self._queues.values()))
        if waiting >= MAX_WAITING or len(self._queues.get(caller, ())) >= MAX_WAITING_OF_CALLER:
            raise Refusal("busy", "Too many heavy calls are waiting. Send fewer at once, and try again.")

    def wait(self, task: Task) -> None:
        if self.holder is None:
            self.holder = task
        else:
            given = Event()
            self._queues.setdefault(task.caller, deque()).append((task, given))
            given.wait()

    def pass_on(self) -> None:
        last, self.holder = self.holder, None
        self.turns += 1
        if last and last.caller in self._queues:
            self._queues[last.caller] = self._queues.pop(last.caller)
        if self._queues:
            caller, queue = next(iter(self._queues.items()))
            self.holder, given = queue.popleft()
            if not queue:
                del self._queues[caller]
            given.set()


_slot = _Slot()
# The requests that have not paused or asked for the slot, each with the time until which heavy work waits.
_just_begun: dict[Task, float] = {}
_current: ContextVar[Task | None] = ContextVar("task", default=None)
_lease_taken: ContextVar[float | None] = ContextVar("lease_taken", default=None)
# By default the collector runs after 700 new objects, so it would go over a call's result several times.
_GC_THRESHOLDS = (10_000, 2, 10)
# Only glibc has it, and only glibc needs it.
_malloc_trim = getattr(ctypes.CDLL(None), "malloc_trim", lambda _: None)


def current_task() -> Task | None:
    return _current.get()


def keep_in_step(held_bytes: int = 0) -> None:
    """Let the other requests that are ready catch up, unless this one holds much memory.

    Taking many requests through one step together keeps its code in the processor's cache. And without it,
    a client whose socket is always ready would never wait for anyone.
    """
    if held_bytes <= _MOST_HELD_IN_STEP:
        gevent.sleep(0)


def give_way() -> None:
    """Pause between the steps of work that is known to be heavy, where a tick cannot."""
    if task := _current.get():
        task.take_slot()
        task._pause()


class HoldingLease:
    """Wrap all that is done under a trail's lease, and inside that each call, with its request's task.

    With a task, this may raise before the block starts. Hand that to the request like any other error.
    """

    def __init__(self, task: Task | None = None) -> None:
        self._task = task

    def __enter__(self) -> None:
        if self._task:
            self._task._require_trial()
        self._outer = _current.set(self._task), _lease_taken.set(_lease_taken.get() or monotonic())

    def __exit__(self, *_: object) -> None:
        _current.reset(self._outer[0])
        _lease_taken.reset(self._outer[1])


def _before_large_step() -> None:
    frame: FrameType | None = sys._getframe(1)
    while frame and frame.f_globals["__name__"] == Budget.__module__:
        frame = frame.f_back
    if _pausable(frame):
        give_way()


def _pausable(frame: FrameType | None) -> bool:
    with suppress(ValueError):
        # So near the recursion limit, a pause could fail halfway.
        sys._getframe(sys.getrecursionlimit() - _FRAMES_OF_A_PAUSE)
        return False
    while frame:
        module = f"{frame.f_globals.get('__name__')}."
        if module.startswith(_UNPAUSABLE):
            return bool(module.startswith(_PAUSABLE))
        frame = frame.f_back
    return False


@cache
def _start_ticking() -> None:
    """Only a gevent worker has other requests to give way to."""
    if not monkey.is_module_patched("socket"):
        return
    gc.set_threshold(*_GC_THRESHOLDS)
    large_step_hooks.append(_before_large_step)
    if signal.getsignal(signal.SIGPROF) != signal.SIG_DFL or any(signal.getitimer(signal.ITIMER_PROF)):
        logging.getLogger(__name__).warning("SIGPROF is in use, so heavy calls will hold up ordinary ones.")
        return
    last = thread_time()
    found: Task | None = None

    def tick(_: int, frame: FrameType | None) -> None:
        nonlocal last, found
        before, last = last, thread_time()
        previous, found = found, _current.get()
        if task := found:
            # One tick can fall on any request by chance, as can a garbage collection.
            if not task._seen:
                task._seen = True
                return
            task.seconds += last - before
            task._stretch += last - before
            # So can two: on short steps between waits for Redis, or when a late tick is close to the next.
            enough = _TICK_SECONDS / 2 if task is previous else _HEAVY_SECONDS
            by_chance = task in _just_begun and task._stretch < enough
            if not by_chance and _pausable(frame):
                task._pause()

    # gunicorn has each signal noted in a pipe that its gevent worker never reads.
    signal.set_wakeup_fd(signal.set_wakeup_fd(-1), warn_on_full_buffer=False)
    signal.signal(signal.SIGPROF, tick)
    signal.setitimer(signal.ITIMER_PROF, _TICK_SECONDS, _TICK_SECONDS)
    atexit.register(signal.setitimer, signal.ITIMER_PROF, 0)


def _return_memory() -> None:
    gc.set_threshold(*_GC_THRESHOLDS)
    gc.collect()
    _malloc_trim(0)
