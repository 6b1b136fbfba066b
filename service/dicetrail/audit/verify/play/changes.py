"""Values and their changes in a game's own words, such as "Shadow 4 → 7". It takes no game's rules."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from dicetrail.core.scripts import as_name
from dicetrail.records.hashing import canonical

_MOST_LISTED = 20
_MOST_SHOWN = 100
# The members of a sheet that only repeat the others.
_DERIVED = ("text", "warnings", "filled_for")


def shortened(lines: Iterable[str]) -> tuple[str, ...]:
    """The first few different lines, and how many more there are."""
    different = dict.fromkeys(lines)
    rest = len(different) - _MOST_LISTED
    return (*islice(different, _MOST_LISTED), *([f"and {rest:,} more"] * (rest > 0)))


def setting(name: str, value: Any) -> str:
    """Such as "modifier 10" or "no defence"."""
    return _label(name) if value is True else f"{_label(name)} {in_words(value)}"


def in_words(value: Any) -> str:
    text = _words(value)
    return text[:_MOST_SHOWN] + "…" * (len(text) > _MOST_SHOWN)


def _words(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if value in (None, "", [], {}):
        return "none"
    if isinstance(value, list):
        return ", ".join(map(_words, value))
    if not isinstance(value, dict):
        return str(value)
    name = _name(value)
    said = {key: each for key, each in sorted(value.items()) if each and key not in (*_DERIVED, "name")}
    if name and len(said) == 1 and (number := _only_number(value)) in said:
        return f"{name} {said[number]}"
    details = ", ".join(setting(key, each) for key, each in said.items())
    return f"{name} ({details})" if name and details else name or f"({details})"


def changes(old: Any, new: Any) -> list[str]:
    """What differs. A derived member counts only if nothing else does."""
    return list(_changes(old, new, "", _DERIVED)) or list(_changes(old, new, "", ()))


def _changes(old: Any, new: Any, label: str, ignored: tuple[str, ...]) -> Iterator[str]:
    if canonical(old) == canonical(new):
        return
    if isinstance(old, dict) and isinstance(new, dict) and _name(old) == _name(new):
        number = _only_number(new) if label and _name(new) else None
        for key in sorted((old.keys() | new.keys()).difference(ignored)):
            inner = _name(new) if key == number else f"{label} {_label(key)}".strip()
            yield from _changes(old.get(key), new.get(key), inner, ignored)
    elif isinstance(old, list) and isinstance(new, list):
        yield from _in_list(old, new, label, ignored)
    else:
        yield f"{label} {in_words(old)} → {in_words(new)}".strip()


def _in_list(old: list[Any], new: list[Any], label: str, ignored: tuple[str, ...]) -> Iterator[str]:
    before, after = _by_name(old), _by_name(new)
    for key, item in before.items():
        if key in after:
            yield from _changes(item, after[key], _name(item), ignored)
        else:
            yield f"{label} - {_name(item) or in_words(item)}"
    yield from (f"{label} + {in_words(item)}" for key, item in after.items() if key not in before)
    if before.keys() == after.keys() and list(before) != list(after):
        yield f"{label} reordered"


def _by_name(items: list[Any]) -> dict[tuple[bytes, int], Any]:
    """Each item under its name or its whole value, and its place among those that share that."""
    counts: dict[bytes, int] = {}
    found = {}
    for item in items:
        key = canonical([_name(item)] if _name(item) else item)
        counts[key] = counts.get(key, 0) + 1
        found[key, counts[key]] = item
    return found


def _name(value: Any) -> str:
    name = value.get("name") if isinstance(value, dict) else None
    return name if isinstance(name, str) else ""


def _only_number(value: dict[str, Any]) -> str | None:
    """The key of its one number, which then needs no label: an extra's level, say."""
    keys = [key for key, each in value.items() if type(each) is int]
    return keys[0] if len(keys) == 1 else None


def _label(name: str) -> str:
    return as_name(name).replace("_", " ")
