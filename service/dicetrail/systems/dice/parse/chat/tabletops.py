"""A line that begins /r comes from Roll20 or Foundry, so `standard` must read it as they do."""

from collections.abc import Callable
from fractions import Fraction

from dicetrail.core.errors import Refusal
from dicetrail.core.work import Budget
from dicetrail.systems.dice.expression.arithmetic import Value
from dicetrail.systems.dice.expression.tree import (
    Chain,
    Computed,
    DiceTerm,
    Expression,
    Function,
    Group,
    Node,
    Number,
    Pool,
    Tabletop,
    walk,
)
from dicetrail.systems.dice.limits import mistake
from dicetrail.systems.dice.odds.allowance import Allowance, OutOfReach
from dicetrail.systems.dice.odds.exact import Solver

_ODDS_WORK = 20_000
# Stands for a number that has yet to be rolled.
_SOME_NUMBER = Number(6, "6")


def _meaning(node: Node) -> object:
    """What a node does, apart from its spelling and the nodes inside it."""
    match node:
        case Number():
            return node.value
        case DiceTerm():
            return node.count, node.faces.values, node.modifiers
        case Group() | Pool():
            return type(node), node.modifiers
        case Chain():
            return [operator.name for operator, _ in node.rest]
        case Function():
            return node.name
        case Computed():
            numbers = [each if isinstance(each, Number) else _SOME_NUMBER for each in node.arguments]
            return _meaning(node.build(numbers))
    return None


def _odds(expression: Expression, budget: Budget) -> dict[Value, Fraction]:
    allowance = Allowance(budget, _ODDS_WORK)
    odds = Solver(allowance).solve(expression.root)
    allowance.spend(2 * len(odds.weights))
    return {value: Fraction(weight, odds.out_of) for value, weight in odds.weights.items()}


def _same(one: Expression, other: Expression, budget: Budget) -> bool:
    try:
        first, second = ([*map(_meaning, walk(each.root))] for each in (one, other))
        return first == second or _odds(one, budget) == _odds(other, budget)
    except (OutOfReach, Refusal):
        return False


def refuse_other_meanings(
    expression: Expression, read: Callable[[Tabletop], Expression], budget: Budget
) -> None:
    """`read` parses the same line in another dialect."""
    for tabletop in expression.tabletops:
        try:
            theirs = read(tabletop)
        except Refusal as refusal:
            if refusal.code == "work_limit":
                raise
            continue
        if not _same(expression, theirs, budget):
            detail = f"This line means one thing in {tabletop} and another in standard."
            advice = f"Leave out the /r. Or set `dialect` to {' or '.join(expression.tabletops)}."
            raise mistake("ambiguous_notation", f"{detail} {advice}", 0)
