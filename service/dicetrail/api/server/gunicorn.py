"""Running the application under gunicorn."""

import gc
import logging
import os
import resource
import socket
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from flask import Flask
from gunicorn.app.base import Application
from gunicorn.arbiter import Arbiter
from prometheus_client.multiprocess import mark_process_dead

from dicetrail.api.app import flask_app
from dicetrail.api.graphql.schema import strawberry_schema
from dicetrail.api.listeners import MAX_LISTENERS
from dicetrail.api.rest.openapi import openapi_yaml
from dicetrail.api.server.telemetry import JsonLines
from dicetrail.api.server.worker import Worker
from dicetrail.api.service import Service
from dicetrail.api.settings import Settings
from dicetrail.core.errors import Refusal


def log_as_json() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    logging.basicConfig(handlers=[handler], level=logging.WARNING)


class Server(Application):
    """Each step of `upkeep` runs in the master about once a second."""

    def __init__(
        self,
        settings: Settings,
        listener: socket.socket,
        config: str | None,
        upkeep: Sequence[Callable[[], None]],
    ) -> None:
        self._settings = settings
        self._listener = listener
        self._config = config
        self._upkeep = upkeep
        super().__init__()

    def load_config(self) -> None:
        options = {
            "bind": f"fd://{os.dup(self._listener.fileno())}",
            "workers": self._settings.worker_count,
            "worker_class": Worker,
            "worker_connections": 2 * MAX_LISTENERS,
            "keepalive": 5,
            "graceful_timeout": 20,
            "control_socket_disable": True,
            "forwarded_allow_ips": "",
            "loglevel": "warning",
            "proc_name": "dicetrail",
            "post_worker_init": self._worker_ready,
            "child_exit": lambda _, worker: mark_process_dead(worker.pid),
        }
        for name, value in options.items():
            self.cfg.set(name, value)
        if self._config:
            self.load_config_from_file(self._config)

    def load(self) -> Flask:  # type: ignore[override]
        self._service = Service(self._settings)
        return flask_app(self._settings, self._service)

    def _worker_ready(self, worker: Any) -> None:
        self._service.stopping = lambda: not worker.alive
        # So that calls which need no Redis are served even if it is away by the time of the first.
        with suppress(Refusal):
            self._service.api_keys.get()

    def run(self) -> None:
        # Every feed holds a socket.
        with suppress(ValueError):
            most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 65536) if most > 0 else 10240, most))
        # Built once here, so that workers share them and start at once.
        strawberry_schema()
        openapi_yaml()
        # The collector would otherwise go over all of that, again and again, during a large call.
        gc.freeze()
        upkeep = self._upkeep

        class Master(Arbiter):
            def manage_workers(self) -> None:
                for step in upkeep:
                    step()
                super().manage_workers()

        master = Master(self)
        for handler in logging.getLogger("gunicorn.error").handlers:
            handler.setFormatter(JsonLines())
        master.run()
