"""Checking a sheet, and working out what it leaves unsaid: Magic, HP, slots, level and status."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from dicetrail.core.catalogue import Named, named
from dicetrail.core.errors import Refusal, quoted, suggestion
from dicetrail.core.sheet_cache import SheetCache
from dicetrail.core.tables import check_distinct, filled
from dicetrail.core.work import Budget
from dicetrail.systems.stragimen.character.sheet import (
    FATAL_FAILURES,
    MAX_ARMOUR,
    MAX_HP,
    MAX_LEVEL,
    MAX_REPEATS,
    MAX_SLOTS,
    AdvancementName,
    Character,
    Item,
    Status,
)
from dicetrail.systems.stragimen.data.tables import full_background, full_item, full_spell, spell_name

N = TypeVar("N", bound=Named)

XP_PER_LEVEL = 10
_SHEET_COST = 20
_ENTRY_COST = 10
_COMPLETE = SheetCache()


def starting_magic(strength: int, agility: int, mental_acuity: int) -> int:
    return max(0, 13 - strength - agility - mental_acuity)


def base_slots(strength: int) -> int:
    return strength // 2 + 3


def base_hp(agility: int) -> int:
    return agility // 2 + 3


def starting_backgrounds(mental_acuity: int) -> int:
    return mental_acuity // 2 + 1


def level_at(xp: int) -> int:
    return min(xp // XP_PER_LEVEL, MAX_LEVEL)


def taken(sheet: Character, name: AdvancementName) -> int:
    return [advancement.name for advancement in sheet.advancements].count(name) if sheet.advancements else 0


def levels_picked(sheet: Character) -> int:
    return [advancement.granted for advancement in sheet.advancements].count(False)


def picks_left(sheet: Character) -> int:
    return max(0, sheet.level - levels_picked(sheet)) if sheet.level else 0


def load(items: Iterable[Item]) -> int:
    return sum([item.slots or 0 for item in items])


def armour_slots(items: Iterable[Item]) -> int:
    return sum([item.slots or 0 for item in items if item.kind == "armour"])


def hp_by_formula(sheet: Character) -> int:
    armour = min(armour_slots(sheet.items), MAX_ARMOUR) if sheet.items else 0
    return base_hp(sheet.agility) + armour + taken(sheet, "combat_reflexes")


def slots_by_formula(sheet: Character) -> int:
    return base_slots(sheet.strength) + taken(sheet, "traveler")


def makes_death_saves(sheet: Character) -> bool:
    return sheet.important or not sheet.npc


def status_at(sheet: Character, hp: int) -> Status:
    if sheet.status == "dead" or sheet.failed_saves == FATAL_FAILURES:
        return "dead"
    if hp:
        return "active"
    if not makes_death_saves(sheet):
        return "out"
    return "stable" if sheet.status == "stable" else "dying"


def held(sheet: Character, entries: Sequence[N], name: str, kind: str, pointer: str) -> N:
    """The character's Background, Tool, item or spell of that name."""
    if (entry := named(entries, name)) is None:
        hint = suggestion(name, (entry.name for entry in entries))
        detail = f"{sheet.name} has no {kind} {quoted(name)}. {hint}"
        raise Refusal(f"missing_{kind.lower()}", detail, pointer)
    return entry


def _with_entries_filled(sheet: Character) -> Character:
    sheet = replace(
        sheet,
        backgrounds=filled(sheet.backgrounds, full_background, "/backgrounds"),
        items=filled(sheet.items, full_item, "/items"),
        spells=filled(sheet.spells, full_spell, "/spells"),
    )
    check_distinct(sheet.backgrounds, "/backgrounds")
    check_distinct(sheet.spells, "/spells")
    for place, advancement in enumerate(sheet.advancements):
        pointer = f"/advancements/{place}"
        if advancement.name != "spell" and taken(sheet, advancement.name) > MAX_REPEATS:
            detail = f"No Advancement but Spell can be taken more than {MAX_REPEATS} times. Remove one."
            raise Refusal("advancement_limit", detail, pointer)
        if advancement.background:
            held(sheet, sheet.backgrounds, advancement.background, "Background", f"{pointer}/background")
        elif advancement.name == "brilliant":
            detail = "Brilliant goes with one knowledge Background. Name it."
            raise Refusal("missing_field", detail, f"{pointer}/background")
        if advancement.spell:
            held(sheet, sheet.spells, spell_name(advancement.spell), "spell", f"{pointer}/spell")
    return sheet


