"""What each modifier means. Rolling applies these to dice, and odds ask them about values."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct

from dicetrail.systems.dice.expression.arithmetic import RELATIONS, Value
from dicetrail.systems.dice.expression.rolled import (
    DROPPED,
    EXPLODED,
    FAILURE,
    REROLLED,
    SUCCESS,
    RolledDice,
    RollMore,
)

_TESTS = RELATIONS | {"parity": lambda value, target: value % 2 == target}


class Selection(Struct, frozen=True):
    """The dice that meet any one of some tests, such as (">", 4), or hold any one of some ranks.

    A rank is (from the highest, how many). Among equal dice the earlier ranks first, from either end.
    """

    tests: tuple[tuple[str, Value], ...] = ()
    ranks: tuple[tuple[bool, int], ...] = ()

    def __or__(self, other: "Selection") -> "Selection":
        return Selection(self.tests + other.tests, self.ranks + other.ranks)

    def __len__(self) -> int:
        return len(self.tests) + len(self.ranks)

    def matches(self, value: Value) -> bool:
        for relation, target in self.tests:  # noqa: SIM110 (any() takes three times as long)
            if _TESTS[relation](value, target):
                return True
        return False

    def pick(self, values: Sequence[Value], places: list[int]) -> list[int]:
        if len(self.tests) == 1:
            relation, target = self.tests[0]
            test = _TESTS[relation]
            picked = [place for place in places if test(values[place], target)]
        else:
            picked = [place for place in places if self.matches(values[place])]
        for highest, count in self.ranks:
            picked = sorted({*picked, *sorted(places, key=values.__getitem__, reverse=highest)[:count]})
        return picked

    def overlaps(self, other: "Selection") -> bool:
        """Whether some whole number meets a test of each."""
        near = {int(target) + step for _, target in self.tests + other.tests for step in range(-2, 3)}
        return any(self.matches(value) and other.matches(value) for value in near)

    def count_in(self, faces: Sequence[int]) -> int:
        """How many of the faces match, without trying each of a million."""
        if len(self.tests) == 1 and self.tests[0][0] == "=":
            return int(type(self.tests[0][1]) is int and self.tests[0][1] in faces)
        named = {target for relation, target in self.tests if relation == "=" and type(target) is int}
        # The lowest and highest targets of a comparison cover all between them.
        ordered = sorted(test for test in self.tests if test[0] != "=")
        compared = Selection(tuple(dict(ordered).items() | dict(reversed(ordered)).items()))
        cuts = {find(faces, target) for _, target in compared.tests for find in (bisect_left, bisect_right)}
        runs = pairwise(sorted({0, len(faces), *cuts}))
        count = sum(stop - start for start, stop in runs if compared.matches(faces[start]))
        return count + sum(face in faces and not compared.matches(face) for face in named)


class Keep(Struct, frozen=True):
    """Keep only the selected dice, or with `drops`, all but them."""

    selection: Selection
    drops: bool

    @property
    def rank(self) -> tuple[bool, int] | None:
        """The rank that it selects, if it selects nothing else."""
        ranks = self.selection.ranks
        return ranks[0] if len(ranks) == 1 and not self.selection.tests else None

    def split(self, values: Sequence[Value], places: list[int]) -> tuple[list[int], list[int]]:
        """The places kept, in order, and the places dropped."""
        if rank := self.rank:
            highest, count = rank
            ranked = sorted(places, key=values.__getitem__, reverse=highest)
            picked, others = ranked[:count], ranked[count:]
        else:
            picked = self.selection.pick(values, places)
            others = list(set(places).difference(picked))
        kept, dropped = (others, picked) if self.drops else (picked, others)
        kept.sort()
        return kept, dropped

    def apply(self, rolled: RolledDice, draw: RollMore) -> None:
        rolled.kept, dropped = self.split(rolled.values, rolled.kept)
        rolled.mark(dropped, DROPPED)


class Reroll(Struct, frozen=True):
    """Replace the selected dice, and if it `repeats` their replacements too, up to `cap` dice in all."""

    selection: Selection
    repeats: bool
    cap: int | None = None

    def apply(self, rolled: RolledDice, draw: RollMore, only: list[int] | None = None) -> None:
        """With `only`, look at just those dice. The caller must then call `remove_discarded`."""
        left = self.cap
        picked = self.selection.pick(rolled.values, only or rolled.kept)[:left]
        if not picked:
            return
        while picked:
            fresh = rolled.add_after(picked, REROLLED, draw(len(picked), 0))
            left = left and left - len(picked)
            picked = self.selection.pick(rolled.values, fresh)[:left] if self.repeats else []
        if not only:
            rolled.remove_discarded()


class Explode(Struct, frozen=True):
    """Add a die for each selected one. A new die is worth `penalty` less, but explodes by its face.

    Each new die first goes through `rerolls`.
    """

    selection: Selection
    repeats: bool
    cap: int | None = None
    penalty: int = 0
    rerolls: tuple[Reroll, ...] = ()

    def apply(self, rolled: RolledDice, draw: RollMore) -> None:
        left, selection = self.cap, self.selection
        picked = selection.pick(rolled.values, rolled.kept)[:left]
        spent: set[int] = set()
        while picked:
            faces = draw(len(picked), len(rolled.kept) if selection.ranks else 0)
            fresh = rolled.add_after(picked, EXPLODED, faces)
            for reroll in self.rerolls:
                reroll.apply(rolled, draw, fresh)
                fresh = [place for place in range(fresh[0], len(rolled.marks)) if not rolled.marks[place]]
            if self.penalty:
                for place in fresh:
                    rolled.values[place] -= self.penalty
            if not self.repeats:
                break
            if selection.ranks:
                spent.update(picked)
                picked = [place for place in selection.pick(rolled.values, rolled.kept) if place not in spent]
            else:
                left = left and left - len(picked)
                picked = selection.pick(rolled.faces, fresh)[:left]
        if self.rerolls:
            rolled.remove_discarded()


class Compound(Struct, frozen=True):
    """Explode, but add the new faces to the die that exploded, each less the `penalty`."""

    selection: Selection
    penalty: int = 0

    def apply(self, rolled: RolledDice, draw: RollMore) -> None:
        picked = self.selection.pick(rolled.values, rolled.kept)
        rolled.mark(picked, EXPLODED)
        while picked:
            added = list(zip(picked, draw(len(picked), 0), strict=True))
            for place, face in added:
                rolled.values[place] += face - self.penalty
                rolled.chains.setdefault(place, []).append(face)
            picked = [place for place, face in added if self.selection.matches(face)]


class Unique(Struct, frozen=True):
    """Reroll each selected die that shows the same as an earlier one: once, or if it `repeats` until not."""

    selection: Selection
    repeats: bool

    def apply(self, rolled: RolledDice, draw: RollMore) -> None:
        taken: set[int] = set()
        for place in rolled.kept.copy():
            while rolled.values[place] in taken:
                (place,) = rolled.add_after([place], REROLLED, draw(1, 0))
                if not self.repeats:
                    break
            if self.selection.matches(rolled.values[place]):
                taken.add(rolled.values[place])
        rolled.remove_discarded()


class Clamp(Struct, frozen=True):
    """Raise each die to `limit`, or lower it to that."""

    limit: int
    raises: bool

    def of(self, value: Value) -> Value:
        return max(value, self.limit) if self.raises else min(value, self.limit)

    def apply(self, rolled: RolledDice, draw: RollMore) -> None:
        values, limit = rolled.values, self.limit
        for place in rolled.kept:
            if self.of(values[place]) == limit:
                values[place] = limit


Step = Keep | Reroll | Explode | Compound | Unique | Clamp


class Scoring(Struct, frozen=True):
    """What each kept die is worth, when that is not simply its value. It comes after every step."""

    counted: Selection = Selection()
    counted_as: int = SUCCESS
    deducted: Selection = Selection()
    subtracted: Selection = Selection()
    twice: Selection = Selection()

    @property
    def tests(self) -> tuple[tuple[str, Value], ...]:
        return self.counted.tests + self.deducted.tests + self.subtracted.tests + self.twice.tests

    def score(self, value: Value) -> tuple[Value, int]:
        """The points for a die, and its mark."""
        if self.deducted.tests and self.deducted.matches(value):
            return -1, FAILURE
        if self.subtracted.tests and self.subtracted.matches(value):
            return -value, FAILURE
        if self.twice.tests and self.twice.matches(value):
            return 2, self.counted_as
        if self.counted.tests:
            return (1, self.counted_as) if self.counted.matches(value) else (0, 0)
        return value, 0


class Margin(Struct, frozen=True):
    """How far the term's total is over a target, or under it."""

    target: int
    under: bool

    def of(self, total: Value) -> Value:
        return self.target - total if self.under else total - self.target


class Modifiers(Struct, frozen=True):
    """All that follows a term. `flags` (a selection and its mark) and `descending` never change a total."""

    steps: tuple[Step, ...] = ()
    scoring: Scoring | None = None
    margin: Margin | None = None
    flags: tuple[tuple[Selection, int], ...] = ()
    descending: bool | None = None

    @property
    def keeps(self) -> list[Keep]:
        return [step for step in self.steps if isinstance(step, Keep)]

    @property
    def size(self) -> int:
        """How many times each die may be looked at."""
        if self is UNMODIFIED:
            return 0
        steps = 0
        for step in self.steps:
            steps += 1 if isinstance(step, Clamp) else len(step.selection)
        scoring = 1 + len(self.scoring.tests) if self.scoring else 0
        return steps + scoring + len(self.flags) + (self.descending is not None)


UNMODIFIED = Modifiers()
