"""Stragimen, by Arnold K. (2014)."""

from dicetrail.core.operation import Operation, Query, System
from dicetrail.systems.stragimen.campaign import CAMPAIGN
from dicetrail.systems.stragimen.character.advancement import advance, award, grant, picks, revoke
from dicetrail.systems.stragimen.character.backgrounds import pick_backgrounds
from dicetrail.systems.stragimen.character.editing import edit
from dicetrail.systems.stragimen.character.inventory import inventory, trade
from dicetrail.systems.stragimen.character.rest import lunch, new_day, sleep
from dicetrail.systems.stragimen.checks.lucky import amendments, lucky
from dicetrail.systems.stragimen.checks.odds import test_odds
from dicetrail.systems.stragimen.checks.tests import test
from dicetrail.systems.stragimen.combat.attacks import attack
from dicetrail.systems.stragimen.combat.health import damage, death_save, heal, stabilise
from dicetrail.systems.stragimen.combat.magic import cast, use
from dicetrail.systems.stragimen.combat.odds import attack_odds, death_odds
from dicetrail.systems.stragimen.data.catalogue import catalogue
from dicetrail.systems.stragimen.encounter.actions import act
from dicetrail.systems.stragimen.encounter.arranging import arrange
from dicetrail.systems.stragimen.encounter.fights import end, fight, simulate, start
from dicetrail.systems.stragimen.generation.making import crowd, generate
from dicetrail.systems.stragimen.npcs.balance import balance
from dicetrail.systems.stragimen.npcs.bestiary import foes
from dicetrail.systems.stragimen.npcs.townsfolk import each_of_the_townsfolk, townsfolk

_ADA = {
    "name": "Ada",
    "strength": 3,
    "agility": 5,
    "mental_acuity": 3,
    "backgrounds": ["Knowledge of Poison", "Assassin"],
    "items": ["shiv", "healing potion"],
}
_GOBLIN = {"name": "Goblin", "strength": 3, "agility": 4, "mental_acuity": 2, "npc": True}
_WOUNDED = {"character": _ADA | {"hp": 1}}
_DYING = {"character": _ADA | {"hp": 0}}
_TEST = {"character": _ADA, "stat": "agility", "background": "Assassin", "magic_point": True}
_ATTACK = {"attacker": _ADA, "defender": _GOBLIN, "circumstance": True}
_IMPLANT = {"advancement": "combat_reflexes", "source": "second heart"}
_IMPLANTED = _ADA | {"advancements": [{"name": "combat_reflexes", "granted": True, "source": "second heart"}]}
_SIDES = {"combatants": [{"character": _ADA, "side": "party"}, {"character": _GOBLIN, "side": "goblins"}]}
_PENDING = {
    "dice": [{"number": 1, "roller": "Ada", "seat": 0, "purpose": "test", "sides": 10, "face": 9}],
    "test": {"character": _ADA | {"advancements": ["lucky"]}, "kind": "save", "stat": "agility"},
}

SYSTEM = System(
    name="stragimen",
    title="Stragimen",
    description="Arnold K.'s short game of d10 pools rolled under a stat, for fantasy or science fiction.",
    revision=3,
    campaign=CAMPAIGN,
    crowd=crowd,
    townsfolk=each_of_the_townsfolk,
    operations=(
        Operation(generate, {"count": 3}),
        Operation(pick_backgrounds, {"character": _ADA | {"backgrounds": []}, "backgrounds": ["Assassin"]}),
        Operation(townsfolk, {"count": 12, "trades": ["innkeeper"]}),
        Operation(foes, {"foes": [{"foe": "Goblin", "count": 3}]}),
        Operation(test, _TEST),
        Operation(attack, _ATTACK),
        Operation(
            cast, {"character": _ADA | {"spells": ["Force 2"]}, "spell": "Force 2", "targets": [_GOBLIN]}
        ),
        Operation(use, _WOUNDED | {"item": "healing potion"}),
        Operation(damage, {"character": _ADA, "amount": 3}),
        Operation(heal, _WOUNDED | {"amount": 3}),
        Operation(death_save, _DYING),
        Operation(stabilise, _DYING),
        Operation(lunch, _WOUNDED),
        Operation(sleep, _WOUNDED),
        Operation(new_day, {"character": _ADA | {"mp": 0}}),
        Operation(inventory, {"character": _ADA, "take": ["leather armour"], "gold": 5}),
        Operation(trade, {"character": _ADA | {"gold": 9}, "buy": ["rope"], "price": 2}),
        Operation(award, {"character": _ADA, "xp": 12}),
        Operation(advance, {"character": _ADA | {"xp": 12}, "advancement": "lucky"}),
        Operation(grant, {"character": _ADA | {"setting": "sci_fi"}} | _IMPLANT),
        Operation(revoke, {"character": _IMPLANTED, "source": "second heart"}),
        Operation(edit, _WOUNDED | {"changes": {"agility": 6}}),
        Operation(start, _SIDES),
        Operation(act, {"encounter": _SIDES, "action": "attack", "target": "Goblin"}),
        Operation(arrange, {"encounter": _SIDES, "turn_order": ["Goblin"]}),
        Operation(fight, {"encounter": _SIDES}),
        Operation(end, {"encounter": _SIDES}),
        Operation(lucky, {"pending": _PENDING, "choice": "reroll"}, amends=amendments),
        Query(picks, {"character": _ADA | {"xp": 12}}),
        Query(test_odds, _TEST),
        Query(attack_odds, _ATTACK),
        Query(death_odds, _DYING | {"saves": 5}),
        Query(simulate, {"encounter": _SIDES, "fights": 100}),
        Query(
            balance, {"party": [{"character": _ADA}], "foes": [{"foe": "Kobold"}], "win_rate": 0.9, "most": 3}
        ),
        Query(catalogue, {}),
    ),
)
