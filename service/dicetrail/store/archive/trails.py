"""Moving the old end of a trail's log to the archive."""

from collections.abc import Iterator
from contextlib import suppress

from dicetrail.store.archive.catalog import Catalog, Segment, index_key
from dicetrail.store.archive.reader import Damaged, Reader
from dicetrail.store.archive.segment import Row
from dicetrail.store.archive.writer import SEGMENT_BYTES, SMALL_FILE_BYTES, Writer
from dicetrail.store.layout import trail_key, trail_keys, unpack
from dicetrail.store.redis.client import Client
from dicetrail.store.redis.scripts import Script
from dicetrail.trails.entry import decode_proof

# Matches one key of each trail.
TRAIL_PATTERN = trail_key("?" * 20, "state")
_OLDEST = Script("archive/oldest")
# Redis is asked for more entries at a time while they are small, so that no reply holds it up.
_MOST_ENTRIES, _REPLY_BYTES = 128, 2**18


def all_trails(redis: Client) -> set[str]:
    return {name[4:24] for name in redis.scan(TRAIL_PATTERN)}


class TrailMover:
    def __init__(self, redis: Client, reader: Reader, writer: Writer) -> None:
        self._redis = redis
        self._reader = reader
        self._writer = writer

    def move(self, trail: str, before: str) -> Iterator[int]:
        """Move the records made before a time in RFC 3339. Yields how many each segment took."""
        while True:
            oldest, expiring = self._redis.run(_OLDEST, trail_keys(trail), ())
            if not oldest or decode_proof(oldest).time >= before:
                break
            if not (moved := self._move_segment(trail, before)):
                break
            yield moved
        if expiring:
            self._writer.note_ending(trail)

    def _move_segment(self, trail: str, before: str) -> int:
        catalog = Catalog(self._redis, trail)
        turn = catalog.take_turn()
        archived, previous = self._redis.read(
            "HMGET", trail_key(trail, "state"), "archived", "archived_proof"
        )
        if not (rows := self._old_rows(trail, int(archived or 0), before)):
            return 0
        old: Segment | None = None
        earlier: list[Row] = []
        if (last := catalog.before(rows[0].key)) and last.size < SMALL_FILE_BYTES:
            # A damaged segment is left as it is, and does not keep later records in Redis.
            with suppress(Damaged):
                old, earlier, previous = last, self._reader.all_rows(last), self._reader.previous(last)
        return len(rows) if self._writer.replace(catalog, turn, old, earlier + rows, previous or b"") else 0

    def _old_rows(self, trail: str, start: int, before: str) -> list[Row]:
        rows: list[Row] = []
        size, count = 0, 4
        while size < SEGMENT_BYTES:
            index = start + len(rows)
            found = self._redis.read("XRANGE", trail_key(trail, "log"), f"{index}-1", "+", "COUNT", count)
            # The log may have been trimmed by a later turn.
            if not found or found[0][0] != b"%d-1" % index:
                break
            fresh = [
                Row(index_key(index), unpack(body), 0, proof, record_id.decode(), operation.decode())
                for index, (_, (_, record_id, _, operation, _, proof, _, body)) in enumerate(found, index)
            ]
            if decode_proof(fresh[-1].proof).time >= before:
                young = next(at for at, row in enumerate(fresh) if decode_proof(row.proof).time >= before)
                return rows + fresh[:young]
            rows += fresh
            size += (more := sum(len(row.body) + len(row.proof) for row in fresh))
            count = min(max(count * _REPLY_BYTES // more, 1), 2 * count, _MOST_ENTRIES)
        return rows
