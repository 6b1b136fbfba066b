"""Reading a trail's records, from Redis or from the archive."""

import hmac
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import msgspec

from dicetrail.core.work import Budget
from dicetrail.records.record import no_such_record, place_on_trail
from dicetrail.store.archive.catalog import Segment, bound, index_key
from dicetrail.store.archive.reader import Reader, look_twice
from dicetrail.store.layout import trail_keys, unpack
from dicetrail.store.redis.client import Client
from dicetrail.store.redis.scripts import Script
from dicetrail.store.tokens import no_such_trail
from dicetrail.trails.entry import Entry, decode_proof

_READ = Script("read")
_CHUNK_ENTRIES, _CHUNK_BYTES = 200, 2**19
_STORED_BYTES_A_UNIT = 200
# Roughly how much smaller a body is in Redis, so that reading costs the same wherever it is.
_PACKING_RATIO = 4

# An entry's id, operation, proof and body, and whether it has been revealed.
_Stored = tuple[str, str, bytes, Callable[[], bytes], bool]
# The trail's length, the stored bytes gone through, the proof before the first entry, and the entries.
_Chunk = tuple[int, int, bytes | None, Sequence[_Stored]]


class Log:
    def __init__(self, redis: Client, archive: Reader) -> None:
        self._redis = redis
        self._archive = archive

    def entries(
        self,
        trail: str,
        start: int,
        stop: int,
        meter: Budget | None = None,
        *,
        actor: str | None = None,
        operation: str | None = None,
    ) -> Iterator[Entry]:
        """Entries from `start` up to `stop` or the trail's end, fetched a few at a time.

        Given an actor or an operation, other entries come too, though perhaps without their bodies.
        """
        while start < stop:
            count = min(stop - start, _CHUNK_ENTRIES)
            length, size, previous, rows = look_twice(
                partial(self._read, trail, start, count, actor, operation)
            )
            if meter:
                meter.charge(20 * len(rows) + size // _STORED_BYTES_A_UNIT)
            for record_id, name, proof, body, revealed in rows:
                yield Entry(start, record_id, name, decode_proof(proof), proof, body, previous, revealed)
                start, previous = start + 1, proof
            stop = min(stop, length)

    def _read(self, trail: str, start: int, count: int, actor: str | None, operation: str | None) -> _Chunk:
        wanted = {
            "start": start,
            "bound": bound(index_key(start)),
            "count": count,
            "bytes": _CHUNK_BYTES,
            "actor": actor,
            "operation": operation,
        }
        length, size, previous, rows, segment = self._redis.run(
            _READ, trail_keys(trail), [msgspec.msgpack.encode(wanted)]
        )
        if not length:
            raise no_such_trail()
        if segment:
            return length, *self._read_archived(Segment.decode(segment), start, rows)
        stored = [
            (record_id.decode(), name.decode(), proof, partial(unpack, body), revealed)
            for record_id, name, proof, body, revealed in rows
        ]
        return length, size, previous, stored

    def _read_archived(
        self, segment: Segment, start: int, revealed: list[bool]
    ) -> tuple[int, bytes | None, Sequence[_Stored]]:
        first = max(start - 1, int(segment.first))
        last = index_key(start + len(revealed) - 1)
        rows = self._archive.rows(segment, index_key(first), last, _CHUNK_BYTES // 4)
        previous = rows.pop(0).proof if first < start else self._archive.previous(segment) or None
        stored = [
            (row.id, row.operation, row.proof, partial(bytes, row.body), shown)
            for row, shown in zip(rows, revealed, strict=False)
        ]
        return sum(len(row.body) for row in rows) // _PACKING_RATIO, previous, stored

    def at(self, trail: str, index: int) -> Entry | None:
        return next(self.entries(trail, index, index + 1), None)

    def find(self, record_id: str) -> Entry:
        place = place_on_trail(record_id)
        entry = self.at(*place) if place else None
        if entry is None or not hmac.compare_digest(entry.id, record_id):
            raise no_such_record()
        return entry
