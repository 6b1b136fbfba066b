"""`dicetrail backup`"""

from pathlib import Path

import click

from dicetrail.cli.data_folder import public_keys
from dicetrail.cli.stored import data_dir_option, stored
from dicetrail.core.errors import Refusal
from dicetrail.store.archive.reader import Damaged
from dicetrail.store.backup.backup import back_up
from dicetrail.store.backup.restore import has_records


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
