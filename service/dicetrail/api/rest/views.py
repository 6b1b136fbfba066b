"""A route for every operation and endpoint."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from flask import Response, request
from gunicorn.http.errors import ParseException
from msgspec import Struct
from msgspec.structs import replace

from dicetrail.api.caller import Caller
from dicetrail.api.calls import answer
from dicetrail.api.endpoints.endpoint import Endpoint
from dicetrail.api.endpoints.service import ENDPOINTS
from dicetrail.api.limits import HEAVY_BODY, MAX_BODY
from dicetrail.api.server.routes import Routes, json_response
from dicetrail.api.server.spool import spooled_body
from dicetrail.audit.verify.reading import MAX_DOCUMENT
from dicetrail.core.errors import Refusal, quoted
from dicetrail.core.operation import Nothing, Operation
from dicetrail.records.operations import operations
from dicetrail.wire.load import load, load_text
from dicetrail.wire.parse import parse

_CHUNK = 2**16


def operation_path(name: str) -> str:
    return "/v1/" + name.replace(".", "/")


def operation_methods(operation: Operation[Any, Any]) -> list[str]:
    return ["GET", "POST"] if operation.request is Nothing and not operation.recorded else ["POST"]


def body_chunks(caller: Caller, most: int) -> Iterator[bytes]:
    """The body, whatever its Content-Type says: `curl -d` calls JSON a form."""
    stated, size = int(caller.environ.get("CONTENT_LENGTH") or 0), 0
    while max(stated, size) <= most:
        if 0 < stated == size:
            return
        try:
            chunk = caller.environ["wsgi.input"].read(min(_CHUNK, stated - size) if stated else _CHUNK)
        except (OSError, ParseException):
            raise Refusal("bad_request", "The body was cut short, or its chunks are malformed.") from None
        if not chunk:
            if size < stated:
                raise Refusal("bad_request", f"The body was cut short: {size:,} of {stated:,} bytes came.")
            return
        size += len(chunk)
        yield chunk
    raise Refusal("too_large", f"The body may be {most:,} bytes at most.")


def read_json(caller: Caller) -> Any:
    """The body of a call that takes nothing from its URL's query."""
    if caller.environ.get("QUERY_STRING"):
        raise Refusal("bad_request", "Send the request and its options as JSON in the body, not in the URL.")
    if 0 < int(caller.environ.get("CONTENT_LENGTH") or 0) <= HEAVY_BODY:
        body = b"".join(body_chunks(caller, MAX_BODY))
    else:
        with spooled_body(body_chunks(caller, MAX_BODY)) as (content, size):
            if size > HEAVY_BODY:
                caller.task.take_slot()
            body = content.read()
    caller.meter.charge(len(body) // 20)
    return parse(body) if body.strip() else {}


def _operation(name: str, recorded: bool, caller: Caller) -> bytes:
    caller.admit(appends=recorded)
    return answer(caller, name, read_json(caller))


def _query_fields(taken: Iterable[str]) -> dict[str, str]:
    """The URL's query, of which no part may be lost to another or to the fields in `taken`."""
    for name, values in request.args.lists():
        if len(values) > 1 or name in taken:
            raise Refusal("bad_request", f"The field {quoted(name)} is given twice.")
    return request.args.to_dict()


def _endpoint_request(endpoint: Endpoint, caller: Caller, path_fields: dict[str, str]) -> Struct:
    if not endpoint.has_body:
        if endpoint.document is None:
            return load_text(endpoint.request, _query_fields(path_fields) | path_fields)
        loaded = load_text(endpoint.request, _query_fields([endpoint.document]) | {endpoint.document: ""})
        return replace(loaded, **{endpoint.document: body_chunks(caller, MAX_DOCUMENT)})
    body = read_json(caller)
    return load(endpoint.request, body | path_fields if isinstance(body, dict) else body)


def _endpoint(endpoint: Endpoint, caller: Caller, **path_fields: str) -> Response:
    caller.admit(public=endpoint.public, urgent=endpoint.urgent)
    wanted = _endpoint_request(endpoint, caller, path_fields)
    response = json_response((endpoint.handler if endpoint.streams else endpoint.answer)(wanted, caller))
    # What is shown depends on the token, and on what has been revealed since.
    response.headers["Cache-Control"] = "no-store"
    return response


def add_rest(routes: Routes) -> None:
    for name, operation in operations().items():
        view = partial(_operation, name, operation.recorded)
        routes.add(operation_path(name), operation_methods(operation), view, direct=True)
    for endpoint in ENDPOINTS:
        routes.add(endpoint.path, [endpoint.method], partial(_endpoint, endpoint))
