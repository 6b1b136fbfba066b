"""One action in an encounter, as the game master calls it."""

from typing import Annotated

from msgspec.structs import asdict, replace

from dicetrail.core.combat import fights
from dicetrail.core.combat.actions import START, ActionRule, take_action
from dicetrail.core.combat.foes import head_count
from dicetrail.core.dice import Dice
from dicetrail.core.errors import Refusal
from dicetrail.core.fields import About
from dicetrail.core.house_rules import decree
from dicetrail.systems.stragimen.character.completion import check_alive
from dicetrail.systems.stragimen.character.sheet import MAX_HP
from dicetrail.systems.stragimen.checks.play import Play
from dicetrail.systems.stragimen.checks.pools import attack_pool
from dicetrail.systems.stragimen.checks.requests import Aim, Sources, Swing
from dicetrail.systems.stragimen.checks.tests import TestReport, roll_test, test_pool
from dicetrail.systems.stragimen.combat.attacks import AttackReport
from dicetrail.systems.stragimen.combat.injury import injure, restore
from dicetrail.systems.stragimen.combat.magic import check_aim, drinkable, known_spell, usable_item
from dicetrail.systems.stragimen.encounter.fighters import Fighter, can_help, fighters_in
from dicetrail.systems.stragimen.encounter.fights import Current, Played, with_pending, without_pending
from dicetrail.systems.stragimen.encounter.model import Action, ActionFields, Scene, Turn
from dicetrail.systems.stragimen.encounter.tactics import AutoBattle

LastAttack = Annotated[AttackReport | None, About("The details, if the action was an attack.")]
LastTest = Annotated[TestReport | None, About("The details, if the action was test.")]


class Act(ActionFields, frozen=True, kw_only=True):
    """One action in an encounter. Attack, test and help take a pool's fields; cast and use take a spell's."""

    encounter: Current


class ActResult(Played, frozen=True, kw_only=True):
    """An encounter after one action."""

    attack: LastAttack
    test: LastTest


class ActOutcome(fights.Played, frozen=True, kw_only=True):
    """An encounter after an action whose dice Lucky rerolled or accepted. Any call takes its encounter."""

    encounter: Annotated[Scene, About("The encounter as it stands.")]
    attack: LastAttack
    test: LastTest


def _target(battle: AutoBattle, name: str | None, pointer: str = "/target") -> Fighter:
    target = battle.named(name or "", pointer)
    if target.status == "dead":
        check_alive(target.written(), pointer)
    if target.left == "fled" or target.arrives > battle.round:
        why = "has fled" if target.left else f"arrives in round {target.arrives}"
        raise Refusal("wrong_target", f"{target.name} {why}. Choose another target.", pointer)
    return target


def _actor(battle: AutoBattle, request: Turn) -> Fighter:
    if battle.current is None:
        battle.reach_a_turn()
    fighter = battle.actor(request.combatant)
    if request.action not in ("pass", "auto") or request.combatant:
        fighter.check_can_act("/combatant")
        if not battle.able(fighter):
            for_now = "is fleeing" if fighter.fleeing else "has not arrived"
            why = f"has {fighter.left}" if fighter.left else for_now
            raise Refusal("cannot_act", f"{fighter.name} {why}, and cannot act.", "/combatant")
    return fighter


def _attack(battle: AutoBattle, fighter: Fighter, request: Turn) -> None:
    pool = attack_pool(fighter, replace(request, ally=request.ally or fighter.helped))
    if request.target:
        target = _target(battle, request.target)
    elif chosen := battle.choose_target(fighter, battle.ranks(fighter.side)):
        target = chosen
    else:
        detail = f"{fighter.name} has no foe in reach. Name a target, or pass."
        raise Refusal("missing_target", detail, "/target")
    if target is fighter:
        raise Refusal(
            "wrong_target",
            f"{fighter.name} cannot attack itself. To hurt it, take the action `damage`.",
            "/target",
        )
    battle.attack(fighter, target, pool, not request.no_defence)


