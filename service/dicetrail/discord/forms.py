"""A move's fields as a form, which Discord calls a modal."""

from collections.abc import Sequence

from dicetrail.campaigns.moves.offer import MoveField, OfferedMove
from dicetrail.client import Fields
from dicetrail.client.moves import request_from, word
from dicetrail.core.errors import Refusal
from dicetrail.discord.command import MOST
from dicetrail.discord.messages import Reply

_SELECT, _TEXT_INPUT, _LABEL = 3, 4, 18
_LINE, _PARAGRAPH = 1, 2
_MOST_PARTS, _LONGEST_LABEL, _LONGEST_LINE = 5, 45, 500
_YES, _NO = "Yes", "No"


def _part(field: MoveField) -> Fields:
    choices = (_YES, _NO) if field.type == "boolean" else map(word, field.choices or ())
    required = field.required and field.value is None
    common = {"custom_id": field.name, "required": required}
    first = (_YES if field.value else _NO) if field.type == "boolean" else None
    options = [{"label": each, "value": each, "default": each == first} for each in dict.fromkeys(choices)]
    if options := options[:MOST]:
        counts = {"min_values": int(required), "max_values": len(options) if field.several else 1}
        component = common | counts | {"type": _SELECT, "options": options}
    else:
        is_long = field.type == "text" and (field.max or 0) > _LONGEST_LINE
        component = common | {"type": _TEXT_INPUT, "style": _PARAGRAPH if is_long else _LINE}
    return {"type": _LABEL, "label": field.label[:_LONGEST_LABEL], "component": component}


def parts_of(move: OfferedMove) -> Sequence[MoveField]:
    """The fields that its form has. A choice among nothing is left out."""
    return [each for each in move.fields if each.choices or each.type != "choice"][:_MOST_PARTS]


def form(move: OfferedMove, custom_id: str) -> Reply:
    parts = [_part(each) for each in parts_of(move)]
    modal = {"custom_id": custom_id, "title": move.label[:_LONGEST_LABEL], "components": parts}
    return Reply(private="The service was too slow to open the form. Try again.", form=modal)


def _entered(field: MoveField, values: list[str]) -> object:
    if field.type == "boolean":
        return values == [_YES]
    if field.type != "integer":
        return values if field.several else values[0]
    try:
        return int(values[0])
    except ValueError:
        raise Refusal("wrong_type", f"{field.label} takes a whole number.") from None


def submitted(move: OfferedMove, entered: dict[str, list[str]]) -> Fields:
    """The request that its form comes to."""
    filled = [each for each in parts_of(move) if entered.get(each.name)]
    return request_from(move, {each.name: _entered(each, entered[each.name]) for each in filled})
