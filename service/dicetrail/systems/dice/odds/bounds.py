"""The lowest and highest totals, for when the distribution is cut short or only estimated.

Dice are followed through their modifiers as runs: from `least` to `most` dice that each show one of `values`.
Only values near a target or a die's ends are tracked, since the extreme totals come from those.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import accumulate, pairwise, product
from math import ceil, floor, inf, prod
from typing import NamedTuple

from dicetrail.core.errors import Refusal
from dicetrail.systems.dice.expression.arithmetic import Value
from dicetrail.systems.dice.expression.modifiers import (
    UNMODIFIED,
    Clamp,
    Compound,
    Explode,
    Keep,
    Modifiers,
    Reroll,
    Step,
    Unique,
)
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
    walk,
)
from dicetrail.systems.dice.odds.allowance import Allowance, OutOfReach
from dicetrail.systems.dice.odds.distribution import Distribution, is_whole
from dicetrail.systems.dice.odds.independent import is_independent
from dicetrail.systems.dice.odds.spans import (
    UNKNOWN,
    End,
    Span,
    around,
    is_finite,
    of_function,
    of_operator,
    rounded,
    times,
)

_MOST_SCANNED = 10_000
_HAIR = Fraction(1, 1 << 300)


class Run(NamedTuple):
    least: End
    most: End
    values: frozenset[End]


def _targets(modifiers: Modifiers, bonus: Value = 0) -> list[Value]:
    tests = [test for step in modifiers.steps if not isinstance(step, Clamp) for test in step.selection.tests]
    limits = [step.limit for step in modifiers.steps if isinstance(step, Clamp)]
    counted = modifiers.scoring.tests if modifiers.scoring else ()
    return [*limits, *(target for _, target in tests), *(target - bonus for _, target in counted)]


def _key_values(span: Span, targets: Sequence[Value]) -> frozenset[End]:
    marks = [*targets, *filter(is_finite, span[:2])]
    near: list[End] = [floor(mark) + offset for mark in marks for offset in range(-2, 4)]
    if not span.whole:
        near += [mark + offset for mark in marks for offset in (-_HAIR, 0, _HAIR)]
    return frozenset([span.low, span.high, *(value for value in near if span.low <= value <= span.high)])


def _ranked(runs: list[Run], highest: bool, count: int, drops: bool) -> list[Run]:
    """The runs left by a keep or drop by rank. Each rank that stays has its own range of values."""
    sign = 1 if highest != drops else -1
    everything = frozenset().union(*[run.values for run in runs])
    # Rank by rank: the furthest toward that end that a die can lie, and the nearest.
    furthest = sorted([(max(sign * v for v in run.values), run.most) for run in runs], reverse=True)
    nearest = sorted([(min(sign * v for v in run.values), run.least) for run in runs], reverse=True)
    far_ends, near_ends = (list(accumulate(n for _, n in profile)) for profile in (furthest, nearest))
    least, most = (max(0, n - count) if drops else min(n, count) for n in (near_ends[-1], far_ends[-1]))
    ranked = []
    for start, stop in pairwise(sorted({0, least, most, *(n for n in far_ends + near_ends if n < most)})):
        far = next(value for (value, _), end in zip(furthest, far_ends, strict=True) if end > start)
        near = next((value for (value, _), end in zip(nearest, near_ends, strict=True) if end > start), -inf)
        values = frozenset(value for value in everything if near <= sign * value <= far)
        ranked.append(Run(stop - start if start < least else 0, stop - start, values))
    return ranked


def _stepped(
    run: Run, step: Step, faces: frozenset[End], targets: Sequence[Value], by_last: bool
) -> list[Run]:
    """The runs that a step turns this one into.

    A chain of penetrating dice always has a first die and a last. `by_last` says which to treat as certain.
    """
    least, most, values = run
    if isinstance(step, Clamp):
        return [Run(least, most, frozenset(map(step.of, values)))]
    ranks = step.selection.ranks
    hits = values if ranks else frozenset(filter(step.selection.matches, values))
    misses = values - hits
    if isinstance(step, Keep):
        kept = values if ranks else misses if step.drops else hits
        return [Run(least if kept == values and not ranks else 0, most, kept)]
    if not hits or isinstance(step, Unique):
        return [run]
    for reroll in step.rerolls if isinstance(step, Explode) else ():
        if reroll.repeats:
            faces = frozenset(face for face in faces if not reroll.selection.matches(face))
    going = frozenset(filter(step.selection.matches, faces))
    stopping = faces - going
    if isinstance(step, Compound):
        going, stopping = (frozenset(face - step.penalty for face in part) for part in (going, stopping))
        low = min(hits) + min(stopping) if min(going, default=0) >= 0 else -inf
        high = max(hits) + max(stopping) if max(going, default=0) <= 0 else inf
        return [Run(least, most, misses | _key_values(Span(low, high), targets))]
    thorough = step.cap is None and not ranks
    if isinstance(step, Reroll):
        return [
            Run(least, most, misses | (stopping if step.repeats else faces) if thorough else values | faces)
        ]
    if thorough and step.penalty:
        going, stopping = (frozenset(face - step.penalty for face in part) for part in (going, stopping))
        if not by_last:
            return [run, Run(0, inf, going), Run(0, most, stopping)]
    if thorough and step.repeats:
        return [Run(least, most, misses | stopping), Run(0, inf if going else most, hits | going)]
    extra = min(inf if step.repeats else most, inf if step.cap is None else step.cap)
    return [run, Run(0, extra, faces)]


class Bounds:
    """`known` has the distributions already found, by the id of their node."""

    def __init__(self, allowance: Allowance, known: dict[int, tuple[Node, Distribution]]) -> None:
        self.allowance = allowance
        self.known = known
        self.by_last = False
        self.gave_up = False

    def of(self, node: Node) -> Span:
        try:
            self.allowance.spend(10)
            _, found = self.known.get(id(node), (node, None))
            if found and not found.cut and len(found.weights) <= _MOST_SCANNED:
                self.allowance.spend(len(found.weights) // 8)
                return Span(*found.ends, is_whole(found.weights))
            return self._of(node)
        except OutOfReach:
            self.gave_up = True
            return UNKNOWN

    def _of(self, node: Node) -> Span:
        match node:
            case Number():
                return Span(node.value, node.value, type(node.value) is int)
            case Chain():
                span = self.of(node.first)
                for operator, operand in node.rest:
                    self.allowance.spend(200 if operator.name == "**" else 10)
                    span = of_operator(operator.name, span, self.of(operand))
                return span
            case Function():
                return of_function(node.name, self.of(node.argument))
            case Labelled():
                return self.of(node.node)
            case Group():
                spans, targets = [self.of(member) for member in node.members], _targets(node.modifiers)
                self.allowance.spend(len(spans) * 20 * (1 + len(targets)))
                runs = [Run(1, 1, _key_values(span, targets)) for span in spans]
                runs = self._after(runs, node.modifiers.steps, frozenset(), targets)
                return self._total(runs, node.modifiers, whole=all(span.whole for span in spans))
            case Pool():
                return self._pool(node)
            case Computed() if node.kind == "group":
                return _union([self.of(built) for built in self._possible_terms(node, node.arguments)])
            case DiceTerm() if any(isinstance(s, Explode) and s.penalty for s in node.modifiers.steps):
                self.by_last = True
                one = self._dice(node)
                self.by_last = False
                other = self._dice(node)
                return Span(max(one.low, other.low), min(one.high, other.high))
            case _:
                return self._dice(node)

    def _dice(self, node: DiceTerm | Computed) -> Span:
        return _union([self._total(runs, modifiers) for runs, modifiers in self._variants(node, [])])

    def _pool(self, pool: Pool) -> Span:
        targets, spans = _targets(pool.modifiers, pool.bonus), []
        parts = [[runs for runs, _ in self._variants(part, targets)] for part, _ in pool.parts]
        for choice in product(*parts):
            runs = self._after(
                [run for runs in choice for run in runs], pool.modifiers.steps, frozenset(), []
            )
            spans.append(self._total(runs, pool.modifiers, pool.bonus))
        bonus = 0 if pool.modifiers.scoring else pool.bonus
        return of_operator("+", _union(spans), Span(bonus, bonus, bonus.denominator == 1))

    def _possible_terms(self, node: Computed, arguments: Sequence[Node]) -> Iterator[Node]:
        """Every term that whole numbers within the arguments' bounds can make."""
        choices: list[Sequence[Value]] = []
        for argument in arguments:
            low, high, whole = self.of(argument)
            if low != high and not (whole and high - low < 1000):
                raise OutOfReach
            choices.append([low] if low == high else range(ceil(low), floor(high) + 1))
        self.allowance.spend(prod(map(len, choices)) * node.work)
        for values in product(*choices):
            try:
                yield node.build([Number(v.numerator if v.denominator == 1 else v, "") for v in values])
            except Refusal:
                continue

    def _variants(
        self, node: DiceTerm | Computed, targets: list[Value]
    ) -> Iterator[tuple[list[Run], Modifiers]]:
        """The dice that a term can leave, for each value of its sides and targets."""
        if isinstance(node, DiceTerm):
            yield self._runs(node, node.count, node.count, targets), node.modifiers
            return
        count, one = self.of(node.arguments[0]), Number(1, "")
        least, most = max(0, rounded(floor, count.low)), max(0, rounded(ceil, count.high))
        if node.kind == "plain dice" and len(node.arguments) == 2:
            span = self.of(node.arguments[1])
            sides = max(1, rounded(ceil, span.high))
            # A d0 is no die.
            yield [Run(least if span.low >= 1 else 0, most, _key_values(Span(1, sides), targets))], UNMODIFIED
            return
        for term in self._possible_terms(node, [one, *node.arguments[1:]]):
            assert isinstance(term, DiceTerm)
            yield self._runs(term, least, most, targets), term.modifiers

    def _runs(self, term: DiceTerm, least: End, most: End, targets: list[Value]) -> list[Run]:
        if not most or not term.faces.sides:
            return []
        values, targets = term.faces.values, targets + _targets(term.modifiers)
        self.allowance.spend(5 + 2 * len(targets))
        each = len(values) <= 20 or term.faces.marked
        faces = frozenset(values) if each else _key_values(Span(values[0], values[-1]), targets)
        return self._after([Run(least, most, faces)], term.modifiers.steps, faces, targets)

    def _after(
        self, runs: list[Run], steps: Sequence[Step], faces: frozenset[End], targets: Sequence[Value]
    ) -> list[Run]:
        for step in steps:
            size = sum(len(run.values) + len(faces) for run in runs)
            if isinstance(step, Keep) and step.rank and runs:
                self.allowance.spend(10 + size * (1 + len(runs)))
                runs = _ranked(runs, *step.rank, step.drops)
            else:
                self.allowance.spend(5 + size * (1 + len(targets)) // 2)
                runs = [after for run in runs for after in _stepped(run, step, faces, targets, self.by_last)]
            runs = [run for run in runs if run.values and run.most]
        return runs

    def _total(self, runs: list[Run], modifiers: Modifiers, bonus: Value = 0, whole: bool = True) -> Span:
        low, high, scoring = 0, 0, modifiers.scoring
        self.allowance.spend(5 + sum(len(run.values) for run in runs) * (1 + modifiers.size))
        for least, most, values in runs:
            scores = [scoring.score(value + bonus)[0] for value in values] if scoring else values
            worst, best = min(scores), max(scores)
            low += times(worst, most if worst < 0 else least)
            high += times(best, most if best > 0 else least)
        ends = map(modifiers.margin.of, (low, high)) if modifiers.margin else (low, high)
        return around(ends, whole or bool(scoring and scoring.counted))


def _is_simple(term: DiceTerm) -> bool:
    """At most one step that treats each die alone, and then either one keep by rank or a count."""
    steps, scoring, faces = list(term.modifiers.steps), term.modifiers.scoring, term.faces.values
    if ranked := bool(steps and isinstance(steps[-1], Keep) and steps[-1].rank):
        steps.pop()
    if len(steps) > 1 or (ranked and scoring) or not all(map(is_independent, steps)):
        return False
    if not steps or not isinstance(step := steps[0], Explode | Compound):
        return True
    if faces[0] < 1 or step.selection.count_in(faces) != 1 or not step.selection.matches(faces[-1]):
        return False
    if isinstance(step, Compound):
        return not scoring
    return step.repeats and not (step.penalty and (ranked or scoring))


def has_tight_bounds(root: Node) -> bool:
    """Whether the expression is of a kind whose totals are sure to reach the ends that `Bounds` finds."""
    for node in walk(root):
        match node:
            case DiceTerm():
                tight = _is_simple(node)
            case Group():
                by_rank = all(keep.rank for keep in node.modifiers.keeps)
                tight = by_rank and len(node.modifiers.steps) < 2 and not node.modifiers.scoring
            case Chain():
                tight = all(
                    operator.name in ("+", "-", "*", "min", "max")
                    or (operator.name in ("/", "//") and isinstance(operand, Number))
                    for operator, operand in node.rest
                )
            case Function():
                tight = node.name != "abs"
            case _:
                tight = isinstance(node, Number | Labelled)
        if not tight:
            return False
    return True


def _union(spans: Sequence[Span]) -> Span:
    if not spans:
        return UNKNOWN
    return around([end for span in spans for end in span[:2]], all(span.whole for span in spans))
