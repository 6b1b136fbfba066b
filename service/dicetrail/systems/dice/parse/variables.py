"""Named values, such as @str and @{selected|dex}."""

import re
from bisect import bisect
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from unicodedata import normalize

from msgspec import Struct

from dicetrail.core.errors import Refusal, quoted, suggestion
from dicetrail.core.scripts import as_key, as_name
from dicetrail.systems.dice.limits import MAX_LENGTH, MAX_VARIABLE_TEXT, mistake
from dicetrail.systems.dice.parse.scanner import Scanner

Values = Mapping[str, int | str]

# With the accents and vowel signs that \w leaves out.
_LETTER = r"[\w\u0300-\u036f\u0591-\u05bd\u064b-\u065f\u0900-\u0eff\u3099\u309a]"
_VARIABLE = re.compile(rf"@(?:\{{([^{{}}]+)\}}|([^\W\d]{_LETTER}*(?:\.{_LETTER}+)*))")
_HYPHENED = re.compile(r"@([^\W\d][\w.]*(?:-[\w.]+)+)")
_PLAIN_DICE = re.compile(r" *(\d*)d(?:\d+|%|f) *", re.IGNORECASE | re.ASCII)
# Comparing a misspelt name with thousands of others is slow, so only its alphabetical neighbours are tried.
_NEIGHBOURS = 250


def folded(name: str) -> str:
    """A name as it is compared: as a scanner reads it, however its accents are encoded."""
    return name.lower() if name.isascii() else normalize("NFC", Scanner(name).text.casefold())


class Variable(Struct, frozen=True):
    """One use of a variable, under its `name` as typed."""

    name: str
    value: int | str
    position: int

    @property
    def dice_count(self) -> str | None:
        """If it holds only dice, their count as written: "3" for 3d6, and "" for d6."""
        found = _PLAIN_DICE.fullmatch(self.value) if isinstance(self.value, str) else None
        return found[1] if found else None


class Variables:
    """The caller's variables while some text is parsed. `characters` counts the text read from them."""

    def __init__(self, values: Values) -> None:
        self.values = values
        self.characters = 0
        self._reading: list[str] = []

    @cached_property
    def _by_lower_case(self) -> dict[str, list[str]]:
        names: dict[str, list[str]] = {}
        for name in self.values:
            names.setdefault(folded(as_name(name)).removeprefix("@"), []).append(name)
        return names

    def named_in(self, text: str) -> list[str]:
        """The keys of the variables that a text may use."""
        uses = [each for pattern in (_VARIABLE, _HYPHENED) for each in pattern.finditer(text)]
        names = [folded(use[use.lastindex or 0]).strip() for use in uses]
        return [key for name in names for key in self._by_lower_case.get(name, ())]

    def take(self, scanner: Scanner) -> Variable:
        """The variable at the cursor, which moves past it."""
        # A hyphen is a minus sign, unless a variable has the whole name.
        hyphened = scanner.sees(_HYPHENED)
        whole = hyphened and folded(hyphened[1]) in self._by_lower_case
        if not (found := scanner.take(_HYPHENED if whole else _VARIABLE)):
            scanner.accept("@")
            raise scanner.expected("a variable's name after @")
        typed = scanner.words(*found.span(1 if found[1] else 2))
        names = self._by_lower_case.get(folded(found[1] or found[2]).strip(), [])
        if as_key(typed) in names:
            names = [as_key(typed)]
        if len(names) != 1:
            detail = f"There is no variable {quoted(typed)}. {self._hint(typed, names)}"
            raise mistake("unknown_name", detail, found.start())
        return Variable(typed, self.values[names[0]], found.start())

    def _hint(self, typed: str, alike: list[str]) -> str:
        if not self.values:
            return "No variables were given."
        names = sorted(map(as_name, alike or self.values))
        if len(names) > 2 * _NEIGHBOURS:
            names.sort(key=str.lower)
            place = bisect(names, typed.lower(), key=str.lower)
            names = names[max(0, place - _NEIGHBOURS) : place + _NEIGHBOURS]
        return suggestion(typed, names)

    @contextmanager
    def reading(self, variable: Variable) -> Iterator[Scanner]:
        """A scanner over the variable's text. A fault in that text is reported where the variable is used."""
        text, name, position = str(variable.value), quoted(variable.name), variable.position
        if variable.name.lower() in self._reading:
            raise mistake("endless_loop", f"The variable {name} refers to itself.", position)
        self.characters += len(text)
        if len(text) > MAX_LENGTH or self.characters > MAX_VARIABLE_TEXT:
            limits = f"{MAX_LENGTH:,} characters from one variable, and {MAX_VARIABLE_TEXT:,} from all"
            raise mistake("out_of_range", f"An expression may read {limits}. {name} passes that.", position)
        self._reading.append(variable.name.lower())
        try:
            # Sheets leave a bonus blank when there is none.
            yield Scanner(text if text.strip() else "0")
        except Refusal as refusal:
            detail = f"The variable {name} holds {quoted(text)}. {refusal.faults[0].detail}"
            raise mistake(refusal.code, detail, position) from None
        self._reading.pop()
