"""JSON Schema for structs, as sent and as returned."""

from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from dicetrail.wire.shapes import Member, Shape, description, members, takes_bare_name, type_name

Schema = dict[str, Any]
_BOUNDS = {
    "integer": ("minimum", "maximum"),
    "number": ("minimum", "maximum"),
    "string": ("minLength", "maxLength"),
    "list": ("minItems", "maxItems"),
    "map": ("minProperties", "maxProperties"),
}


class Schemas:
    """Named schemas. A struct gets two, since a request may leave out defaults and a reply has them all."""

    def __init__(self, prefix: str) -> None:
        self.prefix = prefix
        self.named: dict[str, Schema] = {}
        self._taken_back: set[str] = set()

    def take_back(self, results: Iterable[type[Struct]]) -> None:
        """Let a request hold any part of these results as it was returned.

        A generated client has a class for each schema, and will not send one where the other is wanted.
        """
        for result in results:
            self.ref(result, sent=False)
        self._taken_back = set(self.named)

    def add(self, name: str, schema: Schema) -> Schema:
        self.named[name] = schema
        return {"$ref": self.prefix + name}

    def ref(self, struct: type[Struct], *, sent: bool) -> Schema:
        name = type_name(struct) + ("Input" if sent else "")
        if name not in self.named:
            self.named[name] = {}  # A struct may contain itself.
            self.named[name] = self.of_struct(struct, sent=sent)
        return {"$ref": self.prefix + name}

    def of_struct(self, struct: type[Struct], *, sent: bool) -> Schema:
        sparse = sent or struct.__struct_config__.omit_defaults
        described = members(struct)
        if sparse and not sent:
            # With `omit_defaults`, a struct leaves a member out rather than return null.
            described = tuple(
                replace(member, shape=replace(member.shape, nullable=False)) for member in described
            )
        schema: Schema = {
            "type": "object",
            "description": description(struct),
            "properties": {member.name: self.of_member(member, sent=sent) for member in described},
            "required": [member.name for member in described if member.required or not sparse],
        }
        # A later release may add to what is returned.
        return schema | {"additionalProperties": False} if sent else schema

    def of_member(self, member: Member, *, sent: bool) -> Schema:
        schema = self.of_shape(member.shape, sent=sent)
        if sent and not member.required and member.default is not None and member.shape.form != "struct":
            schema["default"] = msgspec.json.decode(msgspec.json.encode(member.default))
        return schema

    def of_shape(self, shape: Shape, *, sent: bool) -> Schema:
        parts = [self.of_shape(part, sent=sent) for part in shape.parts]
        schema: Schema
        match shape.form:
            case "struct":
                forms = [self.ref(shape.struct, sent=sent)]
                if sent and type_name(shape.struct) in self._taken_back:
                    forms.append(self.ref(shape.struct, sent=False))
                if sent and takes_bare_name(shape.struct):
                    forms.append({"type": "string", "description": "Just its name."})
                schema = {"anyOf": forms} if len(forms) > 1 else forms[0]
            case "either":
                schema = {"anyOf": parts}
            case "choice":
                schema = {"type": "string", "enum": list(shape.choices)}
            case "list":
                schema = {"type": "array", "items": parts[0]}
            case "map":
                takes_anything = sent and shape.about.flattened
                schema = {"type": "object", "additionalProperties": {} if takes_anything else parts[0]}
            case "json":
                schema = {}
            case scalar:
                schema = {"type": scalar}
        about = shape.about
        bounds = zip(_BOUNDS.get(shape.form, ()), (about.min, about.max), strict=False)
        schema |= {keyword: bound for keyword, bound in bounds if bound is not None}
        if about.pattern:
            pattern = {"pattern": f"^(?:{about.pattern})$"}
            schema |= {"propertyNames": pattern} if shape.form == "map" else pattern
        if shape.nullable and shape.form != "json":
            if "type" in schema and "enum" not in schema:
                schema["type"] = [schema["type"], "null"]
            else:
                schema = {"anyOf": [*schema.get("anyOf", [schema]), {"type": "null"}]}
        return schema | {"description": about.description} if about.description else schema
