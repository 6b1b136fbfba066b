"""The operation that draws on the caller's tables."""

from bisect import bisect_left
from collections.abc import Mapping
from itertools import accumulate

from msgspec.structs import replace

from dicetrail.core.dice import Dice
from dicetrail.core.errors import Refusal, quoted
from dicetrail.core.wording import counted
from dicetrail.systems.dice.describe.results import Roll
from dicetrail.systems.dice.limits import MAX_DRAWS, MAX_TABLES
from dicetrail.systems.dice.parse.chat.line import LineParser, RollBlank, TableBlank, text_cost
from dicetrail.systems.dice.roll.inline import roll_at, roll_blank
from dicetrail.systems.dice.sheet import variables_of
from dicetrail.systems.dice.tables.checks import OpenTable, find, open_tables
from dicetrail.systems.dice.tables.fields import Draw, Drawn, DrawRequest, Draws, Pick
from dicetrail.systems.dice.tables.sources import source_of

_PICK_COST = 15
_ADVICE = "Draw fewer times, or let entries call fewer tables."


def _choose(table: OpenTable, dice: Dice, depth: int) -> tuple[list[int], list[Roll]]:
    """The places of the entries that come up, and the rolls of the table's die that led to them."""
    weights = table.without_again() if table.again and depth >= table.most_again else table.weights
    if table.deck or table.again or not table.running:
        dice.budget.spend(len(weights) // (10 if table.again else 30), _ADVICE, "/count")
        table.running = list(accumulate(weights))
    if not table.running[-1]:
        detail = f"The deck {quoted(table.name)} has run out. Draw fewer times, or add to it."
        raise Refusal("deck_empty", detail, table.pointer)
    if table.pile is not None:
        dice.budget.spend(len(table.pile) // 10, _ADVICE, "/count")
        lying = [at for at, number in enumerate(table.pile) if weights[number - 1]]
        return [table.pile.pop(dice.choose(lying)) - 1], []
    if table.ranges is None:
        return [bisect_left(table.running, dice.roll(table.running[-1]))], []
    rolls = []
    while True:
        rolls.append(roll_at(table.ranges.die, dice, f"{table.pointer}/die"))
        if places := [each for each in table.ranges.places_of(rolls[-1].total, dice.budget) if weights[each]]:
            return places, rolls


def _draw(
    table: OpenTable, tables: Mapping[str, OpenTable], dice: Dice, callers: tuple[str, ...] = ()
) -> Draw:
    """Each entry that comes up, followed by those that it called."""
    if len(callers) > MAX_TABLES:
        raise Refusal("too_deep", f"Tables may call one another {MAX_TABLES} deep.", table.pointer)
    places, table_rolls = _choose(table, dice, callers.count(table.name))
    for place in places if table.deck else ():
        table.take(place)
    picks, texts, budget = list[Pick](), [], dice.budget
    for place in places:
        line = table.lines[place]
        budget.spend(_PICK_COST + line.output + text_cost(table.name), _ADVICE, "/count")
        rolls, values, called = [], [], []
        for blank in line.blanks:
            if isinstance(blank, RollBlank):
                roll, value = roll_blank(line, blank, dice)
                rolls.append(roll)
            elif isinstance(blank, TableBlank):
                other = find(tables, blank.name, line.pointer)
                inner = _draw(other, tables, dice, (*callers, table.name))
                called += inner.picks
                value = inner.text
            else:
                value = blank.text
            budget.spend(text_cost(value), _ADVICE, "/count")
            values.append(value)
        texts.append(line.filled(values))
        picks += [Pick(table.name, place + 1, [] if picks else table_rolls, rolls, texts[-1]), *called]
    return Draw(picks, "; ".join(texts))


def _count(request: DrawRequest, dice: Dice) -> tuple[int, Roll | None]:
    if isinstance(request.count, int):
        return request.count, None
    parser = LineParser(request.dialect, request.variables, dice.budget)
    roll = roll_at(parser.expression(request.count, "/count"), dice, "/count")
    if roll.total > MAX_DRAWS:
        raise Refusal(
            "out_of_range", f"This came to {roll.total:,}. One call makes {MAX_DRAWS:,} draws.", "/count"
        )
    return roll.total, roll


def with_sheet(request: DrawRequest, dice: Dice) -> DrawRequest:
    return replace(request, variables=variables_of(request.character, request.variables, dice))


def draw_on(table: OpenTable, tables: Mapping[str, OpenTable], request: DrawRequest, dice: Dice) -> Draws:
    count, count_roll = _count(request, dice)
    if table.deck and count > (left := sum(table.weights)):
        detail = f"The deck {quoted(table.name)} has {counted(left, 'entry', 'entries')} left."
        advice = "leave out `drawn` to start afresh" if request.tables else "have the game master shuffle it"
        raise Refusal("deck_empty", f"{detail} Draw fewer, or {advice}.", "/count")
    draws = []
    for _ in range(count):
        draws.append(_draw(table, tables, dice))
        dice.budget.spend(text_cost(draws[-1].text), _ADVICE, "/count")
    drawn = [Drawn(deck.name, tuple(deck.taken)) for deck in tables.values() if deck.deck]
    return Draws(draws, count_roll, drawn, "\n".join([each.text for each in draws]))


def draw(request: DrawRequest, dice: Dice) -> Draws:
    """Draw on your own random tables, by weights or by die ranges, with or without replacement."""
    if not request.tables:
        detail = "There is no table to draw on. Send `tables`, or name a campaign's `table`."
        raise Refusal("missing_field", detail, "/tables")
    request = with_sheet(request, dice)
    sources = [
        source_of(table, f"/tables/{place}", dice.budget, f"Table {place + 1}")
        for place, table in enumerate(request.tables)
    ]
    return draw_on(*open_tables(sources, request, dice.budget), request, dice)
