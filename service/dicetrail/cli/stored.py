"""An operator's commands on the service's Redis and archive. They work whether or not `serve` is running."""

import fcntl
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import time

import click
from msgspec import Struct
from msgspec.structs import replace

from dicetrail.api.settings import Settings, read_settings
from dicetrail.cli.data_folder import data_folder, data_path, public_keys, with_private_redis
from dicetrail.core.errors import Refusal, quoted
from dicetrail.records.record import is_standalone_id, place_on_trail
from dicetrail.store.archive.archive import Archive
from dicetrail.store.archive.archiver import Archiver
from dicetrail.store.archive.reader import Damaged
from dicetrail.store.archive.trails import all_trails
from dicetrail.store.backup.backup import back_up
from dicetrail.store.backup.restore import check_not_half_restored, has_records
from dicetrail.store.redis.client import Client
from dicetrail.store.redis.durability import inspect_redis
from dicetrail.store.redis.private.server import PrivateRedis, running_at

# Allows for the clocks of other instances.
_AHEAD_SECONDS = 60
data_dir_option = click.option("--data-dir", help="The data folder, without DICETRAIL_REDIS_URL.")


class Stored(Struct, frozen=True):
    settings: Settings
    redis: Client
    archive: Archive
    # The data folder, if Redis is the private one.
    folder: Path | None


@contextmanager
def stored(
    data_dir: str | None,
    *,
    restoring: bool = False,
    creating: bool = False,
    recovering: bool = False,
    endless: bool = False,
) -> Iterator[Stored]:
    """The service's Redis and archive. Unless `restoring` or `creating`, a data folder must have records.

    Only when `restoring` or `recovering` may Redis be behind its archive. None waits for an `endless` one.
    """
    # These commands sign nothing and serve nobody, so they need no signing key and no address.
    flags = {"signing_key": "0" * 64, "host": "127.0.0.1", "open": "false", "trusted_proxies": "0"}
    flags |= {"data_dir": data_dir} if data_dir else {}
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
            creating |= recovering and bool(settings.archive_url)
            folder = data_folder(settings) if restoring or creating else data_path(settings)
            signs = ("appendonlydir", "archive") if recovering else ("appendonlydir",)
            if not (restoring or creating or any((folder / name).exists() for name in signs)):
                raise Refusal(
                    "bad_setting", f"{folder} has no records. Pass --data-dir, or set DICETRAIL_REDIS_URL."
                )
            # A command that starts Redis also stops it, so the next must wait until it has.
            turn = cleanup.enter_context((folder / "command.lock").open("a"))
            fcntl.lockf(turn, fcntl.LOCK_EX)
            url = None if restoring else running_at(folder)
            settings = with_private_redis(settings, folder, url or _start_redis(settings, folder, cleanup))
            if url or endless:
                turn.close()
        if not restoring:
            check_not_half_restored(settings)
        redis = Client(settings)
        store = Stored(settings, redis, Archive(redis, settings), folder)
        if not (restoring or recovering):
            store.archive.place.protect()
        yield store


@contextmanager
def changing_access(data_dir: str | None, *, creating: bool = False) -> Iterator[Stored]:
    """For a change of API keys or tokens, which then goes to the archive. It stands even if that fails."""
    with stored(data_dir, creating=creating) as store:
        yield store
        try:
            # Until its first pass, the archive is tied to no Redis.
            if store.archive.url and store.archive.place.id():
                store.archive.place.check()
                sum(store.archive.access.save(all_trails(store.redis)))
        except Refusal as refusal:
            click.echo(
                f"The change is made, but reaches the archive only with a later pass. {refusal}", err=True
            )


def _start_redis(settings: Settings, folder: Path, cleanup: ExitStack) -> str:
    scratch = Path(cleanup.enter_context(TemporaryDirectory(prefix="dicetrail-")))
    private = PrivateRedis(folder, scratch, settings.redis_memory_mb)
    cleanup.callback(private.stop)
    private.start()
    return private.url


@click.command()
@click.option("--all", "everything", is_flag=True, help="Move every record, however new.")
@click.option("--keep-running", is_flag=True, help="Go on archiving, as `serve` does.")
@data_dir_option
def archive(everything: bool, keep_running: bool, data_dir: str | None) -> None:
    """Move old records from Redis to the archive now. `serve` does this by itself."""
    with stored(data_dir, endless=keep_running) as store:
        if not store.settings.archive_url:
            raise Refusal("bad_setting", "Set DICETRAIL_ARCHIVE_URL to a folder or an S3 bucket.")
        before = time() + _AHEAD_SECONDS if everything else time() - store.settings.archive_after
        archiver = Archiver(store.settings)
        click.echo(f"Records moved to {store.settings.archive_url}: {archiver.pass_now(before):,}")
        if keep_running:
            archiver.run(lambda: True)


@click.command()
@click.argument("ids", nargs=-1, required=True)
@data_dir_option
def erase(ids: tuple[str, ...], data_dir: str | None) -> None:
    """Erase stand-alone records from Redis and the archive. Exits with 1 if one was not there."""
    ids = tuple(dict.fromkeys(text.strip().lower() for text in ids))
    for record_id in ids:
        if place_on_trail(record_id):
            raise Refusal("bad_request", f"{record_id} is on a trail, which can only be deleted whole.")
        if not is_standalone_id(record_id):
            raise Refusal("bad_request", f"{quoted(record_id)} is not a record's id.")
    missing = False
    with stored(data_dir) as store:
        store.archive.place.check()
        outcomes = Archiver(store.settings).in_turn(map(store.archive.records.erase, ids))
        for record_id, erased in zip(ids, outcomes, strict=True):
            click.echo(
                f"Erased {record_id}." if erased else f"There is no record {record_id}.", err=not erased
            )
            missing |= not erased
    if missing:
        raise SystemExit(1)


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--skip-damaged", is_flag=True, help="Leave out missing and corrupt segments, and name them.")
@data_dir_option
def backup(folder: Path, skip_damaged: bool, data_dir: str | None) -> None:
    """Copy Redis and the archive to a new folder. The service may go on running."""
    if folder.exists() and any(folder.iterdir()):
        raise Refusal("bad_request", f"{folder} is not empty. Give each backup a folder of its own.")
    with stored(data_dir) as store:
        folder.mkdir(parents=True, exist_ok=True)
        keys = public_keys(store.folder) if store.folder else []
        try:
            back_up(store.redis, store.archive, folder.resolve(), keys, skip_damaged=skip_damaged)
        except Damaged as damaged:
            advice = "Put it back, or pass --skip-damaged to copy everything else."
            detail = f"No backup was made, since {damaged.segment.name} is {damaged.state}. {advice}"
            raise Refusal(damaged.code, detail) from None
        if not has_records(store.redis):
            click.echo("This Redis has no records. Check that it is the service's.", err=True)
    click.echo(f"Backed up to {folder}. The signing key is not in it: keep that elsewhere.")
