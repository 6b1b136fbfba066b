import os
import signal
import socket
import stat
import subprocess
from pathlib import Path

import pytest

from tests.servers import (
    DICETRAIL,
    SIGNING_KEY,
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


def redis_pid(service):
    return int((service.folder / "data/redis.lock").read_text())


def running(pid):
    status = Path(f"/proc/{pid}/stat")
    return status.exists() and status.read_text().rpartition(") ")[2][0] != "Z"


def refusal(*arguments, **settings):
    ran = dicetrail("serve", *arguments, **{"port": 0, **settings})
    assert (ran.returncode, ran.stderr.count("\n")) == (2, 1), ran.stderr
    return ran.stderr


def test_ctrl_c_stops_everything_and_a_restart_finds_the_same_records_and_key(tmp_path):
    with Service(tmp_path / ("a long folder name " * 6)) as service:
        record, keys = service.roll("9d20", seed="kept"), service.get("/v1/keys")
        started = [redis_pid(service), *wait_for(service.workers)]
        os.killpg(service.process.pid, signal.SIGINT)
        assert service.process.wait(20) == 0
        assert not any(map(running, started))
        assert "Traceback" not in service.log.read_text()
        assert stat.S_IMODE((service.folder / "data/signing.key").stat().st_mode) == 0o600
        service.start()
        assert (service.get(f"/v1/records/{record['id']}"), service.get("/v1/keys")) == (record, keys)
        assert service.roll("9d20", seed="kept")["result"] == record["result"]


def test_kill_9_of_serve_leaves_nothing_that_blocks_the_next_start(tmp_path):
    with Service(tmp_path) as service:
        record, orphan = service.roll(), redis_pid(service)
        service.signal(signal.SIGKILL)
        service.process.wait()
        service.start()
        assert service.get(f"/v1/records/{record['id']}") == record
        assert not running(orphan)


def test_a_second_start_on_one_data_folder_is_refused_and_harms_nothing(tmp_path):
    with Service(tmp_path, workers=1) as service:
        record = service.roll()
        assert "Another dicetrail is using" in refusal("--data-dir", tmp_path / "data")
        assert service.get(f"/v1/records/{record['id']}") == record


def test_the_private_redis_is_started_again_if_it_dies(tmp_path):
    with Service(tmp_path, workers=1) as service:
        table = Table(service)
        os.kill(redis_pid(service), signal.SIGKILL)
        assert wait_for(lambda: service.client.get("/readyz").is_success)
        assert service.roll(token=table.ada)["proof"]["index"] == 2


def test_deleting_the_key_file_rotates_the_key_and_keeps_the_old_one_listed(tmp_path):
    with Service(tmp_path, workers=1) as service:
        record = service.roll()
        service.stop()
        (tmp_path / "data/signing.key").unlink()
        service.start()
        assert service.roll()["proof"]["key_id"] != record["proof"]["key_id"]
        assert service.post("/v1/verify", record)["valid"]


def test_a_taken_port_is_one_clear_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is taken" in refusal("--port", port, "--data-dir", tmp_path)


@pytest.mark.parametrize(
    ("settings", "says"),
    [
        ({"workers": "many"}, "DICETRAIL_WORKERS: Expected a whole number"),
        ({"signing_key": "hunter2"}, "DICETRAIL_SIGNING_KEY: Must match"),
        ({"cors_origins": "vtt.example"}, "as `https://host`"),
        ({"api_key": "x"}, "Did you mean DICETRAIL_API_KEYS?"),
        ({"redis_url": "localhost"}, "DICETRAIL_REDIS_URL: Must match"),
        ({"redis_url": "redis://127.0.0.1:1"}, "set DICETRAIL_SIGNING_KEY too"),
        (
            {"redis_url": f"redis://:hunter2@127.0.0.1:{free_port()}", "signing_key": SIGNING_KEY},
            "Cannot use the Redis",
        ),
        ({"releases": "/dev/null/dicetrail"}, "Cannot run the release"),
        ({"data_dir": "/dev/null/data"}, "Cannot start"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_setting_is_one_clear_line_that_repeats_no_secret(settings, says):
    line = refusal(**settings)
    assert says in line
    assert "hunter2" not in line


@pytest.mark.parametrize(
    ("unsafe", "says"),
    [
        ({"appendonly": "no"}, "appendonly is no, not yes"),
        ({"appendfsync": "everysec"}, "appendfsync is everysec"),
        ({"appendonly": "no", "rename_command": 'CONFIG ""'}, "appendonly is no, not yes"),
    ],
    ids=["no persistence", "late syncs", "no persistence, with CONFIG hidden"],
)
def test_a_redis_that_can_lose_records_is_refused_unless_chosen(tmp_path, unsafe, says):
    with Redis(tmp_path / "redis", **unsafe) as redis:
        ran = dicetrail("serve", port=0, redis_url=redis.url, signing_key=SIGNING_KEY)
        assert (ran.returncode, says in ran.stderr) == (2, True)
        with Service(tmp_path, redis_url=redis.url, accept_data_loss=True, workers=1) as service:
            assert service.roll()["id"]


def test_records_are_kept_for_ever_unless_a_retention_is_set(service, redis, tmp_path):
    def lifetimes(table, record):
        keys = [
            *redis.client.scan_iter(f"dt:{{{table.id}}}:*", count=10_000),
            f"dt:{{{record['id'][:4]}}}:r:{record['id'][4:]}",
        ]
        return {round(redis.client.ttl(key) / 86_400) if redis.client.ttl(key) > 0 else None for key in keys}

    with Service(tmp_path, redis_url=redis.url, retention_days=30, workers=1) as forgetful:
        table = Table(forgetful)
        forgetful.roll(token=table.ada)
        assert lifetimes(table, forgetful.roll()) == lifetimes(table, forgetful.roll(key=table.id)) == {30}
    service.roll(token=table.ada)
    assert lifetimes(table, service.roll()) == {None}


@pytest.mark.parametrize(
    ("address", "says"),
    [
        ("192.168.77.5", "\n  http://192.168.77.5:8000/#dtk_"),
        ("1.2.3.4", "--share speaks plain HTTP, and 1.2.3.4 is on the internet."),
        (None, "--share finds no network."),
    ],
)
def test_share_prints_the_address_on_the_local_network_or_says_why_not(tmp_path, address, says):
    alone, ip = [program("unshare"), "--map-root-user", "--net"], program("ip")
    if subprocess.run([*alone, "true"], capture_output=True).returncode:
        pytest.skip("this user cannot make a network namespace")
    steps = ("link set lo up", f"address add {address}/32 dev lo", f"route add default dev lo src {address}")
    script = "".join(f"{ip} {step} && " for step in steps if address) + 'exec "$@"'
    with Process() as server:
        server.process = subprocess.Popen(
            [*alone, "sh", "-c", script, "sh", *DICETRAIL, "serve", "--share"],
            env=environment(data_dir=tmp_path, workers=1),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        )
        printed = "".join(server.process.stdout.readline() for _ in range(4))
        server.process.terminate(), server.process.wait(30)
    assert says in printed
