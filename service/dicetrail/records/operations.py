"""Every operation by its public name, and the batch that runs several as one."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from typing import Annotated, Any

from msgspec import Struct

from dicetrail.core.dice import Dice, DiceOneByOne
from dicetrail.core.errors import Refusal, inside, quoted, suggestion
from dicetrail.core.fields import About
from dicetrail.core.operation import Amendment, Operation
from dicetrail.core.work import Budget
from dicetrail.systems import systems
from dicetrail.wire.load import load

MAX_BATCH = 1000
BATCH = "batch"
BATCH_CALL_WORK = 10


class BatchCall(Struct, frozen=True):
    """One operation of a batch."""

    operation: Annotated[str, About("Its name, such as dice.roll.", max=100)]
    request: Annotated[Any, About("Its request, without options, with field names as in REST.")] = None


class Batch(Struct, frozen=True):
    """Operations to run as one."""

    calls: Annotated[tuple[BatchCall, ...], About("The operations, in order.", min=1, max=MAX_BATCH)]
    skip_refused: Annotated[
        bool, About("For a campaign's owner: pass over calls that the rules refuse, unless all are.")
    ] = False


class BatchResult(Struct, frozen=True):
    """What a batch came to."""

    results: Annotated[tuple[Any, ...], About("Each call's result, in order.")]
    text: Annotated[str, About("Each result's text, one after another.")]


class FirstDraw(Exception):
    pass


class Tripwire(DiceOneByOne):
    """Dice that stop a call at its first draw, to find out whether it is refused before that."""

    def roll(self, sides: int) -> int:
        raise FirstDraw


def _run(place: int, call: BatchCall, dice: Dice) -> Any:
    try:
        dice.budget.spend(BATCH_CALL_WORK, "Send fewer calls in one batch.")
        return operations()[call.operation].run(call.request, dice)
    except Refusal as refusal:
        raise (
            refusal if refusal.code == "impossible_face" else refusal.under(f"/calls/{place}/request")
        ) from None


def _mistake(request: Batch) -> Refusal | None:
    """What the batch is refused for however its dice fall, if anything."""
    dice = Tripwire("")
    for place, call in enumerate(request.calls):
        try:
            with suppress(FirstDraw):
                _run(place, call, dice)
        except Refusal as refusal:
            return refusal
    return None


def batch(request: Batch, dice: Dice) -> BatchResult:
    """Run several operations from one seed and keep them as one record: all of them, or none."""
    try:
        results = [_run(place, call, dice) for place, call in enumerate(request.calls)]
    except Refusal:
        # With a mistake in any call, any fall of the dice gets this one answer, so none is recorded.
        if dice.draws and (mistake := _mistake(request)):
            dice.draws.clear()
            raise mistake from None
        raise
    return batch_result(results)


def batch_result(results: Sequence[Any]) -> BatchResult:
    return BatchResult(tuple(results), "\n".join([result.text for result in results]))


def _batch_amends(request: Batch) -> Sequence[Amendment]:
    return [
        Amendment(claim.record, claim.shown, f"/calls/{place}/request{claim.pointer}")
        for place, call in enumerate(request.calls)
        if (amends := operations()[call.operation].amends)
        for claim in amends(call.request)
    ]


@cache
def operations() -> dict[str, Operation[Any, Any]]:
    declared = {
        f"{s.name}.{operation.name}": operation for s in systems().values() for operation in s.operations
    }
    first = next(name for name, operation in declared.items() if operation.recorded)
    example = {"calls": [{"operation": first, "request": declared[first].example}] * 2}
    return declared | {BATCH: Operation(batch, example, _batch_amends)}


@cache
def current_revisions() -> dict[str, int]:
    return {system.name: system.revision for system in systems().values()}


def load_request(name: str, data: object, budget: Budget | None = None) -> tuple[Struct, dict[str, int]]:
    """The validated request, and the revision of each system that it uses."""
    request = load(operations()[name].request, data, budget)
    names = [name]
    if name == BATCH:
        if request.skip_refused:
            raise Refusal("needs_campaign", "Only a campaign's batch can skip calls.", "/skip_refused")
        request = Batch(tuple(_load_call(place, call, budget) for place, call in enumerate(request.calls)))
        names = [call.operation for call in request.calls]
    return request, revisions_of(names)


def revisions_of(names: Iterable[str]) -> dict[str, int]:
    used = {name.partition(".")[0] for name in names}
    return {system: current_revisions()[system] for system in used}


@cache
def plain_operations() -> frozenset[str]:
    """The operations that belong to no game."""
    return frozenset(f"{s.name}.{each.name}" for s in systems().values() if s.plain for each in s.operations)


def _load_call(place: int, call: BatchCall, budget: Budget | None) -> BatchCall:
    operation = batched_operation(place, call)
    with inside(f"/calls/{place}/request"):
        return BatchCall(
            call.operation, load(operation.request, {} if call.request is None else call.request, budget)
        )


def batched_operation(place: int, call: BatchCall) -> Operation[Any, Any]:
    name, pointer = call.operation, f"/calls/{place}/operation"
    operation = operations().get(name)
    if operation is None:
        hint = suggestion(name, [known for known, operation in operations().items() if operation.recorded])
        raise Refusal("unknown_name", f"There is no operation {quoted(name)}. {hint}", pointer)
    if name == BATCH or not operation.recorded:
        detail = f"A batch holds operations that leave a record, and no other batch. Call {name} by itself."
        raise Refusal("not_batchable", detail, pointer)
    return operation
