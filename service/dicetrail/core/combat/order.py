"""The order of turns, and how far through it a round is."""

from collections.abc import Callable, Iterable, Sequence
from itertools import zip_longest
from operator import attrgetter
from typing import Generic

from dicetrail.core.combat.fighters import F


def by_priority(fighters: Iterable[F]) -> list[F]:
    """The sort is stable, so equals keep their order."""
    return sorted(fighters, key=attrgetter("priority"), reverse=True)


def alternating(fighters: Sequence[F]) -> list[F]:
    """One from each side in turn. A larger side's remainder goes last."""
    sides: dict[str, list[F]] = {}
    for fighter in fighters:
        sides.setdefault(fighter.side, []).append(fighter)
    return [fighter for row in zip_longest(*sides.values()) for fighter in row if fighter]


def rolled(fighters: Sequence[F], roll: Callable[[F], int]) -> list[F]:
    """Highest die first. Those who tie roll again, so that every order is as likely as any other."""
    order: list[F] = []
    groups = [list(fighters)]
    while groups:
        group = groups.pop()
        if len(group) == 1:
            order += group
        else:
            by_face: dict[int, list[F]] = {}
            for fighter in group:
                by_face.setdefault(roll(fighter), []).append(fighter)
            groups += [by_face[face] for face in sorted(by_face)]
    return order


class Turns(Generic[F]):
    """Who goes when. Whatever happens to the order in mid-round, each has one turn in that round."""

    __slots__ = ("begun", "current", "is_set", "order", "this_round")

    def __init__(self, order: list[F]) -> None:
        self.order = self.this_round = order
        # Whether the order is other than the default, and so must be written into the encounter.
        self.is_set = False
        # How many of `this_round` have had their turn or are having it.
        self.begun = 0
        self.current: F | None = None

    def resume(self, current: F | None, acted: Iterable[F] | None) -> None:
        """Resume a round. If `acted` is not given, those ahead of `current` count as having acted."""
        if acted is None:
            acted = self.order[: self.order.index(current)] if current else ()
        done = set(acted) - {current}
        self.this_round = sorted(self.order, key=lambda f: 0 if f in done else 1 if f is current else 2)
        self.current, self.begun = current, len(done) + (current is not None)

    def reorder(self, first: Iterable[F]) -> None:
        """Put these first, and the rest after them as they were."""
        self.order, self.is_set = by_priority(dict.fromkeys((*first, *self.order))), True
        self.resume(self.current, self.acted())

    def acted(self) -> list[F]:
        done = set(self.this_round[: self.begun]) - {self.current}
        return [fighter for fighter in self.order if fighter in done]

    def follows_the_order(self) -> bool:
        """Whether `order` and `current` are enough to tell who has acted."""
        if self.current is None:
            return not self.begun
        return self.this_round[self.begun - 1 :] == self.order[self.begun - 1 :]

    def round_is_over(self) -> bool:
        return self.current is None and self.begun == len(self.order)

    def text(self) -> str:
        return f"Turn order: {', '.join([fighter.name for fighter in self.order])}."
