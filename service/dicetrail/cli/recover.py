"""`dicetrail recover` and `dicetrail restore`"""

from pathlib import Path

import click

from dicetrail.cli.data_folder import add_public_keys
from dicetrail.cli.stored import Stored, data_dir_option, stored
from dicetrail.cli.trails import owner_link, trails_of
from dicetrail.core.errors import Refusal
from dicetrail.store.archive.archiver import Archiver
from dicetrail.store.backup.folder import checked_summary
from dicetrail.store.backup.restore import restore as put_back
from dicetrail.store.layout import trail_key
from dicetrail.store.recovery import recovery
from dicetrail.store.recovery.survey import Report


@click.command()
@click.option(
    "--skip-damaged", is_flag=True, help="Go on without missing and corrupt segments, and name them."
)
@data_dir_option
def recover(skip_damaged: bool, data_dir: str | None) -> None:
    """List the archive's records again in an empty or older Redis. Nothing is served meanwhile."""
    with stored(data_dir, recovering=True) as store:
        place = store.archive.place
        if not (place.url and (place.ids() or place.has_segments())):
            where = place.url or "DICETRAIL_ARCHIVE_URL"
            raise Refusal("bad_setting", f"There is no archive at {where}. Use the service's settings.")
        _recover(store, skip_damaged)


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@data_dir_option
def restore(folder: Path, data_dir: str | None) -> None:
    """Put a backup into an empty Redis or data folder. Stop the service first."""
    summary = checked_summary(folder)
    with stored(data_dir, restoring=True) as store:
        beside_archive = put_back(store.redis, store.archive, folder, summary)
        if store.folder:
            add_public_keys(store.folder, summary.public_keys)
        click.echo(f"Restored the backup of {summary.time}.")
        if beside_archive:
            _recover(store, skip_damaged=False)


def _recover(store: Stored, skip_damaged: bool) -> None:
    report = Report()
    steps = recovery.recover(store.redis, store.archive, report, skip_damaged=skip_damaged)
    for _ in Archiver(store.settings).in_turn(steps):
        pass
    for line in report.damage:
        click.echo(line, err=True)
    for name in report.unlisted:
        click.echo(f"{name} stays, but is not served: its trail went on without its records.", err=True)
    click.echo(f"Recovered from {store.archive.url}. Trails rebuilt: {len(report.rebuilt):,}")
    for trail in trails_of(store):
        owner = store.redis.read("HGET", trail_key(trail.id, "state"), "owner")
        if not store.redis.read("HEXISTS", trail_key(trail.id, "tokens"), owner):
            click.echo(f"{owner_link(store, trail.id)}  {trail.name!r}")
