"""What a GraphQL operation selects once its fragments are spread, its limits, and the work it takes."""

import json
from collections import Counter
from functools import lru_cache
from typing import Any

import msgspec
from graphql import (
    DocumentNode,
    FieldNode,
    FragmentDefinitionNode,
    FragmentSpreadNode,
    InlineFragmentNode,
    ListValueNode,
    ObjectValueNode,
    OperationDefinitionNode,
    SelectionSetNode,
    ValueNode,
    VariableNode,
)
from strawberry.utils.str_converters import to_snake_case

from dicetrail.core.errors import Refusal
from dicetrail.core.work import WORK_LIMIT, Budget

MAX_TOKENS = 5000
MAX_DEPTH = 20
MAX_ALIASES = 100
MAX_FIELDS = 3000
_INTROSPECTION = ("__schema", "__type")
_FIELD_COST, _COMPARISON_COST, _INTROSPECTION_COST = 5, 10, 200_000

_rest_name = lru_cache(maxsize=2000)(to_snake_case)


class Selected:
    """A field of the reply. `key` is its name in REST, and `below` is what is selected of its value."""

    def __init__(self, node: FieldNode) -> None:
        self.node = node
        self.key = _rest_name(node.name.value[:100])
        self.times = 0
        self.below: Plan = {}


# The fields selected at one place, by the name that each has in the reply.
Plan = dict[str, Selected]


class Planner:
    """Makes each operation's plan. Limits apply to the whole document, since all of it is validated."""

    def __init__(self, document: DocumentNode) -> None:
        self._fragments = {
            d.name.value: d for d in document.definitions if isinstance(d, FragmentDefinitionNode)
        }
        self._fields = self._aliases = self._comparisons = 0
        self._introspects = False
        self._uses: Counter[str] = Counter()
        self._spread: set[str] = set()
        self.plans: dict[str | None, Plan] = {}
        for definition in document.definitions:
            if isinstance(definition, OperationDefinitionNode):
                name = definition.name.value if definition.name else None
                self._add(self.plans.setdefault(name, {}), definition.selection_set, 1, ())
        for name in self._fragments.keys() - self._spread:
            raise Refusal("invalid_query", f"The fragment {name[:60]} is never used.")
        if len(self._fragments) + len(self.plans) < len(document.definitions):
            raise Refusal(
                "invalid_query", "Each definition must be an operation or fragment with its own name."
            )

    def spend(self, variables: dict[str, Any], meter: Budget) -> None:
        """Spend the work that comes before any field is resolved, beyond reading the request once."""
        fixed = _INTROSPECTION_COST * self._introspects + _COMPARISON_COST * self._comparisons
        meter.spend(fixed, "Select each field fewer times.", "/query")
        for name, uses in self._uses.items():
            if uses > 1 and name in variables:
                text = json.dumps(variables[name], separators=(",", ":"))
                each = 2 * text.count(",") + 6 * text.count("{") + len(text) // 20
                advice = "Send smaller variables, or use each fewer times."
                meter.spend((uses - 1) * each, advice, "/variables")

    def _add(self, plan: Plan, selections: SelectionSetNode, depth: int, within: tuple[str, ...]) -> None:
        check_limit(depth, MAX_DEPTH, "levels of nesting")
        for node in selections.selections:
            self._fields += 1
            check_limit(self._fields, MAX_FIELDS, "fields, with its fragments spread")
            if isinstance(node, FieldNode):
                self._add_field(plan, node, depth, within)
            elif isinstance(node, InlineFragmentNode):
                self._add(plan, node.selection_set, depth, within)
            elif isinstance(node, FragmentSpreadNode) and (name := node.name.value) in self._fragments:
                if name in within:
                    raise Refusal("invalid_query", f"The fragment {name[:60]} contains itself.")
                self._spread.add(name)
                self._add(plan, self._fragments[name].selection_set, depth, (*within, name))

    def _add_field(self, plan: Plan, node: FieldNode, depth: int, within: tuple[str, ...]) -> None:
        name = node.name.value
        if node.alias:
            self._aliases += 1
            check_limit(self._aliases, MAX_ALIASES, "aliases")
            # Introspection has one fixed cost, and aliases would multiply its work.
            if name in _INTROSPECTION or "__" in within:
                raise Refusal("query_limit", "Introspection takes no aliases.")
        self._introspects |= name in _INTROSPECTION
        for argument in node.arguments or ():
            self._uses.update(variables_in(argument.value))
        selected = plan.setdefault((node.alias or node.name).value, Selected(node))
        # Validation compares every two selections of one field.
        self._comparisons += selected.times
        selected.times += 1
        if node.selection_set:
            self._add(
                selected.below, node.selection_set, depth + 1, (*within, "__") if name[:2] == "__" else within
            )


def variables_in(value: ValueNode) -> list[str]:
    if isinstance(value, ListValueNode):
        return [name for item in value.values or () for name in variables_in(item)]
    if isinstance(value, ObjectValueNode):
        return [name for field in value.fields or () for name in variables_in(field.value)]
    return [value.name.value] if isinstance(value, VariableNode) else []


def check_limit(count: int, most: int, what: str) -> None:
    if count > most:
        raise Refusal("query_limit", f"A GraphQL document may have {most:,} {what}.")


def reply_cost(value: Any, plan: Plan) -> int:
    """Units of work for the executor to answer `plan` from `value`. It stops counting past the limit."""
    if isinstance(value, list):
        parts = (_FIELD_COST + reply_cost(item, plan) for item in value)
    elif isinstance(value, dict) and plan:
        parts = (_FIELD_COST + _field_cost(value, selected) for selected in plan.values())
    else:
        return 0
    cost = 0
    for part in parts:
        if (cost := cost + part) > WORK_LIMIT:
            break
    return cost


def _field_cost(holder: dict[str, Any], selected: Selected) -> int:
    value = holder.get(selected.key, holder if selected.key == "json" else None)
    # The call has paid for its reply's bytes, but an alias can send any part of them again.
    repeated = len(msgspec.json.encode(value)) // 10 if selected.node.alias else 0
    return repeated + (reply_cost(value, selected.below) if isinstance(value, list | dict) else 0)
