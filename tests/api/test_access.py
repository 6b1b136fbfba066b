import json
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest

from dicetrail.api.settings import Settings
from tests.api.feeds import listening
from tests.servers import ROOT, SIGNING_KEY, Service, Table, dicetrail, wait_for

KEY, OTHER_KEY = "first-key-0123456789", "second-key-0123456789"
ROLL = {"expression": "2d6"}


@pytest.fixture(scope="module")
def keyed(tmp_path_factory, redis):
    with Service(
        tmp_path_factory.mktemp("keyed"), redis_url=redis.url, api_keys=f"{KEY}, {OTHER_KEY}"
    ) as service:
        yield service


def test_with_keys_only_the_page_docs_probes_keys_and_records_are_open(keyed):
    record = keyed.roll(token=KEY)
    for path in (
        "/",
        "/docs",
        "/openapi.yaml",
        "/healthz",
        "/readyz",
        "/v1/keys",
        f"/v1/records/{record['id']}",
    ):
        assert keyed.client.get(path).status_code == 200, path
    invented = f"dt_{Table(keyed, KEY).id}_{'0' * 32}"
    posts = ("/v1/dice/roll", "/v1/dice/odds", "/v1/verify", "/v1/trails", "/graphql")
    for call in ("GET /v1/systems", "GET /metrics", "GET /v1/1x/catalogue", *(f"POST {p}" for p in posts)):
        for token in (None, "wrong", invented):
            response = keyed.send(*call.split(), ROLL if "POST" in call else None, token=token)
            assert response.status_code == 401, call


def test_a_trail_token_is_all_that_a_player_needs(keyed):
    table = Table(keyed, KEY)
    assert keyed.post("/v1/verify", keyed.roll(token=table.ada), token=table.ada)["valid"]
    assert keyed.post("/v1/dice/odds", ROLL, token=table.ada)["result"]["max"] == 12
    assert keyed.refusal("POST", "/v1/trails", token=table.owner)[0] == 403


def test_a_key_lists_its_own_trails_and_replaces_a_lost_owner_token(keyed):
    table, gone, third = (Table(keyed, OTHER_KEY) for _ in range(3))
    keyed.send("DELETE", gone.path, token=gone.owner)
    first = keyed.get("/v1/trails?limit=1", token=OTHER_KEY)
    rest = keyed.get(f"/v1/trails?cursor={first['next_cursor']}", token=OTHER_KEY)
    assert [trail["id"] for trail in first["trails"] + rest["trails"]] == sorted([table.id, third.id])
    assert keyed.refusal("POST", f"{table.path}/owner_token", token=KEY)[0] == 404
    owner = keyed.post(f"{table.path}/owner_token", token=OTHER_KEY)["token"]
    assert keyed.refusal("GET", table.path, token=table.owner)[0] == 401
    assert keyed.get(f"{table.path}/access", token=owner)["role"] == "owner"


def replaced_through_rest(service, table, key):
    return service.send("POST", f"{table.path}/owner_token", token=table.owner, key=key).json().get("token")


def replaced_through_graphql(service, table, key):
    query = f'mutation {{ replaceOwnerToken(id: "{table.id}") {{ token }} }}'
    reply = service.graphql(query, token=table.owner, key=key)
    return None if "errors" in reply else reply["data"]["replaceOwnerToken"]["token"]


@pytest.mark.parametrize("replaced", [replaced_through_rest, replaced_through_graphql])
def test_an_owner_who_lost_the_reply_gets_the_new_token_by_retrying_with_the_old_one(keyed, replaced):
    table, key = Table(keyed, KEY), str(uuid4())
    new = replaced(keyed, table, key)
    assert keyed.get(f"{table.path}/access", token=new)["role"] == "owner"
    assert replaced(keyed, table, key) == new
    assert replaced(keyed, table, str(uuid4())) is None
    keyed.post(f"{table.path}/owner_token", token=new)
    assert replaced(keyed, table, key) is None


def test_a_key_that_could_be_guessed_does_not_lead_from_an_old_owner_token_to_the_new(keyed):
    table = Table(keyed, KEY)
    assert replaced_through_rest(keyed, table, "rotate-the-owner-token-1")
    assert replaced_through_rest(keyed, table, "rotate-the-owner-token-1") is None


