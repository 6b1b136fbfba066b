"""The owner's moves that are calls on the trail, and no game's operation."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from dicetrail.campaigns.moves.fields import outline
from dicetrail.campaigns.moves.offer import MoveField, OfferedMove
from dicetrail.core.moves.master import sheet_fields
from dicetrail.core.moves.move import Field
from dicetrail.core.moves.scene import Scene
from dicetrail.core.operation import System


def on_trail(route: str) -> dict[str, Any]:
    return {"operation": f"trail.{route}", "path": f"/v1/trails/{{id}}/{route}"}


def _under(pointer: str, field: MoveField) -> MoveField:
    return replace(field, pointer=pointer + (field.pointer or ""))


def for_the_party(move: OfferedMove) -> OfferedMove:
    return replace(
        move,
        name=f"party_{move.name}",
        **on_trail("party"),
        request={"operation": move.operation.partition(".")[2], "request": move.request},
        fields=tuple(_under("/request", field) for field in move.fields),
    )


@cache
def _sheet_form(sheet: type[Struct], shown: tuple[Field | str, ...], pointer: str) -> tuple[MoveField, ...]:
    parts = zip((False, True), sheet_fields(sheet, shown), strict=True)
    return tuple(_under(pointer, outline(field, sheet, more)) for more, part in parts for field in part)


def trail_moves(system: System, scene: Scene) -> Iterator[OfferedMove]:
    rules, encounter = system.campaign, scene.encounter
    assert rules
    entering = OfferedMove(
        name="enter", label="Enter a sheet", group="new", button="Save", **on_trail("characters")
    )
    if not scene.kept:
        # The query itself fills in the sheets that it is sent.
        fields = _sheet_form(rules.sheet, rules.sheet_form, "/characters/0")
        query = {"operation": "moves", "path": "/v1/moves", "request": {"game": system.name}}
        yield replace(entering, **query, fields=fields, recorded=False)
        return
    yield replace(entering, fields=_sheet_form(rules.sheet, rules.sheet_form, "/character"))
    going = rules.by_tactics and encounter and encounter.outcome == "unfinished"
    if going and not any(each.player and each.name == encounter.turn for each in scene.everyone):
        yield OfferedMove(name="tactics", label="Play the foes", group="encounter", **on_trail("tactics"))
    if rules.house_rules:
        # They are replaced as a whole, so each is required.
        now = to_builtins(scene.house_rules)
        fields = tuple(
            replace(field, value=now[field.name], required=True)
            for field in _sheet_form(rules.house_rules, (), "/house_rules")
        )
        note = "\n".join(field.description or field.label for field in fields)
        yield OfferedMove(
            name="house_rules",
            label="House rules",
            group="game",
            fields=fields,
            note=note,
            button="Save",
            **on_trail("house_rules"),
        )
