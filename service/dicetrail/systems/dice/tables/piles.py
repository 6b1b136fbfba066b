"""A deck as a pile of cards, which is how a campaign keeps one."""

from collections import Counter

from dicetrail.core.dice import Dice
from dicetrail.core.errors import Refusal
from dicetrail.systems.dice.expression.modifiers import UNMODIFIED
from dicetrail.systems.dice.expression.tree import DiceTerm
from dicetrail.systems.dice.limits import MAX_CARDS
from dicetrail.systems.dice.tables.checks import OpenTable
from dicetrail.systems.dice.tables.sources import Source


def full_pile(source: Source) -> list[int]:
    """The number of each entry, once for each copy."""
    copies = [1 if isinstance(each, str) or each.weight is None else each.weight for each in source.entries]
    if sum(copies) > MAX_CARDS:
        raise Refusal("out_of_range", f"A deck that is kept may have {MAX_CARDS:,} cards.", source.pointer)
    return [number for number, count in enumerate(copies, 1) for _ in range(count)]


def check_even(table: OpenTable) -> None:
    """Any card of a pile is as likely as another, so a deck's ranges must say the same."""
    if not (table.deck and table.ranges):
        return
    die, widths = table.ranges.die.root, Counter[int]()
    for each in table.ranges.ranges:
        widths[each.place] += max(each.high, 0) - max(each.low, 1) + 1
    one_die = isinstance(die, DiceTerm) and die.count == 1 and die.modifiers is UNMODIFIED
    if not one_die or len(set(widths.values())) > 1 or not all(table.weights) or table.ranges.modifier:
        detail = (
            "A deck that is kept deals every card as likely. List its cards without ranges or a modifier."
        )
        raise Refusal("mixed_table", detail, table.pointer)


def deal_from(table: OpenTable, pile: list[int]) -> None:
    check_even(table)
    copies = Counter(pile)
    table.pile, table.weights = pile, [copies[number] for number in range(1, len(table.lines) + 1)]


def shuffled(pile: list[int], dice: Dice) -> list[int]:
    """The caller pays, three units for each card."""
    left = pile.copy()
    return [left.pop(dice.roll(size) - 1) for size in range(len(pile), 1, -1)] + left
