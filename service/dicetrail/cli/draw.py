"""`dicetrail draw`: entries from tables in files, as their authors saved them."""

import re
from pathlib import Path
from typing import Any

import click

from dicetrail.cli.assignments import pair, typed_request
from dicetrail.core.dice import Dice
from dicetrail.core.errors import Fault, Refusal, reworded
from dicetrail.records.hashing import canonical
from dicetrail.records.options import QueryOptions
from dicetrail.records.outcome import QueryReply, fresh_seed
from dicetrail.systems.dice.limits import MAX_PRINTED
from dicetrail.systems.dice.tables import drawing
from dicetrail.systems.dice.tables.fields import DrawRequest
from dicetrail.wire.load import load
from dicetrail.wire.parse import decoded


def _text(file: str) -> str:
    with click.open_file(file, "rb") as opened:
        content = opened.read(4 * MAX_PRINTED + 4)
    try:
        return decoded(content)
    except UnicodeError:
        detail = (
            f"{click.format_filename(file)} is not Unicode text. Save it as UTF-8; in Excel, as CSV UTF-8."
        )
        raise Refusal("bad_text", detail) from None


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--table", metavar="HEADING", help="Which table to draw on, if the first file holds several.")
@click.option("--count", default="1", metavar="N", help="How many times to draw: a number, or dice.")
@click.option("--die", metavar="DICE", help="What to roll, if the table does not say.")
@click.option("--modifier", type=int, default=0, metavar="N", help="Add this to the table's die.")
@click.option("--deck", is_flag=True, help="Draw no entry twice.")
@click.option("--overlapping", is_flag=True, help="Let ranges overlap: every entry that is rolled applies.")
@click.option("--bare-dice", is_flag=True, help="Also roll dice without [[ ]], as in 2d6 elves.")
@click.option(
    "--var", "variables", type=pair, metavar="NAME=VALUE", multiple=True, help="The value of @NAME."
)
@click.option("--seed", help="The same files and seed give the same draws.")
@click.option("--json", "as_json", is_flag=True, help="Print the result and its seed as JSON.")
def draw(
    files: tuple[str, ...],
    table: str | None,
    count: str,
    modifier: int,
    bare_dice: bool,
    variables: tuple[tuple[str, str], ...],
    seed: str | None,
    as_json: bool,
    **first: Any,
) -> None:
    """Draw on a random table in a file. No record is kept.

    The table may be Markdown, a list, CSV, TSV or Foundry's export.
    An entry calls a further FILE as {name}, by that file's name without its ending. - is standard input.
    """
    tables = [{"name": Path(file).stem[:100], "text": _text(file), "bare_dice": bare_dice} for file in files]
    tables[0] |= first | ({"name": table} if table else {})
    body = typed_request(
        DrawRequest, [(f"variables.{key.removeprefix('@')}", text) for key, text in variables]
    )
    body |= {"tables": tables, "count": int(count) if re.fullmatch("[0-9]{1,9}", count) else count}
    dice = Dice(fresh_seed() if seed is None else seed)
    with reworded(lambda fault: _explained(fault, files)):
        load(QueryOptions, {"seed": seed})
        result = drawing.draw(load(DrawRequest, body | {"modifier": modifier}), dice)
    click.echo(canonical(QueryReply(result, dice.seed)) if as_json else result.text.encode())


def _explained(fault: Fault, files: tuple[str, ...]) -> str:
    detail = fault.detail.replace("as the table's name", "with --table").replace(
        "`overlapping`", "--overlapping"
    )
    if not (table := re.match(r"/tables/(\d+)", fault.pointer)):
        return f"--{fault.pointer[1:]}: {detail}" if fault.pointer else detail
    advice = " Give it with --die." if fault.code == "missing_field" else ""
    return f"{click.format_filename(files[int(table[1])])}: {detail}{advice}"
