"""Asks through each client, at a service that is honest."""

import pytest

from tests.campaigns.tables import SIDES, Campaign, cast_of

D20 = {"expression": "1d20"}


@pytest.fixture
def seats(connect, service):
    """A campaign, and clients for its game master, Ada and Bo."""
    table = Campaign([service], "1x", characters=cast_of("1x"))
    return table, *(connect(service.url, token) for token in (table.owner, table.ada, table.bo))


def test_plain_dice_are_asked_of_several_and_answered_or_declined(connect, table):
    master, ada, bo = (
        connect(table.service.url, each, joint=False) for each in (table.owner, table.ada, table.bo)
    )
    terms = {"of": ["Ada", "Bo"], "label": "Dodge", "open": ["dialect"]}
    ask = master.ask("dice.roll", {"expression": " 1d1 + @größe", "variables": {"größe": 2.5}}, terms)
    (listed,) = ada.asks()
    assert (listed["ask"], listed["of"], listed["asker"], listed["record"]) == (1, ["Ada", "Bo"], None, ask)
    answer = ada.answer(listed, {"dialect": "roll20"})
    assert (answer["proof"]["source"], answer["label"], answer["result"]["total"]) == ("joint", "Dodge", 3)
    assert ada.raised("answer", 1).code == "ask_closed"
    assert bo.decline(1)["result"]["text"] == "Bo declines ask 1."
    assert (master.answers(ask), master.asks()) == ([answer], [])
    assert master.raised("answer", ask).message == "Only a player whom the game master asked may answer."
    assert [ada.raised("answer", each).message for each in (answer, 99)] == [
        "This is no ask of this trail."
    ] * 2


def test_a_blind_answer_is_read_by_the_game_master_alone(seats):
    _, master, ada, _ = seats
    ask = master.ask("1x.test", {"chance": 2}, {"of": ["Ada"], "visibility": "blind"})
    assert set(ada.answer(ask)) == {"id", "proof"}
    assert [answer["request"]["chance"] for answer in master.answers(ask)] == [2]


def test_the_answers_end_when_an_ask_is_withdrawn_or_lapses(seats):
    _, master, _, _ = seats
    withdrawn, lapsed = (master.ask("test", {}, {"of": ["Ada"]}) for _ in range(2))
    master.decline(withdrawn), master.call("1x.damage", {"character": "Wat", "amount": 1})
    assert (master.answers(withdrawn), master.answers(lapsed)) == ([], [])


def test_an_approval_is_answered_at_once_by_the_client_that_asked(connect, service, seats):
    table, master, ada, bo = seats
    ask = ada.ask("1x.generate", {"name": "Zed", "extras": ["Knife fighting"]}, {"keep": True})
    assert ada.at_once(ask) is None
    approval = master.approve(master.asks()[0])
    assert (bo.at_once(approval), connect(service.url, table.ada).at_once(approval)) == (None, None)
    made = ada.at_once(approval, False)
    assert [each["name"] for each in made["result"]["characters"]] == ["Zed"]
    assert (ada.answers(ask), ada.at_once(approval)) == ([made], None)
    table.check()


def test_the_foes_dice_are_thrown_at_once_only_by_a_player_who_has_agreed(seats):
    table, master, ada, bo = seats
    master.call("1x.start", {"combatants": [SIDES[2], *SIDES[:2]]})
    master.ask("tactics", {}, {"of": ["Ada"], "at_once": True})
    ask = ada.records()[-1]
    assert (ada.at_once(ask, False), bo.at_once(ask)) == (None, None)
    thrown = ada.at_once(ask)
    assert (thrown["proof"]["actor"], thrown["result"]["log"][0]["combatant"]) == ("Ada", "Ogre")
    assert (ada.at_once(ask), ada.at_once(thrown), "refused" in ada.roll("1d6")["call"]) == (
        None,
        None,
        False,
    )
    assert ada.at_once(master.ask("dice.roll", D20, {"of": ["Ada"]})) is None
    table.check()
