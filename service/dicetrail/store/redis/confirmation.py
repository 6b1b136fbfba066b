"""Which replicas must hold a write before it is acknowledged, so that no failover loses it.

One replica is not enough where there are two. While the first is being promoted, the second goes on
confirming the old master's writes, and drops them when it follows the new one. Each kind of setup has its
own way to rule that out.
"""

import re
from contextlib import suppress
from time import monotonic
from typing import Any

import gevent
from redis.exceptions import RedisError

from dicetrail.store.redis.pipeline import Confirmation, Unconfirmed, Words
from dicetrail.store.redis.sentinels import Sentinels
from dicetrail.store.redis.topology import Address, Topology, parse_info

# Less than the socket's timeout, so that a missing replica is not taken for a missing master.
_WAIT_MS = 700
_COUNT_EVERY_SECONDS = 1.0
# How long a replica that has left, and that no cluster lists, is waited for. It may have left to be promoted.
_MISSED_FOR_SECONDS = 30.0
_INFO = ("INFO", "replication")


def confirmation_for(
    master: Address, least: int | None, topology: Topology, sentinels: Sentinels | None
) -> Confirmation:
    """`least` is the setting `replica_acks`."""
    if sentinels:
        return _WithSentinels(1 if least is None else least, sentinels, master)
    if least == 0:
        return Confirmation()
    return _InCluster(least or 0) if topology.mode == "cluster" else _AtOneAddress(least or 0, topology)


def _require(confirmed: int, needed: int) -> None:
    if confirmed < needed:
        raise Unconfirmed(f"Only {confirmed} of {needed} replicas confirmed a write.")


def _replicas(info: bytes) -> tuple[int, int]:
    """How many connected replicas follow the master's writes, and how many are still copying its data."""
    states = re.findall(rb",state=(\w+),offset=(\d+)", info)
    following = sum(state == b"online" and offset != b"0" for state, offset in states)
    return following, len(states) - following


class _WithSentinels(Confirmation):
    """Some replicas hold the write, and the Sentinels then say that no failover has begun."""

    def __init__(self, needed: int, sentinels: Sentinels, master: Address) -> None:
        self.waits = needed > 0
        self._needed = needed
        self._sentinels = sentinels
        self._master = master

    def commands(self) -> list[Words]:
        return [("WAIT", self._needed, _WAIT_MS)]

    def check(self, replies: list[Any]) -> None:
        _require(replies[0], self._needed)
        if not self._sentinels.agree_on(self._master):
            raise Unconfirmed("The Sentinels do not agree that the server that took a write is the master.")


class _InCluster(Confirmation):
    """Every replica holds the write, except those that the cluster has marked as failed.

    A master goes on listing a promoted replica as its own until the moment when it steps down. That
    replica confirms nothing more, so nothing is acknowledged in between.

    For some seconds after a failover, a replica may be connected to the new master and not yet be listed
    as its own. It counts too.
    """

    waits = True

    def __init__(self, least: int) -> None:
        self._least = self._needed = least
        # The number of connected replicas, if it was higher than the number listed, and until when it counts.
        self._connected, self._counted_until = 0, 0.0

    def commands(self) -> list[Words]:
        return [("WAIT", self._needed, _WAIT_MS), _INFO, ("CLUSTER", "NODES")]

    def check(self, replies: list[Any]) -> None:
        confirmed, info, listing = replies
        # Each line begins with a node's id, address, flags and master.
        nodes = [line.split(maxsplit=4) for line in listing.splitlines()]
        own_id, _, own_flags, *_ = next(node for node in nodes if b"myself" in node[2])
        if b"master" not in own_flags:
            raise Unconfirmed("The server that took a write is no longer a master.")
        failed = [b"fail" in flags.split(b",") for _, _, flags, master, _ in nodes if master == own_id]
        following, copying = _replicas(info)
        unlisted = self._unlisted(following + copying, len(failed))
        self._needed = max(failed.count(False) + unlisted - copying, 1 if failed else 0, self._least)
        _require(confirmed, self._needed)

    def _unlisted(self, connected: int, listed: int) -> int:
        """How many replicas are connected but not listed, or were so lately."""
        if listed >= self._connected or monotonic() > self._counted_until:
            self._connected = 0
        if connected > listed and connected >= self._connected:
            self._connected, self._counted_until = connected, monotonic() + _MISSED_FOR_SECONDS
        return max(self._connected - listed, 0)


class _AtOneAddress(Confirmation):
    """As many replicas hold the write as the server has had lately, and one at least if it ever had any.

    Nothing here says whether a replica that left has died or been promoted. A failover demotes the old
    master within moments, so after a while it is taken to have died.
    """

    def __init__(self, least: int, topology: Topology) -> None:
        self._least = self._needed = least
        self._topology = topology
        self._next_count = 0.0
        # When each master, named by its replication id, last had each number of replicas.
        self._last_seen: dict[tuple[str, int], float] = {}
        if least:
            self._start_waiting()

    def commands(self) -> list[Words]:
        if not self.waits:
            if monotonic() < self._next_count:
                return []
            self._next_count = monotonic() + _COUNT_EVERY_SECONDS
        return [("WAIT", self._needed, _WAIT_MS), _INFO]

    def check(self, replies: list[Any]) -> None:
        confirmed, info = replies
        if not self.waits and b"state=online" in info:
            self._least = 1
            self._start_waiting()
        self._needed = max(self._most_lately(info), self._least)
        _require(confirmed, self._needed)

    def _most_lately(self, info: bytes) -> int:
        master, now = parse_info(info).get("master_replid", ""), monotonic()
        self._last_seen = {seen: at for seen, at in self._last_seen.items() if now - at < _MISSED_FOR_SECONDS}
        self._last_seen[master, _replicas(info)[0]] = now
        return max(count for of, count in self._last_seen if of == master)

    def _start_waiting(self) -> None:
        self.waits = True
        gevent.spawn(self._keep_counting)

    def _keep_counting(self) -> None:
        """A worker that has been idle must know, too, that a replica has just left."""
        while True:
            with suppress(RedisError):
                self._most_lately(self._topology.ask(None, *_INFO))
            gevent.sleep(_MISSED_FOR_SECONDS / 6)
