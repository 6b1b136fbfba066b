"""The search behind `balance`. Groups of foes get more simulated fights the nearer they are to the aim."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import permutations
from math import inf, sqrt

from msgspec import Struct

from dicetrail.core.combat.fighters import Fate
from dicetrail.core.errors import Refusal
from dicetrail.core.work import Budget

# A group is close if a simulation of `_CHECK` fights is likely to land within this much of the aim.
CLOSE = 0.07
_CHECK = 5000
# A group that is probably further off than this is dropped: showing it close would take too many fights.
_PROMISING = 0.04
# The neighbours of a group that is within this distance are tried too.
_NEAR = 0.2
# Levels of confidence, in standard errors. Stopping as soon as a group looks close is biased in its favour,
# so an early stop needs the highest.
_CERTAIN, _SURE, _LIKELY, _PROBABLY = 3.3, 2.5, 2.0, 1.3
_FIRST_FIGHTS, _LEAST_FIGHTS, _MOST_FIGHTS = 8, 200, 3000
# The work that the first, broad search leaves for the neighbourhood of the nearest group.
_KEPT_BACK = 500_000
_DELAYS = (9, 6, 4, 3, 2, 1)


class FoeGroup(Struct, frozen=True):
    """How many foes of each kind. One of the kind at the place `late` arrives `delay` rounds late."""

    counts: tuple[int, ...]
    late: int | None = None
    delay: int = 0


class Score:
    """The fights against one group so far."""

    def __init__(self, aim: float) -> None:
        self.aim = aim
        self.fights = self.wins = self.work = 0
        # By hero's name and fate.
        self.fates = Counter[tuple[str, Fate]]()

    @property
    def miss(self) -> float:
        """Above 0 if the group is too easy."""
        return self.wins / self.fights - self.aim

    def error(self, check: float = inf) -> float:
        """The standard error of the win rate, or of its difference from that of `check` more fights."""
        rate = (self.wins + 2) / (self.fights + 4)
        return sqrt(rate * (1 - rate) * (1 / self.fights + 1 / check))

    def close(self, confidence: float = _LIKELY) -> bool:
        return abs(self.miss) + confidence * self.error(_CHECK) <= CLOSE

    @property
    def found(self) -> bool:
        return self.fights >= _LEAST_FIGHTS and self.close(_CERTAIN)

    @property
    def far(self) -> bool:
        return abs(self.miss) - _SURE * self.error() > CLOSE

    @property
    def distance(self) -> float:
        """The distance from the aim, plus half a standard error unless the group is clearly far off."""
        return abs(self.miss) + (0 if self.far else self.error() / 2)

    @property
    def promising(self) -> bool:
        return abs(self.miss) - _PROBABLY * self.error() <= _PROMISING and self.fights < _MOST_FIGHTS


class _Stop(Exception):
    """The search has found a close group, or has used its share of the work."""


class Search:
    """`fixed` has each kind's count, or None where that is to be found. `play` adds fights to a score."""

    def __init__(
        self,
        aim: float,
        fixed: Sequence[int | None],
        most: int,
        play: Callable[[FoeGroup, int, Score], None],
        budget: Budget,
    ) -> None:
        self.aim, self.most, self.play, self.budget = aim, most, play, budget
        self.least = tuple(count or 0 for count in fixed)
        self.free = [place for place, count in enumerate(fixed) if count is None]
        self.scores: dict[FoeGroup, Score] = {}
        self._kept_back = _KEPT_BACK

    def _fight(self, group: FoeGroup) -> Score:
        """Simulate half as many fights again as the group has had, or as many as the work allows."""
        score, before = self.scores.get(group) or Score(self.aim), self.budget.left
        fights = max(score.fights // 2, _FIRST_FIGHTS)
        if score.fights:
            fights = min(fights, (before - self._kept_back) * score.fights // score.work)
        if self.scores and (before <= self._kept_back or fights <= 0):
            raise _Stop
        try:
            self.play(group, fights, score)
        except Refusal as refusal:
            if refusal.code == "work_limit" and self.scores:
                raise _Stop from None
            raise
        score.work += before - self.budget.left
        self.scores[group] = score
        if score.found:
            raise _Stop
        return score

    def _too_easy(self, group: FoeGroup) -> bool:
        score = self.scores.get(group) or self._fight(group)
        while score.promising:
            self._fight(group)
        return score.miss > 0

    def _first_too_hard(self, ladder: Sequence[FoeGroup], stride: int = 1) -> int:
        """The index of the first group that is too hard, in a list that runs from easy to hard."""
        low, high = 0, len(ladder)
        # Large groups are costly to simulate, so this takes doubling steps from the easy end before it
        # bisects.
        while low < high:
            place = min(low + stride - 1, (low + high) // 2)
            if self._too_easy(ladder[place]):
                low, stride = place + 1, stride * 2
            else:
                high = place
        return low

    def _ladder(self, start: tuple[int, ...], adding: Sequence[int]) -> list[FoeGroup]:
        """Groups that grow from `start` by one foe at a time, of each of these kinds in turn."""
        counts, groups = list(start), [FoeGroup(start)] if any(start) else []
        for step in range(self.most - sum(start) if adding else 0):
            counts[adding[step % len(adding)]] += 1
            groups.append(FoeGroup(tuple(counts)))
        return groups

    def _explore(self, stragglers: bool) -> None:
        """An even mix first, then more of one kind, then one kind alone, and last a foe who comes late."""
        # Groups that are too hard, each with a kind of which one fewer is too easy.
        just_over: dict[tuple[tuple[int, ...], int], None] = {}

        def hardest_too_easy(start: tuple[int, ...], adding: Sequence[int]) -> tuple[int, ...]:
            ladder = self._ladder(start, adding)
            if (hard := self._first_too_hard(ladder)) == 0:
                return start
            easy = ladder[hard - 1].counts
            if hard < len(ladder):
                over = ladder[hard].counts
                just_over[over, next(kind for kind in adding if over[kind] > easy[kind])] = None
            return easy

        mixed = hardest_too_easy(self.least, self.free)
        for start in dict.fromkeys((mixed, self.least)) if len(self.free) > 1 else ():
            for kind in self.free:
                hardest_too_easy(start, [kind])
        for counts, kind in just_over if stragglers else ():
            self._try_late(counts, kind)

    def _look_around(self, group: FoeGroup, score: Score, stragglers: bool) -> None:
        """Try the groups that differ from this one by a late foe, or by one foe more, fewer or exchanged."""
        counts = group.counts
        for kind in range(len(counts)) if stragglers else ():
            over = self._changed(counts, None, kind) if score.miss > 0 and group.late is None else counts
            if over and over[kind] and sum(over) > 1:
                self._try_late(over, kind)
        for fewer, more in permutations([None, *self.free], 2):
            if changed := self._changed(counts, fewer, more):
                self._too_easy(FoeGroup(changed))

    def _changed(
        self, counts: tuple[int, ...], fewer: int | None, more: int | None
    ) -> tuple[int, ...] | None:
        """The counts with one fewer of one kind and one more of another; None if that is not allowed."""
        changed = tuple(count - (kind == fewer) + (kind == more) for kind, count in enumerate(counts))
        allowed = more in (None, *self.free) and min(changed) >= 0 and 0 < sum(changed) <= self.most
        return changed if allowed else None

    def _try_late(self, counts: tuple[int, ...], kind: int) -> None:
        self._first_too_hard([FoeGroup(counts, kind, delay) for delay in _DELAYS], len(_DELAYS))

    def nearest(self) -> tuple[FoeGroup, Score]:
        def rank(entry: tuple[FoeGroup, Score]) -> tuple[bool, float, float]:
            group, score = entry
            # Of groups that the party always beats, the largest; of those that it never beats, the smallest.
            return not score.close(), score.distance, -score.miss * sum(group.counts)

        return min(self.scores.items(), key=rank)

    def _refine(self, stragglers: bool) -> None:
        """Make sure of the nearest group, or else find a nearer, until none is left in doubt."""
        looked_around: set[FoeGroup] = set()
        while True:
            group, score = self.nearest()
            if score.promising or score.fights < _LEAST_FIGHTS:
                self._fight(group)
                continue
            near = [f for f, each in self.scores.items() if each.distance < _NEAR and f not in looked_around]
            if near:
                looked_around.add(start := min(near, key=lambda group: self.scores[group].distance))
                self._look_around(start, self.scores[start], stragglers)
                continue
            # A few fights can mislead, so steps that were taken on them are retraced.
            self._explore(stragglers)
            unsure = [f for f, each in self.scores.items() if not each.far and each.fights < _MOST_FIGHTS]
            if unsure:
                self._fight(min(unsure, key=lambda group: self.scores[group].distance))
            elif self.nearest()[0] == group:
                return

    def run(self, stragglers: bool) -> None:
        with suppress(_Stop):
            self._explore(stragglers)
        self._kept_back = 0
        if not self.nearest()[1].found:
            with suppress(_Stop):
                self._refine(stragglers)
