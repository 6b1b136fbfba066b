"""The game master asks, and a player answers once."""

import json

import msgspec
import pytest

from dicetrail.asks.waiting import ASKS, MAX_OWNERS, MAX_PLAYERS, WaitingAsks
from dicetrail.campaigns.edits import SetHouseRules, Undo
from dicetrail.core.dice import Dice
from dicetrail.core.errors import Refusal
from dicetrail.records.hashing import shared_seed
from dicetrail.records.record import Body
from dicetrail.trails.rollers import roller_of
from tests.campaigns.tables import each_game, in_memory, sheet_of
from tests.trails.memory import ADA, BO, OWNER, READER, Trail

pytestmark = pytest.mark.usefixtures("audited")
TESTS = {"1x": {"chance": 2}, "stragimen": {"stat": "agility", "modifier": -5}}


def refused(trail, call, *arguments, **fields):
    """The code and pointer of a refusal that leaves no record."""
    length = trail.state.head.length
    with pytest.raises(Refusal) as refusal:
        call(*arguments, **fields)
    assert trail.state.head.length == length
    return refusal.value.code, refusal.value.faults[0].pointer


def seed_for(trail, grant, face):
    """A client seed whose first d6 shows this face, which only the server could work out."""
    pending = roller_of(trail.state, grant, None).unmoved().pending
    return next(str(n) for n in range(999) if Dice(shared_seed("joint", pending, str(n))).roll(6) == face)


def test_a_hard_test_is_rolled_as_asked_and_only_once():
    trail = in_memory("1x")
    ask = trail.ask(OWNER, "1x.test", {"character": "Wat", "chance": 2}, label="The wall")
    assert ask["result"]["text"] == "The wall: The game master asks Ada to roll: test, Wat, chance 2."
    assert (ask["draws"], trail.waiting()) == ([], {2: ["Ada"]})
    answer = trail.answer(ADA, ask, client_seed=seed_for(trail, ADA, 3))
    assert (answer["operation"], answer["label"], answer["proof"]["source"]) == (
        "1x.test",
        "The wall",
        "joint",
    )
    assert (answer["result"]["chance"], answer["result"]["roll"], answer["result"]["success"]) == (
        2,
        3,
        False,
    )
    assert answer["call"].keys() == {"ask", "ask_hash", "commitment", "client_seed"}
    assert "acted_for" not in answer
    assert refused(trail, trail.answer, ADA, ask) == ("ask_closed", "/ask")


def test_plain_dice_are_asked_of_several_on_a_plain_trail_and_blind():
    trail = Trail()
    ask = trail.ask(OWNER, "dice.roll", {"expression": "1d6+10"}, of=["Ada", "Bo"], visibility="blind")
    assert ask["result"]["text"] == "The game master asks Ada and Bo to roll blind: 1d6+10."
    assert trail.answer(BO, ask, client_seed=seed_for(trail, BO, 4)).keys() == {"id", "proof"}
    assert (trail.export()[-1]["result"]["total"], trail.waiting()) == (14, {1: ["Ada"]})


def test_the_table_is_told_how_many_passed():
    trail = in_memory("1x")
    ask = trail.ask(OWNER, "test", {"chance": 3}, of=["Ada", "Bo"])
    assert [each["request"]["character"] for each in ask["request"]["calls"]] == ["Wat", "Mo"]
    trail.answer(ADA, ask, client_seed=seed_for(trail, ADA, 2))
    assert trail.answer(BO, ask, client_seed=seed_for(trail, BO, 5))["operation"] == "1x.test"
    assert trail.export(READER)[-1]["result"]["text"] == "1 of 2 passed."
    ask = trail.ask(OWNER, "test", {"chance": 3}, of=["Ada", "Bo"])
    trail.answer(ADA, ask, client_seed=seed_for(trail, ADA, 2))
    assert trail.decline(BO, ask)["result"]["text"] == "Bo declines ask 6."
    assert trail.export(READER)[-1]["result"]["text"] == "1 of 2 passed; 1 did not roll."


def test_no_count_is_told_of_blind_tests():
    trail = in_memory("1x")
    ask = trail.ask(OWNER, "test", {"chance": 3}, of=["Ada", "Bo"], visibility="blind")
    trail.answer(ADA, ask), trail.answer(BO, ask)
    assert [each["operation"] for each in trail.export()[2:]] == ["trail.ask", "1x.test", "1x.test"]


