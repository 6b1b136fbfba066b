"""Making an offered move from what a person or a model types. docs/moves.md says what a move is."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from msgspec import convert
from msgspec.structs import replace

from dicetrail.campaigns.moves.offer import MoveField, OfferedMove, request_of
from dicetrail.client import Client, Fields, Untyped
from dicetrail.core.catalogue import name_key
from dicetrail.core.errors import Refusal, quoted, suggestion
from dicetrail.core.moves.move import Choice
from dicetrail.records.asks import DECLINE, TALLY, is_answer

ON_TRAIL = "trail."
# The most that Discord takes as a choice.
_LONGEST_WORD = 100
_BEFORE_A_PAIR = re.compile(r"[,;](?=[^=,;]+=)")


def offered(client: Client, kinds: Iterable[str], character: str | None = None) -> list[OfferedMove]:
    """What the client's token may do now. The kinds are `moves`, `asks` and `answers`."""
    reply = client.get("moves", {"character": character} if character else {})
    return convert([move for kind in kinds for move in reply[kind]], list[OfferedMove])


def listed(text: str, names: Iterable[str] = ()) -> list[str]:
    """The values between commas. A comma inside one of `names` does not end it."""
    parts = [part.strip() for part in text.split(",") if part.strip()]
    for name in sorted((name for name in names if "," in name), key=len, reverse=True):
        pieces = listed(name.casefold())
        for start in range(len(parts)):
            if pieces and [part.casefold() for part in parts[start : start + len(pieces)]] == pieces:
                parts[start : start + len(pieces)] = [name]
    return parts


def word(choice: Choice) -> str:
    """What is typed for a choice."""
    return (choice.value if isinstance(choice.value, str) else choice.label)[:_LONGEST_WORD].strip()


def words(field: MoveField) -> list[str]:
    """What may be typed for a field, or often is."""
    if field.choices:
        return [word(each) for each in field.choices]
    return list(field.suggestions or (words(field.fields[0]) if field.fields else ()))


def _texts_in(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts_in(each)
    else:
        yield str(value)


def _chosen(field: MoveField, typed: Any) -> Any:
    """The value of the choice with this word or label; or of the only one that holds it or starts so."""
    choices, key = field.choices or (), name_key(str(typed))
    for each in choices:
        if each.value == typed or key in map(
            name_key, (word(each), each.label, each.label.partition(":")[0])
        ):
            return each.value
    if field.pointer:
        # The rules know more names than are offered, and say best what is wrong with one.
        return typed
    holding = [each for each in choices if key in map(name_key, _texts_in(each.value))]
    found = holding or [each for each in choices if name_key(each.label).startswith(key)]
    if len(found) == 1:
        return found[0].value
    hint = suggestion("" if found else str(typed), map(word, found or choices))
    raise Refusal("unknown_name", f"{quoted(str(typed))} names no one choice of {field.name}. {hint}")


def _entry(name: str, present: Iterable[Any]) -> Any:
    """What a sheet has already keeps its details."""
    named = (each for each in present if isinstance(each, dict))
    return next((each for each in named if name_key(str(each.get("name"))) == name_key(name)), name)


def _pairs(field: MoveField, text: str) -> Fields:
    """From text such as `dex=3, bow=1d8+@dex`."""
    pairs: Fields = {}
    for part in _BEFORE_A_PAIR.split(text):
        name, equals, value = (each.strip() for each in part.partition("="))
        if not (name and equals):
            raise Refusal("wrong_type", f"Give {field.name} as name=value, with commas between them.")
        pairs[name] = int(value) if re.fullmatch("[+-]?[0-9]{1,15}", value) else value or None
    return pairs


def _changed(present: Fields, changes: Fields) -> Fields:
    """A map keeps the entries that are not named. One with no value is taken away."""
    named = set(map(name_key, changes))
    kept = {name: value for name, value in present.items() if name_key(name) not in named}
    return kept | {name: value for name, value in changes.items() if value is not None}


def _value(field: MoveField, typed: Any) -> Any:
    is_text = isinstance(typed, str)
    if typed is None:
        return None
    if field.several:
        several = listed(typed, words(field)) if is_text else typed if isinstance(typed, list) else [typed]
        return [_chosen(field, each) for each in several]
    if field.type == "choice":
        return _chosen(field, typed)
    if field.negated and type(typed) is not int:
        raise Refusal("wrong_type", f"Give {field.name} as a whole number.")
    if is_text and field.type == "list":
        return [_entry(each, field.value or ()) for each in listed(typed, words(field))]
    if is_text and field.type == "object":
        return _entry(typed, [field.value])
    if field.type == "map" and isinstance(typed, str | dict):
        return _changed(field.value or {}, _pairs(field, typed) if isinstance(typed, str) else typed)
    return typed


def request_from(move: OfferedMove, typed: Mapping[str, Any]) -> Fields:
    """The whole request. A value is JSON, or text: a choice's word, or several with commas between them."""
    fields = {field.name: field for field in move.fields}
    for name in typed:
        if name not in fields:
            hint = f" {suggestion(name, fields)}" if fields else ""
            raise Refusal("unknown_field", f"{move.label} takes no {quoted(name)}.{hint}")
    if move.group == "new":
        # A form shows the kind that it starts with. Here nobody has seen that, so the rules' own is used.
        move = replace(move, fields=tuple(each for each in move.fields if each.pointer or each.name in typed))
    return request_of(move, {name: _value(fields[name], value) for name, value in typed.items()})


def send(client: Client, operation: str, request: Fields) -> Fields:
    """The record of an operation, or of a call on the trail. All go by the client's own checks."""
    route, rest = operation.removeprefix(ON_TRAIL), dict(request)
    if route == operation:
        return dict(client.call(Untyped(operation), request))
    if route == "tactics":
        return client.tactics(request)
    if route == "answers":
        return dict(_answer(client, request))
    if route not in ("party", "asks"):
        return client.post(route, request)
    name, inner = rest.pop("operation", None), rest.pop("request", None) or {}
    if not (isinstance(name, str) and isinstance(inner, dict)):
        raise Refusal("wrong_type", "Give `operation` as text, and any `request` as an object.")
    # The client would take it as its own argument, so the service would never see it to refuse it.
    if "idempotency_key" in rest:
        raise Refusal("unknown_field", "There is no field 'idempotency_key'.", "/idempotency_key")
    return (
        client.party(name, inner, **rest)
        if route == "party"
        else dict(client.ask(Untyped(name), inner, **rest))
    )


def _answer(client: Client, request: Fields) -> Mapping[str, Any]:
    index, chosen = request.get("ask"), request.get("request") or {}
    if not (type(index) is int and index >= 0 and isinstance(chosen, dict)):
        raise Refusal("wrong_type", "Give `ask` as an index, and any `request` as an object.")
    if request.get("approve") and request.get("decline"):
        raise Refusal("unused_field", "Approve it or decline it, not both.")
    try:
        if request.get("approve") or request.get("decline"):
            return (client.approve if request.get("approve") else client.decline)(index)
        return client.answer(index, chosen)
    except ValueError as error:
        raise Refusal("forbidden", str(error)) from None


def outcomes(client: Client, ask: int) -> Iterator[Fields]:
    """What has come of an ask so far, as this token may see it: approval, answers, refusals and the tally."""
    for record in client.records(ask + 1):
        result = record.get("result") or {}
        if is_answer(record.get("call")):
            of = record["call"]["ask"]
        else:
            of = result.get("ask" if record.get("operation") in (DECLINE, TALLY) else "approves")
        if of == ask:
            yield record
