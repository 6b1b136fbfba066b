"""Steering `generate` in any game: a mix of orders, ranges of age, the caller's names and names to avoid.

An order is a game's struct of what can be fixed. Its request adds `count`, `mix` and `avoid_names`, and
each entry of the mix adds `weight` and `count`.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, chain, cycle, repeat
from operator import call
from typing import Annotated, Any, Protocol, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from dicetrail.core.catalogue import name_key
from dicetrail.core.dice import Dice
from dicetrail.core.errors import Refusal, inside
from dicetrail.core.fields import About
from dicetrail.core.roster import NameTable, Roster
from dicetrail.core.wording import Name

Order = TypeVar("Order", bound=Struct)
Sheet = TypeVar("Sheet")

MAX_COUNT = 1000
MAX_ORDERS = 50
_ORDER_COST = 1000
_AVOIDED_COST = 6
# Fields that exclude each other. If an entry of the mix sets one, it does not inherit the other.
_RIVALS = {"age": "ages", "ages": "age", "name": "names", "names": "name"}

_Names = Annotated[tuple[Annotated[str, About(min=1, max=40)], ...], About(max=500)]


class NameLists(Struct, frozen=True, cache_hash=True):
    """Your own names, as for a race that dicetrail lacks. Any given name goes with any family name."""

    given: Annotated[_Names, About("Given names for anyone.")] = ()
    female: Annotated[_Names, About("Given names for females.")] = ()
    male: Annotated[_Names, About("Given names for males.")] = ()
    family: Annotated[_Names, About("Family names, if there are any.")] = ()


Years = Annotated[int, About(min=0, max=100_000)]
Ages = Annotated[tuple[Years, Years] | None, About("The least and the greatest age, such as [20, 35].")]
OwnNames = Annotated[NameLists | None, About("Lists to draw names from, in place of dicetrail's.")]
OneName = Annotated[str | None, About("A name; from the second character on, numbered.", min=1, max=80)]
Wants = Annotated[str | None, About("What it is after, in place of a drawn motive; empty for none.", max=200)]
Count = Annotated[
    int | None,
    About("How many. Default: the counts in `mix`, plus 1 unless all are counted.", min=1, max=MAX_COUNT),
]
AvoidNames = Annotated[tuple[Name, ...], About("Names in use, which nobody will be given.", max=10_000)]
Weight = Annotated[
    int | None,
    About("How often it comes up among the orders with no `count`. Default: 1.", min=1, max=10_000),
]
Quota = Annotated[int | None, About("Exactly how many, in place of a weight.", min=1, max=MAX_COUNT)]
MIX = About("Orders, each weighted or counted. What one leaves out comes from this request.", max=MAX_ORDERS)


class Entry(Protocol):
    @property
    def weight(self) -> int | None: ...
    @property
    def count(self) -> int | None: ...


class Steered(Protocol):
    @property
    def count(self) -> int | None: ...
    @property
    def mix(self) -> Sequence[Entry]: ...
    @property
    def avoid_names(self) -> Sequence[str]: ...


def _distinct(names: Sequence[str]) -> list[str]:
    return list({name_key(name): name.strip() for name in names}.values())


@lru_cache(maxsize=256)
def name_table(lists: NameLists, sex: str | None = None) -> NameTable:
    """The names for "female", "male" or either. A sex that has no names borrows the other's."""
    given = lists.given + getattr(lists, sex) if sex else ()
    return NameTable(_distinct(given or lists.given + lists.female + lists.male), _distinct(lists.family))


def check_ages(ages: tuple[int, int] | None) -> None:
    if ages and ages[0] > ages[1]:
        raise Refusal("out_of_range", f"Put the least age first: [{ages[1]}, {ages[0]}].", "/ages")


def _check(fields: dict[str, Any]) -> None:
    for one, other in (("age", "ages"), ("name", "names")):
        if fields[one] is not None and fields[other] is not None:
            raise Refusal("unused_field", f"Give {one} or {other}, not both.", f"/{other}")
    check_ages(fields["ages"])
    if (lists := fields["names"]) and not (lists.given or lists.female or lists.male):
        raise Refusal("missing_field", "List some names under given, female or male.", "/names/given")


