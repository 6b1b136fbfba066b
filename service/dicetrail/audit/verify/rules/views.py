"""What the rules can say of a player's record when only its view is shown."""

from dicetrail.audit.verify.findings import Examined
from dicetrail.campaigns.game import Game, KeptValues, game_named
from dicetrail.campaigns.rights import check_call
from dicetrail.core.errors import Refusal
from dicetrail.records.operations import BATCH, Batch, operations
from dicetrail.records.record import Proof, View
from dicetrail.wire.load import load


def check_players_view(seen: Examined, proof: Proof, view: View) -> None:
    """Its call must use only a player's operations and fields.

    A view names no revision, and another may have allowed more. So it is left unchecked, and never fails.
    """
    if not isinstance(view.call, dict):
        return
    try:
        game = Game(game_named(proof.game or ""), KeptValues({}))
    except Refusal:
        return
    try:
        calls = [(view.operation, view.call)]
        if view.operation == BATCH:
            batch = load(Batch, {"calls": view.call.get("calls")})
            calls = [(each.operation, each.request) for each in batch.calls]
        for name, body in calls:
            if name.partition(".")[0] == game.system.name and name in operations():
                check_call(game, operations()[name], body)
    except Refusal as refusal:
        detail = f"A player made it, and today's rules would refuse it ({refusal}). Have the owner reveal it."
        seen.leave("rules", "forbidden", detail)
