"""Answering an operation or query. REST and GraphQL both come through here."""

from contextlib import nullcontext

import msgspec
from msgspec import Struct

from dicetrail.api.caller import Caller
from dicetrail.api.problems import RecordedFailure
from dicetrail.campaigns.play import play, query_request
from dicetrail.campaigns.rights import keep_advice_within_rights
from dicetrail.core.errors import Refusal
from dicetrail.core.operation import Nothing
from dicetrail.core.work import Budget
from dicetrail.records.call import Call, OperationCall, fingerprint_of, parse_call, parse_campaign_call
from dicetrail.records.options import seed_text
from dicetrail.records.outcome import answer_query, dice_for, fresh_seed
from dicetrail.records.record import Failure


class _Ending(Struct):
    error: Failure | None = None


def parse(caller: Caller, name: str, body: object, meter: Budget) -> OperationCall:
    """Validate a call as far as can be done before it runs."""
    game = caller.token and caller.store.trails.origin(caller.token.trail).game
    return parse_campaign_call(game, name, body, meter) if game else parse_call(name, body, meter)


def _answer_query(caller: Caller, call: OperationCall) -> bytes:
    if isinstance(call, Call):
        return answer_query(call, call.request, caller.meter)
    game, player = caller.store.game(caller.token_for(None, "").trail), caller.grant.player
    try:
        return answer_query(call, query_request(call, player, game, caller.meter), caller.meter)
    except Refusal as refusal:
        if player is not None:
            keep_advice_within_rights(refusal, game, call)
        raise


def _try_out(caller: Caller, call: OperationCall) -> None:
    """Run the rules with dice that count for nothing, to see whether the call is heavy."""
    dice = dice_for(seed_text(call.options.seed) or fresh_seed(), call.options.entered)
    if isinstance(call, Call):
        call.operation.run(call.request, dice)
    else:
        game = caller.store.game(caller.token_for(None, "").trail)
        play(call, caller.grant.player, game, None, Budget(), dice)


def answer(caller: Caller, name: str, body: object, asked: Struct | None = None) -> bytes:
    """The record, stored by the time this returns; or a query's reply.

    If the body was worked out from another request, `asked` is that one: it is what a retry will repeat.
    """
    meter = caller.meter
    call = parse(caller, name, body, meter)
    # A game's catalogue is needed to read its records.
    if call.operation.recorded or call.operation.request is not Nothing:
        caller.check_not_revoked()
    # Memory that is freed before this request waits is still in the processor's cache for the next one.
    del body
    caller.check_room()
    if not call.operation.recorded:
        reply = _answer_query(caller, call)
        meter.charge(len(reply) // 100)
        return reply
    return record_call(caller, call, asked)


def record_call(caller: Caller, call: OperationCall, asked: Struct | None) -> bytes:
    """The record of a call that has been validated."""
    meter, options = caller.meter, call.options
    once = caller.once(fingerprint_of(asked) if asked else call.fingerprint) if caller.idempotent else None
    if caller.token or options.trail:
        token = caller.token_for(options.trail, "/trail")
        unseen = options.visibility == "blind" and caller.grant.role != "owner"
        with caller.secret_meter() if unseen else nullcontext(meter) as charged:
            record, may_be_failure = caller.task.append(
                lambda: caller.store.append(token, call, once, charged), lambda: _try_out(caller, call)
            )
    elif options.actor or options.after or options.commitment or options.visibility != "public":
        option = next(
            (name for name in ("actor", "after", "commitment") if getattr(options, name)), "visibility"
        )
        raise Refusal(
            "needs_trail", f"`{option}` has meaning only on a trail. Send a trail's token.", f"/{option}"
        )
    else:
        assert isinstance(call, Call)
        record, may_be_failure = caller.store.records.perform(call, once, meter)
    meter.charge(len(record) // 100)
    # Read from what this caller is shown, so that a hidden failure looks like any hidden record.
    if may_be_failure and (error := msgspec.json.decode(record, type=_Ending).error):
        failure = RecordedFailure.of(error.errors)
        failure.record = record
        raise failure
    return record
