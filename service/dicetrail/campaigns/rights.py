"""What a player may do in a campaign. Whatever the game does not declare is the owner's."""

from collections.abc import Iterator, Mapping
from typing import Any, cast

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.campaigns.game import Game
from dicetrail.campaigns.requests import bare_name, members_holding
from dicetrail.core.advice import with_advice_on
from dicetrail.core.campaign import Right, Screen
from dicetrail.core.catalogue import name_key
from dicetrail.core.errors import Fault, Refusal, quoted
from dicetrail.core.operation import Operation
from dicetrail.records.asks import Answering
from dicetrail.records.call import CampaignCall
from dicetrail.records.hashing import canonical
from dicetrail.records.operations import BATCH
from dicetrail.wire.shapes import Member, Shape, members

MAX_PLAYERS_OWN = 10


def owners_fields(body: Any, struct: type[Struct], right: Right, within: str = "") -> Iterator[str]:
    """The paths of the fields that a player may not send. One at its default counts as not sent."""
    for member in members(struct) if isinstance(body, dict) else ():
        value, path = body.get(member.name), within + member.name
        if value is None:
            continue
        if path in right.fields or any(field.startswith(f"{path}.") for field in right.fields):
            yield from _inside(value, member.shape, right, path)
        elif member.required or isinstance(value, dict) or canonical(value) != canonical(member.default):
            yield path


def _inside(value: Any, shape: Shape, right: Right, path: str) -> Iterator[str]:
    if shape.form == "list" and isinstance(value, list):
        for item in value:
            yield from _inside(item, shape.parts[0], right, path)
    elif shape.form == "struct" and isinstance(value, dict) and bare_name(value) is None:
        if any(field.startswith(f"{path}.") for field in right.fields):
            yield from owners_fields(value, shape.struct, right, f"{path}.")
        else:
            yield path


def check_call(game: Game, operation: Operation[Any, Any], body: Any) -> Right:
    """A player's right to this operation, if they sent only what it allows."""
    right = game.rules.rights.get(operation.name)
    if right is None:
        raise Refusal("forbidden", f"In a campaign, only the game master may use {operation.name}.")
    for path in owners_fields(body, operation.request, right):
        detail = (
            f"A player gives only a name for {path}: the campaign has the rest."
            if path in right.fields
            else f"In a campaign, only the game master may set {path}."
        )
        raise Refusal("forbidden", detail, "/" + path.replace(".", "/"))
    return right


def check_batched(right: Right, operation: Operation[Any, Any]) -> None:
    if not right.batched_or_hidden:
        raise Refusal(
            "forbidden", f"In a campaign, a player calls {operation.name} by itself, not in a batch."
        )


def check_request(game: Game, right: Right, request: Any, screen: Screen) -> None:
    if right.outside_encounter and game.fighting():
        raise Refusal("forbidden", "A player cannot do this during an encounter. Use act, on your turn.")
    actor = right.actor(request) if right.actor else None
    if actor is not None and (player := player_of(actor, screen.players)) != screen.caller:
        whose = quoted(player) if player else "the game master"
        raise Refusal("forbidden", f"{quoted(actor)} is played by {whose}, not by you.")
    if right.check:
        right.check(request, screen)
    if right.actor and right.needs_actor and actor is None:
        raise Refusal("missing_field", "Name your character.", "/character")


def is_open_call(
    body: Any, operation: Operation[Any, Any], right: Right | None, actor: str | None, screen: Screen
) -> bool:
    """Whether the owner's call says no more than a player's could. A screened actor's may quote its sheet."""
    if right is None or screen.unseen or (actor and screen.hides(actor)):
        return False
    return not any(owners_fields(body, operation.request, right))


def field_at_fault(fault: Fault) -> str:
    """The top-level field that a fault points into."""
    return fault.pointer.removeprefix("/").partition("/")[0]


def may_be_open(game: Game, operation: Operation[Any, Any], member: Member) -> bool:
    """Whether an ask may leave this field to a player: it is theirs to send, and names no character."""
    right, request = game.rules.rights.get(operation.name), cast(type[Struct], operation.request)
    return (
        right is not None
        and any(field.partition(".")[0] == member.name for field in right.fields)
        and member not in members_holding(request, (game.rules.sheet,), None)
    )


def check_chosen(
    game: Game, operation: Operation[Any, Any], answering: Answering, request: Any, screen: Screen
) -> None:
    """Hold what an answerer filled in to a player's rights. What the ask sets is the owner's to set."""
    right = check_call(game, operation, answering.chosen)
    if (actor := right.actor and right.actor(request)) and screen.hides(actor):
        raise Refusal("forbidden", "A player chooses nothing for a character behind the screen.")
    set_by_owner = {
        member.name: member.default
        for member in members(cast(type[Struct], operation.request))
        if not member.required and member.name in answering.asked.request
    }
    while right.check:
        try:
            return right.check(request, replace(screen, caller=answering.asked.actor))
        except Refusal as refusal:
            if (name := field_at_fault(refusal.faults[0])) not in set_by_owner:
                raise
            request = replace(request, **{name: set_by_owner.pop(name)})
    return None


def keep_advice_within_rights(refusal: Refusal, game: Game, call: CampaignCall) -> None:
    """Take from a player's refusal any advice about what only the owner may send."""
    right = game.rules.rights.get(call.operation.name)
    theirs = {*game.rules.rights, *(right.fields if right else ())}
    refusal.faults = tuple(with_advice_on(fault, theirs) for fault in refusal.faults)


def player_of(name: str, players: Mapping[str, str]) -> str | None:
    return next((player for each, player in players.items() if name_key(each) == name_key(name)), None)


def check_keeping(game: Game, call: CampaignCall, player: str) -> None:
    """A player may make a few characters of their own."""
    options = call.options
    if call.name == BATCH:
        raise Refusal("forbidden", "A player keeps one new character at a time, and not in a batch.", "/keep")
    if options.player not in (None, player) or options.screened:
        pointer = "/screened" if options.screened else "/player"
        raise Refusal("forbidden", "A player's new characters are their own, and in the open.", pointer)
    if len(list(game.everyone(player))) >= MAX_PLAYERS_OWN:
        detail = f"A player may make {MAX_PLAYERS_OWN} characters. Ask the game master to remove one."
        raise Refusal("forbidden", detail, "/keep")
