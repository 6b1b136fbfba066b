"""The game's one roll: a d6 that must not exceed a chance."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated

from msgspec import Struct

from dicetrail.core.dice import Dice
from dicetrail.core.fields import About
from dicetrail.core.house_rules import house_rule
from dicetrail.systems.onex.character.completion import complete_flaw
from dicetrail.systems.onex.character.sheet import Extra, Flaw
from dicetrail.systems.onex.character.state import CharacterState
from dicetrail.systems.onex.character.traits import level

TYPICAL_CHANCE = 3


class Step(Struct, frozen=True):
    """One term of a sum."""

    reason: Annotated[str, About("Where it comes from.")]
    amount: Annotated[int, About("What it adds; negative if it takes away.")]


Steps = tuple[Step, ...]
_UNTRAINED = Step("chance", TYPICAL_CHANCE)


class Roll(Struct, frozen=True):
    """One d6 against a chance."""

    chance: Annotated[int, About("The number that the die must not exceed.")]
    roll: Annotated[int | None, About("The die; null if none was needed.")]
    success: Annotated[bool, About("Whether the test passed.")]
    margin: Annotated[int, About("The chance less the roll; 0 if the die failed.")]
    lucky: Annotated[bool, About("Whether it passed only because a 1 always does.")]


@lru_cache(maxsize=4096)
def judge(chance: int, face: int, six_fails: bool, required_margin: int = 0, lucky_one: bool = True) -> Roll:
    under = face <= chance and not (six_fails and face == 6)
    margin = chance - face if under else 0
    earned = under and margin >= required_margin
    lucky = lucky_one and face == 1 and not earned
    return Roll(chance, face, earned or lucky, margin, lucky)


def beats(attacker: Roll, defender: Roll) -> bool:
    """A contest: success beats failure, then the higher margin wins, and ties go to the defender."""
    return attacker.success and (not defender.success or attacker.margin > defender.margin)


def d3(dice: Dice) -> int:
    """The game uses only a d6, so a D3 is half of one, rounded up."""
    return (dice.roll(6) + 1) // 2


def chance_steps(skill: Extra | None, chance: int | None, modifier: int, flaws: Sequence[Flaw]) -> Steps:
    """Beside an extra, a chance is a difficulty: it shifts the level by as much as it differs from 3."""
    if skill is None:
        steps = [_UNTRAINED if chance is None else Step("chance", chance)]
    else:
        steps = [Step(skill.name, level(skill))]
        if chance is not None and chance != TYPICAL_CHANCE:
            steps.append(Step("difficulty", chance - TYPICAL_CHANCE))
    if modifier:
        steps.append(Step("modifier", modifier))
    if flaws:
        # Cursed has its own rule in place of the usual penalty.
        steps += [Step(flaw.name, -1) for flaw in flaws if "cursed" not in (flaw.effects or ())]
    return tuple(steps)


def named_flaws(character: CharacterState | None, names: Sequence[str], pointer: str) -> list[Flaw]:
    """Each flaw once. With no sheet, any name will do."""
    found = [
        character.flaw(name, f"{pointer}/{place}") if character else complete_flaw(Flaw(name))
        for place, name in enumerate(names)
    ]
    return list(dict.fromkeys(found))


def risks_curse(character: CharacterState | None, skill: Extra | None, magic: bool = False) -> bool:
    if character is None or "cursed" not in character.traits.weaknesses:
        return False
    return magic or (skill is not None and "magic" in (skill.effects or ()))


def total(steps: Steps) -> int:
    return sum([step.amount for step in steps])


def sum_text(steps: Steps) -> str:
    text = f"{steps[0].reason} {steps[0].amount}"
    for step in steps[1:]:
        text += f" {'-' if step.amount < 0 else '+'} {step.reason} {abs(step.amount)}"
    return text


def chance_text(chance: int, steps: Steps) -> str:
    """Such as "3 (Sneak 4 - Noisy 1)"."""
    plain = not steps or (len(steps) == 1 and steps[0] == Step("chance", chance))
    return str(chance) if plain else f"{chance} ({sum_text(steps)})"


def roll_text(roll: Roll, steps: Steps, success: str = "success", failure: str = "failure") -> str:
    verdict = f"{success} by {roll.margin}" if roll.success else failure
    why = " (Lucky 1)" if roll.lucky else ""
    if roll.roll == 6 and roll.chance >= 6 and not (roll.success or roll.margin):
        why = " (a natural 6)"
    return f"rolls {roll.roll} against {chance_text(roll.chance, steps)}, {verdict}{why}"


def passed_six_text(*rolls: Roll | None) -> str:
    """Names the house rule if an action succeeded on a 6."""
    for roll in rolls:
        if roll and roll.roll == 6 and roll.success:
            return house_rule("six_fails", "never")
    return ""


CURSE_TEXT = "The curse strikes: something strange happens."
