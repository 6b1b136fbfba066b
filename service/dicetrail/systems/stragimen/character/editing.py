"""The game master's changes to a sheet."""

from collections.abc import Mapping
from functools import partial
from typing import Annotated, Any

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.core.catalogue import name_key
from dicetrail.core.dice import Dice
from dicetrail.core.editing import (
    Clear,
    FieldChanges,
    asked_changes,
    check_took,
    described,
    edited_parts,
    optional_fields,
)
from dicetrail.core.errors import inside
from dicetrail.core.fields import About
from dicetrail.core.townsfolk.persona import Persona, persona_text
from dicetrail.core.work import Budget
from dicetrail.systems.stragimen.character.completion import completed, refitted
from dicetrail.systems.stragimen.character.sheet import (
    FATAL_FAILURES,
    Advancement,
    Character,
    Item,
    SheetResult,
)
from dicetrail.systems.stragimen.character.stat_block import advancement_label, item_label, with_stat_block
from dicetrail.systems.stragimen.data.tables import all_gear, full_background, full_item, full_spell


class Changes(optional_fields(Character), frozen=True):  # type: ignore[misc,call-arg]
    """Any fields of a sheet. What is left out, null or as it was does not change. A list is given whole."""


class Edit(Struct, frozen=True):
    """Changes to a sheet."""

    character: Annotated[Character, About("The sheet as it stands, living or not.")]
    changes: Annotated[Changes, About("The new values.")] = Changes()
    clear: Clear = ()


class EditResult(SheetResult, frozen=True):
    """An edited sheet."""

    changes: FieldChanges


def _with_parts_edited(before: Character, after: Character) -> Character:
    """An Advancement goes with its Background to a new name."""
    names = {name_key(each.filled_for): each.name for each in after.backgrounds if each.filled_for}
    return replace(
        after,
        backgrounds=edited_parts(after.backgrounds, before.backgrounds, full_background),
        items=edited_parts(after.items, before.items, full_item, all_gear()),
        spells=edited_parts(after.spells, before.spells, full_spell),
        advancements=tuple(
            replace(each, background=names.get(name_key(each.background or ""), each.background))
            for each in after.advancements
        ),
    )


def _left(before: int | None, old_most: int | None, most: int | None, least: int) -> int:
    """The HP or Magic Points left under a new maximum: what has been lost stays lost."""
    return max(least, (most or 0) - (old_most or 0) + (before or 0))


def _health(before: Character, max_hp: int | None, asked: Mapping[str, Any]) -> dict[str, Any]:
    """Only a change of `hp` or `status` fells or raises anyone."""
    hp: int | None = _left(before.hp, before.max_hp, max_hp, 1) if before.hp else 0
    status = before.status
    if "status" in asked:
        status = asked["status"]
        hp = (hp or 1) if status == "active" else 0
    elif asked.get("hp", 0) != 0:
        status = "active"
    revived = status != "dead" and before.failed_saves == FATAL_FAILURES
    health = {"hp": hp, "status": status, "failed_saves": 0 if revived else before.failed_saves}
    return health | {name: asked[name] for name in health if name in asked}


def _edited(before: Character, asked: Mapping[str, Any], budget: Budget) -> Character:
    after = _with_parts_edited(before, replace(before, **asked))
    if not asked.keys().isdisjoint(("xp", "level", "setting")):
        after = replace(after, xp=asked.get("xp"), level=asked.get("level"))
    rested = replace(after, hp=None, mp=None, status="active", failed_saves=0)
    after = completed(rested, budget, "")
    moved = refitted(before, after)
    after = replace(
        after, **{name: getattr(moved, name) for name in ("max_hp", "slots") if name not in asked}
    )
    mp = asked.get("mp", _left(before.mp, before.magic, after.magic, 0))
    after = completed(replace(after, mp=mp, **_health(before, after.max_hp, asked)), budget, "")
    return replace(after, holding=None) if before.hp and not after.hp else after


def _label(sheet: Character, part: Any) -> str:
    match part:
        case Item():
            return item_label(part)
        case Advancement():
            return advancement_label(sheet, part)
        case Persona():
            return persona_text(part)
    return str(part.name)


def edit(request: Edit, dice: Dice) -> EditResult:
    """Change a sheet, even a dead character's. Maximum HP and slots move with their formulas; wounds stay."""
    before = completed(request.character, dice.budget)
    asked = asked_changes(before, request.changes, request.clear)
    with inside("/changes"):
        after = _edited(before, asked, dice.budget)
        check_took(asked, after, request.clear)
    changes, text = described(before, after, partial(_label, after))
    return EditResult(with_stat_block(after), text, changes)
