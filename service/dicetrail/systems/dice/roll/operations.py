"""The operations that roll an expression."""

from typing import Annotated

from msgspec import Struct

from dicetrail.core.dice import Dice
from dicetrail.core.fields import About
from dicetrail.systems.dice.describe.results import Roll, Total
from dicetrail.systems.dice.expression.tree import Expression
from dicetrail.systems.dice.limits import MAX_LENGTH, MAX_REPEATS, POINTER
from dicetrail.systems.dice.parse import parse
from dicetrail.systems.dice.parse.chat.queries import answered, has_queries
from dicetrail.systems.dice.parse.dialects import DialectName
from dicetrail.systems.dice.roll.roller import Roller
from dicetrail.systems.dice.sheet import SheetField, VariablesField, variables_of

DialectField = Annotated[DialectName, About("Whose spellings and meanings to use.")]
AnswersField = Annotated[
    dict[str, Total | Annotated[str, About(max=MAX_LENGTH)]],
    About("The answer to each ?{question} of a Roll20 macro, by its question.", max=100, flattened=True),
]


class Notation(Struct, frozen=True):
    """A dice expression, and how to read it."""

    expression: Annotated[
        str, About("As the player typed it, such as 4d6kh3 or 1d20+@dex stealth.", max=MAX_LENGTH, free=True)
    ]
    dialect: DialectField = "standard"
    variables: VariablesField = {}
    answers: AnswersField = {}
    character: SheetField = None

    def parsed(self, dice: Dice) -> Expression:
        typed, variables, budget = self.expression, self.variables, dice.budget
        if self.character:
            variables = variables_of(self.character, variables, dice)
        if not (self.answers or has_queries(typed, variables)):
            return parse(typed, self.dialect, variables, budget)
        filled = answered(typed, variables, self.answers, POINTER, MAX_LENGTH, budget)
        with filled.placing():
            return parse(filled.text, self.dialect, filled.variables, budget)


class Repeat(Notation, frozen=True, kw_only=True):
    """A dice expression to roll several times."""

    count: Annotated[int, About("How many times to roll it.", min=1, max=MAX_REPEATS)]


class Rolls(Struct, frozen=True):
    """Separate rolls of one expression."""

    rolls: Annotated[list[Roll], About("Each roll, in order.")]
    text: Annotated[str, About("Each roll's text on a line of its own.")]


def roll_once(expression: Expression, dice: Dice) -> Roll:
    dice.budget.spend(expression.work + expression.output, "Roll fewer dice.", POINTER)
    return Roller(expression, dice).roll()


def roll(request: Notation, dice: Dice) -> Roll:
    """Roll a dice expression, and show every die and what became of it."""
    return roll_once(request.parsed(dice), dice)


def repeat(request: Repeat, dice: Dice) -> Rolls:
    """Roll one expression several times, such as 4d6kh3 for each of six ability scores."""
    expression = request.parsed(dice)
    dice.budget.spend(request.count * (expression.work + expression.output), "Ask for fewer rolls.", "/count")
    once = Roller(expression, dice).roll
    rolls = [once() for _ in range(request.count)]
    return Rolls(rolls, "\n".join([each.text for each in rolls]))
