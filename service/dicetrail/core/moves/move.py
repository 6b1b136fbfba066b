"""Declaring a move. A player is offered only the operations, fields and choices that their rights allow."""

from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Any, Literal

from msgspec import Struct

from dicetrail.core.fields import About
from dicetrail.core.moves.scene import Scene

Group = Literal["turn", "sheet", "reroll", "lookup", "new", "party", "encounter", "game"]


class Choice(Struct, frozen=True, omit_defaults=True):
    """One thing that a field may be."""

    value: Annotated[Any, About("What goes into the request.")]
    label: Annotated[str, About("What a person is shown.")]
    group: Annotated[str | None, About("A heading to list it under.")] = None


def _always(scene: Scene) -> bool:
    return True


class Field(Struct, frozen=True, eq=False):
    """What a move asks for. Whatever is left out follows from the request's field at `pointer`."""

    name: str
    label: str = ""
    # Where its value goes in the request; by default /name. With "", each choice is a part of the request.
    pointer: str | None = None
    # With none to choose from, a required field rules its move out, and any other is left out.
    choices: Callable[[Scene], Iterable[Choice | str]] | None = None
    # Whether more than one part may be chosen. A list in the request always allows that.
    several: bool = False
    # What its text, or the name of each of its entries, often is.
    suggestions: Callable[[], Iterable[str]] | None = None
    # What it starts as. A required choice of one starts as the first.
    value: Callable[[Scene], Any] | None = None
    required: bool = False
    # Tighter limits than the request's.
    bounds: Callable[[Scene], tuple[int, int] | None] = lambda scene: None
    # Whether the request takes the negative of what is entered.
    negated: bool = False
    # A part of the request to send if its value is taken away.
    emptied: Mapping[str, Any] | None = None
    # For an object or a list of them, the members that are always on show.
    columns: tuple[str, ...] = ()
    when: Callable[[Scene], bool] = _always
    # Whether a player who is asked for the move fills it in, unless the game master does.
    left_open: bool = False


class Move(Struct, frozen=True, eq=False):
    """One thing to do, by one operation.

    It is tried out before it is offered, so `when` need not repeat the rules. That cannot be done for a
    query, or if a required field has no value to start with.
    """

    label: str
    operation: str
    fields: tuple[Field | str, ...] = ()
    # The fields that are seldom needed.
    more: tuple[Field | str, ...] = ()
    # A turn's moves are offered on that turn. A party's operation is run for each of the party.
    group: Group = "sheet"
    # By default the operation's. Two moves may share one if they are never offered together.
    name: str = ""
    # The part of the request that is not asked for.
    request: Mapping[str, Any] | Callable[[Scene], Mapping[str, Any]] = {}
    # The request's field that names whoever makes it: "" if none does, None if it is nobody's move.
    actor: str | None = "character"
    when: Callable[[Scene], bool] = _always
    # Whether it is the game master's, although players have a right to its operation.
    owner_only: bool = False
    # If a player may ask the game master for it, with all its fields, the label under which they do.
    asked_for: str | None = None
    # What to tell a person before they make it.
    note: str | None = None
    # What its form's button says, if not the label.
    button: str | None = None


def titled(name: str) -> str:
    return name[:1].upper() + name[1:].replace("_", " ")


def names(things: Iterable[Any]) -> list[str]:
    return list(dict.fromkeys(each.name for each in things))
