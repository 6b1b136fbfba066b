"""What a move depends on. A player's scene holds nothing from behind the screen."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct


class Figure(Struct, frozen=True):
    """A character. In a player's scene, a screened one has its stand-in for a sheet."""

    sheet: Any
    player: str | None
    # As in its `Glance`.
    status: str
    health: str
    # Its place in the encounter, if it has one.
    combatant: Any = None
    # Whether it has arrived in the encounter, and has not left.
    present: bool = False

    @property
    def name(self) -> str:
        return self.sheet.name  # type: ignore[no-any-return]

    @property
    def alive(self) -> bool:
        return self.health != "dead"

    @property
    def up(self) -> bool:
        return self.status == "active"


class OpenRoll(Struct, frozen=True):
    """A recent roll of which a die may still be rerolled."""

    record: str
    index: int
    # Of the game's `Reroll.kind`.
    roll: Any


class Scene(Struct, frozen=True, kw_only=True):
    # Whether the game master is asking.
    owner: bool
    # Whether this is a campaign, and not just sheets that came with the query.
    kept: bool
    everyone: tuple[Figure, ...]
    # The living characters that have players. Off a campaign, all the living.
    party: tuple[Figure, ...]
    house_rules: Any
    encounter: Any
    # Whether the encounter is still to be decided.
    fighting: bool
    # Whose moves are wanted, if anyone's.
    actor: Figure | None = None
    # The latest open roll with a die of the actor's. It reads the trail, so call it last.
    open_roll: Callable[[], OpenRoll | None] = lambda: None

    @property
    def sheet(self) -> Any:
        return self.actor and self.actor.sheet

    @property
    def combatant(self) -> Any:
        return self.actor and self.actor.combatant

    def others(self, *, allied: bool | None = None) -> list[Figure]:
        """The living whom the actor can aim at in the encounter: enemies first, and those who are up."""
        side = self.combatant.side
        found = [
            each
            for each in self.everyone
            if each.present and each.alive and each is not self.actor
            if allied in (None, each.combatant.side == side)
        ]
        return sorted(found, key=lambda each: (each.combatant.side == side, not each.up))


def for_owner(scene: Scene) -> bool:
    return scene.owner


def alive(scene: Scene) -> bool:
    return bool(scene.actor and scene.actor.alive)


def able(scene: Scene) -> bool:
    return bool(scene.actor and scene.actor.up)


def at_leisure(scene: Scene) -> bool:
    """Whether the actor is alive, and in no fight."""
    return alive(scene) and not (scene.fighting and scene.combatant)
