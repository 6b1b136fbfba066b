"""Heavy calls beside ordinary ones, on one worker. `benchmarks/neighbours.py` has the timings."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from dicetrail.scheduler import MAX_WAITING_OF_CALLER
from tests.audit.forge import report
from tests.faults.load import FULL
from tests.faults.sockets import begin, megabytes, reply
from tests.servers import ROOT, Service, Table, wait_for

FRACTIONS = {"expression": "+".join(f"1d6/{prime}" for prime in (3, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41))}
MANY_DICE = {"expression": "1000d1000000", "count": 60}


@pytest.fixture
def service(redis, tmp_path):
    config, env = ROOT / "tests/faults/held.py", {"HELD": str(tmp_path / "held")}
    with Service(tmp_path, "--gunicorn-config", config, env=env, redis_url=redis.url, workers=1) as server:
        yield server


def send_all(service, path, body, tokens):
    return [begin(service, path, json.dumps(body).encode(), Authorization=token) for token in tokens]


@contextmanager
def behind_a_heavy_query(table):
    """The query computes until the block ends, so that nothing depends on how long it takes."""
    held = table.service.folder / "held"
    # A worker's first roll can be slow enough to count as heavy.
    table.service.roll(token=table.ada)
    held.touch()
    (query,) = send_all(table.service, "/v1/dice/odds", {"expression": "1d500000"}, [table.ada])
    wait_for(held.read_text)
    yield
    held.unlink()
    assert reply(query)[0] == 200


def test_rolls_on_any_trail_are_answered_while_a_heavy_query_runs(service):
    table, other = Table(service), Table(service)
    with behind_a_heavy_query(table):
        rolls = [service.roll(token=token) for token in (table.bo, other.bo, table.ada)]
    assert [roll["proof"]["index"] for roll in rolls] == [2, 1, 3]


@pytest.mark.parametrize(
    ("terms", "path", "body"),
    [({}, "/v1/dice/repeat", MANY_DICE), ({"game": "1x"}, "/v1/1x/generate", {"count": 1000})],
)
def test_a_roll_does_not_wait_for_the_heavy_calls_that_are_queued_on_its_trail(service, terms, path, body):
    table = Table(service, **terms)
    with behind_a_heavy_query(table):
        heavy = send_all(service, path, body, [table.owner] * 2)
        assert [service.roll(token=table.bo)["proof"]["index"] for _ in range(3)] == [2, 3, 4]
    assert sorted(reply(connection)[2]["proof"]["index"] for connection in heavy) == [5, 6]


def test_heavy_recorded_calls_run_one_at_a_time_and_each_is_stored_once(service):
    tables = [Table(service) for _ in range(12 if FULL else 2)]
    before = megabytes(service)
    heavy = send_all(service, "/v1/dice/repeat", MANY_DICE, [table.ada for table in tables] * 2)
    service.roll(token=tables[0].bo)
    with ThreadPoolExecutor(4) as pool:
        assert {status for status, _, _ in pool.map(reply, heavy)} == {200}
    assert megabytes(service, "VmHWM") < before + 100
    assert [table.state()["length"] for table in tables] == [4] + [3] * (len(tables) - 1)
    assert report(tables[0].export().decode()).valid


@pytest.mark.skipif(not FULL, reason="part of `make faults`")
@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/v1/dice/odds", FRACTIONS),
        ("/v1/dice/odds", {"expression": "1d500000"}),
        ("/v1/dice/repeat", MANY_DICE),
        ("/v1/1x/generate", {"count": 1000}),
    ],
)
def test_a_flood_of_heavy_calls_neither_kills_a_worker_nor_swells_it(service, path, body):
    table, worker = Table(service), service.workers()
    heavy = send_all(service, path, body, [table.ada] * (MAX_WAITING_OF_CALLER + 16))
    with ThreadPoolExecutor(len(heavy)) as pool:
        replies = [(status, answer.get("code")) for status, _, answer in pool.map(reply, heavy)]
    assert set(replies) <= {(200, None), (503, "busy")}
    assert replies.count((200, None)) > MAX_WAITING_OF_CALLER
    assert table.state()["length"] == 1 + ("odds" not in path) * replies.count((200, None))
    assert service.workers() == worker
    assert megabytes(service, "VmHWM") < 200
    assert wait_for(lambda: megabytes(service) < 120)


def test_a_long_result_that_graphql_decodes_in_pieces_is_whole(table):
    record = table.service.graphql(
        'mutation { diceRepeat(input: {expression: "10d6", count: 2000})'
        " { json result { rolls { total } } } }"
    )["data"]["diceRepeat"]
    assert record["result"]["rolls"] == [
        {"total": roll["total"]} for roll in record["json"]["result"]["rolls"]
    ]
