"""What can be done now: on a campaign, or with sheets that come with the query."""

from functools import cache
from typing import Annotated

from msgspec.structs import replace

from dicetrail.api.caller import Caller
from dicetrail.api.endpoints.asks import players_of, waiting_on
from dicetrail.api.endpoints.campaigns import whole_game
from dicetrail.api.endpoints.endpoint import Endpoint
from dicetrail.api.endpoints.trails import OfTrail
from dicetrail.asks import moves as asks
from dicetrail.campaigns.moves.listing import Offers
from dicetrail.campaigns.moves.off_campaign import Sheets, SheetsMoves, moves_for
from dicetrail.core.fields import About
from dicetrail.core.moves.scene import OpenRoll
from dicetrail.core.wording import Name
from dicetrail.trails.campaign import next_undo, open_rolls

# How many records back to look for a die that can be rerolled.
_RECENT = 20


class MovesWanted(OfTrail, frozen=True):
    character: Annotated[
        Name | None,
        About(
            "Only this character's. Default: those that are nobody's, and those of your characters; for the "
            "owner, of whoever has the turn and of up to 12 players' characters."
        ),
    ] = None


def campaign_moves(request: MovesWanted, caller: Caller) -> asks.CampaignMoves:
    """List what your token may do now in a campaign, with each move's fields and their choices."""
    grant, store = caller.on(request.id), caller.store
    game, trail = whole_game(request.id, caller), store.trails.get(request.id)
    if trail.closed or grant.role not in ("owner", "player"):
        return asks.CampaignMoves(())

    @cache
    def rolls() -> list[OpenRoll]:
        recent = store.log.entries(request.id, max(0, trail.length - _RECENT), trail.length, caller.meter)
        return open_rolls(list(recent), game, caller.meter)

    offers = Offers(game, grant.player, caller.meter, rolls)
    players = players_of(request.id, caller) if grant.role == "owner" else []
    waiting = waiting_on(request.id, grant, caller)
    offered = asks.campaign_moves(game.system, offers, grant.player, request.character, players, waiting)
    may_undo = grant.role == "owner" and request.character is None
    undo = may_undo and next_undo(store.lookups(request.id), game, caller.meter)
    return replace(offered, moves=(*offered.moves, undo)) if undo else offered


def moves(request: Sheets, caller: Caller) -> SheetsMoves:
    """Fill in and lay out sheets that no campaign keeps, and list what can be done with them."""
    return moves_for(request, caller.meter)


MOVES_ENDPOINTS = (
    Endpoint("GET /v1/trails/{id}/moves", campaign_moves),
    Endpoint(
        "POST /v1/moves",
        moves,
        query=True,
        example={"game": "1x", "characters": [{"name": "Ada", "weapon": "sword"}], "character": "Ada"},
    ),
)
