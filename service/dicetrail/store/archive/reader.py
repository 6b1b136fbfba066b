"""Reading rows from segments."""

import logging
from bisect import bisect_right
from collections.abc import Callable
from functools import lru_cache
from operator import attrgetter
from typing import TypeVar

from msgspec.structs import replace

from dicetrail.core.errors import Refusal
from dicetrail.store.archive.catalog import Segment, new_attempt
from dicetrail.store.archive.files import Files
from dicetrail.store.archive.segment import (
    Corrupt,
    Header,
    Row,
    decode,
    decode_blocks,
    decode_header,
    encode,
    header_end,
)

T = TypeVar("T")
# Enough for most headers, so that one read gets them.
_FIRST_READ = 2**15
_CACHED_HEADERS = 64
_first = attrgetter("first")
_log = logging.getLogger(__name__)


class Damaged(Refusal):
    def __init__(self, segment: Segment, state: str) -> None:
        self.segment, self.state = segment, state
        detail = (
            f"The archive's segment {segment.name} is {state}. The operator must restore it from a backup."
        )
        super().__init__("archive_damaged", detail)


class _Missing(Exception):
    pass


def look_twice(read: Callable[[], T]) -> T:
    """Run `read` again if its segment seems damaged: it may have been replaced since it was looked up."""
    try:
        return read()
    except Damaged:
        pass
    try:
        return read()
    except Damaged as damaged:
        _log.error("%s", damaged)
        raise


class Reader:
    def __init__(self, files: Files | None) -> None:
        self._files = files
        self._header = lru_cache(_CACHED_HEADERS)(self._read_header)

    @property
    def files(self) -> Files:
        if self._files is None:
            detail = "This record is in an archive, and this instance has no DICETRAIL_ARCHIVE_URL."
            raise Refusal("storage_unavailable", detail)
        return self._files

    def rows(self, segment: Segment, first: str, last: str, most_bytes: int) -> list[Row]:
        """The rows from one key to another. Past two blocks, they stop at `most_bytes` of the file."""
        return self._from(segment, lambda name: self._rows(name, first, min(last, segment.last), most_bytes))

    def all_rows(self, segment: Segment) -> list[Row]:
        return self.rows(segment, segment.first, segment.last, 2**62)

    def row(self, segment: Segment, key: str) -> Row | None:
        def read(name: str) -> Row | None:
            rows = self._rows(name, key, key, 0)
            # Only the listed file can show that there is no such record.
            if not rows and name != segment.name:
                raise _Missing
            return rows[0] if rows else None

        return self._from(segment, read)

    def row_in(self, name: str, key: str) -> Row | None:
        """From a file that no catalog lists. If it has gone, it counts as `Corrupt`."""
        try:
            return next(iter(self._rows(name, key, key, 0)), None)
        except _Missing:
            raise Corrupt from None

    def previous(self, segment: Segment) -> bytes:
        return self._from(segment, lambda name: self._header(name)[0].previous)

    def copy(self, segment: Segment) -> tuple[Segment, bytes]:
        """A segment's whole file, checked. If only a later version is left, a new file of the same rows."""

        def read(name: str) -> tuple[Segment, bytes]:
            if name != segment.name:
                content = encode(segment.series, self.previous(segment), self.all_rows(segment))
                return replace(segment, attempt=new_attempt(), size=len(content)), content
            if (stored := self.files.read(name)) is None:
                raise _Missing
            decode(stored)
            return segment, stored

        return self._from(segment, read)

    def _from(self, segment: Segment, read: Callable[[str], T]) -> T:
        """Read from the listed file or, if that is gone, from a later version that has the same rows.

        That is how the archive serves a copy of Redis that was made in the middle of a change.
        """
        try:
            try:
                self._check_header(segment)
                return read(segment.name)
            except _Missing:
                return read(self._later_version(segment))
        except _Missing:
            raise Damaged(segment, "missing") from None
        except Corrupt:
            # The cached header may be a wrong file's, and the operator may put the right one back.
            self._header.cache_clear()
            raise Damaged(segment, "corrupt") from None

    def _check_header(self, segment: Segment) -> None:
        """Refuse another segment, or another version of this one, that was given this one's name."""
        header, start = self._header(segment.name)
        size = start + header.blocks[-1].offset + header.blocks[-1].size
        if (header.series, size) != (segment.series, segment.size):
            raise Corrupt

    def _later_version(self, segment: Segment) -> str:
        for name in sorted(self.files.names(segment.folder), reverse=True):
            if (segment.version_of(name) or 0) > segment.version and (
                not segment.trail
                or [row.id for row in self._rows(name, segment.last, segment.last, 0)] == [segment.last_id]
            ):
                return name
        raise _Missing

    def _rows(self, name: str, first: str, last: str, most_bytes: int) -> list[Row]:
        header, start = self._header(name)
        low = max(bisect_right(header.blocks, first, key=_first) - 1, 0)
        blocks = header.blocks[low : bisect_right(header.blocks, last, key=_first)]
        if not blocks:
            return []
        offset = blocks[0].offset
        blocks[2:] = [block for block in blocks[2:] if block.offset + block.size - offset <= most_bytes]
        content = self._range(name, start + offset, blocks[-1].offset + blocks[-1].size - offset)
        return [row for row in decode_blocks(blocks, content) if first <= row.key <= last]

    def _read_header(self, name: str) -> tuple[Header, int]:
        beginning = self._range(name, 0, _FIRST_READ)
        if (end := header_end(beginning)) > len(beginning):
            beginning = self._range(name, 0, end)
        return decode_header(beginning), end

    def _range(self, name: str, start: int, length: int) -> bytes:
        if (content := self.files.read_range(name, start, length)) is None:
            raise _Missing
        return content
