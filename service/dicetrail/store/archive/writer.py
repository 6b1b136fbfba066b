"""Adding, replacing and removing segments. A kill at any step loses no record and leaves no stray file.

A file is removed only if each of its records is in a listed file, or was deleted on purpose. What Redis holds
does not count: it may be a copy, and another copy may list the file.
"""

import secrets
from collections.abc import Iterable, Sequence
from contextlib import suppress

import msgspec

from dicetrail.store.archive.catalog import Catalog, Segment, described, new_attempt
from dicetrail.store.archive.deletions import DELETED, ERASED, Deletions
from dicetrail.store.archive.files import Unreachable
from dicetrail.store.archive.place import Place
from dicetrail.store.archive.reader import Reader
from dicetrail.store.archive.segment import Corrupt, Row, decode, encode
from dicetrail.store.layout import archive_key
from dicetrail.store.redis.client import Client

# A segment ends once its records come to this much, unpacked.
SEGMENT_BYTES = 2**24
# A smaller file is written again with the rows that follow it, so that a quiet trail has few files.
SMALL_FILE_BYTES = 2**17
# The segments whose series may have files that no catalog lists.
UNFINISHED = archive_key("unfinished")
# Every trail that may have files: ENDING if it may expire, or else KEPT.
TRAILS = archive_key("trails")
KEPT, ENDING = b"kept", b"ending"


class Writer:
    def __init__(self, redis: Client, reader: Reader, place: Place, deletions: Deletions) -> None:
        self._redis = redis
        self._reader = reader
        self._place = place
        self._deletions = deletions

    def replace(
        self, catalog: Catalog, turn: str, old: Segment | None, rows: Sequence[Row], previous: bytes = b""
    ) -> bool:
        """List a segment of these rows, in place of `old` if given. False if the turn was lost."""
        series, version = (old.series, old.version + 1) if old else (secrets.token_hex(8), 1)
        content = encode(series, previous, rows)
        new = described(catalog.trail, (series, version, new_attempt()), rows, len(content)) if rows else None
        if new and old:
            new = msgspec.structs.replace(new, first=old.first)
        noted = new or old
        assert noted
        if catalog.trail:
            self._redis.write_even_if_full("HSETNX", TRAILS, catalog.trail, KEPT)
        self._redis.write_even_if_full("SADD", UNFINISHED, noted.encode())
        self._place.note_change()
        # If Redis has been put back since it gave these rows, they must not reach the archive.
        if new and catalog.holds(turn):
            try:
                self._reader.files.write(new.name, content)
            except Unreachable:
                # A later turn may have removed the file before it was read back.
                if catalog.holds(turn):
                    raise
        committed = catalog.commit(turn, old, new, rows[-1].proof if rows else b"")
        if (committed and not old) or self._remove_unlisted(noted):
            self._redis.write("SREM", UNFINISHED, noted.encode())
        return committed

    def finish(self) -> list[Segment]:
        """Remove the files that interrupted changes have left. Returns the changes whose files must stay."""
        left = []
        for noted in map(Segment.decode, self._redis.read("SMEMBERS", UNFINISHED)):
            if self._remove_unlisted(noted):
                self._redis.write("SREM", UNFINISHED, noted.encode())
            else:
                left.append(noted)
        return left

    def _remove_unlisted(self, noted: Segment) -> bool:
        files, catalog = self._reader.files, Catalog(self._redis, noted.trail)
        found = {name for name in files.names(noted.folder) if noted.version_of(name) is not None}
        if noted.name not in found:
            files.remove_draft(noted.name)
        # Those files were written in earlier turns. Once this one begins, none of them can become listed.
        catalog.take_turn()
        unlisted = found - {segment.name for segment in catalog.between(noted.first, noted.last)}
        return not self.remove_spare(catalog, unlisted, noted.name)

    def remove_spare(self, catalog: Catalog, names: Iterable[str], interrupted: str = "") -> list[str]:
        """Remove those of these unlisted files that are not needed, and return the rest.

        A corrupt one stays, unless it is the one whose writing was `interrupted`.
        """
        kept = []
        for name in names:
            try:
                spare = self._is_spare(catalog, name)
            except Corrupt:
                spare = name == interrupted
            if spare:
                self._reader.files.remove(name)
            else:
                kept.append(name)
        return kept

    def _is_spare(self, catalog: Catalog, name: str) -> bool:
        if not (rows := self._rows_of(name)):
            return True
        safe: set[tuple[str, str]] = set()
        for listed in catalog.between(rows[0].key, rows[-1].key):
            if listed.name == name:
                return False
            with suppress(Corrupt):
                safe.update((row.key, row.id) for row in self._rows_of(listed.name) if row.key <= listed.last)
        others = [row for row in rows if (row.key, row.id) not in safe]
        if others and catalog.trail:
            return self._deletions.has(DELETED, catalog.trail)
        return all(row.expired or self._deletions.has(ERASED, row.key) for row in others)

    def _rows_of(self, name: str) -> list[Row]:
        content = self._reader.files.read(name)
        return [] if content is None else decode(content)[1]

    def note_ending(self, trail: str) -> None:
        """Note that a trail's files, if it has any, must go once it has expired."""
        if self._redis.read("HEXISTS", TRAILS, trail):
            self._redis.write_even_if_full("HSET", TRAILS, trail, ENDING)
