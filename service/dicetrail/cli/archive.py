"""`dicetrail archive`"""

from time import time

import click

from dicetrail.cli.stored import data_dir_option, stored
from dicetrail.core.errors import Refusal
from dicetrail.store.archive.archiver import Archiver

# Allows for the clocks of other instances.
_AHEAD_SECONDS = 60


@click.command()
@click.option("--all", "everything", is_flag=True, help="Move every record, however new.")
@click.option("--keep-running", is_flag=True, help="Go on archiving, as `serve` does.")
@data_dir_option
def archive(everything: bool, keep_running: bool, data_dir: str | None) -> None:
    """Move old records from Redis to the archive now. `serve` does this by itself."""
    with stored(data_dir) as store:
        if not store.settings.archive_url:
            raise Refusal("bad_setting", "Set DICETRAIL_ARCHIVE_URL to a folder or an S3 bucket.")
        before = time() + _AHEAD_SECONDS if everything else time() - store.settings.archive_after
        archiver = Archiver(store.settings)
        click.echo(f"Records moved to {store.settings.archive_url}: {archiver.pass_now(before):,}")
        if keep_running:
            archiver.run(lambda: True)
