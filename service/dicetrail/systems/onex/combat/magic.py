"""Banish undead and Stare, which the rulebook describes without numbers."""

from typing import Annotated, Literal

from msgspec import Struct

from dicetrail.core.dice import Dice
from dicetrail.core.errors import Refusal, quoted
from dicetrail.core.fields import About
from dicetrail.core.house_rules import decree
from dicetrail.core.wording import Text
from dicetrail.systems.onex.character.sheet import Bonus, Character, ExtraEffect, HouseRules, Rules
from dicetrail.systems.onex.character.state import CharacterState
from dicetrail.systems.onex.checks.chance import Roll
from dicetrail.systems.onex.checks.tests import Effort, PreparedTest, TestResult, prepare
from dicetrail.systems.onex.combat.attacks import opponents

DESTROY_MARGIN = 2
DestroyMargin = Annotated[Bonus, About("The margin at which banishing destroys; a lesser success routs.")]
Effect = Literal["none", "routed", "destroyed", "frozen"]


def prepare_power(
    user: CharacterState, effect: ExtraEffect, effort: Effort, rules: HouseRules, pointer: str
) -> PreparedTest:
    """The game master may let another extra, or a plain chance, stand in for the power."""
    usual = user.power(effect, pointer) if effort.extra is None and effort.chance is None else None
    return prepare(user, effort, rules, usual)


def check_undead(target: CharacterState, pointer: str) -> None:
    if not target.undead:
        detail = f"{quoted(target.name)} is not undead. Choose another target. Or set `undead` on it."
        raise Refusal("not_undead", detail, pointer)


def apply_banish(target: CharacterState, roll: Roll, destroy_margin: int) -> Effect:
    if not roll.success:
        return "none"
    if roll.margin < destroy_margin:
        return "routed"
    target.status, target.wakes_in_turns = "destroyed", None
    return "destroyed"


def apply_stare(target: CharacterState, roll: Roll) -> Effect:
    if not roll.success:
        return "none"
    target.gain("frozen")
    return "frozen"


def power_text(verb: str, target: CharacterState, prepared: PreparedTest, roll: Roll, effect: Effect) -> str:
    result = "unaffected" if effect == "none" else effect
    text = f"{prepared.who} {verb} {target.name}. {prepared.text(roll)} {target.name} is {result}."
    unusual = effect == ("routed" if roll.margin >= DESTROY_MARGIN else "destroyed")
    return text + decree("destroy_margin") if unusual else text


BANISHES, STARES = "tries to banish", "stares at"


class Stare(Effort, frozen=True, kw_only=True):
    """A power used on one target."""

    attacker: Annotated[Character, About("Who uses it.")]
    defender: Annotated[Character, About("Its target, who makes no test.")]
    house_rules: Rules = HouseRules()


class Banish(Stare, frozen=True, kw_only=True):
    """An attempt to banish one undead creature."""

    destroy_margin: DestroyMargin = DESTROY_MARGIN


class PowerResult(Struct, frozen=True):
    """What a power did."""

    effect: Annotated[Effect, About("What became of the target. A rout leaves no mark on its sheet.")]
    test: Annotated[TestResult, About("The user's test.")]
    attacker: Annotated[Character, About("The user.")]
    defender: Annotated[Character, About("The target, afterwards.")]
    text: Text


def banish(request: Banish, dice: Dice) -> PowerResult:
    """Test Banish undead against one creature. A margin of 0 or 1 routs it, and 2 or more destroys it."""
    user, target = opponents(request.attacker, request.defender, dice)
    check_undead(target, "/defender")
    prepared = prepare_power(user, "banish_undead", request, request.house_rules, "/attacker/extras")
    roll = prepared.roll(dice)
    effect = apply_banish(target, roll, request.destroy_margin)
    text = power_text(BANISHES, target, prepared, roll, effect)
    return PowerResult(effect, prepared.result(roll), user.written(), target.written(), text)


def stare(request: Stare, dice: Dice) -> PowerResult:
    """Test Stare against one target, who is frozen on a success until the game master clears it."""
    user, target = opponents(request.attacker, request.defender, dice)
    prepared = prepare_power(user, "stare", request, request.house_rules, "/attacker/extras")
    roll = prepared.roll(dice)
    effect = apply_stare(target, roll)
    text = power_text(STARES, target, prepared, roll, effect)
    return PowerResult(effect, prepared.result(roll), user.written(), target.written(), text)
