"""`dicetrail trails`"""

import re
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

import click

from dicetrail.cli.stored import Stored, changing_access, data_dir_option, stored
from dicetrail.cli.table import json_option, print_table
from dicetrail.core.errors import Refusal, quoted
from dicetrail.records.keys import Signer, new_signing_key
from dicetrail.store.archive.trails import all_trails
from dicetrail.store.keys.current import KnownKeys
from dicetrail.store.keys.named import NamedKeys, find
from dicetrail.store.keys.trails import move_trail
from dicetrail.store.listing import Listed, listed
from dicetrail.store.store import Store

_UNITS = {"s": "seconds", "h": "hours", "d": "days", "w": "weeks"}


def _idle_since(_: click.Context, __: click.Parameter, text: str | None) -> datetime | None:
    if text is None:
        return None
    found = re.fullmatch(r"([0-9]{1,5}) *([a-z]*)", text.strip().lower())
    unit = found and _UNITS.get(found[2][:1] or "d")
    if not (found and unit and unit.startswith(found[2])):
        raise click.BadParameter("Give a whole number of seconds, hours, days or weeks, such as 90d.")
    return datetime.now(UTC) - timedelta(**{unit: int(found[1])})


_ids_argument = click.argument("ids", nargs=-1)
_key_option = click.option("--key", metavar="NAME", help="Only the trails of this API key.")
_idle_option = click.option(
    "--idle",
    metavar="TIME",
    callback=_idle_since,
    help="Only trails with no record for so long, such as 90d.",
)


def known_keys(store: Stored) -> KnownKeys:
    return KnownKeys(store.settings.api_keys, NamedKeys(store.redis).read())


def trails_of(store: Stored) -> list[Listed]:
    """Oldest first."""
    return list(listed(store.redis, sorted(all_trails(store.redis))))


def owner_link(store: Stored, trail: str) -> str:
    """End the owner's token, and return a link that opens the page with a new one."""
    token, _ = _records(store).tokens.issue(trail, "owner", None, None)
    return f"{store.settings.url}/#{token}"


def _records(store: Stored) -> Store:
    # Only a retry needs a token to follow from the service's signing key, so any secret will do.
    return Store(store.settings, Signer(new_signing_key()))


def _chosen(store: Stored, ids: Sequence[str], key: str | None, idle: datetime | None) -> list[Listed]:
    wanted = {text.strip().lower(): text for text in ids}
    found = list(listed(store.redis, wanted)) if ids else trails_of(store)
    if missing := sorted(wanted.keys() - {trail.id for trail in found}):
        raise Refusal("trail_not_found", f"There is no trail {quoted(wanted[missing[0]])}.")
    if key is not None:
        known = known_keys(store)
        keys = {**known.by_id, **{each.key_id: known.with_id(each.key_id) for each in found if each.key_id}}
        # Revoked keys may have had the name too.
        name = find(keys.values(), key).name.casefold()
        found = [each for each in found if each.key_id and keys[each.key_id].name.casefold() == name]
    return [trail for trail in found if not idle or datetime.fromisoformat(trail.last_use) < idle]


def _print(store: Stored, found: Sequence[Listed], as_json: bool = False) -> None:
    known = known_keys(store)

    def key_name(key_id: str) -> str | None:
        key = known.with_id(key_id)
        return f"{key.name} (revoked)" if key.revoked and key_id in known.by_id else key.name

    rows = [
        (each.id, key_name(each.key_id) if each.key_id else None, each.records, each.last_use, each.name)
        for each in found
    ]
    print_table(("id", "key", "records", "last_use", "name"), rows, as_json)


class _ListingByDefault(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        named = [word for word in args[:1] if not word.startswith("-") or word in ctx.help_option_names]
        return super().parse_args(ctx, args if named else ["list", *args])


@click.group(cls=_ListingByDefault)
def trails() -> None:
    """Look after everyone's trails. With no command, list them."""


@trails.command("list")
@_key_option
@_idle_option
@json_option
@data_dir_option
def list_trails(key: str | None, idle: datetime | None, as_json: bool, data_dir: str | None) -> None:
    """Show each trail's key, its number of records, and the time of its last."""
    with stored(data_dir) as store:
        _print(store, _chosen(store, (), key, idle), as_json)


@trails.command()
@_ids_argument
@_key_option
@_idle_option
@click.option("--yes", is_flag=True, help="Do not ask before deleting by --key or --idle.")
@data_dir_option
def delete(
    ids: Sequence[str], key: str | None, idle: datetime | None, yes: bool, data_dir: str | None
) -> None:
    """Erase trails with all their records, from Redis and the archive."""
    if not (ids or key or idle):
        raise click.UsageError("Give trails' ids, --key or --idle.")
    with stored(data_dir) as store:
        store.archive.place.check()
        found = _chosen(store, ids, key, idle)
        if found and not (ids or yes):
            _print(store, found)
            click.confirm("Delete these for good?", abort=True)
        erase, count = _records(store).trails.erase, 0
        for trail in found:
            # One that has been played on meanwhile is no longer idle.
            if not idle or trail in listed(store.redis, [trail.id]):
                erase(trail.id)
                count += 1
        click.echo(f"Trails deleted: {count:,}")


@trails.command()
@_ids_argument
@_key_option
@click.option("--to", required=True, metavar="NAME", help="The API key that gets them.")
@data_dir_option
def move(ids: Sequence[str], key: str | None, to: str, data_dir: str | None) -> None:
    """Give trails to another API key. All their tokens then work, the old owner's too: see `link`."""
    if not (ids or key):
        raise click.UsageError("Give trails' ids, or --key.")
    with changing_access(data_dir) as store:
        target = find(known_keys(store).by_id.values(), to)
        if target.revoked:
            raise Refusal("key_revoked", f"The key {target.name} is revoked.")
        found = _chosen(store, ids, key, None)
        try:
            for trail in found:
                move_trail(store.redis, trail.id, target.id)
        finally:
            NamedKeys(store.redis).note_moved_trails()
        click.echo(f"Trails moved to {target.name}: {len(found):,}")


@trails.command()
@click.argument("trail", metavar="ID")
@data_dir_option
def link(trail: str, data_dir: str | None) -> None:
    """Print a new owner's link, and end the old one. It begins with DICETRAIL_PUBLIC_URL."""
    with changing_access(data_dir) as store:
        click.echo(owner_link(store, _chosen(store, [trail], None, None)[0].id))
