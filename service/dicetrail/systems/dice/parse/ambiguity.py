"""Spellings that mean one thing in one tool and another in the next, which `standard` refuses."""

import re
from collections.abc import Sequence

from dicetrail.core.errors import Refusal
from dicetrail.systems.dice.expression.tree import Node, Number
from dicetrail.systems.dice.parse.modifiers import actions
from dicetrail.systems.dice.parse.modifiers.suffixes import WrittenModifier
from dicetrail.systems.dice.parse.nodes import ONE
from dicetrail.systems.dice.parse.scanner import Scanner, ambiguous

# Games that name these mean a small die for each digit.
DIGIT_DICE = frozenset(["44", "66", "88", "666"])
_SIGNED_DIE = re.compile(r"([+-])(d(?:\d+|%))")
_FEW_TIMES = re.compile(r"(?<= )x[2-9](?: *$| +[^-+*/ ])")


def is_one_value(count: Node, written: Sequence[WrittenModifier]) -> bool:
    """Whether counting the dice that meet a target and comparing their sum come to the same thing."""
    single = isinstance(count, Number) and count.value <= 1
    for modifier in written:
        number = modifier.argument or ONE
        if modifier.action in (*actions.COUNTS, actions.MARGIN):
            return True
        if modifier.action in actions.EXPLOSIONS:
            single = False
        elif modifier.action.rank and isinstance(number, Number):
            left = count.value - number.value if isinstance(count, Number) and len(written) == 1 else 2
            single |= (number.value if modifier.action in actions.KEEPS else left) <= 1
    return single


def digit_dice(count: Node, digits: str, position: int) -> Refusal:
    written = count.text if isinstance(count, Number) and count is not ONE else ""
    readings = (
        (f"dd{digits}", f"roll a d{digits[0]} for each digit"),
        (f"{written}d({digits})", f"roll a die of {digits} sides"),
    )
    return ambiguous(f"{written}d{digits}", position, *readings)


def refuse_signed_die(scanner: Scanner) -> None:
    """At the start of a roll, Dice Maiden reads +d20 as advantage and -d20 as disadvantage."""
    if found := scanner.sees(_SIGNED_DIE):
        sign, die = found.groups()
        highest = (sign == "+") != (die == "d%")
        keep = f"2{die}k{'h' if highest else 'l'}1", f"roll with {'' if sign == '+' else 'dis'}advantage"
        raise ambiguous(found[0], found.start(), keep, (f"{sign}1{die}".lstrip("+"), "roll one die"))


def refuse_doubtful_times(scanner: Scanner, start: int, position: int, left: Node, after_sum: bool) -> None:
    """Refuse a multiplier such as the x3 of 1d20+5 x3, which could apply to the sum or to its last term.

    The x is at `position`, its number ends at the cursor, and the sum begins at `start`.
    """
    before, number = scanner.text[start:position].replace(" ", ""), scanner.since(position + 1)
    repeat = f"To roll it {number} times, send {before} to `repeat`."
    if after_sum and (scanner.text[position - 1] == " " or isinstance(left, Number)):
        total, last = (
            (f"({before})*{number}", "multiply the total"),
            (f"{before}*{number}", "multiply the last term"),
        )
        raise ambiguous(f"x{number}", position, total, last, advice=repeat)
    if _FEW_TIMES.match(scanner.text, position):
        raise ambiguous(f"x{number}", position, (f"{before}*{number}", "multiply"), advice=repeat)
