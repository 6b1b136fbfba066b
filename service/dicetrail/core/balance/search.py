"""The search behind `balance`. Groups of foes get more simulated fights the nearer they are to the aim."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import permutations
from math import inf, sqrt

from msgspec import Struct

from dicetrail.core.combat.fighters import Fate
from dicetrail.core.errors import Refusal
from dicetrail.core.work import WORK_LIMIT, Budget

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
_FIRST_FIGHTS, _CAPPED_FIGHTS, _LEAST_FIGHTS, _MOST_FIGHTS = 8, 40, 200, 3000
# The share of its work that the first, broad search leaves for the neighbourhood of the nearest group.
_KEPT_BACK = 5 / 12
# The share that a search with little work leaves for the group that it will report.
_KEPT_TO_MAKE_SURE = 1 / 3
_DELAYS = (9, 6, 4, 3, 2, 1)


class FoeGroup(Struct, frozen=True):
    """How many foes of each kind. One of the kind at the place `late` arrives `delay` rounds late."""

    counts: tuple[int, ...]
    late: int | None = None
    delay: int = 0


class Aim(Struct, frozen=True):
    """The party's wanted chance of winning, and the highest chance of a death that it will take."""

    wins: float
    deaths: float = 1


class Score:
    """The fights against one group so far."""

    def __init__(self, aim: Aim) -> None:
        self.aim = aim
        self.fights = self.wins = self.deaths = self.work = 0
        # By hero's name and fate.
        self.fates = Counter[tuple[str, Fate]]()

    @property
    def miss(self) -> float:
        """Above 0 if the group is too easy."""
        return self.wins / self.fights - self.aim.wins

    def error(self, check: float = inf) -> float:
        """The standard error of the win rate, or of its difference from that of `check` more fights."""
        rate = (self.wins + 2) / (self.fights + 4)
        return sqrt(rate * (1 - rate) * (1 / self.fights + 1 / check))

    def close(self, confidence: float = _LIKELY) -> bool:
        return abs(self.miss) + confidence * self.error(_CHECK) <= CLOSE

    @property
    def death_rate(self) -> float:
        return self.deaths / self.fights

    def over_cap(self, confidence: float) -> bool:
        """Whether deaths are above the cap by this many standard errors. Below 0, whether they may be."""
        rate = self.death_rate
        least = rate - confidence * sqrt(rate * (1 - rate) / self.fights)
        return self.aim.deaths < min(least, 1)

    @property
    def too_deadly(self) -> bool:
        return self.over_cap(-_PROBABLY)

    @property
    def too_easy(self) -> bool:
        return self.miss > 0 and not self.too_deadly

    @property
    def found(self) -> bool:
        return self.fights >= _LEAST_FIGHTS and self.close(_CERTAIN) and not self.over_cap(-_SURE)

    @property
    def far(self) -> bool:
        return abs(self.miss) - _SURE * self.error() > CLOSE or self.over_cap(_SURE)

    @property
    def distance(self) -> float:
        """The distance from the aim, plus half a standard error unless the group is clearly far off."""
        return abs(self.miss) + (0 if self.far else self.error() / 2)

    @property
    def promising(self) -> bool:
        """Whether more fights may show it to be close, or that it is easy enough only by luck."""
        if self.over_cap(_PROBABLY) or self.fights >= _MOST_FIGHTS:
            return False
        # A few fights say little of a rare death.
        if self.aim.deaths < 1 and self.miss > 0 and self.fights < _CAPPED_FIGHTS * (1 + 4 * self.too_deadly):
            return True
        return abs(self.miss) - _PROBABLY * self.error() <= _PROMISING


class _Stop(Exception):
    """The search has found a close group, or has used its share of the work."""


