"""The tools that play any game by its moves, as the service offers them."""

from typing import Annotated, Any

from msgspec import Struct

from dicetrail.campaigns.moves.offer import MoveField, OfferedMove
from dicetrail.client.moves import offered, request_from, words
from dicetrail.core.errors import Refusal, quoted, suggestion
from dicetrail.core.fields import About
from dicetrail.mcp.answers import MAX_JSON, compact, shortened, shown
from dicetrail.mcp.seat import Seat

_CHOICES_LISTED = 8


class Whose(Struct, frozen=True, kw_only=True):
    character: Annotated[str | None, About("Whose moves. Give it for one that the game master plays.")] = None


class Wanted(Whose, frozen=True, kw_only=True):
    move: Annotated[str | None, About("Only this one, with all its fields and their choices.")] = None


class Made(Whose, frozen=True, kw_only=True):
    move: Annotated[str, About("Its name, as list_moves gives it.")]
    values: Annotated[
        dict[str, Any],
        About(
            "By each field's name. A choice is given as it is listed. In a map, only a null removes an entry."
        ),
    ] = {}
    secret: Annotated[bool, About("Hide it from the players until it is revealed.")] = False


def _offered(seat: Seat, character: str | None) -> list[OfferedMove]:
    return offered(seat.client, ("answers", "moves", "asks"), character)


def _named(moves: list[OfferedMove], name: str, character: str | None) -> OfferedMove:
    found = [each for each in moves if each.name == name]
    if not found:
        hint = suggestion(name, [each.name for each in moves])
        raise Refusal("unknown_name", f"There is no move {quoted(name)} now. {hint}")
    if not character and len(found) > 1 and not (found := [each for each in found if not each.character]):
        raise Refusal("missing_field", "Several characters have that move. Say whose.", "/character")
    return found[0]


def _kind(field: MoveField, most: int | None) -> str:
    known = words(field)
    listed = " | ".join(known[:most]) + (" | …" if most and len(known) > most else "")
    if field.type == "choice":
        return f"any of {listed}" if field.several else listed
    limits = (
        f" {field.min}..{field.max}" if field.type == "integer" and None not in (field.min, field.max) else ""
    )
    return field.type + limits + (f", such as {listed}" if listed and not most else "")


def _briefly(move: OfferedMove) -> str:
    fields = [f"{f.name}{'*' * f.required}: {_kind(f, _CHOICES_LISTED)}" for f in move.fields if not f.more]
    fields += ["…"] if len(fields) < len(move.fields) else []
    label = f"{move.label}. {move.note}" if "ask" in move.request else move.label
    return f"- {move.name}: {label}" + (f" ({'; '.join(fields)})" if fields else "")


def _in_full(field: MoveField, indent: str = "") -> str:
    first = [each.label for each in field.choices or () if each.value == field.value] or [
        compact(field.value)
    ]
    facts = [_kind(field, None), "required" * field.required, f"starts as {first[0]}" if field.value else ""]
    line = f"{indent}- {field.name} ({', '.join(filter(None, facts))}): {field.description or field.label}"
    members = [
        m for each in (field, *(field.fields or ())) if each.type == "object" for m in each.fields or ()
    ]
    return "\n".join([line, *(_in_full(each, indent + "  ") for each in members if not each.more)])


def list_moves(request: Wanted, seat: Seat) -> str:
    """List what you may do now in the campaign, with each move's usual fields. * marks one that it needs."""
    moves = _offered(seat, request.character)
    if request.move:
        move = _named(moves, request.move, request.character)
        lines = [" ".join(filter(None, [f"{move.label}.", move.note])), *map(_in_full, move.fields)]
        return shortened("\n".join(lines), MAX_JSON)
    whose: dict[str, list[OfferedMove]] = {}
    for move in moves:
        whose.setdefault(move.character or "No one character", []).append(move)
    listed = [f"{name}:\n" + "\n".join(map(_briefly, own)) for name, own in whose.items()]
    if sum(map(len, listed)) > MAX_JSON:
        listed = [f"{name}: {', '.join(each.name for each in own)}" for name, own in whose.items()]
    return shortened("\n".join(listed), MAX_JSON) or "There are none."


def make_move(request: Made, seat: Seat) -> str:
    """Make one of the moves that list_moves gives. A needed choice that you leave out is the first."""
    # After a lost reply the move may be made already, and so no longer on offer when the model repeats it.
    same = compact([request.move, request.character, request.values, request.secret])
    if record := seat.resumed(same):
        return shown(seat, record)
    move = _named(_offered(seat, request.character), request.move, request.character)
    sent = request_from(move, request.values) | ({"visibility": "gm"} if request.secret else {})
    return shown(seat, seat.send(move.operation, sent, recorded=move.recorded, same=same))
