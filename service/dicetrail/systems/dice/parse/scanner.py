"""A cursor over what was typed. Each character is normalised to exactly one, so positions do not shift."""

import re
import unicodedata

from dicetrail.core.errors import Refusal, quoted
from dicetrail.systems.dice.limits import mistake

_LOOKALIKES = dict.fromkeys("−–—‐‑‒﹣", "-") | dict.fromkeys("×✕✖⨯·⋅∗", "*") | dict.fromkeys("÷∕⁄", "/")
_LOOKALIKES |= {"➕": "+", "➖": "-", "➗": "/"}
_FULL_WIDTH = range(0xFF01, 0xFF5F)
# Controls, and the marks that reverse the direction of the text after them.
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def _fold(character: str) -> str:
    if character.isspace() or unicodedata.category(character) == "Cf" or character == "\ufe0f":
        return " "
    # Not NFKC, which would read 2² as 22.
    if ord(character) in _FULL_WIDTH:
        character = chr(ord(character) - _FULL_WIDTH.start + ord("!"))
    if character.isdecimal():
        return str(int(character))
    return _LOOKALIKES.get(character) or character.lower()[0]


def without_controls(text: str) -> str:
    return text if text.isprintable() else _UNSAFE.sub(" ", text)


class Scanner:
    """`text` is `typed` in lower case, with plain spaces, digits and operators. `at` is the cursor."""

    __slots__ = ("at", "text", "typed")

    def __init__(self, typed: str) -> None:
        self.typed = typed
        self.text = typed.lower() if typed.isascii() and typed.isprintable() else "".join(map(_fold, typed))
        self.at = 0

    @property
    def next(self) -> int:
        """Where the next thing that is not a space begins."""
        at = self.at
        if self.text[at : at + 1] != " ":
            return at
        return len(self.text) - len(self.text[at:].lstrip(" "))

    def peek(self) -> str:
        """The next character that is not a space; empty at the end."""
        at = self.at
        if (character := self.text[at : at + 1]) != " ":
            return character
        return self.text[at:].lstrip(" ")[:1]

    def sees(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self.text, self.next)

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.text, self.next):
            self.at = found.end()
        return found

    def accept(self, symbol: str) -> bool:
        at = self.next
        if found := self.text.startswith(symbol, at):
            self.at = at + len(symbol)
        return found

    def blank(self, start: int, stop: int, mark: str = "") -> None:
        """Put spaces in place of some characters, and `mark` in place of the first."""
        self.typed, self.text = (
            each[:start] + mark.ljust(stop - start) + each[stop:] for each in (self.typed, self.text)
        )

    def words(self, start: int, stop: int | None = None) -> str:
        """A label or comment as typed, but on one line so that it cannot forge a line of a result's text."""
        return " ".join(without_controls(self.typed[start:stop]).split())

    def since(self, start: int) -> str:
        """The notation from `start` to the cursor, for use in a message."""
        return self.text[start : self.at].replace(" ", "")

    def expected(self, what: str, advice: str = "") -> Refusal:
        at = self.next
        found = quoted(self.typed[at : at + 20]) if at < len(self.text) else "the end"
        return mistake("bad_notation", f"Expected {what}, but found {found}. {advice}".rstrip(), at)


def ambiguous(spelling: str, position: int, *readings: tuple[str, str], advice: str = "") -> Refusal:
    """Each reading is how to write it and what it does."""
    choices = ", or ".join(f"{written} to {meaning}" for written, meaning in readings)
    ways = "two" if len(readings) + bool(advice) == 2 else "several"
    detail = f"{quoted(spelling)} can be read {ways} ways. Write {choices}. {advice}".rstrip()
    return mistake("ambiguous_notation", detail, position)
