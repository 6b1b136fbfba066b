"""Reads the caller's tables, and refuses whatever is wrong with them before any die is drawn."""

import re
from collections.abc import Container, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.core.catalogue import name_key
from dicetrail.core.errors import Refusal, quoted, suggestion
from dicetrail.core.tables import check_distinct
from dicetrail.core.work import Budget
from dicetrail.systems.dice.limits import MAX_AGAIN
from dicetrail.systems.dice.parse.chat.line import Line, LineParser, TableBlank
from dicetrail.systems.dice.tables.entries import EntryParser
from dicetrail.systems.dice.tables.fields import Drawn, DrawRequest, Entry
from dicetrail.systems.dice.tables.ranges import Ranges, checked_ranges
from dicetrail.systems.dice.tables.sources import Source, by_row, roll_again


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
    # The entries that call this same table, and how deep they may.
    again: set[int] = set()
    most_again: int = MAX_AGAIN
    taken: list[int] = []
    running: list[int] = []
    # Of a deck that a campaign keeps, the number of each card that is left, in the order in which they lie.
    pile: list[int] | None = None

    def without_again(self) -> list[int]:
        return [0 if place in self.again else weight for place, weight in enumerate(self.weights)]

    def take(self, place: int) -> None:
        self.weights[place] = max(0, self.weights[place] - 1)
        self.taken.append(place + 1)


def find(tables: Mapping[str, OpenTable], name: str, pointer: str, position: int | None = None) -> OpenTable:
    if (table := tables.get(name_key(name[:200]))) is None:
        hint = suggestion(name, [each.name for each in tables.values()])
        raise Refusal("unknown_name", f"There is no table {quoted(name)}. {hint}", pointer, position=position)
    return table


def _opened(
    source: Source, request: DrawRequest, names: Container[str], modifier: int, budget: Budget
) -> OpenTable:
    table, printed, pointer = source.table, source.printed, source.pointer
    dialect = (printed and printed.dialect) or request.dialect
    parser = EntryParser(
        dialect,
        request.variables,
        budget,
        bare_dice=table.bare_dice,
        is_table=lambda name: not printed or name_key(name[:200]) in names,
    )
    entries, lines = [], []
    for place, sent in enumerate(source.entries):
        entries.append(Entry(sent) if isinstance(sent, str) else sent)
        field = f"{pointer}/entries/{place}{'' if isinstance(sent, str) else '/text'}"
        line = parser.parse(entries[-1].text, field)
        lines.append(replace(roll_again(line, source.name), pointer=pointer) if printed else line)
    opened = OpenTable(source.name, pointer, source.deck, lines, [], None)
    for place, line in enumerate(lines):
        called = [name_key(blank.name[:200]) for blank in line.blanks if isinstance(blank, TableBlank)]
        if name_key(source.name) in called:
            opened.again.add(place)
            if printed and re.search(r"(?i)ignor|re-?rolling", line.text):
                opened.most_again = 1
    written = [entry.range for entry in entries if entry.range is not None]
    if not written and (table.die is not None or modifier) and all(entry.weight is None for entry in entries):
        # Rows without numbers are counted from 1.
        written = list(range(1, len(entries) + 1))
    elif not written and table.die is None and not modifier:
        opened.weights = [1 if entry.weight is None else entry.weight for entry in entries]
        if not any(opened.weights):
            raise Refusal("out_of_range", "Every weight is 0, so nothing can be drawn.", f"{pointer}/entries")
        return opened
    elif mixed := [n for n, entry in enumerate(entries) if entry.range is None or entry.weight is not None]:
        detail = "A table with a `die`, a `modifier` or ranges has a `range` on every entry, and no `weight`."
        raise Refusal("mixed_table", detail, f"{pointer}/entries/{mixed[0]}")
    typed, die = table.die, None
    if typed is None and printed and printed.die:
        typed, dialect = printed.die, printed.dialect or "standard"
    if typed is not None:
        die = LineParser(dialect, request.variables, budget).expression(typed, f"{pointer}/die")
    overlapping = table.overlapping or bool(printed and printed.overlapping)
    opened.ranges = checked_ranges(
        written, die, typed or "", budget, pointer, modifier=modifier, overlapping=overlapping
    )
    opened.weights = [int(place in opened.ranges.reachable) for place in range(len(entries))]
    return opened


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
        table = tables[name_key(caller)]
        # A table may call itself, if some entry does not.
        if caller != called or not any(table.without_again()):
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


def open_tables(
    sources: Sequence[Source], request: DrawRequest, budget: Budget
) -> tuple[OpenTable, dict[str, OpenTable]]:
    """The table to draw on, and all by `name_key`, with their decks as the last call left them."""
    check_distinct(sources, "/tables")
    keys, tables = [name_key(source.name) for source in sources], {}
    for key, source in zip(keys, sources, strict=True):
        modifier = request.modifier if key == name_key(request.table or sources[0].name) else 0
        with by_row(source):
            tables[key] = _opened(source, request, keys, modifier, budget)
    _check_calls(tables)
    _remove_drawn(tables, request.drawn)
    return find(tables, request.table or sources[0].name, "/table"), tables
