"""Moves and layouts for sheets that no campaign keeps. Each move's request has whole sheets in it."""

from typing import Annotated, Any

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.campaigns.edits import SetHouseRules
from dicetrail.campaigns.game import Game, KeptCharacter, KeptValues, game_named
from dicetrail.campaigns.moves.listing import Moves, Offers
from dicetrail.campaigns.moves.offer import MoveField, OfferedMove
from dicetrail.campaigns.overview import layout_of
from dicetrail.campaigns.requests import resolve
from dicetrail.core.combat.model import MAX_COMBATANTS
from dicetrail.core.errors import Refusal, inside, quoted
from dicetrail.core.fields import About
from dicetrail.core.moves.layout import Layout
from dicetrail.core.wording import Name
from dicetrail.core.work import Budget
from dicetrail.records.operations import operations
from dicetrail.wire.load import load

# To fill in a sheet and lay it out.
_SHEET_WORK = 200


class Sheets(Struct, frozen=True, kw_only=True):
    game: Annotated[Name, About("The game's name, such as 1x.")]
    characters: Annotated[
        tuple[Any, ...], About("Sheets, other than the encounter's.", max=10 * MAX_COMBATANTS)
    ] = ()
    encounter: Annotated[Any, About("An encounter, as the last call returned it.")] = None
    character: Annotated[
        Name | None, About("The name of the one whose moves are wanted. Default: those that are nobody's.")
    ] = None


class DrawnSheet(Struct, frozen=True):
    """A sheet, and how it is drawn."""

    character: Annotated[Any, About("The sheet, with whatever it left unsaid filled in.")]
    layout: Annotated[Layout, About("How it is drawn.")]


class SheetsMoves(Moves, frozen=True):
    """What can be done with some sheets."""

    characters: Annotated[tuple[DrawnSheet, ...], About("The `characters`, and then the encounter's.")]


def moves_for(request: Sheets, meter: Budget) -> SheetsMoves:
    game = _game_of(request, meter)
    offers = Offers(game, None, meter, kept=False)
    moves = offers.general() if request.character is None else offers.of(request.character)
    sheets = [entry.character for entry in game.everyone()]
    return SheetsMoves(
        tuple(_with_sheets(game, move) for move in moves),
        tuple(DrawnSheet(sheet, layout_of(game.rules, sheet, offers.scene.house_rules)) for sheet in sheets),
    )


def _game_of(request: Sheets, meter: Budget) -> Game:
    game = Game(game_named(request.game), KeptValues({}))
    for place, given in enumerate(request.characters):
        with inside(f"/characters/{place}"):
            _keep(game, load(game.rules.sheet, given, meter), meter)
    encounter: Any = None
    if request.encounter is not None:
        with inside("/encounter"):
            if game.rules.encounter is None:
                raise Refusal("unused_field", f"{game.system.title} has no encounters.")
            encounter = load(game.rules.encounter, request.encounter, meter)
        for place, each in enumerate(encounter.combatants):
            with inside(f"/encounter/combatants/{place}/character"):
                if getattr(each, "foe", None) or getattr(each, "count", 1) > 1:
                    raise Refusal(
                        "missing_field", "Send the encounter that start returns, with a sheet for each."
                    )
                _keep(game, each.character, meter)
        game.keep_encounter(encounter)
    SetHouseRules(house_rules=getattr(encounter, "house_rules", None)).apply(game, meter)
    return Game(game.system, KeptValues(game.writes))


def _keep(game: Game, sheet: Any, meter: Budget) -> None:
    meter.spend(_SHEET_WORK, "Send fewer sheets.")
    if game.character(sheet.name):
        raise Refusal("duplicate_name", f"{quoted(sheet.name)} is in this call twice.", "/name")
    game.keep(KeptCharacter(game.rules.complete(sheet)))


def _with_sheets(game: Game, move: OfferedMove) -> OfferedMove:
    if (operation := operations().get(move.operation)) is None:
        return move

    def whole(part: dict[str, Any]) -> Any:
        return resolve(game, part, operation.request, owner=True)[0]

    def filled(field: MoveField) -> MoveField:
        """A choice that is a part of the request may name a sheet too."""
        if field.pointer or not field.choices:
            return field

        def own(part: dict[str, Any]) -> dict[str, Any]:
            return {name: value for name, value in whole(part).items() if name in part}

        value = field.value and ([own(each) for each in field.value] if field.several else own(field.value))
        return replace(
            field, value=value, choices=tuple(replace(each, value=own(each.value)) for each in field.choices)
        )

    return replace(move, request=whole(move.request), fields=tuple(map(filled, move.fields)))
