"""`make bench`: prints the tables of docs/performance.md. It needs Linux, wrk and a quiet machine."""

import sys
from importlib import import_module
from time import monotonic

import click

from benchmarks import rig

USUAL = ("load", "single", "commands", "neighbours", "storage")
ON_REQUEST = ("releases", "operations", "clients", "peers", "soak", "archive", "memory")


@click.command(help=f"Run the named PARTS, or else {', '.join(USUAL)}.")
@click.argument("parts", nargs=-1, type=click.Choice(USUAL + ON_REQUEST))
@click.option("--quick", is_flag=True, help="Run briefly, to see that all works. The figures mean little.")
def main(parts, quick):
    rig.quick = quick
    for part in parts or USUAL:
        started = monotonic()
        with rig.carrying_on(part):
            import_module(f"benchmarks.{part}").main()
        print(f"{part} took {monotonic() - started:.0f} s.", file=sys.stderr)
    if rig.failures:
        sys.exit(f"Failed: {'; '.join(rig.failures)}")


main()
