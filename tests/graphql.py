"""Calling any operation through GraphQL with every field selected, in REST's names."""

from functools import cache

from graphql import build_schema
from strawberry.utils.str_converters import to_camel_case

from dicetrail.api.graphql.names import field_name
from dicetrail.api.graphql.schema import strawberry_schema
from dicetrail.records.operations import operations
from dicetrail.wire.shapes import Shape, members, type_name


@cache
def schema():
    """The schema as a client reads it."""
    return build_schema(strawberry_schema().as_str())


def innermost(shape):
    return innermost(shape.parts[0]) if shape.form == "list" else shape


def selection(struct, within=()):
    """Every field. A struct that contains itself is followed three levels down."""
    parts = []
    for member in members(struct):
        shape = innermost(member.shape)
        if shape.form != "struct":
            parts.append(to_camel_case(member.name))
        elif within.count(shape.struct) < 3:
            parts.append(f"{to_camel_case(member.name)} {selection(shape.struct, (*within, struct))}")
    return f"{{ {' '.join(parts)} }}"


def renamed(value, shape, *, to_graphql):
    if shape.form == "list" and isinstance(value, list):
        return [renamed(item, shape.parts[0], to_graphql=to_graphql) for item in value]
    if shape.form != "struct" or value is None:
        return value
    if isinstance(value, str):
        return {"name": value}
    names = [(member.name, to_camel_case(member.name), member.shape) for member in members(shape.struct)]
    known = (
        {rest: (graphql, s) for rest, graphql, s in names} if to_graphql else {g: (r, s) for r, g, s in names}
    )
    entries = ((*known.get(name, (name, Shape("json"))), item) for name, item in value.items())
    return {name: renamed(item, inner, to_graphql=to_graphql) for name, inner, item in entries}


def document(name, fields):
    """A GraphQL document that calls the operation with `$input` and `$options`."""
    operation = operations()[name]
    kind, options = ("mutation", "OptionsInput") if operation.recorded else ("query", "QueryOptionsInput")
    if not members(operation.request):
        return f"{kind} {{ reply: {field_name(name)} {{ {fields} }} }}"
    variables = f"$input: {type_name(operation.request)}Input!, $options: {options}"
    field = f"{field_name(name)}(input: $input, options: $options)"
    return f"{kind} ({variables}) {{ reply: {field} {{ {fields} }} }}"


def variables(name, request, **options):
    given = renamed(request, Shape("struct", struct=operations()[name].request), to_graphql=True)
    return {"input": given, "options": {to_camel_case(option): value for option, value in options.items()}}


def call(service, name, request, *, token=None, **options):
    """The reply as REST would give it, with `json` if it is a record; or the first error's problem."""
    operation = operations()[name]
    fields = f"seed result {selection(operation.result)}" + " id json" * operation.recorded
    reply = service.graphql(document(name, fields), variables(name, request, **options), token=token)
    if "errors" in reply:
        return reply["errors"][0]["extensions"]
    answer = reply["data"]["reply"]
    return answer | {
        "result": renamed(answer["result"], Shape("struct", struct=operation.result), to_graphql=False)
    }
