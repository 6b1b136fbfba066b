"""`dicetrail roll`"""

from typing import Any

import click

from dicetrail.cli.expression import answer, expression_command


@expression_command
@click.option("--count", type=int, metavar="N", help="Roll it this many times, each on a line of its own.")
def roll(count: int | None, **given: Any) -> None:
    """Roll dice, such as 4d6kh3. No record is kept."""
    if count is not None:
        given["count"] = count
    answer("dice.roll" if count is None else "dice.repeat", lambda result: result.text, **given)