@each_game
def test_only_those_asked_answer_and_only_that_ask(game):
    trail = in_memory(game)
    ask = trail.ask(OWNER, "test", TESTS[game], of=["Ada"])
    for grant in (BO, OWNER, READER):
        assert refused(trail, trail.answer, grant, ask) == ("forbidden", "/ask")
    assert refused(trail, trail.decline, BO, ask) == ("ask_closed", "/ask")
    assert refused(trail, trail.answer, ADA, ask, ask_hash="0" * 64) == ("wrong_ask", "/ask_hash")
    assert refused(trail, trail.answer, ADA, ask, commitment=None) == ("missing_field", "/commitment")
    assert refused(trail, trail.answer, ADA, ask, request={"modifier": 1}) == (
        "forbidden",
        "/request/modifier",
    )
    assert refused(trail, trail.answer, ADA, trail.export()[1]) == ("ask_not_found", "/ask")
    assert trail.decline(OWNER, ask)["result"]["text"] == "The game master withdraws ask 2."
    assert refused(trail, trail.answer, ADA, ask) == ("ask_closed", "/ask")


@each_game
def test_an_ask_lapses_for_good_for_those_whose_values_change(game):
    trail = in_memory(game)
    ask = trail.ask(OWNER, "test", TESTS[game], of=["Ada", "Bo"])
    trail.call(OWNER, f"{game}.damage", character="Wat", amount=1)
    trail.add(OWNER, Undo())
    assert refused(trail, trail.answer, ADA, ask) == ("ask_closed", "/ask")
    assert trail.waiting() == {2: ["Bo"]}
    trail.add(
        OWNER, SetHouseRules(house_rules={"1x": {"min_damage": 1}, "stragimen": {"lunch": "half"}}[game])
    )
    assert trail.waiting() == ({} if "house_rules" in ask["reads"] else {2: ["Bo"]})


def test_a_failed_or_undone_answer_closes_the_ask():
    trail = in_memory("stragimen")
    failing = trail.ask(OWNER, "dice.roll", {"expression": "1/(1d1-1)"}, of=["Ada"])
    assert trail.answer(ADA, failing)["error"]["code"] == "division_by_zero"
    award = trail.ask(OWNER, "award", {"xp": 1}, of=["Ada"])
    trail.answer(ADA, award)
    trail.add(OWNER, Undo())
    assert (trail.waiting(), sheet_of(trail.game(), "Wat")["xp"]) == ({}, 10)


def test_an_answered_roll_can_be_rerolled_with_lucky():
    trail = in_memory("stragimen")
    answer = trail.answer(ADA, trail.ask(OWNER, "test", {"stat": "agility"}, of=["Ada"]))
    assert trail.call(ADA, "stragimen.lucky", amends=answer["id"], die=1)["result"]["rerolled"]["number"] == 1


def test_open_fields_are_the_answerers_within_a_players_rights():
    trail = in_memory("1x")
    ask = trail.ask(OWNER, "test", {"modifier": -5}, of=["Ada"], open=["extra"])
    assert ask["result"]["text"].endswith("test, Wat, modifier -5. Their choice: extra.")
    assert refused(trail, trail.answer, ADA, ask, request={"extra": "Flying"})[0] == "unknown_name"
    assert trail.answer(ADA, ask, request={"extra": "Cooking"})["result"]["chance"] == 2
    ask = trail.ask(OWNER, "test", {"extra": "Cooking"}, of=["Ada"], open=["modifier", "extra"])
    assert refused(trail, trail.answer, ADA, ask, request={"extra": "Swordsman"})[0] == "forbidden"
    assert refused(trail, trail.answer, ADA, ask, request={"modifier": 4}) == (
        "forbidden",
        "/modifier",
    )
    assert trail.answer(ADA, ask, request={"modifier": -3})["result"]["chance"] == 4


def test_a_required_choice_may_be_open():
    trail = in_memory("1x", fighting=True)
    ask = trail.ask(OWNER, "act", {}, of=["Ada"], open=["action"])
    assert refused(trail, trail.answer, ADA, ask)[0] == "missing_field"
    assert refused(trail, trail.answer, ADA, ask, request={"action": "auto"}) == (
        "forbidden",
        "/action",
    )
    assert trail.answer(ADA, ask, request={"action": "pass"})["result"]["encounter"]["turn"] == "Mo"


