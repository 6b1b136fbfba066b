"""Damage, healing, death saves and first aid, outside an encounter."""

from typing import Annotated

from msgspec import Struct
from msgspec.structs import asdict

from dicetrail.core.dice import Dice
from dicetrail.core.fields import About
from dicetrail.core.wording import Text
from dicetrail.systems.stragimen.character.completion import check_alive
from dicetrail.systems.stragimen.character.sheet import (
    BY_THE_BOOK,
    MAX_HP,
    Character,
    Points,
    Rules,
    SheetResult,
)
from dicetrail.systems.stragimen.character.state import CharacterState
from dicetrail.systems.stragimen.checks.pending import Amendable
from dicetrail.systems.stragimen.checks.play import Play
from dicetrail.systems.stragimen.checks.requests import Damage, DeathSave
from dicetrail.systems.stragimen.combat.injury import (
    check_dying,
    injure,
    make_death_save,
    make_stable,
    restore,
)


class Heal(Struct, frozen=True):
    """Healing from any source."""

    character: Annotated[Character, About("Who is healed.")]
    amount: Annotated[Points | None, About("How many HP. Default: all.")] = None


class Stabilise(Struct, frozen=True):
    """An ally's first aid."""

    character: Annotated[Character, About("Who is dying.")]
    house_rules: Rules = BY_THE_BOOK


class DamageOutcome(Struct, frozen=True):
    """What damage did."""

    damage: Annotated[int, About("Damage taken, after Tenacious.")]
    character: Annotated[Character, About("The sheet afterwards.")]
    text: Text


class DamageResult(DamageOutcome, frozen=True):
    """What damage did, and whether Lucky may change that."""

    pending: Amendable


class DeathSaveOutcome(Struct, frozen=True):
    """How a death save went."""

    success: Annotated[bool, About("Whether it passed.")]
    character: Annotated[Character, About("The sheet afterwards.")]
    text: Text


class DeathSaveResult(DeathSaveOutcome, frozen=True):
    """How a death save went, and whether Lucky may change that."""

    pending: Amendable


class HealResult(Struct, frozen=True):
    """What healing or rest did."""

    healed: Annotated[int, About("HP regained.")]
    character: Annotated[Character, About("The sheet afterwards.")]
    text: Annotated[str, About("What happened.")]


def living(sheet: Character, play: Play) -> CharacterState:
    character = play.seat(sheet, "/character")
    check_alive(character.sheet)
    return character


def play_damage(request: Damage, play: Play) -> DamageOutcome:
    play.rules = request.house_rules
    character = living(request.character, play)
    taken = injure(play, character, request.amount)
    return DamageOutcome(taken, character.written(), play.text())


def damage(request: Damage, dice: Dice) -> DamageResult:
    """Deal damage directly. Tenacious applies, and damage at 0 HP forces a death save."""
    play = Play(dice)
    return DamageResult(**asdict(play_damage(request, play)), pending=play.pending(damage=request))


def heal(request: Heal, dice: Dice) -> HealResult:
    """Restore HP, up to the maximum. It ends dying, but today's failed death saves still count."""
    play = Play(dice)
    character = living(request.character, play)
    healed = restore(play, character, MAX_HP if request.amount is None else request.amount)
    return HealResult(healed, character.written(), play.text())


def play_death_save(request: DeathSave, play: Play) -> DeathSaveOutcome:
    play.rules = request.house_rules
    character = play.seat(request.character, "/character")
    check_dying(character, "/character")
    passed = make_death_save(play, character)
    return DeathSaveOutcome(passed, character.written(), play.text())


def death_save(request: DeathSave, dice: Dice) -> DeathSaveResult:
    """Roll a dying character's Strength save. The third failure in a day kills."""
    play = Play(dice)
    return DeathSaveResult(**asdict(play_death_save(request, play)), pending=play.pending(death_save=request))


def stabilise(request: Stabilise, dice: Dice) -> SheetResult:
    """Stop a dying character's death saves. It takes an ally's action and no roll; HP stay at 0."""
    play = Play(dice, rules=request.house_rules)
    character = play.seat(request.character, "/character")
    make_stable(play, character, "/character")
    return SheetResult(character.written(), play.text())
