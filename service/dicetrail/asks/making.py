"""From an ask as it is sent to the calls that it fixes."""

from typing import Annotated, Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from dicetrail.asks.calls import example_call, fields_of
from dicetrail.asks.record import askable, check_open
from dicetrail.campaigns.game import Game
from dicetrail.campaigns.overview import party, tactics_call
from dicetrail.campaigns.requests import bare_name, find_character, resolve
from dicetrail.core.errors import Refusal, inside, quoted
from dicetrail.core.fields import About
from dicetrail.core.work import Budget
from dicetrail.records.asks import MAX_ASKED, Ask, AskedCall, FieldNames
from dicetrail.records.call import Call, as_made
from dicetrail.records.operations import operations
from dicetrail.records.options import Actor, Options
from dicetrail.records.record import Visibility
from dicetrail.wire.load import load

TACTICS = "tactics"
MAX_ASK_BYTES = 2**16


class NewAsk(Struct, frozen=True, kw_only=True):
    """A call for players to run once; or from a player, a call that they want the right to."""

    operation: Annotated[
        str, About("Such as dice.roll or 1x.test; or tactics, for the foes' turns.", max=100)
    ]
    request: Annotated[Any, About("Its request. `character` defaults to each player's only one.")] = None
    of: Annotated[
        tuple[Actor, ...],
        About("The players whom the owner asks. Default: whoever plays `character`.", max=MAX_ASKED),
    ] = ()
    open: FieldNames = ()
    at_once: Annotated[bool, About("For tactics: a client whose user has agreed answers with no tap.")] = (
        False
    )
    visibility: Annotated[Visibility, About("Who sees each answer. The ask itself is public.")] = "public"
    label: Annotated[str | None, About("What the roll is for. Each answer has it.", max=500, free=True)] = (
        None
    )
    keep: Annotated[bool, About("Keep the characters that an answer makes, as the answerer's.")] = False


def resolved(sent: NewAsk, asker: str | None, game: Game | None, meter: Budget) -> Ask:
    """`asker` is a player, or None for the owner."""
    operation, request = _operation(sent, asker, game)
    template = AskedCall(
        actor="",
        operation=operation,
        request=request,
        open=tuple(dict.fromkeys(sent.open)),
        visibility=sent.visibility,
        label=sent.label,
        keep=sent.keep,
    )
    check_open(template, game)
    template = replace(template, open=tuple(name for name in template.open if request.get(name) is None))
    calls = []
    for actor in _actors(sent, request, asker, game):
        asked = replace(template, actor=actor, request=_with_character(template, actor, game))
        with inside("/request"):
            calls.append(_checked(asked, asker, game, meter))
    return Ask(calls=tuple(calls), at_once=sent.at_once, approves=None)


def _operation(sent: NewAsk, asker: str | None, game: Game | None) -> tuple[str, dict[str, Any]]:
    if not isinstance(request := {} if sent.request is None else sent.request, dict):
        raise Refusal("wrong_type", "Expected an object.", "/request")
    for name in sorted(request.keys() & set(Options.__struct_fields__)):
        beside = name in NewAsk.__struct_fields__
        detail = f"Give `{name}` beside `request`." if beside else f"An ask cannot set `{name}`."
        raise Refusal("unused_field", detail, f"/request/{name}")
    if game and sent.operation == TACTICS:
        if asker is not None or request:
            raise Refusal("forbidden", "Only the game master asks for tactics, which takes no request.")
        return tactics_call(game)
    of_game = f"{game.system.name}.{sent.operation}" if game else ""
    askable(name := of_game if of_game in operations() else sent.operation)
    if len(encoded := as_made(request)) > MAX_ASK_BYTES:
        raise Refusal("too_large", f"An ask's request may be {MAX_ASK_BYTES:,} bytes.", "/request")
    return name, msgspec.json.decode(encoded)


def _actors(sent: NewAsk, request: dict[str, Any], asker: str | None, game: Game | None) -> tuple[str, ...]:
    if sent.of or asker is not None:
        return tuple(dict.fromkeys(sent.of or [asker or ""]))
    name = bare_name(request.get("character"))
    if game and name and (player := find_character(game, name, "/request/character").player):
        return (player,)
    raise Refusal("missing_field", "Name the players whom you ask.", "/of")


def _with_character(asked: AskedCall, actor: str, game: Game | None) -> dict[str, Any]:
    """The request, for the player's own character unless it names one."""
    request: dict[str, Any] = asked.request
    fields = fields_of(asked.operation)
    member = next((each for each in fields if each.name == "character"), None)
    if not (game and member and member.shape.struct is game.rules.sheet) or request.get("character"):
        return request
    names = party(game, actor)
    if len(names) > 1:
        detail = f"{quoted(actor)} plays {', '.join(map(quoted, names))}. Name one."
        raise Refusal("missing_field", detail, "/request/character")
    if not names and member.required:
        raise Refusal("missing_field", f"{quoted(actor)} has no living character.", "/request/character")
    return request | {"character": names[0]} if names else request


def _checked(asked: AskedCall, asker: str | None, game: Game | None, meter: Budget) -> AskedCall:
    call = example_call(game, asked, meter)
    if isinstance(call, Call):
        # With its defaults filled in, so that a verifier with no rules can compare the answer's with it.
        required = {each.name for each in fields_of(asked.operation) if each.required}
        request = msgspec.json.decode(call.request_json)
        return replace(
            asked, request={k: v for k, v in request.items() if k not in required & set(asked.open)}
        )
    if game and asker is not None:
        # No rules run, so that a refusal tells nothing of the screen.
        kind = call.operation.request
        load(kind, resolve(game, call.body, kind, owner=False)[0], meter)
    return asked
