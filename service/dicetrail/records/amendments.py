"""Whether a record shows the dice that a later call claims to amend."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Struct

from dicetrail.records.hashing import canonical
from dicetrail.records.record import Body


def shows(body: Body, shown: Struct) -> bool:
    """Whether the decoded record rolled `shown`."""
    return canonical(shown) in rolls_shown(body, type(shown))


def rolls_shown(body: Body, kind: type[Struct]) -> set[bytes]:
    """Each value of this kind in the record's result, as canonical JSON with any later fields filled in."""
    found = set(_values(body.result, kind))
    # A record that only handed back what it was sent did not roll those dice.
    return found and found - set(_values(body.request, kind))


def _values(document: Any, kind: type[Struct]) -> Iterator[bytes]:
    fields, waiting = set(kind.__struct_fields__), [document]
    while waiting:
        value = waiting.pop()
        if isinstance(value, list):
            waiting += value
        elif isinstance(value, dict):
            waiting += value.values()
            if value.keys() <= fields:
                with suppress(msgspec.ValidationError):
                    yield canonical(msgspec.convert(value, kind))
