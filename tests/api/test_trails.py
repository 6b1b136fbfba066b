import json
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import msgspec
import pytest

from tests.audit.forge import report
from tests.servers import Service, Table

ROLL = {"expression": "2d6"}


def test_a_roll_opens_the_commitment_made_before_it_and_verifies_alone(service, table):
    before = table.state()
    record = service.roll(token=table.ada, client_seed="mine", after=before["head"])
    assert record["previous"]["next_commitment"] == before["next_commitment"]
    assert (record["proof"]["index"], record["proof"]["actor"]) == (1, "Ada")
    assert table.state()["head"] == record["proof"]["hash"]
    assert report([record], require="committed", trail=table.id, actor="Ada").valid
    assert service.get(f"/v1/records/{record['id']}") == record
    again = service.post("/v1/dice/roll", {**record["request"], "seed": record["seed"]})
    assert again["result"] == record["result"]


def test_a_refused_call_draws_nothing_and_leaves_the_trail_as_it_was(service, table):
    stale = table.state()["head"]
    service.roll(token=table.bo)
    before = table.state()
    for options, refusal in [
        ({"after": stale}, (409, "head_moved", "/after")),
        ({"seed": "mine"}, (403, "forbidden", "/seed")),
        ({"faces": [6, 6]}, (403, "forbidden", "/faces")),
        ({"actor": "Bo"}, (403, "forbidden", "/actor")),
        ({"expression": "d1!"}, (422,)),
    ]:
        assert (
            service.refusal("POST", "/v1/dice/roll", ROLL | options, token=table.ada)[: len(refusal)]
            == refusal
        )
    assert service.refusal("POST", "/v1/dice/roll", ROLL, token=table.reader)[:2] == (403, "forbidden")
    assert service.refusal("POST", "/v1/dice/roll", ROLL | {"trail": table.id})[:2] == (401, "unauthorized")
    assert table.state() == before


def test_the_owner_may_name_an_actor_and_choose_dice_and_players_may_where_allowed(service, table):
    proof = service.roll(token=table.owner, actor="Cy", seed="a")["proof"]
    assert (proof["actor"], proof["source"]) == ("Cy", "caller")
    lenient = Table(service, allow_chosen_dice=True)
    assert service.roll(token=lenient.ada, faces=[6, 6])["result"]["total"] == 12
    assert report(lenient.export().decode()).sources == {"entered": 1}


def test_a_failure_after_the_dice_takes_its_place_on_the_trail(service, table):
    response = service.send("POST", "/v1/dice/roll", {"expression": "1/floor(1d6/7)"}, token=table.ada)
    assert (response.status_code, response.json()["record"]["proof"]["index"]) == (422, 1)
    assert report(table.export().decode()).valid


def test_a_token_sent_without_its_scheme_still_reaches_the_trail(service, table):
    for header in (table.ada, f"bearer  {table.ada}", f"Token {table.ada}"):
        assert (
            service.post("/v1/dice/roll", ROLL, headers={"Authorization": header})["proof"]["actor"] == "Ada"
        )


def test_a_query_needs_only_a_trail_token_and_never_touches_the_trail(service, table):
    before = table.state()
    assert service.post("/v1/dice/odds", ROLL, token=table.ada)["result"]["mean"] == 7
    assert table.state() == before


def test_an_idempotency_key_is_per_token_and_outlives_a_moved_head(service, table):
    after = table.state()["head"]
    first = service.roll(token=table.ada, key="one", after=after)
    assert service.roll(token=table.bo, key="one")["proof"]["index"] == 2
    assert service.roll(token=table.ada, key="one", after=after) == first
    assert (
        service.refusal("POST", "/v1/dice/roll", ROLL, token=table.ada, key="one")[1]
        == "idempotency_conflict"
    )
    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(lambda _: service.roll(token=table.ada, key="two")["id"], range(16)))) == 1
    assert table.state()["length"] == 4


