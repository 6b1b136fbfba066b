"""Modifiers under which dice depend on one another: ranks, and caps on how many reroll or explode.

A dice set is a number of independent dice, each with its own distribution. A step turns one set into several,
each with a chance. Most steps need only know how many dice matched, so the sets stay few.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import combinations_with_replacement, product
from math import comb, factorial, gcd, prod

from dicetrail.systems.dice.expression.arithmetic import Value
from dicetrail.systems.dice.expression.modifiers import (
    Clamp,
    Compound,
    Explode,
    Keep,
    Reroll,
    Selection,
    Step,
    Unique,
)
from dicetrail.systems.dice.odds.allowance import Allowance, OutOfReach, product_cost
from dicetrail.systems.dice.odds.distribution import (
    CUT_BITS,
    Distribution,
    added,
    certain,
    mapped,
    mixed,
    repeated,
)
from dicetrail.systems.dice.odds.independent import changed, is_independent, lowered, new_die, parted
from dicetrail.systems.dice.odds.ranks import Score, ranked_sum

# Pairs of a kind of die, by its place in `DiceSets.kinds`, and how many there are; in order.
DiceSet = tuple[tuple[int, int], ...]
Chances = dict[DiceSet, Fraction]
Branches = Iterator[tuple[Fraction, DiceSet]]

_NEGLIGIBLE = Fraction(1, 1 << CUT_BITS)
_ONE = Fraction(1)


def _size(dice_set: DiceSet) -> int:
    return sum(count for _, count in dice_set)


class DiceSets:
    """Follows the dice of one term, group or pool through its steps."""

    def __init__(self, allowance: Allowance) -> None:
        self.allowance = allowance
        self.kinds: list[Distribution] = []
        self.cut = False
        self._places: dict[tuple[object, ...], int] = {}

    def kind(self, die: Distribution) -> int:
        """Equal dice get the same number, so that equal sets merge."""
        self.allowance.spend(2 + len(die.weights) * (2 + die.bits // 50) // 4)
        self.cut |= die.cut
        common = gcd(die.out_of, *die.weights.values())
        die = Distribution({v: w // common for v, w in die.weights.items()}, die.out_of // common, die.cut)
        place = self._places.setdefault((die.out_of, *sorted(die.weights.items())), len(self.kinds))
        if place == len(self.kinds):
            self.kinds.append(die)
        return place

    def _given(self, part: Distribution) -> int:
        return self.kind(Distribution(part.weights, part.mass or 1, part.cut))

    def gathered(self, branches: Iterable[tuple[Fraction, Iterable[tuple[int, int]]]]) -> Chances:
        chances: Chances = {}
        for chance, dice in branches:
            counts: dict[int, int] = {}
            for kind, count in dice:
                if count:
                    counts[kind] = counts.get(kind, 0) + count
            bits = chance.denominator.bit_length()
            self.allowance.spend(6 + len(counts) + product_cost(bits, bits) // 150)
            dice_set = tuple(sorted(counts.items()))
            chances[dice_set] = chances[dice_set] + chance if dice_set in chances else chance
        return chances

    def after(self, chances: Chances, steps: Sequence[Step], fresh: Distribution) -> Chances:
        for place, step in enumerate(steps):
            shuffled = all(isinstance(earlier, Clamp) for earlier in steps[:place])
            chances = self.gathered(
                (chance * share, branch)
                for dice_set, chance in chances.items()
                for share, branch in self._branches(dice_set, step, fresh, shuffled, chance)
            )
        return chances

    def _branches(
        self, dice_set: DiceSet, step: Step, fresh: Distribution, shuffled: bool, chance: Fraction
    ) -> Branches:
        if isinstance(step, Clamp | Compound) or (isinstance(step, Reroll) and is_independent(step)):
            yield (
                _ONE,
                tuple(
                    (self.kind(changed(self.allowance, self.kinds[k], step, fresh)), n) for k, n in dice_set
                ),
            )
        elif isinstance(step, Unique):
            yield from self._unique(_size(dice_set), step, fresh)
        elif step.selection.ranks:
            yield from self._by_rank(dice_set, step, fresh)
        elif isinstance(step, Keep):
            for share, hits, misses in self._splits(dice_set, step.selection):
                yield share, misses if step.drops else hits
        elif isinstance(step, Explode) and step.repeats and step.cap is None:
            yield from self._exploded(dice_set, step, new_die(self.allowance, step, fresh), chance)
        else:
            yield from self._in_rounds(dice_set, step, fresh, shuffled)

    def _unique(self, count: int, step: Unique, fresh: Distribution) -> Branches:
        """Adds one die at a time to each sorted list of faces. No step comes before this one."""
        faces = fresh.weights
        chances: dict[tuple[Value, ...], Fraction] = {(): _ONE}
        for placed in range(count):
            cost = len(faces) * (4 + placed // 4)
            self.allowance.require(len(chances) * cost * (count - placed))
            following: dict[tuple[Value, ...], Fraction] = {}
            for shown, chance in chances.items():
                self.allowance.spend(cost)
                taken = set(filter(step.selection.matches, shown))
                again = sum(faces[face] for face in taken)
                each = chance / (fresh.out_of - again if step.repeats else fresh.out_of**2)
                for face, weight in faces.items():
                    # The ways to land on this face at once, and for one reroll, the ways to land on it then.
                    free = face not in taken
                    if ways := weight * (free if step.repeats else free * fresh.out_of + again):
                        key = tuple(sorted((*shown, face)))
                        following[key] = following.get(key, 0) + each * ways
            chances = following
        fixed = {face: self.kind(certain(face)) for face in faces}
        for shown, chance in chances.items():
            yield chance, tuple((fixed[face], 1) for face in shown)

    def _splits(self, dice_set: DiceSet, selection: Selection) -> Iterator[tuple[Fraction, DiceSet, DiceSet]]:
        """For each number of dice of each kind that can match: its chance, those dice, and the rest."""
        choices = []
        for kind, count in dice_set:
            die = self.kinds[kind]
            hits, misses = parted(self.allowance, die, selection)
            hit, miss, hit_mass, miss_mass = self._given(hits), self._given(misses), hits.mass, misses.mass
            numbers = range(0 if miss_mass else count, (count if hit_mass else 0) + 1)
            self.allowance.spend(len(numbers) * (2 + product_cost(die.bits * count, die.bits * count) // 100))
            ways = [comb(count, n) * hit_mass**n * miss_mass ** (count - n) for n in numbers]
            choices.append([(w, (hit, n), (miss, count - n)) for w, n in zip(ways, numbers, strict=True)])
        self.allowance.spend(prod(map(len, choices)) * (4 + len(dice_set)))
        out_of = prod(self.kinds[kind].out_of ** count for kind, count in dice_set)
        for choice in product(*choices):
            share = Fraction(prod(ways for ways, _, _ in choice), out_of)
            yield share, tuple(hit for _, hit, _ in choice if hit[1]), tuple(miss for _, _, miss in choice)

    def _exploded(self, dice_set: DiceSet, step: Explode, fresh: Distribution, chance: Fraction) -> Branches:
        """Each explosion ends in one die that stops. How many explode on the way is negative binomial."""
        going, stopping = parted(self.allowance, fresh, step.selection)
        goes, stops = (self._given(lowered(self.allowance, part, step.penalty)) for part in (going, stopping))
        again = Fraction(going.mass, fresh.out_of)
        splits: Iterable[tuple[Fraction, DiceSet, int]]
        if not step.penalty and all(self.kinds[kind] == fresh for kind, _ in dice_set):
            splits = [(_ONE, (), _size(dice_set))]
        else:
            splits = (
                (s, hits + rest, _size(hits)) for s, hits, rest in self._splits(dice_set, step.selection)
            )
        for share, dice, lines in splits:
            self.allowance.require(int(20 * lines * again / (1 - again)))
            share *= (1 - again) ** lines
            extra = 0
            # Past the mean the shares only fall.
            while share and (extra * (1 - again) <= lines * again or share * chance > _NEGLIGIBLE):
                yield share, (*dice, (stops, lines), (goes, extra))
                share *= again * Fraction(lines + extra, extra + 1)
                extra += 1
            self.cut |= share > 0

    def _in_rounds(
        self, dice_set: DiceSet, step: Reroll | Explode, fresh: Distribution, shuffled: bool
    ) -> Branches:
        """Reroll or explode once, or up to a cap. If `shuffled`, the dice are in random order."""
        new = self.kind(fresh)
        pending: dict[tuple[DiceSet, int | None], Chances] = {(dice_set, step.cap): {(): _ONE}}
        while pending:
            rolling, left = key = next(iter(pending))
            earlier = pending.pop(key)
            for share, hits, stay in self._splits(rolling, step.selection):
                matched = _size(hits)
                count = matched if left is None else min(matched, left)
                if isinstance(step, Explode) or not count:
                    stay += hits
                elif count < matched:
                    kind = hits[0][0]
                    if len(hits) > 1 or not (
                        shuffled or rolling is not dice_set or len(self.kinds[kind].weights) == 1
                    ):
                        raise OutOfReach
                    stay += ((kind, matched - count),)
                branches = [(chance * share, done + stay) for done, chance in earlier.items()]
                if step.repeats and left and 0 < count < left:
                    key = ((new, count),), left - count
                    branches += [(chance, done) for done, chance in pending.get(key, {}).items()]
                    pending[key] = self.gathered(branches)
                else:
                    yield from ((chance, (*done, (new, count))) for chance, done in branches)

    def _outcomes(self, dice_set: DiceSet) -> Iterator[tuple[Fraction, list[Value]]]:
        """Every way for the dice to fall, order aside."""
        size, bits = _size(dice_set), sum(self.kinds[kind].bits * count for kind, count in dice_set)
        cost = 8 + size + product_cost(bits, bits) // 100
        for kind, count in dice_set:
            sides = len(self.kinds[kind].weights)
            self.allowance.require(cost * (1 << min(sides - 1, count, 40)))
            cost *= comb(sides + count - 1, count)
        self.allowance.spend(cost)
        choices = []
        for kind, count in dice_set:
            weights, options = self.kinds[kind].weights, []
            for values in combinations_with_replacement(weights, count):
                orders = factorial(count) // prod(map(factorial, Counter(values).values()))
                options.append((orders * prod(map(weights.__getitem__, values)), values))
            choices.append(options)
        out_of = prod(self.kinds[kind].out_of ** count for kind, count in dice_set)
        for choice in product(*choices):
            yield (
                Fraction(prod(ways for ways, _ in choice), out_of),
                [v for _, values in choice for v in values],
            )

    def _by_rank(self, dice_set: DiceSet, step: Keep | Reroll | Explode, fresh: Distribution) -> Branches:
        if isinstance(step, Explode) and step.repeats:
            raise OutOfReach
        new, fixed = self.kind(fresh), dict[Value, int]()
        for share, values in self._outcomes(dice_set):
            self.allowance.spend(len(step.selection) * (1 + len(values) // 4))
            places, count = list(range(len(values))), 0
            if isinstance(step, Keep):
                places, _ = step.split(values, places)
            else:
                picked = step.selection.pick(values, places)[: step.cap]
                count = len(picked)
                if isinstance(step, Reroll):
                    places = sorted(set(places).difference(picked))
            for value in values:
                if value not in fixed:
                    fixed[value] = self.kind(certain(value))
            yield share, (*[(fixed[values[place]], 1) for place in places], (new, count))

    def total(
        self, chances: Chances, steps: Sequence[Step], fresh: Distribution, score: Score
    ) -> Distribution:
        """The sum of the scores after the steps. Final keeps by rank are left to `ranked_sum`."""
        rest, keeps = list(steps), list[Keep]()
        while rest and isinstance(last := rest[-1], Clamp | Keep) and is_independent(last):
            score = _scored_after(last, score)
            rest.pop()
        while rest and isinstance(last := rest[-1], Keep) and last.rank:
            keeps.insert(0, last)
            rest.pop()
        chances = self.after(chances, rest, fresh)
        values = dict.fromkeys(value for die in self.kinds for value in die.weights)
        self.allowance.spend(
            len(values) * sum(1 + len(s.selection) if isinstance(s, Keep) else 1 for s in steps)
        )
        scores = {value: score(value) for value in values}
        totals = [
            (chance, self.kept(dice_set, keeps, scores.__getitem__)) for dice_set, chance in chances.items()
        ]
        return totals[0][1] if len(totals) == 1 and not self.cut else mixed(self.allowance, totals, self.cut)

    def kept(self, dice_set: DiceSet, keeps: Sequence[Keep], score: Score) -> Distribution:
        allowance, size = self.allowance, _size(dice_set)
        allowance.spend(3 + len(keeps) * (1 + size // 8))
        ranks = list(range(size))
        for keep in keeps:
            ranks, _ = keep.split(range(size), ranks)
        dice = [(self.kinds[kind], count) for kind, count in dice_set]
        if len(ranks) == size:
            total = certain(0)
            for die, count in dice:
                total = added(allowance, total, repeated(allowance, mapped(allowance, die, score), count))
            return total
        window = range(ranks[0], ranks[-1] + 1) if ranks else range(0)
        return ranked_sum(allowance, dice, window, score) or mixed(
            allowance,
            [
                (share, certain(sum(map(score, sorted(values)[window.start : window.stop]))))
                for share, values in self._outcomes(dice_set)
            ],
        )


def _scored_after(step: Clamp | Keep, score: Score) -> Score:
    if isinstance(step, Clamp):
        return lambda value: score(step.of(value))
    return lambda value: 0 if step.selection.matches(value) == step.drops else score(value)
