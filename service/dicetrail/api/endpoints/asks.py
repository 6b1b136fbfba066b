"""The calls that make, list and answer asks."""

from typing import Annotated

import msgspec
from msgspec import Raw, Struct, convert
from msgspec.structs import asdict, replace

from dicetrail.api.caller import Caller
from dicetrail.api.calls import record_call
from dicetrail.api.endpoints.endpoint import Endpoint
from dicetrail.api.endpoints.trails import OfTrail, TrailId, append
from dicetrail.asks.making import NewAsk
from dicetrail.asks.moves import WaitingAsk
from dicetrail.campaigns.rights import field_at_fault
from dicetrail.core.errors import Refusal, quoted, suggestion
from dicetrail.core.fields import About
from dicetrail.records.asks import Answer, Ask, AskResult
from dicetrail.records.record import Record
from dicetrail.trails.access import Grant
from dicetrail.trails.asks import answer_to
from dicetrail.trails.calls import Approve, Decline
from dicetrail.wire.shapes import members


class AskToMake(NewAsk, frozen=True, kw_only=True):
    id: TrailId


class AnswerToGive(Answer, frozen=True, kw_only=True):
    id: TrailId
    decline: Annotated[bool, About("Decline the ask, or withdraw your own, in place of rolling.")] = False
    approve: Annotated[bool, About("For the owner: ask a player's ask back of that player.")] = False


class WaitingAsksPage(Struct, frozen=True):
    """The asks that wait on a trail."""

    asks: Annotated[tuple[WaitingAsk, ...], About("The oldest first.")]


class _Shown(Struct):
    result: AskResult
    request: Ask | None = None
    call: Ask | None = None


def waiting_on(trail: str, grant: Grant, caller: Caller) -> tuple[WaitingAsk, ...]:
    listed = []
    for index, waiting in caller.store.asks(trail).asks.items():
        entry = next(caller.store.log.entries(trail, index, index + 1, caller.meter))
        record = entry.shown_to(grant)
        shown = msgspec.json.decode(record, type=_Shown)
        calls, result = getattr(shown.request or shown.call, "calls", ()), shown.result
        own = [each for each in calls if each.actor == grant.player] or calls
        listed.append(
            WaitingAsk(
                ask=index,
                ask_hash=waiting.hash,
                asker=waiting.asker,
                of=tuple(waiting.of),
                operation=result.operation,
                request=own[0].request if own else None,
                open=result.open,
                visibility=result.visibility,
                at_once=result.at_once,
                text=result.text,
                record=Raw(record),
            )
        )
    return tuple(listed)


def players_of(trail: str, caller: Caller) -> list[str]:
    return sorted({each.actor or "" for each in caller.store.tokens.all(trail) if each.role == "player"})


def trail_asks(request: OfTrail, caller: Caller) -> WaitingAsksPage:
    """List the asks that wait, as your token may see them."""
    return WaitingAsksPage(waiting_on(request.id, caller.on(request.id), caller))


def ask(request: AskToMake, caller: Caller) -> bytes:
    """Fix a call for players to roll once; or as a player, ask the owner for a call that is not yours."""
    if caller.on(request.id).role == "owner" and request.of:
        players = players_of(request.id, caller)
        for place, name in enumerate(request.of):
            if name not in players:
                hint = suggestion(name, players)
                raise Refusal(
                    "unknown_name", f"No player's token is named {quoted(name)}. {hint}", f"/of/{place}"
                )
    return append(request.id, convert(request, NewAsk, from_attributes=True), caller)


def answer(request: AnswerToGive, caller: Caller) -> bytes:
    """Roll what you were asked for; or decline, withdraw or approve an ask."""
    trail, grant, given = request.id, caller.on(request.id), asdict(request)
    sent = {
        each.name: given[each.name]
        for each in members(Answer)
        if each.required or given[each.name] != each.default
    }
    if request.decline and request.approve:
        raise Refusal("unused_field", "Give `decline` or `approve`, not both.", "/approve")
    if request.decline or request.approve:
        for name in sorted(sent.keys() - {"ask", "ask_hash"}):
            raise Refusal("unused_field", f"`{name}` goes with a roll.", f"/{name}")
        return append(trail, Decline(request.ask) if request.decline else Approve(request.ask), caller)
    caller.check_room()
    entry, game = caller.store.log.at(trail, request.ask), caller.store.trails.origin(trail).game
    try:
        return record_call(caller, answer_to(entry, game, grant, sent, caller.meter), request)
    except Refusal as refusal:
        # The rules point into the asked call, of which the caller sent only `request`.
        refusal.faults = tuple(
            fault
            if field_at_fault(fault) in ("", *given)
            else replace(fault, pointer=f"/request{fault.pointer}")
            for fault in refusal.faults
        )
        raise


ASK_ENDPOINTS = (
    Endpoint(
        "POST /v1/trails/{id}/asks",
        ask,
        returns=Record,
        example={"operation": "dice.roll", "request": {"expression": "1d20+5"}, "of": ["Ada"]},
    ),
    Endpoint("GET /v1/trails/{id}/asks", trail_asks),
    Endpoint("POST /v1/trails/{id}/answers", answer, returns=Record, example={"ask": 4, "decline": True}),
)
