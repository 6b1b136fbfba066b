"""Tables that are read with a die: every total must fall in an entry's range."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.core.errors import Refusal, quoted
from dicetrail.core.fields import SAFE_INTEGER
from dicetrail.core.work import Budget
from dicetrail.systems.dice.expression.tree import Expression
from dicetrail.systems.dice.limits import MAX_SIDES, moved
from dicetrail.systems.dice.odds.allowance import Allowance, OutOfReach
from dicetrail.systems.dice.odds.exact import Solver
from dicetrail.systems.dice.parse import parse
from dicetrail.systems.dice.tables.written import extent, is_range, spans

_ODDS_WORK = 200_000
_MODIFIED = re.compile(r"@|[-+−] *\d+ *$")


class Range(Struct, frozen=True, order=True):
    """Some totals that give the entry at `place`."""

    low: int
    high: int
    place: int


class Ranges(Struct, frozen=True):
    """A table's die and its ranges from the lowest. `reachable` has the places that the die can give."""

    die: Expression
    modifier: int
    ranges: list[Range]
    reachable: set[int]
    overlapping: bool

    def places_of(self, rolled: int, budget: Budget) -> list[int]:
        total = rolled + self.modifier
        before = bisect_right(self.ranges, total, key=lambda each: each.low)
        if not self.overlapping:
            return [self.ranges[before - 1].place]
        budget.spend(before // 10)
        return sorted({each.place for each in self.ranges[:before] if total <= each.high})


def _read(written: Sequence[str | int], pointer: str, from_zero: bool) -> list[Range]:
    """With `from_zero`, the die starts at 0, and 00 by itself means that."""
    for place, each in enumerate(written):
        if isinstance(each, str) and not is_range(each):
            detail = f"{quoted(each)} is not a range. Write 4, 1-3, 4,5, 11+ or 2 or less."
            raise Refusal("bad_notation", detail, f"{pointer}/entries/{place}/range")
    dashed = len(written) > 1 and any(str(each).rstrip().endswith(("-", "–")) for each in written)
    top = max(extent(each)[1] if isinstance(each, str) else each for each in written) if dashed else None
    ranges = []
    for place, each in enumerate(written):
        last = dashed and isinstance(each, str) and extent(each)[1] == top
        for low, high in (
            spans(each, from_zero=from_zero, last=last) if isinstance(each, str) else [(each, each)]
        ):
            if low > high:
                detail = f"This range runs backwards, from {low} to {high}."
                raise Refusal("out_of_range", detail, f"{pointer}/entries/{place}/range")
            ranges.append(Range(low, high, place))
    return sorted(ranges)


def _totals(die: Expression, budget: Budget, pointer: str) -> list[int]:
    """Every total that the die can give, from the lowest."""
    allowance = Allowance(budget, _ODDS_WORK)
    try:
        odds = Solver(allowance).solve(die.root)
        allowance.spend(len(odds.weights) // 2)
    except OutOfReach:
        odds = None
    except Refusal as refusal:
        raise moved(refusal, pointer, 0) from None
    if odds is None or odds.cut:
        detail = "This die has too many totals to check the ranges against. Use fewer dice, and no explosion."
        raise Refusal("out_of_range", detail, pointer)
    return sorted(set(map(die.whole, odds.weights)))


def _one_die(ranges: Sequence[Range], budget: Budget, pointer: str) -> tuple[Expression, range]:
    low, high = ranges[0].low, max(each.high for each in ranges)
    sides = high + 1 if low == 0 and high in (9, 99, 999) else high if low == 1 else 0
    if not 0 < sides <= MAX_SIDES:
        detail = "These ranges do not fit one die that starts at 1, so say what to roll, such as 2d6."
        raise Refusal("missing_field", detail, pointer)
    # In this dialect, 1d66 is one die.
    return parse(f"1d{sides}", "foundry", {}, budget), range(1, sides + 1)


def _refuse_overlap(ranges: Sequence[Range], pointer: str) -> None:
    for earlier, later in pairwise(ranges):
        if later.low <= earlier.high:
            first, second = sorted([earlier.place, later.place])
            shared = min(earlier.high, later.high) if later.low == -SAFE_INTEGER else later.low
            detail = f"Entries {first + 1} and {second + 1} both cover {shared}."
            advice = "If both apply, set `overlapping`."
            raise Refusal("table_overlap", f"{detail} {advice}", f"{pointer}/entries/{second}/range")


def _with_ends(ranges: list[Range], totals: Sequence[int], modified: bool) -> list[Range]:
    """A row numbered 0 takes the 10 of a d10, and a modified roll past either end takes the row there."""
    low, high = ranges[0].low, max(each.high for each in ranges)
    if low == 0 and totals[0] == 1 and totals[-1] == high + 1 and high in (9, 99, 999):
        ranges = [*ranges, *(Range(high + 1, high + 1, each.place) for each in ranges if each.low == 0)]
        high += 1
    if not modified:
        return ranges
    ranges = [replace(each, low=-2 * SAFE_INTEGER) if each.low == low else each for each in ranges]
    return [replace(each, high=2 * SAFE_INTEGER) if each.high == high else each for each in ranges]


def checked_ranges(
    written: Sequence[str | int],
    die: Expression | None,
    typed: str,
    budget: Budget,
    pointer: str,
    *,
    modifier: int,
    overlapping: bool,
) -> Ranges:
    """`written` has each entry's range, `typed` is the die as written, and `pointer` is the table's."""
    totals: Sequence[int] = [] if die is None else _totals(die, budget, f"{pointer}/die")
    # A variable moves the totals from one call to the next.
    fixed = "@" not in typed
    budget.spend(16 * len(written), pointer=pointer)
    ranges = _read(written, pointer, fixed and 0 in totals[:1])
    if not overlapping:
        _refuse_overlap(ranges, pointer)
    if die is None:
        die, totals = _one_die(ranges, budget, f"{pointer}/die")
    ranges = _with_ends(ranges, totals, bool(modifier or _MODIFIED.search(typed)))
    covered, reachable = 0, set()
    for each in ranges:
        first, last = bisect_left(totals, each.low - modifier), bisect_right(totals, each.high - modifier)
        if first > covered:
            break
        if first < last:
            covered = max(covered, last)
            reachable.add(each.place)
    if covered < len(totals):
        detail = f"The die can give {totals[covered] + modifier}, and no entry covers it."
        raise Refusal("table_gap", detail, f"{pointer}/entries")
    # A row beyond the die's ends is there for a modifier to reach.
    for each in ranges if fixed and not modifier else ():
        if each.place not in reachable and totals[0] < each.low < totals[-1]:
            detail = (
                f"The die never gives this range, though its totals run from {totals[0]} to {totals[-1]}."
            )
            raise Refusal("out_of_range", detail, f"{pointer}/entries/{each.place}/range")
    return Ranges(die, modifier, ranges, reachable, overlapping)
