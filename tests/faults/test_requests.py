"""Requests that arrive broken or say two things, and callers who might be taken for one another."""

import socket
import subprocess
from pathlib import Path
from uuid import uuid4

import pytest

from dicetrail.api.endpoints.service import ENDPOINTS
from tests.faults.sockets import begin, reply
from tests.servers import DICETRAIL, Service, environment

ROLL = {"expression": "2d6"}
CHUNKED = {"Transfer_Encoding": "chunked"}


@pytest.fixture(scope="module")
def proxied(tmp_path_factory, redis):
    settings = {"open": True, "trusted_proxies": 1, "workers": 1}
    with Service(tmp_path_factory.mktemp("proxied"), redis_url=redis.url, **settings) as service:
        yield service


@pytest.mark.parametrize("path", ["/v1/1x/test", "/v1/trails", "/v1/verify", "/graphql"])
@pytest.mark.parametrize(
    ("body", "framing"),
    [
        (b"", {"length": 40}),
        (b"{}", {"length": 40}),
        (b"2\r\n{}\r\n", CHUNKED),
        (b"zz\r\n{}\r\n0\r\n\r\n", CHUNKED),
        (b"2\r\n{}xx0\r\n\r\n", CHUNKED),
        (b"2\r\n{}\r\n0\r\nno colon\r\n\r\n", CHUNKED),
    ],
)
def test_a_body_that_is_cut_short_or_badly_chunked_is_refused(service, path, body, framing):
    connection = begin(service, path, body, **framing)
    connection.shutdown(socket.SHUT_WR)
    status, _, problem = reply(connection)
    assert status == 400
    assert "cut short" in str(problem)


def test_the_retry_of_a_call_that_was_cut_short_is_its_first_record(service, table):
    key = str(uuid4())
    connection = begin(service, "/v1/1x/test", length=40, Idempotency_Key=key, Authorization=table.ada)
    connection.shutdown(socket.SHUT_WR)
    assert reply(connection)[0] == 400
    proof = service.post("/v1/1x/test", {"chance": 3, "visibility": "gm"}, token=table.ada, key=key)["proof"]
    assert (proof["index"], proof["visibility"]) == (1, "gm")


def test_a_whole_chunked_body_is_read(service):
    body = b'7\r\n{"expre\r\nc\r\nssion": "7"}\r\n0\r\n\r\n'
    assert reply(begin(service, "/v1/dice/roll", body, **CHUNKED))[2]["result"]["total"] == 7


def test_no_post_ignores_its_query_string(service, table):
    paths = [endpoint.path.replace("{id}", table.id) for endpoint in ENDPOINTS if endpoint.has_body]
    for path in [*paths, "/v1/dice/roll", "/v1/dice/roll/", "/v1/batch", "/graphql"]:
        response = service.send("POST", f"{path}?role=read", {"actor": "Cy"}, token=table.owner)
        assert (response.status_code, "URL" in response.text) == (400, True), path
    assert table.state()["length"] == 1


@pytest.mark.parametrize("query", ["limit=1&limit=2", "id=other"])
def test_a_field_that_a_url_gives_twice_is_refused(service, table, query):
    assert service.refusal("GET", f"{table.path}/records?{query}", token=table.ada)[:2] == (
        400,
        "bad_request",
    )


def roll_from(service, address, key, **headers):
    return service.post("/v1/dice/roll", ROLL, key=key, headers={"X-Forwarded-For": address, **headers})


@pytest.mark.parametrize(
    "key",
    ["3f2b8c1e-9d47-4a60-b5e2-7c0a1d94f863", "9C1D7E52A08B43F6B2D94E7710AC5F38", "tZ3v_Qk81mXw-eLp0aRb7g"],
)
def test_with_no_credential_a_random_key_is_retried_from_another_address(proxied, key):
    assert roll_from(proxied, "192.0.2.1", key) == roll_from(proxied, "198.51.100.1", key)


@pytest.mark.parametrize("key", ["roll-number-000001", "00000000-0000-0000-0000-000000000001"])
def test_with_no_credential_a_guessable_key_holds_only_for_the_same_client(proxied, key):
    first = roll_from(proxied, "192.0.2.1", key)
    assert roll_from(proxied, "192.0.2.1", key) == first
    assert roll_from(proxied, "192.0.2.2", key)["id"] != first["id"]
    assert roll_from(proxied, "192.0.2.1", key, **{"User-Agent": "another"})["id"] != first["id"]


def test_beyond_loopback_a_short_key_needs_a_credential(proxied):
    for path, body in [("/v1/dice/roll", ROLL), ("/v1/trails", {})]:
        assert proxied.refusal("POST", path, body, key="1")[:2] == (400, "bad_request")
    owner = proxied.post("/v1/trails", {})["owner_token"]
    assert proxied.roll(token=owner, key="1") == proxied.roll(token=owner, key="1")


def test_only_a_trusted_proxy_says_which_host_was_asked_for(service, proxied):
    headers = {"Origin": "https://dice.example", "X-Forwarded-Host": "dice.example"}
    assert proxied.send("POST", "/v1/dice/roll", ROLL, headers=headers).status_code == 200
    assert service.refusal("POST", "/v1/dice/roll", ROLL, headers=headers)[1] == "foreign_host"


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")
@pytest.mark.parametrize("command", ["roll d6", "odds d6", "generate 1x", "keygen", "--help", "--version"])
def test_a_command_whose_output_is_full_says_so_in_one_line(command):
    with Path("/dev/full").open("w") as full:
        ran = subprocess.run(
            [*DICETRAIL, *command.split()], stdout=full, stderr=subprocess.PIPE, text=True, env=environment()
        )
    assert ran.returncode in (1, 2)
    assert ran.stderr.splitlines()[-1].endswith("No space left on device.")
    assert "Traceback" not in ran.stderr
