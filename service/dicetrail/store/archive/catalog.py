"""Redis's list of the segments of one trail, or of the stand-alone records. Only a listed segment is read."""

import re
import secrets
from collections.abc import Sequence
from typing import Self

import msgspec
from msgspec import Struct

from dicetrail.store.archive.segment import Row
from dicetrail.store.layout import archive_key, trail_key
from dicetrail.store.redis.client import Client
from dicetrail.store.redis.scripts import Script

_TAKE_TURN, _HOLDS_TURN = Script("archive/take_turn"), Script("archive/holds_turn")
_COMMIT = Script("archive/commit")
# In place of a trail's id.
STANDALONE = ""
_NAME = re.compile(r"([0-9a-f]{16})-([0-9]{6,})-([0-9a-f]{8})\.segment")


def index_key(index: int) -> str:
    """The key of a trail's row. Keys sort as text."""
    return f"{index:010}"


def new_attempt() -> str:
    return secrets.token_hex(4)


def trail_folder(trail: str) -> str:
    return f"trails/{trail[-2:]}/{trail}"


class Segment(Struct, frozen=True, array_like=True):
    """A file that has every archived row with a key from `first` to `last`.

    A file never changes. To add or erase rows, the next version of its series is written in its place.
    """

    last: str
    first: str
    trail: str
    series: str
    version: int
    # Tells apart two attempts to write one version.
    attempt: str
    size: int
    # On a trail, the id of the last row. It is random, so no other history of the trail has it.
    last_id: str
    # When its first and its last row expire, in Unix milliseconds; 0 for never.
    first_expiry: int
    last_expiry: int

    @classmethod
    def decode(cls, stored: bytes) -> Self:
        return msgspec.json.decode(stored, type=cls)

    def encode(self) -> bytes:
        """It begins with `last`, so that Redis sorts segments by it."""
        return msgspec.json.encode(self)

    @property
    def folder(self) -> str:
        return trail_folder(self.trail) if self.trail else f"records/{self.series[:2]}"

    @property
    def name(self) -> str:
        return f"{self.folder}/{self.series}-{self.version:06}-{self.attempt}.segment"

    def version_of(self, name: str) -> int | None:
        """The version that a file is, if it is of this series."""
        parts = name_parts(name)
        return parts[1] if parts and parts[0] == self.series else None


def name_parts(name: str) -> tuple[str, int, str] | None:
    """A file's series, version and attempt, if it is a segment."""
    found = _NAME.fullmatch(name.rpartition("/")[2])
    return (found[1], int(found[2]), found[3]) if found else None


def described(trail: str, parts: tuple[str, int, str], rows: Sequence[Row], size: int) -> Segment:
    """The entry for a file with this series, version and attempt."""
    expiries = [row.expires for row in rows if row.expires]
    return Segment(
        rows[-1].key,
        rows[0].key,
        trail,
        *parts,
        size=size,
        last_id=rows[-1].id,
        first_expiry=min(expiries, default=0),
        last_expiry=max(expiries) if len(expiries) == len(rows) else 0,
    )


def bound(key: str) -> str:
    """The ZRANGE BYLEX bound just before the segment that ends at this key."""
    return f'[["{key}'


class Catalog:
    def __init__(self, redis: Client, trail: str) -> None:
        self._redis = redis
        self.trail = trail
        parts = ("state", "segments", "log")
        self._keys = [trail_key(trail, part) if trail else archive_key(part) for part in parts]

    def _range(self, start: str, stop: str, *options: str | int) -> list[Segment]:
        found = self._redis.read("ZRANGE", self._keys[1], start, stop, "BYLEX", *options)
        return [Segment.decode(stored) for stored in found]

    def all(self) -> list[Segment]:
        return self._range("-", "+")

    def reaching(self, key: str) -> Segment | None:
        """The first segment that ends at or after a key."""
        return next(iter(self._range(bound(key), "+", "LIMIT", 0, 1)), None)

    def holding(self, key: str) -> Segment | None:
        found = self.reaching(key)
        return found if found and found.first <= key else None

    def between(self, first: str, last: str) -> list[Segment]:
        """The segments that have keys from one to another."""
        found = []
        while (segment := self.reaching(first)) and segment.first <= last:
            found.append(segment)
            first = segment.last + "~"
        return found

    def before(self, key: str) -> Segment | None:
        return next(iter(self._range(bound(key), "-", "REV", "LIMIT", 0, 1)), None)

    def take_turn(self) -> str:
        """Begin a change, and make every earlier unfinished one fail. Read the catalog only after this."""
        turn = secrets.token_hex(8)
        self._redis.run(_TAKE_TURN, self._keys, [turn, self.trail])
        return turn

    def holds(self, turn: str) -> bool:
        return bool(self._redis.run(_HOLDS_TURN, self._keys, [turn]))

    def commit(self, turn: str, old: Segment | None, new: Segment | None, last_proof: bytes) -> bool:
        """If the turn still holds, put one segment in another's place, and trim a trail's log to it."""
        listed = [segment.encode() if segment else b"" for segment in (old, new)]
        archived = int(new.last) + 1 if new and self.trail else ""
        return bool(self._redis.run(_COMMIT, self._keys, [turn, *listed, archived, last_proof]))
