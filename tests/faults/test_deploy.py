"""The settings in deploy/, run for real. Only names, ports and paths are swapped."""

import copy
import os
import re
import shlex
import ssl
import subprocess
from contextlib import ExitStack

import httpx
import pytest
import yaml

from tests.api.feeds import listening
from tests.audit.forge import report
from tests.servers import (
    DICETRAIL,
    ROOT,
    Process,
    Redis,
    Service,
    Table,
    dicetrail,
    environment,
    free_port,
    program,
    wait_for,
)

DEPLOY, KEY = ROOT / "deploy", "deployed-key-0123456789"


class Nginx(Process):
    def __init__(self, folder, a, b, *, bare=False):
        self.port = free_port()
        temporary = "".join(
            f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        config = (DEPLOY / "nginx.conf").read_text()
        for deployed, here in {
            "dicetrail-a:8000": a.url.removeprefix("http://"),
            "dicetrail-b:8000": b.url.removeprefix("http://"),
            "listen 8080": f"listen 127.0.0.1:{self.port}",
            "/tmp/nginx.pid": "nginx.pid",
            "http {": "http {" + temporary,
        }.items():
            assert deployed in config
            config = config.replace(deployed, here)
        if bare:
            config = re.sub(r"proxy_(set_header|http_version) [^;]*;", "", config)
            config = re.sub(r"proxy_pass [^;]*;", f"proxy_pass {a.url};", config)
        (folder / "nginx.conf").write_text(config)
        command = [program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
        self.process = subprocess.Popen(
            [*command, "-g", "daemon off; master_process off;"], start_new_session=True
        )


def test_nginx_two_instances_and_redis_serve_rolls_and_feeds_and_outlive_one_instance(tmp_path):
    compose = yaml.safe_load((DEPLOY / "compose.yaml").read_text())
    proxies = compose["services"]["dicetrail-a"]["environment"]["DICETRAIL_TRUSTED_PROXIES"]
    with ExitStack() as stack:
        redis = stack.enter_context(
            Redis(tmp_path / "redis", appendonly="no", lines=[f"include {DEPLOY}/redis.conf"])
        )
        arguments = ("--gunicorn-config", str(DEPLOY / "gunicorn.conf.py"))
        settings = {"redis_url": redis.url, "api_keys": KEY, "trusted_proxies": proxies, "workers": 1}
        settings["cors_origins"] = "https://app.example"
        a, b = (stack.enter_context(Service(tmp_path / name, *arguments, **settings)) for name in "ab")
        front = copy.copy(a)
        port = stack.enter_context(Nginx(tmp_path, a, b)).port
        front.client = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=10, trust_env=False)
        wait_for(lambda: front.client.get("/readyz").is_success)

        table = Table(front, KEY)
        with listening(front, table, table.reader) as feed:
            assert front.roll(token=table.ada) == next(feed)["data"]
        bulk = front.post("/v1/dice/repeat", {"expression": "10d6", "count": 6000}, token=KEY)
        assert front.post("/v1/verify", bulk, token=KEY)["valid"]
        forged = {"X-Forwarded-Host": "other.example", "Origin": "https://other.example"}
        assert front.send("GET", "/v1/keys", headers=forged).status_code == 403
        for path in ("/metrics", "/metrics/", "/%6detrics", f"{front.client.base_url}//metrics"):
            assert front.send("GET", path, token=KEY).status_code == 404, path
        assert all("POST /v1/" in instance.log.read_text() for instance in (a, b))
        a.stop()
        assert [front.roll(token=table.ada)["proof"]["index"] for _ in range(4)] == [2, 3, 4, 5]
        assert report(table.export().decode()).valid


def test_nginx_may_open_a_file_for_each_connection_that_it_allows():
    numbers = dict(re.findall(r"(worker_\w+) (\d+);", (DEPLOY / "nginx.conf").read_text()))
    assert int(numbers["worker_rlimit_nofile"]) >= 2 * int(numbers["worker_connections"])


@pytest.mark.parametrize("bare", [False, True], ids=["as deployed", "with only proxy_pass"])
def test_without_keys_nginx_leads_nowhere_even_for_a_caller_who_claims_localhost(service, tmp_path, bare):
    with Nginx(tmp_path, service, service, bare=bare) as nginx, httpx.Client(trust_env=False) as client:
        url = f"http://127.0.0.1:{nginx.port}/v1/trails"
        reply = wait_for(lambda: client.post(url, headers={"Host": "localhost"}))
        assert (reply.status_code, reply.json()["code"]) == (403, "foreign_host")


def localised(name, folder):
    """A file of deploy/server, with its paths under `folder`."""
    text = (DEPLOY / "server" / name).read_text().replace("/var/lib", str(folder))
    return text.replace("/opt/dicetrail/bin/dicetrail", shlex.join(DICETRAIL))


def commands_of(unit, folder):
    lines = re.findall(r"^ExecStart=(.*)", localised(unit, folder), re.MULTILINE)
    return [shlex.split(line.replace("%%", "%").replace("$$", "$")) for line in lines]


class Caddy(Process):
    """On loopback, with a certificate from an authority of its own that nothing else trusts."""

    def __init__(self, folder, service):
        self.port, self.log = free_port(), folder / "caddy.log"
        self.authority = folder / "caddy/pki/authorities/local/root.crt"
        local = (
            "admin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1"
        )
        config = localised("Caddyfile", folder).replace("{", "{\n" + local, 1)
        config = config.replace("dice.example.org", f"localhost:{self.port}")
        (folder / "Caddyfile").write_text(config.replace("127.0.0.1:8000", service.url))
        env = {name: str(folder) for name in ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME")}
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [program("caddy"), "run"], cwd=folder, env=env, stderr=log, start_new_session=True
            )


def test_the_small_server_plays_over_tls_and_its_nightly_backup_restores(tmp_path):
    variables = dict(line.split("=") for line in localised("dicetrail.env", tmp_path).split())
    key = dicetrail("keys", "add", "ann", data_dir=variables["DICETRAIL_DATA_DIR"]).stdout.strip()
    [(*command, _)] = commands_of("dicetrail.service", tmp_path)
    with (
        Service(tmp_path, command=command, env=variables, workers=1) as service,
        Caddy(tmp_path, service) as caddy,
    ):
        front, trust = (
            copy.copy(service),
            wait_for(lambda: ssl.create_default_context(cafile=caddy.authority)),
        )
        front.client = httpx.Client(base_url=f"https://localhost:{caddy.port}", verify=trust, trust_env=False)
        wait_for(lambda: front.client.get("/readyz").is_success)
        table = Table(front, key)
        with listening(front, table, table.reader) as feed:
            assert (record := front.roll(token=table.ada)) == next(feed)["data"]
        assert front.refusal("POST", "/v1/trails")[:2] == (401, "unauthorized")
        for path in ("/metrics", "/metrics/", "/%6detrics", f"{front.client.base_url}//metrics"):
            assert front.send("GET", path, token=key).status_code == 404, path
        forged = {"X-Forwarded-Host": "other.example", "X-Forwarded-Proto": "http"}
        manifest = front.get("/foundry/module.json", headers=forged)["manifest"]
        assert manifest == f"https://localhost:{caddy.port}/foundry/module.json"

        (old := tmp_path / "dicetrail-backups/old").mkdir(parents=True)
        os.utime(old, (0, 0))
        for step in commands_of("dicetrail-backup.service", tmp_path):
            subprocess.run(step, env=environment() | variables, check=True, capture_output=True)
        service.stop()
        assert front.send("GET", f"/v1/records/{record['id']}").status_code == 502
    assert record["id"] not in caddy.log.read_text()
    [backup] = old.parent.iterdir()
    dicetrail("restore", backup, data_dir=tmp_path / "restored/data").check_returncode()
    with Service(tmp_path / "restored", workers=1) as restored:
        assert [trail["length"] for trail in restored.get("/v1/trails", token=key)["trails"]] == [2]
        assert restored.refusal("POST", "/v1/trails")[:2] == (401, "unauthorized")
