"""Values that are not whole, shown as decimals where the player was thinking in decimals."""

import re
from fractions import Fraction

from dicetrail.systems.dice.describe.results import Roll
from dicetrail.systems.dice.expression.arithmetic import Value

# A decimal number, or a division by a power of ten. dF.1 is a die.
_IN_DECIMALS = re.compile(r"(?<!dF)\.\d| / 10+\b")
_LABEL = re.compile(r"\[[^\[\]]*\]")


def as_decimal(value: Value, working: str) -> str | None:
    """Such as 17.14, if the roll's `working` has decimals and the value can be written exactly as one."""
    if not _IN_DECIMALS.search(_LABEL.sub("", working)):
        return None
    places = value.denominator.bit_length()
    digits, remainder = divmod(abs(value.numerator) * 10**places, value.denominator)
    if remainder:
        return None
    whole, part = divmod(digits, 10**places)
    return f"{'-' if value < 0 else ''}{whole}.{part:0{places}}".rstrip("0")


def shown_value(roll: Roll) -> str:
    """The number to put in a line: the decimal if the roll's text shows one, and otherwise the total."""
    working = roll.text.removesuffix(f" # {roll.comment}")
    return (roll.exact and as_decimal(Fraction(roll.exact), working)) or str(roll.total)
