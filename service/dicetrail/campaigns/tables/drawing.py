"""Drawing on a kept table, and on the kept tables that it calls."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from dicetrail.campaigns.game import Game
from dicetrail.campaigns.tables.kept import KeptTable, Pile, kept_table, keys_of, no_such_table, pile_in
from dicetrail.core.advice import in_words
from dicetrail.core.catalogue import name_key
from dicetrail.core.dice import Dice
from dicetrail.core.errors import Refusal
from dicetrail.records.hashing import canonical
from dicetrail.systems.dice.limits import MAX_TABLES
from dicetrail.systems.dice.tables.checks import OpenTable, open_tables
from dicetrail.systems.dice.tables.drawing import draw_on, with_sheet
from dicetrail.systems.dice.tables.fields import Draw, DrawRequest, Draws, Pick
from dicetrail.systems.dice.tables.piles import deal_from, full_pile, shuffled
from dicetrail.systems.dice.tables.sources import Source, source_of

_CALL = re.compile(r"\{([^{}]+)\}")
_POINTER = "/table"


@contextmanager
def _at_the_name() -> Iterator[None]:
    """The call holds no more of a table than its name."""
    try:
        yield
    except Refusal as refusal:
        if not refusal.faults[0].pointer.startswith(f"{_POINTER}/"):
            raise
        raise Refusal(refusal.code, refusal.faults[0].detail, _POINTER) from None


def _as_written(decks: Iterable[OpenTable], refusal: Refusal) -> Draws:
    """The cards of a draw that stopped. Had it failed, they would go back, and a player can make it fail."""
    picks = [
        Pick(deck.name, number, [], [], deck.lines[number - 1].text)
        for deck in decks
        for number in deck.taken
    ]
    stop = f"The draw stops here, with these cards as they are written. {in_words(refusal.faults)[0].detail}"
    draws = [Draw([each], each.text) for each in picks]
    return Draws(draws, None, [], "\n".join([*(each.text for each in picks), stop]))


class KeptDraw:
    """One draw. To all but the `owner`, a screened table is no different from an unknown one."""

    def __init__(self, game: Game, request: DrawRequest, dice: Dice, *, owner: bool, hints: bool) -> None:
        if request.drawn:
            raise Refusal("unused_field", "The campaign knows what has been drawn from its decks.", "/drawn")
        self._game, self._request, self._dice = game, with_sheet(request, dice), dice
        self._tables: list[tuple[KeptTable, Source]] = []
        self._gather(request.table or "", owner)
        if not self._tables:
            raise no_such_table(game, request.table or "", _POINTER, owner=owner, hint=hints)
        self.screened = any(kept.screened for kept, _ in self._tables)
        self.deals = any(source.deck for _, source in self._tables)

    def _gather(self, name: str, owner: bool) -> None:
        game, budget, wanted, asked = self._game, self._dice.budget, [keys_of(name).table], set[str]()
        while wanted:
            asked.update(wanted)
            # Only what is found is noted as read, so that no record shows that a guess at a name was right.
            values, called = game.kept.values(wanted), dict[str, None]()
            for key in wanted:
                if (kept := kept_table(values[key])) is None or (kept.screened and not owner):
                    continue
                if len(self._tables) == MAX_TABLES:
                    raise Refusal("out_of_range", f"One draw may involve {MAX_TABLES} tables.", _POINTER)
                budget.spend(len(game.value(key)) // 5, pointer=_POINTER)
                with _at_the_name():
                    self._tables.append((kept, source := source_of(kept.table, _POINTER, budget)))
                texts = (each if isinstance(each, str) else each.text for each in source.entries)
                names = dict.fromkeys(each.strip() for text in texts for each in _CALL.findall(text))
                budget.spend(20 * len(names), pointer=_POINTER)
                called |= dict.fromkeys(keys_of(each).table for each in names)
            wanted = [key for key in called if key not in asked]

    def draw(self, *, secretly: bool) -> Draws:
        # A screened table may call an open deck, and its dice are not shown either.
        game, dice, secretly = self._game, self._dice, secretly or self.screened
        with _at_the_name():
            first, tables = open_tables([source for _, source in self._tables], self._request, dice.budget)
            decks = []
            for kept, source in self._tables:
                if source.deck:
                    game.read(keys := keys_of(kept.name))
                    pile = pile_in([game.value(keys.secret_pile), game.value(keys.pile)])
                    deal_from(table := tables[name_key(kept.name)], pile.left if pile else full_pile(source))
                    decks.append((kept, keys, table))
            # Paid for first, so that nothing can fail once a card has been seen.
            dice.budget.spend(3 * secretly * sum(len(table.pile or ()) for _, _, table in decks))
            try:
                result = draw_on(first, tables, self._request, dice)
            except Refusal as refusal:
                if refusal.code == "impossible_face" or not any(table.taken for _, _, table in decks):
                    raise
                result = _as_written([table for _, _, table in decks], refusal)
        for kept, keys, table in decks:
            if not table.taken or table.pile is None:
                continue
            # Were the rest left in order, the die of a later draw would show which cards are missing.
            left = shuffled(table.pile, dice) if secretly else table.pile
            secret = secretly or game.at(keys.secret_pile) is not None
            pile = Pile(kept.name, left, secret or kept.screened)
            game.write(keys.secret_pile if secret else keys.pile, canonical(pile))
        return replace(result, drawn=[], kept=True)
