"""One of the townsfolk, before a game writes the sheet."""

from typing import Literal

from msgspec import Struct

from dicetrail.core.townsfolk.persona import Tie
from dicetrail.core.townsfolk.tables import Trade

Stage = Literal["child", "youth", "adult", "elder"]

YOUTH, ADULT, ELDER = 13, 18, 65
# How many years a people takes to age as much as a human does in one.
PACE = {"human": 1, "dwarf": 3, "elf": 4}


class Person(Struct, eq=False):
    """Who someone is. The fields with defaults are filled in as the town takes shape."""

    name: str
    people: str
    sex: str | None
    # The equivalent age for a human. `age` is in true years.
    years: int
    age: int
    stage: Stage
    trade: Trade
    occupation: str
    # Whether it follows the trade in full, and so is neither learning it nor retired.
    working: bool
    hair: str
    household: str
    ties: list[Tie]
    # None for someone who is courting, or whom nobody expects to marry.
    status: Literal["married", "single"] | None
    parent: bool = False
    # The names of those outside the household to whom it is tied.
    knows: tuple[str, ...] = ()
    # Its half of a story is one of these.
    secret: str | None = None
    wants: str | None = None

    @property
    def section(self) -> str:
        """The section of the tables that is for its time of life."""
        return "adult" if self.years >= ADULT else self.stage


def tie(one: Person, is_a: str, other: Person, other_is_a: str, about: str | None = None) -> None:
    """Write a tie on both sides."""
    one.ties.append(Tie(other.name, other_is_a, about))
    other.ties.append(Tie(one.name, is_a, about))
