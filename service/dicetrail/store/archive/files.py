"""The archive's files, in a folder or an S3 bucket."""

import logging
import os
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from functools import cache
from pathlib import Path
from time import monotonic
from typing import TypeVar
from urllib.parse import urlsplit
from urllib.request import url2pathname

from gevent import Timeout, monkey
from gevent.threadpool import ThreadPool
from obstore.exceptions import BaseError
from obstore.store import LocalStore, S3Store

from dicetrail.core.errors import Refusal

T = TypeVar("T")
_THREADS = 16
_RETRY_SECONDS = 5
# How long a caller waits. obstore's own limit of 30 seconds stays, since the archiver's uploads are long.
_WORKER_SECONDS = 8
_log = logging.getLogger(__name__)


class Unreachable(Refusal):
    def __init__(self) -> None:
        super().__init__("storage_unavailable", "The archive cannot be reached. Try again.")


class Files:
    """Reading a file that is not there gives None."""

    def __init__(self, url: str) -> None:
        self._folder: Path | None = None
        self._store: LocalStore | S3Store
        try:
            if url.startswith("s3://"):
                self._store = S3Store.from_url(
                    url,
                    # Some vendors lack it, and obstore would use it even for one file.
                    disable_bulk_delete=True,
                    retry_config={"max_retries": 2, "retry_timeout": timedelta(seconds=_RETRY_SECONDS)},
                )
            else:
                self._folder = _folder_at(url)
                self._store = LocalStore(self._folder, automatic_cleanup=True, mkdir=True)
        except (BaseError, OSError, ValueError) as error:
            raise Refusal("bad_setting", f"Cannot keep an archive at {url}: {_cause(error)}") from None

    def read(self, name: str) -> bytes | None:
        return _call(lambda: bytes(self._store.get(name).bytes()))

    def read_range(self, name: str, start: int, length: int) -> bytes | None:
        """Fewer bytes come if the file ends sooner."""

        def read() -> bytes:
            began = monotonic()
            try:
                return bytes(self._store.get_range(name, start=start, length=length))
            except BaseError:
                # obstore's error does not say whether the file ends sooner. A stalled bucket is not asked.
                stalled = monotonic() - began >= _RETRY_SECONDS
                if not stalled and self._store.head(name)["size"] <= start:
                    return b""
                raise

        return _call(read)

    def names(self, folder: str) -> list[str]:
        return _call(lambda: [found["path"] for found in self._store.list(folder).collect()]) or []

    def top_names(self) -> list[str]:
        """The files that are in no folder."""
        return _call(lambda: [found["path"] for found in self._store.list_with_delimiter()["objects"]]) or []

    def write(self, name: str, content: bytes) -> None:
        """Returns once the file is on disk, and has been read back."""
        self._put(name, content)
        if self.read(name) != content:
            _log.error("The archive did not give back %s as it was written.", name)
            raise Unreachable

    def touch(self, name: str) -> None:
        """Write an empty file, which takes no room on a full disk."""
        self._put(name, b"")

    def _put(self, name: str, content: bytes) -> None:
        def put() -> None:
            self._store.put(name, content, use_multipart=False)
            # obstore does not sync a local file.
            if self._folder:
                for place in (Path(name), *Path(name).parents, Path("..")):
                    sync(self._folder / place)

        _call(put)

    def remove_draft(self, name: str) -> None:
        """obstore writes a local file under another name first, and cannot delete what a kill leaves."""
        if folder := self._folder:
            _call((folder / f"{name}#1").unlink)

    def remove(self, name: str) -> None:
        def remove() -> None:
            with suppress(FileNotFoundError):
                self._store.delete(name)
            if self._folder:
                sync(next(folder for folder in (self._folder / name).parents if folder.exists()))

        _call(remove)


def sync(path: Path) -> None:
    """Put a file, or a folder's list of names, on disk."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _folder_at(url: str) -> Path:
    if "://" not in url:
        return Path(url).expanduser().resolve()
    parts = urlsplit(url)
    if parts.scheme != "file" or parts.netloc not in ("", "localhost"):
        raise ValueError("give a folder's path, file:///path or s3://bucket/prefix.")
    return Path(url2pathname(parts.path)).resolve()


def _cause(error: Exception) -> str:
    return str(error).partition("\n")[0]


@cache
def _threads() -> ThreadPool:
    """Not gevent's own pool, in which a slow archive would hold up the lookup of Redis's address."""
    return ThreadPool(_THREADS)


def _call(action: Callable[[], T]) -> T | None:
    """obstore blocks its thread, so a gevent worker gives it another."""

    def attempt() -> T | Exception | None:
        try:
            return action()
        except FileNotFoundError:
            return None
        except (BaseError, OSError) as error:
            return error

    outcome: T | Exception | None = TimeoutError(f"It gave no answer in {_WORKER_SECONDS} seconds.")
    with Timeout(_WORKER_SECONDS, False):
        outcome = _threads().apply(attempt) if monkey.is_module_patched("socket") else attempt()
    if isinstance(outcome, Exception):
        _log.error("The archive is unavailable: %s", _cause(outcome))
        raise Unreachable
    return outcome
