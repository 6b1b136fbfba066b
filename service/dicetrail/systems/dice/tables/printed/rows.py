"""From rows of cells to entries: finding the header, the die and the column of ranges."""

import re
from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct

from dicetrail.core.catalogue import name_key
from dicetrail.core.errors import Refusal, quoted
from dicetrail.systems.dice.parse.dialects import DialectName
from dicetrail.systems.dice.parse.scanner import Scanner
from dicetrail.systems.dice.tables.fields import Entry
from dicetrail.systems.dice.tables.written import extent, is_range

Row = Sequence[str]

_DICE = r"\d{0,3}d(?:\d{1,7}|%)"
_DIE = re.compile(rf"(?<![a-z\d]){_DICE}(?:k[hl]\d)?(?: ?[-+] ?(?:{_DICE}|\d{{1,3}}))*(?![a-z\d])|^%$")
_ONLY_DICE = re.compile(r"(\d*)d(\d+)")
_ROLL = re.compile(r"(?:roll|die|dice|range)\b", re.IGNORECASE)
_BRACKETED = re.compile(r"\([^()]*\)")
# What a text holds beside its table is passed over: the table is the find of the highest rank.
PROSE, LIST, CELLS, NUMBERED_LIST, NUMBERED_CELLS = range(5)


class Printed(Struct, frozen=True):
    """A table that was found in a text."""

    title: str
    entries: tuple[Entry, ...]
    rank: int
    die: str | None = None
    deck: bool = False
    overlapping: bool = False
    # The dialect of its dice, if the format has its own.
    dialect: DialectName | None = None
    # The heading that it stands under, which may not be its own title.
    heading: str = ""

    @property
    def names(self) -> set[str]:
        """Its title and heading by `name_key`, with and without what they have in brackets."""
        titles = self.title[:200], self.heading[:200]
        return {name_key(name) for title in titles for name in (title, _BRACKETED.sub("", title))}


def unreadable(detail: str) -> Refusal:
    return Refusal("unreadable_table", detail)


def die_in(heading: str) -> str | None:
    """The dice that a header or a title names, as in Roll (2d6), unless it names several."""
    found = set(_DIE.findall(Scanner(heading[:300]).text))
    return found.pop().replace("d%", "d100").replace("%", "d100") if len(found) == 1 else None


def _reach(die: str | None) -> tuple[int, int] | None:
    """The lowest and highest total of plain dice."""
    if not (found := _ONLY_DICE.fullmatch(die or "")):
        return None
    return int(found[1] or 1), int(found[1] or 1) * int(found[2])


def numbered(rows: Sequence[tuple[str, str]], die: str | None, title: str, rank: int) -> Printed:
    """Each row is a range and a text. The die of the title serves if the header has none."""
    ends = [end for written, _ in rows for end in extent(written)]
    die = die or (die_in(title) if _fits(die_in(title), ends) else None)
    digits = re.fullmatch(r"1?d(([2-9])\2{1,2})", die or f"d{max(ends)}")
    if digits and min(ends) == int("1" * len(digits[1])):
        die = f"dd{digits[1]}"
    elif digits and die:
        die = f"1d({digits[1]})"
    return Printed(title, tuple(Entry(text, range=written) for written, text in rows), rank, die)


def _fits(die: str | None, ends: Sequence[int]) -> bool:
    """A title may name dice for another reason, as in "1d4 days later"."""
    if (reach := _reach(die)) is None:
        return die is not None and min(ends) > 1
    return reach == (min(ends), max(ends)) or (reach[0] > 1 and min(ends) > 1)


def unnumbered(texts: Sequence[str], die: str | None, title: str, rank: int) -> Printed:
    """Rows without ranges are equally likely, unless there is one for each total of several dice."""
    low, high = _reach(die or die_in(title)) or (1, 1)
    if low > 1 and len(texts) == high - low + 1:
        return numbered([(str(low + n), text) for n, text in enumerate(texts)], die, title, rank)
    return Printed(title, tuple(map(Entry, texts)), rank)


def ascends(ranges: Sequence[str]) -> bool:
    """Whether they are in order, either way. The last may be the 0 of a d10."""
    lows = [extent(each)[0] for each in ranges if each != "0"]
    steps = {(later > earlier) - (later < earlier) for earlier, later in pairwise(lows)}
    return steps in ({1}, {-1}, set())


def _joined(cells: Row) -> str:
    return " | ".join(filter(None, cells))


def _range_column(header: Row, rows: Sequence[Row]) -> int | None:
    """A column of ranges that is headed by dice, or else the first, or else one that is headed Roll."""
    headed = [[n for n, cell in enumerate(header[:20]) if names(cell)] for names in (die_in, _ROLL.match)]
    for column in [*headed[0], 0, *headed[1]]:
        cells = [row[column] for row in rows if row[column].strip("-–—")]
        ranges = list(filter(is_range, cells))
        if 2 * len(ranges) > len(cells):
            return column
    return None


def _side_by_side(header: Row, rows: Sequence[Row]) -> tuple[Row, Sequence[Row]]:
    """A long table is often set in two or more halves, each under the same header."""
    width = next((n for n in range(2, len(header)) if header[n] == header[0]), 0)
    if not (width and header[0] and list(header) == [*header[:width]] * (len(header) // width)):
        return header, rows
    stacked = [row[start : start + width] for start in range(0, len(header), width) for row in rows]
    return header[:width], list(filter(any, stacked))


def from_cells(cells: Sequence[Row], title: str, *, headed: bool) -> Printed:
    width = max(map(len, cells))
    rows: Sequence[Row] = [[*row, *[""] * (width - len(row))] for row in cells]
    # Markdown demands a header, so some authors put the first row in its place.
    headed = headed and not (is_range(rows[0][0]) and width > 1)
    header, rows = (rows[0], rows[1:]) if headed else ([""] * width, rows)
    header, rows = _side_by_side(header, [row for row in rows if any(row) and (row != header)])
    if not rows:
        raise unreadable(f"The table headed {quoted(_joined(header))} has no rows.")
    title = title or _joined([cell for cell in header if not die_in(cell)][:1])
    weights = [n for n, cell in enumerate(header) if cell.casefold() == "weight" and len(header) == 2]
    if weights and all(re.fullmatch("[0-9]{1,5}", row[weights[0]]) for row in rows):
        entries = [Entry(row[1 - weights[0]], int(row[weights[0]])) for row in rows]
        return Printed(title, tuple(entries), CELLS)
    column = _range_column(header, rows) if len(header) > 1 else None
    if column is None:
        return unnumbered([_joined(row) for row in rows], die_in(header[0]), title, CELLS)
    ranged: list[tuple[str, list[str]]] = []
    for row in rows:
        written, text = row[column], _joined([*row[:column], *row[column + 1 :]])
        if is_range(written):
            ranged.append((written, [text]))
        elif not written and ranged:
            ranged[-1][1].append(text)
        elif not written or written.strip("-–—"):
            detail = (
                f"The row {quoted(_joined(row))} has no range, such as 4, 1-3 or 11+, where the others do."
            )
            raise unreadable(detail)
    texts = [(written, " ".join(parts)) for written, parts in ranged]
    return numbered(
        texts, die_in(header[column]), title, NUMBERED_CELLS if die_in(header[column]) else NUMBERED_LIST
    )
