"""What the calls that play an encounter take and return. Each game adds its own `encounter` field."""

from typing import Annotated, Any

from msgspec import Struct

from dicetrail.core.combat.log import Event
from dicetrail.core.combat.model import MAX_ROUNDS, Outcome, Stop, Until
from dicetrail.core.combat.turns import TurnLoop
from dicetrail.core.fields import About


class Fight(Struct, frozen=True, kw_only=True):
    """How far to play an encounter."""

    rounds: Annotated[
        int, About("Stop as unfinished after this many more rounds.", min=1, max=MAX_ROUNDS)
    ] = 100
    until: Annotated[Until | None, About("Stop as unfinished sooner: at a loss, or at someone's turn.")] = (
        None
    )


class Played(Struct, frozen=True, kw_only=True):
    """What has just happened in an encounter."""

    log: Annotated[list[Event], About("What happened in this call, in order.")]
    text: Annotated[str, About("The log, and how things stand.")]


class FightResult(Played, frozen=True, kw_only=True):
    """How a fight went."""

    outcome: Annotated[Outcome, About("How it ended. An unfinished fight can be sent back to go on.")]
    winner: Annotated[str | None, About("The side that won.")]
    stopped_by: Annotated[
        Stop | None,
        About("Why it is unfinished: its `rounds` or `until`, the work allowed, or a die open to a reroll."),
    ]


def play_out(battle: TurnLoop[Any], request: Fight) -> FightResult:
    battle.fight(request.rounds, request.until)
    return FightResult(
        log=battle.log,
        text=battle.text(),
        outcome=battle.outcome,
        winner=battle.winner,
        stopped_by=battle.stopped_by,
    )
