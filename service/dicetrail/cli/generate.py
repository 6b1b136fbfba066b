"""`dicetrail generate`"""

import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any

import click
from msgspec import Struct
from msgspec.structs import replace

from dicetrail.cli.assignments import pair, typed_request
from dicetrail.core.catalogue import Catalogue
from dicetrail.core.dice import Dice
from dicetrail.core.errors import Fault, Refusal, reworded
from dicetrail.core.generation.steering import head_count
from dicetrail.records.hashing import canonical
from dicetrail.records.operations import operations
from dicetrail.records.options import QueryOptions
from dicetrail.records.outcome import fresh_seed
from dicetrail.systems import systems
from dicetrail.wire.load import load
from dicetrail.wire.markdown import markdown
from dicetrail.wire.shapes import members
from dicetrail.wire.spreadsheet import CSV_FORMATS

_GAMES = {prefix: system for prefix, system in systems().items() if system.crowd}
_NAMED = Catalogue("game", _GAMES.values(), {prefix: game.name for prefix, game in _GAMES.items()})
_WRITE_BYTES = 2**16
# Endings that promise a format which is not written, and the nearest one that is.
_NEAREST = {"json": "jsonl", "xlsx": "csv", "xls": "csv", "ods": "csv"}
_NEAREST |= dict.fromkeys(("html", "pdf", "docx"), "md")


def _stat_blocks(characters: Iterable[Any]) -> Iterator[bytes]:
    return (f"{character.text}\n".encode() for character in characters)


FORMATS: dict[str, Callable[[Iterable[Struct]], Iterator[bytes]]] = {
    "text": _stat_blocks,
    "jsonl": lambda characters: (canonical(character) + b"\n" for character in characters),
    **CSV_FORMATS,
    "markdown": markdown,
}


_EPILOG = f"""GAME is one of: {", ".join(game.name for game in _NAMED)}. For example:

dicetrail generate 1x --count 5 --set archetype=rogue --set ages=20,30"""


@click.command(epilog=_EPILOG)
@click.argument("system", metavar="GAME")
@click.option(
    "-n", "--count", type=click.IntRange(1), metavar="N", help="How many.  [default: 1, or what a mix counts]"
)
@click.option("--townsfolk", is_flag=True, help="Make ordinary people, as the API's townsfolk does.")
@click.option("--seed", help="The same request and seed give the same characters, here and in the API.")
@click.option(
    "--set",
    "fixed",
    type=pair,
    metavar="FIELD=VALUE",
    multiple=True,
    help="Set a field, such as name or age. Repeatable.",
)
@click.option("--fields", "list_fields", is_flag=True, help="List the fields for --set, and stop.")
@click.option(
    "--format",
    "form",
    type=click.Choice(list(FORMATS), case_sensitive=False),
    help="How to write them.  [default: by the file's ending, or else text]",
)
@click.option(
    "-o", "--output", type=click.Path(dir_okay=False, allow_dash=True), default="-", help="A file to write."
)
def generate(
    system: str,
    count: int | None,
    townsfolk: bool,
    seed: str | None,
    fixed: tuple[tuple[str, str], ...],
    list_fields: bool,
    form: str | None,
    output: str,
) -> None:
    """Make any number of characters of a game. No record is kept."""
    game = _NAMED.find(system)
    if (make := game.townsfolk if townsfolk else game.crowd) is None:
        raise Refusal("unknown_name", f"{game.title} has no townsfolk.")
    request_type = operations()[f"{game.name}.{'townsfolk' if townsfolk else 'generate'}"].request
    if list_fields:
        click.echo(_fields(request_type))
        return
    write_as = FORMATS[form or _format_of(output)]
    with reworded(_explained):
        request = typed_request(request_type, fixed)
        if own := request.keys() & {"count", "seed"}:
            raise Refusal("unknown_field", f"Use --{min(own)}, not --set {min(own)}.")
        load(QueryOptions, {"seed": seed})
        dice = Dice(fresh_seed() if seed is None else seed)
        loaded: Any = load(request_type, request)
        count = count or (head_count(loaded) if "mix" in request else 1)
        # The count is set past the validator, whose limit is for one record.
        crowd = _forgetting(make(replace(loaded, count=count), dice), dice)
        # A game may check the request only now, and a refusal must leave the file as it was.
        characters: Iterable[Struct] = islice(chain([next(crowd)], crowd), min(count, sys.maxsize))
    if sys.stderr.isatty():
        if seed is None:
            click.echo(f"Seed: {dice.seed}", err=True)
        # Characters that scroll past are their own sign of progress.
        if output != "-" or not sys.stdout.isatty():
            characters = _with_progress(characters, count)
    _write(write_as(characters), output)


def _format_of(output: str) -> str:
    ending = Path(output).suffix[1:].lower()
    if ending in _NEAREST:
        advice = f"End the file's name in .{_NEAREST[ending]}, or choose a --format."
        raise Refusal("unknown_name", f"There is no format for .{ending} files. {advice}")
    return "markdown" if ending == "md" else ending if ending in FORMATS else "text"


def _explained(fault: Fault) -> str:
    """Name the option that was typed, in place of a JSON pointer."""
    field = fault.pointer[1:].replace("/", ".")
    option = f"--{field}" if field in ("count", "seed") else f"--set {field}"
    return f"{option}: {fault.detail}" if field else fault.detail


def _fields(request_type: type[Struct]) -> str:
    rows = []
    for member in members(request_type):
        about, choices = member.shape.about, member.shape.choices
        span = f" From {about.min} to {about.max}." if member.shape.form == "integer" else ""
        rows.append(
            (member.name, about.description + (f" One of: {', '.join(choices)}." if choices else span))
        )
    formatter = click.HelpFormatter()
    formatter.write_dl([row for row in rows if row[0] != "count"])
    return formatter.getvalue().rstrip()


def _forgetting(crowd: Iterator[Struct], dice: Dice) -> Iterator[Struct]:
    """Clear the dice's list of draws as characters are made. No record needs it, and it would only grow."""
    for character in crowd:
        dice.draws.clear()
        yield character


def _with_progress(characters: Iterable[Struct], count: int) -> Iterable[Struct]:
    from tqdm import tqdm  # Slow to import, and seldom needed.

    return tqdm(characters, total=count, unit=" characters", unit_scale=True, delay=0.3, leave=False)


def _write(lines: Iterable[bytes], output: str) -> None:
    """Write through a separate buffer, so that Python has nothing left to fail on again as it exits."""
    place = sys.stdout.fileno() if output == "-" else output
    try:
        with open(place, "wb", _WRITE_BYTES, closefd=output != "-") as file:
            file.writelines(lines)
    except BrokenPipeError:
        pass  # The reader has had all that it wants.
    except OSError as error:
        shown = "standard output" if output == "-" else click.format_filename(output)
        raise click.ClickException(f"Cannot write to {shown}: {error.strerror}.") from None
