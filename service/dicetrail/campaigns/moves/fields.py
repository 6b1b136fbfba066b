"""A declared field as it is offered: first from the request's annotations, and then from the scene."""

from functools import lru_cache
from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from dicetrail.campaigns.moves.offer import FieldType, MoveField
from dicetrail.core.moves.master import is_entered
from dicetrail.core.moves.move import Choice, Field, titled
from dicetrail.core.moves.scene import Scene
from dicetrail.wire.shapes import Member, Shape, members, shape_of

_TYPES: dict[str, FieldType] = {"integer": "integer", "number": "number", "boolean": "boolean", "map": "map"}
_YES_OR_NO = (Choice(True, "Yes"), Choice(False, "No"))
# Objects inside objects are described no deeper than this, since a struct may hold its own kind.
_DEEPEST = 4


def _member_at(struct: type[Struct], pointer: str) -> Member:
    member = Member("", shape_of(struct), False, None)
    for step in pointer.split("/")[1:]:
        shape = member.shape
        if step.isdigit():
            member = Member(step, shape.parts[0], False, None)
        elif found := [each for each in members(shape.struct) if each.name == step]:
            member = found[0]
        else:
            raise ValueError(f"A move asks for {pointer}, which {struct.__name__} does not have.")
    return member


def _described(field: Field, shape: Shape, required: bool, default: Any, depth: int = 0) -> MoveField:
    about = shape.about
    plain = MoveField(
        name=field.name,
        label=field.label or titled(field.name),
        type="text",
        required=required,
        more=False,
        description=about.description or None,
        value=None if required and not default else to_builtins(default),
    )
    options = (shape.parts[0] if shape.form == "list" else shape).choices
    if field.choices or options:
        choices = None if field.choices else tuple(Choice(each, titled(each)) for each in options)
        return replace(plain, type="choice", choices=choices, several=shape.form == "list" or None)
    if shape.form == "boolean" and shape.nullable:
        return replace(plain, type="choice", choices=_YES_OR_NO)
    if shape.form == "struct":
        return replace(plain, type="object", fields=_members(field, shape.struct, depth + 1))
    plain = replace(plain, type=_TYPES.get(shape.form, "text"), min=about.min, max=about.max)
    if shape.form in ("list", "map"):
        entry = _described(replace(field, label="Name"), shape.parts[0], False, None, depth)
        return replace(plain, type="list" if shape.form == "list" else "map", fields=(entry,))
    return replace(plain, suggestions=field.suggestions and tuple(dict.fromkeys(field.suggestions())))


def _members(field: Field, struct: type[Struct], depth: int) -> tuple[MoveField, ...]:
    """An object's fields. The first of them has its suggestions."""
    entered = [each for each in members(struct) if is_entered(each.name) and depth <= _DEEPEST]
    shown = field.columns or [each.name for each in entered]
    entered.sort(key=lambda each: (each.name not in shown, not each.required))
    return tuple(
        replace(
            _described(
                Field(each.name, suggestions=None if place else field.suggestions),
                each.shape,
                each.required,
                None if each.required else each.default,
                depth,
            ),
            more=each.name not in shown,
        )
        for place, each in enumerate(entered)
    )


# Bounded, since a field that is made for one request equals no other.
@lru_cache(maxsize=2048)
def outline(field: Field | str, request: type[Struct], more: bool) -> MoveField:
    """What is known of a field before any scene. Choices that depend on one are None."""
    field = Field(field) if isinstance(field, str) else field
    pointer = f"/{field.name}" if field.pointer is None else field.pointer
    member = _member_at(request, pointer)
    # A member of a list's entry is required only if there is to be that entry.
    in_an_entry = any(step.isdigit() for step in pointer.split("/"))
    required = field.required or (member.required and not in_an_entry)
    found = _described(field, member.shape, required, None if member.required else member.default)
    several = True if field.several else found.several
    return replace(
        found,
        pointer=pointer,
        more=more,
        several=several,
        negated=field.negated or None,
        emptied=field.emptied,
    )


def in_scene(field: Field | str, found: MoveField, scene: Scene) -> MoveField:
    """The outline, with the choices, limits and first value that the scene gives it."""
    if isinstance(field, str):
        return found
    if field.choices:
        choices = tuple(
            Choice(each, each) if isinstance(each, str) else each for each in field.choices(scene)
        )
        found = replace(found, choices=choices)
    if bounds := field.bounds(scene):
        found = replace(found, min=bounds[0], max=bounds[1])
    return replace(found, value=to_builtins(field.value(scene))) if field.value else found
