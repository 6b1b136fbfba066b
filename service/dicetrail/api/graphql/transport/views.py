"""Reading a GET or a POST to /graphql."""

from typing import Any

from flask import Response, request
from graphql import OperationType
from msgspec.structs import replace

from dicetrail.api.caller import Caller
from dicetrail.api.graphql.execute import GraphQLRequest, execute, prepare
from dicetrail.api.graphql.transport.replies import GRAPHQL_JSON, quick_reply, refused, response
from dicetrail.api.graphql.transport.subscription import subscribe
from dicetrail.api.graphql.transport.urgent import admitted_body
from dicetrail.api.reference import graphql_explorer
from dicetrail.api.server.routes import JSON
from dicetrail.core.errors import Refusal, inside, quoted
from dicetrail.wire.load import load
from dicetrail.wire.parse import parse

_HTML = "text/html"
# `curl -d` labels JSON as a form.
_POSTED_TYPES = (JSON, "application/x-www-form-urlencoded")
_OBJECT_PARAMETERS = ("variables", "extensions")


def graphql_post(caller: Caller) -> bytes | Response:
    environ = caller.environ
    if environ.get("QUERY_STRING"):
        raise Refusal("bad_request", "A POST takes nothing in its URL. Options go in a field's `options`.")
    parameters = admitted_body(caller)
    if environ.get("CONTENT_TYPE", "").partition(";")[0].strip().lower() not in _POSTED_TYPES:
        raise Refusal("bad_request", f"Send the header Content-Type: {JSON}.")
    context = prepare(caller, _checked(parameters), caller.meter)
    if context.operation.operation is OperationType.SUBSCRIPTION:
        return subscribe(context)
    return quick_reply(execute(context), environ)


def graphql_get(caller: Caller) -> Response:
    """Run a query or a subscription. With no query, and unless JSON is asked for, open the explorer."""
    preferred = request.accept_mimetypes.best_match([_HTML, JSON, GRAPHQL_JSON], _HTML)
    if "query" not in request.args and preferred == _HTML:
        explorer = graphql_explorer()
        explorer.vary.add("Accept")
        return explorer
    caller.admit()
    context = prepare(caller, _checked(_url_parameters()), caller.meter)
    match context.operation.operation:
        case OperationType.MUTATION:
            raise Refusal("method_not_allowed", "Send a mutation by POST.")
        case OperationType.SUBSCRIPTION:
            return subscribe(context)
    return response(execute(context), caller.environ)


def graphql_refusal(refusal: Refusal, environ: dict[str, Any]) -> Response:
    """A refusal of the whole request, in the form that GraphQL clients read."""
    return response(refused(refusal), environ)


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
