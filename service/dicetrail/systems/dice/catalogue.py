"""What the notation offers, for a plugin's help text and its own checks."""

from typing import Annotated

from msgspec import Struct

from dicetrail.core.dice import Dice
from dicetrail.core.fields import About
from dicetrail.core.operation import Nothing
from dicetrail.systems.dice import limits
from dicetrail.systems.dice.parse.dialects import DIALECTS, DialectName


class Modifier(Struct, frozen=True):
    """Something that may follow dice."""

    spelling: Annotated[str, About("How the dialect writes it.")]
    meaning: Annotated[str, About("What it does.")]


class Dialect(Struct, frozen=True):
    """One way to read dice notation."""

    name: Annotated[DialectName, About("What to send as `dialect`.")]
    description: Annotated[str, About("What sets it apart.")]
    modifiers: Annotated[tuple[Modifier, ...], About("Its modifiers.")]


class Limits(Struct, frozen=True):
    """The most that a request may ask for."""

    characters: Annotated[int, About("In an expression.")] = limits.MAX_LENGTH
    depth: Annotated[int, About("Of brackets, signs and powers inside one another.")] = limits.MAX_DEPTH
    dice: Annotated[int, About("In one roll, counting rerolls and explosions.")] = limits.MAX_DICE
    sides: Annotated[int, About("On a die.")] = limits.MAX_SIDES
    repeats: Annotated[int, About("Rolls in one repeat.")] = limits.MAX_REPEATS
    variables: Annotated[int, About("Named values in one request.")] = limits.MAX_VARIABLES
    line: Annotated[int, About("Characters in a chat line, or in an entry of a table.")] = limits.MAX_LINE
    tables: Annotated[int, About("Tables in one draw.")] = limits.MAX_TABLES
    entries: Annotated[int, About("In one table.")] = limits.MAX_ENTRIES
    printed: Annotated[int, About("Characters in a table's `text`, work allowing.")] = limits.MAX_PRINTED
    draws: Annotated[int, About("Draws in one call.")] = limits.MAX_DRAWS
    outcomes: Annotated[int, About("Totals that the odds list one by one.")] = limits.MAX_OUTCOMES


class Catalogue(Struct, frozen=True):
    """The dialects and the limits."""

    dialects: Annotated[tuple[Dialect, ...], About("Each dialect; the first is the default.")]
    limits: Annotated[Limits, About("The limits, which are the same in every dialect.")]
    text: Annotated[str, About("The dialects, a line each.")]


def catalogue(request: Nothing, dice: Dice) -> Catalogue:
    """List the dialects of dice notation with their modifiers, and the limits."""
    dice.budget.spend(600)
    dialects = tuple(
        Dialect(
            name,
            dialect.description,
            tuple(Modifier(spelling, action.meaning) for spelling, action in dialect.modifiers.items()),
        )
        for name, dialect in DIALECTS.items()
    )
    return Catalogue(dialects, Limits(), "\n".join(f"{each.name}: {each.description}" for each in dialects))
