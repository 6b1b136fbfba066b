"""What a model may call, read from the service's own OpenAPI document and told briefly."""

import json
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from dicetrail.client import Fields
from dicetrail.core.errors import Refusal, quoted, suggestion
from dicetrail.records.options import Options

_OF_TRAIL = "/v1/trails/{id}/"
_JSON = "application/json"
_SENT = "Input"


class Entry(Struct, frozen=True):
    """An operation, a query, or a call by which an owner adds a record to a trail."""

    name: str
    # Its part of the OpenAPI document.
    about: Fields
    method: str
    recorded: bool = True
    # For an owner's call, its path under the trail's.
    path: str | None = None


def _type_name(reference: str) -> str:
    return reference.rpartition("/")[2].removesuffix(_SENT)


def _type(schema: Fields) -> str:
    if "$ref" in schema:
        return _type_name(schema["$ref"])
    if "enum" in schema:
        return " | ".join(map(json.dumps, schema["enum"]))
    kinds = schema.get("type", "any")
    kind = kinds[0] if isinstance(kinds, list) else kinds
    if "anyOf" in schema:
        return " | ".join(
            dict.fromkeys(_type(each) for each in schema["anyOf"] if each.get("type") != "null")
        )
    if kind == "array":
        return f"[{_type(schema['items'])}]"
    return (
        f"{kind} {schema['minimum']}..{schema['maximum']}" if {"minimum", "maximum"} <= set(schema) else kind
    )


def _fields(schema: Fields, but: Any = ()) -> Iterator[str]:
    for name, field in schema.get("properties", {}).items():
        if name not in but:
            required = ", required" if name in schema["required"] else ""
            default = f", default {json.dumps(field['default'])}" if field.get("default") else ""
            yield f"- {name} ({_type(field)}{required}{default}): {field.get('description', '')}"


class Manual:
    def __init__(self, openapi: Fields, systems: list[Fields]) -> None:
        self._schemas: Fields = openapi["components"]["schemas"]
        self.systems = {system["name"]: system["description"] for system in systems}
        recorded = {each["name"]: each["recorded"] for system in systems for each in system["operations"]}
        self.entries: dict[str, Entry] = {}
        for path, methods in openapi["paths"].items():
            name = path.removeprefix("/v1/").replace("/", ".")
            for method, about in methods.items():
                reply = about["responses"]["200"].get("content", {}).get(_JSON, {}).get("schema", {})
                if name in recorded or about["tags"] == [name]:
                    self.entries[name] = Entry(name, about, method, recorded.get(name, True))
                # The calls that hand out tokens or erase a trail leave no record, and so are left out.
                elif path.startswith(_OF_TRAIL) and _type_name(reply.get("$ref", "")) == "Record":
                    entry = Entry(
                        f"trail.{about['operationId']}", about, method, True, path[len(_OF_TRAIL) :]
                    )
                    self.entries[entry.name] = entry

    def entry(self, name: str, game: str | None) -> Entry:
        """In a campaign, an operation of its game needs no prefix."""
        if found := self.entries.get(name) or self.entries.get(f"{game}.{name}"):
            return found
        raise Refusal(
            "unknown_name", f"There is no operation {quoted(name)}. {suggestion(name, self.entries)}"
        )

    def listing(self, system: str | None) -> str:
        lines = [
            f"{name}{'' if entry.recorded else ' (query)'}: {entry.about['summary']}"
            for name, entry in self.entries.items()
            if system in (None, name.partition(".")[0])
        ]
        if not lines:
            known = [name.partition(".")[0] for name in self.entries]
            raise Refusal("unknown_name", f"There is no such system. {suggestion(system or '', known)}")
        return "\n".join(
            [*(f"{name}: {text}" for name, text in self.systems.items() if system in (None, name)), *lines]
        )

    def describe(self, name: str, game: str | None) -> str:
        """An operation's request, or a type that one holds."""
        if schema := self._schemas.get(name + _SENT):
            return "\n".join([f"{name}: {schema['description']}", *_fields(schema)])
        entry = self.entry(name, game)
        body = entry.about.get("requestBody", {}).get("content", {}).get(_JSON, {})
        schema = body.get("schema", {})
        if "$ref" in schema:
            schema = self._schemas[_type_name(schema["$ref"])]
        lines = [f"{entry.name}: {entry.about['description']}"]
        # An owner's call may have a field of its own with an option's name, such as `player`.
        takes_options = "seed" in schema.get("properties", {})
        lines += _fields(schema, Options.__struct_fields__ if takes_options else ())
        asked = [each for each in entry.about.get("parameters", ()) if each.get("in") == "query"]
        lines += [f"- {each['name']} ({_type(each['schema'])}): {each['description']}" for each in asked]
        return "\n".join(lines + ([f"Example: {json.dumps(body['example'])}"] if "example" in body else []))
