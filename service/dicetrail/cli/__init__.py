"""The `dicetrail` command. A command's module is imported only when it runs, so that each starts quickly."""

import gc
import os
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any

import click

from dicetrail import __version__
from dicetrail.core.errors import Refusal, quoted, suggestion

# Each command, and the module that has it.
_COMMANDS = {
    "serve": "serve",
    "roll": "expression",
    "odds": "expression",
    "draw": "draw",
    "generate": "generate",
    "verify": "verify",
    "keygen": "keygen",
    "keys": "keys",
    "trails": "trails",
    "archive": "stored",
    "erase": "stored",
    "backup": "stored",
    "restore": "recover",
    "recover": "recover",
    "discord": "discord",
    "mcp": "mcp",
}


def _imported(module: str) -> object:
    """What an import makes lasts until the end, so the collector need not go over it, now or at exit."""
    gc.disable()
    try:
        return import_module(module)
    finally:
        gc.freeze()
        gc.enable()


class _Refused(click.ClickException):
    exit_code = 2


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS and not ctx.resilient_parsing:
            ctx.fail(f"There is no command {quoted(cmd_name)}. {suggestion(cmd_name, _COMMANDS)}")
        module = _COMMANDS.get(cmd_name)
        return getattr(_imported(f"{__name__}.{module}"), cmd_name) if module else None

    def main(self, *arguments: Any, **options: Any) -> Any:
        """Report a file or stream that fails, such as an output on a full disk, in one line."""
        try:
            return super().main(*arguments, **options)
        except OSError as error:
            where = f"use {click.format_filename(error.filename)}" if error.filename else "read or write"
            with suppress(OSError):
                click.echo(f"Error: Cannot {where}: {error.strerror or error}.", err=True)
            # Python would try the unwritten output again as it exits, and complain again.
            for stream in (1, 2):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
            sys.exit(_Refused.exit_code)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            raise _Refused(str(refusal)) from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="dicetrail")
def main() -> None:
    """Dice, characters and combat, with signed records that anyone can replay."""
