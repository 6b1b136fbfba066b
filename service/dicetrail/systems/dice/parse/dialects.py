"""The four dialects: how each spells things, and where their meanings differ."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from math import floor, trunc
from typing import Literal

from dicetrail.systems.dice.expression.arithmetic import Value
from dicetrail.systems.dice.expression.faces import PERCENT, TENS, Faces
from dicetrail.systems.dice.parse.modifiers import actions
from dicetrail.systems.dice.parse.modifiers.actions import Action

DialectName = Literal["standard", "roll20", "foundry", "avrae"]


_BY_RANK = {"kh": actions.KEEP_HIGHEST, "kl": actions.KEEP_LOWEST}
_KEEPING = _BY_RANK | {
    "k": actions.KEEP_HIGHEST,
    "dh": actions.DROP_HIGHEST,
    "dl": actions.DROP_LOWEST,
    "d": actions.DROP_LOWEST,
}
_BANGS = {"!": actions.EXPLODE, "!!": actions.COMPOUND, "!p": actions.PENETRATE}
_SORTING = {"s": actions.ASCENDING, "sa": actions.ASCENDING, "sd": actions.DESCENDING}
_FOUNDRY = {
    "rr": actions.REROLL,
    "x": actions.EXPLODE,
    "xo": actions.EXPLODE_ONCE,
    "min": actions.AT_LEAST,
    "max": actions.AT_MOST,
    "cs": actions.SUCCESSES,
    "cf": actions.FAILURES,
    "df": actions.DEDUCT,
    "sf": actions.SUBTRACT,
    "even": actions.EVENS,
    "odd": actions.ODDS,
    "ms": actions.MARGIN,
}
_AVRAE = {
    "ph": actions.DROP_HIGHEST,
    "pl": actions.DROP_LOWEST,
    "ro": actions.REROLL_ONCE,
    "rr": actions.REROLL,
    "e": actions.EXPLODE,
    "ra": actions.EXPLODE_ONE,
    "mi": actions.AT_LEAST,
    "ma": actions.AT_MOST,
}
_RPG_DICE_ROLLER = {"!!p": actions.COMPOUND_PENETRATE, "u": actions.UNIQUE, "uo": actions.UNIQUE_ONCE}
_ROLL20 = {
    "ro": actions.REROLL_ONCE,
    "r": actions.REROLL,
    "f": actions.DEDUCT,
    "cs": actions.CRITICALS,
    "cf": actions.FUMBLES,
}


@dataclass(frozen=True, eq=False)
class Dialect:
    """Differences of grammar that only one dialect has are tested by its name, where they are parsed."""

    name: DialectName
    description: str
    modifiers: Mapping[str, Action]
    # Each operator's spelling, with its name in `arithmetic`.
    products: Mapping[str, str]
    powers: tuple[str, ...] = ("**",)
    percentile: Faces = PERCENT
    whole: Callable[[Value], int] = floor

    @cached_property
    def modifier(self) -> re.Pattern[str]:
        """One modifier's name, where a letter follows only as the start of another."""
        spellings = [*self.modifiers, *(["r"] if self.name == "standard" else [])]
        names = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))
        ranked = r"|[hl]\d" if self.name == "avrae" else ""
        # xodd is x and odd, not xo and two drops.
        return re.compile(rf"(?:{names})(?!(?<=o)dd)(?=(?:{names}){{0,3}}(?:(?![^\W\d_]|['’]){ranked}))")


_PRODUCTS = {"*": "*", "/": "/"}

STANDARD = Dialect(
    "standard",
    "Takes every spelling that has one sensible meaning, and refuses one that has two.",
    _KEEPING | _BANGS | _FOUNDRY | _AVRAE | _SORTING | _RPG_DICE_ROLLER | {"ct": actions.TWICE},
    _PRODUCTS | {"x": "*", "//": "//", "%": "%"},
    powers=("**", "^"),
)
ROLL20 = Dialect(
    "roll20",
    "As Roll20 reads it: < and > include the target, and a target after dice counts successes.",
    _KEEPING | _BANGS | _ROLL20 | _SORTING,
    _PRODUCTS | {"%": "remainder"},
)
FOUNDRY = Dialect(
    "foundry",
    "As Foundry VTT reads it: r rerolls once and x explodes.",
    _KEEPING | {"r": actions.REROLL_ONCE} | _FOUNDRY,
    _PRODUCTS | {"%": "remainder"},
)
AVRAE = Dialect(
    "avrae",
    "As Avrae and its d20 library read it: k and p select by face, and totals round toward zero.",
    _BY_RANK | {"k": actions.KEEP_FACES, "p": actions.DROP_FACES} | _AVRAE,
    _PRODUCTS | {"//": "//", "%": "%"},
    powers=(),
    percentile=TENS,
    whole=trunc,
)
DIALECTS: dict[DialectName, Dialect] = {each.name: each for each in (STANDARD, ROLL20, FOUNDRY, AVRAE)}
