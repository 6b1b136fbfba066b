"""A move as it is offered, and the request that it comes to once its fields are filled in."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from msgspec import Struct

from dicetrail.core.fields import About
from dicetrail.core.moves.move import Choice, Group

FieldType = Literal["integer", "number", "boolean", "text", "choice", "list", "map", "object"]


class MoveField(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Something that a move asks for. One that is not required is sent only if it is changed."""

    name: Annotated[str, About("Unique in its move. Inside an object, the member's name.")]
    label: Annotated[str, About("What a person is shown.")]
    type: Annotated[FieldType, About("What kind of value it takes.")]
    required: Annotated[bool, About("Whether it must have a value.")]
    more: Annotated[bool, About("Whether it is seldom needed, and may be folded away.")]
    pointer: Annotated[
        str | None,
        About(
            "Where its value goes in the request. Objects are merged and lists are appended. A number stands "
            "for a new entry of a list, which is the same for each field that has that number."
        ),
    ] = None
    description: Annotated[str | None, About("What it means.")] = None
    value: Annotated[Any, About("What it starts as.")] = None
    min: Annotated[int | None, About("The least that a number, or a length, may be.")] = None
    max: Annotated[int | None, About("The most.")] = None
    choices: Annotated[tuple[Choice, ...] | None, About("All that a choice may be.")] = None
    several: Annotated[bool | None, About("Whether a choice's value is a list of those chosen.")] = None
    suggestions: Annotated[tuple[str, ...] | None, About("What a text often is.")] = None
    fields: Annotated[
        "tuple[MoveField, ...] | None",
        About("An object's members, or the one kind of entry in a list or map."),
    ] = None
    negated: Annotated[bool | None, About("Whether the request takes the negative of its value.")] = None
    emptied: Annotated[Any, About("What to merge into the request if its value is taken away.")] = None


class OfferedMove(Struct, frozen=True, kw_only=True):
    """Something that this token may do now. Send its `request`, with its fields' values, to its `path`."""

    name: Annotated[str, About("Unique among its character's moves.")]
    label: Annotated[str, About("What a person is shown.")]
    group: Annotated[Group, About("What kind of move it is. A lookup changes nothing.")]
    character: Annotated[str | None, About("Whose move it is, if anyone's.")] = None
    operation: Annotated[str, About("Such as 1x.act; or for a call on the trail, such as trail.party.")]
    path: Annotated[str, About("Where to POST it. The trail's id takes the place of `{id}`.")]
    request: Annotated[dict[str, Any], About("The part of the request that is not asked for.")] = {}
    fields: Annotated[tuple[MoveField, ...], About("What it asks for.")] = ()
    recorded: Annotated[bool, About("Whether it leaves a record.")] = True
    may_hide: Annotated[bool, About("Whether it may be sent with a `visibility` other than public.")] = False
    note: Annotated[str | None, About("What to tell a person before they make it.")] = None
    button: Annotated[str | None, About("What its form's button says, if not the label.")] = None


def request_of(move: OfferedMove, values: Mapping[str, Any]) -> dict[str, Any]:
    """The whole request, given values for some fields by their names."""
    request: dict[str, Any] = _merged({}, move.request)
    entries: dict[tuple[str, ...], dict[str, Any]] = {}
    for field in move.fields:
        value = values.get(field.name, field.value)
        if value == field.value and not field.required:
            continue
        if value is None:
            _merged(request, field.emptied or {})
        elif field.pointer:
            *steps, last = field.pointer.split("/")[1:]
            _merged(_reached(request, steps, entries), {last: -value if field.negated else value})
        else:
            for part in value if field.several else [value]:
                _merged(request, part)
    return request


def _reached(request: Any, steps: list[str], entries: dict[tuple[str, ...], dict[str, Any]]) -> Any:
    """The object at these steps of a pointer, made if need be."""
    for place, step in enumerate(steps, 1):
        if not step.isdigit():
            request = request.setdefault(step, [] if "".join(steps[place : place + 1]).isdigit() else {})
            continue
        if (path := tuple(steps[:place])) not in entries:
            request.append(entries.setdefault(path, {}))
        request = entries[path]
    return request


def _merged(whole: dict[str, Any], part: Mapping[str, Any]) -> dict[str, Any]:
    for name, value in part.items():
        if isinstance(value, Mapping):
            _merged(whole.setdefault(name, {}), value)
        else:
            whole[name] = [*whole.get(name, ()), *value] if isinstance(value, list | tuple) else value
    return whole
