"""Deleting, erasing and retention reach the archive, and nothing else removes a file."""

from time import time

import pytest

from dicetrail.core.errors import Refusal
from dicetrail.store.archive.files import Files
from dicetrail.store.archive.segment import decode
from dicetrail.store.layout import record_key, trail_keys
from tests.archive.rig import played
from tests.servers import Table, dicetrail, wait_for


def archived_bodies(rig):
    rows = [decode(path.read_bytes())[1] for path in rig.segments()]
    return b"".join(row.body for some in rows for row in some).decode()


def test_deleting_a_trail_removes_its_files_and_no_others(rig):
    table, other = played(rig.service), played(rig.service)
    rig.move()
    rig.service.send("DELETE", table.path, token=table.owner).raise_for_status()
    assert rig.segments() == rig.segments(other) != []
    assert not list(rig.folder.glob(f"trails/*/{table.id}")) + rig.redis.client.keys(f"*{table.id}*")
    rig.move()
    assert rig.redis.client.hkeys("dt:{archive}:trails") == [other.id.encode()]


def test_a_deletion_that_could_not_reach_the_archive_is_finished_by_the_archiver(rig, tmp_path):
    table, spared = Table(rig.service), Table(rig.service)
    rig.move()
    rig.archive(archive_url=str(tmp_path)).deletions.delete_trail(table.id)
    wait_for(lambda: rig.segments() == rig.segments(spared) != [])
    assert ([path.name for path in rig.folder.glob("deleted/*")], list(tmp_path.iterdir())) == (
        [table.id],
        [],
    )


def test_a_redis_that_has_lost_its_keys_does_not_empty_the_archive(rig):
    table, _ = played(rig.service), rig.service.roll()
    rig.move()
    files = rig.segments()
    rig.redis.client.unlink(*trail_keys(table.id))
    rig.move()
    rig.redis.client.flushall()
    with pytest.raises(Refusal, match="has lost its data"):
        rig.move()
    assert rig.segments() == files


def test_nothing_moves_to_a_place_other_than_this_redis_archive(rig, tmp_path):
    rig.move()
    rig.service.roll()
    with pytest.raises(Refusal, match="is not the archive of this Redis"):
        rig.move(archive_url=str(tmp_path))
    assert rig.live() == 1


def test_nothing_leaves_redis_unless_it_was_read_back(rig, monkeypatch):
    rig.move()
    played(rig.service)
    monkeypatch.setattr(Files, "read", lambda _, name: b"dicetrail\n")
    with pytest.raises(Refusal, match="archive cannot be reached"):
        rig.move()
    assert rig.live() == 8


def test_a_trails_files_go_when_it_expires(rig):
    table = Table(rig.service)
    keys = trail_keys(table.id)
    for key in keys:
        rig.redis.client.expire(key, 1000)
    rig.move()
    assert rig.redis.client.pexpiretime(keys[-1]) == rig.redis.client.pexpiretime(keys[0])
    for key in keys:
        rig.redis.client.expire(key, 0)
    rig.move()
    assert rig.segments() == []


def test_a_standalone_record_expires_in_the_archive_when_it_would_have_in_redis(rig):
    kept, expiring = rig.service.roll(), rig.service.roll()
    rig.redis.client.pexpireat(record_key(expiring["id"]), ends := int(time() * 1000) + 1000)
    rig.move()
    wait_for(lambda: rig.read(expiring).status_code == 404)
    assert time() * 1000 >= ends
    rig.move(archive_after=0)
    assert expiring["id"] not in archived_bodies(rig)
    assert rig.read(kept).json() == kept


def test_a_segment_whose_records_have_all_expired_is_removed(rig):
    rig.redis.client.pexpire(record_key(rig.service.roll()["id"]), 500)
    rig.move()
    wait_for(lambda: rig.move() == 0 and not rig.segments())
    assert not rig.redis.client.exists("dt:{archive}:segments")


def test_erase_removes_live_and_archived_records_and_names_those_that_are_not_there(rig):
    made = sorted((rig.service.roll() for _ in range(4)), key=lambda record: record["id"])
    rig.move()
    live, unknown = rig.service.roll(), "0" * 36
    gone = [made[0], made[2], live]
    ran = dicetrail("erase", *(f" {record['id'].upper()}" for record in gone), unknown, **rig.settings)
    assert ran.stdout.splitlines() == [f"Erased {record['id']}." for record in gone]
    assert (ran.returncode, ran.stderr) == (1, f"There is no record {unknown}.\n")
    assert [rig.read(record).status_code for record in [*made, live]] == [404, 200, 404, 200, 404]
    assert [record["id"] in archived_bodies(rig) for record in made] == [False, True, False, True]
    assert all(rig.archive().records.erase(record["id"]) for record in made[1::2])
    assert rig.segments() == []


def test_erase_works_without_an_archive(service, redis):
    erased = service.roll()["id"]
    assert dicetrail("erase", erased, redis_url=redis.url).stdout == f"Erased {erased}.\n"
    assert service.refusal("GET", f"/v1/records/{erased}")[0] == 404


def test_erase_refuses_a_trails_record(rig):
    ran = dicetrail("erase", rig.service.roll(token=Table(rig.service).ada)["id"], **rig.settings)
    assert (ran.returncode, "can only be deleted whole" in ran.stderr) == (2, True)
