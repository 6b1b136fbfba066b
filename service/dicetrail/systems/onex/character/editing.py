"""The game master's changes to a sheet."""

from typing import Annotated, Any

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.core.dice import Dice
from dicetrail.core.editing import (
    Clear,
    FieldChanges,
    asked_changes,
    check_took,
    described,
    edited_part,
    edited_parts,
    optional_fields,
)
from dicetrail.core.errors import inside
from dicetrail.core.fields import About
from dicetrail.core.townsfolk.persona import Persona, persona_text
from dicetrail.core.wording import Text
from dicetrail.systems.onex.character.completion import (
    complete_armour,
    complete_extra,
    complete_flaw,
    complete_weapon,
)
from dicetrail.systems.onex.character.sheet import Armour, Character, Extra, Weapon
from dicetrail.systems.onex.character.stat_block import armour_text, extra_text, weapon_text
from dicetrail.systems.onex.character.state import CharacterState
from dicetrail.systems.onex.data import tables


class Changes(optional_fields(Character), frozen=True):  # type: ignore[misc,call-arg]
    """Any fields of a sheet. What is left out, null or as it was does not change. A list is given whole."""


class Edit(Struct, frozen=True):
    """Changes to a sheet."""

    character: Annotated[Character, About("The sheet as it stands, living or not.")]
    changes: Annotated[Changes, About("The new values.")] = Changes()
    clear: Clear = ()


class EditResult(Struct, frozen=True):
    """An edited sheet."""

    character: Annotated[Character, About("The sheet.")]
    changes: FieldChanges
    text: Text


def _with_parts_edited(before: Character, after: Character) -> Character:
    weapon, armour = after.weapon, after.armour
    carried = [*filter(None, [before.weapon]), *before.spare_weapons]
    if weapon:
        [weapon] = edited_parts([weapon], carried, complete_weapon, tables.weapons())
    if weapon and before.weapon and weapon.filled_for is None:
        weapon = edited_part(weapon, before.weapon, complete_weapon, tables.weapons())
    if armour and before.armour:
        armour = edited_part(armour, before.armour, complete_armour, tables.armour())
    return replace(
        after,
        weapon=weapon,
        armour=armour,
        spare_weapons=edited_parts(after.spare_weapons, carried[::-1], complete_weapon, tables.weapons()),
        extras=edited_parts(after.extras, before.extras, complete_extra),
        flaws=edited_parts(after.flaws, before.flaws, complete_flaw),
    )


def _label(part: Any) -> str:
    match part:
        case Extra():
            return extra_text(part)
        case Weapon():
            return weapon_text(part)
        case Armour():
            return armour_text(part)
        case Persona():
            return persona_text(part)
    return str(part.name)


def edit(request: Edit, dice: Dice) -> EditResult:
    """Change a sheet, even a dead character's. What is renamed gets its new name's rules."""
    before = CharacterState(request.character, dice, "/character").written()
    asked = asked_changes(before, request.changes, request.clear)
    after = _with_parts_edited(before, replace(before, **asked))
    if "undead" in asked:
        after = replace(after, filled_undead=None)
    with inside("/changes"):
        after = CharacterState(after, dice, "").written()
        check_took(asked, after, request.clear)
    return EditResult(after, *described(before, after, _label))
