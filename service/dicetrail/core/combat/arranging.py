"""`arrange` in every game: changing who is in an encounter, and when they go, at any point of a round."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.core.catalogue import name_key
from dicetrail.core.combat.actions import note_joining
from dicetrail.core.combat.fighters import Fighter
from dicetrail.core.combat.foes import line_up
from dicetrail.core.combat.model import Names
from dicetrail.core.combat.turns import TurnLoop
from dicetrail.core.errors import Refusal, quoted
from dicetrail.core.fields import About
from dicetrail.core.wording import Name

B = TypeVar("B", bound=TurnLoop[Any])
# The side of each combatant who stays, by its name. Names and sides are both keys, as `name_key` makes them.
Sides = dict[str, str]
# Takes a game's Combatant, and returns it without the references to other combatants that no longer hold.
Unlink = Callable[[Any, Sides], Any]


class Reassignment(Struct, frozen=True, kw_only=True):
    """A change to one combatant. Each game adds its own `tactics`."""

    combatant: Annotated[Name, About("Who changes.")]
    side: Annotated[Name | None, About("Its new side.")] = None


class Arrange(Struct, frozen=True, kw_only=True):
    """Changes to an encounter. Each game adds its own `encounter`, `joining` and `changes`."""

    turn_order: Annotated[
        Names, About("Who goes first from now on, in order. The rest follow as before.")
    ] = ()
    removing: Annotated[Names, About("Who is taken out of the encounter.")] = ()


def _changes(
    request: Any, before: TurnLoop[Any], removed: Sequence[Fighter]
) -> dict[Fighter, tuple[Any, str]]:
    """Each changed fighter's Reassignment, and where that is in the request."""
    found = {}
    for place, change in enumerate(request.changes):
        pointer = f"/changes/{place}"
        fighter = before.named(change.combatant, f"{pointer}/combatant")
        if fighter in found or fighter in removed:
            detail = f"{quoted(fighter.name)} is already changed or removed by this call. Name it once."
            raise Refusal("duplicate_name", detail, f"{pointer}/combatant")
        if change.side is None and change.tactics is None:
            raise Refusal("missing_field", "Give a new side, new tactics or both.", f"{pointer}/side")
        found[fighter] = change, pointer
    return found


def is_enemy(entry: Any, name: str, sides: Sides) -> bool:
    """Whether the one named stays in the encounter, and on another side than this Combatant."""
    return sides.get(name_key(name)) not in (None, name_key(entry.side))


def _unlinked(entry: Any, sides: Sides, unlink: Unlink) -> Any:
    if entry.tactics.target_name and not is_enemy(entry, entry.tactics.target_name, sides):
        target = "focus" if entry.tactics.target == "named" else entry.tactics.target
        entry = replace(entry, tactics=replace(entry.tactics, target=target, target_name=None))
    return unlink(entry, sides)


def arrange(request: Any, build: Callable[[Any, list[str]], B], unlink: Unlink) -> tuple[B, list[Any]]:
    """The battle after the changes, and the fighters removed. No die is drawn.

    `build` makes the game's battle from an encounter and the pointer to each of its combatants.
    """
    if not (request.turn_order or request.removing or request.joining or request.changes):
        detail = "Nothing is changed. Give `turn_order`, `removing`, `joining` or `changes`."
        raise Refusal("missing_field", detail, "/turn_order")
    listed, listed_at = line_up(request.encounter.combatants)
    before = build(replace(request.encounter, combatants=listed), listed_at)
    removed = list(dict.fromkeys(before.all_named(request.removing, "/removing")))
    changes = _changes(request, before, removed)

    kept = {f: pointer for f, pointer in zip(before.listed, listed_at, strict=True) if f not in removed}
    new_side = {f: (changes[f][0].side if f in changes else None) or f.side for f in kept}
    sides = {name_key(fighter.name): name_key(side) for fighter, side in new_side.items()}
    if len({*sides.values(), *(name_key(entry.side) for entry in request.joining)}) < 2:
        detail = "That would leave fewer than two sides. End the encounter instead."
        raise Refusal("one_side", detail, "/removing" if removed else "/changes")
    entries, pointers = [], []
    for fighter, pointer in kept.items():
        change, pointer = changes.get(fighter, (None, pointer))
        entry = _unlinked(replace(fighter.entry, side=new_side[fighter]), sides, unlink)
        entries.append(replace(entry, tactics=change.tactics) if change and change.tactics else entry)
        pointers.append(pointer)
    everyone, sources = line_up(entries, request.joining)
    pointers += sources[len(kept) :]

    turns = before.turns
    encounter = replace(
        request.encounter,
        combatants=everyone,
        turn=turns.current.name if turns.current in kept and turns.current else None,
        turn_order=tuple([f.name for f in turns.order if f in kept]) if turns.is_set else None,
        acted=tuple([f.name for f in turns.acted() if f in kept]),
        order="listed" if request.turn_order else request.encounter.order,
    )
    after = build(encounter, pointers)
    if request.turn_order:
        after.turns.reorder(after.all_named(request.turn_order, "/turn_order"))
    after.over()
    _log(after, request, removed, changes)
    if after.between_turns() and not after.next_roller():
        after.next_turn()
    return after, removed


def _log(
    battle: TurnLoop[Any], request: Any, removed: Sequence[Fighter], changes: dict[Fighter, tuple[Any, str]]
) -> None:
    for fighter in removed:
        battle.note(fighter, "remove", f"{fighter.name} is taken out of the encounter.")
    for old, (change, _) in changes.items():
        fighter = battle.named(old.name, "")
        if change.side:
            battle.note(fighter, "change_side", f"{fighter.name} is now on the side of {fighter.side}.")
        if change.tactics:
            battle.note(fighter, "change_tactics", f"{fighter.name} has new tactics.")
    note_joining(battle, request)
    if request.turn_order:
        battle.note(battle.turns.order[0], "order", battle.turns.text())
