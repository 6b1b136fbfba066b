"""The application factory, for a server other than `dicetrail serve`. docs/embedding.md shows its use."""

import os
from collections.abc import Iterable
from functools import partial
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask
from gevent import monkey
from msgspec.structs import replace

from dicetrail.api.app import flask_app
from dicetrail.api.problems import problem_response
from dicetrail.api.service import Service
from dicetrail.api.settings import read_settings
from dicetrail.core.errors import Refusal
from dicetrail.store.redis.durability import inspect_redis


def create_app() -> Flask:
    """The service as a Flask application, set up from the DICETRAIL_* variables."""
    # The server chooses the address, so a service with keys is taken to be reachable from anywhere.
    keyed = os.environ.get("DICETRAIL_API_KEYS", "").strip()
    settings = read_settings(os.environ, {"host": "0.0.0.0"} if keyed else {})
    if not settings.redis_url:
        raise Refusal("bad_setting", "Set DICETRAIL_REDIS_URL. Only `dicetrail serve` runs a private Redis.")
    settings = replace(settings, replica_acks=inspect_redis(settings))
    app = flask_app(settings, Service(settings))
    app.wsgi_app = partial(_without_threads, app.wsgi_app)  # type: ignore[method-assign]
    return app


def _without_threads(
    application: WSGIApplication, environ: WSGIEnvironment, start_response: StartResponse
) -> Iterable[bytes]:
    """Threads would fail only once two calls overlap, so they are refused from the first."""
    if environ["wsgi.multithread"] and not monkey.is_module_patched("socket"):
        detail = "dicetrail cannot run on a threaded server. Use gunicorn with --worker-class gevent."
        application = problem_response(Refusal("internal_error", detail))
    return application(environ, start_response)
