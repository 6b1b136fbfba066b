"""dicetrail's own foes for 1X."""

from functools import cache
from typing import Annotated, Any

from msgspec import Struct, convert
from msgspec.structs import replace

from dicetrail.core.combat.foes import Bestiary, Foes
from dicetrail.core.dice import Dice
from dicetrail.core.fields import About
from dicetrail.systems.onex.character.completion import UNARMED, complete_extra
from dicetrail.systems.onex.character.sheet import Character, Extra, Weapon
from dicetrail.systems.onex.character.stat_block import with_stat_block
from dicetrail.systems.onex.character.state import CharacterState
from dicetrail.systems.onex.data import tables


class FoesResult(Struct, frozen=True):
    """Foes from the bestiary."""

    characters: Annotated[tuple[Character, ...], About("Their sheets, each with its own name.")]
    text: Annotated[str, About("Their stat blocks, one to a line.")]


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
    genres = tables.table("bestiary").items()
    sheets = [_sheet(name, genre, row) for genre, rows in genres for name, row in rows.items()]
    return Bestiary(sheets, with_stat_block)


def foes(request: Foes, dice: Dice) -> FoesResult:
    """Make up to 1,000 foes from dicetrail's own bestiary, which `catalogue` lists. No die is drawn."""
    characters = bestiary().make(request, dice)
    return FoesResult(characters, "\n".join([character.text for character in characters]))
