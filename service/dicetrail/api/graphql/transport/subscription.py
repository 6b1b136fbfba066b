"""The subscription: a trail's feed, in the graphql-sse protocol with a connection for each operation."""

from collections.abc import Coroutine
from contextlib import aclosing
from typing import Any

from flask import Response
from msgspec.structs import replace
from strawberry.types import ExecutionResult

from dicetrail.api.endpoints.streams import EVENTS, FeedWanted, Wording, follow
from dicetrail.api.graphql.document import LONGEST_CACHED
from dicetrail.api.graphql.execute import GraphQLRequest, explained, prepare
from dicetrail.api.graphql.plan import check_limit
from dicetrail.api.graphql.schema import Context, strawberry_schema
from dicetrail.api.graphql.transport.replies import (
    COMPLETE,
    NO_STORE,
    accepted,
    next_event,
    refused,
    response,
)
from dicetrail.core.errors import Refusal
from dicetrail.core.work import Budget
from dicetrail.wire.load import load

_EVENT_WORK = 300


def subscribe(context: Context) -> Response:
    """The feed decides when there is a record, and Strawberry runs the subscription for each.

    In between, only the request's text is held, since a parsed document takes many times the memory.
    """
    caller, environ = context.caller, context.caller.environ
    check_limit(len(context.document.text), LONGEST_CACHED, "characters if it is a subscription")
    if (trial := _one_result(context)).errors:
        return response(trial, environ)
    if not accepted(environ.get("HTTP_ACCEPT") or "*/*")[EVENTS]:
        raise Refusal("bad_request", f"A subscription needs the header Accept: {EVENTS}.")
    request = GraphQLRequest(context.document.text, context.variables, context.operation_name)

    def event(record: bytes) -> bytes:
        # Each record has a request's whole budget for its fields. The document has been paid for.
        each = replace(prepare(caller, request, Budget()), meter=Budget(), record=record)
        result = _one_result(each)
        caller.meter.charge(_EVENT_WORK + each.meter.spent)
        return next_event(result, environ)

    wording = Wording(event, lambda refusal: next_event(refused(refusal), environ) + COMPLETE, COMPLETE)
    feed = follow(load(FeedWanted, context.arguments), caller, wording) or Response(
        COMPLETE, content_type=EVENTS
    )
    feed.headers.update(NO_STORE)
    return feed


def _one_result(context: Context) -> ExecutionResult:
    async def first() -> ExecutionResult:
        results = await strawberry_schema().subscribe(
            context.document.text, context.variables, context, operation_name=context.operation_name
        )
        async with aclosing(results):
            return await anext(results)

    return explained(_finished(first()), context)


def _finished(coroutine: Coroutine[Any, Any, ExecutionResult]) -> ExecutionResult:
    """Strawberry's subscriptions are asynchronous. Ours awaits no I/O, and so needs no event loop."""
    try:
        coroutine.send(None)
    except StopIteration as done:
        result: ExecutionResult = done.value
        return result
    raise RuntimeError("The subscription waited for an event loop.")
