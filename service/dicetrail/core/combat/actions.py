"""`act` in every game: check an action's fields, run its rule, and pass the turn on."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from dicetrail.core.combat.fighters import F
from dicetrail.core.combat.foes import head_count
from dicetrail.core.combat.turns import TurnLoop
from dicetrail.core.errors import Refusal
from dicetrail.core.wording import spaced


class ActionRule(Struct, frozen=True):
    """One kind of action."""

    # Takes the battle, the fighter who acts and the request. A free action takes no fighter, and no turn.
    run: Callable[..., None]
    # The request's fields that it reads, and those that it cannot do without.
    reads: tuple[str, ...] = ("combatant",)
    needs: tuple[str, ...] = ()
    free: bool = False


def take_action(battle: TurnLoop[F], request: Any, rule: ActionRule, actor: Callable[[Any, Any], F]) -> None:
    """`actor` takes the battle and the request. It finds whoever acts, and refuses one who cannot."""
    action = request.action
    blank = type(request)(encounter=request.encounter, action=action)
    values = zip(request.__struct_fields__, astuple(request), astuple(blank), strict=True)
    given = [name for name, value, default in values if value is not default and value != default]
    for field in given:
        # A field that the action would ignore is most likely meant for another.
        if field not in rule.reads:
            takes = ", ".join(f"`{name}`" for name in rule.reads) or "no other field"
            detail = f"The action {spaced(action)} has no use for {spaced(field)}. It takes {takes}."
            raise Refusal("unused_field", detail, f"/{field}")
    for field in rule.needs:
        if field not in given:
            raise Refusal("missing_field", f"The action {spaced(action)} needs {spaced(field)}.", f"/{field}")
    if rule.free:
        rule.run(battle, request)
    else:
        fighter = actor(battle, request)
        rule.run(battle, fighter, request)
        if fighter is battle.current:
            battle.end_turn(fighter, action)
    if battle.between_turns():
        battle.next_turn()


def note_joining(battle: TurnLoop[Any], request: Any) -> None:
    for fighter in battle.listed[len(battle.listed) - head_count(request.joining) :]:
        battle.note(fighter, "join", f"{fighter.name} joins, on the side of {fighter.side}.")


START = ActionRule(lambda battle, request: None, (), free=True)
