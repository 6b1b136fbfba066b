"""The calls that read and edit a campaign's game."""

import re
from typing import Annotated, Any

from msgspec import Struct, convert
from msgspec.structs import asdict, replace

from dicetrail.api.caller import Caller
from dicetrail.api.calls import answer
from dicetrail.api.endpoints.endpoint import Endpoint
from dicetrail.api.endpoints.trails import OfTrail, TrailId, append
from dicetrail.campaigns import edits
from dicetrail.campaigns.edits import Edit
from dicetrail.campaigns.game import Game
from dicetrail.campaigns.overview import CampaignGame, overview, party, tactics_call
from dicetrail.campaigns.tables.kept import RemoveTable, SetTable, Shuffle
from dicetrail.core.errors import Refusal, quoted, suggestion
from dicetrail.core.fields import About
from dicetrail.core.operation import System
from dicetrail.records.operations import BATCH, operations
from dicetrail.records.options import Options
from dicetrail.records.record import Record
from dicetrail.wire.shapes import members


class GameWanted(OfTrail, frozen=True):
    layouts: Annotated[bool, About("Whether to add how each sheet is drawn.")] = False


class CharacterToSet(edits.SetCharacter, frozen=True, kw_only=True):
    id: TrailId


class CharacterToRemove(edits.RemoveCharacter, frozen=True, kw_only=True):
    id: TrailId


class HouseRulesToSet(edits.SetHouseRules, frozen=True, kw_only=True):
    id: TrailId


class ChangeToUndo(edits.Undo, frozen=True, kw_only=True):
    id: TrailId


class TableToSet(SetTable, frozen=True, kw_only=True):
    id: TrailId


class TableToRemove(RemoveTable, frozen=True, kw_only=True):
    id: TrailId


class DeckToShuffle(Shuffle, frozen=True, kw_only=True):
    id: TrailId


class ByTactics(Options, frozen=True, kw_only=True):
    id: TrailId


class ForParty(Options, frozen=True, kw_only=True):
    id: TrailId
    operation: Annotated[str, About("An operation that takes a `character`, such as award.", max=100)]
    request: Annotated[Any, About("The rest of its request.")] = None


def whole_game(trail: str, caller: Caller) -> Game:
    game = caller.store.game(trail, whole=True)
    caller.meter.charge(20 * game.kept.size())
    return game


def campaign_game(request: GameWanted, caller: Caller) -> CampaignGame:
    """Show a campaign's house rules, characters and encounter, as your token may see them."""
    owner = caller.on(request.id).role == "owner"
    shown = overview(whole_game(request.id, caller), owner=owner, layouts=request.layouts)
    caller.meter.charge(100 * len(shown.characters) * request.layouts)
    return shown


def _edit(request: Any, kind: type[Edit], caller: Caller) -> bytes:
    return append(request.id, convert(request, kind, from_attributes=True), caller)


def set_character(request: CharacterToSet, caller: Caller) -> bytes:
    """Add or replace a kept character, or change its player or whether it is screened. For the owner."""
    return _edit(request, edits.SetCharacter, caller)


def remove_character(request: CharacterToRemove, caller: Caller) -> bytes:
    """Remove a character who is not in the encounter. For the owner."""
    return _edit(request, edits.RemoveCharacter, caller)


def set_house_rules(request: HouseRulesToSet, caller: Caller) -> bytes:
    """Replace a campaign's house rules. For the owner."""
    return _edit(request, edits.SetHouseRules, caller)


def set_table(request: TableToSet, caller: Caller) -> bytes:
    """Keep a random table or a deck, for `dice.draw` to name. For the owner."""
    return _edit(request, SetTable, caller)


def remove_table(request: TableToRemove, caller: Caller) -> bytes:
    """Remove a kept table or deck. For the owner."""
    return _edit(request, RemoveTable, caller)


