"""The distribution of each kind of node, from the same tree and the same modifiers as a roll."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import product
from math import prod
from typing import cast

from dicetrail.systems.dice.expression.arithmetic import FUNCTIONS, RELATIONS, Operator, Value, checked
from dicetrail.systems.dice.expression.modifiers import Keep, Modifiers
from dicetrail.systems.dice.expression.tree import (
    Chain,
    Computed,
    DiceTerm,
    Function,
    Group,
    Labelled,
    Node,
    Number,
    Pool,
)
from dicetrail.systems.dice.odds.allowance import Allowance
from dicetrail.systems.dice.odds.dependent import Chances, DiceSets
from dicetrail.systems.dice.odds.distribution import (
    Distribution,
    added,
    certain,
    is_whole,
    mapped,
    mixed,
    one_die,
    paired,
    repeated,
)
from dicetrail.systems.dice.odds.independent import is_independent, worth
from dicetrail.systems.dice.odds.ranks import Score, ranked_sum

# Stands for the new die of a reroll or explosion, which groups and pools do not have.
_NO_DIE = certain(0)


def _itself(value: Value) -> Value:
    return value


def _cost(source: Distribution) -> int:
    """The cost of arithmetic on one of its values."""
    return 1 if is_whole(source.weights) else 4


class Solver:
    def __init__(self, allowance: Allowance) -> None:
        self.allowance = allowance
        # Every node solved so far, by its id. Holding the node keeps that id from being used again.
        self.solved: dict[int, tuple[Node, Distribution]] = {}

    def solve(self, node: Node) -> Distribution:
        if id(node) not in self.solved:
            self.allowance.spend(3)
            self.solved[id(node)] = node, self._solve(node)
        return self.solved[id(node)][1]

    def _solve(self, node: Node) -> Distribution:
        match node:
            case Number():
                return certain(node.value)
            case DiceTerm():
                total, margin = self._term(node, self._score(node.modifiers)), node.modifiers.margin
                return mapped(self.allowance, total, margin.of) if margin else total
            case Chain():
                total = self.solve(node.first)
                for operator, operand in node.rest:
                    total = self._operate(operator, total, self.solve(operand))
                return total
            case Function():
                inner = self.solve(node.argument)
                return (
                    mapped(self.allowance, inner, FUNCTIONS[node.name], _cost(inner)) if node.name else inner
                )
            case Labelled():
                return self.solve(node.node)
            case Group():
                return self._checked(self._group(node), node.position)
            case Pool():
                return self._checked(self._pool(node), node.position)
            case Computed():
                options = [(chance, self._solve(built)) for chance, built in self._possible_terms(node)]
                return mixed(self.allowance, options, self._is_cut(node))

    def _score(self, modifiers: Modifiers, bonus: Value = 0) -> Score:
        if not (scoring := modifiers.scoring):
            return _itself
        cost = len(scoring.tests) // 4 * (1 if type(bonus) is int else 4)

        def score(value: Value) -> Value:
            if cost:
                self.allowance.spend(cost)
            return scoring.score(value + bonus)[0]

        return score

    def _checked(self, total: Distribution, position: int) -> Distribution:
        if not is_whole(total.weights):
            return mapped(self.allowance, total, lambda value: checked(value, position), 3)
        for end in total.ends:
            checked(end, position)
        return total

    def _negated(self, source: Distribution) -> Distribution:
        return mapped(self.allowance, source, FUNCTIONS["-"], _cost(source))

    def _operate(self, operator: Operator, left: Distribution, right: Distribution) -> Distribution:
        allowance, name = self.allowance, operator.name
        if name in ("min", "max"):
            rank = int(name == "max")
            return cast(
                Distribution, ranked_sum(allowance, [(left, 1), (right, 1)], range(rank, rank + 1), _itself)
            )
        if name in ("+", "-"):
            total = added(allowance, left, right if name == "+" else self._negated(right))
            return self._checked(total, operator.position)
        if name in RELATIONS and len(right.weights) > 1:
            left, right = added(allowance, left, self._negated(right)), certain(0)
        whole = name not in ("/", "**", "remainder") and _cost(left) == _cost(right) == 1
        return paired(allowance, left, right, operator.apply, 600 if whole else 6000)

    def _term(self, term: DiceTerm, score: Score) -> Distribution:
        if not term.count:
            return certain(0)
        allowance, steps = self.allowance, term.modifiers.steps
        die = one_die(allowance, term.faces)
        if all(map(is_independent, steps)):
            each = worth(allowance, die, steps, die, score) if steps or score is not _itself else die
            return repeated(allowance, each, term.count)
        sets = DiceSets(allowance)
        if len(steps) == 1 and isinstance(steps[0], Keep) and steps[0].rank:
            sets.kinds.append(die)
            return sets.kept(((0, term.count),), [steps[0]], score)
        return sets.total({((sets.kind(die), term.count),): Fraction(1)}, steps, die, score)

    def _group(self, group: Group) -> Distribution:
        sets = DiceSets(self.allowance)
        members = [(sets.kind(self.solve(member)), 1) for member in group.members]
        chances = sets.gathered([(Fraction(1), members)])
        return sets.total(chances, group.modifiers.steps, _NO_DIE, self._score(group.modifiers))

    def _pool(self, pool: Pool) -> Distribution:
        allowance, modifiers, sets = self.allowance, pool.modifiers, DiceSets(self.allowance)
        score = self._score(modifiers, pool.bonus)
        total = certain(0 if modifiers.scoring else pool.bonus)
        chances: Chances = {(): Fraction(1)}
        for part, _ in pool.parts:
            terms = cast("Sequence[tuple[Fraction, DiceTerm]]", list(self._possible_terms(part)))
            sets.cut |= self._is_cut(part)
            if not modifiers.steps:
                options = [(chance, self._term(term, score)) for chance, term in terms]
                total = added(allowance, total, mixed(allowance, options, sets.cut))
                continue
            own = sets.gathered(
                (chance * share, dice_set)
                for chance, term in terms
                for dice_set, share in self._sets(sets, term)
            )
            chances = sets.gathered(
                (p * q, old + new) for old, p in chances.items() for new, q in own.items()
            )
        return added(allowance, total, sets.total(chances, modifiers.steps, _NO_DIE, score))

    def _sets(self, sets: DiceSets, term: DiceTerm) -> list[tuple[tuple[tuple[int, int], ...], Fraction]]:
        if not term.count:
            return [((), Fraction(1))]
        die = one_die(self.allowance, term.faces)
        start: Chances = {((sets.kind(die), term.count),): Fraction(1)}
        return list(sets.after(start, term.modifiers.steps, die).items())

    def _is_cut(self, node: DiceTerm | Computed) -> bool:
        return isinstance(node, Computed) and any(self.solve(argument).cut for argument in node.arguments)

    def _possible_terms(self, node: DiceTerm | Computed) -> Iterator[tuple[Fraction, Node]]:
        """Each term that the node can turn out to be, with its chance."""
        if isinstance(node, DiceTerm):
            yield Fraction(1), node
            return
        arguments = [self.solve(argument) for argument in node.arguments]
        self.allowance.spend(prod(len(argument.weights) for argument in arguments) * node.work)
        out_of = prod(argument.out_of for argument in arguments)
        for choice in product(*[argument.weights.items() for argument in arguments]):
            chance = Fraction(prod(weight for _, weight in choice), out_of)
            yield chance, node.build([Number(value, "") for value, _ in choice])
