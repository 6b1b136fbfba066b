"""Asks as `moves` offers them."""

import msgspec

from dicetrail.campaigns.moves.offer import OfferedMove, request_of
from tests.campaigns.tables import SIDES, Campaign, cast_of, each_game


def offered(table, token, part, **query):
    moves = table.service.get(f"{table.path}/moves", token=token, params=query)[part]
    return {(each["name"], each.get("character")): msgspec.convert(each, OfferedMove) for each in moves}


def make(table, token, move, **values):
    body = request_of(move, values)
    if "ask_hash" in body:
        body |= {
            "commitment": table.service.get(f"{table.path}/access", token=token)["commitment"],
            "client_seed": "s",
        }
    return table.service.post(move.path.format(id=table.id), body, token=token)


def settle(table, ask):
    """Answer an ask as everyone whom it is put to, by the offered moves."""
    index = ask["proof"]["index"]
    for player in ask["result"]["of"]:
        token = table.tokens[player]
        answers = offered(table, token, "answers")
        assert [name for name, _ in answers] == [f"answer_{index}", f"decline_{index}"]
        yield make(table, token, answers[f"answer_{index}", None])


@each_game
def test_every_ask_that_the_owner_is_offered_is_accepted_and_answered(service, game):
    table = Campaign([service], game, characters=cast_of(game))
    table.call(table.owner, "start", combatants=[SIDES[2], *SIDES[:2]])
    asks = offered(table, table.owner, "asks")
    assert {("ask_test", None), ("ask_test", "Wat"), ("ask_dice", None), ("ask_tactics", None)} <= asks.keys()
    for (_, character), move in asks.items():
        ask = make(table, table.owner, move, expression="1d20", threat="fear", flaw="Greed")
        assert character is None or ask["result"]["of"] == [{"Wat": "Ada", "Mo": "Bo"}[character]]
        assert all("result" in each for each in settle(table, ask)), move.name
    table.check()


def test_each_of_several_picks_their_own_extra_for_a_test_with_a_margin(service):
    table = Campaign([service], "1x", characters=cast_of("1x"))
    move = offered(table, table.owner, "asks")["ask_test", None]
    make(table, table.owner, move, modifier=-2, required_margin=1)
    answering = offered(table, table.ada, "answers")["answer_2", None]
    assert [choice.value for choice in answering.fields[0].choices] == ["Swordsman", "Cooking"]
    assert make(table, table.ada, answering, extra="Cooking")["result"]["chance"] == 5
    assert list(offered(table, table.owner, "answers")) == [("withdraw_2", None)]
    assert offered(table, table.cy, "answers") == offered(table, table.reader, "answers") == {}


@each_game
def test_a_player_is_offered_a_purchase_which_the_owner_approves(service, game):
    purse = {"1x": {"money": 5}, "stragimen": {"gold": 5}}[game]
    table = Campaign([service], game, characters=cast_of(game, Wat=purse))
    asks = offered(table, table.ada, "asks")
    assert ({character for _, character in asks}, ("ask_generate", None) in asks) == ({"Wat", None}, True)
    make(table, table.ada, asks["ask_buy", "Wat"], buy=[{"name": "Rope"}], price=2)
    assert list(offered(table, table.ada, "answers")) == [("withdraw_2", None)]
    (bought,) = settle(
        table, make(table, table.owner, offered(table, table.owner, "answers")["approve_2", None])
    )
    assert bought["result"]["character"].items() >= dict.fromkeys(purse, 3).items()


def test_characters_with_different_stats_are_asked_for_one_save(service):
    table = Campaign([service], "stragimen", characters=cast_of("stragimen", Wat={"strength": 2}))
    move = offered(table, table.owner, "asks")["ask_save", None]
    assert [choice.label for choice in move.fields[1].choices] == [
        "Strength",
        "Agility 4",
        "Mental acuity 4",
        "Magic",
    ]
    answers = settle(table, make(table, table.owner, move, stat="strength"))
    assert [each["request"]["stat"] for each in answers] == ["strength", "strength"]
