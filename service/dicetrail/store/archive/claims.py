"""Moving records' idempotency keys to the archive when Redis is short of memory.

For each, Redis keeps six bytes in a bucket: four of the key, then the minute in which it moved. A new key is
in no bucket, so only a retry reads the archive.
"""

import re
import secrets
import struct
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from time import time

from dicetrail.core.errors import Refusal
from dicetrail.store.archive.place import Place
from dicetrail.store.archive.reader import Reader
from dicetrail.store.archive.segment import Corrupt, Row, decode, encode
from dicetrail.store.layout import IDEMPOTENCY_SECONDS, Idempotency, in_batches
from dicetrail.store.redis.client import Client
from dicetrail.store.redis.scripts import Script

CLAIMS, CLAIM_PATTERN = "claims", "dt:{*}:once:*"
_FETCH, _RELEASE, _ADD = Script("archive/fetch"), Script("archive/release"), Script("archive/add_moved")
_ENTRY, _MINUTES = struct.Struct(">4sH"), 2**16
_KEPT_MINUTES = IDEMPOTENCY_SECONDS // 60 + 1
# A record's index or id. Other claims hold what a token is made from, and stay in Redis.
_OF_RECORD = re.compile(rb"[0-9a-f]{16} (?:[0-9]{1,10}|[0-9a-f]{44})")
_IN_A_FILE, _FETCHED_AT_ONCE, _BUCKETS_AT_ONCE = 500_000, 500, 32


def _bucket(scope: str) -> str:
    return f"dt:moved:{scope[:3]}"


def _digest(scope: str) -> bytes:
    """The scripts' `may_have_moved` takes the same bytes."""
    return bytes.fromhex(scope[-8:])


def _minute_of(name: str) -> int:
    return int(name.split("/")[1])


def _now() -> int:
    return int(time()) // 60


class Claims:
    """On a cluster none move, since a script could not read a key together with its bucket."""

    def __init__(self, redis: Client, reader: Reader, place: Place) -> None:
        self._redis = redis
        self._reader = reader
        self._place = place

    def buckets(self, *wanted: Idempotency) -> list[str]:
        return [] if self._redis.clustered else [_bucket(once.scope) for once in wanted]

    def anywhere(self, once: Idempotency, tag: str) -> bytes | None:
        """A key's claim. In this order, since Redis lets go of one only once the archive has it."""
        return self._redis.get_confirmed(once.key(tag)) or self.archived(once)

    def archived(self, once: Idempotency) -> bytes | None:
        entries = self._redis.read("GET", _bucket(once.scope)) or b""
        # Another instance's clock may be ahead.
        latest, wanted = _now() + _KEPT_MINUTES, _digest(once.scope)
        for digest, minute in _ENTRY.iter_unpack(entries):
            if digest == wanted and (row := self._row(latest - (latest - minute) % _MINUTES, once.scope)):
                return row.body
        return None

    def _row(self, minute: int, scope: str) -> Row | None:
        if minute < _now() - _KEPT_MINUTES:
            return None
        folder = f"{CLAIMS}/{minute}"
        damaged = not (names := self._reader.files.names(folder))
        for name in names:
            try:
                if (row := self._reader.row_in(name, scope)) and not row.expired:
                    return row
            except Corrupt:
                damaged = True
        if damaged:
            detail = f"This call seems to be a retry, and the archive's {folder} is missing or corrupt."
            raise Refusal("archive_damaged", detail)
        return None

    def move(self, before: float) -> Iterator[int]:
        """Move the keys that were claimed before a Unix time. Their records must have moved already."""
        if self._redis.clustered:
            return
        # A stand-alone record's age is known only to the second.
        latest_expiry = (int(before) + IDEMPOTENCY_SECONDS) * 1000
        names = self._redis.scan(CLAIM_PATTERN)
        while some := list(islice(names, _IN_A_FILE)):
            rows: dict[str, Row] = {}
            fetched: list[tuple[list[str], list[bytes]]] = []
            for batch in in_batches(some, _FETCHED_AT_ONCE):
                epoch, *found = self._redis.run(_FETCH, batch, ())
                moving = {
                    name: Row(name.rpartition(":")[2], claim, expires)
                    for name, claim, expires in zip(batch, *found, strict=True)
                    if _OF_RECORD.fullmatch(claim) and expires < latest_expiry
                }
                rows |= moving
                fetched += [(list(moving), [epoch])] if moving else []
                yield 0
            if rows:
                minute, series = _now(), secrets.token_hex(8)
                content = encode(series, b"", sorted(rows.values(), key=lambda row: row.key))
                self._place.note_change()
                self._reader.files.write(f"{CLAIMS}/{minute}/{series}", content)
                yield from self._list(minute, rows.values())
                for keys, arguments in fetched:
                    self._redis.run(_RELEASE, keys, arguments)
                    yield 0

    def _list(self, minute: int, rows: Iterable[Row]) -> Iterator[int]:
        entries: defaultdict[str, bytes] = defaultdict(bytes)
        for row in rows:
            entries[_bucket(row.key)] += _ENTRY.pack(_digest(row.key), minute % _MINUTES)
        for buckets in in_batches(entries, _BUCKETS_AT_ONCE):
            self._redis.run(_ADD, buckets, [_now(), _KEPT_MINUTES, *(entries[name] for name in buckets)])
            yield 0

    def expire(self) -> None:
        for name in self._reader.files.names(CLAIMS):
            if _minute_of(name) < _now() - _KEPT_MINUTES:
                self._reader.files.remove(name)

    def list_again(self) -> Iterator[int]:
        """Fill the buckets from the archive's files."""
        if self._redis.clustered:
            return
        for buckets in in_batches(self._redis.scan(_bucket("*"))):
            self._redis.write("UNLINK", *buckets)
        for name in sorted(self._reader.files.names(CLAIMS)):
            # A file that was being written in a power cut was never listed.
            with suppress(Corrupt):
                yield from self._list(_minute_of(name), decode(self._reader.files.read(name) or b"")[1])
