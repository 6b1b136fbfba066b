"""Deleting on purpose. The archive keeps an empty file for each deletion, so that no recovery undoes it."""

from collections.abc import Sequence
from contextlib import suppress

from dicetrail.core.errors import Refusal
from dicetrail.store.archive.catalog import trail_folder
from dicetrail.store.archive.place import Place
from dicetrail.store.archive.reader import Reader
from dicetrail.store.layout import archive_key, trail_keys
from dicetrail.store.redis.client import Client

# The archive's folders of deleted trails, by id, and of erased stand-alone records, by row key.
DELETED, ERASED = "deleted", "erased"
# The trails whose deletion has not yet reached the archive.
_DELETING = archive_key("deleting")


class Deletions:
    def __init__(self, redis: Client, reader: Reader, place: Place) -> None:
        self._redis = redis
        self._reader = reader
        self._place = place

    def delete_trail(self, trail: str) -> None:
        if has_archive := self._has_archive():
            self._redis.write_even_if_full("SADD", _DELETING, trail)
        self._redis.write("UNLINK", *trail_keys(trail))
        if has_archive:
            # What cannot be done here, the archiver will.
            with suppress(Refusal):
                self._reach_archive(trail)

    def erase(self, row_key: str, key: str) -> None:
        """Delete a stand-alone record's key. Its row is for the caller to remove."""
        if self._has_archive():
            self._note(ERASED, row_key, [key])
        else:
            self._redis.write("UNLINK", key)

    def _has_archive(self) -> bool:
        """Another instance may have one, though this has none."""
        return bool(self._place.url or self._place.id())

    def finish(self) -> None:
        for trail in map(bytes.decode, self._redis.read("SMEMBERS", _DELETING)):
            self._reach_archive(trail)

    def _reach_archive(self, trail: str) -> None:
        self._note(DELETED, trail, trail_keys(trail))
        self.remove_files(trail)
        self._redis.write("SREM", _DELETING, trail)

    def remove_files(self, trail: str) -> None:
        for name in self._reader.files.names(trail_folder(trail)):
            self._reader.files.remove(name)

    def _note(self, folder: str, name: str, keys: Sequence[str]) -> None:
        """Note a deletion, and delete its keys. Every older Redis, which may have them, is then behind."""
        self._place.check_own()
        self._reader.files.touch(f"{folder}/{name}")
        self._redis.write("UNLINK", *keys)
        self._place.note_change()

    def has(self, folder: str, name: str) -> bool:
        return self._reader.files.read(f"{folder}/{name}") is not None

    def all(self, folder: str) -> set[str]:
        return {name.rpartition("/")[2] for name in self._reader.files.names(folder)}
