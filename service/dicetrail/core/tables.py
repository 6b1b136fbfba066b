"""A game's tables: the TOML files in its `data` folder, and the lists on a sheet that they fill in."""

import tomllib
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import Annotated, Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from dicetrail.core.catalogue import Named, name_key
from dicetrail.core.errors import Refusal, quoted
from dicetrail.core.fields import About
from dicetrail.core.wording import Name

T = TypeVar("T")
S = TypeVar("S", bound=Struct)
FilledFor = Annotated[
    Name | None,
    About("Set in results: the name that its rules were filled in for. Once renamed, it gets new ones."),
]


@cache
def read_table(package: str, name: str) -> dict[str, Any]:
    return tomllib.loads((files(package) / "data" / f"{name}.toml").read_text(encoding="utf-8"))


def filled(entries: Sequence[T], fill: Callable[[T], T], pointer: str) -> tuple[T, ...]:
    """Each entry filled in. A refusal points at the entry that caused it."""
    done: list[T] = []
    try:
        for entry in entries:
            done.append(fill(entry))
    except Refusal as refusal:
        raise refusal.under(f"{pointer}/{len(done)}") from None
    return tuple(done)


def overlaid(known: S | None, given: S) -> S:
    """`given`, with what it leaves null taken from `known`."""
    if known is None:
        return given
    return replace(known, **{field: value for field, value in asdict(given).items() if value is not None})


def unfilled(part: S, old: S) -> S:
    """Clear the fields of a renamed part that still have the values of `old`, its former catalogue entry."""
    stale = [
        field for field, value in asdict(old).items() if field != "name" and getattr(part, field) == value
    ]
    return replace(part, **dict.fromkeys(stale))


def follows_renames(fill: Callable[[S], S]) -> Callable[[S], S]:
    """Decorate a function that fills in a part of a sheet from its `name`, and notes that in `filled_for`.

    If the part has been renamed since, the values that came from its old name are cleared first. Values that
    the caller edited stay.
    """

    def refill(part: Any) -> Any:
        if part.filled_for is None or name_key(part.filled_for) == name_key(part.name):
            return fill(part)
        try:
            old = fill(type(part)(part.filled_for))
        except Refusal:
            # The old name was invented too, and so gave it nothing.
            return fill(part)
        try:
            return fill(unfilled(part, old))
        except Refusal:
            detail = (
                f"{quoted(part.name)} is not in the catalogue, and still has the bonus of "
                f"{quoted(part.filled_for)}. Give it another. To keep that one, set `filled_for` to null."
            )
            raise Refusal("inconsistent_sheet", detail, "/name") from None

    return lru_cache(maxsize=2048)(refill)


def check_distinct(entries: Sequence[Named], pointer: str) -> None:
    seen = set()
    for place, entry in enumerate(entries):
        if (key := name_key(entry.name)) in seen:
            detail = f"{quoted(entry.name)} is listed twice. Keep one."
            raise Refusal("duplicate_name", detail, f"{pointer}/{place}/name")
        seen.add(key)
