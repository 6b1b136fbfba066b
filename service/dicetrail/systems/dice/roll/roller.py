"""The one evaluator: rolls a parsed expression, whatever its dialect."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, cast

from msgspec.structs import replace

from dicetrail.core.dice import Dice
from dicetrail.core.fields import SAFE_INTEGER
from dicetrail.systems.dice.describe.decimals import as_decimal
from dicetrail.systems.dice.describe.results import Roll, Term
from dicetrail.systems.dice.describe.terms import describe, describe_unmodified, in_group, marked
from dicetrail.systems.dice.expression.arithmetic import FUNCTIONS, Value, checked
from dicetrail.systems.dice.expression.cost import DIE_OUTPUT, dice_work, price
from dicetrail.systems.dice.expression.modifiers import UNMODIFIED, Modifiers
from dicetrail.systems.dice.expression.rolled import DROPPED, RolledDice, RollMore
from dicetrail.systems.dice.expression.tree import (
    Chain,
    Computed,
    DiceTerm,
    Expression,
    Function,
    Group,
    Labelled,
    Node,
    Number,
    Pool,
)
from dicetrail.systems.dice.limits import MAX_DICE, POINTER, too_many_dice

Evaluated = tuple[Value, str]


def _scored(modifiers: Modifiers, values: Sequence[Value], bonus: Value = 0) -> tuple[list[Value], list[int]]:
    """The points and the mark of each value, once a group or a pool has kept and counted them."""
    kept = list(range(len(values)))
    for keep in modifiers.keeps:
        kept, _ = keep.split(values, kept)
    points: list[Value] = [0] * len(values)
    marks = [DROPPED] * len(values)
    scoring = modifiers.scoring
    for place in kept:
        points[place], marks[place] = scoring.score(values[place] + bonus) if scoring else (values[place], 0)
    return points, marks


def _after_modifiers(term: DiceTerm, faces: list[int], roll_more: RollMore) -> RolledDice:
    rolled = RolledDice(faces)
    for step in term.modifiers.steps:
        step.apply(rolled, roll_more)
    for selection, mark in term.modifiers.flags:
        rolled.mark(selection.pick(rolled.values, rolled.kept), mark)
    return rolled


def _points(term: DiceTerm, rolled: RolledDice) -> tuple[list[int], int]:
    """What each die is worth if it is kept, and the term's total. Counted dice are marked."""
    points, modifiers = rolled.values, term.modifiers
    if scoring := modifiers.scoring:
        points = points.copy()
        for place in rolled.kept:
            worth, mark = scoring.score(points[place])
            points[place] = worth.numerator
            rolled.marks[place] |= mark
    total = sum(map(points.__getitem__, rolled.kept))
    return points, modifiers.margin.of(total).numerator if modifiers.margin else total


class _NeedsMoreDice(Exception):
    pass


def _no_more_dice(count: int, examined: int) -> list[int]:
    raise _NeedsMoreDice


@lru_cache(maxsize=8192)
def _cached_outcome(term: DiceTerm, *faces: int) -> tuple[Term, str] | None:
    """The term's description when its dice show these faces, unless one of them rerolls or explodes."""
    try:
        rolled = _after_modifiers(term, list(faces), _no_more_dice)
    except _NeedsMoreDice:
        return None
    return describe(term, rolled, *_points(term, rolled), None)


