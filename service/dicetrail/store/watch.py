"""Noticing that a trail has grown, whichever instance added to it.

A worker asks for the length of every watched trail in one pipeline, ten times a second. That holds no
connection for a listener, and works unchanged through a failover or a moved slot.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

import gevent
from gevent.event import Event
from redis.exceptions import RedisError

from dicetrail.core.errors import Refusal
from dicetrail.store.layout import trail_key
from dicetrail.store.redis.client import Client

_INTERVAL = 0.1


class Watch:
    def __init__(self) -> None:
        self.listeners = 0
        self.length: int | None = None
        self.changed = Event()

    def note(self, length: int) -> None:
        if length != self.length:
            self.length, changed, self.changed = length, self.changed, Event()
            changed.set()


class Watcher:
    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self._poller: gevent.Greenlet[[], None] | None = None
        self.watches: dict[str, Watch] = {}

    @contextmanager
    def watching(self, trail: str) -> Iterator[Watch]:
        watch = self.watches.setdefault(trail, Watch())
        watch.listeners += 1
        if self._poller is None or self._poller.dead:
            self._poller = gevent.spawn(self._poll)
        try:
            yield watch
        finally:
            watch.listeners -= 1
            if not watch.listeners:
                del self.watches[trail]

    def _poll(self) -> None:
        while self.watches:
            asked = []
            with suppress(RedisError):
                asked = [
                    (w, self._redis.start_read("HGET", trail_key(t, "state"), "length"))
                    for t, w in list(self.watches.items())
                ]
            for watch, reply in asked:
                with suppress(RedisError, Refusal):
                    watch.note(int(reply.get() or 0))
            gevent.sleep(_INTERVAL)
