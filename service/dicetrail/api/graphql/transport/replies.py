"""A GraphQL result as a reply: its media type, its status and its errors."""

from functools import lru_cache
from typing import Any

import msgspec
from flask import Response
from graphql import GraphQLError
from strawberry.types import ExecutionResult
from werkzeug.datastructures import MIMEAccept
from werkzeug.http import parse_accept_header

from dicetrail.api.endpoints.streams import EVENTS
from dicetrail.api.problems import Problem, report_crash
from dicetrail.api.server.gate import REQUEST_ID
from dicetrail.api.server.routes import JSON
from dicetrail.core.errors import Refusal

GRAPHQL_JSON = "application/graphql-response+json"
# What is shown depends on the token, and on what has been revealed since.
NO_STORE = {"Cache-Control": "no-store"}
# EventSource passes over an event that has no `data`.
COMPLETE = b"event: complete\ndata:\n\n"
_NEXT = b"event: next\ndata: %b\n\n"
# Refusals of the request as a whole, which proxies and clients expect to see in the HTTP status.
_PASSED_ON = (400, 401, 405, 413, 429, 500, 503)


def accepted(accept: str) -> MIMEAccept:
    return parse_accept_header(accept, MIMEAccept)


@lru_cache(maxsize=64)
def _media_type(accept: str) -> str:
    """GraphQL's own type goes only to a client that names it, and likes it no less than plain JSON."""
    liked = accepted(accept)
    if liked[EVENTS] > max(liked[JSON], liked[GRAPHQL_JSON]):
        return EVENTS
    named = any(
        value.lower().startswith(GRAPHQL_JSON) and quality >= liked[JSON]
        for value, quality in liked
        if quality
    )
    return GRAPHQL_JSON if named else JSON


def refused(refusal: Refusal) -> ExecutionResult:
    return ExecutionResult(None, [GraphQLError("", original_error=refusal)])


def quick_reply(result: ExecutionResult, environ: dict[str, Any]) -> bytes | Response:
    """Plain bytes where they will do, since a Response takes a while to build."""
    if result.errors or _media_type(environ.get("HTTP_ACCEPT", "")) != JSON:
        return response(result, environ)
    return _encoded(result, [])


def response(result: ExecutionResult, environ: dict[str, Any]) -> Response:
    media_type, problems = _media_type(environ.get("HTTP_ACCEPT", "")), _problems(result, environ)
    status = _status(problems[0], result.data, media_type) if problems else 200
    if status != 200:
        headers = NO_STORE | ({"Allow": "POST"} if status == 405 else problems[0].headers)
        body = _encoded(ExecutionResult(None, result.errors), problems)
        return Response(body, status, headers, content_type=JSON if media_type == EVENTS else media_type)
    body = _encoded(result, problems)
    return Response(
        _NEXT % body + COMPLETE if media_type == EVENTS else body, 200, NO_STORE, None, media_type
    )


def next_event(result: ExecutionResult, environ: dict[str, Any]) -> bytes:
    return _NEXT % _encoded(result, _problems(result, environ))


def _encoded(result: ExecutionResult, problems: list[Problem]) -> bytes:
    reply: dict[str, Any] = {}
    if result.errors:
        reply["errors"] = [
            {**error.formatted, "message": problem.detail, "extensions": problem}
            for error, problem in zip(result.errors, problems, strict=True)
        ]
    if result.data is not None:
        reply["data"] = result.data
    return msgspec.json.encode(reply)


def _status(problem: Problem, data: dict[str, Any] | None, media_type: str) -> int:
    if data and any(data.values()):
        return 200
    if problem.status in _PASSED_ON and problem.code != "invalid_query":
        return problem.status
    # In plain JSON a client could not tell our 400 from a proxy's, so a mistaken document gets 200.
    return 400 if data is None and media_type == GRAPHQL_JSON else 200


def _problems(result: ExecutionResult, environ: dict[str, Any]) -> list[Problem]:
    return [_problem(error, environ[REQUEST_ID]) for error in result.errors or ()]


def _problem(error: GraphQLError, request_id: str) -> Problem:
    cause = error.original_error
    if isinstance(cause, Refusal):
        return Problem.of(cause)
    if error.path and cause and not (isinstance(cause, GraphQLError) and len(error.path) == 1):
        return Problem.of(report_crash(cause, request_id))
    return Problem.of(Refusal("invalid_query", error.message[:500].encode(errors="replace").decode()))
