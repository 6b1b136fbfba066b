"""The archive's copy of who has access, so that no recovery opens the service or undoes a removal.

Each copy has a number, which Redis takes before the copy is read from it. A Redis with a lower one is older.
"""

from collections.abc import Iterable, Iterator
from time import time_ns

import msgspec
from msgspec import Struct

from dicetrail.store.archive.place import Place
from dicetrail.store.archive.reader import Reader
from dicetrail.store.keys.named import KeyList, NamedKeys
from dicetrail.store.keys.trails import key_of, move_trail
from dicetrail.store.layout import archive_key, trail_key
from dicetrail.store.redis.client import Client
from dicetrail.store.redis.scripts import Script

ACCESS_NUMBER = archive_key("access")
_FOLDER, _RAISE = "access", Script("archive/stamp")


class _Trail(Struct, array_like=True):
    key_id: str
    token_ids: list[str]


class _Copy(Struct):
    archive_id: str
    named: KeyList = KeyList()
    trails: dict[str, _Trail] = {}


class Access:
    def __init__(self, redis: Client, reader: Reader, place: Place) -> None:
        self._redis, self._reader, self._place = redis, reader, place
        self._keys = NamedKeys(redis)

    def save(self, trails: Iterable[str]) -> Iterator[int]:
        """Write a new copy, if it differs. The caller has checked the place. It yields 0 now and then."""
        earlier = self._numbers()
        least = max(time_ns() // 10**6, max(earlier, default=0) + 1)
        number = self._redis.run(_RAISE, [ACCESS_NUMBER], [0, least])
        new = _Copy(self._place.id(), self._keys.read())
        for trail in trails:
            new.trails[trail] = _Trail(key_of(self._redis, trail), self._token_ids(trail))
            yield 0
        old = self._read(max(earlier)) if earlier else _Copy(new.archive_id)
        if new == old:
            return
        if old is None or new.named != old.named:
            self._place.note_change()
        self._reader.files.write(f"{_FOLDER}/{number}", msgspec.json.encode(new))
        for each in earlier:
            self._reader.files.remove(f"{_FOLDER}/{each}")

    def put_back(self, damage: list[str]) -> Iterator[None]:
        """Give an older Redis the copy's API keys and each trail's key, and end the tokens that it lacks."""
        number = max(self._numbers(), default=0)
        if number <= int(self._redis.read("HGET", ACCESS_NUMBER, "stamp") or 0):
            return
        if (copy := self._read(number)) is None:
            damage.append(f"{_FOLDER}/{number} is corrupt. It has the API keys.")
            return
        # A backup may have been restored over a new service, whose keys must not replace the backup's.
        if self._place.id() not in ("", copy.archive_id):
            return
        for trail, kept in copy.trails.items():
            if self._redis.read("EXISTS", trail_key(trail, "state")):
                if kept.key_id:
                    move_trail(self._redis, trail, kept.key_id)
                if ended := set(self._token_ids(trail)) - set(kept.token_ids):
                    self._redis.write("HDEL", trail_key(trail, "tokens"), *ended)
            yield
        self._keys.put_back(copy.named.keys)
        self._redis.run(_RAISE, [ACCESS_NUMBER], [0, number])

    def _token_ids(self, trail: str) -> list[str]:
        return sorted(map(bytes.decode, self._redis.read("HKEYS", trail_key(trail, "tokens"))))

    def _numbers(self) -> list[int]:
        names = (name.rpartition("/")[2] for name in self._reader.files.names(_FOLDER))
        return [int(name) for name in names if name.isdecimal()]

    def _read(self, number: int) -> _Copy | None:
        try:
            return msgspec.json.decode(self._reader.files.read(f"{_FOLDER}/{number}") or b"", type=_Copy)
        except (msgspec.DecodeError, UnicodeDecodeError):
            return None
