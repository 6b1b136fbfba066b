"""The values that a campaign's players may not choose, in fields that they may send."""

from dicetrail.core.campaign import Screen
from dicetrail.core.combat.players import check_turn, combatant_named, for_the_game_master
from dicetrail.core.dice import Dice
from dicetrail.core.errors import Refusal
from dicetrail.core.own_words import check_own_name, check_own_words
from dicetrail.core.wording import spaced
from dicetrail.systems.onex.character.advancement import CountExtras
from dicetrail.systems.onex.character.completion import UNARMED
from dicetrail.systems.onex.character.sheet import Extra, Genre, HouseRules, Weapon
from dicetrail.systems.onex.character.state import CharacterState
from dicetrail.systems.onex.character.traits import covering
from dicetrail.systems.onex.combat.preparation import choose_weapon
from dicetrail.systems.onex.data import tables
from dicetrail.systems.onex.data.people import race_key
from dicetrail.systems.onex.encounter.actions import Act
from dicetrail.systems.onex.encounter.tactics import METRES_A_TURN
from dicetrail.systems.onex.generation.orders import Generate

_ACTIONS = "attack banish stare repel grab break_free stake test move flee surrender pass"
# A thrown weapon cannot be parried, so which melee weapons fly is not a player's to say.
_MADE_TO_THROW = {"knife", "dagger", "hatchet", "spear"}


def can_be_thrown(weapon: Weapon) -> bool:
    return weapon.kind == "thrown" or not _MADE_TO_THROW.isdisjoint((weapon.name, *(weapon.counts_as or ())))


def serves(extra: Extra, action: str) -> bool:
    """Whether a player may name this extra for an action other than an attack."""
    if action in ("grab", "break_free"):
        return "power" in (extra.effects or ()) or bool(covering((extra,), UNARMED))
    return action == "test" or (action == "flee" and "escape" in (extra.effects or ()))


def _check_weapon(attacker: CharacterState, swing: Act, extra: Extra | None) -> None:
    wielded = choose_weapon(attacker, swing, extra)
    weapon = wielded.weapon
    if wielded not in attacker.traits.attacks:
        raise for_the_game_master(f"arm {attacker.name} with a weapon that they do not carry", "/weapon")
    if extra and extra != wielded.skill:
        raise for_the_game_master(f"let {extra.name} attack with {weapon.name}", "/extra")
    if swing.autofire and weapon.fire != "automatic":
        raise for_the_game_master(f"let {weapon.name} fire a burst", "/autofire")
    if swing.thrown and not can_be_thrown(weapon):
        raise for_the_game_master(f"let {weapon.name} be thrown", "/thrown")


def check_act(request: Act, screen: Screen) -> None:
    check_turn(request, screen, _ACTIONS.split())
    action, combatant = request.action, combatant_named(request, request.encounter.turn)
    actor = CharacterState(combatant.character, Dice(""), "")
    if action == "attack":
        _check_weapon(actor, request, None if request.extra is None else actor.extra(request.extra, "/extra"))
    elif request.extra is not None and (
        action in ("banish", "stare") or not serves(actor.extra(request.extra, "/extra"), action)
    ):
        raise for_the_game_master(f"let that extra {spaced(action)}", "/extra")
    elif action == "flee" and request.target is not None:
        raise for_the_game_master("choose who gives chase", "/target")
    elif request.position is not None and abs(request.position - combatant.position) > METRES_A_TURN:
        raise for_the_game_master(f"move anyone more than {METRES_A_TURN} metres in a turn", "/position")
    elif action == "stake":
        # Staking takes no roll, so against one who can fight back it is a decree.
        target = combatant_named(request, request.target)
        if target is None or (target.character.status == "active" and not target.character.conditions):
            raise for_the_game_master("stake anyone but a helpless target, by name", "/target")


def check_name(request: Generate | CountExtras, screen: Screen) -> None:
    check_own_name(request.name, "/name")


def kind_refused(
    rules: HouseRules, archetype: str | None = None, genre: Genre | None = None
) -> Refusal | None:
    """A player's character is of the campaign's genre, or of an archetype that the house rules list."""
    entry = tables.archetypes().get(archetype or "")
    own_genre = entry.genre if entry else rules.genre
    if listed := [tables.archetypes().find(name).name for name in rules.player_archetypes]:
        if entry is None or entry.name not in listed:
            return for_the_game_master(f"allow a character that is none of {', '.join(listed)}", "/archetype")
    elif own_genre != rules.genre:
        return for_the_game_master(f"allow an archetype of the {spaced(own_genre)} genre", "/archetype")
    if genre not in (None, own_genre):
        return for_the_game_master("allow a character of another genre", "/genre")
    return None


def check_generate(request: Generate, screen: Screen) -> None:
    check_name(request, screen)
    for field in ("race", "sex", "occupation", "looks"):
        check_own_words(getattr(request, field), f"/{field}")
    if refusal := kind_refused(request.house_rules, request.archetype, request.genre):
        raise refusal
    race = race_key(request.race or "")
    if race == "zombie" or (race == "vampire" and request.house_rules.genre != "vampire"):
        raise for_the_game_master(f"choose the race {race}", "/race")
