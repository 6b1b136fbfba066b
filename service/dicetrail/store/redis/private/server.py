"""Starting, watching and stopping the private Redis. It lives in the data folder, on a unix socket only."""

import fcntl
import logging
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import IO, Any
from urllib.parse import quote

from redis.exceptions import RedisError

from dicetrail.core.errors import Refusal
from dicetrail.store.layout import archive_key
from dicetrail.store.redis.private.files import LEAST_BYTES, RESERVE_BYTES, AppendOnlyFiles
from dicetrail.store.redis.private.program import server_program
from dicetrail.store.redis.restarts import CLEAN_RUNS_KEY
from dicetrail.store.redis.retry import NO_MEMORY
from dicetrail.store.redis.scripts import Script
from dicetrail.store.redis.topology import Topology, parse_info
from dicetrail.store.settings import StoreSettings

_SETTINGS = {
    "port": "0",
    "unixsocketperm": "600",
    "appendonly": "yes",
    # Plain commands, so that Redis and Valkey read each other's files.
    "aof-use-rdb-preamble": "no",
    "save": "",
    "logfile": "redis.log",
}
_WRITABLE = {"appendfsync": "always", "min-replicas-to-write": "0"}
# Redis has no read-only mode for a master, but it refuses writes while it lacks the replicas that it is told
# to have. It still logs keys that expire, and under `always` it would exit if that failed.
_READ_ONLY = {"appendfsync": "everysec", "min-replicas-to-write": "1"}
# A unix socket's path has about a hundred bytes at most.
_LONGEST_SOCKET_PATH = 100
_RESTART_PAUSE_SECONDS = 5
_log = logging.getLogger(__name__)


