"""`dicetrail odds`"""

from typing import Any

import click

from dicetrail.cli.expression import answer, expression_command
from dicetrail.systems.dice.odds.chart import chart


@expression_command
@click.option(
    "--rows",
    type=click.IntRange(5),
    metavar="N",
    default=40,
    show_default=True,
    help="The most rows to draw.",
)
def odds(rows: int, **given: Any) -> None:
    """Chart the odds of each total of an expression."""
    answer("dice.odds", lambda result: chart(result, rows), **given)
