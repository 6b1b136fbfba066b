"""One action in an encounter, as the game master calls it."""

from typing import Annotated, Literal

from msgspec import convert
from msgspec.structs import replace

from dicetrail.core.combat.actions import START, ActionRule, note_joining, take_action
from dicetrail.core.combat.model import MAX_COMBATANTS
from dicetrail.core.dice import Dice
from dicetrail.core.errors import Refusal, quoted
from dicetrail.core.fields import About
from dicetrail.core.wording import Name
from dicetrail.systems.onex.character.completion import given_or
from dicetrail.systems.onex.checks.chance import named_flaws, total
from dicetrail.systems.onex.checks.tests import Effort, Magic, RequiredMargin, Strength, TestResult, prepare
from dicetrail.systems.onex.combat.attacks import AttackReport, warnings_about
from dicetrail.systems.onex.combat.health import (
    Amount,
    Armoured,
    Care,
    Clear,
    Force,
    Harm,
    Kill,
    Source,
    Wake,
    check_harm,
    harm,
    tend,
)
from dicetrail.systems.onex.combat.magic import check_undead, prepare_power
from dicetrail.systems.onex.combat.preparation import MELEE_REACH, Swing, prepare_attack
from dicetrail.systems.onex.encounter.fighters import Fighter, fighters_in
from dicetrail.systems.onex.encounter.fights import Played
from dicetrail.systems.onex.encounter.model import Combatant, Encounter, Position
from dicetrail.systems.onex.encounter.tactics import AutoBattle

Action = Literal[
    "attack",
    "banish",
    "stare",
    "repel",
    "grab",
    "break_free",
    "stake",
    "test",
    "move",
    "flee",
    "surrender",
    "pass",
    "auto",
    "join",
    "damage",
    "heal",
    "start",
]


class Act(Swing, frozen=True, kw_only=True):
    """One action. `extra`, `chance`, `modifier` and `flaws` shape its test, `defence_...` the opponent's."""

    encounter: Annotated[Encounter, About("The encounter as the last call returned it.")]
    action: Annotated[
        Action,
        About("What is done. repel raises a holy symbol; auto follows tactics. The last four take no turn."),
    ]
    combatant: Annotated[
        Name | None, About("Who acts. Default: whose turn it is. Anyone else acts out of turn.")
    ] = None
    target: Annotated[
        Name | None,
        About(
            "On whom, or who pursues one who flees. Default: the only enemy, or for an attack, by tactics."
        ),
    ] = None
    position: Annotated[Position | None, About("For move: where to.")] = None
    joining: Annotated[
        tuple[Combatant, ...], About("For join: who is added to the end of the list.", max=MAX_COMBATANTS)
    ] = ()
    amount: Annotated[Amount | None, About("For damage or heal: how much, as in those operations.")] = None
    source: Source = "other"
    armoured: Armoured = False
    kill: Kill = False
    force: Force = False
    wake: Wake = False
    clear: Clear = ()
    strength: Strength = False
    magic: Magic = False
    required_margin: RequiredMargin = 0


class ActResult(Played, frozen=True, kw_only=True):
    """An encounter after one action."""

    attack: Annotated[AttackReport | None, About("The details, if there was an attack; the last, if two.")]
    test: Annotated[TestResult | None, About("The details, if the action was test.")]


def _absence(battle: AutoBattle, fighter: Fighter) -> str | None:
    if fighter.left:
        return "has been captured" if fighter.left == "captured" else f"has {fighter.left}"
    return None if battle.present(fighter) else f"does not arrive until round {fighter.arrives}"


def _actor(battle: AutoBattle, request: Act) -> Fighter:
    battle.reach_a_turn()
    actor, action = battle.actor(request.combatant), request.action
    name = quoted(actor.name)
    if absence := _absence(battle, actor):
        raise Refusal("cannot_act", f"{name} {absence}. Name another combatant.", "/combatant")
    actor.check_can_act("/combatant")
    if battle.second_attack and actor is battle.current and action not in ("attack", "pass", "auto"):
        detail = f"{name} has attacked once, and may only attack again or pass."
        raise Refusal("wrong_action", detail, "/action")
    if actor.holder and action in ("move", "flee"):
        detail = f"{name} is held by {quoted(actor.holder.name)}, and must break free first."
        raise Refusal("wrong_action", detail, "/action")
    return actor


