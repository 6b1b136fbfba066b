"""The rules that a player character's sheet breaks. A game master may allow it, so none is refused."""

from dicetrail.core.wording import counted
from dicetrail.systems.stragimen.character.completion import (
    armour_slots,
    levels_picked,
    load,
    starting_backgrounds,
    taken,
)
from dicetrail.systems.stragimen.character.sheet import MAX_ARMOUR, Character


def warnings_about(sheet: Character) -> tuple[str, ...]:
    """The warnings about a completed sheet. An NPC gets none."""
    if sheet.npc:
        return ()
    found = []
    if (armour := armour_slots(sheet.items)) > MAX_ARMOUR:
        found.append(f"Armour fills {armour} slots, and only {MAX_ARMOUR} can be worn or give HP.")
    if (used := load(sheet.items)) > (sheet.slots or 0):
        found.append(f"The pack is overfull: {used} of {counted(sheet.slots or 0, 'slot')}.")
    if sheet.advancements and sheet.level is not None and (picked := levels_picked(sheet)) > sheet.level:
        found.append(
            f"Level {sheet.level} gives {counted(sheet.level, 'Advancement')}, not {picked}. "
            "Mark those that the game master gave as granted."
        )
    held = len(sheet.backgrounds)
    if held > 1 and held > (most := starting_backgrounds(sheet.mental_acuity) + taken(sheet, "skilled")):
        found.append(f"Men {sheet.mental_acuity} and Skilled give {counted(most, 'Background')}, not {held}.")
    return tuple(found)
