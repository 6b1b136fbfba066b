"""Damage, the survival tests that follow it, and healing."""

from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.core.dice import Dice
from dicetrail.core.fields import About
from dicetrail.core.house_rules import decree, house_rule
from dicetrail.core.wording import counted
from dicetrail.systems.onex.character.sheet import MAX_DAMAGE, TURNS_A_MINUTE, HouseRules
from dicetrail.systems.onex.character.stat_block import BASE_SURVIVAL
from dicetrail.systems.onex.character.state import CharacterState
from dicetrail.systems.onex.checks.chance import Roll, judge

Consequence = Literal["endured", "unconscious", "dead", "destroyed"]
_BY_THE_BOOK = HouseRules()


class Injury(Struct, frozen=True):
    """What came of taking damage."""

    total: Annotated[int, About("The total damage, this injury included.")]
    survival_chance: Annotated[int, About("The chance of both tests.")]
    consequence: Annotated[Consequence, About("Endured means that the survival test did not fail.")]
    survival: Annotated[Roll | None, About("The test to stay conscious; null if it could not fail.")] = None
    death: Annotated[Roll | None, About("The test to stay alive, made only on passing out.")] = None
    minutes: Annotated[int | None, About("How long the unconsciousness lasts.")] = None
    changed_by: Annotated[str, About("Sentences that name any house rule or decree that changed it.")] = ""


def survival_chance(character: CharacterState, total: int, rules: HouseRules) -> int:
    healthy = BASE_SURVIVAL + character.traits.tough
    excess = total - (healthy if rules.tough == "threshold" else BASE_SURVIVAL)
    return healthy - excess if excess > 0 else healthy


def survive(character: CharacterState, damage: int, modifier: int, rules: HouseRules, dice: Dice) -> Injury:
    """Roll what more damage would do, changing nothing."""
    total = min(character.damage + damage, MAX_DAMAGE)
    chance = survival_chance(character, total, rules) + modifier
    six_fails = rules.six_fails == "all"
    if chance >= 6 and not six_fails:
        return Injury(total, chance, "endured")
    survival = judge(chance, dice.roll(6), six_fails, 0, rules.lucky_survival)
    if survival.success:
        return Injury(total, chance, "endured", survival)
    if character.sheet.destroyed_on_failure:
        return Injury(total, chance, "destroyed", survival)
    death = judge(chance, dice.roll(6), six_fails, 0, rules.lucky_survival)
    if not death.success:
        return Injury(total, chance, "dead", survival, death)
    minutes = max(0, total - character.traits.level_of("recover"))
    return Injury(total, chance, "unconscious", survival, death, minutes)


def _changed_by(character: CharacterState, injury: Injury, modifier: int, rules: HouseRules) -> str:
    chance, tough = injury.survival_chance, character.traits.tough
    rolls = [roll for roll in (injury.survival, injury.death) if roll]
    text = decree("survival_modifier") if modifier and min(chance, chance - modifier) < 6 else ""
    if rules.tough == "flat" and tough and injury.total > BASE_SURVIVAL and chance < 6:
        text += house_rule("tough", rules.tough)
    if chance >= 6 and any(roll.roll == 6 for roll in rolls):
        text += house_rule("six_fails", rules.six_fails)
    if any(roll.lucky for roll in rolls):
        text += house_rule("lucky_survival", rules.lucky_survival)
    return text.lstrip()


def injure(character: CharacterState, damage: int, modifier: int, rules: HouseRules, dice: Dice) -> Injury:
    """Deal damage that has had all its reductions. Pain wakes a sleeper."""
    injury = survive(character, damage, modifier, rules, dice)
    if modifier or rules != _BY_THE_BOOK:
        injury = replace(injury, changed_by=_changed_by(character, injury, modifier, rules))
    character.damage = injury.total
    if character.conditions:
        character.lose("asleep")
    if injury.consequence != "endured":
        character.status = injury.consequence
        character.wakes_in_turns = None if injury.minutes is None else injury.minutes * TURNS_A_MINUTE
    return injury


def kill(character: CharacterState) -> None:
    character.status = "destroyed" if character.sheet.destroyed_on_failure else "dead"
    character.wakes_in_turns = None


def wake(character: CharacterState) -> None:
    character.status, character.wakes_in_turns = "active", None


def restore(character: CharacterState, amount: int, *, force: bool = False) -> int:
    """Take damage away and say how much. Healing wakes nobody, and Rotting blocks it."""
    if "rotting" in character.traits.weaknesses and not force:
        return 0
    healed = min(amount, character.damage)
    character.damage -= healed
    return healed


def _survival_text(name: str, injury: Injury) -> str:
    text = f"{name} has {injury.total} damage"
    if injury.survival is None:
        return f"{text}, too little to fall."
    text += f" and rolls {injury.survival.roll} against survival {injury.survival_chance}"
    if injury.death is None:
        return f"{text}: {'destroyed' if injury.consequence == 'destroyed' else 'holds on'}."
    if injury.minutes is None:
        return f"{text}, then {injury.death.roll}: dead."
    spell = f"for {counted(injury.minutes, 'minute')}" if injury.minutes else "until the next turn"
    return f"{text}, then {injury.death.roll}: unconscious {spell}."


def injury_text(name: str, injury: Injury) -> str:
    text = _survival_text(name, injury)
    return f"{text} {injury.changed_by}" if injury.changed_by else text
