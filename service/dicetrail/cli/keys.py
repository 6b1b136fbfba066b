"""`dicetrail keys`"""

from collections import Counter

import click

from dicetrail.cli.stored import changing_access, data_dir_option, stored
from dicetrail.cli.table import json_option, print_table
from dicetrail.cli.trails import known_keys, trails_of
from dicetrail.store.keys.named import ApiKey, NamedKeys
from dicetrail.store.keys.usage import stored_usage

_RATE = click.IntRange(0, 10**12)
_SHOWN_ONCE = "It is shown only this once."


@click.group()
def keys() -> None:
    """Look after API keys. A change reaches every running instance within five seconds."""


@keys.command()
@click.argument("name")
@click.option(
    "--rate-limit", type=_RATE, help="Units of work a second, in place of the service's; 0 for none."
)
@data_dir_option
def add(name: str, rate_limit: int | None, data_dir: str | None) -> None:
    """Make a key and print it. The first closes the service to callers without one, for good."""
    with changing_access(data_dir, creating=True) as store:
        click.echo(NamedKeys(store.redis).add(name, rate_limit))
        click.echo(
            f"This is {name}'s key to the service in {store.folder or 'Redis'}. {_SHOWN_ONCE}", err=True
        )


@keys.command()
@click.argument("name")
@data_dir_option
def rotate(name: str, data_dir: str | None) -> None:
    """Print a new key in place of the old. Its trails, their tokens and its usage stay."""
    with changing_access(data_dir) as store:
        click.echo(NamedKeys(store.redis).rotate(name))
        click.echo(f"This is {name}'s new key. {_SHOWN_ONCE}", err=True)


@keys.command()
@click.argument("name")
@click.argument("rate_limit", type=_RATE, required=False)
@data_dir_option
def limit(name: str, rate_limit: int | None, data_dir: str | None) -> None:
    """Set a key's own rate limit, in units of work a second; 0 for none. With no number, the service's."""
    with changing_access(data_dir) as store:
        NamedKeys(store.redis).limit(name, rate_limit)


@keys.command()
@click.argument("name")
@data_dir_option
def revoke(name: str, data_dir: str | None) -> None:
    """End a key. Its trails can then only be read, until `trails move` gives them to another."""
    with changing_access(data_dir) as store:
        key = NamedKeys(store.redis).revoke(name)
        count = sum(trail.key_id == key.id for trail in trails_of(store))
        click.echo(f"Revoked {key.name}. Trails that can now only be read: {count:,}")


@keys.command("list")
@json_option
@data_dir_option
def list_keys(as_json: bool, data_dir: str | None) -> None:
    """Show each key's calls, work and trails. Calls with its trails' tokens count as its own."""
    with stored(data_dir) as store:
        known, (calls, work) = known_keys(store), stored_usage(store.redis)
        trails = Counter(trail.key_id for trail in trails_of(store) if trail.key_id)
    rows = [
        (key.name, _state(key, key.id in known.by_id), key.rate, calls[key.id], work[key.id], trails[key.id])
        for key in map(known.with_id, dict.fromkeys([*known.by_id, *sorted(calls | trails)]))
    ]
    print_table(("name", "state", "rate_limit", "calls", "work", "trails"), rows, as_json)


def _state(key: ApiKey, known: bool) -> str:
    # This command may have been run without the service's own variable.
    return "not in DICETRAIL_API_KEYS here" if not known else "revoked" if key.revoked else "active"
