"""Foes by name: how one entry of a request becomes several combatants."""

from collections.abc import Callable, Iterable, Sequence
from typing import Annotated, Any, TypeVar

from msgspec.structs import force_setattr, replace

from dicetrail.core.combat.bestiary import Bestiary
from dicetrail.core.combat.model import MAX_COMBATANTS
from dicetrail.core.errors import Refusal
from dicetrail.core.fields import About
from dicetrail.core.roster import Roster
from dicetrail.core.wording import Name

PARTY, FOES = "party", "foes"
# The default of a field that a caller may leave out, but that `fill_in` never leaves null.
UNSAID: Any = None

FoeName = Annotated[Name | None, About("A foe from dicetrail's own bestiary, in place of `character`.")]

# A game's Combatant, with a `character`, `side`, `foe` and `count`.
C = TypeVar("C", bound=Any)


def fill_in(entry: Any, bestiary: Callable[[], Bestiary[Any]]) -> None:
    """Give a new Combatant its foe's sheet and its side, so that a record holds both."""
    if entry.foe is not None:
        sheet = bestiary().sheets.find(entry.foe, "/foe")
        if entry.character not in (None, sheet):
            raise Refusal("unused_field", "Give either a character or a foe, not both.", "/foe")
        force_setattr(entry, "character", sheet)
    elif entry.character is None:
        raise Refusal("missing_field", "The field 'character' is required, or else 'foe'.", "/character")
    if entry.side is None:
        force_setattr(entry, "side", PARTY if entry.foe is None else FOES)


def head_count(entries: Iterable[Any]) -> int:
    return sum(entry.count for entry in entries)


def numbered_copy(entry: Any, roster: Roster) -> Any:
    """One of the combatants that an entry stands for."""
    sheet = entry.character
    if (name := roster.number(sheet.name)) != sheet.name:
        # The stat block begins with the old name.
        sheet = replace(sheet, name=name, text="")
    return replace(entry, character=sheet, foe=None, count=1)


def line_up(
    combatants: Sequence[C], joining: Sequence[C] = (), prefix: str = "/encounter"
) -> tuple[tuple[C, ...], list[str]]:
    """One entry for each combatant, and where in the request each of them came from."""
    entries = (*combatants, *joining)
    pointers = [f"{prefix}/combatants/{place}" for place in range(len(combatants))]
    pointers += [f"/joining/{place}" for place in range(len(joining))]
    if head_count(entries) > MAX_COMBATANTS:
        advice = "Remove some who are out of it." if joining else "Lower a count."
        detail = f"An encounter holds at most {MAX_COMBATANTS} combatants. {advice}"
        raise Refusal("out_of_range", detail, "/joining" if joining else f"{prefix}/combatants")
    named = [entry.character.name for entry in entries if entry.foe is None and entry.count == 1]
    if len(named) == len(entries):
        return entries, pointers
    roster, each, sources = Roster(named, overlapping=True), list[C](), []
    for entry, pointer in zip(entries, pointers, strict=True):
        sources += [pointer] * entry.count
        if entry.foe is None and entry.count == 1:
            each.append(entry)
        else:
            each += [numbered_copy(entry, roster) for _ in range(entry.count)]
    return tuple(each), sources
