"""The request and the result of a draw."""

from typing import Annotated

from msgspec import Struct

from dicetrail.core.fields import About
from dicetrail.systems.dice.describe.results import Roll, Total
from dicetrail.systems.dice.limits import (
    MAX_DRAWS,
    MAX_ENTRIES,
    MAX_LENGTH,
    MAX_LINE,
    MAX_PRINTED,
    MAX_SIDES,
    MAX_TABLES,
)
from dicetrail.systems.dice.roll.inline import InlineRoll
from dicetrail.systems.dice.roll.operations import DialectField
from dicetrail.systems.dice.sheet import SheetField, VariablesField

TableName = Annotated[str, About(min=1, max=100)]
EntryText = Annotated[str, About(max=MAX_LINE)]
EntryNumber = Annotated[int, About(min=1, max=MAX_ENTRIES)]


class Entry(Struct, frozen=True):
    """One row of a table."""

    text: Annotated[EntryText, About("What it says. [[2d6]] is rolled, and {name} draws on that table.")]
    weight: Annotated[
        int | None, About("How likely it is; in a deck, how many copies. 1 if left out.", min=0, max=100_000)
    ] = None
    range: Annotated[
        Annotated[str, About(max=100)] | Total | None,
        About("The totals of the table's die that give it, such as 4, 1-3, 96-00, 11+ or 2 or less."),
    ] = None


class Table(Struct, frozen=True):
    """A random table. Its entries have weights, or they all have ranges."""

    name: Annotated[TableName | None, About("What entries and `table` call it. By default, its title.")] = (
        None
    )
    entries: Annotated[
        tuple[Entry | EntryText, ...], About("Its rows. A row may be just its text.", max=MAX_ENTRIES)
    ] = ()
    text: Annotated[
        str | None,
        About(
            "In place of `entries`, the table as printed: Markdown, a list, CSV, TSV or Foundry's export.",
            max=MAX_PRINTED,
            free=True,
        ),
    ] = None
    die: Annotated[
        str | None,
        About("What to roll against the ranges, such as 2d6. By default, one die that fits.", max=MAX_LENGTH),
    ] = None
    deck: Annotated[bool, About("Draw without replacement: what is drawn does not come up again.")] = False
    overlapping: Annotated[bool, About("Ranges may overlap, and every entry that is rolled applies.")] = False
    bare_dice: Annotated[bool, About("Roll dice that stand in an entry without [[ ]], as in 2d6 elves.")] = (
        False
    )


class Drawn(Struct, frozen=True):
    """What has been taken from one deck."""

    table: Annotated[TableName, About("The deck's name.")]
    entries: Annotated[
        tuple[EntryNumber, ...], About("Each entry taken, by its place in the table from 1.", max=100_000)
    ]


class DrawRequest(Struct, frozen=True):
    """Tables, and how much to draw from them."""

    tables: Annotated[tuple[Table, ...], About("The table, and any that it calls.", max=MAX_TABLES)] = ()
    table: Annotated[
        TableName | None,
        About("The one to draw on. By default, the first. Without `tables`, one that the campaign keeps."),
    ] = None
    count: Annotated[
        Annotated[int, About(min=1, max=MAX_DRAWS)] | Annotated[str, About(max=MAX_LENGTH)],
        About("How many times to draw: a number, or dice such as 1d4."),
    ] = 1
    modifier: Annotated[
        int, About("Added to the die of the table drawn on.", min=-MAX_SIDES, max=MAX_SIDES)
    ] = 0
    drawn: Annotated[
        tuple[Drawn, ...], About("The `drawn` of the last result, to go on with its decks.", max=MAX_TABLES)
    ] = ()
    dialect: DialectField = "standard"
    variables: VariablesField = {}
    character: SheetField = None


class Pick(Struct, frozen=True):
    """One entry that came up."""

    table: Annotated[str, About("The name of its table.")]
    entry: Annotated[int, About("Its place in that table, from 1.")]
    table_rolls: Annotated[
        list[Roll],
        About("The roll of the table's die, after any that gave an entry already drawn. None for weights."),
    ]
    rolls: Annotated[list[InlineRoll], About("Each [[ ]] of its text.")]
    text: Annotated[str, About("Its text, filled in.")]


class Draw(Struct, frozen=True):
    """One draw, with all that it called for."""

    picks: Annotated[list[Pick], About("The entry drawn, then those that it called, in the order drawn.")]
    text: Annotated[str, About("The entry's text, filled in.")]


class Draws(Struct, frozen=True):
    """What was drawn."""

    draws: Annotated[list[Draw], About("Each draw, in order.")]
    count_roll: Annotated[Roll | None, About("The roll of `count`, if that was dice.")]
    drawn: Annotated[list[Drawn], About("All that is now gone from each deck.")]
    text: Annotated[str, About("Each draw's text on a line of its own.")]
    kept: Annotated[bool, About("Whether the table is the campaign's, and so not the caller's own.")] = False
