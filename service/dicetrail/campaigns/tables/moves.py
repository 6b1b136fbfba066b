"""The moves that draw on kept tables, and the owner's that look after them."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.campaigns.game import Game
from dicetrail.campaigns.moves.fields import outline
from dicetrail.campaigns.moves.offer import MoveField, OfferedMove
from dicetrail.campaigns.moves.on_the_trail import on_trail
from dicetrail.campaigns.tables.kept import CampaignTable, SetTable, Shuffle, listed_tables
from dicetrail.core.moves.move import Choice, Field
from dicetrail.systems.dice.limits import MAX_DRAWS
from dicetrail.systems.dice.tables.fields import DrawRequest

_KEEPING = (
    Field("name", pointer="/table/name", required=True),
    Field("text", "The table, as it is printed", "/table/text", required=True),
    Field("deck", "It is a deck: what is drawn stays drawn", "/table/deck"),
    Field("bare_dice", "Roll the dice in its rows", "/table/bare_dice"),
)


def _which(tables: Sequence[CampaignTable], request: type[Struct]) -> MoveField:
    choices = tuple(
        Choice(each.name, f"{each.name}" + (f" ({each.left} of {each.cards} left)" if each.cards else ""))
        for each in tables
    )
    named = outline(Field("table", "Which", choices=lambda scene: (), required=True), request, False)
    return replace(named, choices=choices, value=choices[0].value)


def table_moves(game: Game, *, owner: bool) -> Iterator[OfferedMove]:
    tables = listed_tables(game, owner=owner)
    if ready := [each for each in tables if each.left != 0]:
        count = replace(
            outline(Field("count", "How many"), DrawRequest, True), type="integer", min=1, max=MAX_DRAWS
        )
        fields = _which(ready, DrawRequest), count, outline("modifier", DrawRequest, True)
        yield OfferedMove(
            name="draw",
            label="Draw",
            group="game",
            operation="dice.draw",
            path="/v1/dice/draw",
            fields=fields,
            may_hide=True,
        )
    if not owner:
        return
    if dealt := [each for each in tables if each.left != each.cards]:
        yield OfferedMove(
            name="shuffle",
            label="Shuffle",
            group="game",
            fields=(_which(dealt, Shuffle),),
            **on_trail("shuffle"),
        )
    screened = replace(
        outline(Field("screened", "Behind the screen", required=True), SetTable, False), value=True
    )
    yield OfferedMove(
        name="keep_table",
        label="Keep a table or deck",
        group="game",
        fields=(*(outline(field, SetTable, False) for field in _KEEPING), screened),
        button="Save",
        **on_trail("tables"),
    )
