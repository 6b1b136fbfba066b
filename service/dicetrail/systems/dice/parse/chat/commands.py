"""What surrounds an expression in a chat message: a command before it, and marks around it."""

import re

from dicetrail.core.errors import Refusal, quoted
from dicetrail.systems.dice.expression.tree import Tabletop
from dicetrail.systems.dice.limits import mistake
from dicetrail.systems.dice.parse.scanner import Scanner

# The usual message, in which none of the patterns below has anything to find.
_BARE = re.compile(r"\d*d[^&]*$")
_COMMAND = re.compile(r"(?:[/!.]r(?:oll)?|/p(?:ublic)?r(?:oll)?|roll)(?![a-ce-z])")
HIDDEN = re.compile(r"/(?:gm?|b(?:lind)?|s(?:elf)?)r(?:oll)?(?![a-ce-z])|/w(?:hisper)? ")
_REPEATED = re.compile(r"(?:[/!](?:rr|multiroll) +(?=\d)|(?=\d+(?:x| *\#) *\d*d[\d%f]))(\d+)(?:x| *\#)?")
# Code marks, quotes, and Foundry's inline roll, which may have a {title}.
_WRAPPED = re.compile(r""" *(`+|")(?P<quoted>[^`"]*)\1| *\[\[(?P<inline>/.*)\]\](?:\{(?P<title>.*)\})? *$""")
# Roll20's options, which tell Roll20 what to do with the result.
_OPTION = re.compile(r"&\{(?:tracker(?::[+-])?|noerror)\}")


def unwrap(scanner: Scanner) -> tuple[Tabletop, ...]:
    """Blank what is not notation, and leave the cursor where the expression begins.

    Returns the virtual tabletops that have its command.
    """
    if _BARE.match(scanner.text):
        return ()
    if "&" in scanner.text:
        for option in _OPTION.finditer(scanner.text):
            scanner.blank(*option.span())
    if wrapped := _WRAPPED.match(scanner.text):
        start, stop = wrapped.span("quoted" if wrapped[1] else "inline")
        scanner.blank(0, start)
        if wrapped["title"]:
            scanner.blank(stop, wrapped.start("title"), "#")
            stop = wrapped.end("title")
        scanner.blank(stop, wrapped.end())
    command = scanner.take(_COMMAND)
    if not command and scanner.sees(HIDDEN):
        raise hidden_roll(scanner.next)
    if repeated := scanner.sees(_REPEATED):
        detail = f"This looks like several rolls. {repeat_advice(scanner, repeated)} To multiply, write *."
        raise mistake("ambiguous_notation", detail, scanner.next)
    if not (command and command[0].startswith("/")):
        return ()
    return ("foundry",) if wrapped and wrapped["inline"] else ("roll20", "foundry")


def hidden_roll(position: int) -> Refusal:
    detail = "This command hides a roll, which an expression cannot do. Leave it out. See `visibility`."
    return mistake("bad_notation", detail, position)


def repeat_advice(scanner: Scanner, prefix: re.Match[str]) -> str:
    """`prefix` is what asks for several rolls, with their number as its first group."""
    expression = quoted(scanner.words(prefix.end()))
    return f"To roll several times, call `repeat` with {expression} and a `count` of {prefix[1]}."
