"""gunicorn's gevent worker, made to drop stalled clients and to stop cleanly."""

import logging
import os
import signal
import warnings
from typing import Any

from gevent.monkey import MonkeyPatchWarning
from gunicorn.workers.ggevent import GeventWorker

from dicetrail.api.server.connection import Connection, Waiting

# The share of a worker's connections that may be open before each new one displaces a waiting one.
_CROWDED = 0.95


class Worker(GeventWorker):
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._waiting = Waiting()
        self._open = 0

    def patch(self) -> None:
        # Until gunicorn sets this worker's handlers, a signal would go to the master's and be lost.
        for number in (signal.SIGINT, signal.SIGQUIT, signal.SIGTERM):
            signal.signal(number, signal.SIG_DFL)
        # gevent gives logging a lock that asks for the current greenlet. Logging takes it when a handler is
        # freed, and at exit that comes after greenlets are gone. Nothing yields under it, so keep the old.
        native = vars(logging)["_lock"]
        with warnings.catch_warnings():
            # It warns of redis.asyncio, which imported from ssl before the fork and is never used.
            warnings.simplefilter("ignore", MonkeyPatchWarning)
            super().patch()
        vars(logging)["_lock"] = native

    def notify(self) -> None:
        """gunicorn calls this once a second."""
        super().notify()
        self._waiting.drop_stalled()

    def handle(self, listener: Any, client: Any, addr: Any) -> None:
        if self._open >= _CROWDED * self.worker_connections:
            self._waiting.drop_worst()
        connection: Any = Connection(client, self._waiting)
        self._open += 1
        try:
            super().handle(listener, connection, addr)
        finally:
            self._open -= 1

    def handle_request(self, listener_name: Any, req: Any, sock: Any, addr: Any) -> Any:
        sock.begin_request()
        try:
            return super().handle_request(listener_name, req, sock, addr)
        finally:
            sock.end_request()

    def handle_quit(self, sig: int, frame: object) -> None:
        # Ctrl-C. Whatever was acknowledged is stored, and gevent would print a traceback for an exit.
        os._exit(0)
