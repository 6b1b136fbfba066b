"""Each API key's calls and work. A worker adds up its own, and sends them to Redis once a second."""

import atexit
import secrets
from collections import Counter
from contextlib import suppress

import gevent

from dicetrail.core.errors import Refusal
from dicetrail.store.layout import api_keys_key
from dicetrail.store.redis.client import Client
from dicetrail.store.redis.scripts import Script

_USAGE, _ADD = api_keys_key("usage"), Script("add_usage")
_EVERY_SECONDS = 1


def stored_usage(redis: Client) -> tuple[Counter[str], Counter[str]]:
    """The calls and the work of each key's id."""
    stored = redis.read("HGETALL", _USAGE)
    counts = {"calls": Counter[str](), "work": Counter[str]()}
    for field, count in zip(stored[::2], stored[1::2], strict=True):
        kind, key_id = field.decode().split(":")
        counts[kind][key_id] = int(count)
    return counts["calls"], counts["work"]


class Usage:
    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self._keys = (_USAGE, api_keys_key(f"sent:{secrets.token_hex(8)}"))
        self._counts = Counter[str]()
        # What has been sent and not acknowledged. It is sent again under the same number, and counts once.
        self._sent, self._number = Counter[str](), 0
        self._sender: gevent.Greenlet[[], None] | None = None
        atexit.register(self._finish)

    def add(self, key_id: str, calls: int, work: int) -> None:
        self._counts["calls:" + key_id] += calls
        self._counts["work:" + key_id] += work
        if not self._sender:
            self._sender = gevent.spawn(self._keep_sending)

    def _keep_sending(self) -> None:
        """After a failure it stops until the next call, so that an idle worker leaves Redis alone."""
        with suppress(Refusal):
            while self._counts or self._sent:
                gevent.sleep(_EVERY_SECONDS)
                if not self._sent:
                    self._sent, self._counts, self._number = self._counts, Counter(), self._number + 1
                counts = [str(part) for pair in self._sent.items() for part in pair]
                self._redis.run(_ADD, self._keys, (self._number, *counts), confirm=False)
                self._sent.clear()

    def _finish(self) -> None:
        if self._sender:
            self._sender.join(2 * _EVERY_SECONDS)
