"""Whether the archive belongs to this Redis, and whether Redis knows of every change to it.

Before each change, a stamp that only grows is put on every master and then in the archive. So a master with a
lower stamp than the archive's is an older copy, or has lost its data.
"""

import secrets
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from time import time_ns

from redis.exceptions import ResponseError

from dicetrail.core.errors import Refusal
from dicetrail.store.archive.reader import Reader
from dicetrail.store.layout import archive_key
from dicetrail.store.redis.client import Client
from dicetrail.store.redis.pipeline import Ask
from dicetrail.store.redis.scripts import Script

MARKER_TEXT = b"dicetrail\n"
_STATE, _STAMPS = archive_key("state"), "stamps"
_STAMP, _STANDING = Script("archive/stamp"), Script("archive/standing")
_EVEN_IF_FULL = Script("even_if_full")


class Behind(Refusal):
    def __init__(self) -> None:
        detail = (
            "Redis is older than its archive, or has lost its data, so nothing is served. "
            "The operator must put the current Redis back, or run `dicetrail recover`."
        )
        super().__init__("needs_recovery", detail)


class Place:
    def __init__(self, redis: Client, reader: Reader, url: str | None) -> None:
        self._redis = redis
        self._reader = reader
        self.url = url
        self._recovering = False

    def id(self) -> str:
        """Empty until the first pass."""
        stored: bytes | None = self._redis.read("HGET", _STATE, "id")
        return (stored or b"").decode()

    def mark(self) -> None:
        """Tie the folder or bucket to this Redis, unless one is."""
        if not self.id():
            # A recovery takes the id that is there, so that the old Redis's backups still fit.
            new_id = next(iter(self.ids() if self._recovering else ()), secrets.token_hex(8))
            self._reader.files.write(marker(new_id), MARKER_TEXT)
            self._redis.write_even_if_full("HSETNX", _STATE, "id", new_id)

    def ids(self) -> list[str]:
        return sorted(name[:-3] for name in self._reader.files.top_names() if name.endswith(".id"))

    def has_segments(self) -> bool:
        return any(map(self._reader.files.names, ("records", "trails")))

    def has_stamps(self) -> bool:
        return bool(self._reader.files.names(_STAMPS))

    def check_own(self) -> None:
        """Refuse a folder or bucket that is not this Redis's archive, as when its disk is not mounted."""
        known = self.id()
        if self.url and known and self._reader.files.read(marker(known)) is None:
            where = f"{self.url} is not the archive of this Redis, since it lacks {marker(known)}."
            advice = "Give every instance the same folder or bucket. To change it, move all its files across."
            raise Refusal("bad_setting", f"{where} {advice}")

    def check(self) -> None:
        """Refuse another's archive, and one that this Redis is behind."""
        self.check_own()
        self.check_level()

    def check_level(self) -> None:
        if self.url and self._is_behind(self._redis.read, lambda _: True):
            raise self._stop_service()

    def _guard(self, ask: Ask, holds: Callable[[str], bool]) -> None:
        """Refuse a master that is behind. The archive is asked only once after each restart or failover."""
        own = next(filter(holds, _keys()))
        epoch, checked = ask("EVAL", _STANDING.source, 1, own)
        if checked != epoch:
            if self._is_behind(ask, holds):
                raise Behind
            # A full disk refuses this, and reads must go on.
            with suppress(ResponseError):
                ask("EVAL", _EVEN_IF_FULL.source, 1, own, "HSET", "checked", epoch)

    def _is_behind(self, ask: Ask, holds: Callable[[str], bool]) -> bool:
        # The archive is read first, since it is written last.
        stamps = _latest(self._reader.files.names(_STAMPS))
        if any(holds(key) and int(ask("HGET", key, "stamp") or 0) < stamp for key, stamp in stamps.items()):
            return True
        # The archives of 2.0.0 have no stamps.
        if not holds(_STATE) or ask("HEXISTS", _STATE, "id"):
            return False
        return self.has_segments() and not ask("HEXISTS", _STATE, "id")

    def _stop_service(self) -> Behind:
        """Have every worker's guard ask the archive again."""
        for key in self._redis.one_on_each_master(_keys()):
            self._redis.write("HDEL", key, "checked")
        return Behind()

    def note_change(self) -> None:
        """Call this before changing the archive, and after reading from Redis what will go into it."""
        if self._recovering:
            return
        self.check_own()
        names = self._reader.files.names(_STAMPS)
        stamps = {
            key: self._redis.run(_STAMP, [key], [least, time_ns() // 10**6])
            for key, least in self._for_every_master(names).items()
        }
        if not all(stamps.values()):
            raise self._stop_service()
        self._write_stamps(stamps, names)

    def protect(self) -> None:
        """Have the client refuse every command while Redis is behind."""
        self._redis.guard = self._guard if self.url else None

    def begin_recovery(self) -> bool:
        """Put the archive ahead of Redis, so that nothing is served until the recovery has ended.

        Returns whether workers may have been serving.
        """
        self.check_own()
        was_level = not self._is_behind(self._redis.read, lambda _: True)
        names = self._reader.files.names(_STAMPS)
        ahead = {
            key: max(stamp, int(self._redis.read("HGET", key, "stamp") or 0), time_ns() // 10**6) + 1
            for key, stamp in self._for_every_master(names).items()
        }
        self._write_stamps(ahead, names)
        self._stop_service()
        self._recovering = True
        return was_level

    def end_recovery(self) -> None:
        self.mark()
        for key, stamp in _latest(self._reader.files.names(_STAMPS)).items():
            self._redis.write_even_if_full("HSET", key, "stamp", stamp)
        self._recovering = False

    def _for_every_master(self, names: list[str]) -> dict[str, int]:
        return dict.fromkeys(self._redis.one_on_each_master(_keys()), 0) | _latest(names)

    def _write_stamps(self, stamps: dict[str, int], earlier: list[str]) -> None:
        for key, stamp in stamps.items():
            self._reader.files.touch(f"{_STAMPS}/{key[key.index('{') + 1 : key.index('}')]}-{stamp}")
        for name in earlier:
            self._reader.files.remove(name)


def marker(known_id: str) -> str:
    """The name of the file that ties an archive to its Redis."""
    return f"{known_id}.id"


def _key(tag: str) -> str:
    return f"dt:{{{tag}}}:state"


def _keys() -> Iterator[str]:
    """A master keeps its stamp in the first of these that it holds."""
    return (_key(f"archive{number or ''}") for number in count())


def _latest(names: list[str]) -> dict[str, int]:
    """From the names of the archive's stamps, the least that each of Redis's keys must have."""
    parts = (name.rpartition("/")[2].partition("-") for name in names)
    return dict(sorted((_key(tag), int(stamp)) for tag, _, stamp in parts if stamp.isdecimal()))
