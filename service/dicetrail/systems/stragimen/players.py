"""The values that a campaign's players may not choose, in fields that they may send."""

from collections.abc import Sequence

from dicetrail.core.campaign import Screen
from dicetrail.core.catalogue import name_key, named
from dicetrail.core.combat.players import check_turn, combatant_named, for_the_game_master
from dicetrail.core.own_words import check_own_entry, check_own_name, check_own_words
from dicetrail.systems.stragimen.character.advancement import Advance
from dicetrail.systems.stragimen.character.backgrounds import PickBackgrounds
from dicetrail.systems.stragimen.character.inventory import Inventory
from dicetrail.systems.stragimen.character.sheet import Character, Spell
from dicetrail.systems.stragimen.checks.requests import Cast, Use
from dicetrail.systems.stragimen.data.tables import spell_book, spell_name
from dicetrail.systems.stragimen.encounter.actions import Act
from dicetrail.systems.stragimen.generation.orders import Generate

_ACTIONS = "attack cast use test help stabilise flee surrender pass release"
ATTACKING_STATS = ("strength", "agility")


def _spell_used(request: Act | Cast | Use, caster: Character) -> Spell | None:
    if spell := getattr(request, "spell", None):
        return named(caster.spells, spell_name(spell))
    item = named(caster.items, getattr(request, "item", None) or "")
    return item.effect if item else None


def _check_aim(request: Act | Cast | Use, caster: Character, targets: Sequence[str], screen: Screen) -> None:
    """A player speaks for no foe, and cannot give up another player's save against damage."""
    check_own_words(request.object, "/object")
    if not request.willing:
        return
    players = {name_key(name): player for name, player in screen.players.items()}
    whose = {players.get(name_key(name)) for name in targets}
    if None in whose or (not whose and isinstance(request, Act)):
        raise for_the_game_master("call a target willing who has no player, or is not named", "/willing")
    spell = _spell_used(request, caster)
    if spell and spell.save and spell.damage and whose - {screen.caller}:
        raise for_the_game_master("waive another player's save against damage", "/willing")


def _check_swing(request: Act, attacker: Character) -> None:
    if request.stat and request.stat not in ATTACKING_STATS:
        raise for_the_game_master("let a stat other than Strength or Agility attack", "/stat")
    if (background := named(attacker.backgrounds, request.background or "")) and not background.combat:
        raise for_the_game_master(f"let {background.name} add a die to an attack", "/background")
    if (tool := named(attacker.items, request.tool or "")) and tool.kind != "weapon":
        raise for_the_game_master(f"let {tool.name} serve as a weapon", "/tool")


def check_act(request: Act, screen: Screen) -> None:
    check_turn(request, screen, _ACTIONS.split())
    combatant = combatant_named(request, request.encounter.turn)
    actor, targets = combatant.character, [*filter(None, [request.target]), *request.targets]
    if request.action == "attack":
        _check_swing(request, actor)
    _check_aim(request, actor, targets, screen)
    # Nobody has a position, so how many an area catches is a ruling, which the tactics hold.
    spell, most = _spell_used(request, actor), combatant.tactics.area_foes
    if spell and spell.area and spell.damage:
        sides = [
            each.side for name in set(map(name_key, targets)) if (each := combatant_named(request, name))
        ]
        if len(sides) - sides.count(combatant.side) > most:
            raise for_the_game_master(f"let an area catch more than {most} foes", "/targets")


def check_casting(request: Cast | Use, screen: Screen) -> None:
    if any(target.name not in screen.players for target in request.targets):
        raise for_the_game_master("aim at one who has no player, outside an encounter", "/targets")
    _check_aim(request, request.character, [target.name for target in request.targets], screen)


def check_advance(request: Advance, screen: Screen) -> None:
    if request.spell and not spell_book().get(spell_name(request.spell.name)):
        raise for_the_game_master("teach a spell that is not in the catalogue", "/spell")
    if request.background and request.advancement == "skilled":
        check_own_entry(request.background.name, "/background")


def check_backgrounds(request: PickBackgrounds, screen: Screen) -> None:
    for place, background in enumerate(request.backgrounds):
        check_own_entry(background.name, f"/backgrounds/{place}")


def check_inventory(request: Inventory, screen: Screen) -> None:
    if request.gold > 0:
        raise for_the_game_master("hand out gold", "/gold")


def check_generate(request: Generate, screen: Screen) -> None:
    check_own_name(request.name, "/name")
    for field in ("occupation", "looks"):
        check_own_words(getattr(request, field), f"/{field}")
    if request.setting not in (None, request.house_rules.setting):
        raise for_the_game_master("allow a character of another setting", "/setting")
