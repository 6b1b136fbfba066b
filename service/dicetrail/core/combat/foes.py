"""Foes by name: a game's bestiary, and how one entry of a request becomes several combatants."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Annotated, Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import force_setattr, replace

from dicetrail.core.catalogue import Catalogue
from dicetrail.core.combat.model import MAX_COMBATANTS
from dicetrail.core.dice import Dice
from dicetrail.core.errors import Refusal
from dicetrail.core.fields import About
from dicetrail.core.generation.steering import AvoidNames
from dicetrail.core.roster import Roster
from dicetrail.core.wording import Name

PARTY, FOES = "party", "foes"
MAX_FOES = 1000
# The default of a field that a caller may leave out, but that `fill_in` never leaves null.
UNSAID: Any = None

FoeName = Annotated[Name | None, About("A foe from dicetrail's own bestiary, in place of `character`.")]
Copies = Annotated[int, About("How many there are. They are numbered.", min=1, max=MAX_COMBATANTS)]

_FOE_COST = 60

# A game's sheet, and its Combatant with a `character`, `side`, `foe` and `count`.
S = TypeVar("S", bound=Any)
C = TypeVar("C", bound=Any)


class FoeEntry(Struct, frozen=True, kw_only=True):
    """A foe of the bestiary."""

    name: Annotated[str, About("What `foe` calls it.")]
    printed: Annotated[bool, About("Always false: the bestiary is dicetrail's own, not the rulebook's.")] = (
        False
    )
    text: Annotated[str, About("Its stat block.")]


def foe_line(place: str, foes: Iterable[FoeEntry]) -> str:
    """A line of a catalogue's text."""
    return f"{place} foes (dicetrail's own): {', '.join([foe.name for foe in foes])}"


class FoeCount(Struct, frozen=True):
    """So many of one foe."""

    foe: Annotated[Name, About("Its name in the bestiary.")]
    count: Copies = 1


class Foes(Struct, frozen=True):
    """Foes to make."""

    foes: Annotated[tuple[FoeCount, ...], About("Which, and how many of each.", min=1, max=100)]
    avoid_names: AvoidNames = ()


class Bestiary(Generic[S]):
    """A game's foes, as complete sheets. `with_stat_block` brings a renamed one's `text` up to date."""

    def __init__(self, sheets: Sequence[S], with_stat_block: Callable[[S], S]) -> None:
        plurals = {each.name + ending: each.name for each in sheets for ending in ("s", "es")}
        plurals |= {re.sub("f$", "ves", re.sub("y$", "ies", each.name)): each.name for each in sheets}
        self.sheets = Catalogue("foe", sheets, plurals)
        self._with_stat_block = with_stat_block

    def make(self, request: Foes, dice: Dice) -> tuple[S, ...]:
        kinds = [self.sheets.find(each.foe, f"/foes/{place}/foe") for place, each in enumerate(request.foes)]
        if (total := sum(each.count for each in request.foes)) > MAX_FOES:
            raise Refusal("out_of_range", f"That is {total:,} foes. Ask for {MAX_FOES:,} at most.", "/foes")
        dice.budget.spend(total * _FOE_COST + 3 * len(request.avoid_names), "Ask for fewer foes.", "/foes")
        roster = Roster(request.avoid_names, overlapping=True)
        return tuple(
            self._with_stat_block(replace(sheet, name=roster.number(sheet.name)))
            for sheet, each in zip(kinds, request.foes, strict=True)
            for _ in range(each.count)
        )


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
