"""Printing a listing, for a person or for a program."""

from collections.abc import Sequence

import click
import msgspec

Cell = str | int | None
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON Lines.")


def _text(cell: Cell) -> str:
    if isinstance(cell, int):
        return f"{cell:,}"
    # A trail's name is a caller's text, and a terminal must not obey it.
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in cell or "-")


def print_table(columns: Sequence[str], rows: Sequence[Sequence[Cell]], as_json: bool) -> None:
    if as_json:
        for row in rows:
            click.echo(msgspec.json.encode(dict(zip(columns, row, strict=True))))
        return
    lines = [[name.replace("_", " ").upper() for name in columns], *([*map(_text, row)] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        click.echo("  ".join(map(str.ljust, line, widths)).rstrip())
