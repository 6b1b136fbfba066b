"""The operation that fills in a chat line or a macro."""

import re
from collections.abc import Sequence
from typing import Annotated

from msgspec import Struct
from msgspec.structs import asdict, replace

from dicetrail.core.dice import Dice
from dicetrail.core.errors import Refusal
from dicetrail.core.fields import About
from dicetrail.systems.dice.describe.decimals import shown_value
from dicetrail.systems.dice.describe.results import Roll
from dicetrail.systems.dice.expression.tree import Expression
from dicetrail.systems.dice.limits import MAX_LINE, moved
from dicetrail.systems.dice.parse.chat.line import Line, LineParser, RollBlank, TextBlank, text_cost
from dicetrail.systems.dice.parse.chat.queries import answered, has_queries
from dicetrail.systems.dice.parse.dialects import DialectName
from dicetrail.systems.dice.parse.scanner import without_controls
from dicetrail.systems.dice.parse.variables import Values
from dicetrail.systems.dice.roll.operations import AnswersField, DialectField, roll_once
from dicetrail.systems.dice.sheet import SheetField, VariablesField, variables_of

_TEMPLATE = re.compile(r"&\{template: *([^{}]*)\}", re.IGNORECASE)
_FIELD = re.compile(r"\{\{([^{}=]*+)=?((?:[^{}]|\{[^{}]*\})*+)\}\}")


class ChatLine(Struct, frozen=True):
    """A chat line or macro, and how to read its rolls."""

    text: Annotated[
        str, About("As the player typed it, such as [[1d20+5]] to hit.", min=1, max=MAX_LINE, free=True)
    ]
    dialect: DialectField = "standard"
    variables: VariablesField = {}
    answers: AnswersField = {}
    character: SheetField = None


class InlineRoll(Roll, frozen=True):
    """One roll in a line of text."""

    expression: Annotated[str, About("What was rolled, as typed.")]
    position: Annotated[int, About("Where it stands in the text that was sent, in code points from 0.")]


class TemplateField(Struct, frozen=True):
    """One {{name=value}} of a roll template."""

    name: Annotated[str, About("What stands before the =.")]
    value: Annotated[str, About("What stands after it, filled in.")]


class Template(Struct, frozen=True):
    """A Roll20 roll template, for the caller to lay out."""

    name: Annotated[str, About("Such as default, for &{template:default}.")]
    fields: Annotated[list[TemplateField], About("Its fields, in order.")]


class FilledLine(Struct, frozen=True):
    """A chat line or macro with its rolls made."""

    rolls: Annotated[list[InlineRoll], About("Each roll, from left to right.")]
    templates: Annotated[list[Template], About("Each roll template in the text.")]
    text: Annotated[str, About("The text, with each roll's value in its place.")]


def roll_at(expression: Expression, dice: Dice, pointer: str, offset: int = 0) -> Roll:
    """Roll an expression that stands at `offset` in the field at `pointer`."""
    try:
        return roll_once(expression, dice)
    except Refusal as refusal:
        raise moved(refusal, pointer, offset) from None


def roll_blank(line: Line, blank: RollBlank, dice: Dice) -> tuple[InlineRoll, str]:
    """The roll, and the text that takes its place in the line."""
    dice.budget.spend(10 + text_cost(blank.typed), pointer=line.pointer)
    roll = roll_at(blank.expression, dice, line.pointer, blank.offset)
    comment = f" {roll.comment}" if blank.command and roll.comment else ""
    placed = InlineRoll(**asdict(roll), expression=blank.typed.strip(), position=blank.start)
    return placed, shown_value(roll) + comment


def _printable(text: str) -> str:
    return "\n".join(map(without_controls, text.splitlines()))


def _templates(line: Line, values: Sequence[str]) -> list[Template]:
    """Templates are found with the blanks masked, so that no roll or variable can open or close a field."""
    masked = line.filled(["_" * (blank.stop - blank.start) for blank in line.blanks])
    openings = list(_TEMPLATE.finditer(masked))
    ends = [*(opening.start() for opening in openings[1:]), len(masked)]

    def part(found: re.Match[str], group: int) -> str:
        return _printable(line.filled(values, *found.span(group))).strip()

    return [
        Template(
            part(opening, 1),
            [
                TemplateField(part(field, 1), part(field, 2))
                for field in _FIELD.finditer(masked, opening.end(), end)
            ],
        )
        for opening, end in zip(openings, ends, strict=False)
    ]


def inline(request: ChatLine, dice: Dice) -> FilledLine:
    """Roll each [[ ]] of a chat line or macro, and return the text with their values filled in."""
    text, variables = request.text, variables_of(request.character, request.variables, dice)
    if not (request.answers or has_queries(text, variables)):
        return _fill(text, request.dialect, variables, dice)
    filled = answered(text, variables, request.answers, "/text", MAX_LINE, dice.budget)
    with filled.placing():
        line = _fill(filled.text, request.dialect, filled.variables, dice)
    return replace(
        line, rolls=[replace(each, position=filled.as_typed(each.position)) for each in line.rolls]
    )


def _fill(text: str, dialect: DialectName, variables: Values, dice: Dice) -> FilledLine:
    line = LineParser(dialect, variables, dice.budget).parse(text, "/text")
    if not line.blanks and not _TEMPLATE.search(line.text):
        detail = "This has nothing to roll. Put [[ ]] around each roll, as in [[1d20+5]] to hit."
        raise Refusal("bad_notation", detail, "/text", position=0)
    dice.budget.spend(line.output + 10 * line.text.count("{"), pointer="/text")
    rolls, values = [], []
    for blank in line.blanks:
        if isinstance(blank, RollBlank):
            roll, value = roll_blank(line, blank, dice)
            rolls.append(roll)
        else:
            assert isinstance(blank, TextBlank)
            value = blank.text
            dice.budget.spend(text_cost(value), pointer="/text")
        values.append(value)
    templates = _templates(line, values) if "&{" in line.text else []
    return FilledLine(rolls, templates, _printable(line.filled(values)))