class Roller:
    """Rolls an expression any number of times. Unless `described`, it finds only the totals.

    The caller pays the expression's own price. The roller pays for rerolls, explosions and computed terms.
    """

    __slots__ = ("described", "dice", "drawn", "expression", "label", "term", "terms")

    def __init__(self, expression: Expression, dice: Dice, *, described: bool = True) -> None:
        self.expression = expression
        self.dice = dice
        self.described = described
        self.label: str | None = None

    def roll(self) -> Roll:
        expression = self.expression
        self.terms: list[Term] = []
        self.drawn = 0
        value, text = _RULES[type(expression.root)](self, expression.root)
        if type(value) is int:
            total, exact, text, millionths = value, None, f"{text} = {value}", value * 1_000_000
        else:
            total, exact = expression.whole(value), str(value)
            text = f"{text} = {as_decimal(value, text) or exact} → {total}"
            millionths = value.numerator * 1_000_000 // value.denominator
        if expression.comment:
            text = f"{text} # {expression.comment}"
        return Roll(
            expression.comment,
            exact,
            millionths if abs(millionths) <= SAFE_INTEGER else None,
            self.terms,
            text,
            total,
        )

    def _evaluate(self, node: Node) -> Evaluated:
        return _RULES[type(node)](self, node)

    def _spend(self, work: int, output: int = 0) -> None:
        self.dice.budget.spend(work + output if self.described else work, "Roll fewer dice.", POINTER)

    def _faces(self, term: DiceTerm, count: int) -> list[int]:
        self.drawn += count
        if self.drawn > MAX_DICE:
            raise too_many_dice(term.position)
        if not count:
            return []
        sides = term.faces.sides
        draws = [self.dice.roll(sides)] if count == 1 else self.dice.rolls(count, sides)
        marked_as = term.faces.marked
        return [marked_as[draw - 1] for draw in draws] if marked_as else draws

    def _draw_more(self, count: int, examined: int) -> list[int]:
        term = self.term
        self._spend(2 * dice_work(term, count + examined) + count, DIE_OUTPUT * count)
        return self._faces(term, count)

    def _modified(self, term: DiceTerm, faces: list[int]) -> RolledDice:
        self.term = term
        return _after_modifiers(term, faces, self._draw_more)

    def _term(self, term: DiceTerm) -> Evaluated:
        faces = self._faces(term, term.count)
        if not self.described:
            return _points(term, self._modified(term, faces))[1], ""
        if term.shared and (cached := _cached_outcome(term.shared, *faces)):
            shown, text = cached
            if self.label:
                shown = replace(shown, label=self.label)
        elif term.modifiers is UNMODIFIED and term.faces.sides <= 100:
            shown, text = describe_unmodified(term, faces, sum(faces), self.label)
        else:
            rolled = self._modified(term, faces)
            shown, text = describe(term, rolled, *_points(term, rolled), self.label)
        self.terms.append(shown)
        return shown.total, text

    def _pool(self, pool: Pool) -> Evaluated:
        parts = []
        for part, label in pool.parts:
            term = part if isinstance(part, DiceTerm) else cast(DiceTerm, self._build(part))
            parts.append((term, self._modified(term, self._faces(term, term.count)), label))
        values = [rolled.values[place] for _, rolled, _ in parts for place in rolled.kept]
        self._spend(len(values) * (1 + pool.modifiers.size) * (1 if type(pool.bonus) is int else 4))
        scores = zip(*_scored(pool.modifiers, values, pool.bonus), strict=True)
        total, texts = 0 if pool.modifiers.scoring else pool.bonus, []
        for term, rolled, label in parts:
            points = [0] * len(rolled.values)
            for place, (worth, mark) in zip(rolled.kept, scores, strict=False):
                points[place] = int(worth)
                rolled.marks[place] |= mark
            total += sum(points)
            if self.described:
                shown, text = describe(term, rolled, points, sum(points), label or self.label)
                self.terms.append(shown)
                texts.append(f"{text} [{label}]" if label else text)
        return checked(total, pool.position), "{" + " + ".join(texts) + pool.closing

    def _group(self, group: Group) -> Evaluated:
        terms, values, texts, spans = self.terms, [], [], []
        for member in group.members:
            first = len(terms)
            value, text = self._evaluate(member)
            values.append(value)
            texts.append(text)
            spans.append(slice(first, len(terms)))
        points, marks = _scored(group.modifiers, values)
        for place, mark in enumerate(marks):
            if mark and self.described:
                held = terms[spans[place]]
                self._spend(sum([2 + len(shown.dice) // 2 for shown in held]))
                terms[spans[place]] = [in_group(shown, mark) for shown in held]
                texts[place] = marked(texts[place], mark)
        return checked(sum(points), group.position), f"{group.opening}{', '.join(texts)}{group.closing}"

    def _build(self, computed: Computed) -> Node:
        node = computed.build([Number(*self._evaluate(argument)) for argument in computed.arguments])
        _, work, output = price(node)
        self._spend(work, output)
        return node

    def _computed(self, computed: Computed) -> Evaluated:
        return self._evaluate(self._build(computed))

    def _chain(self, chain: Chain) -> Evaluated:
        value, text = _RULES[type(chain.first)](self, chain.first)
        for operator, operand in chain.rest:
            right, right_text = _RULES[type(operand)](self, operand)
            value, text = operator.apply(value, right), f"{text}{operator.shown}{right_text}"
        return value, text

    def _function(self, function: Function) -> Evaluated:
        value, text = self._evaluate(function.argument)
        return FUNCTIONS[function.name](value), f"{function.opening}{text}{function.closing}"

    def _labelled(self, labelled: Labelled) -> Evaluated:
        outer, self.label = self.label, labelled.label
        value, text = self._evaluate(labelled.node)
        self.label = outer
        return value, f"{text} [{labelled.label}]"

    def _number(self, number: Number) -> Evaluated:
        return number.value, number.text


_RULES: dict[type, Callable[[Roller, Any], Evaluated]] = {
    Number: Roller._number,
    DiceTerm: Roller._term,
    Group: Roller._group,
    Pool: Roller._pool,
    Computed: Roller._computed,
    Chain: Roller._chain,
    Function: Roller._function,
    Labelled: Roller._labelled,
}
