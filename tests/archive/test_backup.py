import shutil
import sys
from time import time

import pytest

from dicetrail.core.errors import Refusal
from dicetrail.store.archive.reader import Reader
from dicetrail.store.backup.backup import back_up
from dicetrail.store.backup.folder import checked_summary
from dicetrail.store.backup.restore import check_not_half_restored
from dicetrail.store.layout import discord_key, record_key, trail_keys
from dicetrail.store.redis.client import Client
from dicetrail.store.settings import StoreSettings
from tests.archive.rig import answers, played
from tests.audit.forge import report
from tests.campaigns.tables import Campaign, cast_of
from tests.servers import Service, Table, dicetrail, wait_for

KEY = "5d0f9c1e7b2a4c3d8e6f0a1b2c3d4e5f"


def test_a_running_service_is_backed_up_and_restored_to_a_new_data_folder(tmp_path):
    # Too deep for a socket of its own.
    old, new, backup = tmp_path / ("deep" * 25), tmp_path / "new", tmp_path / "monday"
    with Service(old, workers=1) as service:
        table, alone = played(service), [service.roll(key=KEY)]
        campaign = Campaign([service], "1x", characters=cast_of("1x"))
        assert dicetrail("archive", "--all", data_dir=old / "data").stdout.endswith(": 11\n")
        alone.append(service.roll())
        service.roll(token=table.ada)
        before, game = answers(service, table), campaign.game()
        assert dicetrail("backup", backup, "--data-dir", old / "data").returncode == 0
        lost = service.roll(token=table.ada)
        assert "Another dicetrail is using" in dicetrail("restore", backup, data_dir=old / "data").stderr
    assert (old / "data/signing.key").read_bytes().strip() not in (backup / "redis.keys").read_bytes()

    assert dicetrail("restore", backup, "--data-dir", new / "data").stdout.startswith("Restored the backup")
    shutil.copy(old / "data/signing.key", new / "data")
    with Service(new, workers=1) as service:
        assert answers(service, table) == before
        assert service.get(f"{campaign.path}/game", token=campaign.owner) == game
        assert [service.roll(key=KEY), service.get(f"/v1/records/{alone[1]['id']}")] == alone
        assert service.roll(token=table.ada)["server_seed"] != lost["server_seed"]
        service.roll(token=campaign.ada)
        assert service.get(f"{campaign.path}/records", token=campaign.owner)["records"][2]["request"] == {
            "reason": "storage_changed"
        }


@pytest.mark.parametrize("skip_damaged", [False, True])
@pytest.mark.parametrize("moment", range(3))
def test_a_backup_is_whole_though_records_move_and_trails_go_while_it_is_made(
    rig, tmp_path, monkeypatch, moment, skip_damaged
):
    tables, alone = [played(rig.service), played(rig.service)], [rig.service.roll()]
    rig.move()
    for table in tables:
        rig.service.roll(token=table.ada)
    alone.append(rig.service.roll())
    rig.redis.client.expire(record_key(alone[1]["id"]), 5000)
    doomed, kept = sorted(tables, key=lambda table: table.id)
    export, copy, copies = kept.export(), Reader.copy, iter(range(100))

    def interfering(reader, segment):
        if next(copies) == moment:
            alone.append(rig.service.roll())
            rig.service.roll(token=kept.ada)
            rig.move()
            rig.service.send("DELETE", doomed.path, token=doomed.owner).raise_for_status()
        return copy(reader, segment)

    monkeypatch.setattr(Reader, "copy", interfering)
    rig.back_up(tmp_path, skip_damaged=skip_damaged)
    rig.empty()
    rig.restore(tmp_path)
    assert kept.export().startswith(export)
    assert [rig.read(record).json() for record in alone[:2]] == alone[:2]
    assert rig.redis.client.expiretime(record_key(alone[1]["id"])) > time()
    assert rig.service.send("GET", doomed.path, token=doomed.owner).status_code == (200 if moment else 404)
    rig.service.roll(token=kept.ada)
    rig.move()
    assert len(report(kept.export().decode()).resumes) == 1


def test_a_restore_brings_back_every_key_with_a_discord_channels_campaign(rig, tmp_path):
    table, client = played(rig.service), rig.redis.client
    client.set(discord_key("{1}:campaign"), table.id)
    rig.service.roll(key=KEY)
    rig.move()
    rig.service.roll(), rig.service.roll(token=table.ada, key=KEY)
    before = set(client.keys())
    rig.back_up(tmp_path)
    rig.empty()
    rig.restore(tmp_path)
    assert set(client.keys()) == before


