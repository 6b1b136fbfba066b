"""Time passing: the unconscious come round, and sun and fire burn vampires."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Struct

from dicetrail.core.dice import Dice
from dicetrail.core.errors import Refusal
from dicetrail.core.fields import About
from dicetrail.core.wording import Text
from dicetrail.systems.onex.character.sheet import MAX_TURNS, TURNS_A_MINUTE, Character, HouseRules, Rules
from dicetrail.systems.onex.character.stat_block import duration
from dicetrail.systems.onex.character.state import CharacterState, living
from dicetrail.systems.onex.combat.injury import Injury, injure, injury_text, wake

Hazard = Literal["sunlight", "fire"]
Hazards = Annotated[
    tuple[Hazard, ...], About("What it stands in. Only those with a vampire's weakness are harmed.", max=2)
]


def burning(character: CharacterState, exposed_to: tuple[Hazard, ...]) -> bool:
    """Whether exposure will ever do damage. It comes a point at a time, so any Unstoppable stops it all."""
    return not character.traits.unstoppable and not character.traits.weaknesses.isdisjoint(exposed_to)


def _one_more(turns: int) -> int:
    """Add a turn. At the sheet's limit, go back a minute, so that the sun still burns once a minute."""
    return turns + 1 if turns < MAX_TURNS else turns + 1 - TURNS_A_MINUTE


def burn(
    character: CharacterState, exposed_to: tuple[Hazard, ...], rules: HouseRules, dice: Dice
) -> Iterator[tuple[Hazard, Injury]]:
    """One turn of exposure for a character that is `burning`. Endure is a period of grace."""
    weaknesses, endure = character.traits.weaknesses, character.traits.level_of("endure")
    if "sunlight" in exposed_to and "sunlight" in weaknesses:
        character.turns_in_sunlight = _one_more(character.turns_in_sunlight)
        minutes, rest = divmod(character.turns_in_sunlight, TURNS_A_MINUTE)
        if not rest and minutes > endure:
            yield "sunlight", injure(character, 1, 0, rules, dice)
    if "fire" in exposed_to and "fire" in weaknesses and not character.gone:
        character.turns_in_fire = _one_more(character.turns_in_fire)
        if character.turns_in_fire > endure:
            yield "fire", injure(character, 1, 0, rules, dice)


def burn_text(character: CharacterState, hazard: Hazard, injury: Injury) -> str:
    return f"The {hazard} deals 1 damage. {injury_text(character.name, injury)}"


def comes_round(character: CharacterState, turns: int) -> bool:
    """Run down the time that a character stays unconscious."""
    if character.wakes_in_turns is None:
        return False
    character.wakes_in_turns -= turns
    if character.wakes_in_turns > 0:
        return False
    wake(character)
    return True


class PassTime(Struct, frozen=True):
    """A stretch of time for one character."""

    character: Annotated[Character, About("For whom it passes.")]
    minutes: Annotated[int, About("How many minutes.", min=0, max=1_000_000)] = 0
    turns: Annotated[int, About("How many turns besides, at ten to a minute.", min=0, max=MAX_TURNS)] = 0
    exposed_to: Hazards = ()
    new_scene: Annotated[bool, About("Forget earlier exposure first, which renews Endure's grace.")] = False
    house_rules: Rules = HouseRules()


class PassTimeResult(Struct, frozen=True):
    """A character some time later."""

    character: Annotated[Character, About("The sheet.")]
    damage: Annotated[int, About("The damage taken from sun and fire.")]
    injuries: Annotated[tuple[Injury, ...], About("What each point of it did.")]
    text: Text


def pass_time(request: PassTime, dice: Dice) -> PassTimeResult:
    """Let time pass. The unconscious come round, and vampires burn in sunlight or fire. Nothing heals."""
    character = living(request.character, dice)
    turns = request.minutes * TURNS_A_MINUTE + request.turns
    if not turns and not request.new_scene:
        raise Refusal("missing_field", "Say how many minutes or turns pass.", "/minutes")
    if request.new_scene:
        character.turns_in_sunlight = character.turns_in_fire = 0
    lines, injuries, turn = [], [], 0
    burns = burning(character, request.exposed_to)
    # Burning kills within an hour or two, however long the request is for.
    while turn < turns and not character.gone:
        if burns:
            step = 1
        elif character.wakes_in_turns is None:
            step = turns - turn
        else:
            step = min(turns, max(1, character.wakes_in_turns))
        dice.budget.spend(3)
        turn += step
        if comes_round(character, step):
            lines.append(f"After {duration(turn)}: {character.name} comes round.")
        for hazard, injury in burn(character, request.exposed_to, request.house_rules, dice) if burns else ():
            dice.budget.spend(30)
            injuries.append(injury)
            lines.append(f"After {duration(turn)}: {burn_text(character, hazard, injury)}")
    lines.append(
        f"After {duration(turn)}, {character.name} is {character.state}, with {character.damage} damage."
    )
    return PassTimeResult(character.written(), len(injuries), tuple(injuries), "\n".join(lines))
