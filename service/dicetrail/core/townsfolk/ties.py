"""Ties between households: work, debts, grudges, friendships and courtships. They make one town of them."""

from collections import defaultdict
from collections.abc import Sequence

from dicetrail.core.townsfolk.lots import Deck, Lots
from dicetrail.core.townsfolk.person import ADULT, Person, tie
from dicetrail.core.townsfolk.persona import MAX_TIES
from dicetrail.core.townsfolk.tables import Place

# Someone with this many ties outside the household is given no other of that kind, which keeps a sheet
# readable. The last is the highest, so that every household has room for the tie that joins the next to it.
_FOR_WORK, _FOR_COMPANY, _FOR_JOINING = 3, 4, 5

Pair = tuple[Person, Person]


class Ties:
    """Ties the people of one call together."""

    def __init__(self, place: Place, lots: Lots) -> None:
        self.lots = lots
        self.decks = {name: Deck(lines, lots) for (of, name), lines in place.lines.items() if of == "ties"}
        self._pairs: list[Pair] = []

    def bind(self, households: Sequence[Sequence[Person]]) -> list[Pair]:
        """Tie each household to an earlier one, and then whoever knows nobody. Returns those newly tied."""
        self._pairs = []
        grown = [[person for person in household if person.years >= ADULT] for household in households]
        self._employ([person for household in grown for person in household])
        adults: list[Person] = []
        for household in grown:
            self._meet(household[0], adults, _FOR_JOINING)
            adults += household
        for person in adults:
            if not person.knows:
                self._meet(person, adults, _FOR_COMPANY)
        young = [person for household in households for person in household if person.years < ADULT]
        self._befriend(sorted(young, key=lambda person: person.years))
        return self._pairs

    def _employ(self, adults: Sequence[Person]) -> None:
        working = [person for person in adults if person.working]
        employers = defaultdict[str, list[Person]](list)
        for person in working:
            for hand in person.trade.hires:
                employers[hand].append(person)
        for person in working:
            hiring = employers.get(person.trade.name)
            if not hiring or any(each.relation == "employer" for each in person.ties):
                continue
            if len(person.knows) < _FOR_WORK and (employer := stranger(person, hiring, self.lots, _FOR_WORK)):
                self._tie(employer, "employer", person, "employee")

    def _meet(self, one: Person, adults: Sequence[Person], most: int) -> None:
        if (other := stranger(one, adults, self.lots, most)) is None:
            return
        kind = self.lots.below(6)
        if _may_court(one, other) and (one.sex != other.sex or not one.sex or kind == 0):
            one.status = other.status = None
            self._tie(one, "sweetheart", other, "sweetheart", self._about("courtships"))
        elif kind in (0, 3):
            poorer, richer = (one, other) if one.trade.means <= other.trade.means else (other, one)
            self._tie(poorer, "debtor", richer, "creditor", f"for {self._about('debts')}")
        elif kind in (1, 4):
            self._tie(one, "enemy", other, "enemy", f"over {self._about('grudges')}")
        else:
            self._tie(one, "friend", other, "friend", self._about("friendships"))

    def _befriend(self, by_age: Sequence[Person]) -> None:
        """Pair off the children, and the youths, each with the next in age."""
        waiting = None
        for one in by_age:
            if waiting and waiting.stage == one.stage and _may_play(waiting, one):
                self._tie(waiting, "friend", one, "friend", self._about(f"{one.stage}_friendships"))
                waiting = None
            elif not one.knows:
                waiting = one

    def _tie(self, one: Person, is_a: str, other: Person, other_is_a: str, about: str | None = None) -> None:
        tie(one, is_a, other, other_is_a, about)
        one.knows += (other.name,)
        other.knows += (one.name,)
        self._pairs.append((one, other))

    def _about(self, kind: str) -> str:
        return self.lots.choose(self.decks[kind].deal())


def stranger(one: Person, people: Sequence[Person], lots: Lots, most: int = MAX_TIES) -> Person | None:
    """One of `people` who is of another household, is not tied to this one, and knows fewer than `most`."""
    start = lots.below(len(people) or 1)
    for step in range(len(people)):
        other = people[start - step]
        if other.household != one.household and len(other.knows) < most and other.name not in one.knows:
            return other
    return None


def _may_play(younger: Person, older: Person) -> bool:
    return younger.household != older.household and older.years - younger.years <= 3


def _may_court(one: Person, other: Person) -> bool:
    if not one.status == other.status == "single":
        return False
    return abs(one.years - other.years) <= min(one.years, other.years) // 4
