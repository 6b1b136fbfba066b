"""The exact odds of an attack, found by running its rules for every way that the dice can fall."""

from fractions import Fraction
from functools import lru_cache, partial
from operator import itemgetter
from typing import Annotated

from msgspec import Struct

from dicetrail.core.dice import Dice
from dicetrail.core.fields import About
from dicetrail.core.house_rules import with_rules_that_count
from dicetrail.core.odds import Exact, Share, at_least, grouped, mean_of, outcomes, outcomes_after, shares
from dicetrail.core.wording import Text
from dicetrail.systems.onex.combat.attacks import (
    LONGEST_BURST,
    Attack,
    Warnings,
    attack_chance,
    exchange,
    fire_burst,
    futility_warning,
    magazine,
    opponents,
    warnings_about,
)
from dicetrail.systems.onex.combat.injury import Consequence, survive
from dicetrail.systems.onex.combat.preparation import PreparedAttack, prepare_attack

_HIT, _DAMAGE = itemgetter(0), itemgetter(1)


class AttackOdds(Struct, frozen=True):
    """The odds of an attack."""

    hit: Annotated[Exact, About("The probability that the attack test succeeds.")]
    hurt: Annotated[Exact, About("The probability of any damage.")]
    damage: Annotated[tuple[Share, ...], About("The probability of each damage; 0 includes a miss.")]
    mean_damage: Annotated[Exact, About("The mean damage, misses included.")]
    knockout: Annotated[Exact, About("The probability that the target passes out and lives.")]
    death: Annotated[Exact, About("The probability that the target dies or is destroyed.")]
    can_hurt: Annotated[bool, About("False if no roll of this attack can do damage.")]
    warnings: Warnings
    text: Text


@lru_cache(maxsize=LONGEST_BURST)
def _burst_odds(most: int) -> dict[int, Fraction]:
    return outcomes(lambda dice: fire_burst(most, dice))


def _exchange_odds(prepared: PreparedAttack, most_rounds: int) -> dict[tuple[bool, int], Fraction]:
    def hit_and_damage(chance: int, dice: Dice) -> tuple[bool, int]:
        attack, _, damage = exchange(prepared, chance, dice)
        return attack.success, damage

    rounds = _burst_odds(most_rounds) if prepared.burst else {0: Fraction(1)}
    return outcomes_after(grouped(rounds, partial(attack_chance, prepared)), hit_and_damage)


def odds_cost(prepared: PreparedAttack) -> int:
    return 1200 if prepared.burst else 250


@lru_cache(maxsize=4096)
def mean_damage(prepared: PreparedAttack, most_rounds: int) -> float:
    return mean_of(grouped(_exchange_odds(prepared, most_rounds), _DAMAGE)).value


def _attack_odds(request: Attack, dice: Dice) -> AttackOdds:
    attacker, defender = opponents(request.attacker, request.defender, dice)
    rules = request.house_rules
    prepared = prepare_attack(attacker, defender, request, rules)
    dice.budget.spend(odds_cost(prepared) + 2000)

    def consequence(damage: int, dice: Dice) -> Consequence:
        if not damage:
            return "endured"
        return survive(defender, damage, prepared.survival_modifier, rules, dice).consequence

    exchanges = _exchange_odds(prepared, magazine(attacker, prepared))
    hits, damages = grouped(exchanges, _HIT), grouped(exchanges, _DAMAGE)
    ends = outcomes_after(damages, consequence)
    hit, hurt, mean = Exact.of(hits[True]), at_least(damages, 1), mean_of(damages)
    knockout, death = Exact.of(ends["unconscious"]), Exact.of(ends["dead"] + ends["destroyed"])
    futile = futility_warning(attacker, defender, prepared)
    warnings = (*filter(None, [futile]), *warnings_about(attacker, defender, prepared, request, dice))
    text = (
        f"{attacker.name} against {defender.name}, {prepared.wielded.weapon.name}: hits {hit.percent}, hurts"
        f" {hurt.percent}, knocks out {knockout.percent}, kills {death.percent}."
        f" Mean damage {mean.value:.2f}."
    )
    text = " ".join((text, *warnings))
    return AttackOdds(hit, hurt, shares(damages), mean, knockout, death, futile is None, warnings, text)


def attack_odds(request: Attack, dice: Dice) -> AttackOdds:
    """The exact odds of an attack, for the same request as `attack`: hit, damage, knockout and death."""
    return with_rules_that_count(
        _attack_odds, request, dice, "no_defence", "ignore_armour", "survival_modifier"
    )
