"""dicetrail's own foes for Stragimen."""

from functools import cache
from typing import Annotated, Any

from msgspec import convert
from msgspec.structs import asdict

from dicetrail.core.combat import bestiary as core
from dicetrail.core.combat.bestiary import Bestiary, FoesMade
from dicetrail.core.dice import Dice
from dicetrail.core.fields import About
from dicetrail.core.work import Budget
from dicetrail.systems.stragimen.character.completion import completed
from dicetrail.systems.stragimen.character.sheet import BY_THE_BOOK, Character, Rules, Setting
from dicetrail.systems.stragimen.character.stat_block import with_stat_block
from dicetrail.systems.stragimen.data.tables import table

Part = Annotated[Setting | None, About("The part of the bestiary to draw from. Default: the house rules'.")]


class Foes(core.Foes, frozen=True, kw_only=True):
    """Foes to make."""

    setting: Part = None
    house_rules: Rules = BY_THE_BOOK


class FoesResult(FoesMade, frozen=True, kw_only=True):
    """Foes from the bestiary."""

    characters: Annotated[tuple[Character, ...], About("Their sheets, each with its own name.")]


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
    return Bestiary(table("bestiary"), _sheet, with_stat_block)


def foes(request: Foes, dice: Dice) -> FoesResult:
    """Make up to 1,000 foes from dicetrail's own bestiary, which `catalogue` lists: by name, tag or lot."""
    characters, made = bestiary().make(request, request.setting or request.house_rules.setting, dice)
    return FoesResult(characters=characters, **asdict(made))
