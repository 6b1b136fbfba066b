"""What a modifier can do, whichever dialect spells it."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, eq=False)
class Action:
    """What a modifier does, under any spelling.

    `takes` is what follows it: a count of dice (1 if left out), a number, a target such as >4, or nothing.
    `default` is the face that a missing target means. `rank` says from which end a count is taken.
    """

    meaning: str
    takes: Literal["count", "number", "target", "nothing"]
    default: Literal["highest", "lowest"] | None = None
    rank: Literal["h", "l"] | None = None


KEEP_HIGHEST = Action("keep the highest", "count", rank="h")
KEEP_LOWEST = Action("keep the lowest", "count", rank="l")
DROP_HIGHEST = Action("drop the highest", "count", rank="h")
DROP_LOWEST = Action("drop the lowest", "count", rank="l")
KEEP_FACES = Action("keep dice by their face", "target")
DROP_FACES = Action("drop dice by their face", "target")
REROLL_ONCE = Action("reroll once", "target", "lowest")
REROLL = Action("reroll until no die matches", "target", "lowest")
EXPLODE = Action("explode", "target", "highest")
EXPLODE_ONCE = Action("explode, but not the new dice", "target", "highest")
EXPLODE_ONE = Action("explode one die once", "target", "highest")
COMPOUND = Action("explode into the same die", "target", "highest")
PENETRATE = Action("explode, with each new die worth one less", "target", "highest")
COMPOUND_PENETRATE = Action(
    "explode into the same die, with each new face worth one less", "target", "highest"
)
UNIQUE = Action("reroll duplicates until there are none", "target")
UNIQUE_ONCE = Action("reroll each duplicate once", "target")
AT_LEAST = Action("raise each die to a minimum", "number")
AT_MOST = Action("lower each die to a maximum", "number")
SUCCESSES = Action("count successes", "target", "highest")
FAILURES = Action("count failures", "target", "lowest")
TWICE = Action("count these dice twice", "target", "highest")
EVENS = Action("count even dice", "nothing")
ODDS = Action("count odd dice", "nothing")
DEDUCT = Action("count each failure as -1", "target", "lowest")
SUBTRACT = Action("count each failure as minus its face", "target", "lowest")
MARGIN = Action("give the margin by which the total beats a target", "target")
CRITICALS = Action("mark criticals", "target", "highest")
FUMBLES = Action("mark fumbles", "target", "lowest")
ASCENDING = Action("sort from the lowest", "nothing")
DESCENDING = Action("sort from the highest", "nothing")

KEEPS = (KEEP_HIGHEST, KEEP_LOWEST, KEEP_FACES)
DROPS = (DROP_HIGHEST, DROP_LOWEST, DROP_FACES)
REROLLS = (REROLL_ONCE, REROLL)
EXPLOSIONS = (EXPLODE, EXPLODE_ONCE, EXPLODE_ONE, PENETRATE)
COMPOUNDS = (COMPOUND, COMPOUND_PENETRATE)
UNIQUES = (UNIQUE, UNIQUE_ONCE)
COUNTS = (SUCCESSES, FAILURES, EVENS, ODDS)
SCORES = (*COUNTS, TWICE, DEDUCT, SUBTRACT, MARGIN)
