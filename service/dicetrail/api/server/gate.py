"""What every request passes through: the Host and Origin checks, CORS, common headers and the log."""

import secrets
from collections.abc import Iterable
from functools import lru_cache
from itertools import count
from time import perf_counter
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication

from flask import Response

from dicetrail.api.problems import problem_response
from dicetrail.api.server.telemetry import note_request
from dicetrail.api.settings import Settings, is_loopback
from dicetrail.core.errors import Refusal
from dicetrail.scheduler import keep_in_step

ROUTE, REQUEST_ID = "dicetrail.route", "dicetrail.request_id"
_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST, DELETE",
    "Access-Control-Allow-Headers": "Authorization, Content-Type, Idempotency-Key, Last-Event-ID",
    "Access-Control-Max-Age": "7200",
}
_EXPOSED = ("Access-Control-Expose-Headers", "Retry-After, X-Request-ID, Trail-Length, Trail-Head")
_ALWAYS = [("X-Content-Type-Options", "nosniff"), ("Vary", "Origin")]


@lru_cache(maxsize=64)
def _is_local(authority: str) -> bool:
    host, _, port = authority.lower().rpartition(":")
    return is_loopback(host if host and port.isdigit() else authority.lower())


@lru_cache(maxsize=64)
def _is_local_client(address: str) -> bool:
    return is_loopback(address.removeprefix("::ffff:"))


class Gate:
    def __init__(self, application: WSGIApplication, settings: Settings) -> None:
        self._application = application
        # Without keys, a foreign Host means that a web page has pointed its own name at this machine.
        self._local_only = not (settings.api_keys or settings.open)
        self._origins = {origin.lower().rstrip("/") for origin in settings.cors_origins}
        self._any_origin = "*" in self._origins or bool(settings.api_keys and not self._origins)
        self._worker, self._numbers = secrets.token_hex(6), count(1)

    def _allows(self, origin: str, host: str) -> bool:
        authority = origin.partition("://")[2]
        if self._any_origin or authority == host:
            return True
        return origin.lower() in self._origins if self._origins else _is_local(authority)

    def admit(self, environ: dict[str, Any], start_response: StartResponse) -> Iterable[bytes]:
        started = perf_counter()
        keep_in_step()
        request_id = environ[REQUEST_ID] = f"{self._worker}-{next(self._numbers)}"
        added = [("X-Request-ID", request_id), *_ALWAYS]
        application = self._application
        host, origin = environ.get("HTTP_HOST", "localhost"), environ.get("HTTP_ORIGIN")
        # Another server may listen on any address. A client of a unix socket has none.
        client = environ.get("REMOTE_ADDR") or "localhost"
        if self._local_only and not (_is_local(host) and _is_local_client(client)):
            detail = "Without API keys, this service answers only as localhost. See DICETRAIL_OPEN."
            application = problem_response(Refusal("foreign_host", detail))
        elif origin and not self._allows(origin, host):
            # Refused outright, since a browser sends some requests without asking first.
            detail = "Pages from this origin may not call. See DICETRAIL_CORS_ORIGINS."
            application = problem_response(Refusal("foreign_origin", detail))
        elif origin:
            added += [("Access-Control-Allow-Origin", origin), _EXPOSED]
            if environ["REQUEST_METHOD"] == "OPTIONS":
                application = Response(status=204, headers=_PREFLIGHT)

        def start(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            note_request(request_id, environ.get(ROUTE, "other"), int(status[:3]), perf_counter() - started)
            return start_response(status, headers + added, exc_info)

        return application(environ, start)
