"""No rule that a player puts around a comment is swallowed by it."""

from random import Random

import pytest

from dicetrail.core.errors import Refusal
from dicetrail.systems.dice.parse.dialects import DIALECTS
from tests.rules import run

ROLLS = ["4d6", "1d8", "2d10+1", "3d6[fire]", "(2d6+3)"]
WORDS = [
    "slashing",
    "fire damage",
    "to hit",
    "Sneak Attack",
    "(crit range)",
    "**smite**",
    "vs the orc",
    "🔥",
    "dégâts",
]
AMOUNTS = ["3", "12", "three", "Two", "ten", "twenty", "1d4", "d6", "@str", "(2)", "0.5"]
SIGNS = ["+", "-", "*", "/", "×", "÷", "−", "^", ">=", "<", "=", "＋"]
OPERATOR_WORDS = [
    "plus",
    "minus",
    "times",
    "x",
    "add",
    "subtract",
    "less",
    "divided by",
    "multiplied by",
    "and",
]
MODIFIERS = [
    *["kh3", "kl1", "k2", "dl1", "dh1", "kh", "ph1", "ro1", "rr<3", "r1", "!", "!!", "!p", "!>4", "e6", "x6"],
    *["xo", "min2", "max5", "mi2", "cs>=5", "cf1", "uo", "ie", "ie6", "ir2", "t5", "f1"],
    *["keep 3", "keep three", "drop 1", "drop the lowest", "keep highest two", "reroll ones", "reroll two"],
    *["exploding", "doubled", "halved", "twice", "three times", "3x", "minimum two", "max 5", "bonus of 2"],
]


def rule(random):
    match random.randrange(3):
        case 0:
            return random.choice(SIGNS) + random.choice(["", " "]) + random.choice(AMOUNTS)
        case 1:
            return f"{random.choice(OPERATOR_WORDS)} {random.choice(AMOUNTS)}"
    return random.choice(MODIFIERS)


def rolled(expression, dialect):
    try:
        return run("dice.roll", {"expression": expression, "dialect": dialect, "variables": {"str": 2}})
    except Refusal:
        return None


@pytest.mark.parametrize("dialect", DIALECTS)
def test_a_rule_beside_a_comment_is_carried_out_or_refused(dialect):
    random, carried_out, swallowed = Random(dialect), 0, []
    for _ in range(2500):
        roll, written, first, second = random.choice(ROLLS), rule(random), *random.sample(WORDS, 2)
        # These words are a rule only at the end: an exploding barrel, or twice shy, is prose.
        last_only = written in ("exploding", "doubled", "halved", "twice", "three times", "3x")
        before, after = random.choice(
            [(first, ""), ("", "")] + [(first, second), ("", second)] * (not last_only)
        )
        typed = " ".join(filter(None, [roll, before, written, after]))
        if result := rolled(typed, dialect):
            carried_out += 1
            if result["comment"] != (" ".join(filter(None, [before, after])) or None):
                swallowed.append(typed)
    assert swallowed == []
    assert carried_out > 50


@pytest.mark.parametrize("dialect", DIALECTS)
@pytest.mark.parametrize(
    "words",
    [*WORDS, "goblins 1 and 2", "one last try", "behind 50% cover", "attack!", "to the x-ray", "for 10 min"],
)
def test_words_with_no_rule_in_them_stay_a_comment(words, dialect):
    assert [rolled(f"{roll} {words}", dialect)["comment"] for roll in ROLLS] == [words] * len(ROLLS)
