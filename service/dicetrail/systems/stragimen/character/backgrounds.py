"""Picking starting Backgrounds, once the stats have been rolled."""

from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.core.catalogue import named
from dicetrail.core.dice import Dice
from dicetrail.core.errors import Refusal
from dicetrail.core.fields import About
from dicetrail.core.tables import check_distinct, filled
from dicetrail.core.wording import counted
from dicetrail.systems.stragimen.character.completion import living_sheet, starting_backgrounds, taken
from dicetrail.systems.stragimen.character.sheet import MAX_BACKGROUNDS, Background, Character, SheetResult
from dicetrail.systems.stragimen.character.stat_block import with_stat_block
from dicetrail.systems.stragimen.data.tables import full_background


class PickBackgrounds(Struct, frozen=True):
    """Starting Backgrounds of a player's own choosing."""

    character: Annotated[Character, About("Who picks.")]
    backgrounds: Annotated[
        tuple[Background, ...], About("Some or all of those still to pick.", min=1, max=MAX_BACKGROUNDS)
    ]


def backgrounds_left(sheet: Character) -> int:
    """How many starting Backgrounds are still to pick. A stat raise gives none."""
    rolled = sheet.mental_acuity - sum(each.stat == "mental_acuity" for each in sheet.advancements)
    most = min(starting_backgrounds(rolled) + taken(sheet, "skilled"), MAX_BACKGROUNDS)
    return max(0, most - len(sheet.backgrounds))


def left_text(sheet: Character) -> str:
    return f" {counted(left, 'Background')} to pick." if (left := backgrounds_left(sheet)) else ""


def pick_backgrounds(request: PickBackgrounds, dice: Dice) -> SheetResult:
    """Pick starting Backgrounds, up to Men/2 + 1 in all, for a character generated with `pick_later`."""
    sheet = living_sheet(request.character, dice.budget)
    dice.budget.spend(20 * len(request.backgrounds))
    picked = filled(request.backgrounds, full_background, "/backgrounds")
    check_distinct(picked, "/backgrounds")
    for place, background in enumerate(picked):
        if own := named(sheet.backgrounds, background.name):
            raise Refusal("already_known", f"{sheet.name} already has {own.name}.", f"/backgrounds/{place}")
    if len(picked) > (left := backgrounds_left(sheet)):
        detail = f"{sheet.name} has {counted(left, 'Background')} left to pick, not {len(picked)}."
        raise Refusal("too_many_backgrounds", detail, "/backgrounds")
    sheet = replace(sheet, backgrounds=(*sheet.backgrounds, *picked))
    text = f"{sheet.name} picks {', '.join(each.name for each in picked)}.{left_text(sheet)}"
    return SheetResult(with_stat_block(sheet), text)
