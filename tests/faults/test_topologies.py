import signal
import subprocess
import time

import pytest

from tests.archive.rig import live
from tests.faults.load import FULL, LOGIN, PASSWORD, Load, slow, two_instances
from tests.faults.proxy import Proxy
from tests.servers import Redis, Service, Table, free_port, program, wait_for


def replicated(stack, folder, replicas):
    master = stack.enter_context(Redis(folder / "redis0", **LOGIN))
    follow = {"replicaof": f"127.0.0.1 {master.port}", **LOGIN}
    others = [stack.enter_context(Redis(folder / f"redis{n + 1}", **follow)) for n in range(replicas)]
    wait_for(lambda: str(master.client.info("replication")).count("online") == replicas)
    return [master, *others]


def watched(stack, tmp_path, nodes):
    """Three Sentinels, and the settings that lead to them."""
    watch = [
        f"sentinel monitor Dice 127.0.0.1 {nodes[0].port} 2",
        f"sentinel auth-pass Dice {PASSWORD}",
        "sentinel down-after-milliseconds Dice 1500",
        "sentinel failover-timeout Dice 4000",
    ]
    sentinels = [
        stack.enter_context(
            Redis(tmp_path / f"sentinel{n}", sentinel=True, lines=watch, requirepass="watch-secret")
        )
        for n in range(3)
    ]
    return sentinels, {
        "redis_url": f"redis://:{PASSWORD}@Dice",
        "redis_mode": "sentinel",
        "redis_nodes": ",".join(f"127.0.0.1:{port}" for port in [free_port(), *(s.port for s in sentinels)]),
        "sentinel_password": "watch-secret",
    }


@pytest.mark.parametrize("archived", [False, pytest.param(True, marks=slow)], ids=["live", "archived"])
@pytest.mark.parametrize("fault", ["killed", "paused and resumed", "ordered"])
def test_a_sentinel_failover_loses_nothing_that_was_acknowledged(tmp_path, stack, fault, archived):
    nodes = replicated(stack, tmp_path, 2)
    sentinels, settings = watched(stack, tmp_path, nodes)

    def views():
        return [sentinel.client.sentinel_master("Dice") for sentinel in sentinels]

    def master():
        port = views()[0]["port"]
        return next(node for node in nodes if node.port == port)

    settings |= {"archive_url": tmp_path / "archive", "archive_after": 1} if archived else {}
    with Load(stack.enter_context(two_instances(tmp_path, **settings))) as load:
        for _ in range(3 if FULL else 1):
            wait_for(
                lambda: all((view["num-other-sentinels"], view["num-slaves"]) == (2, 2) for view in views())
            )
            wait_for(lambda: str(master().client.info("replication")).count("online") == 2, 60)
            old = master()
            if fault == "ordered":
                # The old master runs on, and the replica that is not promoted goes on confirming its writes.
                wait_for(lambda: sentinels[0].client.sentinel_failover("Dice"))
            else:
                old.kill() if fault == "killed" else old.signal(signal.SIGSTOP)
            wait_for(lambda old=old: master() is not old, 60)
            # Woken at once, it still takes itself for the master, and has writes waiting in its sockets.
            old.start() if fault == "killed" else old.signal(signal.SIGCONT)
            load.await_progress()
            time.sleep(1)
    wait_for(lambda: not (archived and live(master().client)))
    assert all(found.resumes for found in load.audit(master(), archived=archived))


@slow
@pytest.mark.parametrize(
    ("acks", "first_back", "outcome"), [(1, "master", "kept"), (1, "stale", "lost"), (2, "stale", "refused")]
)
def test_sentinel_promotes_a_stale_replica_that_comes_back_first(tmp_path, stack, acks, first_back, outcome):
    master, stale, other = nodes = replicated(stack, tmp_path, 2)
    sentinels, settings = watched(stack, tmp_path, nodes)
    service = stack.enter_context(Service(tmp_path, workers=1, replica_acks=acks, **settings))

    def all_see(**wanted):
        return all(wanted.items() <= each.client.sentinel_master("Dice").items() for each in sentinels)

    wait_for(lambda: all_see(**{"num-other-sentinels": 2, "num-slaves": 2}))
    early = service.roll()
    stale.kill()
    late = service.send("POST", "/v1/dice/roll", {"expression": "2d6"})
    master.kill(), other.kill()
    if first_back == "master":
        master.start()
    else:
        stale.start()
        wait_for(lambda: all_see(port=stale.port), 60)
    wait_for(lambda: service.send("GET", f"/v1/records/{early['id']}").is_success)
    found = late.is_success and service.send("GET", f"/v1/records/{late.json()['id']}").status_code
    assert found == {"kept": 200, "lost": 404, "refused": False}[outcome]


