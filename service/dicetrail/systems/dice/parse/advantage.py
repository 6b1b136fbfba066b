"""Avrae's words adv and dis, which make a roll's 1d20 two dice and keep one."""

import re
from collections.abc import Sequence

from dicetrail.core.errors import Refusal
from dicetrail.systems.dice.expression.tree import Node, Number
from dicetrail.systems.dice.limits import mistake
from dicetrail.systems.dice.parse.modifiers import actions
from dicetrail.systems.dice.parse.modifiers.suffixes import WrittenModifier
from dicetrail.systems.dice.parse.nodes import ONE
from dicetrail.systems.dice.parse.scanner import Scanner

# A word by itself, and not in a [label].
_WORD = re.compile(r"(?<![^ ])(?:adv|dis)(?![^ ])(?![^\[]*\])")
_KEEPS = {"adv": (actions.KEEP_HIGHEST, "kh"), "dis": (actions.KEEP_LOWEST, "kl")}


def take_advantage(scanner: Scanner) -> WrittenModifier | None:
    """Blank the word, and return the keep that it stands for."""
    words = list(_WORD.finditer(scanner.text.partition("#")[0]))
    if not words:
        return None
    if len(words) > 1:
        detail = "Write adv or dis once. If they cancel out, write neither."
        raise mistake("ambiguous_notation", detail, words[1].start())
    scanner.blank(*words[0].span())
    return WrittenModifier(*_KEEPS[words[0][0]], words[0].start(), "", ONE)


def is_one_d20(arguments: Sequence[Node], written: Sequence[WrittenModifier]) -> bool:
    size = [each.value if isinstance(each, Number) else None for each in arguments]
    return size == [1, 20] and not any(each.action in actions.KEEPS + actions.DROPS for each in written)


def no_d20(word: WrittenModifier) -> Refusal:
    return mistake("ambiguous_notation", "There is no 1d20 for its adv or dis to change.", word.position)
