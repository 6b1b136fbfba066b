"""Nothing shows a hidden record to someone who may not see it."""

import json

import pytest

from dicetrail.api.endpoints.service import ENDPOINTS
from tests.api.feeds import listening
from tests.audit.forge import report
from tests.servers import Table

SECRET = {"expression": "3d77 [marker]", "label": "marker", "client_seed": "marker"}


def everything_shown(service, table, token, record_id):
    """The text of every way to read the trail, joined."""
    paths = [f"/v1/records/{record_id}", f"{table.path}/records?actor=Ada"]
    paths += [
        e.path.replace("{id}", table.id) for e in ENDPOINTS if e.method == "GET" and "trails/{id}" in e.path
    ]
    texts = [service.send("GET", path, token=token).text for path in paths if "events" not in path]
    fields = "{ json id operation seed draws request result label serverSeed }"
    query = f'{{ record(id: "{record_id}") {fields} trailRecords(id: "{table.id}") {{ records {fields} }} }}'
    texts.append(json.dumps(service.graphql(query, token=token)["data"]))
    with listening(service, table, token, "?cursor=1") as feed:
        texts.append(json.dumps(next(feed)))
    return "\n".join(texts)


@pytest.mark.parametrize(("visibility", "may_see"), [("gm", {"owner", "ada"}), ("blind", {"owner"})])
def test_every_route_hides_a_record_until_it_is_revealed(service, table, visibility, may_see):
    def roll():
        return service.post("/v1/dice/roll", SECRET | {"visibility": visibility}, token=table.ada, key="once")

    reply = roll()
    record = service.get(f"/v1/records/{reply['id']}", token=table.owner)
    assert reply == roll() == (record if "ada" in may_see else {"id": record["id"], "proof": record["proof"]})
    assert service.get(f"/v1/records/{record['id']}") == {"proof": record["proof"]}
    secrets = ["marker", "dice.roll", '"sides":77', record["seed"], record["server_seed"]]
    for who in ("owner", "ada", "bo", "reader"):
        token = getattr(table, who)
        shown = everything_shown(service, table, token, record["id"])
        assert [secret for secret in secrets if secret in shown] == (secrets if who in may_see else []), who
        assert (record["id"] in shown) == (who in ("owner", "ada"))
        filtered = service.get(f"{table.path}/records?operation=dice.roll", token=token)["records"]
        assert len(filtered) == (who in may_see)
        assert report(table.export(token).decode()).valid

    table.as_owner("reveal", {"index": 1})
    assert all(secret in everything_shown(service, table, table.reader, record["id"]) for secret in secrets)
    assert report(table.export(table.reader).decode()).unrevealed == ()
    assert service.refusal("POST", f"{table.path}/reveal", {"index": 1}, token=table.owner)[1] == "not_hidden"


def test_a_blind_failure_looks_like_any_blind_roll_to_the_roller(service, table):
    doomed = {"expression": "1/floor(1d6/7)", "visibility": "blind"}
    for _ in range(2):
        reply = service.post("/v1/dice/roll", doomed, token=table.ada, key="once")
        assert set(reply) == {"id", "proof"}
    field = 'diceRoll(input: {expression: "1/floor(1d6/7)"}, options: {visibility: "blind"})'
    query = f"mutation {{ {field} {{ error {{ code }} }} }}"
    assert service.graphql(query, token=table.ada) == {"data": {"diceRoll": {"error": None}}}
    assert "error" in service.get(f"/v1/records/{reply['id']}", token=table.owner)


def test_what_a_blind_roll_cost_does_not_show_in_the_fields_after_it(service, table):
    blind = 'diceRoll(input: {expression: "(1d20*3000)d1"}, options: {visibility: "blind"}) { id }'
    query = f'mutation {{ a: {blind} b: diceRoll(input: {{expression: "d6"}}) {{ id }} }}'
    reply = service.graphql(query, token=table.ada)
    assert reply["data"]["b"] is None
    assert reply["errors"][0]["message"].startswith("A blind roll must come last")


def test_a_guessed_id_opens_nothing(service, table):
    service.roll(token=table.ada)
    assert service.refusal("GET", f"/v1/records/{table.id}-1-{'0' * 32}")[0] == 404


def test_one_trails_token_opens_no_other(service, table):
    other = Table(service)
    secret = service.roll(token=other.owner, visibility="gm")
    transplanted = table.owner.replace(table.id, other.id)
    for endpoint in ENDPOINTS:
        if "trails/{id}" in endpoint.path:
            path = endpoint.path.format(id=other.id, token_id="0" * 32)
            call = (
                endpoint.method,
                path + "?name=Wat" * (endpoint.name in ("remove_character", "remove_table")),
                endpoint.example,
            )
            assert service.refusal(*call, token=table.owner)[0] == 403, endpoint.name
            assert service.refusal(*call, token=transplanted)[0] == 401, endpoint.name
            assert service.refusal(*call)[0] == 401, endpoint.name
    roll = {"expression": "d6", "trail": other.id}
    assert service.refusal("POST", "/v1/dice/roll", roll, token=table.owner) == (403, "forbidden", "/trail")
    assert service.refusal("POST", "/v1/dice/roll", roll, token=transplanted)[0] == 401
    assert service.get(f"/v1/records/{secret['id']}", token=table.owner) == {"proof": secret["proof"]}
    assert other.state()["length"] == 2


def test_redis_alone_does_not_hold_the_pending_seed(service, table, redis):
    stored = str(redis.client.hgetall(f"dt:{{{table.id}}}:state"))
    assert service.roll(token=table.ada)["server_seed"] not in stored
