"""Deciding when to make a pass of the archive, and the process in which `serve` does so."""

import logging
import os
import secrets
import signal
from collections.abc import Callable, Generator, Iterable
from contextlib import closing, suppress
from math import inf
from time import monotonic, sleep, time
from typing import TypeVar

from dicetrail.core.errors import Refusal
from dicetrail.store.archive.archive import Archive
from dicetrail.store.archive.health import note_error, note_pass
from dicetrail.store.layout import archive_key
from dicetrail.store.redis.client import Client
from dicetrail.store.redis.retry import StorageFull
from dicetrail.store.redis.scripts import Script
from dicetrail.store.settings import StoreSettings

T = TypeVar("T")
_LOCK = Script("archive/lock")
_LOCK_SECONDS = 10
_LOOK_SECONDS, _RETRY_SECONDS = 0.5, 5
# Each pass scans all of Redis, so only this many are made in `archive_after` seconds.
_PASSES, _LONGEST_WAIT_SECONDS = 8, 3 * 3600
# Memory is short at this share of `maxmemory`. Then all but the last second's records move.
_SHORT, _RECENT_SECONDS = 0.5, 1
_NEARLY_FULL = 0.9
_NO_ROOM = (
    "Redis is nearly full even after archiving. Raise its maxmemory or, for the private Redis, "
    "DICETRAIL_REDIS_MEMORY_MB."
)
_log = logging.getLogger(__name__)


class Archiver:
    def __init__(self, settings: StoreSettings) -> None:
        self._redis = Client(settings)
        self._archive = Archive(self._redis, settings)
        self._after = settings.archive_after
        self._name = secrets.token_hex(8)
        self._next_pass = self._next_early_pass = 0.0
        # The share of its memory that the last pass could not free in Redis.
        self._left = 0.0
        self._wait = min(max(self._after / _PASSES, 1), _LONGEST_WAIT_SECONDS)

    def run(self, wanted: Callable[[], bool]) -> None:
        while wanted():
            try:
                self._archive.deletions.finish()
                self._pass_if_due(wanted)
            except Refusal as refusal:
                _log.error("Records are not being archived. %s", refusal)
                with suppress(Refusal):
                    note_error(self._redis, refusal.code)
                sleep(min(_RETRY_SECONDS, self._after))
            sleep(_LOOK_SECONDS)

    def in_turn(self, steps: Iterable[T]) -> Generator[T, None, None]:
        """Wait until no other archiver or command is changing the archive, and take these steps."""
        self._await_lock()
        try:
            renewed = monotonic()
            for step in steps:
                yield step
                if monotonic() - renewed > 1:
                    self._await_lock()
                    renewed = monotonic()
        finally:
            self._lock(0)

    def _await_lock(self) -> None:
        while not self._lock(_LOCK_SECONDS):
            sleep(_LOOK_SECONDS / 5)

    def pass_now(self, before: float) -> int:
        """Returns how many records it moved."""
        return sum(self.in_turn(self._archive.work(before)))

    def _pass_if_due(self, wanted: Callable[[], bool]) -> None:
        used = self._redis.memory_used()
        if used == inf:
            raise StorageFull
        self._left = min(self._left, used)
        # What is left may be nothing that can move, so wait until some of the remaining room has been taken.
        grown = used > self._left + (1 - self._left) / 8 or monotonic() > self._next_early_pass
        short = used > _SHORT and grown
        due = short or monotonic() > self._next_pass
        if not (due and self._lock(_LOCK_SECONDS)):
            return
        steps = self._archive.work(time() - (_RECENT_SECONDS if short else self._after), short=short)
        with closing(self.in_turn(steps)) as taken:
            if not all(wanted() for _ in taken):
                return
        note_pass(self._redis, self._wait)
        self._next_pass = monotonic() + self._wait
        if short:
            self._left = self._redis.memory_used()
            if self._left > _NEARLY_FULL:
                _log.warning(_NO_ROOM)
            self._next_early_pass = monotonic() + (_RETRY_SECONDS if self._left > _NEARLY_FULL else 60)

    def _lock(self, seconds: int) -> bool:
        """Two passes at once lose nothing, but each can make the other give up."""
        return bool(self._redis.run(_LOCK, [archive_key("lock")], [self._name, seconds], confirm=False))


class ArchiverProcess:
    """A fork of `serve`, so that archiving never holds up a worker. It may be killed at any moment."""

    def __init__(self, settings: StoreSettings) -> None:
        self._settings = settings
        self._pid = 0
        self._next_start = 0.0

    def keep_running(self) -> None:
        if self._running() or monotonic() < self._next_start:
            return
        parent, self._next_start = os.getpid(), monotonic() + _RETRY_SECONDS
        self._pid = os.fork()
        if self._pid:
            return
        try:
            os.nice(1)
            signal.set_wakeup_fd(-1)
            for number in (signal.SIGINT, signal.SIGTERM, signal.SIGQUIT, signal.SIGHUP, signal.SIGCHLD):
                signal.signal(number, signal.SIG_DFL)
            # Above all the listening socket, which must close when `serve` is killed.
            os.closerange(3, 1024)
            os.dup2(2, 1)
            Archiver(self._settings).run(lambda: os.getppid() == parent)
        except Exception:
            _log.exception("The archiver failed, and will be started again.")
        finally:
            os._exit(0)

    def stop(self) -> None:
        if self._running():
            os.kill(self._pid, signal.SIGKILL)
            with suppress(ChildProcessError):
                os.waitpid(self._pid, 0)

    def _running(self) -> bool:
        # gunicorn may have reaped it.
        with suppress(ChildProcessError):
            if self._pid and os.waitpid(self._pid, os.WNOHANG)[0] == 0:
                return True
        self._pid = 0
        return False
