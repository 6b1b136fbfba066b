"""One declared move as it is offered, with only the fields and choices that a right allows."""

from functools import cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.campaigns.moves.fields import in_scene, outline
from dicetrail.campaigns.moves.offer import MoveField, OfferedMove
from dicetrail.campaigns.rights import owners_fields
from dicetrail.core.campaign import Right
from dicetrail.core.moves.move import Field, Move
from dicetrail.core.moves.scene import Scene
from dicetrail.core.operation import Operation, System
from dicetrail.records.operations import operations

_OF_A_CHARACTER = ("turn", "sheet", "reroll", "lookup")


def operation_of(system: System, move: Move) -> Operation[Any, Any]:
    return operations()[f"{system.name}.{move.operation}"]


def is_a_characters(move: Move) -> bool:
    return move.group in _OF_A_CHARACTER and move.actor is not None


def players_right(system: System, move: Move) -> Right | None:
    """The right by which a player may make this move, if they may."""
    assert system.campaign
    return None if move.owner_only or move.group == "party" else system.campaign.rights.get(move.operation)


def _fields(system: System, move: Move, right: Right | None) -> tuple[tuple[Field | str, MoveField], ...]:
    request: type[Struct] = operation_of(system, move).request
    return _outlines(request, move, right)


@cache
def _outlines(
    request: type[Struct], move: Move, right: Right | None
) -> tuple[tuple[Field | str, MoveField], ...]:
    allowed = []
    for more, declared in ((False, move.fields), (True, move.more)):
        for field in declared:
            found = outline(field, request, more)
            path = ".".join(step for step in (found.pointer or "").split("/")[1:] if not step.isdigit())
            if right is None or not path or path in right.fields:
                allowed.append((field, found))
    return tuple(allowed)


def move_outline(system: System, move: Move, right: Right | None = None) -> OfferedMove:
    """A move with every field that it can have, as for a command that is registered ahead of time."""
    assert system.campaign
    operation, players = operation_of(system, move), system.campaign.rights.get(move.operation)
    return OfferedMove(
        name=move.name or move.operation,
        label=move.label,
        group=move.group,
        operation=f"{system.name}.{move.operation}",
        path=f"/v1/{system.name}/{move.operation}",
        fields=tuple([found for _, found in _fields(system, move, right)]),
        recorded=operation.recorded,
        may_hide=bool(operation.recorded and move.group == "sheet" and players and players.batched_or_hidden),
        note=move.note,
        button=move.button,
    )


def form_of(system: System, move: Move, scene: Scene, right: Right | None = None) -> OfferedMove | None:
    """The move in this scene, or None if a required field has no choices. With no `right`, it is whole."""
    request, fields = operation_of(system, move).request, []
    for declared, found in _fields(system, move, right):
        if isinstance(declared, Field) and not declared.when(scene):
            continue
        field = in_scene(declared, found, scene)
        if right and field.choices and not field.pointer:
            allowed = (each for each in field.choices if not any(owners_fields(each.value, request, right)))
            field = replace(field, choices=tuple(allowed))
        if field.choices == ():
            if field.required:
                return None
            continue
        if field.choices and field.required and field.value is None and not field.several:
            field = replace(field, value=field.choices[0].value)
        fields.append(field)
    fixed = dict(move.request(scene) if callable(move.request) else move.request)
    character = scene.actor.name if scene.actor and is_a_characters(move) else None
    if character and move.actor:
        fixed[move.actor] = character
    return replace(
        move_outline(system, move, right), character=character, request=fixed, fields=tuple(fields)
    )
