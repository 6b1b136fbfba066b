"""Whether the server's dice look fair: face counts, and a goodness-of-fit test for each size of die."""

from collections import Counter
from collections.abc import Iterable, Mapping
from math import erfc, exp, lgamma, log, sqrt
from typing import Annotated

from msgspec import Struct

from dicetrail.core.dice import Draw
from dicetrail.core.fields import About
from dicetrail.records.record import Large, Source

LARGEST_COUNTED = 100
# Stands for every larger die: these are pooled, by the tenth of its range in which each fell.
POOLED = 0
SIGNIFICANCE = 0.01
_LEAST_EXPECTED = 5
# Other sizes mostly pick from a table, such as of names, where no face is luckier than another.
_USUAL = (4, 6, 8, 10, 12, 20, 100)


class DieFairness(Struct, frozen=True):
    """How one size of die fell."""

    sides: Annotated[int | None, About("The die; null for all dice of over 100 sides, counted by tenths.")]
    rolls: Annotated[Large, About("How many were counted.")]
    counts: Annotated[tuple[Large, ...], About("How often each face came up, from 1.")]
    chi_square: Annotated[float | None, About("Pearson's statistic; null below five rolls a face.")]
    p_value: Annotated[
        float | None, About("The chance that fair dice look this uneven, times the number of tests made.")
    ]


class Fairness(Struct, frozen=True):
    """A summary of the server's dice. Records whose dice the caller chose are left out."""

    dice: Annotated[tuple[DieFairness, ...], About("Each size of die that was rolled.")]
    tests: Annotated[int, About("How many sizes had enough rolls to test.")]
    suspicious: Annotated[bool, About("Whether any corrected p-value is under 0.01.")]
    text: Annotated[str, About("The summary in words.")]


def tally(source: Source, draws: Iterable[Draw]) -> dict[Draw, int]:
    """Counts by (sides, face), for one record."""
    counts: dict[Draw, int] = {}
    if source in ("joint", "committed", "fresh"):
        for draw in draws:
            sides, face = draw
            if sides > LARGEST_COUNTED:
                # Faces past the last whole tenth are left out, so that all ten are equally likely.
                sides, face = 10, (face - 1) // (sides // 10) + 1
                draw = POOLED, face
            if sides > 1 and 1 <= face <= sides:
                counts[draw] = counts.get(draw, 0) + 1
    return counts


def chi_square_tail(statistic: float, freedom: int) -> float:
    """The chance of a statistic at least this large, by the finite series for whole degrees of freedom."""
    half = statistic / 2
    if half == 0:
        return 1.0
    powers = [step + freedom % 2 / 2 for step in range(freedom // 2)]
    series = sum(exp(power * log(half) - half - lgamma(power + 1)) for power in powers)
    return min(1.0, series + (erfc(sqrt(half)) if freedom % 2 else 0))


def averages(summary: Fairness) -> str:
    """Such as "14 d6 averaged 3.1 (fair: 3.5).", for the two commonest dice; or which are uneven."""
    said = []
    for die in sorted((die for die in summary.dice if die.sides in _USUAL), key=lambda die: -die.rolls)[:2]:
        mean = sum(face * count for face, count in enumerate(die.counts, 1)) / die.rolls
        said.append(f"{die.rolls:,} d{die.sides} averaged {mean:.1f} (fair: {(len(die.counts) + 1) / 2:g})")
    return summary.text if summary.suspicious or not said else ", ".join(said) + "."


def fairness(counts: Mapping[Draw, int], among: int = 1) -> Fairness:
    """`among` is how many such summaries are read together, for which the p-values are corrected too."""
    counts = +Counter(counts)
    sizes = sorted({sides for sides, _ in counts}, key=lambda sides: sides or LARGEST_COUNTED + 1)
    rows = {sides: tuple(counts[sides, face + 1] for face in range(sides or 10)) for sides in sizes}
    tested = [sides for sides, row in rows.items() if sum(row) >= _LEAST_EXPECTED * len(row)]
    dice = []
    for sides, row in rows.items():
        statistic = p_value = None
        if sides in tested:
            expected = sum(row) / len(row)
            statistic = sum((count - expected) ** 2 for count in row) / expected
            p_value = min(1.0, among * len(tested) * chi_square_tail(statistic, len(row) - 1))
        dice.append(DieFairness(sides or None, sum(row), row, statistic, p_value))
    uneven = [die for die in dice if die.p_value is not None and die.p_value < SIGNIFICANCE]
    text = f"{sum(die.rolls for die in dice):,} of the server's dice counted"
    if uneven:
        names = ", ".join(f"d{die.sides}" if die.sides else "the largest dice" for die in uneven)
        text += f". Uneven: {names}. Fair dice look like this in at most 1 check of 100."
    elif tested:
        text += f"; no sign of bias. Sizes with enough rolls to test: {len(tested)} of {len(dice)}."
    else:
        text += ": too few to test."
    return Fairness(tuple(dice), len(tested), bool(uneven), text)
