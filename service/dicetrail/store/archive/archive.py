"""The archive's parts, and the pass that moves old records and removes deleted ones."""

import logging
import secrets
from collections.abc import Iterator
from datetime import UTC, datetime

from dicetrail.core.errors import Refusal
from dicetrail.store.archive.catalog import trail_folder
from dicetrail.store.archive.files import Files
from dicetrail.store.archive.reader import Reader
from dicetrail.store.archive.records import ArchivedRecords
from dicetrail.store.archive.trails import TrailMover, all_trails
from dicetrail.store.archive.writer import ENDING, TRAILS, Writer
from dicetrail.store.layout import archive_key
from dicetrail.store.redis.client import Client
from dicetrail.store.settings import StoreSettings

MARKER_TEXT = b"dicetrail\n"
_STRANGE_SEGMENTS = (
    "%s has segments that this Redis does not list, and their records cannot be read. "
    "If Redis has lost its data, restore a backup. Otherwise give this Redis an archive of its own."
)
_log = logging.getLogger(__name__)


class Archive:
    def __init__(self, redis: Client, settings: StoreSettings) -> None:
        self._redis = redis
        self._settings = settings
        self.url = settings.archive_url
        self._new_id = secrets.token_hex(8)
        self.reader = Reader(Files(self.url) if self.url else None)
        self.writer = Writer(redis, self.reader)
        self.records = ArchivedRecords(redis, self.reader, self.writer)
        self._trails = TrailMover(redis, self.reader, self.writer)

    def work(self, before: float) -> Iterator[int]:
        """Move the records made before a Unix time, and remove what was deleted or has expired.

        It yields after each step, with the number of records that the step moved.
        """
        self._mark_place()
        self.check_place()
        self.writer.finish()
        moment = datetime.fromtimestamp(before, UTC).isoformat(timespec="milliseconds")[:-6] + "Z"
        # Read before the scan, so that a trail that is listed and not scanned is most likely gone.
        listed = self._redis.read("HGETALL", TRAILS)
        trails = all_trails(self._redis)
        for trail, state in zip(map(bytes.decode, listed[::2]), listed[1::2], strict=True):
            if trail not in trails and self._may_remove(trail, state) and self.writer.remove_trail(trail):
                self._redis.write("HDEL", TRAILS, trail)
                yield 0
        for trail in trails:
            yield from self._trails.move(trail, moment)
            yield 0
        yield from self.records.expire(self._settings.archive_after)
        yield from self.records.move(before)

    def _may_remove(self, trail: str, state: bytes) -> bool:
        """A trail that vanished for no known reason keeps its files: its Redis may yet be restored."""
        if state == ENDING or self._settings.retention_days:
            return True
        return not self.reader.files.names(trail_folder(trail))

    def _mark_place(self) -> None:
        """The first pass ties the folder or bucket to this Redis."""
        if not archive_id(self._redis):
            if self.has_segments():
                _log.warning(_STRANGE_SEGMENTS, self.url)
            self.reader.files.write(marker(self._new_id), MARKER_TEXT)
            self._redis.write_even_if_full("HSETNX", archive_key("state"), "id", self._new_id)

    def has_segments(self) -> bool:
        return any(map(self.reader.files.names, ("records", "trails")))

    def check_place(self) -> None:
        """Refuse a folder or bucket that is not this Redis's archive, as when its disk is not mounted."""
        known = archive_id(self._redis)
        if self.url and known and self.reader.files.read(marker(known)) is None:
            where = f"{self.url} is not the archive of this Redis, since it lacks {marker(known)}."
            advice = "Give every instance the same folder or bucket. To change it, move all its files across."
            raise Refusal("bad_setting", f"{where} {advice}")


def archive_id(redis: Client) -> str:
    """Empty until the first pass."""
    stored: bytes | None = redis.read("HGET", archive_key("state"), "id")
    return (stored or b"").decode()


def marker(known_id: str) -> str:
    """The name of the file that ties an archive to its Redis."""
    return f"{known_id}.id"
