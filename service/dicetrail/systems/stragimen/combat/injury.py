"""Losing and regaining HP: Tenacious, dropping to 0, death saves and stabilising."""

from dicetrail.core.errors import Refusal
from dicetrail.core.house_rules import house_rule
from dicetrail.systems.stragimen.character.sheet import FATAL_FAILURES
from dicetrail.systems.stragimen.character.state import CharacterState
from dicetrail.systems.stragimen.checks.play import Play

TENACITY = 3


def make_death_save(play: Play, character: CharacterState) -> bool:
    passed = play.save(character, "death_save", "strength")
    if not passed:
        character.failed_saves += 1
    reading = play.rules.death_saves
    if character.failed_saves == FATAL_FAILURES:
        character.status = "dead"
    elif reading == "per_hit" or (passed and reading == "until_success"):
        character.status = "stable"
    if play.logged:
        play.lines.append(f"{character.failed_saves} of {FATAL_FAILURES} failed today: {character.status}.")
        if reading == "per_hit" or character.status == "stable":
            play.lines[-1] += house_rule("death_saves", reading)
    return passed


def _ignored_by_tenacity(play: Play, character: CharacterState, damage: int) -> int:
    pooled = play.rules.tenacious == "pooled"
    if character.tenacious_used >= (1 if pooled else character.tenacious):
        if play.logged and character.tenacious_used < character.tenacious:
            play.lines.append(f"Tenacious is spent.{house_rule('tenacious', 'pooled')}")
        return 0
    character.tenacious_used += 1
    ignored = min(damage, TENACITY * character.tenacious if pooled else TENACITY)
    if play.logged:
        play.lines.append(f"Tenacious ignores {ignored} of {damage}.")
        if ignored > TENACITY:
            play.lines[-1] += house_rule("tenacious", "pooled")
    return ignored


def injure(play: Play, character: CharacterState, damage: int) -> int:
    """Deal damage, and return what was left of it after Tenacious."""
    if character.tenacious and damage >= character.hp > 0:
        damage -= _ignored_by_tenacity(play, character, damage)
    if play.logged:
        play.tally.damage[character.name] = damage
    if not damage:
        if play.logged:
            play.lines.append(f"{character.name} takes no damage.")
        return 0
    was_down = not character.hp
    if damage < character.hp:
        character.hp -= damage
    else:
        character.hp = 0
        character.status = "dying" if character.mortal else "dead" if was_down else "out"
    if play.logged:
        state = "" if character.hp else f", {character.status}"
        play.lines.append(
            f"{character.name} takes {damage} damage: HP {character.hp}/{character.max_hp}{state}."
        )
        if character.holding:
            play.lines.append(f"{character.name} lets {character.holding} fall.")
    character.holding = None
    if character.status == "dying" and (was_down or play.rules.death_saves == "per_hit"):
        make_death_save(play, character)
    return damage


def restore(play: Play, character: CharacterState, amount: int) -> int:
    """Heal, and return the HP regained. The day's failed death saves still count."""
    healed = min(amount, character.max_hp - character.hp)
    character.hp += healed
    if character.hp:
        character.status = "active"
    if play.logged:
        play.tally.healed[character.name] = healed
        play.lines.append(f"{character.name} regains {healed} HP: HP {character.hp}/{character.max_hp}.")
    return healed


def check_dying(character: CharacterState, pointer: str) -> None:
    if character.status != "dying":
        detail = f"This is only for the dying, and {character.name} is {character.status}."
        raise Refusal("not_dying", detail, pointer)


def make_stable(play: Play, character: CharacterState, pointer: str) -> None:
    """Stabilise someone who is dying."""
    check_dying(character, pointer)
    if play.rules.death_saves == "until_healed":
        detail = "By the house rules, nothing but healing stops death saves. Heal instead."
        raise Refusal("cannot_stabilise", detail, pointer)
    character.status = "stable"
    if play.logged:
        play.lines.append(f"{character.name} is stable at 0 HP.")
