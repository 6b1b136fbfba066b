"""A record's characters, or a campaign's, as a spreadsheet."""

from collections.abc import Iterator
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
from dicetrail.wire.shapes import members
from dicetrail.wire.spreadsheet import CSV_FORMATS

_CSV = "text/csv"
_ROW_COST = 60


Format = Annotated[
    Literal["csv", "csv-semicolon"],
    About("csv-semicolon is for Excel in countries that write a decimal comma."),
]


class CharactersWanted(Struct, frozen=True):
    id: Annotated[str, About("The record's id.", max=100)]
    format: Format = "csv"


class KeptCharactersWanted(OfTrail, frozen=True):
    format: Format = "csv"


def _sheets(operation: str, request: Any, result: Any) -> Iterator[Struct]:
    """The `characters` of a result, or of each result of a batch, as today's sheets."""
    if operation == BATCH:
        for call, each in zip(request["calls"], result["results"], strict=True):
            yield from _sheets(call["operation"], None, each)
    elif operation in operations() and "characters" in result:
        returned: type[Struct] = operations()[operation].result
        for member in members(returned):
            if member.name == "characters":
                sheet = member.shape.parts[0].struct
                yield from (msgspec.convert(each, sheet) for each in result["characters"])


def record_characters(request: CharactersWanted, caller: Caller) -> Response:
    """Download a record's `characters` as CSV, if you may read the record."""
    stored = caller.store.record(request.id, caller.token)
    caller.meter.charge(100 + len(stored) // 100)
    record = msgspec.json.decode(stored)
    if "operation" not in record:
        raise Refusal("no_characters", "This record is hidden. Send a token that may see it.", "/id")
    result = record.get("result")
    sheets = list(_sheets(record["operation"], record.get("request"), result)) if result else []
    if not sheets:
        detail = "This record's result has no characters, as those of generate, townsfolk and foes have."
        raise Refusal("no_characters", detail, "/id")
    if len(set(map(type, sheets))) > 1:
        raise Refusal("mixed_games", "This batch has characters of two games, whose columns differ.", "/id")
    return _download(sheets, request.format, caller)


def campaign_characters(request: KeptCharactersWanted, caller: Caller) -> Response:
    """Download a campaign's sheets as CSV. Only the owner gets those behind the screen."""
    characters = campaign_game(GameWanted(request.id), caller).characters
    sheets = [each.character for each in characters if isinstance(each.character, Struct)]
    if not sheets:
        raise Refusal("no_characters", "This campaign has no sheet that you may see.", "/id")
    return _download(sheets, request.format, caller)


def _download(sheets: list[Struct], format: str, caller: Caller) -> Response:
    caller.meter.charge(_ROW_COST * len(sheets))
    headers = {"Content-Disposition": 'attachment; filename="characters.csv"'}
    return Response(b"".join(CSV_FORMATS[format](sheets)), headers=headers, mimetype=_CSV)


CHARACTERS_ENDPOINTS = (
    Endpoint("GET /v1/records/{id}/characters.csv", record_characters, public=True, streams=_CSV),
    Endpoint("GET /v1/trails/{id}/characters.csv", campaign_characters, streams=_CSV),
)
