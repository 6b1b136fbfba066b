"""Copying Redis and its archive while the service runs.

Each trail is copied as it stood at one moment. Keys that name a record or a trail are copied before what they
name, and Redis's records before the archive's. So the copy has all that was there when it began.
"""

import logging
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from functools import partial
from itertools import chain
from pathlib import Path
from shutil import rmtree
from typing import IO, Any

import msgspec

from dicetrail import __version__
from dicetrail.core.errors import Refusal
from dicetrail.store.archive.access import ACCESS_NUMBER
from dicetrail.store.archive.archive import Archive
from dicetrail.store.archive.catalog import STANDALONE, Catalog, Segment
from dicetrail.store.archive.claims import CLAIM_PATTERN, CLAIMS
from dicetrail.store.archive.files import Files, sync
from dicetrail.store.archive.place import MARKER_TEXT, marker
from dicetrail.store.archive.reader import Damaged, look_twice
from dicetrail.store.archive.records import RECORD_PATTERN
from dicetrail.store.archive.trails import all_trails
from dicetrail.store.archive.writer import ENDING, KEPT, TRAILS
from dicetrail.store.backup.folder import (
    ARCHIVE,
    KEYS,
    SUMMARY,
    Piece,
    Summary,
    digest,
    write_piece,
)
from dicetrail.store.layout import (
    api_keys_key,
    archive_key,
    discord_key,
    entry_arguments,
    in_batches,
    trail_keys,
    trails_of_key,
)
from dicetrail.store.log import Log
from dicetrail.store.redis.client import Client
from dicetrail.store.redis.scripts import Script

_DUMP = Script("backup/dump")
# Lua unpacks at most 8,000 values.
_MOST_ITEMS, _MOST_ENTRIES = 2000, 50
_log = logging.getLogger(__name__)


def back_up(
    redis: Client, archive: Archive, folder: Path, public_keys: list[str], *, skip_damaged: bool = False
) -> Summary:
    began = datetime.now(UTC).isoformat(timespec="seconds")
    with (folder / KEYS).open("xb") as file:
        try:
            trails = _Copier(redis, archive, file, Files(str(folder / ARCHIVE)), skip_damaged).copy()
        except BaseException:
            # So that the next attempt can use the same folder.
            rmtree(folder / ARCHIVE, ignore_errors=True)
            (folder / KEYS).unlink()
            raise
    sync(folder / KEYS)
    files = {
        str(path.relative_to(folder)): digest(path) for path in sorted(folder.rglob("*")) if path.is_file()
    }
    summary = Summary(1, __version__, began, trails, files, public_keys)
    (folder / SUMMARY).write_bytes(msgspec.json.format(msgspec.json.encode(summary)) + b"\n")
    for path in (folder / SUMMARY, folder, folder.parent):
        sync(path)
    return summary


