"""Exact odds from the code that rolls: run it once for every way that its dice can fall."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from fractions import Fraction
from functools import partial
from math import prod
from typing import Annotated, Self, TypeVar

from msgspec import Struct

from dicetrail.core.dice import Dice, DiceOneByOne
from dicetrail.core.fields import About

S = TypeVar("S", bound=Hashable)
T = TypeVar("T", bound=Hashable)


class Exact(Struct, frozen=True):
    """A probability or a mean, with no rounding in `fraction`."""

    fraction: Annotated[str, About("In lowest terms, such as 7/12, 0 or 1.")]
    value: Annotated[float, About("The same as a decimal number.")]

    @classmethod
    def of(cls, number: Fraction | int) -> Self:
        return cls(str(number), float(number))

    @property
    def percent(self) -> str:
        return f"{self.value:.1%}"


class Share(Struct, frozen=True):
    """One value that a roll can come to."""

    value: Annotated[int, About("A margin, a number of successes, or an amount of damage.")]
    probability: Annotated[Exact, About("The probability of exactly that.")]


def shares(odds: Mapping[int, Fraction]) -> tuple[Share, ...]:
    return tuple(Share(value, Exact.of(odds[value])) for value in sorted(odds))


def mean_of(odds: Mapping[int, Fraction]) -> Exact:
    return Exact.of(sum(value * share for value, share in odds.items()))


def at_least(odds: Mapping[int, Fraction], least: int) -> Exact:
    return Exact.of(sum(share for value, share in odds.items() if value >= least))


class _Odometer(DiceOneByOne):
    """Dice that step through every sequence of faces. They show the given faces, and ones after those."""

    __slots__ = ("faces",)

    def __init__(self) -> None:
        super().__init__("")
        self.faces: list[int] = []

    def roll(self, sides: int) -> int:
        place = len(self.draws)
        face = self.faces[place] if place < len(self.faces) else 1
        self.draws.append((sides, face))
        return face

    def turn_over(self) -> bool:
        """Set up the next sequence of faces; false when there is none."""
        draws = self.draws
        while draws and draws[-1][0] == draws[-1][1]:
            draws.pop()
        if not draws:
            return False
        self.faces = [face for _, face in draws]
        self.faces[-1] += 1
        draws.clear()
        return True


def outcomes(rule: Callable[[Dice], T]) -> dict[T, Fraction]:
    """Each value that `rule` can return, with its probability.

    The cost is the product of the sides drawn, so split a long rule into stages with `outcomes_after`.
    """
    ways: defaultdict[tuple[T, int], int] = defaultdict(int)
    dice = _Odometer()
    while True:
        value = rule(dice)
        ways[value, prod([sides for sides, _ in dice.draws])] += 1
        if not dice.turn_over():
            break
    odds: defaultdict[T, Fraction] = defaultdict(Fraction)
    for (value, out_of), count in ways.items():
        odds[value] += Fraction(count, out_of)
    return dict(odds)


def outcomes_after(earlier: Mapping[S, Fraction], rule: Callable[[S, Dice], T]) -> defaultdict[T, Fraction]:
    """The outcomes of a rule's next stage, which starts from each outcome of the earlier one."""
    odds: defaultdict[T, Fraction] = defaultdict(Fraction)
    for start, share in earlier.items():
        for value, part in outcomes(partial(rule, start)).items():
            odds[value] += share * part
    return odds


def grouped(odds: Mapping[S, Fraction], key: Callable[[S], T]) -> defaultdict[T, Fraction]:
    """The probability of each key that the outcomes have."""
    groups: defaultdict[T, Fraction] = defaultdict(Fraction)
    for value, share in odds.items():
        group = key(value)
        groups[group] = groups[group] + share if group in groups else share
    return groups
