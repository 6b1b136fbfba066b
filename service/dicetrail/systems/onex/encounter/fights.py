"""Starting an encounter, and playing it out once or many times."""

from typing import Annotated

from msgspec import Struct
from msgspec.structs import asdict

from dicetrail.core.combat import fights, simulation
from dicetrail.core.combat.model import OrderRule
from dicetrail.core.dice import Dice
from dicetrail.core.fields import About
from dicetrail.core.house_rules import with_rules_in_force
from dicetrail.systems.onex.character.sheet import Character, HouseRules, Rules
from dicetrail.systems.onex.encounter.fighters import fighters_in
from dicetrail.systems.onex.encounter.model import Combatants, Encounter
from dicetrail.systems.onex.encounter.tactics import AutoBattle, PlanCache

Current = Annotated[Encounter, About("The encounter as it stands, with whose turn it is.")]


class Start(Struct, frozen=True):
    """The makings of an encounter."""

    combatants: Combatants
    house_rules: Rules = HouseRules()
    order: OrderRule = "listed"


class Played(fights.Played, frozen=True, kw_only=True):
    """An encounter, and what has just happened in it."""

    encounter: Current


def start(request: Start, dice: Dice) -> Played:
    """Begin an encounter and say whose turn it is. Those with React go first, and the rest by `order`."""
    encounter = Encounter(combatants=request.combatants, house_rules=request.house_rules, order=request.order)
    battle = AutoBattle(fighters_in(encounter, dice, prefix=""), encounter, dice)
    battle.next_turn()
    return Played(encounter=battle.written(), log=battle.log, text=f"{battle.turns.text()}\n{battle.text()}")


class Fight(fights.Fight, frozen=True, kw_only=True):
    """An encounter to play out by its combatants' tactics, started or not."""

    encounter: Current


class FightResult(fights.FightResult, frozen=True, kw_only=True):
    """An encounter played to its end, or as far as was asked."""

    encounter: Current


def fight(request: Fight, dice: Dice) -> FightResult:
    """Play an encounter out by its combatants' tactics, and return the log blow by blow."""
    battle = AutoBattle(fighters_in(request.encounter, dice), request.encounter, dice)
    result = fights.play_out(battle, request)
    return FightResult(**asdict(result), encounter=battle.written())


class Simulate(simulation.Simulate, frozen=True, kw_only=True):
    """An encounter to play out many times."""

    encounter: Current


def simulate(request: Simulate, dice: Dice) -> simulation.Simulation:
    """Fight an encounter many times, for each side's win rate, the length and each combatant's risk."""
    fighters, cache = fighters_in(request.encounter, dice), PlanCache()
    result = simulation.simulate(lambda: AutoBattle(fighters, request.encounter, dice, cache), request)
    return with_rules_in_force(result, request.encounter.house_rules)


class End(Struct, frozen=True):
    """An encounter that the game master calls over."""

    encounter: Current


class EndResult(Struct, frozen=True):
    """The sheets after an encounter."""

    characters: Annotated[list[Character], About("Every combatant's sheet, as listed.")]
    text: Annotated[str, About("Everyone's damage and status.")]


def end(request: End, dice: Dice) -> EndResult:
    """Close an encounter and hand back its sheets. Nobody heals or comes round."""
    fighters = fighters_in(request.encounter, dice)
    states = [f"{f.name} {f.state} with {f.damage} damage" for f in fighters]
    return EndResult([fighter.written() for fighter in fighters], f"The encounter ends: {', '.join(states)}.")
