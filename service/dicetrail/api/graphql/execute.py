"""Running one GraphQL request: its document, its variables, and then its fields."""

from typing import Annotated, Any

import graphql
from graphql import OperationType
from msgspec import Struct
from strawberry.types import ExecutionResult

from dicetrail.api.caller import Caller
from dicetrail.api.graphql.document import read_document
from dicetrail.api.graphql.inputs import read_variables
from dicetrail.api.graphql.mistakes import in_rest_terms
from dicetrail.api.graphql.schema import Context, strawberry_schema
from dicetrail.core.errors import Refusal
from dicetrail.core.fields import About


class GraphQLRequest(Struct, frozen=True):
    """The parameters of GraphQL over HTTP. `extensions` is accepted and not used."""

    query: Annotated[str, About(max=100_000, free=True)]
    variables: Any = None
    operationName: Annotated[str | None, About(max=1000)] = None
    extensions: Any = None


def execute(caller: Caller, request: GraphQLRequest, *, may_mutate: bool) -> ExecutionResult:
    """The result has no data if the request was refused before any field was run."""
    schema, document = strawberry_schema(), read_document(request.query, caller.meter)
    operation = graphql.get_operation_ast(document.tree, request.operationName or None)
    if operation is None:
        raise Refusal("invalid_query", "`operationName` must name one of the document's operations.")
    if operation.operation is OperationType.MUTATION and not may_mutate:
        raise Refusal("method_not_allowed", "Send a mutation by POST.")
    document.planner.spend(request.variables or {}, caller.meter)
    name = operation.name.value if operation.name else None
    variables = read_variables(operation, request.variables or {}, caller.meter)
    context = Context(caller, document, document.planner.plans[name])
    result = schema.execute_sync(document.text, variables, context, operation_name=name)
    if result.data is None and result.errors:
        result.errors = in_rest_terms(result.errors, operation, context.plan, variables, caller.meter)
    return result