def _target(battle: AutoBattle, actor: Fighter, request: Act) -> Fighter:
    if request.target is None:
        here = [enemy for enemy in actor.enemies if battle.present(enemy) and not enemy.gone]
        here = [enemy for enemy in here if enemy.standing] or here
        # A random target would draw a die before the rest of the request had been checked.
        by_tactics = len(here) > 1 and request.action == "attack" and actor.tactics.target != "random"
        if by_tactics and (choice := battle.choose(actor)):
            return choice[0]
        if len(here) != 1:
            names = ", ".join(quoted(enemy.name) for enemy in here[:10])
            choices = f"one of {names}" if here else "no enemy is here"
            raise Refusal("missing_field", f"Say whom to {request.action}: {choices}.", "/target")
        return here[0]
    target = battle.named(request.target, "/target")
    if absence := "is the one acting" if target is actor else _absence(battle, target):
        raise Refusal("wrong_target", f"{quoted(target.name)} {absence}. Name another target.", "/target")
    target.check_not_gone("/target")
    return target


def _opposition(opponent: Fighter, request: Act) -> Effort:
    """The `defence_...` fields, checked here so that a refusal points at them."""
    if request.defence_extra is not None:
        opponent.extra(request.defence_extra, "/defence_extra")
    named_flaws(opponent, request.defence_flaws, "/defence_flaws")
    return Effort(
        extra=request.defence_extra,
        chance=request.defence_chance,
        modifier=request.defence_modifier,
        flaws=request.defence_flaws,
    )


def _gap(actor: Fighter, target: Fighter, request: Act) -> int:
    return given_or(request.distance, abs(actor.position - target.position))


def _target_in_reach(battle: AutoBattle, actor: Fighter, request: Act) -> Fighter:
    target = _target(battle, actor, request)
    if (gap := _gap(actor, target, request)) > MELEE_REACH:
        raise Refusal("out_of_reach", f"{quoted(target.name)} is {gap} metres away. Move closer.", "/target")
    return target


def _attack(battle: AutoBattle, actor: Fighter, request: Act) -> None:
    target = _target(battle, actor, request)
    cover = given_or(request.cover, target.cover)
    swing = replace(request, distance=_gap(actor, target, request), cover=cover)
    prepared = prepare_attack(actor, target, swing, battle.rules)
    battle.attack(actor, target, prepared, warnings_about(actor, target, prepared, swing, battle.dice))


def _banish(battle: AutoBattle, actor: Fighter, request: Act) -> None:
    target = _target(battle, actor, request)
    check_undead(target, "/target")
    prepared = prepare_power(actor, "banish_undead", request, battle.rules, "/action")
    battle.banish(actor, target, prepared, actor.tactics.destroy_margin)


def _stare(battle: AutoBattle, actor: Fighter, request: Act) -> None:
    target = _target(battle, actor, request)
    battle.stare(actor, target, prepare_power(actor, "stare", request, battle.rules, "/action"))


def _repel(battle: AutoBattle, actor: Fighter, request: Act) -> None:
    target = _target(battle, actor, request)
    battle.repel(actor, target, _opposition(target, request))


def _grab(battle: AutoBattle, actor: Fighter, request: Act) -> None:
    target = _target_in_reach(battle, actor, request)
    if target.side == actor.side:
        raise Refusal("wrong_target", f"{quoted(target.name)} is an ally. Name an enemy.", "/target")
    battle.grab(actor, target, request, _opposition(target, request))


def _break_free(battle: AutoBattle, actor: Fighter, request: Act) -> None:
    if actor.holder is None:
        raise Refusal("wrong_action", f"Nobody holds {quoted(actor.name)}. Choose another.", "/action")
    battle.break_free(actor, actor.holder, request, _opposition(actor.holder, request))


