"""How a table is kept, and how the owner keeps, shuffles and removes one.

A deck that has been drawn on has a pile of the cards that are left. After a secret draw a second pile takes
its place, which is always screened, so that the open one does not show which card went.
"""

from collections.abc import Iterator, Sequence
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from dicetrail.campaigns.game import NOTHING, PILE, SECRET_PILE, TABLE, Game, named_key
from dicetrail.core.errors import Refusal, quoted, suggestion
from dicetrail.core.fields import About
from dicetrail.core.work import Budget
from dicetrail.records.hashing import canonical
from dicetrail.systems.dice.limits import MAX_CARDS
from dicetrail.systems.dice.tables.checks import open_tables
from dicetrail.systems.dice.tables.fields import DrawRequest, Table, TableName
from dicetrail.systems.dice.tables.piles import check_even, full_pile
from dicetrail.systems.dice.tables.sources import source_of

MAX_KEPT_TABLES = 500
MAX_KEPT_BYTES = 200_000


class KeptTable(Struct, frozen=True):
    table: Table
    screened: bool
    # How many cards it has when full, if it is a deck.
    cards: int | None

    @property
    def name(self) -> str:
        return self.table.name or ""


class Pile(Struct, frozen=True):
    deck: str
    left: list[int]
    screened: bool


class Keys(NamedTuple):
    table: str
    pile: str
    secret_pile: str


def keys_of(name: str) -> Keys:
    return Keys(*(named_key(prefix, name[:200]) for prefix in (TABLE, PILE, SECRET_PILE)))


def kept_table(value: bytes) -> KeptTable | None:
    return None if value == NOTHING else msgspec.json.decode(value, type=KeptTable)


def pile_in(values: Sequence[bytes]) -> Pile | None:
    """The pile that counts, of a deck's secret one and its open one."""
    return next((msgspec.json.decode(value, type=Pile) for value in values if value != NOTHING), None)


def every_table(game: Game, *, owner: bool) -> Iterator[KeptTable]:
    """Those that this token may see, by name. They are not noted as read."""
    found = [kept_table(value) for key, value in game.kept.everything().items() if key.startswith(TABLE)]
    seen = [each for each in found if each and (owner or not each.screened)]
    return iter(sorted(seen, key=lambda each: each.name.casefold()))


def no_such_table(game: Game, name: str, pointer: str, *, owner: bool = True, hint: bool = True) -> Refusal:
    known = f" {suggestion(name, [each.name for each in every_table(game, owner=owner)])}" if hint else ""
    return Refusal("unknown_name", f"This campaign has no table {quoted(name)}.{known}", pointer)


def _found(game: Game, name: str, pointer: str) -> tuple[KeptTable, Keys]:
    game.read(keys := keys_of(name))
    if (kept := kept_table(game.value(keys.table))) is None:
        raise no_such_table(game, name, pointer)
    return kept, keys


def _clear(game: Game, *keys: str) -> None:
    for key in keys:
        game.write(key, NOTHING)


class SetTable(Struct, frozen=True, kw_only=True):
    """A table or deck to keep, or to put in place of one with its name. A deck starts full."""

    table: Annotated[Table, About("The table, as `dice.draw` takes one.")]
    screened: Annotated[
        bool | None, About("Whether only the owner sees it and draws on it. Default: as it was, or else yes.")
    ] = None

    def apply(self, game: Game, meter: Budget) -> str:
        if len(canonical(self.table)) > MAX_KEPT_BYTES:
            raise Refusal("too_large", f"A table that is kept may be {MAX_KEPT_BYTES:,} bytes.", "/table")
        source = source_of(self.table, "/table", meter, name="")
        if not source.name:
            raise Refusal("missing_field", "Give the table a name.", "/table/name")
        try:
            check_even(open_tables([source], DrawRequest(), meter)[0])
        except Refusal as refusal:
            # The tables and variables that it names may come later.
            if refusal.code != "unknown_name":
                raise
        cards = len(full_pile(source)) if source.deck else None
        game.read(keys := keys_of(source.name))
        before = kept_table(game.value(keys.table))
        if not before and sum(1 for _ in every_table(game, owner=True)) >= MAX_KEPT_TABLES:
            raise Refusal(
                "too_many_tables", f"A campaign keeps {MAX_KEPT_TABLES} tables. Remove some.", "/table"
            )
        screened = (not before or before.screened) if self.screened is None else self.screened
        game.write(keys.table, canonical(KeptTable(replace(self.table, name=source.name), screened, cards)))
        _clear(game, keys.pile, keys.secret_pile)
        return f"The game master keeps the {'deck' if source.deck else 'table'} {source.name}."


class RemoveTable(Struct, frozen=True, kw_only=True):
    name: Annotated[TableName, About("The table's name.")]

    def apply(self, game: Game, meter: Budget) -> str:
        kept, keys = _found(game, self.name, "/name")
        _clear(game, *keys)
        return f"The game master removes {kept.name}."


class Shuffle(Struct, frozen=True, kw_only=True):
    table: Annotated[TableName, About("The deck's name.")]

    def apply(self, game: Game, meter: Budget) -> str:
        kept, keys = _found(game, self.table, "/table")
        if kept.cards is None:
            raise Refusal("not_a_deck", f"{quoted(kept.name)} is not a deck.", "/table")
        _clear(game, keys.pile, keys.secret_pile)
        return f"The game master shuffles every card back into {kept.name}."


TableEdit = SetTable | RemoveTable | Shuffle


class CampaignTable(SetTable, frozen=True, kw_only=True):
    """A kept table. In a new campaign, only `table` and `screened` count."""

    name: Annotated[TableName | None, About("What `dice.draw` names it by.")] = None
    cards: Annotated[
        int | None, About("For a deck, how many cards it has when full.", min=0, max=MAX_CARDS)
    ] = None
    left: Annotated[int | None, About("How many of them have not been drawn.", min=0, max=MAX_CARDS)] = None


CampaignTables = Annotated[
    tuple[CampaignTable, ...],
    About("The kept tables and decks. Only the owner gets screened ones.", max=MAX_KEPT_TABLES),
]


def listed_tables(game: Game, *, owner: bool) -> tuple[CampaignTable, ...]:
    listed, values = [], game.kept.everything()
    for kept in every_table(game, owner=owner):
        keys = keys_of(kept.name)
        pile = pile_in([values.get(key, NOTHING) for key in (keys.secret_pile, keys.pile)])
        left = len(pile.left) if pile else kept.cards
        listed.append(
            CampaignTable(
                table=kept.table, screened=kept.screened, name=kept.name, cards=kept.cards, left=left
            )
        )
    return tuple(listed)
