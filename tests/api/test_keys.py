"""A club's operator, with `dicetrail keys` and `dicetrail trails` beside a running service."""

import json
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import pytest

from dicetrail.store.keys.named import NamedKeys, find
from dicetrail.store.keys.usage import Usage, stored_usage
from dicetrail.store.redis.client import Client
from dicetrail.store.settings import StoreSettings
from tests.cli.running import Operator
from tests.servers import Redis, Service, Table, dicetrail, wait_for

ROLL = {"expression": "2d6"}
VARIABLE_KEY = "from-the-variable-0123456789"
QUICK_TO_HEAR = """
from dicetrail.store.keys import current, usage

current._AGING_SECONDS = usage._EVERY_SECONDS = 0.1
"""


@pytest.fixture(scope="module")
def operator(tmp_path_factory):
    with Redis(tmp_path_factory.mktemp("club_redis")) as redis:
        yield Operator(redis)


@pytest.fixture(scope="module")
def club(tmp_path_factory, operator):
    (config := tmp_path_factory.mktemp("club") / "config.py").write_text(QUICK_TO_HEAR)
    with Service(
        config.parent, "--gunicorn-config", config, redis_url=operator.redis.url, workers=1
    ) as service:
        yield service


def status(service, token=None, **options):
    return service.send("POST", "/v1/dice/roll", ROLL, token=token, **options).status_code


def named_keys(operator):
    return NamedKeys(Client(StoreSettings(redis_url=operator.redis.url)))


def new_key(operator, service, name, *options):
    key = operator("keys", "add", name, *options)
    wait_for(lambda: service.send("GET", "/v1/keys", token=key).is_success)
    return key


def test_two_keys_are_added_played_on_rotated_and_revoked_with_no_restart(tmp_path):
    def run(*arguments):
        ran = dicetrail(*arguments, "--data-dir", tmp_path / "data")
        assert ran.returncode == 0, ran.stderr
        return ran.stdout.strip()

    def usage():
        rows = map(json.loads, run("keys", "list", "--json").splitlines())
        return [(row["name"], row["state"], row["calls"], row["trails"]) for row in rows]

    def soon(token, expected):
        """A probe that counts as no call. It is asked until both workers will have heard."""
        wait_for(lambda: service.send("GET", "/metrics", token=token).status_code == expected)
        time.sleep(max(0, changed + 3.1 - time.monotonic()))

    with Service(tmp_path) as service:
        workers = wait_for(lambda: len(found := service.workers()) == 2 and found)
        assert status(service) == 200
        ann, bob, changed = run("keys", "add", "ann"), run("keys", "add", "bob"), time.monotonic()
        soon(bob, 200)
        assert status(service) == 401
        anns, bobs = Table(service, ann), Table(service, bob)
        assert [status(service, token) for token in (ann, anns.ada, anns.bo, bobs.ada)] == [200] * 4

        rotated = run("keys", "rotate", "ann")
        assert run("keys", "revoke", "bob") == "Revoked bob. Trails that can now only be read: 1"
        changed = time.monotonic()
        soon(bob, 401)
        assert [status(service, token) for token in (ann, bob, rotated, anns.ada)] == [401, 401, 200, 200]
        assert [trail["id"] for trail in service.get("/v1/trails", token=rotated)["trails"]] == [anns.id]
        assert status(service, bobs.ada) == 403
        assert len(bobs.export().splitlines()) == 2
        wait_for(lambda: usage() == [("ann", "active", 9, 1), ("bob", "revoked", 6, 1)])
        assert service.workers() == workers

    log = service.log.read_text()
    rolls = [line for line in map(json.loads, log.splitlines()) if line.get("route") == "POST /v1/dice/roll"]
    assert [line.get("key") for line in rolls] == [
        *(None, None, "ann", "ann", "ann", "bob"),
        *(None, "bob", "ann", "ann", "bob"),
    ]
    kept = b"".join(path.read_bytes() for path in (tmp_path / "data/appendonlydir").iterdir())
    assert [key for key in (ann, bob, rotated) if key in log or key.encode() in kept] == []


def test_revoking_the_last_key_does_not_open_the_service(operator, club):
    key = new_key(operator, club, "only")
    for each in named_keys(operator).read().keys:
        operator("keys", "revoke", each.name)
    wait_for(lambda: status(club, key) == 401)
    assert status(club) == 401
    assert club.send("GET", "/v1/keys", token=key).json()["detail"] == "This API key has been revoked."


