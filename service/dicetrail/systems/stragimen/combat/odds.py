"""The exact odds of an attack and of death saves, found by running their rules. Lucky is left out."""

from collections import defaultdict
from fractions import Fraction
from functools import cache
from operator import itemgetter
from typing import Annotated

from msgspec import Struct

from dicetrail.core.dice import Dice
from dicetrail.core.fields import About
from dicetrail.core.house_rules import with_rules_that_count
from dicetrail.core.odds import Exact, Share, at_least, grouped, mean_of, outcomes, outcomes_after, shares
from dicetrail.core.wording import Text, cannot_hurt, counted
from dicetrail.systems.stragimen.character.sheet import Status
from dicetrail.systems.stragimen.checks.odds import pool_odds
from dicetrail.systems.stragimen.checks.play import Play
from dicetrail.systems.stragimen.checks.requests import Attack, DeathSave
from dicetrail.systems.stragimen.combat.attacks import land, prepare_attack
from dicetrail.systems.stragimen.combat.injury import check_dying, make_death_save


class AttackOdds(Struct, frozen=True):
    """How an attack is likely to go."""

    dice: Annotated[int, About("How many dice are rolled.")]
    target: Annotated[int, About("The highest face that succeeds.")]
    hit: Annotated[Exact, About("The chance of at least one success.")]
    hurt: Annotated[Exact, About("The chance of any damage.")]
    damage: Annotated[tuple[Share, ...], About("Each possible amount, after any defence and Tenacious.")]
    mean_damage: Annotated[Exact, About("Damage on average, misses included.")]
    knockout: Annotated[Exact, About("The chance that the defender drops to 0 HP and lives.")]
    death: Annotated[Exact, About("The chance that this attack kills.")]
    can_hurt: Annotated[bool, About("False if no roll can do damage.")]
    text: Text


class Vigil(DeathSave, frozen=True):
    """A dying character whom nobody helps."""

    saves: Annotated[int, About("For how many death saves.", min=1, max=50)] = 3


class DeathOdds(Struct, frozen=True):
    """How a dying character is likely to fare alone."""

    death: Annotated[Exact, About("The chance of being dead within that many saves.")]
    stable: Annotated[Exact, About("The chance of being stable by then, which needs a house rule.")]
    mean_saves: Annotated[Exact | None, About("Saves until they stop, on average; null if they never would.")]
    text: Text


def _attack_odds(request: Attack, dice: Dice) -> AttackOdds:
    dice.budget.spend(1500)
    attacker, defender, pool = prepare_attack(request, Play(dice))
    was_up, size = defender.hp > 0, pool.size

    def damage_and_status(successes: int, dice: Dice) -> tuple[int, Status]:
        defender.reset()
        play = Play(dice, rules=request.house_rules, logged=False)
        return land(play, attacker, defender, pool, successes, not request.no_defence), defender.status

    hits = pool_odds(attacker, pool)
    ends = outcomes_after(hits, damage_and_status)
    damage, status = grouped(ends, itemgetter(0)), grouped(ends, itemgetter(1))
    knockout = Exact.of(1 - status["active"] - status["dead"] if was_up else 0)
    hit, mean, death = at_least(hits, 1), mean_of(damage), Exact.of(status["dead"])
    text = (
        f"{attacker.name} against {defender.name}, {size}d10 at {pool.target} or under: hits {hit.percent}, "
        f"{mean.value:.2f} damage on average, knockout {knockout.percent}, death {death.percent}."
    )
    if not (can_hurt := max(damage) > 0):
        text += f" {cannot_hurt(attacker.name, defender.name)}"
    return AttackOdds(
        size, pool.target, hit, at_least(damage, 1), shares(damage), mean, knockout, death, can_hurt, text
    )


def attack_odds(request: Attack, dice: Dice) -> AttackOdds:
    """The exact odds of an attack, before any Lucky: a hit, each amount of damage, a knockout and a death."""
    return with_rules_that_count(_attack_odds, request, dice, "no_defence")


def _death_odds(request: Vigil, dice: Dice) -> DeathOdds:
    dice.budget.spend(500 + 40 * request.saves)
    character = Play(dice).seat(request.character, "/character")
    check_dying(character, "/character")

    @cache
    def one_save(failed: int) -> dict[tuple[int, Status], Fraction]:
        def rule(dice: Dice) -> tuple[int, Status]:
            character.failed_saves, character.status = failed, "dying"
            make_death_save(Play(dice, rules=request.house_rules, logged=False), character)
            return character.failed_saves, character.status

        return outcomes(rule)

    def mean_saves(failed: int) -> Fraction | None:
        """The mean number of death saves until they stop. One that changes nothing is simply rolled again."""
        repeat = one_save(failed).get((failed, "dying"), Fraction(0))
        if repeat == 1:
            return None
        worse = one_save(failed).get((failed + 1, "dying"))
        later = worse * (mean_saves(failed + 1) or 0) if worse else 0
        return (1 + later) / (1 - repeat)

    dying, ends = {character.failed_saves: Fraction(1)}, defaultdict[Status, Fraction](Fraction)
    mean = mean_saves(character.failed_saves)
    for _ in range(request.saves):
        before, dying = dying, defaultdict(Fraction)
        for failed, chance in before.items():
            for (now_failed, status), given in one_save(failed).items():
                if status == "dying":
                    dying[now_failed] += chance * given
                else:
                    ends[status] += chance * given
    death = Exact.of(ends["dead"])
    text = f"{character.name} is dead within {counted(request.saves, 'save')} {death.percent} of the time."
    return DeathOdds(death, Exact.of(ends["stable"]), None if mean is None else Exact.of(mean), text)


def death_odds(request: Vigil, dice: Dice) -> DeathOdds:
    """The exact odds that a dying character is dead within some number of death saves, before any Lucky."""
    return with_rules_that_count(_death_odds, request, dice)
