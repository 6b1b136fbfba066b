"""Every operation through every interface, at its usual size and at ten times that. It takes ten minutes."""

from random import Random
from statistics import median

from benchmarks.rig import AMPLE_MEMORY_MB, default_service, graphql_posts, http, load, row, sized, table
from benchmarks.samples import everyday_rolls, graphql_calls, varied, workloads
from dicetrail.api.rest.views import operation_path
from dicetrail.records.operations import BATCH, operations

CONNECTIONS = 8
# Fewer of the large calls, so that a batch stays within one request's work.
BATCH_CALLS = {1: 10, 10: 2}


def in_batches(name, bodies, size):
    calls = [{"operation": name, "request": body} for body in bodies]
    return [http("/v1/batch", {"calls": calls[at : at + size]}) for at in range(0, len(calls), size)]


def rate(service, requests, seconds=1):
    return load(service, requests, CONNECTIONS, seconds).rate


def costs(service, name, unit):
    seconds = 4 if name.endswith(("simulate", "balance")) else 1
    for scale, size in BATCH_CALLS.items():
        bodies = varied(name, scale)
        for requests in (
            [http(operation_path(name), body) for body in bodies],
            graphql_posts(service, graphql_calls(name, bodies)),
        ):
            yield f"{unit / rate(service, requests, seconds):.1f}"
        recorded = operations()[name].recorded
        yield (
            f"{unit / size / rate(service, in_batches(name, bodies, size), seconds):.1f}" if recorded else ""
        )


def rows(service):
    rolls = [http("/v1/dice/roll", body) for body in everyday_rolls(Random(1))]
    # The first runs find the workers cold.
    unit = median(rate(service, rolls) for _ in range(sized(7, 1)))
    yield "An everyday roll", f"{unit:,.0f} a second"
    names = [name for name, each in operations().items() if each.request.__struct_fields__ and name != BATCH]
    assert not set(names) - workloads().keys(), "every operation needs a workload"
    for name in sized(names, names[:2]):
        yield row(f"`{name}`", costs, service, name, unit)


def main():
    head = ("Operation", "REST", "GraphQL", "Batch", "REST, 10x", "GraphQL, 10x", "Batch, 10x")
    with default_service(redis_memory_mb=AMPLE_MEMORY_MB) as service:
        table("What one call costs, in everyday rolls", head, rows(service))
