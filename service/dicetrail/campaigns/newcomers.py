"""Naming the combatants that a call brings into the encounter, so that none takes a kept character's name."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from dicetrail.campaigns.game import Game, character_key
from dicetrail.campaigns.requests import Sources
from dicetrail.campaigns.results import name_taken
from dicetrail.core.combat.foes import numbered_copy
from dicetrail.core.combat.model import MAX_COMBATANTS
from dicetrail.core.roster import Roster


def with_free_names(game: Game, sources: Sources, request: Any) -> Any:
    """The request, with its foes and copies numbered if the rules would give one a kept character's name."""

    def taken(name: str) -> bool:
        key = character_key(name)
        kept = game.at(key)
        # A new encounter replaces the one-offs of the last.
        return kept is not None and (not kept.one_off or sources.kept_encounter or key in sources.kept)

    field = "joining" if sources.kept_encounter else "combatants"
    entries = getattr(request, field, None) or ()
    if sum(map(_count, entries)) > MAX_COMBATANTS:
        return request
    roster = Roster([entry.character.name for entry in entries if _is_single(entry)], overlapping=True)
    passed_over: list[str] = []

    def copies(entry: Any) -> Iterator[Any]:
        # The first of a kept character's copies is that character.
        is_kept = entry.foe is None and character_key(entry.character.name) in sources.kept
        if is_kept:
            yield replace(entry, count=1)
        for _ in range(entry.count - is_kept):
            while taken((copy := numbered_copy(entry, roster)).character.name):
                passed_over.append(copy.character.name)
            yield copy

    lined_up: list[Any] = []
    for place, entry in enumerate(entries):
        name = entry.character.name
        if _is_single(entry) and character_key(name) not in sources.kept and taken(name):
            raise name_taken(name, f"/{field}/{place}/character/name")
        lined_up += [entry] if _is_single(entry) else copies(entry)
    return replace(request, **{field: tuple(lined_up)}) if passed_over else request


def _count(entry: Any) -> int:
    return getattr(entry, "count", 1)


def _is_single(entry: Any) -> bool:
    return getattr(entry, "foe", None) is None and _count(entry) == 1
