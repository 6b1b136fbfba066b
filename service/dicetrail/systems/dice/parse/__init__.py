"""From what a player typed to a tree that can be rolled, or a refusal that says where it went wrong."""

from functools import lru_cache

from msgspec.json import encode

from dicetrail.core.errors import Refusal
from dicetrail.core.work import Budget
from dicetrail.systems.dice.expression.cost import BYTES_A_UNIT, price
from dicetrail.systems.dice.expression.tree import Expression, Labelled, walk
from dicetrail.systems.dice.limits import MAX_DICE, POINTER, too_many_dice
from dicetrail.systems.dice.parse.advantage import take_advantage
from dicetrail.systems.dice.parse.ambiguity import refuse_signed_die
from dicetrail.systems.dice.parse.chat.commands import unwrap
from dicetrail.systems.dice.parse.chat.comment import read_comment
from dicetrail.systems.dice.parse.chat.other_tools import explained
from dicetrail.systems.dice.parse.chat.tabletops import refuse_other_meanings
from dicetrail.systems.dice.parse.dialects import AVRAE, DIALECTS, STANDARD, DialectName
from dicetrail.systems.dice.parse.parser import Parser
from dicetrail.systems.dice.parse.scanner import Scanner
from dicetrail.systems.dice.parse.variables import Values, Variables

# The cache takes only requests of an everyday size, which bounds its memory.
_CACHED_LENGTH = 200
_CACHED_VARIABLES = 32
_CACHED_TEXT = 16
_ROLL_OUTPUT = 8


def _parse(typed: str, name: DialectName, values: Values, *, reads_advantage: bool = True) -> Expression:
    scanner, dialect, variables = Scanner(typed), DIALECTS[name], Variables(values)
    tabletops = unwrap(scanner)
    start = scanner.at
    if dialect is STANDARD:
        refuse_signed_die(scanner)
    try:
        parser = Parser(scanner, dialect, variables)
        parser.advantage = take_advantage(scanner) if dialect is AVRAE and reads_advantage else None
        root = parser.comparison()
        comment = read_comment(scanner, root, dialect)
    except Refusal as refusal:
        raise explained(refusal, scanner, start, dialect, tabletops) from None
    if parser.advantage:
        # With no 1d20 to change, the word is part of a comment.
        return _parse(typed, name, values, reads_advantage=False)
    dice, work, output = price(root)
    if dice > MAX_DICE:
        raise too_many_dice(0)
    # What was typed comes back in the text, in a repeat's text, and in the terms or the comment.
    size = 4 * len(encode(typed)) + 40 * typed.count("@")
    # Each character of a variable may take four bytes.
    size += 16 * variables.characters
    if variables.characters or "[" in scanner.text or "/*" in scanner.text:
        size += sum([_label_size(node) for node in walk(root) if isinstance(node, Labelled)])
    output += _ROLL_OUTPUT + size // BYTES_A_UNIT
    return Expression(
        root,
        comment,
        dialect.whole,
        work + 1,
        output,
        variables.characters,
        tabletops if dialect is STANDARD else (),
    )


def _label_size(labelled: Labelled) -> int:
    """The output that labels add. Each is repeated on every term that it covers."""
    return 2 * len(encode(labelled.label)) * len(walk(labelled.node))


@lru_cache(maxsize=2048)
def parse_cached(
    typed: str, dialect: DialectName, variables: tuple[tuple[str, int | str], ...]
) -> Expression:
    return _parse(typed, dialect, dict(variables))


def _is_everyday(variables: Values) -> bool:
    """Whether to cache the parse. Not if a variable names others, which could expand into a large tree."""
    return len(variables) <= _CACHED_VARIABLES and all(
        isinstance(value, int) or (len(value) <= _CACHED_TEXT and "@" not in value)
        for value in variables.values()
    )


def parse(typed: str, dialect: DialectName, variables: Values, budget: Budget) -> Expression:
    """Parse an expression. The work charged does not depend on the cache, so a replay is charged the same."""
    # Finding even one variable goes through all their names.
    reach = max(len(typed), 8) if "@" in typed else len(typed)
    budget.spend(10 + 5 * len(typed) + reach * (len(variables) // 30), pointer=POINTER)
    if len(typed) <= _CACHED_LENGTH and (not variables or _is_everyday(variables)):
        expression = parse_cached(typed, dialect, tuple(variables.items()))
    else:
        expression = _parse(typed, dialect, variables)
    if expression.variable_text:
        budget.spend(10 * expression.variable_text, pointer=POINTER)
    if expression.tabletops:
        refuse_other_meanings(expression, lambda other: parse(typed, other, variables, budget), budget)
    return expression
