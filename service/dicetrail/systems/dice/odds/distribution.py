"""Distributions with whole-number weights, so that nothing is rounded until the answer is written."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import accumulate
from math import gcd, lcm
from operator import add, mul, sub
from typing import cast

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.systems.dice.expression.arithmetic import Value
from dicetrail.systems.dice.expression.faces import Faces
from dicetrail.systems.dice.odds.allowance import Allowance, product_cost
from dicetrail.systems.dice.odds.even import EvenWeights

# A cut leaves out the rarest values, at most 2**-CUT_BITS of the probability at either end. It rounds the
# other weights down to multiples of 1/_SCALE.
CUT_BITS = 64
_SCALE = 1 << 96
# A step that would take more work than this with every outcome is done without the negligible ones.
_WORTH_CUTTING = 60_000
_LARGE_DIE = 100_000


class Distribution(Struct, frozen=True):
    """Each value has the probability `weight / out_of`. For a subset of outcomes, they add up to under 1.

    Once `cut`, some probability has been left out, and every weight is a little under the truth.
    """

    weights: Mapping[Value, int]
    out_of: int
    cut: bool = False

    @property
    def mass(self) -> int:
        return sum(self.weights.values())

    @property
    def ends(self) -> tuple[Value, Value]:
        """The lowest value and the highest."""
        weights = self.weights
        if isinstance(weights, EvenWeights):
            return weights.span[0], weights.span[-1]
        return min(weights), max(weights)

    @property
    def bits(self) -> int:
        return self.out_of.bit_length()


def certain(value: Value) -> Distribution:
    return Distribution({value: 1}, 1)


def one_die(allowance: Allowance, faces: Faces) -> Distribution:
    allowance.spend(1 + len(faces.values) // 4)
    if faces.sides > len(faces.values):
        return Distribution(dict(Counter(sorted(faces.marked))), faces.sides)
    if faces.sides > _LARGE_DIE and isinstance(faces.values, range):
        return Distribution(EvenWeights(faces.values), faces.sides)
    return Distribution(dict.fromkeys(faces.values, 1), faces.sides)


def mapped(
    allowance: Allowance, source: Distribution, change: Callable[[Value], Value], cost: int = 1
) -> Distribution:
    allowance.spend(1 + len(source.weights) * (cost + source.bits // 4000))
    weights: dict[Value, int] = {}
    for value, weight in source.weights.items():
        changed = change(value)
        weights[changed] = weights.get(changed, 0) + weight
    return Distribution(weights, source.out_of, source.cut)


def mixed(
    allowance: Allowance, options: Sequence[tuple[Value, Distribution]], cut: bool = False
) -> Distribution:
    """The options, each taken with its own chance."""
    cut = cut or any(option.cut for _, option in options)
    scales = [chance.denominator * option.out_of for chance, option in options]
    allowance.spend(sum(2 + product_cost(scale.bit_length(), scale.bit_length()) // 250 for scale in scales))
    out_of = _SCALE if cut else lcm(*scales)
    weights: dict[Value, int] = {}
    for (chance, option), scale in zip(options, scales, strict=True):
        factor = chance.numerator * out_of if cut else chance.numerator * (out_of // scale)
        each = 150 + product_cost(option.bits, factor.bit_length()) * (3 if cut else 1)
        allowance.spend(len(option.weights) * each // 1000)
        for value, weight in option.weights.items():
            weights[value] = weights.get(value, 0) + (weight * factor // scale if cut else weight * factor)
    return trimmed(allowance, Distribution(weights, out_of)) if cut else Distribution(weights, out_of)


def joined(allowance: Allowance, *parts: Distribution) -> Distribution:
    """Subsets of outcomes, put back together."""
    return mixed(allowance, [(1, part) for part in parts])


def trimmed(allowance: Allowance, source: Distribution, bits: int = CUT_BITS) -> Distribution:
    """Without ends that hold under 2**-bits, and with weights of a bounded size."""
    allowance.spend(3 + len(source.weights) * (400 + source.bits // 3) // 1000)
    weights, out_of = source.weights, source.out_of
    scale = _SCALE if bits == CUT_BITS else 1 << bits + 11
    values, negligible = sorted(weights), out_of >> bits
    for _ in ("top", "bottom"):
        lost = 0
        while values and (lost := lost + weights[values[-1]]) <= negligible:
            values.pop()
        values.reverse()
    if out_of <= scale:
        return Distribution({value: weights[value] for value in values}, out_of, True)
    return Distribution({v: weight for v in values if (weight := weights[v] * scale // out_of)}, scale, True)


def paired(
    allowance: Allowance,
    left: Distribution,
    right: Distribution,
    combine: Callable[[Value, Value], Value],
    cost: int,
) -> Distribution:
    """`combine` of every pair of values, at `cost` nanoseconds a call."""
    allowance.spend(
        2 + len(left.weights) * len(right.weights) * (cost + product_cost(left.bits, right.bits)) // 1000
    )
    weights: dict[Value, int] = {}
    for first, first_weight in left.weights.items():
        for second, second_weight in right.weights.items():
            value = combine(first, second)
            weights[value] = weights.get(value, 0) + first_weight * second_weight
    return Distribution(weights, left.out_of * right.out_of, left.cut or right.cut)


def is_whole(values: Iterable[Value]) -> bool:
    return isinstance(values, EvenWeights) or Fraction not in set(map(type, values))


def lattice(*sets: Iterable[Value]) -> tuple[int, list[range]] | None:
    """One step, and for each set of values a range with that step that holds them. None for fractions."""
    lists = cast("list[list[int]]", [list(values) for values in sets if is_whole(values)])
    if len(lists) < len(sets):
        return None
    step = gcd(*[gcd(*map(sub, values[1:], values)) for values in lists]) or 1
    return step, [range(min(values), max(values) + 1, step) for values in lists]


def _listed(source: Distribution, values: range) -> list[int]:
    weights = source.weights
    return [weights.get(value, 0) for value in values]


def from_list(low: int, step: int, weights: Sequence[int], out_of: int, cut: bool) -> Distribution:
    values = range(low, low + step * len(weights), step)
    return Distribution({v: weight for v, weight in zip(values, weights, strict=True) if weight}, out_of, cut)


def _packed(weights: Sequence[int], width: int) -> int:
    return int.from_bytes(b"".join([weight.to_bytes(width, "little") for weight in weights]), "little")


def unpacked(number: int, width: int) -> list[int]:
    """The weights that lie side by side in one integer, `width` bytes each."""
    data, read = number.to_bytes((number.bit_length() + 7) // 8, "little"), int.from_bytes
    return [read(data[at : at + width], "little") for at in range(0, len(data), width)]


def _is_flat(source: Distribution, values: range) -> bool:
    return len(values) == len(source.weights) and len(set(source.weights.values())) == 1


def added(allowance: Allowance, left: Distribution, right: Distribution) -> Distribution:
    """The sum of two independent values."""
    for one, other in ((left, right), (right, left)):
        if one.out_of == 1 and not one.cut and type(by := next(iter(one.weights), None)) is int:
            return shifted(allowance, other, by) if by else other
    total = _convolved(allowance, left, right)
    return trimmed(allowance, total) if total.cut and total.out_of > _SCALE else total


def _convolved(
    allowance: Allowance, left: Distribution, right: Distribution, may_cut: bool = True
) -> Distribution:
    if len(left.weights) < len(right.weights):
        left, right = right, left
    pairs = len(left.weights) * len(right.weights)
    allowance.spend(2 + len(left.weights) // 4)
    if not (is_whole(left.weights) and is_whole(right.weights)):
        return paired(allowance, left, right, _plus, 3000)
    if pairs < 100 or len(right.weights) == 1 or not (grid := lattice(left.weights, right.weights)):
        return paired(allowance, right, left, add, 100)
    step, (long, short) = grid
    size, out_of = len(long) + len(short), left.out_of * right.out_of
    if size > pairs:
        return paired(allowance, left, right, add, 200)
    allowance.spend(5 + size * (400 + out_of.bit_length() // 2) // 1000)
    if _is_flat(right, short):
        # Each total is a window of the other's weights: the difference of two running sums.
        weight, gap = right.weights[short[0]], [0] * len(short)
        allowance.spend(size * product_cost(left.bits, right.bits) // 1000)
        running = list(accumulate(_listed(left, long) + gap[1:]))
        weights = [weight * window for window in map(sub, running, gap + running)]
    else:
        # With each list of weights packed into one integer, a single product convolves them.
        width = out_of.bit_length() // 8 + 1
        work = product_cost(8 * width * len(long), 8 * width * len(short)) // 1000
        if work > _WORTH_CUTTING and may_cut:
            return _convolved(allowance, trimmed(allowance, left), trimmed(allowance, right), may_cut=False)
        allowance.spend(work)
        weights = unpacked(_packed(_listed(left, long), width) * _packed(_listed(right, short), width), width)
    return from_list(long[0] + short[0], step, weights, out_of, left.cut or right.cut)


def shifted(allowance: Allowance, source: Distribution, by: int) -> Distribution:
    allowance.spend(1 + len(source.weights) // (6 if is_whole(source.weights) else 1))
    if isinstance(source.weights, EvenWeights):
        span = source.weights.span
        return replace(source, weights=EvenWeights(range(span.start + by, span.stop + by, span.step)))
    return Distribution(
        {value + by: weight for value, weight in source.weights.items()}, source.out_of, source.cut
    )


def _plus(left: Value, right: Value) -> Value:
    total = left + right
    return total if type(total) is int or total.denominator > 1 else total.numerator


def _flat_power(sides: int, count: int) -> list[int]:
    """The ways to roll each total of fair dice, from the derivative of ((1 - x^sides) / (1 - x))^count."""
    size = count * (sides - 1) + 1
    ways = [0] * sides + [1]
    for k in range((size - 1) // 2):
        recent = (k + count) * ways[-1] + (k + 1 - sides - count * sides) * ways[k + 1]
        ways.append((recent + (size - 1 + sides - k) * ways[k]) // (k + 1))
    half = ways[sides:]
    return half + half[: size // 2][::-1]


def _power(weights: list[int], count: int) -> list[int]:
    """A polynomial's power by J. C. P. Miller's recurrence, in which each coefficient follows from a few."""
    first, rest = weights[0], weights[1:]
    scaled = [(count + 1) * place * weight for place, weight in enumerate(rest, 1)]
    ways = [first**count]
    for k in range(1, count * len(rest) + 1):
        recent = ways[: -len(weights) : -1]
        ways.append((sum(map(mul, scaled, recent)) - k * sum(map(mul, rest, recent))) // (k * first))
    return ways


def repeated(allowance: Allowance, die: Distribution, count: int) -> Distribution:
    """The sum of `count` independent values."""
    if count <= 1:
        return die if count else certain(0)
    allowance.spend(3 + len(die.weights) // 4)
    if not die.cut and die.weights and (grid := lattice(die.weights)):
        step, (values,) = grid
        flat = _is_flat(die, values) and die.weights[values[0]] == 1
        each = product_cost(die.bits * count, die.bits + 30) * (2 if flat else 2 * len(values) + 2)
        work = (count * (len(values) - 1) + 1) * (each + (200 if flat else 900)) // 1000
        work += product_cost(die.bits * count, die.bits * count) // 1000
        if work <= _WORTH_CUTTING and (flat or len(values) <= 6 * count):
            allowance.spend(work)
            ways = _flat_power(len(values), count) if flat else _power(_listed(die, values), count)
            return from_list(count * values[0], step, ways, die.out_of**count, False)
    half = repeated(allowance, die, count // 2)
    total = added(allowance, half, half)
    return added(allowance, total, die) if count % 2 else total


def _geometric(allowance: Allowance, going: Distribution, stopping: Distribution) -> Distribution:
    """`chained` where only one face explodes: each further explosion adds that face and is rarer."""
    ((face, weight),) = going.weights.items()
    each = 1 if is_whole([face, *stopping.weights]) else 12
    weights: dict[Value, int] = {}
    gained: Value = 0
    chance = _SCALE
    while chance > _SCALE >> CUT_BITS:
        allowance.spend(1 + len(stopping.weights) * (each + stopping.bits // 200) // 3)
        for value, ways in stopping.weights.items():
            if share := chance * ways // stopping.out_of:
                total = _plus(gained, value)
                weights[total] = weights.get(total, 0) + share
        gained, chance = gained + face, chance * weight // going.out_of
    return Distribution(weights, _SCALE, True)


def chained(allowance: Allowance, going: Distribution, stopping: Distribution) -> Distribution:
    """The sum of an exploding chain: any number of faces from `going`, then one from `stopping`."""
    if len(going.weights) == 1 and 2 * going.mass <= going.out_of:
        return _geometric(allowance, going, stopping)
    total = stopping
    # Each pass doubles the longest run, until a run that long is negligible.
    while going.weights:
        total = joined(allowance, total, _convolved(allowance, total, going))
        going = trimmed(allowance, _convolved(allowance, going, going))
        total = Distribution(total.weights, total.out_of, True)
    return total
