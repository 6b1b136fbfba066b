"""Registering views, and serving the busiest of them without a request context."""

from collections.abc import Callable, Iterable
from io import BytesIO
from operator import attrgetter
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication

import flask
from flask import Flask, Request, Response, request

from dicetrail.api.caller import Caller
from dicetrail.api.problems import problem_response, report_crash
from dicetrail.api.server.gate import REQUEST_ID, ROUTE
from dicetrail.api.server.spool import LONGEST_IN_MEMORY, spooled
from dicetrail.api.service import Service
from dicetrail.core.errors import Refusal
from dicetrail.scheduler import Dropped, keep_in_step

JSON = "application/json"
# Takes the caller and the path's fields. Bytes are JSON with status 200.
View = Callable[..., bytes | Response]
# Words a refusal for a route whose clients do not read problems. Takes the WSGI environ too.
Refuse = Callable[[Refusal, dict[str, Any]], Response]
_SIGNALS = (
    flask.request_started,
    flask.request_finished,
    flask.request_tearing_down,
    flask.appcontext_pushed,
    flask.appcontext_popped,
    flask.appcontext_tearing_down,
)
_receivers = attrgetter("receivers")


def json_response(reply: bytes | Response) -> Response:
    return Response(reply, content_type=JSON) if isinstance(reply, bytes) else reply


def _unloaded(reply: bytes | Response) -> bytes | Response:
    """The same reply, out of memory if it is long."""
    if (len(reply) if isinstance(reply, bytes) else reply.content_length or 0) > LONGEST_IN_MEMORY:
        reply = json_response(reply)
        reply.response = spooled(reply.get_data())
    return reply


class _Request(Request):
    # A body is JSON whatever its Content-Type, so a hook that looks for form fields must not use it up.
    want_form_data_parsed = False


def _name_route() -> None:
    """The rule is logged and not the path, since a record's id is the permission to read it."""
    if request.url_rule:
        request.environ[ROUTE] = f"{request.method} {request.url_rule}"


class Routes:
    """Every view is a Flask route. One marked `direct` needs no request context, so a POST to exactly its
    path is served without one: building the context and a Response takes longer than a signed roll does.
    That stops once the application has a hook, a signal's receiver or a wrapped view that would miss it.
    """

    def __init__(self, app: Flask, service: Service) -> None:
        self._app = app
        self._flask: WSGIApplication = app.wsgi_app
        self._service = service
        self._refuse: dict[str, Refuse | None] = {}
        self._direct: dict[str, tuple[str, View, object]] = {}
        app.request_class = _Request
        app.before_request(_name_route)

    def add(
        self, path: str, methods: list[str], view: View, *, direct: bool = False, refuse: Refuse | None = None
    ) -> None:
        route = f"{methods[-1]} {path}"
        self._refuse[route] = refuse

        def serve(**path_fields: str) -> Response:
            if "stream" in vars(request):
                # A hook has read the body, and Flask has kept it.
                request.environ["wsgi.input"] = BytesIO(request.get_data())
            return json_response(self._serve(request.environ, route, view, path_fields))

        self._app.add_url_rule(path.replace("{", "<").replace("}", ">"), route, serve, methods=methods)
        if direct:
            self._direct[path] = route, view, serve

    def _hooked(self) -> bool:
        app = self._app
        return bool(
            len(app.before_request_funcs[None]) > 1
            or app.after_request_funcs.get(None)
            or app.teardown_request_funcs.get(None)
            or app.teardown_appcontext_funcs
            or app.url_value_preprocessors.get(None)
            or any(map(_receivers, _SIGNALS))
        )

    def _serve(
        self, environ: dict[str, Any], route: str, view: View, fields: dict[str, str]
    ) -> bytes | Response:
        environ[ROUTE] = route
        try:
            caller = Caller(self._service, environ)
        except Refusal as refusal:
            return self._refused(refusal, route, environ)
        # All inside the task, so that the next heavy call starts with this one paid for and out of memory.
        with caller.task:
            try:
                reply = _unloaded(view(caller, **fields))
            except Dropped as dropped:
                reply = self._refused(dropped.refusal, route, environ)
            except Exception as error:
                reply = _unloaded(self._refused(error, route, environ))
            caller.pay()
        return reply

    def _refused(self, error: Exception, route: str, environ: dict[str, Any]) -> Response:
        refusal = error if isinstance(error, Refusal) else report_crash(error, environ[REQUEST_ID])
        refuse = self._refuse[route]
        return refuse(refusal, environ) if refuse else problem_response(refusal)

    def dispatch(self, environ: dict[str, Any], start_response: StartResponse) -> Iterable[bytes]:
        found = self._direct.get(environ["PATH_INFO"])
        if found is None or environ["REQUEST_METHOD"] != "POST" or self._hooked():
            return self._flask(environ, start_response)
        route, view, registered = found
        if self._app.view_functions[route] is not registered:
            return self._flask(environ, start_response)
        reply = self._serve(environ, route, view, {})
        if isinstance(reply, Response):
            return reply(environ, start_response)
        start_response("200 OK", [("Content-Type", JSON), ("Content-Length", str(len(reply)))])
        keep_in_step(len(reply))
        return [reply]
