"""`balance` in every game: the foes that give a party the chance of winning that it wants."""

import re
from collections.abc import Callable, Sequence
from typing import Annotated, Any

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.core.balance.search import CLOSE, FoeGroup, Score, Search
from dicetrail.core.catalogue import name_key
from dicetrail.core.combat.foes import FOES, PARTY, head_count, line_up, numbered_copy
from dicetrail.core.combat.model import MAX_ROUNDS, OrderRule
from dicetrail.core.combat.simulation import RISKED, Rate, Risk, Simulation, risk_line
from dicetrail.core.errors import Refusal
from dicetrail.core.fields import About
from dicetrail.core.house_rules import with_rules_in_force
from dicetrail.core.roster import Roster
from dicetrail.core.work import Budget

MAX_PARTY, MAX_KINDS, MAX_FIELDED = 12, 6, 40
_BATCH_COST, _COMBATANT_COST = 100, 25

KindCount = Annotated[int | None, About("Exactly this many; null to have it found.", min=1, max=MAX_FIELDED)]
# Takes a game's Combatants and a number of fights.
Simulator = Callable[[tuple[Any, ...], int], Simulation]


class Balance(Struct, frozen=True, kw_only=True):
    """What a fight should be like. Each game adds its own `party`, `foes` and `house_rules`."""

    win_rate: Annotated[float, About("The party's wanted chance of winning, 0 to 1.", min=0, max=1)] = 0.75
    most: Annotated[int, About("The most foes to field.", min=1, max=MAX_FIELDED)] = 20
    foes_first: Annotated[bool, About("List the foes before the party, as in an ambush.")] = False
    stragglers: Annotated[
        bool, About("Let one foe arrive some rounds late, if no whole number of foes comes close.")
    ] = True
    order: OrderRule = "listed"


class Balanced(Struct, frozen=True, kw_only=True):
    """How the nearest line-up fared. Each game adds the line-up, as `start`."""

    close: Annotated[bool, About("Whether the fights show it to be within 7 points of the aim.")]
    wins: Annotated[Rate, About("How often the party won.")]
    fights: Annotated[int, About("How many fights that rests on.")]
    party: Annotated[tuple[Risk, ...], About("Each hero's risk.")]
    text: Annotated[str, About("The line-up, the chance and the risks, for chat.")]


class _Sides:
    """The party and the kinds of foe, from which each group's combatants are made."""

    def __init__(self, request: Any, simulate: Simulator, budget: Budget) -> None:
        self.simulate, self.budget, self.foes_first = simulate, budget, request.foes_first
        self.side = side = next((hero.side for hero in request.party if hero.foe is None), PARTY)
        named = (kind.side for kind in request.foes if name_key(kind.side) not in (name_key(side), PARTY))
        against = next(named, FOES if name_key(side) != FOES else "enemies")
        self.heroes, sources = line_up([replace(hero, side=side) for hero in request.party], prefix="")
        self.sources = [pointer.replace("/combatants", "/party") for pointer in sources]
        self.kinds = [replace(kind, side=against) for kind in request.foes]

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
        score.wins += next(each.wins.count for each in result.sides if each.side == self.side)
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


def _check(request: Any) -> None:
    if head_count(request.party) > MAX_PARTY:
        raise Refusal("out_of_range", f"A party has at most {MAX_PARTY} members.", "/party")
    if (total := sum(kind.count or 0 for kind in request.foes)) > request.most:
        raise Refusal("out_of_range", f"The counts come to {total} foes. Lower them, or raise most.", "/most")


def _verdict(score: Score, search: Search) -> str:
    aim = f"{CLOSE * 100:.0f} points of {score.aim:.0%}"
    if score.close():
        return f"That is within {aim}."
    if not all(each.far for each in search.scores.values()):
        return f"No line-up could be shown to be within {aim}; this is the nearest. Try other kinds of foe."
    too_weak = all(each.miss > 0 for each in search.scores.values())
    advice = "Add a stronger kind of foe, or allow more of them" if too_weak else "Add a weaker kind of foe"
    return f"No line-up that was tried comes within {aim}; this is the nearest. {advice}."


def balance(request: Any, simulate: Simulator, budget: Budget) -> tuple[tuple[Any, ...], Balanced]:
    """The combatants of the nearest line-up, and how it fared. `request` is a game's Balance."""
    _check(request)
    sides = _Sides(request, simulate, budget)
    search = Search(request.win_rate, [kind.count for kind in request.foes], request.most, sides.play, budget)
    # One fight with one of each kind finds a mistake in any, whether or not the search would field it.
    sides.play(FoeGroup((1,) * len(sides.kinds)), 1, Score(request.win_rate))
    search.run(request.stragglers)
    group, score = search.nearest()
    wins = Rate.of(score.wins, score.fights)
    risks = tuple(Risk.of(hero.character.name, hero.side, score.fates, score.fights) for hero in sides.heroes)
    lines = [
        f"{sides.described(group)}: {sides.side} wins {wins.rate:.0%} of {score.fights:,} fights.",
        _verdict(score, search),
        *map(risk_line, risks),
    ]
    found = Balanced(close=score.close(), wins=wins, fights=score.fights, party=risks, text="\n".join(lines))
    return sides.combatants(group)[0], with_rules_in_force(found, request.house_rules)
