"""Naming, in a result's text, the house rules and the game master's decrees that changed it.

Each is named by its field in the request, in a sentence with a space before it.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from dicetrail.core.dice import Dice

Request = TypeVar("Request", bound=Struct)
Odds = TypeVar("Odds", bound=Struct)


def house_rule(name: str, value: object) -> str:
    return f" House rule: {name} is {str(value).lower()}."


def decree(name: str) -> str:
    return f" By decree: {name}."


def _altered(settings: Struct) -> list[tuple[str, Any, Any]]:
    """The name, value and default of each rule of play that is not at its default."""
    defaults, of_making = asdict(type(settings)()), getattr(settings, "FOR_NEW_CHARACTERS", ())
    return [
        (name, value, defaults[name])
        for name, value in asdict(settings).items()
        if value != defaults[name] and name not in of_making
    ]


def with_rules_in_force(result: Odds, rules: Struct) -> Odds:
    """Name every house rule that is not at its default. A simulation cannot tell which of them mattered."""
    named = [house_rule(name, value) for name, value, _ in _altered(rules)]
    return _with_text(result, f"\n{''.join(named).lstrip()}" if named else "")


def with_rules_that_count(
    odds: Callable[[Request, Dice], Odds], request: Request, dice: Dice, *decrees: str
) -> Odds:
    """Exact odds, naming each house rule or decree without which they would differ."""
    result = odds(request, dice)
    rules = getattr(request, "house_rules")  # noqa: B009
    without = {
        house_rule(name, value): replace(request, house_rules=replace(rules, **{name: default}))
        for name, value, default in _altered(rules)
    }
    for name in decrees:
        if value := getattr(request, name):
            without[decree(name)] = replace(request, **{name: type(value)()})
    return _with_text(result, "".join(text for text, other in without.items() if odds(other, dice) != result))


def _with_text(result: Odds, more: str) -> Odds:
    return replace(result, text=getattr(result, "text") + more) if more else result  # noqa: B009
