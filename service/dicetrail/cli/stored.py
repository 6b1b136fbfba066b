"""Reaching the service's Redis and archive from an operator's command, whether or not `serve` is running."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from msgspec import Struct
from msgspec.structs import replace

from dicetrail.api.settings import Settings, read_settings
from dicetrail.cli.data_folder import data_folder, data_path, with_private_redis
from dicetrail.core.errors import Refusal
from dicetrail.store.archive.archive import Archive
from dicetrail.store.backup.restore import check_not_half_restored
from dicetrail.store.redis.client import Client
from dicetrail.store.redis.durability import inspect_redis
from dicetrail.store.redis.private.server import PrivateRedis, running_at

data_dir_option = click.option("--data-dir", help="The data folder, without DICETRAIL_REDIS_URL.")


class Stored(Struct, frozen=True):
    settings: Settings
    redis: Client
    archive: Archive
    # The data folder, if Redis is the private one.
    folder: Path | None


@contextmanager
def stored(data_dir: str | None, *, restoring: bool = False) -> Iterator[Stored]:
    # These commands sign nothing and serve nobody, so they need neither key.
    flags = {"signing_key": "0" * 64, "open": "true"} | ({"data_dir": data_dir} if data_dir else {})
    settings, folder = read_settings(os.environ, flags), None
    os.umask(0o077)
    # So that a Redis which the command started is stopped with it.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    with ExitStack() as cleanup:
        if settings.redis_url and data_dir:
            raise Refusal("bad_setting", "Give --data-dir or DICETRAIL_REDIS_URL, not both.")
        if settings.redis_url:
            settings = replace(settings, replica_acks=inspect_redis(settings))
        else:
            folder = data_folder(settings) if restoring else data_path(settings)
            if not (restoring or (folder / "appendonlydir").exists()):
                raise Refusal(
                    "bad_setting", f"{folder} has no records. Pass --data-dir, or set DICETRAIL_REDIS_URL."
                )
            url = None if restoring else running_at(folder)
            settings = with_private_redis(settings, folder, url or _start_redis(settings, folder, cleanup))
        if not restoring:
            check_not_half_restored(settings)
        redis = Client(settings)
        yield Stored(settings, redis, Archive(redis, settings), folder)


def _start_redis(settings: Settings, folder: Path, cleanup: ExitStack) -> str:
    scratch = Path(cleanup.enter_context(TemporaryDirectory(prefix="dicetrail-")))
    private = PrivateRedis(folder, scratch, settings.redis_memory_mb)
    cleanup.callback(private.stop)
    private.start()
    return private.url
