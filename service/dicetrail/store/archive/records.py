"""Stand-alone records in the archive: finding, moving, expiring and erasing them."""

import heapq
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from time import time

from dicetrail.core.errors import Refusal
from dicetrail.store.archive.catalog import STANDALONE, Catalog, Segment
from dicetrail.store.archive.deletions import Deletions
from dicetrail.store.archive.reader import Damaged, Reader, look_twice
from dicetrail.store.archive.segment import Row
from dicetrail.store.archive.writer import SEGMENT_BYTES, SMALL_FILE_BYTES, Writer
from dicetrail.store.layout import record_key, unpack
from dicetrail.store.redis.client import Client
from dicetrail.store.redis.scripts import Script

# Matches the key of each stand-alone record.
RECORD_PATTERN = record_key("????*")
_FETCH, _RELEASE = Script("archive/fetch"), Script("archive/release")
# The most keys that are held from one scan of Redis.
_MOST_KEYS = 500_000
# How many records are fetched at a time. In a cluster each takes a command of its own.
_BATCH, _CLUSTER_BATCH = 200, 32
_UNDATED_LENGTH, _UNDATED = 36, "00000000"
_MOST_ATTEMPTS = 50

# Some records' keys in Redis, and the epoch of the server that gave their values.
_Fetched = tuple[list[str], bytes]


def row_key(record_id: str) -> str:
    """An id with its time in front, so that rows sort from old to new. The ids of 1.0.0 have no time."""
    if len(record_id) == _UNDATED_LENGTH:
        return _UNDATED + record_id
    return record_id[4:12] + record_id[:4] + record_id[12:]


def redis_key(key: str) -> str:
    return record_key(key[8:] if key.startswith(_UNDATED) else key[8:12] + key[:8] + key[12:])


class ArchivedRecords:
    def __init__(self, redis: Client, reader: Reader, writer: Writer, deletions: Deletions) -> None:
        self._redis = redis
        self._reader = reader
        self._writer = writer
        self._deletions = deletions
        self._catalog = Catalog(redis, STANDALONE)

    def get(self, record_id: str) -> bytes | None:
        row = self._row(row_key(record_id))
        return row.body if row and not row.expired else None

    def _row(self, key: str) -> Row | None:
        def read() -> Row | None:
            segment = self._catalog.holding(key)
            return self._reader.row(segment, key) if segment else None

        return look_twice(read)

    def move(self, before: float) -> Iterator[int]:
        """Move the records made before a Unix time. Yields how many each segment took."""
        limit, after = f"{min(int(before), 2**32 - 1):08x}", ""
        damaged: Damaged | None = None
        while keys := self._oldest_keys(after, limit):
            done = 0
            while done < len(keys):
                try:
                    passed, moved = self._move_segment(keys, done)
                except Damaged as error:
                    damaged, passed, moved = error, bisect_right(keys, error.segment.last) - done, 0
                if not passed:
                    return
                done += passed
                yield moved
            if len(keys) < _MOST_KEYS:
                break
            after = keys[-1]
        if damaged:
            raise damaged

    def _oldest_keys(self, after: str, limit: str) -> list[str]:
        found = (row_key(name[4:8] + name[12:]) for name in self._redis.scan(RECORD_PATTERN))
        return heapq.nsmallest(_MOST_KEYS, (key for key in found if after < key < limit))

    def _move_segment(self, keys: list[str], start: int) -> tuple[int, int]:
        """How many keys were dealt with, and how many records moved. Segments never overlap."""
        turn = self._catalog.take_turn()
        following = self._catalog.reaching(keys[start])
        old: Segment | None = None
        earlier: list[Row] = []
        if following and following.first <= keys[start]:
            old, earlier = following, self._reader.all_rows(following)
            stop = bisect_right(keys, following.last)
        else:
            stop = bisect_left(keys, following.first) if following else len(keys)
            if (last := self._catalog.before(keys[start])) and last.size < SMALL_FILE_BYTES:
                with suppress(Damaged):
                    old, earlier = last, self._reader.all_rows(last)
        rows, fetched = self._fetch(keys, start, stop)
        if rows:
            merged = {row.key: row for row in earlier + rows}
            if not self._writer.replace(self._catalog, turn, old, [merged[key] for key in sorted(merged)]):
                return 0, 0
            self._redis.run_each(_RELEASE, [(names, [epoch]) for names, epoch in fetched])
        return sum(len(names) for names, _ in fetched), len(rows)

    def _fetch(self, keys: list[str], start: int, stop: int) -> tuple[list[Row], list[_Fetched]]:
        rows: list[Row] = []
        fetched: list[_Fetched] = []
        size, clustered = 0, self._redis.clustered
        batch = _CLUSTER_BATCH if clustered else _BATCH
        while start < stop and size < SEGMENT_BYTES:
            names = [redis_key(key) for key in keys[start : min(start + batch, stop)]]
            groups = [[name] for name in names] if clustered else [names]
            replies = self._redis.run_each(_FETCH, [(group, ()) for group in groups])
            for group, (epoch, values, expiries) in zip(groups, replies, strict=True):
                taken = 0
                for packed, expires in zip(values, expiries, strict=True):
                    if packed:
                        rows.append(Row(keys[start + taken], unpack(packed), max(expires, 0)))
                        size += len(rows[-1].body)
                    taken += 1
                    if size >= SEGMENT_BYTES:
                        break
                fetched.append((group[:taken], epoch))
                start += taken
        return rows, fetched

    def expire(self, patience: float) -> Iterator[int]:
        """Remove expired rows: a segment's all at once, unless one has waited `patience` seconds for that."""
        now = time() * 1000
        for segment in self._catalog.all():
            if 0 < segment.last_expiry <= now:
                self._writer.replace(self._catalog, self._catalog.take_turn(), segment, [])
            elif 0 < segment.first_expiry <= now - patience * 1000:
                with suppress(Damaged):
                    look_twice(partial(self._keep, segment.first, lambda row: not row.expired))
            yield 0

    def erase(self, record_id: str) -> bool:
        """Remove a record from Redis and from the archive. False if neither had it."""
        key = row_key(record_id)
        if found := bool(self._redis.read("EXISTS", record_key(record_id)) or self._row(key)):
            self._deletions.erase(key, record_key(record_id))
        look_twice(lambda: self._keep(key, lambda row: row.key != key))
        # An interrupted pass may have left it in a file, which can go once its other records have moved.
        left = [each for each in self._writer.finish() if not each.trail and each.first <= key <= each.last]
        if left:
            sum(self.move(max(int(noted.last[:8], 16) for noted in left) + 1))
            self._writer.finish()
        return found

    def _keep(self, key: str, wanted: Callable[[Row], bool]) -> bool:
        """Write the segment that holds a key again, with only the wanted rows. False if all are."""
        for _ in range(_MOST_ATTEMPTS):
            turn = self._catalog.take_turn()
            segment = self._catalog.holding(key)
            rows = self._reader.all_rows(segment) if segment else []
            if len(kept := list(filter(wanted, rows))) == len(rows):
                return False
            if self._writer.replace(self._catalog, turn, segment, kept):
                return True
        raise Refusal("busy", "Other instances keep changing the archive. Try again.")
