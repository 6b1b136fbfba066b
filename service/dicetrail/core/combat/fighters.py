"""Combatants while a call runs, and the checks on their names, sides and targets."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from operator import attrgetter
from sys import intern
from typing import Any, Literal, TypeVar
from weakref import proxy

from dicetrail.core.catalogue import Catalogue, name_key
from dicetrail.core.combat.model import Targeting
from dicetrail.core.errors import Refusal, quoted

Fate = Literal["standing", "fled", "down", "dead"]


def _watched(name: str) -> property:
    """An attribute that tells the fighter's battle whenever it is set."""
    stored = intern(f"_{name}")

    def set_value(fighter: "Fighter", value: object) -> None:
        setattr(fighter, stored, value)
        if fighter.battle is not None:
            fighter.battle.update(fighter)

    return property(attrgetter(stored), set_value)


class Fighter(ABC):
    """A combatant while a call runs. A subclass lists as `watched` the attributes that can decide a fight."""

    # The game's Combatant that it was built from.
    entry: Any
    last_logged: tuple[str, list[str]]

    def __init__(self, name: str, side: str, arrives: int = 1) -> None:
        self.name, self.side, self.arrives = name, side, arrives
        # Those with a higher priority take their turns first.
        self.priority = 0
        # The last answer of `in_the_fight`, which the battle keeps up to date.
        self.standing = True
        self.battle: Any = None

    def __init_subclass__(cls, watched: Sequence[str] = ()) -> None:
        for name in watched:
            setattr(cls, name, _watched(name))

    @abstractmethod
    def reset(self) -> None:
        """Go back to how the request describes it."""

    @abstractmethod
    def in_the_fight(self) -> bool:
        """Whether it keeps its side from losing."""

    @abstractmethod
    def fate(self) -> Fate:
        """How it ended the fight, for a simulation's counts."""

    @abstractmethod
    def status_and_conditions(self) -> tuple[str, list[str]]:
        """Its status and its conditions, whose changes the log lists."""

    @abstractmethod
    def total_damage(self) -> int:
        """The damage that it carries, as the log shows it."""

    def enter(self, battle: object) -> None:
        """Join a battle. A simulation uses the same fighters for each of its fights."""
        if self.battle is not None:
            self.battle = None
            self.reset()
        # A strong reference would make a cycle, and keep a long log in memory until the next collection.
        self.standing, self.battle = self.in_the_fight(), proxy(battle)


F = TypeVar("F", bound=Fighter)


def check_line_up(fighters: Sequence[F], pointers: Sequence[str]) -> Catalogue[F]:
    """Refuse two combatants of one name, or a single side. Each side takes the first of its spellings."""
    names, sides = set(), dict[str, str]()
    for fighter, pointer in zip(fighters, pointers, strict=True):
        if (key := name_key(fighter.name)) in names:
            detail = f"Two combatants are called {quoted(fighter.name)}. Give each its own name."
            raise Refusal("duplicate_name", detail, f"{pointer}/character/name")
        names.add(key)
        fighter.side = sides.setdefault(name_key(fighter.side), fighter.side)
    if len(sides) < 2:
        detail = f"Everyone is on the side {quoted(fighters[0].side)}. Give the opponents another side."
        raise Refusal("one_side", detail, f"{pointers[-1]}/side")
    return Catalogue("combatant", fighters)


def enemy_of(fighter: F, name: str, everyone: Catalogue[F], pointer: str) -> F:
    found = everyone.find(name, pointer)
    if found.side == fighter.side:
        detail = f"{quoted(found.name)} is on the same side as {quoted(fighter.name)}. Name an enemy."
        raise Refusal("wrong_target", detail, pointer)
    return found


def named_target(fighter: F, tactics: Targeting, everyone: Catalogue[F], pointer: str) -> F | None:
    """The enemy that the tactics of the combatant at `pointer` name, if any."""
    if tactics.target_name is not None:
        return enemy_of(fighter, tactics.target_name, everyone, f"{pointer}/tactics/target_name")
    if tactics.target == "named":
        detail = "Say whom to attack, or choose another kind of target. The name goes in `target_name`."
        raise Refusal("missing_field", detail, f"{pointer}/tactics/target_name")
    return None
