"""Every trail in Redis, as the operator sees it."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from dicetrail.store.layout import trail_key
from dicetrail.store.redis.client import Client
from dicetrail.trails.entry import decode_proof


class Listed(Struct, frozen=True):
    id: str
    name: str
    # Empty if it was opened without an API key.
    key_id: str
    records: int
    # The time of its last record, in RFC 3339.
    last_use: str


def listed(redis: Client, trails: Iterable[str]) -> Iterator[Listed]:
    """Those of these trails that exist."""
    for trail in trails:
        name, key_id, last = redis.read("HMGET", trail_key(trail, "state"), "name", "api_key", "proof")
        if last:
            proof = decode_proof(last)
            yield Listed(trail, name.decode(), key_id.decode(), (proof.index or 0) + 1, proof.time)
