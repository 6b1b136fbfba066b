"""The moves that every game's encounters have."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec.structs import replace

from dicetrail.core.combat.players import MAX_MODIFIER
from dicetrail.core.moves.move import Choice, Field, Move, titled
from dicetrail.core.moves.scene import Figure, Scene, alive

MODIFIER = Field("modifier", bounds=lambda scene: None if scene.owner else (-MAX_MODIFIER, MAX_MODIFIER))


def action(name: str, *fields: Field | str, **terms: Any) -> Move:
    """What a combatant does on its turn. Naming it keeps a stale form from acting on another's."""
    move = Move(titled(name), "act", fields, (), "turn", name, {"action": name}, "combatant")
    return replace(move, **terms)


def described(figure: Figure) -> str:
    return f"{figure.name} ({figure.health if figure.up else figure.status})"


def target(among: Callable[[Scene], Iterable[Figure]], *, required: bool = True) -> Field:
    return Field(
        "target",
        choices=lambda scene: [Choice(each.name, described(each)) for each in among(scene)],
        required=required,
    )


def _defenders(scene: Scene) -> list[Choice]:
    known = scene.everyone if scene.owner else scene.party
    return [Choice(each.name, described(each)) for each in known if each.alive and each is not scene.actor]


# For the odds of an attack, which a player may not ask against a screened character.
DEFENDER = Field("defender", choices=_defenders, required=True)


def enemies(scene: Scene) -> list[Figure]:
    return scene.others(allied=False)


def allies(scene: Scene) -> list[Figure]:
    return scene.others(allied=True)


def withdrawals(*flight: Field | str) -> tuple[Move, ...]:
    """The ways to take no part. `flight` shapes the test for getting away."""
    return (
        action("pass"),
        action("flee", more=flight, note="One who gets away takes no more part in this encounter."),
        action("surrender", note="One who surrenders takes no more part in this encounter."),
        action("auto", label="By tactics", owner_only=True),
    )


def _in_play(scene: Scene) -> bool:
    return alive(scene) and bool(scene.actor and scene.actor.present)


def decree(name: str, *fields: Field | str, **terms: Any) -> tuple[Move, Move]:
    """Damage or healing. In an encounter it goes through `act`, which moves on from anyone who falls."""
    move = Move(titled(name), name, fields, name=name, owner_only=True, **terms)
    return (
        replace(move, when=lambda scene: alive(scene) and not _in_play(scene)),
        replace(move, operation="act", request={"action": name}, actor="target", when=_in_play),
    )