def head_count(request: Steered) -> int:
    """How many characters a request is for."""
    counted = sum([entry.count or 0 for entry in request.mix])
    if request.count is None:
        return counted + (not counted or not all(entry.count for entry in request.mix))
    if request.count < counted:
        detail = (
            f"The orders in mix count {counted} characters. Ask for at least that many, or leave count out."
        )
        raise Refusal("out_of_range", detail, "/count")
    return request.count


def orders_of(request: Steered, kind: type[Order]) -> list[Order]:
    """An order for each entry of the mix, filled from the request; with no mix, the request's own."""
    defaults = asdict(kind())
    common = {name: getattr(request, name) for name in defaults}
    _check(common)
    base, orders = kind(**common), []
    for place, entry in enumerate(request.mix):
        own = {name: getattr(entry, name) for name in defaults}
        with inside(f"/mix/{place}"):
            _check(own)
            if entry.count and entry.weight:
                raise Refusal("unused_field", "Give an order a weight or a count, not both.", "/weight")
        own = {name: value for name, value in own.items() if value != defaults[name]}
        orders.append(replace(base, **{_RIVALS[name]: None for name in own if name in _RIVALS} | own))
    return orders or [base]


def _in_turn(mix: Sequence[Entry], makers: list[Callable[[], Sheet]], dice: Dice) -> Iterator[Sheet]:
    """The counted orders, then weighted ones without end. If all are counted, they come round again."""
    entries = list(zip(mix, makers, strict=True))
    counted = [make for entry, make in entries for _ in range(entry.count or 0)]
    weighted = [make for entry, make in entries if not entry.count]
    if not weighted:
        return map(call, cycle(counted))
    bounds = list(accumulate([entry.weight or 1 for entry in mix if not entry.count]))

    def make_any() -> Sheet:
        return weighted[bisect_left(bounds, dice.roll(bounds[-1]))]()

    return map(call, chain(counted, repeat(make_any if len(weighted) > 1 else weighted[0])))


def steered_crowd(
    request: Steered,
    orders: Sequence[Order],
    maker: Callable[[Order, Roster, Dice], Callable[[], Sheet]],
    dice: Dice,
) -> Iterator[Sheet]:
    """An endless stream of characters. `maker` checks every order before any die is drawn."""
    own_names = any(getattr(order, "names") or (getattr(order, "name") and request.mix) for order in orders)  # noqa: B009
    roster = Roster(request.avoid_names, overlapping=own_names)
    if not request.mix:
        return map(call, repeat(maker(orders[0], roster, dice)))
    makers = []
    for place, (entry, order) in enumerate(zip(request.mix, orders, strict=True)):
        try:
            makers.append(maker(order, roster, dice))
        except Refusal as refusal:
            field = refusal.faults[0].pointer.split("/")[1]
            inherited = getattr(entry, field, None) is None
            raise refusal if inherited else refusal.under(f"/mix/{place}") from None
    return _in_turn(request.mix, makers, dice)


def pay_for(request: Steered, costs: Sequence[int], dice: Dice) -> int:
    """Pay for the characters, and return how many. `costs` has the work of one character of each order."""
    count = head_count(request)
    if count > MAX_COUNT:
        raise Refusal("out_of_range", f"One call makes at most {MAX_COUNT:,} characters.", "/mix")
    quotas = [entry.count or 0 for entry in request.mix] or [0]
    # The weighted orders are not rolled yet, so each character is charged as the costliest of them.
    dearest = max([cost for cost, quota in zip(costs, quotas, strict=True) if not quota] or costs)
    cost = sum(map(int.__mul__, costs, quotas)) + (count - sum(quotas)) * dearest
    avoided = len(request.avoid_names)
    # Each order may have to pass over every name that is in use.
    cost += _AVOIDED_COST * avoided + len(request.mix) * (_ORDER_COST + avoided + count)
    dice.budget.spend(100 + cost, "Ask for fewer characters.", "/count")
    return count
