"""A game's bestiary, and `foes`, which makes sheets from it by name, by tag or at random."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Annotated, Any, Generic, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from dicetrail.core.catalogue import Catalogue
from dicetrail.core.combat.model import MAX_COMBATANTS
from dicetrail.core.dice import Dice
from dicetrail.core.errors import Refusal, quoted
from dicetrail.core.fields import About
from dicetrail.core.generation.steering import AvoidNames
from dicetrail.core.roster import Roster
from dicetrail.core.wording import Name

MAX_FOES, MAX_ROOMS = 1000, 8
_FOE_COST = 60

Copies = Annotated[int, About("How many there are. They are numbered.", min=1, max=MAX_COMBATANTS)]
Tag = Annotated[Name | None, About("Draw only foes of this kind or place, such as undead, crypt or road.")]
Rooms = Annotated[int, About("How many rooms to fill, each harder than the last.", min=1, max=MAX_ROOMS)]
# A game's sheet.
S = TypeVar("S", bound=Any)


class FoeEntry(Struct, frozen=True, kw_only=True):
    """A foe of the bestiary."""

    name: Annotated[str, About("What `foe` calls it.")]
    tags: Annotated[tuple[str, ...], About("What it is and where it is met, for `tag`.")]
    printed: Annotated[bool, About("Always false: the bestiary is dicetrail's own, not the rulebook's.")] = (
        False
    )
    text: Annotated[str, About("Its stat block.")]


def foe_line(part: str, foes: Iterable[FoeEntry]) -> str:
    """A line of a catalogue's text."""
    return f"{part} foes (dicetrail's own): {', '.join([foe.name for foe in foes])}"


class FoeCount(Struct, frozen=True):
    """So many of one foe."""

    foe: Annotated[Name | None, About("Its name in the bestiary; null to have one drawn.")] = None
    count: Copies = 1


class Foes(Struct, frozen=True, kw_only=True):
    """Foes to make. Each game adds the part of the bestiary to draw from."""

    foes: Annotated[
        tuple[FoeCount, ...], About("Which, and how many of each. Default: one that is drawn.", max=100)
    ] = ()
    tag: Tag = None
    rooms: Rooms = 1
    avoid_names: AvoidNames = ()


class FoesMade(Struct, frozen=True, kw_only=True):
    """Foes from the bestiary. Each game adds their sheets, as `characters`."""

    rooms: Annotated[tuple[tuple[str, ...], ...], About("The names of those in each room.")]
    text: Annotated[str, About("Their stat blocks, one to a line.")]


class _Theme(NamedTuple):
    """A tag, and the foes of one part that have it."""

    name: str
    foes: list[FoeEntry]


class Bestiary(Generic[S]):
    """A game's foes, as complete sheets. Its `parts` are genres or settings, each listed weakest first.

    `with_stat_block` brings a renamed sheet's `text` up to date.
    """

    def __init__(
        self,
        tables: Mapping[str, Mapping[str, Mapping[str, Any]]],
        sheet_of: Callable[[str, str, dict[str, Any]], S],
        with_stat_block: Callable[[S], S],
    ) -> None:
        sheets, self.parts = list[S](), dict[str, list[FoeEntry]]()
        for part, rows in tables.items():
            for name, row in rows.items():
                fields = dict(row)
                tags = tuple(fields.pop("tags"))
                sheets.append(sheet := sheet_of(name, part, fields))
                self.parts.setdefault(part, []).append(FoeEntry(name=name, tags=tags, text=sheet.text))
        self.sheets = Catalogue("foe", sheets, _plurals([sheet.name for sheet in sheets]))
        self._with_stat_block = with_stat_block

    def tags(self, part: str) -> list[str]:
        return sorted({tag for foe in self.parts[part] for tag in foe.tags})

    def tagged(self, part: str, tag: str | None) -> list[FoeEntry]:
        """The foes of a part that have this tag, or else all of them."""
        foes, tags = self.parts[part], self.tags(part)
        if tag is None:
            return foes
        themes = [_Theme(each, [foe for foe in foes if each in foe.tags]) for each in tags]
        if (theme := Catalogue("tag", themes, _plurals(tags)).get(tag)) is None:
            detail = f"No {part} foe has the tag {quoted(tag)}. Choose from: {', '.join(tags)}."
            raise Refusal("unknown_name", detail, "/tag")
        return theme.foes

    def make(self, request: Foes, part: str, dice: Dice) -> tuple[tuple[S, ...], FoesMade]:
        entries = request.foes or (FoeCount(),)
        named = [e.foe and self.sheets.find(e.foe, f"/foes/{n}/foe").name for n, e in enumerate(entries)]
        kinds, counts = [foe.name for foe in self.tagged(part, request.tag)], [e.count for e in entries]
        # The most that it can come to, if every room needs one foe more than the last.
        if (total := sum(sum(counts) + more for more in range(request.rooms))) > MAX_FOES:
            raise Refusal("out_of_range", f"That is {total:,} foes. Ask for {MAX_FOES:,} at most.", "/foes")
        dice.budget.spend(total * _FOE_COST + 3 * len(request.avoid_names), "Ask for fewer foes.", "/foes")
        roster = Roster(request.avoid_names, overlapping=True)
        rooms = [
            [self._copy(name, roster) for name in room]
            for room in _rooms(named, counts, kinds, request.rooms, dice)
        ]
        lines = []
        for number, room in enumerate(rooms, 1):
            lines += [f"Room {number}:"] * (request.rooms > 1) + [sheet.text for sheet in room]
        names = tuple(tuple(sheet.name for sheet in room) for room in rooms)
        return tuple(sheet for room in rooms for sheet in room), FoesMade(rooms=names, text="\n".join(lines))

    def _copy(self, name: str, roster: Roster) -> S:
        return self._with_stat_block(replace(self.sheets.find(name), name=roster.number(name)))


def _plurals(names: Sequence[str]) -> dict[str, str]:
    plurals = {name + ending: name for name in names for ending in ("s", "es")}
    return plurals | {re.sub("f$", "ves", re.sub("y$", "ies", name)): name for name in names}


def _rooms(
    named: Sequence[str | None], counts: Sequence[int], kinds: Sequence[str], rooms: int, dice: Dice
) -> Iterator[list[str]]:
    """Each room's foes. It draws from its own stretch of `kinds`, or has one foe more than the last room."""
    more, last = 0, None
    for room in range(rooms):
        first = room * len(kinds) // rooms
        stretch, left = kinds[first : max((room + 1) * len(kinds) // rooms, first + 1)], list[str]()
        chosen = []
        for name in named:
            if name is None:
                left = left or list(stretch)
                name = left.pop(dice.roll(len(left)) - 1 if len(left) > 1 else 0)
            chosen.append(name)
        more, last = more + (chosen == last), chosen
        yield [name for name, n in zip(chosen, counts, strict=True) for _ in range(n)] + chosen[-1:] * more
