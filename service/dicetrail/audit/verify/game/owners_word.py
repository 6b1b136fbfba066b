"""Listing what in a campaign rests on its owner's word."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

import msgspec

from dicetrail.audit.verify.findings import Examined, GameFacts
from dicetrail.audit.verify.report import OwnersWord, OwnersWordKind
from dicetrail.audit.verify.verdict import WORDING
from dicetrail.campaigns.game import ENCOUNTER, HOUSE_RULES, NOTHING, is_character
from dicetrail.records.hashing import canonical
from dicetrail.records.record import SCREENED, Proof

_MOST_CHANGES = 20
_MOST_SHOWN = 100
_Entry = tuple[OwnersWordKind, str, tuple[str, ...]]


class OwnersWordList:
    """Keeps the open values, since a view does not say what an edit replaced."""

    def __init__(self) -> None:
        self.entries: list[OwnersWord] = []
        self._open: dict[str, bytes] = {}

    def add(self, seen: Examined, proof: Proof, facts: GameFacts) -> None:
        for kind, subject, changes in self._entries(seen, proof, facts):
            text = WORDING.owners_word[kind].replace("{}", subject)
            self.entries.append(OwnersWord(proof.index or 0, kind, subject, text, changes))
        self._open |= facts.open_writes

    def _entries(self, seen: Examined, proof: Proof, facts: GameFacts) -> Iterator[_Entry]:
        for player in facts.acted_for:
            yield "acted_for", player, ()
        if proof.source != "none":
            if proof.role == "owner":
                yield from _newcomers(facts)
            return
        if proof.index == 0:
            return
        if facts.undoes is not None:
            yield "undo", str(facts.undoes), ()
            return
        for key, value in sorted((facts.open_writes if facts.reads is None else facts.writes).items()):
            if facts.reads is not None:
                before: bytes | None = facts.reads.get(key, NOTHING)
            else:
                before = self._open.get(key) if key in facts.read_hashes else NOTHING
            yield _edit(key, before, value, screens=facts.reads is None and seen.operation == SCREENED)
        if facts.reads is None and proof.screened:
            yield "unseen", "", ()


def _newcomers(facts: GameFacts) -> Iterator[_Entry]:
    """The characters that a roll adds. Its caller may have sent their sheets, or chosen their numbers."""
    for key, value in sorted((facts.open_writes if facts.reads is None else facts.writes).items()):
        is_new = key not in facts.read_hashes if facts.reads is None else facts.reads.get(key) == NOTHING
        if is_new and is_character(key):
            yield "entered", _name(msgspec.json.decode(value)), ()


def _edit(key: str, before: bytes | None, after: bytes, *, screens: bool) -> _Entry:
    """`before` is None if the input does not show it."""
    old, new = msgspec.json.decode(before or NOTHING), msgspec.json.decode(after)
    if key == ENCOUNTER:
        return "encounter", "", ()
    if key != HOUSE_RULES and new is None:
        return "screened" if screens else "removed", _name(old), ()
    if key != HOUSE_RULES and before == NOTHING:
        return "entered", _name(new), ()
    found = _changes(old, new, "") if before else iter(())
    changes = tuple(islice(found, _MOST_CHANGES))
    if rest := sum(1 for _ in found):
        changes += (f"and {rest} more",)
    return ("house_rules", "", changes) if key == HOUSE_RULES else ("edited", _name(new), changes)


def _name(kept: Any) -> str:
    sheet = kept.get("character") if isinstance(kept, dict) else None
    name = sheet.get("name") if isinstance(sheet, dict) else None
    return name if isinstance(name, str) else "a character"


def _changes(old: Any, new: Any, path: str) -> Iterator[str]:
    if isinstance(old, dict) and isinstance(new, dict):
        for name in sorted(old.keys() | new.keys()):
            yield from _changes(old.get(name), new.get(name), f"{path}.{name}" if path else name)
    elif canonical(old) != canonical(new):
        yield f"{path.removeprefix('character.')}: {_shown(old)} → {_shown(new)}"


def _shown(value: Any) -> str:
    text = canonical(value).decode()
    return text[:_MOST_SHOWN] + "…" * (len(text) > _MOST_SHOWN)
