"""The private Redis's append-only files, and the disk that they are on."""

import logging
import os
import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile

import msgspec

# With less free than the first, nothing new is recorded. With less than the second, nothing is deleted or
# revoked either. Each goes on when twice as much is free.
RESERVE_BYTES, LEAST_BYTES = 16 * 2**20, 2**20
_BLOCK_BYTES = 2**16
_MOST_RUNS = 1000
_log = logging.getLogger(__name__)

# A file's name, inode, size, and time of last change. A copy cannot be given the original's change time.
Stamp = tuple[str, int, int, int]


class AppendOnlyFiles:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._append_only = folder / "appendonlydir"
        self._stop_note = folder / "redis.stopped"

    def has_free(self, size: int) -> bool:
        return shutil.disk_usage(self._folder).free >= size

    def can_write(self) -> bool:
        """Find out by trying, since a quota does not show in the free space."""
        try:
            with TemporaryFile(dir=self._folder) as trial:
                trial.write(bytes(2**20))
        except OSError:
            return False
        return True

    def size(self) -> int:
        return sum(path.stat().st_size for path in self._append_only.glob("appendonly.aof.*.aof"))

    def repair(self) -> None:
        """Remove what a crash can leave behind. No Redis may be running."""
        for abandoned in self._folder.glob("temp-rewriteaof-*.aof"):
            abandoned.unlink()
        logs = self._append_only.glob("appendonly.aof.*.incr.aof")
        if newest := max(logs, key=lambda path: (len(path.name), path.name), default=None):
            _cut_zeros(newest)

    def note_clean_stop(self, runs: list[str]) -> None:
        # Without the note the next start counts as unclean, which is safe.
        with suppress(OSError):
            self._stop_note.write_bytes(msgspec.json.encode((runs[-_MOST_RUNS:], self._stamps())))

    def take_clean_runs(self) -> list[str]:
        """The runs that the last clean stop noted, if the files are as it left them. The note is used up."""
        try:
            note = self._stop_note.read_bytes()
            self._stop_note.unlink()
            runs, stamps = msgspec.json.decode(note, type=tuple[list[str], list[Stamp]])
        except (FileNotFoundError, msgspec.DecodeError, UnicodeDecodeError):
            return []
        return runs if stamps == self._stamps() else []

    def _stamps(self) -> list[Stamp]:
        found = ((path.name, path.stat()) for path in sorted(self._append_only.glob("appendonly.aof.*")))
        return [(name, stat.st_ino, stat.st_size, stat.st_ctime_ns) for name, stat in found]


def _cut_zeros(path: Path) -> None:
    """After a power cut a file can end in zeros where its last write should be, and Redis will not load it.

    Every command ends in a line break, so none is cut that was whole. Redis drops a partial one by itself.
    """
    with path.open("rb") as file:
        size = end = file.seek(0, os.SEEK_END)
        while end:
            start = file.seek(max(end - _BLOCK_BYTES, 0))
            end = start + len(file.read(end - start).rstrip(b"\0"))
            if end > start:
                break
    if end < size:
        os.truncate(path, end)
        _log.warning("%s ended in %d zero bytes, as after a power cut. They were removed.", path, size - end)
