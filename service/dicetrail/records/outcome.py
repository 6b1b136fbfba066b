"""Running a call's rules. Making a record and replaying one both come through here."""

import secrets
from collections.abc import Sequence
from typing import Annotated, Any

from msgspec import Raw, Struct
from msgspec.structs import replace

from dicetrail.core.dice import Dice, Draw, EnteredDice
from dicetrail.core.errors import Refusal
from dicetrail.core.fields import About
from dicetrail.core.operation import Operation
from dicetrail.core.work import Budget
from dicetrail.records.call import OperationCall
from dicetrail.records.hashing import canonical
from dicetrail.records.options import Options, seed_text
from dicetrail.records.record import Failure

MAX_RESULT_BYTES = 12 * 2**20


class Outcome(Struct, frozen=True):
    """A result or a failure, and the dice that led to it."""

    result: Raw | None
    error: Failure | None
    draws: list[Draw]


def dice_for(seed: str, faces: Sequence[int | None] | None) -> Dice:
    return EnteredDice(seed, faces) if faces else Dice(seed)


def encode_result(result: Struct) -> Raw:
    encoded = canonical(result)
    if len(encoded) > MAX_RESULT_BYTES:
        raise Refusal(
            "work_limit", f"The result would pass {MAX_RESULT_BYTES:,} bytes. Ask for less in one call."
        )
    return Raw(encoded)


def dice_note(options: Options, dice: Dice) -> str:
    """The line that ends a `text` on a trail if the caller chose the dice."""
    if not dice.draws or (options.seed is None and not options.entered):
        return ""
    return (
        "\n(The dice were entered by hand.)" if options.entered else "\n(The dice came from a chosen seed.)"
    )


def noted(result: Any, options: Options, dice: Dice) -> Any:
    note = dice_note(options, dice)
    return replace(result, text=result.text + note) if note else result


def before_the_dice(refusal: Refusal, dice: Dice) -> bool:
    """Whether the refusal owes nothing to the seed, so that it need not be recorded."""
    return not dice.draws or (refusal.code == "impossible_face" and not dice.used)


def execute(
    operation: Operation[Any, Any],
    request: Struct,
    dice: Dice,
    meter: Budget,
    on_trail: Options | None = None,
) -> Outcome:
    """Run the rules. A refusal before the first die is raised; a later one is the outcome.

    The dice bring a whole budget, as they will in a replay. `meter` is told what was spent of it.
    `on_trail` is the options of a call on a trail.
    """
    try:
        result = operation.run(request, dice)
        return Outcome(encode_result(noted(result, on_trail, dice) if on_trail else result), None, dice.draws)
    except Refusal as refusal:
        if before_the_dice(refusal, dice):
            raise
        return Outcome(None, Failure.of(refusal), dice.draws)
    finally:
        meter.charge(dice.budget.spent)


def fresh_seed() -> str:
    return secrets.token_hex(16)


class QueryReply(Struct, frozen=True, omit_defaults=True):
    """A query's answer. It is not stored or signed."""

    result: Annotated[Any, About("The result.")]
    seed: Annotated[str | None, About("The seed, if the query rolled dice.")] = None


def answer_query(call: OperationCall, request: Struct, meter: Budget) -> bytes:
    seed = seed_text(call.options.seed)
    dice = Dice(fresh_seed() if seed is None else seed)
    try:
        result = encode_result(call.operation.run(request, dice))
    finally:
        meter.charge(dice.budget.spent)
    return canonical(QueryReply(result, dice.seed if dice.used else None))
