"""The rules of Advancements: which can be taken, and what taking one does."""

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.core.catalogue import name_key, named
from dicetrail.core.errors import Fault, quoted
from dicetrail.systems.stragimen.character.completion import levels_picked, picks_left, refitted, taken
from dicetrail.systems.stragimen.character.sheet import (
    MAX_ADVANCEMENTS,
    MAX_BACKGROUNDS,
    MAX_LEVEL,
    MAX_REPEATS,
    MAX_SPELLS,
    Advancement,
    AdvancementName,
    Background,
    Character,
    Spell,
    Stat,
)
from dicetrail.systems.stragimen.character.stat_block import stat_label

# The levels whose pick may raise a stat, and how high.
STAT_CAPS = {3: 6, 6: 7, 9: 8}
NO_LEVELS = Fault(
    "no_levels",
    "The sci-fi variant has no XP or levels. Its Advancements come by `grant`.",
    "/character/setting",
)

EFFECTS: dict[AdvancementName, str] = {
    "skilled": "One more Background.",
    "traveler": "One more Inventory Slot.",
    "combat_reflexes": "One more HP.",
    "lucky": "Once a day, reroll one of your own dice after seeing it.",
    "strategist": "A hit that had a circumstance die deals 1 more damage.",
    "tenacious": "Once a day, a hit that would leave you at 0 HP is up to 3 points smaller.",
    "brilliant": "One knowledge Background adds a success to each skill or research test that uses it.",
    "spell": "Learn a spell from its scroll, after the rank below it. Can be taken any number of times.",
    "stat_raise": "In place of the pick of level 3, 6 or 9: +1 to a stat, to at most 6, 7 or 8.",
}


class Pick(Struct, frozen=True):
    """An Advancement about to be taken, with the choice that it calls for."""

    name: AdvancementName
    background: Background | None = None
    spell: Spell | None = None
    stat: Stat | None = None
    granted: bool = False
    source: str | None = None


def builds_on(spell: Spell, lower: Spell) -> bool:
    return spell.rank == (lower.rank or 0) + 1 and name_key(spell.tree or "") == name_key(lower.tree or "")


def _spell_obstacle(sheet: Character, spell: Spell, granted: bool) -> Fault | None:
    if named(sheet.spells, spell.name):
        return Fault("already_known", f"{sheet.name} already knows {spell.name}.", "/spell")
    if (rank := spell.rank or 1) > 1 and not any(builds_on(spell, known) for known in sheet.spells):
        detail = f"A tree is learned in order: {spell.name} needs {spell.tree} {rank - 1} first."
        return Fault("spell_tree", detail, "/spell")
    scrolls = [name_key(item.teaches) for item in sheet.items if item.teaches]
    if not granted and name_key(spell.name) not in scrolls:
        detail = (
            f"A spell is learned from its scroll. Take the item {quoted(f'scroll of {spell.name}')} first."
        )
        return Fault("missing_scroll", detail, "/spell")
    if len(sheet.spells) == MAX_SPELLS:
        return Fault("sheet_full", f"A sheet lists at most {MAX_SPELLS} spells.", "/spell")
    return None


def _stat_obstacle(sheet: Character, stat: Stat, granted: bool) -> Fault | None:
    if granted:
        return Fault("no_stat_raise", "A stat raise cannot be granted: it comes with levels.", "/advancement")
    level = levels_picked(sheet) + 1
    if level not in STAT_CAPS:
        detail = f"Only the picks of levels 3, 6 and 9 can raise a stat, and this is level {level}'s."
        return Fault("no_stat_raise", detail, "/advancement")
    score, label = getattr(sheet, stat), stat_label(sheet, stat)
    if stat == "magic" and not score:
        return Fault("no_magic", f"{sheet.name} has no {label} to raise. Choose another stat.", "/stat")
    if score >= STAT_CAPS[level]:
        detail = f"Level {level} cannot raise a stat above {STAT_CAPS[level]}, and {label} is {score}."
        return Fault("stat_cap", detail, "/stat")
    return None


def _background_obstacle(sheet: Character, pick: Pick) -> Fault | None:
    own = pick.background and named(sheet.backgrounds, pick.background.name)
    if pick.name == "skilled":
        if own:
            return Fault("already_known", f"{sheet.name} already has {own.name}.", "/background")
        if len(sheet.backgrounds) == MAX_BACKGROUNDS:
            return Fault("sheet_full", f"A sheet lists at most {MAX_BACKGROUNDS} Backgrounds.", "/background")
    elif not (own and own.knowledge):
        fitting = ", ".join(background.name for background in sheet.backgrounds if background.knowledge)
        detail = f"Brilliant needs a knowledge Background already held. {sheet.name} has {fitting or 'none'}."
        missing = pick.background and not own
        return Fault("missing_background" if missing else "not_knowledge", detail, "/background")
    return None


def no_pick_waiting(sheet: Character) -> Fault | None:
    if sheet.setting == "sci_fi":
        return NO_LEVELS
    if not picks_left(sheet):
        advice = f"{MAX_LEVEL} is the last" if sheet.level == MAX_LEVEL else "award more XP first"
        detail = f"Each level gives one Advancement, and {sheet.name} has none to pick: {advice}."
        return Fault("no_pick_left", detail, "/character/xp")
    return None


def obstacle(sheet: Character, pick: Pick) -> Fault | None:
    """The rule that forbids the pick, if any does."""
    if not pick.granted and (fault := no_pick_waiting(sheet)):
        return fault
    if len(sheet.advancements) == MAX_ADVANCEMENTS:
        return Fault("sheet_full", f"A sheet lists at most {MAX_ADVANCEMENTS} Advancements.", "/advancement")
    if pick.spell:
        return _spell_obstacle(sheet, pick.spell, pick.granted)
    if taken(sheet, pick.name) >= MAX_REPEATS:
        detail = f"No Advancement but Spell can be taken more than {MAX_REPEATS} times. Choose another."
        return Fault("advancement_limit", detail, "/advancement")
    if pick.stat:
        return _stat_obstacle(sheet, pick.stat, pick.granted)
    return _background_obstacle(sheet, pick) if pick.name in ("skilled", "brilliant") else None


def with_pick(sheet: Character, pick: Pick) -> Character:
    """The sheet after a pick that has no obstacle. A raised stat moves HP and slots, never Magic."""
    after, background, spell = sheet, pick.background, pick.spell
    if spell:
        after = replace(sheet, spells=(*sheet.spells, spell))
    elif pick.stat:
        after = replace(sheet, **{pick.stat: getattr(sheet, pick.stat) + 1})
        if pick.stat == "magic":
            after = replace(after, mp=(sheet.mp or 0) + 1)
    elif background and pick.name == "skilled":
        after = replace(sheet, backgrounds=(*sheet.backgrounds, background))
    elif background:
        background = named(sheet.backgrounds, background.name)
    entry = Advancement(
        pick.name,
        background.name if background else None,
        spell.name if spell else None,
        pick.stat,
        pick.granted,
        pick.source,
    )
    after = replace(after, advancements=(*sheet.advancements, entry))
    return refitted(sheet, after) if pick.name in ("combat_reflexes", "traveler", "stat_raise") else after
