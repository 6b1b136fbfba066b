"""A struct's annotations, read into plain data. The loader, JSON Schema and GraphQL are derived from it."""

from functools import cache
from inspect import cleandoc
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from dicetrail.core.fields import About
from dicetrail.systems import systems

Form = Literal["integer", "number", "boolean", "string", "choice", "list", "map", "struct", "either", "json"]
_SCALARS: dict[object, Form] = {int: "integer", float: "number", bool: "boolean", str: "string", Any: "json"}


class Shape(Struct, frozen=True):
    """The JSON that a type stands for: its form, its bounds, and what it is made of."""

    form: Form
    about: About = About()
    nullable: bool = False
    choices: tuple[str, ...] = ()
    # For a list or map, the shape of its items. For "either", the alternatives.
    parts: tuple["Shape", ...] = ()
    struct: type[Struct] = Struct


class Member(Struct, frozen=True):
    """One field of a struct."""

    name: str
    shape: Shape
    required: bool
    default: Any


def shape_of(annotation: Any) -> Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        shape = shape_of(arguments[0])
        for about in arguments[1:]:
            stated = {key: value for key, value in asdict(about).items() if value != getattr(About(), key)}
            shape = replace(shape, about=replace(shape.about, **stated))
        return shape
    if origin in (Union, UnionType):
        parts = tuple(shape_of(part) for part in arguments if part is not NoneType)
        shape = parts[0] if len(parts) == 1 else Shape("either", parts=parts)
        return replace(shape, nullable=shape.nullable or NoneType in arguments)
    if origin is Literal and all(isinstance(choice, str) for choice in arguments):
        return Shape("choice", choices=arguments)
    if origin is list or (origin is tuple and arguments[1:] == (...,)):
        return Shape("list", parts=(shape_of(arguments[0]),))
    if origin is tuple and len(set(arguments)) == 1:
        return Shape("list", About(min=len(arguments), max=len(arguments)), parts=(shape_of(arguments[0]),))
    if origin is dict and arguments[0] is str:
        return Shape("map", parts=(shape_of(arguments[1]),))
    if isinstance(annotation, type) and issubclass(annotation, Struct):
        return Shape("struct", struct=annotation)
    if annotation in _SCALARS:
        return Shape(_SCALARS[annotation])
    raise TypeError(f"{annotation!r} has no wire form")


@cache
def members(struct: type[Struct]) -> tuple[Member, ...]:
    found = []
    for field in msgspec.structs.fields(struct):
        default = field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
        found.append(Member(field.name, shape_of(field.type), field.required, default))
    return tuple(found)


def takes_bare_name(struct: type[Struct]) -> bool:
    """Whether `"sword"` may stand for `{"name": "sword"}`."""
    return [member.name for member in members(struct) if member.required] == ["name"]


def type_name(struct: type[Struct]) -> str:
    """The struct's public name. A game's prefix comes first, since each game has a `Character`."""
    return _prefixes().get(struct, "") + struct.__name__


@cache
def _prefixes() -> dict[type[Struct], str]:
    """The prefix of each struct that a system takes or returns, other than those that all games share."""
    found: dict[type[Struct], str] = {}
    for prefix, system in systems().items():
        shapes = [shape_of(kind) for each in system.operations for kind in (each.request, each.result)]
        while shapes:
            shape = shapes.pop()
            shapes += shape.parts
            if shape.form == "struct" and shape.struct not in found:
                shared = shape.struct.__module__.startswith("dicetrail.core.")
                found[shape.struct] = "" if shared else prefix.title().replace("_", "")
                shapes += [member.shape for member in members(shape.struct)]
    return found


def description(struct: type[Struct]) -> str:
    return cleandoc(struct.__doc__ or "")
