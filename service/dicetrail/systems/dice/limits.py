"""How large an expression may be, and how a fault in one is reported."""

from dicetrail.core.errors import Refusal

MAX_LENGTH = 1_000
MAX_DEPTH = 32
MAX_SIDES = 1_000_000
# In one roll, with every reroll and explosion.
MAX_DICE = 100_000
# How many times one die may be expected to reroll or explode.
MAX_CHAIN = 1_000
# Keeps the total of MAX_DICE clamped dice exact in JSON.
MAX_TARGET = 1_000_000_000
MAX_REPEATS = 10_000
MAX_VARIABLES = 5_000
# Of all the variables that one expression reads, counting each as often as it is used.
MAX_VARIABLE_TEXT = 10_000
# Of a chat line or macro, or an entry of a table.
MAX_LINE = 10_000
# Of all the names and values on one sheet.
MAX_SHEET = 100_000
# In a deck that a campaign keeps.
MAX_CARDS = 1_000
MAX_TABLES = 100
MAX_ENTRIES = 5_000
# Of a table that is given as it is printed.
MAX_PRINTED = 500_000
# How deep a table may call itself.
MAX_AGAIN = 5
MAX_DRAWS = 1_000
MAX_OUTCOMES = 50_000

POINTER = "/expression"


def mistake(code: str, detail: str, position: int | None) -> Refusal:
    return Refusal(code, detail, POINTER, position=position)


def moved(refusal: Refusal, pointer: str, offset: int) -> Refusal:
    """The refusal of an expression that begins at `offset` in the text of another field."""
    fault = refusal.faults[0]
    if fault.pointer != POINTER:
        return refusal
    position = None if fault.position is None else offset + fault.position
    return Refusal(fault.code, fault.detail, pointer, position=position)


def too_many_dice(position: int) -> Refusal:
    detail = f"One roll may use {MAX_DICE:,} dice, counting rerolls and explosions. This takes more."
    return mistake("too_many_dice", detail, position)
