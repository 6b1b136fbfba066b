"""Reads the caller's tables, and refuses whatever is wrong with them before any die is drawn."""

from collections.abc import Mapping, Sequence
from graphlib import CycleError, TopologicalSorter

from msgspec import Struct

from dicetrail.core.catalogue import name_key
from dicetrail.core.errors import Refusal, quoted, suggestion
from dicetrail.core.tables import check_distinct
from dicetrail.core.work import Budget
from dicetrail.systems.dice.parse.chat.line import Line, LineParser, TableBlank
from dicetrail.systems.dice.tables.fields import Drawn, DrawRequest, Entry, Table
from dicetrail.systems.dice.tables.ranges import Ranges, checked_ranges


class OpenTable(Struct):
    """A table in use during one call.

    `weights` has each entry's weight, which in a deck falls as it is drawn. With `ranges`, a weight is 1 or
    0: whether the entry can still come up. `taken` numbers the entries gone from a deck. `running` has the
    weights added up entry by entry, as they were at the last draw.
    """

    name: str
    pointer: str
    deck: bool
    lines: list[Line]
    weights: list[int]
    ranges: Ranges | None
    taken: list[int] = []
    running: list[int] = []

    def take(self, place: int) -> None:
        self.weights[place] = max(0, self.weights[place] - 1)
        self.taken.append(place + 1)


def find(tables: Mapping[str, OpenTable], name: str, pointer: str, position: int | None = None) -> OpenTable:
    if (table := tables.get(name_key(name[:200]))) is None:
        hint = suggestion(name, [each.name for each in tables.values()])
        raise Refusal("unknown_name", f"There is no table {quoted(name)}. {hint}", pointer, position=position)
    return table


def _opened(table: Table, parser: LineParser, pointer: str) -> OpenTable:
    entries, lines = [], []
    for place, sent in enumerate(table.entries):
        entries.append(Entry(sent) if isinstance(sent, str) else sent)
        field = f"{pointer}/entries/{place}{'' if isinstance(sent, str) else '/text'}"
        lines.append(parser.parse(entries[-1].text, field, calls_tables=True))
    written = [entry.range for entry in entries if entry.range is not None]
    if not written and table.die is None:
        weights = [1 if entry.weight is None else entry.weight for entry in entries]
        if not any(weights):
            raise Refusal("out_of_range", "Every weight is 0, so nothing can be drawn.", f"{pointer}/entries")
        return OpenTable(table.name, pointer, table.deck, lines, weights, None)
    for place, entry in enumerate(entries):
        if entry.range is None or entry.weight is not None:
            detail = "A table with a `die` or ranges needs a `range` on every entry, and a `weight` on none."
            raise Refusal("mixed_table", detail, f"{pointer}/entries/{place}")
    ranges = checked_ranges(written, table.die, parser, pointer)
    weights = [int(place in ranges.reachable) for place in range(len(entries))]
    return OpenTable(table.name, pointer, table.deck, lines, weights, ranges)


def _check_calls(tables: Mapping[str, OpenTable]) -> None:
    calls = {
        (table.name, find(tables, blank.name, line.pointer, blank.start).name): (line.pointer, blank.start)
        for table in tables.values()
        for line in table.lines
        for blank in line.blanks
        if isinstance(blank, TableBlank)
    }
    order: TopologicalSorter[str] = TopologicalSorter()
    for caller, called in calls:
        order.add(called, caller)
    try:
        order.prepare()
    except CycleError as error:
        cycle = error.args[1]
        pointer, position = calls[cycle[-2], cycle[-1]]
        detail = f"These tables call one another in a circle: {' → '.join(map(quoted, cycle))}."
        raise Refusal("table_cycle", detail, pointer, position=position) from None


def _remove_drawn(tables: Mapping[str, OpenTable], drawn: Sequence[Drawn]) -> None:
    for index, gone in enumerate(drawn):
        table = find(tables, gone.table, f"/drawn/{index}/table")
        if not table.deck:
            detail = f"{quoted(table.name)} is not a deck. Set its `deck`, or leave it out of `drawn`."
            raise Refusal("not_a_deck", detail, f"/drawn/{index}/table")
        for place, number in enumerate(gone.entries):
            # With other variables, a die may no longer reach an entry that it once gave.
            out_of_reach = table.ranges and number - 1 not in table.ranges.reachable
            if number > len(table.weights) or not (table.weights[number - 1] or out_of_reach):
                detail = f"{quoted(table.name)} has no entry {number} left to take."
                raise Refusal("out_of_range", detail, f"/drawn/{index}/entries/{place}")
            table.take(number - 1)


def open_tables(request: DrawRequest, budget: Budget) -> dict[str, OpenTable]:
    """The request's tables by `name_key`, with its decks as the last call left them."""
    check_distinct(request.tables, "/tables")
    parser = LineParser(request.dialect, request.variables, budget)
    tables = {
        name_key(table.name): _opened(table, parser, f"/tables/{place}")
        for place, table in enumerate(request.tables)
    }
    _check_calls(tables)
    _remove_drawn(tables, request.drawn)
    return tables
