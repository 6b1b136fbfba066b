"""A sheet as one paragraph."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from dicetrail.core.townsfolk.persona import persona_text
from dicetrail.core.wording import counted
from dicetrail.systems.onex.character.sheet import TURNS_A_MINUTE, Armour, Character, Extra, Flaw, Weapon
from dicetrail.systems.onex.character.weapon_names import takes_both_hands

BASE_SURVIVAL = 6


def duration(turns: int) -> str:
    minutes, rest = divmod(turns, TURNS_A_MINUTE)
    if minutes and rest:
        return f"{counted(minutes, 'minute')} and {counted(rest, 'turn')}"
    return counted(minutes, "minute") if minutes else counted(rest, "turn")


def weapon_text(weapon: Weapon) -> str:
    left = "" if weapon.ammunition is None else f" ({weapon.ammunition} left)"
    return f"{weapon.name} +{weapon.bonus}{left}"


def armour_text(armour: Armour) -> str:
    return f"{armour.name} +{armour.bonus}"


@lru_cache(maxsize=1024)
def arms_text(weapon: Weapon | None, spares: tuple[Weapon, ...], armour: Armour | None, shield: bool) -> str:
    arms = [weapon_text(each) for each in (weapon, *spares) if each]
    worn = [armour_text(armour)] if armour else []
    lists = {"Weapons": arms, "Armour": [*worn, "shield +1"] if shield else worn}
    text = "".join(f" {heading}: {', '.join(items)}." for heading, items in lists.items() if items)
    if shield and takes_both_hands(weapon):
        text += " Warning: The weapon in hand takes both hands, but the shield is still counted."
    return text


def flaws_text(flaws: tuple[Flaw, ...]) -> str:
    return f" Flaws: {', '.join([flaw.name for flaw in flaws])}." if flaws else ""


def extra_text(extra: Extra) -> str:
    return f"{extra.name} {extra.level}"


def toughness(extra: Extra) -> int:
    return extra.level or 0 if extra.effects and "tough" in extra.effects else 0


def state_text(sheet: Character) -> str:
    text = str(sheet.damage) if sheet.status == "active" else f"{sheet.damage}, {sheet.status}"
    if sheet.wakes_in_turns is not None:
        text += f" for {duration(sheet.wakes_in_turns)}"
    for condition in sheet.conditions:
        text += f", {condition}"
    if sheet.undead:
        text += ". Undead"
    return text + ". One failed survival test destroys it" if sheet.destroyed_on_failure else text


def paragraph(
    who: str,
    archetype: str | None,
    looks: str | None,
    extras: str,
    flaws: str,
    arms: str,
    gear: Sequence[str],
    tough: int,
    state: str,
    ending: str,
) -> str:
    """A stat block from its parts, which `generate` has mostly written beforehand."""
    label = f" ({archetype})" if archetype else ""
    looks = f" {looks.rstrip('.')}." if looks else ""
    extras = f" Extras: {extras}." if extras else ""
    carried = f" Gear: {', '.join(gear)}." if gear else ""
    return (
        f"{who}{label}.{looks}{extras}{flaws}{arms}{carried}"
        f" Base survival {BASE_SURVIVAL + tough}, damage {state}.{ending}"
    )


def with_stat_block(sheet: Character) -> Character:
    """A completed sheet with its `text` brought up to date."""
    who = sheet.name
    if kind := " ".join(filter(None, (sheet.sex, sheet.race, sheet.occupation))):
        who += f", {kind}"
    text = paragraph(
        who if sheet.age is None else f"{who}, aged {sheet.age}",
        sheet.archetype,
        sheet.looks,
        ", ".join(map(extra_text, sheet.extras)),
        flaws_text(sheet.flaws),
        arms_text(sheet.weapon, sheet.spare_weapons, sheet.armour, sheet.shield),
        sheet.gear,
        max(map(toughness, sheet.extras), default=0),
        state_text(sheet),
        (f" Money: {sheet.money}." if sheet.money else "")
        + (persona_text(sheet.persona) if sheet.persona else ""),
    )
    return replace(sheet, text=text)
