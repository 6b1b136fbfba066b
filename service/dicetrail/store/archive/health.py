"""How archiving is going. It is kept in Redis, since any instance may make the next pass."""

from time import time

from msgspec import Struct

from dicetrail.store.layout import archive_key
from dicetrail.store.redis.client import Client

_STATE = archive_key("state")


class Health(Struct, frozen=True):
    # For how many seconds a pass has been due without one finishing.
    lag: float
    # The code and Unix time of the last error; empty and 0 if there has been none.
    error: str
    error_time: float


def health(redis: Client) -> Health:
    due, error, error_time = redis.read("HMGET", _STATE, "due", "error", "error_time")
    return Health(max(time() - float(due), 0) if due else 0, (error or b"").decode(), float(error_time or 0))


def note_pass(redis: Client, seconds_to_next: float) -> None:
    redis.write_even_if_full("HSET", _STATE, "due", int(time() + seconds_to_next))


def note_error(redis: Client, code: str) -> None:
    now = int(time())
    due = min(int(redis.read("HGET", _STATE, "due") or now), now)
    redis.write_even_if_full("HSET", _STATE, "due", due, "error", code, "error_time", now)
