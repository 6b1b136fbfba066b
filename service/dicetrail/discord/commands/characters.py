"""Finding and offering the characters that a speaker may know of."""

from dicetrail.campaigns.moves.forms import players_right
from dicetrail.client import Fields
from dicetrail.core.catalogue import name_key
from dicetrail.core.errors import Refusal, quoted, suggestion
from dicetrail.core.operation import System
from dicetrail.discord.speaker import Speaker


def everyone(speaker: Speaker, given: Fields) -> list[str]:
    return [each["name"] for each in speaker.game["characters"]]


def playable(speaker: Speaker, given: Fields) -> list[str]:
    return everyone(speaker, given) if speaker.is_master else [each["name"] for each in speaker.characters()]


def line_up(encounter: Fields) -> str:
    """Everyone's name and side, which every player may know."""
    sides: dict[str, list[str]] = {}
    for each in encounter["combatants"]:
        sides.setdefault(each["side"], []).append(each["character"])
    return " against ".join(", ".join(names) for names in sides.values()) + "."


def find(speaker: Speaker, name: str) -> Fields | None:
    return next(
        (each for each in speaker.game["characters"] if name_key(each["name"]) == name_key(name)), None
    )


def meant(speaker: Speaker, name: str | None) -> Fields:
    """The character of this name; with no name, the speaker's only one."""
    if name is not None:
        if found := find(speaker, name):
            return found
        hint = suggestion(name, everyone(speaker, {}))
        raise Refusal("unknown_name", f"This campaign has no character {quoted(name)}. {hint}")
    if len(own := speaker.characters()) == 1:
        return own[0]
    if names := playable(speaker, {}):
        raise Refusal("missing_field", f"Say which character. {suggestion('', names)}")
    raise Refusal("missing_field", f"You have no character.{how_to_join(speaker.system)}".replace("`", ""))


def how_to_join(system: System | None) -> str:
    """A sentence with the command by which a player makes a character, if there is one."""
    if system and system.campaign:
        for move in system.campaign.moves:
            if move.group == "new" and players_right(system, move):
                return f" Join with `/{system.name} {move.name or move.operation}`."
    return ""