def test_a_retry_opens_one_trail_and_makes_one_token(service, redis):
    key = str(uuid4())
    with ThreadPoolExecutor(4) as pool:
        opened = list(pool.map(lambda _: service.post("/v1/trails", {"name": key}, key=key), range(4)))
    assert opened == [opened[0]] * 4
    states = redis.client.scan_iter("dt:*:state", count=10_000)
    assert [redis.client.hget(state, "name") for state in states].count(key.encode()) == 1
    assert service.refusal("POST", "/v1/trails", {"name": "Other"}, key=key)[1] == "idempotency_conflict"

    path, owner = f"/v1/trails/{opened[0]['id']}", opened[0]["owner_token"]
    first, again = (service.post(f"{path}/tokens", {"actor": "Ada"}, token=owner, key=key) for _ in range(2))
    assert first == again
    assert service.roll(token=again["token"])["proof"]["actor"] == "Ada"
    assert len(service.get(f"{path}/tokens", token=owner)["tokens"]) == 3

    service.send("DELETE", path, token=owner)
    assert service.refusal("POST", "/v1/trails", {"name": key}, key=key)[1] == "trail_not_found"


def test_pages_follow_a_cursor_and_filter_by_actor_and_operation(service, table):
    for token in (table.ada, table.bo, table.ada):
        service.roll(token=token)
    service.post("/v1/1x/test", {"chance": 3}, token=table.ada)

    def pages(**wanted):
        cursor = 0
        while cursor is not None:
            page = service.get(
                f"{table.path}/records", params={**wanted, "cursor": cursor}, token=table.reader
            )
            assert report(json.dumps(page)).valid or wanted.keys() != {"limit"}
            cursor = page["next_cursor"]
            yield [record["proof"]["index"] for record in page["records"]]

    assert list(pages(limit=2)) == [[0, 1], [2, 3], [4]]
    assert list(pages(limit=2, actor="Ada")) == [[1, 3], [4]]
    assert list(pages(actor="Ada", operation="dice.roll")) == [[1, 3]]
    assert service.refusal("GET", f"{table.path}/records?limit=x", token=table.ada) == (
        422,
        "wrong_type",
        "/limit",
    )


def test_the_api_and_the_verifier_give_one_summary_of_the_dice(service, table):
    service.post("/v1/dice/repeat", {"expression": "3d6+d20+d1000", "count": 200}, token=table.ada)
    service.roll("50d6", token=table.owner, seed="chosen")
    for _ in range(2):
        index = service.roll("7d6", token=table.owner, visibility="gm")["proof"]["index"]
    table.as_owner("reveal", {"index": index})
    for token, sixes in ((table.reader, 607), (table.owner, 614)):
        summary = service.get(f"{table.path}/fairness", token=token)
        assert (summary["dice"][0]["rolls"], summary["tests"]) == (sixes, 3)
        assert summary == json.loads(msgspec.json.encode(report(table.export(token).decode()).fairness))


def test_one_actors_dice_are_counted_alone_and_secret_ones_only_for_the_owner(service, table):
    service.roll("3d6", token=table.ada)
    service.roll("5d6", token=table.ada, visibility="blind")
    service.roll("7d6", token=table.owner)
    service.roll("9d6", token=table.owner, actor="Ada", seed="chosen")

    def rolls(actor, token):
        return [
            die["rolls"] for die in service.get(f"{table.path}/fairness?actor={actor}", token=token)["dice"]
        ]

    assert [rolls("Ada", token) for token in (table.ada, table.reader, table.owner)] == [[3], [3], [8]]
    assert rolls("Nobody", table.owner) == []


def test_tokens_are_listed_revoked_and_stored_only_as_hashes(service, table, redis):
    tokens = service.get(f"{table.path}/tokens", token=table.owner)["tokens"]
    assert [(t["role"], t["actor"]) for t in tokens] == [
        ("owner", None),
        ("player", "Ada"),
        ("player", "Bo"),
        ("read", None),
    ]
    assert table.state()["length"] == 1
    assert table.ada[-32:] not in str(redis.client.hgetall(f"dt:{{{table.id}}}:tokens"))
    assert service.refusal("DELETE", f"{table.path}/tokens/{tokens[0]['id']}", token=table.owner)[0] == 403
    service.send("DELETE", f"{table.path}/tokens/{tokens[1]['id']}", token=table.owner)
    assert service.refusal("POST", "/v1/dice/roll", ROLL, token=table.ada)[:2] == (401, "invalid_token")
    assert service.refusal("GET", table.path, token=table.ada)[:2] == (401, "invalid_token")


