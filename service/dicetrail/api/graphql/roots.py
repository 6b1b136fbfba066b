"""The top-level fields: one for every operation and endpoint."""

from collections.abc import Callable
from functools import cache, cached_property, partial
from typing import Any

import msgspec
from graphql import OperationType
from msgspec import Struct
from msgspec.structs import replace
from strawberry.utils.str_converters import to_camel_case

from dicetrail.api.caller import Caller
from dicetrail.api.calls import answer
from dicetrail.api.endpoints.endpoint import Endpoint
from dicetrail.api.endpoints.service import ENDPOINTS
from dicetrail.api.endpoints.streams import FEED
from dicetrail.api.graphql.decoding import decoded_members, split
from dicetrail.api.graphql.inputs import Names, names_of
from dicetrail.api.graphql.names import field_name, reply_name
from dicetrail.api.graphql.plan import Plan, reply_cost
from dicetrail.api.graphql.types import reply_type, type_of
from dicetrail.core.fields import About
from dicetrail.core.operation import Operation
from dicetrail.core.work import Budget
from dicetrail.records.call import parse_call
from dicetrail.records.operations import operations
from dicetrail.records.options import Options, QueryOptions
from dicetrail.records.outcome import QueryReply
from dicetrail.records.record import Record
from dicetrail.wire.load import load
from dicetrail.wire.shapes import Member, Shape, members

# One call may use all of a request's work, and its answer must still go out.
_LEAST_FOR_A_REPLY = 100_000


class Root(Struct, dict=True):
    """A top-level field. Given arguments in REST's names, `check` validates them and `answer` serves them."""

    arguments: tuple[Member, ...]
    returns: type
    description: str
    kind: OperationType
    check: Callable[[dict[str, Any], Budget], object]
    answer: Callable[[Caller, dict[str, Any]], bytes]

    @cached_property
    def names(self) -> Names:
        return names_of((to_camel_case(member.name), member) for member in self.arguments)

    def selected(self, reply: bytes, plan: Plan, meter: Budget) -> dict[str, Any]:
        """What `plan` selects of a reply, decoded and paid for. A record's `json` goes out as it came."""
        parts = split(reply)
        value = decoded_members(parts, list(plan.values()))
        value["json"] = msgspec.Raw(reply)
        made = self.kind is OperationType.MUTATION and "draws" in parts
        stored = f" It is stored as record {value['id']}." if made else ""
        cost, room = reply_cost(value, plan), Budget(max(meter.left, _LEAST_FOR_A_REPLY))
        room.spend(cost, f"Select fewer fields, or a record's `json`.{stored}")
        meter.charge(cost)
        return value


def _body(arguments: dict[str, Any]) -> Any:
    """What REST would be sent: the request with its options beside it."""
    request, options = arguments.get("input") or {}, arguments.get("options") or {}
    return request | options if isinstance(request, dict) and isinstance(options, dict) else request


def _operation_root(name: str, operation: Operation[Any, Any]) -> Root:
    request: type[Struct] = operation.request
    options, envelope = (Options, Record) if operation.recorded else (QueryOptions, QueryReply)
    arguments = (
        Member("input", Shape("struct", About("The request."), struct=request), False, None),
        Member("options", Shape("struct", About("The seed and other options."), struct=options), False, None),
    )
    return Root(
        arguments if members(request) else (),
        reply_type(reply_name(name), envelope, operation.result),
        operation.description,
        OperationType.MUTATION if operation.recorded else OperationType.QUERY,
        lambda given, meter: parse_call(name, _body(given), meter),
        lambda caller, given: answer(caller, name, _body(given)),
    )


def _endpoint_root(endpoint: Endpoint) -> Root:
    check = partial(load, endpoint.request)
    return Root(
        members(endpoint.request),
        type_of(endpoint.response, sent=False),
        endpoint.description,
        OperationType.MUTATION if endpoint.changes else OperationType.QUERY,
        check,
        lambda caller, given: endpoint.answer(check(given, caller.meter), caller),
    )


@cache
def roots() -> dict[str, Root]:
    declared = {
        field_name(name): _operation_root(name, operation) for name, operation in operations().items()
    }
    declared |= {field_name(e.name): _endpoint_root(e) for e in ENDPOINTS if not e.streams}
    return declared | {field_name(FEED.name): replace(_endpoint_root(FEED), kind=OperationType.SUBSCRIPTION)}
