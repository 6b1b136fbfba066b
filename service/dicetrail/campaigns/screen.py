"""The game master's screen: what everyone but the owner is shown of the game, and of a change to it."""

from collections.abc import Mapping
from typing import Any

from msgspec import Raw
from msgspec.structs import asdict

from dicetrail.campaigns.game import ENCOUNTER, NOTHING, Game, is_named
from dicetrail.campaigns.results import members_of_game
from dicetrail.core.campaign import Screen
from dicetrail.core.combat.model import Progress
from dicetrail.core.errors import Fault
from dicetrail.records.hashing import canonical, value_hash
from dicetrail.records.record import Failure
from dicetrail.records.seal import GameChange, Told

BEHIND_THE_SCREEN = {"text": "Something happens behind the screen."}
NO_EFFECT = Failure("no_effect", (Fault("no_effect", "Nothing comes of it. The game master can see why."),))


def open_encounter(shown: tuple[str, ...], kept: Mapping[str, Any]) -> dict[str, Any]:
    """Where it stands and who is in it, without tactics."""
    combatants = [
        {"character": each["name"]} | {name: each[name] for name in shown if each.get(name)}
        for each in kept["combatants"]
    ]
    return {name: kept[name] for name in Progress.__struct_fields__} | {"combatants": combatants}


def _open_value(game: Game, key: str, value: bytes) -> bytes:
    """A kept value as players have it. To them, a screened value's key holds nothing."""
    if value == NOTHING:
        return value
    if is_named(key):
        return NOTHING if game.is_screened(key, value) else value
    if key == ENCOUNTER:
        return canonical(open_encounter(game.rules.combatant_shown, game.decode(key, value)))
    return value


def _holds_a_secret(game: Game, key: str, value: bytes) -> bool:
    if key == ENCOUNTER and value != NOTHING:
        # Its combatants' tactics are secret unless each of them is known to be in the open.
        return any(each["character"] not in game.reads for each in game.decode(key, value)["combatants"])
    return game.is_screened(key, value)


def change_of(game: Game, told: Told, *, secret: bool = False, acted_for: tuple[str, ...] = ()) -> GameChange:
    """What a record holds of the game. `secret` says that the call had a screened sheet of its own."""
    reads, writes = game.reads, game.writes
    seen = {key: _open_value(game, key, value) for key, value in reads.items()}
    written = {key: _open_value(game, key, value) for key, value in writes.items()}
    return GameChange(
        reads={key: Raw(value) for key, value in reads.items()},
        writes={key: Raw(value) for key, value in writes.items()},
        acted_for=acted_for,
        screened=secret or any(_holds_a_secret(game, *pair) for pair in (*reads.items(), *writes.items())),
        told=told,
        # The key of a character that players cannot see would let them confirm a guess at its name.
        read_hashes={
            key: value_hash(value) for key, value in seen.items() if value != NOTHING or not is_named(key)
        },
        open_writes={key: Raw(value) for key, value in written.items() if value != seen[key]},
    )


def told_of(
    game: Game, request: Any, result: Any, encounter: Any, screen: Screen, *, amendable: bool
) -> dict[str, Any] | None:
    """The result of an operation for a view, or None if players are told nothing of it."""
    rules = game.rules
    if screen.screened:
        if (worded := rules.tell(request, result, screen)) is None:
            return None
        told = dict(worded)
    else:
        # The sheets that changed are in the view's `writes`.
        told = asdict(result)
        for member in members_of_game(type(result), rules):
            del told[member.name]
    if rules.reroll:
        told.pop(rules.reroll.field, None)
        told |= rules.reroll.offer(result, screen) if amendable else {}
    if encounter is not None:
        told["encounter"] = {name: game.at(ENCOUNTER)[name] for name in Progress.__struct_fields__}
    return told
