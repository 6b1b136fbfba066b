"""Rules that a player wrote in words after a roll, which the roll would silently leave out."""

import re
from functools import cache

from dicetrail.core.errors import quoted
from dicetrail.systems.dice.expression.modifiers import Clamp, Compound, Explode, Keep, Reroll
from dicetrail.systems.dice.expression.tree import Chain, DiceTerm, Function, Group, Node, Pool, walk
from dicetrail.systems.dice.limits import mistake
from dicetrail.systems.dice.parse.scanner import Scanner

COMMENT_ADVICE = "To add a comment, put # before it."
NUMBER_WORD = r"""(?: zero | one | two | three | four | five | six | seven | eight | nine | ten
    | eleven | twelve | (?: thir | four | fif | six | seven | eigh | nine ) teen
    | (?: a \ + )? (?: hundred | thousand )
    | (?: twen | thir | for | fif | six | seven | eigh | nine ) ty ) \b (?! [- ] (?: hand | weapon ) )"""
_NUMBER = rf"(?: \d | {NUMBER_WORD} )"
_END = r"(?= [ ).]* $ )"
_ADVANTAGE = r"(?: adv | dis | disadv | (?: dis )? advantage ) (?! [\w-] )"
_EXTREME = r"(?: (?: high | low ) (?: est | er )? | best | worst ) \b"
_TO_HIT = re.compile(r"d(?:20|100|%)")
# Each rule's words, and how to write it.
_IN_WORDS = {
    "advantage": (_ADVANTAGE, "Write 2d20kh1 for advantage and 2d20kl1 for disadvantage."),
    "keep": (
        rf"""(?: keep | drop | dropp | tak | take ) (?: ing )? \ + (?: the\ + )? (?: \d+\ + )? {_EXTREME}
        (?: \ + (?: {_NUMBER} | die | dice | roll ) | (?! \ * [a-z] ) )
        | (?: keep | keeping | drop | dropping ) \ * (?: the\ + )?
          (?: (?: top\ + | bottom\ + )? {_NUMBER} | highest | lowest )
        | (?: highest | lowest | best | worst ) (?: \ + {_NUMBER} | {_END} )""",
        "Write 4d6kh3 to keep the highest three, or 4d6dl1 to drop the lowest.",
    ),
    "reroll": (
        rf"re-?roll (?: ing )? \ * (?: (?: on | any | all )\ + )? (?: {_NUMBER} | ones | twos | [<>=] )",
        "Write the reroll as a modifier, such as 2d6ro1.",
    ),
    "explode": (
        rf"explod (?: es? | ing ) (?: \ * (?: on\ + )? (?: {_NUMBER} | dice | sixes | tens ) | {_END} )",
        "Write the explosion as a modifier, such as 3d6!.",
    ),
    "ceil": (r"round (?: ed | ing )? \ + up \b", "Write ceil(1d6/2) to round up."),
    "max": (rf"min (?: imum )? \ + (?: of\ + )? {_NUMBER}", "Write max(1, 1d4-1) for a minimum of 1."),
    "min": (rf"max (?: imum )? \ + (?: of\ + )? {_NUMBER}", "Write min(10, 2d6) for a maximum of 10."),
    "twice": (
        r"""(?: doubled? | doubling ) \ + (?: on\ + )? (?: \d+ | tens | nines | sixes )
        | (?: \d+ ['’]? s | tens | sixes ) \ + (?: (?: counts? | are ) \ + )?
          (?: doubled? | twice | as\ (?: two | 2 ) )""",
        "Write 5d10cs>=7ct10 to count each 10 twice.",
    ),
    "again": (r"(?: 8 | 9 | 10 | eight | nine | ten ) [- ] again \b", "Write 5d10!>=9cs>=8 for 9-again."),
    "critical": (
        rf"""(?: crit | crits | critical ) (?: \ + (?: hit | damage | dmg ) \b | [!]* {_END} )""",
        "Games differ, so write the dice: 2d8+3 rolls them twice, and (1d8+3)*2 doubles the total.",
    ),
    "double": (rf"(?: doubled? | tripled? ) {_END}", "Write (1d8+3)*2 to double a total."),
    "half": (rf"(?: halved? | half ) {_END}", "Write 8d6/2 for half."),
    "repeat": (
        rf"(?: (?: {NUMBER_WORD} | \d+ ) \ + times | \d+ x | twice | thrice ) {_END}",
        "To roll several times, call `repeat` with a `count`.",
    ),
}

# The rules that a step, an operator or a function may be there to carry out.
_CARRIES_OUT: dict[type | str, tuple[str, ...]] = {
    Keep: ("advantage", "keep", "max", "min"),
    Reroll: ("reroll",),
    Explode: ("explode", "again"),
    Compound: ("explode", "again"),
    "max": ("advantage", "keep", "max"),
    "min": ("advantage", "keep", "min"),
    Clamp: ("max", "min"),
    "*": ("double", "critical"),
    "twice": ("twice",),
    "ceil": ("ceil",),
    "/": ("half",),
    "//": ("half",),
}


@cache
def _rules() -> re.Pattern[str]:
    named = "|".join(f"(?P<{name}> {words} )" for name, (words, _) in _IN_WORDS.items())
    return re.compile(rf"(?<! [\w-] ) (?: {named} )", re.VERBOSE)


def _carried_out(root: Node) -> set[str]:
    parts: list[type | str] = []
    for node in walk(root):
        if isinstance(node, DiceTerm | Group | Pool):
            parts += map(type, node.modifiers.steps)
            parts += ["twice"] if node.modifiers.scoring and node.modifiers.scoring.twice else []
        elif isinstance(node, Chain):
            parts += [operator.name for operator, _ in node.rest]
        elif isinstance(node, Function):
            parts.append(node.name)
    return {rule for part in parts for rule in _CARRIES_OUT.get(part, ())}


def refuse_lost_rules(scanner: Scanner, root: Node) -> None:
    """The cursor is at the comment. Words that only describe what the expression does are let through."""
    start, done = scanner.next, None
    for found in _rules().finditer(scanner.text, start):
        name, done = str(found.lastgroup), _carried_out(root) if done is None else done
        # Damage is often said to be "with advantage" when it was the attack that had it.
        aside = name == "advantage" and found.start() > start and "d20" not in scanner.since(0)
        # A d20 or a d100 rolls for a critical hit, and not for its damage.
        aside |= name == "critical" and bool(_TO_HIT.search(scanner.since(0)))
        if name not in done and not aside:
            detail = f"{quoted(scanner.typed[found.start() :])} would change nothing. {_IN_WORDS[name][1]}"
            raise mistake("ambiguous_notation", f"{detail} {COMMENT_ADVICE}", found.start())
