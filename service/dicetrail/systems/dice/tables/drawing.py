"""The operation that draws on the caller's tables."""

from bisect import bisect_left
from collections.abc import Mapping
from itertools import accumulate

from dicetrail.core.dice import Dice
from dicetrail.core.errors import Refusal, quoted
from dicetrail.core.wording import counted
from dicetrail.systems.dice.describe.results import Roll
from dicetrail.systems.dice.parse.chat.line import RollBlank, TableBlank, text_cost
from dicetrail.systems.dice.roll.inline import roll_at, roll_blank
from dicetrail.systems.dice.tables.checks import OpenTable, find, open_tables
from dicetrail.systems.dice.tables.fields import Draw, Drawn, DrawRequest, Draws, Pick

_PICK_COST = 15
_ADVICE = "Draw fewer times, or let entries call fewer tables."


def _choose(table: OpenTable, dice: Dice) -> tuple[int, list[Roll]]:
    """The place of an entry, and the rolls of the table's die that led to it."""
    if table.deck or not table.running:
        dice.budget.spend(len(table.weights) // 30, _ADVICE, "/count")
        table.running = list(accumulate(table.weights))
    if not table.running[-1]:
        detail = f"The deck {quoted(table.name)} has run out. Draw fewer times, or add to it."
        raise Refusal("deck_empty", detail, table.pointer)
    if table.ranges is None:
        return bisect_left(table.running, dice.roll(table.running[-1])), []
    rolls = []
    while True:
        rolls.append(roll_at(table.ranges.die, dice, f"{table.pointer}/die"))
        if table.weights[place := table.ranges.place_of(rolls[-1].total)]:
            return place, rolls


def _picks(table: OpenTable, tables: Mapping[str, OpenTable], dice: Dice) -> list[Pick]:
    """An entry of the table, and after it those that it called."""
    place, table_rolls = _choose(table, dice)
    if table.deck:
        table.take(place)
    line, budget = table.lines[place], dice.budget
    budget.spend(_PICK_COST + line.output + text_cost(table.name), _ADVICE, "/count")
    rolls, values, called = [], [], []
    for blank in line.blanks:
        if isinstance(blank, RollBlank):
            roll, value = roll_blank(line, blank, dice)
            rolls.append(roll)
        elif isinstance(blank, TableBlank):
            inner = _picks(find(tables, blank.name, line.pointer), tables, dice)
            called += inner
            value = inner[0].text
        else:
            value = blank.text
        budget.spend(text_cost(value), _ADVICE, "/count")
        values.append(value)
    return [Pick(table.name, place + 1, table_rolls, rolls, line.filled(values)), *called]


def draw(request: DrawRequest, dice: Dice) -> Draws:
    """Draw on your own random tables, by weights or by die ranges, with or without replacement."""
    tables = open_tables(request, dice.budget)
    table = find(tables, request.table or request.tables[0].name, "/table")
    if table.deck and request.count > (left := sum(table.weights)):
        detail = f"The deck {quoted(table.name)} has {counted(left, 'entry', 'entries')} left."
        raise Refusal("deck_empty", f"{detail} Draw fewer, or leave out `drawn` to start afresh.", "/count")
    draws = []
    for _ in range(request.count):
        picks = _picks(table, tables, dice)
        dice.budget.spend(text_cost(picks[0].text), _ADVICE, "/count")
        draws.append(Draw(picks, picks[0].text))
    drawn = [Drawn(deck.name, tuple(deck.taken)) for deck in tables.values() if deck.deck]
    return Draws(draws, drawn, "\n".join([each.text for each in draws]))
