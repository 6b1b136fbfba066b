"""`dicetrail keygen`"""

import click

from dicetrail.records.keys import Signer, new_signing_key

PUBLIC_LABEL = "Public key:"


@click.command()
def keygen() -> None:
    """Make a signing key. The private key goes to standard output, and its public key to standard error."""
    key = new_signing_key()
    click.echo(key)
    click.echo(f"{PUBLIC_LABEL} {Signer(key).key.public_key}", err=True)
