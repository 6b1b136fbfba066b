"""Reporting a value of the wrong type, or an unknown field, with the code and pointer that REST gives it."""

from typing import Any

import graphql
from graphql import FieldNode, GraphQLError, OperationDefinitionNode, Undefined, value_from_ast_untyped

from dicetrail.api.graphql.inputs import InputReader
from dicetrail.api.graphql.plan import Plan, variables_in
from dicetrail.api.graphql.schema import graphql_schema, roots
from dicetrail.core.errors import Fault, Refusal
from dicetrail.core.work import Budget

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
    """For a mutation that was sent as a query, or the reverse, graphql-core would suggest another field."""
    if (root := roots().get(field.name.value)) and error.message.startswith("Cannot query field"):
        kind = "mutation" if root.mutates else "query"
        if kind != operation.operation.value and error.nodes and error.nodes[0] is field:
            return GraphQLError(
                f"'{field.name.value}' is a {kind}. Begin the operation with `{kind}`.", field
            )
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
    root_type = graphql_schema().get_root_type(operation.operation)
    if root_type is None or (field := root_type.fields.get(node.name.value)) is None:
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
        arguments = {
            field.args[name].out_name: InputReader(meter).read(value, field.args[name].type)
            for name, value in _without_unset(given).items()
            if name in field.args
        }
        roots()[node.name.value].check(arguments, meter)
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
