"""Declaring a slash command once. Its registration, its options and their completion all follow."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from textwrap import shorten

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.client import Fields
from dicetrail.client.moves import listed
from dicetrail.core.errors import Refusal
from dicetrail.discord.interaction import DIGITS, SUBCOMMAND
from dicetrail.discord.messages import Reply, length
from dicetrail.discord.speaker import Speaker

STRING, INTEGER, BOOLEAN, USER, NUMBER = 3, 4, 5, 6, 10
_KINDS: dict[int, tuple[tuple[type, ...], str]] = {
    STRING: ((str,), "text"),
    INTEGER: ((int,), "a whole number"),
    BOOLEAN: ((bool,), "True or False"),
    USER: ((str,), "a user"),
    NUMBER: ((int, float), "a number"),
}
# Of a command's subcommands or options, and of an option's choices.
MOST = 25
# Of a description, and of a choice.
_LONGEST = 100
# Of all the names, descriptions and choices in one command.
_LARGEST = 8000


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
        kinds, words = _KINDS[self.type]
        if type(value) not in kinds or (self.type == USER and not re.fullmatch(DIGITS, str(value))):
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


def completions(option: Option, typed: str, names: Iterable[str]) -> list[Fields]:
    """The choices for what has been typed. Of several values, the last is completed."""
    earlier, _, last = typed.rpartition(",") if option.several else ("", "", typed)
    chosen, wanted = listed(earlier), last.strip().casefold()
    found = [name for name in dict.fromkeys(names) if wanted in name.casefold() and name not in chosen]
    found.sort(key=lambda name: not name.casefold().startswith(wanted))
    values = [", ".join([*chosen, name]) for name in found]
    return [{"name": value, "value": value} for value in values if length(value) <= _LONGEST][:MOST]


def grouped(description: str, commands: Sequence[Command]) -> Iterator[tuple[str, list[Command]]]:
    """Subcommands of one command, with its description. Those past Discord's limit go to `/name-2`."""
    for place, start in enumerate(range(0, len(commands), MOST), 1):
        ending = f"-{place} " if start else " "
        yield (
            description,
            [replace(c, name=c.name.replace(" ", ending)) for c in commands[start : start + MOST]],
        )


def _named(name: str, description: str, longest: int) -> Fields:
    first_sentence = " ".join(description.split()).split(". ")[0].removesuffix(".").replace("`", "")
    return {"name": name, "description": shorten(first_sentence or name, longest, placeholder="…")}


def declared(command: Command, longest: int = _LONGEST) -> Fields:
    """As Discord takes it. If it has too many options, the last are left out."""
    options = [
        _named(option.name, option.description, longest)
        | {"type": option.type, "required": option.required}
        | ({"choices": [{"name": each, "value": each} for each in option.choices]} if option.choices else {})
        | ({"autocomplete": True} if option.offer else {})
        for option in sorted(command.options, key=lambda option: not option.required)[:MOST]
    ]
    return _named(command.name.split()[-1], command.description, longest) | {"options": options}


def _size(part: Fields) -> int:
    own = sum(length(part.get(key, "")) for key in ("name", "description", "value"))
    return own + sum(map(_size, [*part.get("options", ()), *part.get("choices", ())]))


def declared_group(description: str, commands: Sequence[Command]) -> Fields:
    """Its descriptions are cut as short as they must be for it to fit."""
    for longest in range(_LONGEST, 0, -5):
        options = [declared(each, longest) | {"type": SUBCOMMAND} for each in commands]
        group = _named(commands[0].name.split()[0], description, _LONGEST) | {"options": options}
        if _size(group) <= _LARGEST:
            break
    return group
