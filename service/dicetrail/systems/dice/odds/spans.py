"""Arithmetic on ranges of values, whose ends may be infinite."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from math import ceil, floor, inf
from typing import Any, NamedTuple

from dicetrail.systems.dice.expression.arithmetic import FUNCTIONS, RELATIONS

# An exact value, or a float for an infinite one.
End = Any


class Span(NamedTuple):
    """No value lies outside `low` to `high`. With `whole`, none is a fraction."""

    low: End
    high: End
    whole: bool = True


UNKNOWN = Span(-inf, inf, False)
_HUGE = 1 << 256


def is_finite(end: End) -> bool:
    return type(end) is not float


def around(ends: Iterable[End], whole: bool) -> Span:
    ends = [(inf if end > 0 else -inf) if abs(end) > _HUGE else end for end in ends]
    low, high = min(ends), max(ends)
    if any(is_finite(end) and end.denominator > _HUGE for end in (low, high)):
        low, high = rounded(floor, low), rounded(floor, high) + 1
    return Span(low, high, whole)


def rounded(rounding: Callable[[End], End], end: End) -> End:
    return rounding(end) if is_finite(end) else end


def times(left: End, right: End) -> End:
    return left * right if left and right else 0


def of_function(name: str, span: Span) -> Span:
    ends = [rounded(FUNCTIONS[name], end) for end in span[:2]] if name not in ("-", "abs") else []
    if not ends:
        ends = [FUNCTIONS[name](end) for end in span[:2]] + [0] * (name == "abs" and span.low < 0 < span.high)
    return around(ends, span.whole or name in ("floor", "ceil", "round"))


def of_operator(name: str, left: Span, right: Span) -> Span:
    whole = left.whole and right.whole
    if name == "+":
        return around((left.low + right.low, left.high + right.high), whole)
    if name == "-":
        return of_operator("+", left, of_function("-", right))
    if name == "*":
        return around([times(a, b) for a in left[:2] for b in right[:2]], whole)
    if name == "/":
        return of_operator("*", left, _reciprocal(right))
    if name == "//":
        return of_function("floor", of_operator("/", left, right))
    if name in ("min", "max"):
        pick = min if name == "min" else max
        return Span(pick(left.low, right.low), pick(left.high, right.high), whole)
    if name in RELATIONS:
        low, high, _ = of_operator("-", left, right)
        return around([int(RELATIONS[name](end, 0)) for end in (low, high, min(max(0, low), high))], True)
    return _power(left, right) if name == "**" else _remainder(left, right, name == "%")


def _reciprocal(span: Span) -> Span:
    if span.low <= 0 <= span.high:
        nearest = 1 if span.whole else inf
        return Span(-nearest if span.low < 0 else 0, nearest if span.high > 0 else 0, False)
    return around([Fraction(1, end) if is_finite(end) else 0 for end in span[:2]], False)


def _remainder(left: Span, right: Span, floored: bool) -> Span:
    """A floored remainder has the sign of the right side, and the other kind that of the left."""
    whole = left.whole and right.whole
    if left.low >= 0 and left.high < right.low:
        return left
    reach = max(0, max(-right.low, right.high) - whole)
    if floored:
        return Span(-reach if right.low < 0 else 0, reach if right.high > 0 else 0, whole)
    return Span(min(0, max(left.low, -reach)), max(0, min(left.high, reach)), whole)


def _power(base: Span, exponent: Span) -> Span:
    if exponent.low < 0 and base.low <= 0:
        return UNKNOWN
    # The extremes lie at the ends, or at 0, or at the odd or even power next to an end.
    bases = [base.low, base.high, min(max(0, base.low), base.high)]
    first, last = rounded(ceil, exponent.low), rounded(floor, exponent.high)
    ends = []
    for power in (first, min(first + 1, last), max(first, last - 1), last):
        for each in bases:
            if is_finite(each) and abs(power) <= 256:
                ends.append(Fraction(each) ** power)
            else:
                size = 1 if abs(each) == 1 or not power else inf if (abs(each) > 1) == (power > 0) else 0
                signs = (1,) if each >= 0 else ((-1) ** (power % 2),) if is_finite(power) else (1, -1)
                # A power too small to work out is still on its own side of zero, and under 1.
                ends += [sign * end for sign in signs for end in ((size,) if size or not each else (0, 1))]
    return around(ends, base.whole and exponent.low >= 0)
