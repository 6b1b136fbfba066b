"""A worker's Redis client. It sends each command to the master that holds its key."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from math import inf
from time import monotonic
from typing import Any

from gevent.event import AsyncResult
from gevent.pool import Pool
from redis.exceptions import NoScriptError, ReadOnlyError, RedisError

from dicetrail.core.errors import Refusal
from dicetrail.store.redis.batcher import Batcher, Pending
from dicetrail.store.redis.confirmation import confirmation_for
from dicetrail.store.redis.pipeline import Argument, Ask, Command, Confirmation, Pipeline, Unconfirmed, Words
from dicetrail.store.redis.retry import NO_MEMORY, RETRY_SECONDS, Retry, StorageFull
from dicetrail.store.redis.scripts import Script
from dicetrail.store.redis.sentinels import Sentinels
from dicetrail.store.redis.topology import Address, Topology, parse_info
from dicetrail.store.settings import StoreSettings

_REFRESH_EVERY_SECONDS = 1.0
_REWRITE, _EVEN_IF_FULL = Script("rewrite"), Script("even_if_full")
_SCANNED_AT_ONCE, _MOST_TOGETHER = 1000, 64
# A script that declares no flags counts as a write, so Redis refuses this whenever it would refuse a record.
_EMPTY_WRITE = Command(("EVAL", "#!lua\nreturn 1", 0))


class Client:
    """A reply can be lost and its command sent again, so every write must be safe to run twice."""

    def __init__(self, settings: StoreSettings) -> None:
        self._topology = Topology(settings)
        self.clustered = settings.redis_mode == "cluster"
        self._least_replicas = settings.replica_acks
        self._sentinels = Sentinels(self._topology) if settings.redis_mode == "sentinel" else None
        self._retry = Retry(self._recover, private=(settings.redis_url or "").startswith("unix:"))
        self._confirmations: dict[Address, Confirmation] = {}
        self._pipelines: dict[tuple[Address, bool], Pipeline] = {}
        self._refresher: Batcher[None] = Batcher(self._refresh)
        self._next_refresh = 0.0
        # Refuses a master by raising. It is given a way to ask that master, and to tell which keys it holds.
        self.guard: Callable[[Ask, Callable[[str], bool]], None] | None = None
        # A lone server's replicas are counted from now on, not only from the first write.
        for master in self._topology.masters:
            self._confirmation(master)

    def read(self, command: str, key: str, *arguments: Argument) -> Any:
        return self._call(key, (command, key, *arguments), False)

    def write(self, command: str, key: str, *arguments: Argument) -> Any:
        """Returns once the write is confirmed."""
        return self._call(key, (command, key, *arguments), True)

    def write_even_if_full(self, command: str, key: str, *arguments: Argument) -> Any:
        """For the small writes that lead to memory being freed."""
        return self.run(_EVEN_IF_FULL, [key], (command, *arguments))

    def run(
        self, script: Script, keys: Sequence[str], arguments: Sequence[Argument], confirm: bool = True
    ) -> Any:
        """Run a script. Pass `confirm=False` if what it writes may be lost in a failover."""
        rest, confirm = (len(keys), *keys, *arguments), confirm and script.writes
        try:
            return self._call(keys[0], ("EVALSHA", script.sha, *rest), confirm)
        except NoScriptError:
            return self._call(keys[0], ("EVAL", script.source, *rest), confirm)

    def run_each(
        self, script: Script, calls: Iterable[tuple[Sequence[str], Sequence[Argument]]]
    ) -> list[Any]:
        """Run a script with each pair of keys and arguments, all sent together and in no set order."""

        def attempt(call: tuple[Sequence[str], Sequence[Argument]]) -> Any:
            # gevent would print the traceback of an error that ended a greenlet.
            try:
                return self.run(script, *call)
            except Refusal as refusal:
                return refusal

        replies: list[Any] = Pool(_MOST_TOGETHER).map(attempt, calls)
        if refusal := next((reply for reply in replies if isinstance(reply, Refusal)), None):
            raise refusal
        return replies

    def run_once(self, script: Script, keys: Sequence[str], arguments: Sequence[Argument]) -> Any:
        """Run a script whose last key is an idempotency key, and that returns its value if it has one."""
        try:
            return self.run(script, keys, arguments)
        except StorageFull:
            # The retry of a call that is already stored needs no room.
            if (claim := self.get_confirmed(keys[-1])) is None:
                raise
            return claim

    def get_confirmed(self, key: str) -> bytes | None:
        """A string's value, once it is as safe from a failover as a write is. Works while Redis is full."""
        replicated = any(confirmation.waits for confirmation in self._confirmations.values())
        value: bytes | None = self.run(_REWRITE, [key], ()) if replicated else self.read("GET", key)
        return value

    def start_read(self, command: str, key: str, *arguments: Argument) -> "AsyncResult[Any]":
        """Send a read without waiting for its reply. It is not retried."""
        return self._pipeline(self._master_of(key), False).submit(Command((command, key, *arguments)))

    def scan(self, pattern: str) -> Iterator[str]:
        """The matching keys of every master. One may come twice."""
        with self._refusing():
            for master in self._masters():
                # A cursor means nothing to a server that has restarted, so a broken connection ends the scan.
                connection, cursor = self._topology.connection(master), b"0"
                try:
                    while True:
                        connection.send_command("SCAN", cursor, "MATCH", pattern, "COUNT", _SCANNED_AT_ONCE)
                        cursor, keys = connection.read_response()
                        yield from map(bytes.decode, keys)
                        if cursor == b"0":
                            break
                finally:
                    connection.disconnect()

    def one_on_each_master(self, keys: Iterator[str]) -> list[str]:
        """For each master, the first of these endless keys that it holds."""
        found: dict[Address, str] = {}
        with self._refusing():
            masters = len(self._masters())
            while not found or len(found) < masters:
                found.setdefault(self._topology.master_of(key := next(keys)), key)
        return list(found.values())

    def memory_used(self) -> float:
        """The share of its `maxmemory` that the fullest master uses; 0 if none has that setting.

        It is infinite while the private Redis is made to refuse records for want of disk.
        """

        def attempt(_: Address) -> list[Any]:
            asked = [self._pipeline(at, False).submit(Command(("INFO", "memory"))) for at in self._masters()]
            return [reply.get() for reply in asked]

        infos = list(map(parse_info, self._retry.call(attempt)))
        if any(info.get("maxmemory") == NO_MEMORY for info in infos):
            return inf
        return max(int(info["used_memory"]) / (int(info.get("maxmemory", 0)) or inf) for info in infos)

    def ping(self) -> None:
        """Refuse unless every master would take a write."""
        with self._refusing():
            for reply in [self._pipeline(at, False).submit(_EMPTY_WRITE) for at in self._masters()]:
                reply.get()

    def _masters(self) -> list[Address]:
        self._master_of("")
        return self._topology.masters

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        """For commands that are not retried."""
        try:
            yield
        except RedisError as error:
            self._recover(error)
            raise self._retry.refusal(error) from None

    def _call(self, key: str, words: Words, confirm: bool) -> Any:
        def attempt(redirect: Address) -> Any:
            pipeline = self._pipeline(redirect or self._master_of(key), confirm)
            return pipeline.submit(Command(words, confirm, bool(redirect))).get()

        return self._retry.call(attempt)

    def _recover(self, error: RedisError) -> None:
        if self._topology.mode != "single":
            self._refresher.submit(None).wait(RETRY_SECONDS / 2)
        elif isinstance(error, ReadOnlyError | Unconfirmed):
            # After a failover the same address leads to the new master, but only for a new connection.
            for pipeline in self._pipelines.values():
                pipeline.reconnect()

    def _confirmation(self, master: Address) -> Confirmation:
        found = self._confirmations.get(master)
        if found is None:
            found = confirmation_for(master, self._least_replicas, self._topology, self._sentinels)
            self._confirmations[master] = found
        return found

    def _pipeline(self, master: Address, confirm: bool) -> Pipeline:
        confirmation = self._confirmation(master)
        # Writes that wait for replicas have their own connection, so that reads never queue behind a WAIT.
        name = master, confirm and confirmation.waits
        pipeline = self._pipelines.get(name)
        if pipeline is None:
            connection, guard = self._topology.connection(master), partial(self._guard, master)
            pipeline = self._pipelines[name] = Pipeline(connection, confirmation, guard)
        return pipeline

    def _guard(self, master: Address, ask: Ask) -> None:
        # A node that is being given its first slot is not yet among the masters.
        if self.guard and master in self._topology.masters:
            self.guard(ask, lambda key: self._topology.master_of(key) == master)

    def _master_of(self, key: str) -> Address:
        if self._topology.mode != "single" and monotonic() > self._next_refresh:
            self._next_refresh = monotonic() + _REFRESH_EVERY_SECONDS
            self._refresher.submit(None)
        if not self._topology.masters:
            self._refresher.submit(None).wait(RETRY_SECONDS)
        return self._topology.master_of(key)

    def _refresh(self, batch: list[Pending[None]]) -> None:
        with suppress(RedisError):
            self._topology.refresh()
        for _, reply in batch:
            reply.set(None)
