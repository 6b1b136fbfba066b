"""Words and fields that every game's text and sheets use."""

import re
from typing import Annotated

from dicetrail.core.fields import About

Name = Annotated[str, About(min=1, max=100)]
Text = Annotated[str, About("The result with its working, for chat.")]

_NUMBERED = re.compile(r"(.+) ([0-9]{1,6})")
# Leaves room in a Name for the number.
_LONGEST_STEM = 92


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def spaced(name: str) -> str:
    """The name of a field or a choice, as words."""
    return name.replace("_", " ")


def split_number(name: str) -> tuple[str, str]:
    """The name without the number that ends it, and that number's digits, which are empty if it has none."""
    ending = _NUMBERED.fullmatch(name) if name[-1].isdigit() else None
    return (ending[1], ending[2]) if ending else (name, "")


def numbered(name: str, place: int) -> str:
    """The name of the first, second or later of a crowd: Guard, Guard 2, Guard 3; or Unit 7, Unit 8."""
    if place == 1:
        return name
    stem, digits = split_number(name)
    return f"{stem[:_LONGEST_STEM]} {str(int(digits or 1) + place - 1).zfill(len(digits))}"


def cannot_hurt(attacker: str, defender: str) -> str:
    return f"{attacker} cannot hurt {defender} with this attack, whatever the dice."
