"""Validating a call: an operation's request, with its options beside it."""

from collections.abc import Sequence
from decimal import Decimal
from types import NoneType
from typing import Any

import msgspec
from msgspec import Struct

from dicetrail.core.errors import Fault, Refusal, suggestion
from dicetrail.core.fields import SAFE_INTEGER
from dicetrail.core.operation import Nothing, Operation
from dicetrail.core.scripts import as_key
from dicetrail.core.work import Budget
from dicetrail.records.asks import Answering
from dicetrail.records.hashing import canonical, tagged_hash
from dicetrail.records.operations import (
    BATCH,
    batched_operation,
    load_request,
    operations,
    plain_operations,
    revisions_of,
)
from dicetrail.records.options import Options, QueryOptions
from dicetrail.wire.load import load

MAX_CALL_DEPTH = 40
MAX_REQUEST_BYTES = 3 * 2**19

_RECORDED_AS_IT_IS = frozenset({str, bool, NoneType})
_NO_OPTIONS = Options()
_OPTION_NAMES = {True: frozenset(Options.__struct_fields__), False: frozenset(QueryOptions.__struct_fields__)}


class Call(Struct, frozen=True):
    name: str
    operation: Operation[Any, Any]
    request: Struct
    request_json: bytes
    revisions: dict[str, int]
    options: Options
    # For a joint roll, the whole call as it was made, which its roller can recognise.
    made: bytes | None = None
    answering: Answering | None = None

    @property
    def fingerprint(self) -> str:
        return tagged_hash("call", self.name.encode(), self.request_json, canonical(self.options))


class CampaignCall(Struct, frozen=True):
    """A call to a campaign's game. Its `body` names characters, so it is loaded once they are at hand."""

    name: str
    operation: Operation[Any, Any]
    body: Any
    revisions: dict[str, int]
    options: Options
    made: bytes
    answering: Answering | None = None

    @property
    def fingerprint(self) -> str:
        return tagged_hash("call", self.name.encode(), self.made)


OperationCall = Call | CampaignCall


def fingerprint_of(request: Struct) -> str:
    """The same for a request that is no operation's."""
    return tagged_hash("call", type(request).__name__.encode(), as_made(msgspec.to_builtins(request)))


def parse_call(name: str, body: object, budget: Budget | None = None) -> Call:
    """Validate a request with its options beside it."""
    operation = operations()[name]
    options, rest, faults = _take_options(operation, body, budget)
    if options.commitment and operation.recorded:
        rest = _recordable(rest)
    try:
        request, revisions = load_request(name, rest, budget)
    except Refusal as refusal:
        raise Refusal.of([*_with_options(refusal, operation), *faults]) from None
    _check_options(operation, options, faults, revisions)
    if options.keep or options.player or options.screened is not None:
        option = "keep" if options.keep else "player" if options.player else "screened"
        raise Refusal("needs_campaign", f"`{option}` has meaning only for a campaign's game.", f"/{option}")
    request_json = canonical(request)
    check_request_size(len(request_json))
    made = _whole_call(rest, body) if options.commitment and operation.recorded else None
    return Call(name, operation, request, request_json, revisions, options, made)


def parse_campaign_call(game: str, name: str, body: object, budget: Budget | None = None) -> OperationCall:
    """The same on a campaign of this game, where only what uses nothing kept can be validated beforehand."""
    operation = operations()[name]
    options, rest, faults = _take_options(operation, body, budget)
    parts = [(name, rest)]
    if name == BATCH:
        calls = load_beside_options(operation, rest, budget).calls
        parts = [(call.operation, call.request) for n, call in enumerate(calls) if batched_operation(n, call)]
    names = [each for each, _ in parts]
    of_games = {each for each in names if each not in plain_operations() or each.startswith(f"{game}.")}
    if not (of_games or any(_names_a_kept_table(*part) for part in parts)) or (
        operation.request is Nothing and not operation.recorded
    ):
        return parse_call(name, body, budget)
    if strangers := sorted(each for each in of_games if each.partition(".")[0] != game):
        raise Refusal("wrong_game", f"This is a campaign of {game}, so it takes no {strangers[0]}.")
    revisions = revisions_of([*names, game])
    _check_options(operation, options, faults, revisions)
    if options.player and not options.keep:
        raise Refusal("unused_field", "`player` goes with `keep`.", "/player")
    checked = _recordable(rest)
    # A query leaves no record, so its fractions stay numbers.
    request = checked if operation.recorded else rest
    return CampaignCall(name, operation, request, revisions, options, _whole_call(checked, body))


def _names_a_kept_table(name: str, request: Any) -> bool:
    return (
        name == "dice.draw" and isinstance(request, dict) and "table" in request and not request.get("tables")
    )