def _stake(battle: AutoBattle, actor: Fighter, request: Act) -> None:
    target = _target_in_reach(battle, actor, request)
    if "stake" not in target.traits.weaknesses:
        detail = f"A stake does not paralyse {quoted(target.name)}. Attack instead."
        raise Refusal("wrong_target", detail, "/target")
    text = harm(target, Harm(source="stake"), battle.rules, battle.dice)[2]
    battle.note(actor, "stake", f"{actor.name} stakes {target.name}. {text}", target)


def _test(battle: AutoBattle, actor: Fighter, request: Act) -> None:
    targets = [] if request.target is None else [_target(battle, actor, request)]
    prepared = prepare(actor, request, battle.rules, strength=request.strength, magic=request.magic)
    battle.test(actor, replace(prepared, required_margin=request.required_margin), *targets)


def _flee(battle: AutoBattle, actor: Fighter, request: Act) -> None:
    pursuer = battle.pursuer(actor) if request.target is None else _target(battle, actor, request)
    if pursuer and battle.able(pursuer):
        battle.flee(actor, pursuer, request, _opposition(pursuer, request))
    else:
        battle.flee(actor, None, request)


def _damage_or_heal(battle: AutoBattle, request: Act) -> None:
    target = battle.named(request.target or "", "/target")
    target.check_not_gone("/target")
    if request.action == "heal":
        battle.tally.healed[target.name], text = tend(target, convert(request, Care, from_attributes=True))
    else:
        how = convert(request, Harm, from_attributes=True)
        check_harm(target, how)
        steps, injury, text = harm(target, how, battle.rules, battle.dice)
        battle.tally_damage(target, max(0, total(steps)), injury)
    battle.note(target, request.action, text, using=None if request.source == "other" else request.source)


_OWN_TEST = ("combatant", *Effort.__struct_fields__)
_THEIR_TEST = ("defence_extra", "defence_chance", "defence_modifier", "defence_flaws")
_RULES: dict[Action, ActionRule] = {
    "attack": ActionRule(_attack, ("combatant", "target", *Swing.__struct_fields__)),
    "banish": ActionRule(_banish, ("target", *_OWN_TEST)),
    "stare": ActionRule(_stare, ("target", *_OWN_TEST)),
    "repel": ActionRule(_repel, ("combatant", "target", *_THEIR_TEST)),
    "grab": ActionRule(_grab, ("target", "distance", *_OWN_TEST, *_THEIR_TEST)),
    "break_free": ActionRule(_break_free, (*_OWN_TEST, *_THEIR_TEST)),
    "stake": ActionRule(_stake, ("combatant", "target", "distance")),
    "test": ActionRule(_test, ("target", *_OWN_TEST, "strength", "magic", "required_margin")),
    "move": ActionRule(
        lambda battle, actor, request: battle.move(actor, request.position),
        ("combatant", "position"),
        ("position",),
    ),
    "flee": ActionRule(_flee, ("target", *_OWN_TEST, *_THEIR_TEST)),
    "surrender": ActionRule(lambda battle, actor, _: battle.surrender(actor)),
    "pass": ActionRule(lambda battle, actor, _: battle.wait(actor)),
    "auto": ActionRule(lambda battle, actor, _: battle.play_turn(actor)),
    "join": ActionRule(note_joining, ("joining",), ("joining",), free=True),
    "damage": ActionRule(_damage_or_heal, ("target", *Harm.__struct_fields__), ("target",), free=True),
    "heal": ActionRule(_damage_or_heal, ("target", *Care.__struct_fields__), ("target",), free=True),
    "start": START,
}


def act(request: Act, dice: Dice) -> ActResult:
    """Take one action in an encounter, and get the encounter back with whose turn it is next."""
    battle = AutoBattle(fighters_in(request.encounter, dice, request.joining), request.encounter, dice)
    take_action(battle, request, _RULES[request.action], _actor)
    return ActResult(
        encounter=battle.written(),
        log=battle.log,
        text=battle.text(),
        attack=battle.last_attack,
        test=battle.last_test,
    )