def _experience(sheet: Character) -> tuple[int | None, int | None]:
    if sheet.setting == "sci_fi":
        if sheet.xp or sheet.level:
            detail = "The sci-fi variant has no XP or levels. Leave them out."
            raise Refusal("no_levels", detail, "/xp" if sheet.xp else "/level")
        return None, None
    xp = (sheet.level or 0) * XP_PER_LEVEL if sheet.xp is None else sheet.xp
    level = level_at(xp)
    if sheet.level not in (None, level):
        detail = f"{xp} XP is level {level}, not {sheet.level}. Change one, or leave one out."
        raise Refusal("inconsistent_sheet", detail, "/level")
    return xp, level


def _within(left: int | None, most: int, field: str, limit: str) -> int:
    if left is not None and left > most:
        detail = f"{field.upper()} is {left}, but {limit} is only {most}. Lower the one or raise the other."
        raise Refusal("inconsistent_sheet", detail, f"/{field}")
    return most if left is None else left


def _complete(sheet: Character) -> Character:
    magic = sheet.magic
    if magic is None:
        magic = 0 if sheet.npc else starting_magic(sheet.strength, sheet.agility, sheet.mental_acuity)
    max_hp = sheet.max_hp or max(hp_by_formula(sheet), sheet.hp or 0)
    hp = (
        0 if sheet.hp is None and sheet.status != "active" else _within(sheet.hp, max_hp, "hp", "the maximum")
    )
    status = status_at(sheet, hp)
    xp, level = _experience(sheet)
    return replace(
        sheet,
        magic=magic,
        mp=_within(sheet.mp, magic, "mp", "Magic"),
        hp=0 if status == "dead" else hp,
        max_hp=max_hp,
        slots=slots_by_formula(sheet) if sheet.slots is None else sheet.slots,
        xp=xp,
        level=level,
        status=status,
    )


def _filled_and_complete(sheet: Character) -> Character:
    return _complete(_with_entries_filled(sheet))


def completed(sheet: Character, budget: Budget, pointer: str = "/character") -> Character:
    """A caller's sheet, checked and with every default worked out. Pays for sending it back too."""
    entries = len(sheet.backgrounds) + len(sheet.items) + len(sheet.spells) + len(sheet.advancements)
    budget.spend(_SHEET_COST + _ENTRY_COST * entries)
    try:
        return _COMPLETE.apply(_filled_and_complete, sheet) if entries else _complete(sheet)
    except Refusal as refusal:
        raise refusal.under(pointer) from None


def refitted(before: Character, after: Character) -> Character:
    """Carry a change of stats, armour or Advancements into HP and slots.

    Each moves by as much as its formula does, so a monster keeps its own numbers and wounds remain.
    """
    gain = hp_by_formula(after) - hp_by_formula(before)
    max_hp = min(max((before.max_hp or 0) + gain, 1), MAX_HP)
    hp = 0 if before.status == "dead" else min(max((before.hp or 0) + gain, 0), max_hp)
    slots = min(max((before.slots or 0) + slots_by_formula(after) - slots_by_formula(before), 0), MAX_SLOTS)
    return replace(after, hp=hp, max_hp=max_hp, slots=slots, status=status_at(after, hp))


def check_alive(sheet: Character, pointer: str = "/character") -> None:
    if sheet.status == "dead":
        raise Refusal("already_dead", f"{sheet.name} is dead, and nothing in the rules undoes that.", pointer)


def living_sheet(sheet: Character, budget: Budget) -> Character:
    """A request's `character`, completed, who must not be dead."""
    sheet = completed(sheet, budget)
    check_alive(sheet)
    return sheet
