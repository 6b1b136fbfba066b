"""The two sides of the fights that `balance` simulates."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from dicetrail.core.balance.search import FoeGroup, Score
from dicetrail.core.catalogue import name_key
from dicetrail.core.combat.foes import FOES, PARTY, line_up, numbered_copy
from dicetrail.core.combat.model import MAX_ROUNDS
from dicetrail.core.combat.simulation import RISKED, Simulation
from dicetrail.core.errors import Refusal
from dicetrail.core.roster import Roster
from dicetrail.core.work import Budget

_BATCH_COST, _COMBATANT_COST = 100, 25

# Takes a game's Combatants and a number of fights.
Simulator = Callable[[tuple[Any, ...], int], Simulation]


class Sides:
    """The party and the kinds of foe, from which each group's combatants are made."""

    def __init__(self, request: Any, kinds: Sequence[Any], simulate: Simulator, budget: Budget) -> None:
        self.simulate, self.budget, self.foes_first = simulate, budget, request.foes_first
        self.side = side = next((hero.side for hero in request.party if hero.foe is None), PARTY)
        named = (kind.side for kind in kinds if name_key(kind.side) not in (name_key(side), PARTY))
        against = next(named, FOES if name_key(side) != FOES else "enemies")
        self.heroes, sources = line_up([replace(hero, side=side) for hero in request.party], prefix="")
        self.sources = [pointer.replace("/combatants", "/party") for pointer in sources]
        self.kinds = [replace(kind, side=against) for kind in kinds]

    def combatants(self, group: FoeGroup) -> tuple[tuple[Any, ...], list[str]]:
        """Everyone, and where in the request each comes from."""
        roster = Roster([hero.character.name for hero in self.heroes], overlapping=True)
        foes, sources = [], []
        for place, (kind, count) in enumerate(zip(self.kinds, group.counts, strict=True)):
            for number in range(1, count + 1):
                delay = group.delay if place == group.late and number == count else 0
                arrives = min(kind.arrives + delay, MAX_ROUNDS)
                foes.append(replace(numbered_copy(kind, roster), arrives=arrives))
                sources.append(f"/foes/{place}")
        if self.foes_first:
            return (*foes, *self.heroes), sources + self.sources
        return (*self.heroes, *foes), self.sources + sources

    def play(self, group: FoeGroup, fights: int, score: Score) -> None:
        combatants, sources = self.combatants(group)
        self.budget.spend(_BATCH_COST + _COMBATANT_COST * len(combatants))
        try:
            result = self.simulate(combatants, fights)
        except Refusal as refusal:
            raise _repointed(refusal, sources) from None
        score.fights += result.fights
        party = next(each for each in result.sides if each.side == self.side)
        score.wins += party.wins.count
        score.deaths += party.deaths.count
        for risk in result.combatants:
            if risk.side == self.side:
                score.fates.update({(risk.name, fate): getattr(risk, fate).count for fate in RISKED})

    def described(self, group: FoeGroup) -> str:
        counted = zip(self.kinds, group.counts, strict=True)
        text = ", ".join([f"{count} × {kind.character.name}" for kind, count in counted if count])
        if group.late is None:
            return text
        late = self.kinds[group.late]
        arrives = min(late.arrives + group.delay, MAX_ROUNDS)
        return f"{text} (one {late.character.name} arrives in round {arrives})"


def _repointed(refusal: Refusal, sources: Sequence[str]) -> Refusal:
    """A refusal of `simulate`, pointing into the request of `balance`."""

    def moved(pointer: str) -> str:
        return re.sub(r"^/encounter/combatants/(\d+)", lambda found: sources[int(found[1])], pointer)

    return Refusal.of(replace(fault, pointer=moved(fault.pointer)) for fault in refusal.faults)