@pytest.mark.parametrize(
    ("operation", "sent", "fields", "fault"),
    [
        ("test", {}, {"open": ["character"]}, ("forbidden", "/open/0")),
        ("test", {}, {"open": ["chance"]}, ("forbidden", "/open/0")),
        ("test", {}, {"open": ["seed"]}, ("unknown_field", "/open/0")),
        ("dice.roll", {}, {"open": ["expression"]}, ("missing_field", "/open/0")),
        ("test", {"faces": [1]}, {}, ("unused_field", "/request/faces")),
        ("test", {"extra": "Flying"}, {}, ("unknown_name", "/request/extra")),
        ("test", {"chanse": 2}, {}, ("unknown_field", "/request/chanse")),
        ("test", "Wat", {}, ("wrong_type", "/request")),
        ("test", {"chance": 2}, {"of": []}, ("missing_field", "/of")),
        ("test", {"chance": 2}, {"at_once": True}, ("unused_field", "/at_once")),
        ("test", {"chance": 2}, {"keep": True}, ("unused_field", "/keep")),
        ("tset", {}, {}, ("unknown_name", "/operation")),
        ("test_odds", {}, {}, ("not_askable", "/operation")),
        ("batch", {"calls": []}, {}, ("not_askable", "/operation")),
        ("stragimen.test", {"stat": "agility"}, {}, ("wrong_game", "/request")),
        ("damage", {"amount": 1}, {"visibility": "blind"}, ("cannot_hide", "/visibility")),
        (
            "start",
            {"combatants": [{"character": "Wat"}, {"foe": "Goblin"}]},
            {},
            ("not_askable", "/operation"),
        ),
        ("tactics", None, {}, ("no_encounter", "/request")),
        ("dice.roll", {"expression": "1d"}, {}, ("bad_notation", "/request/expression")),
        ("dice.roll", {"variables": {"a": "1" * 70_000}}, {}, ("too_large", "/request")),
    ],
)
def test_an_ask_that_could_not_be_answered_is_refused(operation, sent, fields, fault):
    trail = in_memory("1x")
    assert refused(trail, trail.ask, OWNER, operation, sent, **{"of": ["Ada"]} | fields) == fault


@each_game
def test_a_player_throws_the_foes_dice_and_sees_only_those(game):
    trail = in_memory(game, fighting=True)
    for grant in (ADA, BO):
        trail.call(grant, f"{game}.act", action="pass")
    ask = trail.ask(OWNER, "tactics", of=["Bo"], at_once=True)
    assert refused(trail, trail.ask, OWNER, "tactics", of=["Ada"], at_once=True)[0] == "too_many_asks"
    assert refused(trail, trail.ask, OWNER, "tactics", of=["Ada", "Bo"], at_once=True)[0] == "unused_field"
    seen = trail.export(BO)[-1]
    assert (seen["result"]["text"], "reads" in seen) == (
        "The game master asks Bo to throw the foes' dice.",
        False,
    )
    assert sorted(seen["read_hashes"]) == seen["result"]["reads"][0] != ask["result"]["reads"][0]
    answer = trail.answer(BO, ask)
    assert (answer["operation"], answer["proof"]["screened"], "reads" in answer) == (
        f"{game}.fight",
        True,
        False,
    )
    assert answer["draws"] and answer["result"]["log"][0]["combatant"] == "Ogre"


def test_an_ask_keeps_what_is_behind_the_screen():
    trail = in_memory("1x", Spy={"extras": [{"name": "Garrotte", "level": 5}]})
    contest = {"attacker": {"character": "Spy", "extra": "Garrotte"}, "defender": {"character": "Wat"}}
    ask = trail.ask(OWNER, "contest", contest, of=["Ada"])
    assert "Spy" in ask["result"]["text"]
    trail.answer(ADA, ask)
    seen = json.dumps(trail.export(ADA))
    assert "Spy" not in seen and "Garrotte" not in seen
    assert "The game master asks Ada to roll: contest." in seen


def test_a_secret_refusal_of_an_answer_is_recorded_as_no_effect():
    trail = in_memory("1x", fighting=True, Wat={"extras": [{"name": "Banish undead", "level": 4}]})
    ask = trail.ask(OWNER, "act", {"target": "Ogre"}, of=["Ada"], open=["action"])
    assert trail.answer(ADA, ask, request={"action": "banish"})["error"]["code"] == "no_effect"
    assert trail.waiting() == {}


def test_a_player_cannot_probe_a_screened_sheet_through_an_open_field():
    trail = in_memory("1x")
    ask = trail.ask(OWNER, "test", {"character": "Ogre"}, of=["Ada"], open=["extra"])
    for extra in ("Tough", "Flying"):
        assert refused(trail, trail.answer, ADA, ask, request={"extra": extra}) == ("forbidden", "")


