"""`dicetrail serve`"""

import errno
import os
import signal
import socket
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from multiprocessing import get_context
from pathlib import Path
from shutil import rmtree
from tempfile import mkdtemp

import click
from msgspec.structs import replace

from dicetrail.api.settings import Settings, read_settings
from dicetrail.audit.verify.rules.handover import commands_by_version
from dicetrail.cli.data_folder import data_folder, with_keys, with_private_redis
from dicetrail.cli.share import EVERYWHERE, links, share_key, shared_url
from dicetrail.core.errors import Refusal
from dicetrail.store.archive.archive import Archive
from dicetrail.store.archive.archiver import ArchiverProcess
from dicetrail.store.archive.files import Files
from dicetrail.store.backup.restore import check_not_half_restored
from dicetrail.store.keys.named import NamedKeys
from dicetrail.store.redis.client import Client
from dicetrail.store.redis.durability import inspect_redis
from dicetrail.store.redis.private.server import PrivateRedis

# The workers of a killed `serve` notice within about a second, and hold the port until then.
_PORT_PATIENCE = 2.0


@click.command()
@click.option("--host", help="The address to listen on.  [default: 127.0.0.1]")
@click.option("--port", help="The port; 0 takes a free one.  [default: 8000]")
@click.option("--workers", help="Worker processes.  [default: one a core, up to 4]")
@click.option("--data-dir", help="Where to keep records and the key, without DICETRAIL_REDIS_URL.")
@click.option("--share", is_flag=True, help="Serve the local network, and print a link with a key for you.")
@click.option(
    "--gunicorn-config", type=click.Path(exists=True, dir_okay=False), help="More gunicorn settings."
)
def serve(gunicorn_config: str | None, share: bool, **flags: str | None) -> None:
    """Run the service. Other settings come from DICETRAIL_* variables."""
    given = {name: value for name, value in flags.items() if value is not None}
    if share and not os.environ.get("DICETRAIL_HOST", "").strip():
        given.setdefault("host", EVERYWHERE)
    settings = read_settings(os.environ, given)
    # Fail at startup if an earlier release's command cannot be run, rather than in a caller's request.
    commands_by_version(settings.releases)
    os.umask(0o077)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    master, cleanup = os.getpid(), ExitStack()
    try:
        _serve(settings, gunicorn_config, share, cleanup)
    except OSError as error:
        raise Refusal("bad_setting", f"Cannot start: {error}") from None
    finally:
        # Workers are forks, and so reach this code too.
        if os.getpid() == master:
            cleanup.close()


def _serve(settings: Settings, gunicorn_config: str | None, share: bool, cleanup: ExitStack) -> None:
    scratch = Path(mkdtemp(prefix="dicetrail-"))
    cleanup.callback(rmtree, scratch, ignore_errors=True)
    # prometheus_client reads this as it is imported.
    os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(scratch)
    from dicetrail.api.server.gunicorn import Server, log_as_json

    log_as_json()
    kept_in, private = "Redis", None
    upkeep: list[Callable[[], None]] = []
    if not settings.redis_url:
        private = PrivateRedis(folder := data_folder(settings), scratch, settings.redis_memory_mb)
    listener = _listen(settings.host, settings.port)
    settings = replace(settings, port=listener.getsockname()[1])
    if share and not settings.public_url:
        settings = replace(settings, public_url=shared_url(settings))
    if private:
        settings = with_private_redis(with_keys(settings, folder), folder, private.url)
        cleanup.callback(private.stop)
        private.start()
        kept_in = str(folder)
        upkeep.append(private.keep_running)
    else:
        settings = replace(settings, replica_acks=inspect_redis(settings))
    check_not_half_restored(settings)
    # In a process of its own, since workers must not inherit a Redis client's greenlets.
    with ProcessPoolExecutor(1, get_context("fork")) as apart:
        keyed, own_key = apart.submit(_prepare_keys, settings, share).result()
    if settings.archive_url:
        Files(settings.archive_url)
        archiver = ArchiverProcess(settings)
        cleanup.callback(archiver.stop)
        upkeep.append(archiver.keep_running)
    server = Server(settings, listener, gunicorn_config, upkeep)
    next_step = links(settings, own_key) if own_key else _first_call(settings, keyed)
    greeting = f"dicetrail is at {settings.own_url}, with its records in {kept_in}. {next_step}\n"
    server.cfg.set("when_ready", lambda _: click.echo(greeting))
    listener.close()
    server.run()


def _listen(host: str, port: int) -> socket.socket:
    family, deadline = socket.AF_INET6 if ":" in host else socket.AF_INET, time.monotonic() + _PORT_PATIENCE
    while True:
        try:
            return socket.create_server((host, port), family=family)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise Refusal("bad_setting", f"Cannot listen on {host}: {error.strerror}") from None
            if time.monotonic() > deadline:
                raise Refusal(
                    "bad_setting", f"Port {port} is taken. Pass --port, or set DICETRAIL_PORT."
                ) from None
            time.sleep(0.1)


def _prepare_keys(settings: Settings, share: bool) -> tuple[bool, str | None]:
    """Whether the service has API keys, and with `share` a new one."""
    keys = NamedKeys(redis := Client(settings))
    keyed = bool(settings.api_keys or keys.read().keys)
    unsafe = settings.exposed and not (keyed or settings.open)
    if share or unsafe:
        # The keys may have been lost with Redis, and a recovery would undo a new one.
        Archive(redis, settings).place.check_level()
    if share:
        return True, share_key(keys)
    if unsafe:
        advice = "run `dicetrail keys add NAME`, or set DICETRAIL_OPEN=true to serve anyone"
        raise Refusal("bad_setting", f"To serve beyond loopback, {advice}.")
    return keyed, None


def _first_call(settings: Settings, keyed: bool) -> str:
    key = " -H 'Authorization: Bearer <your key>'" if keyed else ""
    return f"""Try:\n\n  curl {settings.own_url}/v1/dice/roll{key} -d '{{"expression": "4d6kh3"}}'"""
