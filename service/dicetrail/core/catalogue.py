"""Looking things up by the names that people type."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Generic, Protocol, TypeVar

from dicetrail.core.errors import Refusal, quoted, suggestion


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """What is left of a name without case, spacing, hyphens, apostrophes and a leading "the"."""
    plain = unicodedata.normalize("NFKC", name).casefold().replace("&", "and").strip()
    return re.sub(r"^the[\s_-]+|[\s_'’-]+", "", plain)


class Named(Protocol):
    @property
    def name(self) -> str: ...


T = TypeVar("T", bound=Named)


def named(entries: Iterable[T], name: str) -> T | None:
    key = name_key(name)
    return next((entry for entry in entries if name_key(entry.name) == key), None)


class Catalogue(Generic[T]):
    """Named entries of one kind, in their given order. `aliases` maps other spellings to names."""

    def __init__(self, kind: str, entries: Iterable[T], aliases: Mapping[str, str] | None = None) -> None:
        self.kind = kind
        self.entries = tuple(entries)
        self._by_key = {name_key(entry.name): entry for entry in self.entries}
        for alias, name in (aliases or {}).items():
            self._by_key[name_key(alias)] = self._by_key[name_key(name)]

    def __iter__(self) -> Iterator[T]:
        return iter(self.entries)

    def get(self, name: str) -> T | None:
        return self._by_key.get(name_key(name))

    def find(self, name: str, pointer: str = "") -> T:
        """The entry, or a refusal that suggests the nearest name."""
        entry = self.get(name)
        if entry is None:
            hint = suggestion(name, (known.name for known in self.entries))
            raise Refusal("unknown_name", f"There is no {self.kind} {quoted(name)}. {hint}", pointer)
        return entry
