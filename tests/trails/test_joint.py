"""Joint rolls: each roller's own commitment, and dice that come from it and the client's seed alone."""

from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest

from dicetrail.records.hashing import commitment, shared_seed
from tests.servers import Redis, Service, Table

ROLL = {"expression": "2d6"}


def commitment_of(table, token, **query):
    return table.service.get(f"{table.path}/access", token=token, params=query)["commitment"]


def problem(table, token, **options):
    response = table.service.send("POST", "/v1/dice/roll", ROLL | {"client_seed": "x"} | options, token=token)
    found = response.json()
    return response.status_code, found["code"], found.get("index"), found.get("commitment")


def test_a_joint_roll_opens_its_rollers_commitment_and_gives_the_next(service, table):
    sent, trails = commitment_of(table, table.ada), table.state()["next_commitment"]
    record = service.roll(token=table.ada, commitment=sent, client_seed="mine")
    proof = record["proof"]
    assert (proof["source"], proof["commitment"], commitment(record["roller_seed"])) == ("joint", sent, sent)
    assert record["seed"] == shared_seed("joint", record["roller_seed"], "mine")
    assert record["call"] == ROLL | {"commitment": sent, "client_seed": "mine"}
    assert commitment(record["server_seed"]) == trails
    assert proof["roller_commitment"] == commitment_of(table, table.ada) != sent


def test_a_count_of_refusals_is_signed_with_a_joint_call_and_goes_with_no_other(service, table):
    joint = {"commitment": commitment_of(table, table.ada), "client_seed": "mine", "refused": 2}
    assert service.roll(token=table.ada, **joint)["call"] == ROLL | joint
    assert problem(table, table.ada, refused=2)[:2] == (422, "unused_field")


def test_nobody_elses_roll_moves_a_commitment_and_nor_does_ones_own_plain_roll(service, table):
    rollers = [(table.ada, {}), (table.bo, {}), (table.owner, {}), (table.owner, {"actor": "Ada"})]
    before = [commitment_of(table, token, **named) for token, named in rollers]
    assert len(set(before)) == 4
    assert service.roll(token=table.ada)["proof"]["roller_commitment"] == before[0]
    for sent, (token, named) in zip(before, rollers, strict=True):
        assert (
            service.roll(token=token, commitment=sent, client_seed="s", **named)["proof"]["source"] == "joint"
        )
    assert commitment_of(table, table.reader) is None


def test_a_spent_commitment_is_refused_with_the_current_one_and_the_record_that_spent_it(service, table):
    first = commitment_of(table, table.ada)
    record = service.roll(token=table.ada, key="k", commitment=first, client_seed="a")
    second = record["proof"]["roller_commitment"]
    current = service.roll(token=table.ada, commitment=second, client_seed="b")["proof"]["roller_commitment"]
    assert problem(table, table.ada, commitment=first) == (409, "commitment_spent", 1, current)
    assert problem(table, table.ada, commitment=second) == (409, "commitment_spent", 2, current)
    assert problem(table, table.bo, commitment=current)[:3] == (409, "unknown_commitment", None)
    assert service.roll(token=table.ada, key="k", commitment=first, client_seed="a") == record


def test_whatever_could_show_a_commitments_dice_spends_it(service, table):
    def spends(path, body):
        sent = commitment_of(table, table.ada)
        reply = service.send("POST", path, body | {"commitment": sent, "client_seed": "x"}, token=table.ada)
        return reply.status_code, commitment_of(table, table.ada) != sent

    fails = {"operation": "dice.roll", "request": {"expression": "1/floor(1d6/7)"}}
    assert spends("/v1/dice/roll", fails["request"]) == (422, True)
    assert spends("/v1/batch", {"calls": [{"operation": "dice.roll", "request": ROLL}, fails]}) == (422, True)
    assert spends("/v1/dice/roll", ROLL | {"visibility": "blind"}) == (200, True)
    assert spends("/v1/dice/roll", {"expression": "d1!"}) == (422, False)
    assert spends("/v1/dice/odds", ROLL) == (200, False)


def test_a_query_that_rolls_takes_nothing_from_the_commitment(service, table):
    joint = {"commitment": commitment_of(table, table.ada), "client_seed": "x"}
    sides = {"combatants": [{"character": "A"}, {"character": "B", "side": "them"}]}
    body = {"encounter": sides, "fights": 1, **joint}
    seeds = {service.post("/v1/1x/simulate", body, token=table.ada)["seed"] for _ in range(2)}
    assert len(seeds | {service.roll(token=table.ada, **joint)["seed"]}) == 3


@pytest.mark.parametrize(
    ("options", "refusal"),
    [
        ({}, (422, "missing_field", "/client_seed")),
        ({"client_seed": "x", "seed": "mine"}, (422, "unused_field", "/seed")),
        ({"client_seed": "x", "faces": [6]}, (422, "unused_field", "/faces")),
    ],
)
def test_a_joint_roll_has_a_client_seed_and_no_other_source_of_dice(service, table, options, refusal):
    body = ROLL | {"commitment": commitment_of(table, table.owner), **options}
    assert service.refusal("POST", "/v1/dice/roll", body, token=table.owner) == refusal


def test_a_commitment_has_no_meaning_off_a_trail(service):
    body = ROLL | {"commitment": "0" * 64, "client_seed": "x"}
    assert service.refusal("POST", "/v1/dice/roll", body) == (422, "needs_trail", "/commitment")


def test_a_resume_burns_every_commitment(tmp_path):
    with Redis(tmp_path / "redis") as redis, Service(tmp_path, redis_url=redis.url, workers=1) as service:
        table = Table(service)
        ada, bo = commitment_of(table, table.ada), commitment_of(table, table.bo)
        redis.kill()
        redis.start()
        status, code, index, current = problem(table, table.ada, commitment=ada)
        assert (status, code, index, current) == (
            409,
            "commitment_burned",
            1,
            commitment_of(table, table.ada),
        )
        assert current != ada
        assert commitment_of(table, table.bo) != bo
        assert service.roll(token=table.ada, commitment=current, client_seed="y")["proof"]["index"] == 2


def test_32_joint_rollers_on_one_trail_never_meet_a_conflict(service, table):
    def roll_five(number):
        token = table.as_owner("tokens", {"actor": f"Player {number}"})["token"]
        sent, indexes = commitment_of(table, token), []
        for _ in range(5):
            proof = service.roll(token=token, commitment=sent, client_seed=str(uuid4()))["proof"]
            sent = proof["roller_commitment"]
            indexes.append(proof["index"])
        return indexes

    with ThreadPoolExecutor(32) as pool:
        assert sorted(index for each in pool.map(roll_five, range(32)) for index in each) == list(
            range(1, 161)
        )
