"""From an asked call, and what its answerer sends, to the call that is run."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.campaigns.game import Game
from dicetrail.core.errors import Refusal, inside, quoted
from dicetrail.core.work import Budget
from dicetrail.records.asks import Answer, Answering, AskedCall
from dicetrail.records.call import CampaignCall, OperationCall, as_made, parse_call, parse_campaign_call
from dicetrail.records.operations import operations
from dicetrail.wire.load import load
from dicetrail.wire.shapes import Member, members


def fields_of(operation: str) -> tuple[Member, ...]:
    request: type[Struct] = operations()[operation].request
    return members(request)


def _call(game: str | None, asked: AskedCall, more: dict[str, Any], budget: Budget) -> OperationCall:
    """The call as the owner would make it, with the answerer as the player of any character it makes."""
    body = asked.request | {"visibility": asked.visibility, "label": asked.label, "keep": asked.keep} | more
    name = asked.operation
    call = parse_campaign_call(game, name, body, budget) if game else parse_call(name, body, budget)
    if isinstance(call, CampaignCall):
        return replace(call, options=replace(call.options, player=asked.actor))
    return call


def example_call(game: Game | None, asked: AskedCall, budget: Budget) -> OperationCall:
    """The call before it is answered. An open field that must be given has its first choice."""
    required = [each for each in fields_of(asked.operation) if each.required]
    firsts = {each.name: each.shape.choices[0] for each in required if each.name in asked.open}
    return _call(game.system.name if game else None, asked, firsts, budget)


def answer_call(game: str | None, asked: AskedCall, sent: dict[str, Any], budget: Budget) -> OperationCall:
    """The call that `sent`, an `Answer` as JSON, runs."""
    answer = load(Answer, sent, budget)
    if answer.ask_hash is None:
        raise Refusal("missing_field", "Give the `proof.hash` of the ask's record.", "/ask_hash")
    if answer.commitment is None:
        raise Refusal("missing_field", "An answer is a joint roll. Give your commitment.", "/commitment")
    chosen = {} if answer.request is None else answer.request
    if not isinstance(chosen, dict):
        raise Refusal("wrong_type", "Expected an object.", "/request")
    with inside("/request"):
        for name in sorted(chosen.keys() - set(asked.open)):
            left = f"You choose only {', '.join(asked.open)}." if asked.open else "It leaves nothing open."
            raise Refusal(
                "forbidden", f"The ask does not let you set {quoted(name)}. {left}", f"/{name[:60]}"
            )
    options = {name: getattr(answer, name) for name in ("commitment", "client_seed", "refused", "view")}
    answering = Answering(answer.ask, answer.ask_hash, asked, chosen)
    return replace(_call(game, asked, chosen | options, budget), made=as_made(sent), answering=answering)
