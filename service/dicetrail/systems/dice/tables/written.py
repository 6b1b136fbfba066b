"""How a range is written: 4, 1-3, 96-00, 4,5, 11+, ≤5 or 2 or less."""

import re

from dicetrail.core.fields import SAFE_INTEGER
from dicetrail.systems.dice.parse.scanner import Scanner

_NUMBER = r"[-+]?[0-9]{1,15}"
_PART = re.compile(
    rf"""(?P<relation> [<>]=? | [≤≥] | up\ to | under | over )? \ *+ (?P<low>{_NUMBER})
    (?: \ *+ (?: --? | to | \.\.\.? | ~ ) \ *+ (?P<high>{_NUMBER})
    | \ *+ (?P<up> \+ | (?: or | and ) \ (?: more | higher | above | over | up | greater ) )
    | \ *+ (?P<down> (?: or | and ) \ (?: less | lower | below | under | fewer ) ) | (?P<dash> - ) )?""",
    re.VERBOSE,
)
_UNNAMED = re.sub(r"\?P<\w+>", "?:", _PART.pattern)
_WHOLE = rf"{_UNNAMED} (?: \ *+ (?: , | or ) \ *+ {_UNNAMED} ){{0,19}}"
_CELL = re.compile(rf"\ *+ ({_WHOLE}) [.):]? \ *+", re.VERBOSE)
_LEADING = re.compile(
    rf"\ *+ [(\[]? ({_WHOLE}) (?: [.):\]]+ \ + | (?: \ + [-|:=] )? \ + ) (?= \S )", re.VERBOSE
)
_LONGEST = 100


def _number(digits: str, low: int = 0) -> int:
    """Percentile tables write 100 as 00, and 1,000 as 000. After a `low` end, a d10's 0 is 10."""
    return 10 ** len(digits) if digits in ("00", "000") or (digits == "0" and low > 0) else int(digits)


def is_range(written: str) -> bool:
    return len(written) <= _LONGEST and _CELL.fullmatch(Scanner(written).text) is not None


def split_range(line: str) -> tuple[str, str] | None:
    """The range that begins a line, and the rest."""
    found = _LEADING.match(Scanner(line[:_LONGEST]).text)
    return found and (found[1], line[found.end() :])


def spans(written: str, *, from_zero: bool = False, last: bool = False) -> list[tuple[int, int]]:
    """The lowest and highest total of each part of a range.

    With `from_zero`, 00 by itself is 0. A 6- is 6 or less, unless it is the table's `last` range.
    """
    found = []
    for part in _PART.finditer(Scanner(written).text):
        relation = part["relation"] or ""
        low = int(part["low"]) if from_zero or part["high"] else _number(part["low"])
        high = _number(part["high"], low) if part["high"] else low
        # In -4--1 the second dash is a minus, and in 1--4 it is not.
        if low <= -high < 0 and f"--{part['high']}" in part[0]:
            high = -high
        if part["up"] or (part["dash"] and last) or relation in (">", ">=", "≥", "over"):
            low, high = low + (relation in (">", "over")), SAFE_INTEGER
        elif part["down"] or part["dash"] or relation:
            low, high = -SAFE_INTEGER, high - (relation in ("<", "under"))
        found.append((low, high))
    return found


def extent(written: str) -> tuple[int, int]:
    """The lowest and highest total that a range names."""
    ends = [end for span in spans(written) for end in span if abs(end) < SAFE_INTEGER]
    return min(ends), max(ends)
