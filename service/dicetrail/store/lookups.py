"""The parts of one trail that are fetched from Redis only when they are asked for."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from dicetrail.campaigns.game import NOTHING, Unavailable
from dicetrail.core.dice import Draw
from dicetrail.core.errors import Refusal
from dicetrail.store.layout import counted_dice, trail_key
from dicetrail.store.log import Log
from dicetrail.store.redis.client import Client
from dicetrail.trails.entry import Entry


class Lookups:
    """Each value is fetched once, so this is good for one request, or for as long as a lease is held."""

    def __init__(
        self, redis: Client, log: Log, trail: str, marks: dict[str, str], values: dict[str, bytes]
    ) -> None:
        self._redis, self._log, self._trail = redis, log, trail
        self._marks, self._values = marks, values
        self._whole: dict[str, bytes] | None = None
        # The keys of the game that were asked for. The next lease most likely wants the same.
        self.asked: dict[str, None] = {}

    def _read(self, command: str, part: str, *fields: str) -> Any:
        try:
            return self._redis.read(command, trail_key(self._trail, part), *fields)
        except Refusal as refusal:
            raise Unavailable.of(refusal.faults) from None

    def mark(self, name: str) -> str | None:
        if name not in self._marks:
            self._marks[name] = (self._read("HGET", "marks", name) or b"").decode()
        return self._marks[name] or None

    def entry(self, index: int) -> Entry | None:
        return self._log.at(self._trail, index)

    def hidden_dice(self) -> Counter[Draw]:
        return counted_dice(self._read("HGETALL", "tally"), ("hidden",))

    def values(self, keys: Sequence[str]) -> Mapping[str, bytes]:
        self.asked.update(dict.fromkeys(keys))
        if missing := [key for key in keys if key not in self._values]:
            found = self._read("HMGET", "game", *missing)
            self._values.update((key, value or NOTHING) for key, value in zip(missing, found, strict=True))
        return {key: self._values[key] for key in keys}

    def everything(self) -> Mapping[str, bytes]:
        if self._whole is None:
            found = self._read("HGETALL", "game")
            self._whole = {key.decode(): value for key, value in zip(found[::2], found[1::2], strict=True)}
        return self._whole

    def size(self) -> int:
        return int(self._read("HLEN", "game"))
