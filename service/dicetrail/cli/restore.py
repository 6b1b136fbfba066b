"""`dicetrail restore`"""

from pathlib import Path

import click

from dicetrail.cli.data_folder import add_public_keys
from dicetrail.cli.stored import data_dir_option, stored
from dicetrail.store.backup import restore as restoring
from dicetrail.store.backup.folder import checked_summary


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@data_dir_option
def restore(folder: Path, data_dir: str | None) -> None:
    """Put a backup into an empty Redis or data folder. Stop the service first."""
    summary = checked_summary(folder)
    with stored(data_dir, restoring=True) as store:
        restoring.restore(store.redis, store.archive, folder, summary)
        if store.folder:
            add_public_keys(store.folder, summary.public_keys)
    click.echo(f"Restored the backup of {summary.time}.")
