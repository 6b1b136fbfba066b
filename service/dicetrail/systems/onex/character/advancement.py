"""Levels rising and falling between scenarios, and new extras."""

from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.core.catalogue import named
from dicetrail.core.dice import Dice
from dicetrail.core.errors import Refusal, quoted
from dicetrail.core.fields import About
from dicetrail.core.wording import Name, Text
from dicetrail.systems.onex.character.completion import check_cap, complete_extra
from dicetrail.systems.onex.character.sheet import MAX_EXTRAS, Character, Extra
from dicetrail.systems.onex.character.stat_block import with_stat_block
from dicetrail.systems.onex.character.state import living
from dicetrail.systems.onex.character.traits import level
from dicetrail.systems.onex.checks.chance import d3
from dicetrail.systems.onex.generation.orders import STARTING_LEVEL_BONUS


class Develop(Struct, frozen=True):
    """A character at the end of a scenario."""

    character: Annotated[Character, About("Whose extras to roll for.")]


class Change(Struct, frozen=True):
    """One extra's development roll."""

    extra: Annotated[str, About("The extra's name.")]
    roll: Annotated[int, About("The die.")]
    before: Annotated[int, About("Its old level.")]
    after: Annotated[int, About("Its new level.")]


class DevelopResult(Struct, frozen=True):
    """A character with its new levels."""

    character: Annotated[Character, About("The sheet.")]
    changes: Annotated[tuple[Change, ...], About("The roll for each extra, in the sheet's order.")]
    text: Text


def _change(extra: Extra, roll: int) -> Change:
    before = level(extra)
    after = before + 1 if roll >= before else before - 1 if roll < before // 2 else before
    return Change(extra.name, roll, before, after)


def _change_text(change: Change) -> str:
    verb = {1: "rises to", 0: "stays", -1: "falls to"}[change.after - change.before]
    return f"{change.extra} {change.before} rolls {change.roll} and {verb} {change.after}"


def develop(request: Develop, dice: Dice) -> DevelopResult:
    """Roll a d6 for each extra: at or above its level it rises, and below half its level it falls."""
    sheet = living(request.character, dice).written()
    changes = tuple(_change(extra, dice.roll(6)) for extra in sheet.extras)
    extras = tuple(replace(old, level=new.after) for old, new in zip(sheet.extras, changes, strict=True))
    text = "; ".join(map(_change_text, changes)) or "no extras to develop"
    return DevelopResult(with_stat_block(replace(sheet, extras=extras)), changes, f"{sheet.name}: {text}.")


class CountExtras(Struct, frozen=True):
    """A player who is about to choose a new character's extras."""

    name: Annotated[Name | None, About("What the character will be called.")] = None


class ExtraCount(Struct, frozen=True):
    """How many extras a new character has."""

    count: Annotated[int, About("From 2 to 6.")]
    text: Text


def extra_count(request: CountExtras, dice: Dice) -> ExtraCount:
    """Roll 2D3 for the number of a new character's extras, before choosing them for `generate`."""
    first, second = d3(dice), d3(dice)
    text = f"{request.name or 'The new character'} has {first + second} extras (2D3: {first} + {second})."
    return ExtraCount(first + second, text)


class GainExtra(Struct, frozen=True):
    """An extra that events have earned."""

    character: Annotated[Character, About("Who gains it.")]
    extra: Annotated[Extra, About("The extra. With no level, it gets 1D3+2.")]


class GainExtraResult(Struct, frozen=True):
    """A character with one more extra."""

    character: Annotated[Character, About("The sheet.")]
    extra: Annotated[Extra, About("The new extra.")]
    text: Text


def gain_extra(request: GainExtra, dice: Dice) -> GainExtraResult:
    """Give a character a new extra, at 1D3+2 or at a stated level."""
    sheet, extra = living(request.character, dice).written(), complete_extra(request.extra)
    check_cap(extra, sheet.uncapped, "/extra")
    if named(sheet.extras, extra.name):
        detail = f"{quoted(sheet.name)} already has {quoted(extra.name)}. Its level changes with `develop`."
        raise Refusal("duplicate_name", detail, "/extra/name")
    if len(sheet.extras) == MAX_EXTRAS:
        raise Refusal("out_of_range", f"A sheet holds {MAX_EXTRAS} extras. Remove one.", "/character/extras")
    working = ""
    if extra.level is None:
        rolled = d3(dice)
        extra = replace(extra, level=rolled + STARTING_LEVEL_BONUS)
        working = f" (D3 {rolled} + {STARTING_LEVEL_BONUS})"
    sheet = with_stat_block(replace(sheet, extras=(*sheet.extras, extra)))
    return GainExtraResult(sheet, extra, f"{sheet.name} gains {extra.name} at level {extra.level}{working}.")
