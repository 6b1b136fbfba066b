"""The request for townsfolk, and the order in which they are made."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import Annotated, TypeVar

from msgspec import Struct

from dicetrail.core.catalogue import name_key
from dicetrail.core.dice import Dice
from dicetrail.core.errors import Refusal
from dicetrail.core.fields import About
from dicetrail.core.generation.steering import AvoidNames
from dicetrail.core.townsfolk.households import Households
from dicetrail.core.townsfolk.lots import Lots
from dicetrail.core.townsfolk.names import NameTables
from dicetrail.core.townsfolk.person import ADULT, Person
from dicetrail.core.townsfolk.portraits import Portrait, Portraits
from dicetrail.core.townsfolk.stories import Stories
from dicetrail.core.townsfolk.tables import Place, Trade
from dicetrail.core.townsfolk.ties import Ties
from dicetrail.core.wording import Name, counted

C = TypeVar("C")
# Its households, and the first of the next district, which is tied to both.
_District = tuple[list[list[Person]], list[list[Person]]]

MAX_PEOPLE = 1000
_CALL_COST, _PERSON_COST = 300, 60


class Townsfolk(Struct, frozen=True, kw_only=True):
    """Ordinary people to make. Each game adds the kind of place that they live in."""

    count: Annotated[int, About("How many, children included.", min=1, max=MAX_PEOPLE)] = 1
    trades: Annotated[
        tuple[Name, ...],
        About("Trades that must be there, such as baker. The first households are theirs.", max=100),
    ] = ()
    avoid_names: AvoidNames = ()


def pay_for(request: Townsfolk, dice: Dice) -> None:
    cost = _CALL_COST + request.count * _PERSON_COST + 3 * len(request.avoid_names)
    dice.budget.spend(cost, "Ask for fewer people.", "/count")


def _districts(count: int, asked: Sequence[Trade], households: Households) -> Iterator[_District]:
    """Makes the households: first the trades asked for, then their employees, then any.

    A crowd that is larger than one call's comes in districts, so that memory does not grow with it.
    """
    wanted, hired = deque(asked), deque[Trade]()
    district, room = list[list[Person]](), MAX_PEOPLE
    while count:
        trade = wanted.popleft() if wanted else hired.popleft() if hired else None
        household = households.make(trade, count - len(wanted))
        for hand in household[0].trade.hires if household[0].working else ():
            if households.lots.below(3) == 0:
                hired.append(households.place.trade[hand])
        if room <= 0:
            yield district, [household]
            district, room = [], MAX_PEOPLE
        district.append(household)
        count -= len(household)
        room -= len(household)
    yield district, []


def make_townsfolk(
    request: Townsfolk,
    place: Place,
    names: NameTables,
    write_sheet: Callable[[Person, Portrait, Lots], C],
    dice: Dice,
) -> Iterator[C]:
    """The sheets, one by one. The request is checked before any die is drawn."""
    asked = [place.trades.find(name, f"/trades/{number}") for number, name in enumerate(request.trades)]
    if len(asked) > request.count:
        detail = (
            f"{len(asked)} trades need more than {counted(request.count, 'person', 'people')}. Raise count."
        )
        raise Refusal("out_of_range", detail, "/count")
    lots = Lots(dice)
    households = Households(place, names, set(map(name_key, request.avoid_names)), lots)
    ties, stories = Ties(place, lots), Stories(place, request.count, lots)
    portraits = Portraits(place, stories, lots)
    for district, next_door in _districts(request.count, asked, households):
        stories.share(ties.bind(district + next_door))
        people = [person for household in district for person in household]
        adults = [person for person in people if person.years >= ADULT]
        for person in people:
            yield write_sheet(person, portraits.describe(person, adults), lots)
