"""`/table`: a campaign's kept tables and decks, by their moves."""

from functools import partial

from dicetrail.campaigns.moves.offer import OfferedMove
from dicetrail.client import Fields
from dicetrail.client.moves import request_from, send, words
from dicetrail.core.errors import Refusal
from dicetrail.discord.command import BOOLEAN, INTEGER, Command, Option
from dicetrail.discord.forms import form, submitted
from dicetrail.discord.messages import Reply
from dicetrail.discord.speaker import Speaker

_KEEP = "table keep"


def _move(name: str, speaker: Speaker) -> OfferedMove:
    if move := next((each for each in speaker.moves("moves") if each.name == name), None):
        return move
    raise Refusal("unknown_name", f"There is nothing to {name}. The game master keeps tables with /{_KEEP}.")


def _tables(name: str, speaker: Speaker, given: Fields) -> list[str]:
    return words(_move(name, speaker).fields[0])


def _draw(speaker: Speaker, given: Fields) -> Reply:
    move, visibility = _move("draw", speaker), "gm" if given.pop("secret", False) else "public"
    return speaker.reply(speaker.call(move.operation, **request_from(move, given), visibility=visibility))


def _shuffle(speaker: Speaker, given: Fields) -> Reply:
    speaker.must_be_master()
    move = _move("shuffle", speaker)
    return speaker.reply(send(speaker.client, move.operation, request_from(move, given)))


def _keep(speaker: Speaker, given: Fields) -> Reply:
    """By a form, since an option holds only one line."""
    speaker.must_be_master()
    move, entered = _move("keep_table", speaker), speaker.interaction.entered
    if entered is None:
        return form(move, _KEEP)
    return speaker.reply(send(speaker.client, move.operation, submitted(move, entered)))


# Its form comes back under its name.
KEEP = Command(_KEEP, "Paste a table or deck to keep", _keep)
TABLE_COMMANDS = [
    Command(
        "table draw",
        "Draw on a kept table or deck",
        _draw,
        (
            Option("table", "Which", required=True, offer=partial(_tables, "draw")),
            Option("count", "How many", INTEGER),
            Option("modifier", "What to add to the table's die", INTEGER),
            Option("secret", "Show it only to you, and to the game master's token", BOOLEAN),
        ),
    ),
    Command(
        "table shuffle",
        "Put every drawn card back",
        _shuffle,
        (Option("table", "Which deck", required=True, offer=partial(_tables, "shuffle")),),
    ),
    KEEP,
]
