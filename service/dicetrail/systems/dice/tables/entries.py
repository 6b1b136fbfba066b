"""The text of an entry: its rolls and its calls of tables, among links that only look like them."""

import re
from collections.abc import Callable

from dicetrail.core.work import Budget
from dicetrail.systems.dice.limits import POINTER
from dicetrail.systems.dice.parse.chat.line import (
    ROLL_OR_VARIABLE,
    AnyBlank,
    LineParser,
    RollBlank,
    TableBlank,
    TextBlank,
    closes_at,
)
from dicetrail.systems.dice.parse.dialects import DialectName
from dicetrail.systems.dice.parse.variables import Values

_DICE = r"\d{0,4}[dD](?:\d{1,7}|%)"
_FURTHER = rf" ?[-+] ?{_DICE}|[-+]\d+| [-+] \d+| ?[x×*] ?\d+(?:,000)*"
_NOTATION = "|".join(
    [
        r"(?P<escaped>\\(?:[{}]|\[\[))",
        # Foundry's links, such as @UUID[…]{Rope}, and Obsidian's dice.
        r"(?P<link>[@&][A-Z]\w{1,20}\[[^\]]{1,300}\]+(?:\{[^{}]{0,200}\})?)",
        r"(?P<obsidian>`dice: *[^`]{1,200}`|\bdice: *\d*[dD][\d%][\w%!+*-]*)",
        ROLL_OR_VARIABLE,
        r"(?P<table>\{[^{}]+\})",
    ]
)
_IN_ENTRY = re.compile(_NOTATION)
_WITH_BARE_DICE = re.compile(rf"{_NOTATION}|(?P<bare>(?<![\w@]){_DICE}(?:{_FURTHER})*(?![\w%]))")
_ROLL = re.compile(
    r"""\ *+ (?: /(?: r | roll | pr | publicroll ) \b
    | [-+(\[{ ]*+ (?: @ | (?: floor | ceil | round | abs | min | max ) \(
    | \d* \ *+ d (?: d? \d | [%(\[@] | f \b ) | \d+ d \b | \d+ @
    | [\d.]+ \ *+ (?: $ | [-+*/x×%^] \ *+ [\d(d@] ) ) )""",
    re.VERBOSE | re.IGNORECASE,
)
# What begins with dice, but is named like a note: D6 Undercroft.
_NOTE = re.compile(r" *(?:[dD]\d+ +[^\W\d_]{3}|\d+[dD]\d+ +[A-Z][a-z]{2})")
_LABEL = re.compile(r"\{([^{}]*)\}")


class EntryParser(LineParser):
    """`is_table` says which {names} call a table. Any others are text."""

    def __init__(
        self,
        dialect: DialectName,
        variables: Values,
        budget: Budget,
        *,
        bare_dice: bool,
        is_table: Callable[[str], bool],
    ) -> None:
        super().__init__(dialect, variables, budget)
        self.pattern = _WITH_BARE_DICE if bare_dice else _IN_ENTRY
        self.is_table = is_table

    def blank(self, text: str, found: re.Match[str], closing: dict[int, int]) -> AnyBlank | None:
        written, (start, stop) = found[0], found.span()
        match found.lastgroup:
            case "escaped":
                return TextBlank(start, stop, written[1:])
            case "link":
                return TextBlank(start, stop, label[1] if (label := _LABEL.search(written)) else written)
            case "obsidian":
                typed = written.strip("`").removeprefix("dice:").partition("|")[0].strip()
                rolls = _ROLL.match(typed)
                return self._roll(typed, start, stop) if rolls else TextBlank(start, stop, written.strip("`"))
            case "bare":
                return self._roll(re.sub(" ?[x×] ?", "*", written).replace(",", ""), start, stop)
            case "table":
                name = written[1:-1].strip()
                return TableBlank(start, stop, name) if self.is_table(name) else None
            case "roll" if end := closes_at(start, closing):
                inside = text[start + 2 : end - 2]
                if not _ROLL.match(inside) or _NOTE.match(inside):
                    return _link(text, start, end)
        return super().blank(text, found, closing)

    def _roll(self, typed: str, start: int, stop: int) -> RollBlank:
        return RollBlank(start, stop, typed, start, self.expression(typed, POINTER, start), False)


def _link(text: str, start: int, stop: int) -> TextBlank:
    """A note's link shows its name or alias. Foundry's [[/save con 13]] shows its label, or else itself."""
    inside = text[start + 2 : stop - 2]
    if not inside.startswith(("/", "lookup ")):
        return TextBlank(start, stop, inside.rpartition("|")[2].strip())
    label = _LABEL.match(text, stop)
    return TextBlank(start, label.end(), label[1]) if label else TextBlank(start, stop, text[start:stop])
