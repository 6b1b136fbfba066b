"""The games. Each is found by its entry point in `dicetrail.games`, whichever package it comes in."""

import re
from functools import cache

from dicetrail.core.operation import System

GROUP = "dicetrail.games"


@cache
def systems() -> dict[str, System]:
    """Every installed system, by its prefix."""
    # Here, since it is slow to import and a client has no use for it.
    from importlib.metadata import entry_points

    found: dict[str, System] = {}
    for entry in entry_points(group=GROUP):
        system = entry.load()
        if fault := _fault(system, found):
            raise ValueError(f"The entry point {entry.name} = {entry.value} in {GROUP} {fault}.")
        found[system.prefix or system.name] = system
    return dict(sorted(found.items()))


def _fault(system: object, others: dict[str, System]) -> str | None:
    if not isinstance(system, System):
        return "is not a System"
    prefix = system.prefix or system.name
    if not re.fullmatch("[a-z0-9_-]+", system.name):
        return "needs a name of small letters, digits, _ and -"
    if not re.fullmatch("[a-z][a-z0-9_]*", prefix):
        return "needs a prefix that starts with a letter, and has only small letters, digits and _"
    if prefix in others or any(system.name == other.name for other in others.values()):
        return "has the name or prefix of another game"
    return None
