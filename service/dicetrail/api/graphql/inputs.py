"""A request's values: its variables as Strawberry must be given them, and its arguments in REST's names."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from graphql import ListTypeNode, NamedTypeNode, NonNullTypeNode, OperationDefinitionNode, TypeNode
from msgspec import Struct

from dicetrail.api.graphql.names import member_name
from dicetrail.api.graphql.types import input_structs
from dicetrail.core.work import Budget
from dicetrail.wire.shapes import Member, Shape, members

_ADVICE = "Send smaller variables."
_ITEM_COST = 2
_WHOLE = Shape("json")
# By its name in GraphQL: a member's name in REST, and its shape if it is a list or an object.
Names = dict[str, tuple[str, Shape | None]]


def names_of(named: Iterable[tuple[str, Member]]) -> Names:
    return {
        name: (member.name, member.shape if member.shape.form in ("list", "struct") else None)
        for name, member in named
    }


@cache
def _names_in(struct: type[Struct]) -> Names:
    return names_of((member_name(struct, member.name), member) for member in members(struct))


def in_rest_names(given: dict[str, Any], names: Names) -> dict[str, Any]:
    """What does not fit its type is kept as it is, for the loader to refuse."""
    renamed = {}
    for name, value in given.items():
        key, shape = names.get(name) or (name, None)
        renamed[key] = _renamed(value, shape) if shape else value
    return renamed


def _renamed(value: Any, shape: Shape) -> Any:
    if shape.form == "list" and value is not None:
        return [_renamed(item, shape.parts[0]) for item in _items(value)]
    if shape.form == "struct" and type(value) is dict:
        return in_rest_names(value, _names_in(shape.struct))
    return value


def _items(value: Any) -> list[Any]:
    """In GraphQL one item may stand for a list of one."""
    return value if type(value) is list else [value]


def read_variables(operation: OperationDefinitionNode, sent: dict[str, Any], meter: Budget) -> dict[str, Any]:
    """The operation's variables, without the `__typename` that Apollo and urql leave in a returned sheet.

    This pays for checking them, which goes over every field that an object may have, sent or not.
    """
    return {
        name: _without_typenames(sent[name], _declared_shape(definition.type), meter)
        for definition in operation.variable_definitions or ()
        if (name := definition.variable.name.value) in sent
    }


def _declared_shape(kind: TypeNode) -> Shape:
    match kind:
        case NonNullTypeNode():
            return _declared_shape(kind.type)
        case ListTypeNode():
            return Shape("list", parts=(_declared_shape(kind.type),))
        case NamedTypeNode() if struct := input_structs.get(kind.name.value):
            return Shape("struct", struct=struct)
    return _WHOLE


def _without_typenames(value: Any, shape: Shape, meter: Budget) -> Any:
    if shape.form == "list" and value is not None:
        items = _items(value)
        meter.spend(_ITEM_COST * len(items), _ADVICE, "/variables")
        return [_without_typenames(item, shape.parts[0], meter) for item in items]
    if shape.form == "struct" and type(value) is dict:
        names, kept = _names_in(shape.struct), {}
        meter.spend(len(names), _ADVICE, "/variables")
        for name, item in value.items():
            if name != "__typename":
                inner = names[name][1] if name in names else None
                kept[name] = _without_typenames(item, inner, meter) if inner else item
        return kept
    return value
