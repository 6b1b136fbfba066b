"""The `text` of asks' records."""

from typing import Any

from dicetrail.asks.calls import fields_of
from dicetrail.core.errors import Refusal
from dicetrail.core.scripts import as_name
from dicetrail.records.asks import Ask, AskedCall
from dicetrail.records.hashing import canonical

OWNER = "The game master"
# Their values say what they are.
_UNNAMED = ("character", "expression", "name")
_LONGEST = 1000


def _value(value: Any) -> str:
    if isinstance(value, dict):
        # A 0 or an empty list may be the very thing that is asked for.
        said = [_field(*item) for item in sorted(value.items(), key=_named_first) if item[1] is not None]
        return " ".join(said) if "name" in value or len(said) == 1 else f"({', '.join(said)})"
    if isinstance(value, list):
        return " + ".join(map(_value, value)) or "none"
    return "no" if value is False else str(value) or "none"


def _named_first(item: tuple[str, Any]) -> tuple[bool, str]:
    return item[0] not in _UNNAMED, item[0]


def _field(name: str, value: Any) -> str:
    words = as_name(name).replace("_", " ")
    return words if value is True else _value(value) if name in _UNNAMED else f"{words} {_value(value)}"


def _call(asked: AskedCall, *, fields: bool, character: bool) -> str:
    """Such as "test, Wat, extra Shadow, chance 2"."""
    name = asked.operation.partition(".")[2].replace("_", " ")
    given = [
        _field(member.name, value)
        for member in (
            sorted(fields_of(asked.operation), key=lambda each: each.name not in _UNNAMED) if fields else ()
        )
        if (value := asked.request.get(member.name)) is not None
        and (character or member.name != "character")
        and (member.required or canonical(value) != canonical(member.default))
    ]
    return ", ".join((given or ["dice"]) if name == "roll" else [name, *given])


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def ask_text(ask: Ask, asker: str | None, *, fields: bool) -> str:
    """Without `fields`, it names only the operation."""
    first, names = ask.calls[0], _listed([each.actor for each in ask.calls])
    call = _call(first, fields=fields, character=len(ask.calls) == 1)
    if len(call) > _LONGEST:
        # The game master approves what they read, so none of that may be cut off.
        if asker is not None:
            raise Refusal("too_large", "That is too much to ask at once. Ask for it in parts.", "/request")
        call = call[: _LONGEST - 1] + "…"
    roll = {"public": "roll", "gm": "roll in secret", "blind": "roll blind"}[first.visibility]
    if asker is not None:
        text = f"{asker} asks the game master: {call}."
    elif ask.at_once:
        text = f"{OWNER} asks {names} to throw the foes' dice."
    elif ask.approves is not None:
        text = f"{OWNER} agrees, and asks {names} to {roll}: {call}."
    else:
        text = f"{OWNER} asks {names} to {roll}: {call}."
    chosen = f" Their choice: {', '.join(first.open).replace('_', ' ')}." if first.open else ""
    # On one line, so that no part of it can pass for another record's.
    return " ".join((f"{first.label}: {text}{chosen}" if first.label else text + chosen).split())


def decline_text(index: int, actor: str | None, *, withdrawn: bool) -> str:
    return f"{actor or OWNER} {'withdraws' if withdrawn else 'declines'} ask {index}."
