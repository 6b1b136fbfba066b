"""Which Redis an operator's command reaches, and how it shares the work with other archivers."""

import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from dicetrail.store.redis.private.server import running_at
from tests.archive.rig import played, segments
from tests.faults.load import FULL
from tests.servers import DICETRAIL, ROOT, Service, dicetrail, environment, wait_for

LOCK = "dt:{archive}:lock"


def started(*arguments, **settings):
    command = [*DICETRAIL, *arguments]
    return subprocess.Popen(command, env=environment(**settings), stdout=subprocess.PIPE, text=True)


def test_a_pass_by_hand_and_an_erasure_wait_for_the_pass_that_is_under_way(rig):
    played(rig.service)
    erased = rig.service.roll()["id"]
    rig.redis.client.set(LOCK, "another archiver")
    with (
        started("archive", "--all", **rig.settings) as command,
        started("erase", erased, **rig.settings) as other,
    ):
        try:
            with pytest.raises(subprocess.TimeoutExpired):
                command.wait(3)
            assert rig.live() == 9
        finally:
            rig.redis.client.unlink(LOCK)
        assert (other.stdout.read(), command.wait(), rig.live()) == (f"Erased {erased}.\n", 0, 0)


def test_a_command_on_a_copy_of_a_data_folder_leaves_the_original_alone(tmp_path):
    # Too deep for a socket of its own, so the folder has a link to one.
    original = tmp_path / ("deep" * 25)
    with Service(original, workers=1) as service:
        wait_for(lambda: list(original.rglob("*.id")))
        record = service.roll()
        copy = shutil.copytree(original / "data", tmp_path / "copy", symlinks=True)
        assert dicetrail("archive", "--all", data_dir=copy).stdout.endswith(": 1\n")
        assert service.get(f"/v1/records/{record['id']}") == record
    assert (len(segments(original)), len(segments(copy))) == (0, 1)


def test_a_command_that_is_terminated_stops_the_redis_that_it_started(tmp_path):
    folder = shutil.copytree(ROOT / "tests/frozen/1.0.0/data", tmp_path / "data")
    with started("archive", "--keep-running", data_dir=folder) as command:
        printed = command.stdout.readline()
        command.terminate()
    assert printed.startswith("Records moved")
    assert (command.returncode, running_at(folder)) == (143, None)


def test_a_command_runs_with_an_api_key_that_is_long_enough_only_for_loopback(rig):
    played(rig.service)
    ran = dicetrail("archive", "--all", **rig.settings, api_keys="short")
    assert ran.stdout.endswith(": 8\n"), ran.stderr


def test_erasures_take_turns_even_when_each_must_start_redis(tmp_path):
    with Service(tmp_path, workers=1) as service:
        ids = [service.roll()["id"] for _ in range(13)]
        dicetrail("archive", "--all", data_dir=tmp_path / "data").check_returncode()
        erase = partial(dicetrail, "erase", data_dir=tmp_path / "data")
        with ThreadPoolExecutor(3) as pool:
            ran = list(pool.map(erase, ids[: 12 if FULL else 3]))
    with ThreadPoolExecutor(3) as pool:
        ran += pool.map(erase, ids[len(ran) :][:3])
    assert [(each.stdout, each.stderr) for each in ran] == [
        (f"Erased {each}.\n", "") for each in ids[: len(ran)]
    ]
