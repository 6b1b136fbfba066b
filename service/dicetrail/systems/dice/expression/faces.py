"""The kinds of die."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct


class Faces(Struct, frozen=True):
    """A kind of die. `marked` has the value on each side, unless the sides are simply numbered from 1."""

    name: str
    # Each value once, from the lowest.
    values: Sequence[int]
    sides: int
    marked: tuple[int, ...] = ()

    @classmethod
    def numbered(cls, sides: int) -> Self:
        return cls(str(sides), range(1, sides + 1), sides)

    @classmethod
    def listed(cls, marked: Sequence[int]) -> Self:
        return cls(f"[{','.join(map(str, marked))}]", tuple(sorted(set(marked))), len(marked), tuple(marked))


FATE = Faces("F", range(-1, 2), 3, (-1, 0, 1))
# One side of six shows minus, and one plus.
SPARSE_FATE = Faces("F.1", range(-1, 2), 6, (-1, 0, 0, 0, 0, 1))
COIN = Faces("c", range(2), 2, (0, 1))
PERCENT = Faces("%", range(1, 101), 100)
# The tenth face is 00, as a physical d10 is entered.
TENS = Faces("%", range(0, 100, 10), 10, (*range(10, 100, 10), 0))
