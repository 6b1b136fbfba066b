"""Dice notation.

`parse` turns what a player typed into an `expression`. `roll` rolls that, `describe` reports the dice, and
`odds` works out how likely each total is. `tables` draws on the caller's random tables. A `campaign`
keeps each `sheet`.
"""

from dicetrail.core.operation import Operation, Query, System
from dicetrail.systems.dice import catalogue, sheet
from dicetrail.systems.dice.campaign import CAMPAIGN
from dicetrail.systems.dice.odds import query
from dicetrail.systems.dice.roll import inline, operations
from dicetrail.systems.dice.tables import drawing

_SHEET = {"name": "Mira", "variables": {"dex": 3, "bow": "1d8+@dex"}}

SYSTEM = System(
    name="dice",
    title="Dice",
    description="Dice notation as players type it, in four dialects, with exact odds.",
    revision=3,
    operations=(
        Operation(operations.roll, example={"expression": "4d6kh3"}),
        Operation(operations.repeat, example={"expression": "4d6kh3", "count": 6}),
        Operation(inline.inline, example={"text": "[[1d20+5]] to hit, [[1d8+3]] damage"}),
        Operation(
            drawing.draw, example={"tables": [{"name": "Loot", "entries": ["[[2d6]] coins", "A key"]}]}
        ),
        Operation(sheet.sheet, example=_SHEET),
        Operation(sheet.edit, example={"character": _SHEET, "set": {"dex": 4}}),
        Query(query.odds, example={"expression": "4d6kh3"}),
        Query(catalogue.catalogue, example={}),
    ),
    campaign=CAMPAIGN,
    plain=True,
)
