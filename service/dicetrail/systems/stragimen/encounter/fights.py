"""Encounters: one action at a time, played to the end, or played a thousand times."""

from typing import Annotated

from msgspec import Struct
from msgspec.structs import asdict, replace

from dicetrail.core.combat import fights, simulation
from dicetrail.core.combat.model import OrderRule
from dicetrail.core.combat.simulation import Simulation
from dicetrail.core.dice import Dice
from dicetrail.core.fields import About
from dicetrail.core.house_rules import house_rule, with_rules_in_force
from dicetrail.systems.stragimen.character.sheet import BY_THE_BOOK, Character, Rules
from dicetrail.systems.stragimen.checks.pending import Pending
from dicetrail.systems.stragimen.checks.play import Play
from dicetrail.systems.stragimen.combat.injury import make_stable
from dicetrail.systems.stragimen.encounter.fighters import Fighter, fighters_in
from dicetrail.systems.stragimen.encounter.model import (
    AskLucky,
    AutoPlay,
    Combatants,
    Scene,
    Turn,
)
from dicetrail.systems.stragimen.encounter.tactics import AutoBattle


class Encounter(Scene, frozen=True, kw_only=True):
    """A fight in progress. Send it back unchanged with the next call."""

    pending: Annotated[
        Pending | None,
        About(
            "The last action's dice, if Lucky may change them. Any call but `lucky` accepts them as they are."
        ),
    ] = None


Current = Annotated[Encounter, About("The encounter as it stands, with whose turn it is.")]


class Start(Struct, frozen=True):
    """Who fights, and by which house rules."""

    combatants: Combatants
    house_rules: Rules = BY_THE_BOOK
    order: OrderRule = "listed"


class Fight(fights.Fight, frozen=True, kw_only=True):
    """An encounter to play out by its combatants' tactics, started or not."""

    encounter: Current
    ask_lucky: AskLucky = ()


class Simulate(simulation.Simulate, frozen=True, kw_only=True):
    """An encounter to play out many times."""

    encounter: Current


class End(Struct, frozen=True):
    """An encounter that the game master calls over."""

    encounter: Current


class Played(fights.Played, frozen=True, kw_only=True):
    """An encounter, and what has just happened in it."""

    encounter: Current


class FightResult(fights.FightResult, frozen=True, kw_only=True):
    """An encounter played to its end, or as far as was asked."""

    encounter: Current


class FightOutcome(fights.FightResult, frozen=True, kw_only=True):
    """A fight whose dice Lucky rerolled or accepted. Any call takes its encounter."""

    encounter: Annotated[Scene, About("The encounter as it stands.")]


class EndResult(Struct, frozen=True):
    """The sheets after an encounter."""

    characters: Annotated[list[Character], About("Every combatant's sheet, as listed.")]
    text: Annotated[str, About("Who was stabilised, and everyone's HP.")]


def with_pending(scene: Scene, pending: Pending | None) -> Encounter:
    return Encounter(**asdict(scene), pending=pending)


def without_pending(encounter: Encounter) -> Scene:
    """Drop the `pending` that was sent. If it were returned, a trail would take it as this record's own."""
    return Scene(**{field: getattr(encounter, field) for field in Scene.__struct_fields__})


def start(request: Start, dice: Dice) -> Played:
    """Begin an encounter and say whose turn it is. Combatants take one action a turn, by `order`."""
    scene = Scene(combatants=request.combatants, house_rules=request.house_rules, order=request.order)
    play = Play(dice)
    battle = AutoBattle(fighters_in(scene, dice, prefix=""), scene, play)
    for fighter in battle.fighters:
        play.admit(fighter)
    battle.next_turn()
    encounter = with_pending(battle.written(), play.pending(act=Turn(action="start", encounter=scene)))
    return Played(encounter=encounter, log=battle.log, text=f"{battle.turns.text()}\n{battle.text()}")


def _automatic_fighters(encounter: Scene, play: Play) -> list[Fighter]:
    fighters = fighters_in(encounter, play.dice)
    for fighter in fighters:
        fighter.lucky_policy = fighter.tactics.lucky
    return fighters


def play_fight(request: AutoPlay, play: Play) -> FightOutcome:
    battle = AutoBattle(_automatic_fighters(request.encounter, play), request.encounter, play)
    for fighter in dict.fromkeys(battle.all_named(request.ask_lucky, "/ask_lucky")):
        fighter.lucky_policy = None
        play.admit(fighter)
    result = fights.play_out(battle, request)
    return FightOutcome(**asdict(result), encounter=battle.written())


def fight(request: Fight, dice: Dice) -> FightResult:
    """Play an encounter out by each combatant's tactics, spells, healing and Lucky included."""
    play = Play(dice)
    auto = AutoPlay(**asdict(replace(request, encounter=without_pending(request.encounter))))
    outcome = play_fight(auto, play)
    encounter = with_pending(outcome.encounter, play.pending(fight=auto))
    return FightResult(**asdict(replace(outcome, encounter=encounter)))


def simulate(request: Simulate, dice: Dice) -> Simulation:
    """Fight an encounter many times: each side's win rate, the length, and each combatant's risk."""
    play = Play(dice, logged=False)
    fighters = _automatic_fighters(request.encounter, play)
    result = simulation.simulate(lambda: AutoBattle(fighters, request.encounter, play), request)
    return with_rules_in_force(result, request.encounter.house_rules)


def end(request: End, dice: Dice) -> EndResult:
    """Close an encounter and hand back its sheets. The dying become stable, except under until_healed."""
    play = Play(dice, rules=request.encounter.house_rules)
    fighters = fighters_in(request.encounter, dice)
    for fighter in fighters:
        if fighter.status == "dying" and play.rules.death_saves != "until_healed":
            make_stable(play, fighter, "")
    states = [f"{f.name} {f'{f.hp}/{f.max_hp}' if f.hp else f.status}" for f in fighters]
    play.lines.append(f"The encounter ends: {', '.join(states)}.")
    if any(fighter.status == "dying" for fighter in fighters):
        play.lines[-1] += house_rule("death_saves", play.rules.death_saves)
    return EndResult([fighter.written() for fighter in fighters], play.text())
