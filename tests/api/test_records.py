import json
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

from dicetrail.records.outcome import MAX_RESULT_BYTES
from tests.servers import PUBLIC_KEY

DIVIDES_BY_ZERO = {"expression": "1/(1d6-2)", "seed": "a"}


def test_a_seed_gives_the_published_dice_and_an_integer_means_its_digits(service):
    assert service.roll("4d6", seed="a")["draws"] == [[6, 2], [6, 5], [6, 1], [6, 5]]
    assert service.roll("4d6", seed="")["draws"] == [[6, 3], [6, 4], [6, 6], [6, 5]]
    assert service.roll("9d100", seed=42)["result"] == service.roll("9d100", seed="42")["result"]


def test_entered_faces_are_used_in_order_and_those_left_over_are_reported(service):
    record = service.roll("2d6", faces=[6, None, 3], seed="a")
    assert (record["draws"], record["unused_faces"]) == ([[6, 6], [6, 2]], [3])
    assert record["proof"]["source"] == "entered"


def test_the_service_lists_its_key_and_its_systems(service):
    assert [key["public_key"] for key in service.get("/v1/keys")["keys"]] == [PUBLIC_KEY]
    assert {system["name"] for system in service.get("/v1/systems")["systems"]} == {"dice", "1x", "stragimen"}
    assert service.get("/v1/1x/catalogue") == service.post("/v1/1x/catalogue")


def test_an_unknown_record_is_not_found(service):
    for record_id in ("0" * 36, "x", f"{'0' * 20}-1-{'0' * 32}"):
        assert service.refusal("GET", f"/v1/records/{record_id}")[:2] == (404, "record_not_found")


def test_a_failure_that_came_of_the_dice_is_a_stored_record_that_replays(service):
    response = service.send("POST", "/v1/dice/roll", DIVIDES_BY_ZERO)
    record = response.json()["record"]
    assert (response.status_code, record["error"]["code"]) == (422, response.json()["code"])
    assert service.get(f"/v1/records/{record['id']}") == record
    assert service.post("/v1/verify", response.json())["valid"]


def test_a_batch_draws_from_one_seed_in_order(service):
    calls = [{"operation": "dice.roll", "request": {"expression": "d6"}}] * 3
    record = service.post("/v1/batch", {"calls": calls, "seed": "a"})
    assert [result["total"] for result in record["result"]["results"]] == [2, 5, 1]


def test_a_mistake_late_in_a_batch_leaves_no_record_but_bad_luck_does(service):
    def batch(second):
        calls = [{"operation": "dice.roll", "request": {"expression": text}} for text in ("d6", second)]
        return service.send("POST", "/v1/batch", {"calls": calls, "seed": "a"}).json()

    assert (batch("d6+")["errors"][0]["pointer"], "record" in batch("d6+")) == (
        "/calls/1/request/expression",
        False,
    )
    unlucky = batch("1/(1d6-5)")["record"]
    assert (unlucky["draws"], "result" in unlucky) == ([[6, 2], [6, 5]], False)
    assert service.post("/v1/verify", unlucky)["valid"]


def test_a_mistake_in_a_batch_gets_one_answer_however_the_dice_before_it_fall(service):
    calls = [{"operation": "dice.roll", "request": {"expression": text}} for text in ("1/(1d6-6)", "((")]
    answers = [service.send("POST", "/v1/batch", {"calls": calls, "faces": [face]}).json() for face in (1, 6)]
    assert answers[0] == answers[1]
    assert "record" not in answers[0]


def test_an_idempotency_key_gives_one_record_however_many_race(service):
    key = str(uuid4())
    with ThreadPoolExecutor(8) as pool:
        records = list(pool.map(lambda _: service.roll(key=key), range(16)))
    assert all(record == records[0] for record in records)
    assert (
        service.refusal("POST", "/v1/dice/roll", {"expression": "d8"}, key=key)[1] == "idempotency_conflict"
    )


def test_a_retried_failure_is_the_same_failure(service):
    key = str(uuid4())
    first, again = (service.send("POST", "/v1/dice/roll", DIVIDES_BY_ZERO, key=key) for _ in range(2))
    assert (again.status_code, again.json()) == (422, first.json())


def test_in_graphql_each_field_has_its_own_use_of_the_key(service):
    field = 'diceRoll(input: {expression: "d6"}) { id }'
    query, key = f"mutation {{ a: {field} b: {field} }}", str(uuid4())
    first = service.graphql(query, key=key)["data"]
    assert first["a"] != first["b"]
    assert service.graphql(query, key=key)["data"] == first


def test_verify_names_the_edited_die_and_can_require_a_committed_roll(service):
    record = service.roll("2d6", seed="a")
    assert service.post("/v1/verify?require=committed", record)["checks"][-1]["code"] == "not_committed"
    record["draws"][1][1] = 6
    report = service.post("/v1/verify", record)
    assert (report["valid"], report["checks"][1]["detail"]) == (
        False,
        "Die 2 (a d6) shows 6, but the seed gives 5.",
    )
    reply = service.graphql(
        "query ($r: JSON!) { verify(record: $r) { valid checks { code } } }", {"r": record}
    )
    assert reply["data"]["verify"]["checks"][0] == {"code": "body_changed"}


def test_verify_accepts_the_largest_record_that_can_be_made(service):
    def made(count):
        return service.send(
            "POST", "/v1/dice/repeat", {"expression": "100d1000000", "count": count, "seed": 1}
        )

    count = 4000
    while (response := made(count)).status_code != 200:
        assert response.json()["code"] == "work_limit"
        count = count * 9 // 10
    assert len(response.content) > MAX_RESULT_BYTES // 2
    assert service.client.post("/v1/verify", content=response.content).json()["valid"]
    pretty = json.dumps(service.post("/v1/dice/repeat", {"expression": "4d6", "count": 2000}), indent=2)
    assert service.client.post("/v1/verify", content=pretty).json()["valid"]
    assert service.client.post("/v1/verify", content=pretty[:-9]).json()["code"] == "malformed_json"
