"""A backup's folder: Redis's keys, the archive's files, and a summary that is written last."""

from collections.abc import Iterator
from hashlib import file_digest
from pathlib import Path
from typing import IO, Literal

import msgspec
from msgspec import Struct

from dicetrail.core.errors import Refusal

KEYS, ARCHIVE, SUMMARY = "redis.keys", "archive", "backup.json"


class Piece(Struct, frozen=True, array_like=True):
    """A key, or part of a long one."""

    key: str
    type: str
    # In Unix milliseconds; 0 for never.
    expires: int
    # A string's value; a hash's names and values; a sorted set's members; a log's first index, then the
    # id, operation, proof and packed body of each entry.
    items: list[bytes]


class Summary(Struct, frozen=True):
    format: Literal[1]
    version: str
    time: str
    trails: int
    # The SHA-256 of each of the other files.
    files: dict[str, str]
    public_keys: list[str]


def write_piece(file: IO[bytes], piece: Piece) -> None:
    encoded = msgspec.msgpack.encode(piece)
    file.write(len(encoded).to_bytes(4) + encoded)


def read_pieces(folder: Path) -> Iterator[Piece]:
    with (folder / KEYS).open("rb") as file:
        while size := int.from_bytes(file.read(4)):
            yield msgspec.msgpack.decode(file.read(size), type=Piece)


def digest(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


def checked_summary(folder: Path) -> Summary:
    """Refuse a backup that is not whole."""
    try:
        summary = msgspec.json.decode((folder / SUMMARY).read_bytes(), type=Summary)
    except (FileNotFoundError, NotADirectoryError):
        raise Refusal(
            "bad_backup", f"{folder} is no backup, or was not finished: it has no {SUMMARY}."
        ) from None
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Refusal(
            "bad_backup", f"{folder / SUMMARY} is damaged, or of a later release: {error}"
        ) from None
    for name in {KEYS, *summary.files}:
        if not (folder / name).is_file() or digest(folder / name) != summary.files.get(name):
            raise Refusal("bad_backup", f"{folder / name} is missing, or has changed since the backup.")
    return summary
