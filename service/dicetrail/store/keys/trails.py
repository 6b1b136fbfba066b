"""Which API key has a trail."""

from dicetrail.store.layout import trail_key, trails_of_key
from dicetrail.store.redis.client import Client
from dicetrail.store.redis.scripts import Script

_MOVE = Script("move")


def key_of(redis: Client, trail: str) -> str:
    """The key's id, or an empty text."""
    stored: bytes | None = redis.read("HGET", trail_key(trail, "state"), "api_key")
    return (stored or b"").decode()


def move_trail(redis: Client, trail: str, key_id: str) -> None:
    """Workers notice once `NamedKeys` has noted it."""
    earlier = key_of(redis, trail)
    redis.write_even_if_full("ZADD", trails_of_key(key_id), 0, trail)
    redis.run(_MOVE, [trail_key(trail, "state")], (key_id,))
    if earlier not in ("", key_id):
        redis.write("ZREM", trails_of_key(earlier), trail)
