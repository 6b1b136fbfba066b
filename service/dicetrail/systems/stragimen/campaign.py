"""Stragimen as a campaign: what a player may do, and what players are told through the screen."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from itertools import product
from typing import Any

from msgspec.structs import replace

from dicetrail.core.campaign import CampaignRules, Glance, Health, PlainPlay, Reroll, Right, Screen
from dicetrail.core.combat import players
from dicetrail.core.combat.log import EventEffect
from dicetrail.core.combat.players import check_modifier, who_acts
from dicetrail.core.combat.telling import Told, tell_deed, tell_encounter
from dicetrail.core.dice import Dice
from dicetrail.core.editing import check_name_kept
from dicetrail.core.errors import Refusal
from dicetrail.core.work import Budget
from dicetrail.systems.stragimen.character.completion import completed
from dicetrail.systems.stragimen.character.editing import Edit
from dicetrail.systems.stragimen.character.layout import layout
from dicetrail.systems.stragimen.character.sheet import Character, HouseRules
from dicetrail.systems.stragimen.character.stat_block import with_stat_block
from dicetrail.systems.stragimen.checks.lucky import Lucky, LuckyResult, chosen_die, operation_of
from dicetrail.systems.stragimen.checks.pending import Pending
from dicetrail.systems.stragimen.checks.play import Play
from dicetrail.systems.stragimen.checks.requests import Attack, Cast, Casting, Damage, DeathSave, Test
from dicetrail.systems.stragimen.combat.health import Heal
from dicetrail.systems.stragimen.encounter.actions import Act
from dicetrail.systems.stragimen.encounter.arranging import Arrange
from dicetrail.systems.stragimen.encounter.fighters import Fighter, can_help, fighters_in
from dicetrail.systems.stragimen.encounter.fights import Encounter, End, Fight, Start
from dicetrail.systems.stragimen.encounter.model import ActionFields, AutoPlay, Combatant
from dicetrail.systems.stragimen.encounter.tactics import AutoBattle
from dicetrail.systems.stragimen.moves import MOVES, SHEET_FORM
from dicetrail.systems.stragimen.players import (
    check_act,
    check_advance,
    check_backgrounds,
    check_casting,
    check_generate,
    check_inventory,
)

_POOL = ("stat", "background", "tool", "magic_point", "ally", "circumstance", "modifier")
_SWING = (*_POOL, "unarmed", "untrained")
_AIM = ("targets", "willing", "object")


def _health(sheet: Character, damage: int, status: str) -> Health:
    if status != "active":
        return "dead" if status == "dead" else "down"
    return "badly hurt" if 2 * damage >= (sheet.max_hp or 0) else "hurt" if damage else "unhurt"


def _damage(sheet: Character) -> int:
    return (sheet.max_hp or 0) - (sheet.hp or 0)


def _stand_in(sheet: Character) -> Character:
    return Character(sheet.name, 0, 0, 0, undead=True, npc=sheet.status == "out", status=sheet.status)


def _without_lost(entry: Combatant) -> Combatant:
    tactics, attack = entry.tactics, entry.tactics.attack
    if attack.tool or attack.background or tactics.help:
        for tool, background in product((attack.tool, None), (attack.background, None)):
            kept = replace(tactics, attack=replace(attack, tool=tool, background=background))
            with suppress(Refusal):
                pool = Fighter(replace(entry, tactics=kept), 0, Budget(), "").pool
                return replace(entry, tactics=kept if can_help(pool) else replace(kept, help=None))
    return entry


def _battle(encounter: Encounter) -> AutoBattle:
    dice = Dice("")
    return AutoBattle(fighters_in(encounter, dice), encounter, Play(dice))


def _prepare(request: Any, screen: Screen) -> Any:
    if isinstance(request, Edit):
        check_name_kept(request)
    if isinstance(request, Lucky):
        own = [
            die
            for die in request.pending.dice
            if screen.caller is None or screen.players.get(die.roller) == screen.caller
        ]
        return replace(request, die=chosen_die(own, request.die).number)
    if isinstance(request, Act) and request.encounter.turn is None:
        request = players.pinned_to_the_next_turn(request, screen, partial(_battle, request.encounter))
    if isinstance(request, Fight) or (isinstance(request, Act) and request.action == "auto"):
        return replace(request, ask_lucky=tuple(sorted({*request.ask_lucky, *screen.players})))
    return players.pinned_to_the_turn(request, screen) if isinstance(request, Act) else request


def _effect(before: Character, after: Character, damage: int = 0, flees: int = 0) -> EventEffect:
    healed, gained = max(0, (after.hp or 0) - (before.hp or 0)), ["fleeing"] if flees else []
    return EventEffect(after.name, damage, healed, _damage(after), before.status, after.status, gained, [])


def _tell_reroll(request: Lucky, result: LuckyResult, screen: Screen) -> Told | None:
    name, die = operation_of(request.pending), result.rerolled
    told = _tell(getattr(request.pending, name), getattr(result, name), screen)
    if told is None or die is None:
        return None
    if die.roller in screen.screened:
        return {name: told, "rerolled": None, "text": f"A die is rerolled as {die.face}.\n{told['text']}"}
    text = f"{die.roller} spends Lucky to reroll {die.replaced[-1]} as {die.face}.\n{told['text']}"
    return {name: told, "rerolled": die, "text": text}


def _tell(request: Any, result: Any, screen: Screen) -> Told | None:
    deed = partial(tell_deed, screen, _health)
    match request:
        case Start() | ActionFields() | Arrange() | Fight() | AutoPlay():
            return tell_encounter(request, result, screen, _health, _POOL)
        case End():
            return {"text": "The encounter ends."}
        case Lucky():
            return _tell_reroll(request, result, screen)
        case Test():
            return deed([result.character], "test", (), result.passed, success=result.success)
        case DeathSave():
            effects = [_effect(request.character, result.character)]
            return deed([result.character], "death_save", effects, result.success, success=result.success)
        case Attack():
            sheets = [result.attacker, result.defender]
            effects = [_effect(request.defender, result.defender, result.damage)]
            return deed(sheets, "attack", effects, result.hit, hit=result.hit, damage=result.damage)
        case Casting():
            before, after = [*request.targets, request.character], [*result.targets, result.character]
            effects = [
                _effect(old, new, each.damage, each.flees)
                for old, new, each in zip(before, after, result.effects, strict=False)
            ]
            action, using = ("cast", request.spell) if isinstance(request, Cast) else ("use", None)
            return deed(after[::-1], action, effects, None, using)
        case Damage():
            effects = [_effect(request.character, result.character, result.damage)]
            return deed([result.character], "damage", effects, damage=result.damage)
        case Heal():
            return deed([result.character], "heal", [_effect(request.character, result.character)])
    return None


def _offer(result: Any, screen: Screen) -> Told:
    """The dice that players can still reroll."""
    pending = getattr(getattr(result, "encounter", result), "pending", None)
    dice = [die for die in pending.dice if die.can_reroll and die.roller in screen.players] if pending else []
    return {"pending": {"dice": dice}} if dice else {}


def _rollers(pending: Pending) -> Iterable[str]:
    return (die.roller for die in pending.dice if die.can_reroll)


_TEST = Right(("character", "kind", *_POOL), check=check_modifier, batched_or_hidden=True)
_REST = Right(("character",), outside_encounter=True)

CAMPAIGN = CampaignRules(
    sheet=Character,
    house_rules=HouseRules,
    encounter=Encounter,
    complete=lambda sheet: with_stat_block(completed(sheet, Budget(), "")),
    glance=lambda sheet: Glance(_health(sheet, _damage(sheet), sheet.status), sheet.status, sheet.looks),
    rights={
        "generate": Right(
            ("name", "setting", "pick_later", "occupation", "looks"),
            actor=None,
            batched_or_hidden=True,
            check=check_generate,
        ),
        "pick_backgrounds": replace(_REST, fields=("character", "backgrounds"), check=check_backgrounds),
        "test": _TEST,
        "death_save": Right(("character",)),
        "act": Right(
            ("action", "combatant", "target", "spell", "item", "kind", *_AIM, *_SWING),
            actor=who_acts,
            check=check_act,
        ),
        "lucky": Right(
            ("amends", "die", "choice"), actor=lambda request: request.pending.dice[request.die - 1].roller
        ),
        "lunch": _REST,
        "sleep": _REST,
        "advance": replace(
            _REST, fields=("character", "advancement", "background", "spell", "stat"), check=check_advance
        ),
        "inventory": replace(_REST, fields=("character", "drop", "sell", "gold"), check=check_inventory),
        "cast": replace(_REST, fields=("character", "spell", "on_self", *_AIM), check=check_casting),
        "use": replace(_REST, fields=("character", "item", "on_self", *_AIM), check=check_casting),
        "picks": Right(("character",)),
        "test_odds": _TEST,
        "attack_odds": Right(("attacker", "defender", *_SWING), actor=lambda request: request.attacker.name),
        "death_odds": Right(("character", "saves")),
        "catalogue": Right((), actor=None),
    },
    plain=PlainPlay(
        owners={
            **players.PLAIN_CALLS,
            "generate": ("name", "setting", "role", "npc", "count", "avoid_names"),
            "foes": (*players.PLAIN_FOES, "setting"),
            "townsfolk": ("count", "trades", "setting", "avoid_names"),
        },
        difficulty=("required_successes", "modifier", "circumstance", "distance"),
        modifiers=("modifier", "circumstance"),
        routine=("award", "lunch", "sleep", "new_day"),
    ),
    moves=MOVES,
    layout=layout,
    sheet_form=SHEET_FORM,
    tell=_tell,
    combatant_shown=("side", "arrives", "left", "fleeing", "helped"),
    without_lost=_without_lost,
    stand_in=_stand_in,
    prepare=_prepare,
    by_tactics=players.fight_until_turn_of,
    played_by_tactics=players.played_by_tactics,
    deed_of=lambda request: request.attacker.name if isinstance(request, Attack) else None,
    reroll=Reroll(
        operation="lucky",
        field="pending",
        kind=Pending,
        find=lambda result: result.get("encounter", result).get("pending"),
        rollers=_rollers,
        fixed={"choice": "reroll"},
        offer=_offer,
    ),
)