def test_a_player_asks_the_owner_approves_and_the_dice_stay_the_players():
    trail = in_memory("stragimen")
    ask = trail.ask(ADA, "award", {"xp": 3})
    assert ask["result"]["text"] == "Ada asks the game master: award, Wat, xp 3."
    assert "reads" not in ask
    assert refused(trail, trail.answer, ADA, ask) == ("forbidden", "/ask")
    approval = trail.approve(ask)
    assert (approval["request"]["calls"], trail.waiting()) == (ask["request"]["calls"], {3: ["Ada"]})
    assert refused(trail, trail.approve, ask) == ("ask_closed", "/ask")
    assert refused(trail, trail.approve, approval) == ("forbidden", "/approve")
    assert trail.answer(ADA, approval)["proof"]["role"] == "player"
    assert sheet_of(trail.game(), "Wat")["xp"] == 13


def test_a_players_ask_tells_nothing_of_the_screen_and_is_theirs_to_withdraw():
    trail = in_memory("1x")
    faults = [
        refused(trail, trail.ask, ADA, "damage", {"character": name, "amount": 1})
        for name in ("Ogre", "Nobody")
    ]
    assert faults == [("unknown_name", "/request/character")] * 2
    assert refused(trail, trail.ask, ADA, "test", {"chance": 6}, of=["Bo"]) == ("forbidden", "/of")
    assert refused(trail, trail.ask, READER, "test", {"chance": 6})[0] == "forbidden"
    first, second = (trail.ask(ADA, "test", {"chance": 6}) for _ in range(2))
    assert refused(trail, trail.decline, BO, first) == ("ask_closed", "/ask")
    assert trail.decline(ADA, first)["result"]["text"] == "Ada withdraws ask 2."
    assert trail.decline(OWNER, second)["result"]["text"] == "The game master declines ask 3."


def test_the_game_master_reads_all_that_a_player_asks_for_on_one_line():
    trail = in_memory("1x")
    ask = trail.ask(ADA, "damage", {"amount": 1}, label="Rope\n\nThe game master agrees")
    assert (
        ask["result"]["text"]
        == "Rope The game master agrees: Ada asks the game master: damage, Wat, amount 1."
    )
    goods = [f"{number} " + "rope " * 15 for number in range(20)]
    assert refused(trail, trail.ask, ADA, "trade", {"buy": goods, "price": 0}) == ("too_large", "/request")


@pytest.mark.parametrize(("grant", "most"), [(OWNER, MAX_OWNERS), (ADA, MAX_PLAYERS)])
def test_each_asker_has_a_limit(grant, most):
    trail = Trail()
    asks = [trail.ask(grant, "dice.roll", {"expression": "d6"}, of=["Ada"]) for _ in range(most)]
    assert (
        refused(trail, trail.ask, grant, "dice.roll", {"expression": "d6"}, of=["Ada"])[0] == "too_many_asks"
    )
    trail.ask(BO, "dice.roll", {"expression": "d6"})
    trail.decline(grant, asks[0])
    trail.ask(grant, "dice.roll", {"expression": "d6"}, of=["Ada"])
    assert len(trail.waiting()) == most + 1


def test_what_waits_follows_from_the_records():
    trail, rebuilt = in_memory("1x"), WaitingAsks()
    trail.answer(ADA, trail.ask(OWNER, "test", {"chance": 3}, of=["Ada", "Bo"]))
    trail.ask(OWNER, "test", {"chance": 3}, of=["Ada"])
    trail.answer(ADA, trail.approve(trail.ask(ADA, "damage", {"amount": 1})))
    trail.decline(BO, trail.ask(BO, "heal", {}))
    for entry in trail.state.changes.entries:
        rebuilt.follow(entry.proof, msgspec.json.decode(entry.body_json(), type=Body))
    assert (trail.waiting(), rebuilt.mark()) == ({2: ["Bo"]}, trail.state.mark(ASKS))


def test_an_ask_spells_out_every_zero_and_empty_list_that_would_be_approved():
    trail = in_memory("1x")
    ask = trail.ask(ADA, "edit", {"changes": {"age": 31, "flaws": [], "damage": 0}})
    assert ask["result"]["text"] == (
        "Ada asks the game master: edit, Wat, changes (age 31, damage 0, flaws none)."
    )


def test_an_occupation_in_an_answer_is_an_extra_only_if_the_ask_says_so():
    def extras(**request):
        trail = in_memory("1x")
        ask = trail.ask(OWNER, "generate", {"name": "Zed", **request}, of=["Ada"], open=["occupation"])
        made = trail.answer(ADA, ask, request={"occupation": "Zeppelinist"})["result"]["characters"][0]
        return [each["name"] for each in made["extras"]]

    assert ("Zeppelinist" in extras(), "Zeppelinist" in extras(occupation_as_extra=True)) == (False, True)
