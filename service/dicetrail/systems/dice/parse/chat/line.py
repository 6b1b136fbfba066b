"""A line of text with blanks to fill: [[rolls]], @{variables} and, in a table's entry, {other tables}."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from operator import attrgetter

from msgspec import Struct

from dicetrail.core.errors import Refusal, quoted
from dicetrail.core.work import Budget
from dicetrail.systems.dice.expression.cost import BYTES_A_UNIT
from dicetrail.systems.dice.expression.tree import Expression
from dicetrail.systems.dice.limits import MAX_LENGTH, MAX_LINE, POINTER, mistake, moved
from dicetrail.systems.dice.parse import parse
from dicetrail.systems.dice.parse.chat.commands import HIDDEN, hidden_roll
from dicetrail.systems.dice.parse.chat.other_tools import UNREAD_ANYWHERE
from dicetrail.systems.dice.parse.dialects import DialectName
from dicetrail.systems.dice.parse.scanner import Scanner
from dicetrail.systems.dice.parse.variables import Values, Variables

ROLL_OR_VARIABLE = r"(?P<roll>\[\[)|(?P<variable>@\{[^{}]{1,200}\})"
# Pasted text may have a tab, or a no-break or zero-width space, where a space was meant.
_SPACE = r"(?:[^\S\r\n]|[\u200b-\u200f\u2060\ufeff])"
_CHAT_NOTATION = "|".join(
    [
        ROLL_OR_VARIABLE,
        rf"(?P<unread>{'|'.join(UNREAD_ANYWHERE)})",
        rf"^{_SPACE}*(?P<hidden>{HIDDEN.pattern.replace(' ', _SPACE)})",
        rf"^{_SPACE}*(?P<command>[/!]r(?:oll)?(?:{_SPACE}|\d).*)",
    ]
)
_IN_VARIABLE = re.compile(_CHAT_NOTATION, re.MULTILINE | re.IGNORECASE)
_IN_CHAT = re.compile(rf"{_CHAT_NOTATION}|^ *(?P<macro>#[\w-]+) *\r?$", re.MULTILINE | re.IGNORECASE)
_BRACKET = re.compile(r"[\[\]]")
_FOUNDRY_TITLE = re.compile(r"\{[^{}]*\}")


class Blank(Struct, frozen=True):
    """The part of a line from `start` to `stop`, which a value replaces."""

    start: int
    stop: int


class RollBlank(Blank, frozen=True):
    """`typed` is the expression, which begins at `offset` in the line. A `command` shows its comment."""

    typed: str
    offset: int
    expression: Expression
    command: bool


class TextBlank(Blank, frozen=True):
    text: str


class TableBlank(Blank, frozen=True):
    name: str


AnyBlank = RollBlank | TextBlank | TableBlank


class Line(Struct, frozen=True):
    """`pointer` is the request's field that holds the text. Showing all but its blanks costs `output`."""

    text: str
    pointer: str
    blanks: Sequence[AnyBlank]
    output: int

    def filled(self, values: Sequence[str], start: int = 0, stop: int = MAX_LINE) -> str:
        """The text from `start` to `stop`. `values` has what goes in each blank of the whole line."""
        first, last = (bisect_left(self.blanks, end, key=attrgetter("start")) for end in (start, stop))
        pieces: list[str] = []
        for blank, value in zip(self.blanks[first:last], values[first:last], strict=True):
            pieces += self.text[start : blank.start], value
            start = blank.stop
        return "".join([*pieces, self.text[start:stop]])


def text_cost(text: str) -> int:
    """A result may show a text twice, and JSON may double its bytes."""
    return 4 * len(text.encode()) // BYTES_A_UNIT


def _closing_brackets(text: str) -> dict[int, int]:
    """For each [ that is closed, where its ] is."""
    closing, still_open = {}, []
    for bracket in _BRACKET.finditer(text):
        if bracket[0] == "[":
            still_open.append(bracket.start())
        elif still_open:
            closing[still_open.pop()] = bracket.start()
    return closing


def closes_at(start: int, closing: dict[int, int]) -> int | None:
    """Where the [[ ]] that opens at `start` ends, if it does."""
    return (
        closing[start] + 1 if start + 1 in closing and closing.get(start) == closing[start + 1] + 1 else None
    )


class LineParser:
    pattern = _IN_CHAT

    def __init__(self, dialect: DialectName, variables: Values, budget: Budget) -> None:
        self.dialect = dialect
        self.variables = Variables(variables)
        self.budget = budget

    def parse(self, text: str, pointer: str) -> Line:
        self.budget.spend(3 + len(text) // 4, pointer=pointer)
        closing = _closing_brackets(text)
        blanks: list[AnyBlank] = []
        at = 0
        while found := self.pattern.search(text, at):
            try:
                blank = self.blank(text, found, closing)
            except Refusal as refusal:
                raise moved(refusal, pointer, 0) from None
            at = blank.stop if blank else found.start() + 1
            blanks += [blank] if blank else []
        return Line(text, pointer, blanks, text_cost(text))

    def expression(self, typed: str, pointer: str, offset: int = 0) -> Expression:
        try:
            if len(typed) > MAX_LENGTH:
                raise mistake("out_of_range", f"One roll may have {MAX_LENGTH:,} characters.", 0)
            return parse(typed, self.dialect, self.variables.values, self.budget)
        except Refusal as refusal:
            raise moved(refusal, pointer, offset) from None

    def blank(self, text: str, found: re.Match[str], closing: dict[int, int]) -> AnyBlank | None:
        kind = str(found.lastgroup)
        start, stop = found.span(kind)
        match kind:
            case "roll":
                return self._inline_roll(text, start, closing)
            case "command":
                typed = found[kind].rstrip()
                return RollBlank(start, stop, typed, start, self.expression(typed, POINTER, start), True)
            case "variable":
                return TextBlank(start, stop, self._variable_text(found[kind], start))
            case "hidden":
                raise hidden_roll(start)
            case "macro":
                raise mistake(
                    "bad_notation", "Calls to macros are not read. Send the macro's own text.", start
                )
        detail = next(
            said for pattern, said in UNREAD_ANYWHERE.items() if re.match(pattern, found[0], found.re.flags)
        )
        raise mistake("bad_notation", detail, start)

    def _inline_roll(self, text: str, start: int, closing: dict[int, int]) -> RollBlank | None:
        """None for a bracket that only stands before a roll, as in [[[1d6]] damage]."""
        if not (stop := closes_at(start, closing)):
            if text.startswith("[[[", start):
                return None
            raise mistake("bad_notation", "Expected ]] to close this roll.", start)
        typed, offset = text[start + 2 : stop - 2], start + 2
        if typed.startswith("/") and (title := _FOUNDRY_TITLE.match(text, stop)):
            typed, offset, stop = text[start : title.end()], start, title.end()
        return RollBlank(start, stop, typed, offset, self.expression(typed, POINTER, offset), offset == start)

    def _variable_text(self, written: str, position: int) -> str:
        try:
            variable = self.variables.take(Scanner(written))
        except Refusal as refusal:
            raise moved(refusal, POINTER, position) from None
        text = str(variable.value)
        self.budget.spend(10 + len(text) // 4, pointer=POINTER)
        if found := _IN_VARIABLE.search(text):
            if found.lastgroup == "hidden":
                raise hidden_roll(position)
            detail = (
                f"The variable {quoted(variable.name)} holds {quoted(found[0])}, which would not be read."
            )
            raise mistake(
                "bad_notation", f"{detail} Put the variable inside [[ ]], or its text here.", position
            )
        return Scanner(text).words(0)