def test_a_master_that_has_lost_its_replica_acknowledges_nothing(tmp_path, stack):
    master, replica = replicated(stack, tmp_path, 1)
    url = f"redis://:{PASSWORD}@127.0.0.1:{master.port}"
    service = stack.enter_context(Service(tmp_path, redis_url=url, workers=1))
    table, record = Table(service), service.roll()
    replica.signal(signal.SIGSTOP)
    for token in (None, table.ada):
        for _ in range(2):
            assert (
                service.refusal("POST", "/v1/dice/roll", {"expression": "2d6"}, token=token, key="k")[0]
                == 503
            )
    assert service.get(f"/v1/records/{record['id']}") == record
    replica.signal(signal.SIGCONT)
    assert service.roll(token=table.ada, key="k")["proof"]["index"] == 1


def test_writes_follow_a_failover_behind_one_address_and_nothing_is_lost(tmp_path, stack):
    old, new, other = replicated(stack, tmp_path, 2)
    address = stack.enter_context(Proxy(old.port))
    url = f"redis://:{PASSWORD}@127.0.0.1:{address.port}"
    with Load(stack.enter_context(two_instances(tmp_path, redis_url=url, workers=1))) as load:
        # The old master and its other replica run on for a moment, and open connections still lead there.
        new.client.replicaof("NO", "ONE")
        time.sleep(0.5)
        address.redis_port = new.port
        for node in (old, other):
            node.client.replicaof("127.0.0.1", new.port)
        load.await_progress()
    assert all(found.resumes for found in load.audit(new))


@slow
def test_at_one_address_a_replica_that_left_is_waited_for_and_in_the_end_given_up(tmp_path, stack):
    master, _, leaving = replicated(stack, tmp_path, 2)
    url = f"redis://:{PASSWORD}@127.0.0.1:{master.port}"
    service = stack.enter_context(Service(tmp_path, redis_url=url, workers=1))
    # The worker writes nothing before the replica leaves, and must know of it all the same.
    master.client.set("something", "to replicate")
    time.sleep(7)
    leaving.kill()
    assert service.refusal("POST", "/v1/dice/roll", {"expression": "2d6"})[:2] == (503, "storage_unavailable")
    assert "Only 1 of 2 replicas confirmed a write" in service.log.read_text()
    wait_for(lambda: service.send("POST", "/v1/dice/roll", {"expression": "2d6"}).is_success, 60)


def test_a_master_that_became_a_replica_is_not_ready_and_is_left_for_the_new_one(tmp_path, stack):
    old, new = (stack.enter_context(Redis(tmp_path / name)) for name in ("old", "new"))
    address = stack.enter_context(Proxy(old.port))
    service = stack.enter_context(Service(tmp_path, redis_url=f"redis://127.0.0.1:{address.port}", workers=1))
    service.roll()
    old.client.replicaof("127.0.0.1", new.port)
    assert service.refusal("GET", "/readyz")[:2] == (503, "storage_unavailable")
    assert service.refusal("POST", "/v1/dice/roll", {"expression": "2d6"})[:2] == (503, "storage_unavailable")
    address.redis_port = new.port
    service.roll()
    assert (new.client.dbsize(), service.client.get("/readyz").status_code) == (1, 200)


def test_redis_is_reached_over_tls_with_a_password_and_its_certificate_is_checked(tmp_path):
    certificate, key, port = tmp_path / "redis.crt", tmp_path / "redis.key", free_port()
    request = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=redis -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(
        [program("openssl"), *request.split(), "-keyout", key, "-out", certificate],
        check=True,
        capture_output=True,
    )
    tls = {"tls_port": port, "tls_cert_file": certificate, "tls_key_file": key, "tls_auth_clients": "no"}
    url = f"rediss://:{PASSWORD}@127.0.0.1:{port}"
    with Redis(tmp_path / "redis", **tls, **LOGIN):
        with Service(tmp_path, redis_url=f"{url}?ssl_ca_certs={certificate}", workers=1) as service:
            assert service.post("/v1/verify", service.roll(token=Table(service).ada))["valid"]
        with pytest.raises(AssertionError, match="CERTIFICATE_VERIFY_FAILED"):
            Service(tmp_path, redis_url=url)
