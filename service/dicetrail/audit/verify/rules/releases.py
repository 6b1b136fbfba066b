"""What each release had: its revisions, its operations, and the members of their requests and results.

`python -m tests.frozen.freeze` adds a release's file to `released/`.
"""

import re
from functools import cache
from importlib.resources import files
from typing import Any

import msgspec
from msgspec import Struct

from dicetrail.records.operations import BATCH

# What a member may hold, or each item if it is a list: null, a choice, "@" and a type's name, or ANY_VALUE.
Allowed = list[str | None]
ANY_VALUE = "*"


class Release(Struct, frozen=True):
    revisions: dict[str, int]
    # Each recorded operation's request type and result type.
    operations: dict[str, tuple[str, str]]
    types: dict[str, dict[str, Allowed]]

    def spells_request(self, operation: str, request: Any) -> bool:
        """Whether this is the one way in which the release wrote that request."""
        return self._fits(request, [self.operations[operation][0]]) and (
            operation != BATCH
            or all(self.spells_request(call["operation"], call["request"]) for call in request["calls"])
        )

    def spells_result(self, operation: str, request: Any, result: Any) -> bool:
        """Whether the result has exactly the members that the release gave it."""
        if not self._fits(result, [self.operations[operation][1]]):
            return False
        if operation != BATCH:
            return True
        calls, results = request["calls"], result["results"]
        return (
            isinstance(results, list)
            and len(results) == len(calls)
            and all(
                self.spells_result(call["operation"], None, each)
                or (
                    request.get("skip_refused")
                    and isinstance(each, dict)
                    and each.keys() == {"skipped", "text"}
                )
                for call, each in zip(calls, results, strict=True)
            )
        )

    def _fits(self, value: Any, allowed: Allowed) -> bool:
        if isinstance(value, list):
            return all(self._fits(item, allowed) for item in value)
        if value is not None and ANY_VALUE in allowed:
            return True
        if not isinstance(value, dict):
            return value in allowed and value not in self.types
        return any(
            value.keys() == members.keys() and all(self._fits(value[name], members[name]) for name in members)
            for members in (self.types[kind] for kind in allowed if kind and kind in self.types)
        )


@cache
def released() -> dict[str, Release]:
    """Every release so far, by version."""
    return {
        file.name.removesuffix(".json"): msgspec.json.decode(file.read_bytes(), type=Release)
        for file in (files(__package__) / "released").iterdir()
    }


def version_order(version: str) -> tuple[int, ...]:
    """A version as numbers to compare. Text that is no version comes before them all."""
    found = re.fullmatch(r"(0|[1-9][0-9]{0,5})\.(0|[1-9][0-9]{0,5})\.(0|[1-9][0-9]{0,5})", version)
    return tuple(map(int, found.groups())) if found else ()