def test_a_restore_refuses_the_archive_of_another_redis(rig, tmp_path):
    rig.move()
    rig.back_up(tmp_path)
    rig.empty()
    rig.service.roll()
    rig.move()
    rig.redis.client.flushall()
    with pytest.raises(Refusal, match="This archive is another Redis's"):
        rig.restore(tmp_path)
    assert rig.redis.client.keys() == []


def test_a_restore_overwrites_nothing_and_refuses_a_backup_that_is_not_whole(rig, tmp_path):
    played(rig.service)
    rig.move()
    rig.back_up(tmp_path)
    with pytest.raises(Refusal, match="This Redis has records"):
        rig.restore(tmp_path)
    next(tmp_path.rglob("*.segment")).write_bytes(b"")
    with pytest.raises(Refusal, match="is missing, or has changed since the backup"):
        checked_summary(tmp_path)
    (tmp_path / "backup.json").unlink()
    with pytest.raises(Refusal, match="was not finished"):
        checked_summary(tmp_path)


def test_a_restore_that_was_cut_short_blocks_the_service_and_can_be_run_again(rig, tmp_path, monkeypatch):
    table = played(rig.service)
    export = table.export()
    rig.back_up(tmp_path)
    rig.empty()
    write = Client.write
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(Client, "write", lambda *words: sys.exit() if "UNLINK" in words else write(*words))
        rig.restore(tmp_path)
    with pytest.raises(Refusal, match="did not finish"):
        check_not_half_restored(StoreSettings(**rig.settings))
    # The first attempt may have filled Redis.
    rig.redis.client.config_set("maxmemory", 1)
    try:
        rig.restore(tmp_path)
    finally:
        rig.redis.client.config_set("maxmemory", 0)
    check_not_half_restored(StoreSettings(**rig.settings))
    assert table.export() == export


@pytest.mark.parametrize("skip_damaged", [False, True])
def test_a_backup_that_is_given_the_wrong_archive_says_so(rig, tmp_path, skip_damaged):
    rig.service.roll()
    rig.move()
    wrong = rig.archive(archive_url=str(tmp_path / "wrong"))
    with pytest.raises(Refusal, match="is not the archive of this Redis"):
        back_up(Client(StoreSettings(**rig.settings)), wrong, tmp_path, [], skip_damaged=skip_damaged)


def test_a_backup_needs_an_empty_folder_and_records_to_copy(tmp_path):
    (tmp_path / "file").touch()
    assert "is not empty" in dicetrail("backup", tmp_path, data_dir=tmp_path / "data").stderr
    assert "has no records" in dicetrail("backup", tmp_path / "new", data_dir=tmp_path / "data").stderr
    assert [path.name for path in tmp_path.iterdir()] == ["file"]


def test_a_damaged_segment_stops_a_backup_unless_it_is_skipped_and_is_then_still_an_error(rig, tmp_path):
    broken, whole = Table(rig.service), played(rig.service)
    lost = [rig.service.roll(), rig.service.roll(token=broken.ada)]
    rig.move()
    export, live = whole.export(), rig.service.roll()
    missing, corrupt = rig.segments()[0], rig.segments(broken)[0]
    missing.unlink()
    corrupt.write_bytes(b"")
    missing, corrupt = (path.relative_to(rig.folder) for path in (missing, corrupt))

    ran = dicetrail("backup", tmp_path, **rig.settings)
    assert (ran.returncode, list(tmp_path.iterdir())) == (2, [])
    assert (
        f"No backup was made, since {corrupt} is corrupt. Put it back, or pass --skip-damaged" in ran.stderr
    )
    ran = dicetrail("backup", tmp_path, "--skip-damaged", **rig.settings)
    assert ran.returncode == 0
    assert ran.stderr == f"Left out {corrupt}, which is corrupt.\nLeft out {missing}, which is missing.\n"
    rig.empty()
    rig.restore(tmp_path)
    assert (whole.export(), rig.read(live).json()) == (export, live)
    assert [rig.read(record).json()["code"] for record in lost] == ["archive_damaged"] * 2


def test_the_files_of_a_trail_that_expired_before_it_was_restored_are_removed(rig, tmp_path):
    keys, client = trail_keys(Table(rig.service).id), rig.redis.client
    rig.move()
    for key in keys:
        client.expire(key, 2)
    rig.back_up(tmp_path)
    wait_for(lambda: not client.exists(*keys))
    rig.empty()
    rig.restore(tmp_path)
    assert len(rig.segments()) == 1
    rig.move()
    assert rig.segments() == []


def test_a_backup_of_an_empty_redis_says_so(rig, tmp_path):
    ran = dicetrail("backup", tmp_path, **rig.settings)
    assert (ran.returncode, ran.stderr) == (0, "This Redis has no records. Check that it is the service's.\n")
