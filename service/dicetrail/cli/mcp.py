"""`dicetrail mcp`"""

import asyncio
import os
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import click
from platformdirs import user_data_path

from dicetrail.client import Client, Problem
from dicetrail.core.errors import Refusal
from dicetrail.mcp.seat import Seat


@click.command(short_help="Serve dice and games as tools to a language model.")
@click.option("--url", default="http://127.0.0.1:8000", show_default=True, help="Where the service is.")
@click.option(
    "--key", "keys", multiple=True, help="A public key to trust.  [default: the service's own word]"
)
@click.option(
    "--data-dir",
    envvar="DICETRAIL_DATA_DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="Where to keep the tokens of the trails that the model starts.",
)
@click.option(
    "--invite",
    metavar="NAME",
    help="Print a player's link to the trail that the model is on, and serve nothing.",
)
def mcp(url: str, keys: tuple[str, ...], data_dir: Path | None, invite: str | None) -> None:
    """Give a language model the service's dice and games, by the Model Context Protocol.

    It speaks on standard input and output. DICETRAIL_TOKEN may hold an API key, or a trail's token to keep
    the model on that trail with that token's rights.
    """
    if find_spec("mcp") is None:
        raise Refusal("bad_setting", "This needs the MCP SDK. In dicetrail's folder: pip install '.[mcp]'")
    from dicetrail.mcp.server import serve

    connect = partial(Client, url, os.environ.get("DICETRAIL_TOKEN") or None, keys=keys or None, deadline=15)
    try:
        seat = Seat(connect, (data_dir or user_data_path("dicetrail")).expanduser() / "mcp")
    except ValueError as error:
        raise Refusal("bad_setting", str(error)) from None
    with seat.service:
        if invite is None:
            asyncio.run(serve(seat))
        else:
            click.echo(_players_link(seat, invite))


def _players_link(seat: Seat, name: str) -> str:
    if seat.seated is None:
        raise Refusal("trail_not_found", "The model has started no trail yet.")
    try:
        return f"{seat.service.url}/#{seat.client.post('tokens', actor=name)['token']}"
    except Problem as problem:
        raise Refusal(problem.code, str(problem)) from None
