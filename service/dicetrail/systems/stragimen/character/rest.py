"""Lunch, sleep and the new day."""

from typing import Annotated

from msgspec import Struct
from msgspec.structs import asdict, replace

from dicetrail.core.dice import Dice
from dicetrail.core.errors import Refusal
from dicetrail.core.fields import About
from dicetrail.core.house_rules import house_rule
from dicetrail.systems.stragimen.character.sheet import (
    Character,
    SheetResult,
)
from dicetrail.systems.stragimen.character.stat_block import WORDS, with_stat_block
from dicetrail.systems.stragimen.character.state import CharacterState
from dicetrail.systems.stragimen.checks.pending import Amendable
from dicetrail.systems.stragimen.checks.play import Play
from dicetrail.systems.stragimen.checks.requests import Lunch
from dicetrail.systems.stragimen.combat.health import HealResult, living
from dicetrail.systems.stragimen.combat.injury import (
    restore,
)


class Night(Struct, frozen=True):
    """One character's night."""

    character: Annotated[Character, About("Whose night it is.")]


class LunchResult(HealResult, frozen=True):
    """What lunch did, and whether Lucky may change that."""

    pending: Amendable


def _resting(sheet: Character, play: Play) -> CharacterState:
    character = living(sheet, play)
    if character.status == "dying":
        detail = f"{character.name} is dying, and must be stabilised or healed before time passes."
        raise Refusal("still_dying", detail, "/character")
    return character


def play_lunch(request: Lunch, play: Play) -> HealResult:
    character = _resting(request.character, play)
    if character.sheet.lunched:
        detail = f"Lunch restores HP once a day, and {character.name} has had it. Sleep, or start a new day."
        raise Refusal("already_lunched", detail, "/character/lunched")
    character.sheet = replace(character.sheet, lunched=True)
    rule = request.house_rules.lunch
    if rule == "1d6+level":
        face, level = play.roll(character, "healing", 6), character.sheet.level or 0
        amount, working = face + level, f": [{face}] + level {level}"
    else:
        amount, working = character.max_hp // 2 if rule == "half" else character.max_hp, ""
    play.lines.append(f"{character.name} eats a hearty lunch{working}.")
    if amount < character.max_hp - character.hp:
        play.lines[-1] += house_rule("lunch", rule)
    healed = restore(play, character, amount)
    return HealResult(healed, character.written(), play.text())


def lunch(request: Lunch, dice: Dice) -> LunchResult:
    """Eat a hearty lunch, once a day, and regain all HP or what the house rule allows."""
    play = Play(dice)
    return LunchResult(**asdict(play_lunch(request, play)), pending=play.pending(lunch=request))


def sleep(request: Night, dice: Dice) -> HealResult:
    """Get a good night's sleep, once a day, and regain all HP and Magic Points."""
    play = Play(dice)
    character = _resting(request.character, play)
    if character.sheet.slept:
        detail = f"Sleep restores HP once a day, and {character.name} has had it. Start a new day first."
        raise Refusal("already_slept", detail, "/character/slept")
    character.sheet = replace(character.sheet, slept=True)
    play.lines.append(f"{character.name} sleeps.")
    healed = restore(play, character, character.max_hp)
    if regained := (character.sheet.magic or 0) - character.mp:
        character.mp += regained
        points = WORDS[character.sheet.setting].points
        play.lines.append(f"{character.name} regains {regained} {points}: {character.mp} {points}.")
    return HealResult(healed, character.written(), play.text())


def new_day(request: Night, dice: Dice) -> SheetResult:
    """Start a day, slept or not: Magic Points, Lucky, Tenacious and rests return; failed saves clear."""
    sheet = _resting(request.character, Play(dice)).sheet
    sheet = replace(
        sheet, mp=sheet.magic, failed_saves=0, lucky_used=0, tenacious_used=0, lunched=False, slept=False
    )
    points = f", {sheet.mp} {WORDS[sheet.setting].points}" if sheet.mp else ""
    text = f"A new day for {sheet.name}: HP {sheet.hp}/{sheet.max_hp}{points}."
    return SheetResult(with_stat_block(sheet), text)
