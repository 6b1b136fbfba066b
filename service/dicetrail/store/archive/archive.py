"""The archive's parts, and the pass that moves old records and removes deleted ones."""

from collections.abc import Iterator
from datetime import UTC, datetime

from dicetrail.store.archive.access import Access
from dicetrail.store.archive.catalog import trail_folder
from dicetrail.store.archive.claims import Claims
from dicetrail.store.archive.deletions import Deletions
from dicetrail.store.archive.files import Files
from dicetrail.store.archive.place import Place
from dicetrail.store.archive.reader import Reader
from dicetrail.store.archive.records import ArchivedRecords
from dicetrail.store.archive.trails import TrailMover, all_trails
from dicetrail.store.archive.writer import ENDING, TRAILS, Writer
from dicetrail.store.layout import trail_key
from dicetrail.store.redis.client import Client
from dicetrail.store.settings import StoreSettings


class Archive:
    def __init__(self, redis: Client, settings: StoreSettings) -> None:
        self._redis = redis
        self._settings = settings
        self.url = settings.archive_url
        self.reader = Reader(Files(self.url) if self.url else None)
        self.place = Place(redis, self.reader, self.url)
        self.deletions = Deletions(redis, self.reader, self.place)
        self.writer = Writer(redis, self.reader, self.place, self.deletions)
        self.records = ArchivedRecords(redis, self.reader, self.writer, self.deletions)
        self.claims = Claims(redis, self.reader, self.place)
        self.access = Access(redis, self.reader, self.place)
        self._trails = TrailMover(redis, self.reader, self.writer)

    def work(self, before: float, *, short: bool = False) -> Iterator[int]:
        """Move the records made before a Unix time, and remove what was deleted or has expired.

        It yields after each step, with the number of records that the step moved. If Redis is `short` of
        memory, those records' idempotency keys move too.
        """
        self.place.check()
        self.place.mark()
        self.deletions.finish()
        self.writer.finish()
        moment = datetime.fromtimestamp(before, UTC).isoformat(timespec="milliseconds")[:-6] + "Z"
        # Read before the scan, so that a trail that is listed and not scanned is most likely gone.
        listed = self._redis.read("HGETALL", TRAILS)
        trails = all_trails(self._redis)
        for trail, state in zip(map(bytes.decode, listed[::2]), listed[1::2], strict=True):
            if trail not in trails and self._remove_expired(trail, state):
                self._redis.write("HDEL", TRAILS, trail)
                yield 0
        # Before their records, so that no trail is recovered without its key.
        yield from self.access.save(trails)
        for trail in trails:
            yield from self._trails.move(trail, moment)
            yield 0
        yield from self.records.expire(self._settings.archive_after)
        yield from self.records.move(before)
        self.claims.expire()
        if short:
            yield from self.claims.move(before)
        # What was left at the start may be spare, now that its records have moved.
        self.writer.finish()

    def _remove_expired(self, trail: str, state: bytes) -> bool:
        """Whether the trail and its files are gone. One that vanished for no known reason keeps them."""
        if self._redis.read("EXISTS", trail_key(trail, "state")):
            return False
        if self.reader.files.names(trail_folder(trail)):
            if not (state == ENDING or self._settings.retention_days):
                return False
            self.place.note_change()
            self.deletions.remove_files(trail)
        return True
