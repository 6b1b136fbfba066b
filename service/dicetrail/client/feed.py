"""Following a trail's Server-Sent Events."""

from collections.abc import AsyncGenerator, AsyncIterator, Callable
from typing import Any

from dicetrail.client.connection import backoff, parsed
from dicetrail.client.errors import Fields, Problem
from dicetrail.client.reader import Reader, broken_link
from dicetrail.client.transport import tell
from dicetrail.records.record import CLOSE

# The service speaks every 15 seconds, so a longer silence is a dead connection.
_SILENCE = 40
# How many records' hashes are kept, to find where a changed history parts from the one that was seen.
_REMEMBERED = 1000


async def _events(chunks: AsyncIterator[bytes]) -> AsyncIterator[Any]:
    """The data of each event. A `problem` event is raised."""
    # Split as bytes: httpx's own lines also end at U+2028, which a label may hold.
    pending = bytearray()
    async for chunk in chunks:
        pending += chunk
        if b"\n" not in chunk:
            continue
        *blocks, pending = pending.split(b"\n\n")
        for block in blocks:
            if data := next((line[5:] for line in block.split(b"\n") if line.startswith(b"data:")), None):
                if block.startswith(b"event: problem"):
                    raise Problem(**parsed(bytes(data)))
                yield parsed(bytes(data))


async def _first_lost(reader: Reader, seen: dict[int, str], cursor: int) -> int:
    """The index of the first record that the trail no longer has as it was seen; `cursor` if it has all."""
    index: int = min(cursor, (await reader.get(""))["length"], *seen)
    async for record in reader.records(index, cursor):
        if record["proof"]["hash"] != seen.get(index):
            break
        index += 1
    return index


async def follow(
    reader: Reader,
    cursor: int | None,
    on_live: Callable[[bool], object] | None,
    on_history_changed: Callable[[int], object],
) -> AsyncGenerator[Fields, None]:
    connection, transport = reader.connection, reader.connection.transport
    seen: dict[int, str] = {}
    # A sign that the history has changed, still to be looked into.
    sign: Problem | None = None
    failures = 0
    while True:
        problem = None
        try:
            if cursor is None:
                trail = await reader.get("")
                cursor = int(trail["length"])
                seen[cursor - 1] = trail["head"]
            if sign:
                lost = await _first_lost(reader, seen, cursor)
                if lost == cursor and sign.code == "broken_link":
                    raise sign
                if lost < cursor:
                    await tell(on_history_changed, lost)
                cursor, sign, seen = lost, None, {index: seen[index] for index in seen if index < lost}
            response = await connection.open(
                "GET", reader.path("events"), {"cursor": cursor}, timeout=_SILENCE
            )
            async with connection.reading(response):
                if response.status_code == 204:
                    return
                await tell(on_live, True)
                async for served in _events(transport.chunks(response)):
                    record = await reader.checked_at(served, cursor)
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
        await tell(on_live, False)
        failures += 1
        await transport.sleep(backoff(failures, problem))
