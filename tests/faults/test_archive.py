"""The archiver is killed, raced, and has Redis put back under it, at each of its steps."""

import os
import re
import shutil
import signal
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count
from time import time

import pytest

from dicetrail.client import Client as StockClient
from dicetrail.store.archive.archive import Archive
from dicetrail.store.archive.archiver import Archiver
from dicetrail.store.archive.catalog import Catalog, Segment
from dicetrail.store.archive.files import Files
from dicetrail.store.archive.place import Behind
from dicetrail.store.archive.segment import decode
from dicetrail.store.backup.backup import back_up
from dicetrail.store.backup.folder import checked_summary
from dicetrail.store.backup.restore import restore
from dicetrail.store.layout import pack, record_key
from dicetrail.store.redis.client import Client
from dicetrail.store.redis.scripts import Script
from dicetrail.store.settings import StoreSettings
from tests.archive.rig import live, played, segments
from tests.audit.forge import report
from tests.faults.load import FULL, Load, slow, two_instances
from tests.faults.proxy import Proxy
from tests.faults.test_cluster import Cluster
from tests.servers import Redis, Service, Table, dicetrail, wait_for


class Killed(BaseException):
    pass


def kill():
    raise Killed


def interrupted(step, event, work):
    """Do the work, with an event just after one of its writes to Redis or a file. False if it has fewer."""
    steps, happened = count(), []

    def counting(write):
        def counted(*arguments, **options):
            result = write(*arguments, **options)
            is_read = isinstance(arguments[1], Script) and not arguments[1].writes
            if not is_read and not happened and next(steps) == step:
                happened.append(True)
                event()
            return result

        return counted

    with pytest.MonkeyPatch.context() as patch:
        for owner, name in ((Client, "run"), (Client, "write"), (Files, "write"), (Files, "remove")):
            patch.setattr(owner, name, counting(getattr(owner, name)))
        try:
            work()
        except Killed:
            assert happened
    return bool(happened)


def half_archived(rig):
    """A trail and stand-alone records, of which the next pass will replace a segment each."""
    rig.empty()
    table = Table(rig.service)
    made = [rig.service.roll(token=token) for token in (None, None, table.ada)]
    rig.move()
    return table, made + [rig.service.roll(token=token) for token in (None, table.ada)]


def unlisted(rig):
    client = rig.redis.client
    listed = [Segment.decode(each) for key in client.keys("*:segments") for each in client.zrange(key, 0, -1)]
    return set(rig.segments()) - {rig.folder / segment.name for segment in listed}


@pytest.mark.parametrize("event", ["a kill", "another archiver"])
def test_a_pass_loses_nothing_and_leaves_nothing_whatever_comes_at_each_step(rig, event):
    for step in count():
        _, made = half_archived(rig)
        if not interrupted(step, kill if event == "a kill" else rig.move, rig.move):
            break
        assert [rig.read(record).json() for record in made] == made
        rig.move()
        assert [rig.read(record).json() for record in made] == made
        assert (rig.live(), unlisted(rig)) == (0, set())
    assert step > 12


def test_what_is_deleted_at_any_step_of_a_pass_stays_deleted(rig):
    for step in count():
        table, made = half_archived(rig)

        def delete(table=table, made=made):
            rig.service.send("DELETE", table.path, token=table.owner).raise_for_status()
            assert rig.archive().records.erase(made[3]["id"])

        if not interrupted(step, delete, rig.move):
            break
        rig.move()
        assert [rig.read(record).status_code for record in made] == [200, 200, 404, 404, 404]
        assert (unlisted(rig), rig.redis.client.keys(f"*{table.id}*")) == (set(), [])
        assert not rig.redis.client.exists("dt:{archive}:trails")


def test_an_erasure_that_is_killed_at_any_step_can_be_run_again(rig):
    for step in count():
        _, (erased, kept, *_) = half_archived(rig)

        def erase(erased=erased):
            rig.archive().records.erase(erased["id"])

        if not interrupted(step, kill, erase):
            break
        erase()
        assert (rig.read(erased).status_code, rig.read(kept).json(), unlisted(rig)) == (404, kept, set())
    assert step > 5


def test_a_file_that_a_kill_left_half_written_is_removed(rig, monkeypatch):
    def half_write(_, name, content):
        (rig.folder / f"{name}#1").write_bytes(content[:100])
        kill()

    half_archived(rig)
    with monkeypatch.context() as patch, pytest.raises(Killed):
        patch.setattr(Files, "write", half_write)
        rig.move()
    rig.move()
    assert unlisted(rig) == set()


def test_an_erased_record_leaves_the_file_of_a_pass_that_was_killed(rig, monkeypatch):
    _, (*_, erased, _) = half_archived(rig)
    with monkeypatch.context() as patch, pytest.raises(Killed):
        patch.setattr(Catalog, "commit", lambda *_: kill())
        sum(rig.archive().records.move(time() + 60))
    assert rig.archive().records.erase(erased["id"])
    bodies = [row.body for path in rig.segments() for row in decode(path.read_bytes())[1]]
    assert (len(bodies), erased["id"].encode() in b"".join(bodies)) == (4, False)


