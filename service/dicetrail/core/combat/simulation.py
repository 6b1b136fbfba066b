"""Many fights from one start, summed up so that a game master can balance an encounter."""

from collections import Counter
from collections.abc import Callable
from math import sqrt
from statistics import fmean, median_low
from typing import Annotated, Self

from msgspec import Struct

from dicetrail.core.combat.fighters import F, Fate
from dicetrail.core.combat.fights import Fight
from dicetrail.core.combat.turns import TurnLoop
from dicetrail.core.errors import Refusal
from dicetrail.core.fields import About

MAX_FIGHTS = 10_000
RISKED: tuple[Fate, ...] = ("fled", "down", "dead")


class Simulate(Fight, frozen=True, kw_only=True):
    """How far to play an encounter, and how often."""

    fights: Annotated[int, About("How many fights to run, work allowing.", min=1, max=MAX_FIGHTS)] = 1000


class Rate(Struct, frozen=True):
    """How often something happened, with a 95% Wilson interval."""

    count: Annotated[int, About("In how many fights.")]
    rate: Annotated[float, About("As a share of all fights, 0 to 1.")]
    low: Annotated[float, About("The interval's lower end.")]
    high: Annotated[float, About("The interval's upper end.")]

    @classmethod
    def of(cls, count: int, fights: int) -> Self:
        z = 1.959964
        middle = (count + z * z / 2) / (fights + z * z)
        reach = z * sqrt(count * (fights - count) / fights + z * z / 4) / (fights + z * z)
        low, high = round(max(0.0, middle - reach), 4), round(min(1.0, middle + reach), 4)
        return cls(count, round(count / fights, 4), low, high)


class SideOdds(Struct, frozen=True):
    """How one side fared."""

    side: Annotated[str, About("The side's name.")]
    wins: Annotated[Rate, About("How often it won.")]
    deaths: Annotated[Rate, About("How often at least one of it was dead when the fight ended.")]


class Risk(Struct, frozen=True):
    """How one combatant ended the fights."""

    name: Annotated[str, About("The combatant's name.")]
    side: Annotated[str, About("Its side.")]
    fled: Annotated[Rate, About("How often it fled or gave up.")]
    down: Annotated[Rate, About("How often it was out of the fight but not dead.")]
    dead: Annotated[Rate, About("How often it was dead or destroyed.")]

    @classmethod
    def of(cls, name: str, side: str, fates: Counter[tuple[str, Fate]], fights: int) -> Self:
        """`fates` counts the fights by a combatant's name and how it ended them."""
        return cls(name, side, *[Rate.of(fates[name, fate], fights) for fate in RISKED])


class Length(Struct, frozen=True):
    """How many rounds the fights took."""

    mean: Annotated[float, About("On average.")]
    median: Annotated[int, About("In the middle fight.")]
    min: Annotated[int, About("In the shortest.")]
    max: Annotated[int, About("In the longest.")]


class Simulation(Struct, frozen=True):
    """What many fights from one start came to."""

    fights: Annotated[int, About("How many were run: fewer than asked if the work budget ran short.")]
    sides: Annotated[tuple[SideOdds, ...], About("Each side's wins.")]
    draws: Annotated[Rate, About("Fights that left no side standing.")]
    stalemates: Annotated[Rate, About("Fights in which no side could bring down another.")]
    unfinished: Annotated[Rate, About("Fights that were stopped by `rounds` or `until`.")]
    rounds: Annotated[Length, About("How long the fights took.")]
    combatants: Annotated[tuple[Risk, ...], About("Each combatant's risk.")]
    text: Annotated[str, About("The summary, for chat.")]


def risk_line(risk: Risk) -> str:
    return f"  {risk.name}: dead {risk.dead.rate:.1%}, down {risk.down.rate:.1%}, fled {risk.fled.rate:.1%}"


def simulate(start: Callable[[], TurnLoop[F]], request: Simulate) -> Simulation:
    """Fight as many battles as asked and work allows, each fresh from `start`."""
    fights, rounds = request.fights, request.rounds
    endings: Counter[tuple[str, str | None]] = Counter()
    fates: Counter[tuple[str, Fate]] = Counter()
    bereaved: Counter[str] = Counter()
    lengths: list[int] = []
    dearest = 0
    battle = start()
    budget = battle.dice.budget
    # Stop between fights, with room to spare: dropping one that ran out of work would favour short ones.
    while len(lengths) < fights and budget.left >= 3 * dearest:
        before = budget.left
        try:
            battle = start() if lengths else battle
            battle.dice.draws.clear()
            battle.forget_rolled_order()
            battle.fight(rounds, request.until)
        except Refusal as refusal:
            # If one very long fight runs out of work, the fights before it are still reported.
            if refusal.code != "work_limit" or not lengths:
                raise
            break
        dearest = max(dearest, before - budget.left)
        endings[battle.outcome, battle.winner] += 1
        losing = set()
        for fighter in battle.fighters:
            fates[fighter.name, (fate := fighter.fate())] += 1
            if fate == "dead":
                losing.add(fighter.side)
        for side in losing:
            bereaved[side] += 1
        lengths.append(min(rounds, battle.round - battle.first_round + 1))

    def rate(count: int) -> Rate:
        return Rate.of(count, len(lengths))

    names = dict.fromkeys(fighter.side for fighter in battle.fighters)
    sides = tuple(SideOdds(side, rate(endings["win", side]), rate(bereaved[side])) for side in names)
    others = {ending: rate(endings[ending, None]) for ending in ("draw", "stalemate", "unfinished")}
    risks = tuple(Risk.of(f.name, f.side, fates, len(lengths)) for f in battle.fighters)
    length = Length(round(fmean(lengths), 2), median_low(lengths), min(lengths), max(lengths))
    cut_short = f" (the work budget did not allow {fights:,})" if len(lengths) < fights else ""
    lines = [
        f"{len(lengths):,} fight{'s' * (len(lengths) != 1)}{cut_short}, "
        f"{length.mean:g} round{'s' * (length.mean != 1)} on average.",
        *(f"{s.side}: wins {s.wins.rate:.1%} ({s.wins.low:.1%} to {s.wins.high:.1%})" for s in sides),
        *(f"{ending}: {how.rate:.1%}" for ending, how in others.items() if how.count),
        *map(risk_line, risks),
    ]
    draws, stalemates, unfinished = others.values()
    return Simulation(len(lengths), sides, draws, stalemates, unfinished, length, risks, "\n".join(lines))
