"""Better refusals for what other tools read and we do not: our spelling of it, or the feature's name."""

import re
from collections.abc import Sequence

from dicetrail.core.errors import Refusal, quoted
from dicetrail.systems.dice.expression.tree import Tabletop
from dicetrail.systems.dice.limits import mistake
from dicetrail.systems.dice.parse.chat.commands import repeat_advice
from dicetrail.systems.dice.parse.dialects import STANDARD, Dialect
from dicetrail.systems.dice.parse.scanner import Scanner

# These are Roll20's. It replaces the first three wherever they stand in a message.
UNREAD_ANYWHERE = {
    r"\?\{": "This is no query that can be asked here. One is written ?{Bonus} or ?{Bonus|2}.",
    r"%\{": "Calls to abilities are not read. Send the ability's own text in place of %{…}.",
    r"\$\[\[\d+[.a-z]*\]\]": "Reusing a roll with $[[…]] is not read. Take its total from `rolls`.",
}
_UNREAD = UNREAD_ANYWHERE | {
    r"(?<![a-z])\d*t\[": "Rollable tables are not read. Send the table to `draw`.",
    r"(?<=\d)mt?(?![a-z])": "Dice matching (m, mt) is not read. Compare the dice in the result's `terms`.",
    r"&\{template": "This is a roll template. Send it to `inline`.",
    r"(?:[^\W\d_]{2}[,.;!]?|:) +\[\[": "This is a chat line. Roll one of its rolls. Or send it to `inline`.",
}
# Dice Maiden's "6 4d6", and BCDice's "x6 4d6", "rep6 4d6" and "repeat6 4d6".
_SEVERAL_ROLLS = re.compile(r" *(?:x|rep|repeat|(?=\d+ +\d+d))(\d+) +(?=\S)")
# BCDice's dice that are not added up.
_SEPARATE_DICE = re.compile(r" *(\d+)b(\d+)(?: *([<>=]+) *(\d+))?")
_ANOTHER_ROLL = re.compile(r"(?:[&;,|]|\b(?:and|then)\b)(?: *[^\W\d_]+:? ){0,3} *\d*d[\d%]")
_DICE_MAIDEN = {"ie": "!>=", "ir": "rr<=", "t": "cs>=", "f": "df<="}
_DICE_MAIDEN_MODIFIER = re.compile(r"(ie(?=\d|\b)|(?:ir|t|f)(?=\d))(\d*)")
_DICE_MAIDEN_MODIFIERS = re.compile(rf"(?:{_DICE_MAIDEN_MODIFIER.pattern} *)+")
_ENDS_WITH_DICE = re.compile(r"d[\d%]+[a-z\d!<>=]*$")


def explained(
    refusal: Refusal, scanner: Scanner, start: int, dialect: Dialect, tabletops: Sequence[Tabletop]
) -> Refusal:
    """The refusal of an expression that begins at `start`, reworded if another tool would have read it."""
    fault = refusal.faults[0]
    if tabletops and dialect is STANDARD and fault.code == "ambiguous_notation":
        return mistake(
            fault.code, f"{fault.detail} Or set `dialect` to {' or '.join(tabletops)}.", fault.position
        )
    if refusal.code not in ("bad_notation", "unknown_modifier"):
        return refusal
    text, position = scanner.text, fault.position or 0
    for pattern, detail in _UNREAD.items():
        if found := re.search(pattern, text.partition("#")[0]):
            return mistake(refusal.code, detail, found.start())
    if (another := _ANOTHER_ROLL.search(text.partition("#")[0], start)) and position in range(
        another.start(), another.end() + 1
    ):
        detail = "These are separate rolls. To add them, write +. Or send [[1d20+1]] & [[1d8]] to `inline`."
        return mistake(refusal.code, detail, another.start())
    if several := _SEVERAL_ROLLS.match(text, start):
        return mistake(
            refusal.code, f"This looks like several rolls. {repeat_advice(scanner, several)}", position
        )
    before = text[start:position].replace(" ", "")
    if separate := _SEPARATE_DICE.match(text, start):
        count, sides, relation, target = separate.groups()
        theirs, ours = separate[0], f"{count}d{sides}" + (f"cs{relation}{target}" if target else "")
    elif _ENDS_WITH_DICE.search(before) and (modifiers := _DICE_MAIDEN_MODIFIERS.match(text, position)):
        each = _DICE_MAIDEN_MODIFIER.findall(modifiers[0])
        theirs, ours = (
            modifiers[0],
            before + "".join(_DICE_MAIDEN[name] + n if n else "!" for name, n in each),
        )
    else:
        return refusal
    where = "" if dialect is STANDARD else " in the standard dialect"
    detail = f"{quoted(theirs.strip())} is another tool's spelling. Write {ours}{where}"
    return mistake(refusal.code, f"{detail} instead.", position)
