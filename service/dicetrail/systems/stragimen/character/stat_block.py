"""A sheet as one paragraph, and the words that each setting uses."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.core.townsfolk.persona import persona_text
from dicetrail.core.wording import counted
from dicetrail.systems.stragimen.character.completion import picks_left
from dicetrail.systems.stragimen.character.sheet import (
    FATAL_FAILURES,
    Advancement,
    Character,
    Item,
    Setting,
    Stat,
)
from dicetrail.systems.stragimen.character.warnings import warnings_about


class Words(Struct, frozen=True):
    magic: str
    point: str
    points: str
    spell: str
    casts: str


WORDS: dict[Setting, Words] = {
    "fantasy": Words("Mag", "Magic Point", "MP", "spell", "casts"),
    "sci_fi": Words("Psi", "Psi Point", "PP", "manifestation", "manifests"),
}
_STATS = {"strength": "Str", "agility": "Agi", "mental_acuity": "Men"}


def stat_label(sheet: Character, stat: Stat) -> str:
    return _STATS.get(stat) or WORDS[sheet.setting].magic


def item_label(item: Item) -> str:
    if item.kind == "armour":
        return f"{item.name} (armour {item.slots})"
    if item.uses:
        return f"{item.name} ({counted(item.uses, 'use')})"
    return f"{item.name} (worth {item.value})" if item.value else item.name


def advancement_label(sheet: Character, advancement: Advancement) -> str:
    name = WORDS[sheet.setting].spell if advancement.name == "spell" else advancement.name
    raised = advancement.stat and stat_label(sheet, advancement.stat)
    notes = ", ".join(filter(None, [advancement.background, advancement.spell, raised, advancement.source]))
    return name.replace("_", " ").title() + (f" ({notes})" if notes else "")


def _advancements(sheet: Character) -> str:
    labels = Counter([advancement_label(sheet, advancement) for advancement in sheet.advancements])
    return ", ".join([f"{label} ×{times}" if times > 1 else label for label, times in labels.items()])


def today_text(sheet: Character) -> str:
    notes = [
        sheet.failed_saves and f"{sheet.failed_saves} of {FATAL_FAILURES} death saves failed",
        sheet.lucky_used and f"{sheet.lucky_used} Lucky used",
        sheet.tenacious_used and f"{sheet.tenacious_used} Tenacious used",
        sheet.lunched and "lunched",
        sheet.slept and "slept",
    ]
    return ", ".join([note for note in notes if note])


def scores_text(sheet: Character) -> str:
    words = WORDS[sheet.setting]
    text = f"Str {sheet.strength}, Agi {sheet.agility}, Men {sheet.mental_acuity}"
    return f"{text}, {words.magic} {sheet.magic} ({sheet.mp} {words.points})" if sheet.magic else text


def standing_text(sheet: Character) -> str:
    text = ", undead" if sheet.undead else ""
    if sheet.npc:
        text += ", important NPC" if sheet.important else ", NPC"
    return f"{text}, level {sheet.level} ({sheet.xp} XP)" if sheet.xp else text


def _career(sheet: Character) -> str:
    text = f" Advancements: {_advancements(sheet)}." if sheet.advancements else ""
    if sheet.level and (waiting := picks_left(sheet)):
        text += f" {counted(waiting, 'Advancement')} to pick."
    if sheet.spells:
        names = ", ".join([spell.name for spell in sheet.spells])
        text += f" {WORDS[sheet.setting].spell.title()}s: {names}."
    return text


def paragraph(
    name: str,
    occupation: str | None,
    age: int | None,
    standing: str,
    looks: str | None,
    scores: str,
    health: str,
    backgrounds: list[str],
    career: str,
    slots: str,
    items: list[str],
    gold: int,
    ending: str,
) -> str:
    """A stat block from its parts, which `generate` has mostly written beforehand."""
    if occupation:
        name = f"{name}, {occupation}"
    aged = "" if age is None else f", aged {age}"
    looks = f". {looks.rstrip('.')}" if looks else ""
    trades = f" Backgrounds: {', '.join(backgrounds)}." if backgrounds else ""
    pack = f": {', '.join(items)}" if items else ""
    purse = f" {gold} gold." if gold else ""
    return (
        f"{name}{aged}{standing}{looks}. {scores}. HP {health}.{trades}{career}"
        f" Slots {slots}{pack}.{purse}{ending}"
    )


def with_stat_block(sheet: Character) -> Character:
    """The sheet as a result returns it."""
    used, labels = 0, []
    for item in sheet.items:
        used += item.slots or 0
        labels.append(item_label(item))
    ending = f" Holding up {sheet.holding}." if sheet.holding else ""
    if sheet.failed_saves or sheet.lucky_used or sheet.tenacious_used or sheet.lunched or sheet.slept:
        ending += f" Today: {today_text(sheet)}."
    text = paragraph(
        sheet.name,
        sheet.occupation,
        sheet.age,
        standing_text(sheet),
        sheet.looks,
        scores_text(sheet),
        f"{sheet.hp}/{sheet.max_hp}" if sheet.hp else f"0/{sheet.max_hp}, {sheet.status}",
        [background.name for background in sheet.backgrounds],
        _career(sheet),
        f"{used}/{sheet.slots}",
        labels,
        sheet.gold,
        ending + persona_text(sheet.persona) if sheet.persona else ending,
    )
    if warnings := warnings_about(sheet):
        text += f" Warning: {' '.join(warnings)}"
    return replace(sheet, warnings=warnings, text=text)
