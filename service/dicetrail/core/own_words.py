"""Keeping what a player writes on a sheet from passing for the numbers of its stat block."""

import re
import unicodedata

from dicetrail.core.errors import Refusal
from dicetrail.core.wording import split_number

_MEASURE = re.compile(
    r"\d+(\.\d+)?[ -]?(['’\"”]\d*|(feet|foot|ft|inch(es)?|c?m|metres|meters|kg|lbs?|years?)\b)"
)
# A stat block sets its parts off with colons, and writes every number in digits.
_OF_A_STAT_BLOCK = re.compile(r"[\d:∶꞉ː˸։׃]")
_NEXT_PART = re.compile(r"[.,;(]")


def check_own_words(text: str | None, pointer: str) -> None:
    """Refuse a colon, or digits that are not a height, weight or age."""
    if text and _OF_A_STAT_BLOCK.search(_MEASURE.sub("", unicodedata.normalize("NFKC", text))):
        detail = "Write this with no colon and with numbers in words, or it could pass for part of the sheet."
        raise Refusal("forbidden", detail, pointer)


def check_own_name(name: str | None, pointer: str) -> None:
    """The same for a character's name, which may end in a number, as Agent 47 does."""
    check_own_words(split_number(name)[0] if name and not _NEXT_PART.search(name) else name, pointer)


def check_own_entry(name: str, pointer: str) -> None:
    """The same for one entry of a list, which must not read as several."""
    check_own_words(name, pointer)
    if "," in name:
        raise Refusal("forbidden", "Name one at a time, with no comma.", pointer)
