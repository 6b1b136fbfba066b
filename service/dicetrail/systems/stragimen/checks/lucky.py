"""Lucky: changing one die of a roll after seeing it."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.core.dice import Dice, DiceOneByOne
from dicetrail.core.errors import Refusal, inside
from dicetrail.core.fields import About
from dicetrail.core.operation import Amendment
from dicetrail.systems.stragimen.character.rest import play_lunch
from dicetrail.systems.stragimen.checks.pending import MAX_SHOWN, Die, Pending
from dicetrail.systems.stragimen.checks.play import Play
from dicetrail.systems.stragimen.checks.tests import TestOutcome, play_test
from dicetrail.systems.stragimen.combat.attacks import AttackOutcome, play_attack
from dicetrail.systems.stragimen.combat.health import (
    DamageOutcome,
    DeathSaveOutcome,
    HealResult,
    play_damage,
    play_death_save,
)
from dicetrail.systems.stragimen.combat.magic import CastOutcome, play_cast
from dicetrail.systems.stragimen.encounter.actions import ActOutcome, play_act
from dicetrail.systems.stragimen.encounter.fights import FightOutcome, play_fight

_RULES: dict[str, Callable[[Any, Play], Any]] = {
    "test": play_test,
    "attack": play_attack,
    "cast": play_cast,
    "use": play_cast,
    "damage": play_damage,
    "death_save": play_death_save,
    "lunch": play_lunch,
    "act": play_act,
    "fight": play_fight,
}
_UNCHANGED = "Send `pending` exactly as it was returned."


class Lucky(Struct, frozen=True):
    """The decision on a pending roll."""

    pending: Annotated[Pending, About("From the earlier result, or from its encounter.")]
    choice: Annotated[Literal["reroll", "accept"], About("A reroll spends one use, and the new face stands.")]
    die: Annotated[
        int | None,
        About(
            "The `number` of the die to reroll. Default: the roller's first that failed.",
            min=1,
            max=MAX_SHOWN,
        ),
    ] = None
    amends: Annotated[
        str | None, About("The id of the record that holds `pending`. Required on a trail.", min=1, max=200)
    ] = None


class LuckyResult(Struct, frozen=True, kw_only=True):
    """The earlier call's result as it now stands, under that operation's name. It replaces the old one."""

    rerolled: Annotated[Die | None, About("The die, with its new face; null if the roll was accepted.")]
    test: Annotated[TestOutcome | None, About("If it was a test.")] = None
    attack: Annotated[AttackOutcome | None, About("If it was an attack.")] = None
    cast: Annotated[CastOutcome | None, About("If a spell was cast.")] = None
    use: Annotated[CastOutcome | None, About("If an item was used.")] = None
    damage: Annotated[DamageOutcome | None, About("If damage was dealt.")] = None
    death_save: Annotated[DeathSaveOutcome | None, About("If it was a death save.")] = None
    lunch: Annotated[HealResult | None, About("If it was a lunch.")] = None
    act: Annotated[ActOutcome | None, About("If it was an action in an encounter.")] = None
    fight: Annotated[FightOutcome | None, About("If it was a fight.")] = None
    pending: Annotated[Pending | None, About("Set if Lucky can be used again, by amending this record.")]
    text: Annotated[str, About("The decision, and the result that follows from it.")]


def amendments(request: Lucky) -> Sequence[Amendment]:
    return [Amendment(request.amends, request.pending, "/amends")]


class _NoDice(DiceOneByOne):
    """For checking that the dice shown are all that their request calls for."""

    __slots__ = ()

    def roll(self, sides: int) -> int:
        raise Refusal("bad_pending", f"This request calls for more dice than are shown. {_UNCHANGED}")


def operation_of(pending: Pending) -> str:
    names = [name for name in _RULES if getattr(pending, name) is not None]
    if len(names) != 1:
        raise Refusal("bad_pending", f"A pending roll holds exactly one request. {_UNCHANGED}", "/pending")
    for place, die in enumerate(pending.dice):
        if die.face > die.sides:
            detail = f"A d{die.sides} cannot show {die.face}. {_UNCHANGED}"
            raise Refusal("bad_pending", detail, f"/pending/dice/{place}/face")
    return names[0]


def chosen_die(dice: list[Die], number: int | None) -> Die:
    open_ = [die for die in dice if die.can_reroll]
    listed = "; ".join(f"{die.number} ({die.roller}'s {die.face})" for die in open_[:10]) or "none"
    if number is None:
        # A sole die that is no test, such as lunch's, has no failure to wait for.
        sole = len(open_) == 1 and open_[0].success is None
        failed = open_ if sole else [die for die in open_ if die.success is False]
        if failed and all(die.seat == failed[0].seat and die.purpose == failed[0].purpose for die in failed):
            return failed[0]
        if open_:
            why = "" if failed else "No die failed. "
            raise Refusal("missing_field", f"{why}Say which die to reroll: {listed}.", "/die")
    elif chosen := next((die for die in open_ if die.number == number), None):
        return chosen
    detail = (
        f"Lucky rerolls a die of one's own, once a day for each pick. Dice that can be rerolled: {listed}."
    )
    raise Refusal("cannot_reroll", detail, "/die")


def lucky(request: Lucky, dice: Dice) -> LuckyResult:
    """Reroll one die of a pending roll, or accept it.

    The result is worked out afresh from the sheets as they were before the roll, so damage and Tenacious
    apply once. Draw order: the new face, then any die that only the new outcome calls for.
    """
    name = operation_of(request.pending)
    earlier = getattr(request.pending, name)
    play = Play(_NoDice("", dice.budget), request.pending.dice)
    with inside(f"/pending/{name}"):
        result = _RULES[name](earlier, play)

    if request.choice == "accept":
        if request.die is not None:
            raise Refusal("unused_field", "Accepting rerolls no die. Leave it out, or choose reroll.", "/die")
        return LuckyResult(
            rerolled=None, pending=None, text=f"The dice stand.\n{result.text}", **{name: result}
        )

    shown = play.table()
    old = chosen_die(shown, request.die)
    shown[old.number - 1] = replace(old, face=dice.roll(old.sides), replaced=(*old.replaced, old.face))
    play = Play(dice, shown)
    result = _RULES[name](earlier, play)
    new = play.table()[old.number - 1]
    pending = play.pending(**{name: earlier})
    text = f"{old.roller} spends Lucky to reroll {old.face} as {new.face}.\n{result.text}"
    return LuckyResult(rerolled=new, pending=pending, text=text, **{name: result})