def shuffle(request: DeckToShuffle, caller: Caller) -> bytes:
    """Put every drawn card back into a kept deck. For the owner."""
    return _edit(request, Shuffle, caller)


def undo(request: ChangeToUndo, caller: Caller) -> bytes:
    """Write back what one record read, if what it wrote is still current. For the owner."""
    return _edit(request, edits.Undo, caller)


def _options(request: Struct) -> dict[str, Any]:
    """The options that were set, as a call's body has them."""
    given = asdict(request)
    set_ = {m.name: given[m.name] for m in members(Options) if given[m.name] != m.default}
    return set_ | ({"faces": list(set_["faces"])} if "faces" in set_ else {})


def _for_each(system: System, name: str) -> str:
    """The full name of an operation that one character does."""
    own = name.removeprefix(f"{system.name}.")
    fitting = [o.name for o in system.operations if o.recorded and "character" in o.request.__struct_fields__]
    if own in fitting:
        return f"{system.name}.{own}"
    if name in operations() or f"{system.name}.{own}" in operations():
        detail = f"{quoted(name)} is not done by one character. Call it by itself, or ask the players for it."
        raise Refusal("not_batchable", detail, "/operation")
    raise Refusal(
        "unknown_name", f"There is no operation {quoted(name)}. {suggestion(own, fitting)}", "/operation"
    )


def for_party(request: ForParty, caller: Caller) -> bytes:
    """Run one operation for each living character that has a player, skipping any whom the rules refuse."""
    caller.owning(request.id)
    game = whole_game(request.id, caller)
    if not isinstance(shared := request.request or {}, dict):
        raise Refusal("wrong_type", "Expected an object.", "/request")
    if not (names := party(game)):
        raise Refusal("no_party", "No living character of this campaign has a player.")
    operation = _for_each(game.system, request.operation)
    calls = [{"operation": operation, "request": shared | {"character": name}} for name in names]
    try:
        return answer(
            caller, BATCH, {"calls": calls, "skip_refused": True, **_options(request)}, asked=request
        )
    except Refusal as refusal:
        # The caller sent one request, not the batch.
        refusal.faults = tuple(
            replace(fault, pointer=re.sub(r"^/calls/\d+", "", fault.pointer)) for fault in refusal.faults
        )
        raise


def play_by_tactics(request: ByTactics, caller: Caller) -> bytes:
    """Play the game master's combatants by tactics, up to the next player's turn. For the owner."""
    caller.owning(request.id)
    name, body = tactics_call(caller.store.game(request.id))
    return answer(caller, name, body | _options(request), asked=request)


CAMPAIGN_ENDPOINTS = (
    Endpoint("GET /v1/trails/{id}/game", campaign_game),
    Endpoint(
        "POST /v1/trails/{id}/characters",
        set_character,
        returns=Record,
        example={"character": {"name": "Ogre", "extras": [{"name": "Club", "level": 4}]}},
    ),
    Endpoint("DELETE /v1/trails/{id}/characters", remove_character, returns=Record),
    Endpoint(
        "POST /v1/trails/{id}/house_rules",
        set_house_rules,
        returns=Record,
        example={"house_rules": {"min_damage": 1}},
    ),
    Endpoint(
        "POST /v1/trails/{id}/tables",
        set_table,
        returns=Record,
        example={"table": {"name": "Omens", "deck": True, "entries": ["Sun", "Moon"]}, "screened": False},
    ),
    Endpoint("DELETE /v1/trails/{id}/tables", remove_table, returns=Record),
    Endpoint("POST /v1/trails/{id}/shuffle", shuffle, returns=Record, example={"table": "Omens"}),
    Endpoint("POST /v1/trails/{id}/undo", undo, returns=Record, example={}),
    Endpoint("POST /v1/trails/{id}/party", for_party, returns=Record, example={"operation": "develop"}),
    Endpoint("POST /v1/trails/{id}/tactics", play_by_tactics, returns=Record, example={}),
)
