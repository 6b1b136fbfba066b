"""What a record takes in Redis, and how fast a trail is exported and verified."""

import os
import subprocess
import time
from contextlib import suppress
from random import Random

import redis

from benchmarks.campaigns import long_campaign
from benchmarks.rig import (
    children,
    default_service,
    http,
    load,
    megabytes,
    redis_url,
    row,
    sized,
    table,
    timed,
)
from benchmarks.samples import everyday_rolls
from tests.servers import DICETRAIL, Table, environment

VERIFIED, IN_A_CAMPAIGN = sized(100_000, 1000), sized(2000, 100)


def redis_bytes(service, requests, each=1):
    with redis.Redis.from_url(redis_url(service)) as store:
        before = store.info("memory")["used_memory"]
        count = load(service, requests, 16, sized(3, 1)).requests * each
        return [f"{(store.info('memory')['used_memory'] - before) / count:,.0f} bytes"]


def download(service, trail, file):
    """Save the export. Returns how many records it has."""
    headers = {"Authorization": f"Bearer {trail.owner}"}
    with (
        service.client.stream("GET", f"{trail.path}/export", headers=headers) as response,
        file.open("wb") as saved,
    ):
        saved.writelines(response.raise_for_status().iter_bytes())
    return trail.state()["length"]


def export(service, trail, rolls, file):
    while trail.state()["length"] < VERIFIED:
        load(service, rolls, 64, sized(2, 1))
    seconds, length = timed(download, service, trail, file)
    return [f"{length / seconds:,.0f} records a second"]


def verifying(service, trail, file):
    command = [*DICETRAIL, "verify", file, "--key", service.url]
    started, peak = time.perf_counter(), 0
    with subprocess.Popen(command, env=environment(), stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            # It may have just ended.
            with suppress(OSError, TypeError):
                peak = max(peak, *(megabytes(pid, "VmHWM") for pid in [process.pid, *children(process.pid)]))
            time.sleep(0.05)
    assert process.returncode == os.EX_OK
    rate = trail.state()["length"] / (time.perf_counter() - started)
    return [f"{rate:,.0f} records a second; {peak:.0f} MB in its largest process"]


def verifying_a_campaign(service, game, file):
    campaign = long_campaign(service, game, IN_A_CAMPAIGN)
    download(service, campaign, file)
    return verifying(service, campaign, file)


def rows(service):
    trail, file = Table(service), service.folder / "export.jsonl"
    bodies = list(everyday_rolls(Random(1)))
    alone, on_trail = ([http("/v1/dice/roll", body, token) for body in bodies] for token in (None, trail.ada))
    bulk = [http("/v1/dice/repeat", {"expression": "4d6kh3", "count": 100})]
    characters = [http("/v1/1x/generate", {"count": 100})]
    yield row("Redis memory, a stand-alone roll", redis_bytes, service, alone)
    yield row("Redis memory, a roll on a trail", redis_bytes, service, on_trail)
    yield row("Redis memory, a roll in bulk", redis_bytes, service, bulk, 100)
    yield row("Redis memory, a `1x` character in bulk", redis_bytes, service, characters, 100)
    yield row(f"The export of about {VERIFIED:,} rolls", export, service, trail, on_trail, file)
    yield row("`dicetrail verify` of it", verifying, service, trail, file)
    for game in ("1x", "stragimen"):
        name = f"`dicetrail verify` of the owner's export of a `{game}` campaign, {IN_A_CAMPAIGN:,} records"
        yield row(name, verifying_a_campaign, service, game, file)


def main():
    with default_service() as service:
        table("Storage and verifying", ("Work", "Measured"), rows(service))
