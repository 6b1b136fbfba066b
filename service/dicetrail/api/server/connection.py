"""A client's connection, with bounds on how long a worker waits for it and on what the waiting may hold."""

import errno
import socket
import struct
from contextlib import suppress
from time import monotonic
from typing import Any

import gevent

from dicetrail.api.limits import HEAVY_BODY, MAX_STALL_SECONDS, SLOWEST_BYTES_A_SECOND

# What all the connections that are waiting for their clients may hold in one worker's memory.
_MAX_HELD_BYTES = 32 * 2**20
# A request's greenlet, headers and other objects.
_REQUEST_BYTES = 2**15
_PIECE = 2**15
_PASSED_ON = ("close", "fileno", "gettimeout", "send", "setblocking", "settimeout", "shutdown")
_RESET_ON_CLOSE = struct.pack("ii", 1, 0)


class Waiting:
    """The connections of one worker that are waiting for their clients, each with the bytes that it holds."""

    def __init__(self) -> None:
        self._connections: dict[Connection, int] = {}
        self._held = 0

    def add(self, connection: "Connection", held: int) -> None:
        while self._held + held > _MAX_HELD_BYTES and self._connections:
            self.drop_worst()
        self._connections[connection] = held
        self._held += held

    def remove(self, connection: "Connection") -> None:
        self._held -= self._connections.pop(connection, 0)

    def drop_worst(self) -> None:
        """Drop the connection that has held the most for the longest."""
        now, held = monotonic(), self._connections
        if held:
            self._drop(max(held, key=lambda each: (held[each] + 1) * each.stalled_for(now)))

    def drop_stalled(self) -> None:
        now = monotonic()
        for connection in list(self._connections):
            if connection.in_request and connection.stalled_for(now) > MAX_STALL_SECONDS:
                self._drop(connection)

    def _drop(self, connection: "Connection") -> None:
        self.remove(connection)
        connection.drop()


class Connection:
    """Stands in for the socket that gunicorn reads and writes."""

    def __init__(self, client: socket.socket, waiting: Waiting) -> None:
        self._socket = client
        self._waiting = waiting
        self.in_request = False
        self._received = 0
        self._behind = self._since = 0.0
        self._sending = self._dropped = False
        self._head: bytes | None = b""
        # Not by `__getattr__`, with which Python would look up every other attribute slowly too.
        for name in _PASSED_ON:
            setattr(self, name, getattr(client, name))

    def begin_request(self) -> None:
        self.in_request, self._behind, self._head = True, 0.0, None

    def end_request(self) -> None:
        if self._head:
            self.sendall(b"")
        self.in_request, self._behind, self._received, self._head = False, 0.0, 0, b""

    def stalled_for(self, now: float) -> float:
        """The seconds by which the client has fallen behind the slowest pace that is allowed."""
        return self._behind + now - self._since

    def drop(self) -> None:
        """End the wait. A client that was still sending is told that its body was cut short."""
        self._dropped = True
        with suppress(OSError):
            if self._sending:
                self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, _RESET_ON_CLOSE)
            self._socket.shutdown(socket.SHUT_RDWR if self._sending else socket.SHUT_RD)

    def recv(self, size: int) -> bytes:
        if self._dropped:
            return b""
        # A longer body is kept in a file.
        held = min(self._received, HEAVY_BODY) if self.in_request else self._received
        self._wait(held and _REQUEST_BYTES + held, sending=False)
        data = b""
        try:
            if self._received > _PIECE:
                gevent.sleep(0)
            data = self._socket.recv(min(size, _PIECE))
        finally:
            self._moved(len(data))
        self._received += len(data)
        return data

    def sendall(self, data: bytes) -> None:
        """gunicorn writes a reply's head by itself. It goes with the next write, which saves a packet."""
        if self._head is None:
            self._head = data
            return
        data, self._head = self._head + data, b""
        rest = memoryview(data)
        while rest:
            self._wait(_REQUEST_BYTES + len(data), sending=True)
            sent = 0
            try:
                sent = self._socket.send(rest)
            finally:
                self._moved(sent)
            if (rest := rest[sent:]) and self._dropped:
                raise BrokenPipeError(errno.EPIPE, "The client stalled.")

    def sendfile(self, file: Any, offset: int, count: int) -> None:
        file.seek(offset)
        while count > 0 and (data := file.read(min(count, _PIECE))):
            self.sendall(data)
            count -= len(data)

    def _wait(self, held: int, *, sending: bool) -> None:
        self._sending, self._since = sending, monotonic()
        self._waiting.add(self, held)

    def _moved(self, count: int) -> None:
        self._waiting.remove(self)
        self._behind = max(0.0, self.stalled_for(monotonic()) - count / SLOWEST_BYTES_A_SECOND)
