"""Idempotency keys leave a Redis that is short of memory, and a retry still gets its first record."""

import random
import shutil
from time import time

import pytest

from dicetrail.store.archive import claims
from dicetrail.store.layout import IDEMPOTENCY_SECONDS, in_batches
from tests.faults.load import FULL
from tests.servers import Table

KEY, ROLL = "5d0f9c1e7b2a4c3d8e6f0a1b2c3d4e5f", ("POST", "/v1/dice/roll", {"expression": "2d6"})


def move(rig):
    sum(rig.archive().work(time() + 60, short=True))


@pytest.fixture
def moved(rig):
    """By token, the record of a call whose key has moved."""
    first = {token: rig.service.roll(token=token, key=KEY) for token in (None, Table(rig.service).ada)}
    move(rig)
    assert rig.redis.client.keys("*:once:*") == []
    return first


def retried(rig, moved):
    return {token: rig.service.roll(token=token, key=KEY) for token in moved}


def test_a_retry_gets_its_first_record_even_from_a_full_redis_and_another_call_is_refused(rig, moved):
    assert retried(rig, moved) == moved
    for token in moved:
        other = rig.service.refusal(*ROLL[:2], {"expression": "d8"}, token=token, key=KEY)
        assert other[1] == "idempotency_conflict"
    rig.redis.client.config_set("maxmemory", 2)
    try:
        assert retried(rig, moved) == moved
    finally:
        rig.redis.client.config_set("maxmemory", 0)
    assert rig.live() == 0


def test_a_retry_whose_key_cannot_be_read_is_refused_and_new_calls_go_on(rig, moved):
    shutil.rmtree(rig.folder / "claims")
    for token in moved:
        assert rig.service.refusal(*ROLL, token=token, key=KEY)[1] == "archive_damaged"
        rig.service.roll(token=token, key=KEY[::-1])
    assert rig.live() == 2


def test_a_new_key_that_resembles_a_moved_one_is_used(rig, moved):
    (path,) = (rig.folder / "claims").glob("*/*")
    path.unlink()
    path.with_name("other").write_bytes(claims.encode("", b"", [claims.Row("0" * 32, b"")]))
    again = retried(rig, moved)
    assert (rig.live(), retried(rig, moved)) == (2, again)


def test_moved_keys_outlast_a_restore_and_a_recovery(rig, moved, tmp_path):
    rig.back_up(tmp_path)
    rig.empty()
    rig.restore(tmp_path)
    assert retried(rig, moved) == moved
    rig.redis.client.flushall()
    rig.recover()
    assert rig.service.roll(key=KEY) == moved[None]


def test_what_a_token_is_made_from_stays_in_redis(rig):
    table = Table(rig.service)
    rig.service.post(f"{table.path}/tokens", {"actor": "Cy"}, token=table.owner, key=KEY)
    rig.service.post("/v1/trails", {"name": "Other"}, key=KEY)
    move(rig)
    assert (len(rig.redis.client.keys("*:once:*")), (rig.folder / "claims").exists()) == (2, False)


@pytest.mark.parametrize(("minutes", "left"), [(1440, 2), (1443, 1)])
def test_a_moved_key_is_let_go_after_a_day(rig, monkeypatch, minutes, left):
    archive, now = rig.archive(), claims._now()
    for scope, minute in (("1" * 32, now), ("1" * 31 + "2", now + minutes)):
        monkeypatch.setattr(claims, "_now", lambda minute=minute: minute)
        rig.redis.client.set(f"dt:{{1111}}:once:{scope}", f"{'0' * 16} 1", ex=100)
        sum(archive.work(time(), short=True))
    assert (rig.redis.client.strlen("dt:moved:111"), len(list(rig.folder.glob("claims/*/*")))) == (
        6 * left,
        left,
    )


def test_a_days_keys_at_500_a_second_take_under_half_of_the_default_ceiling(rig):
    """Both are scaled down alike, by keeping to some of the 4,096 buckets."""
    client, rng, buckets = rig.redis.client, random.Random(1), 64 if FULL else 2
    scopes = (
        f"{rng.randrange(buckets):03x}{rng.getrandbits(116):029x}"
        for _ in range(500 * IDEMPOTENCY_SECONDS * buckets // 4096)
    )
    claim = f"for _, key in ipairs(KEYS) do redis.call('SET', key, '{'0' * 16} 1', 'EX', 1000) end"
    for some in in_batches(scopes, 4000 * buckets):
        for batch in in_batches(some, 4000):
            client.eval(claim, len(batch), *(f"dt:{{{scope[:4]}}}:once:{scope}" for scope in batch))
        move(rig)
    used = sum(map(client.memory_usage, client.keys())) * 4096 // buckets
    assert 6 * 500 * IDEMPOTENCY_SECONDS < used < 2**30 // 3
