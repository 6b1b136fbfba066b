"""The same loads on this release and on earlier ones, in turn. It compares CPU time, which varies least."""

from contextlib import ExitStack
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.load import GAMES, OLDER, few
from benchmarks.rig import AMPLE_MEMORY_MB, default_service, http, row, sized, table
from benchmarks.samples import four_a_side
from tests.frozen.conftest import COMMITS, built
from tests.servers import DICETRAIL

ROUNDS = sized(3, 1)


def encounters(game, operation, fields, _):
    random = Random(operation)
    return [
        http(f"/v1/{game}/{operation}", {"encounter": four_a_side(game, random), **fields}) for _ in range(40)
    ]


FIGHTS = [
    few(f"`{game}.{operation}`, four a side, {how}", partial(encounters, game, operation, fields))
    for operation, how, fields in (("fight", "logged", {}), ("simulate", "100 fights", {"fights": 100}))
    for game in GAMES
]


def cells(work, services):
    """The first round warms the workers."""
    rounds = [[work.run(service, 1) for service in services] for _ in range(1 + ROUNDS)][1:]
    now, *before = (median(run.worked / run.requests for run in runs) for runs in zip(*rounds, strict=True))
    return f"{now * 1e6:,.0f} µs", *(f"{now / each:.2f}x" for each in before)


def main():
    versions = list(reversed(COMMITS))
    with ExitStack() as stack:
        commands = [[built(each, Path(stack.enter_context(TemporaryDirectory())))] for each in versions]
        services = [
            stack.enter_context(default_service(command=each, redis_memory_mb=AMPLE_MEMORY_MB))
            for each in (DICETRAIL, *commands)
        ]
        compared = [(work, services) for work in FIGHTS] + [(work, services[:2]) for work in OLDER]
        rows = (row(work.name, cells, work, each) for work, each in sized(compared, compared[:5]))
        table("CPU time for a call", ("Work", "Now", *(f"Against {each}" for each in versions)), rows)
