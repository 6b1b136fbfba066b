"""The GraphQL schema: a field for every operation and endpoint."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any, Never

import msgspec
import strawberry
from graphql import (
    GraphQLInputObjectType,
    GraphQLObjectType,
    GraphQLResolveInfo,
    GraphQLSchema,
    is_non_null_type,
)
from msgspec import Struct
from strawberry.annotation import StrawberryAnnotation
from strawberry.schema.config import StrawberryConfig
from strawberry.types.arguments import StrawberryArgument

from dicetrail.api.caller import Caller
from dicetrail.api.calls import answer
from dicetrail.api.endpoints.endpoint import Endpoint
from dicetrail.api.endpoints.service import ENDPOINTS
from dicetrail.api.graphql.decoding import decoded_members, split
from dicetrail.api.graphql.names import field_name, reply_name
from dicetrail.api.graphql.plan import Plan, reply_cost
from dicetrail.api.graphql.types import SCALARS, annotation, described, reply_type, type_of
from dicetrail.core.errors import Refusal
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


class Context(Struct):
    """What a resolver is told of the request."""

    caller: Caller
    plan: Plan


class Root(Struct):
    """A top-level field. Given arguments in REST's names, `check` validates them and `answer` serves them."""

    arguments: tuple[Member, ...]
    returns: type
    description: str
    mutates: bool
    check: Callable[[dict[str, Any], Budget], object]
    answer: Callable[[Caller, dict[str, Any]], bytes]

    def resolve(self, _: None, info: GraphQLResolveInfo[Context], /, **arguments: Any) -> Any:
        caller, key = info.context.caller, str(info.path.key)
        caller.check_room()
        caller.field = key
        reply = self.answer(caller, arguments)
        plan, parts = info.context.plan[key].below, split(reply)
        # Only what is selected is decoded, and a record's `json` goes out as it came.
        value = decoded_members(parts, list(plan.values()))
        value["json"] = msgspec.Raw(reply)
        stored = f" It is stored as record {value['id']}." if self.mutates and "draws" in parts else ""
        cost, room = reply_cost(value, plan), Budget(max(caller.meter.left, _LEAST_FOR_A_REPLY))
        room.spend(cost, f"Select fewer fields, or a record's `json`.{stored}")
        caller.meter.charge(cost)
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
        operation.recorded,
        lambda given, meter: parse_call(name, _body(given), meter),
        lambda caller, given: answer(caller, name, _body(given)),
    )


def _endpoint_root(endpoint: Endpoint) -> Root:
    check = partial(load, endpoint.request)
    return Root(
        members(endpoint.request),
        type_of(endpoint.response, sent=False),
        endpoint.description,
        endpoint.changes,
        check,
        lambda caller, given: endpoint.answer(check(given, caller.meter), caller),
    )


@cache
def roots() -> dict[str, Root]:
    declared = {
        field_name(name): _operation_root(name, operation) for name, operation in operations().items()
    }
    return declared | {field_name(e.name): _endpoint_root(e) for e in ENDPOINTS if not e.streams}


def _field(name: str, root: Root) -> Any:
    # Nullable, so that one field's refusal does not hide the records that the others stored.
    field = strawberry.field(name=name, description=root.description, graphql_type=root.returns | None)
    field.arguments = [_argument(member) for member in root.arguments]
    return field


def _argument(member: Member) -> StrawberryArgument:
    kind = StrawberryAnnotation(annotation(member.shape, sent=True, optional=not member.required))
    return StrawberryArgument(member.name, None, kind, description=described(member, sent=True))


@cache
def strawberry_schema() -> strawberry.Schema:
    def root_type(title: str, about: str, mutates: bool) -> type:
        fields = {name: _field(name, root) for name, root in roots().items() if root.mutates == mutates}
        return strawberry.type(type(title, (), fields), description=about)

    return strawberry.Schema(
        query=root_type("Query", "Calls that store nothing.", False),
        mutation=root_type("Mutation", "Calls that leave a record or change a trail.", True),
        config=StrawberryConfig(scalar_map=SCALARS),  # type: ignore[arg-type]
    )


def _rest_name(field_or_argument: Any) -> str:
    return str(field_or_argument.extensions["strawberry-definition"].python_name)


def _not_in_view(key: str) -> Never:
    detail = (
        f"The call was recorded, but your view of it has no {key}. "
        "Select `text`, the outcome or the record's `json`, and read sheets from campaignGame."
    )
    raise Refusal("forbidden", detail)


def _member_resolver(key: str, required: bool) -> Callable[[dict[str, Any], object], Any]:
    if key == "json":
        return lambda record, _: record.get("json", record)
    if required:
        return lambda holder, _: holder[key] if key in holder else _not_in_view(key)
    return lambda holder, _: holder.get(key)


@cache
def graphql_schema() -> GraphQLSchema:
    """The schema that is run. Its values are plain JSON in REST's names, and not Strawberry's objects."""
    schema = strawberry_schema()._schema
    for title, kind in schema.type_map.items():
        if isinstance(kind, GraphQLInputObjectType):
            for input_field in kind.fields.values():
                input_field.out_name = _rest_name(input_field)
        elif isinstance(kind, GraphQLObjectType) and not title.startswith("__"):
            is_root = kind in (schema.query_type, schema.mutation_type)
            for name, field in kind.fields.items():
                required = is_non_null_type(field.type)
                field.resolve = (
                    roots()[name].resolve if is_root else _member_resolver(_rest_name(field), required)
                )
                for argument in field.args.values():
                    argument.out_name = _rest_name(argument)
    return schema
