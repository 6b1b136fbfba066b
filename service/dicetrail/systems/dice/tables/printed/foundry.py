"""Reads a RollTable that Foundry VTT exported, in the forms of its versions 9 to 13."""

import msgspec
from msgspec import Struct

from dicetrail.systems.dice.tables.fields import Entry
from dicetrail.systems.dice.tables.printed.markdown import plain
from dicetrail.systems.dice.tables.printed.rows import NUMBERED_CELLS, Printed, unreadable


class _Result(Struct):
    range: tuple[int, int]
    # Version 13 has a name and a description in place of the text.
    text: str | None = None
    name: str | None = None
    description: str | None = None

    def entry(self) -> Entry:
        parts = (self.text,) if self.text else (self.name, self.description)
        text = ": ".join(dict.fromkeys(filter(None, [plain(part or "") for part in parts])))
        return Entry(text, range="{} to {}".format(*self.range))


class _RollTable(Struct):
    results: list[_Result]
    name: str = ""
    formula: str | None = None
    replacement: bool = True


def from_foundry(text: str) -> Printed:
    try:
        table = msgspec.json.decode(text, type=_RollTable, strict=False)
    except (msgspec.DecodeError, RecursionError) as error:
        raise unreadable(f"This JSON is no RollTable from Foundry: {str(error)[:200]}.") from None
    entries = tuple(result.entry() for result in table.results)
    die = (table.formula or "").strip() or None
    return Printed(plain(table.name), entries, NUMBERED_CELLS, die, not table.replacement, True, "foundry")
