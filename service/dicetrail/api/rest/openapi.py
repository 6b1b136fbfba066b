"""The OpenAPI document, derived from the declarations."""

from functools import cache
from typing import Any

import msgspec
import yaml

from dicetrail import __version__
from dicetrail.api.caller import MAX_IDEMPOTENCY_KEY
from dicetrail.api.endpoints.endpoint import Endpoint
from dicetrail.api.endpoints.service import ENDPOINTS
from dicetrail.api.graphql.names import field_name, reply_name
from dicetrail.api.problems import PROBLEM_TYPE, Problem
from dicetrail.api.rest.views import operation_methods, operation_path
from dicetrail.api.server.routes import JSON
from dicetrail.core.operation import Operation
from dicetrail.records.operations import operations
from dicetrail.records.options import Options, QueryOptions
from dicetrail.records.outcome import QueryReply
from dicetrail.records.record import Record
from dicetrail.systems import systems
from dicetrail.wire.json_schema import Schema, Schemas
from dicetrail.wire.shapes import members

_INTRODUCTION = """\
Dice, characters and combat for tabletop games. An operation answers with a signed record, stored before you
see it, that anyone can replay from its seed. A query answers with `result` and leaves no record.

Game state comes in with a request and goes back in the result, in a form that the next request accepts
unchanged. Errors are RFC 9457 problems with a stable `code`. Every call but the export and the feed is also
at `/graphql`."""
_TAGS = {
    "batch": "Several operations as one record.",
    "trails": "Gapless chains of records, from seeds that are committed in advance.",
    "service": "Systems, limits, keys, records and their verification.",
}
_IDEMPOTENCY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "A new random text for each call. For 24 hours, a retry with it returns the first record.",
    "schema": {"type": "string", "minLength": 1, "maxLength": MAX_IDEMPOTENCY_KEY},
}
_ONCE = {"$ref": "#/components/parameters/IdempotencyKey"}
_REFUSED = {"$ref": "#/components/responses/Problem"}


def _with_record(schemas: Schemas) -> Schema:
    """A reference to the record's schema. A hidden record is only its proof, so nothing else is required."""
    reference = schemas.ref(Record, sent=False)
    schemas.named["Record"]["required"] = ["proof"]
    return reference


def record_schema() -> Schema:
    schemas = Schemas("#/$defs/")
    reference = _with_record(schemas)
    for schema in schemas.named.values():
        schema["additionalProperties"] = False
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **reference, "$defs": schemas.named}


def _entry(name: str, tag: str, description: str, reply: Schema, media_type: str = JSON) -> dict[str, Any]:
    return {
        "operationId": name,
        "tags": [tag],
        "summary": " ".join(description.split("\n\n")[0].split()).split(". ")[0].removesuffix("."),
        "description": description,
        "responses": {
            "200": {"description": "Done.", "content": {media_type: {"schema": reply}}},
            "4XX": _REFUSED,
            "5XX": _REFUSED,
        },
    }


def _body(schema: Schema, example: Any, *, required: bool) -> dict[str, Any]:
    content = {"schema": schema} if example is None else {"schema": schema, "example": example}
    return {"required": required, "content": {JSON: content}}


def _operation(schemas: Schemas, name: str, operation: Operation[Any, Any]) -> dict[str, Any]:
    field, tag = field_name(name), name.partition(".")[0]
    request = schemas.of_struct(operation.request, sent=True)
    options = schemas.of_struct(Options if operation.recorded else QueryOptions, sent=True)
    request["properties"] |= options["properties"]
    reply: Schema
    result: Schema = {"properties": {"result": schemas.ref(operation.result, sent=False)}, "type": "object"}
    if operation.recorded:
        reply = {"allOf": [_with_record(schemas), result]}
    else:
        reply = schemas.of_struct(QueryReply, sent=False)
        reply["properties"] |= result["properties"]
    entry = _entry(field, tag, operation.description, schemas.add(reply_name(name), reply))
    if "GET" in operation_methods(operation):
        return {"get": entry}
    call = schemas.add(f"{field[0].upper()}{field[1:]}Call", request)
    entry["requestBody"] = _body(call, operation.example, required=bool(request["required"]))
    return {"post": {**entry, "parameters": [_ONCE]} if operation.recorded else entry}


def _endpoint(schemas: Schemas, endpoint: Endpoint) -> dict[str, Any]:
    tag = "trails" if endpoint.path.startswith("/v1/trails") else "service"
    if endpoint.streams:
        holds = "One Record after another." if endpoint.response is Record else "The file."
        reply: Schema = {"type": "string", "description": holds}
    else:
        reply = schemas.ref(endpoint.response, sent=False)
    entry = _entry(field_name(endpoint.name), tag, endpoint.description, reply, endpoint.streams or JSON)
    body: Schema = {"type": "object", "properties": {}, "required": [], "additionalProperties": False}
    parameters: list[Schema] = [_ONCE] if endpoint.changes and endpoint.response is Record else []
    for member in members(endpoint.request):
        schema = schemas.of_member(member, sent=True)
        if member.name == endpoint.document:
            entry["requestBody"] = _body(
                schema | {"type": "object", "additionalProperties": True}, endpoint.example, required=True
            )
        elif endpoint.has_body and member.name not in endpoint.path_fields:
            body["properties"][member.name] = schema
            body["required"] += [member.name] * member.required
        else:
            schema = schemas.of_shape(msgspec.structs.replace(member.shape, nullable=False), sent=True)
            place = "path" if member.name in endpoint.path_fields else "query"
            about = {"description": schema.pop("description"), "schema": schema}
            parameters.append({"name": member.name, "in": place, "required": member.required, **about})
    if body["properties"]:
        entry["requestBody"] = _body(body, endpoint.example, required=bool(body["required"]))
    if endpoint.streams == "text/event-stream":
        entry["responses"]["204"] = {"description": "The trail is closed, and you have had all of it."}
    elif endpoint.streams:
        # Client generators do not know JSON Lines, and read a reply only if they know its type.
        entry["responses"]["200"]["content"]["text/plain"] = {"schema": reply}
    return entry | {"parameters": parameters}


def document() -> dict[str, Any]:
    schemas = Schemas("#/components/schemas/")
    schemas.take_back(operation.result for operation in operations().values())
    paths = {
        operation_path(name): _operation(schemas, name, operation) for name, operation in operations().items()
    }
    for endpoint in ENDPOINTS:
        paths.setdefault(endpoint.path, {})[endpoint.method.lower()] = _endpoint(schemas, endpoint)
    problem = {
        "description": "Refused.",
        "content": {PROBLEM_TYPE: {"schema": schemas.ref(Problem, sent=False)}},
    }
    tags = {system.name: system.description for system in systems().values()} | _TAGS
    bearer = {"type": "http", "scheme": "bearer", "description": "An API key, or a trail's token."}
    return {
        "openapi": "3.1.0",
        "info": {"title": "dicetrail", "version": __version__, "description": _INTRODUCTION},
        "servers": [{"url": "/"}],
        "security": [{"bearer": []}, {}],
        "tags": [{"name": name, "description": description} for name, description in tags.items()],
        "paths": paths,
        "components": {
            "securitySchemes": {"bearer": bearer},
            "parameters": {"IdempotencyKey": _IDEMPOTENCY},
            "responses": {"Problem": problem},
            "schemas": dict(sorted(schemas.named.items())),
        },
    }


@cache
def openapi_yaml() -> str:
    # A copy, so that YAML finds no shared objects to write as anchors.
    plain = msgspec.to_builtins(document())
    return yaml.dump(plain, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True, width=120)
