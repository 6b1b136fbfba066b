"""dicetrail's own foes for Stragimen."""

from functools import cache
from typing import Annotated, Any

from msgspec import Struct, convert

from dicetrail.core.combat.foes import Bestiary, Foes
from dicetrail.core.dice import Dice
from dicetrail.core.fields import About
from dicetrail.core.work import Budget
from dicetrail.systems.stragimen.character.completion import completed
from dicetrail.systems.stragimen.character.sheet import Character
from dicetrail.systems.stragimen.character.stat_block import with_stat_block
from dicetrail.systems.stragimen.data.tables import table


class FoesResult(Struct, frozen=True):
    """Foes from the bestiary."""

    characters: Annotated[tuple[Character, ...], About("Their sheets, each with its own name.")]
    text: Annotated[str, About("Their stat blocks, one to a line.")]


def _sheet(name: str, setting: str, row: dict[str, Any]) -> Character:
    fields: dict[str, Any] = row | {"name": name, "setting": setting, "npc": True}
    fields |= zip(("strength", "agility", "mental_acuity"), row["stats"], strict=True)
    fields |= {
        key: [{"name": each} for each in row.get(key, ())] for key in ("backgrounds", "items", "spells")
    }
    if "fights" in row:
        fields["backgrounds"].insert(0, {"name": row["fights"], "combat": True})
    if "body" in row:
        fields["items"].insert(0, {"name": row["body"], "kind": "weapon", "slots": 0})
    return with_stat_block(completed(convert(fields, Character), Budget()))


@cache
def bestiary() -> Bestiary[Character]:
    settings = table("bestiary").items()
    sheets = [_sheet(name, setting, row) for setting, rows in settings for name, row in rows.items()]
    return Bestiary(sheets, with_stat_block)


def foes(request: Foes, dice: Dice) -> FoesResult:
    """Make up to 1,000 foes from dicetrail's own bestiary, which `catalogue` lists. No die is drawn."""
    characters = bestiary().make(request, dice)
    return FoesResult(characters, "\n".join([character.text for character in characters]))
