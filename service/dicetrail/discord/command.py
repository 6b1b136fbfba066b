"""Declaring a slash command once. Its registration, its options and their completion all follow."""

import re
from collections.abc import Callable, Iterable, Mapping
from itertools import groupby
from textwrap import shorten

from msgspec import Struct

from dicetrail.client import Fields
from dicetrail.core.errors import Refusal
from dicetrail.discord.interaction import DIGITS, SUBCOMMAND
from dicetrail.discord.messages import Reply, length
from dicetrail.discord.speaker import Speaker

STRING, INTEGER, BOOLEAN, USER = 3, 4, 5, 6
_KINDS = {
    STRING: (str, "text"),
    INTEGER: (int, "a whole number"),
    BOOLEAN: (bool, "True or False"),
    USER: (str, "a user"),
}
MAX_CHOICES = 25
# Of a description, and of a choice.
_LONGEST = 100


class Option(Struct, frozen=True):
    name: str
    description: str
    type: int = STRING
    required: bool = False
    choices: tuple[str, ...] = ()
    # The names to offer as the user types. Takes the options that are filled in so far.
    offer: Callable[[Speaker, Fields], Iterable[str]] | None = None
    # Whether it takes several values, with commas between them.
    several: bool = False

    def check(self, value: object) -> None:
        kind, words = _KINDS[self.type]
        if type(value) is not kind or (self.type == USER and not re.fullmatch(DIGITS, str(value))):
            raise Refusal("wrong_type", f"The option {self.name} takes {words}.")
        if self.choices and value not in self.choices:
            raise Refusal("unknown_name", f"The option {self.name} takes one of: {', '.join(self.choices)}.")


class Command(Struct, frozen=True):
    """`name` is one word, or a group's and a subcommand's. `run` takes the options that were given."""

    name: str
    description: str
    run: Callable[[Speaker, Fields], Reply]
    options: tuple[Option, ...] = ()
    # Whether it must not be run twice.
    changes: bool = True


def listed(text: str, names: Iterable[str] = ()) -> list[str]:
    """The values between commas. A comma inside one of `names` does not end it."""
    parts = [part.strip() for part in text.split(",") if part.strip()]
    for name in sorted((name for name in names if "," in name), key=len, reverse=True):
        pieces = listed(name.casefold())
        for start in range(len(parts)):
            if pieces and [part.casefold() for part in parts[start : start + len(pieces)]] == pieces:
                parts[start : start + len(pieces)] = [name]
    return parts


def completions(option: Option, typed: str, names: Iterable[str]) -> list[Fields]:
    """The choices for what has been typed. Of several values, the last is completed."""
    earlier, _, last = typed.rpartition(",") if option.several else ("", "", typed)
    chosen, wanted = listed(earlier), last.strip().casefold()
    found = [name for name in dict.fromkeys(names) if wanted in name.casefold() and name not in chosen]
    found.sort(key=lambda name: not name.casefold().startswith(wanted))
    values = [", ".join([*chosen, name]) for name in found]
    return [{"name": value, "value": value} for value in values if length(value) <= _LONGEST][:MAX_CHOICES]


def _named(name: str, description: str) -> Fields:
    first_sentence = " ".join(description.split()).split(". ")[0].removesuffix(".").replace("`", "")
    return {"name": name, "description": shorten(first_sentence, _LONGEST, placeholder="…")}


def _declared(command: Command) -> Fields:
    options = [
        _named(option.name, option.description)
        | {"type": option.type, "required": option.required}
        | ({"choices": [{"name": each, "value": each} for each in option.choices]} if option.choices else {})
        | ({"autocomplete": True} if option.offer else {})
        for option in sorted(command.options, key=lambda option: not option.required)
    ]
    return _named(command.name.split()[-1], command.description) | {"options": options}


def declarations(commands: Iterable[Command], groups: Mapping[str, str]) -> list[Fields]:
    """The commands as Discord takes them. `groups` describes each command that has subcommands."""
    declared = []
    for name, members in groupby(commands, lambda command: command.name.split()[0]):
        if name in groups:
            subcommands = [_declared(each) | {"type": SUBCOMMAND} for each in members]
            declared.append(_named(name, groups[name]) | {"options": subcommands})
        else:
            declared += map(_declared, members)
    return declared
