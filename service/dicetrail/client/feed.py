"""Following a trail's Server-Sent Events."""

from collections.abc import Callable, Generator, Iterable, Iterator
from time import sleep
from typing import Any

from dicetrail.client.connection import backoff, parsed
from dicetrail.client.errors import Fields, Problem
from dicetrail.client.reader import Reader, broken_link
from dicetrail.records.record import CLOSE

# The service speaks every 15 seconds, so a longer silence is a dead connection.
_SILENCE = 40
# How many records' hashes are kept, to find where a changed history parts from the one that was seen.
_REMEMBERED = 1000


def _events(chunks: Iterable[bytes]) -> Iterator[Any]:
    """The data of each event. A `problem` event is raised."""
    # Split as bytes: httpx's own lines also end at U+2028, which a label may hold.
    pending = bytearray()
    for chunk in chunks:
        pending += chunk
        if b"\n" not in chunk:
            continue
        *blocks, pending = pending.split(b"\n\n")
        for block in blocks:
            if data := next((line[5:] for line in block.split(b"\n") if line.startswith(b"data:")), None):
                if block.startswith(b"event: problem"):
                    raise Problem(**parsed(bytes(data)))
                yield parsed(bytes(data))


def _first_lost(reader: Reader, seen: dict[int, str], cursor: int) -> int:
    """The index of the first record that the trail no longer has as it was seen; `cursor` if it has all."""
    index: int = min(cursor, reader.get("")["length"], *seen)
    for record in reader.records(index, cursor):
        if record["proof"]["hash"] != seen.get(index):
            break
        index += 1
    return index


def follow(
    reader: Reader,
    cursor: int | None,
    on_live: Callable[[bool], object],
    on_history_changed: Callable[[int], object],
) -> Generator[Fields, None, None]:
    seen: dict[int, str] = {}
    # A sign that the history has changed, still to be looked into.
    sign: Problem | None = None
    failures = 0
    while True:
        problem = None
        try:
            if cursor is None:
                trail = reader.get("")
                cursor = int(trail["length"])
                seen[cursor - 1] = trail["head"]
            if sign:
                lost = _first_lost(reader, seen, cursor)
                if lost == cursor and sign.code == "broken_link":
                    raise sign
                if lost < cursor:
                    on_history_changed(lost)
                cursor, sign, seen = lost, None, {index: seen[index] for index in seen if index < lost}
            wanted = {"cursor": cursor}
            with reader.connection.stream("GET", reader.path("events"), wanted, timeout=_SILENCE) as response:
                if response.status_code == 204:
                    return
                on_live(True)
                for served in _events(response.iter_bytes()):
                    record = reader.checked_at(served, cursor)
                    if seen.get(cursor - 1) not in (None, record["proof"].get("previous_hash")):
                        sign = broken_link(record)
                        break
                    seen.pop(cursor - _REMEMBERED, None)
                    seen[cursor] = record["proof"]["hash"]
                    cursor, failures = cursor + 1, 0
                    yield record
                    if record.get("operation") == CLOSE:
                        return
        except Problem as raised:
            if raised.code == "history_changed":
                sign = raised
            elif not raised.passing:
                raise
            problem = raised
        on_live(False)
        failures += 1
        sleep(backoff(failures, problem))