def _cast(battle: AutoBattle, fighter: Fighter, request: Turn) -> None:
    source = (
        known_spell(fighter, request.spell) if request.spell else usable_item(fighter, request.item or "")
    )
    battle.dice.budget.spend(len(request.targets) * len(battle.fighters) // 4)
    named = [_target(battle, request.target)] if request.target else []
    named += [_target(battle, name, f"/targets/{place}") for place, name in enumerate(request.targets)]
    targets = list(dict.fromkeys(named))
    if not targets and not request.object:
        if drinkable(source):
            targets = [fighter]
        elif source.spell and source.spell.undead_only and source.spell.area:
            ranks = battle.ranks(fighter.side)
            targets = [f for f in ranks.foes + ranks.allies if f.sheet.undead and f is not fighter]
    aim = Aim(distance=request.distance, willing=request.willing, object=request.object)
    check_aim(source.spell, targets, aim, "/targets" if request.targets else "/target")
    battle.cast(fighter, source, targets, aim)


def _help(battle: AutoBattle, fighter: Fighter, request: Turn) -> None:
    ally = _target(battle, request.target)
    if ally is fighter:
        raise Refusal("wrong_target", f"{fighter.name} can help only someone else.", "/target")
    if not (can_help(attack_pool(fighter, request)) or request.tool_on_site):
        if not request.force:
            detail = "Helping takes a fitting Background or Tool. Name one. To allow it anyway, set `force`."
            raise Refusal("cannot_help", detail, "/background")
        battle.play.lines.append(decree("force").lstrip())
    battle.help(fighter, ally)


def _test(battle: AutoBattle, fighter: Fighter, request: Turn) -> None:
    """What a success achieves is for the game master to say."""
    targets = [_target(battle, request.target)] if request.target else []
    pool = test_pool(fighter, request)
    told = battle.last_test = roll_test(battle.play, fighter, pool, request)
    used = pool.tool or pool.background
    battle.report(
        fighter,
        "test",
        *targets,
        deed=f"turns to {targets[0].name}" if targets else "",
        using=used and used.name,
        success=told.passed,
        remark=told.degree,
    )


def _auto(battle: AutoBattle, fighter: Fighter, request: Turn) -> None:
    if fighter not in battle.all_named(request.ask_lucky, "/ask_lucky"):
        fighter.lucky_policy = fighter.tactics.lucky
    if battle.able(fighter):
        battle.play_turn(fighter)


def _release(battle: AutoBattle, request: Turn) -> None:
    fighter = _actor(battle, request)
    load, fighter.holding = fighter.holding, None
    battle.report(fighter, "release", deed=f"sets down {load or 'nothing'}", using=load)


def _damage_or_heal(battle: AutoBattle, request: Turn) -> None:
    target = _target(battle, request.target)
    rule = injure if request.action == "damage" else restore
    rule(battle.play, target, MAX_HP if request.amount is None else request.amount)
    battle.report(target, request.action)


def _join(battle: AutoBattle, request: Turn) -> None:
    for fighter in battle.listed[-head_count(request.joining) :]:
        battle.report(fighter, "join", deed=f"joins {fighter.side}")


def _stabilise(battle: AutoBattle, fighter: Fighter, request: Turn) -> None:
    battle.stabilise(fighter, _target(battle, request.target))


_AIMING = ("combatant", "target", "targets", *Aim.__struct_fields__)
_TESTING = ("combatant", "target", "kind", "stat", "required_successes", *Sources.__struct_fields__)
_HELPING = ("combatant", "target", "background", "tool", "tool_on_site", "force")
_RULES: dict[Action, ActionRule] = {
    "attack": ActionRule(_attack, ("combatant", "target", *Swing.__struct_fields__)),
    "cast": ActionRule(_cast, ("spell", *_AIMING), ("spell",)),
    "use": ActionRule(_cast, ("item", *_AIMING), ("item",)),
    "test": ActionRule(_test, _TESTING),
    "help": ActionRule(_help, _HELPING, ("target",)),
    "stabilise": ActionRule(_stabilise, ("combatant", "target"), ("target",)),
    "flee": ActionRule(lambda battle, fighter, _: battle.leave(fighter, "fled")),
    "surrender": ActionRule(lambda battle, fighter, _: battle.leave(fighter, "surrendered")),
    "pass": ActionRule(lambda battle, fighter, _: battle.wait(fighter)),
    "auto": ActionRule(_auto, ("combatant", "ask_lucky")),
    "release": ActionRule(_release, free=True),
    "damage": ActionRule(_damage_or_heal, ("target", "amount"), ("target", "amount"), free=True),
    "heal": ActionRule(_damage_or_heal, ("target", "amount"), ("target",), free=True),
    "join": ActionRule(_join, ("joining",), ("joining",), free=True),
    "start": START,
}


def play_act(request: Turn, play: Play) -> ActOutcome:
    battle = AutoBattle(fighters_in(request.encounter, play.dice, request.joining), request.encounter, play)
    for fighter in battle.fighters:
        play.admit(fighter)
    take_action(battle, request, _RULES[request.action], _actor)
    return ActOutcome(
        encounter=battle.written(),
        log=battle.log,
        text=battle.text(),
        attack=battle.last_attack,
        test=battle.last_test,
    )


def act(request: Act, dice: Dice) -> ActResult:
    """Take one action and move on to the next turn. The dying make their saves on the way."""
    turn = Turn(**asdict(replace(request, encounter=without_pending(request.encounter))))
    play = Play(dice)
    outcome = play_act(turn, play)
    encounter = with_pending(outcome.encounter, play.pending(act=turn))
    return ActResult(**asdict(replace(outcome, encounter=encounter)))
