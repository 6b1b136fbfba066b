"""Strawberry types from structs. A struct gets one type as it is sent, and another as it is returned."""

from typing import Any, NewType

import msgspec
import strawberry
from msgspec import Struct
from strawberry.scalars import JSON
from strawberry.types import get_object_definition

from dicetrail.api.graphql.names import member_name, struct_name
from dicetrail.core.errors import Refusal
from dicetrail.records.options import Seed
from dicetrail.records.record import Record
from dicetrail.wire.shapes import Member, Shape, description, members, shape_of

Long = NewType("Long", int)
SCALARS = {
    Long: strawberry.scalar(name="Long", description="A whole number of up to 53 bits, as a JSON number.")
}
_PLAIN = {"number": float, "boolean": bool, "string": str, "choice": str, "map": JSON, "json": JSON}
_SEED = shape_of(Seed)
_declared: dict[tuple[type[Struct], bool], type] = {}
# The struct of each input type, by the type's name.
input_structs: dict[str, type[Struct]] = {}
# Strawberry tells `member_of` only a member's name in Python, so that of a non-null member ends with this.
_NON_NULL = "__non_null"


def annotation(shape: Shape, *, sent: bool, optional: bool = False) -> Any:
    kind: Any
    match shape.form:
        case "struct":
            kind = type_of(shape.struct, sent=sent)
        case "list":
            kind = list.__class_getitem__(annotation(shape.parts[0], sent=sent))
        case "either" if shape.parts == _SEED.parts:
            kind = strawberry.ID  # Text, or an integer that stands for its digits.
        case "either":
            kind = str if shape.parts[0].form == "string" else JSON
        case "integer":
            kind = Long if max(abs(shape.about.min or 0), abs(shape.about.max or 0)) >= 2**31 else int
        case form:
            kind = _PLAIN[form]
    return kind | None if optional or shape.nullable else kind


def described(member: Member, *, sent: bool) -> str:
    """A member's description, with what its GraphQL type cannot say: choices, and its default."""
    words = [member.shape.about.description]
    if choices := member.shape.choices or next((part.choices for part in member.shape.parts), ()):
        words.append(f"One of: {', '.join(choices)}.")
    if sent and member.required:
        words.append("Required.")
    elif sent and isinstance(member.default, int | str):
        words.append(f"Default: {msgspec.json.encode(member.default).decode()}.")
    return " ".join(words)


def _declare(cls: type, struct: type[Struct], sent: bool, result: type[Struct] | None = None) -> type:
    annotations = cls.__annotations__ = {}
    for member in members(struct):
        shape = member.shape
        if result and member.name == "result":
            shape = Shape("struct", nullable=struct is Record, struct=result)
        # The loader decides what a request must hold, as it does for REST. A hidden record is only its proof.
        optional = sent or (struct is Record and member.name != "proof")
        attribute = member.name + ("" if optional or shape.nullable else _NON_NULL)
        annotations[attribute] = annotation(shape, sent=sent, optional=optional)
        name, about = member_name(struct, member.name), described(member, sent=sent)
        default = {"default": strawberry.UNSET} if sent else {}
        setattr(cls, attribute, strawberry.field(name=name, description=about, **default))
    if struct is Record:
        about = "The whole record, as REST returns it. This is the form that verifies."
        annotations["json"] = JSON
        cls.json = strawberry.field(description=about)  # type: ignore[attr-defined]
    return (strawberry.input if sent else strawberry.type)(cls, description=description(struct))


def type_of(struct: type[Struct], *, sent: bool) -> type:
    if (struct, sent) not in _declared:
        # Noted before its fields are, since a struct may contain itself.
        cls = _declared[struct, sent] = type(struct_name(struct, sent=sent), (), {})
        _declare(cls, struct, sent)
        if sent:
            input_structs[cls.__name__] = struct
            # The value stays a dict, where Strawberry would build an object with every field.
            get_object_definition(cls, strict=True).from_input = lambda _, value, __: value
    return _declared[struct, sent]


def member_of(holder: dict[str, Any], attribute: str) -> object:
    """Resolves every field below the top level."""
    key = attribute.removesuffix(_NON_NULL)
    if key in holder:
        return holder[key]
    if key != attribute:
        detail = (
            f"The call was recorded, but your view of it has no {key}. "
            "Select `text`, the outcome or the record's `json`, and read sheets from campaignGame."
        )
        raise Refusal("forbidden", detail)
    return holder if key == "json" else None


def reply_type(name: str, envelope: type[Struct], result: type[Struct]) -> type:
    """A record or a query's reply, with `result` of one operation's own type."""
    return _declare(type(name, (), {}), envelope, False, result)
