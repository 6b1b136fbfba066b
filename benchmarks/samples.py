"""The requests that several parts send."""

from functools import cache
from importlib import import_module
from random import Random

from dicetrail.records.operations import operations
from dicetrail.systems import systems
from tests import graphql

ONE_LINE_SHEETS = {
    "1x": lambda random, name: {
        "name": name,
        "extras": [{"name": "Swordsman", "level": random.randint(3, 5)}],
        "weapon": {"name": random.choice(["sword", "axe", "dagger", "spear"])},
        "damage": random.randint(0, 6),
    },
    "stragimen": lambda random, name: {
        "name": name,
        **{stat: random.randint(2, 7) for stat in ("strength", "agility", "mental_acuity")},
    },
}
# Tough enough that four against four lasts about ten rounds.
STURDY = {"1x": {"damage": 0, "armour": "leather"}, "stragimen": {"max_hp": 5}}


def four_a_side(game, random):
    sheets = [ONE_LINE_SHEETS[game](random, f"F{n}") | STURDY[game] for n in range(8)]
    return {"combatants": [{"character": sheet, "side": "ab"[n % 2]} for n, sheet in enumerate(sheets)]}


def everyday_rolls(random, count=2000):
    """Some 300 different expressions."""
    patterns = ["4d6kh3", "1d20+{bonus}", "2d20kh1+{bonus}", "{few}d{sides}+{bonus}"]
    for _ in range(count):
        numbers = {
            "bonus": random.randint(1, 15),
            "few": random.randint(1, 4),
            "sides": random.choice([4, 6, 8, 10, 12]),
        }
        yield {"expression": random.choice(patterns).format(**numbers)}


def workloads():
    """By operation, a function from a `Random` and a scale to a request."""
    return {
        name: make
        for package in systems()
        for name, make in import_module(f"benchmarks.workloads.{package}").WORKLOADS.items()
    }


@cache
def varied(name, scale):
    """Forty requests for an operation: at scale 1 of their usual size, and at 10 of ten times that."""
    random, make = Random(f"{name} {scale}"), workloads()[name]
    return [make(random, scale) for _ in range(40)]


def graphql_calls(name, bodies):
    """These requests through GraphQL, selecting a record's `json` or a query's `text`."""
    query = graphql.document(name, "id json" if operations()[name].recorded else "result { text }")
    return [{"query": query, "variables": graphql.variables(name, body)} for body in bodies]