class PrivateRedis:
    def __init__(self, folder: Path, scratch: Path, memory_mb: int) -> None:
        self._folder = folder
        self._ceiling = self._maxmemory = memory_mb * 2**20
        self._files = AppendOnlyFiles(folder)
        socket = folder / "redis.sock"
        self._socket = socket if len(bytes(socket)) <= _LONGEST_SOCKET_PATH else scratch / socket.name
        self.url = _url_of(self._socket)
        self._topology = Topology(StoreSettings(redis_url=self.url))
        self._process: subprocess.Popen[bytes] | None = None
        self._disk_low = self._disk_full = False
        self._next_start = 0.0
        # The ids of this run and of those that led up to it by clean restarts.
        self._clean_runs: list[str] = []
        # This lock is not inherited by workers, so it ends with `serve` itself.
        self._serve_lock = (folder / "serve.lock").open("a")
        try:
            fcntl.lockf(self._serve_lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError:
            raise Refusal(
                "bad_setting", f"Another dicetrail is using {folder}. Stop it, or pass --data-dir."
            ) from None
        if socket.is_symlink():
            # In a copy of a folder, it would lead to the original's Redis.
            socket.unlink()
        if self._socket != socket:
            # So that `running_at` can find it.
            with suppress(OSError):
                socket.unlink(missing_ok=True)
                socket.symlink_to(self._socket)

    def start(self) -> None:
        lock_path, self._clean_runs = self._folder / "redis.lock", []
        lock_path.touch()
        # Redis inherits this lock and holds it for life, so that two never write to one folder.
        with lock_path.open("r+") as lock:
            _take_from_orphan(lock)
            earlier_runs = self._files.take_clean_runs()
            self._files.repair()
            self._note_disk(*self._disk_state(try_writing=True))
            process = self._process = self._spawn(lock)
            # Written over the old id, which needs no room on the disk.
            lock.seek(0)
            lock.write(f"{process.pid:<10}")
        while process.poll() is None:
            with suppress(RedisError):
                # A folder that has never been archived, as one from 1.0.0, may hold more than the ceiling.
                if not self._ask("HEXISTS", archive_key("state"), "id"):
                    self._leave_room(most=sys.maxsize)
                self._clean_runs = [*earlier_runs, parse_info(self._ask("INFO", "server"))["run_id"]]
                self._publish_clean_runs()
                return
            time.sleep(0.02)
        raise Refusal("bad_setting", f"The private Redis stopped while starting. {self._end_of_log()}")

    def keep_running(self) -> None:
        """Start Redis again if it has stopped, and have it refuse writes while its disk is full."""
        try:
            if self._running():
                self._watch_disk()
                if self._maxmemory > self._ceiling:
                    self._leave_room(most=self._maxmemory)
            elif time.monotonic() > self._next_start:
                _log.error(
                    "The private Redis has stopped, and is being started again. %s", self._end_of_log()
                )
                self.start()
        except (Refusal, OSError, RedisError) as error:
            self._next_start = time.monotonic() + _RESTART_PAUSE_SECONDS
            _log.error("The private Redis is not working: %s", error)

    def stop(self) -> None:
        if not (self._process and self._running()):
            return
        intact = False
        # Files that were swapped under the running server are not the ones that it wrote.
        with suppress(RedisError, OSError):
            written = parse_info(self._ask("INFO", "persistence")).get("aof_current_size")
            intact = written == str(self._files.size())
        if self._disk_full:
            # All that it has not written is which keys expired, and it would not stop until it had.
            self._process.kill()
        else:
            self._process.terminate()
        self._process.wait()
        if intact:
            self._files.note_clean_stop(self._clean_runs)

    def _spawn(self, lock: IO[str]) -> "subprocess.Popen[bytes]":
        own = {"dir": str(self._folder), "unixsocket": str(self._socket)}
        settings = _SETTINGS | own | self._limits()
        return subprocess.Popen(
            [server_program(), *(part for name, value in settings.items() for part in (f"--{name}", value))],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            pass_fds=[lock.fileno()],
            # Ctrl-C must not reach it before the workers have finished.
            start_new_session=True,
        )

    def _leave_room(self, most: int) -> None:
        """Keep half of the ceiling free for new records, and come down to the ceiling as old ones move."""
        used = int(parse_info(self._ask("INFO", "memory"))["used_memory"])
        self._maxmemory = max(self._ceiling, min(used + self._ceiling // 2, most))
        self._set(self._limits())

    def _limits(self) -> dict[str, str]:
        """With no memory, Redis takes only the writes that are allowed when it is full, such as deleting."""
        memory = {"maxmemory": NO_MEMORY if self._disk_low else str(self._maxmemory)}
        return memory | (_READ_ONLY if self._disk_full else _WRITABLE)

    def _set(self, settings: dict[str, str]) -> None:
        self._ask("CONFIG", "SET", *(part for pair in settings.items() for part in pair))

    def _disk_state(self, *, try_writing: bool) -> tuple[bool, bool]:
        """Whether the disk is too low for new records, and whether it is too full for any write."""
        files = self._files
        full = not files.has_free(LEAST_BYTES * (1 + self._disk_full)) or (
            try_writing and not files.can_write()
        )
        return full or not files.has_free(RESERVE_BYTES * (1 + self._disk_low)), full

    def _watch_disk(self) -> None:
        before = self._disk_low, self._disk_full
        if (state := self._disk_state(try_writing=self._disk_full)) != before:
            self._note_disk(*state)
            try:
                self._set(self._limits())
            except RedisError:
                self._disk_low, self._disk_full = before
                raise
            self._publish_clean_runs()

    def _note_disk(self, low: bool, full: bool) -> None:
        if low and not self._disk_low:
            advice = f"Nothing new is recorded until {2 * RESERVE_BYTES >> 20} MB are free."
            _log.error("The disk that holds %s is full. %s", self._folder, advice)
        elif self._disk_low and not low:
            _log.warning("The disk that holds %s has room again.", self._folder)
        self._disk_low, self._disk_full = low, full

    def _publish_clean_runs(self) -> None:
        if len(self._clean_runs) > 1 and not self._disk_full:
            self._ask(
                "EVAL", Script("even_if_full").source, "1", CLEAN_RUNS_KEY, "SET", " ".join(self._clean_runs)
            )

    def _ask(self, *command: str) -> Any:
        return self._topology.ask(None, *command)

    def _running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def _end_of_log(self) -> str:
        """The last line of Redis's log, where it gives the cause and often the remedy."""
        path = self._folder / "redis.log"
        with suppress(OSError, IndexError), path.open("rb") as log:
            log.seek(max(path.stat().st_size - 2000, 0))
            return f"{path} ends: {log.read().decode(errors='replace').splitlines()[-1]}"
        return f"It wrote nothing to {path}."


def running_at(folder: Path) -> str | None:
    """The URL of the private Redis in a folder, if it is running."""
    socket = folder / "redis.sock"
    url = _url_of(socket.resolve())
    topology = Topology(StoreSettings(redis_url=url))
    try:
        topology.ask(None, "PING")
        # A link that was copied with its folder leads to the original's Redis.
        if socket.is_symlink() and topology.ask(None, "CONFIG", "GET", "dir")[1] != bytes(folder):
            return None
    except RedisError:
        return None
    return url


def _url_of(socket: Path) -> str:
    return f"unix://{quote(str(socket))}"


def _take_from_orphan(lock: IO[str]) -> None:
    """Take the lock, first stopping any Redis that a killed `serve` left holding it."""
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        # Every write that it acknowledged is on disk, and on a full disk it may ignore a gentler signal.
        with suppress(ProcessLookupError, ValueError):
            os.killpg(int(lock.read()), signal.SIGKILL)
        fcntl.flock(lock, fcntl.LOCK_EX)
