"""The checks of one ask, decline, tally or answer by itself."""

from typing import Any

import msgspec

from dicetrail import __version__
from dicetrail.asks.record import asking
from dicetrail.asks.waiting import Answered, event_of
from dicetrail.asks.wording import decline_text
from dicetrail.audit.verify.findings import AskFacts, Examined
from dicetrail.audit.verify.rules.releases import version_order
from dicetrail.audit.verify.rules.replay import (
    PROSE,
    holds,
    leave_to_its_game,
    leave_to_release,
    released_rules,
    same_rules,
)
from dicetrail.campaigns.game import Game, KeptValues, game_named
from dicetrail.core.errors import Refusal
from dicetrail.core.work import Budget
from dicetrail.records.asks import ASK, ASKED, DECLINE, OF_ASKS, Answer, Ask, AskedCall, Tally, is_answer
from dicetrail.records.hashing import canonical
from dicetrail.records.operations import current_revisions
from dicetrail.records.record import Body, Proof, View
from dicetrail.records.seal import view_of

# The first release that had asks.
_ASKS_FROM = (3, 0, 0)


def note_ask(seen: Examined, proof: Proof, body: Body | View) -> None:
    """Note what a record does to the asks. An answer's asked call is taken out of its `reads`."""
    of_asks = body.operation in OF_ASKS
    if not (of_asks or is_answer(body.call)):
        return
    try:
        facts = AskFacts(event_of(body))
        sound = _is_laid_out(proof, body, facts) if of_asks else _is_answer(proof, body, facts)
    except msgspec.ValidationError:
        sound = False
    if sound and (isinstance(body, View) or version_order(body.version) >= _ASKS_FROM):
        seen.ask = facts
    elif of_asks:
        seen.fail("rules", "bad_ask", f"It is not laid out as {body.operation} is.")
    else:
        seen.fail("rules", "bad_answer", "It is not laid out as a player's joint answer is.")


def _is_answer(proof: Proof, body: Body | View, facts: AskFacts) -> bool:
    chosen = msgspec.convert(body.call, Answer).request
    facts.chosen, facts.label = {} if chosen is None else chosen, body.label
    if isinstance(body, Body) and body.reads is not None:
        facts.calls = (msgspec.convert(body.reads.pop(ASKED, None), AskedCall),)
    elif isinstance(body, Body):
        facts.request = msgspec.convert(body.request, dict[str, Any])
    return (proof.source, proof.role) == ("joint", "player") and isinstance(facts.chosen, dict)


def _is_laid_out(proof: Proof, body: Body | View, facts: AskFacts) -> bool:
    of_dice = (body.error, body.label, body.faces, body.client_seed, body.after, body.acted_for)
    if (
        (proof.source, proof.visibility, body.draws) != ("committed", "public", [])
        or (proof.role == "player") != (proof.actor is not None)
        or body.writes
        or any(member is not None for member in of_dice)
        or (proof.view_hash is not None and (body.operation, proof.role) != (ASK, "owner"))
    ):
        return False
    request = body.request if isinstance(body, Body) else body.call
    if body.operation == ASK:
        if request is None:
            return True
        facts.calls = msgspec.convert(request, Ask).calls
        return body.call in (None, request) and all(isinstance(each.request, dict) for each in facts.calls)
    index = msgspec.convert(body.result, dict[str, Any]).get("ask")
    if body.operation == DECLINE:
        texts = [decline_text(index, proof.actor, withdrawn=each) for each in (False, True)]  # type: ignore[arg-type]
        results = [{"ask": index, "text": text} for text in texts]
    else:
        facts.tally = msgspec.convert(index, int), msgspec.convert(body.result, Tally)
        results = [{"ask": index} | facts.tally[1].result()]
    return request == {"ask": index} and body.result in results


def replay_ask(seen: Examined, proof: Proof, body: Body, meter: Budget) -> None:
    """Make an ask again from its request and what it read."""
    if body.operation != ASK or seen.ask is None or isinstance(seen.ask.event, Answered):
        return
    if not released_rules(seen, proof, body, []):
        return
    used = {proof.game, *(each.operation.partition(".")[0] for each in seen.ask.calls)}
    if missing := sorted(filter(None, used - current_revisions().keys())):
        leave_to_its_game(seen, body, missing[0])
        return
    reads = (seen.game and seen.game.reads) or {}
    try:
        game = Game(game_named(proof.game), KeptValues(reads)) if proof.game else None
        made = asking(msgspec.convert(body.request, Ask), proof.actor, game, meter)
    # Values that the service could never have kept may break its code anywhere.
    except Exception as error:
        why = str(error)[:300] if isinstance(error, Refusal) else type(error).__name__
        _differs(seen, body, f"The rules refuse it: {why!a}")
        return
    change, decode = made.change, msgspec.json.decode
    due = [made.result, change and [change.reads, change.screened, view_of(body, change)]]
    given = [body.result, body.view and [body.reads, bool(proof.screened), body.view]]
    recorded, replayed = decode(canonical(given)), decode(canonical(due))
    if recorded != replayed and (_is_ours(body) or not holds(recorded, replayed, PROSE)):
        _differs(seen, body, "Its result, its reads or its view are not what its request gives.")


def _is_ours(body: Body) -> bool:
    return body.version == __version__ and same_rules(body)


def _differs(seen: Examined, body: Body, detail: str) -> None:
    if _is_ours(body):
        seen.fail("rules", "bad_ask", detail)
    else:
        leave_to_release(seen, body)
