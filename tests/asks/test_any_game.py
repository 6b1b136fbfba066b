"""Asks for plain dice, saved rolls and kept decks."""

import json

import pytest

from dicetrail.campaigns.tables.kept import SetTable
from dicetrail.wire.load import load
from tests.asks.test_asking import refused
from tests.servers import PUBLIC_KEY
from tests.trails.memory import ADA, BO, OWNER, READER, Trail
from tests.web.test_verifier import node, reasons

pytestmark = pytest.mark.usefixtures("audited")


def a_table():
    sheets = {"Ada": ("Mira", "1d20+20>=15"), "Bo": ("Tom", "1d20-20>=15")}
    trail = Trail(
        game="dice",
        characters=[
            {"player": player, "character": {"name": name, "variables": {"save": save}}}
            for player, (name, save) in sheets.items()
        ],
    )
    deck = {"name": "Omens", "deck": True, "entries": ["Sun", "Moon"]}
    trail.add(OWNER, load(SetTable, {"table": deck, "screened": False}))
    return trail


def last_text(trail, expression):
    ask = trail.ask(OWNER, "dice.roll", {"expression": expression}, of=["Ada", "Bo"])
    for grant in (ADA, BO):
        trail.answer(grant, ask)
    return trail.export(READER)[-1]["result"]["text"]


def test_the_table_is_told_how_many_met_a_comparison():
    assert last_text(Trail(), "1d20+20>=15 # climb") == "2 of 2 passed."
    trail = a_table()
    assert last_text(trail, "@save") == "1 of 2 passed."
    export = "".join(f"{json.dumps(record)}\n" for record in trail.export(READER))
    [found] = node([["verify", export, {"keys": [PUBLIC_KEY]}]])
    assert (found["valid"], reasons(found).get("rules")) == (True, None)


def test_a_total_of_one_is_no_pass_unless_the_roll_compares():
    assert last_text(Trail(), "1d1") == "1d1 (1) = 1"


@pytest.mark.parametrize("make", [Trail, a_table])
@pytest.mark.parametrize(("expression", "field"), [("1d1+@x", "variables"), ("1d1+?{x}", "answers")])
def test_an_ask_may_leave_a_variable_or_a_question_to_the_player(make, expression, field):
    trail, request = make(), {"expression": expression}
    assert refused(trail, trail.ask, OWNER, "dice.roll", request, of=["Ada"])[1] == "/request/expression"
    ask = trail.ask(OWNER, "dice.roll", request, of=["Ada"], open=[field])
    assert trail.answer(ADA, ask, request={field: {"x": 4}})["result"]["total"] == 5


def test_several_are_not_asked_at_once_for_what_the_first_answer_would_close():
    trail = a_table()
    assert refused(trail, trail.ask, OWNER, "draw", {"table": "Omens"}, of=["Ada", "Bo"]) == (
        "not_askable",
        "/of",
    )
    cards = [
        trail.answer(grant, trail.ask(OWNER, "draw", {"table": "Omens"}, of=[grant.player]))["result"]["text"]
        for grant in (ADA, BO)
    ]
    assert sorted(cards) == ["Moon", "Sun"]


def test_an_ask_does_not_let_a_player_name_a_table_that_may_be_screened():
    trail = a_table()
    assert refused(trail, trail.ask, OWNER, "draw", of=["Ada"], open=["table", "tables"]) == (
        "missing_field",
        "/open/0",
    )
