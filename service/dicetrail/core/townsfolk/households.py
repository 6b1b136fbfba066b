"""Households: who lives together, how old they are and what they do."""

from collections.abc import Collection
from itertools import combinations

from dicetrail.core.townsfolk.lots import Deck, Lots
from dicetrail.core.townsfolk.names import Names, NameTables
from dicetrail.core.townsfolk.person import ADULT, ELDER, PACE, YOUTH, Person, Stage, tie
from dicetrail.core.townsfolk.tables import RICH, Place, Trade

_YOUNGEST = 5
_YOUNGEST_HEAD, _SETTLED = 20, 55
# The ages between which people have children, and the age by which those have left home.
_FIRST_CHILD, _LAST_CHILD, _LEFT_HOME = 19, 42, 25

# What the first is to the second, and the second to the first, by their places in the household.
_KIN = {
    ("head", "spouse"): ("spouse", "spouse"),
    ("head", "child"): ("parent", "child"),
    ("head", "sibling"): ("sibling", "sibling"),
    ("head", "parent"): ("child", "parent"),
    ("spouse", "child"): ("parent", "child"),
    ("spouse", "parent"): ("child-in-law", "parent-in-law"),
    ("child", "child"): ("sibling", "sibling"),
    ("child", "parent"): ("grandchild", "grandparent"),
    ("sibling", "parent"): ("child", "parent"),
}


def _stage(years: int) -> Stage:
    return "child" if years < YOUTH else "youth" if years < ADULT else "adult" if years < ELDER else "elder"


class Households:
    """Makes the households of one call."""

    def __init__(self, place: Place, tables: NameTables, avoided: Collection[str], lots: Lots) -> None:
        self.place, self.lots = place, lots
        self.names = {people: Names(own, avoided, lots) for people, own in tables.items()}
        self._oldest = max(oldest for _, oldest in place.head_ages)
        self.trades = Deck(place.weighted_trades, lots)

    def make(self, trade: Trade | None, room: int) -> list[Person]:
        """A household of at most `room` people, the head first. Given a trade, the head is not retired."""
        lots, oldest = self.lots, self.place.retires - 1 if trade else self._oldest
        trade = trade or self.trades.deal()
        people = trade.people if trade.people in self.names and lots.below(3) == 0 else None
        names = self.names[people or "human"]
        family, sex = names.families.deal(), lots.choose(names.sexes)
        years, oldest = lots.between(*lots.choose(self.place.head_ages)), min(trade.oldest, oldest)
        if not trade.youngest <= years <= oldest:
            years = lots.between(max(trade.youngest, _YOUNGEST_HEAD), min(oldest, _SETTLED))
        head = self._person(names.draw(family, sex), people or "human", sex, years, trade, None)
        members = [("head", head)]
        for role, age in [] if trade.alone else self._relatives(years)[: room - 1]:
            others = [each for each in names.sexes if each != head.sex]
            sex = others[0] if role == "spouse" and others and lots.below(16) else lots.choose(names.sexes)
            own = self._trade_at(age, head, 1 if role == "spouse" else 2)
            person = self._person(names.draw(family, sex), head.people, sex, age, own, head)
            if role != "spouse" and lots.below(4):
                person.hair = head.hair
            members.append((role, person))
        for (role, one), (other_role, other) in combinations(members, 2):
            is_a, other_is_a = _KIN[role, other_role]
            tie(one, is_a, other, other_is_a)
            if is_a == "spouse":
                one.status = other.status = "married"
            elif is_a == "parent" and other.years < ADULT:
                one.parent = True
        return [person for _, person in members]

    def _relatives(self, years: int) -> list[tuple[str, int]]:
        """Who lives with a head of this age, and how old they are, in the order that `_KIN` expects."""
        lots, relatives = self.lots, []
        kind, younger, elder = lots.below(12), years, years
        if kind < 8:
            spouse = max(years + lots.between(-6, 6), _YOUNGEST_HEAD)
            younger, elder = min(years, spouse), max(years, spouse)
            relatives.append(("spouse", spouse))
        if kind < 9:
            low, high = max(elder - _LAST_CHILD, _YOUNGEST), min(younger - _FIRST_CHILD, _LEFT_HOME)
            if low <= high:
                ages = {lots.between(low, high) for _ in range(lots.choose(self.place.children))}
                relatives += [("child", age) for age in sorted(ages, reverse=True)]
        elif kind == 9:
            sibling = years + lots.choose((-5, -3, -2, 2, 4))
            younger, elder = min(years, sibling), max(years, sibling)
            relatives.append(("sibling", sibling))
        if lots.below(8) == 0 and (parent := elder + lots.between(_FIRST_CHILD, 30)) <= self._oldest:
            relatives.append(("parent", parent))
        return relatives

    def _trade_at(self, years: int, head: Person, gap: int) -> Trade:
        """A trade that suits a relative's age and is within `gap` of the head's means."""
        place, lots, own = self.place, self.lots, head.trade
        if years < YOUTH:
            return lots.choose(place.child_trades)
        if years < ADULT:
            return own if own.learner and head.working else lots.choose(place.youth_trades)
        trade = own if own.family and (own.means == RICH or lots.below(3)) else self.trades.deal()
        for _ in range(6):
            if (
                trade.youngest <= years <= trade.oldest
                and abs(trade.means - own.means) <= gap
                and not trade.alone
            ):
                return trade
            trade = self.trades.deal()
        return place.homemaker

    def _person(
        self, name: str, people: str, sex: str | None, years: int, trade: Trade, head: Person | None
    ) -> Person:
        occupation, working = trade.name, years >= ADULT
        if years >= self.place.retires and trade.weight and not trade.alone:
            occupation, working = f"retired {trade.name}", False
        elif years < ADULT and trade.learner:
            occupation = trade.learner
        age = years if people == "human" else years * PACE[people] + self.lots.below(PACE[people])
        hair, household = self.lots.choose(self.place.hair), head.name if head else name
        return Person(
            name,
            people,
            sex,
            years,
            age,
            _stage(years),
            trade,
            occupation,
            working,
            hair,
            household,
            [],
            "single" if ADULT <= years < ELDER and not trade.alone else None,
        )
