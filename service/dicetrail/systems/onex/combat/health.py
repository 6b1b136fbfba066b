"""Damage and healing that the game master hands out."""

from typing import Annotated, Literal

from msgspec import Struct

from dicetrail.core.dice import Dice
from dicetrail.core.errors import Refusal, quoted
from dicetrail.core.fields import About
from dicetrail.core.house_rules import decree
from dicetrail.core.wording import Text
from dicetrail.systems.onex.character.sheet import MAX_DAMAGE, Character, Conditions, HouseRules, Rules
from dicetrail.systems.onex.character.state import CharacterState, living
from dicetrail.systems.onex.checks.chance import Step, Steps, sum_text, total
from dicetrail.systems.onex.combat.injury import Injury, injure, injury_text, kill, restore, wake
from dicetrail.systems.onex.combat.preparation import SurvivalModifier, protection

Amount = Annotated[int, About(min=0, max=MAX_DAMAGE)]


Source = Annotated[
    Literal["other", "poison", "disease", "stake"],
    About("Immunity stops poison and disease. A stake is through the heart, and paralyses a vampire."),
]
Armoured = Annotated[bool, About("Armour and shield count against the damage.")]
Kill = Annotated[bool, About("The game master declares a death, with no roll.")]
Force = Annotated[bool, About("Heal even one who is Rotting.")]
Wake = Annotated[bool, About("Bring it round from unconsciousness or sleep.")]
Clear = Annotated[Conditions, About("Conditions to end, such as staked or frozen.")]


class Harm(Struct, frozen=True, kw_only=True):
    """Damage that is not an attack."""

    amount: Annotated[Amount | None, About("The damage, before Unstoppable and any armour.")] = None
    source: Source = "other"
    armoured: Armoured = False
    kill: Kill = False
    survival_modifier: SurvivalModifier = 0


class Damage(Harm, frozen=True, kw_only=True):
    """Damage to a character from a fall, a trap, poison or the like."""

    character: Annotated[Character, About("Who suffers it.")]
    house_rules: Rules = HouseRules()


class DamageResult(Struct, frozen=True):
    """A character after damage."""

    character: Annotated[Character, About("The sheet.")]
    damage: Annotated[int, About("The damage taken, after reductions.")]
    damage_steps: Annotated[Steps, About("The terms of the damage, whose sum is raised to 0 if below it.")]
    injury: Annotated[Injury | None, About("What the damage did; null if there was none.")]
    text: Text


def harm(
    character: CharacterState, how: Harm, rules: HouseRules, dice: Dice
) -> tuple[Steps, Injury | None, str]:
    name = character.name
    if how.kill:
        kill(character)
        return (), None, f"{name} is {character.status}.{decree('kill')}"
    if how.source in ("poison", "disease") and (immunity := character.traits.effects.get("immunity")):
        return (), None, f"{name} has {immunity.name}, and the {how.source} does nothing."
    steps = (Step("amount", how.amount or 0), *protection(character, armoured=how.armoured))
    taken = max(0, total(steps))
    text = f"{name} takes {taken} damage" + (f" ({sum_text(steps)})." if len(steps) > 1 else ".")
    injury = injure(character, taken, how.survival_modifier, rules, dice) if taken else None
    if injury:
        text += f" {injury_text(name, injury)}"
    if how.source == "stake" and "stake" in character.traits.weaknesses and not character.gone:
        character.gain("staked")
        text = (f"{text} " if how.amount else "") + f"The stake paralyses {name}."
    return steps, injury, text


def check_harm(character: CharacterState, how: Harm) -> None:
    paralyses = how.source == "stake" and "stake" in character.traits.weaknesses
    if how.amount is None and not how.kill and not paralyses:
        unmoved = f"A stake does not paralyse {quoted(character.name)}. " if how.source == "stake" else ""
        raise Refusal(
            "missing_field", f"{unmoved}Give an amount of damage. To declare a death, set `kill`.", "/amount"
        )


def damage(request: Damage, dice: Dice) -> DamageResult:
    """Deal damage directly, with the survival tests that follow; or stake a vampire, or declare a death."""
    character = living(request.character, dice)
    check_harm(character, request)
    steps, injury, text = harm(character, request, request.house_rules, dice)
    return DamageResult(character.written(), max(0, total(steps)), steps, injury, text)


class Care(Struct, frozen=True, kw_only=True):
    """Healing, which is wholly up to the game master."""

    amount: Annotated[
        Amount | None, About("The damage to take away. Default: all, unless `wake` or `clear` is given.")
    ] = None
    force: Force = False
    wake: Wake = False
    clear: Clear = ()


class Heal(Care, frozen=True, kw_only=True):
    """Healing for a character."""

    character: Annotated[Character, About("Who is healed.")]


class HealResult(Struct, frozen=True):
    """A character after healing."""

    character: Annotated[Character, About("The sheet.")]
    healed: Annotated[int, About("The damage taken away.")]
    text: Text


def tend(character: CharacterState, care: Care) -> tuple[int, str]:
    name, healed, said = character.name, 0, []
    amount = MAX_DAMAGE if care.amount is None and not (care.wake or care.clear) else care.amount
    if amount:
        healed = restore(character, amount, force=care.force)
        blocked = character.damage and not healed
        said.append(
            "is rotting and cannot heal" if blocked else f"heals {healed}, leaving {character.damage} damage"
        )
    if care.wake and character.status == "unconscious":
        wake(character)
        said.append("comes round")
    ended = [each for each in character.conditions if each in care.clear or (care.wake and each == "asleep")]
    character.lose(*ended)
    said += [f"is no longer {each}" for each in dict.fromkeys(ended)]
    forced = decree("force") if healed and "rotting" in character.traits.weaknesses else ""
    return healed, f"{name} {' and '.join(said) or 'is unchanged'}.{forced}"


def heal(request: Heal, dice: Dice) -> HealResult:
    """Take damage away, wake a character or end a condition. 1X has no healing rule, so nothing is rolled."""
    character = living(request.character, dice)
    healed, text = tend(character, request)
    return HealResult(character.written(), healed, text)
