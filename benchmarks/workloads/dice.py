"""Expressions as tables use them. Scale 10 has ten times the dice, or for a repeat ten times the rolls."""

from collections.abc import Callable
from random import Random

# Each is a dialect and a pattern, in which `few` is 1 to 3 dice and `many` is 4 to 8, before scaling.
PATTERNS = [
    ("standard", "{one}d20+{bonus}"),
    ("standard", "{two}d20kh{one}+@dex stealth"),
    ("standard", "{few}d{sides}+{bonus}[slashing]+{few}d6[fire]"),
    ("standard", "{many}d6/2"),
    ("standard", "{many}d6kh{few}"),
    ("standard", "{few}d{sides}!+{bonus}"),
    ("standard", "{many}d10cs>=8df=1"),
    ("standard", "{many}dF+{bonus}"),
    ("roll20", "{few}d{sides}ro<2+{bonus}"),
    ("roll20", "{{{one}d{sides}!!,{one}d6!!}}kh1"),
    ("foundry", "{many}d{sides}min2"),
    ("avrae", "{many}d6rr1kh{few}"),
]


def expression(random: Random, scale: int) -> dict:
    dialect, pattern = random.choice(PATTERNS)
    typed = pattern.format(
        one=scale,
        two=2 * scale,
        few=random.randint(1, 3) * scale,
        many=random.randint(4, 8) * scale,
        sides=random.choice([4, 6, 8, 10, 12]),
        bonus=random.randint(1, 12),
    )
    variables = {"variables": {"dex": random.randint(-1, 5)}} if "@" in typed else {}
    return {"expression": typed, "dialect": dialect, **variables}


def repeat(random: Random, scale: int) -> dict:
    return expression(random, 1) | {"count": random.randint(6, 14) * scale}


def inline(random: Random, scale: int) -> dict:
    attacks = [
        f"{{{{Attack {n}=[[1d20+@attack.bonus]] for [[{random.randint(1, 3)}@die+{random.randint(1, 6)}]]}}}}"
        for n in range(scale)
    ]
    variables = {"attack": {"bonus": random.randint(1, 9)}, "die": random.choice(["d6", "d8"])}
    return {"text": " ".join(["&{template:default}", *attacks]), "dialect": "roll20", "variables": variables}


def draw(random: Random, scale: int) -> dict:
    rows = range(1, 10 * scale + 1)
    finds = [
        {"range": f"{2 * n - 1}-{2 * n}", "text": f"[[{random.randint(1, 4)}d6]] {{Goods}}"} for n in rows
    ]
    goods = [{"weight": random.randint(1, 5), "text": f"crates of kind {n}"} for n in rows]
    tables = [{"name": "Finds", "entries": finds}, {"name": "Goods", "entries": goods, "deck": True}]
    return {"tables": tables, "count": random.randint(1, 5) * scale}


def sheet(random: Random, scale: int) -> dict:
    scores = {f"stat{n}": random.randint(-1, 5) for n in range(6 * scale)}
    attacks = {f"attack{n}": f"1d{random.choice([6, 8, 10])}+@stat{n}" for n in range(2 * scale)}
    return {"name": "Mira", "variables": scores | attacks}


def edit(random: Random, scale: int) -> dict:
    return {"character": sheet(random, scale), "set": {f"stat{n}": 6 for n in range(scale)}}


WORKLOADS: dict[str, Callable[[Random, int], dict]] = {
    "dice.roll": expression,
    "dice.repeat": repeat,
    "dice.inline": inline,
    "dice.draw": draw,
    "dice.sheet": sheet,
    "dice.edit": edit,
    "dice.odds": expression,
}