class Search:
    """`fixed` has each kind's count, or None where that is to be found. `play` adds fights to a score.

    It may use one of `shares` equal parts of the work that is left.
    """

    def __init__(
        self,
        aim: Aim,
        fixed: Sequence[int | None],
        most: int,
        play: Callable[[FoeGroup, int, Score], None],
        budget: Budget,
        shares: int = 1,
    ) -> None:
        self.aim, self.most, self.play, self.budget = aim, most, play, budget
        self.least = tuple(count or 0 for count in fixed)
        self.free = [place for place, count in enumerate(fixed) if count is None]
        self.scores: dict[FoeGroup, Score] = {}
        share = budget.left // shares
        self._share, self._others = share, budget.left - share
        # With little work, it pays to try fewer groups.
        self._broad = share > WORK_LIMIT // 2
        self._kept_back = 0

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
        return score.too_easy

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
        each_kind = len(self.free) > 1 and (self._broad or mixed == self.least)
        for start in dict.fromkeys((mixed, self.least)) if each_kind else ():
            for kind in self.free:
                hardest_too_easy(start, [kind])
        for counts, kind in just_over if stragglers else ():
            self._try_late(counts, kind)

    def _look_around(self, group: FoeGroup, score: Score, stragglers: bool) -> None:
        """Try the groups that differ from this one by a late foe, or by one foe more, fewer or exchanged."""
        counts = group.counts
        for kind in range(len(counts)) if stragglers else ():
            over = self._changed(counts, None, kind) if score.too_easy and group.late is None else counts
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

    def nearest(self, *, sure: bool = True) -> tuple[FoeGroup, Score]:
        """With `sure`, a group that has had few fights counts as further off."""

        def rank(entry: tuple[FoeGroup, Score]) -> tuple[float, bool, float, float, float]:
            group, score = entry
            excess = score.death_rate if score.too_deadly else 0
            distance = abs(score.miss) + score.error() if sure and not score.far else score.distance
            # Of groups that the party always beats, the deadliest under a cap, and then the largest. Of
            # those that it never beats, the smallest.
            danger = score.death_rate if self.aim.deaths < 1 else 0
            return excess, not score.close(), distance, -danger, -score.miss * sum(group.counts)

        return min(self.scores.items(), key=rank)

    def _refine(self, stragglers: bool) -> None:
        """Make sure of the nearest group, or else find a nearer, until none is left in doubt."""
        looked_around: set[FoeGroup] = set()
        while True:
            group, score = self.nearest(sure=False)
            if score.promising or score.fights < _LEAST_FIGHTS:
                self._fight(group)
                continue
            within = _NEAR if self.aim.deaths == 1 else max(_NEAR, score.distance + CLOSE)
            near = [f for f, each in self.scores.items() if each.distance < within and f not in looked_around]
            near = [f for f in near if not self.scores[f].over_cap(_SURE)]
            if near:
                looked_around.add(start := min(near, key=lambda group: self.scores[group].distance))
                self._look_around(start, self.scores[start], stragglers)
                continue
            # A few fights can mislead, so steps that were taken on them are retraced.
            self._explore(stragglers)
            unsure = [f for f, each in self.scores.items() if not each.far and each.fights < _MOST_FIGHTS]
            if unsure:
                self._fight(min(unsure, key=lambda group: self.scores[group].distance))
            elif self.nearest(sure=False)[0] == group:
                return

    def _make_sure(self) -> None:
        """Give more fights to the nearest group, if it has had few."""
        while (nearest := self.nearest())[1].fights < _LEAST_FIGHTS:
            self._fight(nearest[0])

    def run(self, stragglers: bool) -> None:
        last = 0 if self._broad else _KEPT_TO_MAKE_SURE
        explore, refine = partial(self._explore, stragglers), partial(self._refine, stragglers)
        for step, kept in ((explore, _KEPT_BACK), (refine, last), (self._make_sure, 0)):
            self._kept_back = self._others + int(self._share * kept)
            with suppress(_Stop):
                step()
            if self.nearest()[1].found:
                return
