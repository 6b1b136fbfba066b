"""`dicetrail verify`"""

import gc
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import Future, ProcessPoolExecutor
from itertools import chain, islice
from typing import Never

import click
import msgspec
from tqdm import tqdm

from dicetrail.audit.verifier import Verifier
from dicetrail.audit.verify.examine import examine_all
from dicetrail.audit.verify.findings import Examined
from dicetrail.audit.verify.history import History
from dicetrail.audit.verify.printing import printed
from dicetrail.audit.verify.reading import documents
from dicetrail.audit.verify.report import Report, Requirements
from dicetrail.audit.verify.rules.handover import commands_by_version
from dicetrail.cli.sources import opened, public_keys, without_token
from dicetrail.core.errors import Refusal
from dicetrail.core.work import Budget
from dicetrail.records.keys import PublicKey, key_ring
from dicetrail.records.operations import operations
from dicetrail.wire.load import load

_EXIT_CODES = {"passed": 0, "failed": 1, "unchecked": 3}
_UNREADABLE = 2
_WORST_FIRST = (1, _UNREADABLE, 3, 0)
_PARCEL_BYTES = 2**19
_unpack = msgspec.msgpack.Decoder(list[Examined]).decode


@click.command(short_help="Check signed records, or a trail's export.")
@click.argument("sources", metavar="SOURCE...", nargs=-1, required=True)
@click.option(
    "--key",
    "key_places",
    multiple=True,
    metavar="KEY",
    help="A public key, a file of them, or the service's URL. Repeatable.",
)
@click.option(
    "--held",
    multiple=True,
    metavar="FILE",
    help="Records that you saved earlier. Fail if they have since been changed or dropped. Repeatable.",
)
@click.option(
    "--require",
    type=click.Choice(["committed", "joint", "plain"]),
    help="Fail unless the dice came from such a seed (joint counts as committed), or all is plain play.",
)
@click.option(
    "--release",
    "releases",
    multiple=True,
    metavar="PATH",
    help="Another release's dicetrail command, for records that today's rules do not replay. Repeatable.",
)
@click.option("--trail", metavar="ID", help="Fail unless every roll is on this trail.")
@click.option("--actor", metavar="NAME", help="Fail unless every roll is in this actor's name.")
@click.option(
    "--token", envvar="DICETRAIL_TOKEN", help="The trail's token, for a URL. Or set DICETRAIL_TOKEN."
)
@click.option("--verbose", is_flag=True, help="Print every caveat and entry, and the counts of faces.")
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
def verify(
    sources: tuple[str, ...],
    key_places: tuple[str, ...],
    held: tuple[str, ...],
    releases: tuple[str, ...],
    token: str | None,
    as_json: bool,
    verbose: bool,
    **required: str | None,
) -> None:
    """Check records or exports: files, links, URLs, or - for standard input. Each is checked by itself.

    Exits with 0 if all passed, 1 if anything failed, 2 if an input cannot be read, and 3 if nothing failed
    but something is unchecked.
    """
    if [*sources, *held, *key_places].count("-") > 1:
        raise click.UsageError("Standard input can be read only once.")
    keys = key_ring(key for place in key_places for key in public_keys(place))
    requirements, commands = load(Requirements, required), commands_by_version(releases)
    history = History()
    for place in held:
        with opened(place, token) as earlier:
            try:
                history.hold(_examined(documents(earlier.stream), keys, {}, earlier.size))
            except Refusal as refusal:
                raise Refusal(refusal.code, f"--held {without_token(place)!a}: {refusal}") from None

    def report_on(source: str) -> Report:
        verifier = Verifier(requirements, history)
        with opened(source, token) as given:
            for seen in _examined(documents(given.stream), keys, commands, given.size):
                verifier.add(seen)
            if given.head:
                verifier.expect_head(*given.head)
        return verifier.report()

    if len(sources) > 1:
        sys.exit(_print_each(sources, report_on, as_json, verbose))
    report = report_on(sources[0])
    click.echo(
        msgspec.json.format(msgspec.json.encode(report)) if as_json else printed(report, verbose=verbose)
    )
    if not (keys or as_json):
        click.echo("\nTo check who signed, add --key with the service's public key or its URL.", err=True)
    sys.exit(_EXIT_CODES[report.status])


def _print_each(
    sources: Iterable[str], report_on: Callable[[str], Report], as_json: bool, verbose: bool
) -> int:
    """Print each source's report under its name, and return the worst exit code."""
    codes = set()
    for place, source in enumerate(sources):
        name = click.format_filename(without_token(source))
        try:
            report = report_on(source)
            code, text, member = (
                _EXIT_CODES[report.status],
                printed(report, verbose=verbose),
                {"report": msgspec.to_builtins(report)},
            )
        except Refusal as refusal:
            code, text, member = _UNREADABLE, f"Error: {refusal}", {"error": str(refusal)}
        codes.add(code)
        heading = "\n" * (place > 0) + f"== {name!r} ==\n"
        click.echo(msgspec.json.encode({"source": name, **member}) if as_json else heading + text)
    return min(codes, key=_WORST_FIRST.index)


def _parcels(texts: Iterable[str], progress: "tqdm[Never]") -> Iterator[list[str]]:
    parcel: list[str] = []
    size = 0
    for text in texts:
        parcel.append(text)
        size += len(text) + 1
        if size > _PARCEL_BYTES:
            yield parcel
            progress.update(size)
            parcel, size = [], 0
    yield parcel


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Parsed JSON is many small objects and no cycles, so frequent collections would find nothing.
    gc.freeze()
    gc.set_threshold(100_000)


def _examine_parcel(parcel: list[str], keys: Mapping[str, PublicKey], commands: Mapping[str, str]) -> bytes:
    return msgspec.msgpack.encode(list(examine_all(parcel, keys, Budget(), commands)))


def _examined(
    texts: Iterable[str], keys: Mapping[str, PublicKey], commands: Mapping[str, str], size: int | None
) -> Iterator[Examined]:
    """Each record's findings in order. A long input is shared among the cores, a few parcels at a time."""
    with tqdm(total=size, unit="B", unit_scale=True, delay=1, leave=False, disable=None) as progress:
        parcels = _parcels(texts, progress)
        first = list(islice(parcels, 3))
        if len(first) < 3:
            yield from examine_all(chain(*first), keys, Budget(), commands)
            return
        cores = min(os.cpu_count() or 1, 16)
        # Workers that are forked then have the games already.
        operations()
        with ProcessPoolExecutor(cores, initializer=_start_worker) as pool:
            pending: deque[Future[bytes]] = deque()
            for parcel in chain(first, parcels):
                pending.append(pool.submit(_examine_parcel, parcel, keys, commands))
                if len(pending) > 2 * cores:
                    yield from _unpack(pending.popleft().result())
            for future in pending:
                yield from _unpack(future.result())