def test_a_revoked_keys_trail_is_only_read_until_it_is_moved(operator, club):
    table = Table(club, new_key(operator, club, "cy"), game="1x")
    operator("keys", "revoke", "CY")
    heir = new_key(operator, club, "di")
    before = table.export()
    for call, body in {
        "POST /v1/dice/roll": ROLL,
        "POST /v1/dice/odds": ROLL,
        "POST /v1/1x/townsfolk": {"count": 1000},
        f"POST {table.path}/tokens": {"actor": "Eve"},
        f"POST {table.path}/owner_token": None,
        f"POST {table.path}/undo": None,
        f"POST {table.path}/close": None,
        f"DELETE {table.path}": None,
    }.items():
        assert club.refusal(*call.split(), body, token=table.owner)[:2] == (403, "key_revoked"), call
    reply = club.graphql(f'mutation {{ closeTrail(id: "{table.id}") {{ id }} }}', token=table.owner)
    assert reply["errors"][0]["extensions"]["code"] == "key_revoked"
    for path in (table.path, f"{table.path}/records", f"{table.path}/game", "/v1/1x/catalogue"):
        club.get(path, token=table.ada)
    assert table.export() == before
    assert status(club, f"dt_{table.id}_{'0' * 32}") == 401

    assert [row["key"] for row in operator.rows("trails", "--key", "cy")] == ["cy (revoked)"]
    assert operator("trails", "move", "--key", "cy", "--to", "di") == "Trails moved to di: 1"
    wait_for(lambda: status(club, table.ada) == 200)
    assert [trail["id"] for trail in club.get("/v1/trails", token=heir)["trails"]] == [table.id]
    assert (operator.key("cy")["trails"], operator.key("di")["trails"]) == (0, 1)

    address, token = operator("trails", "link", table.id, DICETRAIL_PUBLIC_URL="https://dice.test/").split(
        "#"
    )
    assert (address, status(club, token), status(club, table.owner)) == ("https://dice.test/", 200, 401)


def test_a_trail_whose_key_has_left_the_variable_is_only_read_until_it_is_moved(operator, club, tmp_path):
    with Service(tmp_path, redis_url=operator.redis.url, api_keys=f"{VARIABLE_KEY},short", workers=1) as old:
        table = Table(old, VARIABLE_KEY)
        assert (status(old, "short"), status(old, "short", headers={"Via": "1.1 proxy"})) == (200, 401)
        name = next(row["key"] for row in operator.rows("trails") if row["id"] == table.id)
        old.client.close(), old.signal(signal.SIGTERM), old.process.wait(30)
    assert operator.key(name, DICETRAIL_API_KEYS=VARIABLE_KEY)["state"] == "active"
    assert (operator.key(name)["state"], operator.key(name)["calls"]) == ("not in DICETRAIL_API_KEYS here", 3)
    assert club.refusal("POST", "/v1/dice/roll", ROLL, token=table.ada)[1] == "key_revoked"
    operator("keys", "add", "ed"), operator("trails", "move", "--key", name, "--to", "ed")
    wait_for(lambda: status(club, table.ada) == 200)


def test_on_a_full_redis_someone_is_removed_from_every_instance(operator, club, tmp_path):
    with Service(tmp_path, redis_url=operator.redis.url, workers=1) as other:
        key = new_key(operator, club, "lee")
        left, taken = Table(club, key), Table(club, key)
        wait_for(lambda: [status(other, table.ada) for table in (left, taken)] == [200, 200])
        operator.redis.client.config_set("maxmemory", 1)
        try:
            operator("keys", "add", "max"), operator("keys", "revoke", "lee")
            operator("trails", "move", taken.id, "--to", "max")
            owner = operator("trails", "link", taken.id).partition("#")[2]
        finally:
            operator.redis.client.config_set("maxmemory", 0)
        tokens = (key, left.ada, taken.owner, owner)
        wait_for(
            lambda: (
                [status(each, token) for each in (club, other) for token in tokens]
                == [401, 403, 401, 200] * 2
            )
        )


def test_a_keys_own_rate_limit_covers_its_trails_and_its_work_is_counted(operator, club):
    key, other = operator("keys", "add", "flo", "--rate-limit", "2000"), new_key(operator, club, "gus")
    table, heavy = Table(club, key), {"expression": "10d6", "count": 3000}
    assert 429 in [club.send("POST", "/v1/dice/repeat", heavy, token=table.ada).status_code for _ in range(3)]
    assert [status(club, other) for _ in range(2)] == [200, 200]
    wait_for(lambda: operator.key("gus")["calls"] == 3)
    assert operator.key("gus")["work"] >= 3 * 500
    assert (operator.key("flo")["rate_limit"], operator.key("flo")["work"] > 50_000) == (2000, True)
    operator("keys", "limit", "flo")
    wait_for(lambda: status(club, table.ada) == 200)
    assert operator.key("flo")["rate_limit"] is None


def test_with_keys_a_request_through_a_proxy_is_limited_and_a_local_one_is_not(operator, club):
    key, heavy = new_key(operator, club, "hal"), {"expression": "10d6", "count": 5000}
    bucket = f"dt:rate:{{key:{find(named_keys(operator).read().keys, 'hal').id}}}"
    club.post("/v1/dice/repeat", heavy, token=key)
    assert not operator.redis.client.exists(bucket)
    club.post("/v1/dice/repeat", heavy, token=key, headers={"X-Forwarded-For": "192.0.2.1"})
    assert operator.redis.client.exists(bucket)


