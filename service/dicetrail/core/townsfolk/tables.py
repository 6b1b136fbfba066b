"""The tables in data/. A place combines the general ones with those of its genre or setting."""

import re
from collections import defaultdict
from functools import cache
from itertools import product
from typing import Any, Literal

from msgspec import Struct, convert

from dicetrail.core.catalogue import Catalogue
from dicetrail.core.tables import read_table

NEIGHBOUR, DEED, HALVES = "@", "*", " / "
RICH = 3
# Every other table of a file is a section, such as [adult], which holds lists of lines.
_NOT_SECTIONS = ("trades", "words", "tempers")
_CHOICE = re.compile(r"{(.*?)}")

# Every wording of one line of a table.
Wordings = tuple[str, ...]


class Trade(Struct, frozen=True, kw_only=True, eq=False, forbid_unknown_fields=True):
    """A living, and what goes with it."""

    name: str
    # How common it is. A trade with no weight is only given to those whom the place names it for.
    weight: int = 0
    relies_on: Literal["strength", "agility", "wits"] = "wits"
    # From 0 for the poor to RICH.
    means: int = 1
    youngest: int = 18
    oldest: int = 200
    # A people that is often found in it, where the game has that people.
    people: str | None = None
    # Whether a spouse often shares it, and whether it goes with having no family.
    family: bool = False
    alone: bool = False
    # What a youth of the household who is learning it is called.
    learner: str | None = None
    hires: tuple[str, ...] = ()
    # The first is the trade itself.
    skills: tuple[str, str, str]
    tools: tuple[str, ...]
    weapon: str | None = None
    # The skill of using that weapon, for those who are trained to.
    fights: str | None = None
    armour: str | None = None
    marks: tuple[str, ...] = ()
    secrets: tuple[str, ...] = ()


def _wordings(line: str, words: dict[str, list[str]]) -> Wordings:
    """A blank that comes twice in a line, as in both halves of a story, is filled alike."""
    blanks = list(dict.fromkeys(_CHOICE.findall(line)))
    numbered = _CHOICE.sub(lambda blank: f"{{{blanks.index(blank[1])}}}", line)
    options = [blank.split("|") if "|" in blank else words[blank] for blank in blanks]
    return tuple(numbered.format(*chosen) for chosen in product(*options))


class Place:
    """What the people of one genre or setting are drawn from."""

    def __init__(self, *layers: str) -> None:
        table: dict[str, Any] = {}
        rows: dict[str, Any] = {}
        words = defaultdict[str, list[str]](list)
        lines = defaultdict[tuple[str, str], list[str]](list)
        for layer in ("anywhere", *layers):
            own = read_table("dicetrail.core.townsfolk", layer)
            table |= own
            rows |= own.get("trades", {})
            for name, entries in own.get("words", {}).items():
                words[name] += entries
            for section, lists in own.items():
                if isinstance(lists, dict) and section not in _NOT_SECTIONS:
                    for name, entries in lists.items():
                        lines[section, name] += entries
        # By section and list, such as ("adult", "wants").
        self.lines = {key: [_wordings(line, dict(words)) for line in each] for key, each in lines.items()}
        self.tempers: list[tuple[str, str]] = list(table["tempers"].items())
        self.hair: list[str] = table["hair"]
        self.old_hair: list[str] = table["old_hair"]
        self.retires: int = table["retires"]
        self.head_ages: list[list[int]] = table["head_ages"]
        self.children: list[int] = table["children"]

        self.trade = {name: convert({"name": name, **row}, Trade) for name, row in rows.items()}
        self.trades = Catalogue("trade", [trade for trade in self.trade.values() if trade.weight])
        self.weighted_trades = [trade for trade in self.trades for _ in range(trade.weight)]
        self.child_trades = [self.trade[name] for name in table["child_trades"]]
        self.youth_trades = [self.trade[name] for name in table["youth_trades"]]
        self.homemaker = self.trade[table["homemaker"]]


place_of = cache(Place)
