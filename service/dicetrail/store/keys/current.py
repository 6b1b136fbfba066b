"""A worker's copy of the API keys, which is never more than a few seconds behind a Redis that answers."""

from collections.abc import Callable, Iterable
from math import inf
from time import monotonic

from dicetrail.core.errors import Refusal
from dicetrail.store.keys.named import ApiKey, KeyList, NamedKeys, hash_of, variable_key
from dicetrail.store.redis.batcher import Batcher, Pending

# A copy this old is read again while requests go on; one this old, before any does.
_AGING_SECONDS, _STALE_SECONDS = 1, 3


class KnownKeys:
    """The keys of DICETRAIL_API_KEYS, and the named ones."""

    def __init__(self, variable: Iterable[str], named: KeyList) -> None:
        keys = [*(variable_key(hash_of(text)) for text in variable), *named.keys]
        self.version = named.version
        self.by_hash = {key.hash: key for key in keys}
        self.by_id = {key.id: key for key in keys}
        # Whether a caller needs a key or a token.
        self.required = bool(keys)

    def with_id(self, key_id: str) -> ApiKey:
        """A key that has gone from the variable counts as revoked."""
        return self.by_id.get(key_id) or variable_key(key_id, revoked=True)


class CurrentKeys:
    def __init__(self, named: NamedKeys, variable: Iterable[str], on_change: Callable[[], None]) -> None:
        self._named, self._variable, self._on_change = named, variable, on_change
        self._known: KnownKeys | None = None
        self._tried = -inf
        self._reader: Batcher[None] = Batcher(self._read)

    def get(self) -> KnownKeys:
        """While Redis is away the last copy stands. With none, nobody is let in."""
        age = monotonic() - self._tried
        if age > _STALE_SECONDS or self._known is None:
            try:
                self._reader.submit(None).get()
            except Refusal:
                if self._known is None:
                    raise
        elif age > _AGING_SECONDS and not self._reader.busy:
            self._reader.submit(None)
        assert self._known is not None
        return self._known

    def _read(self, batch: list[Pending[None]]) -> None:
        try:
            named = self._named.read()
        finally:
            self._tried = monotonic()
        if self._known is None or named.version != self._known.version:
            self._known = KnownKeys(self._variable, named)
            self._on_change()
        for _, reply in batch:
            reply.set(None)
