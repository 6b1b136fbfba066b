"""Nested JSON as one flat map that a record can hold."""

from decimal import Decimal
from typing import Any

from dicetrail.core.errors import Refusal, quoted
from dicetrail.core.scripts import as_key
from dicetrail.core.work import Budget

# A key this long is too long for any map, so nothing below it needs a key of its own.
_TOO_LONG = 200


def flattened(nested: dict[str, Any], most: int | None, budget: Budget) -> dict[str, Any]:
    """`{"a": {"b": [1, 2.5, null]}}` becomes `{"a.b.0": 1, "a.b.1": "2.5"}`. Keys are made ASCII.

    It stops as soon as it has more than `most` keys, which the caller then refuses.
    """
    flat: dict[str, Any] = {}
    pending = list(nested.items())
    for key, value in pending:
        if isinstance(value, dict | list) and len(key) < _TOO_LONG:
            budget.spend(1 + len(value))
            members = value.items() if isinstance(value, dict) else enumerate(value)
            pending += [(f"{key}.{name}", member) for name, member in members]
        elif value is not None:
            if (key := as_key(key)) in flat:
                raise Refusal("repeated_key", f"The name {quoted(key)} is given twice.")
            flat[key] = _scalar(value)
            if most is not None and len(flat) > most:
                break
    return flat


def _scalar(value: object) -> object:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float):
        return int(value) if value.is_integer() else format(Decimal(repr(value)), "f")
    return value
