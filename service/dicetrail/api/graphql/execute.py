"""Running one GraphQL request: its document, its variables, and then its fields."""

from typing import Annotated, Any

import graphql
from msgspec import Struct
from strawberry.types import ExecutionResult

from dicetrail.api.caller import Caller
from dicetrail.api.graphql.document import read_document
from dicetrail.api.graphql.inputs import read_variables
from dicetrail.api.graphql.mistakes import in_rest_terms
from dicetrail.api.graphql.schema import Context, strawberry_schema
from dicetrail.core.errors import Refusal
from dicetrail.core.fields import About
from dicetrail.core.work import Budget


class GraphQLRequest(Struct, frozen=True):
    """The parameters of GraphQL over HTTP. `extensions` is accepted and not used."""

    query: Annotated[str, About(max=100_000, free=True)]
    variables: Any = None
    operationName: Annotated[str | None, About(max=1000)] = None
    extensions: Any = None


def prepare(caller: Caller, request: GraphQLRequest, meter: Budget) -> Context:
    """Choose the operation, and pay for what Strawberry does before it resolves a field."""
    document, sent = read_document(request.query, meter), request.variables or {}
    operation = graphql.get_operation_ast(document.tree, request.operationName or None)
    if operation is None:
        raise Refusal("invalid_query", "`operationName` must name one of the document's operations.")
    document.planner.spend(sent, meter)
    return Context(caller, meter, document, operation, read_variables(operation, sent, meter))


def execute(context: Context) -> ExecutionResult:
    """Run a query or a mutation. The result has no data if it was refused before any field was run."""
    result = strawberry_schema().execute_sync(
        context.document.text, context.variables, context, operation_name=context.operation_name
    )
    return explained(result, context)


def explained(result: ExecutionResult, context: Context) -> ExecutionResult:
    if result.data is None and result.errors:
        errors = in_rest_terms(
            result.errors, context.operation, context.plan, context.variables, context.meter
        )
        return ExecutionResult(None, errors)
    return result