def load_beside_options(operation: Operation[Any, Any], body: object, budget: Budget | None) -> Any:
    try:
        return load(operation.request, body, budget)
    except Refusal as refusal:
        raise Refusal.of(_with_options(refusal, operation)) from None


def check_request_size(size: int) -> None:
    if size > MAX_REQUEST_BYTES:
        raise Refusal(
            "too_large", f"With its defaults filled in, a request may be {MAX_REQUEST_BYTES:,} bytes."
        )


def as_made(body: object) -> bytes:
    """A call as canonical JSON."""
    return _encoded(_recordable(body))


def _whole_call(recordable: Any, body: Any) -> bytes:
    """`as_made(body)`, given all of the body but its options in recordable form."""
    if not isinstance(body, dict):
        return _encoded(recordable)
    return _encoded(recordable | _recordable({key: body[key] for key in body.keys() - recordable.keys()}))


def _encoded(recordable: object) -> bytes:
    try:
        return canonical(recordable)
    except UnicodeError:
        raise Refusal("bad_text", "The call holds text that is not valid Unicode.") from None


def _recordable(value: object, depth: int = 0) -> Any:
    """A call as it is recorded, and so as it must be run: each fraction is text, and each key ASCII.

    Whatever else no verifier would read in a record is refused.
    """
    if type(value) is int or type(value) is float:
        if type(value) is float and not value.is_integer():
            return format(Decimal(repr(value)), "f")
        if abs(value) > SAFE_INTEGER:
            raise Refusal("out_of_range", f"No number in a call may be beyond ±{SAFE_INTEGER:,}.")
        return int(value)
    if not (value and isinstance(value, (dict, list, tuple))):
        return value
    if depth >= MAX_CALL_DEPTH:
        raise Refusal("too_deep", f"A call that is recorded may nest {MAX_CALL_DEPTH} levels deep at most.")
    if not isinstance(value, dict):
        return [_recordable(item, depth + 1) for item in value]
    if not "".join(value).isascii():
        keyed = {as_key(key): item for key, item in value.items()}
        if len(keyed) < len(value):
            raise Refusal("repeated_key", "A name is given twice, once percent-encoded.")
        value = keyed
    return {
        key: item if type(item) in _RECORDED_AS_IT_IS else _recordable(item, depth + 1)
        for key, item in value.items()
    }


def _take_options(
    operation: Operation[Any, Any], body: object, budget: Budget | None
) -> tuple[Options, Any, Sequence[Fault]]:
    """The options, the rest of the body, and what is wrong with the options."""
    names = _OPTION_NAMES[operation.recorded]
    if not isinstance(body, dict) or names.isdisjoint(body):
        return _NO_OPTIONS, body, ()
    rest = {key: body[key] for key in body if key not in names}
    try:
        return load(Options, {key: body[key] for key in body if key in names}, budget), rest, ()
    except Refusal as refusal:
        return _NO_OPTIONS, rest, refusal.faults


def _check_options(
    operation: Operation[Any, Any], options: Options, faults: Sequence[Fault], revisions: dict[str, int]
) -> None:
    if faults:
        raise Refusal.of(faults)
    if options.revision is not None:
        _check_revision(options.revision, revisions)
    if options.commitment and operation.recorded:
        if options.client_seed in (None, ""):
            raise Refusal("missing_field", "A joint roll needs a new random `client_seed`.", "/client_seed")
        if options.seed is not None or options.entered:
            detail = "A joint roll takes its dice from `commitment` and `client_seed` alone."
            raise Refusal("unused_field", detail, "/faces" if options.entered else "/seed")
    elif options.refused:
        raise Refusal("unused_field", "`refused` goes with a joint roll's `commitment`.", "/refused")


def _with_options(refusal: Refusal, operation: Operation[Any, Any]) -> list[Fault]:
    known = [*operation.request.__struct_fields__, *sorted(_OPTION_NAMES[operation.recorded])]
    return [_perhaps_option(fault, known) for fault in refusal.faults]


def _perhaps_option(fault: Fault, known: list[str]) -> Fault:
    """A stray field at the top level may be a misspelt option."""
    if fault.code != "unknown_field" or fault.pointer.count("/") > 1:
        return fault
    name = fault.pointer[1:]
    if name in Options.__struct_fields__:
        return Fault(fault.code, f"A query leaves no record, so it takes no {name!r}.", fault.pointer)
    return Fault(fault.code, f"There is no field {name!r}. {suggestion(name, known)}", fault.pointer)


def _check_revision(wanted: int | dict[str, int], revisions: dict[str, int]) -> None:
    for system, current in sorted(revisions.items()):
        if (wanted if isinstance(wanted, int) else wanted.get(system)) != current:
            raise Refusal(
                "revision_changed", f"The rules of {system} are at revision {current}.", "/revision"
            )
