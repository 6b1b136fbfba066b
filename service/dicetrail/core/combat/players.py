"""What a campaign's players may do in every game's encounters, and what is played for them."""

from collections.abc import Callable, Container, Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from dicetrail.core.campaign import Screen
from dicetrail.core.catalogue import name_key
from dicetrail.core.combat.turns import TurnLoop
from dicetrail.core.errors import Refusal, quoted

MAX_MODIFIER = 3
# The game master's calls that are plain play in every game's encounters, each with its fields.
PLAIN_CALLS = {
    "start": ("combatants.character", "combatants.foe", "combatants.count", "combatants.side", "order"),
    "fight": ("until.turn_of",),
    "end": (),
}
# The same for `foes`, to which a game adds its field for the part of the bestiary.
PLAIN_FOES = ("foes.foe", "foes.count", "tag", "rooms", "avoid_names")
# The game master's actions, which no combatant takes.
_DECREES = ("damage", "heal", "join", "start")
# The events that no combatant chose.
_UNCHOSEN = ("arrive", "order", "wake", "burn", "cower", "death_save", "routed")


def for_the_game_master(what: str, pointer: str) -> Refusal:
    return Refusal("forbidden", f"In a campaign, only the game master may {what}.", pointer)


def check_modifier(request: Any, screen: Screen) -> None:
    if abs(request.modifier) > MAX_MODIFIER:
        raise for_the_game_master(f"set a modifier beyond ±{MAX_MODIFIER}", "/modifier")


def who_acts(request: Any) -> str | None:
    """The combatant who acts in a request to `act`."""
    return None if request.action in _DECREES else request.combatant or request.encounter.turn


def combatant_named(request: Any, name: str | None) -> Any:
    key = name_key(name or "")
    return next((each for each in request.encounter.combatants if name_key(each.character.name) == key), None)


def check_turn(request: Any, screen: Screen, actions: Container[str]) -> None:
    """A player takes one of `actions` on their own turn, and chooses its target."""
    encounter = request.encounter
    if request.action not in actions:
        raise for_the_game_master(f"use the action {request.action}", "/action")
    if encounter.turn is None:
        raise Refusal("forbidden", "It is nobody's turn. Wait for the game master.")
    if name_key(request.combatant or encounter.turn) != name_key(encounter.turn):
        raise Refusal("forbidden", f"It is the turn of {quoted(encounter.turn)}.", "/combatant")
    check_modifier(request, screen)
    if request.action == "attack" and request.target is None:
        # Tactics would choose among them by what is on their sheets.
        side = combatant_named(request, encounter.turn).side
        enemies = [each.character.name for each in encounter.combatants if each.side != side]
        if len(enemies) > 1:
            names = ", ".join(map(quoted, enemies[:10]))
            raise Refusal("missing_field", f"Say whom to attack: one of {names}.", "/target")


def pinned_to_the_turn(request: Any, screen: Screen) -> Any:
    """Name the combatant in a player's action, or it would pass to the next if theirs cannot act."""
    if screen.caller is None or request.combatant or request.action in _DECREES:
        return request
    return replace(request, combatant=request.encounter.turn)


def pinned_to_the_next_turn(request: Any, screen: Screen, build: Callable[[], TurnLoop[Any]]) -> Any:
    """Name the combatant in the owner's action between turns, as what players see depends on who acts."""
    if screen.caller is not None or request.combatant or request.action in _DECREES:
        return request
    battle = build()
    battle.reach_a_turn()
    return replace(request, combatant=battle.actor(None).name)


def fight_until_turn_of(names: Sequence[str]) -> tuple[str, dict[str, Any]]:
    return "fight", {"until": {"turn_of": list(names)}} if names else {}


def played_by_tactics(request: Any, result: Any) -> Iterator[str]:
    if hasattr(request, "rounds"):
        yield from (event.combatant for event in result.log if event.action not in _UNCHOSEN)