class _Copier:
    def __init__(
        self, redis: Client, archive: Archive, file: IO[bytes], files: Files, skip_damaged: bool
    ) -> None:
        self._redis = redis
        self._archive = archive
        self._log = Log(redis, archive.reader)
        self._file, self._files = file, files
        self._skip_damaged = skip_damaged

    def copy(self) -> int:
        """Returns the number of trails."""
        # First, so that it claims no more than the keys and tokens that follow.
        self._copy_keys([ACCESS_NUMBER])
        self._copy_keys(self._redis.scan(CLAIM_PATTERN))
        for name in self._archive.reader.files.names(CLAIMS) if self._archive.url else ():
            if content := self._archive.reader.files.read(name):
                self._files.write(name, content)
        for pattern in (discord_key("*"), RECORD_PATTERN):
            self._copy_keys(self._redis.scan(pattern))
        trails = sum(
            look_twice(partial(self._copy_trail, trail)) for trail in sorted(all_trails(self._redis))
        )
        # After the trails, since a stray id in these lists does no harm and a missing one would.
        self._copy_keys(self._redis.scan(trails_of_key("*")))
        self._copy_keys(map(api_keys_key, ("named", "usage")))
        self._copy_standalone_segments()
        if known_id := self._archive.place.id():
            self._write(Piece(archive_key("state"), "hash", 0, [b"id", known_id.encode()]))
            self._files.write(marker(known_id), MARKER_TEXT)
        return trails

    def _dump(self, *groups: Sequence[str]) -> list[Piece]:
        """The keys of each group are read at one moment."""
        replies = self._redis.run_each(_DUMP, [(keys, ()) for keys in groups])
        found = zip(chain(*groups), chain(*replies), strict=True)
        return [Piece(key, kind.decode(), max(expires, 0), items) for key, (kind, expires, items) in found]

    def _write(self, piece: Piece) -> None:
        for items in in_batches(piece.items, _MOST_ITEMS):
            write_piece(self._file, Piece(piece.key, piece.type, piece.expires, items))

    def _copy_keys(self, keys: Iterable[str]) -> None:
        for batch in in_batches(keys):
            for piece in self._dump(*([key] for key in batch)):
                self._write(piece)

    def _copy_trail(self, trail: str) -> bool:
        """False if it has been deleted."""
        state, log, *others, segments = self._dump(trail_keys(trail))
        if not state.items:
            return False
        start = self._file.tell()
        copied: list[Segment] = []
        try:
            for segment in map(Segment.decode, segments.items):
                copied.append(self._copy_segment(segment))
            self._copy_log(trail, log, dict(zip(state.items[::2], state.items[1::2], strict=True)))
        except Refusal as refusal:
            self._file.truncate(self._file.seek(start))
            for segment in copied:
                self._files.remove(segment.name)
            if refusal.code == "trail_not_found":
                return False
            raise
        # With no epoch, a restored trail resumes whatever Redis it is on.
        state.items.extend([b"epoch", b""])
        segments.items[:] = [segment.encode() for segment in copied]
        for piece in (state, *others, segments):
            self._write(piece)
        if copied:
            # It may have expired by the time that it is restored, and its files must then go.
            self._write(Piece(TRAILS, "hash", 0, [trail.encode(), ENDING if state.expires else KEPT]))
        return True

    def _copy_log(self, trail: str, log: Piece, state: dict[bytes, bytes]) -> None:
        """The entries that the log had. They are read from the archive if they have moved since."""
        start, length = int(state.get(b"archived", 0)), int(state[b"length"])
        if start == length:
            return
        last = None
        for entries in in_batches(self._log.entries(trail, start, length), _MOST_ENTRIES):
            items: list[Any] = [str(entries[0].index), *entry_arguments(entries)]
            encoded = [item.encode() if isinstance(item, str) else item for item in items]
            write_piece(self._file, Piece(log.key, log.type, log.expires, encoded))
            last = entries[-1]
        if last is None or last.proof.hash.encode() != state[b"head"]:
            raise Refusal("history_changed", "Redis lost records during the backup. Make another.")

    def _copy_segment(self, segment: Segment) -> Segment:
        try:
            copied, content = self._archive.reader.copy(segment)
        except Damaged as damaged:
            # The likelier cause is a command that was run without the service's settings.
            self._archive.place.check_own()
            # One that is no longer listed was replaced or deleted, and is not damaged.
            if (
                not self._skip_damaged
                or Catalog(self._redis, segment.trail).holding(segment.first) != segment
            ):
                raise
            # It stays listed, so that after a restore its records are an error and not unknown.
            _log.warning("Left out %s, which is %s.", segment.name, damaged.state)
            return segment
        self._files.write(copied.name, content)
        return copied

    def _copy_standalone_segments(self) -> None:
        catalog = Catalog(self._redis, STANDALONE)

        def copy_next(after: str) -> Segment | None:
            segment = catalog.reaching(after)
            return self._copy_segment(segment) if segment else None

        after, copied = "", dict[str, Segment]()
        while segment := look_twice(partial(copy_next, after)):
            # One that has grown since it was copied comes up again.
            if earlier := copied.get(segment.series):
                self._files.remove(earlier.name)
            copied[segment.series], after = segment, segment.last + "~"
        self._write(Piece(archive_key("segments"), "zset", 0, [each.encode() for each in copied.values()]))
