"""Declaring an operation once. Its route, GraphQL field, batch form and replay all follow."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from inspect import cleandoc
from typing import Any, Generic, TypeVar, get_type_hints

from msgspec import Struct

from dicetrail.core.campaign import CampaignRules
from dicetrail.core.dice import Dice

Request = TypeVar("Request", bound=Struct)
Result = TypeVar("Result", bound=Struct)


class Amendment(Struct, frozen=True):
    """A request's claim to change the outcome of an earlier record, such as by rerolling one of its dice.

    On a trail, that record's result must hold a value equal to `shown`, and can be amended only once.
    `pointer` is the request's field that names the record.
    """

    record: str | None
    shown: Struct
    pointer: str


class Operation(Generic[Request, Result]):
    """A pure function `(request, dice) -> result`. Its name, docstring and annotations are public."""

    recorded = True

    def __init__(
        self,
        run: Callable[[Request, Dice], Result],
        example: Mapping[str, Any],
        amends: Callable[[Request], Sequence[Amendment]] | None = None,
    ) -> None:
        self.run = run
        self.example = example
        self.amends = amends
        self.name = run.__name__.rstrip("_")
        self.description = cleandoc(run.__doc__ or "")
        hints = get_type_hints(run)
        self.request: type[Request] = hints["request"]
        self.result: type[Result] = hints["return"]


class Query(Operation[Request, Result]):
    """An operation that leaves no record. Only its request and result may hold floats."""

    recorded = False


class Nothing(Struct, frozen=True):
    """The request of a query that takes no fields. Such a query also answers GET."""


class System(Struct, frozen=True, kw_only=True):
    """A game. A package offers one by an entry point in the group `dicetrail.games`."""

    name: str
    # What its GraphQL fields and its types' names begin with, if not its name. It starts with a letter.
    prefix: str = ""
    title: str
    description: str
    # Raise it with any change to a recorded result: a rule, a table, the draw order or a `text`.
    revision: int
    operations: tuple[Operation[Any, Any], ...]
    # For the command line: an endless stream of `generate`'s characters, with no work limit. Each has its
    # stat block as `text`.
    crowd: Callable[[Any, Dice], Iterator[Struct]] | None = None
    # The same for `townsfolk`, which ends after its request's `count`.
    townsfolk: Callable[[Any, Dice], Iterator[Struct]] | None = None
    campaign: CampaignRules | None = None
    # Whether it belongs to no game, as plain dice do, so that any player of any campaign may use it.
    plain: bool = False
