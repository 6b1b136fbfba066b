"""GraphQL over HTTP: reading a GET or a POST, and choosing the reply's media type and status."""

from functools import lru_cache
from typing import Any

import msgspec
from flask import Response, request
from graphql import GraphQLError
from msgspec.structs import replace
from strawberry.types import ExecutionResult
from werkzeug.datastructures import MIMEAccept
from werkzeug.http import parse_accept_header

from dicetrail.api.caller import Caller
from dicetrail.api.graphql.execute import GraphQLRequest, execute
from dicetrail.api.graphql.urgent import admitted_body
from dicetrail.api.problems import Problem, report_crash
from dicetrail.api.reference import graphql_explorer
from dicetrail.api.server.gate import REQUEST_ID
from dicetrail.api.server.routes import JSON
from dicetrail.core.errors import Refusal, inside, quoted
from dicetrail.wire.load import load
from dicetrail.wire.parse import parse

_GRAPHQL_JSON, _HTML = "application/graphql-response+json", "text/html"
# `curl -d` labels JSON as a form.
_POSTED_TYPES = (JSON, "application/x-www-form-urlencoded")
_OBJECT_PARAMETERS = ("variables", "extensions")
# Refusals of the request as a whole, which proxies and clients expect to see in the HTTP status.
_PASSED_ON = (400, 401, 405, 413, 429, 500, 503)


def graphql_post(caller: Caller) -> bytes | Response:
    environ = caller.environ
    if environ.get("QUERY_STRING"):
        raise Refusal("bad_request", "A POST takes nothing in its URL. Options go in a field's `options`.")
    parameters = admitted_body(caller)
    if environ.get("CONTENT_TYPE", "").partition(";")[0].strip().lower() not in _POSTED_TYPES:
        raise Refusal("bad_request", f"Send the header Content-Type: {JSON}.")
    return _reply(execute(caller, _checked(parameters), may_mutate=True), environ)


def graphql_get(caller: Caller) -> Response:
    """Run a query. With no query, and unless JSON is asked for, open the explorer."""
    preferred = request.accept_mimetypes.best_match([_HTML, JSON, _GRAPHQL_JSON], _HTML)
    if "query" not in request.args and preferred == _HTML:
        response = graphql_explorer()
        response.vary.add("Accept")
        return response
    caller.admit()
    result = execute(caller, _checked(_url_parameters()), may_mutate=False)
    return _response(result, caller.environ)


def graphql_refusal(refusal: Refusal, environ: dict[str, Any]) -> Response:
    """A refusal of the whole request, in the form that GraphQL clients read."""
    return _response(ExecutionResult(None, [GraphQLError("", original_error=refusal)]), environ)


def _url_parameters() -> dict[str, Any]:
    parameters: dict[str, Any] = {}
    for name, (text, *others) in request.args.lists():
        if others:
            raise Refusal("repeated_key", f"The URL gives {quoted(name)} twice.")
        if name in _OBJECT_PARAMETERS:
            with inside(f"/{name}"):
                parameters[name] = parse(text or "null")
        else:
            parameters[name] = text
    return parameters


def _checked(parameters: Any) -> GraphQLRequest:
    try:
        checked = load(GraphQLRequest, parameters)
    except Refusal as refusal:
        raise Refusal.of(replace(fault, code="bad_request") for fault in refusal.faults) from None
    for name in _OBJECT_PARAMETERS:
        if not isinstance(getattr(checked, name), dict | None):
            raise Refusal("bad_request", "Expected an object.", f"/{name}")
    return checked


@lru_cache(maxsize=64)
def _media_type(accept: str) -> str:
    """GraphQL's own type goes only to a client that names it, and likes it no less than plain JSON."""
    accepted = parse_accept_header(accept, MIMEAccept)
    named = any(
        value.lower().startswith(_GRAPHQL_JSON) and quality >= accepted[JSON]
        for value, quality in accepted
        if quality
    )
    return _GRAPHQL_JSON if named else JSON


def _reply(result: ExecutionResult, environ: dict[str, Any]) -> bytes | Response:
    """Plain bytes where they will do, since a Response takes a while to build."""
    if result.errors or _media_type(environ.get("HTTP_ACCEPT", "")) != JSON:
        return _response(result, environ)
    return msgspec.json.encode({"data": result.data})


def _response(result: ExecutionResult, environ: dict[str, Any]) -> Response:
    media_type = _media_type(environ.get("HTTP_ACCEPT", ""))
    reply: dict[str, Any] = {}
    # What is shown depends on the token, and on what has been revealed since.
    status, headers = 200, {"Cache-Control": "no-store"}
    if result.errors:
        problems = [_problem(error, environ[REQUEST_ID]) for error in result.errors]
        reply["errors"] = [
            {**error.formatted, "message": problem.detail, "extensions": problem}
            for error, problem in zip(result.errors, problems, strict=True)
        ]
        status = _status(problems[0], result.data, media_type)
        if status != 200:
            headers |= {"Allow": "POST"} if status == 405 else problems[0].headers
    if status == 200 and result.data is not None:
        reply["data"] = result.data
    return Response(msgspec.json.encode(reply), status, headers, content_type=media_type)


def _status(problem: Problem, data: dict[str, Any] | None, media_type: str) -> int:
    if data and any(data.values()):
        return 200
    if problem.status in _PASSED_ON and problem.code != "invalid_query":
        return problem.status
    # In plain JSON a client could not tell our 400 from a proxy's, so a mistaken document gets 200.
    return 400 if data is None and media_type == _GRAPHQL_JSON else 200


def _problem(error: GraphQLError, request_id: str) -> Problem:
    cause = error.original_error
    if isinstance(cause, Refusal):
        return Problem.of(cause)
    if error.path and cause and not (isinstance(cause, GraphQLError) and len(error.path) == 1):
        return Problem.of(report_crash(cause, request_id))
    return Problem.of(Refusal("invalid_query", error.message[:500].encode(errors="replace").decode()))
