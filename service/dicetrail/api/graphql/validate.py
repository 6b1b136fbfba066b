"""The rules that a GraphQL document is validated by."""

from functools import cached_property

import graphql
from graphql import ASTValidationRule, GraphQLError, GraphQLID, VariableDefinitionNode
from graphql import validation as rules


class _VariablesOrSeedsInAllowedPosition(rules.VariablesInAllowedPositionRule):
    """A seed is an `ID`. GraphQL takes text or an integer for one, but no variable that is declared so."""

    @cached_property
    def _passed_as_seeds(self) -> set[int]:
        return {
            id(usage.node)
            for definition in self.context.document.definitions
            if isinstance(definition, graphql.OperationDefinitionNode | graphql.FragmentDefinitionNode)
            for usage in self.context.get_variable_usages(definition)
            if usage.type is GraphQLID
        }

    def report_error(self, error: GraphQLError) -> None:
        match error.nodes:
            case [VariableDefinitionNode(type=kind), use] if id(use) in self._passed_as_seeds:
                if graphql.print_ast(kind).removesuffix("!") in ("String", "Int", "Long"):
                    return
        super().report_error(error)


# Rules that can find nothing in a document whose text lacks the mark. They would double validation's time.
_NEEDING = {
    "$": (
        rules.VariablesAreInputTypesRule,
        rules.UniqueVariableNamesRule,
        rules.NoUndefinedVariablesRule,
        rules.NoUnusedVariablesRule,
        _VariablesOrSeedsInAllowedPosition,
    ),
    "@": (
        rules.KnownDirectivesRule,
        rules.UniqueDirectivesPerLocationRule,
        rules.DeferStreamDirectiveOnRootField,
        rules.DeferStreamDirectiveOnValidOperationsRule,
        rules.DeferStreamDirectiveLabel,
        rules.StreamDirectiveOnListField,
    ),
    "...": (
        rules.FragmentsOnCompositeTypesRule,
        rules.KnownFragmentNamesRule,
        rules.PossibleFragmentSpreadsRule,
    ),
    "__": (rules.MaxIntrospectionDepthRule,),
    "subscription": (rules.SingleFieldSubscriptionsRule,),
}
_CHECKED_BY_THE_PLANNER = (
    rules.ExecutableDefinitionsRule,
    rules.UniqueOperationNamesRule,
    rules.UniqueFragmentNamesRule,
    rules.NoUnusedFragmentsRule,
    rules.NoFragmentCyclesRule,
)
_RULES = [
    _VariablesOrSeedsInAllowedPosition if rule is rules.VariablesInAllowedPositionRule else rule
    for rule in graphql.specified_rules
    if rule not in _CHECKED_BY_THE_PLANNER
]


def rules_for(text: str) -> tuple[type[ASTValidationRule], ...]:
    idle = {rule for mark, needing in _NEEDING.items() if mark not in text for rule in needing}
    return tuple(rule for rule in _RULES if rule not in idle)
