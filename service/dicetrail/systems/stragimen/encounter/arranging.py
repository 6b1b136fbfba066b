"""Changing who is in an encounter, and when they go."""

from typing import Annotated

from msgspec.structs import replace

from dicetrail.core.catalogue import name_key
from dicetrail.core.combat import arranging
from dicetrail.core.combat.model import MAX_COMBATANTS
from dicetrail.core.dice import Dice
from dicetrail.core.fields import About
from dicetrail.systems.stragimen.character.sheet import Character
from dicetrail.systems.stragimen.checks.play import Play
from dicetrail.systems.stragimen.encounter.fighters import build_fighters
from dicetrail.systems.stragimen.encounter.fights import Current, Encounter, Played, with_pending
from dicetrail.systems.stragimen.encounter.model import Combatant, Tactics
from dicetrail.systems.stragimen.encounter.tactics import AutoBattle


class Reassignment(arranging.Reassignment, frozen=True, kw_only=True):
    """A new side or new tactics for one combatant."""

    tactics: Annotated[Tactics | None, About("Its new tactics, in place of all the old.")] = None


class Arrange(arranging.Arrange, frozen=True, kw_only=True):
    """Changes to an encounter, made together."""

    encounter: Current
    joining: Annotated[tuple[Combatant, ...], About("Who is added, at the end.", max=MAX_COMBATANTS)] = ()
    changes: Annotated[tuple[Reassignment, ...], About("New sides and tactics.", max=MAX_COMBATANTS)] = ()


class ArrangeResult(Played, frozen=True, kw_only=True):
    """An encounter after it was rearranged."""

    removed: Annotated[list[Character], About("The sheets of those who were taken out.")]


def _unlink(entry: Combatant, sides: arranging.Sides) -> Combatant:
    if entry.tactics.help and name_key(entry.tactics.help) not in sides:
        return replace(entry, tactics=replace(entry.tactics, help=None))
    return entry


def arrange(request: Arrange, dice: Dice) -> ArrangeResult:
    """Reorder an encounter, remove or add combatants, or change their sides or tactics.

    It takes no turn and rolls no die. Everyone still has exactly one turn in the current round.
    """

    def build(encounter: Encounter, pointers: list[str]) -> AutoBattle:
        return AutoBattle(build_fighters(encounter.combatants, pointers, dice), encounter, Play(dice))

    battle, removed = arranging.arrange(request, build, _unlink)
    encounter = with_pending(battle.written(), None)
    sheets = [fighter.written() for fighter in removed]
    return ArrangeResult(encounter=encounter, log=battle.log, text=battle.text(), removed=sheets)
