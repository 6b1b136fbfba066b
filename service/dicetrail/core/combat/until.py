"""Stopping a fight early."""

from collections.abc import Sequence

from dicetrail.core.catalogue import Catalogue, name_key
from dicetrail.core.combat.fighters import Fighter
from dicetrail.core.combat.model import Until
from dicetrail.core.errors import Refusal, quoted, suggestion


class StopCondition:
    """An `Until`, with its names looked up."""

    def __init__(self, until: Until, fighters: Sequence[Fighter]) -> None:
        if until == Until():
            detail = "Say when to stop. Give `out`, `losses`, `side` or `turn_of`."
            raise Refusal("missing_field", detail, "/until")
        everyone = Catalogue("combatant", fighters)
        named = [everyone.find(name, f"/until/out/{place}") for place, name in enumerate(until.out)]
        self.named = [fighter for fighter in named if fighter.standing]
        self.turn_of = {everyone.find(name, f"/until/turn_of/{n}") for n, name in enumerate(until.turn_of)}
        if until.side is not None:
            key, sides = name_key(until.side), [fighter.side for fighter in fighters]
            fighters = [fighter for fighter in fighters if name_key(fighter.side) == key]
            if not fighters:
                detail = f"There is no side {quoted(until.side)}. {suggestion(until.side, sides)}"
                raise Refusal("unknown_name", detail, "/until/side")
        self.losses = until.losses or 1
        self.counted = [fighter for fighter in fighters if fighter.standing and (until.losses or until.side)]

    def casualties(self) -> list[str]:
        """The losses that stop the fight. Empty while it should go on."""
        lost = [fighter.name for fighter in self.counted if not fighter.standing]
        return lost if len(lost) >= self.losses else [each.name for each in self.named if not each.standing]