def test_trails_are_listed_as_text_and_deleted_by_id_or_when_idle(operator, club):
    key = new_key(operator, club, "ivy")
    idle, played, named = Table(club, key), Table(club, key), Table(club, key, name="Tues\u200bday")
    assert "Tues\\u200bday" in operator("trails")
    assert operator("trails", "delete", named.id.upper()) == "Trails deleted: 1"
    state, redis = f"dt:{{{idle.id}}}:state", operator.redis.client
    long_ago = (datetime.now(UTC) - timedelta(days=89)).isoformat()
    redis.hset(state, "proof", json.dumps(json.loads(redis.hget(state, "proof")) | {"time": long_ago}))
    time_played = club.roll(token=played.ada)["proof"]["time"]
    assert operator("trails", "delete", "--idle", "90 days") == "Trails deleted: 0"
    assert operator.run("trails", "delete", "--idle", "12w", answer="n\n").exit_code == 1
    assert operator("trails", "delete", "--idle", "88", "--yes") == "Trails deleted: 1"
    assert operator.rows("trails", "--key", "ivy") == [
        {"id": played.id, "key": "ivy", "records": 2, "last_use": time_played, "name": "Table"}
    ]
    assert club.refusal("GET", idle.path, token=idle.owner)[1] == "trail_not_found"


@pytest.mark.parametrize(
    ("command", "says"),
    [
        ("keys add JO", "There is a key JO already."),
        ("keys add a/b", "'a/b' will not do."),
        ("keys add env-1", "for the keys in DICETRAIL_API_KEYS"),
        ("keys revoke joo", "There is no key 'joo'. Did you mean 'jo'?"),
        ("keys rotate gone", "The key gone is revoked."),
        ("trails move --key jo --to gone", "The key gone is revoked."),
        ("trails move --to jo", "Give trails' ids, or --key."),
        ("trails delete", "Give trails' ids, --key or --idle."),
        ("trails delete --idle 3months", "such as 90d"),
        ("trails link 12ab", "There is no trail '12ab'."),
    ],
)
def test_a_mistaken_command_says_what_is_wrong(operator, command, says):
    for step in ("add jo", "add gone", "revoke gone"):
        operator.run("keys", *step.split())
    ran = operator.run(*command.split())
    assert (ran.exit_code, says in ran.stderr) == (2, True), ran.output


def test_while_redis_is_away_the_last_keys_stand_and_usage_is_sent_afterwards(operator, club):
    key = new_key(operator, club, "kim")
    wait_for(lambda: operator.key("kim")["calls"] == 1)
    operator.redis.kill()
    try:
        assert status(club, key) == 503
        assert [club.send("POST", "/v1/dice/odds", ROLL, token=t).status_code for t in (key, None)] == [
            200,
            401,
        ]
    finally:
        operator.redis.start()
    assert status(club, key) == 200
    wait_for(lambda: operator.key("kim")["calls"] == 4)


def test_usage_that_is_sent_again_after_a_lost_reply_counts_once(operator):
    class Repeating(Client):
        def run(self, *arguments, **options):
            super().run(*arguments, **options)
            return super().run(*arguments, **options)

    redis = Repeating(StoreSettings(redis_url=operator.redis.url))
    Usage(redis).add("repeated", 2, 1000)
    wait_for(lambda: stored_usage(redis)[0]["repeated"])
    assert [counts["repeated"] for counts in stored_usage(redis)] == [2, 1000]


def test_keys_that_are_added_at_once_are_all_kept(operator):
    def add(number):
        named_keys(operator).add(f"member-{number}")

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(add, range(24)))
    assert sum(row["name"].startswith("member-") for row in operator.rows("keys", "list")) == 24


@pytest.mark.parametrize(
    "header", ["X-Forwarded-For", "X-Forwarded-Proto", "X-Forwarded-Host", "Forwarded", "X-Real-IP", "Via"]
)
def test_without_keys_a_request_through_a_proxy_is_refused(service, header):
    for call in ("POST /v1/dice/roll", "POST /v1/trails", "GET /metrics"):
        assert service.refusal(*call.split(), headers={header: "127.0.0.1"})[:2] == (403, "foreign_host")


def test_a_guessable_idempotency_key_opens_a_trail_and_never_gives_its_tokens_again(service):
    guessable, random = f"table-{time.time_ns()}", str(uuid4())
    assert service.post("/v1/trails", {}, key=guessable)["owner_token"]
    again = service.send("POST", "/v1/trails", {}, key=guessable).json()
    assert (again["code"], "anyone could guess it" in again["detail"]) == ("idempotency_conflict", True)
    assert service.post("/v1/trails", {}, key=random) == service.post("/v1/trails", {}, key=random)
