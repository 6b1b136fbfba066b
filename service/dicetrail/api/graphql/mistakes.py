"""Reporting a value of the wrong type, or an unknown field, with the code and pointer that REST gives it."""

from typing import Any

import graphql
from graphql import FieldNode, GraphQLError, OperationDefinitionNode, Undefined, value_from_ast_untyped

from dicetrail.api.graphql.inputs import in_rest_names
from dicetrail.api.graphql.plan import Plan, variables_in
from dicetrail.api.graphql.roots import roots
from dicetrail.core.errors import Fault, Refusal
from dicetrail.core.work import Budget

_MAX_ERRORS = 20
# The loader's codes for what GraphQL refuses too.
_SHARED_CODES = ("wrong_type", "unknown_field", "out_of_range")


def in_rest_terms(
    errors: list[GraphQLError],
    operation: OperationDefinitionNode,
    plan: Plan,
    variables: dict[str, Any],
    meter: Budget,
) -> list[GraphQLError]:
    """`errors`, with those about a top-level field's values put as the loader puts them. Others all stay."""
    if not errors[0].nodes:
        # It is about no part of the document: either Strawberry caught a fault, or validation gave up.
        detail = "This GraphQL document has too many fragments or repeated fields at one place."
        raise errors[0].original_error or Refusal("query_limit", detail)
    errors = errors[:_MAX_ERRORS]
    for key, selected in plan.items():
        errors = [_naming_the_keyword(error, selected.node, operation) for error in errors]
        about_values = [error for error in errors if _is_about_a_value_of(selected.node, error, variables)]
        if about_values and (faults := _faults(operation, selected.node, variables, meter)):
            refused = GraphQLError("", selected.node, path=[key], original_error=Refusal.of(faults))
            # If the loader found fewer, there is no telling which ones it missed.
            replaced = about_values if len(faults) >= len(about_values) else []
            errors = [refused, *(error for error in errors if error not in replaced)]
    return errors


def _naming_the_keyword(
    error: GraphQLError, field: FieldNode, operation: OperationDefinitionNode
) -> GraphQLError:
    """For a mutation that was sent as a query, or the like, graphql-core would suggest another field."""
    root = roots().get(field.name.value)
    if root and root.kind is not operation.operation and error.nodes == [field]:
        kind = root.kind.value
        return GraphQLError(f"'{field.name.value}' is a {kind}. Begin the operation with `{kind}`.", field)
    return error


def _is_about_a_value_of(field: FieldNode, error: GraphQLError, variables: dict[str, Any]) -> bool:
    match error.nodes:
        case [graphql.VariableDefinitionNode(variable=variable)]:
            used = {name for argument in field.arguments or () for name in variables_in(argument.value)}
            return variable.name.value in used & variables.keys()
        case [graphql.VariableNode()]:
            return False
        case [graphql.ValueNode(loc=place) | graphql.ObjectFieldNode(loc=place)] if place and field.loc:
            return any(a.loc and a.loc.start <= place.start < a.loc.end for a in field.arguments or ())
    return False


def _faults(
    operation: OperationDefinitionNode, node: FieldNode, variables: dict[str, Any], meter: Budget
) -> list[Fault]:
    root = roots().get(node.name.value)
    if root is None or root.kind is not operation.operation:
        return []
    try:
        defaults = {
            definition.variable.name.value: value_from_ast_untyped(definition.default_value)
            for definition in operation.variable_definitions or ()
            if definition.default_value
        }
        given = {
            a.name.value: value_from_ast_untyped(a.value, defaults | variables) for a in node.arguments or ()
        }
    except ValueError:
        return []  # A number too long for Python to read.
    try:
        arguments = {name: value for name, value in _without_unset(given).items() if name in root.names}
        root.check(in_rest_names(arguments, root.names), meter)
    except Refusal as refusal:
        return [fault for fault in refusal.faults if fault.code in _SHARED_CODES]
    return []


def _without_unset(value: Any) -> Any:
    """A variable that was not sent leaves its field out, and is null in a list."""
    if isinstance(value, dict):
        return {name: _without_unset(item) for name, item in value.items() if item is not Undefined}
    if isinstance(value, list):
        return [None if item is Undefined else _without_unset(item) for item in value]
    return value