@pytest.mark.parametrize(
    "call", ["POST /tokens", "GET /tokens", "POST /owner_token", "POST /reveal", "POST /close", "DELETE "]
)
def test_only_the_owner_runs_the_trail(service, table, call):
    method, path = call.split(" ")
    body = {"/tokens": {"actor": "Eve"}, "/reveal": {"index": 0}}.get(path) if method == "POST" else None
    for token in (table.ada, table.reader):
        assert service.refusal(method, table.path + path, body, token=token)[:2] == (403, "forbidden")


def test_a_closed_trail_can_be_read_and_verified_but_not_added_to(service, table):
    service.roll(token=table.ada)
    table.as_owner("close")
    assert service.refusal("POST", "/v1/dice/roll", ROLL, token=table.ada)[:2] == (409, "trail_closed")
    found = report(table.export().decode())
    assert (found.valid, found.trail.closed, table.state()["closed"]) == (True, True, True)


def test_a_deleted_trail_leaves_nothing(service, table, redis):
    record = service.roll(token=table.ada)
    assert service.send("DELETE", table.path, token=table.owner).json()["length"] == 2
    assert list(redis.client.scan_iter(f"*{table.id}*", count=10_000)) == []
    assert service.refusal("GET", f"/v1/records/{record['id']}")[1] == "record_not_found"
    assert service.refusal("POST", "/v1/dice/roll", ROLL, token=table.ada)[1] == "trail_not_found"


def test_a_trail_can_be_run_through_graphql_alone(service):
    trail = service.graphql('mutation { createTrail(name: "T") { id ownerToken } }')["data"]["createTrail"]

    def field(kind, text, token=trail["ownerToken"]):
        reply = service.graphql(
            f"{kind} {{ it: {text.replace('ID', json.dumps(trail['id']))} }}", token=token
        )
        assert "errors" not in reply
        return reply["data"]["it"]

    ada = field("mutation", 'createToken(id: ID, actor: "Ada") { id token }')
    blind = 'diceRoll(input: {expression: "d6"}, options: {visibility: "blind", clientSeed: "c"})'
    assert field("mutation", blind + " { seed proof { index } }", ada["token"]) == {
        "seed": None,
        "proof": {"index": 1},
    }
    revealed = field("mutation", "revealRecord(id: ID, index: 1) { result }")["result"]
    assert field("query", f'record(id: "{revealed["id"]}") {{ clientSeed }}', None) == {"clientSeed": "c"}
    assert field("mutation", f'revokeToken(id: ID, tokenId: "{ada["id"]}") {{ actor }}') == {"actor": "Ada"}
    field("mutation", "closeTrail(id: ID) { id }")
    assert report(json.dumps(field("query", "trailRecords(id: ID) { records { json } }"))).trail.closed
    assert field("query", "trailFairness(id: ID) { dice { rolls } }") == {"dice": [{"rolls": 1}]}
    assert field("mutation", "deleteTrail(id: ID) { length }") == {"length": 4}


def test_32_writers_through_two_instances_leave_no_gap_and_a_slow_call_finishes(
    service, table, redis, tmp_path
):
    with Service(tmp_path, redis_url=redis.url) as other, ThreadPoolExecutor(33) as pool:
        slow = pool.submit(
            other.post, "/v1/dice/repeat", {"expression": "10d6kh3", "count": 10_000}, token=table.bo
        )

        def write(number):
            return [(service, other)[number % 2].roll(token=table.ada)["proof"]["index"] for _ in range(15)]

        indexes = [index for written in pool.map(write, range(32)) for index in written]
        assert sorted([*indexes, slow.result()["proof"]["index"]]) == list(range(1, 482))
    assert report(table.export().decode()).valid


def test_after_a_key_rotation_earlier_records_verify_and_the_trail_goes_on(service, table, redis, tmp_path):
    earlier = service.roll(token=table.ada)
    old = service.get("/v1/keys")["keys"][0]["public_key"]
    with Service(
        tmp_path, redis_url=redis.url, signing_key="a7" * 32, retired_keys=old, workers=1
    ) as rotated:
        assert rotated.post("/v1/verify", earlier)["valid"]
        assert rotated.roll(token=table.ada)["proof"]["index"] == 3
        keys = rotated.get("/v1/keys")["keys"]
    assert [key["retired"] for key in keys] == [False, True]
    found = report(table.export().decode(), keys=[key["public_key"] for key in keys])
    assert (found.valid, found.resumes, len(found.key_ids)) == (True, (2,), 2)
