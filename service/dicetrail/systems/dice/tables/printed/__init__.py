"""Tables as their authors saved them: Markdown, lists, CSV and TSV, and Foundry's exports."""

import re
from functools import lru_cache

from msgspec.structs import replace

from dicetrail.core.catalogue import name_key
from dicetrail.core.errors import Refusal, quoted
from dicetrail.core.work import Budget
from dicetrail.systems.dice.limits import MAX_ENTRIES, MAX_LINE
from dicetrail.systems.dice.tables.printed.foundry import from_foundry
from dicetrail.systems.dice.tables.printed.lines import from_delimited, from_lines
from dicetrail.systems.dice.tables.printed.markdown import sections
from dicetrail.systems.dice.tables.printed.rows import Printed, from_cells, unreadable

_JSON = re.compile(r'^(?:\[\s*+)?\{\s*+"', re.MULTILINE)
_FENCED = re.compile(r"```\w*\n((?:(?!```).*\n)*)```")
_CACHED_LENGTH = 20_000


def _found(text: str) -> list[Printed | Refusal]:
    """Each table in the text, or what is wrong with it."""
    if _JSON.search(text.lstrip()[:200]) and "```" not in text[:200]:
        return [from_foundry(text)]
    parts = sections(text)
    has_cells = any(part.cells for part in parts)
    if not has_cells and (delimited := from_delimited(text)):
        return [delimited]
    found: list[Printed | Refusal] = []
    for part in parts:
        try:
            table = from_cells(part.cells, part.title, headed=True) if part.cells else from_lines(part)
            found.append(replace(table, heading=part.heading))
        except Refusal as refusal:
            found += [refusal] if part.cells or not has_cells else []
    return found


def _read(text: str, name: str | None) -> Printed:
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    fenced = _FENCED.fullmatch(text.strip())
    found = _found(fenced[1] if fenced else text)
    tables = [each for each in found if isinstance(each, Printed) and each.entries]
    if named := [each for each in tables if name and name_key(name) in each.names and each.rank]:
        tables = named
    elif refusal := next((each for each in found if isinstance(each, Refusal)), None):
        raise refusal
    best = max([each.rank for each in tables], default=0)
    tables = [each for each in tables if each.rank == best]
    if not tables:
        raise unreadable("This holds no table or list.")
    if len(tables) > 1:
        titles = ", ".join(quoted(each.heading or each.title or each.entries[0].text) for each in tables[:20])
        advice = "Send one, or give its heading as the table's name."
        raise Refusal("several_tables", f"This holds {len(tables)} tables: {titles}. {advice}")
    entries = tables[0].entries
    if len(entries) > MAX_ENTRIES or any(len(each.text) > MAX_LINE for each in entries):
        raise Refusal(
            "out_of_range", f"A table may have {MAX_ENTRIES:,} rows, each of {MAX_LINE:,} characters."
        )
    return tables[0]


_read_cached = lru_cache(maxsize=64)(_read)


def read_printed(text: str, name: str | None, budget: Budget) -> Printed:
    """The table in a text. Of several, it is the one with this name as its heading."""
    lines = text.splitlines()
    # Markdown fills each short row up to the width of the header.
    cells = len(lines) * (1 + max([line.count("|") for line in lines], default=0))
    marks = sum(map(text.count, "*_[]`<>&\\"))
    budget.spend(300 + len(text) + 30 * cells + 12 * marks, "Send a shorter table.")
    return (_read_cached if len(text) <= _CACHED_LENGTH else _read)(text, name)
