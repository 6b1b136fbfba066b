"""dicetrail's own foes for 1X."""

from functools import cache
from typing import Annotated, Any

from msgspec import convert
from msgspec.structs import asdict, replace

from dicetrail.core.combat import bestiary as core
from dicetrail.core.combat.bestiary import Bestiary, FoesMade
from dicetrail.core.dice import Dice
from dicetrail.core.fields import About
from dicetrail.systems.onex.character.completion import UNARMED, complete_extra
from dicetrail.systems.onex.character.sheet import Character, Extra, Genre, HouseRules, Rules, Weapon
from dicetrail.systems.onex.character.stat_block import with_stat_block
from dicetrail.systems.onex.character.state import CharacterState
from dicetrail.systems.onex.data import tables

Part = Annotated[Genre | None, About("The part of the bestiary to draw from. Default: the house rules'.")]


class Foes(core.Foes, frozen=True, kw_only=True):
    """Foes to make."""

    genre: Part = None
    house_rules: Rules = HouseRules()


class FoesResult(FoesMade, frozen=True, kw_only=True):
    """Foes from the bestiary."""

    characters: Annotated[tuple[Character, ...], About("Their sheets, each with its own name.")]


def fighting_extra(name: str, level: int | None, weapon: Weapon | None) -> Extra:
    """The catalogue's extra of that name, or else a new one that covers the weapon."""
    known = tables.extras().get(name)
    return complete_extra(Extra(name, level, weapons=None if known else ((weapon or UNARMED).name,)))


def _part(value: Any) -> Any:
    return {"name": value} if isinstance(value, str) else value


def _sheet(name: str, genre: str, row: dict[str, Any]) -> Character:
    fields = row | {"name": name, "genre": genre}
    fields |= {key: _part(row[key]) for key in ("weapon", "armour") if key in row}
    fields |= {key: list(map(_part, row[key])) for key in ("flaws", "spare_weapons") if key in row}
    sheet = convert(fields | {"extras": []}, Character)
    (skill, level), *others = row["extras"].items()
    extras = (fighting_extra(skill, level, sheet.weapon), *(Extra(*each) for each in others))
    return CharacterState(replace(sheet, extras=extras), Dice(""), "").written()


@cache
def bestiary() -> Bestiary[Character]:
    return Bestiary(tables.table("bestiary"), _sheet, with_stat_block)


def foes(request: Foes, dice: Dice) -> FoesResult:
    """Make up to 1,000 foes from dicetrail's own bestiary, which `catalogue` lists: by name, tag or lot."""
    characters, made = bestiary().make(request, request.genre or request.house_rules.genre, dice)
    return FoesResult(characters=characters, **asdict(made))
