"""A record's characters, or a campaign's, as a spreadsheet or as Markdown."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal

import msgspec
from flask import Response
from msgspec import Struct

from dicetrail.api.caller import Caller
from dicetrail.api.endpoints.campaigns import GameWanted, campaign_game
from dicetrail.api.endpoints.endpoint import Endpoint
from dicetrail.api.endpoints.trails import OfTrail
from dicetrail.core.errors import Refusal
from dicetrail.core.fields import About
from dicetrail.records.operations import BATCH, operations
from dicetrail.wire.markdown import markdown_of_any
from dicetrail.wire.shapes import Shape, members
from dicetrail.wire.spreadsheet import CSV_FORMATS

_CSV, _MARKDOWN = "text/csv", "text/markdown"
_ROW_COST = 60
_WHERE = (("characters",), ("encounter", "combatants", "character"))


Format = Annotated[
    Literal["csv", "csv-semicolon"],
    About("csv-semicolon is for Excel in countries that write a decimal comma."),
]


class OfRecord(Struct, frozen=True):
    id: Annotated[str, About("The record's id.", max=100)]


class CharactersWanted(OfRecord, frozen=True):
    format: Format = "csv"


class KeptCharactersWanted(OfTrail, frozen=True):
    format: Format = "csv"


def _found(value: Any, shape: Shape, path: Sequence[str]) -> Iterator[Struct]:
    """The sheets at the end of a path of members, through any lists on the way, as today's sheets."""
    if isinstance(value, list) and shape.form == "list":
        for each in value:
            yield from _found(each, shape.parts[0], path)
    elif isinstance(value, dict) and shape.form == "struct":
        yield from _inside(value, shape.struct, path) if path else [msgspec.convert(value, shape.struct)]


def _inside(value: dict[str, Any], struct: type[Struct], path: Sequence[str]) -> Iterator[Struct]:
    for member in members(struct):
        if member.name == path[0]:
            yield from _found(value.get(member.name), member.shape, path[1:])


def _sheets(operation: str, request: Any, result: Any) -> Iterator[Struct]:
    """The `characters` of a result or those in its encounter, or the same for each result of a batch."""
    if operation == BATCH:
        for call, each in zip(request["calls"], result["results"], strict=True):
            yield from _sheets(call["operation"], None, each)
    elif operation in operations():
        for path in _WHERE:
            yield from _inside(result, operations()[operation].result, path)


def _recorded(request: OfRecord, caller: Caller) -> list[Struct]:
    stored = caller.store.record(request.id, caller.token)
    caller.meter.charge(100 + len(stored) // 100)
    record = msgspec.json.decode(stored)
    if "operation" not in record:
        raise Refusal("no_characters", "This record is hidden. Send a token that may see it.", "/id")
    result = record.get("result")
    sheets = list(_sheets(record["operation"], record.get("request"), result)) if result else []
    if not sheets:
        detail = "This record's result has no characters, as those of generate, townsfolk and fight have."
        raise Refusal("no_characters", detail, "/id")
    return sheets


def _kept(request: OfTrail, caller: Caller) -> list[Struct]:
    characters = campaign_game(GameWanted(request.id), caller).characters
    sheets = [each.character for each in characters if isinstance(each.character, Struct)]
    if not sheets:
        raise Refusal("no_characters", "This campaign has no sheet that you may see.", "/id")
    return sheets


def _download(sheets: list[Struct], format: str | None, caller: Caller) -> Response:
    """A file in one of the formats of CSV, or else in Markdown."""
    if format and len(set(map(type, sheets))) > 1:
        raise Refusal("mixed_games", "This batch has characters of two games, whose columns differ.", "/id")
    caller.meter.charge(_ROW_COST * len(sheets))
    parts = CSV_FORMATS[format](sheets) if format else markdown_of_any(sheets)
    headers = {"Content-Disposition": f'attachment; filename="characters.{"csv" if format else "md"}"'}
    return Response(b"".join(parts), headers=headers, mimetype=_CSV if format else _MARKDOWN)


def record_characters(request: CharactersWanted, caller: Caller) -> Response:
    """Download a record's `characters`, or those of its encounter, as CSV, if you may read the record."""
    return _download(_recorded(request, caller), request.format, caller)


def record_notes(request: OfRecord, caller: Caller) -> Response:
    """Download a record's `characters`, or those of its encounter, as Markdown, if you may read it."""
    return _download(_recorded(request, caller), None, caller)


def campaign_characters(request: KeptCharactersWanted, caller: Caller) -> Response:
    """Download a campaign's sheets as CSV. Only the owner gets those behind the screen."""
    return _download(_kept(request, caller), request.format, caller)


def campaign_notes(request: OfTrail, caller: Caller) -> Response:
    """Download a campaign's sheets as Markdown. Only the owner gets those behind the screen."""
    return _download(_kept(request, caller), None, caller)


CHARACTERS_ENDPOINTS = (
    Endpoint("GET /v1/records/{id}/characters.csv", record_characters, public=True, streams=_CSV),
    Endpoint("GET /v1/records/{id}/characters.md", record_notes, public=True, streams=_MARKDOWN),
    Endpoint("GET /v1/trails/{id}/characters.csv", campaign_characters, streams=_CSV),
    Endpoint("GET /v1/trails/{id}/characters.md", campaign_notes, streams=_MARKDOWN),
)
