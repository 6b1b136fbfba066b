"""1X as a campaign: what a player may do, and what players are told through the screen."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from dicetrail.core.campaign import CampaignRules, Glance, Health, PlainPlay, Right, Screen
from dicetrail.core.combat import players
from dicetrail.core.combat.log import EventEffect
from dicetrail.core.combat.players import check_modifier, combatant_named, who_acts
from dicetrail.core.combat.telling import Told, tell_deed, tell_encounter
from dicetrail.core.dice import Dice
from dicetrail.core.editing import check_name_kept
from dicetrail.core.errors import Refusal
from dicetrail.systems.onex.character.editing import Edit
from dicetrail.systems.onex.character.layout import layout
from dicetrail.systems.onex.character.sheet import Character, Flaw, HouseRules
from dicetrail.systems.onex.character.state import CharacterState
from dicetrail.systems.onex.checks.tests import Compulsion, Contest, Resist, Test
from dicetrail.systems.onex.combat.attacks import Attack
from dicetrail.systems.onex.combat.health import Damage, Heal
from dicetrail.systems.onex.combat.magic import Banish, Stare
from dicetrail.systems.onex.combat.preparation import weapon_named
from dicetrail.systems.onex.encounter.actions import Act
from dicetrail.systems.onex.encounter.arranging import Arrange
from dicetrail.systems.onex.encounter.fighters import fighters_in
from dicetrail.systems.onex.encounter.fights import End, Fight, Start
from dicetrail.systems.onex.encounter.model import Combatant, Encounter
from dicetrail.systems.onex.encounter.tactics import AutoBattle
from dicetrail.systems.onex.generation.orders import Generate
from dicetrail.systems.onex.moves import MOVES, SHEET_FORM
from dicetrail.systems.onex.players import check_act, check_generate, check_name

# The damage at which one without Tough must test to survive. Tough is a secret, so it does not count.
_BADLY_HURT = 6
_EFFORT = ("extra", "modifier", "flaws")
_SWING = (*_EFFORT, "weapon", "thrown", "autofire")
_PARTICULARS = ("name", "archetype", "genre", "race", "sex", "age", "occupation", "background", "looks")
_STATED = ("extra", "modifier", "strength")


def _state(sheet: Character) -> CharacterState:
    return CharacterState(sheet, Dice(""), "")


def _health(sheet: Character, damage: int, status: str) -> Health:
    if status != "active":
        return "down" if status == "unconscious" else "dead"
    return "badly hurt" if damage >= _BADLY_HURT else "hurt" if damage else "unhurt"


def _glance(sheet: Character) -> Glance:
    status = sheet.conditions[0] if sheet.status == "active" and sheet.conditions else sheet.status
    return Glance(_health(sheet, sheet.damage, sheet.status), status, sheet.looks)


def _stand_in(sheet: Character) -> Character:
    """A vampire, since everything works on one."""
    return Character(
        name=sheet.name,
        status=sheet.status,
        conditions=sheet.conditions[:1] if sheet.status == "active" else (),
        flaws=(Flaw("Vampire weaknesses"),),
    )


def _without_lost(entry: Combatant) -> Combatant:
    if entry.tactics.weapon is not None:
        try:
            weapon_named(_state(entry.character), entry.tactics.weapon, "")
        except Refusal:
            return replace(entry, tactics=replace(entry.tactics, weapon=None))
    return entry


def _battle(encounter: Encounter) -> AutoBattle:
    dice = Dice("")
    return AutoBattle(fighters_in(encounter, dice), encounter, dice)


def _prepare(request: Any, screen: Screen) -> Any:
    if isinstance(request, Edit):
        check_name_kept(request)
    if isinstance(request, Generate) and screen.caller is not None and request.occupation_as_extra is None:
        # Or a player could have any extra, by naming it as their occupation.
        return replace(request, occupation_as_extra=False)
    if not isinstance(request, Act):
        return request
    current = combatant_named(request, request.encounter.turn)
    if current is None or current.character.status != "active" or current.character.conditions:
        request = players.pinned_to_the_next_turn(request, screen, partial(_battle, request.encounter))
    return players.pinned_to_the_turn(request, screen)


def _attacker(request: Any) -> str | None:
    if isinstance(request, Contest):
        return request.attacker.character.name if request.attacker.character else None
    return request.attacker.name if isinstance(request, Attack | Stare) else None


def _effect(before: Character, after: Character, damage: int = 0) -> EventEffect:
    healed = max(0, before.damage - after.damage)
    gained: list[str] = [each for each in after.conditions if each not in before.conditions]
    return EventEffect(after.name, damage, healed, after.damage, before.status, after.status, gained, [])


def _tell(request: Any, result: Any, screen: Screen) -> Told | None:
    deed = partial(tell_deed, screen, _health)
    match request:
        case Start() | Act() | Arrange() | Fight():
            return tell_encounter(request, result, screen, _health, _STATED)
        case End():
            return {"text": "The encounter ends."}
        case Test(character=Character() as sheet):
            return deed([sheet], "test", (), result.success, success=result.success)
        case Compulsion(character=Character() as sheet) | Resist(character=sheet):
            return deed([sheet], "test", (), result.resisted, resisted=result.resisted)
        case Contest(attacker=attacker, defender=defender) if attacker.character and defender.character:
            sheets, won = [attacker.character, defender.character], result.winner == "attacker"
            return deed(sheets, "contest", [_effect(sheets[1], sheets[1])], won, winner=result.winner)
        case Attack():
            sheets = [request.attacker, request.defender]
            effects = [_effect(request.defender, result.defender, result.damage)]
            return deed(
                sheets, "attack", effects, result.hit, result.weapon, hit=result.hit, damage=result.damage
            )
        case Stare():
            action = "banish" if isinstance(request, Banish) else "stare"
            effects = [_effect(request.defender, result.defender)]
            sheets = [request.attacker, request.defender]
            return deed(sheets, action, effects, result.test.success, effect=result.effect)
        case Damage():
            effects = [_effect(request.character, result.character, result.damage)]
            return deed([request.character], "damage", effects, damage=result.damage)
        case Heal():
            return deed([request.character], "heal", [_effect(request.character, result.character)])
    return None


_TEST = Right(
    ("character", *_EFFORT, "strength", "magic", "minutes"), check=check_modifier, batched_or_hidden=True
)

CAMPAIGN = CampaignRules(
    sheet=Character,
    house_rules=HouseRules,
    encounter=Encounter,
    complete=lambda sheet: _state(sheet).written(),
    glance=_glance,
    rights={
        "generate": Right(_PARTICULARS, actor=None, batched_or_hidden=True, check=check_generate),
        "extra_count": Right(("name",), actor=None, check=check_name),
        "test": _TEST,
        "resist": replace(_TEST, fields=("character", "threat", *_EFFORT)),
        "compulsion": Right(("character", "flaw"), batched_or_hidden=True),
        "act": Right(
            ("action", "combatant", "target", "position", "strength", "magic", *_SWING),
            actor=who_acts,
            check=check_act,
        ),
        "test_odds": _TEST,
        "attack_odds": Right(("attacker", "defender", *_SWING), actor=lambda request: request.attacker.name),
        "catalogue": Right((), actor=None),
    },
    plain=PlainPlay(
        owners={
            **players.PLAIN_CALLS,
            "generate": ("name", "archetype", "genre", "count", "avoid_names"),
            "foes": (*players.PLAIN_FOES, "genre"),
            "townsfolk": ("count", "trades", "genre", "avoid_names"),
            "blackwart": ("guards", "shamblers", "zombies"),
        },
        difficulty=("chance", "modifier", "required_margin", "impossible", "cover", "distance"),
        modifiers=("modifier",),
        routine=("develop", "pass_time"),
    ),
    moves=MOVES,
    layout=layout,
    sheet_form=SHEET_FORM,
    tell=_tell,
    combatant_shown=("side", "arrives", "position", "held_by", "cowering", "left"),
    without_lost=_without_lost,
    priority=lambda sheet: _state(sheet).traits.level_of("react"),
    stand_in=_stand_in,
    prepare=_prepare,
    by_tactics=players.fight_until_turn_of,
    played_by_tactics=players.played_by_tactics,
    deed_of=_attacker,
)
