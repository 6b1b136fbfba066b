"""Requests for each Stragimen operation. Scale 10 has ten times the characters, entries or targets."""

import random
from collections.abc import Callable

import msgspec

from dicetrail.core.dice import Dice
from dicetrail.systems.stragimen.checks.requests import Attack
from dicetrail.systems.stragimen.combat.attacks import attack
from dicetrail.systems.stragimen.generation.making import generate
from dicetrail.systems.stragimen.generation.orders import Generate

FOES = ["Goblin", "Wolf", "Bandit", "Orc", "Skeleton"]
STATS = ["strength", "agility", "mental_acuity"]


def plain(struct):
    return msgspec.json.decode(msgspec.json.encode(struct))


def characters(rng, count, **choices):
    request = Generate(count=count, **{"level": rng.randrange(4)} | choices)
    return plain(generate(request, Dice(str(rng.random()))).characters)


def sheet(rng, scale, **changes):
    """A generated character, who at scale 10 carries ten times as many things."""
    character = characters(rng, 1, level=0)[0]
    trinkets = [{"name": f"trinket {number}", "kind": "trivial"} for number in range(3 * (scale - 1))]
    return character | {"items": character["items"] + trinkets} | changes


def one(**changes):
    return lambda rng, scale: {"character": sheet(rng, scale, **changes)}


def skill(rng, scale):
    character = sheet(rng, scale)
    background = rng.choice(character["backgrounds"])["name"]
    return {"character": character, "stat": rng.choice(STATS), "background": background, "ally": True}


def duel(rng, scale):
    return {"attacker": sheet(rng, scale), "defender": sheet(rng, scale), "circumstance": rng.random() < 0.5}


def sides(rng, scale):
    everyone = characters(rng, 8 * scale)
    return {
        "combatants": [{"character": c, "side": ("party", "rivals")[n % 2]} for n, c in enumerate(everyone)]
    }


def fireball(rng, scale):
    caster = sheet(rng, 1, name="Caster", magic=2, mp=2, spells=["Fire 1", "Fire 2", "Fire 3"])
    return {"character": caster, "spell": "Fire 3", "targets": characters(rng, 3 * scale, npc=True)}


def reroll(rng, scale):
    request = duel(rng, scale)
    request["attacker"]["advancements"] = [{"name": "lucky"}]
    result = attack(msgspec.convert(request, Attack), Dice(str(rng.random())))
    return {"pending": plain(result.pending), "choice": "reroll", "die": 1}


def rearrangement(rng, scale):
    encounter = sides(rng, scale)
    first, second = (each["character"]["name"] for each in rng.sample(encounter["combatants"], 2))
    return {"encounter": encounter, "turn_order": [first], "removing": [second]}


def plus(workload, **fields):
    return lambda rng, scale: workload(rng, scale) | fields


def in_encounter(**fields):
    return lambda rng, scale: {"encounter": sides(rng, scale)} | fields


WORKLOADS: dict[str, Callable[[random.Random, int], dict]] = {
    "stragimen.generate": lambda rng, scale: {"count": 4 * scale, "level": rng.choice([0, 0, 0, 2, 5])},
    "stragimen.townsfolk": lambda rng, scale: {
        "count": 100 * scale,
        "setting": rng.choice(["fantasy", "sci_fi"]),
    },
    "stragimen.foes": lambda rng, scale: {
        "foes": [{"foe": foe, "count": 4 * scale} for foe in rng.sample(FOES, 2)]
    },
    "stragimen.balance": lambda rng, scale: {
        "party": [{"character": each} for each in characters(rng, 3 + scale // 2)],
        "foes": [{"foe": foe} for foe in rng.sample(FOES, 2)],
    },
    "stragimen.test": skill,
    "stragimen.test_odds": skill,
    "stragimen.attack": duel,
    "stragimen.attack_odds": duel,
    "stragimen.cast": fireball,
    "stragimen.use": lambda rng, scale: {
        "character": sheet(rng, 1, name="Thrower", items=["fire flask"]),
        "item": "fire flask",
        "targets": characters(rng, 3 * scale, npc=True),
    },
    "stragimen.lucky": reroll,
    "stragimen.damage": plus(one(), amount=3),
    "stragimen.heal": plus(one(hp=1), amount=3),
    "stragimen.death_save": one(hp=0),
    "stragimen.death_odds": lambda rng, scale: one(hp=0)(rng, 1) | {"saves": 5 * scale},
    "stragimen.stabilise": one(hp=0),
    "stragimen.lunch": one(hp=1),
    "stragimen.sleep": one(hp=1),
    "stragimen.new_day": one(mp=0, lunched=True),
    "stragimen.inventory": plus(one(), take=["jewelled cup"], gold=5),
    "stragimen.trade": plus(one(gold=9), buy=["rope"], price=2),
    "stragimen.edit": plus(one(hp=1), changes={"agility": 8}),
    "stragimen.pick_backgrounds": plus(one(backgrounds=[]), backgrounds=["Assassin"]),
    "stragimen.award": plus(one(), xp=12),
    "stragimen.picks": one(xp=10, level=1),
    "stragimen.advance": plus(one(xp=10, level=1), advancement="combat_reflexes"),
    "stragimen.grant": plus(one(setting="sci_fi"), advancement="spell", spell="Force 1"),
    "stragimen.revoke": plus(one(advancements=[{"name": "lucky", "granted": True}]), advancement="lucky"),
    "stragimen.start": sides,
    "stragimen.act": in_encounter(action="attack"),
    "stragimen.fight": in_encounter(),
    "stragimen.arrange": rearrangement,
    "stragimen.end": in_encounter(),
    "stragimen.simulate": in_encounter(fights=100),
}
