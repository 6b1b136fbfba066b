"""1X, a generic roleplaying game played with one d6."""

from dicetrail.core.operation import Operation, Query, System
from dicetrail.systems.onex.campaign import CAMPAIGN
from dicetrail.systems.onex.character.advancement import develop, extra_count, gain_extra
from dicetrail.systems.onex.character.editing import edit
from dicetrail.systems.onex.character.rest import pass_time
from dicetrail.systems.onex.character.trade import trade
from dicetrail.systems.onex.checks.odds import test_odds
from dicetrail.systems.onex.checks.tests import compulsion, contest, resist, test
from dicetrail.systems.onex.combat.attacks import attack
from dicetrail.systems.onex.combat.health import damage, heal
from dicetrail.systems.onex.combat.magic import banish, stare
from dicetrail.systems.onex.combat.odds import attack_odds
from dicetrail.systems.onex.data.catalogue import catalogue
from dicetrail.systems.onex.encounter.actions import act
from dicetrail.systems.onex.encounter.arranging import arrange
from dicetrail.systems.onex.encounter.blackwart import blackwart
from dicetrail.systems.onex.encounter.fights import end, fight, simulate, start
from dicetrail.systems.onex.generation.making import crowd, generate
from dicetrail.systems.onex.npcs.balance import balance
from dicetrail.systems.onex.npcs.bestiary import foes
from dicetrail.systems.onex.npcs.townsfolk import each_of_the_townsfolk, townsfolk

_ADA = {"name": "Ada", "extras": [{"name": "Swordsman", "level": 4}], "weapon": {"name": "sword"}}
_ZED = {"name": "Zed", "damage": 5, "armour": {"name": "coat", "bonus": 1}}
_VAMPIRE = {
    "name": "Orlov",
    "extras": [{"name": "Stare", "level": 4}, {"name": "Sneer", "level": 5}],
    "flaws": ["Vampire weaknesses"],
}
_ATTACK = {"attacker": _ADA, "defender": _ZED, "cover": 1}
_PRIEST = {"name": "Osric", "extras": [{"name": "Banish undead", "level": 5}]}
_ENCOUNTER = {"combatants": [{"character": _ADA}, {"character": _ZED, "side": "thugs"}]}

SYSTEM = System(
    name="1x",
    prefix="onex",
    title="1X",
    description="A generic roleplaying game of free-form extras and flaws, played with one d6.",
    revision=3,
    operations=(
        Operation(generate, {"count": 3, "archetype": "rogue"}),
        Operation(extra_count, {"name": "Zed"}),
        Operation(townsfolk, {"count": 12, "trades": ["innkeeper"]}),
        Operation(foes, {"foes": [{"foe": "Goblin", "count": 3}]}),
        Operation(test, {"chance": 3}),
        Operation(
            contest, {"attacker": {"character": _ADA, "extra": "Swordsman"}, "defender": {"chance": 3}}
        ),
        Operation(compulsion, {"flaw": "Hates goblins"}),
        Operation(resist, {"character": _VAMPIRE, "threat": "holy_symbol"}),
        Operation(attack, _ATTACK),
        Operation(banish, {"attacker": _PRIEST, "defender": _VAMPIRE}),
        Operation(stare, {"attacker": _VAMPIRE, "defender": _ADA}),
        Operation(damage, {"character": _ZED, "amount": 3}),
        Operation(heal, {"character": _ZED, "amount": 2}),
        Operation(pass_time, {"character": _VAMPIRE, "minutes": 3, "exposed_to": ["sunlight"]}),
        Operation(develop, {"character": _ADA}),
        Operation(gain_extra, {"character": _ADA, "extra": {"name": "Riding"}}),
        Operation(trade, {"character": _ADA | {"money": 9}, "buy": [{"name": "rope"}], "price": 2}),
        Operation(edit, {"character": _ADA, "changes": {"weapon": {"name": "spear"}, "damage": 2}}),
        Operation(start, _ENCOUNTER),
        Operation(act, {"encounter": _ENCOUNTER, "action": "attack", "target": "Zed"}),
        Operation(arrange, {"encounter": _ENCOUNTER, "turn_order": ["Zed"]}),
        Operation(fight, {"encounter": _ENCOUNTER}),
        Operation(end, {"encounter": _ENCOUNTER}),
        Operation(blackwart, {"guards": 2, "shamblers": 4, "zombies": "gentle"}),
        Query(test_odds, {"chance": 3}),
        Query(attack_odds, _ATTACK),
        Query(simulate, {"encounter": _ENCOUNTER, "fights": 200}),
        Query(
            balance, {"party": [{"character": _ADA}], "foes": [{"foe": "Kobold"}], "win_rate": 0.9, "most": 3}
        ),
        Query(catalogue, {}),
    ),
    campaign=CAMPAIGN,
    crowd=crowd,
    townsfolk=each_of_the_townsfolk,
)