def test_a_redis_that_is_put_back_at_any_step_keeps_its_records_and_has_one_history(rig, tmp_path):
    for step in count(0, 1 if FULL else 5):
        table, kept = half_archived(rig)
        copy = rig.redis.copy_to(tmp_path / str(step))
        lost = rig.service.roll(token=table.ada)

        def rewind(table=table, copy=copy):
            rig.redis.put_back(copy)
            rig.service.send("POST", "/v1/dice/roll", {"expression": "d6"}, token=table.bo)

        happened, behind = True, False
        try:
            if not (happened := interrupted(step, rewind, rig.move)):
                rewind()
        except Behind:
            # A worker that has just found Redis level may take a second to look again.
            behind = wait_for(rig.is_refused)
        if behind or rig.is_refused():
            rig.recover()
        kept.append(rig.service.roll(token=table.ada))
        for _ in range(2):
            assert [rig.read(record).json() for record in kept] == kept
            # The last roll is served only if it had reached the archive.
            assert report(table.export().decode()).resumes == (3 + rig.read(lost).is_success,)
            rig.move()
        if not happened:
            break


def test_a_segment_of_another_history_never_stands_in(rig, tmp_path):
    table, _ = half_archived(rig)
    early = rig.redis.copy_to(tmp_path / "early")
    rig.service.roll(token=table.ada)
    rig.move()
    late, (file,) = rig.redis.copy_to(tmp_path / "late"), rig.segments(table)
    shutil.rmtree(rig.folder / "stamps")
    rig.redis.put_back(early)
    for _ in range(2):
        rig.service.roll(token=table.bo)
        rig.move()
    file.unlink()
    shutil.rmtree(rig.folder / "stamps")
    rig.redis.put_back(late)
    assert rig.service.refusal("GET", f"{table.path}/records", token=table.owner)[1] == "archive_damaged"


@slow
def test_an_append_whose_reply_was_lost_is_not_made_again_once_archived(rig, tmp_path):
    class Archiving(Proxy):
        def finish_request(self, *arguments):
            if self.cuts:
                rig.move()
            super().finish_request(*arguments)

    rig.empty()
    with Archiving(rig.redis.port) as proxy:
        settings = rig.settings | {"redis_url": f"redis://127.0.0.1:{proxy.port}"}
        with Service(tmp_path, workers=1, **settings) as service:
            table = Table(service)
            service.roll(token=table.ada)
            proxy.arm(Script("append").sha.encode(), True, 1)
            assert service.roll(token=table.ada)["proof"]["index"] == 2
            assert (proxy.cuts, table.state()["length"], rig.live()) == (1, 3, 0)


@slow
def test_two_instances_archive_under_load_while_their_archivers_are_killed(tmp_path):
    settings = {"archive_url": tmp_path / "archive", "archive_after": 1, "workers": 1}
    with (
        Redis(tmp_path / "redis") as redis,
        two_instances(tmp_path, redis_url=redis.url, **settings) as services,
    ):
        with Load(services) as load:
            for number in range(6):
                wait_for(lambda: segments(tmp_path))
                os.kill(
                    wait_for(lambda number=number: services[number % 2].workers(archivers=True))[0],
                    signal.SIGKILL,
                )
                load.await_progress()
        wait_for(lambda: not live(redis.client))
        load.audit(redis, archived=True)


@slow
def test_a_backup_under_load_has_all_that_was_acknowledged_before_it(tmp_path, stack):
    redis = stack.enter_context(Redis(tmp_path / "redis"))
    settings = {"redis_url": redis.url, "archive_url": tmp_path / "archive"}
    with Load(stack.enter_context(two_instances(tmp_path, archive_after=1, workers=1, **settings))) as load:
        wait_for(lambda: len(segments(tmp_path / "archive")) >= 3)
        alone, *on_trails = map(list, load.acknowledged)
        assert dicetrail("backup", tmp_path / "backup", **settings).returncode == 0
    assert dicetrail("restore", tmp_path / "backup", data_dir=tmp_path / "new/data").returncode == 0
    service = stack.enter_context(Service(tmp_path / "new", workers=1))
    assert [service.get(f"/v1/records/{record['id']}") for record in alone] == alone
    for table, told in zip(load.tables, on_trails, strict=True):
        assert report(service.send("GET", f"{table.path}/export", token=table.owner).text, held=told).valid


def test_a_redis_that_archiving_cannot_free_is_logged_with_the_setting_to_raise(rig, caplog):
    rig.empty()
    rig.redis.client.config_set("maxmemory", 2)
    end = time() + 30
    Archiver(StoreSettings(**rig.settings)).run(lambda: not caplog.records and time() < end)
    rig.redis.client.config_set("maxmemory", 0)
    assert "nearly full even after archiving. Raise its maxmemory" in caplog.text


