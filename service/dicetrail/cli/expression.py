"""`dicetrail roll` and `odds`: an expression from the command line, and its mistakes marked."""

import re
import unicodedata
from collections.abc import Callable
from difflib import get_close_matches
from typing import Any, get_args

import click

from dicetrail.cli.assignments import pair, typed_request
from dicetrail.core.dice import Dice
from dicetrail.core.errors import Fault, reworded
from dicetrail.records.hashing import canonical
from dicetrail.records.options import QueryOptions
from dicetrail.records.outcome import QueryReply, fresh_seed
from dicetrail.systems.dice import SYSTEM
from dicetrail.systems.dice.limits import POINTER
from dicetrail.systems.dice.odds.chart import chart
from dicetrail.systems.dice.parse.dialects import DialectName
from dicetrail.systems.dice.roll.operations import Notation
from dicetrail.wire.load import load

# How much of a long expression is shown on each side of a mistake.
_SHOWN = 36


def _joined(context: click.Context, _: click.Parameter, words: tuple[str, ...]) -> str:
    """Unknown options arrive here, since -3d6 looks like one. Those that cannot be notation are refused."""
    for word in words:
        if word == "-h":
            click.echo(context.get_help())
            context.exit()
        if option := re.match("--[a-z]{3,}|-[jns]$", word):
            known = [name for parameter in context.command.get_params(context) for name in parameter.opts]
            raise click.NoSuchOption(option[0], possibilities=get_close_matches(option[0], known, n=1))
    return " ".join(words)


def _expression_command(function: Callable[..., None]) -> click.Command:
    """A command that takes the keyword arguments of `_answer`."""
    shared = [
        click.Argument(["expression"], nargs=-1, required=True, callback=_joined),
        click.Option(
            ["--dialect"],
            metavar="NAME",
            help=f"Whose notation: {', '.join(get_args(DialectName))}.  [default: standard]",
        ),
        click.Option(
            ["--var", "variables"],
            type=pair,
            metavar="NAME=VALUE",
            multiple=True,
            help="The value of @NAME: a number, or dice. Repeatable.",
        ),
        click.Option(
            ["--answer", "answers"],
            type=pair,
            metavar="QUESTION=ANSWER",
            multiple=True,
            help="The answer to ?{QUESTION}. Repeatable.",
        ),
        click.Option(["--seed"], help="The same expression and seed give the same dice."),
        click.Option(["--json", "as_json"], is_flag=True, help="Print the result and its seed as JSON."),
    ]
    # As an option, -h would be picked out of -2d20kh1.
    settings = {"ignore_unknown_options": True, "help_option_names": ["--help"]}
    return click.command(params=shared, context_settings=settings)(function)


@_expression_command
@click.option("--count", type=int, metavar="N", help="Roll it this many times, each on a line of its own.")
def roll(count: int | None, **given: Any) -> None:
    """Roll dice, such as 4d6kh3. No record is kept."""
    if count is not None:
        given["count"] = count
    _answer("dice.roll" if count is None else "dice.repeat", lambda result: result.text, **given)


@_expression_command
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
    _answer("dice.odds", lambda result: chart(result, rows), **given)


def _answer(
    name: str,
    describe: Callable[[Any], str],
    *,
    expression: str,
    dialect: str | None,
    variables: tuple[tuple[str, str], ...],
    answers: tuple[tuple[str, str], ...],
    seed: str | None,
    as_json: bool,
    **fields: Any,
) -> None:
    """Run the operation, with any further `fields`, and print its result as JSON or as `describe` has it."""
    # Not from the list of all operations, which would import every game.
    operation = next(each for each in SYSTEM.operations if f"{SYSTEM.name}.{each.name}" == name)
    body = typed_request(Notation, [(f"variables.{key.removeprefix('@')}", text) for key, text in variables])
    dice = Dice(fresh_seed() if seed is None else seed)
    with reworded(lambda fault: _explained(fault, expression)):
        load(QueryOptions, {"seed": seed})
        request = load(
            operation.request,
            body | fields | {"expression": expression, "dialect": dialect, "answers": dict(answers)},
        )
        result = operation.run(request, dice)
    reply = QueryReply(result, dice.seed if dice.used or operation.recorded else None)
    click.echo(canonical(reply) if as_json else describe(result).encode())


def _explained(fault: Fault, expression: str) -> str:
    if fault.pointer != POINTER:
        option = (
            fault.pointer.replace("/variables", "/var")
            .replace("/answers", "/answer")
            .replace("/", " ")
            .strip()
        )
        return f"--{option}: {fault.detail}" if option else fault.detail
    detail = fault.detail + (" Give it with --var NAME=VALUE." if fault.code == "unknown_name" else "")
    detail = detail.replace("Send `answers` with", "Give an --answer to")
    if "`repeat`" in detail:
        detail += " On the command line, `repeat` is `dicetrail roll --count N`."
    if fault.position is None:
        return detail
    line = "".join(letter if letter.isprintable() else " " for letter in expression)
    before, after = line[: fault.position], line[fault.position :]
    before = before if len(before) <= _SHOWN else "…" + before[-_SHOWN:]
    after = after if len(after) <= _SHOWN else after[:_SHOWN] + "…"
    return f"{detail}\n  {before}{after}\n  {' ' * sum(map(_columns, before))}^"


def _columns(letter: str) -> int:
    if unicodedata.category(letter) in ("Mn", "Me"):
        return 0
    return 2 if unicodedata.east_asian_width(letter) in ("W", "F") else 1
