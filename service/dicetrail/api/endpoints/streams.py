"""A trail as a stream: the export, and the live feed."""

from collections.abc import Callable, Generator, Iterator
from time import monotonic
from typing import Annotated

from flask import Response
from flask import request as http
from msgspec import Struct

from dicetrail.api.caller import Caller
from dicetrail.api.endpoints.endpoint import Endpoint
from dicetrail.api.endpoints.trails import OfTrail
from dicetrail.api.problems import Problem
from dicetrail.api.server.spool import spooled
from dicetrail.core.errors import Refusal, inside
from dicetrail.core.fields import About
from dicetrail.records.hashing import canonical
from dicetrail.records.record import CLOSE, Index, Record
from dicetrail.trails.access import Token
from dicetrail.wire.load import load_text

_RECORD_WORK, _BYTES_A_UNIT = 20, 250
_HEARTBEAT_SECONDS = 15
_WRITE_BYTES = 2**16
_LINES, EVENTS = "application/jsonl", "text/event-stream"


class FeedWanted(OfTrail, frozen=True):
    cursor: Annotated[
        Index | None, About("The index to start from. Unset: the next record. `Last-Event-ID` overrides it.")
    ] = None


class Wording(Struct, frozen=True):
    """A feed's events in one protocol: for a record, for a refusal, and after the trail's last record."""

    record: Callable[[bytes], bytes]
    refusal: Callable[[Refusal], bytes]
    closed: bytes


_REST = Wording(
    lambda record: b"data: %b\n\n" % record,
    lambda refusal: b"event: problem\ndata: %b\n\n" % canonical(Problem.of(refusal)),
    b"",
)


def export_trail(request: OfTrail, caller: Caller) -> Response:
    """Download a whole trail as JSON Lines, ready for `dicetrail verify`."""
    grant, trail = caller.on(request.id), caller.store.trails.get(request.id)
    # While a problem can still be the reply, find out whether the archive can be read.
    caller.store.log.at(trail.id, 0)

    def lines() -> Iterator[bytes]:
        # A failure here breaks the connection, so a short export cannot pass for a whole one.
        pending = bytearray()
        for entry in caller.store.log.entries(trail.id, 0, trail.length):
            caller.meter.charge(_RECORD_WORK)
            pending += entry.shown_to(grant, alone=False)
            pending += b"\n"
            if len(pending) > _WRITE_BYTES or entry.index == trail.length - 1:
                yield _emptied(pending)

    headers = {
        "Content-Disposition": f'attachment; filename="trail-{trail.id}.jsonl"',
        "Trail-Length": str(trail.length),
        "Trail-Head": trail.head,
    }
    as_text = http.accept_mimetypes.best_match([_LINES, "text/plain"]) == "text/plain"
    return _stream(caller, lines(), headers, "text/plain; charset=utf-8" if as_text else _LINES)


def _emptied(pending: bytearray) -> bytes:
    taken = bytes(pending)
    pending.clear()
    return taken


def _stream(caller: Caller, pieces: Iterator[bytes], headers: dict[str, str], kind: str) -> Response:
    """A response that is made piece by piece, each as a request's work is, and paid for as it goes."""

    def paced() -> Iterator[bytes]:
        caller.task.droppable = False
        while True:
            with caller.task:
                if (piece := next(pieces, None)) is None:
                    return
                caller.meter.charge(len(piece) // _BYTES_A_UNIT)
                ready = spooled(piece) if piece else ()
                del piece
            yield from ready
            del ready
            caller.pay(streaming=True)

    response = Response(paced(), headers=headers, content_type=kind)
    response.call_on_close(caller.pay)
    return response


def trail_events(request: FeedWanted, caller: Caller) -> Response:
    """Follow a trail as Server-Sent Events. An event's id is its record's index, and its data the record."""
    return follow(request, caller, _REST) or Response(status=204)


def follow(request: FeedWanted, caller: Caller, wording: Wording) -> Response | None:
    """None if the trail is closed, and has no record to send."""
    caller.on(request.id)
    token, trail = caller.token_for(request.id, "/id"), caller.store.trails.get(request.id)
    start = trail.length if request.cursor is None else request.cursor
    if last := caller.environ.get("HTTP_LAST_EVENT_ID"):
        with inside("/Last-Event-ID"):
            start = (load_text(FeedWanted, {"id": trail.id, "cursor": last}).cursor or 0) + 1
    if start > trail.length:
        raise _history_changed()
    if trail.closed and start == trail.length:
        return None
    feed = _feed(caller, token, start, trail.head if start == trail.length else None, wording)
    response = _stream(caller, feed, {"X-Accel-Buffering": "no"}, EVENTS)
    response.call_on_close(caller.service.listeners.join(caller.opener, trail.id, token.id))
    response.call_on_close(feed.close)
    return response


def _history_changed() -> Refusal:
    detail = "The trail lacks records that this feed has passed: some may have been lost. Read it again."
    return Refusal("history_changed", detail)


def _feed(
    caller: Caller, token: Token, start: int, head: str | None, wording: Wording
) -> Generator[bytes, None, None]:
    store, beat = caller.store, monotonic()
    with store.watcher.watching(token.trail) as watch:
        # The id lets a client that is cut off before any record resume from where it joined.
        yield b"retry: 1000\nid: %d\n\n" % (start - 1) if start else b"retry: 1000\n\n"
        try:
            while not caller.service.stopping():
                changed = watch.changed
                if watch.length not in (None, start) or monotonic() - beat > _HEARTBEAT_SECONDS:
                    # Looked up each time, so that a revoked token hears no more.
                    grant, beat = store.tokens.grant_of(token), monotonic()
                    length = store.trails.get(token.trail).length
                    if length < start:
                        raise _history_changed()
                    if length == start:
                        yield b": still here\n\n"
                    for entry in store.log.entries(token.trail, start, length):
                        if head not in (None, entry.proof.previous_hash):
                            raise _history_changed()
                        caller.meter.charge(_RECORD_WORK)
                        yield b"id: %d\n%b" % (entry.index, wording.record(entry.shown_to(grant)))
                        start, head = entry.index + 1, entry.proof.hash
                        if entry.operation == CLOSE:
                            yield wording.closed
                            return
                        if caller.service.stopping():
                            return
                # An empty piece, so that the wait never holds the slot for heavy work.
                yield b""
                changed.wait(1)
        except Refusal as refusal:
            yield wording.refusal(refusal)


FEED = Endpoint("GET /v1/trails/{id}/events", trail_events, returns=Record, streams=EVENTS)
STREAM_ENDPOINTS = (
    Endpoint("GET /v1/trails/{id}/export", export_trail, returns=Record, streams=_LINES),
    FEED,
)