def test_a_full_private_redis_is_emptied_into_the_data_folder(tmp_path):
    with Service(tmp_path, redis_memory_mb=16, workers=1) as service:
        (archiver,) = wait_for(lambda: service.workers(archivers=True))
        os.kill(archiver, signal.SIGSTOP)
        first = service.roll()
        client = Client(StoreSettings(redis_url=f"unix://{tmp_path}/data/redis.sock"))
        for number in range(70):
            key = record_key(f"0000{int(time()) - 9:08x}{number:032x}")
            client.write_even_if_full("SET", key, pack(os.urandom(2**18)))
        assert service.refusal("POST", "/v1/dice/roll", {"expression": "d6"})[1] == "storage_full"
        # It must start, too, while it is over its ceiling.
        service.stop()
        service.start()
        wait_for(lambda: client.memory_used() < 0.5)
        assert service.roll() and service.get(f"/v1/records/{first['id']}") == first


@slow
def test_a_cluster_is_archived_backed_up_and_restored(tmp_path, stack):
    cluster = Cluster(stack, tmp_path)
    known = {name: cluster.settings[name] for name in ("redis_url", "redis_mode")}
    settings = StoreSettings(**known, archive_url=str(tmp_path / "archive"))
    service = stack.enter_context(Service(tmp_path, **cluster.settings, archive_url=settings.archive_url))
    tables, alone = [played(service) for _ in range(4)], [service.roll() for _ in range(50)]
    redis = Client(settings)
    archive = Archive(redis, settings)
    wait_for(
        lambda: sum(archive.work(time() + 60)) >= 0 and not sum(live(node.client) for node in cluster.nodes)
    )
    alone.append(service.roll())
    exports = [table.export() for table in tables]
    (backup := tmp_path / "backup").mkdir()
    back_up(redis, archive, backup, [])
    for node in cluster.nodes:
        node.client.flushall()
    shutil.rmtree(tmp_path / "archive")
    restore(redis, archive, backup, checked_summary(backup))
    assert [table.export() for table in tables] == exports
    assert [service.get(f"/v1/records/{record['id']}") for record in alone] == alone


@slow
def test_one_master_of_a_cluster_that_has_lost_its_data_is_noticed_and_recovered(tmp_path, stack):
    cluster = Cluster(stack, tmp_path)
    settings = cluster.settings | {"archive_url": str(tmp_path / "archive")}
    service = stack.enter_context(Service(tmp_path, **settings))
    tables, alone = [played(service) for _ in range(12)], [service.roll() for _ in range(20)]
    dicetrail("archive", "--all", **settings).check_returncode()
    exports = [table.export() for table in tables]
    masters = [node.client for node in cluster.nodes if node.client.role()[0] == b"master"]
    emptied = max(
        (each for each in masters if not each.keys("dt:{archive}:*")), key=lambda each: each.dbsize()
    )
    lost = len(emptied.keys("dt:*:tokens"))
    emptied.flushall()
    wait_for(lambda: service.client.get("/readyz").json().get("code") == "needs_recovery")
    links = re.findall(r"/#(dt_(\w{20})_\w+)", dicetrail("recover", **settings).stdout)
    owners = {trail: token for token, trail in links}
    assert (len(owners), [table.export(owners.get(table.id)) for table in tables]) == (lost, exports)
    assert [service.get(f"/v1/records/{record['id']}") for record in alone] == alone


@slow
def test_a_stock_client_makes_more_calls_than_redis_has_room_for_keys(tmp_path, stack):
    redis = stack.enter_context(Redis(tmp_path / "redis", maxmemory="5mb"))
    service = stack.enter_context(Service(tmp_path, redis_url=redis.url, archive_url=tmp_path / "archive"))
    calls, retries, began = 30_000, [], time()

    def call(token, numbers):
        client = StockClient(
            service.url, token, joint=False, on_retry=lambda problem, _: retries.append(problem)
        )
        roll = partial(client.roll, "2d6", client_seed="same" if token else None)
        return [
            roll(idempotency_key=f"{number:x}5d0f9c1e7b2a4c3d8e6f0a1b2c3d4e5f")["id"] for number in numbers
        ]

    tokens = [None, None, Table(service).ada, Table(service).ada]
    with ThreadPoolExecutor() as pool:
        made = list(pool.map(call, tokens, (range(first, calls, 4) for first in range(4))))
    print(f"{calls / (time() - began):.0f} calls a second")
    again = [call(token, range(first, calls, 400)) for first, token in enumerate(tokens)]
    assert (again, retries) == ([ids[::100] for ids in made], [])
    assert len(redis.client.keys("*:once:*")) < calls / 3
