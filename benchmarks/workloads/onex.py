"""Requests for 1X's operations. Scale multiplies the crowd, the combatants or the length of a sheet."""

import random
from collections.abc import Callable

ARMS = [
    ("Swordsman", "sword"),
    ("Hack", "axe"),
    ("Archer", "bow"),
    ("Pick", "pick"),
    ("Dagger", "dagger"),
    ("Handguns", "pistol"),
    ("Firearms expert", "submachine gun"),
]
ARMOUR = [None, None, "leather", "leather", "chain", "kevlar vest"]
ARCHETYPES = [None, None, "any", "Rogue", "Warrior Adventurer", "Medium", "Vampire Lord", "Rookie Cop"]
FOES = ["Goblin", "Wolf", "Bandit", "Orc", "Skeleton"]
PASTIMES = ["Sneak", "Trader", "Mason", "Occult", "Law", "Delve", "Tech", "Slick", "Repair", "Preach"]


def extra(rng: random.Random, name: str) -> dict:
    return {"name": name, "level": rng.randint(3, 5)}


def sheet(rng: random.Random, scale: int, name: str = "Ada", *powers: str, **fields: object) -> dict:
    skill, weapon = rng.choice(ARMS)
    return {
        "name": name,
        "extras": [extra(rng, each) for each in (skill, *powers, *rng.sample(PASTIMES, scale - 1))],
        "weapon": weapon,
        "armour": rng.choice(ARMOUR),
        "damage": rng.randint(0, 6),
        **fields,
    }


def vampire(rng: random.Random, scale: int) -> dict:
    return sheet(rng, scale, "Orlov", "Tough", "Stare", "Sneer", flaws=["Vampire weaknesses"])


def attempt(rng: random.Random, scale: int) -> dict:
    character = sheet(rng, scale, flaws=["Noisy"])
    return {"character": character, "extra": character["extras"][0]["name"], "modifier": rng.randint(-2, 1)}


def attack(rng: random.Random, scale: int) -> dict:
    return {"attacker": sheet(rng, scale), "defender": sheet(rng, scale, "Zed"), "cover": rng.randint(0, 1)}


def encounter(rng: random.Random, scale: int) -> dict:
    """Four against four, or forty against forty."""
    return {
        "combatants": [
            {"character": sheet(rng, 1, f"{side} {number}", damage=0), "side": side}
            for number in range(4 * scale)
            for side in ("party", "bandits")
        ]
    }


WORKLOADS: dict[str, Callable[[random.Random, int], dict]] = {
    "1x.generate": lambda rng, scale: {"count": 100 * scale, "archetype": rng.choice(ARCHETYPES)},
    "1x.townsfolk": lambda rng, scale: {"count": 100 * scale, "genre": rng.choice(["fantasy", "vampire"])},
    "1x.foes": lambda rng, scale: {"foes": [{"foe": foe, "count": 4 * scale} for foe in rng.sample(FOES, 2)]},
    "1x.balance": lambda rng, scale: {
        "party": [{"character": sheet(rng, 1, f"hero {n}", damage=0)} for n in range(3 + scale // 2)],
        "foes": [{"foe": foe} for foe in rng.sample(FOES, 2)],
    },
    "1x.test": attempt,
    "1x.test_odds": attempt,
    "1x.contest": lambda rng, scale: {"attacker": attempt(rng, scale), "defender": attempt(rng, scale)},
    "1x.compulsion": lambda rng, scale: {"character": sheet(rng, scale, flaws=["Greed"]), "flaw": "Greed"},
    "1x.resist": lambda rng, scale: {
        "character": vampire(rng, scale),
        "threat": rng.choice(["holy_symbol", "fear", "poison"]),
    },
    "1x.attack": attack,
    "1x.attack_odds": attack,
    "1x.banish": lambda rng, scale: {
        "attacker": sheet(rng, scale, "Osric", "Banish undead"),
        "defender": vampire(rng, scale),
    },
    "1x.stare": lambda rng, scale: {"attacker": vampire(rng, scale), "defender": sheet(rng, scale)},
    "1x.damage": lambda rng, scale: {"character": sheet(rng, scale), "amount": rng.randint(1, 6)},
    "1x.heal": lambda rng, scale: {"character": sheet(rng, scale), "amount": rng.randint(1, 6)},
    "1x.pass_time": lambda rng, scale: {
        "character": vampire(rng, scale),
        "minutes": rng.randint(1, 3) * scale,
        "exposed_to": ["sunlight"],
    },
    "1x.develop": lambda rng, scale: {"character": sheet(rng, scale, "Ada", "Tough", "Shadow", "Threaten")},
    "1x.gain_extra": lambda rng, scale: {"character": sheet(rng, scale), "extra": "Riding"},
    "1x.extra_count": lambda rng, scale: {"name": "Zed"},
    "1x.trade": lambda rng, scale: {"character": sheet(rng, scale), "buy": ["rope"], "price": 0},
    "1x.edit": lambda rng, scale: {"character": sheet(rng, scale), "changes": {"weapon": "spear"}},
    "1x.start": encounter,
    "1x.act": lambda rng, scale: {
        "encounter": encounter(rng, scale),
        "action": "attack",
        "target": "bandits 1",
    },
    "1x.fight": lambda rng, scale: {"encounter": encounter(rng, scale)},
    "1x.arrange": lambda rng, scale: {
        "encounter": encounter(rng, scale),
        "turn_order": ["bandits 2"],
        "removing": ["party 1"],
    },
    "1x.end": lambda rng, scale: {"encounter": encounter(rng, scale)},
    "1x.simulate": lambda rng, scale: {"encounter": encounter(rng, 1), "fights": 100 * scale},
    "1x.blackwart": lambda rng, scale: {
        "guards": rng.randint(1, 3) * scale,
        "shamblers": rng.randint(2, 4) * scale,
        "zombies": rng.choice(["printed", "gentle"]),
    },
}
