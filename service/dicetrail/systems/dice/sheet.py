"""A sheet for any game: a name, and variables that hold numbers and saved rolls."""

from typing import Annotated

from msgspec import Struct

from dicetrail.core.dice import Dice
from dicetrail.core.editing import FieldChange, FieldChanges
from dicetrail.core.errors import Refusal
from dicetrail.core.fields import About
from dicetrail.core.scripts import as_name
from dicetrail.core.wording import Name
from dicetrail.systems.dice.describe.results import Total
from dicetrail.systems.dice.limits import MAX_SHEET, MAX_VARIABLES
from dicetrail.systems.dice.parse.scanner import Scanner
from dicetrail.systems.dice.parse.variables import Values, folded

VariablesField = Annotated[
    dict[str, Total | Annotated[str, About(max=100_000, free=True)]],
    About(
        "The value of each @name: a number, or text such as 3d6. Nested objects give dotted names.",
        max=MAX_VARIABLES,
        flattened=True,
    ),
]
_MOST_TOLD, _LONGEST_TOLD = 20, 80


class Sheet(Struct, frozen=True):
    """A character of any game."""

    name: Annotated[Name, About("What it is called.")]
    variables: VariablesField = {}


SheetField = Annotated[
    Sheet | None,
    About("Whose variables to use. In a campaign of dice, its name; by default, a player's only one."),
]


class SheetEdit(Struct, frozen=True):
    """Changes to a sheet's variables."""

    character: Annotated[Sheet, About("The sheet.")]
    variables: Annotated[VariablesField | None, About("All its variables, in place of those it has.")] = None
    set: Annotated[VariablesField, About("Variables to add or change. The rest stay.")] = {}


class ChangedSheet(Struct, frozen=True):
    """A sheet that was made or changed."""

    character: Annotated[Sheet, About("The sheet as it now is.")]
    changes: FieldChanges
    text: Annotated[str, About("What changed, for chat.")]


def names_of(variables: Values) -> set[str]:
    return {folded(as_name(key)) for key in variables}


def overlaid(under: Values, over: Values) -> dict[str, int | str]:
    """A name is the same in any letter case."""
    taken = names_of(over)
    return {key: value for key, value in under.items() if folded(as_name(key)) not in taken} | dict(over)


def variables_of(
    character: Sheet | None, variables: dict[str, int | str], dice: Dice
) -> dict[str, int | str]:
    if character is None:
        return variables
    dice.budget.spend(len(character.variables))
    return overlaid(character.variables, variables)


def checked(sheet: Sheet) -> Sheet:
    """A sheet is in the record of each of its rolls, and so must be small."""
    size = sum(len(key) + len(str(value)) for key, value in sheet.variables.items())
    if size > MAX_SHEET or len(sheet.variables) > MAX_VARIABLES:
        detail = f"A sheet may have {MAX_VARIABLES:,} variables, of {MAX_SHEET:,} characters in all."
        raise Refusal("out_of_range", detail, "/variables")
    return sheet


def in_words(value: int | str | None) -> str:
    text = "none" if value is None else Scanner(str(value)[: _LONGEST_TOLD + 1]).words(0)
    return text if len(text) <= _LONGEST_TOLD else text[: _LONGEST_TOLD - 1] + "…"


def _changed(before: Values, after: Sheet, dice: Dice) -> ChangedSheet:
    dice.budget.spend(10 * (len(before) + len(after.variables)))
    now = checked(after).variables
    keys = sorted(key for key in {*before, *now} if before.get(key) != now.get(key))
    changes = [FieldChange(as_name(key), in_words(before.get(key)), in_words(now.get(key))) for key in keys]
    told = [f"{each.field} {each.before} → {each.after}" for each in changes[:_MOST_TOLD]]
    told += [f"and {len(changes) - _MOST_TOLD:,} more"] * (len(changes) > _MOST_TOLD)
    return ChangedSheet(after, changes, f"{after.name}: {'; '.join(told) or 'no changes'}.")


def sheet(request: Sheet, dice: Dice) -> ChangedSheet:
    """Make a sheet. In a campaign of dice, `keep` keeps it."""
    made = _changed({}, request, dice)
    return ChangedSheet(request, made.changes, f"{request.name} has a new sheet.")


def edit(request: SheetEdit, dice: Dice) -> ChangedSheet:
    """Change a sheet's variables, and say what changed."""
    before = request.character.variables
    variables = overlaid(before if request.variables is None else request.variables, request.set)
    return _changed(before, Sheet(request.character.name, variables), dice)
