"""Tables that are a row to a line: CSV and TSV, and numbered or plain lists."""

import csv
import re
from collections.abc import Sequence
from io import StringIO
from itertools import pairwise

from dicetrail.core.errors import quoted
from dicetrail.systems.dice.tables.printed.markdown import Section, is_title, plain
from dicetrail.systems.dice.tables.printed.rows import (
    LIST,
    NUMBERED_LIST,
    PROSE,
    Printed,
    ascends,
    die_in,
    from_cells,
    numbered,
    unnumbered,
    unreadable,
)
from dicetrail.systems.dice.tables.written import extent, is_range, split_range

_HEADS_NUMBERS = re.compile(r"weight|roll|range|\d*d[\d%]+", re.IGNORECASE)
_PAIRED = re.compile(r"^\d+,\d+ ", re.MULTILINE)
_ITEM_NUMBER = re.compile(r"\d+\. ")
_RULE = re.compile(r"[-=:| ]+")
# A header that names its die, where "d6 goblins" would be a row.
_HEADER = re.compile(r"(?i:roll|dice:) .*|.*\(\d*[dD][\d%]+\).*|[dD][\d%]+(?: [A-Z].*)?|\d+[dD]\d+")


def _cells(text: str, delimiter: str) -> list[list[str]]:
    try:
        rows = list(csv.reader(StringIO(text, newline=""), delimiter=delimiter))
    except csv.Error:
        return []
    if delimiter == "|":
        rows = [row[1:] if row and not row[0].strip() else row for row in rows]
    return [row for row in rows if any(map(str.strip, row)) and not _RULE.fullmatch("".join(row))]


def _rejoined(row: list[str], delimiter: str) -> list[str]:
    """Someone who types CSV does not quote "a tall, thin man"."""
    if delimiter in ",;" and len(row) > 2 and not row[1].startswith(" "):
        row = re.sub("\0(?= )", delimiter, "\0".join(row)).split("\0")
    return list(map(plain, row))


def from_delimited(text: str) -> Printed | None:
    """The text as CSV or the like, if its columns show that it is."""
    for delimiter in "\t;,|":
        if delimiter not in text or not (rows := _cells(text, delimiter)):
            continue
        wide = [n for n, row in enumerate(rows) if sum(map(bool, map(str.strip, row))) > 1]
        ranged = [n for n in wide if is_range(plain(rows[n][0]))]
        if ranged and 2 * len(ranged) > len(rows) - ranged[0]:
            if delimiter == "," and _is_list_of_pairs(text, len(ranged)):
                continue
            headed = ranged[0] - 1 in wide
            start = ranged[0] - headed
        elif wide and any(map(_HEADS_NUMBERS.fullmatch, rows[wide[0]])) and _even(rows[wide[0] :]):
            headed, start = True, wide[0]
        elif (
            wide and _even(rows[wide[0] :]) and 2 * len(wide) > len(rows) > 2 and delimiter + " " not in text
        ):
            raise unreadable(
                "This has columns, but none of ranges or headed `weight`. Add one, or send a list."
            )
        else:
            continue
        title = " ".join(plain(cell) for row in rows[:start] for cell in row).strip("# ")
        return from_cells([_rejoined(row, delimiter) for row in rows[start:]], title, headed=headed)
    return None


def _even(rows: Sequence[list[str]]) -> bool:
    """Whether they are all as wide, with no cell that goes on from the one before as prose would."""
    return len(set(map(len, rows))) == 1 and not any(cell.startswith(" ") for cell in rows[0])


def _is_list_of_pairs(text: str, rows: int) -> bool:
    """As in "1,2 Goblins" and then "3,4 Orcs"."""
    pairs = [extent(found.strip()) for found in _PAIRED.findall(text)]
    return len(pairs) == rows > 1 and all(one[1] + 1 == other[0] for one, other in pairwise(pairs))


def _are_ranges(ranges: Sequence[str], has_die: bool) -> bool:
    """Whether the numbers that begin some lines are their ranges, and not amounts, as in "50 gold"."""
    extents = sorted(map(extent, ranges))
    following = sum(one[1] + 1 == other[0] for one, other in pairwise(extents))
    spans = any(not each.isdigit() for each in ranges)
    if has_die or (spans and ascends(ranges)):
        return len(ranges) > 1
    return 4 * following >= 3 * (len(ranges) - 1) > 0 and (extents[0][0] <= 1 or len(ranges) > 4 or spans)


def _numbered_lines(lines: Sequence[str], title: str) -> Printed | None:
    split = list(map(split_range, lines))
    places = [n for n, row in enumerate(split) if row]
    if not places or 2 * len(places) <= places[-1] + 1 - places[0] or len(places) < min(3, len(lines) / 2):
        return None
    above = lines[places[0] - 1] if places[0] else ""
    die = die_in(above) if _HEADER.fullmatch(above) else None
    if not _are_ranges([row[0] for row in split if row], bool(die)):
        return None
    rows: list[tuple[str, list[str]]] = []
    for line, row in zip(lines[places[0] :], split[places[0] :], strict=True):
        # A line without a range is the rest of a long row.
        rows += [(row[0], [])] if row else []
        rows[-1][1].append(row[1] if row else line)
    title = " ".join(filter(None, [title, above])) if die_in(above) or not title else title
    return numbered([(written, " ".join(parts)) for written, parts in rows], die, title, NUMBERED_LIST)


def from_lines(section: Section) -> Printed:
    lines = [plain(line) for line in section.lines if not _RULE.fullmatch(line)]
    if not lines:
        return Printed(section.title, (), PROSE)
    items, title = list(filter(None, map(plain, section.items))), section.title
    above = section.lines[0]
    if items and not _ITEM_NUMBER.match(items[0]) and is_title(above):
        title = plain(above)
    if items and _ITEM_NUMBER.match(items[0]):
        # What follows the list is no part of its last row.
        while not items[-1].endswith(lines[-1]) and len(lines) > len(items) and not split_range(lines[-1]):
            lines.pop()
    if found := _numbered_lines(items if items and not _ITEM_NUMBER.match(items[0]) else lines, title):
        return found
    if items:
        numbers = {found[0] for found in map(_ITEM_NUMBER.match, items) if found}
        if len(numbers) > 1:
            raise unreadable(f"The list that begins {quoted(items[0])} is not numbered in order.")
        return unnumbered([item.removeprefix("".join(numbers)) for item in items], None, title, LIST)
    apart = len(section.paragraphs) == 2 and section.paragraphs[0] == 1 < section.paragraphs[1]
    if len(lines) > 1 and (apart or is_title(above) or _HEADER.fullmatch(lines[0])):
        title, lines = lines[0], lines[1:]
    return unnumbered(lines, None, title, PROSE)


def looks_printed(entries: Sequence[str], has_die: bool) -> bool:
    """Whether plain entries are really the lines of a printed table."""
    if len(entries) > 1 and all(entry.lstrip().startswith("|") for entry in entries[-2:]):
        return True
    if any(_RULE.fullmatch(entry) and "|" in entry and "-" in entry for entry in entries[:5]):
        return True
    if not split_range(entries[-1].replace("*", "")):
        return False
    split = [split_range(entry.replace("*", "")) for entry in entries]
    ranges = [row[0] for row in split if row]
    headed = split[0] is None and die_in(entries[0]) is not None
    spans = any(not each.isdigit() for each in ranges)
    return (
        len(ranges) == len(entries) - headed and (spans or headed or has_die) and _are_ranges(ranges, has_die)
    )
