"""A campaign of plain dice: sheets with saved rolls, and no rules."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec import Struct

from dicetrail.core.campaign import CampaignRules, Glance, PlainPlay, Right, Screen
from dicetrail.core.errors import Refusal, quoted
from dicetrail.core.moves.layout import Layout, Score, SheetLine, Shortcut
from dicetrail.core.moves.move import Choice, Field, Move
from dicetrail.core.moves.scene import Scene
from dicetrail.core.scripts import as_name
from dicetrail.systems.dice.roll.inline import ChatLine
from dicetrail.systems.dice.roll.operations import Notation, Repeat
from dicetrail.systems.dice.sheet import Sheet, SheetEdit, checked, in_words, names_of
from dicetrail.systems.dice.tables.fields import Drawn, DrawRequest, Table

_NUMBER = re.compile(r" *[-+−]?\d+(?:\.\d+)? *")
_DICE = re.compile(r"(?<![^\W\d])d[\d%f(\[@?]|@|\?\{", re.IGNORECASE)
_MACRO = re.compile(r"\[\[|^/r", re.MULTILINE)


def _keeps_to_the_sheet(request: Any, screen: Screen) -> None:
    if request.character and (both := names_of(request.variables) & names_of(request.character.variables)):
        detail = f"The sheet has {quoted(min(both))}. Change it there."
        raise Refusal("forbidden", detail, "/variables")


def _rolling(request: type[Struct], *inner: str) -> Right:
    fields = (*request.__struct_fields__, *inner)
    return Right(fields, needs_actor=False, batched_or_hidden=True, check=_keeps_to_the_sheet)


def _saved(sheet: Sheet) -> Iterator[tuple[str, str, Shortcut | None]]:
    """Each variable's name and value, and the move that rolls it if it is a saved roll."""
    for key, value in sorted(sheet.variables.items()):
        name, text, shortcut = as_name(key), str(value), None
        if _MACRO.search(text):
            shortcut = Shortcut("inline", {"text": text}, at_once=True)
        elif _DICE.search(text):
            shortcut = Shortcut("roll", {"expression": f"@{{{name}}}"}, at_once=True)
        yield name, in_words(value), shortcut


def _layout(sheet: Sheet, house_rules: None) -> Layout:
    saved = list(_saved(sheet))
    plain = [(name, text) for name, text, shortcut in saved if not shortcut]
    return Layout(
        stats=tuple(Score(name, text) for name, text in plain if _NUMBER.fullmatch(text)),
        skills=tuple(Score(*each) for each in saved if each[2]),
        lines=tuple(SheetLine(name, text) for name, text in plain if not _NUMBER.fullmatch(text)),
    )


def _saved_rolls(scene: Scene) -> list[Choice]:
    return [
        Choice(shortcut.values["expression"], f"{name}: {text}")
        for name, text, shortcut in _saved(scene.sheet)
        if shortcut and shortcut.move == "roll"
    ]


_roll = partial(Move, more=("answers", "dialect"))
_VARIABLES = Field(
    "variables",
    "Numbers and saved rolls",
    value=lambda scene: {as_name(key): value for key, value in scene.sheet.variables.items()},
    emptied={"variables": {}},
)

CAMPAIGN = CampaignRules(
    sheet=Sheet,
    complete=checked,
    glance=lambda sheet: Glance("unhurt"),
    rights={
        "roll": _rolling(Notation),
        "repeat": _rolling(Repeat),
        "inline": _rolling(ChatLine),
        "odds": _rolling(Notation),
        "draw": _rolling(
            DrawRequest,
            *(f"tables.{name}" for name in Table.__struct_fields__),
            *(f"drawn.{name}" for name in Drawn.__struct_fields__),
        ),
        "sheet": Right(Sheet.__struct_fields__, actor=None, plain=False),
        "edit": Right(SheetEdit.__struct_fields__, plain=False),
    },
    plain=PlainPlay(difficulty=("modifier",), modifiers=("modifier",)),
    moves=(
        _roll("Saved roll", "roll", (Field("expression", "Which", choices=_saved_rolls),), name="saved_roll"),
        _roll("Roll", "roll", (Field("expression", "Dice"),)),
        _roll("Macro", "inline", ("text",), button="Roll"),
        _roll("Odds", "odds", (Field("expression", "Dice"),), group="lookup"),
        Move("Edit", "edit", (_VARIABLES,), button="Save"),
        Move(
            "Make a sheet",
            "sheet",
            ("name", Field("variables", _VARIABLES.label)),
            group="new",
            actor=None,
            when=lambda scene: scene.kept and not scene.owner,
            button="Save",
        ),
    ),
    layout=_layout,
)
