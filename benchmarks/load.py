"""Rates under load. Each load runs several times in turn with the others, and the median counts."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import count
from random import Random
from statistics import median

from benchmarks import campaigns
from benchmarks.rig import (
    AMPLE_MEMORY_MB,
    Floor,
    carrying_on,
    default_service,
    graphql_posts,
    http,
    load,
    row,
    sized,
    table,
)
from benchmarks.samples import everyday_rolls, graphql_calls, varied
from dicetrail.api.rest.views import operation_path
from tests import graphql
from tests.servers import Table

ROUNDS, SECONDS = sized(3, 1), sized(2, 1)
GAMES = ("1x", "stragimen")
FIELDS = "id seed result { total text }"
BODIES = list(everyday_rolls(Random(1)))
_labels = count()


@dataclass(eq=False)
class Work:
    """`requests` makes them for the service, anew for each run. One call holds `each` of what is counted."""

    name: str
    requests: Callable
    against: "Work | None" = None
    each: float = 1
    connections: int = 64
    # Whether each request follows from a reply. Such loads count their refusals.
    follows: bool = False
    # What a ratio to this work is called.
    called: str = ""

    def run(self, server, seconds):
        script = "following.lua" if self.follows else "requests.lua"
        requests = self.requests(server)
        return load(server, requests, self.connections, seconds, script, may_be_refused=self.follows)


def rolls(_):
    return [http("/v1/dice/roll", body) for body in BODIES]


def rolls_on_a_trail(service):
    token = Table(service).ada
    return [http("/v1/dice/roll", body, token) for body in BODIES]


def hundreds(name, **fields):
    return lambda _: [http(operation_path(name), {"count": 100, **fields})]


def with_variables(service):
    query = graphql.document("dice.roll", FIELDS)
    return graphql_posts(service, [{"query": query, "variables": {"input": body}} for body in BODIES])


def new_documents(service):
    mutation = 'mutation { diceRoll(input: {expression: "%s"}, options: {label: "%d"}) { %s } }'
    queries = [mutation % (body["expression"], next(_labels), FIELDS) for body in BODIES * 5]
    return graphql_posts(service, [{"query": query} for query in queries])


def joint_rolls_apart(service):
    return campaigns.joint_rolls([Table(service) for _ in range(campaigns.CAMPAIGNS)], BODIES)


def joint_rolls_together(service):
    return campaigns.joint_rolls([Table(service)] * 33, BODIES)


def through_rest(name, scale, _):
    return [http(operation_path(name), body) for body in varied(name, scale)]


def through_graphql(name, scale, service):
    return graphql_posts(service, graphql_calls(name, varied(name, scale)))


FLOOR = Work("Floor: an empty Flask route", lambda _: [http("/")], called="the floor")
ROLL = Work("One roll", rolls, FLOOR, called="one roll")
FEW_KEPT = Work(
    "A test by name, with 5 kept characters", partial(campaigns.kept_tests, 5), ROLL, called="with 5"
)
# What 2.0.0 could do too.
OLDER = [
    ROLL,
    Work("One roll through GraphQL", with_variables, ROLL),
    Work("The same in a document not seen before", new_documents, ROLL),
    Work("Rolls on a trail", rolls_on_a_trail, ROLL),
    Work("Joint rolls on 64 trails", joint_rolls_apart, ROLL, follows=True),
    Work("32 joint rollers on one trail", joint_rolls_together, ROLL, connections=32, follows=True),
    *(
        Work(
            f"`{game}` turn of six combatants, in 64 campaigns",
            partial(campaigns.turns, game),
            ROLL,
            follows=True,
        )
        for game in GAMES
    ),
    FEW_KEPT,
    Work("The same with 500", partial(campaigns.kept_tests, 500), FEW_KEPT),
    Work("Rolls of `4d6kh3`, 100 a call", hundreds("dice.repeat", expression="4d6kh3"), FLOOR, 100),
    *(
        Work(f"`{game}` {made}, 100 a call", hundreds(f"{game}.{operation}"), FLOOR, 100)
        for made, operation in (("characters", "generate"), ("townsfolk", "townsfolk"))
        for game in GAMES
    ),
]
RATES = [
    FLOOR,
    *OLDER,
    Work("A saved roll in a campaign of `dice`", campaigns.saved_rolls, ROLL),
    Work("An ask with its answer, in 64 campaigns", campaigns.asks, ROLL, 0.5, follows=True),
    *(
        Work(
            f"`{game}` moves in mid-fight, {whose}", partial(campaigns.moves, game, role), ROLL, connections=8
        )
        for whose, role in (("a player's", "ada"), ("the owner's", "owner"))
        for game in GAMES
    ),
]

# With few connections, so that few slow calls are left unfinished when a run ends.
few = partial(Work, connections=8)
UNIT = few("One roll", rolls, called="one roll")
SIMULATION = few(
    "`stragimen.simulate`, 100 fights", partial(through_rest, "stragimen.simulate", 1), UNIT, called="REST"
)
COSTS = [
    UNIT,
    *(
        few(f"`{name}`, {8 * scale} combatants", partial(through_rest, name, scale), UNIT)
        for name in ("stragimen.start", "stragimen.act")
        for scale in (1, 10)
    ),
    SIMULATION,
    few("The same through GraphQL", partial(through_graphql, "stragimen.simulate", 1), SIMULATION),
]


def one_round(service, floor, seconds):
    runs = {}
    for work in RATES + COSTS:
        with carrying_on(work.name):
            runs[work] = work.run(floor if work is FLOOR else service, seconds)
    return runs


def cells(rounds, work, as_cost):
    rounds = [runs for runs in rounds if work in runs and (work.against or work) in runs]
    rate = f"{work.each * median(runs[work].rate for runs in rounds):,.0f}"
    if not work.against:
        return rate, ""
    pairs = [(runs[work], runs[work.against]) for runs in rounds]
    ratios = sorted(
        other.rate / run.rate if as_cost else work.each * run.rate / other.rate for run, other in pairs
    )
    low, middle, high = (
        f"{ratio:.{2 if ratio < 3 else 1}f}" for ratio in (ratios[0], median(ratios), ratios[-1])
    )
    refused = f"; {sum(run.errors for run, _ in pairs)} refused" if work.follows else ""
    return rate, f"{middle}x {work.against.called} ({low} to {high}){refused}"


def main():
    with default_service(redis_memory_mb=AMPLE_MEMORY_MB) as service, Floor() as floor:
        # It warms the workers.
        one_round(service, floor, 1)
        rounds = [one_round(service, floor, SECONDS) for _ in range(ROUNDS)]
    head = ("Work", "A second", "Rate (range)")
    table("Under load", head, [row(work.name, cells, rounds, work, False) for work in RATES])
    head = ("Work, at 8 connections", "A second", "Cost (range)")
    table("What a larger call costs", head, [row(work.name, cells, rounds, work, True) for work in COSTS])
