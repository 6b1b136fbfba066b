"""Whether the dice that a view's log and text tell of are among those that it drew."""

import re
from collections import Counter
from typing import Any

from dicetrail.records.hashing import canonical
from dicetrail.records.record import View

_DICE = "Dice: "
_FACES = re.compile(r"\[[0-9, ]*\]")


def tells_its_dice(view: View) -> bool:
    result, call = view.result, view.call
    # A reroll tells again of the dice of the record that it amends.
    rerolls = isinstance(call, dict) and isinstance(call.get("amends"), str)
    if view.draws is None or not isinstance(result, dict) or rerolls:
        return True
    events = [event for part in (result, *_objects(result, "results")) for event in _objects(part, "log")]
    rolls = [roll for event in events for roll in _objects(event, "rolls")]
    told = Counter(
        canonical([roll.get("sides"), face])
        for roll in rolls
        for face in (roll["faces"] if isinstance(roll.get("faces"), list) else ())
    )
    if told - Counter(map(canonical, view.draws)):
        return False
    if not events:
        return True
    return (
        _text_agrees(result, rolls) and all(_text_agrees(each, _objects(each, "rolls")) for each in events)
    ) or _has_odd_name([result, call])


def _objects(value: dict[str, Any], member: str) -> list[dict[str, Any]]:
    items = value.get(member)
    return [each for each in items if isinstance(each, dict)] if isinstance(items, list) else []


def _has_odd_name(value: Any) -> bool:
    """Whether a name in it could be taken for dice."""
    if isinstance(value, dict):
        return any(_has_odd_name(each) for key, each in value.items() if key != "text")
    if isinstance(value, list):
        return any(map(_has_odd_name, value))
    return isinstance(value, str) and ("[" in value or _DICE in value)


def _text_agrees(told: dict[str, Any], rolls: list[dict[str, Any]]) -> bool:
    """`told` is a result or an event."""
    text = told.get("text")
    if not isinstance(text, str) or _DICE not in text:
        return True
    said = [faces for line in text.split("\n") for faces in _FACES.findall("".join(line.split(_DICE)[1:]))]
    return "".join(said).replace(" ", "") == "".join(canonical(roll.get("faces")).decode() for roll in rolls)
