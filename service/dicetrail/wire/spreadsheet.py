"""Characters as CSV in UTF-8, a row at a time, safe to open in a spreadsheet."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from types import NoneType

from msgspec import Struct
from msgspec.structs import asdict

from dicetrail.core.townsfolk.persona import Persona, Tie, tie_text

# A spreadsheet runs a cell that opens with one of these signs. One that is set to split at another mark
# than the file's ignores the quotes, so a cell may also open after any such mark.
_FORMULA = re.compile(r"""[,;\t\r\n](?=[\s"]*[-+=@－＋＝＠])""")
_SCALARS = frozenset({str, int, bool, NoneType})


def _csv(characters: Iterable[Struct], delimiter: str = ",") -> Iterator[bytes]:
    line = io.StringIO()
    writer = csv.writer(line, delimiter=delimiter)
    for number, character in enumerate(characters):
        cells = _columns(character)
        if number == 0:
            # Without a byte order mark, Excel reads the system's code page.
            line.write("\ufeff")
            writer.writerow(cells)
        writer.writerow(_row(cells.values()))
        yield line.getvalue().encode()
        line.seek(0)
        line.truncate()


def _columns(character: Struct) -> dict[str, object]:
    """A persona's parts have a column each, after the rest. A sheet's `BOOKKEEPING` fields have none."""
    fields = asdict(character)
    for name in getattr(character, "BOOKKEEPING", ()):
        del fields[name]
    if "persona" in fields:
        fields |= asdict(fields.pop("persona") or Persona())
    return fields


def _row(values: Iterable[object]) -> list[object]:
    cells = [each if type(each) in _SCALARS else _words(each) if each != () else "" for each in values]
    # Few rows have a formula, so each is searched as a whole first.
    if _FORMULA.search("," + ",".join([each for each in cells if type(each) is str])):
        return [
            _FORMULA.sub(_with_apostrophe, f",{each}")[1:] if type(each) is str else each for each in cells
        ]
    return cells


def _with_apostrophe(mark: re.Match[str]) -> str:
    return mark[0] + "'"


def _words(value: object) -> str:
    """A part that has a name goes by it, with its numbers: `sword (bonus 2)`."""
    if isinstance(value, Struct):
        if isinstance(value, Tie):
            return tie_text(value)
        value = asdict(value)
        if "name" in value:
            numbers = [f"{key} {item}" for key, item in value.items() if type(item) is int]
            return f"{value['name']} ({', '.join(numbers)})" if numbers else str(value["name"])
    elif isinstance(value, (tuple, list)):
        return ", ".join([each if type(each) is str else _words(each) for each in value])
    if isinstance(value, dict):
        return ", ".join([f"{key} {_words(item)}" for key, item in value.items() if item is not None])
    return str(value)


CSV_FORMATS: dict[str, Callable[[Iterable[Struct]], Iterator[bytes]]] = {
    "csv": _csv,
    "csv-semicolon": partial(_csv, delimiter=";"),
}
