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
from dicetrail.store.keys.current import CurrentKeys

ROUTE, REQUEST_ID, KEY_NAME = "dicetrail.route", "dicetrail.request_id", "dicetrail.key_name"
# Whether the request is taken to come from beyond this machine.
REMOTE = "dicetrail.remote"
# What proxies and tunnels add.
_FORWARDING = frozenset(
    f"HTTP_{name}"
    for name in (
        *("FORWARDED", "VIA", "X_REAL_IP", "X_CLIENT_IP", "TRUE_CLIENT_IP", "CF_CONNECTING_IP"),
        *(f"X_FORWARDED_{part}" for part in ("FOR", "HOST", "PROTO", "PORT", "SERVER", "SCHEME", "PREFIX")),
    )
)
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


def _is_local_request(environ: dict[str, Any]) -> bool:
    return (
        # A foreign Host means a proxy, or a web page that has pointed its own name at this machine.
        _is_local(environ.get("HTTP_HOST", "localhost"))
        # Another server may listen on any address. A client of a unix socket has none.
        and _is_local_client(environ.get("REMOTE_ADDR") or "localhost")
        and environ.keys().isdisjoint(_FORWARDING)
        # A bare `proxy_pass` in nginx adds no such header, and shows only in this.
        and (environ.get("SERVER_PROTOCOL"), environ.get("HTTP_CONNECTION")) != ("HTTP/1.0", "close")
    )


class Gate:
    def __init__(self, application: WSGIApplication, settings: Settings, api_keys: CurrentKeys) -> None:
        self._application = application
        self._api_keys = api_keys
        self._exposed = settings.exposed
        self._serves_others = bool(settings.open or settings.api_keys)
        self._origins = {origin.lower().rstrip("/") for origin in settings.cors_origins}
        self._worker, self._numbers = secrets.token_hex(6), count(1)

    def _allows(self, origin: str, host: str) -> bool:
        authority = origin.partition("://")[2]
        if authority == host:
            return True
        if self._origins:
            return "*" in self._origins or origin.lower() in self._origins
        return _is_local(authority) or self._api_keys.get().required

    def _check(self, environ: dict[str, Any], origin: str | None) -> None:
        local = _is_local_request(environ)
        environ.setdefault(REMOTE, self._exposed or not local)
        if not (local or self._serves_others or self._api_keys.get().required):
            detail = "Without API keys, this service answers only as localhost, and not through a proxy."
            raise Refusal("foreign_host", f"{detail} See `dicetrail keys` and DICETRAIL_OPEN.")
        if origin and not self._allows(origin, environ.get("HTTP_HOST", "localhost")):
            # Refused outright, since a browser sends some requests without asking first.
            raise Refusal(
                "foreign_origin", "Pages from this origin may not call. See DICETRAIL_CORS_ORIGINS."
            )

    def admit(self, environ: dict[str, Any], start_response: StartResponse) -> Iterable[bytes]:
        started = perf_counter()
        keep_in_step()
        request_id = environ[REQUEST_ID] = f"{self._worker}-{next(self._numbers)}"
        added = [("X-Request-ID", request_id), *_ALWAYS]
        application, origin = self._application, environ.get("HTTP_ORIGIN")
        try:
            self._check(environ, origin)
        except Refusal as refusal:
            application = problem_response(refusal)
        else:
            if origin:
                added += [("Access-Control-Allow-Origin", origin), _EXPOSED]
                if environ["REQUEST_METHOD"] == "OPTIONS":
                    application = Response(status=204, headers=_PREFLIGHT)

        def start(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            route, seconds = environ.get(ROUTE, "other"), perf_counter() - started
            note_request(request_id, route, int(status[:3]), seconds, environ.get(KEY_NAME))
            return start_response(status, headers + added, exc_info)

        return application(environ, start)
