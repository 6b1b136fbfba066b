"""A Redis with restrictions either works, or is refused at the start with what it lacks."""

import re
import shutil
from time import time

import pytest

from dicetrail.core.errors import Refusal
from dicetrail.store.archive.archive import Archive
from dicetrail.store.backup.backup import back_up
from dicetrail.store.backup.restore import restore
from dicetrail.store.redis.client import Client
from dicetrail.store.redis.durability import inspect_redis
from dicetrail.store.settings import StoreSettings
from tests.faults.proxy import Proxy
from tests.servers import ROOT, Redis, Service, Table, wait_for

DOCUMENTED_ACL = re.search("^ACL SETUSER .*", (ROOT / "docs/redis.md").read_text("utf-8"), re.MULTILINE)[0]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Redis(tmp_path_factory.mktemp("acl")) as redis:
        yield redis


def url_with_rights(server, *changes):
    server.client.acl_deluser("dicetrail")
    server.client.execute_command(*DOCUMENTED_ACL.split(), *changes)
    return f"redis://dicetrail:password@127.0.0.1:{server.port}/1"


def test_the_documented_rights_are_enough_for_a_trails_whole_life_and_the_archive(server, tmp_path):
    key = "a-key-of-sixteen-characters"
    settings = {"api_keys": key, "rate_limit": 10**7, "retention_days": 1, "workers": 1}
    places = StoreSettings(redis_url=url_with_rights(server), archive_url=str(tmp_path / "archive"))
    redis = Client(places)
    archive = Archive(redis, places)
    with Service(tmp_path, redis_url=places.redis_url, archive_url=places.archive_url, **settings) as service:
        alone = service.roll(token=key, key="once")
        table = Table(service, key)
        service.roll(token=table.ada, key="once", visibility="gm")
        wait_for(lambda: sum(archive.work(time() + 60)))
        assert service.roll(token=key, key="once") == alone
        table.as_owner("reveal", {"index": 1}), table.as_owner("close")
        (backup := tmp_path / "backup").mkdir()
        summary = back_up(redis, archive, backup, [])
        assert archive.records.erase(alone["id"])
        assert len(table.export().splitlines()) == 4
        assert len(service.get("/v1/trails", token=key)["trails"]) == 1
        assert service.send("DELETE", table.path, token=table.owner).status_code == 200
        assert service.get("/readyz") == {"status": "ok"}
    server.client.flushall()
    shutil.rmtree(tmp_path / "archive")
    restore(redis, Archive(redis, places), backup, summary)
    assert [entry["object"] for entry in server.client.acl_log() if entry["object"] != "client|setinfo"] == []


@pytest.mark.parametrize(
    ("change", "says"),
    [
        ("-time", "does not allow TIME in scripts"),
        ("-wait", "does not allow WAIT"),
        ("-evalsha", "does not allow EVALSHA"),
        ("-@stream", "does not allow XRANGE on dt:*, XADD on dt:*"),
        ("-sadd", "does not allow SADD on dt:*"),
        ("-scan", "does not allow SCAN"),
        ("resetkeys", "does not allow GET on dt:*, SET on dt:*"),
        ("-eval", "no permissions to run the 'eval' command"),
        ("-info", "no permissions to run the 'info' command"),
    ],
)
def test_a_missing_right_is_named(server, change, says):
    with pytest.raises(Refusal, match=re.escape(says)):
        inspect_redis(StoreSettings(redis_url=url_with_rights(server, change)))


def test_a_redis_that_forbids_info_only_in_scripts_is_refused_with_the_reason(server):
    # Redis has no such setting, so a proxy turns a script's INFO into a command that scripts may not call.
    with (
        Proxy(server.port) as proxy,
        pytest.raises(Refusal, match=r"allow INFO in scripts\. .*revealed seed"),
    ):
        proxy.rewrite = b"'INFO'", b"'SAVE'"
        inspect_redis(StoreSettings(redis_url=f"redis://127.0.0.1:{proxy.port}"))


@pytest.mark.parametrize("hidden", [{}, {"rename_command": 'CONFIG ""'}], ids=["shown", "CONFIG hidden"])
def test_accepting_data_loss_does_not_accept_eviction(tmp_path, hidden):
    with (
        Redis(tmp_path, appendonly="no", maxmemory_policy="volatile-lru", **hidden) as redis,
        pytest.raises(Refusal, match=r"maxmemory-policy is volatile-lru\. Set noeviction\.$"),
    ):
        inspect_redis(StoreSettings(redis_url=redis.url, accept_data_loss=True))