def test_a_replaced_owner_token_with_its_idempotency_key_opens_nothing_else(keyed):
    table, other, key = Table(keyed, KEY), Table(keyed, KEY), str(uuid4())
    replaced_through_rest(keyed, table, key)
    old = {"token": table.owner, "key": key}
    for call in ("GET ", "GET /export", "GET /events", "POST /tokens", "POST /close", "DELETE "):
        method, _, path = call.partition(" ")
        assert keyed.refusal(method, table.path + path, **old)[:2] == (401, "invalid_token"), call
    assert keyed.refusal("POST", "/v1/dice/roll", ROLL, **old)[:2] == (401, "invalid_token")
    assert keyed.refusal("POST", f"{other.path}/owner_token", **old)[:2] == (403, "forbidden")


def test_a_revoked_players_idempotency_key_leads_to_no_owner_token(keyed):
    table, key = Table(keyed, KEY), str(uuid4())
    token_id = keyed.roll(token=table.ada, key=key)["proof"]["token"]
    keyed.send("DELETE", f"{table.path}/tokens/{token_id}", token=table.owner)
    assert keyed.refusal("POST", f"{table.path}/owner_token", token=table.ada, key=key)[0] == 401


def test_idempotency_keys_of_two_api_keys_do_not_meet(keyed):
    key = str(uuid4())
    assert keyed.roll(token=KEY, key=key)["id"] != keyed.roll(token=OTHER_KEY, key=key)["id"]


def test_the_keyless_default_answers_only_as_localhost(service, keyed):
    for host, status in [
        ("localhost:1", 200),
        ("[::1]:8000", 200),
        ("dice.example", 403),
        ("localhost.example", 403),
    ]:
        assert service.client.get("/v1/keys", headers={"Host": host}).status_code == status, host
    assert keyed.client.get("/v1/keys", headers={"Host": "dice.example"}).status_code == 200


def test_to_serve_beyond_loopback_needs_keys_or_a_choice(redis):
    ran = dicetrail("serve", port=0, trusted_proxies=1, redis_url=redis.url, signing_key=SIGNING_KEY)
    assert (ran.returncode, "run `dicetrail keys add NAME`, or set DICETRAIL_OPEN" in ran.stderr) == (2, True)


def test_every_setting_is_in_the_docs():
    page = (ROOT / "docs/operating.md").read_text("utf-8")
    assert [
        name for name in Settings.__struct_fields__ if f"| `DICETRAIL_{name.upper()}` |" not in page
    ] == []


def test_logs_are_json_with_a_request_id_and_hold_no_token_key_seed_or_record_id(keyed):
    table = Table(keyed, KEY)
    record = keyed.roll(token=table.ada, client_seed="my-client-seed")
    keyed.send("POST", "/v1/dice/roll", {"expression": "nonsense", "seed": "my-own-seed"}, token=KEY)
    keyed.send("GET", f"/nowhere/{table.owner}?token={table.owner}")
    with socket.create_connection(("127.0.0.1", keyed.client.base_url.port)) as raw:
        raw.sendall(f"GET /?{table.owner} HTTP/1.1 extra\r\n\r\n".encode())
        assert b"400" in raw.recv(100)
    request_id = keyed.send("GET", f"/v1/records/{record['id']}").headers["X-Request-ID"]
    log = keyed.log.read_text()
    lines = {line.get("request_id"): line for line in map(json.loads, log.splitlines())}
    assert (lines[request_id]["route"], lines[request_id]["status"]) == ("GET /v1/records/{id}", 200)
    secrets = [
        KEY,
        SIGNING_KEY,
        table.owner,
        table.ada,
        record["id"],
        record["seed"],
        "my-client-seed",
        "my-own-seed",
    ]
    assert [secret for secret in secrets if secret in log] == []


def test_metrics_add_up_across_workers(keyed):
    def call(_):
        keyed.post("/v1/1x/test", {"chance": 3}, token=KEY, headers={"Connection": "close"})

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(call, range(40)))
    text = keyed.send("GET", "/metrics", token=KEY).text
    assert 'dicetrail_request_seconds_count{route="POST /v1/1x/test",status="200"} 40.0' in text


def test_a_graceful_stop_finishes_requests_and_closes_feeds(tmp_path):
    with Service(tmp_path, workers=1) as service:
        table, body = Table(service), json.dumps(ROLL).encode()
        with (
            listening(service, table, table.reader) as feed,
            socket.create_connection(("127.0.0.1", service.client.base_url.port), 30) as slow,
        ):
            slow.sendall(
                b"POST /v1/dice/roll HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n" % len(body)
            )
            service.get("/readyz", headers={"Connection": "close"})
            service.signal(signal.SIGTERM)
            assert list(feed) == []
            slow.sendall(body)
            assert slow.recv(100).startswith(b"HTTP/1.1 200")
        assert wait_for(lambda: service.process.poll() is not None)
        assert service.process.returncode == 0
