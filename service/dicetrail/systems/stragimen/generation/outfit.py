"""A new character's Backgrounds, gear and looks, drawn to agree with its stats, age and role."""

from functools import cache

from dicetrail.core.dice import Dice
from dicetrail.core.generation.details import townsfolk_lines
from dicetrail.systems.stragimen.character.completion import armour_slots, load, starting_backgrounds
from dicetrail.systems.stragimen.character.sheet import MAX_REPEATS, Background, Item, Stat
from dicetrail.systems.stragimen.character.stat_block import item_label
from dicetrail.systems.stragimen.data.tables import World
from dicetrail.systems.stragimen.generation.orders import LOWEST_STAT
from dicetrail.systems.stragimen.generation.stats import STATS

GROWN = 16
# By Strength, from the lowest.
_BUILDS = (
    ("Frail", "Slight", "Gaunt", "Thin"),
    ("Slight", "Lanky", "Plump", "Narrow"),
    ("Wiry", "Lean", "Short", "Angular"),
    ("Tall", "Stocky", "Compact", "Rangy"),
    ("Broad", "Burly", "Sturdy", "Raw-boned"),
    ("Huge", "Hulking", "Barrel-chested", "Brawny"),
)

# By name, the Backgrounds that may be drawn.
Suited = dict[str, Background]


def suited_backgrounds(
    tables: World, scores: tuple[int, int, int], child: bool, combat: bool | None
) -> Suited:
    """The Backgrounds that may be drawn. If too few suit the stats, the stats are overlooked.

    `combat` is true for only fighting Backgrounds, false for none of them, and None for any.
    """
    weak: set[Stat | None] = {stat for stat, score in zip(STATS, scores, strict=True) if score == LOWEST_STAT}
    rows = [row for row in tables.rows if combat in (None, row.background.combat)]
    if child and not combat:
        rows = [row for row in rows if row.young]
    needed = 1 if combat else starting_backgrounds(scores[2]) + MAX_REPEATS
    able = [
        row
        for row in rows
        if row.relies_on not in weak and not (row.background.knowledge and "mental_acuity" in weak)
    ]
    return {row.background.name: row.background for row in (able if len(able) >= needed else rows)}


def new_background(held: list[str], suited: Suited, tables: World, dice: Dice, detail: int) -> Background:
    """Roll a Background. One already held gives the next row, and one that does not suit is replaced."""
    rows = tables.backgrounds
    place = dice.roll(len(rows)) - 1
    while (name := rows[place].name) in held:
        place = (place + 1) % len(rows)
    if name in suited:
        return rows[place]
    left = [name for name in suited if name not in held]
    return suited[left[(detail + place) % len(left)]]


# An item, its part of a stat block, the slots that it fills and the HP that it gives.
_Stocked = tuple[Item, str, int, int]
# The same for a whole pack.
Pack = tuple[tuple[Item, ...], list[str], int, int]


def pack_of(items: tuple[Item, ...]) -> Pack:
    return items, list(map(item_label, items)), load(items), armour_slots(items)


def _stocked(item: Item) -> _Stocked:
    return item, item_label(item), load([item]), armour_slots([item])


class Armoury:
    """One setting's starting gear."""

    def __init__(self, tables: World) -> None:
        tools = {row.background.name: _stocked(row.tool) for row in tables.rows}
        self.weapons = {background: tool for background, tool in tools.items() if tool[0].kind == "weapon"}
        self.tools = {
            background: tool for background, tool in tools.items() if background not in self.weapons
        }
        self.sidearms, self.armours, self.finds = (
            list(map(_stocked, items)) for items in (tables.sidearms, tables.armours, tables.finds)
        )
        self.two_handed = tables.two_handed

    def pack(self, backgrounds: list[str], slots: int, armed: bool, fighter: bool, dice: Dice) -> Pack:
        """A weapon, armour for a fighter, the Tools of each trade and a find, leaving one slot for loot.

        One who is neither a fighter nor `armed` leaves the weapon behind.
        """
        weapon, wanted, roll = None, [], dice.roll
        for background in backgrounds:
            if background in self.tools:
                wanted.append(self.tools[background])
            elif weapon is None:
                weapon = self.weapons.get(background)
        weapon = weapon or self.sidearms[roll(len(self.sidearms)) - 1]
        if fighter:
            armour = self.armours[roll(len(self.armours)) - 1]
            no_hand = armour[0].name == "shield" and weapon[0].name in self.two_handed
            wanted = [weapon, self.armours[0] if no_hand else armour, *wanted]
        elif armed:
            wanted.insert(0, weapon)
        wanted.append(self.finds[roll(len(self.finds)) - 1])
        items, labels, used, hp = [], [], 0, 0
        for item, label, size, gain in wanted:
            if used + size < slots:
                items.append(item)
                labels.append(label)
                used += size
                hp += gain
        return tuple(items), labels, used, hp


armoury = cache(Armoury)


@cache
def looks_of(strength: int, child: bool) -> list[str]:
    builds = townsfolk_lines("builds", child=True) if child else _BUILDS[strength - LOWEST_STAT]
    return [
        f"{build}, with {feature}" for build in builds for feature in townsfolk_lines("features", child=child)
    ]
