"""A table's entries, whether they were sent as such or read from its text."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.core.errors import Refusal, inside, quoted
from dicetrail.core.work import Budget
from dicetrail.systems.dice.parse.chat.line import Line, TableBlank
from dicetrail.systems.dice.tables.fields import Entry, Table
from dicetrail.systems.dice.tables.printed import read_printed
from dicetrail.systems.dice.tables.printed.lines import looks_printed
from dicetrail.systems.dice.tables.printed.rows import Printed

_AGAIN = re.compile(
    r"""(?: re-? )? roll \ (?: again \ )? (?: twice | two\ (?: more\ )? times
    | (?P<thrice> thrice | three\ times ) )
    (?: \ (?: more | again ) )? (?: \ on\ (?: this | the\ same ) \ table )?
    (?: [.!] | ,? \ and\ (?: combine | use\ both | take\ both ) [\w ]* \.?
    | [,.;]? \ \(? (?: ignor | re-?roll ) .* )?""",
    re.VERBOSE | re.IGNORECASE,
)


class Source(Struct, frozen=True):
    """A table with its entries, however it was given. `printed` says that they were read from its text."""

    name: str
    table: Table
    entries: Sequence[Entry | str]
    pointer: str
    printed: Printed | None = None

    @property
    def deck(self) -> bool:
        return self.table.deck or bool(self.printed and self.printed.deck)


def source_of(table: Table, pointer: str, budget: Budget, name: str = "Table") -> Source:
    """`name` serves if the table has neither a name nor a title."""
    if (table.text is None) == (not table.entries):
        raise Refusal("missing_field", "Give a table either `entries` or `text`.", pointer)
    text, lines = table.text, [entry for entry in table.entries if isinstance(entry, str)]
    if lines and len(lines) == len(table.entries) and looks_printed(lines, table.die is not None):
        text = "\n".join(lines)
    if text is None:
        return Source(table.name or name, table, table.entries, pointer)
    with inside(f"{pointer}/{'entries' if table.entries else 'text'}"):
        printed = read_printed(text, table.name, budget)
    return Source(
        table.name or (printed.heading or printed.title)[:100] or name,
        table,
        printed.entries,
        pointer,
        printed,
    )


@contextmanager
def by_row(source: Source) -> Iterator[None]:
    """A printed table has no `entries` to point to, so a refusal quotes the row."""
    try:
        yield
    except Refusal as refusal:
        fault = refusal.faults[0]
        found = re.fullmatch(rf"{source.pointer}/entries(?:/(\d+).*)?", fault.pointer)
        if not (source.printed and found):
            raise
        row = found[1] and f"Row {int(found[1]) + 1}, {quoted(source.printed.entries[int(found[1])].text)}: "
        field = "entries" if source.table.entries else "text"
        raise Refusal(fault.code, (row or "") + fault.detail, f"{source.pointer}/{field}") from None


def roll_again(line: Line, name: str) -> Line:
    """A printed row that says "Roll twice" calls its own table, after those words."""
    if not (found := _AGAIN.fullmatch(line.text)) or line.blanks:
        return line
    times, text = 3 if found["thrice"] else 2, line.text.rstrip(".:") + ": "
    blanks = [TableBlank(len(text) + 3 * n, len(text) + 3 * n + 1, name) for n in range(times)]
    return replace(line, text=text + "; ".join("_" * times), blanks=blanks)
