"""A sheet as a front end draws it."""

from collections.abc import Sequence

from dicetrail.core.moves.layout import Layout, Score, Shortcut, about, lines, persona_lines
from dicetrail.core.moves.move import titled
from dicetrail.systems.stragimen.character.completion import load
from dicetrail.systems.stragimen.character.picks import EFFECTS
from dicetrail.systems.stragimen.character.sheet import Character, HouseRules, Item, Spell, Stat
from dicetrail.systems.stragimen.character.stat_block import (
    advancement_label,
    item_label,
    stat_label,
    today_text,
)

_ROLLED: tuple[Stat, ...] = ("strength", "agility", "mental_acuity")


def _item(item: Item) -> str:
    if item.kind == "armour":
        return f"{item.name} (+{item.slots} HP)"
    return f"{item_label(item)} (+1 die to attack)" if item.kind == "weapon" else item_label(item)


def _effect(spell: Spell) -> str:
    effects = [
        spell.damage and f"{spell.damage} damage",
        spell.heals and f"heals {spell.heals}",
        spell.undead_damage and f"{spell.undead_damage} damage to the undead",
        spell.flee_die and f"puts to flight for d{spell.flee_die} rounds",
        spell.save and f"a save of {titled(spell.save)} {spell.on_save}",
    ]
    return spell.description or titled(", ".join(each for each in effects if each)) or "A spell."


def _use(item: Item) -> str | None:
    if item.effect:
        return _effect(item.effect)
    return f"Teaches {item.teaches}." if item.teaches and item.teaches not in item.name else None


def layout(sheet: Character, rules: HouseRules) -> Layout:
    advancements = [each for each in sheet.advancements if each.name != "spell"]
    hp, gold = f"{sheet.hp}/{sheet.max_hp}", f"{sheet.gold} gold" if sheet.gold else None
    stats = [
        Score(stat_label(sheet, s), str(getattr(sheet, s)), Shortcut("test", {"stat": s})) for s in _ROLLED
    ]
    magic = Score(stat_label(sheet, "magic"), f"{sheet.mp}/{sheet.magic}" if sheet.magic else "0")
    listed: list[tuple[str, Sequence[str | None]]] = [
        ("Advancements", [advancement_label(sheet, each) for each in advancements]),
        (f"Slots {load(sheet.items)}/{sheet.slots}", [*map(_item, sheet.items), gold]),
        *((spell.name, [_effect(spell)]) for spell in sheet.spells),
        *{titled(item.name): [_use(item)] for item in sheet.items}.items(),
        ("Today", [today_text(sheet)]),
    ]
    rank = "NPC" if sheet.npc else None if sheet.level is None else f"Level {sheet.level}, {sheet.xp} XP"
    return Layout(
        kind=", ".join(filter(None, (rank, "undead" if sheet.undead else None))) or None,
        about=about([sheet.occupation], sheet.age, sheet.looks),
        stats=(*stats, magic, Score("HP", hp)),
        skills=tuple(
            Score(each.name, None, Shortcut("test", {"stat": "mental_acuity", "background": each.name}))
            for each in sheet.backgrounds
        ),
        lines=lines(listed) + persona_lines(sheet.persona),
        warnings=sheet.warnings,
        glossary=lines({titled(each.name): [EFFECTS[each.name]] for each in advancements}.items()),
        health=f"HP {hp}",
        health_left=(sheet.hp or 0) / sheet.max_hp if sheet.max_hp else 0,
    )
