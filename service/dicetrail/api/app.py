"""The Flask application."""

from functools import partial

from flask import Flask, Response, request
from prometheus_client import CONTENT_TYPE_LATEST
from werkzeug.exceptions import HTTPException, MethodNotAllowed
from werkzeug.middleware.proxy_fix import ProxyFix

from dicetrail.api.caller import Caller
from dicetrail.api.graphql.transport.views import graphql_get, graphql_post, graphql_refusal
from dicetrail.api.packages import packages
from dicetrail.api.pages import page
from dicetrail.api.problems import problem_response, report_crash
from dicetrail.api.reference import contract_as_json, reference
from dicetrail.api.rest.views import add_rest
from dicetrail.api.server.gate import REQUEST_ID, Gate
from dicetrail.api.server.routes import Routes, json_response
from dicetrail.api.server.telemetry import metrics
from dicetrail.api.service import Service
from dicetrail.api.settings import Settings
from dicetrail.core.errors import Refusal, quoted, suggestion
from dicetrail.records.hashing import canonical


def flask_app(settings: Settings, service: Service) -> Flask:
    app = Flask("dicetrail", static_folder=None)
    app.url_map.strict_slashes = False
    app.register_blueprint(page)
    app.register_blueprint(packages)
    app.register_blueprint(reference)
    routes = Routes(app, service)
    add_rest(routes)
    routes.add("/graphql", ["POST"], graphql_post, direct=True, refuse=graphql_refusal)
    routes.add("/graphql", ["GET"], graphql_get, refuse=graphql_refusal)
    routes.add("/metrics", ["GET"], _metrics)

    @app.get("/healthz")
    def healthz() -> Response:
        return json_response(b'{"status":"ok"}')

    @app.get("/readyz")
    def readyz() -> Response:
        service.store.redis.ping()
        return json_response(b'{"status":"ok"}')

    @app.get("/address")
    def address() -> Response:
        """For the page's invitations."""
        return json_response(canonical({"url": settings.public_url and settings.url}))

    @app.get("/openapi.json")
    def openapi() -> Response:
        return json_response(contract_as_json(settings.signing_key or ""))

    app.register_error_handler(Refusal, problem_response)
    app.register_error_handler(HTTPException, partial(_no_route, app))
    app.register_error_handler(Exception, _crash)
    app.wsgi_app = Gate(routes.dispatch, settings, service.api_keys).admit  # type: ignore[method-assign]
    if settings.discord_public_key:
        # Imported only here, since a worker has no other use for an HTTP client.
        from dicetrail.api.discord import add_discord

        add_discord(routes, app.wsgi_app, settings, service)
    if proxies := settings.trusted_proxies:
        forwarded = ProxyFix(app.wsgi_app, x_for=proxies, x_proto=proxies, x_host=proxies)
        app.wsgi_app = forwarded  # type: ignore[method-assign]
    return app


def _metrics(caller: Caller) -> Response:
    if caller.api_keys.required and not caller.api_key_id:
        raise Refusal("unauthorized", "Metrics need an API key, as Authorization: Bearer <key>.")
    return Response(metrics(caller.store.archive_health()), content_type=CONTENT_TYPE_LATEST)


def _no_route(app: Flask, error: HTTPException) -> Response:
    if isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        response = problem_response(Refusal("method_not_allowed", f"This path takes {allowed}."))
        response.headers["Allow"] = allowed
        return response
    if error.code == 404:
        hint = suggestion(
            request.path, (rule.rule for rule in app.url_map.iter_rules() if not rule.arguments)
        )
        return problem_response(Refusal("not_found", f"There is nothing at {quoted(request.path)}. {hint}"))
    return problem_response(Refusal("bad_request", error.description or "This request cannot be read."))


def _crash(error: Exception) -> Response:
    return problem_response(report_crash(error, request.environ[REQUEST_ID]))
