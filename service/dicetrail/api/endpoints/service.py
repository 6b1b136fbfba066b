"""The calls about systems, records and keys, and the list of all endpoints."""

from typing import Annotated, Any

from msgspec import Struct

from dicetrail import __version__
from dicetrail.api.caller import Caller
from dicetrail.api.endpoints.asks import ASK_ENDPOINTS
from dicetrail.api.endpoints.campaigns import CAMPAIGN_ENDPOINTS
from dicetrail.api.endpoints.characters import CHARACTERS_ENDPOINTS
from dicetrail.api.endpoints.endpoint import Endpoint
from dicetrail.api.endpoints.moves import MOVES_ENDPOINTS
from dicetrail.api.endpoints.streams import STREAM_ENDPOINTS
from dicetrail.api.endpoints.trails import TRAIL_ENDPOINTS
from dicetrail.api.endpoints.verification import VERIFY_ENDPOINT
from dicetrail.api.limits import LIMITS, Limit
from dicetrail.core.fields import About
from dicetrail.core.operation import Nothing
from dicetrail.records.keys import Keys
from dicetrail.records.record import Record
from dicetrail.systems import systems as declared_systems


class OperationInfo(Struct, frozen=True):
    """One operation or query."""

    name: Annotated[str, About("Its name in a batch and in records.")]
    path: Annotated[str, About("Where to POST it.")]
    recorded: Annotated[bool, About("Whether it leaves a record. A query does not.")]
    description: Annotated[str, About("What it does.")]
    example: Annotated[Any, About("A request that works.")]


class SystemInfo(Struct, frozen=True):
    """A game, or the dice roller."""

    name: Annotated[str, About("Its name in paths.")]
    title: Annotated[str, About("Its name in words.")]
    description: Annotated[str, About("What it is.")]
    revision: Annotated[int, About("The revision of its rules.")]
    campaign: Annotated[bool, About("Whether it can be played as a campaign.")]
    plain: Annotated[bool, About("Whether it belongs to no game, so that any campaign may use it.")]
    operations: Annotated[tuple[OperationInfo, ...], About("What it can do.")]


class Systems(Struct, frozen=True):
    """What this service can do."""

    version: Annotated[str, About("The release of dicetrail.")]
    systems: Annotated[tuple[SystemInfo, ...], About("Each system.")]


class Limits(Struct, frozen=True):
    """The service's limits. A field's own bounds are in its schema."""

    limits: Annotated[tuple[Limit, ...], About("Each limit.")]


class RecordWanted(Struct, frozen=True):
    id: Annotated[str, About("The record's id.", max=100)]


def systems(request: Nothing, caller: Caller) -> Systems:
    """List every system with its operations."""
    described = []
    for system in declared_systems().values():
        offered = tuple(
            OperationInfo(
                f"{system.name}.{o.name}", f"/v1/{system.name}/{o.name}", o.recorded, o.description, o.example
            )
            for o in system.operations
        )
        described.append(
            SystemInfo(
                system.name,
                system.title,
                system.description,
                system.revision,
                bool(system.campaign),
                system.plain,
                offered,
            )
        )
    return Systems(__version__, tuple(described))


def limits(request: Nothing, caller: Caller) -> Limits:
    """List the limits on a request."""
    return Limits(LIMITS)


def keys(request: Nothing, caller: Caller) -> Keys:
    """List the public keys under which this service's records verify."""
    return caller.service.keys


def record(request: RecordWanted, caller: Caller) -> bytes:
    """Read a stored record. Of a hidden one you get the proof, unless you send a token that may see it."""
    return caller.store.record(request.id, caller.token)


ENDPOINTS = (
    Endpoint("GET /v1/systems", systems),
    Endpoint("GET /v1/limits", limits),
    Endpoint("GET /v1/keys", keys, public=True),
    Endpoint("GET /v1/records/{id}", record, returns=Record, public=True),
    *CHARACTERS_ENDPOINTS,
    VERIFY_ENDPOINT,
    *TRAIL_ENDPOINTS,
    *CAMPAIGN_ENDPOINTS,
    *ASK_ENDPOINTS,
    *MOVES_ENDPOINTS,
    *STREAM_ENDPOINTS,
)
