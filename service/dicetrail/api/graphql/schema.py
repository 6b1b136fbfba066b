"""The Strawberry schema. Its values are plain JSON in REST's names."""

from collections.abc import AsyncIterator, Callable, Iterator
from functools import cache
from inspect import Parameter, Signature
from typing import Annotated, Any

import strawberry
from graphql import GraphQLError, OperationDefinitionNode, OperationType
from msgspec import Struct
from strawberry.extensions import SchemaExtension
from strawberry.schema.config import StrawberryConfig

from dicetrail.api.caller import Caller
from dicetrail.api.graphql.document import Document
from dicetrail.api.graphql.inputs import in_rest_names
from dicetrail.api.graphql.plan import Plan
from dicetrail.api.graphql.roots import Root, roots
from dicetrail.api.graphql.types import SCALARS, annotation, described, member_of
from dicetrail.api.graphql.validate import rules_for
from dicetrail.core.work import Budget
from dicetrail.wire.shapes import Member


class Context(Struct):
    """What the extension and the resolvers are told of the request."""

    caller: Caller
    meter: Budget
    document: Document
    operation: OperationDefinitionNode
    variables: dict[str, Any]
    # A subscription's resolver is given one record, or none at first, and leaves its arguments here.
    record: bytes | None = None
    arguments: dict[str, Any] = {}

    @property
    def operation_name(self) -> str | None:
        return self.operation.name.value if self.operation.name else None

    @property
    def plan(self) -> Plan:
        return self.document.planner.plans[self.operation_name]


class _RecentDocuments(SchemaExtension):
    """Has Strawberry use the document that is already parsed, and validate it only once."""

    def on_parse(self) -> Iterator[None]:
        self.execution_context.graphql_document = self.execution_context.context.document.tree
        yield

    def on_validate(self) -> Iterator[None]:
        execution = self.execution_context
        document: Document = execution.context.document
        execution.validation_rules = () if document.valid else rules_for(document.text)
        yield
        document.valid = not execution.pre_execution_errors


class _Schema(strawberry.Schema):
    def process_errors(self, errors: list[GraphQLError], execution_context: object = None) -> None:
        """Strawberry would log every refusal. A fault of our own is logged as its reply is made."""


def _resolver(root: Root) -> Callable[..., Any]:
    def resolve(info: strawberry.Info[Context], **arguments: Any) -> dict[str, Any]:
        caller, key = info.context.caller, str(info.path.key)
        caller.check_room()
        caller.field = key
        reply = root.answer(caller, in_rest_names(arguments, root.names))
        return root.selected(reply, info.context.plan[key].below, caller.meter)

    async def subscribe(info: strawberry.Info[Context], **arguments: Any) -> AsyncIterator[object]:
        context = info.context
        context.arguments = in_rest_names(arguments, root.names)
        plan = context.plan[str(info.path.key)].below
        yield context.record and root.selected(context.record, plan, context.meter)

    return subscribe if root.kind is OperationType.SUBSCRIPTION else resolve


def _parameter(name: str, member: Member) -> Parameter:
    kind = annotation(member.shape, sent=True, optional=not member.required)
    about = strawberry.argument(name=name, description=described(member, sent=True))
    return Parameter(name, Parameter.KEYWORD_ONLY, annotation=Annotated[kind, about])


def _field(name: str, root: Root) -> Any:
    resolve: Any = _resolver(root)
    info = Parameter("info", Parameter.KEYWORD_ONLY, annotation=strawberry.Info)
    resolve.__signature__ = Signature([info, *map(_parameter, root.names, root.arguments)])
    declare: Any = strawberry.subscription if root.kind is OperationType.SUBSCRIPTION else strawberry.field
    # Nullable, so that one field's refusal does not hide the records that the others stored.
    return declare(resolve, name=name, description=root.description, graphql_type=root.returns | None)


@cache
def strawberry_schema() -> strawberry.Schema:
    def root_type(kind: OperationType, about: str) -> type:
        fields = {name: _field(name, root) for name, root in roots().items() if root.kind is kind}
        return strawberry.type(type(kind.value.title(), (), fields), description=about)

    return _Schema(
        query=root_type(OperationType.QUERY, "Calls that store nothing."),
        mutation=root_type(OperationType.MUTATION, "Calls that leave a record or change a trail."),
        subscription=root_type(OperationType.SUBSCRIPTION, "Feeds, sent by the graphql-sse protocol."),
        extensions=[_RecentDocuments],
        config=StrawberryConfig(default_resolver=member_of, scalar_map=SCALARS),  # type: ignore[arg-type]
    )
